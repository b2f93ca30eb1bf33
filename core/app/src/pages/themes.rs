use std::collections::BTreeMap;

use millstone_studies::Theme;
use millstone_view::{Action, Field, FormScreen, GameKind, Glyph, Screen};

use crate::{
    pages::{
        page::Page,
        parts::training,
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::{CommandExt, command},
        serving,
        stored::standard_rules,
        text::{Message, join_facts, say},
    },
};

/// The themes of one half of the library, each of which can be practised by itself.
pub struct ThemesPage(pub GameKind);

impl Page for ThemesPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Cancel => Next::Back,
            _ => training::route(&action, cx).map_or(Next::Stay, Next::Push),
        }
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Themes(self.0).bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let (game, voice) = (self.0, cx.text.voice(standard_rules(self.0)));
        let mut counts = BTreeMap::<Theme, (usize, usize)>::new();
        for study in serving::library(game).studies() {
            for &theme in study.themes() {
                let (solved, total) = counts.entry(theme).or_default();
                *solved += usize::from(cx.saves.progress.of(study).is_solved());
                *total += 1;
            }
        }
        let tile = |(theme, (solved, total)): (Theme, (usize, usize))| {
            let blurb = say!(voice, Message::ThemeBlurb, theme = theme.id());
            let count = say!(voice, Message::StudiesSolved, solved = solved, total = total);
            // It goes to the next line whole, or not at all.
            let count = count.replace(' ', "\u{a0}");
            let glyph = if solved < total { Glyph::Study } else { Glyph::Check };
            let serve = Action::ServeStudy { game, theme: Some(theme.id()) };
            command(voice.theme(theme), glyph, serve)
                .enabled(solved < total)
                .tile(format!("{blurb} {count}"))
        };
        let title = join_facts(&[&say!(voice, Message::Themes), &voice.game_name()]);
        let fields = vec![Field::Tiles { tiles: counts.into_iter().map(tile).collect() }];
        Screen::Form {
            form: FormScreen { title, board: None, fields, commands: Vec::new(), fold: None },
        }
    }
}
