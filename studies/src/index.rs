//! The studies that are built in: by pack, by id and by day.

use std::collections::HashMap;

use once_cell::sync::{Lazy, OnceCell};

use crate::{Pack, Study, pack_file};

/// The study of the day jumps this far through its pack, so that easy and hard days mix. It is
/// prime, so every study has its day.
const DAILY_STRIDE: i64 = 211;

/// A pack as the build script has shortened it.
macro_rules! built {
    ($pack:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $pack))
    };
}

static COURSE: Lazy<Vec<Study>> = Lazy::new(|| read(Pack::Course, built!("course")));
static DARA: Lazy<Vec<Study>> = Lazy::new(|| read(Pack::Dara, built!("dara")));
static MORRIS: Lazy<Vec<Study>> = Lazy::new(|| read(Pack::Morris, built!("morris")));
static DARA_LIBRARY: Lazy<Vec<Study>> =
    Lazy::new(|| list(Pack::DaraLibrary, built!("dara-library")));
static MORRIS_LIBRARY: Lazy<Vec<Study>> =
    Lazy::new(|| list(Pack::MorrisLibrary, built!("morris-library")));

static BY_ID: Lazy<HashMap<&str, &Study>> =
    Lazy::new(|| Study::all().map(|study| (study.id(), study)).collect());

impl Pack {
    /// Its studies, in play order.
    pub fn studies(self) -> &'static [Study] {
        match self {
            Pack::Course => &COURSE,
            Pack::Dara => &DARA,
            Pack::Morris => &MORRIS,
            Pack::DaraLibrary => &DARA_LIBRARY,
            Pack::MorrisLibrary => &MORRIS_LIBRARY,
        }
    }
}

impl Study {
    /// Every study, pack by pack, with the library last.
    pub fn all() -> impl Iterator<Item = &'static Study> {
        Pack::ALL.into_iter().chain(Pack::LIBRARY).flat_map(Pack::studies)
    }

    /// The study with this id.
    pub fn find(id: &str) -> Option<&'static Study> {
        BY_ID.get(id).copied()
    }

    /// The study of a calendar day: from the two halves of the library in turn, the same everywhere.
    pub fn of_the_day(days_since_1970: i64) -> &'static Study {
        let studies = Pack::LIBRARY[days_since_1970.rem_euclid(2) as usize].studies();
        let count = studies.len() as i64;
        let round = days_since_1970.div_euclid(2).rem_euclid(count);
        &studies[(round * DAILY_STRIDE % count) as usize]
    }

    /// The study before it in its pack.
    pub fn previous(&self) -> Option<&'static Study> {
        self.pack.studies().get(self.index.checked_sub(1)?)
    }

    /// The study after it in its pack.
    pub fn next(&self) -> Option<&'static Study> {
        self.pack.studies().get(self.index + 1)
    }
}

fn read(pack: Pack, json: &'static str) -> Vec<Study> {
    let entries = pack_file::read(json).into_iter().map(|entry| Box::new(entry).into());
    entries.enumerate().map(|(index, entry)| Study { pack, index, line: None, entry }).collect()
}

fn list(pack: Pack, lines: &'static str) -> Vec<Study> {
    let study = |(index, line)| Study { pack, index, line: Some(line), entry: OnceCell::new() };
    lines.lines().enumerate().map(study).collect()
}
