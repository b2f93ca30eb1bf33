//! What is chosen before a game.

use serde::{Deserialize, Serialize};

use crate::Side;

/// The two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum GameKind {
    /// Dara.
    Dara,
    /// Navkakari, or Nine Men's Morris.
    Morris,
}

/// One line of a set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the fields are described with their case")]
pub enum Choice {
    /// Which game, where the screen offers both.
    Game { game: GameKind },
    /// Who sits opposite.
    Against { opponent: Opponent },
    /// The computer's level, from 1 to 5.
    Level { level: i32 },
    /// The player's side.
    PlayAs { side: Side },
    /// The Morris board.
    Board { board: BoardKind },
    /// Whether three kukris fly.
    Flying { on: bool },
    /// Whether the first turn sets down two kukris.
    Pairs { on: bool },
    /// How many turns without progress draw: 50 or 100.
    QuietLimit { turns: i32 },
    /// A preset clock: so many minutes, or none for 0, and so many seconds more for each turn.
    Clock { minutes: i32, increment: i32 },
    /// A clock that is set freely.
    CustomClock,
    /// Whether this device hosts the room, in place of a server.
    Nearby { on: bool },
    /// One of the two main games or the named ones, by a number that only the frame knows.
    Rules { index: i32 },
    /// The colour that a tap in the editor sets down.
    Stone { side: Side },
    /// The side to move in the editor.
    Mover { side: Side },
    /// In place of a level, a strength that follows the player's from game to game.
    MatchMe,
    /// In place of a side, one that is drawn by lot for each game.
    SideByLot,
}

/// Who sits opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Opponent {
    /// The computer.
    Computer,
    /// The computer, with the coach on and no clock.
    Practice,
    /// A second player on this device.
    Friend,
}

/// The Morris boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum BoardKind {
    /// 24 points.
    Standard,
    /// 24 points with diagonals.
    Diagonal,
    /// 28 points with diagonals.
    Diagonal28,
}
