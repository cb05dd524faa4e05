use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::nes::timing::VBLANK_CYCLES;
use crate::nes::{ChrRom, ChrTile, Console, Mask, Picture, Scroll, Split, Step};

/// A console whose first 2 KiB bank is blank and whose second is solid, in white on black.
fn console() -> Console {
    let mut tiles = vec![ChrTile::default(); 128];
    tiles.resize(256, ChrTile::from_pixels(&[[1; 8]; 8]));
    let mut console = Console::new(Arc::new(ChrRom::new(&tiles)));
    let mut plan = FramePlan::default();
    plan.upload(0x3F01, Step::Across, &[0x30]);
    console.run_frame(&plan, None, None);
    console
}

fn plan_with(splits: impl IntoIterator<Item = Split>) -> FramePlan {
    let mut plan = FramePlan::default();
    plan.mask = Mask::BACKGROUND;
    plan.splits.extend(splits);
    plan
}

fn bank_split(line: u8, bank: u16) -> Split {
    Split { line, background_banks: Some([bank; 2]), ..Split::default() }
}

#[test]
fn the_budget_constants_are_what_the_handler_spends() {
    let mut plan = plan_with([bank_split(100, 2)]);
    plan.upload(0x2000, Step::Across, &[0; 10]);
    plan.upload(0x2400, Step::Down, &[0; 7]);
    let mut console = console();
    console.run_frame(&plan, None, None);
    let expected = vblank::FIXED_CYCLES + 2 * vblank::RUN_CYCLES + 17 * vblank::BYTE_CYCLES;
    assert_eq!(console.stats().worst_vblank_cycles, expected);
}

#[test]
fn each_split_starts_on_its_line() {
    let lines = [(2, 2), (3, 0), (5, 2), (8, 0), (200, 2), (239, 0)];
    let mut picture = Picture::default();
    let plan = plan_with(lines.map(|(line, bank)| bank_split(line, bank)));
    console().run_frame(&plan, Some(&mut picture), None);
    let white = (0..240).filter(|&y| picture.index(100, y) == 0x30);
    assert!(white.eq([2, 5, 6, 7].into_iter().chain(200..239)));
}

#[test]
fn a_split_that_cannot_be_timed_is_a_violation() {
    let both = Split { scroll: Some(Scroll::default()), ..bank_split(90, 2) };
    for (splits, line) in [
        (vec![bank_split(1, 2)], 1),
        (vec![bank_split(240, 2)], 240),
        (vec![bank_split(50, 2), bank_split(50, 0)], 50),
        (vec![both], 90),
    ] {
        let mut console = console();
        console.run_frame(&plan_with(splits), None, None);
        assert_eq!(console.first_violation().unwrap().fault, Fault::ImpossibleSplit(line));
    }
}

#[test]
fn banks_from_two_outer_banks_are_a_violation() {
    let mut console = console();
    console.run_frame(&plan_with([bank_split(100, 258)]), None, None);
    assert_eq!(console.first_violation().unwrap().fault, Fault::MixedOuterBanks(258));
}

proptest! {
    #[test]
    fn no_uploads_overrun_vertical_blank(lengths in prop::collection::vec(0..40usize, 0..40)) {
        let mut plan = plan_with([bank_split(2, 2)]);
        for length in lengths {
            plan.upload(0x2000, Step::Across, &vec![0; length]);
        }
        let mut console = console();
        console.run_frame(&plan, None, None);
        prop_assert!(console.stats().worst_vblank_cycles <= VBLANK_CYCLES);
        prop_assert_eq!(console.first_violation(), None);
    }

    #[test]
    fn splits_are_clean_whatever_the_irq_latency(
        latency in 1..=7u32,
        steps in prop::collection::vec((1..5u8, any::<bool>()), 1..=FramePlan::MAX_SPLITS),
        widest_gap in 1..5u8,
        sound_writes in 0..=48usize,
    ) {
        let mut line = 1;
        let mut plan = plan_with(steps.iter().zip(1..).map(|(&(gap, scrolls), n)| {
            line += gap.min(widest_gap);
            let scroll = Some(Scroll { x: n.into(), y: 0 });
            let split =
                if scrolls { Split { line, scroll, ..Split::default() } } else { bank_split(line, 2 * u16::from(n)) };
            Split { mask: Some(Mask::from_bits_retain(n << 5) | Mask::BACKGROUND), ..split }
        }));
        plan.sound.extend(vec![(0, 0); sound_writes]);
        let mut console = console();
        // Six frames cover every alignment of the CPU's clock to the PPU's.
        for _ in 0..6 {
            console.run_program(None, None, |bus| perform_with_latency(&plan, latency, bus));
        }
        prop_assert_eq!(console.first_violation(), None);
    }
}
