//! The host's record of one connected player.

use std::collections::VecDeque;

use super::strokes::Strokes;
use super::wire::{self, BASELINES, EVENT_LIMIT, Party, Report, Snapshot};
use super::{Farewell, Peer, delta};
use crate::sim::{Buttons, Event, PLAYERS, Slot, World};

/// Ticks without a packet after which a hero is taken out of the world: 20 seconds.
const PATIENCE: u32 = 1200;
/// Packets that a client may send a tick. An honest one sends one a frame.
const PACKET_RATE: u32 = 4;
/// Packets that may come at once. A stalled link or host can hold back a whole outage's worth.
const PACKET_BURST: u32 = 2 * PATIENCE;

#[derive(Debug)]
pub(super) struct Seat {
    pub peer: Peer,
    pub strokes: Strokes,
    /// Whether this player has asked to climb out of this floor.
    pub would_climb: bool,
    /// The clock when a packet last came.
    pub heard: u32,
    /// Why this client is to be dropped on the next tick.
    pub fault: Option<Farewell>,
    /// Packets beyond the allowed rate.
    excess: u32,
    /// The newest snapshot that the client has.
    seen: Option<u32>,
    /// Encoded excerpts by clock, oldest first.
    sent: VecDeque<(u32, Vec<u8>)>,
    events: VecDeque<(u32, Event)>,
}

impl Seat {
    pub fn new(peer: Peer, clock: u32) -> Self {
        Self {
            peer,
            strokes: Strokes::default(),
            would_climb: false,
            heard: clock,
            fault: None,
            excess: 0,
            seen: None,
            sent: VecDeque::new(),
            events: VecDeque::new(),
        }
    }

    pub fn receive(&mut self, bytes: &[u8], clock: u32) -> Result<(), Farewell> {
        (self.heard, self.excess) = (clock, self.excess + 1);
        if self.excess > PACKET_BURST {
            return Err(Farewell::Flooding);
        }
        let report = wire::decode::<Report>(bytes).filter(|report| report.seen <= clock);
        let report = report.ok_or(Farewell::Malformed)?;
        self.seen = self.seen.max(Some(report.seen));
        self.events.retain(|&(clock, _)| clock > report.seen);
        self.strokes.receive(&report)
    }

    /// Lets a tick pass, and says if the client must go.
    pub fn review(&mut self, clock: u32) -> Option<Farewell> {
        self.excess = self.excess.saturating_sub(PACKET_RATE);
        self.fault.or((clock - self.heard > PATIENCE).then_some(Farewell::Silent))
    }

    /// Keeps an event until the client is known to have it, or many newer ones have come.
    pub fn note(&mut self, clock: u32, event: Event) {
        if self.events.len() == EVENT_LIMIT {
            self.events.pop_front();
        }
        self.events.push_back((clock, event));
    }

    /// The packet that brings the client up to `excerpt`.
    pub fn snapshot(
        &mut self,
        clock: u32,
        slot: Slot,
        excerpt: &World,
        party: Party,
        pads: [Buttons; PLAYERS],
    ) -> Vec<u8> {
        let bytes = excerpt.encode();
        let baseline = self.sent.iter().find(|(clock, _)| Some(*clock) == self.seen);
        let pad_if_here =
            |slot| excerpt.hero(slot as Slot).map_or(Buttons::empty(), |_| pads[slot]);
        let snapshot = Snapshot {
            clock,
            baseline: baseline.map(|(clock, _)| *clock),
            slot,
            played: self.strokes.played,
            nudge: self.strokes.nudge,
            party,
            pads: std::array::from_fn(pad_if_here),
            events: self.events.iter().copied().collect(),
            check: wire::check(&bytes),
            delta: delta::difference(baseline.map_or(&[], |(_, old)| old), &bytes),
        };
        if self.sent.len() == BASELINES {
            self.sent.pop_front();
        }
        self.sent.push_back((clock, bytes));
        wire::encode(&snapshot)
    }
}
