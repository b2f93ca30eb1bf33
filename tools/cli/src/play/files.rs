//! Saving and opening a file, with questions in place of a picker.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use millstone_rules::abridge;
use millstone_view::Action;
use tempfile::NamedTempFile;

pub enum FileQuestion {
    SaveWhere { name: String, text: String },
    Replace { path: PathBuf, text: String },
    OpenWhich { most_bytes: i32 },
}

/// What came of an answer.
pub enum FileStep {
    Cancelled,
    Ask(FileQuestion),
    Done(Action),
    /// The core says that it failed, and the complaint says why.
    Failed(Action, String),
}

impl FileQuestion {
    pub fn prompt(&self) -> String {
        match self {
            FileQuestion::SaveWhere { name, .. } => format!(
                "Type a path to save to, or a folder (such as .) to hold {name}. \
                 An empty line cancels."
            ),
            FileQuestion::Replace { path, .. } => {
                format!("{} exists. Type yes to replace it; anything else cancels.", path.display())
            }
            FileQuestion::OpenWhich { .. } => {
                "Type the path of the file. An empty line cancels.".to_owned()
            }
        }
    }

    pub fn answered(self, line: &str) -> FileStep {
        match (self, line.trim()) {
            (_, "") => FileStep::Cancelled,
            (FileQuestion::SaveWhere { name, text }, typed) => {
                let path = path_of(typed);
                let path = if path.is_dir() { path.join(name) } else { path };
                match write_new(&path, &text) {
                    Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                        FileStep::Ask(FileQuestion::Replace { path, text })
                    }
                    written => saved(written, &path),
                }
            }
            (FileQuestion::Replace { path, text }, typed) => match &*typed.to_lowercase() {
                "y" | "yes" => saved(replace(&path, &text), &path),
                _ => FileStep::Cancelled,
            },
            (FileQuestion::OpenWhich { most_bytes }, typed) => {
                let path = path_of(typed);
                match read_at_most(&path, most_bytes) {
                    Ok(bytes) => FileStep::Done(Action::FileOpened { bytes }),
                    Err(error) => failed(Action::FileNotOpened, &path, &error),
                }
            }
        }
    }
}

/// No shell has seen the line, so a leading `~` is still there, as are a dropped file's quotes.
fn path_of(typed: &str) -> PathBuf {
    let unquoted = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let typed = ['\'', '"'].into_iter().find_map(unquoted).unwrap_or(typed);
    let in_home = Path::new(typed).strip_prefix("~").ok().zip(dirs::home_dir());
    in_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}

/// Leaves no part of a file, which might be taken for the whole.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// The earlier file stays until the new one is whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}

fn read_at_most(path: &Path, most_bytes: i32) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes.try_into().unwrap_or(0)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn saved(written: io::Result<()>, path: &Path) -> FileStep {
    match written {
        Ok(()) => FileStep::Done(Action::FileSaved),
        Err(error) => failed(Action::FileNotSaved, path, &error),
    }
}

fn failed(action: Action, path: &Path, error: &io::Error) -> FileStep {
    FileStep::Failed(action, abridge(&format!("{}: {error}", path.display())))
}
