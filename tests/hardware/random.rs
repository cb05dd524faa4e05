//! Random tiles, sprites and frames, in which any misplaced pixel shows.

use std::array;
use std::sync::Arc;

use emberwick::nes::*;
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::compare::FrameLog;

/// 32 KiB of noise, some of it sparse so that transparency matters.
pub fn console(rng: &mut Pcg32) -> Console {
    console_of(32, rng)
}

/// As [`console`], with `size` KiB.
pub fn console_of(size: usize, rng: &mut Pcg32) -> Console {
    let tile = |_| {
        let sparse = rng.random_bool(0.4);
        let mut byte = || rng.random::<u8>();
        ChrTile::from_bytes(array::from_fn(
            |_| if sparse { byte() & byte() & byte() } else { byte() },
        ))
    };
    Console::new(Arc::new(ChrRom::new(&(0..size * 64).map(tile).collect::<Vec<_>>())))
}

/// A byte to write at `address`. Palette entries avoid $0D, and keep to six bits because tetanes
/// stores all eight.
pub fn video_byte(address: u16, rng: &mut Pcg32) -> u8 {
    if address & 0x3FFF < 0x3F00 {
        return rng.random();
    }
    Some(rng.random_range(0..0x40)).filter(|&colour| colour != 0x0D).unwrap_or(0x0F)
}

/// A mask with at least one layer on, and usually both.
pub fn mask(rng: &mut Pcg32) -> Mask {
    let layers = match rng.random_range(0..8) {
        0 => Mask::BACKGROUND,
        1 => Mask::SPRITES,
        _ => Mask::BACKGROUND | Mask::SPRITES,
    };
    let mut mask = Mask::from_bits_retain(rng.random()) - Mask::BACKGROUND - Mask::SPRITES;
    mask.set(Mask::GREYSCALE, rng.random_bool(0.1));
    mask | layers
}

/// Sprites with odd tile numbers. Half are crowded together, to overlap and overload lines.
pub fn sprites(rng: &mut Pcg32) -> [Sprite; 64] {
    let crowd: [u8; 2] = rng.random();
    array::from_fn(|_| {
        let spread = if rng.random() { 40 } else { 255 };
        let [x, y] = crowd.map(|corner| corner.wrapping_add(rng.random_range(0..=spread)));
        Sprite::from_bytes([y, rng.random::<u8>() | 1, rng.random(), x])
    })
}

/// Banks in the first 256 KiB.
pub fn banks<const N: usize>(rng: &mut Pcg32) -> [u16; N] {
    array::from_fn(|_| rng.random::<u8>().into())
}

fn scroll(rng: &mut Pcg32) -> Scroll {
    Scroll { x: rng.random_range(0..512), y: rng.random() }
}

fn splits(rng: &mut Pcg32) -> Vec<Split> {
    let mut line = 1;
    let kinds_of_gap = rng.random_range(1..=4);
    let split = |_| {
        let widest = [1, 3, 12, 120][rng.random_range(0..kinds_of_gap)];
        line += rng.random_range(1..=widest);
        let mask = rng.random_bool(0.6).then(|| mask(rng));
        let split = Split { line: line.min(HEIGHT) as u8, mask, ..Split::default() };
        match rng.random_range(0..8) {
            0 => split,
            1..=3 => Split { background_banks: Some(banks(rng)), ..split },
            _ => Split { scroll: Some(scroll(rng)), ..split },
        }
    };
    (0..FramePlan::MAX_SPLITS).map(split).filter(|split| usize::from(split.line) < HEIGHT).collect()
}

/// Queues short or long runs until vertical blank is full.
pub fn fill_uploads(plan: &mut FramePlan, rng: &mut Pcg32) {
    let longest = [2, 12, 64, 255][rng.random_range(0..4)];
    loop {
        let (address, step, room) = match rng.random_range(0..8) {
            0 => (rng.random_range(0x3F00..0x3F20), Step::Across, 32),
            1..=3 => (rng.random_range(0x2000..0x2800), Step::Down, 30),
            _ => (rng.random_range(0x2000..0x3000), Step::Across, 255),
        };
        let bytes: Vec<u8> = (0..rng.random_range(1..=longest.min(room)))
            .map(|_| video_byte(address, rng))
            .collect();
        if plan.upload(address, step, &bytes) < bytes.len() {
            return;
        }
    }
}

/// A frame that changes everything, and works the player as hard as a plan can.
pub fn plan(rng: &mut Pcg32) -> FramePlan {
    let mut plan = FramePlan::default();
    plan.oam = sprites(rng);
    plan.mask = if rng.random_bool(0.05) { Mask::empty() } else { mask(rng) };
    plan.scroll = scroll(rng);
    plan.background_banks = banks(rng);
    plan.sprite_banks = banks(rng);
    plan.splits
        .extend(splits(rng).into_iter().take(rng.random_range(0..2 * FramePlan::MAX_SPLITS)));
    // The DMC is left off: its fetches steal cycles from the splits.
    let write = |rng: &mut Pcg32| (rng.random_range(0..0x14), rng.random());
    let writes = rng.random_range(0..=FramePlan::MAX_SOUND_WRITES);
    plan.sound.extend((0..writes).map(|_| write(rng)));
    fill_uploads(&mut plan, rng);
    plan
}

/// Random frames, starting from a console that has already been filled by others.
pub fn frame_log(seed: u64, frames: usize, rng: &mut Pcg32) -> FrameLog {
    let mut start = console(rng);
    for _ in 0..60 {
        start.run_frame(&plan(rng), None, None);
    }
    let plans = (0..frames).map(|_| plan(rng)).collect();
    FrameLog { name: format!("random plans {seed}"), start, plans }
}
