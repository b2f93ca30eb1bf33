use millstone_rules::{IllegalTurn, Phase, Point, Points, Position, Turn};

/// A half-made turn. Nothing of it is committed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Draft {
    #[default]
    Empty,
    /// A stone is picked up.
    Lifted(Point),
    /// The first stone of an opening pair is set down.
    HalfPair(Point),
    /// This step closed a line, and a stone has yet to be taken.
    Capturing(Turn),
    /// It is whole, and the player has asked to confirm each turn.
    Unconfirmed(Turn),
}

/// Why a tap did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalTurn),
    NothingLifted,
    Surrounded,
    MustPass,
    NotYourTurn,
    /// The opponent's turn has made the queued one illegal.
    QueueSpoilt,
}

/// What a tap leads to.
pub enum Tapped {
    Drafted(Draft),
    Completed(Turn),
    /// Complete, and beyond a slip of the finger.
    Confirmed(Turn),
    Refused(Refusal),
}

impl Draft {
    pub fn tap(self, position: &Position, point: Point) -> Tapped {
        let mover = position.mover();
        let moves = position.may_move(mover) && position.stones(mover).contains(point);
        match (self, position.phase(mover)) {
            _ if must_pass(position) => Tapped::Refused(Refusal::MustPass),
            // The last tap once more confirms, and any other is made in its place.
            (Draft::Unconfirmed(turn), _)
                if turn.capture().map_or(turn.arrivals(), Points::from).contains(point) =>
            {
                Tapped::Confirmed(turn)
            }
            (Draft::Unconfirmed(turn), _) => Draft::before_last_tap(turn).tap(position, point),
            (Draft::Capturing(step), _) => attempt(position, step.with_capture(Some(point))),
            (Draft::Lifted(same) | Draft::HalfPair(same), _) if same == point => {
                Tapped::Drafted(Draft::Empty)
            }
            (Draft::HalfPair(first), _) => attempt(position, Turn::pair(first, point)),
            (_, Phase::Pairing) if position.empty().contains(point) => {
                Tapped::Drafted(Draft::HalfPair(point))
            }
            (_, Phase::Pairing) => Tapped::Refused(Refusal::Illegal(IllegalTurn::Occupied)),
            _ if moves && can_lift(position, point) => Tapped::Drafted(Draft::Lifted(point)),
            _ if moves => Tapped::Refused(Refusal::Surrounded),
            // A stone that is picked up never turns into a placement by a slip of the finger.
            (Draft::Lifted(from), _) => slide(position, from, point),
            (_, Phase::Placing) => attempt(position, Turn::Place { to: point, capture: None }),
            (Draft::Empty, _) if position.empty().contains(point) => {
                Tapped::Refused(Refusal::NothingLifted)
            }
            (Draft::Empty, _) => Tapped::Refused(Refusal::Illegal(IllegalTurn::NotOwnStone)),
        }
    }

    /// Whether a finger coming down on `point` picks up a stone.
    pub fn would_lift(self, position: &Position, point: Point) -> bool {
        self.step().is_none()
            && matches!(Draft::Empty.tap(position, point), Tapped::Drafted(Draft::Lifted(_)))
    }

    /// The stones that are set down but not committed, as a turn without its capture.
    pub fn step(self) -> Option<Turn> {
        match self {
            Draft::HalfPair(to) => Some(Turn::Place { to, capture: None }),
            Draft::Capturing(step) => Some(step),
            Draft::Unconfirmed(turn) => Some(turn.with_capture(None)),
            Draft::Empty | Draft::Lifted(_) => None,
        }
    }

    pub const fn unconfirmed(self) -> Option<Turn> {
        if let Draft::Unconfirmed(turn) = self { Some(turn) } else { None }
    }

    /// The step of a turn that takes a stone.
    pub fn capturing_step(self) -> Option<Turn> {
        match self {
            Draft::Capturing(step) => Some(step),
            _ => self.unconfirmed().filter(|turn| turn.capture().is_some()),
        }
    }

    fn before_last_tap(turn: Turn) -> Draft {
        match (turn.capture(), turn.origin()) {
            (Some(_), _) => Draft::Capturing(turn.with_capture(None)),
            (None, Some(from)) => Draft::Lifted(from),
            (None, None) => Draft::Empty,
        }
    }
}

pub fn slide(position: &Position, from: Point, to: Point) -> Tapped {
    attempt(position, Turn::Move { from, to, capture: None })
}

pub fn must_pass(position: &Position) -> bool {
    position.play(Turn::Pass).is_ok()
}

/// Where the mover's stone on `from` can legally go.
pub fn destinations(position: &Position, from: Point) -> Points {
    let turns = position.turns();
    turns.iter().filter(|turn| turn.origin() == Some(from)).map(|turn| turn.arrivals()).collect()
}

/// A stone with room beside it can be picked up even if a rule forbids every slide,
/// so that the ban is marked and the next tap is explained.
fn can_lift(position: &Position, point: Point) -> bool {
    position.phase(position.mover()) == Phase::Flying
        || !(position.board().neighbours(point) & position.empty()).is_empty()
}

pub fn attempt(position: &Position, turn: Turn) -> Tapped {
    match position.play(turn) {
        Ok(_) => Tapped::Completed(turn),
        Err(IllegalTurn::MustCapture) => Tapped::Drafted(Draft::Capturing(turn)),
        Err(illegal) => Tapped::Refused(Refusal::Illegal(illegal)),
    }
}
