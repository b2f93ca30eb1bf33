//! What each lesson asks, in order.

use millstone_rules::IllegalTurn;
use millstone_view::GameKind;

use crate::services::text::Message;

pub struct Step {
    /// The message whose value is the step's title, and whose two attributes say what to do and,
    /// afterwards, what it showed.
    pub id: Message,
    pub position: &'static str,
    /// The points to look at, separated by spaces.
    pub spotlit: &'static str,
    pub goal: Goal,
}

pub enum Goal {
    /// Play this turn, with any capture that it earns.
    Play(&'static str),
    /// Run into this rule.
    BeRefused(IllegalTurn),
}

pub const fn of(game: GameKind) -> &'static [Step] {
    match game {
        GameKind::Dara => DARA,
        GameKind::Morris => MORRIS,
    }
}

const DARA: &[Step] = &[
    Step {
        id: Message::LessonDaraWin,
        position: "B...../...W../.W.W.B/..W.../....B. w 0 0 4 - -",
        spotlit: "c2 c3",
        goal: Goal::Play("c2-c3"),
    },
    Step {
        id: Message::LessonDaraPlace,
        position: "....../..BB../.WW.../....../...... w 10 10 0 - -",
        spotlit: "d3",
        goal: Goal::Play("d3"),
    },
    Step {
        id: Message::LessonDaraFour,
        position: "....../..BB../.WWW../...B../...... w 9 9 0 - -",
        spotlit: "e3",
        goal: Goal::BeRefused(IllegalTurn::MakesFour),
    },
    Step {
        id: Message::LessonDaraCapture,
        position: "..BBB./....../.WW.../...W.B/W..... w 0 0 2 - -",
        spotlit: "d2 d3",
        goal: Goal::Play("d2-d3"),
    },
    Step {
        id: Message::LessonDaraNoReturn,
        position: ".B.B../....../.WW.../...W.B/W..... w 0 0 2 d3-d2 c5-b5",
        spotlit: "d2 d3",
        goal: Goal::BeRefused(IllegalTurn::NoReturn),
    },
    Step {
        id: Message::LessonDaraPass,
        position: "WWB.../WB..../B...../....../...... w 0 0 6 - -",
        spotlit: "a5 b5 a4",
        goal: Goal::Play("pass"),
    },
];

const MORRIS: &[Step] = &[
    Step {
        id: Message::LessonMorrisMill,
        position: ".../WW./.../....B./.../.B./... w 7 7 0",
        spotlit: "f6",
        goal: Goal::Play("f6"),
    },
    Step {
        id: Message::LessonMorrisProtected,
        position: "WW./.../.W./.W..B./.../.../BBB w 5 5 0",
        spotlit: "g7",
        goal: Goal::Play("g7"),
    },
    Step {
        id: Message::LessonMorrisSlide,
        position: ".../WWW/B../.W..B./..B/.B./... w 0 0 2",
        spotlit: "d6 d7",
        goal: Goal::Play("d6-d7"),
    },
    Step {
        id: Message::LessonMorrisAgain,
        position: ".W./W.W/B../.W..B./.B./.B./... w 0 0 4",
        spotlit: "d7 d6",
        goal: Goal::Play("d7-d6"),
    },
    Step {
        id: Message::LessonMorrisFly,
        position: "W../.B./..B/W...B./.../B.W/... w 0 0 3",
        spotlit: "f2 a1",
        goal: Goal::Play("f2-a1"),
    },
    Step {
        id: Message::LessonMorrisBlock,
        position: "BBB/.W./.../W....W/.../.W./B.. w 0 0 5",
        spotlit: "d2 d1",
        goal: Goal::Play("d2-d1"),
    },
];
