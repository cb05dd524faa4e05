//! Save states: what they keep, what they leave to the host, and what is refused.

use std::collections::BTreeMap;
use std::process::Command;
use std::{env, fs};

use emberwick::app::{Machine, Pilot, StateError};
use emberwick::autoplay::Goal;
use emberwick::content::Role;
use emberwick::nes::Picture;
use emberwick::present::View;
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, HeroState, Input, RULES_VERSION};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use crate::arena::arena_files;
use crate::packs::{GAME, TEST_PACK, load};
use crate::targets::state::{repaired, saved};

/// Names the file of cases for the second process.
const CASES: &str = "EMBERWICK_STATES";
/// Frames that are compared after each state.
const COMPARED_FRAMES: usize = 120;

fn machine(start: &str) -> Machine {
    Machine::new(TEST_PACK.clone(), &Setup { start: Some(start.into()), ..Setup::default() })
        .unwrap()
}

/// A machine whose picture is lit and whose music is sounding.
fn warm_machine(start: &str) -> Machine {
    let mut machine = machine(start);
    outputs(&mut machine, &vec![Buttons::RIGHT.into(); 60]);
    machine
}

/// A hash of the pictures and samples that `inputs` give.
fn outputs(machine: &mut Machine, inputs: &[Input]) -> u64 {
    let (mut picture, mut samples, mut hash) = (Picture::default(), Vec::new(), Xxh3::new());
    let mut indices = Vec::new();
    for input in inputs {
        machine.frame(input, Some(&mut picture), Some(&mut samples));
        indices.clear();
        picture.indices().for_each(|index| indices.push(index));
        hash.update(bytemuck::cast_slice::<u16, u8>(&indices));
    }
    hash.update(bytemuck::cast_slice::<i16, u8>(&samples));
    hash.digest()
}

#[derive(Serialize, Deserialize)]
struct Case {
    name: String,
    state: Vec<u8>,
    inputs: Vec<Input>,
    outputs: u64,
}

/// What is notable about the frame that `machine` has just played.
fn moments(machine: &Machine) -> Vec<&'static str> {
    let game = &machine.game;
    let view = game.world().and_then(|world| View::new(&GAME, world, 0));
    let Some(view) = view.filter(|_| game.scene.name() == "play") else {
        return vec![game.scene.name()];
    };
    let talk = view.hero.talk();
    let held = talk.and_then(|talk| talk.holding);
    let has_boss = view.room.actors.iter().any(|it| GAME.species[it.species].role == Role::Boss);
    let is_walking = view.hero.state == HeroState::Free && view.hero.clock > 30;
    let moments = [
        ("demo", game.is_demo()),
        ("slide", matches!(view.hero.state, HeroState::Crossing { .. }) && view.hero.clock > 20),
        ("dialogue", talk.is_some_and(|talk| talk.shown > 5)),
        ("fanfare", held.is_some_and(|item| GAME.items[item].fanfare.is_some())),
        ("dark room", view.def.dark && is_walking),
        ("map", !view.level.is_dungeon && is_walking),
        ("boss", has_boss && !view.room.missiles.is_empty()),
        ("undercroft", view.world.delve.is_some() && !game.is_demo() && is_walking),
        ("two players", view.room.heroes.len() == 2 && view.room.foes(&GAME).count() > 1),
    ];
    moments.into_iter().filter(|&(_, is_now)| is_now).map(|(name, _)| name).collect()
}

/// Plays while `next` gives inputs, and checks on the way that states load. Returns a case for the
/// first frame of each kind of moment.
fn cases_of(mut machine: Machine, mut next: impl FnMut(&Machine) -> Option<Input>) -> Vec<Case> {
    let (mut inputs, mut firsts, mut other) = (Vec::new(), BTreeMap::new(), machine.clone());
    while let Some(input) = next(&machine) {
        machine.frame(&input, None, None);
        inputs.push(input);
        for name in moments(&machine) {
            firsts.entry(name).or_insert_with(|| (inputs.len(), machine.clone()));
        }
        if inputs.len() % 23 == 0 {
            let state = saved(&machine);
            assert_eq!(other.load_state(&state), Ok(()), "frame {}", inputs.len());
            assert!(saved(&other) == state, "frame {}", inputs.len());
        }
    }
    inputs.resize(inputs.len() + 2 * COMPARED_FRAMES, Input::default());
    let case = |(name, (frame, mut machine)): (&str, (usize, Machine))| {
        // Two frames are heard first, so that the filters have something to remember.
        let (heard, inputs) = inputs[frame..][..2 + COMPARED_FRAMES].split_at(2);
        outputs(&mut machine, heard);
        let state = saved(&machine);
        let outputs = outputs(&mut machine, inputs);
        Case { name: name.into(), state, inputs: inputs.to_vec(), outputs }
    };
    firsts.into_iter().map(case).collect()
}

fn cases_on_the_way_to(goal: Goal, players: u8) -> Vec<Case> {
    let machine = Machine::new(GAME.clone(), &Setup { players, ..Setup::default() }).unwrap();
    let mut pilot = Pilot::new(&machine.game, goal);
    cases_of(machine, |machine| pilot.input(&GAME, &machine.game).unwrap())
}

fn game_at_title() -> Machine {
    Machine::new(GAME.clone(), &Setup::default()).unwrap()
}

