//! Ratings, themes, runs, repetition and progress.

use std::collections::HashSet;

use millstone_player::Player;
use millstone_studies::{Pack, Theme};
use millstone_view::{Action, Field, Screen};

use crate::{
    backup::{export, import},
    solver::Solver,
};

const DAY: i64 = 24 * 60 * 60;

fn served(labels: &[&str]) -> Solver {
    let mut player = Player::new();
    player.press("Studies");
    labels.iter().for_each(|label| player.press(label));
    Solver::at(player)
}

pub fn due_after(days: i64, player: &mut Player) -> String {
    player.go_home();
    player.now.unix_seconds += days * DAY;
    player.act(Action::Poll);
    let Screen::Home { home } = player.screen() else { panic!("not at home") };
    let due = home.unfinished.iter().find(|tile| tile.command.action == Action::OpenDue);
    due.map(|tile| tile.detail.clone()).unwrap_or_default()
}

/// The chart's values, and each bar in words.
pub fn progress(game: &str, player: &mut Player) -> (Vec<i32>, Vec<String>) {
    player.go_home();
    player.press("Progress");
    player.press(game);
    let Screen::Form { form } = player.screen() else { panic!("not at a form") };
    let (mut ratings, mut lines) = (Vec::new(), Vec::new());
    for field in &form.fields {
        match field {
            Field::Chart { values, .. } => ratings.clone_from(values),
            Field::Bars { bars } => {
                lines.extend(bars.iter().map(|it| format!("{}: {}", it.label, it.reading)));
            }
            _ => {}
        }
    }
    (ratings, lines)
}

#[test]
fn only_first_attempts_move_the_rating_and_the_next_study_follows_it() {
    let mut solver = served(&["Navkakari", "Next study"]);
    assert!(solver.study.rating().abs_diff(1200) < 30);
    solver.solve();
    assert!(solver.player.badges()[0].contains("(+"), "{:?}", solver.player.badges());
    let mut solver = solver.next();
    let rating = solver.study.rating();
    solver.miss();
    solver.undo();
    solver.solve();
    solver.player.press("Retry");
    solver.game = solver.study.game();
    solver.solve();
    let (ratings, _) = progress("Navkakari", &mut solver.player);
    let [1200, up, down] = ratings[..] else { panic!("{ratings:?}") };
    assert!(up > 1300 && down < up && (i32::from(rating) - up).abs() < 30, "{ratings:?}, {rating}");
    assert_eq!(progress("Dara", &mut solver.player).0, [1200]);
}

#[test]
fn a_hint_counts_for_half_and_the_solution_for_nothing() {
    let ratings = [&[][..], &["Hint"], &["Solution", "Retry"]].map(|labels| {
        let mut solver = served(&["Next study"]);
        labels.iter().for_each(|label| solver.player.press(label));
        solver.solve();
        progress("Dara", &mut solver.player).0[1]
    });
    assert!(
        ratings[0] > 1300 && (ratings[1] - 1200).abs() < 30 && ratings[2] < 1100,
        "{ratings:?}"
    );
}

#[test]
fn a_theme_is_served_until_none_of_it_is_left_and_never_a_solved_one() {
    let of_theme =
        Pack::DaraLibrary.studies().iter().filter(|it| it.themes().contains(&Theme::Line));
    let (mut solver, mut solved) = (served(&["Themes", "Winning line"]), HashSet::new());
    loop {
        assert!(solved.insert(solver.study.id()));
        solver.solve();
        if solver.player.find("Next study").is_none() {
            break;
        }
        solver = solver.next();
    }
    assert_eq!(solved, of_theme.map(|study| study.id()).collect());
    solver.player.press("Done");
    assert_eq!(
        (solver.player.find("Winning line"), solver.player.find("Fork").is_some()),
        (None, true)
    );
}

