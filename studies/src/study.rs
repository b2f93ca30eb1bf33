use millstone_rules::{Game, Points, Rules, Turn};
use once_cell::sync::OnceCell;

use crate::{Pack, Theme, library, pack_file::Entry, shorthand};

/// A position in which White, to move, forces a win.
#[derive(Debug)]
pub struct Study {
    pub(crate) pack: Pack,
    /// Its place in the pack, from 0.
    pub(crate) index: usize,
    /// In the library, the line from which `entry` is read when it is first needed.
    pub(crate) line: Option<&'static str>,
    pub(crate) entry: OnceCell<Box<Entry>>,
}

/// What to draw on a study's position, to show why its solution works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idea {
    /// The winning step, without any capture.
    pub key: Turn,
    /// The other points that the lesson names.
    pub points: Points,
}

impl PartialEq for Study {
    fn eq(&self, other: &Study) -> bool {
        (self.pack, self.index) == (other.pack, other.index)
    }
}

impl Eq for Study {}

impl Study {
    /// The name under which progress is stored. It stays with this position for ever.
    pub fn id(&self) -> &str {
        self.line.map_or_else(|| self.entry().id.as_str(), |line| library::id(line))
    }

    /// The pack that lists it.
    pub fn pack(&self) -> Pack {
        self.pack
    }

    /// Its place in its pack, from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.entry().rules
    }

    /// How many turns of its own White needs against the best defence, and is allowed.
    pub fn budget(&self) -> u32 {
        self.entry().budget
    }

    /// In the course, how many distinct positions lie within the budget, the start included.
    pub fn planning_states(&self) -> Option<u64> {
        self.entry().planning_states
    }

    /// An estimate of its difficulty: a player of this rating should solve it half of the time.
    pub fn rating(&self) -> u16 {
        self.entry().rating
    }

    /// Every theme that is true of its solution. The first is the one that its lesson teaches.
    pub fn themes(&self) -> &[Theme] {
        &self.entry().themes
    }

    /// What its lesson says, as points of the board.
    pub fn idea(&self) -> Option<Idea> {
        let (board, lesson) = (self.rules().board(), &self.entry().lesson);
        let turn = |name| board.read_turn(lesson.value(name)?).ok();
        let point = |name| board.point(lesson.value(name)?);
        let other_turn = turn("turn").map(|turn| turn.arrivals() | turn.origin());
        let points = other_turn.unwrap_or_default() | point("point") | point("other");
        Some(Idea { key: turn("key")?, points })
    }

    /// The game from the empty board that leads to it. White is to move at its end.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.rules(), self.entry().first);
        if self.pack.is_library() {
            shorthand::play(&mut game, self.entry().game);
        } else {
            let replay = |turn| game.play_text(turn).expect("the tests replay every study");
            self.entry().game.split(' ').for_each(replay);
        }
        game
    }

    /// Its title in the language of a tag such as `fr` or `fr-CA`, or in English if there is no
    /// such translation. The French is model-translated. In the library it names the study's theme.
    pub fn title(&self, language: &str) -> &str {
        self.entry().title.in_language(language)
    }

    /// What it teaches, in one line that gives the solution away. The language is as for
    /// [`Study::title`].
    pub fn lesson(&self, language: &str) -> &str {
        self.entry().lesson.in_language(language)
    }

    fn entry(&self) -> &Entry {
        self.entry.get_or_init(|| {
            let entry = self.line.and_then(|line| library::read(self.pack, self.number(), line));
            entry.expect("the tests read the whole library").into()
        })
    }
}
