use millstone_rules::{Game, Position, Turn};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::shortlist;
use crate::{
    knowledge::Aids,
    search::{CONTEMPT, Choice, MAX_DEPTH, SearchOptions},
};

/// The least noise of any level in a game's first turns, so that openings vary. It is greatest
/// where the turns differ least in the end.
const OPENING_NOISE: [i32; 4] = [120, 70, 25, 25];
/// Noise decides the opening more than depth does, so the player is not kept waiting for it.
const OPENING_NODES: u64 = 50_000;

/// What sets one computer player apart from another.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub depth: u32,
    pub nodes: u64,
    /// The percentage of plain turns that occur to it.
    pub notices: u32,
    /// The same for its own captures.
    pub notices_captures: u32,
    /// The most points by which it may favour a turn for no reason.
    pub noise: i32,
    pub aids: Aids,
}

impl Skill {
    pub const FULL: Skill =
        Skill { nodes: 3_000_000, aids: Aids::All, ..Skill::casual(MAX_DEPTH, 100, 0) };

    pub const fn casual(depth: u32, notices: u32, noise: i32) -> Skill {
        Skill { depth, nodes: 20_000, notices, notices_captures: 100, noise, aids: Aids::None }
    }

    /// Sharper where the side to move is so far ahead that anyone would finish the game.
    pub fn in_position(self, position: &Position) -> Skill {
        if shortlist::is_far_ahead(position) {
            Skill {
                depth: self.depth.max(6),
                notices: 100,
                notices_captures: 100,
                noise: 0,
                ..self
            }
        } else {
            self
        }
    }

    /// What it searches among `turns`, and for how many nodes.
    pub fn search_options(
        self,
        game: &Game,
        mut turns: Vec<Turn>,
        dice: &mut impl Rng,
    ) -> (SearchOptions, u64) {
        shortlist::overlook(&mut turns, self.notices, self.notices_captures, dice);
        let from_empty_board = game.start().empty() == game.rules().board().points();
        let (noise, nodes) = match OPENING_NOISE.get(game.turns().len()) {
            Some(&noise) if from_empty_board => {
                (noise.max(self.noise), OPENING_NODES.min(self.nodes))
            }
            _ => (self.noise, self.nodes),
        };
        let options = SearchOptions {
            max_depth: if turns.len() == 1 { 1 } else { self.depth },
            choices: turns
                .into_iter()
                .map(|turn| Choice { turn, noise: dice.random_range(0..=noise) })
                .collect(),
            contempt: CONTEMPT,
            aids: self.aids,
        };
        (options, nodes)
    }
}

/// The turns of the side to move in a random order, and the dice for the rest of this turn.
pub(super) fn shuffled_turns(game: &Game, seed: u64) -> (Vec<Turn>, ChaCha8Rng) {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    dice.set_stream(game.position().digest() ^ game.turns().len() as u64);
    let mut turns = game.position().turns().to_vec();
    turns.shuffle(&mut dice);
    (turns, dice)
}
