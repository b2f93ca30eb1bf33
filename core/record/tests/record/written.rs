use std::time::Duration;

use millstone_record::Record;
use millstone_rules::{BySide, Game, Outcome, Rules, Side, Victory};

#[test]
fn every_tag_is_written_and_read_back() {
    let mut game = Game::new(Rules::Dara, Side::Black);
    ["c3", "d3", "c4"].iter().for_each(|turn| game.play_text(turn).unwrap());
    let record = Record {
        game,
        names: BySide { white: Some("Amina \"the wall\"".into()), black: None },
        date: Some("2026.12.25".into()),
        stated: Some(Outcome::Win(Side::White, Victory::Resignation).into()),
        time_control: Some(Duration::from_secs(600)),
        seed: Some(u64::MAX),
    };
    let text = include_str!("../data/written.txt");
    assert_eq!(record.to_string(), text);
    assert_eq!(Record::read(text, None), Ok(record));
}

#[test]
fn a_new_game_has_a_bare_record() {
    let record = Record::from(Game::new(Rules::MORRIS, Side::White));
    let text = "[Rules \"morris\"]\n[White \"?\"]\n[Black \"?\"]\n[Date \"????.??.??\"]\n\
        [Result \"*\"]\n[Termination \"unterminated\"]\n\n*\n";
    assert_eq!(record.to_string(), text);
    assert_eq!(Record::read(text, None), Ok(record));
}
