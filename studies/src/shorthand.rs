//! A game in a character a turn: the turn's place among the legal ones, in their sorted order.

use millstone_rules::{Game, Position, Turns};

/// Stands for the first turn. No later character is a space or ends a line.
const FIRST: char = '!';

#[allow(dead_code, reason = "the build script writes what the crate reads")]
pub fn write(game: &Game) -> String {
    let letter = |(turn, before)| (FIRST..).nth(sorted_turns(before).binary_search(turn).ok()?);
    let letters = game.turns().iter().zip(game.positions()).map(letter);
    letters.collect::<Option<_>>().expect("a game's turns are legal")
}

pub fn play(game: &mut Game, shorthand: &str) {
    for letter in shorthand.chars() {
        let turn = sorted_turns(game.position())[letter as usize - FIRST as usize];
        game.play(turn).expect("it is one of the legal turns");
    }
}

fn sorted_turns(position: &Position) -> Turns {
    let mut turns = position.turns();
    turns.sort_unstable();
    turns
}
