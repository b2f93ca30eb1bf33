//! Plays many games at once against a room server, and checks every one.
//!
//! Each player is the app's own [`millstone_link::Link`], heartbeat and all. Each game is mirrored
//! here, compared with what both players are sent after every turn, and fetched once more at the
//! end over a new connection.

mod figures;
mod pair;
mod player;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use millstone_room::Address;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};

pub use figures::Figures;

use pair::Pair;

/// Rooms are opened and checked at 500 a second, which does not overflow the server's backlog.
const STAGGER: Duration = Duration::from_millis(2);
const SPARE_FILES: u64 = 64;

/// What to play.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Where.
    pub server: Address,
    /// How many games at once.
    pub rooms: u32,
    /// For how long, once all the rooms are open.
    pub length: Duration,
    /// The time from one turn of a game to the next.
    pub pace: Duration,
}

impl Plan {
    /// Fails if the rooms cannot be opened. What goes wrong later is in the figures.
    pub fn run(&self) -> Result<Figures> {
        self.run_with_guests_on(&self.server)
    }

    /// Like [`Plan::run`], but each guest joins through another instance, which every turn must
    /// then cross to or from.
    pub fn run_with_guests_on(&self, instance: &Address) -> Result<Figures> {
        let needed = 2 * u64::from(self.rooms) + SPARE_FILES;
        let allowed = rlimit::increase_nofile_limit(needed)?;
        ensure!(allowed >= needed, "this needs {needed} open files, and the limit is {allowed}");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(self.play(instance))
    }

    async fn play(&self, for_guests: &Address) -> Result<Figures> {
        let mut opening = JoinSet::new();
        for number in 0..self.rooms {
            let servers = [self.server.clone(), for_guests.clone()];
            opening.spawn(async move {
                sleep(STAGGER * number).await;
                Pair::open(servers, number).await
            });
        }
        let mut pairs = Vec::new();
        while let Some(pair) = opening.join_next().await {
            pairs.push(pair?.with_context(|| format!("cannot open a room on {}", self.server))?);
        }

        let start = Instant::now();
        let (pace, end) = (self.pace, start + self.length);
        let mut playing = JoinSet::new();
        for (number, pair) in (0..).zip(pairs) {
            let first_turn = start + pace * number / self.rooms;
            playing.spawn(pair.play(first_turn..end, pace, end + pace + STAGGER * number));
        }
        let mut figures = Figures::new(self.rooms, self.length);
        playing.join_all().await.into_iter().for_each(|tally| figures.add(tally));
        Ok(figures)
    }
}
