//! The level of each channel through a frame, before they are mixed.

use super::Apu;

/// The sound channels, in the order of $4015's bits.
pub const CHANNELS: usize = 5;
/// Readings in a frame: about one every 58 cycles.
const READINGS: u32 = 512;

/// Evenly spaced readings of every channel: 0 to 15, or to 127 for the DMC.
pub type Scopes = Vec<[u8; CHANNELS]>;

impl Apu {
    /// Reads the channels through the frame of `cycles` that is about to be ended.
    pub fn scopes(&self, cycles: u32) -> Scopes {
        let mut apu = self.clone();
        let mut writes = apu.waiting.take().into_iter().peekable();
        let read = |reading| {
            let cycle = cycles * reading / READINGS;
            apu.waiting.extend(std::iter::from_fn(|| writes.next_if(|it| it.cycle <= cycle)));
            apu.catch_up(cycle, false);
            let super::Channels { pulses: [first, second], triangle, noise, dmc } = &apu.channels;
            let noise = noise.volume() * u8::from(noise.is_high());
            [first.output(), second.output(), triangle.output(), noise, dmc.output()]
        };
        (0..READINGS).map(read).collect()
    }

    /// Leaves channels out of the mix. They run on as ever.
    pub fn mute(&mut self, muted: [bool; CHANNELS]) {
        self.mixer.heard = muted.map(|is_muted| u8::from(!is_muted));
    }
}
