use millstone_engine::{
    EndgameResult, Engine, Level, Limit, Score, Stop, Supplement, Survey, Theory, Variation, theory,
};
use millstone_rules::{Game, Outcome, Position, Rules, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    endgames,
    games::{self, chosen},
};

const WON_ENDING: &str = "BW./.W./.WB/.B.BW./.WB/.W./BW. w 0 0 0";

/// `count` positions of each size that the tables cover.
fn scattered(count: usize) -> impl Iterator<Item = Position> {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let sizes = (3..=7).flat_map(|white| (3..=7).map(move |black| (white, black)));
    let sizes = Vec::from_iter(sizes).repeat(count).into_iter();
    sizes.map(move |sizes| games::scattered(Rules::MORRIS, sizes, &mut dice))
}

fn open(count: usize) -> impl Iterator<Item = Position> {
    scattered(count).filter(|position| position.outcome().is_none())
}

#[test]
fn the_large_tables_agree_with_the_oracle_and_the_small_however_the_board_is_turned() {
    let rows = endgames::rows(include_str!("../data/theory.tsv")).chain(endgames::known());
    for (position, ending) in rows {
        let expected = ending.map(|ending| match ending {
            EndgameResult::Win(_) => Theory::Win,
            EndgameResult::Draw => Theory::Draw,
            EndgameResult::Loss(_) => Theory::Loss,
        });
        for symmetry in position.board().symmetries() {
            assert_eq!(theory(&position.mapped(symmetry)), expected, "{position}");
        }
    }
}

#[test]
fn every_result_follows_from_the_results_one_turn_later() {
    for position in scattered(120) {
        let after =
            position.turns().into_iter().map(|turn| -theory(&position.after(turn)).unwrap());
        assert_eq!(theory(&position), after.max().or(Some(Theory::Loss)), "{position}");
    }
}

#[test]
fn they_know_only_standard_sliding_with_up_to_seven_a_side() {
    let of = |rules, text| theory(games::from_text(rules, text).position());
    assert_eq!(of("morris,pairs,quiet=100", WON_ENDING), Some(Theory::Win));
    assert_eq!(of("lasker", WON_ENDING), Some(Theory::Win));
    assert_eq!(of("morris,no-flying", WON_ENDING), None);
    assert_eq!(of("morris,diagonal", WON_ENDING), None);
    assert_eq!(of("morris", "BW./.W./.WB/.B.BW./.WB/.W./BW. w 0 1 0"), None);
    assert_eq!(of("morris", "BWW/.W./.WB/.B.BW./.WB/.W./BW. w 0 0 0"), None);
}

#[test]
fn the_shortest_search_keeps_the_result_and_its_score_shows_it() {
    for position in open(8) {
        let analysis =
            Engine::new().search(&position.into(), Limit::Nodes(50), &Stop::default()).unwrap();
        let before = theory(&position).unwrap();
        assert_eq!(theory(&position.after(analysis.best)), Some(-before), "{position}");
        assert_eq!(analysis.score.points(), (before as i32 - 1) * Score::KNOWN, "{position}");
    }
}

#[test]
fn a_survey_ranks_wins_above_draws_and_those_above_losses() {
    for position in open(2) {
        let mut survey = Survey::new(&position.into(), 4);
        while survey.depth() < 4 && survey.deepen(Limit::Nodes(50_000), &Stop::default()) {}
        let of = |turn| -theory(&position.after(turn)).unwrap();
        let mut results: Vec<_> = position.turns().into_iter().map(of).collect();
        results.sort();
        for (variation, &expected) in survey.variations().iter().zip(results.iter().rev()) {
            assert_eq!(of(variation.turns[0]), expected, "{position}");
            assert_eq!(variation.is_drawn, expected == Theory::Draw, "{position}");
            assert_eq!(
                variation.score.points(),
                (expected as i32 - 1) * Score::KNOWN,
                "{position}"
            );
        }
    }
}

#[test]
fn no_later_turn_of_a_shown_line_changes_the_result() {
    let won = *games::from_text("morris", WON_ENDING).position();
    for start in open(2).chain([won]) {
        let game = Game::from(start);
        let analysis = Engine::new().judge(&game, Limit::Nodes(40_000), &Stop::default()).unwrap();
        let mut position = start;
        for turn in Variation::of(&game, &analysis).turns {
            let next = position.after(turn);
            assert_eq!(theory(&next).map(|it| -it), theory(&position), "{position} from {start}");
            position = next;
        }
    }
}

#[test]
fn master_does_not_trade_a_won_game_into_a_drawn_ending() {
    let mut game = games::from_text("morris", WON_ENDING);
    while let Some(turn) = chosen(&game, Level::Master, 1) {
        game.play(turn).unwrap();
    }
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Side::White));
}

#[test]
fn an_engine_without_supplements_still_plays_but_claims_no_result() {
    let game = games::from_text("morris", WON_ENDING);
    let search =
        |mut engine: Engine| engine.search(&game, Limit::Nodes(500), &Stop::default()).unwrap();
    assert!(search(Engine::without_supplements()).score.points() < Score::KNOWN);
    assert_eq!(search(Engine::new()).score.points(), Score::KNOWN);
}

#[test]
fn a_hint_is_the_same_with_or_without_the_large_networks() {
    let game = Game::new(Rules::Dara, Side::White);
    let judge = |mut engine: Engine| engine.judge(&game, Limit::Nodes(5_000), &Stop::default());
    let search = |mut engine: Engine| engine.search(&game, Limit::Nodes(5_000), &Stop::default());
    assert_eq!(judge(Engine::new()), judge(Engine::without_supplements()));
    assert_ne!(search(Engine::new()), search(Engine::without_supplements()));
}

#[test]
fn only_a_whole_file_is_installed_and_all_the_data_fits_in_fifteen_megabytes() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for supplement in Supplement::ALL {
        let file = std::fs::read(folder.join("supplements").join(supplement.file_name())).unwrap();
        let padded: &[u8] = [&file[..], &[0]].concat().leak();
        for len in [0, 1, file.len() / 2, file.len() - 1, file.len() + 1] {
            assert!(!supplement.install(&padded[..len]), "{supplement:?} with {len} bytes");
        }
        assert!(supplement.install(&padded[..file.len()]));
    }
    let files =
        ["networks", "supplements", "tables"].map(|name| folder.join(name).read_dir().unwrap());
    let bytes: u64 =
        files.into_iter().flatten().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes <= 15_000_000, "{bytes}");
}
