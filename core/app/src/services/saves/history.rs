//! The history: one numbered file for each entry, read a page at a time and never at start-up.

use millstone_view::{Company, GameKind};
use serde::{Deserialize, Serialize};

use super::{
    document::{File, HISTORY},
    files::Files,
    trouble::Trouble,
};
use crate::services::{
    paging::Paging,
    stored::{Entry, Manuscript, Opponent, game_of},
};

/// How many entries are listed at once.
const PAGE_SIZE: usize = 30;

/// One page of the history.
#[derive(Serialize, Deserialize)]
pub struct Listing {
    /// Each with its number, newest first.
    pub entries: Vec<(i64, Entry)>,
    pub paging: Paging,
}

/// Which entries to list. With neither choice made, all.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub game: Option<GameKind>,
    pub company: Option<Company>,
}

impl Filter {
    fn lets_through(self, entry: &Entry) -> bool {
        let company = entry.as_match().map(|state| match state.setup.opponent {
            Opponent::Computer | Opponent::Practice => Company::Computer,
            Opponent::Friend => Company::Friend,
            Opponent::Online => Company::Online,
        });
        self.game.is_none_or(|game| game == game_of(entry.rules()))
            && (self.company.is_none() || self.company == company)
    }
}

/// The page that starts `skip` entries from the newest, or the last page if there are too few.
/// Only with a filter is the whole history read.
pub fn page(files: &mut Files, skip: usize, filter: Filter) -> Result<Listing, Trouble> {
    let ids = if filter == Filter::default() {
        ids(files)?
    } else {
        entries(files)?.filter(|(_, entry)| filter.lets_through(entry)).map(|(id, _)| id).collect()
    };
    let paging = Paging::containing(skip, PAGE_SIZE, ids.len());
    let mut entries: Vec<_> = read(files, paging.items(&ids).copied()).collect();
    for (_, entry) in &mut entries {
        if let Entry::Manuscript(manuscript) = entry {
            manuscript.find_end();
        }
    }
    Ok(Listing { entries, paging })
}

/// Every entry with its number, newest first. Each is read only as it is reached.
pub fn entries(files: &mut Files) -> Result<impl Iterator<Item = (i64, Entry)>, Trouble> {
    let ids = ids(files)?;
    Ok(read(files, ids.into_iter()))
}

/// Only the records and analyses among the [`entries`], which spares replaying the matches.
pub fn manuscripts(files: &mut Files) -> Result<impl Iterator<Item = (i64, Entry)>, Trouble> {
    let ids = ids(files)?.into_iter();
    Ok(ids.filter_map(|id| Some((id, files.peek::<Manuscript>(File::Archived(id))?.into()))))
}

/// Whether all of `entry` reads. If not, its file is set aside.
pub fn check(files: &mut Files, (id, entry): &(i64, Entry)) -> bool {
    if !entry.is_sound() {
        files.reject(File::Archived(*id), &"its record does not read");
    }
    entry.is_sound()
}

/// The entries' numbers, newest first.
pub fn ids(files: &mut Files) -> Result<Vec<i64>, Trouble> {
    let id = |name: &String| name.strip_suffix(".json")?.parse().ok();
    let mut ids: Vec<i64> = files.list(HISTORY)?.iter().filter_map(id).collect();
    ids.sort_unstable_by(|a, b| b.cmp(a));
    Ok(ids)
}

fn read(files: &mut Files, ids: impl Iterator<Item = i64>) -> impl Iterator<Item = (i64, Entry)> {
    ids.filter_map(|id| Some((id, files.read(File::Archived(id))?)))
}
