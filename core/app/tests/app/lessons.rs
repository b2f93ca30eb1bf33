use millstone_player::Player;
use millstone_view::{Action, Emphasis, Screen, Side};

fn main_offer(player: &Player) -> &str {
    let Screen::Home { home } = &player.frame.screens[0] else { panic!("home is always first") };
    let primary =
        home.games[0].commands.iter().find(|command| command.emphasis == Emphasis::Primary);
    &primary.unwrap().label
}

#[test]
fn each_lesson_is_finished_by_doing_what_it_says() {
    for (game, turns) in [
        ("Dara", ["c2-c3xa5", "d3", "e3", "d2-d3xd5", "d2-d3", "pass"]),
        ("Navkakari", ["f6xf4", "g7xf4", "d6-d7", "d7-d6xc5", "f2-a1xd6", "d2-d1"]),
    ] {
        let mut player = Player::new();
        player.press(&format!("Learn {game}"));
        assert!(player.play().coaching[0].starts_with("You win by"), "the aim comes first");
        for turn in turns {
            assert_eq!(player.ending(), "");
            player.tap(turn);
            player.act(player.play().ending.as_ref().expect(turn).commands[0].action.clone());
        }
        assert!(player.play().subtitle.starts_with("How to play well"));
    }
}

#[test]
fn another_legal_turn_is_not_played() {
    let mut player = Player::new();
    player.press("Learn Dara");
    player.act(Action::Next);
    player.tap("a1");
    assert_eq!(player.warning(), "That is legal, but try the marked points.");
    assert_eq!(player.stones(|stone| stone.side == Side::White), "b3 c3");
}

#[test]
fn the_lesson_leads_until_it_is_done_or_skipped() {
    let mut player = Player::new();
    assert_eq!(main_offer(&player), "Learn Dara");
    player.press("Learn Dara");
    player.press("Skip lesson");
    player.relaunch();
    assert_eq!(main_offer(&player), "Play Dara");
}
