//! The history: one numbered file for each game, read a page at a time and never at start-up.

use super::folder::Folder;
use crate::matches::Match;

const HISTORY: &str = "history";

/// How many games are listed at once.
pub const PAGE_SIZE: usize = 30;

/// One page of the history.
pub struct Shelf {
    /// Each game with its number, newest first.
    pub games: Vec<(i64, Match)>,
    /// How many newer games there are.
    pub newer: usize,
    pub has_older: bool,
}

/// Moves a match by renaming its `file`, so that a crash can neither lose it nor double it.
pub fn add(folder: &mut Folder, file: &str, state: &Match) -> Option<()> {
    let id = ids(folder)?.first().map_or(1, |newest| newest.saturating_add(1));
    folder.write(file, state)?;
    folder.rename(file, &name(id))
}

/// The page that starts `skip` games from the newest, or the last page if there are too few.
pub fn page(folder: &mut Folder, skip: usize) -> Option<Shelf> {
    let ids = ids(folder)?;
    let newer = skip.min(ids.len().saturating_sub(1)) / PAGE_SIZE * PAGE_SIZE;
    let listed = ids.iter().skip(newer).take(PAGE_SIZE);
    Some(Shelf {
        games: listed.filter_map(|&id| Some((id, folder.read(&name(id))?))).collect(),
        newer,
        has_older: ids.len() > newer + PAGE_SIZE,
    })
}

pub fn delete(folder: &mut Folder, id: i64) -> Option<()> {
    folder.remove(&name(id))
}

fn ids(folder: &Folder) -> Option<Vec<i64>> {
    let id = |name: &String| name.strip_suffix(".json")?.parse().ok();
    let mut ids: Vec<i64> = folder.list(HISTORY)?.iter().filter_map(id).collect();
    ids.sort_unstable_by(|a, b| b.cmp(a));
    Some(ids)
}

fn name(id: i64) -> String {
    format!("{HISTORY}/{id}.json")
}
