//! Games for the other modules to ask about.

use millstone_engine::{Engine, Level, Stop};
use millstone_rules::{Game, NamedGame, Position, Rules, Side, Turn};
use rand::{
    SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

pub fn from_text(rules: &str, position: &str) -> Game {
    Game::from(Position::read(rules.parse().unwrap(), position).unwrap())
}

pub fn six_games() -> Vec<Rules> {
    [Rules::Dara, Rules::MORRIS].into_iter().chain(NamedGame::ALL.map(Rules::Named)).collect()
}

/// A whole game of random turns.
pub fn random(rules: Rules, seed: u64) -> Game {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(rules, Side::White);
    while let Some(&turn) = game.legal_turns().choose(&mut dice) {
        game.play(turn).unwrap();
    }
    game
}

/// So many kukris anywhere on the standard Morris board, with White to slide.
pub fn scattered(rules: Rules, (white, black): (usize, usize), dice: &mut ChaCha8Rng) -> Position {
    let kukris = "W".repeat(white) + &"B".repeat(black);
    let mut points: Vec<_> = format!("{kukris:.<24}").chars().collect();
    points.shuffle(dice);
    let mut text = String::from_iter(points);
    [21, 18, 15, 9, 6, 3].into_iter().for_each(|row| text.insert(row, '/'));
    Position::read(rules, &format!("{text} w 0 0 0")).unwrap()
}

/// `game` as it stood before each of its turns.
pub fn moments(game: Game) -> impl DoubleEndedIterator<Item = Game> {
    (0..game.turns().len()).map(move |turns| game.prefix(turns))
}

pub fn chosen(game: &Game, level: Level, seed: u64) -> Option<Turn> {
    Engine::new().choose(game, level, seed, None, &Stop::default())
}
