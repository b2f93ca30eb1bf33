//! The store listings in fastlane/metadata are whole in each of the app's languages, and fit.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

#[derive(Clone, Copy, Debug)]
enum Limit {
    Characters(usize),
    Bytes(usize),
}

/// F-Droid reads the same files, and allows no less.
const GOOGLE_PLAY: [(&str, Limit); 4] = [
    ("title.txt", Limit::Characters(30)),
    ("short_description.txt", Limit::Characters(80)),
    ("full_description.txt", Limit::Characters(4000)),
    ("changelogs/default.txt", Limit::Characters(500)),
];

const APP_STORE: [(&str, Limit); 6] = [
    ("name.txt", Limit::Characters(30)),
    ("subtitle.txt", Limit::Characters(30)),
    ("promotional_text.txt", Limit::Characters(170)),
    ("description.txt", Limit::Characters(4000)),
    ("keywords.txt", Limit::Bytes(100)),
    ("release_notes.txt", Limit::Characters(4000)),
];

/// Neither store takes a listing in Hausa.
const IN_NO_STORE: &str = "ha";

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn folder_names(parent: &Path) -> Vec<String> {
    let entries = fs::read_dir(parent).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

fn check_listings(store: &Path, files: &[(&str, Limit)]) {
    let mut locales = folder_names(store);
    // fastlane keeps these among the App Store's locales.
    locales.retain(|name| name != "android" && name != "review_information");
    let languages = |tags: &[String]| -> BTreeSet<String> {
        tags.iter().map(|tag| tag.split('-').next().unwrap().to_owned()).collect()
    };
    let mut in_app = folder_names(&in_project("core/text/messages"));
    in_app.retain(|tag| tag != IN_NO_STORE);
    assert_eq!(languages(&locales), languages(&in_app), "the store's languages, and the app's");

    for locale in locales {
        for &(file, limit) in files {
            let text = fs::read_to_string(store.join(&locale).join(file))
                .unwrap_or_else(|error| panic!("{locale}/{file}: {error}"));
            assert!(!text.trim().is_empty(), "{locale}/{file} is empty");
            // The last line's end counts, since fastlane sends it to Google Play.
            let (length, most) = match limit {
                Limit::Characters(most) => (text.chars().count(), most),
                Limit::Bytes(most) => (text.len(), most),
            };
            assert!(length <= most, "{locale}/{file} is {length} long, over {limit:?}");
        }
    }
}

#[test]
fn google_play_listings_are_whole_and_fit() {
    check_listings(&in_project("fastlane/metadata/android"), &GOOGLE_PLAY);
}

#[test]
fn app_store_listings_are_whole_and_fit() {
    check_listings(&in_project("fastlane/metadata"), &APP_STORE);
}
