//! The players who are less than perfect, and the figures that they measure a game by.

use std::process::Output;

use emberwick::app::{Game, Pilot};
use emberwick::autoplay::{BossTrial, Figures, Goal, Skill, SkilledPlayer, Tactic, Tally};
use emberwick::content::{Difficulty, Files, Pack, Xy};
use emberwick::replay::Setup;
use emberwick::session::Session;
use emberwick::sim::{Buttons, EventKind, HeroState, PlaceId, Position, World};
use serde_json::Value;
use tempfile::TempDir;

use crate::packs::{self, load};
use crate::programs;
use crate::skills::{sealed, trial};

const FALLIBLE: [Skill; 3] = [Skill::Good, Skill::Novice, Skill::Masher];
const CLEARED: &str = "<Trigger when='cleared' do='open east'/>";

/// Darts about, and rests for a time that the dice decide.
const GNAT: &str = "health = 40\ngait = 'fly'\nstart = 'dart'
    [states.dart]
    animation = 'bat/rest'\nmove = 'flit'\nspeed = 2\nframes = [20, 60]
    next = [{ when = ['done'], to = 'rest' }]
    [states.rest]
    animation = 'bat/rest'\nframes = [5, 40]
    next = [{ when = ['done'], to = 'dart' }]";

fn gnats() -> Files {
    let gnats = "<Actor name='gnat' at='6,2'/><Actor name='gnat' at='7,6'/>";
    trial("sword", &[], &sealed(&format!("{gnats}{CLEARED}"))).with("data/actors/gnat.toml", GNAT)
}

/// A boss with the keys `species`, whose one state has the keys `state`.
fn lair(species: &str, state: &str) -> Files {
    let boss = format!(
        "role = 'boss'\nstart = 'a'\n{species}\n[states.a]\nanimation = 'skeleton/rest'\n{state}"
    );
    let things = format!("<Actor name='ogre' at='10,4'/>{CLEARED}");
    trial("sword, boomerang", &[], &sealed(&things)).with("data/actors/ogre.toml", boss)
}

/// Comes after the hero, and only a boomerang hurts it.
fn hunter() -> Files {
    lair("health = 3\ntouch = 2", "move = 'chase'\nspeed = 0.4\nhurt_only_by = ['boomerang']")
}

fn begin(pack: &Pack, seed: u64) -> World {
    let place = PlaceId::named(pack, "trial").unwrap();
    Session::new(pack, World::new(pack, place, seed, Difficulty::Normal), 1).world
}

/// The first frame in which a player who is shown each world after `alter` presses other buttons
/// than one who is shown it as it is.
fn first_difference(pack: &Pack, skill: Skill, alter: impl Fn(&mut World, u64)) -> Option<u64> {
    let mut world = begin(pack, 0);
    let mut player = SkilledPlayer::new(Goal::Ending, 1, skill, 0);
    let mut twin = player.clone();
    (0..500).find(|&frame| {
        let mut altered = world.clone();
        alter(&mut altered, frame);
        let pads = player.pads(pack, &world).unwrap();
        world.step(pack, &pads.into());
        pads != twin.pads(pack, &altered).unwrap()
    })
}

fn play(pack: &Pack, skill: Skill, seed: u64) -> (Figures, Vec<Buttons>) {
    let setup = Setup { start: Some("trial".into()), ..Setup::default() };
    let mut game = Game::new(pack, &setup).unwrap();
    let mut pilot = Pilot::with_skill(&game, Goal::Ending, skill, seed);
    let mut tally = Tally::default();
    let mut pads = Vec::new();
    while let Some(input) = pilot.input(pack, &game).unwrap_or_else(|it| panic!("{skill:?}: {it}"))
    {
        game.step(pack, &input, &mut Default::default());
        tally.count(pack, game.world());
        pads.push(input.pads[0]);
    }
    (tally.finish(true), pads)
}

fn tools(files: &Files, args: &str) -> Output {
    let folder = TempDir::new().unwrap();
    packs::write(files, &folder.path().join("pack"));
    let args = args.split(' ').chain(["--pack", "pack"]);
    programs::tools().current_dir(&folder).args(args).output().unwrap()
}

#[test]
fn only_the_perfect_player_sees_the_dice() {
    let pack = load(&gnats());
    // Redrawing leaves nothing of a world's own luck, even once its actors have drawn from it.
    let [mut one, mut other] = [1, 2].map(|seed| begin(&pack, seed));
    for _ in 0..60 {
        one.step(&pack, &Default::default());
        other.step(&pack, &Default::default());
        if one.rooms[0].actors[0].clock == 0 {
            let [mut one, mut other] = [one.clone(), other.clone()];
            assert_ne!(one.hash(), other.hash());
            one.redraw_dice(&pack, 3);
            other.redraw_dice(&pack, 3);
            assert_eq!(one.hash(), other.hash());
        }
    }
    let redraw = |world: &mut World, frame| world.redraw_dice(&pack, frame);
    assert!(first_difference(&pack, Skill::Perfect, redraw).is_some());
    for skill in FALLIBLE {
        assert_eq!(first_difference(&pack, skill, redraw), None, "{skill:?}");
    }
}

