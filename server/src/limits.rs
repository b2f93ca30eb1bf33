//! How much one client may ask. docs/server.md states the same figures.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

/// In bytes: five times the longest message of the protocol.
pub const LARGEST_MESSAGE: usize = 1024;

/// The limits for each client address.
pub struct Limits {
    pub connections: ByAddress,
    pub rooms: ByAddress,
    /// Right ones count too: a limit that let them through would answer every guess.
    pub codes: ByAddress,
    messages: Option<Quota>,
}

impl Limits {
    pub fn new(enforced: bool) -> Limits {
        let quota = |at_once, then_one_every| {
            let quota = Quota::with_period(then_one_every)?.allow_burst(NonZeroU32::new(at_once)?);
            enforced.then_some(quota)
        };
        let by_address = |quota: Option<Quota>| ByAddress(quota.map(RateLimiter::keyed));
        Limits {
            connections: by_address(quota(120, Duration::from_millis(500))),
            rooms: by_address(quota(20, Duration::from_secs(60))),
            codes: by_address(quota(20, Duration::from_secs(20))),
            messages: quota(60, Duration::from_millis(100)),
        }
    }

    /// The allowance of one new connection.
    pub fn messages(&self) -> MessageRate {
        MessageRate(self.messages.map(RateLimiter::direct))
    }

    /// Forgets the addresses whose allowance is whole again.
    pub fn tidy(&self) {
        for limiter in [&self.connections.0, &self.rooms.0, &self.codes.0].into_iter().flatten() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

pub struct ByAddress(Option<DefaultKeyedRateLimiter<IpAddr>>);

impl ByAddress {
    pub fn allows(&self, client: IpAddr) -> bool {
        self.0.as_ref().is_none_or(|limiter| limiter.check_key(&subscriber(client)).is_ok())
    }
}

pub struct MessageRate(Option<DefaultDirectRateLimiter>);

impl MessageRate {
    pub fn allows(&self) -> bool {
        self.0.as_ref().is_none_or(|limiter| limiter.check().is_ok())
    }
}

/// One IPv6 subscriber has a whole /64 to pick addresses from.
fn subscriber(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}
