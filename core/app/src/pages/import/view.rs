use millstone_view::{Action, Command, Entry, Field, FormScreen, Glyph};

use super::{ImportPage, Mishap, Reading, refusal};
use crate::{
    pages::parts::{caveats, game_fields::game_field},
    services::{
        controls::{CommandExt, command},
        text::{Message, Text, say},
    },
};

impl ImportPage {
    pub(super) fn form(&self, text: &Text) -> FormScreen {
        let mut fields = self.opening(text);
        fields.push(Field::Typed {
            entry: Entry::Record,
            label: say!(text, Message::ImportLabel),
            text: self.typed.clone(),
            placeholder: say!(text, Message::ImportPlaceholder),
            multiline: true,
            problem: self.problem(text),
            submit: None,
        });
        fields.push(game_field(self.rules(), text));
        let commands = vec![
            text.command(Message::ImportFile, Glyph::File, Action::OpenRecordFile),
            text.command(Message::Paste, Glyph::Paste, Action::Paste),
            self.next_step(text).primary(),
        ];
        FormScreen { title: say!(text, Message::Import), board: None, fields, commands, fold: None }
    }

    /// Caveats come first, where no small screen hides them.
    fn opening(&self, text: &Text) -> Vec<Field> {
        let Reading::Waiting(record) = &self.reading else {
            return vec![Field::Paragraph { text: say!(text, Message::ImportIntro) }];
        };
        let heading = Field::Heading { text: say!(text, Message::ImportCaveats) };
        let caveats = caveats::sentences(record, text).into_iter();
        [heading].into_iter().chain(caveats.map(|text| Field::Paragraph { text })).collect()
    }

    fn problem(&self, text: &Text) -> Option<String> {
        match (self.mishap, &self.reading) {
            (Some(Mishap::NothingToPaste), _) => Some(say!(text, Message::NothingToPaste)),
            (Some(Mishap::FileNotOpened), _) => Some(say!(text, Message::BackupFileNotOpened)),
            (None, Reading::Refused(error)) => Some(refusal::explain(error, text)),
            (None, Reading::Untried | Reading::Waiting(_)) => None,
        }
    }

    fn next_step(&self, text: &Text) -> Command {
        let review = text.command(Message::Review, Glyph::Review, Action::ReadRecord);
        match &self.reading {
            Reading::Untried => review,
            Reading::Waiting(_) => text.command(Message::ImportGoOn, Glyph::Review, Action::Review),
            Reading::Refused(error) => {
                error.would_read_as().map_or(review.enabled(false), |rules| {
                    let label =
                        say!(text, Message::ImportReadAs, name = refusal::rules_name(rules, text));
                    command(label, Glyph::Review, Action::ReadRecordAs { rules: rules.to_string() })
                })
            }
        }
    }
}
