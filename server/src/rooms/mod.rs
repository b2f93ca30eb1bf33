//! The rooms that this instance has a use for, kept in step with the database.

mod open_room;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use millstone_room::Code;

pub use open_room::OpenRoom;

use crate::{store::Store, uptime::Uptime};
use open_room::Shared;

pub struct Rooms {
    shared: Arc<Shared>,
    open: Mutex<HashMap<Code, Weak<OpenRoom>>>,
}

impl Rooms {
    pub fn new(store: Arc<Store>, uptime: Arc<Uptime>) -> Rooms {
        Rooms { shared: Arc::new(Shared::new(store, uptime)), open: Mutex::default() }
    }

    /// The one handle for `code`, whether or not there is such a room. It loads on first use.
    pub fn open(&self, code: Code) -> Arc<OpenRoom> {
        let mut open = self.lock();
        open.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(OpenRoom::new(code, self.shared.clone()));
            open.insert(code, Arc::downgrade(&room));
            room
        })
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
