//! Replays the journeys that every shell replays. Their README describes the steps.

use std::{fs, path::Path};

use millstone_player::Player;
use millstone_view::Side;

fn observe(player: &Player, what: &str) -> String {
    match what {
        "title" => player.play().title.clone(),
        "headline" => player.play().status.headline.clone(),
        "latest" => player.play().status.latest.clone().unwrap_or_default(),
        "warning" => player.warning().to_owned(),
        "ending" => {
            player.play().ending.as_ref().map(|ending| ending.title.clone()).unwrap_or_default()
        }
        "badges" => player.badges().join(", "),
        "clocks" => player.clocks(),
        "white" => player.stones(|stone| stone.side == Side::White),
        "black" => player.stones(|stone| stone.side == Side::Black),
        _ => panic!("nothing is called {what}"),
    }
}

#[test]
fn every_journey_shows_what_it_expects() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/journeys");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let journeys: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|e| e == "journey")).collect();
    assert!(journeys.len() >= 5);
    for path in journeys {
        let (mut player, steps) = (Player::new(), fs::read_to_string(&path).unwrap());
        for step in steps.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match step.split_once(' ').unwrap_or((step, "")) {
                ("press", label) => player.press(label),
                ("tap", points) => player.tap(points),
                ("wait", seconds) => player.wait(seconds.parse().unwrap()),
                ("relaunch", "") => player.relaunch(),
                ("expect", rest) => {
                    let (what, expected) = rest.split_once(' ').unwrap_or((rest, ""));
                    assert_eq!(observe(&player, what), expected, "{step} in {}", path.display());
                }
                _ => panic!("no such step: {step}"),
            }
        }
    }
}
