//! One player's end of an online game.

use std::collections::VecDeque;

use super::echoes::Echoes;
use super::outlook::outlook;
use super::smoothing::Smoothing;
use super::strokes::SPARE;
use super::wire::{self, BASELINES, Report, STROKE_LIMIT, Snapshot};
use super::{Farewell, Party, Stroke, Wish, delta};
use crate::content::Pack;
use crate::sim::{Buttons, Input, PLAYERS, Slot, World};

/// Frames without progress after which the player is told of it, and after which the connection
/// is no longer relied on.
const STALLED: u32 = 60;
const CUT_OFF: u32 = 120;
/// Frames between those that are doubled or skipped to follow the host's clock.
const NUDGE_PERIOD: u32 = 8;

#[derive(Clone, Debug)]
pub struct Client {
    slot: Slot,
    /// The host's last word, and its clock.
    confirmed: World,
    clock: u32,
    party: Party,
    pads: [Buttons; PLAYERS],
    /// Encoded excerpts by clock, oldest first.
    baselines: VecDeque<(u32, Vec<u8>)>,
    /// Strokes that `confirmed` does not include, and how many it does.
    strokes: VecDeque<Stroke>,
    played: u32,
    /// Strokes that were made on earlier connections.
    played_before: u32,
    /// `confirmed` after `strokes`.
    predicted: World,
    /// Frames that the host wants gained, and that have been.
    nudge: i32,
    nudged: i32,
    echoes: Echoes,
    smoothing: Smoothing,
    frames: u32,
    /// Frames since the host was last seen to play a stroke, which takes both directions.
    quiet: u32,
    corrections: u32,
}

impl Client {
    /// Starts from the first packet that the host sent.
    pub fn new(pack: &Pack, bytes: &[u8]) -> Result<Self, Farewell> {
        let snapshot: Snapshot = wire::decode(bytes).ok_or(Farewell::Garbled)?;
        let (excerpt, world) = unpack(pack, &snapshot, &[], None).ok_or(Farewell::Garbled)?;
        let mut client = Self {
            slot: snapshot.slot,
            predicted: world.clone(),
            confirmed: world,
            clock: snapshot.clock,
            party: snapshot.party,
            pads: snapshot.pads,
            baselines: [(snapshot.clock, excerpt)].into(),
            strokes: VecDeque::new(),
            played: 0,
            played_before: 0,
            nudge: 0,
            nudged: 0,
            echoes: Echoes::default(),
            smoothing: Smoothing::default(),
            frames: 0,
            quiet: 0,
            corrections: 0,
        };
        (0..SPARE).for_each(|_| client.play(pack, Stroke::AWAY));
        Ok(client)
    }

    /// Starts over from the first packet of a new connection. Unplayed strokes are dropped.
    pub fn rejoin(&mut self, pack: &Pack, bytes: &[u8]) -> Result<(), Farewell> {
        let played_before = self.played().saturating_add(self.lead() as u32);
        *self = Self { played_before, corrections: self.corrections, ..Self::new(pack, bytes)? };
        Ok(())
    }

    /// Takes a packet, and predicts afresh from it if it is the newest.
    pub fn receive(&mut self, pack: &Pack, bytes: &[u8]) -> Result<(), Farewell> {
        let snapshot: Snapshot = wire::decode(bytes).ok_or(Farewell::Garbled)?;
        if snapshot.clock <= self.clock {
            return Ok(());
        }
        let baseline = self.baselines.iter().find(|(clock, _)| Some(*clock) == snapshot.baseline);
        let baseline = baseline.map_or(&[][..], |(_, bytes)| bytes);
        let unpacked = unpack(pack, &snapshot, baseline, Some(&self.confirmed));
        let newly_played = snapshot.played.wrapping_sub(self.played) as usize;
        let is_ours = snapshot.slot == self.slot && newly_played <= self.strokes.len();
        let (excerpt, world) = unpacked.filter(|_| is_ours).ok_or(Farewell::Garbled)?;

        let news = snapshot.events.iter().filter(|(clock, _)| *clock > self.clock);
        self.echoes.confirm(news.map(|(_, event)| *event), snapshot.clock);
        if self.baselines.len() > BASELINES {
            self.baselines.pop_front();
        }
        self.baselines.push_back((snapshot.clock, excerpt));
        self.strokes.drain(..newly_played);
        Snapshot {
            clock: self.clock,
            played: self.played,
            nudge: self.nudge,
            party: self.party,
            pads: self.pads,
            ..
        } = snapshot;
        self.confirmed = world;
        if newly_played > 0 {
            self.quiet = 0;
        }

        let guess = std::mem::replace(&mut self.predicted, self.confirmed.clone());
        (0..self.strokes.len()).for_each(|index| self.predict(pack, index));
        let own = |world: &World| {
            world.hero(self.slot).map(|(room, it)| (room.id, it.position, it.state, it.health))
        };
        self.corrections += u32::from(own(&guess) != own(&self.predicted));
        self.smoothing.absorb(&guess, &self.predicted, self.slot);
        Ok(())
    }

