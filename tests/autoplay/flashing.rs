//! No large area flashes more than three times a second.
//!
//! The thresholds are those of WCAG 2.3.1. Each 16×16 block of the screen is followed by itself.

use emberwick::app::{Machine, Pilot};
use emberwick::autoplay::Goal;
use emberwick::nes::{HEIGHT, MasterPalette, Picture, WIDTH};
use emberwick::replay::Setup;

use crate::kit::BUILT_IN;

const BLOCK: usize = 16;
const BLOCKS: usize = WIDTH / BLOCK * (HEIGHT / BLOCK);
const SECOND: u32 = 60;
/// Three flashes are six changes.
const MOST_CHANGES: usize = 6;
/// A quarter of WCAG's field of ten degrees, which is a ninth of the screen.
const MOST_BLOCKS: usize = BLOCKS / 9 / 4;
/// The swing that counts as a change: of relative luminance, and of saturated red.
const SWINGS: [f32; 2] = [0.1, 20.0 / 320.0];

/// One measure of one block.
#[derive(Clone, Copy, Default)]
struct Track {
    extreme: f32,
    is_rising: bool,
    /// The frames of its latest changes, oldest first.
    changes: [Option<u32>; MOST_CHANGES + 1],
}

impl Track {
    /// Returns whether it has changed too often in the second up to `frame`.
    fn follow(&mut self, level: f32, swing: f32, frame: u32) -> bool {
        let back = if self.is_rising { self.extreme - level } else { level - self.extreme };
        if back >= swing {
            self.is_rising = !self.is_rising;
            self.changes.rotate_left(1);
            self.changes[MOST_CHANGES] = Some(frame);
        }
        if back >= swing || back < 0.0 {
            self.extreme = level;
        }
        self.changes[0].is_some_and(|oldest| frame - oldest < SECOND)
    }
}

struct Meter {
    /// By colour.
    levels: [[f32; 2]; 64],
    tracks: [[Track; 2]; BLOCKS],
    frame: u32,
}

impl Meter {
    fn new() -> Self {
        let palette = MasterPalette::default();
        let levels = std::array::from_fn(|colour| {
            let [r, g, b] = palette.rgb(colour as u16).map(|it| (f32::from(it) / 255.0).powf(2.2));
            let red = if r >= 0.8 * (r + g + b) { r - g - b } else { 0.0 };
            [0.2126 * r + 0.7152 * g + 0.0722 * b, red]
        });
        Self { levels, tracks: [Default::default(); BLOCKS], frame: 0 }
    }

    /// Takes in a frame, and returns how many blocks are flashing.
    fn watch(&mut self, colour_at: impl Fn(usize, usize) -> u16) -> usize {
        // A quarter of the pixels, in every row and column.
        const SAMPLES: usize = BLOCK * BLOCK / 4;
        let mut sums = [[0.0; 2]; BLOCKS];
        for y in 0..HEIGHT {
            for x in (y % 4..WIDTH).step_by(4) {
                let (sum, level) = (
                    &mut sums[y / BLOCK * (WIDTH / BLOCK) + x / BLOCK],
                    self.levels[usize::from(colour_at(x, y) % 64)],
                );
                *sum = [sum[0] + level[0], sum[1] + level[1]];
            }
        }
        self.frame += 1;
        let is_flashing = |(tracks, sums): (&mut [Track; 2], [f32; 2])| {
            [0, 1].map(|it| tracks[it].follow(sums[it] / SAMPLES as f32, SWINGS[it], self.frame))
        };
        self.tracks.iter_mut().zip(sums).map(is_flashing).filter(|it| it.contains(&true)).count()
    }
}

#[test]
fn the_meter_tells_four_flashes_a_second_from_three() {
    let worst = |colour: u16, period: u32| {
        let mut meter = Meter::new();
        let is_on = |frame: u32| frame % period < period / 2;
        (0..200).map(|frame| meter.watch(|_, _| if is_on(frame) { colour } else { 0x0F })).max()
    };
    assert_eq!([worst(0x30, 15), worst(0x06, 15), worst(0x30, 20)], [BLOCKS, BLOCKS, 0].map(Some));
}

#[test]
fn the_whole_story_keeps_within_the_flash_limit() {
    let mut machine = Machine::new(BUILT_IN.clone(), &Setup::default()).unwrap();
    let mut pilot = Pilot::new(&machine.game, Goal::Ending);
    let (mut meter, mut picture, mut worst) = (Meter::new(), Picture::default(), (0, 0));
    let mut by_place = std::collections::BTreeMap::new();
    while let Some(input) = pilot.input(&BUILT_IN, &machine.game).unwrap() {
        machine.frame(&input, Some(&mut picture), None);
        let now = (meter.watch(|x, y| picture.index(x, y)), meter.frame);
        worst = worst.max(now);
        let place = machine.game.world().map(|it| it.rooms[0].id.place.name(&BUILT_IN));
        let e = by_place
            .entry((
                place,
                machine.game.world().map(|it| {
                    matches!(
                        it.heroes().next().unwrap().state,
                        emberwick::sim::HeroState::Crossing { .. }
                    )
                }),
            ))
            .or_insert((0, 0));
        *e = now.max(*e);
    }
    println!("{by_place:?}");
    println!(
        "at most {} of {BLOCKS} blocks flash, at frame {} of {}",
        worst.0, worst.1, meter.frame
    );
    assert!(worst.0 <= MOST_BLOCKS, "{} blocks flash at frame {}", worst.0, worst.1);
}
