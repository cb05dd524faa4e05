//! The chips, wired together.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::apu::{Apu, CHANNELS, SampleRom};
use super::mmc3::{Mmc3, Mmc3State};
use super::ppu::Ppu;
use super::{Bus, ChrRom, FramePlan, Picture, Trace, Violation, handlers};

/// $4000 to $4017.
const APU_REGISTERS: usize = 0x18;

/// How hard the bus has been worked since power-on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BusStats {
    /// The longest that a plan's work in vertical blank has taken, out of
    /// [`VBLANK_CYCLES`](super::timing::VBLANK_CYCLES).
    pub worst_vblank_cycles: u32,
    /// The number of [`Violation`]s.
    pub violations: u32,
}

/// An NES with an MMC3 cartridge, between two frames. A clone shares the ROMs.
#[derive(Clone)]
pub struct Console {
    pub(super) ppu: Ppu,
    pub(super) board: Mmc3,
    pub(super) apu: Apu,
    samples: SampleRom,
    /// The last value written to each APU register, which the chip itself cannot give back.
    apu_registers: [Option<u8>; APU_REGISTERS],
    frame: u64,
    stats: BusStats,
    first_violation: Option<Violation>,
}

/// What a save state holds of a [`Console`]: no ROM, option or count of violations.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ConsoleState {
    ppu: Ppu,
    board: Mmc3State,
    apu: Apu,
    apu_registers: [Option<u8>; APU_REGISTERS],
    frame: u64,
}

impl ConsoleState {
    /// Whether a console can run on from it.
    pub fn is_valid(&self) -> bool {
        self.ppu.is_valid() && self.apu.is_valid() && self.frame < u64::MAX / 2
    }
}

impl Console {
    /// A console at power-on, with blank nametables and a black palette.
    pub fn new(chr: Arc<ChrRom>) -> Self {
        Self::with_samples(chr, SampleRom::default())
    }

    /// As [`Self::new`], with `samples` at $C000 for the DMC to play.
    pub fn with_samples(chr: Arc<ChrRom>, samples: SampleRom) -> Self {
        Self {
            apu: Apu::with_samples(samples.clone()),
            samples,
            ppu: Ppu::default(),
            board: Mmc3::new(chr),
            apu_registers: [None; _],
            frame: 0,
            stats: BusStats::default(),
            first_violation: None,
        }
    }

    /// Sets how many samples are made for each emulated second. The default is 48,000.
    pub fn set_sample_rate(&mut self, hz: f64) {
        self.apu.set_sample_rate(hz);
    }

    /// Lets a line show more than 8 sprites, which no real console does. Priority works as ever.
    pub fn lift_sprite_limit(&mut self, is_lifted: bool) {
        self.ppu.lift_sprite_limit(is_lifted);
    }

    /// Whether a line may show more than 8 sprites.
    pub(crate) fn is_sprite_limit_lifted(&self) -> bool {
        self.ppu.is_sprite_limit_lifted()
    }

    /// Performs `plan`: a vertical blank, then the picture that follows it. The frame's sound is
    /// appended to `samples`. Leaving an output out saves time and changes nothing else.
    pub fn run_frame(
        &mut self,
        plan: &FramePlan,
        picture: Option<&mut Picture>,
        samples: Option<&mut Vec<i16>>,
    ) {
        let vblank_cycles = self.run_program(picture, samples, |bus| handlers::perform(plan, bus));
        self.stats.worst_vblank_cycles = self.stats.worst_vblank_cycles.max(vblank_cycles);
    }

    /// Performs `plan` unheard, and records all that the chips go through.
    pub fn trace_frame(&mut self, plan: &FramePlan, picture: &mut Picture) -> Trace {
        let mut trace = Trace::default();
        let mut bus = Bus::new(self, Some(picture));
        bus.trace = Some(&mut trace);
        let vblank_cycles = handlers::perform(plan, &mut bus);
        let cycles = bus.finish();
        let scopes = self.apu.scopes(cycles);
        self.end_frame(cycles, None);
        Trace { scopes, vblank_cycles, ..trace }
    }

    /// Leaves sound channels out of the mix, which no real console can.
    pub fn mute(&mut self, muted: [bool; CHANNELS]) {
        self.apu.mute(muted);
    }

    /// Runs one frame with `program` as the CPU, for uses that a [`FramePlan`] cannot express.
    /// It is called as vertical blank begins.
    pub fn run_program<T>(
        &mut self,
        picture: Option<&mut Picture>,
        samples: Option<&mut Vec<i16>>,
        program: impl FnOnce(&mut Bus) -> T,
    ) -> T {
        let mut bus = Bus::new(self, picture);
        let result = program(&mut bus);
        let cycles = bus.finish();
        self.end_frame(cycles, samples);
        result
    }

    fn end_frame(&mut self, cycles: u32, samples: Option<&mut Vec<i16>>) {
        self.apu.end_frame(cycles, samples);
        self.frame += 1;
    }

    /// Frames run since power-on.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// How hard the bus has been worked.
    pub fn stats(&self) -> BusStats {
        self.stats
    }

    /// The earliest violation. Its `Display` says when it happened and why it is one.
    pub fn first_violation(&self) -> Option<Violation> {
        self.first_violation
    }

    /// The cartridge's tiles.
    pub fn chr(&self) -> &Arc<ChrRom> {
        self.board.chr()
    }

    /// The cartridge's DMC samples.
    pub fn samples(&self) -> &SampleRom {
        &self.samples
    }

    /// The two nametables, attributes included.
    pub fn nametables(&self) -> &[[u8; 1024]; 2] {
        &self.ppu.memory.nametables
    }

    /// Palette RAM.
    pub fn palette(&self) -> &[u8; 32] {
        &self.ppu.memory.palette
    }

    /// The last value written to the APU register at $4000 + `register`, if any.
    pub fn apu_register(&self, register: u8) -> Option<u8> {
        *self.apu_registers.get(usize::from(register))?
    }

    /// What a read of $4015 would give, without the read's effect on the APU.
    pub(crate) fn apu_status(&self) -> u8 {
        self.apu.clone().read_status(0)
    }

    pub(crate) fn state(&self) -> ConsoleState {
        ConsoleState {
            ppu: self.ppu.clone(),
            board: self.board.state(),
            apu: self.apu.clone(),
            apu_registers: self.apu_registers,
            frame: self.frame,
        }
    }

    /// Goes on from `saved`, which must be valid.
    pub(crate) fn restore(&mut self, saved: ConsoleState) {
        let is_limit_lifted = self.is_sprite_limit_lifted();
        self.ppu = saved.ppu;
        self.lift_sprite_limit(is_limit_lifted);
        self.board.restore(saved.board);
        self.apu.restore(saved.apu);
        self.apu_registers = saved.apu_registers;
        self.frame = saved.frame;
    }

    pub(super) fn write_apu(&mut self, cycle: u32, register: u8, value: u8) {
        self.apu_registers[usize::from(register)] = Some(value);
        self.apu.write(cycle, register, value);
    }

    pub(super) fn record(&mut self, violation: Violation) {
        self.stats.violations = self.stats.violations.saturating_add(1);
        self.first_violation.get_or_insert(violation);
    }
}
