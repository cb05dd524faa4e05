//! The same input gives the same game, and a simple player breaks nothing.

use std::collections::BTreeSet;

use emberwick::app::Machine;
use emberwick::autoplay::Walker;
use emberwick::content::art::Terrain;
use emberwick::content::{Difficulty, DoorSide};
use emberwick::nes::Picture;
use emberwick::replay::Setup;
use emberwick::sim::{EventKind, HeroState, Input};

use crate::packs::TEST_PACK;
use crate::targets::state::saved;

fn setup(seed: u64) -> Setup {
    let (difficulty, players) = (Difficulty::ALL[seed as usize % 3], 1 + (seed % 2) as u8);
    Setup { start: Some("undercroft".into()), seed, difficulty, players, ..Setup::default() }
}

/// Lets walkers play, and calls `check` after each frame.
fn walk(seed: u64, frames: usize, mut check: impl FnMut(&Machine, &Input)) {
    let mut machine = Machine::new(TEST_PACK.clone(), &setup(seed)).unwrap();
    let mut walkers = [0, 1].map(|player| Walker::new(player, seed + u64::from(player) * 1000));
    for _ in 0..frames {
        let mut input = Input::default();
        for (pad, walker) in input.pads.iter_mut().zip(&mut walkers) {
            *pad = walker.pad(&TEST_PACK, machine.game.world());
        }
        machine.frame(&input, None, None);
        check(&machine, &input);
    }
}

#[test]
fn a_replay_gives_the_same_states_drawn_or_not_and_through_a_restore_at_every_frame() {
    for seed in [1, 2] {
        let mut drawn = Machine::new(TEST_PACK.clone(), &setup(seed)).unwrap();
        let mut restored = drawn.clone();
        let (mut picture, mut samples, mut states) =
            (Picture::default(), Vec::new(), BTreeSet::new());
        walk(seed, 3000, |undrawn, input| {
            drawn.frame(input, Some(&mut picture), Some(&mut samples));
            restored.load_state(&saved(&restored)).unwrap();
            restored.frame(input, None, None);
            assert!(drawn.game.encode() == undrawn.game.encode());
            assert!(saved(&restored) == saved(undrawn));
            assert_eq!((drawn.plan(), restored.plan()), (undrawn.plan(), undrawn.plan()));
            states.insert(undrawn.game.encode());
        });
        assert_eq!(states.len(), 3000);
    }
}

#[test]
fn a_clone_of_the_machine_goes_on_to_the_same_pictures_and_sound() {
    let (mut snapshots, mut inputs) = (Vec::new(), Vec::new());
    walk(3, 1200, |machine, input| {
        inputs.push(input.clone());
        snapshots.extend((inputs.len() % 200 == 0).then(|| machine.clone()));
    });
    let finish = |(index, mut machine): (usize, Machine)| {
        let (mut picture, mut samples) = (Picture::default(), Vec::new());
        inputs[(index + 1) * 200..].iter().for_each(|input| machine.frame(input, None, None));
        machine.frame(&Input::default(), Some(&mut picture), Some(&mut samples));
        (picture, samples)
    };
    let endings: Vec<_> = snapshots.into_iter().enumerate().map(finish).collect();
    assert!(endings.iter().all(|ending| *ending == endings[0]));
}

/// `EMBERWICK_WALKS=1000` makes this a long sweep.
#[test]
fn walkers_cause_no_violation_glitch_or_hero_inside_a_wall() {
    let seeds = std::env::var("EMBERWICK_WALKS").map_or(16, |count| count.parse().unwrap());
    let (mut slides, mut switches, mut scenes) = (BTreeSet::new(), 0, BTreeSet::new());
    let switch = EventKind::Used(TEST_PACK.objects.id("switch").unwrap());
    for seed in 0..seeds {
        walk(seed, 10_000, |machine, _| {
            let (world, frame) = (machine.game.world().unwrap(), machine.console.frame());
            assert_eq!(machine.console.first_violation(), None, "seed {seed}");
            for hero in world.heroes() {
                let (room, def) = (&world.rooms[0], world.def(&TEST_PACK, world.rooms[0].id));
                if let HeroState::Crossing { heading } = hero.state {
                    assert!(machine.presenter().is_up_to_date(), "seed {seed}, frame {frame}");
                    slides.insert(heading);
                    continue;
                }
                let door = hero.doorway(def).map(DoorSide::door_cells);
                let is_wall = |cell| {
                    room.footing(&TEST_PACK, def, cell) == Terrain::Solid
                        && !door.is_some_and(|cells| cells.contains(&cell))
                };
                assert!(!hero.feet().cells().any(is_wall), "seed {seed}, frame {frame}: {hero:?}");
            }
            switches += world.events().iter().filter(|event| event.kind == switch).count();
            scenes.insert(machine.game.scene.name());
        });
    }
    assert!(
        slides.len() == 4 && switches > 0 && scenes.contains("game-over"),
        "{switches} {scenes:?}"
    );
}
