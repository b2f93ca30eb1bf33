use millstone_room::{Invite, Snapshot};
use millstone_rules::{MorrisBoard, Rules};
use millstone_view::{Action, Command, DialogView, Field, FormScreen, Glyph, Passage};

use super::{Invitation, Stage};
use crate::{
    pages::{
        online::consent::{ask_about_server, ask_before_resigning},
        parts::{clock_fields::describe_clock, name_field::name_field},
    },
    services::{
        context::Context,
        controls::CommandExt,
        text::{Message, Text, args, say},
    },
    table::empty_board,
};

impl Invitation {
    pub fn screen(&self, cx: &Context) -> FormScreen {
        let (text, invite) = (&cx.text, self.invite());
        let Passage { heading, paragraphs, .. } = self.passage(invite.as_ref(), cx);
        let heading = heading.map(|text| Field::Heading { text });
        let paragraphs = paragraphs.into_iter().map(|text| Field::Paragraph { text });
        let app = invite.filter(|_| cfg!(target_family = "wasm")).map(|invite| {
            let open = Action::OpenLink { link: invite.app_link() };
            text.command(Message::InviteOpenApp, Glyph::Share, open)
        });
        let name = matches!(self.stage, Stage::Offered { .. }).then(|| name_field(cx));
        let host = self.room().and_then(|room| room.friend_name);
        FormScreen {
            title: text.of_friend(Message::InviteTitle, host, args!()),
            board: self.room().map(|room| empty_board(text.voice(room.rules))),
            fields: heading.into_iter().chain(paragraphs).chain(name).collect(),
            commands: app.into_iter().chain(self.foot(text)).collect(),
            fold: None,
        }
    }

    /// Asks before giving up a game.
    pub fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        let (Action::JoinRoom, Stage::Offered { request: None, .. }) = (action, &self.stage) else {
            return None;
        };
        let yes = cx.text.command(Message::Join, Glyph::Online, Action::Confirm).primary();
        Some(cx.text.question(ask_before_resigning(cx)?, yes))
    }

    fn room(&self) -> Option<&Snapshot> {
        match &self.stage {
            Stage::Offered { room, .. } => room.as_deref(),
            Stage::Unopened | Stage::Due(_) | Stage::Looking(_) | Stage::Failed(_) => None,
        }
    }

    fn passage(&self, invite: Option<&Invite>, cx: &Context) -> Passage {
        let text = &cx.text;
        let heading = invite.map(|it| say!(text, Message::RoomName, code = it.code.spaced()));
        let paragraphs = match (&self.stage, invite) {
            (Stage::Unopened, Some(invite)) => return ask_about_server(&invite.server, text),
            (Stage::Unopened | Stage::Due(_) | Stage::Looking(_), _) => Vec::new(),
            (Stage::Offered { room: Some(room), .. }, _) => return terms(room, text),
            (Stage::Offered { room: None, .. }, _) => vec![say!(text, Message::InviteNoRules)],
            (Stage::Failed(problem), _) => {
                let advice = (!problem.may_pass()).then(|| say!(text, Message::InviteAskAgain));
                [problem.explain(cx)].into_iter().chain(advice).collect()
            }
        };
        Passage { heading, paragraphs, samples: Vec::new() }
    }

    fn foot(&self, text: &Text) -> Vec<Command> {
        let primary = |id, glyph, action| text.command(id, glyph, action).primary();
        let connecting =
            || primary(Message::Connecting, Glyph::Online, Action::JoinRoom).enabled(false);
        match self.stage {
            Stage::Unopened => vec![primary(Message::InviteConnect, Glyph::Online, Action::Next)],
            Stage::Due(_) | Stage::Looking(_) => vec![connecting()],
            Stage::Offered { request: None, .. } => {
                vec![primary(Message::InviteTakeSeat, Glyph::Play, Action::JoinRoom)]
            }
            Stage::Offered { request: Some(_), .. } => {
                vec![text.command(Message::Cancel, Glyph::Close, Action::Cancel), connecting()]
            }
            Stage::Failed(problem) if problem.may_pass() => {
                vec![primary(Message::TryAgain, Glyph::Restart, Action::Retry)]
            }
            Stage::Failed(_) => vec![primary(Message::Online, Glyph::Online, Action::OpenOnline)],
        }
    }
}

/// What the guest would be sitting down to.
fn terms(room: &Snapshot, text: &Text) -> Passage {
    let voice = text.voice(room.rules);
    let (side, starts) = (voice.side(room.side), (room.first == room.side).to_string());
    let side = match room.turns.len() {
        0 => text.of_friend(
            Message::InviteSide,
            room.friend_name,
            args!(side = side, starts = starts),
        ),
        count => say!(text, Message::InviteUnderWay, side = side, count = count),
    };
    let clock = match room.seconds {
        None => say!(text, Message::InviteNoClock),
        Some(seconds) => describe_clock(seconds, room.increment, text),
    };
    // The guest may never have heard of the game.
    let blurb = say!(voice, Message::GameBlurb);
    let paragraphs = [blurb, side, clock].into_iter().chain(options(room.rules, text)).collect();
    Passage { heading: Some(voice.game_name()), paragraphs, samples: Vec::new() }
}

/// The options of Morris, as one paragraph. No other game has any.
fn options(rules: Rules, text: &Text) -> Option<String> {
    let Rules::Morris(morris) = rules else { return None };
    let board = match morris.board {
        MorrisBoard::Standard => "standard",
        MorrisBoard::Diagonal => "diagonal",
        MorrisBoard::Diagonal28 => "centre",
    };
    let sentences = [
        Some(say!(text, Message::InviteBoard, board = board)),
        morris.pairs.then(|| say!(text, Message::InvitePairs)),
        Some(say!(text, Message::InviteFlying, flying = morris.flying.to_string())),
        Some(say!(text, Message::InviteQuiet, limit = rules.quiet_limit())),
    ];
    Some(Vec::from_iter(sentences.into_iter().flatten()).join(" "))
}
