//! Cartridges with more CHR than an MMC3 can address.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::compare::FrameLog;
use crate::nestopia::Nestopia;
use crate::tetanes::Tetanes;
use crate::{random, seeds};

/// The mapper number of an iNES ROM, and its KiB of CHR.
pub fn board_of(rom: &[u8]) -> (u8, usize) {
    (rom[6] >> 4 | rom[7] & 0xF0, usize::from(u16::from_le_bytes([rom[5], rom[9] >> 4])) * 8)
}

/// Random frames on 2 MiB of noise, each in a random outer bank and within its first `span` KiB.
fn frame_log(seed: u64, span: u16, rng: &mut Pcg32) -> FrameLog {
    let mut start = random::console_of(2048, rng);
    let mut plans = (0..360).map(|_| {
        let mut plan = random::plan(rng);
        let outer_bank = rng.random_range(0..8);
        plan.renumber_banks(|bank, _| outer_bank * 256 + bank % span);
        plan
    });
    plans.by_ref().take(60).for_each(|plan| start.run_frame(&plan, None, None));
    FrameLog { name: format!("outer banks {seed}"), start, plans: plans.collect() }
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn switching_outer_banks_in_every_frame_matches_nestopia() {
    for (seed, mut rng) in seeds(2) {
        let frame_log = frame_log(seed, 256, &mut rng);
        assert_eq!(board_of(&frame_log.to_rom()), (45, 2048));
        frame_log.assert_matches_twice::<Nestopia>();
    }
}

/// tetanes has no mapper 45, so it could not pass any other way.
#[test]
fn a_stretch_that_shows_few_banks_is_a_plain_mmc3_cartridge() {
    for (seed, mut rng) in seeds(1) {
        let frame_log = frame_log(seed, 12, &mut rng);
        assert_eq!(board_of(&frame_log.to_rom()), (4, 128));
        frame_log.assert_matches::<Tetanes>();
    }
}
