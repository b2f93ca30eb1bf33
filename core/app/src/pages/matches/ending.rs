//! The end of a match, and the game that follows it.

use std::cmp::Ordering;

use millstone_engine::Level;
use millstone_view::{Action, Command, Ending, Glyph};

use super::MatchPage;
use crate::{
    pages::{
        parts::{match_words::MatchWords, starting::start_match},
        route::Next,
    },
    services::{
        context::Context,
        controls::{CommandExt, command},
        stored::{Setup, Slot},
        text::{Message, Text, say},
    },
};

impl MatchPage {
    pub(super) fn ending(&self, text: &Text) -> Option<Ending> {
        let (outcome, setup) = (self.state.outcome()?, self.state.setup);
        let (title, mood) = self.state.headline(outcome, text);
        let commands = vec![
            self.another(text).primary(),
            text.command(Message::Review, Glyph::Review, Action::Review),
        ];
        let detail = text.voice(setup.rules).cause(outcome, self.state.game().position());
        Some(Ending { mood, title, detail, stars: None, commands })
    }

    /// Swaps the colours or raises the level, if that is on offer, and remembers the new set-up.
    pub(super) fn play_another(&self, action: &Action, cx: &mut Context) -> Next {
        let setup = self.state.setup;
        let changed = match (action, self.level_earned()) {
            _ if self.is_on() || self.slot == Slot::Tryout => return Next::Stay,
            (Action::LevelUp, Some(level)) => Setup { level, ..setup },
            (Action::Rematch, _) => Setup { side: !setup.side, is_side_by_lot: false, ..setup },
            _ => return Next::Stay,
        };
        let remembered = &mut cx.saves.preferences.setups[setup.game()];
        remembered.choose_game(setup.rules);
        *remembered = Setup { put_by: remembered.put_by, ..changed };
        cx.saves.save_preferences();
        Next::Replace(start_match(setup.game(), cx))
    }

    fn another(&self, text: &Text) -> Command {
        match (self.slot, self.level_earned(), self.state.setup.player()) {
            (Slot::Tryout, ..) => text.command(Message::TryAgain, Glyph::Restart, Action::Restart),
            (_, Some(level), _) => {
                let label = say!(text, Message::LevelUp, level = text.level(level));
                command(label, Glyph::Promote, Action::LevelUp)
            }
            (_, None, Some(_)) => {
                text.command(Message::SwapColours, Glyph::Restart, Action::Rematch)
            }
            (_, None, None) => text.command(Message::NewMatch, Glyph::Add, Action::NewMatch),
        }
    }

    /// The next level, after an unaided win. Match me finds its own.
    fn level_earned(&self) -> Option<Level> {
        let Setup { level, strength, .. } = self.state.setup;
        let is_earned = self.state.result() == Some(Ordering::Greater) && !self.state.is_aided;
        Level::ALL.get(level as usize + 1).copied().filter(|_| is_earned && strength.is_none())
    }
}
