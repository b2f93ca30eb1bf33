use millstone_coach::appraise;
use millstone_engine::{Engine, Stop};
use millstone_rules::Game;

use super::{Evidence, before_last_turn, result};
use crate::share::Share;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    evidence: Evidence,
    /// The most turns to review
    #[arg(long, default_value_t = 4_000)]
    turns: usize,
    /// Keeps each turn's history and no-progress count, which the review heeds and the oracle ignores
    #[arg(long)]
    as_played: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (oracle, mut engine) = (args.evidence.oracle()?, Engine::new());
    let (mut deserved, mut found) = (Share::default(), Share::default());
    let turns = args.evidence.turns()?;
    for played in turns.iter().take(args.turns) {
        let mut fresh = Game::from(before_last_turn(played).with_quiet_reset());
        fresh.play(played.turns()[played.turns().len() - 1])?;
        let game = if args.as_played { played } else { &fresh };
        let appraisal = appraise(&mut engine, game, game.turns().len() - 1, &Stop::default());
        let is_marked = appraisal.expect("nothing stops it").is_mistake();
        let changed = -result(&oracle, game.position()) < result(&oracle, before_last_turn(game));
        if is_marked {
            deserved.count(changed);
        }
        if changed {
            found.count(is_marked);
        }
    }
    println!(
        "In {} turns, mistakes that changed the result: {deserved}",
        args.turns.min(turns.len())
    );
    println!("Changes of the result that are marked as mistakes: {found}");
    Ok(())
}
