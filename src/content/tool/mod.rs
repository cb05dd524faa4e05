//! What the B button does. A tool is one of a closed set of behaviours, with its numbers.

mod read;
mod standard;

use serde::Deserialize;

use super::art::Animation;
use super::music::EffectId;
use super::{Id, Named, Speed, Strike, Weapon};

pub(super) use read::load;
pub use standard::StandardTool;
pub(super) use standard::define_standard;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Behaviour {
    /// Flies straight until it hits something.
    #[default]
    Shoot,
    /// Flies out and comes home, with whatever it passed over.
    Return,
    /// Arcs over objects and actors, and strikes where it lands.
    Lob,
    /// Is put down in the next cell, and goes off.
    Lay,
    /// Casts a hook, which pulls its hero to an anchor.
    Pull,
    /// While B is held, stops what comes from the front.
    Guard,
    /// Guards, and also sends shots back and turns beams.
    Reflect,
    /// Carries its hero over holes, liquid and foes.
    Leap,
    /// Keeps flames, to light the blade with later.
    Store,
}

impl Behaviour {
    /// The behaviour as files spell it.
    fn name(self) -> &'static str {
        ["shoot", "return", "lob", "lay", "pull", "guard", "reflect", "leap", "store"]
            [self as usize]
    }

    /// Whether using it sends out a missile.
    pub fn launches(self) -> bool {
        matches!(self, Self::Shoot | Self::Return | Self::Lob | Self::Lay | Self::Pull)
    }

    /// Whether it has a weapon.
    pub fn hits(self) -> bool {
        self.launches() || self == Self::Reflect
    }

    /// Whether it is held up for as long as B is down.
    pub fn is_held(self) -> bool {
        matches!(self, Self::Guard | Self::Reflect)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tool {
    pub behaviour: Behaviour,
    /// What its missile does, or a shot that it has sent back.
    pub strike: Strike,
    /// Of its missile, or of a hero who guards or leaps.
    pub speed: Speed,
    /// How far its missile or a leap goes, in pixels.
    pub range: u8,
    /// Whether it follows the d-pad in eight directions, rather than the way the hero faces.
    pub diagonal: bool,
    /// Frames that a shot stays at the end of its range. One that lingers passes through foes.
    pub lingers: u8,
    /// Frames from being laid or landing until it goes off.
    pub fuse: u8,
    /// The side of the square that it strikes as it goes off, in pixels.
    pub blast: u8,
    /// How many flames it stores.
    pub holds: u8,
    /// How far owning it lets a hero see in the dark, in pixels.
    pub sight: u8,
    /// Its missile, or what a guarding hero holds.
    pub animation: Option<Id<Animation>>,
    pub sound: Option<EffectId>,
}

impl Named for Tool {
    const KIND: &str = "tool";
}

impl Tool {
    /// Whether it can change an object that is struck by `weapons`.
    pub fn strikes(&self, weapons: &[Weapon]) -> bool {
        self.behaviour.launches() && self.strike.is_one_of(weapons)
    }

    /// Whether it opens a cracked door.
    pub fn breaches(&self) -> bool {
        self.blast > 0 && self.strike.weapon == Weapon::Bomb
    }
}
