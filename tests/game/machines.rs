//! State that spans a place: followers, levers, plates, movables, rides and beams.

use std::collections::BTreeSet;
use std::sync::Arc;

use emberwick::content::art::Terrain;
use emberwick::content::{Difficulty, Files, Pack};
use emberwick::save::Save;
use emberwick::sim::{Buttons, Command, EventKind, Input, Mark, World};

use crate::arena::{NONE, Play, arena_files, cell, room_with};
use crate::engine_house::{LAYOUT, edited, engine_house};
use crate::examples::trial_files;
use crate::packs::showcase_files;
use crate::tools::armed_in;

pub const OBJECTS: &str = "data/objects/state.toml";

pub fn start(files: &Files) -> Play {
    Play::start(files, "state", Difficulty::Normal)
}

fn is_set(pack: &Pack, world: &World, flag: &str) -> bool {
    world.progress().has(Mark::Flag(pack.flags.id(flag).unwrap()))
}

fn has(play: &Play, flag: &str) -> bool {
    is_set(play.pack(), play.world(), flag)
}

/// Where the first movable that began as `name` is, and what it is now: `raft loft 9,4`.
pub fn locate(pack: &Pack, world: &World, name: &str) -> String {
    let mut all = pack.machines.movables.iter().zip(&world.machines.movables);
    let (home, it) = all.find(|(home, _)| pack.objects.name(home.object) == name).unwrap();
    let room = &pack.levels[home.level].rooms[usize::from(it.room)].name;
    format!("{} {room} {},{}", pack.objects.name(it.shown(pack)), it.cell.x - 1, it.cell.y - 1)
}

pub fn find(play: &Play, name: &str) -> String {
    locate(play.pack(), play.world(), name)
}

pub fn reloaded(play: &Play) -> World {
    let mut world = Save::of(play.pack(), play.world()).unwrap().resume(play.pack(), 0).unwrap();
    let join = Command::Join { player: 0, tethered: true };
    world.step(play.pack(), &Input { commands: [join].into_iter().collect(), ..Input::default() });
    world
}

/// The hall, with the sluice's wheel just north of where the crate's pusher ends up.
fn hall_files() -> Files {
    let crate_ = "<Object name=\"crate\" at=\"7,4\"/>";
    edited(
        engine_house("hall", "6,4", ""),
        LAYOUT,
        crate_,
        &format!("{crate_}<Object name='wheel' at='8,3'/>"),
    )
}

fn hall() -> Play {
    let mut play = start(&hall_files());
    play.until(Buttons::RIGHT, |play| find(play, "crate") == "crate hall 9,4");
    play.until(Buttons::RIGHT, |play| play.hero().at().x >= cell(8, 4).x);
    play
}

#[test]
fn a_crate_floats_up_to_bridge_the_floor_above_and_drops_with_the_water() {
    let mut play = hall();
    assert_eq!(play.object(9, 0), Some("basin"));
    play.tap(Buttons::UP | Buttons::A, 40);
    assert_eq!(play.count(EventKind::Used(play.pack().objects.id("wheel").unwrap())), 1);
    assert_eq!([0, 9].map(|y| play.object(9, y)), [Some("flood"); 2]);
    assert_eq!(find(&play, "crate"), "raft loft 9,4");
    assert_eq!(locate(play.pack(), &reloaded(&play), "crate"), "raft loft 9,4");
    play.tap(Buttons::A, 40);
    play.tap(Buttons::A, 40);
    assert_eq!((play.object(9, 0), &*find(&play, "crate")), (Some("basin"), "crate hall 9,4"));
}

