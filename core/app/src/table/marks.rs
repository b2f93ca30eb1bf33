use millstone_rules::{Point, Points, Position};
use millstone_view::{PointMark, StoneMark};

use super::{
    Role, Table,
    draft::{self, Draft, Tapped},
    queue::{self, Queue},
};

/// What each point and stone means for the turn being made.
#[derive(Default)]
pub struct Marks {
    movable: Points,
    selected: Points,
    targets: Points,
    destinations: Points,
    previews: Points,
    banned: Option<Point>,
    /// A stone of the mover, and where it may not go back to.
    barred: Option<(Point, Point)>,
    /// The point on which letting go would do something.
    aimed_at: Option<Point>,
}

impl Marks {
    pub fn of(table: &Table, position: &Position, role: Role) -> Marks {
        match role {
            Role::ToPlay => Marks::of_draft(table, position),
            Role::Queueing => Marks::of_queue(table, position),
            Role::Waiting | Role::Watching => Marks::default(),
        }
    }

    fn of_queue(table: &Table, position: &Position) -> Marks {
        let carried = table.touch.and_then(|touch| touch.carried);
        match carried.map_or(table.queue, Queue::Begun) {
            Queue::Begun(from) if queue::can_lift(position, from) => Marks {
                selected: from.into(),
                destinations: queue::reach(position, from),
                ..Marks::default()
            },
            _ => Marks::default(),
        }
    }

    fn of_draft(table: &Table, position: &Position) -> Marks {
        let carried = table.touch.and_then(|touch| touch.carried);
        let draft = carried.map_or(table.draft, Draft::Lifted);
        let over = table.touch.and_then(|touch| touch.over);
        let aimed_at = over.filter(|&p| !matches!(draft.tap(position, p), Tapped::Refused(_)));
        let movable = position.turns().iter().map(|turn| turn.origin()).collect();
        let is_choosing = draft.step().is_none() && !table.is_hinting();
        let last_slide = position.last_slide(position.mover()).filter(|_| is_choosing);
        let barred = last_slide.and_then(|it| Some((it.to, position.banned_return(it.to)?)));
        let marks = Marks { aimed_at, barred, ..Marks::default() };
        match draft {
            Draft::Empty => {
                let pointed_at = table.cursor.shown().or(table.hover);
                let previews = pointed_at.map(|from| draft::destinations(position, from));
                Marks { movable, previews: previews.unwrap_or_default(), ..marks }
            }
            Draft::Lifted(from) => Marks {
                movable,
                selected: from.into(),
                destinations: draft::destinations(position, from),
                banned: position.banned_return(from).filter(|&p| position.empty().contains(p)),
                ..marks
            },
            Draft::HalfPair(first) => Marks { selected: first.into(), ..marks },
            Draft::Capturing(step) => {
                Marks { selected: step.arrivals(), targets: position.capturable(), ..marks }
            }
            Draft::Unconfirmed(turn) => Marks {
                selected: turn.arrivals(),
                targets: turn.capture().into_iter().collect(),
                aimed_at: turn.capture(),
                ..marks
            },
        }
    }

    /// The mark of a point on which no stone stands.
    pub fn on_empty(&self, point: Point) -> PointMark {
        if self.aimed_at == Some(point) {
            PointMark::Landing
        } else if self.destinations.contains(point) {
            PointMark::Destination
        } else if self.banned == Some(point) {
            PointMark::Banned
        } else if self.previews.contains(point) {
            PointMark::Preview
        } else if self.barred.is_some_and(|(_, to)| to == point) {
            PointMark::Barred
        } else {
            PointMark::Plain
        }
    }

    /// The barred way, while a sign stands at its end.
    pub fn way_back(&self, position: &Position) -> Option<(Point, Point)> {
        let has_sign = |to| matches!(self.on_empty(to), PointMark::Barred | PointMark::Banned);
        self.barred.filter(|&(_, to)| position.empty().contains(to) && has_sign(to))
    }

    pub fn on_stone(&self, point: Point) -> StoneMark {
        if self.selected.contains(point) {
            StoneMark::Selected
        } else if self.targets.contains(point) && self.aimed_at == Some(point) {
            StoneMark::Doomed
        } else if self.targets.contains(point) {
            StoneMark::Target
        } else if self.movable.contains(point) {
            StoneMark::Movable
        } else {
            StoneMark::Resting
        }
    }
}