/// Through the whole of the shipping game, which has every kind of moment.
#[test]
fn another_process_goes_on_to_the_same_pictures_and_samples() {
    if let Some(file) = env::var_os(CASES) {
        let cases: Vec<Case> = postcard::from_bytes(&fs::read(file).unwrap()).unwrap();
        let mut machine = game_at_title();
        for case in cases {
            machine.load_state(&case.state).unwrap();
            assert_eq!(outputs(&mut machine, &case.inputs), case.outputs, "{}", case.name);
            println!("same: {}", case.name);
        }
        return;
    }
    let mut idle = std::iter::repeat_n(Input::default(), 2400);
    let mut cases = cases_of(game_at_title(), |_| idle.next());
    cases.extend(cases_on_the_way_to(Goal::Depth(2), 1));
    cases.extend(cases_on_the_way_to(Goal::Ending, 2));

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, postcard::to_stdvec(&cases).unwrap()).unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([std::thread::current().name().unwrap(), "--exact", "--nocapture"]);
    let output = command.env(CASES, file.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8_lossy(&output.stdout);
    let screens = ["title", "slots", "opening", "pause", "ending", "demo", "undercroft"];
    let play = ["slide", "dialogue", "fanfare", "dark room", "map", "boss", "two players"];
    for name in screens.into_iter().chain(play) {
        assert!(printed.contains(&format!("same: {name}")), "no {name} in:\n{printed}");
    }
    let largest = cases.iter().map(|case| case.state.len()).max();
    println!("at most {largest:?} of {} bytes", game_at_title().max_state_size());
}

#[test]
fn a_buffer_of_the_largest_size_loads_with_its_padding() {
    let mut machine = warm_machine("undercroft");
    let state = saved(&machine);
    let mut padded = state.clone();
    padded.resize(machine.max_state_size(), 0);
    machine.frame(&Input::default(), None, None);
    assert_eq!(machine.load_state(&padded), Ok(()));
    assert!(saved(&machine) == state);
}

#[test]
fn a_refusal_says_what_is_wrong_and_changes_nothing() {
    let state = saved(&warm_machine("undercroft"));
    let with = |at: usize, bytes: &[u8]| {
        let mut state = state.clone();
        state[at..at + bytes.len()].copy_from_slice(bytes);
        state
    };
    let other_pack =
        load(&arena_files("<Room name='a' roomDef='bare'><Entrance name='in' at='1,1'/></Room>"));
    let of_other_pack = saved(&Machine::new(other_pack.clone(), &Setup::default()).unwrap());
    // The body ends with the number of the frame, which is 60 and so takes one byte.
    let (_, before_frame) = state.split_last().unwrap();
    let last_frame = postcard::to_stdvec(&u64::MAX).unwrap();
    let mut machine = warm_machine("title");
    let refusals = [
        (Vec::new(), StateError::NotAState),
        (vec![0; state.len()], StateError::NotAState),
        (state[..20].to_vec(), StateError::Truncated),
        (before_frame.to_vec(), StateError::Truncated),
        (with(8, &[99]), StateError::OtherFormat(99)),
        (with(12, &(RULES_VERSION + 1).to_le_bytes()), StateError::OtherRules(RULES_VERSION + 1)),
        (of_other_pack, StateError::OtherPack { saved: other_pack.hash, loaded: TEST_PACK.hash }),
        (with(24, &[0xFF; 4]), StateError::TooLarge(machine.max_state_size())),
        (with(1000, &[!state[1000]]), StateError::WrongChecksum),
        (repaired(before_frame), StateError::Malformed),
        (repaired(&[&state[..], &[0]].concat()), StateError::Malformed),
        (repaired(&[before_frame, &last_frame[..]].concat()), StateError::Invalid("console")),
    ];
    let before = saved(&machine);
    for (state, error) in refusals {
        assert_eq!(machine.load_state(&state), Err(error));
        assert!(saved(&machine) == before, "{error}");
    }
}

#[test]
fn settings_the_notice_the_sample_rate_and_muting_stay_with_the_host() {
    let plain = warm_machine("undercroft");
    let mut host = plain.clone();
    host.environment.settings.flicker_free = true;
    host.notify("Hello");
    host.console.set_sample_rate(12_000.0);
    host.console.mute([true; _]);
    let state = saved(&host);
    assert!(state == saved(&plain));

    host.load_state(&state).unwrap();
    assert!(host.environment.settings.flicker_free && host.presenter().notice.is_up());
    let mut samples = Vec::new();
    for _ in 0..10 {
        samples.clear();
        host.frame(&Input::default(), None, Some(&mut samples));
    }
    assert!((199..=200).contains(&samples.len()) && samples.iter().all(|&sample| sample == 0));
}

#[test]
fn a_game_that_is_calling_a_host_has_no_state() {
    let mut machine = machine("title");
    let mut state = saved(&machine);
    machine.join("host", "CODE".parse().unwrap());
    assert_eq!((machine.save_state(&mut state), state.len()), (Err(StateError::Online), 0));
}

#[test]
fn neither_saving_nor_the_frames_after_loading_allocate() {
    let mut machine = warm_machine("undercroft");
    let mut state = saved(&machine);
    state.reserve(machine.max_state_size());
    machine.load_state(&state).unwrap();
    let counted = allocation_counter::measure(|| {
        for pad in [Buttons::A, Buttons::SELECT, Buttons::empty()].into_iter().cycle().take(60) {
            machine.frame(&pad.into(), None, None);
            machine.save_state(&mut state).unwrap();
        }
    });
    assert_eq!(counted.count_total, 0);
}
