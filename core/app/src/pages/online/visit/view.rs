use std::time::Duration;

use millstone_room::{ClockReading, Offer, Presence, Score};
use millstone_rules::Side;
use millstone_view::{
    Action, Badge, Command, DialogView, Ending, Glyph, PlayScreen, SideCard, Status,
};

use super::Visit;
use crate::{
    pages::parts::{export::export_commands, help, match_words::MatchWords},
    services::{
        context::Context,
        controls::CommandExt,
        text::{Message, Text, args, presence_key, say},
    },
    table::{self, CardDetail, Headline, Role, Spotlight},
};

const MOST_PROMPTS: usize = 3;

impl Visit {
    pub fn screen(&self, cx: &Context) -> PlayScreen {
        let (text, room) = (&cx.text, &self.seat.room);
        let (voice, curtain) = (text.voice(room.rules), self.curtain(cx));
        let ending = self.ending(cx);
        let can_undo = self.table.has_draft() || self.can_offer(Offer::Undo, cx);
        let mut prompts = self.table.prompts(&self.game, self.role(), text);
        // Accept must not slide under a finger that is on its way to Confirm.
        if !self.table.awaits_confirmation() {
            prompts.extend(self.answers(text).into_iter().flatten());
        }
        if self.can_invite_again() && curtain.is_none() {
            prompts.push(text.command(Message::ShowInvite, Glyph::Share, Action::ShowInvite));
        }
        if self.has_lost_the_host(cx) {
            prompts.push(text.command(Message::LeaveRoom, Glyph::Close, Action::CloseRoom));
        }
        prompts.truncate(MOST_PROMPTS);
        let present = PlayScreen {
            list: None,
            objection: None,
            title: voice.game_name(),
            subtitle: self.subtitle(text),
            board: match curtain {
                Some(_) => table::empty_board(voice),
                None => self.table.board(&self.game, self.role(), Spotlight::NONE, text),
            },
            far: self.card(!room.side, cx),
            near: self.card(room.side, cx),
            status: self.status(ending.as_ref(), cx),
            badges: self.badges(cx),
            coaching: Vec::new(),
            prompts,
            tools: vec![
                text.command(Message::Undo, Glyph::Undo, Action::Undo).enabled(can_undo),
                text.command(Message::DrawTool, Glyph::Draw, Action::OfferDraw)
                    .enabled(self.can_offer(Offer::Draw, cx)),
                text.command(Message::Resign, Glyph::Resign, Action::Resign)
                    .enabled(self.seat.is_playing()),
            ],
            menu: self.menu(text),
            curtain,
            ending,
        };
        self.look_back.dress(present, &self.game, &self.table, text)
    }

