//! All that an app shows while another one has the saves.

use millstone_view::{Action, Field, FormScreen, Frame, Glyph, Screen};

use crate::services::{
    controls::CommandExt,
    text::{Message, Text, say},
};

/// In a browser the button takes the saves from the other tab.
const WORDS: [Message; 2] = if cfg!(target_family = "wasm") {
    [Message::ShutOutTab, Message::UseThisTab]
} else {
    [Message::ShutOutDetail, Message::TryAgain]
};

pub fn reason(languages: &[String]) -> String {
    say!(Text::new(languages), WORDS[0])
}

/// Its one button sends a poll, since every dispatch tries the saves again.
pub fn frame(languages: &[String]) -> Frame {
    let text = Text::new(languages);
    let form = FormScreen {
        title: say!(text, Message::ShutOut),
        board: None,
        fields: vec![Field::Paragraph { text: reason(languages) }],
        commands: vec![text.command(WORDS[1], Glyph::Restart, Action::Poll).primary()],
        fold: None,
    };
    Frame {
        screens: vec![Screen::Form { form }],
        dialog: None,
        notice: None,
        back: text.command(Message::Back, Glyph::Back, Action::Back).enabled(false),
        menu_label: say!(text, Message::Menu),
        full_screen: false,
        busy: false,
        cues: Vec::new(),
        keep_awake: false,
        local_network: None,
        dark: None,
        language: text.language().to_owned(),
    }
}
