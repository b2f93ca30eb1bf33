use std::time::Duration;

use chrono::{DateTime, NaiveDate};
use millstone_room::{Address, Request, Token};
use millstone_view::{Cue, Haptic, Launch, Moment, Preference, Sound};
use rand::{Rng, SeedableRng};
use rand_chacha::{ChaCha8Rng, ChaCha20Rng};

use super::{
    rooms::{Hosting, Line, Neighbourhood},
    saves::Saves,
    schedule::Schedule,
    text::{Language, Text},
    thinking::Thinking,
};
use crate::host::{Host, Network};

/// The services, and the facts of this dispatch.
pub struct Context {
    pub text: Text,
    pub system_language: Language,
    pub saves: Saves,
    pub thinking: Thinking,
    pub schedule: Schedule,
    pub network: Box<dyn Network>,
    pub line: Line,
    pub hosting: Hosting,
    pub neighbourhood: Neighbourhood,
    /// The time of this dispatch, on a clock that never goes backwards.
    pub now: Duration,
    /// The player's date.
    pub today: NaiveDate,
    /// The least time that the computer takes over a turn.
    pub pace: Duration,
    pub in_foreground: bool,
    /// The room server that the build was made for.
    pub default_server: Option<Address>,
    /// The settings that would do nothing on this device.
    pub unsupported: Vec<Preference>,
    pub cues: Vec<Cue>,
    seeds: ChaCha8Rng,
    /// Apart from `seeds`, which a launch can fix and a record gives away.
    secrets: ChaCha20Rng,
}

impl Context {
    /// `None` while another app has the saves.
    pub fn open(host: &mut impl Host, launch: &Launch) -> Option<Context> {
        let saves = Saves::open(host)?;
        let mut secrets = ChaCha20Rng::from_seed(host.entropy());
        let seed = launch.seed.map_or_else(|| secrets.random(), i64::cast_unsigned);
        Some(Context {
            text: Text::new(&launch.languages),
            system_language: Language::negotiate(&launch.languages),
            saves,
            thinking: Thinking::new(host),
            schedule: Schedule::new(host.timer()),
            network: host.network(),
            line: Line::default(),
            hosting: Hosting::new(host.room_server()),
            neighbourhood: Neighbourhood::default(),
            now: Duration::ZERO,
            today: NaiveDate::default(),
            pace: millis(launch.pace_millis.into()),
            in_foreground: true,
            default_server: launch.server.as_ref().and_then(|server| server.parse().ok()),
            unsupported: host.unsupported(),
            cues: Vec::new(),
            seeds: ChaCha8Rng::seed_from_u64(seed),
            secrets,
        })
    }

    /// Takes the time, and the workers' news. Neither changes until the next dispatch.
    pub fn begin_dispatch(&mut self, now: Moment) {
        let local_seconds = now.unix_seconds.saturating_add(now.utc_offset_seconds.into());
        self.now = millis(now.uptime_millis);
        self.today = DateTime::from_timestamp(local_seconds, 0).unwrap_or_default().date_naive();
        self.thinking.collect();
        self.saves.collect();
    }

    pub fn end_dispatch(&mut self) {
        self.thinking.stop_unwanted();
        self.schedule.set_timer(self.now);
    }

    /// The one that the player has picked, or else the system's.
    pub fn language(&self) -> Language {
        let picked = self.saves.preferences.display.language.as_deref();
        Language::ALL
            .into_iter()
            .find(|it| Some(it.tag()) == picked)
            .unwrap_or(self.system_language)
    }

    /// Whether a wake will bring something that the player is waiting for.
    pub fn is_busy(&self) -> bool {
        self.schedule.is_holding_back()
            || self.thinking.is_busy()
            || self.saves.is_busy()
            || self.hosting.is_starting()
    }

    /// A seed for a new match, short enough to read out.
    pub fn draw_seed(&mut self) -> u64 {
        self.seeds.random::<u32>().into()
    }

    pub fn draw_token(&mut self) -> Token {
        Token::from_bits(self.secrets.random())
    }

    /// A generator of what nobody may guess.
    pub fn secrets(&mut self) -> &mut impl Rng {
        &mut self.secrets
    }

    /// The player's own room server, or else the build's.
    pub fn server(&self) -> Option<&Address> {
        self.saves.online.server.as_ref().or(self.default_server.as_ref())
    }

    /// A site that a friend's app has served takes that for its server, but it makes no new rooms.
    pub fn note_a_friends_device(&mut self, address: &Address) {
        self.default_server.take_if(|server| server == address);
    }

    /// Gives up the seat that is held, and with it any game that is on.
    pub fn give_up_seat(&mut self) {
        let mut line = std::mem::take(&mut self.line);
        // A room that is hosted here closes with the seat.
        if let Some(seat) =
            self.saves.seats.held.as_ref().filter(|it| !it.is_host && !it.is_abandoned())
        {
            line.hold(seat, &*self.network);
            line.send(Request::Leave);
        }
        self.saves.forget_seat(self.today);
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
