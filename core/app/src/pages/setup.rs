use millstone_rules::Rules;
use millstone_view::{Action, Choice, DialogView, FormScreen, GameKind, Glyph, Screen};

use crate::{
    pages::{
        page::Page,
        parts::{
            clock_fields::{clock_fields, set_clock},
            game_fields::picked_game,
            replacing::ask_before_replacing,
            setup_fields::{SetupFields, fold_game},
            starting::start_match,
        },
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::CommandExt,
        stored::{Opponent, Setup, game_of},
        text::Message,
    },
    table::empty_board,
};

/// Edits the remembered set-up of one main game and the named games on its board, and starts a
/// match from it.
pub struct SetupPage(pub GameKind);

impl SetupPage {
    /// Goes over to the set-up that `game` belongs to. The rest of the form stays as it is.
    fn choose_game(&mut self, game: Rules, cx: &mut Context) {
        let setups = &mut cx.saves.preferences.setups;
        let shown = setups[self.0];
        self.0 = game_of(game);
        let setup = &mut setups[self.0];
        *setup = Setup { rules: setup.rules, put_by: setup.put_by, ..shown };
        setup.choose_game(game);
    }
}

impl Page for SetupPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let setup = &mut cx.saves.preferences.setups[self.0];
        set_clock(setup, &action);
        match action {
            Action::Choose { choice: Choice::Rules { index } } => {
                if let Some(game) = picked_game(index) {
                    self.choose_game(game, cx);
                }
            }
            Action::Choose { choice } => setup.choose(choice),
            Action::Start => return Next::Replace(start_match(self.0, cx)),
            Action::Background => cx.saves.save_preferences(),
            Action::Cancel => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        (*action == Action::Start).then(|| ask_before_replacing(self.0, cx))?
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.saves.save_preferences();
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Setup(self.0).bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let (text, setup) = (&cx.text, &cx.saves.preferences.setups[self.0]);
        let mut fields = vec![setup.opponent_field(text)];
        if setup.computer().is_some() {
            let matcher = cx.saves.training.matchers[self.0];
            fields.extend([setup.level_field(matcher, text), setup.side_field(text)]);
        }
        if setup.opponent != Opponent::Practice {
            fields.extend(clock_fields(setup, text));
        }
        let (fold, voice) = (fold_game(setup, &mut fields, text), text.voice(setup.rules));
        let commands = vec![text.command(Message::Start, Glyph::Play, Action::Start).primary()];
        Screen::Form {
            form: FormScreen {
                title: voice.game_name(),
                board: Some(empty_board(voice)),
                fields,
                commands,
                fold: Some(fold),
            },
        }
    }
}
