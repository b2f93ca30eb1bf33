use millstone_engine::{Proof, Prover, Stop};
use millstone_player::Player;
use millstone_rules::{Game, Turn};
use millstone_studies::{Pack, Study};
use millstone_view::{BoardStyle, Trace, TraceKind};

/// A player inside a study, with their own copy of the game.
pub struct Solver {
    pub player: Player,
    pub study: &'static Study,
    pub game: Game,
}

impl Solver {
    /// Opens `study` by way of a save that has it under way, which spares solving those before it.
    pub fn of(study: &'static Study) -> Solver {
        let mut player = Player::new();
        let attempts = format!(
            r#"{{"version": 1, "attempts": [{{"study": "{}", "turns": ""}}]}}"#,
            study.id()
        );
        player.relaunch_after(|player| player.disk().put("attempts.json", attempts));
        player.press("Continue study");
        Solver { player, study, game: study.game() }
    }

    /// A player who has just been served a study of the library.
    pub fn at(player: Player) -> Solver {
        let [_, number] = Vec::from_iter(player.play().title.split("Study "))[..] else {
            panic!("{} is not of the library", player.play().title)
        };
        let pack = Pack::LIBRARY[usize::from(player.board().style == BoardStyle::Inlay)];
        let study = &pack.studies()[number.parse::<usize>().unwrap() - 1];
        Solver { player, study, game: study.game() }
    }

    pub fn next(mut self) -> Solver {
        self.player.press("Next study");
        Solver::at(self.player)
    }

    /// Makes a first turn that lets the win go.
    pub fn miss(&mut self) {
        let wins = winning(&self.game, self.turns_left());
        self.make(self.game.legal_turns().into_iter().find(|turn| !wins.contains(turn)).unwrap());
    }

    pub fn turns_left(&self) -> u32 {
        self.study.budget()
            - (self.game.turns().len() - self.study.game().turns().len()).div_ceil(2) as u32
    }

    /// Makes `turn`, and reads the defender's reply off the board.
    pub fn make(&mut self, turn: Turn) {
        self.player.make(&self.game, turn);
        self.game.play(turn).unwrap();
        if self.player.play().ending.is_none() {
            self.game.play(self.traced(TraceKind::Latest).unwrap_or(Turn::Pass)).unwrap();
        }
    }

    pub fn traced(&self, kind: TraceKind) -> Option<Turn> {
        let Trace { origin, arrivals, capture, .. } =
            self.player.board().traces.iter().find(|t| t.kind == kind)?;
        let point = |index: i32| self.game.rules().board().point_at(index as usize).unwrap();
        let (to, capture) = (point(arrivals[0]), capture.map(point));
        Some(origin.map_or(Turn::Place { to, capture }, |from| Turn::Move {
            from: point(from),
            to,
            capture,
        }))
    }

    pub fn solve(&mut self) {
        while self.player.play().ending.is_none() {
            self.make(winning(&self.game, self.turns_left())[0]);
        }
    }

    pub fn undo(&mut self) {
        self.player.press("Undo");
        self.game = self.study.game();
    }

    pub fn stars(&self) -> Option<i32> {
        self.player.play().ending.as_ref()?.stars
    }

    pub fn hints(&self) -> &str {
        self.player.badges()[1]
    }
}

pub fn winning(game: &Game, within: u32) -> Vec<Turn> {
    match Prover::new().prove(game, within, u64::MAX, &Stop::default()) {
        Proof::Win { first, .. } => first,
        _ => Vec::new(),
    }
}
