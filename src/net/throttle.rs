//! Limits calls, and the guesses at the code that they make, without locking out known players.

use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr};

use super::{Origin, PlayerKey};

/// A burst of attempts, and then one every so many ticks.
#[derive(Clone, Copy, Debug)]
struct Rate {
    burst: u32,
    ticks: u32,
}

#[derive(Clone, Copy, Debug)]
struct Limit {
    each: Rate,
    all: Rate,
}

/// One address gets a guess every five seconds, and the whole world two a second.
const GUESSES: Limit =
    Limit { each: Rate { burst: 8, ticks: 300 }, all: Rate { burst: 64, ticks: 30 } };
/// A call costs the host a TLS handshake, whether or not it goes on to guess.
const CALLS: Limit =
    Limit { each: Rate { burst: 32, ticks: 30 }, all: Rate { burst: 256, ticks: 1 } };
/// How many players are remembered.
const KNOWN: usize = 64;

impl Rate {
    /// When a debt that ends at `until` would end after one more attempt, unless that is too many.
    fn charge(self, until: u32, clock: u32) -> Option<u32> {
        Some(until.max(clock) + self.ticks).filter(|until| until - clock <= self.burst * self.ticks)
    }
}

/// The clocks at which past attempts will have been paid for.
#[derive(Debug, Default)]
struct Debts {
    each: BTreeMap<Origin, u32>,
    all: u32,
}

impl Debts {
    /// Counts an attempt at this tick, if it is allowed.
    fn charge(&mut self, limit: Limit, origin: Origin, clock: u32) -> bool {
        self.each.retain(|_, until| *until > clock);
        let own = self.each.get(&household(origin)).copied().unwrap_or(clock);
        let charged = limit.each.charge(own, clock).zip(limit.all.charge(self.all, clock));
        let Some((own, all)) = charged else { return false };
        self.each.insert(household(origin), own);
        self.all = all;
        true
    }

    fn refund(&mut self, limit: Limit, origin: Origin) {
        if let Some(own) = self.each.get_mut(&household(origin)) {
            *own = own.saturating_sub(limit.each.ticks);
        }
        self.all = self.all.saturating_sub(limit.all.ticks);
    }
}

/// Whoever has one IPv6 address has its whole /64.
fn household(origin: Origin) -> Origin {
    match origin.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[derive(Debug, Default)]
pub struct Throttle {
    calls: Debts,
    guesses: Debts,
    /// Those who have proved the code, with the household that they last did so from, oldest first.
    known: VecDeque<(PlayerKey, Origin)>,
}

impl Throttle {
    /// Counts a call, if it is to be answered. Any call from a known player's address may be theirs.
    pub fn allows_call(&mut self, origin: Origin, clock: u32) -> bool {
        self.known.iter().any(|&(_, home)| home == household(origin))
            || self.calls.charge(CALLS, origin, clock)
    }

    /// Counts a guess, if it is to be tested. A player who has proved the code is not guessing.
    pub fn allows_guess(&mut self, key: PlayerKey, origin: Origin, clock: u32) -> bool {
        self.known.iter().any(|&(known, _)| known == key)
            || self.guesses.charge(GUESSES, origin, clock)
    }

    /// Takes back a guess that was right, and remembers who made it.
    pub fn forgive(&mut self, key: PlayerKey, origin: Origin) {
        match self.known.iter().position(|&(known, _)| known == key) {
            Some(index) => drop(self.known.remove(index)),
            None => self.guesses.refund(GUESSES, origin),
        }
        if self.known.len() == KNOWN {
            self.known.pop_front();
        }
        self.known.push_back((key, household(origin)));
    }
}
