use std::{collections::BTreeSet, fs, path::Path};

use millstone_text::{Language, Message, say};

use crate::outline::outlines;

const ENGLISH: Language = Language::ALL[0];
const NOTHING: [&str; 0] = [];

/// The variables that a message may show, so that a new one is added here with a thought for grammar.
const SHOWN: [&str; 4] = [
    // Names of sides, players, levels, studies and themes
    "black level loser name other side title white",
    // Points and turns, alone or in a list
    "arrivals better from gaps key last others point points taken to turn",
    // What was typed or received, as it stands
    "code found link server tag version word",
    // Numbers and dates
    "board budget change column count date day done drawn expected games hand limit line lost minutes most number own \
     percent quiet rating seconds seed seen solved stars status studies tenths theirs total turns whole won year",
];

#[test]
fn every_language_has_every_message() {
    let names = |language| outlines(language).into_keys().collect::<BTreeSet<_>>();
    let english = names(ENGLISH);
    assert!(english.contains("help.ftl: help-dara-tips.connector"));
    for language in Language::ALL {
        let differences: Vec<_> = (&names(language) ^ &english).into_iter().collect();
        assert_eq!(differences, NOTHING, "in {language:?}");
    }
}

/// Callers give what English asks for. To offer more, English selects on it with a single variant.
#[test]
fn a_translation_uses_no_variable_that_its_english_lacks() {
    let english = outlines(ENGLISH);
    for language in Language::ALL {
        let mut strays = outlines(language);
        strays.retain(|name, it| {
            english.get(name).is_some_and(|english| !it.variables.is_subset(&english.variables))
        });
        assert_eq!(Vec::from_iter(strays.into_keys()), NOTHING, "in {language:?}");
    }
}

#[test]
fn nothing_is_spliced_into_a_sentence_but_names_and_numbers() {
    let allowed: BTreeSet<_> = SHOWN.join(" ").split_whitespace().map(str::to_owned).collect();
    for language in Language::ALL {
        let mut spliced = outlines(language);
        // This one only punctuates whole sentences that stand side by side.
        spliced.remove("common.ftl: read-aloud");
        spliced.retain(|_, it| it.is_pieced || !it.shown.is_subset(&allowed));
        assert_eq!(Vec::from_iter(spliced.into_keys()), NOTHING, "in {language:?}");
    }
}

#[test]
fn every_message_is_used() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let speakers = ["core/app/src", "core/serve/src", "studies/src", "web/prepare/src"];
    let code = speakers.map(|it| contents(&project.join(it))).concat();
    let cases = code.split("Message::").skip(1);
    let cases: BTreeSet<_> =
        cases.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next()).collect();
    let packs = contents(&project.join("studies/packs"));
    let is_unused = |message: &&Message| {
        // The forge reads every lesson, and its tests fail on one that has no idea.
        !message.id().starts_with("idea-")
            && !cases.contains(format!("{message:?}").as_str())
            && !packs.contains(&format!("\"message\": \"{}\"", message.id()))
    };
    assert_eq!(Vec::from_iter(Message::ALL.iter().filter(is_unused).map(|it| it.id())), NOTHING);
}

fn contents(path: &Path) -> String {
    if !path.is_dir() {
        return fs::read_to_string(path).unwrap();
    }
    fs::read_dir(path).unwrap().map(|entry| contents(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_is_declared_to_android_and_ios() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let android = contents(&project.join("android/app/src/main/res/xml/languages.xml"));
    let ios = contents(&project.join("ios/Info.plist"));
    for tag in Language::ALL.map(Language::tag) {
        assert!(android.contains(&format!("<locale android:name=\"{tag}\" />")), "{tag}");
        assert!(ios.contains(&format!("<string>{tag}</string>")), "{tag}");
        assert!(project.join(format!("ios/App/Resources/{tag}.lproj/InfoPlist.strings")).is_file());
    }
}

#[test]
fn every_language_names_itself() {
    let names = ["English", "Deutsch", "Français", "ગુજરાતી", "Hausa", "हिन्दी"];
    assert_eq!(Language::ALL.map(Language::name), names);
}

/// French, Gujarati and Hindi count 0 as `one`, so a variant that spells out a 1 would be wrong.
#[test]
fn no_language_says_one_for_none() {
    for language in Language::ALL {
        for message in [
            Message::TurnCount,
            Message::MoveCount,
            Message::StudyTurnsLeft,
            Message::StudyHintsLeft,
        ] {
            assert!(
                !say!(language, message, count = 0).contains('1'),
                "{message:?} in {language:?}"
            );
        }
    }
}
