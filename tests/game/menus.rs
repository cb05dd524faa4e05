//! From screen to screen.

use emberwick::replay::Setup;
use emberwick::save::SaveSlot;
use emberwick::sim::Buttons;

use crate::arena::*;
use crate::packs::{TEST_PACK, load};

fn at_title(things: &str) -> Play {
    let mut play = Play::new(load(&arena_files(&room_with("bare", things))), &Setup::default());
    play.hold(NONE, 30);
    play
}

/// The text on a page, a line for each row.
pub fn page(play: &Play) -> String {
    let glyph = |tile: &u8| ('!'..='~').find(|&it| play.pack().interface.glyph(it) == Some(*tile));
    let rows = play.machine.console.nametables()[0][..960].chunks(32);
    rows.map(|row| row.iter().map(|tile| glyph(tile).unwrap_or(' ')).collect::<String>() + "\n")
        .collect()
}

/// Presses `button`, and checks that the picture fades down through every level and up again.
fn fade(play: &mut Play, button: Buttons, to: &str) {
    let mut whites = vec![play.machine.console.palette()[3]];
    for frame in 0..40 {
        play.frame(if frame == 0 { button } else { NONE });
        whites.push(play.machine.console.palette()[3]);
    }
    whites.dedup();
    assert_eq!(
        (play.scene(), whites),
        (to, vec![0x30, 0x20, 0x10, 0x00, 0x0F, 0x00, 0x10, 0x20, 0x30])
    );
}

fn new_story(play: &mut Play) {
    fade(play, Buttons::START, "slots");
    fade(play, Buttons::A, "difficulty");
    fade(play, Buttons::A, "play");
}

#[test]
fn title_play_pause_game_over_and_back_are_joined_by_fades() {
    let mut play = at_title("<Actor name='dummy' at='13,4'/>");
    assert!(
        ["Play", "Undercroft", "Options", "Exit"].iter().all(|label| page(&play).contains(label))
    );
    new_story(&mut play);
    fade(&mut play, Buttons::START, "pause");
    let tick = play.world().tick;
    play.hold(Buttons::DOWN, 30);
    assert!(play.world().tick == tick && page(&play).contains("Map"));
    fade(&mut play, Buttons::START, "play");
    play.until(Buttons::RIGHT, |play| play.scene() == "game-over");
    play.hold(NONE, 40);
    play.tap(Buttons::DOWN, 1);
    fade(&mut play, Buttons::A, "title");
}

#[test]
fn the_press_that_leaves_a_menu_does_nothing_in_the_world() {
    let mut play = at_title("");
    fade(&mut play, Buttons::A, "slots");
    fade(&mut play, Buttons::A, "difficulty");
    play.hold(Buttons::A, 80);
    assert_eq!((play.scene(), play.count(emberwick::sim::EventKind::Swung)), ("play", 0));
}

#[test]
fn a_story_is_saved_as_it_goes_and_erased_only_after_asking() {
    let mut play = at_title("<Item name='key' at='7,4'/>");
    new_story(&mut play);
    play.hold(Buttons::RIGHT, 30);
    let profile = play.machine.game.profile.clone();

    let mut play = Play::new(play.machine.pack().clone(), &Setup { profile, ..Setup::default() });
    play.hold(NONE, 30);
    fade(&mut play, Buttons::A, "slots");
    let mut resumed =
        Play { machine: play.machine.clone(), picture: play.picture.clone(), events: Vec::new() };
    fade(&mut resumed, Buttons::A, "play");
    assert_eq!(
        (resumed.world().story.keys(resumed.room().id.place), resumed.room().pickups.len()),
        (1, 0)
    );

    [Buttons::SELECT, Buttons::A].into_iter().for_each(|button| play.tap(button, 2));
    assert_ne!(play.machine.game.profile.slots[0], SaveSlot::Empty);
    [Buttons::SELECT, Buttons::RIGHT, Buttons::A]
        .into_iter()
        .for_each(|button| play.tap(button, 2));
    assert_eq!(play.machine.game.profile.slots[0], SaveSlot::Empty);
}

#[test]
fn the_viewer_steps_to_the_floor_that_is_then_played() {
    let mut play = at_title("");
    play.tap(Buttons::DOWN, 1);
    fade(&mut play, Buttons::A, "difficulty");
    (0..2).for_each(|_| play.tap(Buttons::DOWN, 1));
    fade(&mut play, Buttons::A, "generator");
    assert!(page(&play).contains("Grow") && page(&play).contains("1 of"));
    let mut presses = 0;
    while !page(&play).contains("Another") {
        play.tap(Buttons::A, 4);
        presses += 1;
    }
    let shown = page(&play);
    fade(&mut play, Buttons::B, "difficulty");
    fade(&mut play, Buttons::A, "play");
    let rooms = play.world().level(play.pack(), play.room().id.place).rooms.len();
    assert!(presses > rooms && shown.contains(&format!("{rooms} of {rooms}")), "{shown}");
}

#[test]
fn exit_asks_the_program_to_end() {
    let mut play = at_title("");
    play.tap(Buttons::UP, 1);
    assert!(!play.machine.environment.wants_exit);
    play.tap(Buttons::A, 1);
    assert!(play.machine.environment.wants_exit);
}

#[test]
fn the_opening_is_paged_through_or_skipped_before_the_world_moves() {
    let mut play = Play::new(TEST_PACK.clone(), &Setup::default());
    play.hold(NONE, 30);
    for scene in ["slots", "difficulty", "opening"] {
        fade(&mut play, Buttons::A, scene);
    }
    let mut hasty =
        Play { machine: play.machine.clone(), picture: play.picture.clone(), events: Vec::new() };
    fade(&mut hasty, Buttons::START, "play");
    let pack = play.machine.pack().clone();
    for story_page in &pack.rules.opening {
        play.hold(NONE, 30);
        assert!(
            story_page.lines.iter().all(|line| page(&play).contains(line))
                && play.world().tick == 1
        );
        play.tap(Buttons::A, 30);
    }
    assert_eq!(play.scene(), "play");
}

#[test]
fn an_ending_that_was_cut_short_is_shown_again_until_its_last_screen_is_closed() {
    let files =
        arena_files(&room_with("bare", "<Trigger when='entered' do='set boomerang-returned'/>"));
    let mut profile = Default::default();
    for (presses, scene) in [(3, "ending"), (2, "ending"), (40, "play"), (2, "play")] {
        let mut play = Play::new(load(&files), &Setup { profile, ..Setup::default() });
        play.hold(NONE, 30);
        (0..presses).for_each(|_| play.tap(Buttons::A, 60));
        assert_eq!(play.scene(), scene, "after {presses} presses");
        profile = play.machine.game.profile.clone();
    }
}
