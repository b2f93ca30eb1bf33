//! Versioned JSON files that are written whole or not at all, and never lost by being unreadable.

use std::{
    collections::HashSet,
    fmt::Display,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::Sender,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Trouble;

/// The version of the save format that this release writes.
const VERSION: u32 = 1;
/// Where unreadable files are kept.
const SET_ASIDE: &str = "unreadable";
/// Where a file is written before it takes its name. Only one is written at a time.
const DRAFT: &str = "draft.tmp";

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// The app's private folder. It reports each failure as a [`Trouble`].
pub struct Folder {
    root: PathBuf,
    /// Files that could be neither read nor moved, and so must not be written.
    untouchable: HashSet<String>,
    troubles: Sender<Trouble>,
}

impl Folder {
    pub fn new(root: PathBuf, troubles: Sender<Trouble>) -> Folder {
        Folder { root, untouchable: HashSet::new(), troubles }
    }

    /// The content of the file `name`, if there is one that this release can read.
    pub fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let bytes = match fs::read(self.root.join(name)) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return None,
            Err(error) => return self.leave_alone(name, Trouble::NotRead, &error),
        };
        if serde_json::from_slice(&bytes).is_ok_and(|file: Versioned<()>| file.version > VERSION) {
            return self.leave_alone(name, Trouble::Newer, &"it is from a newer version");
        }
        match serde_json::from_slice::<Versioned<T>>(&bytes) {
            Ok(file) => Some(file.content),
            Err(damage) => match self.set_aside(name) {
                Ok(()) => self.report(name, Trouble::damaged(name), &damage),
                Err(error) => self.leave_alone(name, Trouble::NotRead, &error),
            },
        }
    }

    /// Replaces the file `name`, and returns once the new one would survive a power cut.
    pub fn write(&mut self, name: &str, content: &impl Serialize) -> Option<()> {
        self.change(name, |root| {
            fs::create_dir_all(root)?;
            let mut draft = File::create(root.join(DRAFT))?;
            draft
                .write_all(&serde_json::to_vec_pretty(&Versioned { version: VERSION, content })?)?;
            draft.sync_all()?;
            rename(&root.join(DRAFT), &root.join(name))
        })
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> Option<()> {
        self.change(name, |root| rename(&root.join(name), &root.join(new_name)))
    }

    pub fn remove(&mut self, name: &str) -> Option<()> {
        self.change(name, |root| fs::remove_file(root.join(name)))
    }

    /// The names of the files in a subfolder, which need not exist.
    pub fn list(&self, subfolder: &str) -> Option<Vec<String>> {
        let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
        let entries = fs::read_dir(self.root.join(subfolder));
        match entries.and_then(|entries| entries.map(|entry| entry.map(name)).collect()) {
            Ok(names) => Some(names),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Some(Vec::new()),
            Err(error) => self.report(subfolder, Trouble::NotRead, &error),
        }
    }

    fn change(&self, name: &str, change: impl FnOnce(&Path) -> io::Result<()>) -> Option<()> {
        if self.untouchable.contains(name) {
            return self.report(name, Trouble::NotWritten, &"it holds what could not be read");
        }
        match change(&self.root) {
            Ok(()) => Some(()),
            Err(error) => self.report(name, Trouble::not_written(&error), &error),
        }
    }

    fn set_aside(&self, name: &str) -> io::Result<()> {
        let numbered =
            |copy| self.root.join(SET_ASIDE).join(format!("{copy}-{}", name.replace('/', "-")));
        let free = (1..=u32::MAX).map(numbered).find(|path| !path.exists());
        rename(&self.root.join(name), &free.ok_or(io::ErrorKind::AlreadyExists)?)
    }

    fn leave_alone<T>(&mut self, name: &str, trouble: Trouble, cause: &dyn Display) -> Option<T> {
        self.untouchable.insert(name.to_owned());
        self.report(name, trouble, cause)
    }

    fn report<T>(&self, name: &str, trouble: Trouble, cause: &dyn Display) -> Option<T> {
        log::warn!("{name}: {cause}");
        // Nobody listens once the app has closed.
        let _ = self.troubles.send(trouble);
        None
    }
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let parent = to.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(parent)?;
    fs::rename(from, to)?;
    // The new name lasts only once its folder is synced, which Windows neither needs nor allows.
    if cfg!(unix) { File::open(parent)?.sync_all() } else { Ok(()) }
}
