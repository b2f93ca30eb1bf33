//! A learner practises against the computer, and all that the coach says is checked by trying turns.

use std::time::{Duration, Instant};

use millstone_coach::{
    Counsel, Flaw, Mark, Merit, Objection, appraise, assess, counsel, merits, object,
};
use millstone_engine::{Engine, Level, Limit, Stop};
use millstone_rules::{Game, Points, Position, Rules, Side, Turn};

/// Games are cut off here, since their ends are long and say little.
const MOST_TURNS: usize = 50;

#[derive(Debug, Default)]
pub struct Audit {
    pub turns: usize,
    pub blunders: usize,
    pub blunders_caught: usize,
    pub objections: usize,
    /// Those that give no reason on the board.
    pub vague_objections: usize,
    pub longest_wait: Duration,
}

/// Dara and Morris in turn, with a learner who plays as Easy or Medium does.
pub fn audit(games: u64) -> Audit {
    let (mut engine, stop, mut audit) = (Engine::new(), Stop::default(), Audit::default());
    for seed in 0..games {
        let rules = [Rules::Dara, Rules::MORRIS][seed as usize % 2];
        let learner = [Level::Easy, Level::Medium][seed as usize / 2 % 2];
        let mut game = Game::new(rules, Side::White);
        while game.turns().len() < MOST_TURNS && game.outcome().is_none() {
            let (before, index) = (*game.position(), game.turns().len());
            let level = if before.mover() == Side::White { learner } else { Level::Medium };
            let turn = engine.choose(&game, level, seed, None, &stop).unwrap();
            if before.mover() == Side::Black {
                game.play(turn).unwrap();
                continue;
            }
            let analysis = engine.search(&game, Limit::Nodes(20_000), &stop).unwrap();
            let said = counsel(&before, &analysis);
            assert!(can_be_followed(&before, analysis.best, said), "{before}: {said:?}");

            game.play(turn).unwrap();
            let start = Instant::now();
            let appraisal = appraise(&mut engine, &game, index, &stop).unwrap();
            let objection = object(&before, turn, &appraisal);
            audit.longest_wait = audit.longest_wait.max(start.elapsed());
            let best = appraisal.best.turns[0];
            assert!(
                objection.is_none_or(|it| is_true(&before, turn, best, it)),
                "{before}: {objection:?}"
            );

            let mark = assess(&mut Engine::new(), &game, index, &stop).unwrap().mark;
            audit.turns += 1;
            audit.blunders += usize::from(mark == Some(Mark::Blunder));
            audit.blunders_caught +=
                usize::from(mark == Some(Mark::Blunder) && objection.is_some());
            audit.objections += usize::from(objection.is_some());
            audit.vague_objections += usize::from(objection == Some(Objection::Weak));
        }
    }
    audit
}

/// Where the side to move can capture.
fn captures(position: &Position) -> Points {
    position.turns().iter().filter(|it| it.capture().is_some()).map(|it| it.arrivals()).collect()
}

fn is_fork(position: &Position, turn: Turn) -> bool {
    let after = position.after(turn);
    let fails =
        |answer: &Turn| answer.capture().is_none() && !captures(&after.after(*answer)).is_empty();
    captures(&after.with_other_mover()).len() > 1 && after.turns().iter().all(fails)
}

fn has(position: &Position, turn: Turn, merit: Merit) -> bool {
    merits(position, turn).iter().any(|&(it, _)| it == merit)
}

fn are_central(position: &Position, points: Points) -> bool {
    let has_four = |point| position.board().neighbours(point).len() == 4;
    !points.is_empty() && position.empty().covers(points) && points.iter().all(has_four)
}

/// Whether what it says is so, and the engine's `best` turn does what it asks.
fn can_be_followed(position: &Position, best: Turn, (counsel, points): (Counsel, Points)) -> bool {
    let (passed, gaps) = (position.with_other_mover(), points & position.empty());
    let is_safe = |turn: &Turn| captures(&position.after(*turn)).is_empty();
    // Before Dara's last placement, Black's set-ups are already threats.
    let is_threatened =
        !gaps.is_empty() && (captures(&passed) == gaps || position.hand(Side::White) == 1);
    match counsel {
        Counsel::Win(_) => points == best.origin().map_or(best.arrivals(), Points::from),
        Counsel::Capture => best.capture().is_some() && points.covers(best.arrivals()),
        Counsel::Defend => is_threatened && is_safe(&best),
        Counsel::Counter => is_threatened && !is_safe(&best),
        Counsel::BraceForLoss => is_threatened && !position.turns().iter().any(is_safe),
        Counsel::Wait => best.capture().is_none() && !gaps.is_empty() && gaps == captures(position),
        Counsel::Fork => is_fork(position, best),
        Counsel::MindFork => {
            let forks = passed
                .turns()
                .into_iter()
                .filter(|&it| it.capture().is_none() && is_fork(&passed, it));
            !points.is_empty() && forks.map(Turn::arrivals).collect::<Points>().covers(points)
        }
        Counsel::SpoilSetUp => {
            points.covers(best.arrivals()) && (points & position.stones(Side::Black)).len() >= 2
        }
        Counsel::MakeRoom => {
            position.turns().iter().all(|it| (points & it.origin().into()).is_empty())
        }
        Counsel::TakeCentre => are_central(position, points) && points.covers(best.arrivals()),
        Counsel::Seek(merit) => has(position, best, merit),
        Counsel::Resist(_) | Counsel::Calm => points.is_empty(),
    }
}

/// The other flaws are checked at greater length in `flaws.rs`.
fn is_true(before: &Position, turn: Turn, best: Turn, objection: Objection) -> bool {
    let after = before.after(turn);
    turn != best
        && match objection {
            Objection::Flawed(it) => match it.flaw {
                Flaw::AllowsCapture => it.points & after.empty() == captures(&after),
                Flaw::MissesCapture => turn.capture().is_none() && !captures(before).is_empty(),
                Flaw::AllowsFork(fork) => is_fork(&after, fork),
                _ => true,
            },
            Objection::Cornered(centre) => {
                let corners = ["a1", "a5", "f1", "f5"].map(|name| before.board().point(name));
                are_central(before, centre) && corners.contains(&turn.arrivals().first())
            }
            Objection::Neglects(merit, _) => has(before, best, merit) && !has(before, turn, merit),
            Objection::Weak => true,
        }
}
