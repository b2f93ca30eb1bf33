use millstone_studies::{Pack, Study};
use millstone_view::{Action, Glyph, PackView, Progress, Screen, StudiesScreen, StudyRow, Tile};

use super::page::StudyPage;
use crate::{
    context::Context,
    controls::{CommandExt, command},
    page::{Next, Page},
    text::{Text, args, say},
};

/// Home offers to continue this many. The others resume when they are opened from the list.
const MOST_CONTINUE_TILES: usize = 3;

pub struct StudiesPage;

impl Page for StudiesPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::OpenStudy { id } => open(&id, cx),
            Action::Cancel => Next::Back,
            _ => Next::Stay,
        }
    }

    fn view(&self, cx: &Context) -> Screen {
        let packs = Pack::ALL.map(|pack| pack_view(pack, cx)).into();
        Screen::Studies {
            studies: StudiesScreen {
                title: say!(cx.text, "studies"),
                daily: daily_tile(cx),
                packs,
            },
        }
    }
}

/// Opens a study that is unlocked, under way, or today's.
pub fn open(id: &str, cx: &Context) -> Next {
    let is_open = |study: &&Study| {
        cx.saves.progress.is_unlocked(study)
            || cx.saves.attempts.of(study).is_some()
            || daily(cx).id() == id
    };
    Study::find(id)
        .filter(is_open)
        .map_or(Next::Stay, |study| Next::push(StudyPage::new(study, cx)))
}

pub fn progress(studies: impl Iterator<Item = &'static Study>, cx: &Context) -> Progress {
    let tally = |(solved, total), study| {
        (solved + u16::from(cx.saves.progress.of(study).is_solved()), total + 1)
    };
    let (solved, total): (u16, u16) = studies.fold((0, 0), tally);
    Progress {
        fraction: f32::from(solved) / f32::from(total),
        text: say!(cx.text, "studies-solved", solved = solved, total = total),
    }
}

pub fn daily_tile(cx: &Context) -> Tile {
    let (text, study) = (&cx.text, daily(cx));
    let glyph =
        if cx.saves.progress.of(study).is_solved() { Glyph::Check } else { Glyph::Calendar };
    let detail = format!("{} · {}", text.voice(study.rules()).game(), task(study, text));
    text.command("study-of-the-day", glyph, opening(study)).tile(detail)
}

pub fn continue_tiles(cx: &Context) -> impl Iterator<Item = Tile> {
    let text = &cx.text;
    let studies = cx.saves.attempts.iter().filter_map(|attempt| Study::find(&attempt.study));
    studies.take(MOST_CONTINUE_TILES).map(|study| {
        let label = say!(text, "continue-study");
        let detail = format!("{} · {}", study.title(text.language()), task(study, text));
        command(label, Glyph::Study, opening(study)).primary().tile(detail)
    })
}

/// Such as "White wins in 2".
pub fn task(study: &Study, text: &Text) -> String {
    say!(text.voice(study.rules()), "study-task", turns = study.budget())
}

fn daily(cx: &Context) -> &'static Study {
    Study::of_the_day((cx.today - chrono::NaiveDate::default()).num_days())
}

fn opening(study: &Study) -> Action {
    Action::OpenStudy { id: study.id().to_owned() }
}

fn pack_view(pack: Pack, cx: &Context) -> PackView {
    let (text, standings) = (&cx.text, &cx.saves.progress);
    let id = match pack {
        Pack::Course => "pack-course",
        Pack::Dara => "pack-dara",
        Pack::Morris => "pack-morris",
    };
    let mut about = text.passage(id, &args!());
    let numbered = || (1..).zip(pack.studies());
    let next = numbered().find(|(_, study)| !standings.of(study).is_solved());
    PackView {
        title: about.heading.unwrap_or_default(),
        blurb: about.paragraphs.pop().unwrap_or_default(),
        progress: progress(pack.studies().iter(), cx),
        next: next.map(|(number, study)| {
            let label = format!("{number}. {}", study.title(text.language()));
            command(label, Glyph::Play, opening(study)).primary().tile(task(study, text))
        }),
        studies: numbered().map(|(number, study)| row(number, study, cx)).collect(),
    }
}

fn row(number: u32, study: &Study, cx: &Context) -> StudyRow {
    let (text, stars) = (&cx.text, cx.saves.progress.of(study).stars());
    let locked = !cx.saves.progress.is_unlocked(study);
    let id = if locked { "study-row-locked" } else { "study-row" };
    let title = study.title(text.language());
    StudyRow {
        number: number.to_string(),
        stars: stars.into(),
        locked,
        label: say!(
            text,
            id,
            number = number,
            title = title,
            turns = study.budget(),
            stars = stars
        ),
        action: opening(study),
    }
}
