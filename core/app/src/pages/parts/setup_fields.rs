//! The lines of a set-up form, and what choosing on one does.

use millstone_engine::{Level, Matcher};
use millstone_rules::{MorrisBoard, QuietLimit, Rules, Side};
use millstone_view::{self as view, Action, BoardKind, Choice, Field, Fold};

use super::game_fields::{game_field, picked_game};
use crate::{
    services::{
        controls::pick,
        stored::{Opponent, Setup},
        text::{Message, Text, join_facts, say},
    },
    table::{rules_side, view_side},
};

pub trait SetupFields {
    fn opponent_field(&self, text: &Text) -> Field;
    fn level_field(&self, matcher: Matcher, text: &Text) -> Field;
    fn side_field(&self, text: &Text) -> Field;
    /// The options of Morris. No other game has any.
    fn rule_fields(&self, text: &Text) -> Vec<Field>;
    /// Applies `choice`, unless it does not fit this game.
    fn choose(&mut self, choice: Choice);
}

impl SetupFields for Setup {
    fn opponent_field(&self, text: &Text) -> Field {
        let against = |id, opponent| (say!(text, id), Choice::Against { opponent });
        let picks = [
            against(Message::OpponentComputer, view::Opponent::Computer),
            against(Message::OpponentPractice, view::Opponent::Practice),
            against(Message::OpponentFriend, view::Opponent::Friend),
        ];
        let note = (self.opponent == Opponent::Practice)
            .then(|| say!(text, Message::OpponentPracticeNote));
        one_of(self, say!(text, Message::SetupOpponent), picks, note)
    }

    fn level_field(&self, matcher: Matcher, text: &Text) -> Field {
        let picks = (1..)
            .zip(Level::ALL)
            .map(|(level, named)| (text.level(named), Choice::Level { level }));
        let picks = picks.chain([(say!(text, Message::MatchMe), Choice::MatchMe)]);
        let note = match self.strength {
            Some(_) => say!(text, Message::MatchMeNote, percent = matcher.strength().percent()),
            None => say!(text.voice(self.rules), Message::LevelNote, level = self.level as u8 + 1),
        };
        one_of(self, say!(text, Message::SetupLevel), picks, Some(note))
    }

    fn side_field(&self, text: &Text) -> Field {
        let voice = text.voice(self.rules);
        let picks =
            Side::BOTH.map(|side| (voice.side(side), Choice::PlayAs { side: view_side(side) }));
        one_of(
            self,
            say!(text, Message::SetupSide),
            picks.into_iter().chain([(say!(text, Message::SideByLot), Choice::SideByLot)]),
            Some(say!(voice, Message::SetupSideNote)),
        )
    }

    fn rule_fields(&self, text: &Text) -> Vec<Field> {
        let Rules::Morris(morris) = self.rules else { return Vec::new() };
        let board = |id, board| (say!(text, id), Choice::Board { board });
        let boards = [
            board(Message::BoardStandard, BoardKind::Standard),
            board(Message::BoardDiagonal, BoardKind::Diagonal),
            board(Message::Board28, BoardKind::Diagonal28),
        ];
        let limits = [50, 100].map(|turns| {
            (say!(text, Message::TurnCount, count = turns), Choice::QuietLimit { turns })
        });
        let choose = |choice| Action::Choose { choice };
        vec![
            one_of(self, say!(text, Message::SetupBoard), boards, None),
            text.switch(
                Message::SetupFlying,
                morris.flying,
                choose(Choice::Flying { on: !morris.flying }),
            ),
            text.switch(
                Message::SetupPairs,
                morris.pairs,
                choose(Choice::Pairs { on: !morris.pairs }),
            ),
            one_of(
                self,
                say!(text, Message::SetupQuiet),
                limits,
                Some(say!(text, Message::SetupQuietNote)),
            ),
        ]
    }

