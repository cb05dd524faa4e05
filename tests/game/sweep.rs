//! Two players pressing buttons at random, from every room and entrance of the game.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use emberwick::app::{Game, Machine};
use emberwick::content::art::Terrain;
use emberwick::content::{DoorSide, Pack};
use emberwick::nes::Picture;
use emberwick::replay::Setup;
use emberwick::session::Session;
use emberwick::sim::{EntryPoint, Hero, HeroState, RoomState, World};

use crate::packs::game_files;
use crate::random_play;

static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| random_play::armed(&game_files()));

/// The most that a machine may hold beyond what it began with, in bytes. It is the room for one
/// world.
const MEMORY_LIMIT: i64 = 256 << 10;

#[derive(Default)]
struct Tally {
    frames: u64,
    /// Those in which the world moved.
    ticks: u64,
    faults: Vec<String>,
}

/// `EMBERWICK_FRAMES=10000000` makes this the long sweep.
#[test]
fn random_play_breaks_nothing_anywhere() {
    let starts = random_play::starts(&PACK);
    let frames = std::env::var("EMBERWICK_FRAMES").map_or(80_000, |count| count.parse().unwrap());
    let frames_per_start = (frames as usize / starts.len()).clamp(200, 3000);
    let mut machine = Machine::new(PACK.clone(), &Setup::default()).unwrap();
    let (mut tally, mut outputs) =
        (Tally::default(), (Picture::default(), Vec::with_capacity(2048)));
    let (mut held, mut most_held, mut places) = (0, 0, BTreeSet::new());
    for (seed, &start) in (0..).zip(starts.iter().cycle()) {
        if tally.frames >= frames && seed >= starts.len() as u64 {
            break;
        }
        let mut fault = None;
        let memory = allocation_counter::measure(|| {
            machine.game = game(start, seed);
            fault = play(&mut machine, seed, frames_per_start, &mut tally, &mut outputs).err();
        });
        tally.faults.extend(fault.map(|fault| format!("seed {seed}, {fault}")));
        places.insert(start.map(|start| start.room.place));
        held += memory.bytes_current;
        most_held = most_held.max(held);
    }
    let Tally { frames, ticks, faults } = tally;
    println!(
        "{frames} frames, {ticks} in play, from {} starts; {most_held} bytes held",
        starts.len()
    );
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(most_held < MEMORY_LIMIT);
    assert!(ticks > frames / 2 && places.len() == PACK.levels.iter().count() + 1);
}

fn game(start: Option<EntryPoint>, seed: u64) -> Game {
    Game::playing(&PACK, Session::new(&PACK, random_play::world(&PACK, start, seed), 2))
}

/// Plays until the frames are up, the players quit, or something is wrong.
fn play(
    machine: &mut Machine,
    seed: u64,
    frames: usize,
    tally: &mut Tally,
    (picture, samples): &mut (Picture, Vec<i16>),
) -> Result<(), String> {
    let violations = machine.console.stats().violations;
    for (frame, input) in random_play::inputs(&PACK, seed).take(frames).enumerate() {
        let is_seen = frame % 16 == 0;
        samples.clear();
        machine.frame(&input, is_seen.then_some(picture), is_seen.then_some(samples));
        tally.frames += 1;
        tally.ticks += u64::from(machine.game.has_ticked());
        let Some(world) = machine.game.world() else { break };
        let fault = |room: &RoomState, what: String| {
            let (place, room) = (room.id.place.name(&PACK), &world.def(&PACK, room.id).name);
            Err(format!("frame {frame}, {place}/{room}: {what}"))
        };
        for room in &world.rooms {
            if machine.console.stats().violations > violations {
                return fault(room, format!("{:?}", machine.console.first_violation()));
            }
            if let Some(hero) = room.heroes.iter().find(|hero| is_in_a_wall(world, room, hero)) {
                return fault(
                    room,
                    format!("a hero is in a wall at {:?}, {:?}", hero.at(), hero.state),
                );
            }
            // What guards a guest against a host must never refuse a real game.
            let player = room.heroes[0].player;
            let client_view = is_seen.then(|| world.client_view(&PACK, player).unwrap().encode());
            if client_view.is_some_and(|it| {
                World::decode_client_view(&PACK, &it, player, Some(world)).is_none()
            }) {
                return fault(room, "a guest would refuse this".into());
            }
        }
    }
    Ok(())
}

fn is_in_a_wall(world: &World, room: &RoomState, hero: &Hero) -> bool {
    let def = world.def(&PACK, room.id);
    let door = hero.doorway(def).map(DoorSide::door_cells);
    let is_wall = |cell| {
        room.footing(&PACK, def, cell) == Terrain::Solid
            && !door.is_some_and(|it| it.contains(&cell))
    };
    !matches!(hero.state, HeroState::Crossing { .. }) && hero.feet().cells().any(is_wall)
}
