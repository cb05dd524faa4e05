//! The built-in game can be finished.

use emberwick::app::{Game, Pilot, Report};
use emberwick::autoplay::Goal;
use emberwick::content::Difficulty;
use emberwick::replay::Setup;
use emberwick::sim::PlaceId;

use crate::kit::{BUILT_IN, Run, seeds};

const UNDERCROFT: Goal = Goal::Place(PlaceId::Undercroft);

fn beat_the_crypt(setup: &Setup) -> Report {
    let crypt = Goal::Place(PlaceId::named(&BUILT_IN, "crypt").unwrap());
    let run = Run::new(&BUILT_IN, setup).reach(crypt);
    let report = Report::of(&run.machine);
    assert_eq!((run.scenes[0], run.world().difficulty), ("title", setup.difficulty));
    assert!(report.bosses_beaten.contains(&"bone-warden".into()) && !report.won, "{report:?}");
    println!("{setup:?}: {} frames, {} defeats", report.frames, run.world().defeats);
    report
}

#[test]
fn the_crypt_is_won_from_power_on_at_every_difficulty() {
    for seed in seeds(1) {
        for difficulty in Difficulty::ALL {
            beat_the_crypt(&Setup { seed, difficulty, ..Setup::default() });
        }
    }
}

#[test]
fn two_heroes_win_the_crypt_and_both_fight() {
    for seed in seeds(1) {
        let difficulty = Difficulty::ALL[(seed as usize + 1) % 3];
        let report = beat_the_crypt(&Setup { seed, difficulty, players: 2, ..Setup::default() });
        let kills: Vec<_> = report.players.iter().map(|player| player.kills).collect();
        assert!(kills.len() == 2 && !kills.contains(&0), "seed {seed}: {kills:?}");
    }
}

#[test]
fn the_story_reaches_its_ending_with_one_hero_or_two() {
    for (seed, players) in seeds(1).flat_map(|seed| [(seed, 1), (seed, 2)]) {
        let run =
            Run::new(&BUILT_IN, &Setup { seed, players, ..Setup::default() }).reach(Goal::Ending);
        assert!(run.world().is_won(&BUILT_IN));
        assert_eq!(run.scenes.last(), Some(&"ending"));
    }
}

#[test]
fn the_first_floor_of_the_undercroft_is_cleared_for_a_hundred_seeds() {
    for seed in seeds(100) {
        let difficulty = Difficulty::ALL[seed as usize % 3];
        let setup =
            Setup { start: Some("undercroft".into()), seed, difficulty, ..Setup::default() };
        let mut game = Game::new(&BUILT_IN, &setup).unwrap();
        let mut pilot = Pilot::new(&game, UNDERCROFT);
        let stuck = |stuck| panic!("seed {seed}: {stuck}");
        while let Some(input) = pilot.input(&BUILT_IN, &game).unwrap_or_else(stuck) {
            game.step(&BUILT_IN, &input);
        }
        // A defeat would have led to another seed's floor.
        let delve = game.world().unwrap().delve.as_ref().unwrap();
        assert_eq!((delve.seed, delve.depth), (seed, 2));
    }
}

#[test]
fn the_undercroft_is_found_from_the_title_and_from_the_story() {
    let from_title = Run::new(&BUILT_IN, &Setup::default()).reach(UNDERCROFT);
    assert_eq!(from_title.scenes, ["title", "difficulty", "play"]);
    let village = Setup { start: Some("village".into()), ..Setup::default() };
    let from_story = Run::new(&BUILT_IN, &village).reach(UNDERCROFT);
    assert!(from_story.world().checkpoint.is_some());
    for run in [from_title, from_story] {
        assert_eq!(run.world().delve.as_ref().unwrap().depth, 2);
    }
}
