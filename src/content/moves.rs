//! The tables of `[feel]` that a pack may leave out: the spin, the parry and the weight of blows.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::art::Animation;
use super::music::EffectId;
use super::{Feel, Id, Loader, Name, Pack, Source, Speed, TomlFile};

/// Times are in frames and distances in pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moves {
    pub spin: Option<Spin>,
    pub parry: Option<Parry>,
    pub weight: Option<Weight>,
}

#[derive(Clone, Copy, Debug)]
pub struct Spin {
    /// How long A must stay down after a swing.
    pub charge: u8,
    /// Of a hero who is charging.
    pub walk: Speed,
    /// How many times the sword's damage it does.
    pub times: u8,
    pub recovery: u8,
    /// Of the flames that a burning spin throws. With a range of 0 it throws none.
    pub ring_range: u8,
    pub ring_damage: u8,
    /// Shown in place of the swing's blade.
    pub blade: Option<Id<Animation>>,
    pub charged_sound: Option<EffectId>,
    pub sound: Option<EffectId>,
    pub ring_sound: Option<EffectId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Parry {
    /// For how many of its first active frames a swing turns shots.
    pub frames: u8,
    /// How long after one swing began the next must begin, to turn any.
    pub rest: u8,
    pub sound: Option<EffectId>,
}

/// What a heavy blow does.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weight {
    pub hit_stop: u8,
    pub shake: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpinEntry {
    charge: NonZeroU8,
    walk: Speed,
    times: NonZeroU8,
    recovery: u8,
    #[serde(default)]
    ring_range: u8,
    #[serde(default)]
    ring_damage: u8,
    blade: Option<Name>,
    charged_sound: Option<Name>,
    sound: Option<Name>,
    ring_sound: Option<Name>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ParryEntry {
    frames: NonZeroU8,
    rest: u8,
    sound: Option<Name>,
}

/// Reads the moves of `feel`, which is at `source`.
pub(super) fn read(loader: &mut Loader, file: &TomlFile, source: &Source, feel: &Feel) -> Moves {
    let blade =
        feel.spin.as_ref().and_then(|it| loader.optional(file, &it.blade, Pack::find_common));
    let mut sound = |name| loader.optional(file, name, Pack::find_sound);
    let spin = feel.spin.as_ref().map(|entry| Spin {
        charge: entry.charge.get(),
        walk: entry.walk,
        times: entry.times.get(),
        recovery: entry.recovery,
        ring_range: entry.ring_range,
        ring_damage: entry.ring_damage,
        blade,
        charged_sound: sound(&entry.charged_sound),
        sound: sound(&entry.sound),
        ring_sound: sound(&entry.ring_sound),
    });
    let parry = feel.parry.as_ref().map(|entry| Parry {
        frames: entry.frames.get(),
        rest: entry.rest,
        sound: sound(&entry.sound),
    });
    if let Some(parry) = parry.filter(|_| file.is_intact()) {
        let lint = (
            parry.frames > feel.sword_active,
            "is more than `sword_active`, so not all of them count",
            "lessen it",
        );
        loader.warn_if(source, "`frames` of `[feel.parry]`", &[lint]);
    }
    Moves { spin, parry, weight: feel.weight }
}