#[test]
fn a_change_in_the_world_is_answered_only_once_it_is_seen() {
    const MOVED_AT: u64 = 15;
    let pack = load(&lair("health = 3", ""));
    let moved = |world: &mut World, frame| {
        if frame >= MOVED_AT {
            world.rooms[0].actors[0].position = Position::at(Xy::new(24, 40));
        }
    };
    for (skill, lag, slip) in [(Skill::Perfect, 0, 0), (Skill::Good, 12, 2), (Skill::Novice, 20, 4)]
    {
        let late = first_difference(&pack, skill, moved).unwrap() - MOVED_AT;
        assert!((lag..=lag + 2 * slip).contains(&late), "{skill:?} was {late} frames late");
    }
}

#[test]
fn each_of_them_pushes_blocks_changes_tools_and_plays_alike_for_a_seed() {
    let rows = ["..............", ".....B...ooo..", ".........oAo..", ".........ooo.."];
    let puzzle = "<Trigger when='covered 6,5' do='set pushed'/>\
                  <Trigger when='changed 10,5' needs='pushed' do='open east'/>\
                  <Solution>5,3 push south; 4,5 push east</Solution>";
    let pack = load(&trial("sword, bombs, bow", &rows, &sealed(puzzle)));
    for skill in FALLIBLE {
        let [first, again, other] = [1, 1, 2].map(|seed| play(&pack, skill, seed));
        assert!(first == again && first.1 != other.1, "{skill:?}");
    }
}

#[test]
fn the_figures_count_every_try_but_time_only_the_last() {
    let pack = load(&hunter());
    let setup = Setup { start: Some("trial".into()), ..Setup::default() };
    let mut game = Game::new(&pack, &setup).unwrap();
    let mut tally = Tally::default();
    let mut pilot = Pilot::new(&game, Goal::Ending);
    let mut frames = 0;
    let [mut got_up, mut won] = [0; 2];
    loop {
        // The hero stands until beaten, and then the perfect player takes over.
        let world = game.world().unwrap();
        let waits = world.defeats == 0 && world.hero(0).unwrap().1.state != HeroState::Down;
        let input =
            if waits { Some(Default::default()) } else { pilot.input(&pack, &game).unwrap() };
        let Some(input) = input else { break };
        game.step(&pack, &input, &mut Default::default());
        tally.count(&pack, game.world());
        frames += 1;
        let world = game.world().unwrap();
        if world.defeats == 1 && got_up == 0 {
            got_up = world.tick;
        } else if world.events().iter().any(|it| matches!(it.kind, EventKind::Defeated(_))) {
            won = world.tick;
        }
    }
    let Figures { places, bosses, chapters, defeats, .. } = tally.finish(true);
    let place = &places[0];
    assert_eq!(
        (&place.name[..], place.frames, place.wounds, place.defeats),
        ("trial", frames, 6, 1)
    );
    let boss = &bosses[0].cost;
    assert_eq!((&boss.name[..], boss.wounds, boss.defeats), ("ogre", 6, 1));
    assert_eq!((bosses[0].beaten, boss.frames, defeats), (true, u64::from(won - got_up), 1));
    assert!(chapters.len() == 1 && (chapters[0].lives - 1.0).abs() < 1e-9, "{chapters:?}");
}

#[test]
fn a_masher_who_cannot_win_gives_up_and_still_prints_its_figures() {
    let run = |skill| {
        let output = tools(&hunter(), &format!("autoplay --start trial --json --skill {skill}"));
        (output.status.code(), serde_json::from_slice::<Value>(&output.stdout).unwrap())
    };
    let (status, figures) = run("masher");
    let boss = &figures["bosses"][0];
    assert_eq!((status, &figures["won"], &boss["beaten"]), (Some(1), &false.into(), &false.into()));
    assert!(figures["defeats"].as_u64() > Some(1) && boss["defeats"] == figures["defeats"]);
    assert!(boss["frames"] == 0 && figures["places"][0]["frames"] == figures["frames"]);

    let (status, figures) = run("good");
    assert_eq!((status, &figures["won"]), (Some(0), &true.into()));
    assert!(figures["bosses"][0]["frames"].as_u64() > Some(0));
    assert_eq!(tools(&hunter(), "autoplay --json --skill wizard").status.code(), Some(2));
}

#[test]
fn a_trial_tells_a_boss_that_punishes_mashing_from_one_that_falls_to_it() {
    let harmless = lair("health = 3\ntouch = 0", "move = 'chase'\nspeed = 1");
    for (files, expected) in [(hunter(), (100, false)), (harmless, (0, true))] {
        let pack = load(&files);
        let trial = BossTrial::beginning_in(&pack, &begin(&pack, 0)).unwrap();
        for tactic in Tactic::all(&pack) {
            let result = trial.run(&pack, tactic, 0);
            assert_eq!((result.health_lost, result.is_boss_beaten), expected, "{tactic:?}");
        }
    }
}

#[test]
fn measure_prints_the_medians_of_several_seeds() {
    let printed = |args: &str| {
        let output = tools(&hunter(), &format!("measure --start trial --seeds 3 {args}"));
        let text = String::from_utf8(output.stdout).unwrap();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let runs = printed("--jobs 2");
    assert!(runs.starts_with("good on normal: won 3 of 3") && runs.contains("ogre 3/3"), "{runs}");
    assert_eq!(runs, printed("--jobs 1"));
    let bosses = printed("--bosses");
    assert!(bosses.ends_with("ogre 100% (0) 100% (0) 100% (0)"), "{bosses}");
}
