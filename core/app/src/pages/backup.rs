use std::mem;

use millstone_view::{Action, Cue, Field, FormScreen, Glyph, Screen};

use crate::{
    pages::{
        page::Page,
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::CommandExt,
        saves::{Backup, BackupError, Export, Gains, Transfer},
        text::{Message, Text, args, say},
    },
};

/// Exports everything to one file, and imports such a file.
#[derive(Default)]
pub struct BackupPage {
    result: Option<BackupResult>,
    /// Whether the latest export lacks a save that could not be read.
    is_partial: bool,
}

/// What came of the latest export or import.
#[derive(Clone, Copy)]
enum BackupResult {
    Exported,
    ExportedInPart,
    Imported(Gains),
    /// It is merged, but the disk has not taken all of it.
    ImportedUnsaved,
    Refused(BackupError),
    FileNotSaved,
    FileNotOpened,
}

impl BackupPage {
    fn show(&mut self, result: BackupResult, cx: &mut Context) {
        self.result = Some(result);
        cx.announce(result.explain(&cx.text));
    }
}

impl Page for BackupPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::ExportBackup => {
                self.result = None;
                cx.saves.export();
            }
            Action::ImportBackup => {
                self.result = None;
                cx.cues.push(Cue::OpenFile { most_bytes: Backup::MAX_BYTES as i32 + 1 });
            }
            Action::FileOpened { bytes } => cx.saves.import(bytes),
            Action::FileNotOpened => self.show(BackupResult::FileNotOpened, cx),
            Action::FileSaved if self.is_partial => self.show(BackupResult::ExportedInPart, cx),
            Action::FileSaved => self.show(BackupResult::Exported, cx),
            Action::FileNotSaved => self.show(BackupResult::FileNotSaved, cx),
            Action::Cancel => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, in_sight: bool, cx: &mut Context) {
        if !in_sight || cx.saves.is_busy() {
            return;
        }
        match mem::take(&mut cx.saves.transfer) {
            Transfer::Idle | Transfer::UnderWay => {}
            Transfer::Exported(Export { text, is_partial }) => {
                self.is_partial = is_partial;
                let name = format!("millstone-backup-{}.json", cx.today);
                cx.cues.push(Cue::SaveFile { name, text });
            }
            Transfer::Imported(gains) if cx.saves.is_all_on_disk() => {
                self.show(BackupResult::Imported(gains), cx);
            }
            Transfer::Imported(_) => self.show(BackupResult::ImportedUnsaved, cx),
            Transfer::Failed(error) => self.show(BackupResult::Refused(error), cx),
        }
    }

    /// An export from an earlier visit is out of date, and nobody is waiting for it.
    fn enter(&mut self, cx: &mut Context) {
        if !cx.saves.is_transferring() {
            cx.saves.transfer = Transfer::Idle;
        }
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Backup.bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let text = &cx.text;
        let is_idle = matches!(cx.saves.transfer, Transfer::Idle);
        let news = if is_idle {
            self.result.map(|result| (result.heading(text), Some(result.explain(text))))
        } else {
            Some((say!(text, Message::BackupWorking), None))
        };
        let about = text.passage(Message::Backup, args!());
        // The news comes first, where no small screen hides it.
        let mut fields = Vec::new();
        if let Some((heading, detail)) = news {
            fields.push(Field::Heading { text: heading });
            fields.extend(detail.map(|text| Field::Paragraph { text }));
            fields.push(Field::Heading { text: say!(text, Message::BackupHow) });
        }
        fields.extend(about.paragraphs.into_iter().map(|text| Field::Paragraph { text }));
        let commands = vec![
            text.command(Message::BackupImport, Glyph::Paste, Action::ImportBackup)
                .enabled(is_idle),
            text.command(Message::BackupExport, Glyph::Share, Action::ExportBackup)
                .primary()
                .enabled(is_idle),
        ];
        let title = about.heading.unwrap_or_default();
        Screen::Form { form: FormScreen { title, board: None, fields, commands, fold: None } }
    }
}

impl BackupResult {
    fn heading(self, text: &Text) -> String {
        let id = match self {
            BackupResult::Exported | BackupResult::ExportedInPart => Message::BackupExported,
            BackupResult::Imported(_) | BackupResult::ImportedUnsaved => Message::BackupImported,
            BackupResult::Refused(_) | BackupResult::FileNotSaved | BackupResult::FileNotOpened => {
                Message::BackupFailed
            }
        };
        say!(text, id)
    }

    fn explain(self, text: &Text) -> String {
        match self {
            BackupResult::Exported => say!(text, Message::BackupFileSaved),
            BackupResult::ExportedInPart => say!(text, Message::BackupPartial),
            BackupResult::Imported(gains) => list_gains(gains, text),
            BackupResult::ImportedUnsaved => say!(text, Message::BackupUnsaved),
            BackupResult::Refused(error) => explain_error(error, text),
            BackupResult::FileNotSaved => say!(text, Message::BackupFileNotSaved),
            BackupResult::FileNotOpened => say!(text, Message::BackupFileNotOpened),
        }
    }
}

/// A line for each kind of thing that changed.
fn list_gains(gains: Gains, text: &Text) -> String {
    let counts = [
        (Message::BackupNewGames, gains.new_games),
        (Message::BackupUpdatedGames, gains.updated_games),
        (Message::BackupDisplaced, gains.displaced_matches),
        (Message::BackupAnalyses, gains.analyses),
        (Message::BackupBetterResults, gains.better_results),
        (Message::BackupAttempts, gains.attempts),
    ];
    let lines: Vec<_> = counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(message, count)| say!(text, message, count = count))
        .chain(gains.has_more_training.then(|| say!(text, Message::BackupTraining)))
        .chain(gains.has_other_settings.then(|| say!(text, Message::BackupSettings)))
        .collect();
    if lines.is_empty() { say!(text, Message::BackupNothingNew) } else { lines.join("\n") }
}

fn explain_error(error: BackupError, text: &Text) -> String {
    let most = Backup::MAX_MEBIBYTES;
    match error {
        BackupError::Empty => say!(text, Message::BackupEmpty),
        BackupError::TooLarge => say!(text, Message::BackupTooLarge, most = most),
        BackupError::IsRecord => say!(text, Message::BackupIsRecord),
        BackupError::NotABackup => say!(text, Message::BackupForeign),
        BackupError::Newer => say!(text, Message::BackupNewer),
        BackupError::CutShort => say!(text, Message::BackupCutShort),
        BackupError::Damaged { line, column } => {
            say!(text, Message::BackupDamaged, line = line, column = column)
        }
        BackupError::DamagedRecord => say!(text, Message::BackupDamagedRecord),
        BackupError::TooMuchToHold => say!(text, Message::BackupTooMuch, most = most),
        BackupError::HistoryNotRead => say!(text, Message::BackupHistoryNotRead),
        BackupError::Failed => say!(text, Message::BackupFault),
    }
}
