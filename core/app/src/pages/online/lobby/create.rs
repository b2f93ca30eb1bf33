//! The half of the lobby that makes a room.

use millstone_view::{Action, Choice, Entry, Field};

use super::{Attempt, Lobby};
use crate::{
    pages::{
        online::{nearby_room::host_room, problem::Problem, seat_request::SeatRequest},
        parts::{
            clock_fields::{clock_fields, set_clock},
            game_fields::game_field,
            setup_fields::SetupFields,
        },
    },
    services::{
        context::Context,
        controls::pick,
        stored::standard_rules,
        text::{Message, say},
    },
};

impl Lobby {
    /// Applies `action`, if it is about the new room.
    pub(super) fn set_up(&mut self, action: &Action, cx: &mut Context) {
        let online = &mut cx.saves.online;
        set_clock(&mut online.setup, action);
        let &Action::Choose { choice } = action else { return };
        match choice {
            Choice::Game { game } => online.setup.choose_game(standard_rules(game)),
            Choice::Nearby { on } => (online.hosts, self.problem) = (Some(on), None),
            Choice::Against { .. } => {}
            _ => online.setup.choose(choice),
        }
    }

    pub(super) fn create(&mut self, cx: &mut Context) {
        let setup = cx.saves.online.setup.with_side_drawn(cx.secrets());
        let attempt = if hosts(cx) {
            host_room(setup, cx).map(|()| Attempt::Hosting).map_err(Problem::Refused)
        } else {
            self.address()
                .map(|server| Attempt::Seat(SeatRequest::create(server, setup, cx).into()))
        };
        match attempt {
            Ok(attempt) => self.begin(attempt, cx),
            Err(problem) => self.fail(Entry::Server, problem, cx),
        }
    }

    pub(super) fn create_fields(&self, cx: &Context) -> Vec<Field> {
        let (text, setup) = (&cx.text, &cx.saves.online.setup);
        let mut fields = vec![Field::Heading { text: say!(text, Message::CreateHeading) }];
        fields.push(place_field(cx));
        fields.extend((!hosts(cx)).then(|| self.server_field(cx)));
        fields.push(game_field(setup.rules, text));
        fields.extend(clock_fields(setup, text));
        fields.push(setup.side_field(text));
        fields
    }

    fn server_field(&self, cx: &Context) -> Field {
        Field::Typed {
            entry: Entry::Server,
            label: say!(cx.text, Message::ServerLabel),
            text: self.server.clone(),
            placeholder: "wss://rooms.example.org".to_owned(),
            multiline: false,
            problem: self.problem_under(Entry::Server, cx),
            submit: None,
        }
    }
}

/// Whether a new room would be on this device.
pub fn hosts(cx: &Context) -> bool {
    cx.hosting.is_possible() && cx.saves.online.hosts.unwrap_or(cx.server().is_none())
}

fn place_field(cx: &Context) -> Field {
    let text = &cx.text;
    // Decided by what is saved, not by what is typed, so that no field moves under a finger.
    let note = match cx.server() {
        _ if hosts(cx) => Message::PlaceNearbyNote,
        Some(_) => Message::ServerAbout,
        None if cx.hosting.is_possible() => Message::ServerNeeded,
        None => Message::ServerNeededByBrowser,
    };
    if !cx.hosting.is_possible() {
        return Field::Paragraph { text: say!(text, note) };
    }
    let places = [(Message::PlaceNearby, true), (Message::PlaceServer, false)];
    Field::OneOf {
        label: say!(text, Message::Place),
        picks: places
            .map(|(id, on)| pick(say!(text, id), on == hosts(cx), Choice::Nearby { on }))
            .into(),
        note: Some(say!(text, note)),
    }
}
