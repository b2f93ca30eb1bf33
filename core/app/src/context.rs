use std::time::Duration;

use chrono::{DateTime, NaiveDate};
use millstone_engine::{Engine, Prover};
use millstone_room::Address;
use millstone_view::{Cue, Haptic, Launch, Moment, Sound};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    background::{Wake, Worker},
    saves::Saves,
    text::Text,
};

/// What the thinking worker keeps between jobs.
pub struct Minds {
    pub engine: Engine,
    pub prover: Prover,
}

/// All that pages share: the words, the time, the saves and the workers.
pub struct Context {
    pub text: Text,
    pub saves: Saves,
    pub thinker: Worker<Minds>,
    /// The time of this dispatch, on a clock that never goes backwards.
    pub now: Duration,
    /// The player's date.
    pub today: NaiveDate,
    /// The least time that the computer takes over a turn.
    pub pace: Duration,
    pub in_foreground: bool,
    /// The room server that the build was made for.
    pub default_server: Option<Address>,
    pub wake: Wake,
    pub cues: Vec<Cue>,
    seeds: ChaCha8Rng,
    wake_at: Option<Duration>,
    holding_back: bool,
}

impl Context {
    pub fn new(launch: Launch, wake: Wake) -> Context {
        let minds = Minds { engine: Engine::new(), prover: Prover::new() };
        let seed = launch.seed.map_or_else(rand::random, i64::cast_unsigned);
        Context {
            text: Text::new(&launch.languages),
            saves: Saves::open(launch.folder.into(), wake.clone()),
            thinker: Worker::spawn("millstone-thinker", minds, wake.clone()),
            now: Duration::ZERO,
            today: NaiveDate::default(),
            pace: millis(launch.pace_millis.into()),
            in_foreground: true,
            default_server: launch.server.and_then(|server| server.parse().ok()),
            wake,
            cues: Vec::new(),
            seeds: ChaCha8Rng::seed_from_u64(seed),
            wake_at: None,
            holding_back: false,
        }
    }

    /// Starts a dispatch.
    pub fn begin(&mut self, now: Moment) {
        let local_seconds = now.unix_seconds.saturating_add(now.utc_offset_seconds.into());
        self.now = millis(now.uptime_millis);
        self.today = DateTime::from_timestamp(local_seconds, 0).unwrap_or_default().date_naive();
        self.thinker.take_stock();
        self.saves.take_stock();
    }

    /// A seed for a new match, short enough to read out.
    pub fn draw_seed(&mut self) -> u64 {
        self.seeds.random::<u32>().into()
    }

    /// Asks for a dispatch at `when`. A page asks anew each time that it advances.
    pub fn wake_at(&mut self, when: Duration) {
        self.wake_at = Some(self.wake_at.map_or(when, |earlier| earlier.min(when)));
    }

    /// Whether `when` has come. Until it has, the frame counts as busy and a wake is due then.
    pub fn has_come(&mut self, when: Duration) -> bool {
        if self.now < when {
            self.wake_at(when);
            self.holding_back = true;
        }
        self.now >= when
    }

    pub fn forget_wake(&mut self) {
        (self.wake_at, self.holding_back) = (None, false);
    }

    /// How long until some page wants a dispatch.
    pub fn next_wake(&self) -> Option<Duration> {
        self.wake_at.map(|when| when.saturating_sub(self.now))
    }

    pub fn is_busy(&self) -> bool {
        self.holding_back || self.thinker.is_busy() || self.saves.is_busy()
    }

    pub fn play(&mut self, sound: Sound) {
        if self.saves.preferences.sounds {
            self.cues.push(Cue::Play { sound });
        }
    }

    pub fn feel(&mut self, haptic: Haptic) {
        if self.saves.preferences.haptics {
            self.cues.push(Cue::Feel { haptic });
        }
    }

    pub fn announce(&mut self, text: String) {
        self.cues.push(Cue::Announce { text });
    }
}

fn millis(count: i64) -> Duration {
    Duration::from_millis(count.try_into().unwrap_or(0))
}
