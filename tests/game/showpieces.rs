//! Screen effects and large figures, by the pixels that they put on the screen.

use emberwick::app::{Machine, Pilot};
use emberwick::autoplay::Goal;
use emberwick::content::art::Sheet;
use emberwick::content::{Difficulty, Files, Pack, Xy};
use emberwick::nes::{FramePlan, Picture};
use emberwick::replay::Setup;
use emberwick::sim::{Actor, Buttons, HeroState};

use crate::arena::*;
use crate::packs::{SHOWCASE, load, showcase_files, test_files};
use crate::picture::RecordedFrame;

const BLACK: u16 = 0x0F;
const EFFECTS: &str = "data/effects/trial.toml";
const ROOM: &str =
    "<Room name='a' roomDef='pit' effects='trial'><Entrance name='in' at='6,4'/></Room>";

fn with_effect(effect: &str) -> Files {
    arena_files(ROOM).with(EFFECTS, format!("[trial]\n{effect}"))
}

fn start(files: &Files) -> Play {
    Play::start(files, "arena", Difficulty::Normal)
}

/// The next frame without its sprites.
fn background(play: &mut Play) -> Picture {
    RecordedFrame::of_next(play, NONE).with(|_, _| false)
}

/// A line of the room, and beside it the same line with no effect.
fn lines(pictures: [&Picture; 2], y: usize) -> [Vec<u16>; 2] {
    pictures.map(|picture| (0..256).map(|x| picture.index(x, 48 + y)).collect())
}

/// A room with `effect`, and the same room without it.
fn pair(effect: &str) -> [Play; 2] {
    [start(&with_effect(effect)), start(&with_effect(""))]
}

/// How far to the right `line` has moved `plain`, with black coming in at the side.
fn shift_of([line, plain]: [Vec<u16>; 2]) -> Option<i32> {
    let moved = |by: i32| (0..256).map(move |x: i32| x - by);
    let pixel = |x: i32| usize::try_from(x).ok().and_then(|x| plain.get(x)).map_or(BLACK, |it| *it);
    [0, 1, -1, 2, -2, 3, -3].into_iter().find(|&by| moved(by).map(pixel).eq(line.iter().copied()))
}

#[test]
fn a_wave_moves_each_line_of_its_rows_and_travels_up() {
    let [mut wavy, mut plain] =
        pair("rows = [4, 5]\nwave = { shift = 3, length = 16, frames = 16 }");
    let mut shifts = || {
        let pictures = [background(&mut wavy), background(&mut plain)];
        (16..176).map(|y| shift_of(lines(pictures.each_ref(), y)).unwrap()).collect::<Vec<_>>()
    };
    let first = shifts();
    let second = shifts();
    assert!(first[..48].iter().chain(&first[80..]).all(|&shift| shift == 0));
    assert_eq!((first.iter().min(), first.iter().max()), (Some(&-3), Some(&3)));
    assert_eq!(first[48..64], first[64..80]);
    assert_eq!(first[49..80], second[48..79]);
}

#[test]
fn a_wave_that_needs_too_many_splits_is_coarser_and_still_covers_the_field() {
    let [mut wavy, mut plain] = pair("wave = { shift = 3, length = 40, frames = 50 }");
    for _ in 0..50 {
        let pictures = [background(&mut wavy), background(&mut plain)];
        let shifts: Vec<_> =
            (0..192).map(|y| shift_of(lines(pictures.each_ref(), y)).unwrap()).collect();
        assert!(shifts.chunks(48).all(|part| part.contains(&3) && part.contains(&-3)));
        assert!(wavy.machine.plan().splits.len() > FramePlan::MAX_SPLITS / 2);
    }
}

#[test]
fn a_band_repeats_its_columns_at_its_own_speed_for_good() {
    let [mut banded, mut plain] = pair(
        "bands = [{ rows = [2, 3], columns = [9, 11], speed = 2 }, \
         { rows = [7, 7], columns = [1, 14], speed = 0.5, to = 'east' }]",
    );
    let still = background(&mut plain);
    // Far enough for the quicker one to go round its strip and the ring together.
    for age in 50..950 {
        let picture = background(&mut banded);
        for (y, first, width, moved) in [
            (40, 144, 48, -2 * age),
            (63, 144, 48, -2 * age),
            (115, 16, 224, age / 2),
            (64, 0, 256, 0),
        ] {
            let [line, strip] = lines([&picture, &still], y);
            let expected = (0..256)
                .map(|x: i32| strip[(first + (x - moved - first).rem_euclid(width)) as usize]);
            assert!(expected.eq(line), "line {y} at {age}");
        }
    }
}