#[test]
fn a_crate_is_pushed_over_a_raft() {
    let loft = "<Door side=\"east\" when=\"water = high\"";
    let crates = format!("<Object name='crate' at='9,2'/><Object name='crate' at='8,2'/>{loft}");
    let files = edited(engine_house("loft", "7,2", "water = middle"), LAYOUT, loft, &crates);
    let mut play = start(&files);
    let row = |play: &Play| {
        let all = play.world().machines.movables.iter().filter(|it| it.cell.y == 3);
        let shown = all.map(|it| (it.cell.x - 1, play.pack().objects.name(it.shown(play.pack()))));
        BTreeSet::from_iter(shown.map(|(x, name)| format!("{name} {x}")))
    };
    for x in [9, 10] {
        let wanted = BTreeSet::from([format!("crate {x}"), "raft 9".into()]);
        play.until(Buttons::RIGHT, |play| row(play) == wanted);
    }
    play.until(Buttons::RIGHT, |play| play.hero().at().x >= cell(9, 2).x);
    assert_eq!((play.room_of(0), play.count(EventKind::Splashed)), ("loft", 0));
}

#[test]
fn a_flooded_hole_is_no_way_down() {
    let loft = "<Door side=\"east\" when=\"water = high\"";
    let things =
        format!("<Object name='lid' at='9,2'/><Trigger when='reached 9,2' do='set sprung'/>{loft}");
    for (form, room) in [(", is = 'flood'", "loft"), ("", "hall")] {
        let lid =
            format!("[lid]\ntile = 'bed'\nbridge = true\nfollows = [{{ when = 'sprung'{form} }}]");
        let files = edited(engine_house("loft", "8,2", ""), LAYOUT, loft, &things);
        let mut play = start(&files.with("data/objects/lid.toml", lid));
        play.until(Buttons::RIGHT, |play| has(play, "sprung"));
        play.hold(NONE, 200);
        assert_eq!(play.room_of(0), room);
    }
}

#[test]
fn stairs_that_a_follower_stands_in_for_are_shut_while_it_is_water() {
    let stairs = "<Stairs at=\"2,1\" up=\"loft\"/>";
    let things = format!("<Object name='basin' at='2,1'/>{stairs}");
    for (water, room) in [("water = low", "loft"), ("water = middle", "hall")] {
        let mut play = start(&edited(engine_house("hall", "3,1", water), LAYOUT, stairs, &things));
        play.hold(Buttons::LEFT, 20);
        play.hold(NONE, 120);
        assert_eq!(play.room_of(0), room);
    }
}

#[test]
fn an_arrow_catches_from_a_movable_that_burns_and_flies_on() {
    let cart = "<Object name=\"cart\" at=\"4,4\"/>";
    let things = format!("{cart}<Object name='tinder' at='4,7'/>");
    let tinder = "[tinder]\ntile = 'block'\nsolid = true\nstruck_by = ['fire']";
    for (burns, left) in [(true, None), (false, Some("tinder"))] {
        let files = edited(engine_house("yard", "4,2", "bow"), LAYOUT, cart, &things);
        let files = edited(files, OBJECTS, "rolls =", &format!("burns = {burns}\nrolls ="));
        let mut play = start(&files.with("data/objects/tinder.toml", tinder));
        play.tap(Buttons::DOWN | Buttons::B, 60);
        assert_eq!(play.object(4, 7), left);
    }
}

#[test]
fn editing_the_pack_leaves_the_machine_as_it_stood() {
    let mut play = hall();
    play.tap(Buttons::UP | Buttons::A, 40);
    // An earlier name moves every object's index.
    let files = hall_files().with("data/objects/a.toml", "[aaa]\ntile = 'block'");
    play.machine.reload(crate::packs::load(&files));
    play.hold(NONE, 40);
    assert_eq!((play.object(9, 0), &*find(&play, "crate")), (Some("flood"), "raft loft 9,4"));
    play.tap(Buttons::UP | Buttons::A, 40);
    play.tap(Buttons::A, 40);
    assert_eq!((play.object(9, 0), &*find(&play, "crate")), (Some("basin"), "crate hall 9,4"));
}

