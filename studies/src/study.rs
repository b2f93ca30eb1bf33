use millstone_rules::{Game, Rules, Side};
use serde::Deserialize;

use crate::Pack;

/// The study of the day jumps this far through its pack, so that easy and hard days mix. It is
/// prime, so every study has its day.
const DAILY_STRIDE: i64 = 17;

/// A position in which White, to move, forces a win.
#[derive(Debug, PartialEq, Eq)]
pub struct Study {
    pub(crate) pack: Pack,
    pub(crate) entry: Entry,
}

/// The part of a pack file's entry that play needs. The solution stays unread.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Entry {
    id: &'static str,
    title: Text,
    lesson: Text,
    rules: Rules,
    budget: u32,
    planning_states: Option<u64>,
    first: Side,
    game: &'static str,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
struct Text {
    en: String,
    fr: String,
}

impl Text {
    fn in_language(&self, language: &str) -> &str {
        if language == "fr" { &self.fr } else { &self.en }
    }
}

impl Study {
    /// The study with this id.
    pub fn find(id: &str) -> Option<&'static Study> {
        Pack::ALL.into_iter().flat_map(Pack::studies).find(|study| study.id() == id)
    }

    /// The study of a calendar day: from the Dara and Morris packs in turn, the same everywhere.
    pub fn of_the_day(days_since_1970: i64) -> &'static Study {
        let studies = if days_since_1970 % 2 == 0 { Pack::Dara } else { Pack::Morris }.studies();
        let count = studies.len() as i64;
        let round = days_since_1970.div_euclid(2).rem_euclid(count);
        &studies[(round * DAILY_STRIDE % count) as usize]
    }

    /// The name under which progress is stored. It stays with this position for ever.
    pub fn id(&self) -> &str {
        self.entry.id
    }

    /// The pack that lists it.
    pub fn pack(&self) -> Pack {
        self.pack
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.entry.rules
    }

    /// How many turns of its own White needs against the best defence, and is allowed.
    pub fn budget(&self) -> u32 {
        self.entry.budget
    }

    /// In the course, how many distinct positions lie within the budget, the start included.
    pub fn planning_states(&self) -> Option<u64> {
        self.entry.planning_states
    }

    /// The game from the empty board that leads to it. White is to move at its end.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.rules(), self.entry.first);
        for turn in self.entry.game.split(' ') {
            game.play_text(turn).expect("the tests replay every study");
        }
        game
    }

    /// Its title in French for `fr` (model-translated), and otherwise in English.
    pub fn title(&self, language: &str) -> &str {
        self.entry.title.in_language(language)
    }

    /// What it teaches, in one line that gives the solution away. The language is as for
    /// [`Study::title`].
    pub fn lesson(&self, language: &str) -> &str {
        self.entry.lesson.in_language(language)
    }
}
