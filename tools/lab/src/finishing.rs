//! Whether a level wins the games in which it is well ahead of the weakest.

use anyhow::ensure;
use millstone_engine::Level;
use millstone_rules::{BySide, Game, Position, Rules, Setup, Side};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    player::{Player, Style, play_out},
    share::Share,
};

const LEAD: u32 = 3;

#[derive(clap::Args)]
#[command(after_help = Style::HELP)]
pub struct Args {
    /// Such as dara or morris,diagonal
    rules: Rules,
    /// Who plays level 1, from each side in turn
    player: Style,
    #[arg(long, default_value_t = 1_000)]
    games: u64,
    /// Starts each game with so many of its stones set out at random, and three fewer of the other's
    #[arg(long, value_name = "STONES", value_parser = clap::value_parser!(u8).range(6..))]
    set_out: Option<u8>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut players =
        [Player::new(&args.player, args.rules)?, Player::new(&Level::Easy.into(), args.rules)?];
    ensure!(args.set_out <= Some(args.rules.stones()), "a side has fewer stones than that");
    let (mut won, mut lost) = (Share::default(), Share::default());
    for seed in 0..args.games {
        let side = Side::BOTH[seed as usize % 2];
        let mut game = match args.set_out {
            Some(stones) => set_out(args.rules, side, stones.into(), seed).into(),
            None => Game::new(args.rules, Side::White),
        };
        let mut seated = players.each_mut();
        seated.rotate_left(side as usize);
        play_out(&mut game, seated, seed)?;
        let is_ahead = |it: &Position| it.remaining(side) >= it.remaining(!side) + LEAD;
        if game.positions()[..game.turns().len()].iter().any(is_ahead) {
            let winner = game.outcome().and_then(|outcome| outcome.winner());
            won.count(winner == Some(side));
            lost.count(winner == Some(!side));
        }
    }
    println!("Of the games in which it was {LEAD} stones up, it won {won} and lost {lost}");
    Ok(())
}

/// With `leader` to move, and neither side able to capture at once.
fn set_out(rules: Rules, leader: Side, stones: usize, seed: u64) -> Position {
    let (mut points, mut dice) =
        (Vec::from_iter(rules.board().points()), ChaCha8Rng::seed_from_u64(seed));
    loop {
        points.shuffle(&mut dice);
        let (ours, theirs) = points[..2 * stones - LEAD as usize].split_at(stones);
        let stones = BySide::from_fn(|side| {
            if side == leader { ours } else { theirs }.iter().copied().collect()
        });
        let (hands, last_slides) = (BySide::default(), BySide::default());
        let position = Position::try_from(Setup {
            rules,
            stones,
            hands,
            mover: leader,
            quiet: 0,
            last_slides,
        });
        let is_calm = |it: &Position| {
            it.outcome().is_none() && !it.can_capture() && !it.with_other_mover().can_capture()
        };
        if let Some(position) = position.ok().filter(is_calm) {
            return position;
        }
    }
}
