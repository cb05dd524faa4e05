//! The music driver. Once a frame it decides what each channel plays, and writes what has changed.

mod registers;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::content::music::{Channel, EffectId, Soundtrack, Tone, TuneId};
use crate::nes::Console;
use registers::Registers;

/// One frame's APU writes: the address less $4000, and the value.
pub type Writes = ArrayVec<(u8, u8), 48>;

/// The top of the scale for [`Driver::set_volumes`].
pub const FULL_VOLUME: u8 = 8;

/// The triangle has no volume control, so below this it is left out instead of drowning the rest.
const QUIETEST_WITH_TRIANGLE: u8 = 3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Playing<Id> {
    id: Id,
    /// Frames since it began.
    age: u32,
}

impl<Id> Playing<Id> {
    fn start(id: Id) -> Self {
        Self { id, age: 0 }
    }
}

/// Plays one tune, with a fanfare in its place or effects over it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Driver {
    tune: Option<Playing<TuneId>>,
    fanfare: Option<Playing<TuneId>>,
    /// The effect that has borrowed each channel.
    effects: [Option<Playing<EffectId>>; 4],
    #[serde(skip)]
    music_volume: u8,
    #[serde(skip)]
    effects_volume: u8,
    voices: u8,
    #[serde(skip)]
    registers: Registers,
}

impl Default for Driver {
    fn default() -> Self {
        Self {
            tune: None,
            fanfare: None,
            effects: [None; 4],
            music_volume: FULL_VOLUME,
            effects_volume: FULL_VOLUME,
            voices: u8::MAX,
            registers: Registers::default(),
        }
    }
}

impl Driver {
    /// Starts a tune, unless it is already the current one. `None` is silence.
    pub fn play_tune(&mut self, tune: Option<TuneId>) {
        if self.tune.map(|playing| playing.id) != tune {
            self.tune = tune.map(Playing::start);
        }
    }

    /// Plays `fanfare` through once. The tune waits, and then goes on from where it was.
    pub fn play_fanfare(&mut self, fanfare: TuneId) {
        self.fanfare = Some(Playing::start(fanfare));
    }

    /// Starts an effect on each of its channels that no effect of higher priority holds.
    pub fn play_effect(&mut self, soundtrack: &Soundtrack, id: EffectId) {
        let Some(effect) = soundtrack.get_effect(id) else { return };
        for (channel, slot) in Channel::ALL.into_iter().zip(&mut self.effects) {
            let holder = slot.and_then(|playing| soundtrack.get_effect(playing.id));
            let yields = holder.is_none_or(|holder| holder.priority() <= effect.priority());
            if yields && effect.frames(channel) > 0 {
                *slot = Some(Playing::start(id));
            }
        }
    }

    /// Whether an effect holds any channel.
    pub fn is_playing_effect(&self, id: EffectId) -> bool {
        self.effects.iter().flatten().any(|playing| playing.id == id)
    }

    /// Sets both volumes, from 0 to [`FULL_VOLUME`]. Effects at 0 borrow no channel.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        self.music_volume = music.min(FULL_VOLUME);
        self.effects_volume = effects.min(FULL_VOLUME);
    }

    /// Lets tunes that are marked `layered` play only their first `voices`. Others play in full.
    pub fn set_voices(&mut self, voices: u8) {
        self.voices = voices;
    }

    /// Plays one frame, and appends the writes for it: at most 17.
    pub fn tick(&mut self, soundtrack: &Soundtrack, writes: &mut Writes) {
        for channel in Channel::ALL {
            self.registers.play(channel, self.tone(soundtrack, channel), writes);
        }
        self.advance(soundtrack);
    }

    /// Whether all that it is playing is in `soundtrack`.
    pub(super) fn is_valid(&self, soundtrack: &Soundtrack) -> bool {
        let mut tunes = self.tune.iter().chain(&self.fanfare);
        let is_playing = |channel: Channel| {
            self.effects[channel as usize].is_none_or(|playing| {
                let effect = soundtrack.get_effect(playing.id);
                effect.is_some_and(|effect| playing.age < effect.frames(channel))
            })
        };
        tunes.all(|playing| soundtrack.get_tune(playing.id).is_some())
            && Channel::ALL.into_iter().all(is_playing)
    }

    /// Goes on from `saved` at its own volumes, on a `console` from the same save state.
    pub(super) fn restore(&mut self, saved: Self, console: &Console) {
        *self = Self {
            music_volume: self.music_volume,
            effects_volume: self.effects_volume,
            registers: Registers::of(console),
            ..saved
        };
    }

    fn tone(&self, soundtrack: &Soundtrack, channel: Channel) -> Option<Tone> {
        if let Some(effect) = self.effects[channel as usize].filter(|_| self.effects_volume > 0) {
            let tone = soundtrack.get_effect(effect.id)?.tone(channel, effect.age)?;
            return tone.scaled(self.effects_volume, FULL_VOLUME);
        }
        if channel == Channel::Triangle && self.music_volume < QUIETEST_WITH_TRIANGLE {
            return None;
        }
        let music = self.fanfare.or(self.tune)?;
        let tone = soundtrack.get_tune(music.id)?.tone(channel, music.age, self.voices)?;
        tone.scaled(self.music_volume, FULL_VOLUME)
    }

    fn advance(&mut self, soundtrack: &Soundtrack) {
        if let Some(music) = self.fanfare.as_mut().or(self.tune.as_mut()) {
            music.age = music.age.saturating_add(1);
        }
        self.fanfare.take_if(|fanfare| {
            soundtrack.get_tune(fanfare.id).is_none_or(|tune| fanfare.age >= tune.frames())
        });
        for (channel, slot) in Channel::ALL.into_iter().zip(&mut self.effects) {
            slot.take_if(|playing| {
                playing.age += 1;
                let effect = soundtrack.get_effect(playing.id);
                effect.is_none_or(|effect| playing.age >= effect.frames(channel))
            });
        }
    }
}
