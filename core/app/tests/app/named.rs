//! The named games, from set-up to the end of a match.

use std::{collections::HashSet, fs, path::Path};

use millstone_player::Player;
use millstone_rules::NamedGame;
use millstone_view::{Action, Choice, Field, Keystroke, PointMark, Screen, StoneMark};

const GAMES: [(&str, &str, i32); 4] = [
    ("Doki", "doki", 12),
    ("Twelve Men’s Morris", "twelve", 12),
    ("Morabaraba", "morabaraba", 12),
    ("Lasker Morris", "lasker", 10),
];

fn two_players(game: &str, turns: &str) -> Player {
    let mut player = Player::in_match("Navkakari", &["Two players", game]);
    player.tap(turns);
    player
}

/// The picks that are selected on the form, and the notes below them.
fn chosen(player: &Player) -> String {
    let Screen::Form { form } = player.screen() else { panic!("not at a form") };
    let lines = form.fields.iter().filter_map(|field| {
        let Field::OneOf { picks, note, .. } = field else { return None };
        let pick = picks.iter().find(|pick| pick.selected)?;
        Some(format!("{}: {}", pick.label, note.as_deref().unwrap_or_default()))
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn read(player: &mut Player, action: Action) -> String {
    player.act(action);
    let passages = player.frame.dialog.clone().unwrap().passages;
    player.act(Action::Back);
    let lines = passages.into_iter().flat_map(|it| it.heading.into_iter().chain(it.paragraphs));
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn each_is_played_to_its_end_against_the_computer_and_kept_under_its_name() {
    for (name, word, stones) in GAMES {
        let mut player = Player::in_match("Dara", &[name]);
        assert_eq!((player.play().title.as_str(), player.play().near.in_hand), (name, stones));
        assert_eq!(player.board().label, format!("{name} board"));
        player.make_some_turn();
        player.relaunch();
        player.press(&format!("Continue {name}"));
        while player.play().ending.is_none() {
            player.make_some_turn();
        }
        let game = player.record().game;
        assert!(game.rules().to_string() == word && game.outcome().is_some());
        player.go_home();
        player.act(Action::OpenHistory);
        let row = &player.history().rows[0];
        assert!(row.title.contains(name) || row.detail.contains(name), "{row:?}");
    }
}

#[test]
fn set_up_explains_each_and_keeps_the_options_of_morris_meanwhile() {
    for page in ["Play Navkakari", "Play online"] {
        let mut player = Player::new();
        [page, "Navkakari", "28 points", "Ebony"].into_iter().for_each(|it| player.press(it));
        let morris = chosen(&player);
        for (name, ..) in GAMES {
            player.press(name);
            assert_eq!((player.find("Flying"), player.find("28 points")), (None, None));
            assert!(chosen(&player).contains(&format!("{name}: ")));
        }
        assert!(chosen(&player).contains("ten kukris") && chosen(&player).contains("Ebony"));
        player.press("Navkakari");
        assert_eq!(chosen(&player), morris);
    }
}

#[test]
fn lasker_places_or_slides_by_tap_drag_and_key() {
    let mut player = Player::in_match("Navkakari", &["Two players", "Lasker Morris"]);
    assert_eq!(player.play().status.headline, "Ivory to play: place a kukri");
    player.tap("a7 g1");
    assert_eq!(player.play().status.headline, "Ivory to play: place or slide a kukri");
    assert_eq!(player.stones(|stone| stone.mark == StoneMark::Movable), "a7");
    player.tap("g1");
    assert_eq!(player.warning(), "That place is taken.");
    player.tap("a7 c3");
    assert_eq!(player.warning(), "A kukri slides along a line, to the next point only.");
    player.tap("d7");

    player.act(Action::Press { point: player.point("g1") });
    player.act(Action::Release { point: Some(player.point("d1")) });
    player.act(Action::FocusBoard { focused: true });
    for stroke in [Keystroke::Home, Keystroke::Right, Keystroke::Enter, Keystroke::Right] {
        player.key(stroke);
    }
    player.key(Keystroke::Enter);
    player.tap("d1 d1 c3");
    let turns: Vec<_> = player.record().game.written_turns().collect();
    assert_eq!(turns, ["a7", "g1", "a7-d7", "g1-d1", "d7-g7", "c3"]);
}

#[test]
fn lasker_queues_a_placement_or_a_slide() {
    let mut player = Player::in_match("Navkakari", &["Lasker Morris", "5+0"]);
    for (taps, news) in [("d6 g1", "Queued: g1"), ("d6", ""), ("d5", "Queued: d6-d5")] {
        player.taps(taps).into_iter().for_each(|tap| player.send(tap));
        assert_eq!(player.news(), news);
    }
    player.act(Action::Poll);
    assert_eq!(player.record().game.written_turns().nth(2).unwrap(), "d6-d5");
}

#[test]
fn morabaraba_marks_its_ban_and_explains_it() {
    let mut player = two_players("Morabaraba", "a7 a1 d7 d1 g7xa1 a1 b6 a4 f6 b4 d5 c5");
    player.tap("b2 e5 d2 e4 f4 g4 e3 c3 c4 d3 g1 f2");
    assert!(!read(&mut player, Action::ShowRules).contains("Ivory captured"));
    player.tap("d7-d6xa1 d1-a1 d6");
    assert_eq!(player.points(|point| point.mark == PointMark::Banned), "d7");
    player.tap("d7");
    let reason = "That kukri has just captured, so it may not go straight back into a mill.";
    assert_eq!(player.warning(), reason);
    assert!(
        read(&mut player, Action::ShowRules).contains("Ivory captured by moving from d7 to d6")
    );
}

#[test]
fn doki_says_why_a_stone_in_a_line_is_safe() {
    let mut player = Player::practising("doki", "WW.W../....../....../B...../BBB... w 0 0 0");
    player.tap("d5-c5");
    assert_eq!(player.stones(|stone| stone.mark == StoneMark::Target), "a2");
    player.tap("b1");
    assert_eq!(player.warning(), "That stone is protected by its line of three.");
}

#[test]
fn a_full_board_and_the_short_count_are_worded() {
    let filling = "d7 a7 b6 g7 f6 d6 e5 c5 a4 d5 e4 b4 g4 c4 c3 f4 d3 e3 d2 b2 a1 f2 g1 d1";
    assert_eq!(two_players("Morabaraba", filling).ending(), "Draw: The board is full.");
    let twelve = two_players("Twelve Men’s Morris", filling);
    assert_eq!(twelve.ending(), "Ebony wins: Ivory cannot move.");

    let three_each = "WW./..W/.../....../B../.B./..B w 0 0 19 - -";
    let mut player = Player::practising("morabaraba", three_each);
    assert!(read(&mut player, Action::ShowRules).contains("capture: 19 of 20."));
    player.tap("a7-e4");
    assert_eq!(player.ending(), "Draw: 20 turns went by without a capture.");
}

#[test]
fn help_and_the_rules_say_what_is_true_of_each_and_no_more() {
    let claims = [
        ("that is in no line of three", [true, false, false, false]),
        ("no-return ban", [false; 4]),
        ("Going straight back is allowed", [true, true, false, true]),
        ("places 12 kukris", [false, true, true, false]),
        ("20 mills", [false, true, true, false]),
        ("fills the board, Ivory cannot move", [false, true, false, false]),
        ("fills the board, it is a draw", [false, false, true, false]),
        ("20 turns with no capture", [false, false, true, false]),
        ("captures every turn", [false, true, false, true]),
        ("slides made with kukris in hand", [false, false, false, true]),
        ("after 100 turns", [true; 4]),
        ("Tables differ", [true; 4]),
    ];
    for (index, (name, ..)) in GAMES.into_iter().enumerate() {
        let mut player = Player::in_match("Dara", &["Two players", name]);
        let both = |it: &mut Player| read(it, Action::ShowHelp) + &read(it, Action::ShowRules);
        let english = both(&mut player);
        for (claim, holds) in claims {
            assert_eq!(english.contains(claim), holds[index], "{claim} in {name}");
        }
        player.act(Action::SetLanguages { languages: vec!["fr".into()] });
        assert!(both(&mut player).contains("varient d’une table à l’autre"));
    }
}

/// A message falls back on Dara's words for a game that it does not know.
#[test]
fn every_game_has_a_name_and_a_sentence_of_its_own_in_each_language() {
    for language in ["en", "fr", "de", "gu", "ha", "hi"] {
        let mut player = Player::new();
        player.press("Play Dara");
        player.act(Action::SetLanguages { languages: vec![language.into()] });
        let (count, mut words) = (2 + NamedGame::ALL.len(), HashSet::new());
        for index in 0..count as i32 {
            player.act(Action::Choose { choice: Choice::Rules { index } });
            let Screen::Form { form } = player.screen() else { panic!("not at a form") };
            let game = &form.fields[form.fold.as_ref().unwrap().after as usize];
            let Field::OneOf { picks, note, .. } = game else { panic!("{game:?}") };
            words.extend([picks[index as usize].label.clone(), note.clone().unwrap()]);
        }
        assert_eq!(words.len(), 2 * count);
    }
}

/// These files are also where the fuzzer of saves starts from.
#[test]
fn a_saved_match_of_each_opens() {
    for (name, word, _) in GAMES {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/named");
        let saved = fs::read(folder.join(word).with_extension("json")).unwrap();
        let file = if word == "doki" { "match-dara.json" } else { "match-morris.json" };
        let mut player = Player::new();
        player.relaunch_after(|player| player.disk().put(file, &saved));
        player.press(&format!("Continue {name}"));
        assert!(player.record().game.turns().len() >= 2);
    }
}
