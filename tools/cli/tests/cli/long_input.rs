//! However long the input, the error about it is short, and still says why.

use crate::{
    play::fresh,
    run::{complaint, output},
};

#[track_caller]
fn assert_short(error: &str, cause: &str) {
    assert!(error.len() < 500, "{} bytes about {cause}", error.len());
    assert!(error.contains(cause), "{error}");
}

#[test]
fn the_engine_quotes_the_start_of_a_word() {
    let long = "q".repeat(500_000);
    for (start, cause) in [
        ("", "q… is not a command"),
        ("rules ", "q…\" is not a game"),
        ("rules morris,", "q…\" is not an option"),
        ("position ", "has 5 fields"),
        ("position start moves ", "q…: a turn is written"),
        ("play a7 ", "q…: a turn is written"),
        ("perft ", "q… is not a whole number"),
        ("prove 1 nodes ", "q… is not a whole number"),
        ("go level ", "from 1 to 5"),
        ("go level 1 seed ", "q… is not a whole number"),
    ] {
        assert_short(&output(&["engine"], format!("{start}{long}")), cause);
    }
}

#[test]
fn a_record_is_refused_in_a_short_line() {
    for (record, cause) in [
        ("[Rules \"@\"] a7", "q…\" is not a game"),
        ("[Rules \"morris,@\"] a7", "q…\" is not an option"),
        ("[Position \"@\"] a7", "has 5 fields"),
        ("[Seed \"@\"] a7", "cannot have this value"),
        ("1. a7 d7-@ 2. g7", "this is no turn"),
    ] {
        let record = record.replace('@', &"q".repeat(500_000));
        assert_short(&complaint(&["replay", "-"], record), cause);
    }
}

#[test]
fn an_argument_is_refused_in_a_short_line() {
    // Windows passes no command line much longer.
    let long = "q".repeat(30_000);
    for (args, cause) in [
        ("@", "unrecognized subcommand"),
        ("replay - --@", "unexpected argument"),
        ("replay - --rules morris,@", "is not an option"),
        ("replay @", "os error"),
        ("play --seed @", "for '--seed <N>'"),
        ("load @ --rooms 1 --seconds 1", "a server's address is"),
    ] {
        let args = args.replace('@', &long);
        assert_short(&complaint(&Vec::from_iter(args.split(' ')), ""), cause);
    }
}

#[test]
fn the_terminal_game_quotes_little_of_a_line_or_a_path() {
    let long = "z".repeat(500_000);
    for (start, cause) in [("", "z…\""), ("settings; backup; import; ", "error")] {
        let page = fresh(&format!("{start}{long}"));
        // A script's transcript shows each line that it typed.
        let (_typed, page) = page.split_once('\n').unwrap();
        assert!(page.matches('z').count() < 500 && page.contains(cause), "{cause}");
    }
}
