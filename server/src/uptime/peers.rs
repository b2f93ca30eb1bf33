//! Which instances are alive.
//!
//! Silence is counted in this instance's own beats, so a time when it could not listen counts
//! against nobody.

use std::collections::BTreeMap;

use millstone_room::Millis;

use super::BEAT;
use crate::store::Lease;

/// An instance that is silent for this long has gone, and its players with it.
const PRESUMED_DEAD: Millis = 4000;
/// Its lease holds the clock for this long. The app takes six seconds to notice a silent server,
/// and up to four more to try again.
const GIVEN_UP: Millis = 10_000;

#[derive(Default)]
pub struct Peers(BTreeMap<i64, Peer>);

struct Peer {
    lease: Lease,
    silence: Millis,
}

impl Peers {
    /// Takes the leases as one beat found them.
    pub fn observe(&mut self, leases: Vec<Lease>) {
        let peer = |lease: Lease| {
            let unchanged = self.0.get(&lease.instance).filter(|it| it.lease.beats == lease.beats);
            let silence = unchanged.map_or(0, |peer| peer.silence + BEAT.as_millis() as Millis);
            (lease.instance, Peer { lease, silence })
        };
        self.0 = leases.into_iter().map(peer).collect();
    }

    /// The first release takes no lease, so its instances are judged by their `readings`.
    pub fn alive(&self, readings: &[(i64, Millis)]) -> impl Iterator<Item = i64> {
        let latest = readings.iter().map(|&(_, reading)| reading).max().unwrap_or_default();
        readings.iter().filter_map(move |&(instance, reading)| {
            let silence = self.0.get(&instance).map_or(latest - reading, |peer| peer.silence);
            (silence < PRESUMED_DEAD).then_some(instance)
        })
    }

    pub fn given_up(&self) -> Vec<Lease> {
        self.0.values().filter(|peer| peer.silence >= GIVEN_UP).map(|peer| peer.lease).collect()
    }
}
