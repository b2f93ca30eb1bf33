//! Finding things: home's places, its cards, and the set-up's fold.

use millstone_player::{Player, offers};
use millstone_view::*;

fn home(player: &Player) -> &HomeScreen {
    let Screen::Home { home } = player.screen() else { panic!("not at home") };
    home
}

fn shown(player: &Player) -> &PlaceView {
    home(player).places.iter().find(|place| place.shown).unwrap()
}

fn leads(player: &Player) -> Vec<String> {
    let leads = home(player).games.iter().flat_map(|card| &card.lead);
    leads.map(|lead| format!("{}: {}", lead.command.label, lead.detail)).collect()
}

#[test]
fn a_card_leads_to_the_lesson_then_the_unfinished_match_then_the_last_setup() {
    let mut player = Player::in_a_hurry();
    assert_eq!(leads(&player)[0], "Learn Dara: The rules in six steps");
    player.start("Navkakari", &["Hard", "3+2", "Morabaraba"]);
    player.tap("d6");
    player.relaunch();
    assert_eq!(leads(&player)[1], "Continue Morabaraba: Computer, Hard · 1 move");
    player.press_each(&["Continue Morabaraba", "Resign", "Resign"]);
    player.relaunch();
    assert_eq!(leads(&player)[1], "Start Morabaraba: Computer, Hard · 3+2");
    player.press("Start Morabaraba");
    assert_eq!((&*player.play().subtitle, &*player.clocks()), ("Computer, Hard", "3:00 3:00"));
}

#[test]
fn the_app_opens_on_both_names_of_morris_and_on_todays_study() {
    let player = Player::new();
    let morris = &home(&player).games[1];
    assert_eq!([&morris.title, &morris.subtitle], ["Navkakari", "Nine Men’s Morris"]);
    let [Field::Tiles { tiles }] = &shown(&player).fields[..] else {
        panic!("it has other fields")
    };
    assert_eq!(
        Vec::from_iter(tiles.iter().map(|it| &it.command.label)),
        ["Study of the day", "Play online"]
    );
}

#[test]
fn every_tile_of_every_place_leads_somewhere_and_back() {
    for place in ["Play", "Learn", "Analyse", "You"] {
        let mut player = Player::in_a_hurry();
        player.press(place);
        for (label, action) in offers(&player.frame) {
            if !matches!(action, Action::ShowPlace { .. } | Action::Back) {
                player.act(action);
                assert_eq!(player.frame.screens.len(), 2, "{label}");
                player.act(Action::Back);
                assert_eq!(shown(&player).tab.label, place);
            }
        }
    }
}

#[test]
fn a_place_is_one_step_back_from_play_and_has_a_bookmark() {
    let mut player = Player::new();
    player.press_each(&["Learn", "You", "History"]);
    let bookmarks = player.app().bookmarks();
    player.relaunch();
    player.revisit(&bookmarks);
    assert_eq!(player.history().title, "History");
    player.revisit(&bookmarks[..1]);
    assert_eq!(shown(&player).title, "You");
    player.act(Action::Back);
    assert!(shown(&player).has_games && !player.frame.back.enabled);
    assert!(player.app().bookmarks().is_empty());
}

#[test]
fn a_setup_has_the_clock_before_its_fold_which_names_what_is_unusual() {
    let mut player = Player::new();
    player.press_each(&["Play Navkakari", "28 points", "Flying"]);
    let Screen::Form { form: FormScreen { fields, fold: Some(fold), .. } } = player.screen() else {
        panic!("there is no fold")
    };
    let label = |field: &Field| match field {
        Field::OneOf { label, .. } => label.clone(),
        _ => panic!("{field:?}"),
    };
    let open = Vec::from_iter(fields[..fold.after as usize].iter().map(label));
    assert_eq!(open, ["Opponent", "Level", "Your side", "Clock"]);
    assert_eq!(fold.summary, "Navkakari · 28 points · − Flying");
}

#[test]
fn a_course_opens_from_learn_and_stops_thinking_once_its_example_shows() {
    let mut player = Player::new();
    player.press_each(&["Learn", "How to play well"]);
    assert!(player.play().ending.is_some() && !player.play().status.thinking);
}
