//! The clock by which games are timed: how long the service has been up, all told.
//!
//! Each instance writes its reading to the database twice a second, and adopts any later one that
//! it finds there. So the clock runs while one instance is up, stands while none is, and owes
//! nothing to any machine's date. The same rows tell which instances are alive.

use std::{collections::BTreeSet, time::Duration};

use anyhow::{Context, Result};
use millstone_room::Millis;
use tokio::{
    sync::watch,
    time::{Instant, timeout},
};

use crate::store::Store;

pub const BEAT: Duration = Duration::from_millis(500);
/// The clock runs no further than this past a beat, so a frozen machine or a lost database costs
/// a player no more.
const LEASE: Duration = Duration::from_secs(2);
/// An instance that is this far behind has gone, and its players with it.
const PRESUMED_DEAD: Millis = 4000;

#[derive(Clone)]
pub struct Uptime {
    store: Store,
    instance: i64,
    lease: watch::Sender<Lease>,
    alive: watch::Sender<BTreeSet<i64>>,
}

/// The clock showed `reading` at `since`.
struct Lease {
    reading: Duration,
    since: Instant,
}

impl Lease {
    fn now(&self) -> Duration {
        self.reading + self.since.elapsed().min(LEASE)
    }

    fn holds(&self) -> bool {
        self.since.elapsed() < LEASE
    }
}

impl Uptime {
    /// Joins the instances that are up, or takes over from the last that was.
    pub async fn resume(store: Store) -> Result<Uptime> {
        let uptime = Uptime {
            store,
            instance: rand::random_range(0..i64::MAX),
            lease: watch::Sender::new(Lease { reading: Duration::ZERO, since: Instant::now() }),
            alive: watch::Sender::default(),
        };
        // The first beat learns the time, and the second shows this instance alive at that time.
        uptime.beat().await?;
        uptime.beat().await?;
        Ok(uptime)
    }

    pub fn instance(&self) -> i64 {
        self.instance
    }

    pub fn now(&self) -> Millis {
        self.lease.borrow().now().as_millis() as Millis
    }

    /// The time to stamp on a change. An instance that was cut off must catch up first.
    pub async fn confirmed_now(&self) -> Result<Millis> {
        let mut lease = self.lease.subscribe();
        timeout(LEASE, lease.wait_for(Lease::holds)).await.context("the database is silent")??;
        Ok(self.now())
    }

    /// Whether the database has taken a beat lately.
    pub fn is_current(&self) -> bool {
        self.lease.borrow().holds()
    }

    pub fn alive(&self) -> watch::Receiver<BTreeSet<i64>> {
        self.alive.subscribe()
    }

    pub async fn beat(&self) -> Result<()> {
        let readings = self.store.beat(self.instance, self.now()).await?;
        let latest = readings.iter().map(|&(_, reading)| reading).max().unwrap_or_default();
        self.catch_up(latest);
        self.lease.send_modify(|old| *old = Lease { reading: old.now(), since: Instant::now() });

        let recent = readings.iter().filter(|(_, reading)| reading + PRESUMED_DEAD > latest);
        let alive = recent.map(|&(instance, _)| instance).chain([self.instance]).collect();
        if *self.alive.borrow() != alive {
            self.alive.send_replace(alive);
        }
        Ok(())
    }

    /// Takes another instance's beat as it happens, which keeps the two within a network hop.
    pub fn hear(&self, instance: i64, reading: Millis) {
        self.catch_up(reading);
        self.alive.send_if_modified(|alive| alive.insert(instance));
    }

    fn catch_up(&self, reading: Millis) {
        let reading = Duration::from_millis(reading);
        self.lease.send_modify(|lease| lease.reading += reading.saturating_sub(lease.now()));
    }
}
