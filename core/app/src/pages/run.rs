use millstone_view::{Action, Field, FormScreen, GameKind, Glyph, Screen};

use crate::{
    pages::{
        page::Page,
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::CommandExt,
        serving,
        stored::standard_rules,
        text::{Message, args, join_facts, say},
    },
    table::position_picture,
};

/// Where a run starts, is taken up again, and is summed up.
pub struct RunPage(pub GameKind);

impl Page for RunPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if action == Action::Start && cx.saves.training.runs[self.0].study().is_none() {
            let first = serving::for_a_run(self.0, None, cx.draw_seed(), &cx.saves);
            cx.saves.training.runs[self.0].start(first);
            cx.saves.save_training();
        }
        match (action, cx.saves.training.runs[self.0].study()) {
            (Action::Start, Some(study)) => Next::Push(Route::Study(study)),
            (Action::Cancel, _) => Next::Back,
            _ => Next::Stay,
        }
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Run(self.0).bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let (text, run) = (&cx.text, &cx.saves.training.runs[self.0]);
        let (heading, button) = match run.study() {
            Some(_) => (Message::RunUnderWay, Message::RunContinue),
            None if run.solved + run.misses > 0 => (Message::RunOver, Message::RunAgain),
            None => (Message::RunUntried, Message::Start),
        };
        let heading = say!(text, heading, solved = run.solved, count = run.misses);
        let best = (run.best > 0).then(|| say!(text, Message::RunBest, count = run.best));
        let paragraphs = best.into_iter().chain(text.passage(Message::Run, args!()).paragraphs);
        let paragraphs = paragraphs.map(|text| Field::Paragraph { text });
        let (library, game) =
            (serving::library(self.0), text.voice(standard_rules(self.0)).game_name());
        let pictured = run.study().or(library.studies().last());
        Screen::Form {
            form: FormScreen {
                title: join_facts(&[&say!(text, Message::Run), &game]),
                board: pictured.map(|study| position_picture(study.game().position(), text)),
                fields: [Field::Heading { text: heading }].into_iter().chain(paragraphs).collect(),
                commands: vec![text.command(button, Glyph::Play, Action::Start).primary()],
                fold: None,
            },
        }
    }
}
