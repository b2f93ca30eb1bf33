//! The list of turns beside a game that is being played. Choosing one only looks: the game, its
//! clocks and a half-made turn are left as they are.

use millstone_rules::Game;
use millstone_view::{Action, BoardView, Command, Glyph, Keystroke, PlayScreen, Status};

use super::turn_list::{list_game, show_turn};
use crate::{
    services::{
        context::Context,
        controls::CommandExt,
        text::{Message, Text, say},
    },
    table::{Headline, Role, Spotlight, Table},
};

/// Call [`LookBack::end`] whenever something happens that the player must not miss.
#[derive(Default)]
pub struct LookBack {
    /// The game up to the chosen turn, unless the present is on show.
    past: Option<Game>,
}

impl LookBack {
    pub fn end(&mut self) {
        self.past = None;
    }

    /// The earlier moment that is on show, if any.
    pub fn past(&self) -> Option<&Game> {
        self.past.as_ref()
    }

    /// What would show the same moment again.
    pub fn action(&self) -> Option<Action> {
        self.past().map(|past| show_turn(past.turns().len()))
    }

    /// Says whether it has dealt with `action`, which the page then must not.
    pub fn takes(&mut self, action: &Action, game: &Game, cx: &mut Context) -> bool {
        let present = game.turns().len();
        let wanted = match (action, self.past().map(|past| past.turns().len())) {
            (&Action::ShowTurn { turns }, _) => turns.try_into().unwrap_or(0),
            (_, None) => return false,
            (Action::Key { stroke }, Some(shown)) => match stroke {
                Keystroke::Home => 0,
                Keystroke::Left => shown.saturating_sub(1),
                Keystroke::Right => shown + 1,
                Keystroke::End | Keystroke::Enter => present,
                _ => return true,
            },
            // None of these may make a turn on a board that the player does not see.
            (Action::Press { .. } | Action::Tap { .. } | Action::Release { .. }, _)
            | (
                Action::Pass
                | Action::PlayHint
                | Action::ConfirmTurn
                | Action::Cancel
                | Action::ReturnToGame,
                _,
            ) => present,
            (Action::Undo | Action::Hint, _) => {
                self.end();
                return false;
            }
            _ => return false,
        };
        self.show(wanted, game, cx);
        true
    }

    /// Adds the list to the `screen` of the present, and turns that into the moment on show.
    /// The side cards are the page's to draw from [`LookBack::past`].
    pub fn dress(&self, screen: PlayScreen, game: &Game, table: &Table, text: &Text) -> PlayScreen {
        if screen.curtain.is_some() {
            return screen;
        }
        let list = Some(list_game(game, self.past().unwrap_or(game).turns().len(), text));
        let Some(past) = self.past() else { return PlayScreen { list, ..screen } };
        let board = Table::default().board(past, Role::Watching, Spotlight::NONE, text);
        let status = Status {
            // A refused tap belongs to the present board. Trouble with the line does not.
            warning: screen.status.warning.filter(|_| table.refusal().is_none()),
            thinking: screen.status.thinking,
            news: screen.status.news,
            ..status_of(past, text)
        };
        PlayScreen {
            list,
            // It takes the touch that returns to the game.
            board: BoardView { interactive: true, ..board },
            status,
            coaching: Vec::new(),
            objection: None,
            prompts: prompts(past.turns().len(), text),
            ending: None,
            ..screen
        }
    }

    fn show(&mut self, turns: usize, game: &Game, cx: &mut Context) {
        let was_looking = self.past.is_some();
        self.past = (turns < game.turns().len()).then(|| game.prefix(turns));
        let words = match self.past() {
            Some(past) => status_of(past, &cx.text).latest,
            None => was_looking.then(|| say!(cx.text, Message::LookBackEnded)),
        };
        words.into_iter().for_each(|words| cx.announce(words));
    }
}

fn status_of(past: &Game, text: &Text) -> Status {
    let status = Table::default().status(past, Headline::Said(say!(text, Message::LookBack)), text);
    Status { latest: status.latest.or_else(|| Some(say!(text, Message::LookBackStart))), ..status }
}

fn prompts(shown: usize, text: &Text) -> Vec<Command> {
    vec![
        text.command(
            Message::LookBackPrevious,
            Glyph::Previous,
            show_turn(shown.saturating_sub(1)),
        )
        .enabled(shown > 0),
        text.command(Message::LookBackNext, Glyph::Next, show_turn(shown + 1)),
        text.command(Message::LookBackReturn, Glyph::Play, Action::ReturnToGame).primary(),
    ]
}
