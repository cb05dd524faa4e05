//! An autoplayer from a damaged save state is either refused or safe to use.

use emberwick::autoplay::{Autoplayer, Goal, MenuChoice};
use emberwick::content::Difficulty;
use emberwick::sim::{Command, Input, PlaceId, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::packs::TEST_PACK;
use crate::run::seeds;

/// Plays one tick as the demo does. Being stuck presses nothing.
fn tick(player: &mut Autoplayer, world: &mut World) {
    let mut input = Input::from(player.pads(&TEST_PACK, world).unwrap_or_default());
    input.commands.extend(player.menu_choice().map(MenuChoice::command));
    world.step(&TEST_PACK, &input);
}

/// Some states from a run. Every state of the run must be valid.
fn states(place: PlaceId, goal: Goal, players: u8) -> Vec<(Autoplayer, World)> {
    let mut world = World::new(&TEST_PACK, place, 0, Difficulty::Normal);
    let commands = (0..players).map(|id| Command::Join { player: id, tethered: true }).collect();
    world.step(&TEST_PACK, &Input { commands, ..Input::default() });
    let mut player = Autoplayer::new(goal, players);
    let mut states = Vec::new();
    for frame in 0..12_000 {
        tick(&mut player, &mut world);
        assert!(player.is_valid(&TEST_PACK, &world), "{goal:?}, frame {frame}");
        if frame % 101 == 0 {
            states.push((player.clone(), world.clone()));
        }
    }
    states
}

/// Replaces a byte with a small number, any byte, or the encoding of an integer near its limit.
fn mutate(bytes: &mut Vec<u8>, rng: &mut Pcg32) {
    let at = rng.random_range(0..bytes.len());
    let limit = [u16::MAX.into(), u32::MAX.into(), u64::MAX][rng.random_range(0..3)];
    let replacement = match rng.random_range(0..3) {
        0 => vec![rng.random_range(0..12)],
        1 => vec![rng.random()],
        _ => postcard::to_stdvec(&(limit - rng.random_range(0..2))).unwrap(),
    };
    bytes.splice(at..=at, replacement);
}

#[test]
fn a_mutated_autoplayer_is_refused_or_plays_on() {
    let start = PlaceId::Level(TEST_PACK.rules.start.unwrap());
    let story = states(start, Goal::Ending, 1);
    let undercroft = states(PlaceId::Undercroft, Goal::Depth(9), 2);
    let states = [story, undercroft].concat();
    let mut accepted = 0;
    let mut refused = 0;
    for seed in seeds(8000) {
        let mut rng = Pcg32::seed_from_u64(seed);
        let (player, world) = &states[rng.random_range(0..states.len())];
        let mut bytes = postcard::to_stdvec(player).unwrap();
        for _ in 0..rng.random_range(1..=2) {
            mutate(&mut bytes, &mut rng);
        }
        let Ok(mut player) = postcard::from_bytes::<Autoplayer>(&bytes) else { continue };
        if !player.is_valid(&TEST_PACK, world) {
            refused += 1;
            continue;
        }
        accepted += 1;
        let mut world = world.clone();
        for _ in 0..9 {
            if let Some(MenuChoice::Tool(_, item) | MenuChoice::Charm(_, item)) =
                player.menu_choice()
            {
                assert!(TEST_PACK.items.has(item), "seed {seed}");
            }
            tick(&mut player, &mut world);
        }
        assert!(player.is_valid(&TEST_PACK, &world), "seed {seed}");
    }
    assert!(accepted > 1000 && refused > 100, "{accepted} accepted, {refused} refused");
}
