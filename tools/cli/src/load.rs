//! `millstone load`: many games at once against a room server.

use std::{
    io::{self, Write},
    time::Duration,
};

use clap::value_parser;
use millstone_load::Plan;
use millstone_room::Address;

#[derive(clap::Args)]
pub struct Args {
    /// The server, as ws://HOST:PORT or wss://HOST. Start it with --no-rate-limit
    url: Address,
    /// How many games to play at once
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    rooms: u32,
    /// For how long, once all the rooms are open
    #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// The time from one turn of a game to the next
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pace: u32,
    /// Another instance of the same service, through which each room's guest joins
    #[arg(long, value_name = "URL")]
    guests: Option<Address>,
}

pub fn run(Args { url, rooms, seconds, pace, guests }: Args) -> anyhow::Result<()> {
    let (length, pace) = (Duration::from_secs(seconds.into()), Duration::from_millis(pace.into()));
    let guests = guests.unwrap_or_else(|| url.clone());
    let figures = Plan { server: url, rooms, length, pace }.run_with_guests_on(&guests)?;
    let printed = write!(io::stdout(), "{figures}");
    figures.verdict()?;
    Ok(printed?)
}
