//! One page for each screen. A page names another only by a [`Route`], and what several of them
//! show is in `parts`.

mod about;
mod analysis;
mod backup;
mod comment;
mod editor;
mod exercises;
#[cfg(debug_assertions)]
mod faulty;
mod history;
mod home;
mod import;
mod lesson;
mod licences;
mod matches;
mod online;
mod page;
mod parts;
mod preferences;
mod progress;
mod review;
mod route;
mod run;
mod setup;
mod strategy;
mod studies;
mod study;
mod themes;

pub use exercises::Sifter;
pub use online::Lookout;
pub use page::Page;
pub use route::{Bookmark, Next, Route};

use crate::services::{context::Context, stored::Slot};

/// The page that `route` leads to, unless there is nothing there.
pub fn open(route: Route, cx: &Context) -> Option<Box<dyn Page>> {
    Some(match route {
        // It is always open.
        Route::Home => return None,
        Route::Setup(game) => Box::new(setup::SetupPage(game)),
        Route::NewMatch(state) => {
            Box::new(matches::MatchPage::fresh(Slot::Game(state.setup.game()), *state))
        }
        Route::Tryout(state) => Box::new(matches::MatchPage::fresh(Slot::Tryout, *state)),
        Route::UnfinishedMatch(game) => Box::new(matches::MatchPage::saved(Slot::Game(game), cx)?),
        Route::UnfinishedTryout => Box::new(matches::MatchPage::saved(Slot::Tryout, cx)?),
        Route::Lesson(game) => Box::new(lesson::LessonPage::new(game)),
        Route::Studies => Box::new(studies::StudiesPage::new(cx)),
        Route::Study(study) => Box::new(study::StudyPage::new(study, None, cx)),
        Route::StudyOn(theme, study) => Box::new(study::StudyPage::new(study, Some(theme), cx)),
        Route::Themes(game) => Box::new(themes::ThemesPage(game)),
        Route::Run(game) => Box::new(run::RunPage(game)),
        Route::Strategy(game) => Box::new(strategy::StrategyPage::new(game, cx)),
        Route::Exercises(exercises) => Box::new(exercises::ExercisesPage::new(exercises)?),
        Route::Progress => Box::new(progress::ProgressPage::new(cx)),
        Route::History => Box::new(history::HistoryPage::default()),
        Route::Import => Box::new(import::ImportPage::default()),
        Route::Review { record, side } => Box::new(review::ReviewPage::new(*record, side)),
        Route::Analysis(sheet) => Box::new(analysis::AnalysisPage::new(sheet.map(|it| *it), cx)),
        Route::Comment { subject, text } => Box::new(comment::CommentPage::new(subject, text)),
        Route::Editor(position) => Box::new(editor::EditorPage::new(&position)),
        Route::Lobby { code } => Box::new(online::OnlinePage::lobby(code, cx)),
        Route::Invitation { link } => Box::new(online::OnlinePage::invitation(link)),
        Route::Room => Box::new(online::OnlinePage::resumed(cx)),
        Route::Preferences => Box::new(preferences::PreferencesPage),
        Route::Backup => Box::new(backup::BackupPage::default()),
        Route::About => Box::new(about::AboutPage),
        Route::Licences => Box::new(licences::LicencesPage),
        #[cfg(debug_assertions)]
        Route::Faulty => Box::new(faulty::FaultyPage),
    })
}

/// The page at the bottom of the stack.
pub fn home() -> Box<dyn Page> {
    Box::new(home::HomePage::default())
}
