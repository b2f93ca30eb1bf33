use std::time::Duration;

use millstone_player::Player;
use millstone_rules::{Game, Side};
use millstone_view::{Action, Cue, Keystroke, TraceKind};

fn play_out(player: &mut Player, mut between_turns: impl FnMut(&mut Player)) -> Game {
    while player.play().ending.is_none() {
        between_turns(player);
        player.make_some_turn();
    }
    player.record().game
}

#[test]
fn the_same_seed_and_turns_give_the_same_game_across_undo_resume_and_restart() {
    for game in ["Dara", "Navkakari"] {
        let mut player = Player::in_match(game, &["Medium"]);
        let straight = play_out(&mut player, |_| {});
        player.press("Restart");
        player.press("Restart");
        let interrupted = play_out(&mut player, |player| {
            player.make_some_turn();
            player.press("Undo");
            player.relaunch();
            player.press(&format!("Continue {game}"));
        });
        assert_eq!(interrupted, straight);
    }
}

#[test]
fn each_new_match_draws_a_seed_which_picks_who_starts() {
    let mut player = Player::in_match("Dara", &[]);
    let mut draws = Vec::new();
    for _ in 0..12 {
        let record = player.record();
        assert!(draws.iter().all(|&(seed, _)| seed != record.seed));
        draws.push((record.seed, record.game.start().mover()));
        player.press("New match");
    }
    assert!(Side::BOTH.iter().all(|side| draws.iter().any(|(_, first)| first == side)));
}

#[test]
fn an_answer_from_before_an_undo_a_restart_or_leaving_never_lands() {
    let another = [Action::Back, Action::OpenSetup { game: millstone_view::GameKind::Morris }];
    for interruption in [
        vec![Action::Undo],
        vec![Action::Restart, Action::Confirm],
        [&another[..], &[Action::Start, Action::Confirm]].concat(),
    ] {
        // The pace holds a finished search back, so this covers late answers and early ones.
        for search_ends_first in [false, true] {
            let mut player = Player::in_memory(|launch| launch.pace_millis = 50);
            player.start("Navkakari", &["Hard"]);
            player.send(Action::Tap { point: 0 });
            while search_ends_first && player.controls().step() {
                player.send(Action::Poll);
            }
            interruption.iter().for_each(|action| player.send(action.clone()));
            player.wait(60);
            assert_eq!(player.stones(|_| true), "", "{interruption:?}");
            assert_eq!(player.play().status.headline, "Your turn: place a kukri");
        }
    }
}

#[test]
fn the_computer_answers_once_whatever_held_it_up_is_over() {
    for (hold, release) in [
        (Action::Pause, Action::Resume),
        (Action::Background, Action::Foreground),
        (Action::OpenPreferences, Action::Back),
        (Action::Back, Action::ContinueMatch { game: millstone_view::GameKind::Morris }),
    ] {
        let mut player = Player::in_memory(|launch| launch.pace_millis = 1000);
        player.start("Navkakari", &[]);
        player.send(Action::Tap { point: 0 });
        player.act(hold);
        player.wait(60);
        player.send(release);
        assert_eq!((player.board().stones.len(), player.play().status.thinking), (1, true));
        player.wait(1);
        assert_eq!((player.board().stones.len(), player.play().status.thinking), (2, false));
    }
}

#[test]
fn pause_hides_the_board() {
    let mut player = Player::at_morris(&[], "d6 d2");
    player.press("Pause");
    player.tap("f4");
    assert_eq!(player.stones(|_| true), "");
    player.press("Resume");
    assert_eq!(player.stones(|_| true), "d2 d6");
}

#[test]
fn a_hint_outlines_a_whole_turn_that_can_be_played() {
    let mut player = Player::practising("dara", "B...../...W../.W.W.B/..W.../....B. w 0 0 4 - -");
    player.key(Keystroke::Letter { letter: "h".to_owned(), command: false });
    let trace = &player.board().traces[0];
    assert_eq!(trace.kind, TraceKind::Suggested);
    assert!(trace.origin.is_some() && trace.capture.is_some());
    assert_eq!(player.play().coaching[1], "It wins at once.");
    player.press("Play hint");
    assert_eq!(player.ending(), "You win: Black is down to two stones.");
}

#[test]
fn the_computers_pass_is_announced() {
    let mut player = Player::practising("dara", "BBW.../BW..../W...../....../.....W w 0 0 6 - -");
    player.tap("f1-f2");
    assert!(
        player.cues.contains(&Cue::Announce { text: "Black was blocked, and passed.".to_owned() })
    );
    assert!(player.play().near.to_move);
}

#[test]
fn a_slow_reply_says_so_after_two_seconds_and_can_be_hurried_once() {
    let mut player = Player::in_memory(|_| {});
    player.start("Navkakari", &["Master"]);
    player.send(Action::Tap { point: 0 });
    assert_eq!(player.controls().delay(), Some(Duration::from_secs(2)));
    let mut after = |millis| {
        player.now.uptime_millis += millis;
        player.send(Action::Poll);
        (player.play().status.headline.clone(), player.find("Move now"))
    };
    assert_eq!(after(1_999), ("The computer is thinking".into(), None));
    let (headline, move_now) = after(1);
    assert_eq!(headline, "The computer is still thinking");
    assert!(player.play().status.thinking);

    player.send(move_now.unwrap());
    assert_eq!(player.find("Move now"), None);
    player.act(Action::Poll);
    assert_eq!(player.record().game.turns().len(), 2);
}
