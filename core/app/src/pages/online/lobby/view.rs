use millstone_room::Beacon;
use millstone_view::{Action, Command, DialogView, Entry, Field, FormScreen, Glyph};

use super::{Attempt, Lobby, create::hosts, join::room_name};
use crate::{
    pages::{
        online::consent::{ask_about_server, ask_before_resigning, is_familiar},
        parts::{name_field::name_field, room_tile::room_tile, setup_fields::fold_options},
    },
    services::{
        context::Context,
        controls::CommandExt,
        text::{Message, args, say},
    },
};

impl Lobby {
    pub fn screen(&self, cx: &Context) -> FormScreen {
        if let Some(room) = &self.chosen {
            return self.code_screen(room, cx);
        }
        let is_own_new_room = matches!(self.attempt, Some(Attempt::Hosting));
        let seat = room_tile(cx).filter(|_| !is_own_new_room);
        let mut fields =
            Vec::from_iter(seat.map(|tile| Field::Buttons { commands: vec![tile.command] }));
        fields.push(name_field(cx));
        fields.extend(self.join_fields(cx));
        fields.extend(self.create_fields(cx));
        let fold = fold_options(&cx.saves.online.setup, &mut fields, &cx.text);
        let commands = self.waiting_foot(cx).unwrap_or_else(|| vec![self.create_command(cx)]);
        FormScreen { title: say!(cx.text, Message::Online), board: None, fields, commands, fold }
    }

    /// Asks before using a server that a link names, and before giving up a game.
    pub fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        let (server, yes) = match action {
            Action::LookAtRoom | Action::JoinRoom => {
                let invite = self.invite(cx).ok().filter(|it| !cx.saves.seats.has_one_in(it))?;
                (
                    Some(invite).filter(|it| !self.is_for_nearby(it, cx)).map(|it| it.server),
                    Message::Join,
                )
            }
            Action::CreateRoom if hosts(cx) || self.address().is_ok() => {
                (None, Message::CreateRoom)
            }
            _ => return None,
        };
        let text = &cx.text;
        let stranger = server.filter(|it| !is_familiar(it, self.address().ok().as_ref(), cx));
        let resigning = ask_before_resigning(cx).filter(|_| *action != Action::LookAtRoom);
        let mut questions =
            stranger.map(|it| ask_about_server(&it, text)).into_iter().chain(resigning);
        let yes = text.command(yes, Glyph::Online, Action::Confirm).primary();
        let mut dialog = text.question(questions.next()?, yes);
        dialog.passages.extend(questions);
        Some(dialog)
    }

    pub(super) fn problem_under(&self, entry: Entry, cx: &Context) -> Option<String> {
        self.problem.filter(|&(under, _)| under == entry).map(|(_, problem)| problem.explain(cx))
    }

    /// Anyone on the network can see a nearby room, so its code is still asked for.
    fn code_screen(&self, room: &Beacon, cx: &Context) -> FormScreen {
        let text = &cx.text;
        let ask = text.of_friend(Message::NearbyAskCode, room.host, args!());
        FormScreen {
            title: room_name(room, cx),
            board: None,
            fields: vec![Field::Paragraph { text: ask }, self.code_field(Message::CodeAlone, cx)],
            commands: self
                .waiting_foot(cx)
                .unwrap_or_else(|| vec![cancel(cx), self.join_command(cx)]),
            fold: None,
        }
    }

    fn waiting_foot(&self, cx: &Context) -> Option<Vec<Command>> {
        let action = match self.attempt.as_ref()? {
            Attempt::Seat(request) if !request.is_joining() => Action::CreateRoom,
            Attempt::Seat(_) | Attempt::Look(_) => Action::JoinRoom,
            // Too brief to show.
            Attempt::Hosting => return None,
        };
        let connecting = cx.text.command(Message::Connecting, Glyph::Online, action);
        Some(vec![cancel(cx), connecting.primary().enabled(false)])
    }

    /// The foot is always in sight, so it tells of a failure that may be scrolled out of it.
    fn create_command(&self, cx: &Context) -> Command {
        let has_failed = matches!(self.problem, Some((Entry::Server, _)));
        let label = if has_failed { Message::CreateRoomAgain } else { Message::CreateRoom };
        let create = cx.text.command(label, Glyph::Add, Action::CreateRoom).primary();
        create.enabled(hosts(cx) || !self.server.trim().is_empty())
    }
}

fn cancel(cx: &Context) -> Command {
    cx.text.command(Message::Cancel, Glyph::Close, Action::Cancel)
}
