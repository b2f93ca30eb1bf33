//! Replays the Maestro flow that the workflow runs on an emulator and on simulators, so that a
//! changed label fails here first. It knows nothing of layout.

use std::collections::BTreeSet;

use millstone_player::{Player, offers};
use millstone_view::{Action, Field, HomeScreen, Screen, Side, Tile};
use serde::Deserialize;

const FLOW: &str = include_str!("../../../../tests/device/dara.yaml");

/// The part of Maestro's language that is replayed. Anything else is an error.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
enum Step {
    LaunchApp { clear_state: bool },
    StopApp,
    TapOn(String),
    AssertVisible(String),
    TakeScreenshot(#[expect(dead_code, reason = "nothing is drawn here")] String),
}

#[derive(Clone, Copy)]
enum Shell {
    Android,
    Ios,
}

/// A label on the screen, and what a touch on it sends.
type Element = (String, Vec<Action>);

/// The controls of any screen, with the words that both shells show at home and at a board.
fn elements(player: &Player, shell: Shell) -> Vec<Element> {
    let controls = offers(&player.frame).into_iter();
    let mut elements: Vec<_> = controls.map(|(label, action)| (label, vec![action])).collect();
    match player.screen() {
        _ if player.frame.dialog.is_some() => {}
        Screen::Home { home } => return at_home(home, shell),
        Screen::Play { play } if play.curtain.is_none() => {
            elements.extend((0..).zip(&play.board.points).map(|(point, view)| {
                let touch = vec![Action::Press { point }, Action::Release { point: Some(point) }];
                (view.label.clone(), touch)
            }));
            let badges = play.badges.iter().map(|badge| &badge.text);
            let words = badges.chain([&play.near.label, &play.far.label]);
            elements.extend(words.map(|text| (text.clone(), Vec::new())));
        }
        _ => {}
    }
    elements
}

/// Only the place that is shown, as a bar of places has it.
fn at_home(home: &HomeScreen, shell: Shell) -> Vec<Element> {
    let place = home.places.iter().find(|place| place.shown).unwrap();
    let cards = || home.games.iter().filter(|_| place.has_games);
    let listed = place.fields.iter().flat_map(|field| match field {
        Field::Tiles { tiles } => &tiles[..],
        _ => &[],
    });
    let tiles = place.waiting.iter().chain(cards().flat_map(|card| &card.lead)).chain(listed);
    let lines = |Tile { command, detail }: &Tile| {
        let texts = match shell {
            Shell::Android => vec![command.label.clone(), detail.clone()],
            Shell::Ios => vec![format!("{}, {detail}", command.label)],
        };
        Vec::from_iter(texts.into_iter().map(|text| (text, vec![command.action.clone()])))
    };
    let buttons = cards().flat_map(|card| &card.setup).chain(home.places.iter().map(|it| &it.tab));
    let buttons = buttons.map(|command| (command.label.clone(), vec![command.action.clone()]));
    tiles.flat_map(lines).chain(buttons).collect()
}

/// The touch on the one element that matches. Like Maestro, it matches whole labels in any case.
fn find(selector: &str, elements: &[Element]) -> Result<Vec<Action>, String> {
    if selector.replacen(".*", "", 1).contains(|c| r"\.*+?|^$()[]{}".contains(c)) {
        return Err(format!("{selector:?} is more than words and one .*"));
    }
    let pattern = selector.to_lowercase();
    let matches = |label: String| match pattern.split_once(".*") {
        Some((start, end)) => label.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => label == pattern,
    };
    let found: Vec<_> =
        elements.iter().filter(|(label, _)| matches(label.to_lowercase())).collect();
    let [(_, touch)] = found[..] else {
        let labels: Vec<_> = elements.iter().map(|(label, _)| label).collect();
        return Err(format!("{selector:?} matches {} of {labels:?}", found.len()));
    };
    Ok(touch.clone())
}

fn replay(flow: &str, shell: Shell, seed: i64) -> Result<Player, String> {
    let (_, steps) = flow.split_once("\n---\n").ok_or("no steps follow the heading")?;
    // By way of JSON, since serde's YAML wants a tag, and not a key, to name a variant.
    let steps = serde_norway::from_str(steps).map_err(|error| error.to_string())?;
    let steps: Vec<Step> = serde_json::from_value(steps).map_err(|error| error.to_string())?;
    let install = || Player::in_memory(|launch| launch.seed = Some(seed));
    let (mut player, mut running) = (install(), false);
    for step in steps {
        match step {
            Step::LaunchApp { clear_state: true } => (player, running) = (install(), true),
            Step::LaunchApp { clear_state: false } => {
                player.relaunch();
                running = true;
            }
            _ if !running => return Err("the app is not running".to_owned()),
            Step::StopApp => running = false,
            Step::TapOn(selector) => {
                for action in find(&selector, &elements(&player, shell))? {
                    player.act(action);
                }
            }
            Step::AssertVisible(selector) => _ = find(&selector, &elements(&player, shell))?,
            Step::TakeScreenshot(_) => {}
        }
    }
    Ok(player)
}

#[test]
fn the_flow_passes_in_both_shells_whoever_starts() {
    for shell in [Shell::Android, Shell::Ios] {
        let white_stones = (1..=6).map(|seed| {
            let player = replay(FLOW, shell, seed).unwrap_or_else(|problem| panic!("{problem}"));
            player.stones(|stone| stone.side == Side::White)
        });
        assert_eq!(white_stones.collect::<BTreeSet<_>>().len(), 2, "each side must get to start");
    }
}

#[test]
fn a_spoiled_flow_fails() {
    for (old, new, complaint) in [
        ("- stopApp", "- scroll", "unknown variant `scroll`"),
        ("clearState: false", "stopApp: false", "unknown field `stopApp`"),
        ("- stopApp", "- stopApp\n- tapOn: Undo", "not running"),
        ("Play Dara", "Play Dar", "matches 0"),
        ("c3, empty", ".*, empty", "matches 30"),
        ("c3, empty", "c[3], empty", "more than words"),
        ("Continue Dara.*", "Continue Dara", "matches 0"),
        ("clearState: false", "clearState: true", "4 moves\" matches 0"),
    ] {
        let problem = replay(&FLOW.replace(old, new), Shell::Ios, 1).err().unwrap_or_default();
        assert!(problem.contains(complaint), "{new:?} gave {problem:?}");
    }
}
