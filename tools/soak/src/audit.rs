//! Opens a dead process's folder, and looks for all that it reported as saved.

use std::{collections::BTreeMap, fmt, path::Path};

use millstone_player::Player;

use crate::victim::{player_on, transcript};

/// How many reports have been checked, of each kind.
#[derive(Default)]
pub struct Kept {
    turns: u32,
    hints: u32,
    unlocks: u32,
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} saved turns, {} spent hints and {} unlocks",
            self.turns, self.hints, self.unlocks
        )
    }
}

pub fn audit(folder: &Path, reports: &str, kept: &mut Kept) {
    let mut player = player_on(folder, 0);
    // A later report on the same match holds the earlier ones.
    let mut matches = BTreeMap::new();
    for report in reports.lines() {
        match report.split('\t').collect::<Vec<_>>()[..] {
            ["match", game, transcript] => {
                matches.insert((game, transcript.split(' ').next()), transcript);
                kept.turns += 1;
            }
            ["hint", number, left] => {
                assert!(is_spent(&mut player, number.parse().unwrap(), left), "refunded: {report}");
                kept.hints += 1;
            }
            ["solved", number, _] => {
                assert!(unlocks_next(&mut player, number.parse().unwrap()), "lost: {report}");
                kept.unlocks += 1;
            }
            _ => panic!("an unknown report: {report}"),
        }
    }
    for ((game, _), reported) in matches {
        assert!(holds_match(&mut player, game, reported), "lost: {game} {reported}");
    }
    player.press("History");
    assert_eq!(player.notice(), "", "every save opens");
}

/// Whether the match goes on from `reported`, under Continue or in the history.
fn holds_match(player: &mut Player, game: &str, reported: &str) -> bool {
    let goes_on = |player: &mut Player, open| {
        player.send(open);
        let found = transcript(player).starts_with(reported);
        player.press("Back");
        found
    };
    if player.find(&format!("Continue {game}")).is_some_and(|resume| goes_on(player, resume)) {
        return true;
    }
    player.press("History");
    let found = player.history().rows.clone().into_iter().any(|row| goes_on(player, row.action));
    player.press("Back");
    found
}

/// Whether no more hints are left than were `reported`. Solving the study settles the matter too.
fn is_spent(player: &mut Player, study: usize, reported: &str) -> bool {
    player.press("Studies");
    let is_solved = player.stars()[study] > 0;
    player.press(&(study + 1).to_string());
    let is_spent = player.badges()[1] <= reported;
    player.press("Back");
    player.press("Back");
    is_solved || is_spent
}

fn unlocks_next(player: &mut Player, study: usize) -> bool {
    player.press("Studies");
    let unlocks = player.stars()[study] > 0 && player.find(&(study + 2).to_string()).is_some();
    player.press("Back");
    unlocks
}
