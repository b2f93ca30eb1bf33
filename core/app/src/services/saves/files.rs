//! Versioned JSON files, none of which is ever lost by being unreadable.

use std::{collections::HashMap, error::Error, fmt::Display, io};

use millstone_rules::abridge;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    document::{Document, File},
    trouble::Trouble,
    version::{NEWEST, Versioned},
};
use crate::host::Storage;

/// Where damaged files are kept.
const SET_ASIDE: &str = "unreadable";

#[derive(Serialize)]
struct Stamped<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A file or a backup, without its content.
#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

pub trait Content: Serialize + Versioned {}

impl<T: Serialize + Versioned> Content for T {}

pub struct Files {
    storage: Box<dyn Storage>,
    /// Those that could be neither read nor set aside, and so must not be changed, each with why.
    untouchable: HashMap<String, Trouble>,
    /// What the player has yet to be told.
    pub troubles: Vec<Trouble>,
}

impl Files {
    pub fn new(storage: Box<dyn Storage>) -> Files {
        Files { storage, untouchable: HashMap::new(), troubles: Vec::new() }
    }

    /// The content of `file`, if there is one that this release can read.
    pub fn read<T: DeserializeOwned>(&mut self, file: File) -> Option<T> {
        let name = file.name();
        let trouble = match self.storage.read(&name).transpose()? {
            Err(error) => self.leave_alone(name, Trouble::NotRead, &error),
            Ok(bytes) => match decode(&bytes) {
                Ok(Some(content)) => return Some(content),
                Ok(None) => self.leave_alone(name, Trouble::Newer, &"it is newer"),
                Err(damage) => {
                    self.reject(file, &damage);
                    return None;
                }
            },
        };
        self.troubles.push(trouble);
        None
    }

    /// The content of `file` if it is a `T`. Anything else is passed over, and not taken for damage.
    pub fn peek<T: DeserializeOwned>(&mut self, file: File) -> Option<T> {
        let bytes = self.storage.read(&file.name()).ok()??;
        decode(&bytes).ok()?.filter(|_| self.may_change(file))
    }

    /// Sets aside a file that has this `damage`.
    pub fn reject(&mut self, file: File, damage: &dyn Display) {
        let name = file.name();
        let trouble = match self.set_aside(&name) {
            Ok(()) => logged(&name, Trouble::SetAside(file), damage),
            Err(error) => self.leave_alone(name, Trouble::NotRead, &error),
        };
        self.troubles.push(trouble);
    }

    pub fn write(&mut self, file: File, content: &impl Content) -> Result<(), Trouble> {
        self.change(file, |storage, name| storage.write(name, &encode(content)?))
    }

    pub fn write_document(&mut self, document: &Document) -> Result<(), Trouble> {
        let file = document.file();
        match document {
            Document::Preferences(content) => self.write(file, content),
            Document::Progress(content) => self.write(file, content),
            Document::Attempts(content) => self.write(file, content),
            Document::Online(content) => self.write(file, content),
            Document::Seats(content) => self.write(file, &**content),
            Document::Match(_, content) => self.write(file, &**content),
            Document::Analysis(content) => self.write(file, &**content),
            Document::Place(content) => self.write(file, content),
            Document::Training(content) => self.write(file, &**content),
        }
    }

    /// Puts `content` in `new_file` and takes `file` away, in one step that no crash can part.
    pub fn move_to(
        &mut self,
        file: File,
        new_file: File,
        content: &impl Content,
    ) -> Result<(), Trouble> {
        self.change(file, |storage, name| {
            // Most often it is there already, and a full disk still has room for a new name.
            let bytes = encode(content)?;
            if storage.read(name)?.is_none_or(|stored| stored != bytes) {
                storage.write(name, &bytes)?;
            }
            storage.rename(name, &new_file.name())
        })
    }

    pub fn rename(&mut self, file: File, new_file: File) -> Result<(), Trouble> {
        self.change(file, |storage, name| storage.rename(name, &new_file.name()))
    }

    /// A file that is not there is as good as removed.
    pub fn remove(&mut self, file: File) -> Result<(), Trouble> {
        self.change(file, |storage, name| match storage.remove(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        })
    }

    pub fn list(&mut self, folder: &str) -> Result<Vec<String>, Trouble> {
        self.storage.list(folder).map_err(|error| logged(folder, Trouble::NotRead, &error))
    }

    pub fn has(&mut self, file: File) -> Result<bool, Trouble> {
        let name = file.name();
        let found = self.storage.read(&name).map(|bytes| bytes.is_some());
        found.map_err(|error| logged(&name, Trouble::NotRead, &error))
    }

    pub fn may_change(&self, file: File) -> bool {
        !self.untouchable.contains_key(&file.name())
    }

    /// Whether some file was found to be newer, or could not be read.
    pub fn has_left_any_alone(&self) -> bool {
        !self.untouchable.is_empty()
    }

    fn change(
        &mut self,
        file: File,
        change: impl FnOnce(&mut dyn Storage, &str) -> io::Result<()>,
    ) -> Result<(), Trouble> {
        let name = file.name();
        match self.untouchable.get(&name) {
            None => change(&mut *self.storage, &name)
                .map_err(|error| logged(&name, Trouble::not_written(&error), &error)),
            Some(Trouble::Newer) => Err(logged(&name, Trouble::NewerInTheWay, &"it is newer")),
            Some(_) => Err(logged(&name, Trouble::NotWritten, &"it could not be read")),
        }
    }

    fn set_aside(&mut self, name: &str) -> io::Result<()> {
        let taken = self.storage.list(SET_ASIDE)?;
        let numbered = |copy| format!("{copy}-{}", name.replace('/', "-"));
        let free = (1..=u32::MAX).map(numbered).find(|name| !taken.contains(name));
        let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
        self.storage.rename(name, &format!("{SET_ASIDE}/{free}"))
    }

    fn leave_alone(&mut self, name: String, trouble: Trouble, cause: &dyn Display) -> Trouble {
        logged(&name, trouble, cause);
        self.untouchable.insert(name, trouble);
        trouble
    }
}

fn encode(content: &impl Content) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec_pretty(&Stamped { version: content.version(), content })
}

/// `None` if it is newer. Text is parsed here as everywhere else, since each other way of parsing
/// would add a copy of every reader to the site.
fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<Option<T>, Box<dyn Error>> {
    let text = str::from_utf8(bytes)?;
    let Stamp { version } = serde_json::from_str(text)?;
    Ok((version <= NEWEST).then(|| serde_json::from_str(text)).transpose()?)
}

pub fn is_newer(text: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|stamp: Stamp| stamp.version > NEWEST)
}

fn logged(name: &str, trouble: Trouble, cause: &dyn Display) -> Trouble {
    // serde quotes the whole of a value that it did not expect.
    log::warn!("{name}: {}", abridge(&cause.to_string()));
    trouble
}
