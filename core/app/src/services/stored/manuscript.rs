use std::sync::OnceLock;

use chrono::NaiveDate;
use millstone_record::{ReadError, Transcript};
use millstone_rules::{BySide, Position, Rules, Side, excerpt};
use serde::{Deserialize, Serialize};

use super::outline::Outline;

/// A pasted record or an analysis as it is kept: its text, and beside that all that a list says
/// of it, so that listing replays nothing.
#[derive(Clone, Serialize, Deserialize)]
pub struct Manuscript {
    pub kind: Kind,
    /// When it was pasted or worked on.
    pub date: NaiveDate,
    pub rules: Rules,
    /// The players' names, cut to fit a row.
    pub names: BySide<Option<String>>,
    /// How long its main line is.
    pub turns: usize,
    /// As in a worksheet.
    pub shown: usize,
    /// The position at the end of its main line. Earlier releases did not write it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    end: Option<String>,
    text: String,
    /// Worked out when it is first needed. `None` if the text does not read.
    #[serde(skip)]
    outline: OnceLock<Option<Outline>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A pasted record, with how it ends.
    Record(Finish),
    Analysis,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Open,
    Drawn,
    Won(Side),
}

impl Manuscript {
    pub fn pasted(record: &Transcript, today: NaiveDate) -> Manuscript {
        let finish = match record.result() {
            Some(result) => result.winner().map_or(Finish::Drawn, Finish::Won),
            None => Finish::Open,
        };
        Manuscript::new(Kind::Record(finish), record, today)
    }

    pub(super) fn new(kind: Kind, record: &Transcript, date: NaiveDate) -> Manuscript {
        Manuscript {
            kind,
            date,
            rules: record.game.rules(),
            names: BySide::from_fn(|side| record.names[side].as_deref().map(excerpt)),
            turns: record.game.turns().len(),
            shown: 0,
            end: Some(record.game.position().to_string()),
            text: record.to_string(),
            outline: OnceLock::new(),
        }
    }

    pub fn read(&self) -> Result<Transcript, ReadError> {
        Transcript::read(&self.text, None)
    }

    pub fn end(&self) -> Option<Position> {
        Position::read(self.rules, self.end.as_ref()?).ok()
    }

    /// Reads the text for its last position, if that was not written beside it.
    pub fn find_end(&mut self) {
        if self.end.is_none() {
            self.end = self.read().ok().map(|record| record.game.position().to_string());
        }
    }

    /// Whether its text reads.
    pub fn is_sound(&self) -> bool {
        self.outline().is_some()
    }

    pub fn is_copy_of(&self, other: &Manuscript) -> bool {
        self.kind == other.kind && self.text == other.text
    }

    /// Whether nothing is lost if it takes the place of `earlier`: it is a copy, or an analysis
    /// with every line and comment of that one.
    pub fn continues(&self, earlier: &Manuscript) -> bool {
        let are_akin = [self.kind, earlier.kind] == [Kind::Analysis; 2]
            && (self.rules, &self.names) == (earlier.rules, &earlier.names);
        let outlines = || self.outline().zip(earlier.outline());
        self.is_copy_of(earlier)
            || (are_akin && outlines().is_some_and(|(ours, theirs)| ours.covers(theirs)))
    }

    /// Tells its text from any other, in every release: FNV-1a.
    pub fn fingerprint(&self) -> u32 {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.text.bytes().fold(0x811c_9dc5, mix)
    }

    fn outline(&self) -> Option<&Outline> {
        self.outline.get_or_init(|| self.read().ok().as_ref().map(Outline::of)).as_ref()
    }
}