#[test]
fn a_spoilt_crate_goes_home_when_the_room_is_restarted() {
    let mut play = hall();
    play.command(Command::Retry(0));
    play.hold(NONE, 2);
    assert_eq!(find(&play, "crate"), "crate hall 7,4");
    let def = play.world().def(play.pack(), play.room().id);
    let footing = |x| play.room().footing(play.pack(), def, cell(x, 4).cell());
    assert_eq!([7, 9].map(footing), [Terrain::Solid, Terrain::Floor]);
}

#[test]
fn a_door_follows_its_condition_on_both_sides() {
    for (has, is_open) in [("water = middle", false), ("water = high", true)] {
        let loft = start(&engine_house("loft", "2,4", has));
        let yard = start(&engine_house("yard", "2,4", has));
        assert_eq!([loft.room().open_doors[1], yard.room().open_doors[3]], [is_open; 2]);
    }
}

#[test]
fn a_lasting_blow_leaves_the_same_object_whatever_form_its_follower_has_since() {
    for form in [", is = 'pot'", ", is = 'chest'", ""] {
        let objects = format!(
            "[idol]\ntile = 'block'\nsolid = true\nstruck_by = ['sword']\nbecomes = 'pot'\n\
             lasting = true\nfollows = [{{ when = 'toppled'{form} }}]"
        );
        let room = "<Object name='idol' at='7,4'/><Trigger when='changed 7,4' do='set toppled'/>";
        let files = arena_files(&room_with("bare", room)).with("data/objects/idol.toml", objects);
        let mut play = Play::start(&files, "arena", Difficulty::Normal);
        play.tap(Buttons::A, 40);
        assert_eq!((play.object(7, 4), has(&play, "toppled")), (Some("pot"), true), "{form}");
        play.command(Command::Retry(0));
        play.hold(NONE, 40);
        assert_eq!(play.object(7, 4), Some("pot"), "{form}");
    }
}

#[test]
fn a_belt_takes_ore_through_a_doorway_to_be_converted() {
    let mut play = start(&engine_house("works", "5,1", ""));
    play.hold(NONE, 30);
    assert_eq!(find(&play, "ore"), "ore works 6,4");
    play.tap(Buttons::A, 1);
    play.until(NONE, |play| has(play, "ingot-cast"));
    assert_eq!((&*find(&play, "ore"), play.room_of(0)), ("ingot foundry 5,4", "works"));
    assert_eq!(locate(play.pack(), &reloaded(&play), "ore"), "ingot foundry 5,4");
}

#[test]
fn a_plate_holds_its_flag_under_a_hero_or_a_movable() {
    let mut play = start(&engine_house("gallery", "11,6", ""));
    play.until(Buttons::DOWN, |play| has(play, "weighed"));
    assert!(!is_set(play.pack(), &reloaded(&play), "weighed"));
    play.until(Buttons::UP, |play| !has(play, "weighed"));

    let mut play = start(&engine_house("gallery", "9,7", ""));
    play.until(Buttons::RIGHT, |play| has(play, "weighed"));
    play.until(Buttons::LEFT, |play| play.hero().at().x < cell(7, 7).x);
    play.until(Buttons::DOWN, |play| play.room_of(0) == "cellar");
    play.hold(NONE, 60);
    assert!(has(&play, "weighed") && is_set(play.pack(), &reloaded(&play), "weighed"));
}

#[test]
fn a_client_predicts_a_plate_that_a_partner_holds_in_another_room() {
    let play = start(&engine_house("gallery", "7,9", ""));
    let pack: Arc<Pack> = play.machine.pack().clone();
    let mut world = play.world().clone();
    let join = Command::Join { player: 1, tethered: false };
    world.step(&pack, &Input { commands: [join].into_iter().collect(), ..Input::default() });
    let mut walk = |pads: [Buttons; 2], frames| {
        let input = Input { pads: [pads[0], pads[1], NONE, NONE], ..Input::default() };
        (0..frames).for_each(|_| world.step(&pack, &input));
    };
    walk([Buttons::RIGHT, Buttons::DOWN], 43);
    walk([Buttons::UP, Buttons::DOWN], 22);
    walk([NONE, NONE], 60);
    assert!(world.rooms.len() == 2 && is_set(&pack, &world, "weighed"));
    let bytes = world.client_view(&pack, 1).unwrap().encode();
    let mut view = World::decode_client_view(&pack, &bytes, 1, None).unwrap();
    view.step(&pack, &Input::default());
    assert!(is_set(&pack, &view, "weighed"));
}

