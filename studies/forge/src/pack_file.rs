//! A pack as it is written to disk.

use std::{fs, path::Path};

use anyhow::Context;
use millstone_rules::{Rules, Side, Turn};
use millstone_studies::{Pack, Theme};
use serde::{Deserialize, Serialize};

use crate::{
    planning::planning_states,
    syllabus::Choice,
    words::{Text, Words},
};

#[derive(Serialize, Deserialize)]
pub struct PackFile {
    version: u32,
    pub studies: Vec<Entry>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    id: String,
    /// The library has none: its studies are named after their themes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Text>,
    rules: Rules,
    position: String,
    budget: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    planning_states: Option<u64>,
    keys: String,
    solution: String,
    pub idea: Theme,
    /// The library command gives every pack its ratings and themes.
    #[serde(default)]
    pub rating: u16,
    #[serde(default)]
    pub themes: Vec<Theme>,
    lesson: Text,
    first: Side,
    game: String,
}

impl PackFile {
    pub fn new(pack: Pack, choices: &[Choice], words: &Words) -> anyhow::Result<PackFile> {
        anyhow::ensure!(choices.len() <= words.titles.len(), "too few titles for {}", pack.id());
        let titled = choices.iter().zip(words.titles.iter().cloned());
        Ok(titled.map(|(&choice, title)| Entry::new(pack, choice, Some(title))).collect())
    }

    pub fn read(pack: Pack, folder: &Path) -> anyhow::Result<PackFile> {
        let path = folder.join(pack.id()).with_extension("json");
        let json = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        Ok(serde_json::from_str(&json)?)
    }

    pub fn write(&self, pack: Pack, folder: &Path) -> anyhow::Result<()> {
        let path = folder.join(pack.id()).with_extension("json");
        let json = serde_json::to_string_pretty(self)? + "\n";
        fs::write(&path, json).with_context(|| path.display().to_string())
    }
}

impl FromIterator<Entry> for PackFile {
    fn from_iter<I: IntoIterator<Item = Entry>>(studies: I) -> PackFile {
        PackFile { version: 2, studies: studies.into_iter().collect() }
    }
}

impl Entry {
    pub fn new(pack: Pack, Choice { find, lesson }: Choice, title: Option<Text>) -> Entry {
        let position = find.position();
        let written = |turns: &[Turn]| {
            turns.iter().map(|&t| position.board().write_turn(t)).collect::<Vec<_>>().join(" ")
        };
        Entry {
            // Naming a study after its position keeps a new one from inheriting old progress.
            id: format!("{}-{:06x}", pack.id(), position.digest() >> 40),
            title,
            rules: position.rules(),
            position: position.to_string(),
            budget: find.budget,
            planning_states: (pack == Pack::Course).then(|| planning_states(position, find.budget)),
            keys: written(&find.keys),
            solution: written(&find.line),
            idea: lesson.idea,
            rating: 0,
            themes: Vec::new(),
            lesson: lesson.text.clone(),
            first: find.game.start().mover(),
            game: written(find.game.turns()),
        }
    }
}
