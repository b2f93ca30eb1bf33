//! Short ways to build the buttons, badges and questions of a frame.

use millstone_view::{
    Action, Badge, Choice, Command, DialogKind, DialogView, Emphasis, Field, Glyph, Passage, Pick,
    Tile,
};

use crate::services::text::{Message, Text, args, say};

pub fn command(label: String, glyph: Glyph, action: Action) -> Command {
    Command { label, glyph, emphasis: Emphasis::Normal, enabled: true, action }
}

pub fn pick(label: String, selected: bool, choice: Choice) -> Pick {
    Pick { label, selected, action: Action::Choose { choice } }
}

pub trait CommandExt {
    fn enabled(self, enabled: bool) -> Command;
    fn primary(self) -> Command;
    fn destructive(self) -> Command;
    fn tile(self, detail: String) -> Tile;
}

impl CommandExt for Command {
    fn enabled(self, enabled: bool) -> Command {
        Command { enabled, ..self }
    }

    fn primary(self) -> Command {
        Command { emphasis: Emphasis::Primary, ..self }
    }

    fn destructive(self) -> Command {
        Command { emphasis: Emphasis::Destructive, ..self }
    }

    fn tile(self, detail: String) -> Tile {
        Tile { command: self, detail }
    }
}

impl Text {
    /// A button labelled with the message `id`.
    pub fn command(&self, id: Message, glyph: Glyph, action: Action) -> Command {
        command(say!(self, id), glyph, action)
    }

    /// A badge that reads the message `id`.
    pub fn badge(&self, id: Message, glyph: Glyph) -> Badge {
        Badge { glyph, text: say!(self, id) }
    }

    /// A switch labelled with the message `id`, whose attribute is its note.
    pub fn switch(&self, id: Message, on: bool, flip: Action) -> Field {
        let Passage { heading, mut paragraphs, .. } = self.passage(id, args!());
        Field::Switch {
            label: heading.unwrap_or_default(),
            note: paragraphs.pop(),
            on,
            action: flip,
        }
    }

    /// A dialog that is only read.
    pub fn reading(&self, title: String, passages: Vec<Passage>) -> DialogView {
        let close = self.command(Message::Close, Glyph::Close, Action::Back);
        DialogView { kind: DialogKind::Reading, title, passages, commands: vec![close] }
    }

    /// A dialog that asks the heading of `passage`.
    pub fn question(&self, mut passage: Passage, yes: Command) -> DialogView {
        DialogView {
            kind: DialogKind::Question,
            title: passage.heading.take().unwrap_or_default(),
            passages: vec![passage],
            commands: vec![self.command(Message::Cancel, Glyph::Close, Action::Back), yes],
        }
    }
}
