//! A connection in its seat: requests go to the room, and the room's changes come back.

use std::{collections::BTreeSet, convert::Infallible, sync::Arc};

use millstone_room::{ClockReading, Connection, Refusal, Reply, Request, Room};
use tokio::sync::watch;

use super::wire::{End, Wire};
use crate::{Service, rooms::OpenRoom, store::Record};

pub struct Occupant<'a> {
    service: &'a Service,
    room: Arc<OpenRoom>,
    key: String,
    connection: Connection,
    latest: watch::Receiver<Option<Arc<Record>>>,
    alive: watch::Receiver<BTreeSet<i64>>,
    /// The room that the client was last sent.
    shown: Option<Arc<Record>>,
}

impl<'a> Occupant<'a> {
    pub fn new(
        service: &'a Service,
        room: Arc<OpenRoom>,
        key: String,
        connection: Connection,
    ) -> Occupant<'a> {
        let (latest, alive) = (room.watch(), service.uptime.alive());
        Occupant { service, room, key, connection, latest, alive, shown: None }
    }

    pub async fn take_seat(&self, may_be_new: bool) -> Result<(), End> {
        let taking = self.room.change(|room, _| {
            if may_be_new {
                room.admit(&self.key)?;
            }
            room.connect(&self.key, self.connection)
        });
        Ok(taking.await??)
    }

    /// Waits out a fault, or the friend would be shown a player who is not there.
    pub async fn vacate(self) {
        let disconnect = |room: &mut Room, _| {
            room.disconnect(self.connection);
            Ok(())
        };
        let too_late = async {
            self.service.stopping.subscribe().wait_for(|&stopping| stopping).await.ok();
            self.service.uptime.until_surrendered().await;
        };
        tokio::select! {
            _ = self.room.change(disconnect) => {}
            () = too_late => {}
        }
    }

    pub async fn play(&mut self, wire: &mut Wire) -> Result<Infallible, End> {
        let mut stopping = self.service.stopping.subscribe();
        stopping.mark_changed();
        wire.send([self.show()?]).await?;
        loop {
            // Only the waiting is raced. A change, once begun, runs to its end.
            tokio::select! {
                text = wire.receive() => self.answer(text?.as_deref(), wire).await?,
                _ = self.latest.changed() => wire.send([self.show()?]).await?,
                _ = self.alive.changed() => wire.send([self.show()?]).await?,
                _ = stopping.changed() => if *stopping.borrow() {
                    return Err(Refusal::Unavailable.into());
                },
            }
        }
    }

    async fn answer(&mut self, text: Option<&str>, wire: &mut Wire) -> Result<(), End> {
        let request = text.and_then(|text| serde_json::from_str(text).ok());
        let request = request.ok_or(Refusal::Malformed);
        let verdict = match &request {
            Ok(Request::Ping) => return wire.send([self.pong()]).await,
            Ok(request) => {
                self.room.change(|room, now| room.handle(&self.key, request, now)).await?
            }
            Err(refusal) => Err(*refusal),
        };
        let answer = match (verdict, request) {
            (Err(reason), _) => {
                self.service.metrics.count(reason);
                Reply::Refused { reason }
            }
            (Ok(()), Ok(Request::Leave)) => {
                wire.send([Reply::Done]).await?;
                return Err(End::Left);
            }
            (Ok(()), request) => {
                self.service
                    .metrics
                    .turns
                    .inc_by(matches!(request, Ok(Request::Play { .. })).into());
                Reply::Done
            }
        };
        let changed = self.latest.has_changed().unwrap_or_default();
        let room = changed.then(|| self.show()).transpose()?;
        wire.send(room.into_iter().chain([answer])).await
    }

    fn show(&mut self) -> Result<Reply, Refusal> {
        self.shown = self.latest.borrow_and_update().clone();
        let record = self.shown.as_ref().ok_or(Refusal::UnknownRoom)?;
        let room = record.room.as_ref().ok_or(Refusal::Unavailable)?;
        let now = self.service.uptime.now();
        let alive = self.alive.borrow_and_update();
        let snapshot = room.snapshot(self.room.code, &self.key, now, |id| alive.contains(&id))?;
        if room.connection(&self.key) != Some(self.connection) {
            return Err(Refusal::Replaced);
        }
        Ok(Reply::Room(snapshot))
    }

    fn pong(&self) -> Reply {
        let uptime = &self.service.uptime;
        let room = self.shown.as_ref().and_then(|shown| shown.room.as_ref());
        let clocks = room.and_then(|room| room.clocks(uptime.now())).map(|clocks| ClockReading {
            running: clocks.running.filter(|_| uptime.is_running()),
            ..clocks
        });
        Reply::Pong { clocks }
    }
}
