//! Rate limits on connections and on guesses at the code. Known players are exempt.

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

/// One address gets a guess every five seconds, and all addresses together two a second.
const GUESSES: Limit =
    Limit { each: Rate { burst: 8, ticks: 300 }, all: Rate { burst: 64, ticks: 30 } };
/// A connection costs the host a TLS handshake, whether or not it goes on to guess.
const CONNECTIONS: Limit =
    Limit { each: Rate { burst: 32, ticks: 30 }, all: Rate { burst: 256, ticks: 1 } };
/// How many players are remembered.
const KNOWN: usize = 64;

impl Rate {
    /// When a bucket that is empty at `until` would be empty after one more attempt, unless it
    /// would overflow.
    fn charge(self, until: u32, clock: u32) -> Option<u32> {
        Some(until.max(clock) + self.ticks).filter(|until| until - clock <= self.burst * self.ticks)
    }
}

/// Leaky buckets, each stored as the clock at which it will be empty.
#[derive(Debug, Default)]
struct Buckets {
    each: BTreeMap<Origin, u32>,
    all: u32,
}

impl Buckets {
    /// Counts an attempt at this tick, if it is allowed.
    fn charge(&mut self, limit: Limit, origin: Origin, clock: u32) -> bool {
        self.each.retain(|_, until| *until > clock);
        let own = self.each.get(&subnet(origin)).copied().unwrap_or(clock);
        let charged = limit.each.charge(own, clock).zip(limit.all.charge(self.all, clock));
        let Some((own, all)) = charged else { return false };
        self.each.insert(subnet(origin), own);
        self.all = all;
        true
    }

    fn refund(&mut self, limit: Limit, origin: Origin) {
        if let Some(own) = self.each.get_mut(&subnet(origin)) {
            *own = own.saturating_sub(limit.each.ticks);
        }
        self.all = self.all.saturating_sub(limit.all.ticks);
    }
}

/// An IPv4 address, or the /64 of an IPv6 one, since one user usually has a whole /64.
fn subnet(origin: Origin) -> Origin {
    match origin.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[derive(Debug, Default)]
pub struct Throttle {
    connections: Buckets,
    guesses: Buckets,
    /// Players who have proved the code, each with their latest subnet, oldest first.
    known: VecDeque<(PlayerKey, Origin)>,
}

impl Throttle {
    /// Counts a connection, if it is allowed. Those from a known player's subnet always are.
    pub fn allows_connection(&mut self, origin: Origin, clock: u32) -> bool {
        self.known.iter().any(|&(_, known_subnet)| known_subnet == subnet(origin))
            || self.connections.charge(CONNECTIONS, origin, clock)
    }

    /// Counts a guess, if it is to be tested. A player who has proved the code is not guessing.
    pub fn allows_guess(&mut self, key: PlayerKey, origin: Origin, clock: u32) -> bool {
        self.known.iter().any(|&(known, _)| known == key)
            || self.guesses.charge(GUESSES, origin, clock)
    }

    /// Refunds a guess that was right, and remembers the player.
    pub fn note_success(&mut self, key: PlayerKey, origin: Origin) {
        match self.known.iter().position(|&(known, _)| known == key) {
            Some(index) => drop(self.known.remove(index)),
            None => self.guesses.refund(GUESSES, origin),
        }
        if self.known.len() == KNOWN {
            self.known.pop_front();
        }
        self.known.push_back((key, subnet(origin)));
    }
}
