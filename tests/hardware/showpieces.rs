//! The showcase's screen effects and large figure, as cartridges.

use emberwick::autoplay::Goal;
use emberwick::nes::{FramePlan, Mask};
use emberwick::replay::Setup;
use emberwick::sim::Buttons;

use crate::compare::Emulator;
use crate::nestopia::Nestopia;
use crate::packs::SHOWCASE;
use crate::recording::Recording;
use crate::tetanes::Tetanes;

/// The autoplayer beats the boss, and day breaks.
fn played(players: u8) -> Recording {
    let setup = Setup { start: Some("board".into()), players, ..Setup::default() };
    let mut recording = Recording::of(&SHOWCASE, "showpieces", &setup);
    recording.hold(Buttons::empty(), 260);
    recording.autoplay(Goal::Place(SHOWCASE.levels.id("board").unwrap()));
    recording.hold(Buttons::empty(), 150);
    recording
}

fn showpieces_match<E: Emulator>(players: u8) {
    let recording = played(players);
    let plans = || recording.frame_logs.iter().flat_map(|log| &log.plans);
    let masks = || plans().flat_map(|plan| &plan.splits).filter_map(|split| split.mask);
    let tints = masks().fold(Mask::empty(), Mask::union);
    assert!(tints.contains(Mask::GREYSCALE | Mask::EMPHASIS_RED | Mask::EMPHASIS_BLUE));
    assert!(masks().any(|mask| !mask.contains(Mask::BACKGROUND)));
    assert!(plans().any(|plan| plan.splits.len() > FramePlan::MAX_SPLITS * 3 / 4));
    recording.frame_logs.iter().for_each(|log| log.assert_matches::<E>());
}

#[test]
fn showpieces_match_tetanes() {
    showpieces_match::<Tetanes>(1);
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn showpieces_match_nestopia() {
    showpieces_match::<Nestopia>(1);
    showpieces_match::<Nestopia>(2);
}
