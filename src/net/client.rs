//! The client: sends one player's input, and predicts the world from the host's snapshots.

use std::collections::VecDeque;

use super::event_dedup::EventDedup;
use super::input_queue::TARGET_BUFFER;
use super::reconcile::reconcile;
use super::smoothing::Smoothing;
use super::wire::{self, BASELINES, INPUT_LIMIT, InputPacket, Snapshot};
use super::{ClientCommand, DisconnectReason, InputFrame, PartyStatus, delta};
use crate::content::Pack;
use crate::sim::{Buttons, Input, PLAYERS, PlayerId, World};

/// Frames without progress before the player is warned, and before a new connection is tried.
const STALLED: u32 = 60;
const CUT_OFF: u32 = 120;
/// At most one frame in this many is doubled or skipped to follow the host's clock.
const ADJUSTMENT_PERIOD: u32 = 8;

#[derive(Clone, Debug)]
pub struct Client {
    player: PlayerId,
    /// The world in the newest snapshot, and the host's clock for it.
    confirmed: World,
    clock: u32,
    party: PartyStatus,
    pads: [Buttons; PLAYERS],
    /// Encoded views by clock, oldest first.
    baselines: VecDeque<(u32, Vec<u8>)>,
    /// Input frames that `confirmed` does not include, and how many it does.
    inputs: VecDeque<InputFrame>,
    played: u32,
    /// Input frames that were made on earlier connections.
    played_before: u32,
    /// `confirmed` after `inputs`.
    predicted: World,
    /// Frames that the host has asked this client to gain in all, and frames gained so far.
    clock_adjustment: i32,
    frames_gained: i32,
    event_dedup: EventDedup,
    smoothing: Smoothing,
    frames: u32,
    /// Frames since a snapshot last confirmed new input. That needs both directions to work.
    quiet: u32,
    corrections: u32,
}

impl Client {
    /// Starts from the first packet that the host sent.
    pub fn new(pack: &Pack, bytes: &[u8]) -> Result<Self, DisconnectReason> {
        let snapshot: Snapshot = wire::decode(bytes).ok_or(DisconnectReason::Garbled)?;
        let (view, world) = unpack(pack, &snapshot, &[], None).ok_or(DisconnectReason::Garbled)?;
        let mut client = Self {
            player: snapshot.player,
            predicted: world.clone(),
            confirmed: world,
            clock: snapshot.clock,
            party: snapshot.party,
            pads: snapshot.pads,
            baselines: [(snapshot.clock, view)].into(),
            inputs: VecDeque::new(),
            played: 0,
            played_before: 0,
            clock_adjustment: 0,
            frames_gained: 0,
            event_dedup: EventDedup::default(),
            smoothing: Smoothing::default(),
            frames: 0,
            quiet: 0,
            corrections: 0,
        };
        (0..TARGET_BUFFER).for_each(|_| client.play(pack, InputFrame::AWAY));
        Ok(client)
    }

    /// Starts over from the first packet of a new connection. Unplayed input frames are dropped.
    pub fn rejoin(&mut self, pack: &Pack, bytes: &[u8]) -> Result<(), DisconnectReason> {
        let played_before = self.played().saturating_add(self.lead() as u32);
        *self = Self { played_before, corrections: self.corrections, ..Self::new(pack, bytes)? };
        Ok(())
    }

    /// Reads a snapshot. If it is the newest, rolls back to it and predicts again.
    pub fn receive(&mut self, pack: &Pack, bytes: &[u8]) -> Result<(), DisconnectReason> {
        let snapshot: Snapshot = wire::decode(bytes).ok_or(DisconnectReason::Garbled)?;
        if snapshot.clock <= self.clock {
            return Ok(());
        }
        let baseline = self.baselines.iter().find(|(clock, _)| Some(*clock) == snapshot.baseline);
        let baseline = baseline.map_or(&[][..], |(_, bytes)| bytes);
        let unpacked = unpack(pack, &snapshot, baseline, Some(&self.confirmed));
        let newly_played = snapshot.played.wrapping_sub(self.played) as usize;
        let is_ours = snapshot.player == self.player && newly_played <= self.inputs.len();
        let (view, world) = unpacked.filter(|_| is_ours).ok_or(DisconnectReason::Garbled)?;

        let new_events = snapshot.events.iter().filter(|(clock, _)| *clock > self.clock);
        self.event_dedup.confirm(new_events.map(|(_, event)| *event), snapshot.clock);
        if self.baselines.len() > BASELINES {
            self.baselines.pop_front();
        }
        self.baselines.push_back((snapshot.clock, view));
        self.inputs.drain(..newly_played);
        self.clock = snapshot.clock;
        self.played = snapshot.played;
        self.clock_adjustment = snapshot.clock_adjustment;
        self.party = snapshot.party;
        self.pads = snapshot.pads;

        self.confirmed = world;
        if newly_played > 0 {
            self.quiet = 0;
        }

        let guess = std::mem::replace(&mut self.predicted, self.confirmed.clone());
        (0..self.inputs.len()).for_each(|index| self.predict(pack, index));
        let own = |world: &World| {
            world.hero(self.player).map(|(room, it)| (room.id, it.position, it.state, it.health))
        };
        self.corrections += u32::from(own(&guess) != own(&self.predicted));
        self.smoothing.absorb(&guess, &self.predicted, self.player);
        Ok(())
    }

