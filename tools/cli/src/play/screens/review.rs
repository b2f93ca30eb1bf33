//! A game to step through, with its graph and its turns.

use millstone_view::{ReviewScreen, ReviewedTurn, Side, TurnMark};

use crate::play::{
    board,
    look::{BOLD, COACH, GOLD, Lines, Look, PLAIN, QUIET, TITLE, WARNING, padded, spaced},
    offers::Offers,
};

const LISTED_TURNS: usize = 8;
const GRAPH_ROWS: i32 = 4;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn draw(review: &ReviewScreen, look: Look, offers: &mut Offers) -> Lines {
    let commands = review.steps.iter().chain([&review.play]).chain(&review.menu);
    let commands = offers.buttons(look, commands);
    let table = look.beside(board::draw(&review.board, look), |look| {
        let words =
            [look.paragraph(BOLD, &review.caption), look.paragraphs(COACH, &review.comments)];
        let turns = around_shown(&review.turns, LISTED_TURNS).iter();
        spaced([look.flow(turns.map(|it| turn(it, look, offers))), words.concat()])
    });
    let progress = review.progress.iter().flat_map(|it| look.progress(it.fraction, &it.text));
    spaced([table, graph(&review.turns, look), progress.chain(commands).collect()])
}

fn turn(turn: &ReviewedTurn, look: Look, offers: &mut Offers) -> String {
    let (pointer, style) = if turn.shown { ('▸', TITLE) } else { (' ', PLAIN) };
    let text = look.paint(style, &format!("{pointer}{:15}", turn.text));
    padded(offers.press(look, &turn.text, &turn.action), 4) + &text
}

/// A column for each turn, as tall as White stood well, over a row that points out mistakes.
fn graph(turns: &[ReviewedTurn], look: Look) -> Lines {
    let turns = around_shown(turns, look.width.saturating_sub(4));
    if turns.is_empty() {
        return Lines::new();
    }
    let row = |row: i32| {
        let cell = |turn: &ReviewedTurn| {
            let height = turn.standing.map_or(0.0, |standing| (standing + 1.0) / 2.0);
            let eighths = (height * (8 * GRAPH_ROWS) as f32).round() as i32 - 8 * row;
            let style = if turn.shown { GOLD } else { PLAIN };
            look.paint(style, &EIGHTHS[eighths.clamp(0, 8) as usize].to_string())
        };
        let end =
            [(GRAPH_ROWS - 1, Side::White), (0, Side::Black)].into_iter().find(|it| it.0 == row);
        let label = end.map_or(String::new(), |(_, side)| board::stone(side, look));
        padded(label, 3) + &look.paint(QUIET, "│") + &turns.iter().map(cell).collect::<String>()
    };
    let sign = |turn: &ReviewedTurn| match turn.mark {
        _ if turn.shown => look.paint(GOLD, "▲"),
        Some(TurnMark::Blunder) => look.paint(WARNING, "⁇"),
        Some(TurnMark::Mistake) => look.paint(WARNING, "?"),
        Some(TurnMark::Inaccuracy) => look.paint(PLAIN, "⁈"),
        None => look.paint(QUIET, "─"),
    };
    let signs = look.paint(QUIET, "   └") + &turns.iter().map(sign).collect::<String>();
    (0..GRAPH_ROWS).rev().map(row).chain([signs]).collect()
}

/// The page of `count` turns that holds the shown one.
fn around_shown(turns: &[ReviewedTurn], count: usize) -> &[ReviewedTurn] {
    let count = count.max(1);
    let page = turns.iter().position(|turn| turn.shown).unwrap_or(0) / count;
    turns.chunks(count).nth(page).unwrap_or_default()
}
