//! VGM 1.61: a log of register writes and waits.
//!
//! Reference: <https://vgmrips.net/wiki/VGM_Specification>

use emberwick::frontend::pacing::FRAME_RATE;
use emberwick::nes::apu::CLOCK_HZ;

const HEADER_BYTES: usize = 0x100;
/// Waits are counted in samples at this rate.
const TICKS_A_SECOND: f64 = 44_100.0;

const WRITE_APU: u8 = 0xB4;
const WAIT: u8 = 0x61;
const END: u8 = 0x66;

#[derive(Default)]
pub struct Vgm {
    commands: Vec<u8>,
    frames: u32,
    /// The offset in `commands` that the loop goes back to, and the ticks before it.
    loop_start: Option<(usize, u32)>,
}

impl Vgm {
    pub fn write(&mut self, register: u8, value: u8) {
        self.commands.extend([WRITE_APU, register, value]);
    }

    /// Rounded from the very start, so that 733.8 ticks a frame does not drift.
    fn ticks(&self) -> u32 {
        (f64::from(self.frames) * TICKS_A_SECOND / FRAME_RATE).round() as u32
    }

    pub fn end_frame(&mut self) {
        let before = self.ticks();
        self.frames += 1;
        let [low, high] = ((self.ticks() - before) as u16).to_le_bytes();
        self.commands.extend([WAIT, low, high]);
    }

    pub fn mark_loop(&mut self) {
        self.loop_start = Some((self.commands.len(), self.ticks()));
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let mut bytes = [&[0; HEADER_BYTES][..], &self.commands, &[END]].concat();
        let length = bytes.len();
        let mut set = |field: usize, value: u32| {
            bytes[field..][..4].copy_from_slice(&value.to_le_bytes());
        };
        // Each offset counts from its own field.
        let offset = |field: usize, target: usize| (target - field) as u32;
        set(0x00, u32::from_le_bytes(*b"Vgm "));
        set(0x04, offset(0x04, length));
        set(0x08, 0x161);
        set(0x18, self.ticks());
        if let Some((command, ticks_before)) = self.loop_start {
            set(0x1C, offset(0x1C, HEADER_BYTES + command));
            set(0x20, self.ticks() - ticks_before);
        }
        set(0x34, offset(0x34, HEADER_BYTES));
        set(0x84, CLOCK_HZ.round() as u32);
        bytes
    }
}