#[test]
fn a_run_gets_harder_survives_a_relaunch_and_ends_at_the_third_miss() {
    let (mut solver, mut ratings) = (served(&["Run", "Start"]), Vec::new());
    assert_eq!(solver.player.find("Hint"), None);
    for solves in [true, false, true, false] {
        ratings.push(solver.study.rating());
        if solves {
            solver.solve();
        } else {
            solver.miss();
        }
        solver = solver.next();
    }
    solver.player.relaunch();
    solver.player.press("Continue study");
    assert_eq!(solver.player.badges()[1], "2 solved, 1 life");
    assert!(ratings.is_sorted_by(|a, b| a < b) && ratings[0] < 700, "{ratings:?}");
    solver.player.press("Solution");
    let bookmarks = solver.player.app().bookmarks();
    solver.player.relaunch();
    solver.player.revisit(&bookmarks);
    assert!(solver.player.form_text().starts_with("Your last run solved 2\nYour best is 2."));
    assert_eq!(progress("Dara", &mut solver.player).0, [1200], "a run is not rated");
}

#[test]
fn a_missed_study_comes_back_afresh_after_a_day_a_week_and_a_month() {
    let mut solver = served(&["Next study"]);
    solver.player.press("Hint");
    solver.miss();
    let (mut player, study) = (solver.player, solver.study);
    for wait in [1, 7, 30] {
        assert_eq!(due_after(wait - 1, &mut player), "");
        assert_eq!(due_after(1, &mut player), "1 due today");
        player.press("Learn from your mistakes");
        let mut solver = Solver::at(player);
        assert_eq!((solver.study, solver.hints()), (study, "2 hints left"));
        solver.solve();
        player = solver.player;
    }
    assert_eq!(due_after(365, &mut player), "");
}

#[test]
fn neither_a_clock_set_back_nor_another_time_zone_loses_anything() {
    let mut solver = served(&["Next study"]);
    solver.miss();
    let mut player = solver.player;
    player.now.utc_offset_seconds = -13 * 3600;
    assert_eq!(due_after(0, &mut player), "", "yesterday is not tomorrow");
    assert_eq!(due_after(-400, &mut player), "1 due today");
    player.press("Studies");
    player.press("Next study");
    let mut solver = Solver::at(player);
    solver.solve();
    solver.player.relaunch();
    let (ratings, _) = progress("Dara", &mut solver.player);
    assert!(ratings[1] < ratings[0] && ratings[2] > ratings[1], "{ratings:?}");
    assert_eq!(due_after(402, &mut solver.player), "1 due today");
}

#[test]
fn progress_ranks_the_themes_and_offers_the_weakest() {
    let mut solver = served(&["Themes", "Winning line"]);
    solver.solve();
    let mut player = solver.player;
    for _ in 0..3 {
        player.go_home();
        ["Studies", "Themes", "Fork", "Solution"].iter().for_each(|label| player.press(label));
    }
    let (_, bars) = progress("Dara", &mut player);
    assert_eq!(bars[0], "Winning line: 1 of 1 solved");
    assert!(bars.contains(&"Fork: 0 of 3 solved".to_owned()), "{bars:?}");
    assert!(player.form_text().starts_with("Strongest themes\nWeakest themes"));
    player.press("Practise: Fork");
    assert!(Solver::at(player).study.themes().contains(&Theme::Fork));
}

#[test]
fn a_backup_carries_the_training_and_merges_it_once() {
    let mut solver = served(&["Next study"]);
    solver.miss();
    let mut first = solver.next().player;
    first.go_home();
    let backup = export(&mut first);
    let mut solver = served(&["Navkakari", "Next study"]);
    solver.solve();
    let mut second = solver.player;
    for is_news in [true, false] {
        second.go_home();
        import(&mut second, &backup);
        second.relaunch();
        let before = second.disk().text("training.json");
        assert_eq!(progress("Dara", &mut second), progress("Dara", &mut first));
        assert_eq!(progress("Navkakari", &mut second).0.len(), 2);
        assert_eq!(due_after(is_news.into(), &mut second), "1 due today");
        assert_eq!(second.disk().text("training.json"), before);
    }
}

#[test]
fn a_full_disk_only_delays_the_rating_and_damage_is_set_aside() {
    let mut solver = served(&["Next study"]);
    solver.player.disk().fill();
    solver.solve();
    solver.player.disk().mend();
    solver.player.press("Back");
    solver.player.relaunch();
    assert_eq!(progress("Dara", &mut solver.player).0.len(), 2);
    solver.player.relaunch_after(|player| player.disk().put("training.json", "{\"version\": 3"));
    assert!(solver.player.notice().starts_with("Your ratings and exercises were damaged"));
    assert!(solver.player.disk().files().contains_key("unreadable/1-training.json"));
}
