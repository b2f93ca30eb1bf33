use millstone_rules::{Game, Points, Side};
use millstone_view::{Action, Badge, Command, Ending, Glyph, Mood, PlayScreen, Status, StoneMark};

use super::{
    End, StudyPage,
    hints::{self, Hint},
    series::Series,
};
use crate::{
    pages::parts::{
        help,
        save_badge::save_badge,
        study_tiles::{name, task},
    },
    services::{
        context::Context,
        controls::CommandExt,
        stored::{Run, game_of},
        text::{Message, Text, join_facts, say},
    },
    table::{self, CardDetail, Headline, Role, Spotlight},
};

impl StudyPage {
    pub(super) fn screen(&self, cx: &Context) -> PlayScreen {
        match self.replay.as_ref().and_then(|replay| Some((replay, replay.game()?))) {
            Some((replay, game)) => {
                self.dress_for(replay, &game, self.attempt_screen(&game, cx), cx)
            }
            None => self.attempt_screen(&self.game, cx),
        }
    }

    fn attempt_screen(&self, game: &Game, cx: &Context) -> PlayScreen {
        let (text, role, voice) = (&cx.text, self.role(), cx.text.voice(self.study.rules()));
        let card =
            |side, name| table::side_card(game, side, say!(text, name), CardDetail::Side, text);
        let said = |id| Headline::Said(say!(text, id));
        let headline = match role {
            Role::ToPlay => Headline::TaskOfPlayer,
            Role::Waiting | Role::Queueing => said(Message::TurnOfDefender),
            Role::Watching => said(Message::StudyFailed),
        };
        let status = self.table.status(game, headline, text);
        let is_confirmed = role == Role::ToPlay && self.has_begun() && self.is_on_course();
        let nudge = self.nudge.filter(|_| role == Role::ToPlay && self.table.suggestion.is_none());
        let spotlit = nudge.map_or(Points::NONE, |turn| hints::nudge(game.position(), turn));
        let mut board = self.table.board(game, role, Spotlight::on(spotlit), text);
        // Among other glowing stones, the one that is meant would not stand out.
        for stone in
            board.stones.iter_mut().filter(|it| nudge.is_some() && it.mark == StoneMark::Movable)
        {
            if !board.points[stone.point as usize].spotlit {
                stone.mark = StoneMark::Resting;
            }
        }
        let hint = self.table.suggestion.map(|hint| voice.hint(hint));
        let (title, subtitle) = self.heading(text);
        let tool = |id, glyph, action, enabled| text.command(id, glyph, action).enabled(enabled);
        PlayScreen {
            list: None,
            objection: None,
            title,
            subtitle,
            board,
            far: card(Side::Black, Message::NameDefender),
            near: card(Side::White, Message::NameYou),
            status: Status {
                warning: status.warning.or_else(|| self.warning(text)),
                thinking: role == Role::Waiting || self.hint.is_awaited(),
                news: (is_confirmed && hint.is_none() && nudge.is_none())
                    .then(|| text.badge(Message::StudyRight, Glyph::Check)),
                ..status
            },
            badges: self.badges(cx),
            coaching: hint.or(nudge.and(self.nudge_words(text))).into_iter().collect(),
            prompts: self.prompts(cx),
            tools: vec![
                tool(Message::Undo, Glyph::Undo, Action::Undo, self.can_undo()),
                self.table.hint_tool(role, self.next_hint(cx).is_some(), text),
                tool(Message::ShowSolution, Glyph::Learn, Action::ShowSolution, self.end.is_none()),
                text.command(Message::Retry, Glyph::Restart, Action::Retry),
            ],
            menu: help::commands(text),
            curtain: None,
            ending: self.ending(cx),
        }
    }

    pub(super) fn ending(&self, cx: &Context) -> Option<Ending> {
        let text = &cx.text;
        let analyse = text.command(Message::Analyse, Glyph::Analysis, Action::Analyse);
        if let Some(end) = self.end {
            let (mood, title, stars) = match end {
                End::Solved { stars, .. } => {
                    (Mood::Won, say!(text, Message::StudySolved, stars = stars), Some(stars.into()))
                }
                End::GivenUp => (Mood::Even, say!(text, Message::SolutionHeading), None),
            };
            let detail = self.study.lesson(text.language()).to_owned();
            return Some(Ending {
                mood,
                title,
                detail,
                stars,
                commands: vec![self.onward(cx).primary(), analyse],
            });
        }
        self.is_over().then(|| Ending {
            mood: Mood::Lost,
            title: say!(text, Message::StudyFailed),
            detail: match self.game.outcome() {
                Some(outcome) => {
                    text.voice(self.study.rules()).cause(outcome, self.game.position())
                }
                None => say!(text, Message::StudyBudgetSpent, turns = self.study.budget()),
            },
            stars: None,
            commands: self.after_a_miss(cx).into_iter().chain([analyse]).collect(),
        })
    }

