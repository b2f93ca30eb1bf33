use std::panic::{self, AssertUnwindSafe};

use millstone_player::{Player, games::MORRIS_REPETITION};
use millstone_view::{Action, GameKind, Screen};

fn panics(player: &mut Player, action: Action) -> bool {
    panic::catch_unwind(AssertUnwindSafe(|| player.send(action))).is_err()
}

#[test]
fn a_page_that_panics_at_every_advance_leads_home_with_the_saves_whole() {
    let mut player = Player::at_dara("c4 b1");
    player.press("Back");
    player.start("Navkakari", &[]);
    player.controls().break_the_thinker();
    let d6 = player.taps("d6").remove(0);
    for cause in [d6, Action::ContinueMatch { game: GameKind::Morris }] {
        assert!(panics(&mut player, cause));
        player.act(Action::Poll);
        assert_eq!(player.frame.screens.len(), 1);
        assert!(player.notice().starts_with("Millstone ran into an error"));
        player.press("Dismiss");
        assert_eq!(player.notice(), "");
    }
    player.die_and_relaunch();
    let kept = player.kept_games();
    assert!(kept[0] == "0 c4 b1 " && kept[1].ends_with(" d6 "), "{kept:?}");
}

#[test]
fn a_finished_game_beneath_the_page_that_panicked_goes_to_the_history() {
    let mut player = Player::at_morris(&[], MORRIS_REPETITION);
    let finished = player.transcript();
    player.controls().break_the_thinker();
    assert!(panics(&mut player, Action::Review));
    player.act(Action::Back);
    player.press("History");
    assert_eq!(player.history().rows.len(), 1);
    player.die_and_relaunch();
    assert_eq!(player.kept_games(), [finished]);
}

#[test]
fn a_hint_whose_search_failed_can_be_asked_for_again() {
    let mut in_study = Player::new();
    in_study.press("Studies");
    let Screen::Studies { studies } = in_study.screen() else { panic!("no studies") };
    let first = studies.packs[0].studies[0].action.clone();
    in_study.send(first);
    for mut player in [Player::at_dara("c4 b1"), in_study] {
        player.send(Action::Hint);
        player.controls().fail_the_searches();
        player.act(Action::Poll);
        assert_eq!(player.find("Play hint"), None);
        player.press("Hint");
        player.press("Play hint");
    }
}
