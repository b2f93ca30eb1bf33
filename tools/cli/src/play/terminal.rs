//! Where pages go: over one another on a live terminal, and one after another anywhere else.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use terminal_size::{Height, Width, terminal_size};

use super::look::{Lines, Look, PLAIN};

const PROMPT: &str = "> ";
const WIDEST: usize = 80;

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
const CLEAR_LINE_END: &str = "\x1b[K";
const SAVE_CURSOR_AND_GO_HOME: &str = "\x1b7\x1b[H";
const RESTORE_CURSOR: &str = "\x1b8";

pub struct Terminal {
    live: bool,
    colour: bool,
    /// The page above the prompt, until a line is entered.
    shown: Option<Lines>,
}

impl Terminal {
    pub fn open() -> Terminal {
        Terminal {
            live: io::stdin().is_terminal() && io::stdout().is_terminal(),
            colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            shown: None,
        }
    }

    /// Whether a person is typing and watching.
    pub fn is_live(&self) -> bool {
        self.live
    }

    pub fn look(&self) -> Look {
        Look { colour: self.colour, width: self.size().0.min(WIDEST) }
    }

    pub fn show(&mut self, page: Option<Lines>) -> io::Result<()> {
        let Some(page) = page.filter(|page| Some(page) != self.shown.as_ref()) else {
            return Ok(());
        };
        let text: String = page.iter().flat_map(|line| [line.trim_end(), "\n"]).collect();
        let same_place = self.shown.as_ref().is_some_and(|shown| shown.len() == page.len());
        let drawn = if !self.live {
            format!("\n{text}{PROMPT}")
        } else if same_place && page.len() < self.size().1 {
            // A clock that ticks must leave alone what is being typed.
            let text = text.replace('\n', &format!("{CLEAR_LINE_END}\n"));
            format!("{SAVE_CURSOR_AND_GO_HOME}{text}{RESTORE_CURSOR}")
        } else {
            format!("{CLEAR_SCREEN}{text}{PROMPT}")
        };
        self.shown = Some(page);
        write!(io::stdout(), "{drawn}")?;
        io::stdout().flush()
    }

    /// Echoes a line that came down a pipe, which makes the output a transcript.
    pub fn entered(&mut self, line: &str) -> io::Result<()> {
        self.shown = None;
        if self.live {
            Ok(())
        } else {
            writeln!(io::stdout(), "{}", self.look().paint(PLAIN, line))
        }
    }

    /// Columns and rows. The last column is spared, since writing in it wraps some terminals.
    fn size(&self) -> (usize, usize) {
        let size = terminal_size().filter(|_| self.live);
        size.map_or((WIDEST, 0), |(Width(columns), Height(rows))| {
            (usize::from(columns).saturating_sub(1), rows.into())
        })
    }
}
