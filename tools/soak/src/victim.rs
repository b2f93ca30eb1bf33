//! The process that gets killed. It prints a line for each thing that its screen reports as saved.

use std::path::Path;

use millstone_player::Player;
use millstone_studies::Pack;
use millstone_view::Action;

/// The games by their names on screen.
pub const GAMES: [&str; 2] = ["Dara", "Navkakari"];
const TURNS_PER_VISIT: usize = 8;

pub fn player_on(folder: &Path, seed: i64) -> Player {
    Player::launching_in(folder, |launch| launch.seed = Some(seed))
}

pub fn play(folder: &Path, seed: i64) -> ! {
    let mut player = player_on(folder, seed);
    println!("ready");
    // Each life starts at another activity, so that all of them meet early deaths.
    let mut activity = seed as usize;
    loop {
        match GAMES.get(activity % (GAMES.len() + 1)) {
            Some(game) => play_match(&mut player, game),
            None => solve_study(&mut player),
        }
        while player.frame.back.enabled {
            player.send(Action::Back);
        }
        activity += 1;
    }
}

/// The seed and the turns of the game on screen, which together tell it from any other.
pub fn transcript(player: &mut Player) -> String {
    let record = player.record();
    let turns: String = record.game.written_turns().map(|turn| turn + " ").collect();
    format!("{} {turns}", record.seed.unwrap_or_default())
}

fn play_match(player: &mut Player, game: &str) {
    match player.find(&format!("Continue {game}")) {
        Some(resume) => player.act(resume),
        None => player.start(game, &[]),
    }
    for _ in 0..TURNS_PER_VISIT {
        if player.play().ending.is_none() {
            player.make_some_turn();
            assert_eq!(player.badges(), ["Saved"]);
            println!("match\t{game}\t{}", transcript(player));
        }
    }
}

/// Solves the next of the studies for which two hints are enough.
fn solve_study(player: &mut Player) {
    player.press("Studies");
    let number = player.stars().iter().take_while(|&&stars| stars > 0).count();
    if Pack::Course.studies()[number].budget() > 2 {
        return;
    }
    player.press(&(number + 1).to_string());
    while player.play().ending.is_none() {
        player.press("Hint");
        println!("hint\t{number}\t{}", player.badges()[1]);
        player.press("Play hint");
    }
    assert_eq!(player.badges()[2], "Saved");
    println!("solved\t{number}\t");
}
