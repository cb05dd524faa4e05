//! Each option changes the picture, sound or input that it names, and never the game.

use std::collections::BTreeSet;

use emberwick::content::{Rect, Xy};
use emberwick::frontend::controls::PadEvent;
use emberwick::nes::Picture;
use emberwick::present::BAR_LINES;
use emberwick::save::Settings;
use emberwick::save::settings::{Colours, Look, Scale, Shape};
use emberwick::sim::{Hero, HeroState, TextSpeed};

use crate::arena::{arena_files, cell, room_with};
use crate::harness::*;

const FOE: &str = "<Actor name='dummy' at='8,4'/>";

/// What `observe` makes of the same game with the standard settings, and then with these.
fn without_and_with<T>(home: &Home, setting: &str, observe: impl Fn(&mut Harness) -> T) -> [T; 2] {
    let [(first, state), (second, same_state)] = ["", setting].map(|text| {
        home.write("data/settings.toml", text);
        let mut harness = home.start("arena");
        (observe(&mut harness), harness.game().encode())
    });
    assert_eq!(state, same_state, "{setting} changed the game");
    [first, second]
}

/// The different things that an area of the room shows over some frames.
fn looks(
    harness: &mut Harness,
    centre: impl Fn(&Harness) -> Xy,
    frames: u32,
) -> BTreeSet<Vec<u16>> {
    let mut look = |_| {
        harness.wait(1);
        area(&harness.0.picture, centre(harness))
    };
    (0..frames).map(&mut look).collect()
}

fn area(picture: &Picture, centre: Xy) -> Vec<u16> {
    let Rect { left, top, right, bottom } = Rect::around(centre + Xy::new(0, BAR_LINES), [12, 12]);
    let row = |y| (left..right).map(move |x| picture.index(x as usize, y as usize));
    (top..bottom).flat_map(row).collect()
}

fn walk_until(harness: &mut Harness, is_done: impl Fn(&Hero) -> bool) {
    let mut step = || {
        harness.hold("Right", 1);
        is_done(harness.hero())
    };
    assert!((0..1000).any(|_| step()));
}

fn is_audible(harness: &mut Harness, frames: u32) -> bool {
    let mut loudest = |_| {
        harness.wait(1);
        harness.0.samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()
    };
    (0..frames).map(&mut loudest).max().unwrap() > 200
}

#[test]
fn a_pad_alone_turns_every_option_and_exits_and_all_is_kept() {
    let home = Home::with_room("");
    let mut harness = home.start("title");
    harness.pad(0, xbox());
    harness.buttons(0, "DPadUp DPadUp South");
    for (rows, way) in [(7, "DPadRight"), (3, "DPadLeft"), (6, "DPadLeft")] {
        (0..rows).for_each(|_| harness.buttons(0, &format!("DPadDown {way}")));
        harness.buttons(0, "Select");
    }
    harness.buttons(0, "East DPadUp South");
    assert!(harness.0.machine.environment.wants_exit);
    home.close_and_replay(harness);
    let turned = Settings {
        fullscreen: true,
        window: None,
        scale: Scale::Fill,
        pixels: Shape::Tv,
        crop_overscan: true,
        look: Look::Scanlines,
        colours: Colours::Vivid,
        brightness: 5,
        music: 7,
        effects: 7,
        low_health_warning: false,
        flicker_free: true,
        less_flashing: true,
        text_speed: TextSpeed::Slow,
        game_speed: 90,
        run_timer: true,
        rumble: false,
        ..Settings::default()
    };
    assert_eq!(*home.start("title").settings(), turned);
}

#[test]
fn brightness_and_colours_change_the_palette_at_once() {
    let home = Home::with_room("");
    let mut harness = home.start("title");
    let mut red = |colours, brightness| {
        (harness.settings().colours, harness.settings().brightness) = (colours, brightness);
        harness.wait(1);
        assert!(colours == Colours::Own || harness.0.palette().rgb(0x0F) == [0; 3]);
        harness.0.palette().rgb(0x26)
    };
    let greens: Vec<_> = (0..=Settings::TOP).map(|notch| red(Colours::Natural, notch)[1]).collect();
    assert!(greens.is_sorted_by(|a, b| a < b), "{greens:?}");
    let natural = emberwick::nes::MasterPalette::default().rgb(0x26);
    assert_eq!(red(Colours::Natural, 4), natural);
    let named = [Colours::Grey, Colours::Soft, Colours::Natural, Colours::Vivid];
    let spreads = named.map(|colours| red(colours, 4)).map(|[red, _, blue]| red - blue);
    assert!(spreads[0] == 0 && spreads.is_sorted_by(|a, b| a < b), "{spreads:?}");

    for length in [192, 1536] {
        home.write("data/palette.pal", (0..length).map(|it| it as u8).collect::<Vec<_>>());
        assert_eq!([Colours::Natural, Colours::Own].map(|it| red(it, 4))[1], [114, 115, 116]);
    }
    home.write("data/palette.pal", [0; 32]);
    assert_eq!([Colours::Grey, Colours::Own].map(|it| red(it, 4))[1], natural);
    harness.wait(5);
    harness.assert_shows("palette.pal: a master palette has 192 bytes");
}

#[test]
fn the_volumes_silence_music_and_effects_apart() {
    let home = Home::with_room("");
    let heard = |setting: &str| {
        home.write("data/settings.toml", setting);
        let mut harness = home.start("title");
        let music = is_audible(&mut harness, 120);
        harness.hold("Down", 1);
        [music, is_audible(&mut harness, 10)]
    };
    assert_eq!(heard("effects = 0"), [true, true]);
    assert_eq!(heard("music = 0"), [false, true]);
    assert_eq!(heard("music = 0\neffects = 0"), [false, false]);
}

