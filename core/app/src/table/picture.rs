//! A game, and what is on the table, as a [`BoardView`].

use millstone_rules::{Game, Point, Points, Position, Side, Turn};
use millstone_view::{BoardView, PointMark, StoneMark, StoneView, Trace, TraceKind};

use super::{
    Role, Table, geometry, index, indices,
    marks::Marks,
    spotlight::{Spotlight, closed_lines},
    stone_ids::StoneIds,
    view_side,
};
use crate::services::text::{Message, Text, Voice, say};

impl Table {
    /// The board to play on, with a `spotlight` for the coach.
    pub fn board(&self, game: &Game, role: Role, spotlight: Spotlight, text: &Text) -> BoardView {
        self.board_after(game, game.turns().len(), role, spotlight, text)
    }

    /// The same after only the first `turns` turns.
    pub fn board_after(
        &self,
        game: &Game,
        turns: usize,
        role: Role,
        spotlight: Spotlight,
        text: &Text,
    ) -> BoardView {
        let (position, voice) = (&game.positions()[turns], text.voice(game.rules()));
        let marks = Marks::of(self, position, role);
        let (mut ids, step) = (StoneIds::after(game, turns), self.draft.step());
        step.into_iter().for_each(|step| ids.follow(step));
        let shown = step.map_or(*position, |step| position.after(step));

        let mut view = geometry::empty_board(voice);
        for (point, point_view) in position.board().points().iter().zip(&mut view.points) {
            point_view.spotlit = spotlight.points().contains(point);
            if let Some(side) = shown.owner(point) {
                let mark = marks.on_stone(point);
                point_view.label = stone_label(point, side, mark, voice);
                view.stones.push(StoneView {
                    id: ids.of(point),
                    side: view_side(side),
                    point: index(point),
                    mark,
                });
            } else {
                point_view.mark = marks.on_empty(point);
                point_view.label = empty_label(point, point_view.mark, voice);
            }
            if point_view.spotlit {
                point_view.label += &format!(", {}", say!(voice, Message::PointMarked));
            }
        }
        let latest = game.turns()[..turns].last().filter(|_| step.is_none() && !self.is_hinting());
        let capture = match (self.draft.capturing_step(), latest) {
            (Some(step), _) => closed_lines(position, step),
            (None, Some(&turn)) if turn.capture().is_some() => {
                closed_lines(&game.positions()[turns - 1], turn)
            }
            (None, _) => Points::NONE,
        };
        let traces = [
            trace(TraceKind::Latest, latest.copied()),
            trace(TraceKind::Suggested, self.suggestion),
            trace(TraceKind::Queued, self.queue.outline(position)),
            marks.way_back(position).map(|(from, to)| Trace {
                kind: TraceKind::Barred,
                origin: Some(index(from)),
                arrivals: vec![index(to)],
                capture: None,
            }),
        ];
        BoardView {
            legends: geometry::legends(game.rules()),
            traces: traces.into_iter().flatten().collect(),
            cursor: self.cursor.shown().map(index),
            carried: self.touch.and_then(|touch| touch.carried).map(|point| ids.of(point)),
            interactive: role != Role::Watching,
            readable: true,
            highlights: spotlight.highlights(capture, &shown),
            ..view
        }
    }
}

/// A picture of a position, for looking at only.
pub fn position_picture(position: &Position, text: &Text) -> BoardView {
    let stone = |point| {
        let side = view_side(position.owner(point)?);
        Some(StoneView { id: index(point), side, point: index(point), mark: StoneMark::Resting })
    };
    BoardView {
        stones: position.board().points().iter().filter_map(stone).collect(),
        ..geometry::empty_board(text.voice(position.rules()))
    }
}

pub fn trace(kind: TraceKind, turn: Option<Turn>) -> Option<Trace> {
    turn.filter(|&turn| turn != Turn::Pass).map(|turn| Trace {
        kind,
        origin: turn.origin().map(index),
        arrivals: indices(turn.arrivals()),
        capture: turn.capture().map(index),
    })
}

pub fn stone_label(point: Point, side: Side, mark: StoneMark, voice: Voice) -> String {
    let id = match mark {
        StoneMark::Resting => Message::PointStone,
        StoneMark::Movable => Message::PointStoneMovable,
        StoneMark::Selected => Message::PointStoneSelected,
        StoneMark::Target | StoneMark::Doomed => Message::PointStoneTarget,
    };
    say!(voice, id, point = voice.point(point), side = side.letter())
}

pub fn empty_label(point: Point, mark: PointMark, voice: Voice) -> String {
    let id = match mark {
        PointMark::Plain | PointMark::Preview | PointMark::Landing => Message::PointEmpty,
        PointMark::Destination => Message::PointDestination,
        PointMark::Banned => Message::PointBanned,
        PointMark::Barred => Message::PointBarred,
    };
    say!(voice, id, point = voice.point(point))
}
