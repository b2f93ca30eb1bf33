//! Searches finished games for the player's mistakes, behind whatever screen is on show.

use crate::services::{
    context::Context,
    stored::{Exercise, Subject},
    thinking::Task,
};

/// It asks about one turn at a time, so that nothing which the player asks for waits long.
#[derive(Default)]
pub struct Sifter {
    /// How many of the player's turns in the oldest game have been asked about.
    asked: usize,
    task: Option<Task<Exercise>>,
    found: Vec<Exercise>,
}

impl Sifter {
    /// It begins nothing unless the engine `is_free`.
    pub fn advance(&mut self, is_free: bool, cx: &mut Context) {
        let ended = self.task.take_if(|task| !task.is_pending());
        self.found.extend(ended.and_then(|task| task.answer().cloned()));
        while is_free
            && self.task.is_none()
            && !cx.thinking.is_busy()
            && let Some(state) = cx.saves.training.unsifted.first()
        {
            let next = state.players_turns().nth(self.asked);
            self.task = next.map(|index| cx.thinking.sift(state.game(), index));
            self.asked += 1;
            if next.is_none() {
                self.finish_game(cx);
            }
        }
    }

    /// In one write, so that a game is neither sifted twice nor lost.
    fn finish_game(&mut self, cx: &mut Context) {
        let training = &mut cx.saves.training;
        training.unsifted.remove(0);
        self.found.drain(..).for_each(|it| training.deck.add(Subject::Mistake(it), cx.today));
        self.asked = 0;
        cx.saves.save_training();
    }
}
