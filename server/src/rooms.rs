//! The rooms that this instance has a use for, kept in step with the database.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use anyhow::Result;
use millstone_room::{Code, Millis, Refusal, Room};
use tokio::sync::watch;

use crate::{
    store::{Record, Store},
    uptime::Uptime,
};

/// A room in which nothing happens for a week is deleted.
const LONGEST_IDLE: Millis = 7 * 24 * 60 * 60 * 1000;

/// What came of a change that the database had no trouble with.
pub type Verdict = Result<(), Refusal>;

pub struct Rooms {
    store: Store,
    uptime: Uptime,
    open: Mutex<HashMap<Code, Weak<OpenRoom>>>,
}

impl Rooms {
    pub fn new(store: Store, uptime: Uptime) -> Rooms {
        Rooms { store, uptime, open: Mutex::default() }
    }

    /// The one handle for `code`, whether or not there is such a room. It loads on first use.
    pub fn open(&self, code: Code) -> Arc<OpenRoom> {
        let mut open = self.lock();
        open.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(OpenRoom {
                code,
                store: self.store.clone(),
                uptime: self.uptime.clone(),
                changing: tokio::sync::Mutex::default(),
                latest: watch::Sender::default(),
            });
            open.insert(code, Arc::downgrade(&room));
            room
        })
    }

    /// Stores `room` under a code that is not in use.
    pub async fn create(&self, room: Room) -> Result<Arc<OpenRoom>> {
        loop {
            let open = self.open(Code::random(&mut rand::rng()));
            if open.claim(room.clone()).await? {
                return Ok(open);
            }
        }
    }

    pub fn if_open(&self, code: Code) -> Option<Arc<OpenRoom>> {
        self.lock().get(&code)?.upgrade()
    }

    pub fn all_open(&self) -> Vec<Arc<OpenRoom>> {
        self.lock().values().filter_map(Weak::upgrade).collect()
    }

    pub fn tidy(&self) {
        self.lock().retain(|_, room| room.strong_count() > 0);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Code, Weak<OpenRoom>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct OpenRoom {
    pub code: Code,
    store: Store,
    uptime: Uptime,
    changing: tokio::sync::Mutex<()>,
    /// Only ever what the database has committed, so nobody sees a turn that could be lost.
    latest: watch::Sender<Option<Arc<Record>>>,
}

impl OpenRoom {
    pub fn watch(&self) -> watch::Receiver<Option<Arc<Record>>> {
        self.latest.subscribe()
    }

    pub fn version(&self) -> Option<i64> {
        self.latest.borrow().as_ref().map(|record| record.version)
    }

    /// The room as the database has it, if there is one.
    pub async fn read(&self) -> Result<Option<Arc<Record>>> {
        self.refresh(None).await?;
        Ok(self.latest.borrow().clone())
    }

    /// Applies `edit` and commits the result. If another instance got there first, it starts again
    /// from that instance's room.
    pub async fn change(&self, edit: impl Fn(&mut Room, Millis) -> Verdict) -> Result<Verdict> {
        let _changing = self.changing.lock().await;
        loop {
            let now = self.uptime.confirmed_now().await?;
            let known = self.latest.borrow().clone();
            let mut verdict = Err(Refusal::UnknownRoom);
            if let Some(known) = known {
                let mut room = known.room.clone();
                room.keep_time(now);
                verdict = edit(&mut room, now);
                if room != known.room {
                    if self.commit(Record { version: known.version + 1, room }, now).await? {
                        return Ok(verdict);
                    }
                    self.reload().await?;
                    continue;
                }
            }
            // A refusal must not rest on an old copy either.
            if !self.reload().await? {
                return Ok(verdict);
            }
        }
    }

    /// Picks up what another instance has stored, unless this one already has `version`.
    pub async fn refresh(&self, version: Option<i64>) -> Result<()> {
        let _changing = self.changing.lock().await;
        if version.is_none() || self.version() < version {
            self.reload().await?;
        }
        Ok(())
    }

    /// Ends the game of a room that is due, or else deletes the room.
    pub async fn attend(&self) -> Result<()> {
        self.change(|_, _| Ok(())).await?.ok();
        let known = self.latest.borrow().clone();
        if let Some(idle) = known.filter(|known| known.room.deadline().is_none()) {
            self.store.expire(self.code, idle.version, self.uptime.now()).await?;
        }
        self.refresh(None).await
    }

    async fn claim(&self, room: Room) -> Result<bool> {
        let _changing = self.changing.lock().await;
        self.commit(Record { version: 1, room }, self.uptime.confirmed_now().await?).await
    }

    async fn commit(&self, record: Record, now: Millis) -> Result<bool> {
        let due = record.room.deadline().unwrap_or(now + LONGEST_IDLE);
        let stored = self.store.save(self.code, &record, due).await?;
        if stored {
            self.latest.send_replace(Some(Arc::new(record)));
        }
        Ok(stored)
    }

    /// Says whether the database knew better.
    async fn reload(&self) -> Result<bool> {
        let stored = self.store.load(self.code).await?;
        let differs = stored.as_ref().map(|record| record.version) != self.version();
        if differs {
            self.latest.send_replace(stored.map(Arc::new));
        }
        Ok(differs)
    }
}
