use std::sync::Arc;

use super::*;
use crate::nes::{ChrRom, ChrTile, Control, Mask, Sprite, SpriteFlags, Status};

const ALL_LAYERS: u8 = 0x1E;

/// A console whose every tile is solid.
fn console() -> Console {
    Console::new(Arc::new(ChrRom::new(&[ChrTile::from_pixels(&[[1; 8]; 8]); 1024])))
}

fn seek(bus: &mut Bus, address: u16) {
    address.to_be_bytes().into_iter().for_each(|byte| bus.write(PPUADDR, byte));
}

fn oam_with(sprite: Sprite) -> [u8; 256] {
    let mut page = [0xFF; 256];
    page[..4].copy_from_slice(&sprite.to_bytes());
    page
}

/// The fault, if any, of making `writes` during rendering so that the last lands near `dot`.
fn fault_at(dot: u32, writes: &[(u16, u8)]) -> Option<Fault> {
    let mut console = console();
    console.run_program(None, None, |bus| {
        bus.write(PPUCTRL, Control::TALL_SPRITES.bits());
        bus.write(PPUMASK, ALL_LAYERS);
        let lead = writes.len() as u32 * Bus::ACCESS_CYCLES * DOTS_PER_CYCLE;
        bus.idle_until(Beam::at(100, dot - lead));
        writes.iter().for_each(|&(address, value)| bus.write(address, value));
    });
    console.first_violation().map(|violation| violation.fault)
}

#[test]
fn a_write_that_changes_the_line_is_clean_only_in_hblank() {
    let greyscale = ALL_LAYERS | Mask::GREYSCALE.bits();
    for writes in [
        &[(PPUMASK, greyscale)][..],
        &[(PPUSCROLL, 3)],
        &[(PPUADDR, 0), (PPUADDR, 0)],
        &[(PPUCTRL, (Control::TALL_SPRITES | Control::BACKGROUND_TABLE).bits())],
        &[(BANK_SELECT, 0), (BANK_DATA, 8)],
        &[(MIRRORING, 1)],
    ] {
        let (address, _) = writes[writes.len() - 1];
        assert_eq!(fault_at(128, writes), Some(Fault::TornLine(address)));
        assert_eq!(fault_at(280, writes), None);
    }
}

#[test]
fn an_address_written_during_the_prefetch_tears() {
    assert_eq!(fault_at(330, &[(PPUADDR, 0), (PPUADDR, 0)]), Some(Fault::TornLine(PPUADDR)));
}

#[test]
fn sprite_banks_change_cleanly_only_outside_hblank() {
    let writes = [(BANK_SELECT, 2), (BANK_DATA, 9)];
    assert_eq!(fault_at(128, &writes), None);
    assert_eq!(fault_at(280, &writes), Some(Fault::TornLine(BANK_DATA)));
}

#[test]
fn some_writes_are_never_clean_during_rendering() {
    for (write, fault) in [
        ((PPUDATA, 0), Fault::VideoMemoryBusy),
        ((OAMADDR, 0), Fault::OamBusy),
        ((OAMDATA, 0), Fault::OamBusy),
        ((PPUMASK, 0), Fault::RenderingToggled),
        ((PPUCTRL, 0), Fault::TornLine(PPUCTRL)),
        ((0x4016, 0), Fault::NoSuchRegister(0x4016)),
    ] {
        assert_eq!(fault_at(280, &[write]), Some(fault));
    }
}

#[test]
fn faults_of_a_whole_frame_are_reported() {
    type Program = fn(&mut Bus);
    let cases: [(Fault, Program); 5] = [
        (Fault::OamAddressNotZero, |bus| bus.write(OAMADDR, 4)),
        (Fault::FrameOverrun, |bus| bus.idle(30_000)),
        (Fault::OamBusy, |bus| {
            bus.idle(2000);
            bus.oam_dma(&[0xFF; 256]);
        }),
        (Fault::ForbiddenColour, |bus| {
            seek(bus, 0x3F01);
            bus.write(PPUDATA, 0x0D);
        }),
        (Fault::MixedPatternTables, |bus| {
            bus.write(PPUCTRL, Control::TALL_SPRITES.bits());
            bus.oam_dma(&oam_with(Sprite { y: 9, tile: 2, ..Sprite::HIDDEN }));
            bus.write(IRQ_ENABLE, 0);
        }),
    ];
    for (fault, program) in cases {
        let mut console = console();
        console.run_program(None, None, |bus| {
            bus.write(PPUMASK, ALL_LAYERS);
            program(bus);
        });
        assert_eq!(console.first_violation().map(|violation| violation.fault), Some(fault));
        assert_eq!(console.stats().violations, 1);
    }
}

