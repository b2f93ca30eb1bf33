//! The player's rating over time, their themes from strongest to weakest, and their results.

use std::collections::BTreeMap;

use millstone_engine::Level;
use millstone_studies::{Study, Theme};
use millstone_view::{
    Action, Choice, Command, Field, FormScreen, GameKind, Glyph, ResultBar, Screen,
};

use crate::{
    pages::{
        page::Page,
        parts::training,
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::{CommandExt, command},
        serving,
        stored::{Grade, standard_rules},
        text::{Message, Voice, say},
    },
};

/// The chart has at most about this many points.
const CHART_POINTS: usize = 120;
/// So many of the strongest themes are shown, and as many of the weakest.
const THEMES_AT_EACH_END: usize = 3;

pub struct ProgressPage {
    game: GameKind,
}

/// A theme, with the first attempts at it that were solved, helped and missed.
type ThemeRecord = (Theme, [usize; 3]);

impl ProgressPage {
    pub fn new(cx: &Context) -> ProgressPage {
        ProgressPage { game: cx.saves.training.tries.latest_game() }
    }

    fn chart(&self, cx: &Context) -> Field {
        let (text, tries) = (&cx.text, &cx.saves.training.tries);
        let (ratings, dates) = (tries.ratings(self.game), tries.of(self.game).map(|it| it.date));
        let count = ratings.len() - 1;
        let span = dates
            .min()
            .map(|first| say!(text, Message::RatingSpan, count = count, date = text.date(first)));
        // The latest is always among them.
        let values = ratings.iter().rev().step_by(ratings.len().div_ceil(CHART_POINTS)).rev();
        Field::Chart {
            label: say!(text, Message::Rating),
            reading: ratings[count].to_string(),
            values: values.copied().collect(),
            note: span.unwrap_or_else(|| say!(text, Message::RatingUntried)),
        }
    }

    /// From the strongest to the weakest.
    fn themes(&self, cx: &Context) -> Vec<ThemeRecord> {
        let mut records = BTreeMap::<Theme, [usize; 3]>::new();
        for attempt in cx.saves.training.tries.of(self.game) {
            let column = match attempt.grade {
                Grade::Solved => 0,
                Grade::Helped => 1,
                Grade::Missed => 2,
            };
            let themes = Study::find(&attempt.study).map_or(&[][..], Study::themes);
            themes.iter().for_each(|&theme| records.entry(theme).or_default()[column] += 1);
        }
        let mut records = Vec::from_iter(records);
        records.sort_by_key(|&(_, counts)| weakness(counts));
        records
    }

    fn theme_fields(records: &[ThemeRecord], voice: Voice) -> Vec<Field> {
        let bar = |&(theme, counts @ [unaided, helped, _]): &ThemeRecord| {
            let total: usize = counts.iter().sum();
            let reading = say!(
                voice,
                Message::ThemeResults,
                solved = unaided + helped,
                total = total,
                count = helped
            );
            result_bar(voice.theme(theme), reading, counts)
        };
        let even = weakness([0; 3]);
        let (strong, weak) =
            records.split_at(records.partition_point(|&(_, it)| weakness(it) < even));
        let ends = [
            (
                Message::ThemesStrongest,
                Vec::from_iter(strong.iter().take(THEMES_AT_EACH_END).map(bar)),
            ),
            (Message::ThemesWeakest, weak.iter().rev().take(THEMES_AT_EACH_END).map(bar).collect()),
        ];
        ends.into_iter().flat_map(|(id, bars)| section(say!(voice, id), bars)).collect()
    }

    fn level_fields(&self, voice: Voice, cx: &Context) -> Vec<Field> {
        let bar = |level: Option<Level>| {
            let counts @ [won, drawn, lost] = cx.saves.results.as_ref()?.against(self.game, level);
            let name =
                level.map_or_else(|| say!(voice, Message::MatchMe), |it| voice.text.level(it));
            let reading = say!(voice, Message::LevelResults, won = won, drawn = drawn, lost = lost);
            (counts != [0; 3]).then(|| result_bar(name, reading, counts))
        };
        let levels = Level::ALL.map(Some).into_iter().chain([None]);
        section(say!(voice, Message::AgainstTheComputer), levels.filter_map(bar).collect())
    }

    /// Practises the weakest theme that has a study left, or else any.
    fn practice(&self, records: &[ThemeRecord], voice: Voice, cx: &Context) -> Command {
        let is_left =
            |theme| serving::unsolved(self.game, theme, &cx.saves.progress).next().is_some();
        let weakest = records.iter().rev().map(|&(theme, _)| theme).find(|&it| is_left(Some(it)));
        let label = match weakest {
            Some(theme) => say!(voice, Message::PractiseTheme, title = voice.theme(theme)),
            None => say!(voice, Message::StudyNext),
        };
        let serve = Action::ServeStudy { game: self.game, theme: weakest.map(Theme::id) };
        command(label, Glyph::Play, serve).primary().enabled(is_left(weakest))
    }
}

impl Page for ProgressPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Choose { choice: Choice::Game { game } } => self.game = game,
            Action::Cancel => return Next::Back,
            _ => return training::route(&action, cx).map_or(Next::Stay, Next::Push),
        }
        Next::Stay
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.saves.count_results();
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Progress.then([Action::Choose { choice: Choice::Game { game: self.game } }])
    }

    fn view(&self, cx: &Context) -> Screen {
        let (voice, records) = (cx.text.voice(standard_rules(self.game)), self.themes(cx));
        let fields = [
            vec![training::game_field(self.game, &cx.text), self.chart(cx)],
            ProgressPage::theme_fields(&records, voice),
            self.level_fields(voice, cx),
            vec![Field::Paragraph { text: say!(voice, Message::RatingsAreEstimates) }],
        ];
        let (title, commands) =
            (say!(voice, Message::Progress), vec![self.practice(&records, voice, cx)]);
        Screen::Form {
            form: FormScreen { title, board: None, fields: fields.concat(), commands, fold: None },
        }
    }
}

/// One more solve and one more miss keep a single attempt from deciding the order.
fn weakness([solved, helped, missed]: [usize; 3]) -> usize {
    1000 * (2 * missed + helped + 2) / (solved + helped + missed + 2)
}

fn section(heading: String, bars: Vec<ResultBar>) -> Vec<Field> {
    if bars.is_empty() {
        Vec::new()
    } else {
        vec![Field::Heading { text: heading }, Field::Bars { bars }]
    }
}

fn result_bar(label: String, reading: String, counts: [usize; 3]) -> ResultBar {
    let [good, even, bad] = counts.map(|count| count as i32);
    ResultBar { label, reading, good, even, bad }
}
