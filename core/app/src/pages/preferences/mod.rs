//! The settings.

mod display;

use millstone_rules::Rules;
use millstone_view::{
    Action, BoardView, Entry, Field, FormScreen, GameKind, Glyph, Haptic, Preference, Screen, Sound,
};

use crate::{
    pages::{
        page::Page,
        parts::{
            name_field::{name_field, rename},
            showcase::showcase,
        },
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        text::{Message, say},
    },
    table::legends,
};

pub struct PreferencesPage;

impl Page for PreferencesPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Prefer { preference, on } => prefer(preference, on, cx),
            Action::Edit { entry: Entry::Name, text } => rename(&text, cx),
            Action::OpenAbout => return Next::Push(Route::About),
            Action::OpenBackup => return Next::Push(Route::Backup),
            Action::Cancel => return Next::Back,
            _ => display::choose(action, cx),
        }
        Next::Stay
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Preferences.bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let (text, chosen) = (&cx.text, &cx.saves.preferences);
        let switches = [
            (
                Message::PreferCoordinates,
                Preference::Coordinates,
                !chosen.display.hides_coordinates,
            ),
            (Message::PreferConfirm, Preference::ConfirmTurns, chosen.confirm_turns),
            (Message::PreferSounds, Preference::Sounds, chosen.sounds),
            (Message::PreferHaptics, Preference::Haptics, chosen.haptics),
            (Message::PreferFullScreen, Preference::FullScreen, chosen.full_screen),
        ];
        let switches = switches
            .into_iter()
            .filter(|(_, preference, _)| !cx.unsupported.contains(preference))
            .map(|(id, preference, on)| {
                text.switch(id, on, Action::Prefer { preference, on: !on })
            });
        let mut fields = Vec::from_iter(display::fields(cx).into_iter().chain(switches));
        fields.push(name_field(cx));
        fields.push(Field::Buttons {
            commands: vec![
                text.command(Message::BackupOpen, Glyph::File, Action::OpenBackup),
                text.command(Message::About, Glyph::Help, Action::OpenAbout),
            ],
        });
        Screen::Form {
            form: FormScreen {
                title: say!(text, Message::Preferences),
                board: Some(BoardView {
                    legends: legends(Rules::Dara),
                    ..showcase(GameKind::Dara, text)
                }),
                fields,
                commands: Vec::new(),
                fold: None,
            },
        }
    }
}

/// Sound and haptics give a sample as they are turned on.
fn prefer(preference: Preference, on: bool, cx: &mut Context) {
    match preference {
        Preference::Sounds => {
            cx.saves.preferences.sounds = on;
            cx.play(Sound::Place);
        }
        Preference::Haptics => {
            cx.saves.preferences.haptics = on;
            cx.feel(Haptic::Light);
        }
        Preference::FullScreen => cx.saves.preferences.full_screen = on,
        Preference::Coordinates => cx.saves.preferences.display.hides_coordinates = !on,
        Preference::ConfirmTurns => cx.saves.preferences.confirm_turns = on,
    }
    cx.saves.save_preferences();
}
