//! A draw that is offered to the computer.

use millstone_engine::Analysis;
use millstone_rules::{Draw, Outcome, Side};
use millstone_view::{Badge, Glyph};

use super::MatchPage;
use crate::services::{
    context::Context,
    text::{Message, Text, say},
    thinking::Task,
};

/// The computer accepts unless it leads by more than this. A stone is about 100.
const FAIR_LEAD: i32 = 30;

/// It lasts until the game changes.
pub enum DrawOffer {
    None,
    Weighed(Task<Analysis>),
    /// For this reason.
    Declined(Message),
}

impl DrawOffer {
    pub fn news(&self, text: &Text) -> Option<Badge> {
        let DrawOffer::Declined(reason) = self else { return None };
        Some(text.badge(*reason, Glyph::Draw))
    }
}

impl MatchPage {
    /// Call it on the player's turn.
    pub(super) fn offer_the_computer_a_draw(&mut self, cx: &mut Context) {
        let game = self.state.game();
        if Side::BOTH.into_iter().any(|side| game.position().hand(side) > 0) {
            self.decline_draw(Message::DrawTooEarly, cx);
        } else {
            self.draw_offer = DrawOffer::Weighed(cx.thinking.hint(game));
        }
    }

    pub(super) fn await_answer_to_draw(&mut self, cx: &mut Context) {
        let DrawOffer::Weighed(task) = &self.draw_offer else { return };
        match task.answer().map(|analysis| -analysis.score.points()) {
            Some(..=FAIR_LEAD) => self.conclude(Outcome::Draw(Draw::Agreement), cx),
            Some(_) => self.decline_draw(Message::DrawDeclined, cx),
            None if task.gave_up() => self.draw_offer = DrawOffer::None,
            None => {}
        }
    }

    fn decline_draw(&mut self, reason: Message, cx: &mut Context) {
        cx.announce(say!(cx.text, reason));
        self.draw_offer = DrawOffer::Declined(reason);
    }
}
