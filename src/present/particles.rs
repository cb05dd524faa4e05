//! Animations that play once and touch nothing.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::content::art::Animation;
use crate::content::{Dir, Id, Pack, Xy};
use crate::sim::is_in_range;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Particle {
    pub animation: Id<Animation>,
    from: Xy,
    /// How far it flies in all, in pixels.
    flight: [i8; 2],
    pub age: u32,
    pub serial: u32,
}

impl Particle {
    /// Where it is now. It sets off fast, and slows to a stop as its animation ends.
    pub fn at(&self, pack: &Pack) -> Xy {
        let left = (self.length(pack) - self.age) as i64 * 256 / i64::from(self.length(pack));
        let [x, y] =
            self.flight.map(|whole| (i64::from(whole) * (65536 - left * left) / 65536) as i32);
        self.from + Xy::new(x, y)
    }

    fn length(&self, pack: &Pack) -> u32 {
        pack.animations[self.animation].length(Dir::South)
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Particles(ArrayVec<Particle, 12>);

impl Particles {
    pub fn spawn(&mut self, animation: Id<Animation>, at: Xy) {
        self.throw(animation, at, [0, 0]);
    }

    /// Starts one that flies. If there are too many, the oldest gives way.
    pub fn throw(&mut self, animation: Id<Animation>, from: Xy, flight: [i8; 2]) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        let serial = self.0.last().map_or(0, |last| last.serial.wrapping_add(1));
        self.0.push(Particle { animation, from, flight, age: 0, serial });
    }

    pub fn step(&mut self, pack: &Pack) {
        self.0.retain(|particle| {
            particle.age += 1;
            particle.age < particle.length(pack)
        });
    }

    pub fn playing(&self) -> &[Particle] {
        &self.0
    }

    pub fn is_valid(&self, pack: &Pack) -> bool {
        self.0.iter().all(|it| {
            pack.animations.has(it.animation) && it.age < it.length(pack) && is_in_range(it.from)
        })
    }
}
