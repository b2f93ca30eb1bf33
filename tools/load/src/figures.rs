use std::{fmt, time::Duration};

use anyhow::{Result, bail};

/// What happened in one room, or in all.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// For each turn, how long its player waited to hear that it was stored.
    pub acknowledged: Vec<Duration>,
    /// For each turn, how long it took to reach the friend too.
    pub delivered: Vec<Duration>,
    pub games_finished: usize,
    pub reconnections: usize,
    pub failures: Vec<anyhow::Error>,
}

/// What a run measured. It prints as a table.
#[derive(Debug)]
pub struct Figures {
    rooms: u32,
    length: Duration,
    total: Tally,
}

impl Figures {
    pub(crate) fn new(rooms: u32, length: Duration) -> Figures {
        Figures { rooms, length, total: Tally::default() }
    }

    pub(crate) fn add(&mut self, room: Tally) {
        self.total.acknowledged.extend(room.acknowledged);
        self.total.delivered.extend(room.delivered);
        self.total.games_finished += room.games_finished;
        self.total.reconnections += room.reconnections;
        self.total.failures.extend(room.failures);
    }

    /// Fails unless every turn of every room was stored, delivered and still there at the end.
    pub fn verdict(&self) -> Result<()> {
        let Some(first) = self.total.failures.first() else { return Ok(()) };
        bail!("{} of {} rooms failed, such as {first:#}", self.total.failures.len(), self.rooms)
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { acknowledged, delivered, games_finished, reconnections, failures } =
            &self.total;
        let turns = acknowledged.len();
        let rate = turns as f64 / self.length.as_secs_f64();
        writeln!(f, "rooms             {}", self.rooms)?;
        writeln!(f, "turns             {turns} in {:?}, {rate:.0} a second", self.length)?;
        writeln!(f, "games finished    {games_finished}")?;
        writeln!(f, "acknowledged, ms  {}", percentiles(acknowledged))?;
        writeln!(f, "delivered, ms     {}", percentiles(delivered))?;
        writeln!(f, "reconnections     {reconnections}")?;
        match failures.len() {
            0 => writeln!(f, "turns lost        0"),
            failed => writeln!(f, "rooms failed      {failed}"),
        }
    }
}

fn percentiles(waits: &[Duration]) -> String {
    let mut waits = waits.to_vec();
    waits.sort_unstable();
    let columns = [("p50", 50), ("p90", 90), ("p99", 99), ("max", 100)].map(|(name, percent)| {
        let rank = (waits.len() * percent).div_ceil(100).saturating_sub(1);
        let wait = waits.get(rank).copied().unwrap_or_default();
        format!("{name} {:.1}", wait.as_secs_f64() * 1000.0)
    });
    columns.join("  ")
}

#[test]
fn percentiles_go_by_nearest_rank() {
    let waits: Vec<_> = (1..=200).rev().map(Duration::from_millis).collect();
    assert_eq!(percentiles(&waits), "p50 100.0  p90 180.0  p99 198.0  max 200.0");
}
