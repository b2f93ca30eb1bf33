use millstone_engine::Level;
use millstone_rules::{
    Draw, IllegalTurn, Outcome, Phase, Point, Points, Position, Rules, Side, Turn, Victory,
};
use millstone_studies::Theme;
use millstone_text::Args;
use millstone_view::Passage;

use super::{Message, Text, args, say};

/// Speaks in one game's words: stones and lines in Dara, kukris and mills in Morris.
/// Its messages get `$game`, which is `dara` or `morris` for a named game too, and `$rules`.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub text: &'a Text,
    pub rules: Rules,
}

impl Text {
    pub fn voice(&self, rules: Rules) -> Voice<'_> {
        Voice { text: self, rules }
    }

    pub fn level(&self, level: Level) -> String {
        say!(self, Message::LevelName, level = level as u8 + 1)
    }
}

impl Voice<'_> {
    /// Use [`say!`].
    pub fn format(self, id: Message, args: Args) -> String {
        self.text.format(id, self.with_game(args))
    }

    pub fn passage(self, id: Message, args: Args) -> Passage {
        self.text.passage(id, self.with_game(args))
    }

    /// Such as `Dara` or `Doki`. The options of Morris are no part of its name.
    pub fn game_name(self) -> String {
        say!(self, Message::GameName)
    }

    /// What a message that differs from game to game selects on, as `$rules`.
    pub const fn word(self) -> &'static str {
        match self.rules {
            Rules::Dara => "dara",
            Rules::Morris(_) => "morris",
            Rules::Named(game) => game.word(),
        }
    }

    pub fn theme(self, theme: Theme) -> String {
        say!(self, Message::ThemeName, theme = theme.id())
    }

    pub fn side(self, side: Side) -> String {
        match side {
            Side::White => say!(self, Message::SideWhite),
            Side::Black => say!(self, Message::SideBlack),
        }
    }

    pub fn point(self, point: Point) -> &'static str {
        self.rules.board().name(point)
    }

    /// Such as `a1, b1 and c1`.
    pub fn points(self, points: Points) -> String {
        let mut names: Vec<_> = points.iter().map(|point| self.point(point)).collect();
        names.sort_unstable();
        self.text.list(&names)
    }

    pub fn notation(self, turn: Turn) -> String {
        self.rules.board().write_turn(turn)
    }

    /// A turn in words, as something that happened.
    pub fn turn(self, before: &Position, turn: Turn) -> String {
        let flies = before.phase(before.mover()) == Phase::Flying;
        let id = match (turn, turn.capture()) {
            (Turn::Pass, _) => Message::TurnPassed,
            (Turn::Place { .. } | Turn::Pair(..), None) => Message::TurnPlaced,
            (Turn::Place { .. } | Turn::Pair(..), Some(_)) => Message::TurnPlacedAndTook,
            (Turn::Move { .. }, None) if flies => Message::TurnFlew,
            (Turn::Move { .. }, Some(_)) if flies => Message::TurnFlewAndTook,
            (Turn::Move { .. }, None) => Message::TurnSlid,
            (Turn::Move { .. }, Some(_)) => Message::TurnSlidAndTook,
        };
        let mut args = self.points_of(turn);
        args.set("side", self.side(before.mover()));
        self.format(id, args)
    }

    /// A turn in words, as something to do.
    pub fn hint(self, turn: Turn) -> String {
        let id = match (turn, turn.capture()) {
            (Turn::Pass, _) => Message::HintPass,
            (Turn::Place { .. } | Turn::Pair(..), None) => Message::HintPlace,
            (Turn::Place { .. } | Turn::Pair(..), Some(_)) => Message::HintPlaceAndTake,
            (Turn::Move { .. }, None) => Message::HintMove,
            (Turn::Move { .. }, Some(_)) => Message::HintMoveAndTake,
        };
        self.format(id, self.points_of(turn))
    }

    /// Who won, by colour.
    pub fn verdict(self, winner: Option<Side>) -> String {
        match winner {
            Some(side) => say!(self, Message::VerdictSideWins, side = self.side(side)),
            None => say!(self, Message::VerdictDraw),
        }
    }

    /// Why a game ended at `last`.
    pub fn cause(self, outcome: Outcome, last: &Position) -> String {
        let id = match outcome {
            Outcome::Win(_, Victory::Reduced) => Message::CauseReduced,
            Outcome::Win(_, Victory::Blocked) => Message::CauseBlocked,
            Outcome::Win(_, Victory::Resignation) => Message::CauseResignation,
            Outcome::Win(_, Victory::Time) => Message::CauseTime,
            Outcome::Draw(Draw::Passes) => Message::CausePasses,
            Outcome::Draw(Draw::Repetition) => Message::CauseRepetition,
            Outcome::Draw(Draw::Quiet) => Message::CauseQuiet,
            Outcome::Draw(Draw::Agreement) => Message::CauseAgreement,
            Outcome::Draw(Draw::Full) => Message::CauseFull,
        };
        let loser = outcome.winner().map(|winner| self.side(!winner)).unwrap_or_default();
        say!(self, id, loser = loser, limit = last.quiet_limit())
    }

    /// The rule that a turn breaks.
    pub fn broken_rule(self, illegal: IllegalTurn) -> String {
        let id = match illegal {
            IllegalTurn::GameOver => Message::IllegalGameOver,
            IllegalTurn::MustPair => Message::IllegalMustPair,
            IllegalTurn::MayNotPair => Message::IllegalMayNotPair,
            IllegalTurn::MustPlace => Message::IllegalMustPlace,
            IllegalTurn::HandEmpty => Message::IllegalHandEmpty,
            IllegalTurn::MayNotPass => Message::IllegalMayNotPass,
            IllegalTurn::NotOwnStone => Message::IllegalNotOwnStone,
            IllegalTurn::Occupied => Message::IllegalOccupied,
            IllegalTurn::NotNeighbour => Message::IllegalNotNeighbour,
            IllegalTurn::NoReturn if self.rules.bans_going_back_between_mills() => {
                Message::IllegalNoReturnToMill
            }
            IllegalTurn::NoReturn => Message::IllegalNoReturn,
            IllegalTurn::MakesFour => Message::IllegalMakesFour,
            IllegalTurn::MustCapture => Message::IllegalMustCapture,
            IllegalTurn::MayNotCapture => Message::IllegalMayNotCapture,
            IllegalTurn::NotEnemyStone => Message::IllegalNotEnemyStone,
            IllegalTurn::Protected => Message::IllegalProtected,
        };
        say!(self, id)
    }

    fn points_of(self, turn: Turn) -> Args<'static> {
        let name = |point: Option<Point>| point.map(|point| self.point(point));
        args!(
            from = name(turn.origin()),
            to = self.points(turn.arrivals()),
            taken = name(turn.capture())
        )
    }

    fn with_game(self, mut args: Args) -> Args {
        args.set("game", if self.rules.morris_board().is_none() { "dara" } else { "morris" });
        args.set("rules", self.word());
        args
    }
}
