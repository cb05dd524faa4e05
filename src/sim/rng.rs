//! Random streams. Each actor has its own, so that one actor's luck never shifts another's.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::content::{Dir, Xy};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A new stream that goes its own way.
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

    /// A vector that points anywhere.
    pub fn heading(&mut self) -> Xy {
        super::motion::turned(Xy::new(1024, 0), self.between(0, 15) as i32)
    }
}
