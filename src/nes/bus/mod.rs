//! The timed bus: the only way to the chips. Every access costs CPU cycles.

use super::mmc3::{Mmc3, REGISTER_BITS};
use super::register::*;
use super::timing::{Beam, DOTS_PER_CYCLE};
use super::{Access, Console, Fault, Picture, Trace, Violation};

/// The CPU's view of the console during one frame, from [`Console::run_program`].
pub struct Bus<'a> {
    console: &'a mut Console,
    picture: Option<&'a mut Picture>,
    pub(super) trace: Option<&'a mut Trace>,
    cycle: u32,
    /// The cycle that the PPU has reached. It catches up only when something could notice.
    ppu_cycle: u32,
}

impl<'a> Bus<'a> {
    /// A load or store with an absolute address. The access happens on the last cycle.
    pub(crate) const ACCESS_CYCLES: u32 = 4;
    /// OAM DMA at its slowest; it is one quicker when it starts on the right cycle.
    pub(crate) const DMA_CYCLES: u32 = 514;

    pub(super) fn new(console: &'a mut Console, picture: Option<&'a mut Picture>) -> Self {
        Self { console, picture, trace: None, cycle: 0, ppu_cycle: 0 }
    }

    /// CPU cycles since vertical blank began.
    pub fn cycle(&self) -> u32 {
        self.cycle
    }

    /// Where the PPU is.
    pub fn beam(&self) -> Beam {
        self.console.ppu.beam_after((self.cycle - self.ppu_cycle) * DOTS_PER_CYCLE)
    }

    /// Spends cycles on instructions that touch no chip.
    pub fn idle(&mut self, cycles: u32) {
        self.cycle += cycles;
    }

    /// Idles until the first cycle at which the beam has reached `target`.
    pub fn idle_until(&mut self, target: Beam) {
        self.cycle = self.cycle.max(self.cycle_of(target));
    }

    /// Stores `value` at `address`.
    pub fn write(&mut self, address: u16, value: u8) {
        self.idle(Self::ACCESS_CYCLES);
        self.note(address, Some(value));
        match address {
            0x2000..0x4000 => self.write_ppu(address & PPUDATA, value),
            _ if is_apu_register(address) => {
                self.console.write_apu(self.cycle, (address - APU) as u8, value);
            }
            0x6000..0x7000 | 0x8000.. => self.write_board(address, value),
            _ => self.report(Fault::NoSuchRegister(address)),
        }
    }

    /// Loads from `address`.
    pub fn read(&mut self, address: u16) -> u8 {
        self.idle(Self::ACCESS_CYCLES);
        self.note(address, None);
        match address {
            0x2000..0x4000 => {
                self.catch_up();
                if let Some(fault) = self.console.ppu.read_hazard(address & PPUDATA) {
                    self.report(fault);
                }
                self.console.ppu.read(address & PPUDATA, &mut self.console.board)
            }
            APU_STATUS => self.console.apu.read_status(self.cycle),
            _ => {
                self.report(Fault::NoSuchRegister(address));
                0
            }
        }
    }

    /// Writes $4014, which halts the CPU while `page` is copied to OAM.
    pub(crate) fn oam_dma(&mut self, page: &[u8; 256]) {
        self.idle(Self::ACCESS_CYCLES);
        let start = self.beam();
        self.idle(Self::DMA_CYCLES);
        self.note(OAMDMA, None);
        self.catch_up();
        if self.console.ppu.has_fetched_since(start) {
            self.report(Fault::OamBusy);
        }
        self.console.ppu.write_oam_page(page);
    }

    /// The cycle from which the scanline IRQ is raised, if nothing is written first. It is the
    /// present cycle if the IRQ is already up, and `None` if none comes in this frame.
    pub fn irq_cycle(&mut self) -> Option<u32> {
        self.catch_up();
        let Console { ppu, board, .. } = &*self.console;
        if board.counter.pending {
            return Some(self.cycle);
        }
        Some(self.cycle_of(ppu.counter_clock(board.counter.clocks_until_irq()?)?))
    }

    pub(super) fn report(&mut self, fault: Fault) {
        let violation = Violation { frame: self.console.frame(), beam: self.beam(), fault };
        self.console.record(violation);
    }

    /// Runs to the next vertical blank and returns the length of the frame in cycles.
    pub(super) fn finish(mut self) -> u32 {
        if self.cycle > self.cycle_of(Beam::FRAME_END) || self.console.ppu.beam > Beam::FRAME_END {
            self.report(Fault::FrameOverrun);
        }
        self.idle_until(Beam::FRAME_END);
        self.catch_up();
        self.console.ppu.wrap_frame();
        self.cycle
    }

    fn note(&mut self, address: u16, value: Option<u8>) {
        if let Some(trace) = self.trace.take() {
            let cycle = self.cycle;
            let beam = self.beam();
            let video_address = self.console.ppu.video_address();
            trace.accesses.push(Access { cycle, beam, address, value, video_address });
            self.trace = Some(trace);
        }
    }

    fn cycle_of(&self, target: Beam) -> u32 {
        self.ppu_cycle + self.console.ppu.dots_until(target).div_ceil(DOTS_PER_CYCLE)
    }

    fn catch_up(&mut self) {
        if let Some(fault) = self.console.ppu.start_hazard(self.beam(), &self.console.board) {
            self.report(fault);
        }
        let mut dots = (self.cycle - self.ppu_cycle) * DOTS_PER_CYCLE;
        if let Some(trace) = &mut self.trace {
            dots = trace.run_lines(dots, self.console, self.picture.as_deref_mut());
        }
        self.console.ppu.run(dots, &mut self.console.board, self.picture.as_deref_mut());
        self.ppu_cycle = self.cycle;
    }

    fn write_ppu(&mut self, address: u16, value: u8) {
        self.catch_up();
        if let Some(fault) = self.console.ppu.write_hazard(address, value) {
            self.report(fault);
        }
        self.console.ppu.write(address, value, &mut self.console.board);
    }

    fn write_board(&mut self, address: u16, value: u8) {
        self.catch_up();
        let Console { ppu, board, .. } = &mut *self.console;
        // The second nametable address is where the two mirrorings differ.
        let mapping = |board: &Mmc3| (board.windows(), board.nametable_at(0x2400));
        let (old_windows, old_nametable) = mapping(board);
        board.write(address, value);
        if !ppu.is_fetching() {
            return;
        }
        let (windows, nametable) = mapping(board);
        let torn = nametable != old_nametable && ppu.tile_change_tears()
            || (0..windows.len()).any(|n| windows[n] != old_windows[n] && ppu.remapping_tears(n));
        if torn {
            self.report(Fault::TornLine(address));
        } else if address & REGISTER_BITS == IRQ_ENABLE && ppu.miscounts_lines() {
            self.report(Fault::MixedPatternTables);
        }
    }
}

#[cfg(test)]
mod tests;