#[test]
fn a_band_on_a_map_lags_behind_the_camera() {
    let files = crate::scrolling::meadow(64);
    let property = "<properties><property name='effects' value='far'/></properties><tileset";
    let map = files.text("rooms/meadow.tmx").unwrap().replacen("<tileset", property, 1);
    let files = files
        .with("rooms/meadow.tmx", map)
        .with(EFFECTS, "[far]\nbands = [{ rows = [4, 5], follows = 25 }]");
    let mut play = Play::start(&files, "meadow", Difficulty::Normal);
    let at_first = background(&mut play);
    play.until(Buttons::RIGHT, |play| play.hero().at().x >= 128 + 400);
    play.hold(NONE, 60);
    let moved = (play.hero().at().x as usize - 128) / 4;
    let [line, first] = lines([&background(&mut play), &at_first], 70);
    assert_eq!(line[..256 - moved], first[moved..]);
}

#[test]
fn steps_recolour_and_tint_the_field_but_not_the_bar() {
    let [mut lit, mut plain] = pair(
        "rows = [0, 5]\nsteps = [{ frames = 100, palette_1 = '01 12 33', brightness = 1, tint = ['red', 'blue'] }, { frames = 100 }]",
    );
    let [picture, before] = [&mut lit, &mut plain].map(background);
    for (x, y) in (0..240).flat_map(|y| (20..160).map(move |x| (x, y))) {
        let colour = match before.index(x, y) {
            colour if y < 48 => colour,
            0x2D => 0x11,
            0x00 => 0x22,
            0x10 => 0x30,
            BLACK => BLACK,
            // A torch on the wall.
            _ => continue,
        };
        let emphasis = if (48..48 + 96).contains(&y) { 0b101 << 6 } else { 0 };
        if !(48..64).contains(&y) {
            assert_eq!(picture.index(x, y), colour | emphasis, "{x},{y}");
        }
    }
    lit.hold(NONE, 60);
    plain.hold(NONE, 60);
    assert_eq!(background(&mut lit), background(&mut plain));
}

#[test]
fn a_sweep_carries_its_tint_down_over_the_last_and_once_stays_there() {
    let mut play = start(&with_effect(
        "once = true\nsteps = [{ frames = 60, tint = ['blue'] }, { frames = 96, tint = ['red'], sweep = true }]",
    ));
    let mut edges = Vec::new();
    for _ in 0..300 {
        play.frame(NONE);
        let tints: Vec<_> = (48..240).map(|y| play.picture.index(0, y) >> 6).collect();
        let edge = tints.iter().take_while(|&&tint| tint == 1).count();
        assert!(tints[edge..].iter().all(|&tint| tint == 4));
        edges.push(edge);
    }
    edges.dedup();
    assert!(edges.into_iter().eq((0..=192).step_by(2)));
}

#[test]
fn with_less_flashing_nothing_sways_and_short_steps_are_left_out() {
    let [mut calm, mut plain] = pair(
        "wave = { shift = 3, length = 16, frames = 16 }\nsteps = [{ frames = 40 }, { frames = 20, brightness = 2 }]",
    );
    calm.machine.environment.settings.less_flashing = true;
    calm.hold(NONE, 60);
    plain.hold(NONE, 60);
    assert!((0..130).all(|_| background(&mut calm) == background(&mut plain)));
}

#[test]
fn an_effect_waits_for_its_condition() {
    let room = ROOM.replace("</Room>", "<Trigger when='reached 3,4' do='set lit'/></Room>");
    let effect = "[trial]\nwhen = 'lit'\nsteps = [{ frames = 1, tint = ['green'] }]";
    let mut play = start(&arena_files(&room).with(EFFECTS, effect));
    assert_eq!(play.picture.index(0, 100) >> 6, 0);
    play.until(Buttons::LEFT, |play| play.picture.index(0, 100) >> 6 == 2);
    assert_eq!(play.hero().at().cell(), cell(3, 4).cell());
}

#[test]
fn a_scene_starts_an_effect_that_runs_for_its_own_length() {
    let room = room_with("bare", "<Trigger when='reached 3,4' do='effect trial'/>");
    let effect = "[trial]\nframes = 45\nsteps = [{ frames = 1, tint = ['green'] }]";
    let mut play = start(&arena_files(&room).with(EFFECTS, effect));
    let is_tinted = |play: &Play| play.picture.index(0, 100) >> 6 == 2;
    assert!(play.until(Buttons::LEFT, is_tinted) > 20);
    assert_eq!(play.until(NONE, |play| !is_tinted(play)), 45);
}