#[test]
fn a_mirror_sends_the_beam_through_a_doorway_and_up_to_the_lens() {
    let mut play = start(&engine_house("cellar", "8,2", ""));
    let rays = |play: &Play| {
        [true, false].map(|it| play.room().rays.iter().filter(|ray| ray.is_across == it).count())
    };
    // Five cells to the mirror, two of them over the pit, and then down to the south wall.
    assert_eq!((rays(&play), has(&play, "lens-lit")), ([5, 7], false));
    assert_eq!(play.room().rays.iter().filter(|ray| ray.tile.is_none()).count(), 2);
    play.tap(Buttons::LEFT | Buttons::A, 40);
    assert_eq!((rays(&play), has(&play, "lens-lit")), ([5, 2], true));
    assert!(is_set(play.pack(), &reloaded(&play), "lens-lit"));
    play.tap(Buttons::A, 40);
    assert_eq!((rays(&play), has(&play, "lens-lit")), ([5, 7], false));
}

#[test]
fn a_pot_stops_a_beam_until_it_is_lifted() {
    let lamp = "<Object name=\"arc-lamp\"";
    let files = engine_house("cellar", "2,3", "mirror-turned");
    let mut play =
        start(&edited(files, LAYOUT, lamp, &format!("<Object name='pot' at='2,2'/>{lamp}")));
    assert!(!has(&play, "lens-lit"));
    play.hold(Buttons::UP, 8);
    play.tap(Buttons::A, 4);
    assert!(has(&play, "lens-lit"));
}

#[test]
fn a_pressed_lever_is_thrown_once_for_each_step_onto_it() {
    let files = edited(
        engine_house("sluice", "2,4", ""),
        OBJECTS,
        "solid = true\nstruck_by = [\"sword\"]",
        "verb = 'press'",
    );
    let mut play = start(&files);
    let water = |play: &Play| play.world().story.value(play.pack().variables.id("water").unwrap());
    play.hold(Buttons::RIGHT, 11);
    play.hold(NONE, 40);
    assert_eq!(water(&play), 1);
    play.hold(Buttons::RIGHT, 11);
    play.hold(Buttons::LEFT, 11);
    assert_eq!((water(&play), play.object(3, 4)), (2, Some("wheel")));
}

#[test]
fn the_eel_of_the_manual_reads_and_changes_the_water() {
    let blocks = include_str!("../../docs/machines.md").split("```toml\n").skip(1);
    let blocks: Vec<_> = blocks.map(|it| it.split_once("```").unwrap().0).collect();
    let (eel, objects) = blocks.split_last().unwrap();
    let showcase = engine_house("hall", "1,8", "").text(OBJECTS).unwrap();
    for block in objects.iter().flat_map(|block| block.split("\n\n")) {
        assert!(showcase.contains(block), "{block}");
    }
    let stairs = "<Stairs at=\"2,1\" up=\"loft\"/>";
    let files = engine_house("hall", "1,8", "").with("data/actors/eel.toml", *eel);
    let mut play =
        start(&edited(files, LAYOUT, stairs, &format!("{stairs}<Actor name='eel' at='12,1'/>")));
    play.until(NONE, |play| play.object(9, 0) == Some("flood"));
    assert!(play.until(NONE, |play| play.object(9, 0) == Some("basin")) > 100);
}

