//! The game's own scenes as cartridges. A feature that draws adds its scene to `scenes!`.

use std::collections::BTreeSet;

use emberwick::app::Scene;
use emberwick::autoplay::Goal;
use emberwick::content::{Difficulty, Dir};
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, Mark, PlaceId, RoomId, RoomMark};

use crate::compare::Emulator;
use crate::nestopia::Nestopia;
use crate::packs::{GAME, TOUR};
use crate::recording::Feature::{self, *};
use crate::recording::Recording;
use crate::scale::scaled;
use crate::seeds;
use crate::tetanes::Tetanes;

/// Makes two tests of each function that plays a scene, given what the scene has to show.
macro_rules! scenes {
    ($($scene:ident shows $features:expr;)*) => {$(
        mod $scene {
            use super::*;

            #[test]
            fn matches_tetanes() {
                assert_matches::<Tetanes>([$scene()], &$features);
            }

            #[test]
            #[ignore = "needs libretro-nestopia"]
            fn matches_nestopia() {
                assert_matches::<Nestopia>([$scene()], &$features);
            }
        }
    )*};
}

scenes! {
    front_menus shows [Screen("title"), Screen("options"), Screen("generator"), Fade, ForcedBlank];
    option_pages shows [Screen("options")];
    online_menus shows [Screen("online")];
    new_game shows [Screen("difficulty"), Screen("play")];
    save_slots shows [Screen("slots")];
    pause_pages shows [Screen("pause"), Screen("play")];
    world_map_and_tools shows [Screen("pause"), Screen("play")];
    defeat shows [Screen("game-over")];
    ending shows [Screen("ending")];
    slide_north shows [Slide(Dir::North), DoorwayMask];
    slide_east shows [Slide(Dir::East), DoorwayMask];
    slide_south shows [Slide(Dir::South), DoorwayMask];
    slide_west shows [Slide(Dir::West), DoorwayMask];
    crowd shows [OverloadedLine];
}

/// Compares every frame of `recordings`, which between them must have shown all of `features`. Returns
/// the number of frames.
fn assert_matches<E: Emulator>(
    recordings: impl IntoIterator<Item = Recording>,
    features: &[Feature],
) -> usize {
    let (mut unseen, mut frames) = (BTreeSet::from_iter(features), 0);
    for recording in recordings {
        unseen.retain(|feature| !recording.features.contains(feature));
        for frame_log in &recording.frame_logs {
            frame_log.assert_matches::<E>();
            frames += frame_log.plans.len();
        }
    }
    assert!(unseen.is_empty(), "the scene never showed {unseen:?}");
    frames
}

fn at_title(name: &str) -> Recording {
    let mut recording = Recording::new(name, &Setup::default());
    recording.hold(Buttons::empty(), 90);
    recording
}

fn start_in(place: &str) -> Setup {
    Setup { start: Some(place.into()), ..Setup::default() }
}

fn front_menus() -> Recording {
    let mut recording = at_title("front menus");
    recording.choose("options").press(Buttons::DOWN).press(Buttons::LEFT).press(Buttons::B);
    recording.choose("difficulty").choose("generator").hold(Buttons::empty(), 200);
    recording
}

fn option_pages() -> Recording {
    let mut recording = at_title("option pages");
    recording.choose("options");
    for _page in 0..4 {
        recording.press(Buttons::DOWN).press(Buttons::SELECT);
    }
    recording
}

/// The lobby, typing an address, a notice over it, and a call that fails.
fn online_menus() -> Recording {
    let mut recording = at_title("online menus");
    recording.choose("online").press(Buttons::A).press(Buttons::RIGHT).press(Buttons::A);
    recording.machine.notify("A notice shows over any screen.");
    recording.hold(Buttons::empty(), 30);
    for json in [r#"{"Online": "Calling"}"#, r#"{"Online": "Failed"}"#] {
        recording.machine.game.scene = Scene::Menu(serde_json::from_str(json).unwrap());
        recording.hold(Buttons::empty(), 30);
    }
    recording
}

fn new_game() -> Recording {
    let mut recording = at_title("new game");
    recording.choose("difficulty").choose("play").wander(120);
    recording
}

fn pause_pages() -> Recording {
    let mut recording = Recording::new("pause pages", &start_in("undercroft"));
    recording.hold(Buttons::empty(), 30).press(Buttons::START);
    for _page in 0..4 {
        recording.press(Buttons::RIGHT);
    }
    recording.press(Buttons::B);
    recording
}

