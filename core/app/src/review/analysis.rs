use std::{collections::BTreeMap, ops::Range, sync::Arc};

use millstone_coach::{Assessment, assess};
use millstone_record::Record;

use crate::{background::Task, context::Context};

/// Has the engine assess one turn after another, so that each shows as soon as it is known.
#[derive(Default)]
pub struct Analyst {
    /// By the turn's index; `None` for one that could not be assessed.
    done: BTreeMap<usize, Option<Assessment>>,
    under_way: Option<(usize, Task<Assessment>)>,
}

impl Analyst {
    pub fn of(&self, index: usize) -> Option<&Assessment> {
        self.done.get(&index)?.as_ref()
    }

    pub fn count_done(&self, turns: Range<usize>) -> usize {
        self.done.range(turns).count()
    }

    /// Works on the `wanted` turns only.
    pub fn advance(&mut self, record: &Arc<Record>, mut wanted: Range<usize>, cx: &mut Context) {
        if let Some((index, task)) = self.under_way.take_if(|(_, task)| !task.is_pending()) {
            self.done.insert(index, task.answer().cloned());
        }
        self.under_way.take_if(|(index, _)| !wanted.contains(index));
        if self.under_way.is_none()
            && let Some(index) = wanted.find(|index| !self.done.contains_key(index))
        {
            let record = record.clone();
            let task = cx
                .thinker
                .start(move |minds, stop| assess(&mut minds.engine, &record.game, index, stop));
            self.under_way = Some((index, task));
        }
    }
}
