//! Limits attempts at the code, each of which tests one guess.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};

use super::Origin;

/// A burst of attempts, and then one every so many ticks.
#[derive(Clone, Copy)]
struct Rate {
    burst: u32,
    ticks: u32,
}

/// One address gets a guess every five seconds, and the whole world two a second.
const EACH: Rate = Rate { burst: 8, ticks: 300 };
const ALL: Rate = Rate { burst: 64, ticks: 30 };

impl Rate {
    /// When a debt that ends at `until` would end after one more attempt, unless that is too many.
    fn charge(self, until: u32, clock: u32) -> Option<u32> {
        Some(until.max(clock) + self.ticks).filter(|until| until - clock <= self.burst * self.ticks)
    }
}

/// The clocks at which past attempts will have been paid for.
#[derive(Debug, Default)]
pub struct Throttle {
    each: BTreeMap<Origin, u32>,
    all: u32,
}

/// Whoever has one IPv6 address has its whole /64.
fn household(origin: Origin) -> Origin {
    match origin.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Throttle {
    /// Counts an attempt at this tick, if it is allowed.
    pub fn allows(&mut self, origin: Origin, clock: u32) -> bool {
        self.each.retain(|_, until| *until > clock);
        let own = self.each.get(&household(origin)).copied().unwrap_or(clock);
        let Some((own, all)) = EACH.charge(own, clock).zip(ALL.charge(self.all, clock)) else {
            return false;
        };
        self.each.insert(household(origin), own);
        self.all = all;
        true
    }

    /// Takes back an attempt that had the right code.
    pub fn forgive(&mut self, origin: Origin) {
        self.each.entry(household(origin)).and_modify(|it| *it = it.saturating_sub(EACH.ticks));
        self.all = self.all.saturating_sub(ALL.ticks);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_are_limited_for_one_address_and_for_all() {
        let (mut throttle, from) = (Throttle::default(), |last| Origin::from([127, 0, 0, last]));
        assert_eq!((0..20).filter(|_| throttle.allows(from(1), 0)).count(), 8);
        assert_eq!((2..200).filter(|&last| throttle.allows(from(last), 0)).count(), 56);
        assert_eq!((1..=3600).filter(|&clock| throttle.allows(from(1), clock)).count(), 12);
    }

    #[test]
    fn the_right_code_costs_nothing() {
        let (mut throttle, origin) = (Throttle::default(), Origin::from([127, 0, 0, 1]));
        for _ in 0..100 {
            assert!(throttle.allows(origin, 0));
            throttle.forgive(origin);
        }
    }
}
