use millstone_player::Player;

use crate::training::progress;

fn resign(player: &mut Player) {
    player.make_some_turn();
    ["Resign", "Resign"].iter().for_each(|label| player.press(label));
}

#[test]
fn it_weakens_after_each_loss_and_only_between_games() {
    let mut player = Player::in_match("Navkakari", &["Match me"]);
    assert_eq!(player.play().subtitle, "Computer, Match me 27");
    resign(&mut player);
    assert_eq!(player.play().subtitle, "Computer, Match me 27");
    player.press("New match");
    assert_eq!(player.play().subtitle, "Computer, Match me 7");
    player.make_some_turn();
    player.relaunch();
    player.press("Continue Navkakari");
    assert_eq!(player.play().subtitle, "Computer, Match me 7");
    player.press("Back");
    player.start("Dara", &["Match me"]);
    assert_eq!(player.play().subtitle, "Computer, Match me 27");
}

#[test]
fn a_level_leaves_it_alone_and_progress_counts_each_apart() {
    let mut player = Player::new();
    for level in ["Hard", "Match me", "Hard"] {
        player.start("Dara", &[level]);
        assert_eq!(player.play().subtitle.ends_with("Match me 27"), level == "Match me");
        resign(&mut player);
        player.go_home();
    }
    let (_, bars) = progress("Dara", &mut player);
    assert_eq!(bars, ["Hard: 0 won, 0 drawn, 2 lost", "Match me: 0 won, 0 drawn, 1 lost"]);
}