    pub fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        let (text, side) = (&cx.text, self.seat.room.side);
        let voice = text.voice(self.game.rules());
        let (question, yes) = match action {
            Action::Resign if self.seat.is_playing() => (Message::AskResign, Message::Resign),
            // The host may have closed the room meanwhile, and nobody could say so.
            Action::CloseRoom if self.seat.is_playing() && self.has_lost_the_host(cx) => {
                (Message::AskLeaveLostRoom, Message::LeaveRoom)
            }
            Action::CloseRoom if self.seat.is_playing() => {
                (Message::AskCloseRoom, Message::LeaveRoom)
            }
            _ => return help::dialog(action, &self.game, None, text),
        };
        let sides = args!(side = voice.side(side), other = voice.side(!side));
        let yes = text.command(yes, Glyph::Resign, Action::Confirm).destructive();
        Some(text.question(voice.passage(question, sides), yes))
    }

    pub(super) fn ending(&self, cx: &Context) -> Option<Ending> {
        let (text, room) = (&cx.text, &self.seat.room);
        let outcome = room.outcome?;
        let (title, mood) = self.seat.as_match(cx.today)?.headline(outcome, text);
        // An ending hides the status, where such news goes during a game.
        let gone = (room.friend == Presence::Left).then(|| self.friend_news(text));
        let cause = text.voice(room.rules).cause(outcome, self.game.position());
        let detail = Vec::from_iter(
            [Some(cause), gone.or(self.offer_news(text).map(|news| news.text))]
                .into_iter()
                .flatten(),
        );
        let review = text.command(Message::Review, Glyph::Review, Action::Review);
        let rematch = |id| text.command(id, Glyph::Restart, Action::Rematch).primary();
        let commands = if self.friends_offer().is_some() {
            vec![rematch(Message::AcceptRematch), decline(text), review]
        } else {
            let rematch = rematch(Message::Rematch).enabled(self.can_offer(Offer::Rematch, cx));
            [[rematch, review], export_commands(text)].concat()
        };
        Some(Ending { mood, title, detail: detail.join(" "), stars: None, commands })
    }

    pub(super) fn friend_news(&self, text: &Text) -> String {
        let room = &self.seat.room;
        text.of_friend(
            Message::FriendNews,
            room.friend_name,
            args!(presence = presence_key(room.friend)),
        )
    }

    /// The room's name, until there is a score to keep.
    fn subtitle(&self, text: &Text) -> String {
        let room = &self.seat.room;
        if room.score.is_blank() {
            return say!(text, Message::RoomName, code = room.code.spaced());
        }
        let Score { won, drawn, lost } = room.score;
        let points = args!(own = points(won, drawn), theirs = points(lost, drawn));
        text.of_friend(Message::RoomScore, room.friend_name, points)
    }

    /// Unlike Resign, leaving needs no answer, so it is the way out if the server is gone for good.
    fn menu(&self, text: &Text) -> Vec<Command> {
        let leave = text.command(Message::LeaveRoom, Glyph::Close, Action::CloseRoom).destructive();
        [help::commands(text), export_commands(text).into(), vec![leave]].concat()
    }

    fn answers(&self, text: &Text) -> Option<[Command; 2]> {
        let accept = match self.friends_offer()? {
            Offer::Undo => text.command(Message::AcceptUndo, Glyph::Check, Action::AcceptUndo),
            Offer::Draw => text.command(Message::AcceptDraw, Glyph::Check, Action::AcceptDraw),
            Offer::Rematch => return None,
        };
        Some([accept.primary(), decline(text)])
    }

    fn status(&self, ending: Option<&Ending>, cx: &Context) -> Status {
        let (text, room) = (&cx.text, &self.seat.room);
        let of_friend = |id| Headline::Said(text.of_friend(id, room.friend_name, args!()));
        let headline = match (self.role(), ending) {
            (_, Some(ending)) => Headline::Said(ending.title.clone()),
            (Role::ToPlay, _) => Headline::TaskOfPlayer,
            (Role::Waiting | Role::Queueing, _) => of_friend(Message::TurnOfFriend),
            (Role::Watching, _) if self.seat.is_playing() => {
                Headline::Said(say!(text, Message::Sending))
            }
            (Role::Watching, _) => of_friend(Message::AwaitingFriend),
        };
        let status = self.table.status(&self.game, headline, text);
        Status {
            warning: status.warning.or(self.trouble(cx)),
            news: self.offer_news(text).or(status.news).or_else(|| self.absence(cx)),
            ..status
        }
    }

    fn absence(&self, cx: &Context) -> Option<Badge> {
        let (text, room) = (&cx.text, &self.seat.room);
        if !cx.line.is_connected || room.friend != Presence::Away {
            return None;
        }
        let words = match self.invite(cx).filter(|_| self.seat.is_host) {
            Some(invite) => text.of_friend(
                Message::FriendAwayNearby,
                room.friend_name,
                args!(link = invite.page()),
            ),
            None => self.friend_news(text),
        };
        Some(Badge { glyph: Glyph::Offline, text: words })
    }

    fn badges(&self, cx: &Context) -> Vec<Badge> {
        let text = &cx.text;
        let connection = match cx.line.is_connected {
            _ if self.seat.is_abandoned() => text.badge(Message::RoomClosed, Glyph::Offline),
            true => text.badge(Message::Connected, Glyph::Online),
            // The host's own line is up a moment after the port.
            false if self.seat.is_host => text.badge(Message::Connecting, Glyph::More),
            false => text.badge(Message::Reconnecting, Glyph::Offline),
        };
        let storage = if self.seat.unanswered.is_empty() {
            text.badge(Message::Saved, Glyph::Check)
        } else {
            text.badge(Message::Sending, Glyph::More)
        };
        [connection, storage].into_iter().chain(self.offer_badge(text)).collect()
    }

    fn card(&self, side: Side, cx: &Context) -> SideCard {
        let (text, room) = (&cx.text, &self.seat.room);
        // Without a connection there is no knowing where the friend is.
        let detail = if side != room.side && (cx.line.is_connected || self.seat.is_abandoned()) {
            CardDetail::Friend(room.friend)
        } else {
            CardDetail::Side
        };
        let (name, unnamed) = if side == room.side {
            (self.seat.name, Message::NameYou)
        } else {
            (room.friend_name, Message::NameFriend)
        };
        let name = name.map_or_else(|| say!(text, unnamed), |name| name.to_string());
        let past = self.look_back.past();
        let card = table::side_card(past.unwrap_or(&self.game), side, name, detail, text);
        let stopped = |old| ClockReading { running: None, ..old }.taken_at(Duration::ZERO);
        let clocks = cx.line.clocks.or(room.clocks.map(stopped));
        SideCard {
            to_move: card.to_move && (self.seat.is_playing() || past.is_some()),
            clock: clocks.map(|clocks| table::clock_face(&clocks, side, cx)),
            ..card
        }
    }
}

fn decline(text: &Text) -> Command {
    text.command(Message::Decline, Glyph::Close, Action::Decline)
}

/// Such as `2½`: a draw is worth half a win.
fn points(won: u32, drawn: u32) -> String {
    match (won.saturating_add(drawn / 2), drawn % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
