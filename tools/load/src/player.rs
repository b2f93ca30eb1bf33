use std::time::Duration;

use anyhow::{Context, Result, bail};
use millstone_link::{Event, Link};
use millstone_room::{Address, Greeting, Hello, Refusal, Request, Snapshot, Token};
use tokio::{
    sync::mpsc::{self, UnboundedReceiver},
    time::{Instant, timeout_at},
};

/// Long enough to ride out a restart of the server.
const PATIENCE: Duration = Duration::from_secs(30);

/// One seat, and the room as it was last sent there.
pub struct Player {
    pub token: Token,
    pub room: Snapshot,
    pub reconnections: usize,
    link: Link,
    events: UnboundedReceiver<Event>,
}

impl Player {
    pub async fn arrive(server: Address, token: Token, greeting: Greeting) -> Result<Player> {
        let (report, mut events) = mpsc::unbounded_channel();
        let report = move |event| drop(report.send(event));
        let (link, task) = Link::with_task(server, Hello::new(token, greeting), report);
        tokio::spawn(task);
        match events.recv().await {
            Some(Event::Room(room)) => Ok(Player { token, room, reconnections: 0, link, events }),
            Some(Event::Down(cause)) => bail!(cause),
            Some(Event::Ended(reason @ (Refusal::TooManyRooms | Refusal::TooManyCodes))) => {
                bail!("{reason}; start the server with --no-rate-limit")
            }
            Some(Event::Ended(reason)) => bail!(reason),
            other => bail!("the server began with {other:?}"),
        }
    }

    /// Waits for the answer. A request that had to be resent is stale if it got through the first
    /// time, so the caller checks the room.
    pub async fn ask(&mut self, request: Request) -> Result<()> {
        self.link.send(request);
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.hear(deadline).await? {
                Some(Ok(()) | Err(Refusal::Stale)) => return Ok(()),
                Some(Err(reason)) => bail!("a good request was refused: {reason}"),
                None => {}
            }
        }
    }

    pub async fn reach(&mut self, step: u32) -> Result<()> {
        let deadline = Instant::now() + PATIENCE;
        while self.room.step < step {
            self.hear(deadline).await.context("a turn was lost on its way to the friend")?;
        }
        Ok(())
    }

    /// Takes in one event, and returns it if it is an answer.
    async fn hear(&mut self, deadline: Instant) -> Result<Option<Result<(), Refusal>>> {
        let event = timeout_at(deadline, self.events.recv()).await.ok().flatten();
        match event.context("the server did not answer")? {
            Event::Room(room) => self.room = room,
            Event::Answered(_, answer) => return Ok(Some(answer)),
            Event::Down(_) => self.reconnections += 1,
            Event::Clocks(_) => {}
            Event::Ended(reason) => bail!("the seat was lost: {reason}"),
        }
        Ok(None)
    }
}
