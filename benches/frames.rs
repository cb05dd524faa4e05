//! Times whole frames beside Nestopia, which plays the same frames from a cartridge.

// The harness is the tests', which use the rest of it.
#[allow(dead_code)]
#[path = "../tests/hardware/compare.rs"]
mod compare;
#[allow(dead_code)]
#[path = "../tests/hardware/nestopia.rs"]
mod nestopia;
#[path = "../tests/common/packs.rs"]
mod packs;

use std::hint::black_box;
use std::time::{Duration, Instant};

use compare::{Emulator, FrameLog, cue};
use emberwick::app::{Machine, Pilot, Scene};
use emberwick::autoplay::Goal;
use emberwick::content::Role;
use emberwick::nes::{HEIGHT, MasterPalette, Picture, WIDTH};
use emberwick::present::View;
use emberwick::replay::Setup;
use emberwick::sim::{CROSSING_FRAMES, HeroState, Input};
use nestopia::Nestopia;

use crate::packs::GAME;

/// The fastest of this many runs counts, since noise only ever adds time.
const RUNS: usize = 15;

/// A segment of the autoplayer's story: the one of this many frames that scores highest.
struct Segment {
    name: &'static str,
    frames: usize,
    score: fn(&View) -> usize,
}

const SEGMENTS: [Segment; 4] = [
    Segment { name: "busy room", frames: 300, score: foes_in_a_room },
    Segment { name: "room slide", frames: CROSSING_FRAMES as usize, score: is_sliding },
    Segment { name: "scrolling map", frames: 300, score: is_walking_outdoors },
    Segment { name: "boss fight", frames: 300, score: actors_with_a_boss },
];

fn foes_in_a_room(view: &View) -> usize {
    if view.level.is_dungeon { view.room.foes(view.pack).count() } else { 0 }
}

fn is_sliding(view: &View) -> usize {
    matches!(view.hero.state, HeroState::Crossing { .. }).into()
}

fn is_walking_outdoors(view: &View) -> usize {
    let is_large = view.def.grid.size()[1] > 24 && !view.def.dark;
    let stride = view.hero.walk_direction;
    if is_large && view.hero.state == HeroState::Free {
        (stride.x.abs() + stride.y.abs()) as usize
    } else {
        0
    }
}

fn actors_with_a_boss(view: &View) -> usize {
    let has_boss =
        view.room.actors.iter().any(|it| view.pack.species[it.species].role == Role::Boss);
    if has_boss { view.room.actors.len() } else { 0 }
}

/// The outputs of a whole frame: logic, bus, picture to RGBA, and sound.
struct Outputs {
    palette: MasterPalette,
    picture: Picture,
    rgba: Vec<u8>,
    samples: Vec<i16>,
}

impl Outputs {
    fn frame(&mut self, machine: &mut Machine, input: &Input) {
        self.samples.clear();
        machine.frame(input, Some(&mut self.picture), Some(&mut self.samples));
        self.picture.to_rgba(&self.palette, &mut self.rgba);
        black_box((&self.rgba, &self.samples));
    }
}

fn fastest<T>(mut prepare: impl FnMut() -> T, mut run: impl FnMut(&mut T)) -> Duration {
    let time = |_| {
        let mut subject = prepare();
        let started = Instant::now();
        run(&mut subject);
        started.elapsed()
    };
    (0..RUNS).map(time).min().unwrap_or_default()
}

/// The story's inputs, and each frame's score for each segment.
fn play_story(mut machine: Machine) -> (Vec<Input>, Vec<[usize; SEGMENTS.len()]>) {
    let pack = machine.pack().clone();
    let mut pilot = Pilot::new(&machine.game, Goal::Ending);
    let mut inputs = Vec::new();
    let mut scores = Vec::new();
    while let Some(input) = pilot.input(&pack, &machine.game).expect("the autoplayer is stuck") {
        machine.game.step(&pack, &input, &mut Default::default());
        let world = machine.game.world().filter(|_| machine.game.scene == Scene::Play);
        let view = world.and_then(|world| View::new(&pack, world, 0));
        scores.push(SEGMENTS.map(|segment| view.as_ref().map_or(0, segment.score)));
        inputs.push(input);
    }
    (inputs, scores)
}

/// The size of the save state of `machine`, and the microseconds to save it and to load it.
fn time_state(machine: &Machine) -> (usize, f64, f64) {
    let mut state = Vec::new();
    let save = fastest(|| (), |()| machine.save_state(&mut state).expect("the game is local"));
    let load = fastest(|| machine.clone(), |it| it.load_state(&state).expect("it was just saved"));
    (state.len(), save.as_secs_f64() * 1e6, load.as_secs_f64() * 1e6)
}

fn main() {
    let pack = GAME.clone();
    let power_on = Machine::new(pack.clone(), &Setup::default()).expect("there is always a title");
    let (inputs, scores) = play_story(power_on.clone());
    let (palette, picture, samples) = Default::default();
    let mut outputs = Outputs { palette, picture, samples, rgba: vec![0; WIDTH * HEIGHT * 4] };

    println!(
        "{:14} {:>9} {:>9} {:>7} {:>14} {:>12} {:>9} {:>9}",
        "",
        "ours, µs",
        "Nestopia",
        "ratio",
        "ticks a second",
        "state, bytes",
        "save, µs",
        "load, µs"
    );
    for (index, segment) in SEGMENTS.iter().enumerate() {
        let totals =
            scores.windows(segment.frames).map(|it| it.iter().map(|it| it[index]).sum::<usize>());
        let (first, _) =
            totals.enumerate().max_by_key(|&(_, total)| total).expect("the story is long");
        let mut start = power_on.clone();
        let played = &inputs[first..first + segment.frames];
        inputs[..first].iter().for_each(|input| outputs.frame(&mut start, input));

        let mut machine = start.clone();
        let plan_of = |input| {
            machine.frame(input, None, None);
            machine.plan().clone()
        };
        let plans = played.iter().map(plan_of).collect();
        let rom =
            FrameLog { name: segment.name.into(), start: start.console.clone(), plans }.to_rom();

        let each = |spent: Duration| spent.as_secs_f64() * 1e6 / segment.frames as f64;
        let ours = each(fastest(
            || start.clone(),
            |it| played.iter().for_each(|input| outputs.frame(it, input)),
        ));
        let theirs = each(fastest(
            || cue::<Nestopia>(&rom),
            |it| played.iter().for_each(|_| it.skip_frame()),
        ));
        let logic = each(fastest(
            || start.game.clone(),
            |it| played.iter().for_each(|input| it.step(&pack, input, &mut Default::default())),
        ));
        let (bytes, save, load) = time_state(&start);
        println!(
            "{:14} {ours:9.1} {theirs:9.1} {:6.1}× {:14.0} {bytes:12} {save:9.1} {load:9.1}",
            segment.name,
            theirs / ours,
            1e6 / logic
        );
    }

    let mut times = vec![Duration::MAX; inputs.len()];
    for mut machine in vec![power_on; 3] {
        for (input, time) in inputs.iter().zip(&mut times) {
            let started = Instant::now();
            outputs.frame(&mut machine, input);
            *time = started.elapsed().min(*time);
        }
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let worst = times.iter().max();
    println!(
        "whole story, {} frames: mean {mean:.1?}, worst {:.1?}",
        times.len(),
        worst.unwrap_or(&mean)
    );
}
