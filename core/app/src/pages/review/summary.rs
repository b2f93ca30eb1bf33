//! How each side played, and where it went wrong.

use millstone_coach::{Appraisal, Mark, accuracy};
use millstone_rules::Side;
use millstone_view::{MarkCount, SideSummary};

use super::ReviewPage;
use crate::{
    pages::parts::turn_list::describe,
    services::{
        stored::Exercise,
        text::{Message, Voice, say},
    },
    table::view_side,
};

/// A record's names can be of any length.
const LONGEST_NAME: usize = 40;

impl ReviewPage {
    /// The index of the next marked turn, coming round to the first. If the player has made any,
    /// only theirs count.
    pub(super) fn next_mistake(&self) -> Option<usize> {
        let marked = |side| {
            let turns = self.appraised(side).filter(|(_, it)| it.assessment.mark.is_some());
            Vec::from_iter(turns.map(|(index, _)| index))
        };
        let own = Some(marked(self.side)).filter(|own| !own.is_empty());
        let (indices, shown) = (own.unwrap_or_else(|| marked(None)), self.index());
        let next = indices.iter().find(|&&index| Some(index) > shown).or(indices.first());
        next.copied().filter(|&index| Some(index) != shown)
    }

    /// The player's mistakes so far, or both sides' in a game that was not theirs.
    pub(super) fn exercises(&self) -> Vec<Exercise> {
        let mistakes = self.appraised(self.side).filter(|(_, it)| it.is_mistake());
        mistakes.filter_map(|(index, _)| Exercise::at(&self.record.game, index)).collect()
    }

    pub(super) fn summary(&self, side: Side, voice: Voice) -> SideSummary {
        let appraisals = || self.appraised(Some(side)).map(|(_, appraisal)| appraisal);
        let marks = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder].map(|mark| {
            let count = appraisals().filter(|it| it.assessment.mark == Some(mark)).count();
            let (mark, _, key) = describe(mark);
            let text = say!(voice, Message::SummaryMarks, mark = key, count = count);
            MarkCount { mark, count: count as i32, text }
        });
        let (name, accuracy_name) = (self.name(side, voice), say!(voice, Message::Accuracy));
        let accuracy = match accuracy(appraisals().map(|it| it.loss)) {
            Some(percent) => say!(voice, Message::AccuracyPercent, percent = percent),
            None => "–".to_owned(),
        };
        let [inaccuracies, mistakes, blunders] = marks.each_ref().map(|count| &count.text);
        SideSummary {
            label: format!(
                "{name}, {accuracy_name} {accuracy}, {inaccuracies}, {mistakes}, {blunders}"
            ),
            side: view_side(side),
            name,
            accuracy,
            accuracy_name,
            marks: marks.into(),
        }
    }

    pub(super) fn name(&self, side: Side, voice: Voice) -> String {
        let Some(name) = &self.record.names[side] else { return voice.side(side) };
        name.chars().take(LONGEST_NAME).map(|c| if c.is_control() { ' ' } else { c }).collect()
    }

    /// The turns of `side`, or of both, that the engine has been over.
    fn appraised(&self, side: Option<Side>) -> impl Iterator<Item = (usize, &Appraisal)> {
        let mover = |index: usize| self.record.game.positions()[index].mover();
        self.analyst.all().filter(move |&(index, _)| side.is_none_or(|side| mover(index) == side))
    }
}
