//! A study's screen while its solution or a refutation is on the board.

use millstone_rules::{Game, Side};
use millstone_view::{Action, Command, Glyph, PlayScreen};

use super::{StudyPage, replay::Replay};
use crate::{
    pages::parts::{
        coaching::Coaching,
        turn_list::{list_game, show_turn},
    },
    services::{
        context::Context,
        controls::CommandExt,
        text::{Message, Text, say},
    },
    table::{Headline, Role, Spotlight, Table},
};

impl StudyPage {
    /// Turns the `screen` of an attempt at `game` into that of the `replay`, which has got so far.
    pub(super) fn dress_for(
        &self,
        replay: &Replay,
        game: &Game,
        screen: PlayScreen,
        cx: &Context,
    ) -> PlayScreen {
        let text = &cx.text;
        let has_ending = replay.shows_the_idea() || replay.lingers();
        let idea = self.study.idea().filter(|_| replay.shown() == 0 && !replay.is_refutation());
        let reason = self.reason(replay, game, text).filter(|_| !has_ending);
        let mut table = Table::default();
        table.suggestion = idea.map(|idea| idea.key);
        let (position, of_reason) = (game.position(), reason.as_ref().map(|it| it.spotlight));
        let of_reason = of_reason
            .map(|it| it.seen_by_player(position.mover() == Side::Black, position.board()));
        let spotlight = idea.map(|it| Spotlight::on(it.points)).or(of_reason);
        let board = table.board(game, Role::Watching, spotlight.unwrap_or_default(), text);
        let (headline, prompt) = if replay.is_refutation() {
            let close =
                text.command(Message::RefutationClose, Glyph::Close, Action::ShowRefutation);
            (Message::RefutationHeading, close)
        } else {
            (Message::SolutionHeading, self.onward(cx).primary())
        };
        let whole = replay.line().map(|line| self.excerpt(&line.game));
        let analyse = text.command(Message::Analyse, Glyph::Analysis, Action::Analyse);
        let analyse = (self.end.is_some() && !has_ending).then_some(analyse);
        PlayScreen {
            menu: analyse.into_iter().chain(screen.menu).collect(),
            list: whole.map(|whole| list_game(&whole, replay.shown(), text)),
            board,
            status: table.status(game, Headline::Said(say!(text, headline)), text),
            coaching: reason.map(|it| it.sentence).into_iter().collect(),
            prompts: if has_ending { Vec::new() } else { vec![prompt] },
            tools: tools(replay, text),
            ending: screen.ending.filter(|_| has_ending),
            ..screen
        }
    }

    /// Why the latest turn of `game` was played, or why it failed.
    fn reason(&self, replay: &Replay, game: &Game, text: &Text) -> Option<Coaching> {
        let voice = text.voice(game.rules());
        let index = game.turns().len().checked_sub(1).filter(|&index| index >= self.opening)?;
        let (before, turn, mistake) =
            (&game.positions()[index], game.turns()[index], replay.line()?.mistake);
        let plain = |sentence| Coaching::new(sentence, Spotlight::NONE);
        if mistake == Some(index) {
            return Some(plain(say!(
                voice,
                Message::RefutationMistake,
                turn = voice.notation(turn)
            )));
        }
        if let Some(outcome) = game.outcome() {
            return Some(plain(voice.cause(outcome, game.position())));
        }
        let has_failed = mistake.is_some_and(|mistake| mistake < index);
        if has_failed && replay.shown() == replay.length() {
            return Some(plain(say!(
                voice,
                Message::StudyBudgetSpent,
                turns = self.study.budget()
            )));
        }
        let id = match (before.mover(), has_failed) {
            (Side::White, false) => Message::ReplayKeepsTheWin,
            (Side::Black, false) => Message::ReplayResists,
            (Side::White, true) => Message::ReplayTries,
            (Side::Black, true) => Message::ReplayHolds,
        };
        Coaching::on_purpose(before, turn, voice).or_else(|| Some(plain(say!(voice, id))))
    }
}

fn tools(replay: &Replay, text: &Text) -> Vec<Command> {
    let shown = replay.shown();
    let step = |id, glyph, turns| text.command(id, glyph, show_turn(turns));
    vec![
        step(Message::LookBackPrevious, Glyph::Previous, shown.saturating_sub(1))
            .enabled(shown > 0),
        if replay.is_playing() && !replay.lingers() {
            text.command(Message::Pause, Glyph::Pause, Action::Pause)
        } else {
            text.command(Message::ReplayPlay, Glyph::Play, Action::Resume)
        },
        step(Message::LookBackNext, Glyph::Next, shown + 1).enabled(shown < replay.length()),
        text.command(Message::Retry, Glyph::Restart, Action::Retry),
    ]
}
