//! What each of home's places offers.

use millstone_view::{Action, Field, Glyph, Place, PlaceView, Tile};

use super::cards::{continue_tile, lesson_tile};
use crate::{
    pages::parts::{room_tile::room_tile, study_tiles, training},
    services::{
        context::Context,
        controls::{CommandExt, command},
        stored::{GAMES, Slot, standard_rules},
        text::{Message, Text, args, say},
    },
};

pub fn all(shown: Place, cx: &Context) -> Vec<PlaceView> {
    let text = &cx.text;
    let view = |place, id, glyph, waiting, fields| {
        let mut words = text.passage(id, args!());
        let title = words.heading.unwrap_or_default();
        PlaceView {
            tab: command(title.clone(), glyph, Action::ShowPlace { place }),
            shown: place == shown,
            title,
            tagline: words.paragraphs.pop().unwrap_or_default(),
            waiting,
            has_games: false,
            fields,
        }
    };
    let to_learn = study_tiles::continue_tiles(cx).chain(training::due_tile(cx)).collect();
    let tryout = Vec::from_iter(continue_tile(Slot::Tryout, cx));
    vec![
        PlaceView {
            title: say!(text, Message::AppName),
            tagline: say!(text, Message::AppTagline),
            has_games: true,
            ..view(
                Place::Play,
                Message::TabPlay,
                Glyph::Play,
                Vec::from_iter(room_tile(cx)),
                play(cx),
            )
        },
        view(Place::Learn, Message::TabLearn, Glyph::Learn, to_learn, learn(cx)),
        view(Place::Analyse, Message::TabAnalyse, Glyph::Analysis, tryout, analyse(text)),
        view(Place::You, Message::TabYou, Glyph::Person, Vec::new(), you(text)),
    ]
}

fn play(cx: &Context) -> Vec<Field> {
    let online =
        tile(&cx.text, [Message::Online, Message::OnlineDetail], Glyph::Online, Action::OpenOnline);
    vec![Field::Tiles { tiles: vec![study_tiles::daily_tile(cx), online] }]
}

fn learn(cx: &Context) -> Vec<Field> {
    let text = &cx.text;
    let solved = say!(text, Message::StudiesDetail, solved = cx.saves.progress.count_solved());
    let studies = text.command(Message::Studies, Glyph::Study, Action::OpenStudies).tile(solved);
    let courses = GAMES.into_iter().flat_map(|game| {
        let words = [Message::Strategy, Message::StrategyDetail];
        let strategy = tile(text, words, Glyph::Hint, Action::OpenStrategy { game });
        [
            Field::Heading { text: text.voice(standard_rules(game)).game_name() },
            Field::Tiles { tiles: vec![lesson_tile(game, text), strategy] },
        ]
    });
    [Field::Tiles { tiles: vec![studies] }].into_iter().chain(courses).collect()
}

fn analyse(text: &Text) -> Vec<Field> {
    let tiles = vec![
        tile(
            text,
            [Message::ReviewAGame, Message::ReviewAGameDetail],
            Glyph::Review,
            Action::OpenHistory,
        ),
        tile(
            text,
            [Message::AnalysisBoard, Message::AnalysisBoardDetail],
            Glyph::Analysis,
            Action::OpenAnalysis,
        ),
        tile(text, [Message::Editor, Message::EditorDetail], Glyph::Edit, Action::OpenEditor),
        tile(text, [Message::Import, Message::ImportDetail], Glyph::Paste, Action::OpenImport),
    ];
    vec![Field::Tiles { tiles }]
}

fn you(text: &Text) -> Vec<Field> {
    let tiles = vec![
        tile(
            text,
            [Message::Progress, Message::ProgressDetail],
            Glyph::Review,
            Action::OpenProgress,
        ),
        tile(text, [Message::History, Message::HistoryDetail], Glyph::History, Action::OpenHistory),
        tile(
            text,
            [Message::Preferences, Message::PreferencesDetail],
            Glyph::Gear,
            Action::OpenPreferences,
        ),
        tile(text, [Message::BackupOpen, Message::BackupDetail], Glyph::File, Action::OpenBackup),
    ];
    vec![Field::Tiles { tiles }]
}

fn tile(text: &Text, [label, detail]: [Message; 2], glyph: Glyph, action: Action) -> Tile {
    text.command(label, glyph, action).tile(say!(text, detail))
}