    /// Plays one frame, and turns `shown` from the last frame's world into this one's.
    pub fn frame(&mut self, pack: &Pack, stroke: Stroke, shown: &mut World) {
        self.frames = self.frames.wrapping_add(1);
        self.quiet = self.quiet.saturating_add(1);
        // Only a frame in which the player does nothing new is doubled or skipped.
        let can_nudge = self.frames.is_multiple_of(NUDGE_PERIOD)
            && self.strokes.back() == Some(&Stroke { wish: None, ..stroke })
            && stroke.wish.is_none();
        let gain = if can_nudge { self.nudge.cmp(&self.nudged) as i32 } else { 0 };
        self.nudged += gain;
        (0..1 + gain).for_each(|_| self.play(pack, stroke));

        self.smoothing.fade();
        // Going down a floor waits for the host, in the dark that it would be in anyway.
        if self.predicted.floor() == self.confirmed.floor() {
            *shown = outlook(&self.predicted, &self.confirmed, shown, self.slot);
            self.smoothing.apply(pack, shown, self.slot);
        }
        shown.set_events(self.echoes.take());
    }

    fn play(&mut self, pack: &Pack, stroke: Stroke) {
        if self.strokes.len() < STROKE_LIMIT {
            self.strokes.push_back(stroke);
            self.predict(pack, self.strokes.len() - 1);
        }
    }

    fn predict(&mut self, pack: &Pack, index: usize) {
        let mut input = Input::from(self.pads);
        self.strokes[index].apply(&self.predicted, self.slot, &mut input);
        self.predicted.step(pack, &input);
        self.echoes.foresee(self.predicted.events(), self.clock.saturating_add(index as u32));
    }

    /// The packet to send after each frame.
    pub fn report(&self) -> Vec<u8> {
        let strokes = self.strokes.iter().copied().collect();
        wire::encode(&Report { seen: self.clock, first: self.played, strokes })
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// The host's last word, with the host's clock at the time.
    pub fn confirmed(&self) -> (u32, &World) {
        (self.clock, &self.confirmed)
    }

    /// How many strokes the host has been seen to play, or a new connection has dropped.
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

    /// How many strokes the host has not been seen to play: the round trip, in frames.
    pub fn lead(&self) -> usize {
        self.strokes.len()
    }

    /// The party as the host last told of it, but not lost once this player has asked to carry on.
    pub fn party(&self) -> Party {
        let is_rising = self.strokes.iter().any(|stroke| stroke.wish == Some(Wish::Retreat));
        Party { is_lost: self.party.is_lost && !is_rising, ..self.party }
    }

    /// How many snapshots have changed this hero's predicted room, position, state or health.
    pub fn corrections(&self) -> u32 {
        self.corrections
    }
}

/// The excerpt in `snapshot`, encoded and decoded, if all of it makes sense.
fn unpack(
    pack: &Pack,
    snapshot: &Snapshot,
    baseline: &[u8],
    earlier: Option<&World>,
) -> Option<(Vec<u8>, World)> {
    let bytes = delta::apply(baseline, &snapshot.delta)?;
    let is_sound = wire::check(&bytes) == snapshot.check
        && snapshot.events.iter().all(|(_, event)| event.fits(pack));
    let world = is_sound.then(|| World::decode_excerpt(pack, &bytes, snapshot.slot, earlier))??;
    Some((bytes, world))
}