#[test]
fn the_low_health_warning_can_be_silenced() {
    let beeps = without_and_with(
        &Home::with_room("<Actor name='dummy' at='13,4'/>"),
        "low-health-warning = false",
        |harness| {
            harness.settings().music = 0;
            walk_until(harness, |hero| hero.health <= 2);
            harness.hold("Left", 60);
            is_audible(harness, 80)
        },
    );
    assert_eq!(beeps, [true, false]);
}

#[test]
fn flicker_free_shows_everyone_on_a_crowded_line_in_every_frame() {
    let columns = [0, 1, 2, 3, 4, 8, 9, 10, 11, 12];
    let home =
        Home::with_room(&columns.map(|x| format!("<Actor name='dummy' at='{x},4'/>")).concat());
    let mut empty = Home::with_room("").start("arena");
    empty.wait(1);
    let absences = without_and_with(&home, "flicker-free = true", |harness| {
        let mut is_ever_absent = |&x: &i32| {
            looks(harness, |_| cell(x, 4), 8).contains(&area(&empty.0.picture, cell(x, 4)))
        };
        columns.iter().filter(|x| is_ever_absent(x)).count()
    });
    assert_eq!(absences, [10, 0]);
}

#[test]
fn a_doorway_masks_alike_with_the_sprite_limit_lifted() {
    let rooms = "<Room name='a' roomDef='bare' eastRoom='b'>\
        <Entrance name='in' at='12,4.5' facing='east'/></Room><Room name='b' roomDef='bare'/>";
    let home = Home::with_pack(&arena_files(rooms));
    let [limited, lifted] = without_and_with(&home, "flicker-free = true", |harness| {
        let mut step = |_| {
            harness.hold("Right", 1);
            harness.0.picture.clone()
        };
        let pictures: Vec<_> = (0..90).map(&mut step).collect();
        assert_eq!(harness.hero().entry.room.index, 1);
        pictures
    });
    assert!(limited == lifted);
}

#[test]
fn less_flashing_steadies_a_hurt_hero_and_a_quake() {
    let blinks = without_and_with(&Home::with_room(FOE), "less-flashing = true", |harness| {
        walk_until(harness, |hero| hero.invulnerable_frames > 0);
        harness.wait(30);
        looks(harness, |harness| harness.hero().at(), 12).len()
    });
    assert_eq!(blinks, [2, 1]);

    let stamper = "health = 1\nstart = 'a'\n[states.a]\nanimation = 'skeleton/rest'\nquake = true\n\
        frames = 10\nnext = [{ when = ['done'], to = 'a' }]";
    let files = arena_files(&room_with("bare", FOE)).with("data/actors/dummy.toml", stamper);
    let shakes = without_and_with(&Home::with_pack(&files), "less-flashing = true", |harness| {
        looks(harness, |_| cell(0, 0) - Xy::new(8, 8), 40).len()
    });
    assert_eq!(shakes, [2, 1]);
}

#[test]
fn text_speed_changes_how_soon_words_appear_and_is_recorded() {
    let villager =
        "role = 'villager'\ndialogue = 'x'\nstart = 'a'\n[states.a]\nanimation = 'bat/rest'";
    let files = arena_files(&room_with("bare", FOE))
        .with("data/actors/dummy.toml", villager)
        .with("data/dialogue/test.toml", "[[x]]\nsay = ['Twenty-four letters here']");
    let home = Home::with_pack(&files);
    let frames = ["slow", "normal", "fast", "instant"].map(|speed| {
        home.write("data/settings.toml", format!("text-speed = '{speed}'"));
        let mut harness = home.start("arena");
        harness.hold("Right", 20);
        harness.hold("Space", 1);
        let frames = (1..100).find(|_| {
            harness.wait(1);
            let HeroState::Talking(talk) = harness.hero().state else {
                panic!("nobody is talking")
            };
            talk.is_page_shown(harness.0.machine.pack())
        });
        home.close_and_replay(harness);
        frames.unwrap()
    });
    assert!((47..=48).contains(&frames[0]) && frames[1..] == [24, 8, 1], "{frames:?}");
}

#[test]
fn game_speed_slows_play_but_not_sound_and_loses_no_tap() {
    let home = Home::with_room("");
    home.write("data/settings.toml", "game-speed = 50");
    let mut harness = home.start("arena");
    let tick = harness.world().tick;
    for _ in 0..100 {
        harness.wait(1);
        assert!((797..=800).contains(&harness.0.samples.len()));
    }
    assert_eq!(harness.world().tick - tick, 50);
    for _ in 0..2 {
        harness.hold("Space", 1);
        harness.wait(1);
        assert_eq!(harness.hero().state, HeroState::Sword);
        // An odd number of frames in all, so that the second tap falls between steps.
        harness.wait(41);
    }
    home.close_and_replay(harness);
}

#[test]
fn the_run_timer_shows_the_time_played() {
    let shows_time = without_and_with(&Home::with_room(""), "run-timer = true", |harness| {
        harness.wait(150);
        harness.text().contains("0:00:03")
    });
    assert_eq!(shows_time, [false, true]);
}

#[test]
fn a_hurt_heros_pad_rumbles_once_unless_that_is_off() {
    let rumbles = without_and_with(&Home::with_room(FOE), "rumble = false", |harness| {
        harness.pad(7, xbox());
        harness.pad(7, PadEvent::Button(control("DPadRight"), 1.0));
        let mut frame = |_| {
            harness.wait(1);
            harness.0.rumbling().collect::<Vec<_>>()
        };
        (0..60).flat_map(&mut frame).collect::<Vec<_>>()
    });
    assert_eq!(rumbles, [vec![7], vec![]]);
}
