//! How a player does from positions whose values are known. Each starts with no quiet turns.

use millstone_rules::{Game, Position, Rules, Turn};

use super::{Evidence, before_last_turn, distance, result};
use crate::{
    oracle::worth,
    player::{Player, Style},
    share::Share,
};

/// In turns of both sides, so 3 to 30 of the winner's own. Shorter wins are too easy to tell anything.
const WINS: std::ops::RangeInclusive<u8> = 5..=59;

#[derive(clap::Args)]
#[command(after_help = Style::HELP)]
pub struct Args {
    #[command(flatten)]
    evidence: Evidence,
    /// Who is measured
    player: Style,
    #[arg(long, default_value_t = 1_000)]
    positions: usize,
}

pub fn errors(args: &Args) -> anyhow::Result<()> {
    let (oracle, mut player) = (args.evidence.oracle()?, Player::new(&args.player, Rules::MORRIS)?);
    let throws = |position: &Position, turn: Turn| {
        -result(&oracle, &position.after(turn)) < result(&oracle, position)
    };
    let can_err = |position: &Position| position.turns().iter().any(|&turn| throws(position, turn));
    let [mut all, mut wins, mut draws] = [Share::default(); 3];
    for position in starts(args, can_err)? {
        let game = Game::from(position);
        player.start_game(&game)?;
        let errs = throws(&position, player.turn(&game, 1)?);
        all.count(errs);
        if result(&oracle, &position) > 0 { &mut wins } else { &mut draws }.count(errs);
    }
    println!("Errors: {all}. Wins thrown away: {wins}. Draws thrown away: {draws}");
    println!("Mean turn {:.0?}", player.mean_turn());
    Ok(())
}

pub fn wins(args: &Args) -> anyhow::Result<()> {
    let (oracle, mut player) = (args.evidence.oracle()?, Player::new(&args.player, Rules::MORRIS)?);
    let is_short_win =
        |it: &Position| result(&oracle, it) > 0 && WINS.contains(&distance(&oracle, it));
    let (mut converted, mut needed, mut taken) = (Share::default(), 0, 0);
    for start in starts(args, is_short_win)? {
        let mut game = Game::from(start);
        player.start_game(&game)?;
        while game.outcome().is_none() {
            let position = *game.position();
            let leaves = |turn: &Turn| worth(distance(&oracle, &position.after(*turn)));
            let turn = match position.mover() == start.mover() {
                true => player.turn(&game, 1)?,
                false => position.turns().into_iter().min_by_key(leaves).expect("a turn"),
            };
            game.play(turn)?;
        }
        let is_won = game.outcome().and_then(|it| it.winner()) == Some(start.mover());
        converted.count(is_won);
        if is_won {
            needed += usize::from(distance(&oracle, &start));
            taken += game.turns().len();
        } else {
            println!("Not won: {start}, a win in {}", distance(&oracle, &start));
        }
    }
    println!("Won: {converted}, in {taken} turns where {needed} would do");
    println!("Mean turn {:.0?}", player.mean_turn());
    Ok(())
}

fn starts(args: &Args, suits: impl Fn(&Position) -> bool) -> anyhow::Result<Vec<Position>> {
    let turns = args.evidence.turns()?;
    let positions = turns.iter().map(|game| before_last_turn(game).with_quiet_reset());
    Ok(positions.filter(suits).take(args.positions).collect())
}