#[test]
fn on_a_map_a_lever_swaps_the_cells_and_a_couch_rides_together() {
    let objects = "path-rail = { tile = 'soil', rail = ['west', 'east'] }
        path-cart = { sprite = 'state/cart', solid = true, rolls = 2.0, ride = true }
        stile = { tile = 'fence', solid = true, follows = [{ when = 'stile-down' }] }
        tripwire = { tile = 'switch', verb = 'press', rail = ['west'], lever = ['toggle stile-down'] }";
    let marker = |class: &str, x: i32, y: i32, inside: &str| {
        format!(
            "<object type='{class}' x='{}' y='{}'>{inside}<point/></object>",
            x * 16 + 8,
            y * 16 + 8
        )
    };
    let hides = "<properties><property name='hides' value='path-rail'/></properties>";
    let mut markers = marker("entrance", 2, 2, "") + &marker("path-cart", 3, 2, hides);
    markers.extend((4..30).map(|x| marker("path-rail", x, 2, "")));
    markers += &(marker("tripwire", 30, 2, "") + &marker("stile", 32, 2, ""));
    let map = format!(
        "<map orientation='orthogonal' width='40' height='12' tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' source='../tilesets/village.tsx'/>\
         <layer name='ground' width='40' height='12'><data encoding='csv'>{}</data></layer>\
         <objectgroup>{markers}</objectgroup></map>",
        ["1"; 480].join(",")
    );
    let files =
        showcase_files().with("data/objects/path.toml", objects).with("rooms/state/path.tmx", map);
    let mut play = Play::start(&files, "path", Difficulty::Normal);
    play.command(Command::Join { player: 1, tethered: true });
    assert_eq!(play.object(31, 1), Some("stile"));
    play.until(Buttons::RIGHT, |play| play.hero().ride.is_some());
    play.until(NONE, |play| play.object(31, 1).is_none());
    play.hold(NONE, 5);
    assert!(play.world().heroes().map(|hero| hero.foot_point()).eq([cell(29, 1); 2]));
}

/// Two players who press anything, from each room. The world stays valid, can be saved, and plays
/// on from its encoding just as it does by itself.
#[test]
fn random_play_among_the_machines_survives_encoding_and_saving() {
    let starts =
        [("hall", "6,4"), ("yard", "3,4"), ("works", "5,1"), ("cellar", "8,2"), ("gallery", "9,7")];
    let mut has_ridden = false;
    for (seed, (room, at)) in (0..).zip(starts) {
        let has = "water = high, main-line, bow, bombs, grapple";
        let mut play = start(&engine_house(room, at, has));
        play.hold(Buttons::RIGHT, 30);
        let pack = play.pack();
        let mut world = play.world().clone();
        let mut copy = world.clone();
        for (frame, input) in crate::random_play::inputs(pack, seed).take(20_000).enumerate() {
            world.step(pack, &input);
            copy.step(pack, &input);
            has_ridden |= world.heroes().any(|hero| hero.ride.is_some());
            if frame % 13 == 0 {
                assert!(world.is_valid(pack), "{room}, frame {frame}");
                assert_eq!(world.hash(), copy.hash(), "{room}, frame {frame}");
                copy = postcard::from_bytes(&world.encode()).unwrap();
                copy.rebuild_caches(pack, None);
                let saved = Save::of(pack, &world).unwrap().resume(pack, 0).unwrap();
                assert!(saved.is_valid(pack), "{room}, frame {frame}");
            }
        }
    }
    assert!(has_ridden);
}

/// The arena with the manual's tools and fire, and these `objects` placed as `things` say.
pub fn with_tools(items: &str, objects: &str, things: &str) -> Play {
    armed_in(trial_files().with("data/objects/parts.toml", objects), items, "bare", things)
}

