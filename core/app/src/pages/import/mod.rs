//! Takes a record that is pasted, typed or opened from a file, keeps it, and opens it.

mod refusal;
mod view;

use encoding::{DecoderTrap, all::UTF_8};
use millstone_record::{Cause, ReadError, Record, Transcript};
use millstone_rules::Rules;
use millstone_view::{Action, Choice, Cue, Entry, Screen};

use crate::{
    pages::{
        page::Page,
        parts::{caveats, game_fields::picked_game},
        route::{Bookmark, Next, Route},
    },
    services::{context::Context, stored::Worksheet},
};

#[derive(Default)]
pub struct ImportPage {
    typed: String,
    /// Which game is picked, for a record that does not state its rules.
    picked: Option<i32>,
    reading: Reading,
    /// Apart from `reading`, because it says nothing against what was typed.
    mishap: Option<Mishap>,
}

/// What came of reading the text as it now stands.
#[derive(Default)]
enum Reading {
    #[default]
    Untried,
    Refused(ReadError),
    /// It opens once the player has seen its caveats.
    Waiting(Box<Transcript>),
}

#[derive(Clone, Copy)]
enum Mishap {
    NothingToPaste,
    FileNotOpened,
}

impl ImportPage {
    fn rules(&self) -> Rules {
        self.picked.and_then(picked_game).unwrap_or(Rules::MORRIS)
    }

    fn read(&mut self, cx: &mut Context) -> Next {
        self.take(Transcript::read(&self.typed, Some(self.rules())), cx)
    }

    fn set(&mut self, text: String) {
        if text.len() > Record::MAX_BYTES {
            self.reading = Reading::Refused(Cause::TooLarge.into());
        } else {
            (self.typed, self.reading) = (text, Reading::Untried);
        }
    }

    /// The text goes into the field, where a fault can be mended.
    fn read_file(&mut self, bytes: &[u8], cx: &mut Context) -> Next {
        let text = encoding::decode(bytes, DecoderTrap::Replace, UTF_8).0.unwrap_or_default();
        // Of a longer file the shell gives only the start, which must not pass for the whole.
        if bytes.len().max(text.len()) > Record::MAX_BYTES {
            return self.take(Err(Cause::TooLarge.into()), cx);
        }
        self.set(text);
        self.read(cx)
    }

    fn take(&mut self, read: Result<Transcript, ReadError>, cx: &mut Context) -> Next {
        // It is kept as we write it, with move numbers that the text may have lacked.
        let fits = |record: Transcript| match record.to_string().len() {
            ..=Record::MAX_BYTES => Ok(record),
            _ => Err(Cause::TooLarge.into()),
        };
        match read.and_then(fits) {
            Ok(record) if record.caveats().is_empty() => return self.open(record, cx),
            Ok(record) => {
                cx.announce(caveats::sentences(&record, &cx.text).join(" "));
                self.reading = Reading::Waiting(record.into());
            }
            Err(error) => {
                cx.announce(refusal::explain(&error, &cx.text));
                self.reading = Reading::Refused(error);
            }
        }
        Next::Stay
    }

    /// A position alone has nothing to review.
    fn open(&mut self, record: Transcript, cx: &mut Context) -> Next {
        self.reading = Reading::Untried;
        if record.game.turns().is_empty() {
            let sheet = Worksheet { record, shown: 0, date: cx.today };
            return Next::Push(Route::Analysis(Some(sheet.into())));
        }
        cx.saves.keep_record(record.clone(), cx.today);
        Next::Push(Route::Review { record: record.into(), side: None })
    }
}

impl Page for ImportPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.mishap = None;
        match action {
            Action::Edit { entry: Entry::Record, text } => self.set(text),
            Action::Choose { choice: Choice::Rules { index } } if picked_game(index).is_some() => {
                (self.picked, self.reading) = (Some(index), Reading::Untried);
            }
            Action::Paste => cx.cues.push(Cue::ReadClipboard),
            Action::Pasted { text }
                if text.len() <= Record::MAX_BYTES && text.trim().is_empty() =>
            {
                self.mishap = Some(Mishap::NothingToPaste);
            }
            Action::Pasted { text } => self.set(text),
            Action::OpenRecordFile => {
                cx.cues.push(Cue::OpenFile { most_bytes: Record::MAX_BYTES as i32 + 1 });
            }
            Action::FileOpened { bytes } => return self.read_file(&bytes, cx),
            Action::FileNotOpened => self.mishap = Some(Mishap::FileNotOpened),
            Action::ReadRecord => return self.read(cx),
            Action::ReadRecordAs { rules } => {
                if let Ok(rules) = rules.parse() {
                    return self.take(Transcript::read_as(&self.typed, rules), cx);
                }
            }
            Action::Review => {
                if let Reading::Waiting(record) = &self.reading {
                    return self.open((**record).clone(), cx);
                }
            }
            Action::Cancel => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn opens_files(&self) -> bool {
        true
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        let pick = self.picked.map(|index| Action::Choose { choice: Choice::Rules { index } });
        let edit = Action::Edit { entry: Entry::Record, text: self.typed.clone() };
        Route::Import.then(pick.into_iter().chain([edit]))
    }

    fn view(&self, cx: &Context) -> Screen {
        Screen::Form { form: self.form(&cx.text) }
    }
}
