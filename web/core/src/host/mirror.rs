//! The saves in memory, with a note of what IndexedDB has yet to keep.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    sync::{Arc, Mutex, MutexGuard},
};

use millstone_app::host::Storage;

use crate::errand::{Errand, Page, StorageFailure};

#[derive(Clone, Default)]
pub struct Mirror(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: BTreeMap<String, String>,
    /// Each changed name, with the first batch that has its latest change.
    unkept: BTreeMap<String, u32>,
    sent: u32,
    settled: u32,
    /// That of the latest batch to be settled.
    failure: Option<StorageFailure>,
}

impl Mirror {
    pub fn of(files: Vec<(String, String)>) -> Mirror {
        Mirror(Arc::new(Mutex::new(State {
            files: files.into_iter().collect(),
            ..State::default()
        })))
    }

    /// It never sends a batch, which could replace saves that it was not given.
    pub fn of_nothing() -> Mirror {
        let mirror = Mirror::default();
        mirror.state().failure = Some(StorageFailure::Refused);
        mirror
    }

    /// Sends all that is not yet kept, so that a batch that fails costs nothing once another
    /// succeeds. Returns the batch to wait for.
    pub fn send(&self, page: &Page) -> u32 {
        let state = &mut *self.state();
        if !state.unkept.is_empty() && state.failure != Some(StorageFailure::Refused) {
            state.sent += 1;
            let file = |name: &String| (name.clone(), state.files.get(name).cloned());
            let files = state.unkept.keys().map(file).collect();
            page.ask(&Errand::Keep { batch: state.sent, files });
        }
        state.sent
    }

    pub fn settle(&self, batch: u32, failure: Option<StorageFailure>) {
        let state = &mut *self.state();
        if failure.is_none() {
            state.unkept.retain(|_, first| *first > batch);
        }
        if batch > state.settled {
            (state.settled, state.failure) = (batch, failure);
        }
    }

    pub fn is_settled(&self, batch: u32) -> bool {
        batch <= self.state().settled
    }

    pub fn are_kept(&self) -> bool {
        self.state().unkept.is_empty()
    }

    pub fn failure(&self) -> Option<ErrorKind> {
        self.state().failure.map(|failure| match failure {
            StorageFailure::Refused => ErrorKind::PermissionDenied,
            StorageFailure::Full => ErrorKind::QuotaExceeded,
            StorageFailure::Other => ErrorKind::Other,
        })
    }

    /// Returns what was there.
    fn replace(&self, name: &str, text: Option<String>) -> Option<String> {
        let state = &mut *self.state();
        state.unkept.insert(name.to_owned(), state.sent + 1);
        match text {
            Some(text) => state.files.insert(name.to_owned(), text),
            None => state.files.remove(name),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("a panic ends the module")
    }
}

impl Storage for Mirror {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.state().files.get(name).cloned().map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.replace(name, Some(text.to_owned()));
        Ok(())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let text = self.replace(name, None).ok_or(ErrorKind::NotFound)?;
        self.replace(new_name, Some(text));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.replace(name, None).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.state().files.keys().filter_map(inside).collect())
    }
}
