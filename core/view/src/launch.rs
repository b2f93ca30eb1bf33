use serde::{Deserialize, Serialize};

/// What the core needs to know at its start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Launch {
    /// A private folder for saves. It is created if it is missing.
    pub folder: String,
    /// The system's languages as BCP 47 tags, the preferred one first.
    pub languages: Vec<String>,
    /// Fixes the matches' seeds, for tests, but never a seat's secret. An app leaves it out.
    #[uniffi(default = None)]
    pub seed: Option<i64>,
    /// The least time that the computer takes over a turn, so that the eye can follow. Tests use 0.
    #[uniffi(default = 650)]
    pub pace_millis: i32,
    /// The room server that the build was made for, until the player names another.
    #[uniffi(default = None)]
    pub server: Option<String>,
}

/// The time of an action. Game clocks and pauses go by this alone, so a test can make any amount of
/// time pass. Only a search on a game clock, the timer and a socket's timeouts use the host's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Moment {
    /// From a clock that never goes backwards, such as the time since the device started.
    pub uptime_millis: i64,
    /// Since 1970 in UTC. It only dates games and backups, and picks the study of the day.
    pub unix_seconds: i64,
    /// How far the player's time zone is ahead of UTC.
    pub utc_offset_seconds: i32,
}
