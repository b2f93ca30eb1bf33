use millstone_coach::Line;
use millstone_record::Record;
use millstone_view::{Action, Choice, Command, Glyph, ReviewScreen};

use super::{AnalysisPage, LINES};
use crate::{
    pages::parts::{
        explorer::{engine_line, score_plate},
        export::export_commands,
        help,
        save_badge::save_badge,
    },
    services::{
        context::Context,
        controls::{CommandExt, command},
        stored::{GAMES, standard_rules},
        text::{Message, Text, join_facts, say},
    },
    table::Spotlight,
};

impl AnalysisPage {
    pub(super) fn screen(&self, cx: &Context) -> ReviewScreen {
        let (text, game) = (&cx.text, self.explorer.game());
        let voice = text.voice(game.rules());
        let screen = self.explorer.screen(Spotlight::NONE, |_| None, text);
        let lines = self.ponderer.lines();
        let evaluation = self.explorer.final_score().or(lines.first().map(|it| it.evaluation));
        let line = |line: &Line| {
            let action = Action::PlayTurn { turn: voice.notation(*line.turns.first()?) };
            Some(engine_line(line, game.turns().len(), None, action, voice))
        };
        ReviewScreen {
            title: say!(text, Message::AnalysisBoard),
            subtitle: match self.receipt {
                Some(receipt) => join_facts(&[&voice.game_name(), &save_badge(receipt, cx).text]),
                None => voice.game_name(),
            },
            caption: self
                .explorer
                .ending()
                .map_or(screen.caption, |it| voice.cause(it, game.position())),
            menu: self.menu(text),
            score: evaluation.map(|evaluation| score_plate(evaluation, voice)),
            lines: lines.iter().filter_map(line).collect(),
            line_room: LINES as i32,
            prompts: if screen.prompts.is_empty() { self.tools(text) } else { screen.prompts },
            warning: screen.warning.or_else(|| self.refusal_in_words(text)),
            ..screen
        }
    }

    pub(super) fn refusal_in_words(&self, text: &Text) -> Option<String> {
        Some(say!(text, self.refusal?, most = Record::MAX_DEPTH))
    }

    /// What changes the tree, or on an untouched board, what fills it.
    fn tools(&self, text: &Text) -> Vec<Command> {
        let position = self.explorer.position();
        if self.explorer.tree().turn_count() == 0 && position.empty() == position.board().points() {
            let others = GAMES.into_iter().filter(|&game| standard_rules(game) != position.rules());
            let switch = |game| {
                let name = text.voice(standard_rules(game)).game_name();
                command(name, Glyph::Restart, Action::Choose { choice: Choice::Game { game } })
            };
            let editor = text.command(Message::Editor, Glyph::Edit, Action::OpenEditor);
            return [editor].into_iter().chain(others.map(switch)).collect();
        }
        vec![
            text.command(Message::Comment, Glyph::Comment, Action::EditComment),
            text.command(Message::PromoteLine, Glyph::Promote, Action::PromoteLine)
                .enabled(!self.explorer.is_on_main_line()),
            text.command(Message::Delete, Glyph::Delete, Action::DeleteLine)
                .enabled(self.explorer.place() > 0),
        ]
    }

    fn menu(&self, text: &Text) -> Vec<Command> {
        let own = vec![
            text.command(Message::Editor, Glyph::Edit, Action::OpenEditor),
            text.command(Message::NewAnalysis, Glyph::Add, Action::NewAnalysis),
            text.command(Message::Import, Glyph::Paste, Action::OpenImport),
            self.explorer.play_as(!self.explorer.position().mover(), text),
            text.command(Message::CopyPosition, Glyph::Copy, Action::CopyPosition),
        ];
        [own, export_commands(text).into(), help::commands(text)].concat()
    }
}
