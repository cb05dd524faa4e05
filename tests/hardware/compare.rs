//! Plays a frame log on our console and, as a cartridge, on another emulator, and compares pixels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use emberwick::cartridge::{Cartridge, LEAD_IN_FRAMES};
use emberwick::desktop::output::write_png;
use emberwick::nes::{ChrRom, Console, FramePlan, MasterPalette, Picture, Step, WIDTH};

/// Somebody else's NES.
pub trait Emulator: Sized {
    const NAME: &str;

    fn power_on(rom: &[u8]) -> Self;

    /// Runs a frame and returns its pixels, each `colour | emphasis << 6`.
    fn next_frame(&mut self) -> &[u16];

    /// Runs a frame that nobody looks at.
    fn skip_frame(&mut self) {
        self.next_frame();
    }

    /// Whether this emulator is known to draw that pixel wrongly.
    fn is_faulty_at(_x: usize, _y: usize) -> bool {
        false
    }
}

/// A console at some moment, and the frames that it goes on to perform.
#[derive(Clone)]
pub struct FrameLog {
    pub name: String,
    pub start: Console,
    pub plans: Vec<FramePlan>,
}

impl FrameLog {
    pub fn to_rom(&self) -> Vec<u8> {
        let mut cartridge = Cartridge::starting_from(&self.start);
        for plan in &self.plans {
            cartridge.record(plan).unwrap_or_else(|full| panic!("{}: {full}", self.name));
        }
        cartridge.to_ines()
    }

    /// Asserts that `E` shows every frame exactly as we do, and that our bus saw no violation.
    pub fn assert_matches<E: Emulator>(&self) {
        self.assert_next_frames_match(&mut cue::<E>(&self.to_rom()));
    }

    /// As [`Self::assert_matches`], and again after the cartridge has looped.
    pub fn assert_matches_twice<E: Emulator>(&self) {
        let mut emulator = cue::<E>(&self.to_rom());
        self.assert_next_frames_match(&mut emulator);
        skip(&mut emulator, LEAD_IN_FRAMES);
        self.assert_next_frames_match(&mut emulator);
    }

    fn assert_next_frames_match<E: Emulator>(&self, emulator: &mut E) {
        let (mut console, mut picture) = (self.start.clone(), Picture::default());
        for (frame, plan) in self.plans.iter().enumerate() {
            console.run_frame(plan, Some(&mut picture), None);
            assert_clean(&self.name, &console);
            assert_same_picture::<E>(&self.name, frame, &picture, emulator.next_frame());
        }
    }
}

/// Powers `E` on with a cartridge, and runs it up to the first recorded frame.
pub fn cue<E: Emulator>(rom: &[u8]) -> E {
    let delay = start_delay::<E>();
    let mut emulator = E::power_on(rom);
    skip(&mut emulator, delay);
    emulator
}

pub fn assert_clean(name: &str, console: &Console) {
    if let Some(violation) = console.first_violation() {
        panic!("{name}: {violation}");
    }
}

/// On a mismatch, writes our frame, theirs and the difference side by side before it panics.
pub fn assert_same_picture<E: Emulator>(name: &str, frame: usize, ours: &Picture, theirs: &[u16]) {
    let mut expected = Vec::with_capacity(theirs.len());
    ours.indices().for_each(|index| expected.push(index));
    if expected == theirs {
        return;
    }
    let differs =
        |at: usize| expected[at] != theirs[at] && !E::is_faulty_at(at % WIDTH, at / WIDTH);
    let Some(first) = (0..expected.len()).find(|&at| differs(at)) else { return };
    let path = write_difference(&format!("{name}-{}-{frame}", E::NAME), &expected, theirs, differs);
    panic!(
        "{name}, frame {frame}: {} pixels differ in {}, first at ({}, {}), where we show ${:02X} \
         and it shows ${:02X}; see {}",
        (0..expected.len()).filter(|&at| differs(at)).count(),
        E::NAME,
        first % WIDTH,
        first / WIDTH,
        expected[first],
        theirs[first],
        path.display(),
    );
}

fn write_difference(
    name: &str,
    ours: &[u16],
    theirs: &[u16],
    differs: impl Fn(usize) -> bool,
) -> PathBuf {
    let palette = MasterPalette::default();
    let mut pixels = Vec::new();
    for start in (0..ours.len()).step_by(WIDTH) {
        let row = start..start + WIDTH;
        pixels.extend(row.clone().map(|at| palette.rgb(ours[at])));
        pixels.extend(row.clone().map(|at| palette.rgb(theirs[at])));
        let dimmed = |at: usize| palette.rgb(ours[at]).map(|channel| channel / 4);
        pixels.extend(row.map(|at| if differs(at) { [255, 0, 255] } else { dimmed(at) }));
    }
    let rgba: Vec<u8> = pixels.into_iter().flat_map(|[r, g, b]| [r, g, b, 255]).collect();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name.replace(' ', "-") + ".png");
    write_png(&path, &rgba, 3 * WIDTH, 2).unwrap();
    path
}

fn skip(emulator: &mut impl Emulator, frames: usize) {
    for _ in 0..frames {
        emulator.skip_frame();
    }
}

/// The frames that `E` runs before a cartridge's first recorded one. It is measured with a
/// cartridge of its own, so that a comparison cannot slide until it happens to match.
fn start_delay<E: Emulator>() -> usize {
    const MARKER: u8 = 0x25;
    let mut plan = FramePlan::default();
    plan.upload(0x3F00, Step::Across, &[MARKER]);
    let start = Console::new(Arc::new(ChrRom::new(&[])));
    let probe = FrameLog { name: "probe".into(), start, plans: vec![plan] };
    let mut emulator = E::power_on(&probe.to_rom());
    (0..60)
        .position(|_| emulator.next_frame().iter().all(|&index| index == u16::from(MARKER)))
        .unwrap_or_else(|| panic!("the player does not start in {}", E::NAME))
}
