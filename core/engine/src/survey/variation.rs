use millstone_rules::{Game, Position, Turn};

use super::{recent_past, tables::Tables};
use crate::{Analysis, Engine, Limit, Score, Stop, evaluation::Network, probe, score::is_decided};

/// A line shorter than this is played on.
const FEWEST_TURNS: usize = 6;
/// What choosing one more turn of a line may cost.
const NODES_A_TURN: u64 = 200;

/// A turn, how good it is, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// For the side that makes the first turn.
    pub score: Score,
    /// Whether the first turn is known to draw: it ends the game so, or the tables say so.
    pub is_drawn: bool,
    /// At least six, unless the game ends sooner. A win from the tables is played to its end.
    pub turns: Vec<Turn>,
}

impl Variation {
    /// What a search of `game` found, with its line played on and with what the tables know.
    pub fn of(game: &Game, analysis: &Analysis) -> Variation {
        let game = recent_past(game);
        Variation::new(&game, analysis.score.0, &analysis.line, &mut Tables::new(&game))
    }

    pub(super) fn new(game: &Game, value: i32, line: &[Turn], tables: &mut Tables) -> Variation {
        let known = tables.value_of(game.position(), line[0]);
        let value = known.unwrap_or(value);
        let sound = if known.is_some() { 1 } else { sound_length(game, line, tables) };
        let mut expected = line[..sound].iter().copied();

        let (mut game, mut turns) = (game.clone(), Vec::new());
        while let Some(turn) = expected.next().or_else(|| {
            let goes_on = turns.len() < FEWEST_TURNS;
            let exact = (goes_on || is_decided(value)).then(|| table_turn(&game, tables)).flatten();
            exact.or_else(|| goes_on.then(|| quick_turn(&game)).flatten())
        }) {
            game.play_past_draws(turn).expect("a search plays legal turns");
            turns.push(turn);
            if tables.ends_at(game.position()) || game.occurrences() >= 3 {
                break;
            }
        }
        Variation { score: Score(value), is_drawn: known == Some(0), turns }
    }
}

/// How much of `line` can be shown. Near its horizon a search may let go what the tables would keep.
fn sound_length(game: &Game, line: &[Turn], tables: &mut Tables) -> usize {
    let mut position = game.position().after(line[0]);
    let keeps_result = |&&turn: &&Turn| {
        let before = tables.theory(&position);
        position = position.after(turn);
        before.is_none() || before == tables.theory(&position).map(|it| -it)
    };
    1 + line[1..].iter().take_while(keeps_result).count()
}

/// A perfect turn, if the tables give one. Among equals, the one that looks best.
fn table_turn(game: &Game, tables: &mut Tables) -> Option<Turn> {
    let (position, network) = (game.position(), Network::fitted(game.rules()));
    probe(position)?;
    let looks = |next: Position| (!repeats(game, &next), -network.evaluate(&next));
    let rate = |turn| Some((tables.value_of(position, turn)?, looks(position.after(turn)), turn));
    let rated: Option<Vec<_>> = position.turns().into_iter().map(rate).collect();
    rated?.into_iter().max_by_key(|&(value, looks, _)| (value, looks)).map(|(.., turn)| turn)
}

fn repeats(game: &Game, next: &Position) -> bool {
    game.repeatable().iter().any(|earlier| earlier.key() == next.key())
}

fn quick_turn(game: &Game) -> Option<Turn> {
    Some(Engine::new().judge(game, Limit::Nodes(NODES_A_TURN), &Stop::default())?.best)
}
