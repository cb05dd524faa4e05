//! Seeded random register programs, run on our bus and on tetanes's chips in lockstep.
//!
//! They go beyond what a frame plan can ask for. Every read and every picture must agree.

use emberwick::cartridge::Cartridge;
use emberwick::nes::register::*;
use emberwick::nes::timing::{Beam, PRE_RENDER_LINE};
use emberwick::nes::{Bus, Console, Control, Mask, Picture, Sprite, Status};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::compare::{Emulator, assert_clean, assert_same_picture};
use crate::tetanes::Tetanes;
use crate::{random, seeds};

/// Makes each access on both consoles, at the same point of the frame to within a CPU cycle.
struct Pair<'a, 'bus> {
    ours: &'a mut Bus<'bus>,
    theirs: &'a mut tetanes_core::bus::Bus,
    rng: &'a mut Pcg32,
    seen: &'a mut Seen,
    name: &'a str,
}

/// Counts of the rarer events, so that the test can show it reached them.
#[derive(Debug, Default)]
struct Seen {
    sprite_zero_hits: u32,
    overflows: u32,
    irqs: u32,
}

impl Pair<'_, '_> {
    fn their_beam(&self) -> Beam {
        Beam::at(self.theirs.ppu.scanline.into(), self.theirs.ppu.cycle.into())
    }

    /// tetanes applies a write to $2006 a few dots late, so this lets a cycle pass first.
    fn their_video_address(&mut self) -> u16 {
        self.theirs.read(0);
        self.theirs.ppu.scroll.v
    }

    /// Idles theirs until its next access will fall where ours has just fallen.
    fn catch_up(&mut self) {
        while self.their_beam().plus(3) < self.ours.beam() {
            self.theirs.read(0);
        }
    }

    fn write(&mut self, address: u16, value: u8) {
        self.ours.write(address, value);
        self.catch_up();
        self.theirs.write(address, value);
    }

    fn write_random(&mut self, address: u16) {
        let value = match address {
            PPUDATA => random::video_byte(self.their_video_address(), self.rng),
            _ => self.rng.random(),
        };
        self.write(address, value);
    }

    fn read(&mut self, address: u16) -> [u8; 2] {
        let ours = self.ours.read(address);
        self.catch_up();
        [ours, self.theirs.read(address)]
    }

    fn assert_read(&mut self, address: u16) -> u8 {
        let [ours, theirs] = self.read(address);
        assert_eq!(ours, theirs, "{}: ${address:04X} at {}", self.name, self.ours.beam());
        ours
    }

    fn seek(&mut self, address: u16) {
        address.to_be_bytes().into_iter().for_each(|byte| self.write(PPUADDR, byte));
    }

    /// Gives both consoles the same registers, memory and banks. It takes a frame of forced blank.
    fn initialise(&mut self) {
        self.read(PPUSTATUS);
        for address in [PPUCTRL, PPUMASK, OAMADDR, MIRRORING, IRQ_DISABLE] {
            self.write(address, 0);
        }
        for register in 0..6 {
            self.write(BANK_SELECT, register);
            self.write_random(BANK_DATA);
        }
        for (address, register, length) in
            [(0x3F00, PPUDATA, 32), (0x2000, PPUDATA, 2048), (0x2000, OAMDATA, 256)]
        {
            self.seek(address);
            (0..length).for_each(|_| self.write_random(register));
        }
        self.read(PPUDATA);
    }

    /// Any access that is safe while the PPU is idle.
    fn random_access(&mut self) {
        match self.rng.random_range(0..16) {
            0 => self.write_control(),
            1 => self.write_random(PPUSCROLL),
            2 => self.write_random(PPUADDR),
            3 => {
                self.assert_read(PPUSTATUS);
                let near_palette = self.rng.random_range(0x3EF8..0x4000);
                self.seek(near_palette);
            }
            4 => self.write_random(OAMADDR),
            5 => self.write_random(OAMDATA),
            6 => drop(self.assert_read(OAMDATA)),
            7 => self.write_random(MIRRORING),
            8 => {
                // Only the CHR registers, since the PRG banks are not ours to compare.
                let select = self.rng.random_range(0..6) | self.rng.random::<u8>() & 0x80;
                self.write(BANK_SELECT, select);
                self.write_random(BANK_DATA);
            }
            9..=12 => self.write_random(PPUDATA),
            _ => drop(self.assert_read(PPUDATA)),
        }
    }

    fn write_control(&mut self) {
        let value = self.rng.random::<u8>() & 0x3F;
        self.write(PPUCTRL, value);
    }

    fn write_sprites(&mut self, odd_tiles: bool) {
        self.write(OAMADDR, 0);
        let mut sprites = random::sprites(self.rng);
        // tetanes shows the last line's sprites again on line 0, where sprite 0 would hit.
        sprites[0].y %= 224;
        for sprite in sprites {
            // The last line's sprites are fetched again in the next frame, which may count lines.
            let may_be_even = !odd_tiles && sprite.y < 224;
            let tile = sprite.tile ^ u8::from(may_be_even && self.rng.random());
            Sprite { tile, ..sprite }.to_bytes().into_iter().for_each(|b| self.write(OAMDATA, b));
        }
    }