#[test]
fn an_even_tile_on_the_last_line_miscounts_the_next_frame() {
    let mut console = console();
    for (sprite, irq) in
        [(Sprite { y: 230, tile: 2, ..Sprite::HIDDEN }, IRQ_DISABLE), (Sprite::HIDDEN, IRQ_ENABLE)]
    {
        assert_eq!(console.first_violation(), None);
        console.run_program(None, None, |bus| {
            bus.write(PPUCTRL, Control::TALL_SPRITES.bits());
            bus.write(PPUMASK, ALL_LAYERS);
            bus.oam_dma(&oam_with(sprite));
            bus.write(irq, 0);
        });
    }
    assert_eq!(console.first_violation().unwrap().fault, Fault::MixedPatternTables);
}

#[test]
fn a_violation_says_when_and_why() {
    let mut console = console();
    console.run_program(None, None, |bus| bus.write(0x5000, 0));
    assert_eq!(
        console.first_violation().unwrap().to_string(),
        "frame 0, line 241, dot 13: $5000 is not a register that can be used here"
    );
}

#[test]
fn rendered_frames_average_29780_and_a_half_cycles() {
    let mut console = console();
    let mut run_frame = || {
        let mut bus = Bus::new(&mut console, None);
        bus.write(PPUMASK, ALL_LAYERS);
        bus.finish()
    };
    assert_eq!((0..6).map(|_| run_frame()).sum::<u32>(), 3 * 59_561);
}

#[test]
fn the_apu_reports_a_note_that_was_started() {
    console().run_program(None, None, |bus| {
        bus.write(APU_STATUS, 0x01);
        assert_eq!(bus.read(APU_STATUS), 0x00);
        bus.write(APU + 3, 0x08);
        assert_eq!(bus.read(APU_STATUS), 0x01);
    });
}

#[test]
fn reads_come_one_late_except_from_the_palette() {
    console().run_program(None, None, |bus| {
        for (address, value) in [(0x2005, 0xAB), (0x2F10, 0xCD), (0x3F00, 0xE1)] {
            seek(bus, address);
            bus.write(PPUDATA, value);
        }
        seek(bus, 0x2805);
        assert_eq!([bus.read(PPUDATA), bus.read(PPUDATA)], [0, 0xAB]);
        seek(bus, 0x3F10);
        assert_eq!(bus.read(PPUDATA), 0x21);
        seek(bus, 0x2000);
        assert_eq!(bus.read(PPUDATA), 0xCD);
    });
}

#[test]
fn sprite_zero_hits_except_in_the_last_column_and_under_the_left_clip() {
    let hits = |x, mask| {
        console().run_program(None, None, |bus| {
            bus.oam_dma(&oam_with(Sprite { y: 49, tile: 0, flags: SpriteFlags::BEHIND, x }));
            bus.write(PPUMASK, mask);
            [49, 51].map(|line| {
                bus.idle_until(Beam::at(line, 300));
                bus.read(PPUSTATUS) & Status::SPRITE_ZERO_HIT.bits() != 0
            })
        })
    };
    let clipped = ALL_LAYERS & !Mask::BACKGROUND_LEFT.bits();
    assert_eq!([hits(254, ALL_LAYERS), hits(1, clipped)], [[false, true]; 2]);
    assert_eq!([hits(255, ALL_LAYERS), hits(0, clipped)], [[false, false]; 2]);
}

#[test]
fn forced_blank_shows_the_palette_entry_being_addressed() {
    let mut picture = Picture::default();
    console().run_program(Some(&mut picture), None, |bus| {
        seek(bus, 0x3F05);
        bus.write(PPUDATA, 0x16);
        seek(bus, 0x3F05);
        bus.write(PPUMASK, (Mask::EMPHASIS_BLUE | Mask::GREYSCALE).bits());
    });
    assert!(picture.indices().all(|index| index == 0x10 | 4 << 6));
}
