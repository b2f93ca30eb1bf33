//! What the coach points at, and the lines that capture, as highlights on the board.

use millstone_rules::{Board, Points, Position, Turn};
use millstone_view::{Highlight, HighlightKind};

use super::indices;

/// The points that a sentence is about, and what they are to the player.
#[derive(Clone, Copy, Default)]
pub struct Spotlight {
    /// Only to be looked at.
    pub places: Points,
    pub own_lines: Points,
    /// The opponent's lines, or single points on which the opponent would strike.
    pub threats: Points,
}

impl Spotlight {
    pub const NONE: Spotlight = Spotlight::on(Points::NONE);

    pub const fn on(places: Points) -> Spotlight {
        Spotlight { places, own_lines: Points::NONE, threats: Points::NONE }
    }

    pub const fn on_own_lines(own_lines: Points) -> Spotlight {
        Spotlight { own_lines, ..Spotlight::NONE }
    }

    pub const fn on_threats(threats: Points) -> Spotlight {
        Spotlight { threats, ..Spotlight::NONE }
    }

    /// As the player sees it, if it was made for the side that `is_theirs` or is not.
    pub fn seen_by_player(self, is_theirs: bool, board: &Board) -> Spotlight {
        if is_theirs {
            return self;
        }
        let own_lines = board.lined_up(self.threats);
        let places = self.places | (self.threats - own_lines);
        Spotlight { places, own_lines, threats: self.own_lines }
    }

    pub fn points(self) -> Points {
        self.places | self.own_lines | self.threats
    }

    /// With the lines that `capture`, which have only their own mark.
    pub(super) fn highlights(self, capture: Points, position: &Position) -> Vec<Highlight> {
        let board = position.board();
        let lines = |points: Points| {
            board.lines().iter().copied().filter(move |&line| line & points == line)
        };
        let spoken_of = |points| lines(points).filter(|&line| line & capture != line);
        let lone_threats = (self.threats - board.lined_up(self.threats)) & position.empty();
        let lit = |kind| move |points| Highlight { kind, points: indices(points) };
        (spoken_of(self.own_lines).map(lit(HighlightKind::OwnLine)))
            .chain(spoken_of(self.threats).map(lit(HighlightKind::Threat)))
            .chain(lone_threats.iter().map(Points::from).map(lit(HighlightKind::Threat)))
            .chain(lines(capture).map(lit(HighlightKind::Capturing)))
            .collect()
    }
}

/// The points of each line that `turn` closes.
pub fn closed_lines(before: &Position, turn: Turn) -> Points {
    let stones = before.after(turn).stones(before.mover());
    let lines = before.board().lines().iter().copied();
    lines.filter(|&line| line & stones == line && !(line & turn.arrivals()).is_empty()).collect()
}
