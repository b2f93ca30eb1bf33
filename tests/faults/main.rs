//! The fault run: games through Caddy, on a service whose parts keep failing. It fails if a turn
//! is lost, or one fault costs a player over two seconds. `cargo xtask faults` runs it.

mod fault;
mod games;
#[allow(dead_code, unused_imports, reason = "the online tests use the rest")]
#[path = "../online/harness/mod.rs"]
mod harness;
mod service;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use clap::Parser;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

use fault::Fault;
use games::Games;
use service::Service;

const MOST_CHARGED: Duration = Duration::from_secs(2);

#[derive(Parser)]
struct Options {
    /// Two small file systems that the run may fill: one for SQLite, one for PostgreSQL
    #[arg(long, num_args = 2, required = true)]
    disks: Vec<PathBuf>,
    /// Decides the faults, their order and their lengths
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 15)]
    minutes: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    let Options { disks, seed, minutes, .. } = Options::parse();
    let end = Instant::now() + Duration::from_mins(minutes);
    let kinds: [fn(&Path) -> Service; 2] = [Service::on_sqlite, Service::on_postgres];
    let passed = thread::scope(|scope| {
        let runs = kinds.iter().zip(&disks);
        let runs = runs.map(|(open, disk)| scope.spawn(move || run(open(disk), seed, end)));
        Vec::from_iter(runs).into_iter().all(|run| run.join().unwrap_or(false))
    });
    println!("seed {seed}, {minutes} minutes: {}", if passed { "passed" } else { "FAILED" });
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(mut service: Service, seed: u64, end: Instant) -> bool {
    let (name, mut chance) = (service.name(), StdRng::seed_from_u64(seed));
    let games = Games::begin(&service.address(), &mut chance);
    let mut worst: BTreeMap<Fault, (usize, Duration)> = BTreeMap::new();
    let mut deck = Vec::new();
    games.settle();
    while Instant::now() < end {
        if deck.is_empty() {
            deck = Fault::all_for(&service);
            deck.shuffle(&mut chance);
        }
        let fault = deck.pop().unwrap();
        let length = Duration::from_millis(chance.random_range(500..19_000));
        fault.strike(&mut service, length, &mut chance);
        service.await_health();
        let charged = games.settle();
        println!("{name}: {fault:?}, {length:.1?}: a player was charged {charged:.2?} at most");
        let (count, most) = worst.entry(fault).or_default();
        (*count, *most) = (*count + 1, charged.max(*most));
    }
    let (rooms, turns) = games.end_and_audit(&service);
    for (fault, (count, most)) in &worst {
        println!("{name}: {count} × {fault:?}, {most:.2?} at most");
    }
    println!("{name}: all {turns} turns are stored, in {rooms} rooms");
    worst.values().all(|&(_, most)| most <= MOST_CHARGED)
}
