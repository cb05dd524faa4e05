//! The passage of time: what the PPU does at each point of a line.
//!
//! The PPU runs only when the bus is about to touch it, so its registers hold still for a whole
//! call of [`Ppu::run`]. That lets it draw every line of the span together, a tile row at a time.

use super::Ppu;
use super::painter::Painter;
use crate::nes::mmc3::Mmc3;
use crate::nes::timing::{Beam, DOTS_PER_LINE, PRE_RENDER_LINE};
use crate::nes::{HEIGHT, Picture};

const NEXT_ROW_DOT: u32 = 256;
const RESTART_LINE_DOT: u32 = 257;
/// The first sprite fetch raises A12, which clocks the MMC3.
const COUNTER_DOT: u32 = 260;
const RESTART_FRAME_DOT: u32 = 304;
const PREFETCH_END_DOT: u32 = 336;

pub(super) const RENDERING_START: Beam = Beam::at(PRE_RENDER_LINE, 1);
const RENDERING_END: Beam = Beam::at(HEIGHT as u32, 0);
/// Odd frames skip this dot while rendering is on.
const SKIPPED_DOT: Beam = Beam::at(PRE_RENDER_LINE, 340);

impl Ppu {
    /// Runs for `dots`, drawing each line that begins on the way.
    pub fn run(&mut self, dots: u32, board: &mut Mmc3, picture: Option<&mut Picture>) {
        let from = self.beam;
        self.beam = self.beam_after(dots);
        if self.beam >= RENDERING_START && from < RENDERING_END {
            self.run_lines(from, board, picture);
        }
    }

    fn run_lines(&mut self, from: Beam, board: &mut Mmc3, mut picture: Option<&mut Picture>) {
        let to = self.beam;
        let passes = |beam| from < beam && beam <= to;
        if passes(RENDERING_START) {
            self.begin_rendering();
        }

        let mut painter = None;
        let first = from.max(RENDERING_START);
        let mut start = Beam::at(first.line(), 0);
        let mut line = first.line();
        while start <= to && start < RENDERING_END {
            if line != PRE_RENDER_LINE && passes(start.plus(1)) {
                self.watch_sprites(line as usize, start, board);
                if let Some(picture) = picture.as_deref_mut() {
                    let painter = painter.get_or_insert_with(|| Painter::new(line as usize, self));
                    painter.add_line(self, board, picture);
                }
            }
            let end = start.plus(DOTS_PER_LINE);
            if from <= start && end <= to {
                self.end_line(line, |_| true, board);
            } else {
                self.end_line(line, |dot| passes(start.plus(dot)), board);
            }
            start = end;
            line = if line == PRE_RENDER_LINE { 0 } else { line + 1 };
        }
        if let (Some(painter), Some(picture)) = (&mut painter, picture) {
            painter.draw_strip(self, board, picture);
        }
    }

    fn begin_rendering(&mut self) {
        self.in_vblank = false;
        self.sprite_zero_hit = None;
        self.sprite_overflow = None;
        self.oam.sort_into_lines(self.control.sprite_height());
    }

    /// Works out when on this line the two sprite flags will rise.
    fn watch_sprites(&mut self, y: usize, start: Beam, board: &Mmc3) {
        if self.sprite_zero_hit.is_none() {
            self.sprite_zero_hit = self.sprite_zero_hit_dot(y, board).map(|dot| start.plus(dot));
        }
        if self.sprite_overflow.is_none() && self.mask.renders() {
            let dot = self.oam.overflow_dot(y, self.control.sprite_height());
            self.sprite_overflow = dot.map(|dot| start.plus(dot));
        }
    }

    /// Does those parts of a line's horizontal blank whose dots the beam `passes`.
    fn end_line(&mut self, line: u32, passes: impl Fn(u32) -> bool, board: &mut Mmc3) {
        if !self.mask.renders() {
            return;
        }
        if passes(NEXT_ROW_DOT) {
            self.scroll.next_row();
        }
        if passes(RESTART_LINE_DOT) {
            self.scroll.restart_line();
            self.oam.address = 0;
        }
        if passes(COUNTER_DOT) && self.control.clocks_scanline_counter() {
            board.counter.clock();
        }
        if line == PRE_RENDER_LINE && passes(RESTART_FRAME_DOT) {
            self.scroll.restart_frame();
        }
        // No line follows the last one to undo its prefetch of two tiles, so a program can see it.
        if line == HEIGHT as u32 - 1 && passes(PREFETCH_END_DOT) {
            self.scroll.v = self.scroll.v.tiles_right(2);
            self.oam.end_frame();
        }
    }

    fn will_skip_before(&self, target: Beam) -> bool {
        self.beam < SKIPPED_DOT && SKIPPED_DOT <= target && self.odd_frame && self.mask.renders()
    }

    /// Where the beam will be after `dots`, if no register changes.
    pub fn beam_after(&self, dots: u32) -> Beam {
        let target = self.beam.plus(dots);
        target.plus(u32::from(self.will_skip_before(target)))
    }

    /// Dots until the beam is at or past `target`, if no register changes.
    pub fn dots_until(&self, target: Beam) -> u32 {
        target.since(self.beam) - u32::from(target > SKIPPED_DOT && self.will_skip_before(target))
    }

    /// When the scanline counter gets its `nth` clock from now, counting from 1, if in this frame.
    pub fn counter_clock(&self, nth: u32) -> Option<Beam> {
        let first = Beam::at(PRE_RENDER_LINE, COUNTER_DOT);
        let past = self.beam.plus(1).since(first).div_ceil(DOTS_PER_LINE);
        let beam = first.plus((past + nth - 1) * DOTS_PER_LINE);
        let counts = self.mask.renders() && self.control.clocks_scanline_counter();
        (counts && beam < RENDERING_END).then_some(beam)
    }

    /// Begins the next vertical blank. The beam must have reached [`Beam::FRAME_END`].
    pub fn wrap_frame(&mut self) {
        self.beam = Beam::FRAME_START.plus(self.beam.since(Beam::FRAME_END) % DOTS_PER_LINE);
        self.odd_frame ^= true;
        self.in_vblank = true;
        for flag in [&mut self.sprite_zero_hit, &mut self.sprite_overflow] {
            *flag = flag.map(|_| Beam::FRAME_START);
        }
    }
}
