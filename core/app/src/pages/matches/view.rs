use millstone_rules::Side;
use millstone_view::{Action, Command, Curtain, Glyph, PlayScreen, SideCard, Status};

use super::{MatchPage, draw_offer::DrawOffer, scrutiny::Scrutiny};
use crate::{
    pages::parts::{
        coaching::Coaching, export::export_commands, help, match_words::MatchWords,
        save_badge::save_badge,
    },
    services::{
        context::Context,
        controls::CommandExt,
        stored::Opponent,
        text::{Message, Text, join_facts, say},
    },
    table::{self, CardDetail, Headline, Role, Spotlight},
};

impl MatchPage {
    pub(super) fn screen(&self, cx: &Context) -> PlayScreen {
        let (text, setup, game) = (&cx.text, self.state.setup, self.state.game());
        let (voice, role, coaching) = (text.voice(setup.rules), self.role(), self.coaching(text));
        let spotlight = coaching.as_ref().map_or(Spotlight::NONE, |it| it.spotlight);
        let hint = self.table.suggestion.filter(|_| role == Role::ToPlay).map(|it| voice.hint(it));
        let mut board = self.table.board(game, role, spotlight, text);
        coaching.iter().for_each(|coaching| coaching.draw_reply(&mut board));
        let near = setup.player().unwrap_or(Side::White);
        let present = PlayScreen {
            list: None,
            title: voice.game_name(),
            subtitle: self.subtitle(text),
            board: if self.paused { table::empty_board(voice) } else { board },
            far: self.card(!near, cx),
            near: self.card(near, cx),
            status: self.status(cx),
            badges: Vec::from_iter(self.receipt.map(|it| save_badge(it, cx))),
            coaching: hint.into_iter().chain(coaching.map(|it| it.sentence)).collect(),
            prompts: self.prompts(cx),
            tools: self.tools(cx),
            objection: self.scrutiny.mark().filter(|_| role != Role::Watching),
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

    fn subtitle(&self, text: &Text) -> String {
        let opponent = self.state.describe(text);
        if self.state.is_aided && !self.is_on() {
            return join_facts(&[&opponent, &say!(text, Message::Aided)]);
        }
        opponent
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
        let is_asked = self.wants_hint || matches!(self.draw_offer, DrawOffer::Weighed(_));
        let (thinking, status) = (
            is_replying || (role == Role::ToPlay && is_asked),
            self.table.status(game, headline, text),
        );
        let has_moved_on = self.table.has_draft() || self.table.suggestion.is_some();
        let refusal = self.draw_offer.news(text).filter(|_| !has_moved_on);
        Status { thinking, news: status.news.or(refusal), ..status }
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

    fn tools(&self, cx: &Context) -> Vec<Command> {
        let (text, role) = (&cx.text, self.role());
        let undo = text.command(Message::Undo, Glyph::Undo, Action::Undo).enabled(self.can_undo());
        if !self.is_on() {
            let setup = Action::OpenSetup { game: self.state.setup.game() };
            let share = text.command(Message::ShareRecord, Glyph::Share, Action::ShareRecord);
            return vec![undo, text.command(Message::SetUp, Glyph::Gear, setup), share];
        }
        let hint = if self.is_reply_slow(cx) {
            text.command(Message::MoveNow, Glyph::Last, Action::Next).primary()
        } else {
            self.table.hint_tool(role, role == Role::ToPlay, text)
        };
        [undo, hint].into_iter().chain(self.state.clocks().map(|_| self.pause(text))).collect()
    }

    fn pause(&self, text: &Text) -> Command {
        text.command(Message::Pause, Glyph::Pause, Action::Pause)
            .enabled(self.role() != Role::Watching)
    }

    fn prompts(&self, cx: &Context) -> Vec<Command> {
        let text = &cx.text;
        if !self.scrutiny.objects() || self.paused {
            return self.table.prompts(self.state.game(), self.role(), text);
        }
        vec![
            text.command(Message::CoachTakeBack, Glyph::Undo, Action::Undo).primary(),
            text.command(Message::CoachPlayOn, Glyph::Play, Action::Next),
        ]
    }

    fn menu(&self, text: &Text) -> Vec<Command> {
        let mut menu = help::commands(text);
        menu.extend(self.state.clocks().is_none().then(|| self.pause(text)));
        menu.extend(export_commands(text));
        menu.push(text.command(Message::Restart, Glyph::Restart, Action::Restart));
        menu.push(text.command(Message::NewMatch, Glyph::Add, Action::NewMatch));
        let is_shared = self.state.setup.opponent == Opponent::Friend;
        let can_offer = self.role() == Role::ToPlay || (is_shared && self.is_on());
        menu.push(
            text.command(Message::OfferDraw, Glyph::Draw, Action::OfferDraw).enabled(can_offer),
        );
        menu.push(
            text.command(Message::Resign, Glyph::Resign, Action::Resign)
                .destructive()
                .enabled(self.is_on()),
        );
        menu
    }
}
