//! Ratings, fitted to how a ladder of solvers fares, and checked against one that is kept off it.

use millstone_engine::{Proof, Prover, Stop};
use millstone_rules::{Position, Turn};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::solver::Solver;
use crate::find::Find;

/// From a newcomer up.
const LADDER: [Solver; 9] = [
    rung(1, 0, 0),
    rung(1, 30, 30),
    rung(2, 40, 40),
    rung(3, 50, 60),
    rung(3, 80, 80),
    rung(5, 80, 85),
    rung(5, 95, 95),
    rung(7, 97, 97),
    rung(11, 100, 100),
];
const TRIES: u32 = 10;
const HELD_OUT_TRIES: u32 = 48;

/// The ratings of the ladder's foot and top, which fix the scale.
const NEWCOMER: f64 = 650.0;
const EXPERT: f64 = 1850.0;
const FITTING_ROUNDS: usize = 400;

/// How often each rung solved a study.
pub type Scores = [u32; LADDER.len()];

const fn rung(sight: u32, own_turns: u32, replies: u32) -> Solver {
    Solver { sight, own_turns, replies, love_of_room: 3 }
}

pub fn climb(find: &Find, prover: &mut Prover) -> Scores {
    let (steps, mut random) = (steps(find, prover), dice(find, 0));
    LADDER.map(|solver| (0..TRIES).filter(|_| solver.solves(&steps, &mut random)).count() as u32)
}

/// How often a solver that is no rung fails. Its sight, care and taste change from try to try.
pub fn held_out_failures(find: &Find, prover: &mut Prover) -> f64 {
    let (steps, mut random) = (steps(find, prover), dice(find, 1));
    let fails = |_: &u32| {
        let solver = Solver {
            sight: random.random_range(1..=8),
            own_turns: random.random_range(0..=100),
            replies: random.random_range(30..=100),
            love_of_room: random.random_range(0..=10),
        };
        !solver.solves(&steps, &mut random)
    };
    (0..HELD_OUT_TRIES).filter(fails).count() as f64
}

/// The studies' ratings and the rungs' under which each gets as many solves as were seen.
pub fn fit(scores: &[Scores]) -> (Vec<u16>, Vec<u16>) {
    // A quarter of a solve and of a failure keep a clean sheet from a rating without end.
    let share = |solves: u32, tries: u32| (f64::from(solves) + 0.25) / (f64::from(tries) + 0.5);
    let chance = |solver: f64, study: f64| 1.0 / (1.0 + (study - solver).exp());
    let (mut studies, mut rungs) = (vec![0.0; scores.len()], [0.0; LADDER.len()]);
    for _ in 0..FITTING_ROUNDS {
        for (study, score) in studies.iter_mut().zip(scores) {
            let seen = share(score.iter().sum(), TRIES * LADDER.len() as u32);
            *study += 4.0 * (mean(rungs.iter().map(|&rung| chance(rung, *study))) - seen);
        }
        for (index, rung) in rungs.iter_mut().enumerate() {
            let seen = share(scores.iter().map(|it| it[index]).sum(), TRIES * scores.len() as u32);
            *rung -= 4.0 * (mean(studies.iter().map(|&study| chance(*rung, study))) - seen);
        }
    }
    let scale = (EXPERT - NEWCOMER) / (rungs[LADDER.len() - 1] - rungs[0]);
    let rating = |logit: &f64| (NEWCOMER + scale * (logit - rungs[0])).round() as u16;
    (studies.iter().map(rating).collect(), rungs.iter().map(rating).collect())
}

/// Spearman's, with equal values sharing a rank.
pub fn rank_correlation(one: &[f64], other: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |value: &f64| values.iter().map(|it| f64::from(value.total_cmp(it) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (one, other) = (centred_ranks(one), centred_ranks(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn dice(find: &Find, stream: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(find.position().digest());
    random.set_stream(stream);
    random
}

/// Each position of the solution in which White is to move, with every turn that wins in time.
fn steps(find: &Find, prover: &mut Prover) -> Vec<(Position, Vec<Turn>)> {
    let (mut game, mut steps) = (find.game.clone(), Vec::new());
    for (exchange, left) in find.line.chunks(2).zip((1..=find.budget).rev()) {
        if let Proof::Win { first, .. } = prover.prove(&game, left, u64::MAX, &Stop::default()) {
            steps.push((*game.position(), first));
        }
        exchange.iter().for_each(|&turn| game.play(turn).expect("a solution is legal"));
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_correlate_whatever_the_scale_and_ties_share_a_rank() {
        assert_eq!(rank_correlation(&[1.0, 2.0, 3.0], &[10.0, 400.0, 401.0]), 1.0);
        assert_eq!(rank_correlation(&[1.0, 2.0, 3.0], &[3.0, 2.0, 1.0]), -1.0);
        let tied = rank_correlation(&[1.0, 2.0, 3.0], &[1.0, 1.0, 2.0]);
        assert!((tied - 0.75_f64.sqrt()).abs() < 1e-12, "{tied}");
    }

    #[test]
    fn a_fit_finds_the_ratings_that_made_the_scores() {
        let truth: Vec<f64> = (0..=115).map(|step| 650.0 + 10.0 * f64::from(step)).collect();
        let solves = |study: f64, rung: usize| {
            let lead = NEWCOMER + (EXPERT - NEWCOMER) * rung as f64 / 8.0 - study;
            (f64::from(TRIES) / (1.0 + 10_f64.powf(-lead / 400.0))).round() as u32
        };
        let scores = truth.iter().map(|&study| std::array::from_fn(|rung| solves(study, rung)));
        let (fitted, _) = fit(&Vec::from_iter(scores));
        for (fitted, truth) in fitted.into_iter().zip(truth) {
            assert!((f64::from(fitted) - truth).abs() < 120.0, "{fitted} for {truth}");
        }
    }
}
