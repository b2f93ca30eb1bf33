//! Keeps of each pack only what play needs, and packs the library for `src/library.rs`.

use std::{collections::BTreeMap, env, fs, path::Path};

use millstone_rules::{Game, Rules, Side};
use serde::Deserialize;
use serde_json::Value;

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
    for pack in ["course", "dara", "morris"] {
        convert(pack, |json| {
            let mut file: Value = serde_json::from_str(json).unwrap();
            for entry in file["studies"].as_array_mut().unwrap() {
                let is_for_the_checker =
                    |name: &str| ["position", "keys", "solution"].contains(&name);
                entry.as_object_mut().unwrap().retain(|name, _| !is_for_the_checker(name));
            }
            file.to_string()
        });
    }
    for pack in ["dara-library", "morris-library"] {
        convert(pack, |json| {
            serde_json::from_str::<PackFile>(json).unwrap().studies.iter().map(line).collect()
        });
    }
}

fn convert(pack: &str, shorten: impl Fn(&str) -> String) {
    let (path, out) =
        (format!("packs/{pack}.json"), env::var_os("OUT_DIR").expect("Cargo sets it"));
    println!("cargo::rerun-if-changed={path}");
    fs::write(Path::new(&out).join(pack), shorten(&fs::read_to_string(path).unwrap())).unwrap();
}

fn line(Entry { id, rules, budget, rating, themes, lesson, first, game }: &Entry) -> String {
    let mut played = Game::new(*rules, *first);
    game.split(' ').for_each(|turn| played.play_text(turn).expect(id));
    let value = |name| lesson.values.get(name).map_or("", String::as_str);
    let [key, point, other, turn] = ["key", "point", "other", "turn"].map(value);
    let (themes, first, game) = (themes.join(","), first.letter(), shorthand::write(&played));
    format!("{id} {budget} {rating} {themes} {key} {point} {other} {turn} {first} {game}\n")
}
