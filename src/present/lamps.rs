//! The flare, sparks and note of a lamp that is lit.

use serde::{Deserialize, Serialize};

use super::Presenter;
use crate::content::{Pack, Tune, Xy};

/// Where the sparks end, from the lamp. No two are level, so that they spare each line's 8 sprites.
const SPARK_FLIGHTS: [[i8; 2]; 8] =
    [[6, -46], [34, -32], [46, -4], [32, 26], [-6, 38], [-34, 20], [-46, -12], [-28, -38]];
/// From a lamp's centre to its wick.
const WICK: Xy = Xy::new(0, -4);

/// The lamps that have been lit one soon after another.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct LampRun {
    lamps: u8,
    frames_left: u16,
}

impl LampRun {
    pub fn step(&mut self) {
        self.frames_left = self.frames_left.saturating_sub(1);
    }

    /// Counts a lamp, and returns how many came before it.
    fn extend(&mut self, frames: u16) -> usize {
        let before = if self.frames_left > 0 { self.lamps } else { 0 };
        *self = Self { lamps: before.saturating_add(1), frames_left: frames };
        before.into()
    }
}

impl Presenter {
    pub(super) fn light_lamp(&mut self, pack: &Pack, at: Xy, shelters: bool) {
        let lighting = &pack.lamp_lighting;
        let before = self.lamp_run.extend(lighting.run);
        let fanfare = lighting.shelter_fanfare.filter(|_| shelters);
        match before.checked_rem(lighting.notes.len()).filter(|_| fanfare.is_none()) {
            Some(note) => self.driver.play_effect(&pack.soundtrack, lighting.notes[note]),
            None => self.driver.play_fanfare(fanfare.unwrap_or(pack.tune(Tune::Secret))),
        }
        if let Some(flare) = lighting.flare {
            self.particles.spawn(flare, at + WICK);
        }
        if let Some(spark) = lighting.spark {
            SPARK_FLIGHTS.into_iter().for_each(|to| self.particles.throw(spark, at + WICK, to));
        }
        if let Some(effect) = lighting.effect {
            self.start_screen_effect(effect);
        }
    }
}
