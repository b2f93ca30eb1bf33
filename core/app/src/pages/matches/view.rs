use millstone_rules::{Points, Side};
use millstone_view::{Action, Command, Curtain, Ending, Glyph, PlayScreen, SideCard, Status};

use super::{MatchPage, scrutiny::Scrutiny};
use crate::{
    pages::parts::{
        coaching::Coaching, export::export_commands, help, match_words::MatchWords,
        save_badge::save_badge,
    },
    services::{
        context::Context,
        controls::CommandExt,
        stored::{Opponent, Slot},
        text::{Message, Text, say},
    },
    table::{self, CardDetail, Headline, Role},
};

impl MatchPage {
    pub(super) fn screen(&self, cx: &Context) -> PlayScreen {
        let (text, setup, game) = (&cx.text, self.state.setup, self.state.game());
        let (voice, role, coaching) = (text.voice(setup.rules), self.role(), self.coaching(text));
        let spotlit = coaching.as_ref().map_or(Points::NONE, |it| it.spotlit);
        let hint = self.table.suggestion.filter(|_| role == Role::ToPlay).map(|it| voice.hint(it));
        let mut board = self.table.board(game, role, spotlit, text);
        coaching.iter().for_each(|coaching| coaching.draw_reply(&mut board));
        let near = setup.player().unwrap_or(Side::White);
        let present = PlayScreen {
            list: None,
            title: voice.game_name(),
            subtitle: self.state.describe(text),
            board: if self.paused { table::empty_board(voice) } else { board },
            far: self.card(!near, cx),
            near: self.card(near, cx),
            status: self.status(cx),
            badges: self.receipt.iter().map(|&receipt| save_badge(receipt, cx)).collect(),
            coaching: hint.into_iter().chain(coaching.map(|it| it.sentence)).collect(),
            prompts: self.prompts(cx),
            tools: vec![
                text.command(Message::Undo, Glyph::Undo, Action::Undo).enabled(self.can_undo()),
                text.command(Message::Hint, Glyph::Hint, Action::Hint)
                    .enabled(role == Role::ToPlay),
                text.command(Message::Pause, Glyph::Pause, Action::Pause)
                    .enabled(role != Role::Watching),
            ],
            menu: self.menu(text),
            curtain: self.paused.then(|| Curtain {
                title: say!(text, Message::Paused),
                code: None,
                detail: say!(text, Message::PausedDetail),
                commands: vec![
                    text.command(Message::Resume, Glyph::Play, Action::Resume).primary(),
                ],
                qr: None,
                link: None,
            }),
            ending: self.ending(text),
        };
        self.look_back.dress(present, game, &self.table, text)
    }

    pub(super) fn ending(&self, text: &Text) -> Option<Ending> {
        let outcome = self.state.outcome()?;
        let (title, mood) = self.state.headline(outcome, text);
        let another = match self.slot {
            Slot::Game(_) => text.command(Message::NewMatch, Glyph::Add, Action::NewMatch),
            Slot::Tryout => text.command(Message::TryAgain, Glyph::Restart, Action::Restart),
        };
        let mut commands =
            vec![another.primary(), text.command(Message::Review, Glyph::Review, Action::Review)];
        commands.extend(export_commands(text));
        let detail =
            text.voice(self.state.setup.rules).cause(outcome, self.state.game().position());
        Some(Ending { mood, title, detail, stars: None, commands })
    }

    fn is_reply_slow(&self, cx: &Context) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.is_slow(cx))
    }

    fn status(&self, cx: &Context) -> Status {
        let (text, setup, game, role) =
            (&cx.text, self.state.setup, self.state.game(), self.role());
        let headline = match (role, self.state.outcome()) {
            (_, Some(outcome)) => Headline::Said(self.state.headline(outcome, text).0),
            (Role::Watching, None) => Headline::Said(say!(text, Message::Paused)),
            _ if self.scrutiny.objects() => Headline::Said(say!(text, Message::CoachObjects)),
            _ if self.is_reply_slow(cx) => Headline::Said(say!(text, Message::StillThinking)),
            (Role::Waiting | Role::Queueing, None) => {
                Headline::Said(say!(text, Message::TurnOfComputer))
            }
            (Role::ToPlay, None) if setup.player().is_some() => Headline::TaskOfPlayer,
            (Role::ToPlay, None) => Headline::TaskOfSide,
        };
        let is_replying = self.awaits_the_computer() && !self.scrutiny.objects();
        let thinking = is_replying || (role == Role::ToPlay && self.wants_hint);
        Status { thinking, ..self.table.status(game, headline, text) }
    }

    fn card(&self, side: Side, cx: &Context) -> SideCard {
        let (text, setup) = (&cx.text, self.state.setup);
        let detail = if setup.player().is_some() { CardDetail::Side } else { CardDetail::None };
        let past = self.look_back.past();
        let game = past.unwrap_or(self.state.game());
        let card = table::side_card(game, side, self.state.name(side, text), detail, text);
        SideCard {
            to_move: card.to_move && (self.is_on() || past.is_some()),
            clock: self.state.clocks().map(|clocks| table::clock_face(clocks, side, cx)),
            ..card
        }
    }

    fn coaching(&self, text: &Text) -> Option<Coaching> {
        let (game, voice) = (self.state.game(), text.voice(self.state.setup.rules));
        let analysis = self.advice.as_ref().and_then(|advice| advice.answer());
        match (self.role(), self.table.suggestion) {
            (Role::Watching, _) => None,
            (Role::ToPlay, Some(hint)) => {
                let forced = analysis.and_then(|analysis| analysis.score.forced());
                Some(Coaching::reason(game.position(), hint, forced, voice))
            }
            _ if !self.is_coached() => None,
            (Role::ToPlay, None) => Some(Coaching::before_turn(game, analysis?, voice)),
            _ if matches!(self.scrutiny, Scrutiny::Passed) => {
                Coaching::on_latest(game, "player", voice)
            }
            _ => self.scrutiny.objection(voice),
        }
    }

    fn prompts(&self, cx: &Context) -> Vec<Command> {
        let text = &cx.text;
        if !self.scrutiny.objects() || self.paused {
            let mut prompts = self.table.prompts(self.state.game(), self.role(), text);
            if self.is_reply_slow(cx) {
                prompts.push(text.command(Message::MoveNow, Glyph::Last, Action::Next));
            }
            return prompts;
        }
        vec![
            text.command(Message::CoachTakeBack, Glyph::Undo, Action::Undo).primary(),
            text.command(Message::CoachPlayOn, Glyph::Play, Action::Next),
        ]
    }

    fn menu(&self, text: &Text) -> Vec<Command> {
        let mut menu = help::commands(text);
        menu.extend(export_commands(text));
        menu.push(text.command(Message::Restart, Glyph::Restart, Action::Restart));
        menu.push(text.command(Message::NewMatch, Glyph::Add, Action::NewMatch));
        if self.state.setup.opponent == Opponent::Friend {
            menu.push(
                text.command(Message::OfferDraw, Glyph::Draw, Action::OfferDraw)
                    .enabled(self.is_on()),
            );
        }
        menu.push(
            text.command(Message::Resign, Glyph::Resign, Action::Resign)
                .destructive()
                .enabled(self.is_on()),
        );
        menu
    }
}
