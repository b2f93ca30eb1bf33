//! A tree of turns with one of its positions on the board, as review and analysis both show it.

mod ponderer;
mod scores;
mod view;

use std::iter;

use millstone_record::{Node, Tree};
use millstone_rules::{Game, Outcome, Position, Turn};
use millstone_view::{Action, Keystroke};
pub use ponderer::Ponderer;
pub use scores::{engine_line, score_plate};

use crate::{
    services::context::Context,
    table::{Role, Table},
};

/// A place is 0 for the start, and otherwise counts the turns in the order of a record's text.
pub struct Explorer {
    tree: Tree,
    /// The node at each place.
    places: Vec<Node>,
    place: usize,
    /// From the start to the shown position.
    game: Game,
    /// The furthest that the player has been on the shown line, so that Next retraces Previous.
    furthest: Node,
    pub table: Table,
}

/// What an action came to.
pub enum Input {
    /// Another position is on the board, or the same one afresh.
    Stepped,
    /// A legal turn was made on the board, and is not yet in the tree.
    Turn(Turn),
}

impl Explorer {
    pub fn new(tree: Tree, place: usize) -> Explorer {
        let places = places_of(&tree);
        let place = place.min(places.len() - 1);
        let (game, furthest) = (tree.game(places[place]), places[place]);
        Explorer { tree, places, place, game, furthest, table: Table::for_exploring() }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn shown(&self) -> Node {
        self.places[self.place]
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn is_on_main_line(&self) -> bool {
        self.tree.depth(self.shown()) == 0
    }

    /// How the shown line has ended. A draw that it has played past, or plays past, is no end.
    pub fn ending(&self) -> Option<Outcome> {
        let before = self.game.turns().len().checked_sub(1);
        let stops_at_it = self.tree.children(self.shown()).is_empty()
            && before.is_some_and(|turns| self.game.outcome_after(turns).is_none());
        self.position().outcome().or(self.game.outcome().filter(|_| stops_at_it))
    }

    /// Takes any action that is about the board or about stepping.
    pub fn input(&mut self, action: &Action, cx: &mut Context) -> Option<Input> {
        if let Some(node) = self.destination(action) {
            self.show(node);
            cx.announce(self.caption(&cx.text));
            return Some(Input::Stepped);
        }
        self.table.input(action, &self.game, self.role(), cx).map(Input::Turn)
    }

    /// The node to which `turn` leads from the shown one, if the tree has it.
    pub fn following(&self, turn: Turn) -> Option<Node> {
        let mut tried = self.tree.children(self.shown()).iter().copied();
        tried.find(|&node| self.tree.turn(node) == Some(turn))
    }

    pub fn show(&mut self, node: Node) {
        if !self.ancestry(self.furthest).any(|earlier| earlier == node) {
            self.furthest = node;
        }
        (self.place, self.game) = (self.place_of(node), self.tree.game(node));
        self.table.clear();
    }

    /// Takes an edited tree in place of its own.
    pub fn adopt(&mut self, tree: Tree, shown: Node) {
        (self.places, self.tree, self.furthest) = (places_of(&tree), tree, shown);
        self.show(shown);
    }

    fn role(&self) -> Role {
        if self.ending().is_some() { Role::Watching } else { Role::ToPlay }
    }

    /// Where `action` steps to, if it is a step. Arrows are, unless the board has the keyboard.
    fn destination(&self, action: &Action) -> Option<Node> {
        let count = |number: i32| usize::try_from(number).unwrap_or(0);
        match action {
            &Action::ShowTurn { turns } => self.line_from(Node::ROOT).take(count(turns) + 1).last(),
            &Action::ShowNode { node } => self.places.get(count(node)).copied(),
            Action::Key { stroke: Keystroke::Home } => Some(Node::ROOT),
            Action::Key { stroke: Keystroke::End } => Some(self.last()),
            Action::Key { .. } if self.table.cursor().is_some() => None,
            Action::Key { stroke: Keystroke::Left } => Some(self.previous()),
            Action::Key { stroke: Keystroke::Right } => Some(self.next()),
            Action::Key { stroke: Keystroke::Up } => Some(self.alternative(-1)),
            Action::Key { stroke: Keystroke::Down } => Some(self.alternative(1)),
            _ => None,
        }
    }

    fn previous(&self) -> Node {
        self.tree.parent(self.shown()).unwrap_or(Node::ROOT)
    }

    fn next(&self) -> Node {
        let shown = self.shown();
        let retraced = self.ancestry(self.furthest).take_while(|&node| node != shown).last();
        retraced.or(self.tree.children(shown).first().copied()).unwrap_or(shown)
    }

    fn last(&self) -> Node {
        self.line_from(self.furthest).last().unwrap_or(self.furthest)
    }

    /// The turn that was tried in place of the shown one, so many further down the list.
    fn alternative(&self, further: isize) -> Node {
        let (shown, tried) = (self.shown(), self.tree.children(self.previous()));
        let index = tried.iter().position(|&node| node == shown);
        index.and_then(|at| tried.get(at.checked_add_signed(further)?)).copied().unwrap_or(shown)
    }

    fn place_of(&self, node: Node) -> usize {
        self.places.iter().position(|&placed| placed == node).unwrap_or(0)
    }

    fn line_from(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(Some(node), |&node| self.tree.children(node).first().copied())
    }

    fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(Some(node), |&node| self.tree.parent(node))
    }
}

fn places_of(tree: &Tree) -> Vec<Node> {
    let turns = tree.in_written_order().into_iter().map(|(node, _)| node);
    iter::once(Node::ROOT).chain(turns).collect()
}
