//! Packs the library for `src/library.rs`: only what play needs, and a character for each turn.

use std::{collections::BTreeMap, env, fs, path::Path};

use millstone_rules::{Game, Rules, Side};
use serde::Deserialize;

#[path = "src/shorthand.rs"]
#[expect(dead_code, reason = "it is only written here")]
mod shorthand;

#[derive(Deserialize)]
struct PackFile {
    studies: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    id: String,
    rules: Rules,
    budget: u32,
    rating: u16,
    themes: Vec<String>,
    lesson: Lesson,
    first: Side,
    game: String,
}

#[derive(Deserialize)]
struct Lesson {
    values: BTreeMap<String, String>,
}

fn main() {
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    for pack in ["dara-library", "morris-library"] {
        let path = format!("packs/{pack}.json");
        println!("cargo::rerun-if-changed={path}");
        let file: PackFile = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        let lines: String = file.studies.iter().map(line).collect();
        fs::write(Path::new(&out).join(pack), lines).unwrap();
    }
}

fn line(Entry { id, rules, budget, rating, themes, lesson, first, game }: &Entry) -> String {
    let mut played = Game::new(*rules, *first);
    game.split(' ').for_each(|turn| played.play_text(turn).expect(id));
    let value = |name| lesson.values.get(name).map_or("", String::as_str);
    let [key, point, other, turn] = ["key", "point", "other", "turn"].map(value);
    let (themes, first, game) = (themes.join(","), first.letter(), shorthand::write(&played));
    format!("{id} {budget} {rating} {themes} {key} {point} {other} {turn} {first} {game}\n")
}
