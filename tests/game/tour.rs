//! Saves and save states from all over the showcase's story, which uses every feature.

use std::sync::LazyLock;

use emberwick::app::{Game, Machine, Pilot};
use emberwick::autoplay::Goal;
use emberwick::nes::Picture;
use emberwick::replay::Setup;
use emberwick::save::{Save, SaveSlot};
use emberwick::sim::{Buttons, Input};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::packs::TOUR;
use crate::targets::state::{repaired, saved};

/// Frames between the moments that are tried.
const PERIOD: usize = 131;

/// The machine at each moment of a story for two, with the inputs that follow.
static MOMENTS: LazyLock<Vec<(Machine, Vec<Input>)>> = LazyLock::new(|| {
    let setup = Setup { players: 2, ..Setup::default() };
    let mut machine = Machine::new(TOUR.clone(), &setup).unwrap();
    let mut pilot = Pilot::new(&machine.game, Goal::Ending);
    let mut moments = vec![(machine.clone(), Vec::new())];
    while let Some(input) = pilot.input(&TOUR, &machine.game).unwrap() {
        machine.frame(&input, None, None);
        let inputs = &mut moments.last_mut().unwrap().1;
        inputs.push(input);
        if inputs.len() == PERIOD {
            moments.push((machine.clone(), Vec::new()));
        }
    }
    assert!(moments.len() > 50);
    moments
});

#[test]
fn a_loaded_state_shows_what_the_machine_would_have() {
    for (index, (machine, inputs)) in MOMENTS.iter().enumerate() {
        let mut loaded = MOMENTS[0].0.clone();
        loaded.load_state(&saved(machine)).unwrap_or_else(|it| panic!("moment {index}: {it}"));
        let mut machines = [machine.clone(), loaded];
        for input in inputs.iter().take(12) {
            let [ours, theirs] = machines.each_mut().map(|machine| {
                let mut picture = Picture::default();
                machine.frame(input, Some(&mut picture), None);
                (picture, machine.game.hash())
            });
            assert_eq!(ours, theirs, "moment {index}");
        }
    }
}

#[test]
fn a_damaged_state_is_refused_or_plays_on() {
    let mut random = Pcg32::seed_from_u64(0);
    let mut loaded = 0;
    for (machine, _) in MOMENTS.iter() {
        let whole = saved(machine);
        // The world and the presenter come first, and the console has a fuzz target of its own.
        let reach = machine.game.encode().len() + 200;
        for _ in 0..100 {
            let mut state = whole.clone();
            let at = random.random_range(36..reach);
            state[at] = [random.random(), state[at] ^ 1, 127][random.random_range(0..3)];
            let mut machine = machine.clone();
            if machine.load_state(&repaired(&state)).is_ok() {
                loaded += 1;
                for pad in [Buttons::empty(), Buttons::A | Buttons::UP, Buttons::B] {
                    machine.frame(&Input::from([pad; _]), None, None);
                }
                machine.game.save(&TOUR);
            }
        }
    }
    assert!(loaded > 1000, "only {loaded} got as far as being played");
}

#[test]
fn the_story_can_be_finished_from_a_save_of_any_moment() {
    for (index, (machine, _)) in MOMENTS.iter().enumerate() {
        let Some(save) = machine.game.world().and_then(|it| Save::of(&TOUR, it)) else { continue };
        let mut setup = Setup::default();
        setup.profile.slots[0] = SaveSlot::Used(Save::from_file(&save.to_file()).unwrap().into());
        let mut game = Game::new(&TOUR, &setup).unwrap();
        let mut pilot = Pilot::new(&game, Goal::Ending);
        let next = |pilot: &mut Pilot, game: &Game| {
            pilot.input(&TOUR, game).unwrap_or_else(|stuck| panic!("moment {index}: {stuck}"))
        };
        while let Some(input) = next(&mut pilot, &game) {
            game.step(&TOUR, &input, &mut Default::default());
        }
        assert!(game.world().unwrap().is_won(&TOUR), "moment {index}");
    }
}