    pub(super) fn onward(&self, cx: &Context) -> Command {
        let id =
            if self.series.goes_on(self.study, cx) { Message::StudyNext } else { Message::Done };
        cx.text.command(id, Glyph::Next, Action::Next)
    }

    pub(super) fn nudge_words(&self, text: &Text) -> Option<String> {
        let id =
            if self.nudge?.origin().is_some() { Message::NudgeStone } else { Message::NudgePlace };
        Some(say!(text.voice(self.study.rules()), id))
    }

    /// Its themes and its rating are told only once the attempt has ended.
    fn heading(&self, text: &Text) -> (String, String) {
        let (study, voice) = (self.study, text.voice(self.study.rules()));
        if self.end.is_none() {
            return (name(study, text), task(study, text));
        }
        let is_named_by_theme = study.pack().is_library();
        let themes = study.themes().iter().skip(is_named_by_theme.into()).take(1);
        let rating = say!(text, Message::StudyRating, rating = study.rating());
        let facts = Vec::from_iter(themes.map(|&theme| voice.theme(theme)).chain([rating]));
        let title = if is_named_by_theme {
            study.title(text.language()).to_owned()
        } else {
            name(study, text)
        };
        (title, join_facts(&Vec::from_iter(facts.iter().map(String::as_str))))
    }

    fn badges(&self, cx: &Context) -> Vec<Badge> {
        let (text, run) = (&cx.text, &cx.saves.training.runs[game_of(self.study.rules())]);
        let count = |glyph, id, count: usize| Badge { glyph, text: say!(text, id, count = count) };
        let run = (self.series == Series::Run).then(|| {
            let left = Run::MOST_MISSES.saturating_sub(run.misses);
            Badge {
                glyph: Glyph::Promote,
                text: say!(text, Message::RunState, solved = run.solved, count = left),
            }
        });
        let rating = self.rating.map(|(rating, change)| {
            let change = format!("{change:+}").replace('-', "−");
            Badge {
                glyph: Glyph::Review,
                text: say!(text, Message::RatingChange, rating = rating, change = change),
            }
        });
        let facts = match self.end {
            None if !self.is_over() && (!self.is_lost() || rating.is_none()) => {
                let hints = cx.saves.progress.of(self.study).hints_left();
                let turns =
                    count(Glyph::Study, Message::StudyTurnsLeft, self.turns_left() as usize);
                [Some(turns), run.or(Some(count(Glyph::Hint, Message::StudyHintsLeft, hints)))]
            }
            Some(End::Solved { hints: hints @ 1.., .. }) => {
                [rating, run.or(Some(count(Glyph::Hint, Message::StudyHintsUsed, hints)))]
            }
            _ => [rating, run],
        };
        facts.into_iter().flatten().chain(self.receipt.map(|it| save_badge(it, cx))).collect()
    }

    fn prompts(&self, cx: &Context) -> Vec<Command> {
        let prompts = self.table.prompts(&self.game, self.role(), &cx.text);
        if prompts.is_empty() && self.is_lost() && !self.is_over() {
            self.after_a_miss(cx)
        } else {
            prompts
        }
    }

    fn after_a_miss(&self, cx: &Context) -> Vec<Command> {
        let refute =
            cx.text.command(Message::RefutationWatch, Glyph::Review, Action::ShowRefutation);
        match self.series {
            Series::Pack => vec![refute.primary()],
            Series::Run => vec![self.onward(cx).primary(), refute],
            Series::Rated(_) | Series::Due => vec![refute.primary(), self.onward(cx)],
        }
    }

    fn warning(&self, text: &Text) -> Option<String> {
        match self.hint {
            _ if self.role() != Role::ToPlay => None,
            _ if self.is_lost() => Some(say!(text, Message::StudyNoWinLeft)),
            Hint::Unknown => Some(say!(text, Message::StudyUnknown)),
            _ => None,
        }
    }
}
