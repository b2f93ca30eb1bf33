//! The card of each game, whose first button is one tap from a board.

use millstone_view::{Action, Command, GameCard, GameKind, Glyph, Tile};

use crate::{
    pages::parts::{
        match_words::{MatchWords, describe_setup},
        showcase::showcase,
    },
    services::{
        context::Context,
        controls::{CommandExt, command},
        stored::{Slot, standard_rules},
        text::{Message, Text, args, join_facts, say},
    },
};

pub fn card(game: GameKind, cx: &Context) -> GameCard {
    let (text, voice) = (&cx.text, cx.text.voice(standard_rules(game)));
    let play = command(say!(voice, Message::PlayGame), Glyph::Play, Action::OpenSetup { game });
    let Tile { command: learn, detail } = lesson_tile(game, text);
    let unfinished = continue_tile(Slot::Game(game), cx);
    let (lead, setup, commands) = if cx.saves.preferences.introduced[game] || unfinished.is_some() {
        let setup =
            Command { label: say!(text, Message::SetUp), glyph: Glyph::Gear, ..play.clone() };
        (unfinished.unwrap_or_else(|| start_tile(game, cx)), setup, vec![play.primary(), learn])
    } else {
        (learn.clone().primary().tile(detail), play.clone(), vec![play, learn.primary()])
    };
    let mut words = voice.passage(Message::GameCard, args!());
    GameCard {
        title: voice.game_name(),
        subtitle: words.heading.unwrap_or_default(),
        blurb: words.paragraphs.pop().unwrap_or_default(),
        board: showcase(game, text),
        commands,
        lead: Some(lead),
        setup: Some(setup),
    }
}

pub fn lesson_tile(game: GameKind, text: &Text) -> Tile {
    let label = say!(text.voice(standard_rules(game)), Message::LearnGame);
    command(label, Glyph::Learn, Action::OpenLesson { game })
        .tile(say!(text, Message::LessonDetail))
}

pub fn continue_tile(slot: Slot, cx: &Context) -> Option<Tile> {
    let (text, state) = (&cx.text, cx.saves.unfinished(slot)?);
    let (voice, opponent) = (text.voice(state.setup.rules), state.describe(text));
    let length = text.length(state.game().turns().len());
    let (label, action, detail) = match slot {
        Slot::Game(game) => (
            say!(text, Message::Continue, title = voice.game_name()),
            Action::ContinueMatch { game },
            join_facts(&[&opponent, &length]),
        ),
        Slot::Tryout => (
            say!(text, Message::ContinueTryout),
            Action::ContinueTryout,
            join_facts(&[&voice.game_name(), &opponent, &length]),
        ),
    };
    Some(command(label, Glyph::Play, action).primary().tile(detail))
}

fn start_tile(game: GameKind, cx: &Context) -> Tile {
    let (text, mut setup) = (&cx.text, cx.saves.preferences.setups[game]);
    setup.strength = setup.strength.and(Some(cx.saves.training.matchers[game].strength()));
    let label = say!(text, Message::StartGame, title = text.voice(setup.rules).game_name());
    let mut detail = describe_setup(setup, text);
    if setup.allowance().is_some() {
        let seconds = setup.increment.map_or(0, |it| it.get());
        let clock = say!(text, Message::ClockPreset, minutes = setup.minutes, seconds = seconds);
        detail = join_facts(&[&detail, &clock]);
    }
    command(label, Glyph::Play, Action::StartMatch { game }).primary().tile(detail)
}
