//! The ways into training, from wherever it is offered.

use millstone_studies::{Study, Theme};
use millstone_view::{Action, Choice, Field, GameKind, Glyph, Tile};

use crate::{
    pages::route::Route,
    services::{
        context::Context,
        controls::{CommandExt, pick},
        serving,
        stored::{GAMES, Subject, standard_rules},
        text::{Message, Text, say},
    },
};

/// Where `action` leads, if it is a way into training that leads anywhere just now.
pub fn route(action: &Action, cx: &mut Context) -> Option<Route> {
    match *action {
        Action::ServeStudy { game, theme: None } => serve(game, None, None, cx),
        Action::ServeStudy { game, theme: Some(ref id) } => {
            serve(game, Some(Theme::find(id)?), None, cx)
        }
        Action::OpenThemes { game } => Some(Route::Themes(game)),
        Action::OpenRun { game } => Some(Route::Run(game)),
        Action::OpenStrategy { game } => Some(Route::Strategy(game)),
        Action::OpenDue => due_route(cx),
        Action::OpenProgress => Some(Route::Progress),
        _ => None,
    }
}

/// To an unsolved study near the player's rating, other than the one that they are `leaving`.
pub fn serve(
    game: GameKind,
    theme: Option<Theme>,
    leaving: Option<&Study>,
    cx: &mut Context,
) -> Option<Route> {
    let lot = cx.draw_seed();
    let studies = serving::unsolved(game, theme, &cx.saves.progress);
    let studies = studies.filter(|&study| Some(study) != leaving);
    let study = serving::near_rating(game, studies, &cx.saves.training.tries, lot)?;
    Some(theme.map_or(Route::Study(study), |theme| Route::StudyOn(theme, study)))
}

/// To the mistakes that are due, or else to the first study that is.
pub fn due_route(cx: &Context) -> Option<Route> {
    let mut mistakes = Vec::new();
    let mut study = None;
    for subject in due(cx) {
        match subject {
            Subject::Mistake(exercise) => mistakes.push(exercise.clone()),
            Subject::Study(id) => study = study.or(Study::find(id)),
        }
    }
    if mistakes.is_empty() { study.map(Route::Study) } else { Some(Route::Exercises(mistakes)) }
}

pub fn due_tile(cx: &Context) -> Option<Tile> {
    let count = due(cx).count();
    let open = || cx.text.command(Message::LearnFromMistakes, Glyph::Restart, Action::OpenDue);
    (count > 0).then(|| open().primary().tile(say!(cx.text, Message::DueToday, count = count)))
}

/// The choice between the two games, each of which has its own rating.
pub fn game_field(shown: GameKind, text: &Text) -> Field {
    let name = |game| text.voice(standard_rules(game)).game_name();
    let picks = GAMES.map(|game| pick(name(game), game == shown, Choice::Game { game }));
    Field::OneOf { label: say!(text, Message::SetupGame), picks: picks.into(), note: None }
}

/// Without any study that only a later release has.
fn due(cx: &Context) -> impl Iterator<Item = &Subject> {
    let is_unknown = |it: &Subject| matches!(it, Subject::Study(id) if Study::find(id).is_none());
    cx.saves.training.deck.due(cx.today).filter(move |it| !is_unknown(it))
}
