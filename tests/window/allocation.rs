//! A steady frame of the real program allocates nothing.

use std::collections::BTreeMap;

use emberwick::app::{Game, Pilot, Scene};
use emberwick::autoplay::Goal;
use emberwick::desktop::Paths;
use emberwick::replay::{Replay, Setup};

use crate::packs::{GAME, game_files};

const WARM_UP: u64 = 60;

/// The autoplayer's story, without the hashes that watching would stop to work out.
fn story() -> Replay {
    let setup = Setup { players: 2, ..Setup::default() };
    let mut game = Game::new(&GAME, &setup).unwrap();
    let (mut pilot, mut replay) =
        (Pilot::new(&game, Goal::Ending), Replay::recording(setup, GAME.hash));
    while let Some(input) = pilot.input(&GAME, &game).unwrap() {
        game.step(&GAME, &input, &mut Default::default());
        replay.push(&input);
    }
    replay
}

/// What a steady frame leaves as it was: the screen, the visit to a room, and what there is to
/// save.
fn landmarks(game: &Game) -> impl PartialEq + use<> {
    let world = game.world().map(|it| (it.hero(0).map(|it| it.1.entry), it.story.marks.len()));
    (game.scene.name(), game.profile_edition, world)
}

#[test]
fn no_steady_frame_of_the_story_allocates() {
    let (folder, story) = (tempfile::tempdir().unwrap(), story());
    let file = folder.path().join("story.txt");
    std::fs::write(&file, story.to_string()).unwrap();
    let paths = Paths { data: folder.path().into(), built_in: game_files(), ..Paths::default() };
    let mut frontend = emberwick::desktop::watch(paths, &file).unwrap();
    // The first frames size the buffers for sound.
    (0..WARM_UP).for_each(|_| frontend.frame(48_000.0));
    let (mut steady, mut culprits) = (0, BTreeMap::<_, Vec<_>>::new());
    for frame in WARM_UP..story.frames() {
        let before = landmarks(&frontend.machine.game);
        let counted = allocation_counter::measure(|| frontend.frame(48_000.0));
        let game = &frontend.machine.game;
        if landmarks(game) == before {
            steady += 1;
            let world = game.world().filter(|_| game.scene == Scene::Play);
            let place = world.map_or(game.scene.name(), |it| it.rooms[0].id.place.name(&GAME));
            if counted.count_total > 0 {
                culprits.entry(place).or_default().push((frame, counted.bytes_total));
            }
        }
    }
    println!("{steady} of {} frames are steady", story.frames());
    assert!(steady > story.frames() * 98 / 100);
    culprits.values_mut().for_each(|frames| frames.truncate(6));
    assert!(culprits.is_empty(), "frames and bytes: {culprits:?}");
}
