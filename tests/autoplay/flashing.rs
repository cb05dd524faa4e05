//! No large area flashes more than three times a second.
//!
//! The thresholds are those of WCAG 2.3.1. What is followed is the mean of each area that it calls
//! large, so a texture that scrolls by is no flash. Nor is one room sliding after another, which
//! flows smoothly one way.

use emberwick::app::Machine;
use emberwick::nes::{HEIGHT, MasterPalette, Picture, WIDTH};
use emberwick::replay::Setup;
use emberwick::sim::HeroState;

use crate::packs::{GAME, load, showcase_files};
use crate::run::STORY;

const BLOCK: usize = 16;
const COLUMNS: usize = WIDTH / BLOCK;
const ROWS: usize = HEIGHT / BLOCK;
/// Blocks across and down an area. That is a little under a quarter of WCAG's field of ten degrees.
const AREA: [usize; 2] = [3, 2];
const SECOND: u32 = 60;
/// Three flashes are six changes.
const MAX_CHANGES: usize = 6;
/// The swing that counts as a change: of relative luminance, and of saturated red.
const SWINGS: [f32; 2] = [0.1, 20.0 / 320.0];

/// One measure of one area.
#[derive(Clone, Default)]
struct Track {
    extreme: f32,
    is_rising: bool,
    /// The frames of its changes in the last second.
    changes: Vec<u32>,
}

impl Track {
    /// Returns how often it has changed in the second up to `frame`.
    fn follow(&mut self, level: f32, swing: f32, frame: u32) -> usize {
        let back = if self.is_rising { self.extreme - level } else { level - self.extreme };
        if back >= swing || back < 0.0 {
            self.extreme = level;
        }
        if back < swing {
            return 0;
        }
        self.is_rising = !self.is_rising;
        self.changes.retain(|&change| frame - change < SECOND);
        self.changes.push(frame);
        self.changes.len()
    }
}

struct Meter {
    /// The linear light of each 8-bit level.
    light: [f32; 256],
    /// The RGBA of each line of each block when it was last seen, and its sum of each measure. Most
    /// are the same from frame to frame.
    spans: Vec<(Span, [f32; 2])>,
    /// By the area's first block.
    tracks: Vec<[Track; 2]>,
    frame: u32,
}

type Span = [u8; BLOCK * 4];

impl Meter {
    fn new() -> Self {
        Self {
            light: std::array::from_fn(|level| (level as f32 / 255.0).powf(2.2)),
            spans: vec![([0; _], [0.0; 2]); COLUMNS * HEIGHT],
            tracks: vec![Default::default(); COLUMNS * ROWS],
            frame: 0,
        }
    }

    fn measure(&self, span: &Span) -> [f32; 2] {
        let mut luminance = 0.0;
        let mut red = 0.0;
        for pixel in span.as_chunks::<4>().0 {
            let r = self.light[usize::from(pixel[0])];
            let g = self.light[usize::from(pixel[1])];
            let b = self.light[usize::from(pixel[2])];
            luminance += 0.2126 * r + 0.7152 * g + 0.0722 * b;
            red += if r >= 0.8 * (r + g + b) { r - g - b } else { 0.0 };
        }
        [luminance, red]
    }

    /// Takes in a frame, and returns the most changes in a second of any area that changed in it.
    fn watch(&mut self, rgba: &[u8]) -> usize {
        const PIXELS: usize = AREA[0] * AREA[1] * BLOCK * BLOCK;
        let mut sums = [[0.0; 2]; COLUMNS * ROWS];
        for (index, span) in rgba.as_chunks().0.iter().enumerate() {
            if self.spans[index].0 != *span {
                self.spans[index] = (*span, self.measure(span));
            }
            let sum = &mut sums[index / (COLUMNS * BLOCK) * COLUMNS + index % COLUMNS];
            sum[0] += self.spans[index].1[0];
            sum[1] += self.spans[index].1[1];
        }
        self.frame += 1;
        let mut most = 0;
        for first in
            (0..=ROWS - AREA[1]).flat_map(|y| (0..=COLUMNS - AREA[0]).map(move |x| y * COLUMNS + x))
        {
            for (measure, track) in self.tracks[first].iter_mut().enumerate() {
                let blocks = (0..AREA[1]).flat_map(|y| &sums[first + y * COLUMNS..][..AREA[0]]);
                let mean = blocks.map(|sum| sum[measure]).sum::<f32>() / PIXELS as f32;
                most = most.max(track.follow(mean, SWINGS[measure], self.frame));
            }
        }
        most
    }
}

#[test]
fn the_meter_tells_four_flashes_a_second_from_three() {
    let palette = MasterPalette::default();
    let worst = |colour: u16, period: u32| {
        let mut meter = Meter::new();
        let picture = |frame: u32| {
            let is_lit =
                |at: usize| frame % period < period / 2 && at % WIDTH < 64 && at / WIDTH < 48;
            let rgba = |at| {
                let [r, g, b] = palette.rgb(if is_lit(at) { colour } else { 0x0F });
                [r, g, b, 255]
            };
            Vec::from_iter((0..WIDTH * HEIGHT).flat_map(rgba))
        };
        (0..200).map(|frame| meter.watch(&picture(frame))).max()
    };
    assert_eq!([worst(0x30, 15), worst(0x06, 15), worst(0x30, 20)], [8, 8, MAX_CHANGES].map(Some));
}

#[test]
fn the_whole_story_keeps_within_the_flash_limit() {
    let mut machine = Machine::new(GAME.clone(), &Setup::default()).unwrap();

    let (mut meter, mut picture, mut worst) = (Meter::new(), Picture::default(), (0, 0));
    let palette = MasterPalette::default();
    let mut rgba = vec![0; WIDTH * HEIGHT * 4];
    let mut too_fast = Vec::new();
    for input in STORY.iter() {
        machine.frame(input, Some(&mut picture), None);
        picture.to_rgba(&palette, &mut rgba);
        let changes = meter.watch(&rgba);
        let hero = machine.game.world().and_then(|world| world.heroes().next());
        if hero.is_some_and(|it| matches!(it.state, HeroState::Crossing { .. })) {
            meter.tracks.as_flattened_mut().iter_mut().for_each(|track| track.changes.clear());
        }
        worst = worst.max((changes, meter.frame));
        too_fast.extend((changes > MAX_CHANGES).then_some((meter.frame, changes)));
    }
    println!("at most {} changes in a second, at frame {} of {}", worst.0, worst.1, meter.frame);
    assert_eq!(too_fast, [], "frames, and the changes in the second up to each");
}

#[test]
fn screen_effects_that_strobe_are_held_to_the_flash_limit() {
    let effects = showcase_files().text("data/effects/board.toml").unwrap();
    let strobes =
        effects.replace("frames = 200", "frames = 3").replace("frames = 20,", "frames = 2,");
    let pack = load(&showcase_files().with("data/effects/board.toml", strobes));
    let setup = Setup { start: Some("board".into()), ..Setup::default() };
    let mut machine = Machine::new(pack, &setup).unwrap();
    let mut meter = Meter::new();
    let mut picture = Picture::default();
    let palette = MasterPalette::default();
    let mut rgba = vec![0; WIDTH * HEIGHT * 4];
    let mut watch = |_| {
        machine.frame(&Default::default(), Some(&mut picture), None);
        picture.to_rgba(&palette, &mut rgba);
        meter.watch(&rgba)
    };
    // The fade in is a change of its own.
    let worst = (0..700).map(&mut watch).skip(100).max().unwrap();
    assert!((4..=MAX_CHANGES).contains(&worst), "{worst} changes in a second");
}
