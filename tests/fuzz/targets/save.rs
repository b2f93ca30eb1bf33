//! The same bytes in every save file and as a backup: whatever opens can be shown and used.

#![no_main]

use millstone_player::{Player, offers};
use millstone_view::Action;

const FILES: [&str; 6] = [
    "preferences.json",
    "progress.json",
    "attempts.json",
    "training.json",
    "match-dara.json",
    "match-morris.json",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Starting the app is slow, and all that is not JSON takes the same short path through it.
    if serde_json::from_slice::<serde_json::Value>(bytes).is_err() {
        return;
    }
    let mut player = Player::new();
    player.relaunch_after(|player| {
        FILES.iter().for_each(|file| player.disk().put(file, bytes));
    });
    player.act(Action::FileOpened { bytes: bytes.to_vec() });
    player.go_home();
    for (_, action) in offers(&player.frame) {
        if matches!(
            action,
            Action::ContinueMatch { .. }
                | Action::OpenStudy { .. }
                | Action::OpenSetup { .. }
                | Action::OpenDue
                | Action::OpenProgress
        ) {
            for step in [
                action,
                Action::Start,
                Action::CopyRecord,
                Action::Undo,
                Action::Undo,
                Action::Back,
            ] {
                player.send(step);
            }
        }
    }
});
