//! A match in words, wherever it is named.

use millstone_record::{Record, Stated, Transcript};
use millstone_rules::{BySide, Outcome, Side};
use millstone_view::Mood;

use crate::{
    pages::route::Route,
    services::{
        stored::{Match, Opponent, Setup},
        text::{Message, Text, args, say},
    },
};

pub trait MatchWords {
    /// Who is played against, in a few words.
    fn describe(&self, text: &Text) -> String;
    /// That, and whether it began from a position or was aided, for a list.
    fn facts(&self, text: &Text) -> Vec<String>;
    /// Who won, as the player would put it, and how that feels.
    fn headline(&self, outcome: Outcome, text: &Text) -> (String, Mood);
    fn name(&self, side: Side, text: &Text) -> String;
    fn record(&self, text: &Text) -> Transcript;
    /// The way to its review, from the player's side.
    fn review(&self, text: &Text) -> Route;
}

impl MatchWords for Match {
    fn describe(&self, text: &Text) -> String {
        match self.setup.opponent {
            Opponent::Online => {
                text.of_friend(Message::AgainstOnline, self.names[!self.setup.side], args!())
            }
            _ => describe_setup(self.setup, text),
        }
    }

    fn facts(&self, text: &Text) -> Vec<String> {
        let origin = self.is_from_a_position().then(|| say!(text, Message::FromAPosition));
        let aided = self.is_aided.then(|| say!(text, Message::Aided));
        [self.describe(text)].into_iter().chain(origin).chain(aided).collect()
    }

    fn headline(&self, outcome: Outcome, text: &Text) -> (String, Mood) {
        let by_colour = || text.voice(self.setup.rules).verdict(outcome.winner());
        match (outcome.winner(), self.setup.player()) {
            (None, _) => (by_colour(), Mood::Even),
            (Some(_), None) => (by_colour(), Mood::Won),
            (winner, player) if winner == player => (say!(text, Message::VerdictYouWin), Mood::Won),
            (Some(friend), _) if self.setup.opponent == Opponent::Online => (
                text.of_friend(Message::VerdictFriendWins, self.names[friend], args!()),
                Mood::Lost,
            ),
            (Some(_), Some(_)) => (say!(text, Message::VerdictComputerWins), Mood::Lost),
        }
    }

    fn name(&self, side: Side, text: &Text) -> String {
        match self.setup.player() {
            Some(player) if player == side => say!(text, Message::NameYou),
            Some(_) => say!(text, Message::NameComputer),
            None => text.voice(self.setup.rules).side(side),
        }
    }

    fn record(&self, text: &Text) -> Transcript {
        let name = |side| match self.setup.computer() {
            Some(computer) if computer == side => {
                Some(say!(text, Message::RecordComputer, level = level(self.setup, text)))
            }
            None if self.setup.player() == Some(!side) => Some(say!(text, Message::NameFriend)),
            _ => self.setup.player().map(|_| say!(text, Message::RecordPlayer)),
        };
        let mut transcript = Transcript::from(Record {
            game: self.game().clone(),
            names: BySide::from_fn(|side| self.names[side].map(|it| it.to_string()).or(name(side))),
            date: Some(self.date.format("%Y.%m.%d").to_string()),
            stated: self.outcome().map(Stated::from),
            time_control: self.setup.allowance(),
            seed: self.setup.computer().map(|_| self.seed),
        });
        transcript.increment = self.setup.earned();
        transcript
    }

    fn review(&self, text: &Text) -> Route {
        Route::Review { record: self.record(text).into(), side: self.setup.player() }
    }
}

/// Who is played against on this device, in a few words.
pub fn describe_setup(setup: Setup, text: &Text) -> String {
    let id = match setup.opponent {
        Opponent::Computer => Message::AgainstComputer,
        Opponent::Practice => Message::AgainstPractice,
        Opponent::Friend | Opponent::Online => Message::AgainstFriend,
    };
    say!(text, id, level = level(setup, text))
}

fn level(setup: Setup, text: &Text) -> String {
    match setup.strength {
        Some(strength) => say!(text, Message::MatchMeAt, percent = strength.percent()),
        None => text.level(setup.level),
    }
}
