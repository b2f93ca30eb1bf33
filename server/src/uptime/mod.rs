//! The clock by which games are timed: how long the service has been able to store every player's
//! turn, all told.
//!
//! Each instance shows four times a second that a turn would get through, and on that takes a
//! lease on the next [`LEASE`]. The clock passes no instance's lease. So it stands while any of
//! them is failing, frozen or newly dead, and it owes nothing to any machine's date.

mod clock;
mod heart;
mod peers;

use std::{collections::BTreeSet, time::Duration};

use millstone_room::Millis;
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

pub use heart::Heart;

use clock::Clock;

pub const BEAT: Duration = Duration::from_millis(250);
/// How far the clock can run into a fault.
pub const LEASE: Millis = 1250;
/// An instance that has had no proof for this long is unwell, and begins no change.
const LAPSE: Duration = Duration::from_secs(2);
/// After this long it sends its players away, in case another instance can serve them.
const SURRENDER: Duration = Duration::from_secs(5);

pub struct Uptime {
    instance: i64,
    clock: watch::Sender<Clock>,
    /// When a turn was last shown to get through.
    proved: watch::Sender<Instant>,
    has_surrendered: watch::Sender<bool>,
    /// Changes when this instance hears its own beat from the database.
    echo: watch::Sender<()>,
    alive: watch::Sender<BTreeSet<i64>>,
}

impl Uptime {
    /// It stands until a [`Heart`] beats for it.
    pub fn new() -> Uptime {
        Uptime {
            instance: rand::random_range(0..i64::MAX),
            clock: watch::Sender::new(Clock::standing()),
            proved: watch::Sender::new(Instant::now()),
            has_surrendered: watch::Sender::default(),
            echo: watch::Sender::default(),
            alive: watch::Sender::default(),
        }
    }

    pub fn instance(&self) -> i64 {
        self.instance
    }

    pub fn now(&self) -> Millis {
        self.clock.borrow().read(Instant::now())
    }

    pub fn is_running(&self) -> bool {
        self.clock.borrow().is_running(Instant::now())
    }

    pub fn is_well(&self) -> bool {
        self.proved.borrow().elapsed() < LAPSE
    }

    /// An instance that was cut off must catch up before it stamps a change.
    pub async fn until_well(&self) {
        self.proved.subscribe().wait_for(|proved| proved.elapsed() < LAPSE).await.ok();
    }

    /// What bounds a player's every wait for the database.
    pub async fn until_surrendered(&self) {
        self.has_surrendered.subscribe().wait_for(|&has| has).await.ok();
    }

    /// Keeps the one timer behind [`Uptime::until_surrendered`].
    pub async fn keep_watch(&self) {
        let mut proved = self.proved.subscribe();
        loop {
            let deadline = *proved.borrow_and_update() + SURRENDER;
            tokio::select! {
                biased;
                _ = proved.changed() => continue,
                () = sleep_until(deadline) => {}
            }
            tracing::error!("turns cannot be stored, so players are sent away");
            self.has_surrendered.send_replace(true);
            self.until_well().await;
            self.has_surrendered.send_replace(false);
        }
    }

    pub fn alive(&self) -> watch::Receiver<BTreeSet<i64>> {
        self.alive.subscribe()
    }

    /// Takes an instance's beat as it happens, which keeps all within a network hop.
    pub fn hear(&self, instance: i64, reading: Millis) {
        self.catch_up(reading);
        self.alive.send_if_modified(|alive| alive.insert(instance));
        if instance == self.instance {
            self.echo.send_replace(());
        }
    }

    fn catch_up(&self, reading: Millis) {
        self.clock.send_modify(|clock| clock.catch_up(reading, Instant::now()));
    }
}
