//! What the course teaches, in order. `millstone-lab exercises` found the exercises.

use millstone_coach::Merit;
use millstone_view::GameKind;

use crate::services::text::Message;

/// An idea has one example, and then its exercises.
pub const STEPS: usize = 4;

pub struct Idea {
    /// The message whose value is its title, and whose two attributes explain it and set its task.
    pub id: Message,
    /// What every placement that the engine accepts in its exercises has.
    pub merit: Merit,
    pub positions: [&'static str; STEPS],
}

pub const fn of(game: GameKind) -> &'static [Idea] {
    match game {
        GameKind::Dara => DARA,
        GameKind::Morris => MORRIS,
    }
}

const DARA: &[Idea] = &[
    Idea {
        id: Message::StrategyDaraCentre,
        merit: Merit::Central,
        positions: [
            "....../....../..WB../....../...... w 11 11 0 - -",
            "....../..B.../.B.WW./..BW../...... w 9 9 0 - -",
            "....../..B.../BBWW../.B.WW./...... w 8 8 0 - -",
            "....../...B../WW..BW/..B.WB/..WB.. w 7 7 0 - -",
        ],
    },
    Idea {
        id: Message::StrategyDaraPrepare,
        merit: Merit::PreparesLine,
        positions: [
            ".WW.B./..BB../BWBWW./.BW.B./...W.. w 5 5 0 - -",
            "....../.WB.WB/W.BBW./BBWWB./.W.... w 5 5 0 - -",
            "..WWB./.WB.W./WBWWBB/..BWB./...B.. w 4 4 0 - -",
            ".WB.B./.B.WBW/BBWWBW/.WWBWB/...... w 3 3 0 - -",
        ],
    },
    Idea {
        id: Message::StrategyDaraBlock,
        merit: Merit::Blocks,
        positions: [
            "..WW../.B.WW./WBB.BW/..BWB./...B.. w 5 5 0 - -",
            "...W../.BW.WB/BWWBB./.BBWB./..W.W. w 4 4 0 - -",
            "..WBW./.WBWW./WBW.BB/..BBWB/..W.B. w 3 3 0 - -",
            "..W..W/.WBWB./WBBWWB/WBWBB./B..... w 3 3 0 - -",
        ],
    },
    Idea {
        id: Message::StrategyDaraHem,
        merit: Merit::HemsIn,
        positions: [
            "..WB../.W.BW./.BW.BW/.WBW.B/...B.. w 5 5 0 - -",
            ".B..../BW.BBW/WWBWBW/...BW./...... w 5 5 0 - -",
            "..WBW./.B.BW./WWB.B./BW.WB./..BW.. w 4 4 0 - -",
            "...WW./BWWBBW/.BBWWB/.BWBW./..B... w 3 3 0 - -",
        ],
    },
];

const MORRIS: &[Idea] = &[
    Idea {
        id: Message::StrategyMorrisCentre,
        merit: Merit::Central,
        positions: [
            ".../.W./.../....../.../.B./... w 8 8 0",
            ".../.W./.BW/.B.BWB/..W/.../... w 5 5 0",
            ".../WBW/.W./BWB..B/.../WB./.W. w 3 3 0",
            "BW./WBB/.WB/.BW.WB/.../..W/... w 3 3 0",
        ],
    },
    Idea {
        id: Message::StrategyMorrisBlock,
        merit: Merit::Blocks,
        positions: [
            ".../W../.../.W..../.../BB./... w 7 7 0",
            ".../BB./.../.W..B./.W./W../... w 6 6 0",
            ".../..W/.../BW..WB/..W/B.B/... w 5 5 0",
            "WB./.B./.../.W..BW/..W/.../.B. w 5 5 0",
        ],
    },
    Idea {
        id: Message::StrategyMorrisFork,
        merit: Merit::Forks,
        positions: [
            "B../.W./.../.....B/.../BWW/... w 6 6 0",
            ".B./.W./..W/BW..B./W../.B./... w 5 5 0",
            ".../.../..B/.W.WBB/WBW/.W./.B. w 4 4 0",
            ".W./.B./.../.B..B./.W./WWW/WBB w 3 3 0",
        ],
    },
    Idea {
        id: Message::StrategyMorrisStopFork,
        merit: Merit::StopsFork,
        positions: [
            ".../.B./.W./WB..B./.../WB./.W. w 5 5 0",
            ".W./.B./.W./WB.BW./.../.WB/.B. w 4 4 0",
            "WB./.W./.../.WBWB./.B./.B./BWW w 3 3 0",
            ".../WWW/.BW/.W..B./.../BBW/..B w 3 3 0",
        ],
    },
    Idea {
        id: Message::StrategyMorrisHem,
        merit: Merit::HemsIn,
        positions: [
            ".../WBW/.../BWBWB./.../WWB/... w 3 3 0",
            ".../.BW/BW./WB..W./.WB/WBB/... w 3 3 0",
            ".W./WBW/.../.B..WB/.../BWW/.B. w 3 3 0",
            "WB./.W./.../.BWBW./.B./WWB/.B. w 3 3 0",
        ],
    },
];

#[cfg(test)]
mod tests {
    use millstone_coach::{merits, scrutinise};
    use millstone_engine::{Engine, Stop};
    use millstone_rules::{Game, Position};

    use super::*;
    use crate::services::stored::{GAMES, standard_rules};

    #[test]
    fn in_each_position_the_engines_choice_has_the_merit_and_another_turn_is_refused() {
        let mut engine = Engine::new();
        for (game, idea) in
            GAMES.into_iter().flat_map(|game| of(game).iter().map(move |it| (game, it)))
        {
            for (step, text) in idea.positions.into_iter().enumerate() {
                let position = Position::read(standard_rules(game), text).unwrap();
                let has_it = |turn| merits(&position, turn).iter().any(|&(it, _)| it == idea.merit);
                let mut other = Game::from(position);
                other
                    .play(position.turns().into_iter().find(|&turn| !has_it(turn)).unwrap())
                    .unwrap();
                let appraisal = scrutinise(&mut engine, &other, 0, &Stop::default()).unwrap();
                assert!(has_it(appraisal.best.turns[0]), "{text}");
                assert!(step == 0 || !appraisal.is_about_best(), "{text}");
            }
        }
    }
}
