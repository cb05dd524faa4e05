//! Random streams. Each actor has its own, so that one actor's draws never change another's.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::motion::{HEADING_LENGTH, turned};
use crate::content::{Dir, Xy};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A new, independent stream.
    pub fn fork(&mut self) -> Self {
        Self::new(self.seed())
    }

    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// A number from `least` to `most`, both included.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        self.0.random_range(least..=most)
    }

    /// True `percent` times in 100.
    pub fn chance(&mut self, percent: u8) -> bool {
        self.between(0, 99) < percent.into()
    }

    pub fn direction(&mut self) -> Dir {
        Dir::ALL[self.between(0, 3) as usize]
    }

    /// A vector in one of 16 directions.
    pub fn heading(&mut self) -> Xy {
        turned(Xy::new(HEADING_LENGTH, 0), self.between(0, 15) as i32)
    }
}
