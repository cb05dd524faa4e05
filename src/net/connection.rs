//! The host's state for one connected client.

use std::collections::VecDeque;

use super::input_queue::InputQueue;
use super::wire::{self, BASELINES, EVENT_LIMIT, InputPacket, PartyStatus, Snapshot};
use super::{DisconnectReason, Peer, delta};
use crate::sim::{Buttons, Event, PLAYERS, PlayerId, World};

/// Ticks without a packet after which a hero is taken out of the world: 20 seconds.
const TIMEOUT: u32 = 1200;
/// Packets that a client may send a tick. An honest one sends one a frame.
const PACKET_RATE: u32 = 4;
/// Packets that may come at once. A stalled link or host can hold back a whole outage's worth.
const PACKET_BURST: u32 = 2 * TIMEOUT;

#[derive(Debug)]
pub(super) struct Connection {
    pub peer: Peer,
    pub inputs: InputQueue,
    /// Whether this player has asked to climb out of this floor.
    pub votes_to_climb: bool,
    /// The clock when a packet last came.
    pub last_heard: u32,
    /// Why this client is to be dropped on the next tick.
    pub disconnect: Option<DisconnectReason>,
    /// Packets beyond the allowed rate.
    excess_packets: u32,
    /// The clock of the newest snapshot that the client has acknowledged.
    acked: Option<u32>,
    /// Encoded views by clock, oldest first.
    sent: VecDeque<(u32, Vec<u8>)>,
    events: VecDeque<(u32, Event)>,
}

impl Connection {
    pub fn new(peer: Peer, clock: u32) -> Self {
        Self {
            peer,
            inputs: InputQueue::default(),
            votes_to_climb: false,
            last_heard: clock,
            disconnect: None,
            excess_packets: 0,
            acked: None,
            sent: VecDeque::new(),
            events: VecDeque::new(),
        }
    }

    pub fn receive(&mut self, bytes: &[u8], clock: u32) -> Result<(), DisconnectReason> {
        self.last_heard = clock;
        self.excess_packets += 1;
        if self.excess_packets > PACKET_BURST {
            return Err(DisconnectReason::Flooding);
        }
        let packet = wire::decode::<InputPacket>(bytes).filter(|packet| packet.acked <= clock);
        let packet = packet.ok_or(DisconnectReason::Malformed)?;
        self.acked = self.acked.max(Some(packet.acked));
        self.events.retain(|&(clock, _)| clock > packet.acked);
        self.inputs.receive(&packet)
    }

    /// Advances one tick, and gives the reason if the client is to be disconnected.
    pub fn tick(&mut self, clock: u32) -> Option<DisconnectReason> {
        self.excess_packets = self.excess_packets.saturating_sub(PACKET_RATE);
        self.disconnect.or((clock - self.last_heard > TIMEOUT).then_some(DisconnectReason::Silent))
    }

    /// Queues an event until the client acknowledges it. A full queue drops its oldest.
    pub fn queue_event(&mut self, clock: u32, event: Event) {
        if self.events.len() == EVENT_LIMIT {
            self.events.pop_front();
        }
        self.events.push_back((clock, event));
    }

    /// The packet that brings the client up to `view`.
    pub fn snapshot(
        &mut self,
        clock: u32,
        player: PlayerId,
        view: &World,
        party: PartyStatus,
        pads: [Buttons; PLAYERS],
    ) -> Vec<u8> {
        let bytes = view.encode();
        let baseline = self.sent.iter().find(|(clock, _)| Some(*clock) == self.acked);
        let pad_if_here =
            |player| view.hero(player as PlayerId).map_or(Buttons::empty(), |_| pads[player]);
        let snapshot = Snapshot {
            clock,
            baseline: baseline.map(|(clock, _)| *clock),
            player,
            played: self.inputs.played,
            clock_adjustment: self.inputs.clock_adjustment,
            party,
            pads: std::array::from_fn(pad_if_here),
            events: self.events.iter().copied().collect(),
            checksum: wire::checksum(&bytes),
            delta: delta::difference(baseline.map_or(&[], |(_, old)| old), &bytes),
        };
        if self.sent.len() == BASELINES {
            self.sent.pop_front();
        }
        self.sent.push_back((clock, bytes));
        wire::encode(&snapshot)
    }
}