    /// A vertical blank of random accesses, then a picture with random splits and status reads.
    fn frame(&mut self) {
        let counts_lines = self.rng.random_bool(0.4);
        self.write(IRQ_DISABLE, 0);
        // tetanes leaves greyscale out of palette reads.
        self.write(PPUMASK, 0);
        (0..100).for_each(|_| self.random_access());
        // tetanes lets v carry into a sixteenth bit, which the chip does not have.
        self.theirs.ppu.scroll.v &= 0x7FFF;
        self.write_sprites(counts_lines);
        self.assert_read(PPUSTATUS);

        if !counts_lines && self.rng.random_bool(0.15) {
            let address = self.rng.random_range(0x3EC0..0x3F40);
            self.seek(address);
            let blank = random::mask(self.rng) - Mask::BACKGROUND - Mask::SPRITES;
            return self.write(PPUMASK, blank.bits());
        }
        let mask = random::mask(self.rng);
        self.write(PPUMASK, mask.bits());
        if counts_lines {
            let sizes = [Control::TALL_SPRITES, Control::SPRITE_TABLE];
            let control = sizes[self.rng.random_range(0..2)];
            self.write(PPUCTRL, control.bits());
            self.write(IRQ_RELOAD, 0);
            self.write_irq_register(IRQ_LATCH);
            self.write(IRQ_ENABLE, 0);
        } else {
            self.write_control();
        }
        (0..2).for_each(|_| self.write_random(PPUSCROLL));

        self.ours.idle_until(Beam::at(PRE_RENDER_LINE, 300));
        for line in 0..239 {
            self.check_status(line);
            if counts_lines {
                self.check_irq(line);
            }
            if self.rng.random_bool(0.03) {
                self.split(line);
            }
        }
    }

    /// Reads the flags twice, a few dots apart, at a random point of the line. A flag that rises
    /// on one console must have risen on the other by the next read, which bounds its timing.
    fn check_status(&mut self, line: u32) {
        self.ours.idle_until(Beam::at(line, self.rng.random_range(0..170)));
        let ([our_first, their_first], [our_second, their_second]) =
            (self.read(PPUSTATUS), self.read(PPUSTATUS));
        let early = our_first & !their_second | their_first & !our_second;
        let early = Status::from_bits_truncate(early);
        assert!(early.is_empty(), "{}: {early:?} rose apart, at {}", self.name, self.ours.beam());
        let risen = Status::from_bits_truncate(our_second & !our_first);
        self.seen.sprite_zero_hits += u32::from(risen.contains(Status::SPRITE_ZERO_HIT));
        self.seen.overflows += u32::from(risen.contains(Status::SPRITE_OVERFLOW));
    }

    fn write_irq_register(&mut self, address: u16) {
        let value = self.rng.random_range(0..20);
        self.write(address, value);
    }

    /// Compares the IRQ lines, and sometimes disturbs the counter.
    fn check_irq(&mut self, line: u32) {
        let raised = self.ours.irq_cycle() == Some(self.ours.cycle());
        assert_eq!(raised, self.theirs.mapper.irq_pending(), "{}: IRQ on line {line}", self.name);
        self.seen.irqs += u32::from(raised);
        if raised {
            self.write(IRQ_DISABLE, 0);
        }
        if raised || self.rng.random_bool(0.1) {
            let registers =
                [IRQ_LATCH, IRQ_RELOAD, IRQ_DISABLE, IRQ_ENABLE, IRQ_ENABLE, IRQ_ENABLE];
            let address = registers[self.rng.random_range(0..registers.len())];
            self.write_irq_register(address);
        }
    }

    /// Changes something in the horizontal blank of `line`.
    fn split(&mut self, line: u32) {
        self.ours.idle_until(Beam::at(line, 256));
        match self.rng.random_range(0..5) {
            0 => (0..2).for_each(|_| self.write_random(PPUSCROLL)),
            1 => (0..2).for_each(|_| self.write_random(PPUADDR)),
            2 => [PPUADDR, PPUSCROLL, PPUSCROLL, PPUADDR]
                .into_iter()
                .for_each(|a| self.write_random(a)),
            3 => self.write_random(MIRRORING),
            _ => {
                let mask = random::mask(self.rng);
                self.write(PPUMASK, mask.bits());
            }
        }
    }
}

fn run_program(name: &str, mut console: Console, rng: &mut Pcg32, seen: &mut Seen) {
    // The cartridge supplies the board and its tiles. Its program never runs.
    let Tetanes(mut deck) = Tetanes::power_on(&Cartridge::starting_from(&console).to_ines());
    let mut picture = Picture::default();
    let run_to_vblank = |theirs: &mut tetanes_core::bus::Bus| {
        for line in [240, 241] {
            while theirs.ppu.scanline != line {
                theirs.read(0);
            }
        }
        theirs.clock_sync();
    };
    run_to_vblank(deck.bus_mut());
    for frame in 0..100 {
        console.run_program(Some(&mut picture), None, |ours| {
            let name = &format!("{name}, frame {frame}");
            let mut pair = Pair { ours, theirs: deck.bus_mut(), rng, seen, name };
            if frame == 0 { pair.initialise() } else { pair.frame() }
        });
        run_to_vblank(deck.bus_mut());
        assert_clean(name, &console);
        if frame > 0 {
            assert_same_picture::<Tetanes>(name, frame, &picture, deck.frame_buffer_raw());
        }
    }
}

#[test]
fn random_register_programs_match_tetanes() {
    let mut seen = Seen::default();
    for (seed, mut rng) in seeds(30) {
        let console = random::console(&mut rng);
        run_program(&format!("register program {seed}"), console, &mut rng, &mut seen);
    }
    // The flag counts are of those caught rising between two reads, which is what times them.
    assert!(seen.sprite_zero_hits >= 10 && seen.overflows >= 10 && seen.irqs >= 1000, "{seen:?}");
}
