//! How much a cartridge holds.

use emberwick::cartridge::{Cartridge, Full};
use emberwick::nes::{FramePlan, Mask, Scroll, Split, Sprite, Step};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::compare::FrameLog;
use crate::nestopia::Nestopia;
use crate::random;

/// Heavier than ordinary play: 40 sprites that all change, a scrolling field, a column of tiles
/// and ten sound writes, in every frame.
fn busy_frame(rng: &mut Pcg32) -> FramePlan {
    let mut plan = FramePlan::default();
    plan.mask = Mask::BACKGROUND | Mask::SPRITES;
    plan.oam = random::sprites(rng);
    plan.oam[40..].fill(Sprite::HIDDEN);
    let scroll = Some(Scroll { x: rng.random_range(0..512), y: rng.random_range(0..208) });
    plan.splits.push(Split { line: 48, scroll, ..Split::default() });
    plan.upload(rng.random_range(0x2000..0x2020), Step::Down, &rng.random::<[u8; 26]>());
    plan.sound.extend((0..10).map(|_| (rng.random_range(0..0x10), rng.random())));
    plan
}

/// As many busy frames as a cartridge accepts, and its refusal of the next.
fn fill_cartridge() -> (FrameLog, Full) {
    let mut rng = Pcg32::seed_from_u64(1);
    let start = random::frame_log(1, 0, &mut rng).start;
    let (mut cartridge, mut plans) = (Cartridge::starting_from(&start), Vec::new());
    loop {
        let plan = busy_frame(&mut rng);
        match cartridge.record(&plan) {
            Ok(()) => plans.push(plan),
            Err(full) => return (FrameLog { name: "full cartridge".into(), start, plans }, full),
        }
    }
}

#[test]
fn half_a_minute_of_busy_play_fits_and_the_refusal_gives_the_count() {
    let (frame_log, full) = fill_cartridge();
    assert!(full.frames >= 1800, "{full}");
    assert_eq!(full.frames, frame_log.plans.len());
    assert_eq!(frame_log.to_rom().len(), 16 + (512 + 32) * 1024);
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn a_full_cartridge_plays_to_its_end_and_loops() {
    fill_cartridge().0.assert_matches_twice::<Nestopia>();
}
