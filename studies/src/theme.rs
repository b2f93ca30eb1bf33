use serde::{Deserialize, Serialize};

/// What a study teaches: a fact about the start of its solution, checked on the board by the forge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// The first turn closes a line, and wins on the spot.
    Line,
    /// One open pair has a third stone beside its gap, and another has none.
    ThirdStone,
    /// A capture makes the next threat.
    Chain,
    /// A kukri steps from one mill into another.
    DoubleMill,
    /// Of two lines that could be closed, one wins.
    RightLine,
    /// The stone to take stands where the next line closes.
    TakeBlocker,
    /// The stone to take is the last that could block the next line.
    TakeGuard,
    /// The stone to take is the one that ends Black's threat.
    TakeAttacker,
    /// A slide that looks right would make four.
    OwnFour,
    /// Going straight back would win, but is banned.
    OwnBan,
    /// Going straight back would save Black, but is banned.
    EnemyBan,
    /// A threat is made where Black cannot block.
    OutOfReach,
    /// Two threats are made at once.
    Fork,
    /// Two threats are made at once, against a side that flies.
    FlierFork,
    /// A threat forces a block, which loses too.
    Tempo,
    /// A line is opened, to be closed again.
    Relay,
    /// The win starts by blocking Black's line.
    Block,
    /// A turn that threatens nothing brings a stone to where a line will need it.
    Preparation,
    /// A capture is there for the taking, and must wait.
    Patience,
    /// A capture must wait, since it would let Black fly.
    KeepGrounded,
    /// Black is allowed a capture.
    Sacrifice,
    /// Of two stones that could go to one point, one wins.
    RightStone,
    /// Black would hold if it did not have to move.
    Zugzwang,
    /// A stone loses its last exit.
    Trap,
    /// Black is left one legal turn.
    Squeeze,
    /// Black is left with no turn at all.
    Blockade,
    /// The first turn is a flight that no slide could match.
    Flight,
    /// The first turn is a placement.
    Placing,
}

impl Theme {
    /// The theme whose [id](Theme::id) this is.
    pub fn find(id: &str) -> Option<Theme> {
        serde_json::from_value(id.into()).ok()
    }

    /// Its name in files and commands, such as `take-guard`.
    pub fn id(self) -> String {
        let id = serde_json::to_value(self).expect("a case is written as its name");
        id.as_str().unwrap_or_default().to_owned()
    }
}
