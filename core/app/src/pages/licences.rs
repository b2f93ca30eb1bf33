use std::sync::LazyLock;

use millstone_view::{Action, DialogView, Field, FormScreen, Glyph, Passage, Screen};
use serde::Deserialize;

use crate::{
    pages::{
        page::Page,
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::command,
        text::{Message, Text, say},
    },
};

/// Written by `cargo xtask licences`.
const LIST: &str = if cfg!(target_family = "wasm") {
    include_str!("../../licences/web.json")
} else if cfg!(target_vendor = "apple") {
    include_str!("../../licences/ios.json")
} else {
    include_str!("../../licences/android.json")
};

static LICENCES: LazyLock<Vec<Licence>> =
    LazyLock::new(|| serde_json::from_str(LIST).expect("the list of licences parses"));

#[derive(Deserialize)]
struct Licence {
    name: String,
    /// Several, where each maker's own copyright line is part of the text.
    notices: Vec<Notice>,
}

#[derive(Deserialize)]
struct Notice {
    parts: Vec<String>,
    paragraphs: Vec<String>,
}

/// The licences of what the app contains. Each opens its own text.
pub struct LicencesPage;

impl Page for LicencesPage {
    fn act(&mut self, action: Action, _cx: &mut Context) -> Next {
        if action == Action::Cancel { Next::Back } else { Next::Stay }
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        let &Action::ShowLicence { index } = action else { return None };
        let licence = LICENCES.get(usize::try_from(index).ok()?)?;
        let passages = licence.notices.iter().map(|notice| notice.passage(&cx.text));
        Some(cx.text.reading(licence.name.clone(), passages.collect()))
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Licences.bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let buttons = LICENCES.iter().zip(0..).map(|(licence, index)| Field::Buttons {
            commands: vec![command(
                licence.name.clone(),
                Glyph::Rules,
                Action::ShowLicence { index },
            )],
        });
        let intro = Field::Paragraph { text: say!(cx.text, Message::LicencesIntro) };
        Screen::Form {
            form: FormScreen {
                title: say!(cx.text, Message::Licences),
                board: None,
                fields: [intro].into_iter().chain(buttons).collect(),
                commands: Vec::new(),
                fold: None,
            },
        }
    }
}

impl Notice {
    fn passage(&self, text: &Text) -> Passage {
        let mut paragraphs = self.paragraphs.clone();
        let heading = match self.parts.as_slice() {
            [only] => only.clone(),
            parts => {
                paragraphs.insert(0, parts.join(", "));
                say!(text, Message::LicenceParts, count = parts.len())
            }
        };
        Passage { heading: Some(heading), paragraphs, samples: Vec::new() }
    }
}