    fn choose(&mut self, choice: Choice) {
        match (choice, &mut self.rules) {
            (Choice::Against { opponent }, _) => {
                self.opponent = match opponent {
                    view::Opponent::Computer => Opponent::Computer,
                    view::Opponent::Practice => Opponent::Practice,
                    view::Opponent::Friend => Opponent::Friend,
                };
            }
            (Choice::Rules { index }, _) => {
                if let Some(game) = picked_game(index) {
                    self.choose_game(game);
                }
            }
            (Choice::Level { level }, _) => {
                let numbered = (1..).zip(Level::ALL).find(|&(number, _)| number == level);
                if let Some((_, level)) = numbered {
                    (self.level, self.strength) = (level, None);
                }
            }
            // A match takes the strength of the day as it starts.
            (Choice::MatchMe, _) => _ = self.strength.get_or_insert(Matcher::default().strength()),
            (Choice::PlayAs { side }, _) => {
                (self.side, self.is_side_by_lot) = (rules_side(side), false);
            }
            (Choice::SideByLot, _) => self.is_side_by_lot = true,
            (Choice::Board { board }, Rules::Morris(morris)) => {
                morris.board = match board {
                    BoardKind::Standard => MorrisBoard::Standard,
                    BoardKind::Diagonal => MorrisBoard::Diagonal,
                    BoardKind::Diagonal28 => MorrisBoard::Diagonal28,
                };
            }
            (Choice::Flying { on }, Rules::Morris(morris)) => morris.flying = on,
            (Choice::Pairs { on }, Rules::Morris(morris)) => morris.pairs = on,
            (Choice::QuietLimit { turns: 50 }, Rules::Morris(morris)) => {
                morris.quiet_limit = QuietLimit::Fifty;
            }
            (Choice::QuietLimit { turns: 100 }, Rules::Morris(morris)) => {
                morris.quiet_limit = QuietLimit::Hundred;
            }
            _ => {}
        }
    }
}

/// Adds the game and its options to a form's `fields`, behind a fold that names what is chosen.
pub fn fold_game(setup: &Setup, fields: &mut Vec<Field>, text: &Text) -> Fold {
    let after = fields.len() as i32;
    fields.push(game_field(setup.rules, text));
    fields.extend(setup.rule_fields(text));
    Fold { label: say!(text, Message::SetupMore), summary: summary(setup, text), after }
}

/// The same for the options alone, if the game has any.
pub fn fold_options(setup: &Setup, fields: &mut Vec<Field>, text: &Text) -> Option<Fold> {
    let (after, label) = (fields.len(), say!(text, Message::BoardAndRules));
    fields.extend(setup.rule_fields(text));
    (fields.len() > after).then(|| Fold {
        label,
        summary: summary(setup, text),
        after: after as i32,
    })
}

/// The game, and each option that is not as usual.
fn summary(setup: &Setup, text: &Text) -> String {
    let usual = Setup { rules: Rules::MORRIS, ..*setup }.rule_fields(text);
    let changed = setup.rule_fields(text).into_iter().filter(|option| !usual.contains(option));
    let changes = changed.filter_map(|option| match option {
        Field::OneOf { picks, .. } => Some(picks.into_iter().find(|it| it.selected)?.label),
        Field::Switch { label, on, .. } => Some(format!("{} {label}", if on { '+' } else { '−' })),
        _ => None,
    });
    let facts = Vec::from_iter([text.voice(setup.rules).game_name()].into_iter().chain(changes));
    join_facts(&Vec::from_iter(facts.iter().map(String::as_str)))
}

/// The selected pick is the one whose choice would change nothing.
fn one_of(
    setup: &Setup,
    label: String,
    picks: impl IntoIterator<Item = (String, Choice)>,
    note: Option<String>,
) -> Field {
    let offer = |(label, choice)| {
        let mut chosen = *setup;
        chosen.choose(choice);
        pick(label, chosen == *setup, choice)
    };
    Field::OneOf { label, picks: picks.into_iter().map(offer).collect(), note }
}
