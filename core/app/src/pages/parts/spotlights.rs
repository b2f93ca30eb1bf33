//! What the coach's points are to the side that it speaks of: its lines, a threat, or just places.

use millstone_coach::{Counsel, Criticism, Fact, Flaw, Merit, Remark};
use millstone_rules::Points;

use crate::table::Spotlight;

pub const fn of_counsel(counsel: Counsel, points: Points) -> Spotlight {
    use Counsel::*;
    match counsel {
        Capture | Wait => Spotlight::on_own_lines(points),
        Defend | BraceForLoss | Counter | MindFork | SpoilSetUp => Spotlight::on_threats(points),
        Win(_) | Resist(_) | Fork | MakeRoom | TakeCentre | Seek(_) | Calm => Spotlight::on(points),
    }
}

pub const fn of_remark(Remark { fact, points }: Remark) -> Spotlight {
    use Fact::*;
    match fact {
        ClosesLine | RunningMill | DoubleThreat | OpensMill | Threatens | PreparesLine => {
            Spotlight::on_own_lines(points)
        }
        AllowsCapture | BlocksLine | BreaksThreat => Spotlight::on_threats(points),
        TrapsStone => Spotlight::on(points),
    }
}

pub const fn of_criticism(Criticism { flaw, points }: Criticism) -> Spotlight {
    use Flaw::*;
    match flaw {
        AllowsWin(_) | AllowsCapture | AllowsFork(_) | LosesStone(_) => {
            Spotlight::on_threats(points)
        }
        MissesWin(_) | AllowsDraw | MissesCapture => Spotlight::on(points),
    }
}

pub const fn of_merit(merit: Merit, points: Points) -> Spotlight {
    use Merit::*;
    match merit {
        Forks | PreparesLine => Spotlight::on_own_lines(points),
        Blocks | SplitsPair => Spotlight::on_threats(points),
        StopsFork | Central | HemsIn | KeepsRoom => Spotlight::on(points),
    }
}
