//! Games that never pause, each mirrored here and checked after every turn.

use std::{
    collections::HashMap,
    mem,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use millstone_room::{Address, Code, Greeting, Millis, Refusal, Settings, Token};
use millstone_rules::{Game, Rules, Side};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    harness::{Client, MORRIS, eventually},
    service::Service,
};

const TABLES: usize = 30;

pub struct Games {
    tally: Arc<Mutex<Tally>>,
    tables: Vec<JoinHandle<Vec<Played>>>,
}

#[derive(Default)]
struct Tally {
    turns: [usize; TABLES],
    /// What each seat's clock has lost, beyond its player's thinking, since the last count.
    charged: HashMap<(Code, Side), Duration>,
    is_over: bool,
}

/// A seat, and the game that its room must hold.
struct Played(Token, Code, Game);

impl Games {
    pub fn begin(address: &Address, chance: &mut StdRng) -> Games {
        let tally = Arc::<Mutex<Tally>>::default();
        let open = |number| {
            let (address, tally, chance) =
                (address.clone(), tally.clone(), StdRng::from_rng(chance));
            thread::spawn(move || Table { number, address, tally, chance }.keep_playing())
        };
        Games { tables: (0..TABLES).map(open).collect(), tally }
    }

    /// Waits until both players at every table have moved again, and returns the most that any was
    /// charged since the last time.
    pub fn settle(&self) -> Duration {
        let before = self.tally.lock().unwrap().turns;
        eventually("every game goes on", || {
            assert!(!self.tables.iter().any(JoinHandle::is_finished), "a game went wrong");
            let turns = self.tally.lock().unwrap().turns;
            turns.iter().zip(before).all(|(&turns, before)| turns > before + 2)
        });
        mem::take(&mut self.tally.lock().unwrap().charged).into_values().max().unwrap_or_default()
    }

    /// Asks for every room again, and returns how many rooms and turns there are.
    pub fn end_and_audit(self, service: &Service) -> (usize, usize) {
        self.tally.lock().unwrap().is_over = true;
        let played = Vec::from_iter(self.tables.into_iter().flat_map(|it| it.join().unwrap()));
        for Played(token, code, game) in &played {
            let stored = Client::rejoin(&service.instances[0], (*token, *code)).unwrap().room;
            assert_eq!((&stored.game().unwrap(), stored.outcome), (game, game.outcome()));
        }
        let stored = service.database.query("SELECT code FROM rooms").len();
        assert_eq!(stored, played.len(), "each create makes one room");
        (stored, played.iter().map(|Played(.., game)| game.turns().len()).sum())
    }
}

struct Table {
    number: usize,
    address: Address,
    tally: Arc<Mutex<Tally>>,
    chance: StdRng,
}

impl Table {
    fn keep_playing(mut self) -> Vec<Played> {
        let mut played = Vec::new();
        while !self.is_over() {
            played.push(self.play_a_game());
        }
        played
    }

    fn play_a_game(&mut self) -> Played {
        let arrive = |greeting| Client::at(&self.address, Token::random(), greeting).unwrap();
        let rules = *[Rules::MORRIS, Rules::Dara].choose(&mut self.chance).unwrap();
        let mut white = arrive(Greeting::Create(Settings { rules, ..MORRIS }));
        let mut black = arrive(Greeting::Join { code: white.room.code });
        let mut game = Game::new(rules, white.room.first);
        let mut left = white.room.clocks.unwrap().millis;
        while let Some(&turn) = game.legal_turns().choose(&mut self.chance) {
            let side = game.position().mover();
            let mover = if side == Side::White { &mut white } else { &mut black };
            mover.until(|room| room.turns.len() >= game.turns().len());
            assert_eq!(mover.room.game().unwrap(), game);
            game.play(turn).unwrap();
            self.play(mover, &rules.board().write_turn(turn), &mut left[side]);
            assert_eq!((&mover.room.game().unwrap(), mover.room.outcome), (&game, game.outcome()));
            if self.is_over() {
                break;
            }
        }
        Played(white.token, white.room.code, game)
    }

    /// `left` is what the mover's clock showed after their last turn.
    fn play(&mut self, mover: &mut Client, turn: &str, left: &mut Millis) {
        let (side, began) = (mover.room.side, Instant::now());
        thread::sleep(Duration::from_millis(self.chance.random_range(50..250)));
        let thought = began.elapsed();
        // It is stale if it was stored, and sent again for want of an answer.
        assert!(matches!(mover.play(turn), Ok(()) | Err(Refusal::Stale)));

        let before = mem::replace(left, mover.room.clocks.unwrap().millis[side]);
        let spent = Duration::from_millis(before - *left);
        let mut tally = self.tally.lock().unwrap();
        *tally.charged.entry((mover.room.code, side)).or_default() += spent.saturating_sub(thought);
        tally.turns[self.number] += 1;
    }

    fn is_over(&self) -> bool {
        self.tally.lock().unwrap().is_over
    }
}
