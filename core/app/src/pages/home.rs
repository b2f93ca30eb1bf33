use millstone_rules::Position;
use millstone_view::{Action, GameCard, GameKind, Glyph, HomeScreen, Screen, Tile};

use crate::{
    pages::{
        page::Page,
        parts::{match_words::MatchWords, room_tile::room_tile, study_tiles, training},
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::{CommandExt, command},
        stored::{GAMES, Slot, standard_rules},
        text::{Message, join_facts, say},
    },
    table::position_picture,
};

pub struct HomePage;

impl Page for HomePage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        Next::Push(match action {
            Action::OpenSetup { game } => Route::Setup(game),
            Action::OpenLesson { game } => Route::Lesson(game),
            Action::OpenStudies => Route::Studies,
            Action::OpenStudy { id } => return study_tiles::open(&id, cx),
            Action::OpenHistory => Route::History,
            Action::OpenAnalysis => Route::Analysis(None),
            Action::OpenImport => Route::Import,
            Action::OpenOnline => Route::Lobby { code: String::new() },
            Action::ContinueMatch { game } => Route::UnfinishedMatch(game),
            Action::ContinueTryout => Route::UnfinishedTryout,
            _ => return training::route(&action, cx).map_or(Next::Stay, Next::Push),
        })
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Home.bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let text = &cx.text;
        let matches = Slot::ALL.into_iter().filter_map(|slot| continue_tile(slot, cx));
        let matches = room_tile(cx).into_iter().chain(matches);
        let tile = |id, glyph, action, detail| text.command(id, glyph, action).tile(detail);
        Screen::Home {
            home: HomeScreen {
                title: say!(text, Message::AppName),
                tagline: say!(text, Message::AppTagline),
                preferences: text.command(
                    Message::Preferences,
                    Glyph::Gear,
                    Action::OpenPreferences,
                ),
                unfinished: matches
                    .chain(study_tiles::continue_tiles(cx))
                    .chain(training::due_tile(cx))
                    .collect(),
                games: GAMES.map(|game| game_card(game, cx)).into(),
                tiles: vec![
                    tile(
                        Message::Studies,
                        Glyph::Study,
                        Action::OpenStudies,
                        say!(
                            text,
                            Message::StudiesDetail,
                            solved = cx.saves.progress.count_solved()
                        ),
                    ),
                    study_tiles::daily_tile(cx),
                    tile(
                        Message::Online,
                        Glyph::Online,
                        Action::OpenOnline,
                        say!(text, Message::OnlineDetail),
                    ),
                    tile(
                        Message::Progress,
                        Glyph::Review,
                        Action::OpenProgress,
                        say!(text, Message::ProgressDetail),
                    ),
                    tile(
                        Message::AnalysisBoard,
                        Glyph::Analysis,
                        Action::OpenAnalysis,
                        say!(text, Message::AnalysisBoardDetail),
                    ),
                    tile(
                        Message::History,
                        Glyph::History,
                        Action::OpenHistory,
                        say!(text, Message::HistoryDetail),
                    ),
                    tile(
                        Message::Import,
                        Glyph::Paste,
                        Action::OpenImport,
                        say!(text, Message::ImportDetail),
                    ),
                ],
            },
        }
    }
}

fn continue_tile(slot: Slot, cx: &Context) -> Option<Tile> {
    let (text, state) = (&cx.text, cx.saves.unfinished(slot)?);
    let (voice, opponent) = (text.voice(state.setup.rules), state.describe(text));
    let turns = say!(text, Message::TurnCount, count = state.game().turns().len());
    let (label, action, detail) = match slot {
        Slot::Game(game) => (
            say!(text, Message::Continue, title = voice.game_name()),
            Action::ContinueMatch { game },
            join_facts(&[&opponent, &turns]),
        ),
        Slot::Tryout => (
            say!(text, Message::ContinueTryout),
            Action::ContinueTryout,
            join_facts(&[&voice.game_name(), &opponent, &turns]),
        ),
    };
    Some(command(label, Glyph::Play, action).primary().tile(detail))
}

fn game_card(game: GameKind, cx: &Context) -> GameCard {
    let (text, rules) = (&cx.text, standard_rules(game));
    let voice = text.voice(rules);
    let play = command(say!(voice, Message::PlayGame), Glyph::Play, Action::OpenSetup { game });
    let learn = command(say!(voice, Message::LearnGame), Glyph::Learn, Action::OpenLesson { game });
    let is_introduced = cx.saves.preferences.introduced[game];
    let picture = match game {
        GameKind::Dara => ".B..W./WBW.B./.WWB.W/B.BWB./..W..B w 0 0 0 - -",
        GameKind::Morris => "B../.WB/.B./WWW.B./..B/.W./B.W b 0 0 0",
    };
    GameCard {
        title: voice.game_name(),
        blurb: say!(voice, Message::GameBlurb),
        board: position_picture(
            &Position::read(rules, picture).expect("the picture is a position"),
            text,
        ),
        commands: if is_introduced {
            vec![play.primary(), learn]
        } else {
            vec![play, learn.primary()]
        },
    }
}