fn stove(play: &Play) -> Option<&Actor> {
    play.room().actors.first()
}

/// Checks every pixel of the stove's rows against its sheet, and says whether it is flashing.
fn assert_stove_is_drawn(play: &Play, picture: &Picture, sheet: &Sheet) -> bool {
    let actor = stove(play).unwrap();
    let name = if actor.clock % 48 < 24 { "shut" } else { "open" };
    let drawn = sheet.pictures.iter().find(|it| it.name == name).unwrap();
    let matches = |palette: [u8; 3]| {
        (1..79).flat_map(|y| (0..256).map(move |x| Xy::new(x, y))).all(|at| {
            let Xy { x, y } = at - actor.at() + Xy::new(64, 32);
            let is_inside = (0..128).contains(&x) && (0..64).contains(&y);
            let value = if is_inside { drawn.pixels[(y * 128 + x) as usize] } else { 0 };
            let colour = value.checked_sub(1).map_or(BLACK, |it| palette[usize::from(it)].into());
            picture.index(at.x as usize, 48 + at.y as usize) == colour
        })
    };
    let is_flashing = matches(play.pack().rules.bar_palette.0);
    assert!(is_flashing || matches([0x07, 0x17, 0x27]), "at {:?}", actor.at());
    is_flashing
}

#[test]
fn a_large_figure_is_drawn_where_its_actor_is_and_flashes_when_hit() {
    let room = room_with("bare", "<Actor name='stove' at='6.5,1'/>");
    let files = with_arena(showcase_files(), &room);
    let actor =
        files.text("data/actors/stove.toml").unwrap().replace("frames = 150", "frames = 5000");
    let files = files.with("data/actors/stove.toml", format!("touch = 0\n{actor}"));
    let sheet = Sheet::read(&files, "chr/sprites/stove.txt").unwrap();
    let mut play = start(&files);
    let mut places = Vec::new();
    for _ in 0..500 {
        let picture = background(&mut play);
        assert!(!assert_stove_is_drawn(&play, &picture, &sheet));
        assert_ne!(picture.index(100, 48 + 88), BLACK);
        places.push(stove(&play).unwrap().at());
    }
    let [across, down] = [|at: &Xy| at.x, |at: &Xy| at.y].map(|part| places.iter().map(part));
    assert_eq!((across.clone().min(), across.max()), (Some(16 + 56), Some(240 - 56)));
    assert_eq!(down.max(), Some(80 - 32));

    play.hold(Buttons::UP, 2);
    while stove(&play).unwrap().health == 16 {
        play.tap(Buttons::A, 4);
    }
    let flashes: Vec<_> = (0..60)
        .map(|_| {
            let picture = background(&mut play);
            assert_stove_is_drawn(&play, &picture, &sheet)
        })
        .collect();
    assert!(flashes[..6].iter().all(|&it| it) && !flashes[30..].contains(&true), "{flashes:?}");
}

/// Calls `visit` after each frame in which the autoplayer wins the showcase's place.
fn win(players: u8, mut visit: impl FnMut(&mut Machine, &emberwick::sim::Input)) -> Machine {
    let setup = Setup { start: Some("board".into()), players, ..Setup::default() };
    let mut machine = Machine::new(SHOWCASE.clone(), &setup).unwrap();
    let mut pilot = Pilot::new(&machine.game, Goal::Place(SHOWCASE.levels.id("board").unwrap()));
    while let Some(input) = pilot.input(&SHOWCASE, &machine.game).unwrap() {
        visit(&mut machine, &input);
    }
    assert_eq!(machine.console.first_violation(), None);
    machine
}

#[test]
fn the_autoplayer_beats_a_large_figure_and_no_late_tile_ever_shows() {
    for players in [1, 2] {
        let machine = win(players, |machine, input| {
            machine.frame(input, None, None);
            let hero = machine.game.world().unwrap().hero(0).unwrap().1;
            let masks = || machine.plan().splits.iter().filter_map(|split| split.mask);
            let hides_rows = masks().any(|mask| !mask.contains(emberwick::nes::Mask::BACKGROUND));
            let is_hidden = !machine.plan().mask.renders() || hides_rows;
            assert!(machine.presenter().is_up_to_date() || is_hidden, "{:?}", hero.state);
            assert!(!matches!(hero.state, HeroState::Falling));
        });
        let world = machine.game.world().unwrap();
        let done = emberwick::sim::Mark::Flag(SHOWCASE.flags.id("board-done").unwrap());
        assert!(world.story.has(done));
    }
}

