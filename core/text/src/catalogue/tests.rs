use super::*;
use crate::args;

/// A translation that has only `source`.
fn german(source: &'static str) -> Catalogue {
    Catalogue { tag: "de", name: "Deutsch", files: std::array::from_fn(|_| File::new(source)) }
}

#[test]
fn a_missing_message_is_said_in_english_with_english_plurals() {
    // French counts 0 as singular, and English does not.
    let french = Catalogue { tag: "fr", ..german("back = Retour") };
    assert_eq!(french.format(Message::Back, None, &args!()), "Retour");
    assert_eq!(french.format(Message::TurnCount, None, &args!(count = 0)), "0 turns");
}

#[test]
fn a_message_that_lacks_a_paragraph_is_all_in_english() {
    let german = german("help-keys = Mit der Tastatur\n    .focus = Pfeile");
    assert_eq!(german.format(Message::HelpKeys, None, &args!()), "By keyboard");
    assert!(german.format(Message::HelpKeys, Some("focus"), &args!()).starts_with("The arrows"));
}

#[test]
fn a_message_with_an_unknown_variable_is_said_in_english() {
    let german = german("turn-count = { $anzahl } Züge");
    assert_eq!(german.format(Message::TurnCount, None, &args!(count = 2)), "2 turns");
}

#[test]
fn only_the_file_of_a_message_is_parsed() {
    let german = german("back = Zurück");
    german.format(Message::Back, None, &args!());
    assert_eq!(german.files.iter().filter(|file| file.bundle.get().is_some()).count(), 1);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "TurnCount lacks an argument")]
fn a_forgotten_argument_fails_a_test() {
    CATALOGUES[0].format(Message::TurnCount, None, &args!());
}
