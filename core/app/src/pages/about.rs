use millstone_view::{Action, Field, FormScreen, Glyph, Passage, Screen};

use crate::{
    pages::{
        page::Page,
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        text::{Message, args, say},
    },
};

/// The version, the privacy statement, and the way to the licences.
pub struct AboutPage;

impl Page for AboutPage {
    fn act(&mut self, action: Action, _cx: &mut Context) -> Next {
        match action {
            Action::OpenLicences => Next::Push(Route::Licences),
            Action::Cancel => Next::Back,
            _ => Next::Stay,
        }
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::About.bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let text = &cx.text;
        let backup = if cfg!(target_vendor = "apple") {
            Message::BackupApple
        } else if cfg!(target_family = "wasm") {
            Message::BackupBrowser
        } else {
            Message::BackupAndroid
        };
        let passages = [Message::AboutVersion, Message::AboutPrivacy, backup]
            .map(|id| text.passage(id, args!(version = env!("CARGO_PKG_VERSION"))));
        Screen::Form {
            form: FormScreen {
                title: say!(text, Message::About),
                board: None,
                fields: passages.into_iter().flat_map(fields).collect(),
                commands: vec![text.command(Message::Licences, Glyph::Rules, Action::OpenLicences)],
                fold: None,
            },
        }
    }
}

fn fields(Passage { heading, paragraphs, .. }: Passage) -> impl Iterator<Item = Field> {
    let paragraphs = paragraphs.into_iter().map(|text| Field::Paragraph { text });
    heading.map(|text| Field::Heading { text }).into_iter().chain(paragraphs)
}