/// The shipping game's row of tools, and turning to and from its world map.
fn world_map_and_tools() -> Recording {
    let mut recording = Recording::of(&GAME, "world map and tools", &start_in("pass"));
    recording.hold(Buttons::empty(), 40).hold(Buttons::START, 15);
    recording.hold(Buttons::START | Buttons::RIGHT, 5).hold(Buttons::empty(), 10);
    recording.press(Buttons::START).press(Buttons::RIGHT).press(Buttons::LEFT).press(Buttons::B);
    recording
}

fn defeat() -> Recording {
    let mut recording =
        Recording::new("defeat", &Setup { difficulty: Difficulty::Hard, ..start_in("undercroft") });
    recording.wander_to(Screen("game-over")).wander(60);
    recording
}

/// A screen that the walkers cannot reach, put up from the JSON of its state.
fn menu(name: &str, json: &str) -> Recording {
    let mut recording = Recording::new(name, &start_in("undercroft"));
    recording.machine.game.scene = Scene::Menu(serde_json::from_str(json).unwrap());
    recording.hold(Buttons::empty(), 150);
    recording
}

fn save_slots() -> Recording {
    menu("save slots", r#"{"Slots": {"cursor": 0}}"#)
}

fn ending() -> Recording {
    menu("ending", r#"{"Ending": null}"#)
}

fn slide(heading: Dir) -> Recording {
    let mut recording = Recording::new(&format!("slide {heading:?}"), &start_in("undercroft"));
    recording.wander_to(Slide(heading)).wander(90);
    recording
}

fn slide_north() -> Recording {
    slide(Dir::North)
}

fn slide_east() -> Recording {
    slide(Dir::East)
}

fn slide_south() -> Recording {
    slide(Dir::South)
}

fn slide_west() -> Recording {
    slide(Dir::West)
}

fn crowd() -> Recording {
    let mut recording = Recording::new("crowd", &Setup { players: 4, ..start_in("undercroft") });
    recording.wander_to(OverloadedLine).wander(300);
    recording
}

/// Two walkers in each place of the shipping game, so that a new place is covered as soon as it
/// exists.
fn every_place(frames: usize) -> impl Iterator<Item = Recording> {
    PlaceId::names(&GAME).map(move |place| {
        let mut recording = Recording::of(&GAME, place, &Setup { players: 2, ..start_in(place) });
        recording.wander(frames);
        recording
    })
}

#[test]
fn every_place_matches_tetanes() {
    assert_matches::<Tetanes>(every_place(300), &[Screen("play")]);
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn every_place_matches_nestopia() {
    assert_matches::<Nestopia>(every_place(1200), &[Screen("play")]);
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn twenty_thousand_frames_of_play_match_nestopia() {
    let recordings = seeds(8).map(|(seed, _)| {
        let difficulty = Difficulty::ALL[seed as usize % Difficulty::ALL.len()];
        let setup =
            Setup { seed, difficulty, players: seed as u8 % 4 + 1, ..start_in("undercroft") };
        let mut recording = Recording::new(&format!("seed {seed}"), &setup);
        recording.wander(3000);
        recording
    });
    let features = [&Dir::ALL.map(Slide)[..], &[DoorwayMask, OverloadedLine, Fade]].concat();
    assert!(assert_matches::<Nestopia>(recordings, &features) >= 20_000);
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn the_story_matches_nestopia() {
    let mut recording = Recording::of(&GAME, "story", &Setup::default());
    recording.autoplay(Goal::Ending);
    let story = &recording.machine.game.world().unwrap().story;
    for (level, _) in GAME.levels.iter() {
        let first = RoomId { place: PlaceId::Level(level), index: 0 };
        assert!(story.has(Mark::Room(first, RoomMark::Visited)), "{}", GAME.levels.name(level));
    }
    // One cartridge in four, and more for each step of the sweep.
    let logs = (0..).zip(std::mem::take(&mut recording.frame_logs));
    recording.frame_logs = logs.filter(|(index, _)| index % 4 < scaled(1)).map(|it| it.1).collect();
    let features = [
        Screen("title"),
        Screen("opening"),
        FreeScrolling,
        Darkness,
        Dialogue,
        Boss,
        Screen("ending"),
    ];
    assert_matches::<Nestopia>([recording], &features);
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn the_tour_of_the_showcase_matches_nestopia() {
    let mut recording = Recording::of(&TOUR, "tour", &Setup { players: 2, ..Setup::default() });
    recording.autoplay(Goal::Ending);
    assert_matches::<Nestopia>([recording], &[Darkness, Dialogue, Boss, Screen("ending")]);
}
