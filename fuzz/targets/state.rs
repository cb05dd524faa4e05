//! Save states, with the length and checksum repaired so that damage reaches the validation.

use std::collections::BTreeMap;

use emberwick::app::{Game, Machine};
use emberwick::nes::Picture;
use emberwick::replay::Setup;
use emberwick::save::{Save, SaveSlot};
use emberwick::session::Session;
use emberwick::sim::{Buttons, Hero, Input};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64;

use super::{Target, machine, playing};
use crate::random_play::{self, PACK};

pub const STATE: Target = Target { name: "state", run, seeds };

/// Where the header has the body's length and checksum, and where the body begins.
const LENGTH: usize = 24;
const CHECKSUM: usize = 28;
const BODY: usize = 36;

/// `state` with a header that vouches for all the bytes after it.
pub fn repaired(state: &[u8]) -> Vec<u8> {
    let mut state = state.to_vec();
    if let Some((header, body)) = state.split_at_mut_checked(BODY) {
        header[LENGTH..CHECKSUM].copy_from_slice(&(body.len() as u32).to_le_bytes());
        header[CHECKSUM..].copy_from_slice(&xxh3_64(body).to_le_bytes());
    }
    state
}

pub fn saved(machine: &Machine) -> Vec<u8> {
    let mut state = Vec::new();
    machine.save_state(&mut state).unwrap();
    state
}

fn run(bytes: &[u8]) -> bool {
    let mut machine = machine(playing());
    let before = saved(&machine);
    if machine.load_state(&repaired(bytes)).is_err() {
        assert!(saved(&machine) == before, "a refused state changed the machine");
        return false;
    }
    // A valid state may have chips that disagree with its presenter, so violations are no finding.
    let mut picture = Picture::default();
    let mut samples = Vec::new();
    let pads = [
        (Buttons::empty(), 2),
        (Buttons::A | Buttons::UP, 14),
        (Buttons::B | Buttons::LEFT, 6),
        (Buttons::START, 13),
        (Buttons::RIGHT, 2),
    ];
    for (pad, frames) in pads {
        let input = Input::from([pad; _]);
        machine.frame(&input, Some(&mut picture), Some(&mut samples));
        (1..frames).for_each(|_| machine.frame(&input, None, None));
    }
    machine.game.save(&PACK);
    true
}

fn seeds() -> Vec<Vec<u8>> {
    menus().into_iter().chain(rooms()).collect()
}

/// One state of each screen that random presses find, and of the demo.
fn menus() -> Vec<Vec<u8>> {
    const PRESSES: [Buttons; 6] =
        [Buttons::A, Buttons::A, Buttons::B, Buttons::DOWN, Buttons::DOWN, Buttons::START];
    let mut setup = Setup::default();
    let story = random_play::world(&PACK, *random_play::starts(&PACK).last().unwrap(), 0);
    setup.profile.slots[1] = SaveSlot::Used(Save::of(&PACK, &story).unwrap().into());
    let title = || machine(Game::new(&PACK, &setup).unwrap());
    let wait = |machine: &mut Machine, frames| {
        (0..frames).for_each(|_| machine.frame(&Input::default(), None, None));
    };
    let mut states = BTreeMap::new();
    let mut random = Pcg32::seed_from_u64(0);
    for _ in 0..20 {
        let mut machine = title();
        for _ in 0..20 {
            machine.frame(&Input::from(*PRESSES.choose(&mut random).unwrap()), None, None);
            wait(&mut machine, 12);
            if !machine.game.is_online() {
                states.entry(machine.game.scene.name()).or_insert_with(|| saved(&machine));
            }
        }
    }
    let mut demo = title();
    wait(&mut demo, 1500);
    assert!(demo.game.is_demo());
    states.into_values().chain([saved(&demo)]).collect()
}

/// One state of each kind of moment that random play comes to.
fn rooms() -> Vec<Vec<u8>> {
    let mut states = BTreeMap::new();
    for (seed, start) in (0..).zip(random_play::starts(&PACK)) {
        let session = Session::new(&PACK, random_play::world(&PACK, start, seed), 2);
        let mut machine = machine(Game::playing(&PACK, session));
        for (frame, input) in random_play::inputs(&PACK, seed).take(240).enumerate() {
            machine.frame(&input, None, None);
            let Some(world) = machine.game.world().filter(|_| frame > 90) else { continue };
            let room = &world.rooms[0];
            let is_busy = !room.missiles.is_empty() && !room.actors.is_empty();
            let kinds = [
                is_busy && world.delve.is_some(),
                is_busy && world.def(&PACK, room.id).dark,
                is_busy && !world.level(&PACK, room.id.place).is_dungeon,
                room.actors.iter().any(|actor| PACK.species[actor.species].beaten.is_some()),
                room.heroes.iter().find_map(Hero::talk).is_some(),
                room.sliding.is_some(),
                room.is_turned,
                !room.pickups.is_empty(),
            ];
            if let Some(kind) = (0..kinds.len()).find(|it| kinds[*it] && !states.contains_key(it)) {
                states.insert(kind, saved(&machine));
            }
        }
    }
    states.into_values().collect()
}
