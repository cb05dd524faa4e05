//! The later tools and the things that they work on, each in a room that cannot be crossed without.

use emberwick::autoplay::Goal;
use emberwick::content::{Files, StandardTool};
use emberwick::replay::Setup;
use emberwick::sim::EventKind;

use crate::device_dungeon::device_dungeon;
use crate::packs::load;
use crate::run::Run;

/// A dungeon whose story ends east of `first`, which is drawn as `floor` and holds `things`.
fn trial(items: &str, floor: [&str; 10], things: &str) -> Files {
    let rooms = format!(
        "<Room name='first' eastRoom='last'><Entrance name='in' at='0,4' facing='east'/>{things}</Room>\
         <Room name='last' roomDef='bare'><Trigger when='entered' do='set passed'/></Room>"
    );
    ended(device_dungeon(items, floor, &rooms))
}

fn ended(files: Files) -> Files {
    let rules = format!("won = 'passed'\n{}", files.text("data/game.toml").unwrap());
    files.with("data/game.toml", rules)
}

fn begin(files: &Files, players: u8) -> Run {
    Run::new(
        &load(files),
        &Setup { start: Some("device_dungeon".into()), players, ..Setup::default() },
    )
}

/// Wins with one hero and with two, unhurt, and gives the run of one.
fn win(files: &Files) -> Run {
    let [_, solo] = [2, 1].map(|players| {
        let run = begin(files, players).reach(Goal::Ending);
        assert_eq!(run.count(EventKind::HeroHurt(0)), 0, "{players} playing");
        run
    });
    solo
}

fn is_stuck(files: &Files) -> bool {
    begin(files, 1).try_for(Goal::Ending).is_err()
}

const OPENS: &str = "<Door side='east' kind='sealed'/><Trigger when='switches' do='open east'/>";

#[test]
fn a_sluice_is_thrown_twice_to_cross_two_channels() {
    let mut floor = ["...www...mmm.."; 10];
    (floor[1], floor[8]) = ("L..www...mmm..", "...www.L.mmm..");
    let run = win(&trial("sword", floor, ""));
    assert_eq!(run.count(EventKind::Splashed), 0);
    floor[8] = floor[0];
    assert!(is_stuck(&trial("sword", floor, "")));
}

#[test]
fn a_far_sluice_and_a_far_target_take_the_bow() {
    let mut floor = ["..wwwwwwwww..."; 10];
    (floor[1], floor[9]) = ("..wwwwwwwwwL..", "..ooooooooo.Go");
    floor[8] = "..wwwwwwwwwooo";
    assert!(
        win(&trial("sword, bow", floor, OPENS)).count(EventKind::ToolUsed(StandardTool::Bow.id()))
            >= 2
    );
    assert!(is_stuck(&trial("sword, boomerang", floor, OPENS)));
}

#[test]
fn belts_are_crossed_between_pits() {
    let mut floor = ["..oooooooooo.."; 10];
    (floor[4], floor[5]) = ("..<<<vooo^<<..", "..ooo<<v<<oo..");
    win(&trial("sword", floor, ""));
}

#[test]
fn the_lantern_burns_a_thicket_and_lights_lamps() {
    let mut floor = ["......#......."; 10];
    (floor[2], floor[7]) = ("..l...%.......", "......#...ol..");
    let run = win(&trial("sword, boomerang, lantern", floor, OPENS));
    assert_eq!(run.count(EventKind::ToolUsed(StandardTool::Lantern.id())), 3);
    assert!(is_stuck(&trial("sword, bow", floor, OPENS)));
}

#[test]
fn bombs_open_a_boulder_and_a_cracked_door() {
    let mut floor = ["......#......."; 10];
    floor[7] = "......O.......";
    let run = win(&trial("sword, bow, bombs", floor, "<Door side='east' kind='cracked'/>"));
    assert_eq!(run.count(EventKind::Exploded), 2);
}

#[test]
fn a_bomb_rides_a_belt_round_a_corner_to_a_boulder() {
    let mut floor = [".............."; 10];
    floor[..3].copy_from_slice(&["..>>>>>>>>>>vo", "..oooooooooovo", "..........ooOo"]);
    let things = "<Door side='east' kind='sealed'/><Trigger when='changed 12,2' do='open east'/>\
                  <Solution>1,0 bombs east</Solution>";
    assert_eq!(win(&trial("sword, bombs", floor, things)).count(EventKind::Exploded), 1);
}

