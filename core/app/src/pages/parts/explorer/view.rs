//! What review and analysis draw alike.

use millstone_coach::{Evaluation, Mark};
use millstone_record::Node;
use millstone_rules::Side;
use millstone_view::{
    Action, BoardView, Command, Glyph, ReviewScreen, Stock, StoneMark, TurnList, TurnRun,
};

use super::Explorer;
use crate::{
    pages::parts::turn_list::{self, Item, show_turn},
    services::{
        controls::{CommandExt, command},
        text::{Message, Text, Voice, say},
    },
    table::{Headline, Spotlight, view_side},
};

impl Explorer {
    /// The board, the list and the steps. `mark` gives those of the main line's turns, by index.
    pub fn screen(
        &self,
        spotlight: Spotlight,
        mark: impl Fn(usize) -> Option<Mark>,
        text: &Text,
    ) -> ReviewScreen {
        let voice = text.voice(self.game.rules());
        let prompts = self.table.prompts(&self.game, self.role(), text);
        let status = self.table.status(&self.game, Headline::TaskOfSide, text);
        ReviewScreen {
            title: String::new(),
            subtitle: String::new(),
            board: self.board(spotlight, text),
            caption: if prompts.is_empty() { self.caption(text) } else { status.headline },
            comments: Vec::new(),
            progress: None,
            graph_label: String::new(),
            turns: Vec::new(),
            steps: self.steps(text),
            play: text
                .command(Message::PlayFromHere, Glyph::Play, Action::PlayFromHere)
                .enabled(self.can_play_on()),
            menu: Vec::new(),
            list: Some(self.list(mark, voice)),
            score: None,
            stocks: Side::BOTH.map(|side| self.stock(side, voice)).into(),
            lines: Vec::new(),
            line_room: 0,
            summary: Vec::new(),
            prompts,
            warning: status.warning,
            mark: None,
        }
    }

    /// The shown turn in words.
    pub fn caption(&self, text: &Text) -> String {
        let voice = text.voice(self.game.rules());
        match self.game.turns().iter().zip(self.game.positions()).next_back() {
            Some((&turn, before)) => voice.turn(before, turn),
            None => say!(voice, Message::SideToPlay, side = voice.side(self.position().mover())),
        }
    }

    /// The result, once the shown line has ended.
    pub fn final_score(&self) -> Option<Evaluation> {
        let winner = self.ending()?.winner();
        Some(winner.map_or(Evaluation::Draw, |winner| Evaluation::Forced { winner, turns: 0 }))
    }

    /// Whether a game could start here. One that is past a draw starts its counts afresh.
    pub fn can_play_on(&self) -> bool {
        self.position().outcome().is_none()
    }

    pub fn play_as(&self, side: Side, text: &Text) -> Command {
        let voice = text.voice(self.game.rules());
        let label = say!(voice, Message::PlayFromHereAs, side = voice.side(side));
        command(label, Glyph::Play, Action::PlayFromHereAs { side: view_side(side) })
            .enabled(self.can_play_on())
    }

    /// No stone glows, since nobody is waited for.
    fn board(&self, spotlight: Spotlight, text: &Text) -> BoardView {
        let mut board = self.table.board(&self.game, self.role(), spotlight, text);
        let movable = board.stones.iter_mut().filter(|stone| stone.mark == StoneMark::Movable);
        movable.for_each(|stone| stone.mark = StoneMark::Resting);
        board
    }

    fn stock(&self, side: Side, voice: Voice) -> Stock {
        let position = self.position();
        let (board, hand) = (position.stones(side).len(), position.hand(side));
        let taken = u32::from(position.rules().stones()) - position.remaining(side);
        let name = voice.side(side);
        Stock {
            side: view_side(side),
            text: match Side::BOTH.map(|side| position.hand(side)) {
                [0, 0] => say!(voice, Message::StockLeft, board = board),
                _ => say!(voice, Message::StockInHand, hand = hand),
            },
            label: say!(
                voice,
                Message::CardLabel,
                name = name,
                board = board,
                hand = hand,
                taken = taken
            ),
            to_move: position.mover() == side && self.ending().is_none(),
        }
    }

    fn steps(&self, text: &Text) -> Vec<Command> {
        let step = |id, glyph, node| {
            let action = self.action_showing(self.place_of(node));
            text.command(id, glyph, action).enabled(node != self.shown())
        };
        vec![
            step(Message::ReviewFirst, Glyph::First, Node::ROOT),
            step(Message::ReviewPrevious, Glyph::Previous, self.previous()),
            step(Message::ReviewNext, Glyph::Next, self.next()),
            step(Message::ReviewLast, Glyph::Last, self.last()),
        ]
    }

    fn list(&self, mark: impl Fn(usize) -> Option<Mark>, voice: Voice) -> TurnList {
        let tree = &self.tree;
        let item = |at: usize| {
            let node = self.places[at + 1];
            let (parent, turn) = tree.parent(node).zip(tree.turn(node)).expect("it is no root");
            let (index, depth) = (tree.ply(parent), tree.depth(node));
            Item {
                index,
                side: tree.position(parent).mover(),
                turn,
                depth,
                branches: tree.depth(parent) < depth,
                sign: tree.sign(node),
                mark: mark(index).filter(|_| depth == 0),
                comment: tree.comment(node),
                action: self.action_showing(at + 1),
            }
        };
        let mut list = turn_list::list(tree.turn_count(), self.place, item, voice);
        if let Some(comment) = tree.comment(Node::ROOT).filter(|_| list.earlier.is_none()) {
            let comment = Some(comment.to_owned());
            list.runs.insert(0, TurnRun { depth: 0, branches: false, turns: Vec::new(), comment });
        }
        list
    }

    pub fn action_showing(&self, place: usize) -> Action {
        let node = self.places[place];
        match self.tree.depth(node) {
            0 => show_turn(self.tree.ply(node)),
            _ => Action::ShowNode { node: place as i32 },
        }
    }
}