#[test]
fn a_blade_catches_from_a_movable_that_burns() {
    let pot = "brazier-cart = { sprite = 'effects/pot', solid = true, burns = true }";
    let mut play = with_tools("", pot, "<Object name='brazier-cart' at='6,3'/>");
    crate::fire::take_fire(&mut play);
}

#[test]
fn one_swing_changes_a_movable_once() {
    let stage = |name: &str, next: &str| {
        format!(
            "{name} = {{ sprite = 'effects/pot', solid = true, struck_by = ['sword'], becomes = '{next}' }}\n"
        )
    };
    let stages = stage("rough", "half") + &stage("half", "done") + &stage("done", "rough");
    let mut play = with_tools("", &stages, "<Object name='rough' at='6,3'/>");
    let after_swing = [(); 2].map(|()| {
        play.tap(Buttons::A | Buttons::UP, 30);
        find(&play, "rough").split(' ').next().unwrap().to_owned()
    });
    assert_eq!(after_swing, ["half", "done"]);
}

#[test]
fn a_current_takes_what_floats_through_a_doorway() {
    let files = engine_house("works", "5,1", "");
    let files = edited(files, OBJECTS, "[line-running]", "[line-running]\nterrain = 'liquid'");
    let files = edited(files, OBJECTS, "[ore]", "[ore]\nfloats = true");
    let mut play = start(&edited(files, OBJECTS, "converts = { ore", "converts = { crate"));
    play.tap(Buttons::A, 400);
    assert_eq!(find(&play, "ore"), "ore foundry 5,4");
}

#[test]
fn a_pushed_movable_slides_to_the_end_of_the_ice() {
    let objects = "sled = { sprite = 'effects/pot', solid = true, verb = 'push' }
        glaze = { tile = 'rubble', slippery = true }";
    let ice: String = (9..12).map(|x| format!("<Object name='glaze' at='{x},4'/>")).collect();
    let mut play = with_tools("", objects, &format!("<Object name='sled' at='8,4'/>{ice}"));
    play.until(Buttons::RIGHT, |play| !find(play, "sled").ends_with("8,4"));
    play.hold(NONE, 60);
    assert!(find(&play, "sled").ends_with("12,4"), "{}", find(&play, "sled"));
}

#[test]
fn a_hero_turns_a_beam_with_a_mirror_and_the_checker_knows_it() {
    let objects = "ray.tile = 'rubble'
        lamp-east = { tile = 'block', solid = true, beam = { to = 'east', along = 'ray', across = 'ray' } }
        eye = { tile = 'bell', solid = true, holds = 'seen' }";
    let things = "<Object name='lamp-east' at='1,4'/><Object name='eye' at='6,1'/>";
    let mut play = with_tools("mirror", objects, things);
    play.tap(Buttons::UP, 2);
    assert!(!has(&play, "seen"));
    play.hold(Buttons::B, 4);
    assert!(has(&play, "seen"));
    play.hold(NONE, 4);
    assert!(!has(&play, "seen"));

    for (item, is_reached) in [("mirror", true), ("sling", false)] {
        let prize =
            format!("<Item name='{item}' at='1,1'/><Item name='key' at='2,1' needs='seen'/>");
        let play = with_tools("", objects, &format!("{things}{prize}"));
        let mut problems = emberwick::checker::story(play.pack()).into_iter();
        assert_eq!(problems.all(|it| !it.cause.starts_with("the `key` in `arena")), is_reached);
    }
}

#[test]
fn riding_and_shining_allocate_nothing() {
    let mut riding = start(&engine_house("yard", "3,4", "main-line"));
    riding.until(Buttons::RIGHT, |play| play.hero().ride.is_some());
    for mut play in [riding, start(&engine_house("cellar", "8,2", "mirror-turned"))] {
        play.hold(NONE, 4);
        let input = Input::default();
        let counted = allocation_counter::measure(|| {
            (0..50).for_each(|_| play.machine.frame(&input, Some(&mut play.picture), None));
        });
        assert_eq!(counted.count_total, 0);
    }
}