#[test]
fn a_save_state_from_any_frame_goes_on_to_the_same_pictures() {
    let mut copy = Machine::new(SHOWCASE.clone(), &Setup::default()).unwrap();
    let mut state = Vec::new();
    let mut pictures = [Picture::default(), Picture::default()];
    win(1, |machine, input| {
        machine.save_state(&mut state).unwrap();
        copy.load_state(&state).unwrap();
        machine.frame(input, Some(&mut pictures[0]), None);
        copy.frame(input, Some(&mut pictures[1]), None);
        assert_eq!(pictures[0], pictures[1], "frame {}", machine.console.frame());
    });
}

#[test]
fn drawing_them_allocates_nothing() {
    let mut picture = Picture::default();
    win(2, |machine, input| {
        machine.frame(input, None, None);
        let counted = allocation_counter::measure(|| machine.hold(Some(&mut picture), None));
        assert_eq!(counted.count_total, 0, "frame {}", machine.console.frame());
    });
}

#[test]
fn a_large_figure_is_drawn_again_after_the_pack_is_reloaded() {
    let files =
        with_arena(showcase_files(), &room_with("bare", "<Actor name='stove' at='6.5,1'/>"));
    let mut play = start(&files);
    play.machine.reload(load(&files));
    play.hold(NONE, 40);
    let picture = background(&mut play);
    let sheet = Sheet::read(&files, "chr/sprites/stove.txt").unwrap();
    assert!(!assert_stove_is_drawn(&play, &picture, &sheet));
}

#[test]
fn the_manuals_examples_are_the_showcases_files() {
    let blocks = include_str!("../../docs/effects.md").split("```toml\n").skip(1);
    let blocks: Vec<_> = blocks.map(|rest| rest.split("```").next().unwrap()).collect();
    let paths = ["data/effects/board.toml", "data/animations/stove.toml", "data/actors/stove.toml"];
    assert_eq!(blocks, paths.map(|path| showcase_files().text(path).unwrap()));
    let warnings = SHOWCASE.warnings.to_string();
    assert!(!warnings.contains("board") && !warnings.contains("stove"), "{warnings}");
}

#[test]
fn mistakes_are_reported_with_their_line() {
    let figure = |from: &str, to: &str| {
        let path = "data/animations/stove.toml";
        showcase_files().with(path, showcase_files().text(path).unwrap().replace(from, to))
    };
    let tall =
        crate::scrolling::meadow(16).text("rooms/meadow.tmx").unwrap().replace("dummy", "stove");
    let hero = format!(
        "in_background = {{ rows = [0, 1] }}\n{}",
        test_files().text("data/animations/hero.toml").unwrap()
    );
    for (files, message) in [
        (arena_files(ROOM), "there is no screen effect called `trial`"),
        (
            with_effect("steps = [{ frames = 30, brightness = 5 }]"),
            "trial.toml:1: `trial` has a `brightness`",
        ),
        (with_effect("steps = [{ frames = 0 }]"), "trial.toml:2:"),
        (with_effect("steps = [{ frames = 30, tint = ['pink'] }]"), "trial.toml:2:"),
        (with_effect("wave = { shift = 17, length = 8, frames = 8 }"), "too large a `shift`"),
        (with_effect("bands = [{ rows = [1, 2] }, { rows = [2, 3] }]"), "two bands on one row"),
        (figure("[0, 4]", "[0, 2]"), "stove.toml:2: `rows` must be 4 or more"),
        (figure("[0, 4]", "[9, 12]"), "stove.toml:2: `rows` must be 4 or more"),
        (figure("[0, 4]", "[0, 4], palette = 0"), "cannot take palette 0"),
        (figure("[0, 4]", "[0, 4], attributes = '33'"), "is not 4 rows of 8 digits"),
        (showcase_files().with("rooms/tall.tmx", tall), "this map is 16 cells high"),
        (test_files().with("data/animations/hero.toml", hero), "always drawn with sprites"),
    ] {
        let problems = Pack::load(&files).err().unwrap().to_string();
        assert!(problems.contains(message), "{message} is not in {problems}");
    }
    for (effect, message) in [
        ("", "changes nothing"),
        (
            "steps = [{ frames = 9, brightness = 1 }, { frames = 10 }]",
            "more than three times a second",
        ),
        (
            "rows = [1, 2]\nsteps = [{ frames = 9, brightness = 1 }]",
            "apply only to a `wave` or a `tint`",
        ),
    ] {
        let warnings = load(&with_effect(effect)).warnings.to_string();
        assert!(warnings.contains(message), "{message} is not in {warnings}");
    }
}
