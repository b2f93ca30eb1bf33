use std::time::Duration;

use millstone_engine::Stop;
use millstone_rules::{Game, Turn};

use crate::{
    background::Task,
    context::{Context, Minds},
};

/// The computer's next turn, held back for long enough that the eye can follow.
pub struct Reply {
    task: Task<Turn>,
    not_before: Duration,
}

impl Reply {
    /// Has the thinker `choose` a turn in `game`, which is not over.
    pub fn start(
        game: &Game,
        pace: Duration,
        cx: &mut Context,
        choose: impl FnOnce(&mut Minds, &Game, &Stop) -> Option<Turn> + Send + 'static,
    ) -> Reply {
        let game = game.clone();
        let task = cx.thinker.start(move |minds, stop| choose(minds, &game, stop));
        Reply { task, not_before: cx.now + pace }
    }

    /// The turn to play in `game`, once it is known and due.
    pub fn due(&self, game: &Game, cx: &mut Context) -> Option<Turn> {
        if self.task.is_pending() || !cx.has_come(self.not_before) {
            return None;
        }
        // Should the search have failed, any legal turn beats leaving the player waiting.
        self.task.answer().copied().or_else(|| game.legal_turns().pop())
    }
}
