use millstone_view::{Action, Choice, Command, DialogView, Entry, Field, FormScreen, Glyph, Pick};

use super::Lobby;
use crate::{
    pages::{
        online::consent::{ask_about_server, ask_before_resigning, is_familiar},
        parts::{room_tile::room_tile, setup_fields::SetupFields},
    },
    services::{
        context::Context,
        controls::CommandExt,
        stored::{GAMES, standard_rules},
        text::{Message, Text, say},
    },
};

impl Lobby {
    pub fn screen(&self, cx: &Context) -> FormScreen {
        let text = &cx.text;
        let seat = room_tile(cx).map(|tile| Field::Buttons { commands: vec![tile.command] });
        let mut fields = Vec::from_iter(seat);
        fields.extend(self.join_fields(text));
        // Decided by what is saved, not by what is typed, so that no field moves under a finger.
        if cx.saves.online.server.is_none() && cx.default_server.is_none() {
            fields.extend(self.server_fields(Message::ServerNeeded, text));
            fields.extend(create_fields(cx));
        } else {
            fields.extend(create_fields(cx));
            fields.extend(self.server_fields(Message::ServerAbout, text));
        }
        FormScreen {
            title: say!(text, Message::Online),
            board: None,
            fields,
            commands: self.foot(text),
        }
    }

    /// Asks before using a server that a link names, and before giving up a game.
    pub fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        let (server, yes) = match action {
            Action::JoinRoom => (
                self.invite().ok().filter(|it| !cx.saves.seats.has_one_in(it))?.server,
                Message::Join,
            ),
            Action::CreateRoom => (self.address().ok()?, Message::CreateRoom),
            _ => return None,
        };
        let text = &cx.text;
        let is_familiar = is_familiar(&server, self.address().ok().as_ref(), cx);
        let stranger = (!is_familiar).then(|| ask_about_server(&server, text));
        let mut questions = stranger.into_iter().chain(ask_before_resigning(cx));
        let yes = text.command(yes, Glyph::Online, Action::Confirm).primary();
        let mut dialog = text.question(questions.next()?, yes);
        dialog.passages.extend(questions);
        Some(dialog)
    }

    fn join_fields(&self, text: &Text) -> [Field; 3] {
        let is_joining = self.request.as_ref().is_some_and(|request| request.is_joining());
        let label = if is_joining { Message::Connecting } else { Message::Join };
        let join = text.command(label, Glyph::Online, Action::JoinRoom);
        let can_join = self.request.is_none() && !self.code.trim().is_empty();
        [
            Field::Heading { text: say!(text, Message::JoinHeading) },
            Field::Typed {
                entry: Entry::RoomCode,
                label: say!(text, Message::CodeLabel),
                text: self.code.clone(),
                placeholder: "K7M 3QX".to_owned(),
                multiline: false,
                problem: self.problem_under(Entry::RoomCode, text),
                submit: Some(Action::JoinRoom),
            },
            Field::Buttons {
                commands: vec![
                    text.command(Message::Paste, Glyph::Paste, Action::Paste),
                    join.primary().enabled(can_join),
                ],
            },
        ]
    }

    fn server_fields(&self, explanation: Message, text: &Text) -> [Field; 3] {
        [
            Field::Heading { text: say!(text, Message::ServerHeading) },
            Field::Paragraph { text: say!(text, explanation) },
            Field::Typed {
                entry: Entry::Server,
                label: say!(text, Message::ServerLabel),
                text: self.server.clone(),
                placeholder: "wss://rooms.example.org".to_owned(),
                multiline: false,
                problem: self.problem_under(Entry::Server, text),
                submit: None,
            },
        ]
    }

    /// The foot is always in sight, so it tells of a failure that may be scrolled out of it.
    fn foot(&self, text: &Text) -> Vec<Command> {
        let create = |id| text.command(id, Glyph::Add, Action::CreateRoom).primary();
        let cancel = text.command(Message::Cancel, Glyph::Close, Action::Cancel);
        match (&self.request, self.problem) {
            (Some(_), _) => vec![cancel, create(Message::Connecting).enabled(false)],
            (None, Some((Entry::Server, _))) => vec![create(Message::CreateRoomAgain)],
            (None, _) => vec![create(Message::CreateRoom).enabled(!self.server.trim().is_empty())],
        }
    }

    fn problem_under(&self, entry: Entry, text: &Text) -> Option<String> {
        self.problem.filter(|&(under, _)| under == entry).map(|(_, problem)| problem.explain(text))
    }
}

fn create_fields(cx: &Context) -> Vec<Field> {
    let (text, setup) = (&cx.text, &cx.saves.online.setup);
    let picks = GAMES.map(|game| Pick {
        label: text.voice(standard_rules(game)).game(),
        selected: game == setup.game(),
        action: Action::Choose { choice: Choice::Game { game } },
    });
    let mut fields = vec![
        Field::Heading { text: say!(text, Message::CreateHeading) },
        Field::OneOf { label: say!(text, Message::CreateGame), picks: picks.into(), note: None },
        setup.side_field(text),
    ];
    fields.extend(setup.rule_fields(text));
    fields.push(setup.clock_field(text));
    fields
}