    /// Plays one frame, and turns `shown` from the last frame's world into this one's.
    pub fn frame(&mut self, pack: &Pack, input_frame: InputFrame, shown: &mut World) {
        self.frames = self.frames.wrapping_add(1);
        self.quiet = self.quiet.saturating_add(1);
        // Only a frame in which the player does nothing new is doubled or skipped.
        let can_adjust = self.frames.is_multiple_of(ADJUSTMENT_PERIOD)
            && self.inputs.back() == Some(&InputFrame { command: None, ..input_frame })
            && input_frame.command.is_none();
        let gain =
            if can_adjust { self.clock_adjustment.cmp(&self.frames_gained) as i32 } else { 0 };
        self.frames_gained += gain;
        (0..1 + gain).for_each(|_| self.play(pack, input_frame));

        self.smoothing.fade();
        // A change of floor is shown only once the host confirms it. The screen is dark meanwhile.
        if self.predicted.floor() == self.confirmed.floor() {
            *shown = reconcile(&self.predicted, &self.confirmed, shown, self.player);
            self.smoothing.apply(pack, shown, self.player);
        }
        shown.set_events(self.event_dedup.take());
    }

    fn play(&mut self, pack: &Pack, input_frame: InputFrame) {
        if self.inputs.len() < INPUT_LIMIT {
            self.inputs.push_back(input_frame);
            self.predict(pack, self.inputs.len() - 1);
        }
    }

    fn predict(&mut self, pack: &Pack, index: usize) {
        let mut input = Input::from(self.pads);
        self.inputs[index].apply(&self.predicted, self.player, &mut input);
        self.predicted.step(pack, &input);
        self.event_dedup.predict(self.predicted.events(), self.clock.saturating_add(index as u32));
    }

    /// The packet to send after each frame.
    pub fn input_packet(&self) -> Vec<u8> {
        let inputs = self.inputs.iter().copied().collect();
        wire::encode(&InputPacket { acked: self.clock, first: self.played, inputs })
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// The host's clock and the world, as of the newest snapshot.
    pub fn confirmed(&self) -> (u32, &World) {
        (self.clock, &self.confirmed)
    }

    /// How many input frames the host has been seen to play, or a new connection has dropped.
    pub fn played(&self) -> u32 {
        self.played_before.saturating_add(self.played)
    }

    /// Whether the host has played nothing of this player's for a second.
    pub fn is_stalled(&self) -> bool {
        self.quiet > STALLED
    }

    /// Whether that has lasted so long that another connection should be tried.
    pub fn is_cut_off(&self) -> bool {
        self.quiet > CUT_OFF
    }

    /// How many input frames the host has not been seen to play: the round trip, in frames.
    pub fn lead(&self) -> usize {
        self.inputs.len()
    }

    /// The party's status in the newest snapshot. It stops being lost as soon as this player asks
    /// to carry on.
    pub fn party(&self) -> PartyStatus {
        let is_retreating = self
            .inputs
            .iter()
            .any(|input_frame| input_frame.command == Some(ClientCommand::Retreat));
        PartyStatus { is_lost: self.party.is_lost && !is_retreating, ..self.party }
    }

    /// How many snapshots have changed this hero's predicted room, position, state or health.
    pub fn corrections(&self) -> u32 {
        self.corrections
    }
}

/// The view in `snapshot`, both encoded and decoded, if it is valid.
fn unpack(
    pack: &Pack,
    snapshot: &Snapshot,
    baseline: &[u8],
    earlier: Option<&World>,
) -> Option<(Vec<u8>, World)> {
    let bytes = delta::apply(baseline, &snapshot.delta)?;
    let is_valid = wire::checksum(&bytes) == snapshot.checksum
        && snapshot.events.iter().all(|(_, event)| event.is_valid(pack));
    let world =
        is_valid.then(|| World::decode_client_view(pack, &bytes, snapshot.player, earlier))??;
    Some((bytes, world))
}
