//! Cartridges of made-up frames, which reach cases that the game seldom does.

use emberwick::nes::{FramePlan, HEIGHT, Mask, Picture, Scroll, Split};
use rand::RngExt;

use crate::compare::{Emulator, FrameLog};
use crate::nestopia::Nestopia;
use crate::tetanes::Tetanes;
use crate::{random, seeds};

fn random_plans_match<E: Emulator>(cartridges: u64) {
    for (seed, mut rng) in seeds(cartridges) {
        random::frame_log(seed, 400, &mut rng).assert_matches::<E>();
    }
}

/// The status bar's splits, with the field's wrap on every line that it can take.
fn every_camera_height_matches<E: Emulator>() {
    const RING_HEIGHT: u8 = 208;
    for (seed, mut rng) in seeds(1) {
        let mut frame_log = random::frame_log(seed, RING_HEIGHT.into(), &mut rng);
        frame_log.name = format!("camera heights {seed}");
        for (y, plan) in (0..).zip(&mut frame_log.plans) {
            let x = rng.random_range(0..512);
            let jump =
                |line, x, y| Split { line, scroll: Some(Scroll { x, y }), ..Split::default() };
            plan.mask = Mask::BACKGROUND | Mask::BACKGROUND_LEFT;
            plan.scroll = Scroll { x: 0, y: RING_HEIGHT };
            plan.splits.clear();
            plan.splits.extend([
                jump(32, 256, RING_HEIGHT),
                Split {
                    line: 43,
                    background_banks: Some(random::banks(&mut rng)),
                    ..Split::default()
                },
                Split {
                    mask: Some(plan.mask | Mask::SPRITES | Mask::SPRITES_LEFT),
                    ..jump(48, x, y)
                },
            ]);
            let wrap = Some(256 - usize::from(y)).filter(|&line| line < HEIGHT);
            plan.splits.extend(wrap.map(|line| jump(line as u8, x, 0)));
        }
        frame_log.assert_matches_twice::<E>();
    }
}

/// The most that the player can be asked to do: every byte of every frame differs from the last,
/// and the splits are so close that their handler never returns.
fn the_busiest_frames_match<E: Emulator>() {
    for (seed, mut rng) in seeds(1) {
        let mut frame_log = random::frame_log(seed, 120, &mut rng);
        frame_log.name = format!("busiest frames {seed}");
        for (number, plan) in (0..).zip(&mut frame_log.plans) {
            *plan = FramePlan::default();
            plan.oam = random::sprites(&mut rng);
            plan.mask = random::mask(&mut rng);
            // Each frame's tables replace those of the frame before last.
            let gap = if number < 100 { 2 } else { 1 + number / 2 % 3 };
            plan.splits.extend((0..FramePlan::MAX_SPLITS as u8).map(|index| Split {
                line: 2 + number + index * gap,
                scroll: Some(Scroll { x: rng.random_range(0..512), y: rng.random_range(0..240) }),
                mask: Some(random::mask(&mut rng)),
                background_banks: None,
            }));
            let write = |_| (rng.random_range(0..0x10), rng.random());
            plan.sound.extend((0..FramePlan::MAX_SOUND_WRITES).map(write));
            random::fill_uploads(plan, &mut rng);
        }
        frame_log.assert_matches::<E>();
    }
}

#[test]
fn the_busiest_frames_match_tetanes() {
    the_busiest_frames_match::<Tetanes>();
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn the_busiest_frames_match_nestopia() {
    the_busiest_frames_match::<Nestopia>();
}

#[test]
fn random_plans_match_tetanes() {
    random_plans_match::<Tetanes>(3);
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn random_plans_match_nestopia() {
    random_plans_match::<Nestopia>(10);
}

#[test]
fn every_camera_height_matches_tetanes() {
    every_camera_height_matches::<Tetanes>();
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn every_camera_height_matches_nestopia() {
    every_camera_height_matches::<Nestopia>();
}

#[test]
#[should_panic(expected = "planted fault, frame 2: 1 pixels differ in tetanes, first at (9, 7)")]
fn one_wrong_pixel_fails_the_comparison() {
    let picture = Picture::default();
    let mut theirs: Vec<u16> = picture.indices().collect();
    theirs[7 * 256 + 9] ^= 1;
    crate::compare::assert_same_picture::<Tetanes>("planted fault", 2, &picture, &theirs);
}

#[test]
fn skipping_the_picture_changes_no_later_frame() {
    for (seed, mut rng) in seeds(4) {
        let FrameLog { start, plans, .. } = random::frame_log(seed, 50, &mut rng);
        let (mut drawn, mut undrawn) = (start.clone(), start);
        let mut pictures = [Picture::default(), Picture::default()];
        let mut perform = |plan: &FramePlan, draw_both: bool| {
            let [always, seldom] = &mut pictures;
            drawn.run_frame(plan, Some(always), None);
            undrawn.run_frame(plan, draw_both.then_some(seldom), None);
            pictures[0] == pictures[1]
        };
        for (frame, plan) in plans.iter().enumerate() {
            let draw_both = frame % 10 == 9;
            assert_eq!(perform(plan, draw_both), draw_both, "seed {seed}, frame {frame}");
        }
    }
}
