use millstone_room::{Millis, Offer, Refusal, Request, Room, Settings, Snapshot};
use millstone_rules::{Rules, Side};

pub const HOST: &str = "host";
pub const GUEST: &str = "guest";
pub const SETTINGS: Settings =
    Settings { rules: Rules::MORRIS, seconds: Some(60), side: Side::White };

/// A full room with a minute on each clock, in which the host is White.
pub struct Pair {
    pub room: Room,
    pub now: Millis,
}

impl Pair {
    pub fn new() -> Pair {
        Pair::with(SETTINGS)
    }

    pub fn with(settings: Settings) -> Pair {
        let mut room = Room::open(settings, Side::White, HOST).unwrap();
        room.admit(GUEST).unwrap();
        Pair { room, now: 0 }
    }

    /// Plays `turns` from the start, a second each.
    pub fn after(turns: &str) -> Pair {
        let mut pair = Pair::new();
        for (turn, player) in turns.split(' ').zip([HOST, GUEST].into_iter().cycle()) {
            pair.now += 1000;
            pair.play(player, turn).unwrap();
        }
        pair
    }

    pub fn seen_by(&self, player: &str) -> Snapshot {
        self.room.snapshot("K7M3QX".parse().unwrap(), player, self.now, |_| true).unwrap()
    }

    pub fn step(&self) -> u32 {
        self.seen_by(HOST).step
    }

    /// Also checks that a refusal changes nothing.
    pub fn ask(&mut self, player: &str, request: Request) -> Result<(), Refusal> {
        let before = self.room.clone();
        self.room.handle(player, &request, self.now).inspect_err(|_| assert_eq!(self.room, before))
    }

    pub fn play(&mut self, player: &str, turn: &str) -> Result<(), Refusal> {
        self.ask(player, Request::Play { step: self.step(), turn: turn.into() })
    }

    pub fn offer(&mut self, player: &str, offer: Offer) -> Result<(), Refusal> {
        self.ask(player, Request::Offer { step: self.step(), offer })
    }

    pub fn accept(&mut self, player: &str, offer: Offer) -> Result<(), Refusal> {
        self.ask(player, Request::Accept { step: self.step(), offer })
    }
}
