//! The built-in game can be finished.

use std::collections::BTreeSet;

use emberwick::app::{Game, Pilot, Report};
use emberwick::autoplay::Goal;
use emberwick::content::{Difficulty, Role};
use emberwick::replay::Setup;
use emberwick::sim::{EventKind, Mark, PlaceId};

use crate::packs::GAME;
use crate::run::{Run, STORY, seeds};

const UNDERCROFT: Goal = Goal::Depth(2);

/// Plays from power-on to the last screen, and checks that the whole story was seen.
fn win_the_story(setup: &Setup) -> Run {
    let mut run = Run::new(&GAME, setup);
    if *setup == Setup::default() {
        STORY.iter().for_each(|input| run.frame(input));
    } else {
        run = run.reach(Goal::Ending);
    }
    let (report, world) = (Report::of(&run.machine), run.world());
    assert_eq!(run.scenes[..5], ["title", "slots", "difficulty", "opening", "play"]);
    assert_eq!((run.scenes.last(), world.difficulty), (Some(&"ending"), setup.difficulty));
    let bosses = GAME.species.iter().filter(|(_, it)| it.role == Role::Boss).count();
    assert!(report.won && report.bosses_beaten.len() == bosses, "{report:?}");
    let (secrets, wounds) = (world.story.secrets_found(&GAME), run.count(EventKind::HeroHurt(0)));
    println!(
        "{}: {} frames, {} defeats, {wounds} wounds, {secrets} secrets",
        run.name, report.frames, world.defeats
    );
    run
}

fn win_alone(difficulty: Difficulty) {
    for seed in seeds(1) {
        let run = win_the_story(&Setup { seed, difficulty, ..Setup::default() });
        // Other seeds may be unlucky; one is enough to show that it can be done.
        assert!(seed > 0 || run.hurt_by.is_empty(), "{}: hurt by {:?}", run.name, run.hurt_by);
    }
}

#[test]
fn the_story_is_won_on_easy_with_no_wound_from_a_boss() {
    win_alone(Difficulty::Easy);
}

#[test]
fn the_story_is_won_on_normal_with_no_wound_from_a_boss() {
    win_alone(Difficulty::Normal);
}

#[test]
fn the_story_is_won_on_hard_with_no_wound_from_a_boss() {
    win_alone(Difficulty::Hard);
}

#[test]
fn two_heroes_win_the_story_and_both_fight() {
    for seed in seeds(1) {
        let difficulty = Difficulty::ALL[(seed as usize + 1) % 3];
        let run = win_the_story(&Setup { seed, difficulty, players: 2, ..Setup::default() });
        let kills: Vec<_> = run.world().heroes().map(|hero| hero.kills).collect();
        assert!(kills.len() == 2 && !kills.contains(&0), "seed {seed}: {kills:?}");
    }
}

#[test]
fn each_dungeon_is_won_with_what_a_party_has_on_arrival() {
    let bosses = [
        ("crypt", "bone-warden"),
        ("mill", "wheel-eel"),
        ("mine", "moth-queen"),
        ("forge", "bellows"),
        ("belfry", "snuffer"),
    ];
    for (place, boss) in bosses {
        let setup = Setup { start: Some(place.into()), seed: 1, ..Setup::default() };
        let goal = Goal::until(PlaceId::named(&GAME, place).unwrap());
        let report = Report::of(&Run::new(&GAME, &setup).reach(goal).machine);
        assert!(report.bosses_beaten.contains(&boss.into()) && !report.won, "{report:?}");
    }
}

#[test]
fn every_boss_is_met_and_beaten_on_the_way_down_the_undercroft() {
    let setup = Setup {
        start: Some("undercroft".into()),
        difficulty: Difficulty::Easy,
        ..Setup::default()
    };
    for seed in seeds(1) {
        let mut game = Game::new(&GAME, &Setup { seed, ..setup.clone() }).unwrap();
        let mut pilot = Pilot::new(&game, Goal::Depth(u16::MAX));
        let mut beaten = BTreeSet::new();
        while let Some(world) = game.world().filter(|it| it.floor().unwrap().1 <= 10) {
            assert_eq!(world.defeats, 0, "seed {seed}, after {beaten:?}");
            let flags = GAME.species.iter().filter_map(|(id, it)| Some((id, it.beaten?)));
            let fallen = flags.filter(|&(_, flag)| world.progress().has(Mark::Flag(flag)));
            beaten.extend(fallen.map(|(id, _)| GAME.species.name(id)));
            let input = pilot
                .input(&GAME, &game)
                .unwrap_or_else(|it| panic!("seed {seed}, {:?}: {it}", world.floor()));
            game.step(&GAME, &input.unwrap(), &mut Default::default());
        }
        assert_eq!(beaten.len(), 9, "{beaten:?}");
    }
}

#[test]
fn the_first_floor_of_the_undercroft_is_cleared_for_a_hundred_seeds() {
    for seed in seeds(100) {
        let difficulty = Difficulty::ALL[seed as usize % 3];
        let setup =
            Setup { start: Some("undercroft".into()), seed, difficulty, ..Setup::default() };
        let mut game = Game::new(&GAME, &setup).unwrap();
        let mut pilot = Pilot::new(&game, UNDERCROFT);
        let stuck = |stuck| panic!("seed {seed}: {stuck}");
        while let Some(input) = pilot.input(&GAME, &game).unwrap_or_else(stuck) {
            game.step(&GAME, &input, &mut Default::default());
        }
        // A defeat would have led to another seed's floor.
        let delve = game.world().unwrap().delve.as_ref().unwrap();
        assert_eq!((delve.seed, delve.depth), (seed, 2));
    }
}

#[test]
fn the_undercroft_is_found_from_the_title_and_from_the_story() {
    let from_title = Run::new(&GAME, &Setup::default()).reach(UNDERCROFT);
    assert_eq!(from_title.scenes, ["title", "difficulty", "play"]);
    let village = Setup { start: Some("village".into()), ..Setup::default() };
    let from_story = Run::new(&GAME, &village).reach(UNDERCROFT);
    assert!(from_story.world().checkpoint.is_some());
    for run in [from_title, from_story] {
        assert_eq!(run.world().delve.as_ref().unwrap().depth, 2);
    }
}
