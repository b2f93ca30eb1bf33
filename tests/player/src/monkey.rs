use std::{collections::HashSet, time::Duration};

use millstone_view::*;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{Player, games::MORRIS_REPETITION, offers};

const LANGUAGES: [&str; 6] = ["en", "de", "fr", "gu", "ha", "hi"];

/// Sends random actions, and panics at any frame that breaks the contract. Its app has real
/// threads, so that actions race with their answers.
pub struct Monkey {
    pub player: Player,
    rng: ChaCha8Rng,
    /// Replaying what was once on offer sends every action to screens that do not expect it.
    once_offered: Vec<Action>,
}

impl Monkey {
    pub fn new(seed: u64) -> Monkey {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Monkey { player: Player::launching(|_| {}), rng, once_offered: vec![Action::Back] }
    }

    pub fn act(&mut self) {
        let Monkey { player, rng, once_offered } = self;
        let offered: Vec<_> = offers(&player.frame).into_iter().map(|(_, action)| action).collect();
        once_offered.extend(offered.choose(rng).cloned());
        let action = match (rng.random_range(0..10), useful_tap(&player.frame, rng)) {
            (0, _) => raw_action(rng),
            (1, _) => once_offered.choose(rng).unwrap().clone(),
            (3.., Some(tap)) => tap,
            _ => offered.choose(rng).expect("every screen offers something").clone(),
        };
        player.now.uptime_millis += rng.random_range(0..2000);
        player.send(action);
        if player.frame.busy && rng.random_ratio(1, 4) {
            // Quick searches land, and slow ones are interrupted.
            player.pause_for(Duration::from_micros(500));
        }
        if rng.random_ratio(1, 400) {
            player.relaunch();
        }
        check(&player.frame);
    }

    /// Checks that whatever is under way comes to an end, and that Back leads home.
    pub fn go_home(mut self) {
        self.player.act(Action::Foreground);
        if let Screen::Play { play: PlayScreen { title, subtitle, status, .. } } =
            self.player.screen()
        {
            assert!(!status.thinking, "{title}, {subtitle}: stuck at {status:?}");
        }
        (0..13).for_each(|_| self.player.send(Action::Back));
        assert!(!self.player.frame.back.enabled);
    }
}

/// What a shell can send at any time, with values in and out of range.
fn raw_action(rng: &mut ChaCha8Rng) -> Action {
    use Keystroke::*;
    let point = rng.random_range(-1..33);
    let maybe = rng.random_bool(0.8).then_some(point);
    let text = ["", "1. d6 d2", "é\0[", MORRIS_REPETITION].choose(rng).unwrap().to_string();
    let letter = Letter {
        letter: ["h", "P", "s", "u", "z", ""].choose(rng).unwrap().to_string(),
        command: rng.random(),
    };
    let stroke =
        [Left, Right, Up, Down, Home, End, Enter, Escape, letter].choose(rng).unwrap().clone();
    let any = *[i32::MIN, -1, 0, 1, 5, i32::MAX].choose(rng).unwrap();
    let actions = [
        Action::Poll,
        Action::Background,
        Action::Foreground,
        Action::Foreground,
        Action::Confirm,
        Action::SetLanguages { languages: vec![LANGUAGES.choose(rng).unwrap().to_string()] },
        Action::SetLanguage { tag: Some(text.clone()) },
        Action::ConfirmTurn,
        Action::OpenLink { link: text.clone() },
        Action::Key { stroke },
        Action::Press { point },
        Action::Drag { point: maybe },
        Action::Release { point: maybe },
        Action::Tap { point },
        Action::Hover { point: maybe },
        Action::FocusBoard { focused: rng.random() },
        Action::Edit { entry: Entry::Record, text: text.clone() },
        Action::Pasted { text: text.clone() },
        Action::FileOpened { bytes: text.clone().into_bytes() },
        Action::FileSaved,
        Action::OpenStudy { id: text.clone() },
        Action::ShowStudiesFrom { pack: any, skip: any },
        Action::SetMinutes { minutes: any },
        Action::SetIncrement { seconds: any },
        Action::Edit { entry: Entry::Comment, text: text.clone() },
        Action::PlayTurn { turn: text.clone() },
        Action::ShowNode { node: any },
        Action::SetHand { side: Side::Black, stones: any },
        Action::Edit { entry: Entry::Name, text },
        Action::Choose { choice: Choice::Level { level: any } },
        Action::Choose { choice: Choice::Rules { index: any } },
        Action::ShowLicence { index: any },
        Action::ShowTurn { turns: any },
        Action::ShowHistoryFrom { skip: any },
        Action::DeleteFinished { id: any.into() },
    ];
    actions.choose(rng).unwrap().clone()
}

/// A tap that gets on with the turn, if a board is waiting for one.
fn useful_tap(frame: &Frame, rng: &mut ChaCha8Rng) -> Option<Action> {
    if let Some((_, confirm)) = offers(frame).into_iter().find(|(_, it)| *it == Action::ConfirmTurn)
    {
        return Some(confirm);
    }
    let (board, in_hand) = match frame.screens.last().filter(|_| frame.dialog.is_none())? {
        Screen::Play { play } if play.ending.is_none() && play.curtain.is_none() => {
            (&play.board, play.near.in_hand)
        }
        // These never end, so the monkey must be free to leave.
        Screen::Review { review } if rng.random() => (&review.board, 0),
        Screen::Editor { editor } if rng.random() => (&editor.board, 0),
        _ => return None,
    };
    let stones =
        |mark| board.stones.iter().filter(move |s| s.mark == mark).map(|s| s.point).collect();
    let points =
        |mark| (0..).zip(&board.points).filter(|(_, p)| p.mark == mark).map(|(i, _)| i).collect();
    let mut choices: [Vec<i32>; 4] = [
        stones(StoneMark::Target),
        points(PointMark::Destination),
        stones(StoneMark::Movable),
        points(PointMark::Plain),
    ];
    // Where a side may slide with stones in hand, always sliding would never fill the board.
    if in_hand > 0 && rng.random_ratio(2, 3) {
        choices.swap(2, 3);
    }
    let point = *choices.iter().find_map(|points| points.choose(rng))?;
    Some(Action::Tap { point })
}

fn check(frame: &Frame) {
    let Screen::Home { home } = &frame.screens[0] else { panic!("home is not at the bottom") };
    assert!(frame.screens.len() <= 12);
    assert_eq!(home.places.iter().filter(|place| place.shown).count(), 1);
    let is_at_the_start = frame.screens.len() == 1 && home.places[0].shown;
    assert_eq!(frame.back.enabled, !is_at_the_start || frame.dialog.is_some());
    assert_eq!(frame.notice, None);
    if let Some(Screen::Play { play }) = frame.screens.last() {
        let ids: HashSet<_> = play.board.stones.iter().map(|stone| stone.id).collect();
        assert_eq!(ids.len(), play.board.stones.len());
        assert!(play.prompts.len() <= 3 && play.badges.len() <= 3 && play.coaching.len() <= 3);
    }
}