#[test]
fn the_grapple_goes_from_post_to_post() {
    let mut floor = ["..oooooooooo.."; 10];
    (floor[1], floor[6], floor[7]) = ("..oooo.Ioooo..", "..oooo.ooooo.I", "..ooooIooooo..");
    assert_eq!(win(&trial("sword, bow, grapple", floor, "")).count(EventKind::Latched), 3);
    assert!(is_stuck(&trial("sword, bow", floor, "")));
}

#[test]
fn a_maze_of_ice_is_slid_through() {
    let mut floor = [".iiiiiiiiiiio."; 10];
    (floor[1], floor[7], floor[8]) = (".iiiii#iiiiio.", ".#iiiiiiiiii..", ".iiii#iiiiiio.");
    assert_eq!(win(&trial("sword", floor, "")).count(EventKind::Slid), 3);
}

#[test]
fn a_hole_is_the_way_to_the_room_below() {
    let mut floor = [".............."; 10];
    floor[2] = "........o.....";
    let rooms = "<Room name='first' below='last'><Entrance name='in' at='0,4'/></Room>\
                 <Room name='last' roomDef='bare'><Trigger when='entered' do='set passed'/></Room>";
    assert_eq!(win(&ended(device_dungeon("sword", floor, rooms))).count(EventKind::Fell), 1);
}

#[test]
fn a_boss_is_lured_down_by_its_rooms_solution_again_and_again() {
    const MOTH: &str = "role = 'boss'\ngait = 'fly'\nhealth = 5\nstart = 'aloft'\n\
        [states.aloft]\nanimation = 'skeleton/rest'\nguard = 'faded'\nmove = 'seek'\nspeed = 1\n\
        seeks = 'torch-lit'\nnext = [{ when = [{ by = 'torch-lit' }], to = 'bask' }]\n\
        [states.bask]\nanimation = 'skeleton/rest'\nhurt_only_by = ['arrow']\nframes = 300\n\
        next = [{ when = ['hurt'], to = 'snuff' }, { when = ['done'], to = 'snuff' }]\n\
        [states.snuff]\nanimation = 'skeleton/rest'\nguard = 'full'\ndo = [{ use = 'torch-lit' }]\n\
        next = [{ to = 'aloft' }]";
    let mut floor = [".............."; 10];
    floor[2] = "......t.......";
    let things = "<Door side='east' kind='shutter'/><Actor name='lured' at='11,7'/>\
                  <Solution>4,2 lantern east; 2,2 wait east</Solution>";
    let files = trial("sword, bow, lantern", floor, things).with("data/actors/lured.toml", MOTH);
    assert!(win(&files).count(EventKind::ToolUsed(StandardTool::Lantern.id())) >= 3);
}

#[test]
fn the_grapple_is_cast_from_the_brink_of_its_widest_gap() {
    let mut floor = ["...oooooo....."; 10];
    floor[2] = "...oooooo.I...";
    assert_eq!(win(&trial("sword, grapple", floor, "")).count(EventKind::Latched), 1);
    floor[2] = "...oooooo..I..";
    assert!(is_stuck(&trial("sword, grapple", floor, "")));
}

#[test]
fn an_item_on_ice_is_taken_in_passing() {
    let mut floor = [".............."; 10];
    floor[1..8].fill("...iiiiiiii...");
    let things = "<Item name='key' at='6,3'/><Door side='east' kind='locked'/>";
    assert_eq!(win(&trial("sword", floor, things)).count(EventKind::Unlocked), 1);
}

#[test]
fn a_boss_that_only_a_dash_hurts_is_dashed_through() {
    const OX: &str = "role = 'boss'\nhealth = 4\nheavy = true\nbody = [24, 24]\nstart = 'plod'\n\
        [states.plod]\nanimation = 'skeleton/rest'\nhurt_only_by = ['dash']\n\
        move = 'chase'\nspeed = 0.4";
    let things = "<Door side='east' kind='shutter'/><Actor name='ox' at='8,5'/>";
    let files = trial("sword, bow", [".............."; 10], things).with("data/actors/ox.toml", OX);
    assert!(win(&files).count(EventKind::Dashed) >= 4);
}
