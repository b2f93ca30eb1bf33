use millstone_view::{Action, Entry, Field, FormScreen, Glyph, Screen};

use crate::{
    pages::{
        page::Page,
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::CommandExt,
        text::{Message, say},
    },
};

/// In characters.
const LONGEST: usize = 5000;

/// The comment on one turn. The analysis beneath gets every change, so leaving loses none.
pub struct CommentPage {
    /// The turn, in words.
    subject: String,
    text: String,
    is_too_long: bool,
}

impl CommentPage {
    pub fn new(subject: String, text: String) -> CommentPage {
        CommentPage { subject, text, is_too_long: false }
    }
}

impl Page for CommentPage {
    fn act(&mut self, action: Action, _cx: &mut Context) -> Next {
        match &action {
            Action::Edit { entry: Entry::Comment, text } => {
                // A record may have brought a longer one, which can still be cut down.
                self.is_too_long = text.chars().count() > LONGEST.max(self.text.chars().count());
                if self.is_too_long {
                    return Next::Stay;
                }
                self.text.clone_from(text);
                Next::TellBeneath(action)
            }
            Action::Cancel => Next::Back,
            _ => Next::Stay,
        }
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Comment { subject: self.subject.clone(), text: self.text.clone() }.bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let text = &cx.text;
        let comment = Field::Typed {
            entry: Entry::Comment,
            label: self.subject.clone(),
            text: self.text.clone(),
            placeholder: say!(text, Message::CommentPlaceholder),
            multiline: true,
            problem: self.is_too_long.then(|| say!(text, Message::CommentTooLong, most = LONGEST)),
            submit: None,
        };
        Screen::Form {
            form: FormScreen {
                title: say!(text, Message::Comment),
                board: None,
                fields: vec![comment],
                commands: vec![text.command(Message::Done, Glyph::Check, Action::Back).primary()],
                fold: None,
            },
        }
    }
}
