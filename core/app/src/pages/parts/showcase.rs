use millstone_rules::Position;
use millstone_view::{BoardView, GameKind};

use crate::{
    services::{stored::standard_rules, text::Text},
    table::position_picture,
};

/// A picture of `game` in full swing.
pub fn showcase(game: GameKind, text: &Text) -> BoardView {
    let picture = match game {
        GameKind::Dara => ".B..W./WBW.B./.WWB.W/B.BWB./..W..B w 0 0 0 - -",
        GameKind::Morris => "B../.WB/.B./WWW.B./..B/.W./B.W b 0 0 0",
    };
    let position = Position::read(standard_rules(game), picture);
    position_picture(&position.expect("the picture is a position"), text)
}
