use std::mem;

use millstone_coach::{Appraisal, Evaluation};
use millstone_rules::{Outcome, Side};
use millstone_view::{Action, Command, EngineLine, Glyph, Progress, ReviewScreen, ReviewedTurn};

use super::{ReviewPage, comments::Comments};
use crate::{
    pages::parts::{
        explorer::{engine_line, score_plate},
        export::export_commands,
        help,
        turn_list::{Item, describe},
    },
    services::{
        controls::CommandExt,
        text::{Message, Text, Voice, join_facts, say},
    },
    table::view_side,
};

impl ReviewPage {
    pub(super) fn screen(&self, text: &Text) -> ReviewScreen {
        let voice = text.voice(self.record.game.rules());
        let comments = self.comments(voice);
        let mark = |index| self.analyst.of(index)?.assessment.mark;
        let position = self.explorer.position();
        let is_players = self.side != Some(position.mover());
        let spotlight = comments.spotlight.seen_by_player(is_players, position.board());
        let mut screen = self.explorer.screen(spotlight, mark, text);
        if screen.prompts.is_empty() {
            screen.prompts = self.prompts(text);
        }
        if self.explorer.place() == 0 && !self.explorer.table.has_draft() {
            screen.summary = Side::BOTH.map(|side| self.summary(side, voice)).into();
            if let Some(outcome) = self.outcome() {
                let cause = voice.cause(outcome, self.record.game.position());
                screen.caption = join_facts(&[&say!(text, Message::ReviewResult), &cause]);
            }
        }
        let mut menu = self.menu(text);
        // Only at the start, since stepping to a mistake gives its answer away.
        if self.explorer.place() == 0 && !self.exercises().is_empty() {
            let retry =
                text.command(Message::RetryMistakes, Glyph::Learn, Action::LearnFromMistakes);
            menu.insert(0, mem::replace(&mut screen.play, retry));
        }
        let (done, total) = (self.analyst.count_done(self.chapter()), self.chapter().len());
        let score = self.evaluation().map(|evaluation| score_plate(evaluation, voice));
        let standing = score.as_ref().map(|score| score.label.clone());
        let standing = standing.unwrap_or_else(|| say!(text, Message::StandingUnknown));
        ReviewScreen {
            title: say!(text, Message::Review),
            subtitle: self.subtitle(voice),
            comments: comments.sentences,
            mark: self.index().and_then(mark).map(|mark| describe(mark).0),
            progress: (done < total && self.explorer.is_on_main_line()).then(|| Progress {
                fraction: done as f32 / total as f32,
                text: say!(text, Message::ReviewProgress, done = done, total = total),
            }),
            graph_label: [say!(text, Message::ReviewGraph), standing].join(" "),
            turns: self.chapter().map(|index| self.graphed_turn(index, voice)).collect(),
            menu,
            score,
            lines: self.best_line(voice).into_iter().collect(),
            line_room: i32::from(screen.summary.is_empty()),
            ..screen
        }
    }

    /// How the game ended: on the board, or else as its record says.
    fn outcome(&self) -> Option<Outcome> {
        self.record.game.position().outcome().or(self.result?.outcome())
    }

    fn evaluation(&self) -> Option<Evaluation> {
        let line = match self.index() {
            Some(index) => self.analyst.of(index).map(|it| &it.after),
            None if self.explorer.place() == 0 => self.analyst.of(0).map(|it| &it.best),
            None => self.ponderer.lines().first(),
        };
        self.explorer.final_score().or(line.map(|line| line.evaluation))
    }

    fn best_line(&self, voice: Voice) -> Option<EngineLine> {
        let (line, index) = match self.index() {
            Some(index) => (&self.analyst.of(index)?.best, index),
            None => (self.ponderer.lines().first()?, self.explorer.game().turns().len()),
        };
        let heading = Some(say!(voice, Message::BestLine));
        Some(engine_line(line, index, heading, Action::ShowBestLine, voice))
    }

    fn subtitle(&self, voice: Voice) -> String {
        let result = match self.result {
            Some(stated) => voice.verdict(stated.winner()),
            None => say!(voice, Message::VerdictUnfinished),
        };
        let [white, black] = Side::BOTH.map(|side| self.name(side, voice));
        join_facts(&[&say!(voice, Message::ReviewPlayers, white = white, black = black), &result])
    }

    /// What was better and why, or else what the turn did; then any end or exact result.
    fn comments(&self, voice: Voice) -> Comments {
        let (game, mut comments) = (self.explorer.game(), Comments::default());
        let Some((&turn, before)) = game.turns().iter().zip(game.positions()).next_back() else {
            return comments;
        };
        if let Some(appraisal @ Appraisal { assessment, .. }) = self.appraisal()
            && let Some((mark, better)) = assessment.mark.zip(assessment.better)
        {
            let ((.., mark), better) = (describe(mark), voice.notation(better));
            comments.sentences.push(say!(
                voice,
                Message::ReviewBetter,
                mark = mark,
                better = better
            ));
            comments.explain_mistake(before, turn, appraisal, voice);
            comments.tell_turning_point(before, appraisal, voice);
        } else {
            comments.remark_on(before, turn, voice);
        }
        let is_last = self.index().is_some_and(|it| it + 1 == self.record.game.turns().len());
        let ending = self.outcome().filter(|_| is_last).or(self.explorer.ending());
        let is_known =
            |it: &Evaluation| !matches!(it, Evaluation::Lead(_)) || it.winner_in_theory().is_some();
        let exact = self.evaluation().filter(is_known);
        comments.sentences.extend(match ending {
            Some(outcome) => Some(voice.cause(outcome, game.position())),
            None => exact.map(|exact| score_plate(exact, voice).label),
        });
        comments
    }

    fn prompts(&self, text: &Text) -> Vec<Command> {
        let next = text.command(Message::NextMistake, Glyph::Next, Action::NextMistake);
        vec![next.primary().enabled(self.next_mistake().is_some())]
    }

    fn menu(&self, text: &Text) -> Vec<Command> {
        let other = !self.side.unwrap_or(self.explorer.position().mover());
        let own = vec![
            text.command(Message::Analyse, Glyph::Analysis, Action::Analyse),
            self.explorer.play_as(other, text),
        ];
        [own, export_commands(text).into(), help::commands(text)].concat()
    }

    fn graphed_turn(&self, index: usize, voice: Voice) -> ReviewedTurn {
        let assessment = self.analyst.of(index).map(|appraisal| appraisal.assessment);
        let mark = assessment.and_then(|assessment| assessment.mark);
        let item = Item { mark, ..Item::of_game(&self.record.game, index) };
        let listed = item.listed(Some(index) == self.index(), true, voice);
        ReviewedTurn {
            text: format!("{} {}", listed.number.unwrap_or_default(), listed.text),
            label: listed.label,
            side: view_side(item.side),
            standing: assessment.map(|assessment| assessment.standing as f32 / 1000.0),
            mark: listed.mark,
            shown: listed.shown,
            action: listed.action,
        }
    }
}
