//! The ways into a study, from home and from the list.

use millstone_studies::{Pack, Study};
use millstone_view::{Action, Glyph, Progress, Tile};

use crate::{
    pages::route::{Next, Route},
    services::{
        context::Context,
        controls::{CommandExt, command},
        text::{Message, Text, join_facts, say},
    },
};

/// Home offers to continue this many. The others resume when they are opened from the list.
const MOST_CONTINUE_TILES: usize = 3;

/// Opens a study that is unlocked or under way.
pub fn open(id: &str, cx: &Context) -> Next {
    let is_open = |study: &&Study| {
        cx.saves.progress.is_unlocked(study) || cx.saves.attempts.of(study).is_some()
    };
    Study::find(id).filter(is_open).map_or(Next::Stay, |study| Next::Push(Route::Study(study)))
}

pub fn progress(pack: Pack, cx: &Context) -> Progress {
    let (solved, total) = (cx.saves.progress.tally(pack).solved, pack.studies().len());
    Progress {
        fraction: solved as f32 / total as f32,
        text: say!(cx.text, Message::StudiesSolved, solved = solved, total = total),
    }
}

pub fn daily_tile(cx: &Context) -> Tile {
    let (text, study) = (&cx.text, daily(cx));
    let glyph =
        if cx.saves.progress.of(study).is_solved() { Glyph::Check } else { Glyph::Calendar };
    let detail = join_facts(&[&text.voice(study.rules()).game_name(), &task(study, text)]);
    text.command(Message::StudyOfTheDay, glyph, opening(study)).tile(detail)
}

pub fn continue_tiles(cx: &Context) -> impl Iterator<Item = Tile> {
    let text = &cx.text;
    let studies = cx.saves.attempts.iter().filter_map(|attempt| Study::find(&attempt.study));
    studies.take(MOST_CONTINUE_TILES).map(|study| {
        let label = say!(text, Message::ContinueStudy);
        let detail = join_facts(&[&name(study, text), &task(study, text)]);
        command(label, Glyph::Study, opening(study)).primary().tile(detail)
    })
}

/// Its number and title. A title in the library names the theme, which would give too much away.
pub fn name(study: &Study, text: &Text) -> String {
    if study.pack().is_library() {
        return say!(text, Message::StudyNumber, number = study.number());
    }
    say!(
        text,
        Message::StudyNumbered,
        number = study.number(),
        title = study.title(text.language())
    )
}

/// Such as "White wins in 2".
pub fn task(study: &Study, text: &Text) -> String {
    say!(text.voice(study.rules()), Message::StudyTask, turns = study.budget())
}

fn daily(cx: &Context) -> &'static Study {
    Study::of_the_day((cx.today - chrono::NaiveDate::default()).num_days())
}

pub fn opening(study: &Study) -> Action {
    Action::OpenStudy { id: study.id().to_owned() }
}
