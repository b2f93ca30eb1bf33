//! Where the app opens: four places, each of which leads to a few screens.

mod cards;
mod places;

use millstone_rules::{Position, Rules, Side};
use millstone_view::{Action, DialogView, Field, Glyph, HomeScreen, Place, Screen, Tile};

use crate::{
    pages::{
        page::Page,
        parts::{
            export::position_text, replacing::ask_before_replacing, starting::start_match,
            study_tiles, training,
        },
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        stored::{GAMES, Slot},
        text::{Message, say},
    },
};

pub struct HomePage(Place);

impl Default for HomePage {
    fn default() -> HomePage {
        HomePage(Place::Play)
    }
}

impl Page for HomePage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        Next::Push(match action {
            Action::ShowPlace { place } => {
                self.0 = place;
                return Next::Stay;
            }
            Action::StartMatch { game } => start_match(game, cx),
            Action::OpenSetup { game } => Route::Setup(game),
            Action::OpenLesson { game } => Route::Lesson(game),
            Action::OpenStudies => Route::Studies,
            Action::OpenStudy { id } => return study_tiles::open(&id, cx),
            Action::OpenHistory => Route::History,
            Action::OpenAnalysis => Route::Analysis(None),
            Action::OpenEditor => {
                Route::Editor(position_text(&Position::start(Rules::MORRIS, Side::White)))
            }
            Action::OpenImport => Route::Import,
            Action::OpenBackup => Route::Backup,
            Action::OpenOnline => Route::Lobby { code: String::new() },
            Action::ContinueMatch { game } => Route::UnfinishedMatch(game),
            Action::ContinueTryout => Route::UnfinishedTryout,
            _ => return training::route(&action, cx).map_or(Next::Stay, Next::Push),
        })
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        let &Action::StartMatch { game } = action else { return None };
        ask_before_replacing(game, cx)
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Home.then((self.0 != Place::Play).then_some(Action::ShowPlace { place: self.0 }))
    }

    fn view(&self, cx: &Context) -> Screen {
        let (text, places) = (&cx.text, places::all(self.0, cx));
        let games = GAMES.map(|game| cards::card(game, cx));
        let matches =
            GAMES.into_iter().filter_map(|game| cards::continue_tile(Slot::Game(game), cx));
        let waiting = places.iter().flat_map(|place| place.waiting.clone());
        // The tiles beneath a heading need it, and the cards and the studies lead there too.
        let tiles = places.iter().flat_map(|place| tiles_in(place.fields.first()));
        Screen::Home {
            home: HomeScreen {
                title: say!(text, Message::AppName),
                tagline: say!(text, Message::AppTagline),
                preferences: text.command(
                    Message::Preferences,
                    Glyph::Gear,
                    Action::OpenPreferences,
                ),
                unfinished: matches.chain(waiting).collect(),
                games: games.into(),
                tiles: tiles
                    .filter(|it| it.command.action != Action::OpenPreferences)
                    .cloned()
                    .collect(),
                places,
            },
        }
    }
}

fn tiles_in(field: Option<&Field>) -> &[Tile] {
    if let Some(Field::Tiles { tiles }) = field { tiles } else { &[] }
}
