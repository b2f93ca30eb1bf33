use millstone_engine::{EndgameResult, Engine, Limit, Stop, lab::POINTS_PER_LOGIT, probe};
use millstone_rules::{Game, MorrisRules, Position, QuietLimit, Rules, Side};
use rand::{Rng, seq::IndexedRandom};

use super::sample::{Sample, logistic};

/// How much of a position's label comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.75;
/// One turn in this many is random, so that the network also meets what it would avoid.
const STRAY_EVERY: u32 = 25;
const MAX_RANDOM_OPENING: usize = 8;
/// A game that has stood still for this long has little more to teach.
const STALE: u16 = 36;

/// Where the truth is known, it gives this much of a label. The rest tells how hard a draw is to hold.
const TRUST: f32 = 0.75;
/// Once the truth is known, a game ends at one turn in this many.
const CUT_SHORT: u32 = 10;

/// Plays one game, and labels its positions. `truth` may know their real expectations.
pub fn game(
    engine: &mut Engine,
    rules: Rules,
    nodes: u64,
    truth: impl Fn(&Position) -> Option<f32>,
    dice: &mut impl Rng,
) -> Vec<Sample> {
    let mut game = Game::new(rules, Side::White);
    let opening = dice.random_range(1..=MAX_RANDOM_OPENING);
    let mut steps = Vec::new();
    while game.outcome().is_none() && game.position().quiet() < STALE {
        let position = *game.position();
        let analysis = engine.search(&game, Limit::Nodes(nodes), &Stop::default());
        let analysis = analysis.expect("the game is not over");
        let expectation = logistic(analysis.score.points() as f32 / POINTS_PER_LOGIT as f32);
        let strays = game.turns().len() < opening || dice.random_ratio(1, STRAY_EVERY);
        let truth = truth(&position);
        steps.push((Sample { position, expectation }, strays, truth));
        if truth.is_some() && dice.random_ratio(1, CUT_SHORT) {
            break;
        }
        if probe(&position) == Some(EndgameResult::Draw) && dice.random_ratio(1, 3) {
            break;
        }
        let turn =
            if strays { *position.turns().choose(dice).expect("a turn") } else { analysis.best };
        game.play(turn).expect("the turn is legal");
    }

    // What followed a random turn says nothing about the position before it.
    let mut later = None;
    let labelled = steps.into_iter().rev().map(|(mut sample, strays, truth)| {
        if let Some(later) = later.filter(|_| !strays) {
            sample.expectation += HINDSIGHT * (later - sample.expectation);
        }
        if let Some(truth) = truth {
            sample.expectation += TRUST * (truth - sample.expectation);
        }
        later = Some(1.0 - sample.expectation);
        sample
    });
    labelled.collect()
}

/// One network serves every option on its board.
pub fn varied(rules: Rules, dice: &mut impl Rng) -> Rules {
    match rules {
        Rules::Dara | Rules::Named(_) => rules,
        Rules::Morris(morris) => Rules::Morris(MorrisRules {
            board: morris.board,
            flying: dice.random_ratio(7, 8),
            pairs: dice.random_ratio(1, 16),
            quiet_limit: QuietLimit::Hundred,
        }),
    }
}
