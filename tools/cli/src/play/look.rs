//! Text laid out and coloured for a terminal.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

/// Lines of text, which may hold colour codes.
pub type Lines = Vec<String>;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const TITLE: Style = AnsiColor::Yellow.on_default().bold();
pub const GOLD: Style = AnsiColor::Yellow.on_default();
pub const NUMBER: Style = AnsiColor::Cyan.on_default();
pub const COACH: Style = AnsiColor::Green.on_default();
pub const VICTORY: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Red.on_default().bold();

const GUTTER: usize = 3;
/// A column narrower than this goes below its neighbour instead.
const NARROWEST: usize = 30;

/// The room and the means that there are to draw with.
#[derive(Clone, Copy)]
pub struct Look {
    pub colour: bool,
    pub width: usize,
}

impl Look {
    /// All of the frame's text passes through here, so that none can steer the terminal.
    pub fn paint(self, style: Style, text: &str) -> String {
        let text = text.replace(char::is_control, " ");
        if self.colour { format!("{style}{text}{style:#}") } else { text }
    }

    pub fn paragraph(self, style: Style, text: &str) -> Lines {
        let lines = textwrap::wrap(text, self.width);
        lines.iter().filter(|line| !line.is_empty()).map(|line| self.paint(style, line)).collect()
    }

    pub fn paragraphs<'a>(self, style: Style, all: impl IntoIterator<Item = &'a String>) -> Lines {
        all.into_iter().flat_map(|text| self.paragraph(style, text)).collect()
    }

    /// Text to be copied, and so not wrapped, after a blank line.
    pub fn verbatim(self, text: &str) -> Lines {
        [""].into_iter().chain(text.lines()).map(|line| self.paint(PLAIN, line)).collect()
    }

    /// `item`, with a `note` beside it or, if that does not fit, below it.
    pub fn annotated(self, item: String, note: &str) -> Lines {
        if display_width(&item) + 2 + display_width(note) <= self.width {
            return vec![format!("{item}  {}", self.paint(QUIET, note))];
        }
        [item].into_iter().chain(self.note(QUIET, note)).collect()
    }

    /// An indented paragraph.
    pub fn note(self, style: Style, text: &str) -> Lines {
        self.indented(|look| look.paragraph(style, text))
    }

    pub fn indented(self, draw: impl FnOnce(Look) -> Lines) -> Lines {
        let lines = draw(Look { width: self.width.saturating_sub(2), ..self });
        lines.iter().map(|line| format!("  {line}")).collect()
    }

    /// As many items on each line as fit.
    pub fn flow(self, items: impl IntoIterator<Item = String>) -> Lines {
        let mut lines = Lines::new();
        for item in items {
            match lines.last_mut() {
                Some(line) if display_width(line) + 2 + display_width(&item) <= self.width => {
                    line.extend(["  ", &item]);
                }
                _ => lines.push(item),
            }
        }
        lines
    }

    /// `left`, and beside it a column drawn in the room that remains.
    pub fn beside(self, left: Lines, right: impl FnOnce(Look) -> Lines) -> Lines {
        let taken = left.iter().map(|line| display_width(line)).max().unwrap_or(0) + GUTTER;
        if self.width < taken + NARROWEST {
            return spaced([left, right(self)]);
        }
        let right = right(Look { width: self.width - taken, ..self });
        let line = |lines: &Lines, row: usize| lines.get(row).cloned().unwrap_or_default();
        let rows = 0..left.len().max(right.len());
        rows.map(|row| padded(line(&left, row), taken) + &line(&right, row)).collect()
    }

    pub fn progress(self, fraction: f32, text: &str) -> Lines {
        const CELLS: usize = 12;
        let done = ((fraction * CELLS as f32).round() as usize).min(CELLS);
        let bar =
            self.paint(GOLD, &"█".repeat(done)) + &self.paint(QUIET, &"░".repeat(CELLS - done));
        self.annotated(bar, text)
    }

    pub fn stars(self, earned: i32) -> String {
        self.paint(
            GOLD,
            &(0..3).map(|star| if star < earned { '★' } else { '☆' }).collect::<String>(),
        )
    }
}

/// The blocks that are not empty, with a blank line between each two.
pub fn spaced(blocks: impl IntoIterator<Item = Lines>) -> Lines {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join(&String::new())
}

pub fn padded(text: String, width: usize) -> String {
    let missing = width.saturating_sub(display_width(&text));
    text + &" ".repeat(missing)
}
