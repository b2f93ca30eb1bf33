//! A player's whole stay in a room, over as many connections as it takes.

use std::{collections::VecDeque, mem, pin::pin, time::Duration};

use millstone_room::{Address, Greeting, Hello, Refusal, Reply, Request};
use tokio::sync::{mpsc::UnboundedReceiver, watch};

use crate::{
    Event, Outage,
    backoff::Backoff,
    platform::{
        Failure, Instant, outage_behind,
        time::{MissedTickBehavior, interval_at, sleep},
    },
    socket::Socket,
};

const PING_EVERY: Duration = Duration::from_secs(2);

pub struct Session<R> {
    server: Address,
    hello: Hello,
    outbox: Outbox,
    outage: watch::Sender<Option<Outage>>,
    report: R,
    /// Whether the latest connection got as far as the room.
    was_seated: bool,
}

impl<R: FnMut(Event)> Session<R> {
    pub fn new(
        server: Address,
        hello: Hello,
        new: UnboundedReceiver<Request>,
        outage: watch::Sender<Option<Outage>>,
        report: R,
    ) -> Self {
        let outbox = Outbox { new, unanswered: VecDeque::new() };
        Session { server, hello, outbox, outage, report, was_seated: false }
    }

    pub async fn run(mut self) {
        let mut backoff = Backoff::new();
        loop {
            let began = Instant::now();
            let Err(failure) = self.converse().await else { return };
            log::info!("no connection to {}: {failure}", self.server);
            self.outage.send_replace(Some(outage_behind(&*failure)));
            (self.report)(Event::Down(failure.to_string()));
            let wait = backoff.after(began.elapsed(), mem::take(&mut self.was_seated));
            if self.outbox.unless_finished(sleep(wait)).await.is_none() {
                return;
            }
        }
    }

    /// One connection. It ends well only when there is no call for another.
    async fn converse(&mut self) -> Result<(), Failure> {
        let opening = Socket::open(&self.server, &self.hello);
        let Some(opened) = self.outbox.unless_finished(opening).await else { return Ok(()) };
        let mut socket = opened?;
        for request in &self.outbox.unanswered {
            socket.send(request).await?;
        }
        let is_looking = matches!(self.hello.greeting, Greeting::Look { .. });
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                reply = socket.receive() => match reply? {
                    Reply::Bye { reason } if reason.is_passing() => return Err(reason.into()),
                    reply @ Reply::Bye { .. } => break self.hear(reply),
                    // A look holds no seat to come back to.
                    reply @ Reply::Room(_) if is_looking => break self.hear(reply),
                    reply => self.hear(reply),
                },
                request = self.outbox.next() => match request {
                    Some(request) => socket.send(&request).await?,
                    None => break,
                },
                _ = pings.tick() => socket.send(&Request::Ping).await?,
            }
        }
        socket.close().await.ok();
        Ok(())
    }

    fn hear(&mut self, reply: Reply) {
        let event = match reply {
            Reply::Room(room) => {
                self.hello.greeting = Greeting::Rejoin { code: room.code };
                self.was_seated = true;
                Some(Event::Room(room))
            }
            Reply::Done => self.outbox.answer(Ok(())),
            Reply::Refused { reason } => self.outbox.answer(Err(reason)),
            Reply::Pong { clocks } => clocks.map(Event::Clocks),
            Reply::Bye { reason } => Some(Event::Ended(reason)),
            Reply::Unknown => None,
        };
        event.into_iter().for_each(&mut self.report);
    }
}

/// Holds each request until the server has answered it.
struct Outbox {
    new: UnboundedReceiver<Request>,
    unanswered: VecDeque<Request>,
}

impl Outbox {
    /// The next request to send, or none once the link is dropped and all are answered.
    async fn next(&mut self) -> Option<Request> {
        match self.new.recv().await {
            // A pong is not an answer, so a ping must not wait for one.
            Some(Request::Ping) => Some(Request::Ping),
            Some(request) => {
                self.unanswered.push_back(request.clone());
                Some(request)
            }
            None if self.unanswered.is_empty() => None,
            None => std::future::pending().await,
        }
    }

    fn answer(&mut self, answer: Result<(), Refusal>) -> Option<Event> {
        Some(Event::Answered(self.unanswered.pop_front()?, answer))
    }

    /// Collects requests while `work` runs, and abandons it if there will never be any to send.
    async fn unless_finished<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        let mut work = pin!(work);
        loop {
            tokio::select! {
                done = &mut work => return Some(done),
                request = self.next() => request?,
            };
        }
    }
}
