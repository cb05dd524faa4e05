//! The game's own scenes as cartridges. A feature that draws adds its scene to `scenes!`.

use std::collections::BTreeSet;

use emberwick::app::Scene;
use emberwick::autoplay::Goal;
use emberwick::content::{Difficulty, Dir};
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, Mark, PlaceId, RoomId, RoomMark};

use crate::compare::Emulator;
use crate::nestopia::Nestopia;
use crate::packs::GAME;
use crate::recording::Sight::{self, *};
use crate::recording::Take;
use crate::seeds;
use crate::tetanes::Tetanes;

/// Makes two tests of each function that plays a scene, given what the scene has to show.
macro_rules! scenes {
    ($($scene:ident shows $sights:expr;)*) => {$(
        mod $scene {
            use super::*;

            #[test]
            fn matches_tetanes() {
                assert_matches::<Tetanes>([$scene()], &$sights);
            }

            #[test]
            #[ignore = "needs libretro-nestopia"]
            fn matches_nestopia() {
                assert_matches::<Nestopia>([$scene()], &$sights);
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
    defeat shows [Screen("game-over")];
    ending shows [Screen("ending")];
    slide_north shows [Slide(Dir::North), DoorwayMask];
    slide_east shows [Slide(Dir::East), DoorwayMask];
    slide_south shows [Slide(Dir::South), DoorwayMask];
    slide_west shows [Slide(Dir::West), DoorwayMask];
    crowd shows [OverloadedLine];
}

/// Compares every frame of `takes`, which between them must have shown all of `sights`. Returns
/// the number of frames.
fn assert_matches<E: Emulator>(takes: impl IntoIterator<Item = Take>, sights: &[Sight]) -> usize {
    let (mut unseen, mut frames) = (BTreeSet::from_iter(sights), 0);
    for take in takes {
        unseen.retain(|sight| !take.sights.contains(sight));
        for recording in &take.recordings {
            recording.assert_matches::<E>();
            frames += recording.plans.len();
        }
    }
    assert!(unseen.is_empty(), "the scene never showed {unseen:?}");
    frames
}

fn at_title(name: &str) -> Take {
    let mut take = Take::new(name, &Setup::default());
    take.hold(Buttons::empty(), 90);
    take
}

fn start_in(place: &str) -> Setup {
    Setup { start: Some(place.into()), ..Setup::default() }
}

fn front_menus() -> Take {
    let mut take = at_title("front menus");
    take.choose("options").press(Buttons::DOWN).press(Buttons::LEFT).press(Buttons::B);
    take.choose("difficulty").choose("generator").hold(Buttons::empty(), 200);
    take
}

fn option_pages() -> Take {
    let mut take = at_title("option pages");
    take.choose("options");
    for _page in 0..4 {
        take.press(Buttons::DOWN).press(Buttons::SELECT);
    }
    take
}

/// The lobby, typing an address, a notice over it, and a call that fails.
fn online_menus() -> Take {
    let mut take = at_title("online menus");
    take.choose("online").press(Buttons::A).press(Buttons::RIGHT).press(Buttons::A);
    take.machine.notify("A notice shows over any screen.");
    take.hold(Buttons::empty(), 30);
    for json in [r#"{"Online": "Calling"}"#, r#"{"Online": "Failed"}"#] {
        take.machine.game.scene = Scene::Menu(serde_json::from_str(json).unwrap());
        take.hold(Buttons::empty(), 30);
    }
    take
}

fn new_game() -> Take {
    let mut take = at_title("new game");
    take.choose("difficulty").choose("play").wander(120);
    take
}

fn pause_pages() -> Take {
    let mut take = Take::new("pause pages", &start_in("undercroft"));
    take.hold(Buttons::empty(), 30).press(Buttons::START);
    for _page in 0..4 {
        take.press(Buttons::RIGHT);
    }
    take.press(Buttons::B);
    take
}

fn defeat() -> Take {
    let mut take =
        Take::new("defeat", &Setup { difficulty: Difficulty::Hard, ..start_in("undercroft") });
    take.wander_to(Screen("game-over")).wander(60);
    take
}

/// A screen that the walkers cannot reach, put up from the JSON of its state.
fn menu(name: &str, json: &str) -> Take {
    let mut take = Take::new(name, &start_in("undercroft"));
    take.machine.game.scene = Scene::Menu(serde_json::from_str(json).unwrap());
    take.hold(Buttons::empty(), 150);
    take
}

fn save_slots() -> Take {
    menu("save slots", r#"{"Slots": {"cursor": 0}}"#)
}

fn ending() -> Take {
    menu("ending", r#"{"Ending": null}"#)
}

fn slide(heading: Dir) -> Take {
    let mut take = Take::new(&format!("slide {heading:?}"), &start_in("undercroft"));
    take.wander_to(Slide(heading)).wander(90);
    take
}

fn slide_north() -> Take {
    slide(Dir::North)
}

fn slide_east() -> Take {
    slide(Dir::East)
}

fn slide_south() -> Take {
    slide(Dir::South)
}

fn slide_west() -> Take {
    slide(Dir::West)
}

fn crowd() -> Take {
    let mut take = Take::new("crowd", &Setup { players: 4, ..start_in("undercroft") });
    take.wander_to(OverloadedLine).wander(300);
    take
}

/// Two walkers in each place of the shipping game, so that a new place is covered as soon as it
/// exists.
fn every_place(frames: usize) -> impl Iterator<Item = Take> {
    PlaceId::names(&GAME).map(move |place| {
        let mut take = Take::of(&GAME, place, &Setup { players: 2, ..start_in(place) });
        take.wander(frames);
        take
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
    let takes = seeds(8).map(|(seed, _)| {
        let difficulty = Difficulty::ALL[seed as usize % Difficulty::ALL.len()];
        let setup =
            Setup { seed, difficulty, players: seed as u8 % 4 + 1, ..start_in("undercroft") };
        let mut take = Take::new(&format!("seed {seed}"), &setup);
        take.wander(3000);
        take
    });
    let sights = [&Dir::ALL.map(Slide)[..], &[DoorwayMask, OverloadedLine, Fade]].concat();
    assert!(assert_matches::<Nestopia>(takes, &sights) >= 20_000);
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn the_whole_story_matches_nestopia() {
    let mut take = Take::of(&GAME, "story", &Setup::default());
    take.autoplay(Goal::Ending);
    let story = &take.machine.game.world().unwrap().story;
    for (level, _) in GAME.levels.iter() {
        let first = RoomId { place: PlaceId::Level(level), index: 0 };
        assert!(story.has(Mark::Room(first, RoomMark::Visited)), "{}", GAME.levels.name(level));
    }
    let sights = [
        Screen("title"),
        Screen("opening"),
        FreeScrolling,
        Darkness,
        Dialogue,
        Boss,
        Screen("ending"),
    ];
    assert_matches::<Nestopia>([take], &sights);
}
