//! Puts into words the themes that a find shows.

use millstone_engine::Prover;
use millstone_rules::Board;
use millstone_studies::Theme;

use crate::{
    find::Find,
    themes::{self, Evidence},
    words::{Text, Words},
};

/// A theme, worded for one find.
pub struct Lesson {
    pub idea: Theme,
    pub text: Text,
}

/// Every lesson of `words` that is true of `find`, and to the point.
pub fn lessons(find: &Find, words: &Words, prover: &mut Prover) -> Vec<Lesson> {
    let board = find.position().board();
    let lesson = |(&idea, wording): (&Theme, &Text)| {
        let text = fill(wording, &themes::evidence(idea, find, prover)?, board);
        let text = text.with("key", &board.write_turn(find.step()));
        Some(Lesson { idea, text: text.with("budget", &find.budget.to_string()) })
    };
    let to_the_point =
        |(idea, _): &(&Theme, _)| themes::is_about_space(**idea) || !find.is_blockade();
    words.lessons.iter().filter(to_the_point).filter_map(lesson).collect()
}

fn fill(wording: &Text, evidence: &Evidence, board: &Board) -> Text {
    let names = [
        ("point", evidence.point.map(|point| board.name(point).to_owned())),
        ("other", evidence.other_point.map(|point| board.name(point).to_owned())),
        ("turn", evidence.turn.map(|turn| board.write_turn(turn))),
    ];
    let known = names.into_iter().filter_map(|(name, value)| Some((name, value?)));
    known.fold(wording.clone(), |text, (name, value)| text.with(name, &value))
}
