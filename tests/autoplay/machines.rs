//! The showcase's machines, and small buildings made of them, worked by the autoplayer.

use emberwick::autoplay::Goal;
use emberwick::content::Files;
use emberwick::replay::Setup;
use emberwick::sim::EventKind;

use crate::engine_house::{LAYOUT, engine_house};
use crate::packs::load;
use crate::run::Run;

const BARE: &str = "..............";
const OBJECTS: &str = "
    tub = { sprite = 'state/cart', solid = true, rolls = 2.0, struck_by = ['sword'] }
    tip = { tile = 'plate', rail = ['south'], converts = { tub = 'ingot' }, lever = ['set tipped'] }
    jar = { tile = 'pillar', solid = true, verb = 'lift', carried = 'effects/gold' }
    boat = { sprite = 'state/cart', solid = true, ride = true, floats = true, verb = 'push' }
    skiff = { sprite = 'state/cart', solid = true, ride = true, floats = true }
    pool = { tile = 'flood', terrain = 'liquid' }
    flow-n = { tile = 'flood', terrain = 'liquid', drift = { to = 'north', speed = 0.75 } }
    flow-e = { tile = 'flood', terrain = 'liquid', drift = { to = 'east', speed = 0.75 } }
    flow-s = { tile = 'flood', terrain = 'liquid', drift = { to = 'south', speed = 0.75 } }
    flow-w = { tile = 'flood', terrain = 'liquid', drift = { to = 'west', speed = 0.75 } }
    ford = { tile = 'flood', drift = { to = 'east', speed = 0.75 } }
    leat = { tile = 'flood', terrain = 'liquid', follows = [{ when = 'belts-run', is = 'flow-e' }] }";
const LEGEND: [(char, &str); 8] = [
    ('w', "pool"),
    ('N', "flow-n"),
    ('E', "flow-e"),
    ('S', "flow-s"),
    ('W', "flow-w"),
    ('l', "leat"),
    ('j', "jar"),
    ('e', "ford"),
];
const TRESTLE: &str = "<Tile char='!' object='rail-along' tile='hole'/>";
const CART: &str = "<Object name='cart' at='2,4'/><Hidden object='rail-across' at='2,4'/>";

/// A floor whose every row is `others`, but for some.
fn floor<'a>(others: &'a str, rows: &[(usize, &'a str)]) -> [&'a str; 10] {
    std::array::from_fn(|y| rows.iter().find(|row| row.0 == y).map_or(others, |row| row.1))
}

/// Rooms in a row from west to east, each with its floor and its things. `state-done` wins.
fn building(rooms: &[([&str; 10], &str)]) -> Files {
    let mut files = engine_house("hall", "4,8", "").with("data/objects/building.toml", OBJECTS);
    let mut defs = String::new();
    let mut layout = String::new();
    for (index, (floor, things)) in rooms.iter().enumerate() {
        files = files.with(&format!("rooms/state/{index}.txt"), floor.join("\n"));
        defs += &format!("<RoomDef name='r{index}' roomFile='{index}.txt'/>");
        layout += &match index.checked_sub(1) {
            Some(last) => format!("<Room name='r{index}' westRoom='r{last}'>{things}</Room>"),
            None => format!("<Room name='r0'><Entrance name='in' at='0,7'/>{things}</Room>"),
        };
    }
    let tiles = LEGEND.map(|(mark, name)| format!("<Tile char='{mark}' object='{name}'/>"));
    let legend = files.text("rooms/state/legend.xml").unwrap();
    let legend = legend.replace("</TilePalette>", &(tiles.concat() + TRESTLE + "</TilePalette>"));
    let layout = format!(
        "<DungeonLayout dungeonData='legend.xml'><RoomDefs>{defs}</RoomDefs>{layout}</DungeonLayout>"
    );
    files.with("rooms/state/legend.xml", legend).with(LAYOUT, layout)
}

const END: ([&str; 10], &str) = ([BARE; 10], "<Trigger when='entered' do='set state-done'/>");

/// Wins with two heroes and with one, who never fall, and gives the run of one.
#[track_caller]
fn win(rooms: &[([&str; 10], &str)]) -> Run {
    let pack = load(&building(rooms));
    let [_, solo] = [2, 1].map(|players| {
        let setup = Setup { start: Some("state".into()), players, ..Setup::default() };
        let run = Run::new(&pack, &setup).reach(Goal::Ending);
        assert_eq!(run.count(EventKind::HeroHurt(0)), 0, "{players} playing");
        run
    });
    solo
}

#[test]
fn one_and_two_heroes_float_a_crate_ride_a_cart_cast_an_ingot_and_light_a_lens() {
    let pack = load(&engine_house("hall", "4,8", ""));
    for players in [1, 2] {
        let setup = Setup { start: Some("state".into()), players, ..Setup::default() };
        let run = Run::new(&pack, &setup).reach(Goal::Ending);
        assert!(run.world().is_won(&pack) && run.world().is_valid(&pack));
        assert_eq!(run.count(EventKind::HeroHurt(0)), 0, "{players} playing");
    }
}

#[test]
fn points_are_set_for_a_spur_two_rooms_on_and_then_set_back() {
    let yard = floor(BARE, &[(4, "...-----------")]);
    let start = format!("{CART}<Object name='points-lever' at='5,7'/>");
    let gulf = floor(".oooooooooooo.", &[(4, "-============-")]);
    let rows = [
        (0, ".oo...oooooo.."),
        (1, ".oo.|.oooooo.."),
        (2, ".ooo!ooooooo.."),
        (3, ".ooo!ooooooo.."),
        (4, "-===+=======-."),
    ];
    let junction = floor(".ooooooooooo..", &rows);
    let key = "<Item name='key' at='3,0'/><Door side='east' kind='locked'/>";
    let run = win(&[(yard, &start), (gulf, ""), (junction, key), END]);
    assert_eq!(run.count(EventKind::Unlocked), 1);
}

#[test]
fn an_empty_tub_is_sent_down_a_spur_to_a_station_in_the_next_room() {
    let yard = floor(BARE, &[(4, "...-----------")]);
    let things = "<Object name='tub' at='2,4'/><Hidden object='rail-across' at='2,4'/>\
                  <Object name='points-lever' at='5,7'/>";
    let junction =
        floor(BARE, &[(2, "....|........."), (3, "....|........."), (4, "----+----.....")]);
    let station = "<Object name='tip' at='4,1'/><Door side='east' when='tipped'/>";
    win(&[(yard, things), (junction, station), END]);
    let jar = "<Object name='jar' at='4,2'/><Hidden object='rail-along' at='4,2'/>";
    let in_one_room = format!("{things}{jar}{station}");
    let short = floor(BARE, &[(3, "....|........."), (4, "...-+----.....")]);
    assert_eq!(win(&[(short, &in_one_room), END]).count(EventKind::Lifted), 1);
}

#[test]
fn a_boat_is_pushed_into_a_current_and_left_at_the_right_bank() {
    let river = floor("..wwwwwwwwwww.", &[(4, "...EEEEEEEEEEe")]);
    let moored = "<Object name='boat' at='2,4'/><Hidden object='pool' at='2,4'/>";
    let rows = [(3, ".w.wwwwwwww..."), (4, "eEEEEEEEEEEEw."), (5, ".wwwwwwwwwwww.")];
    let reach = floor(".wwwwwwwwwwwww", &rows);
    assert_eq!(win(&[(river, moored), (reach, ""), END]).count(EventKind::Splashed), 0);
}

#[test]
fn a_boat_that_goes_round_is_caught_as_it_passes() {
    let rows = [(2, "..EEEE.EEESw.."), (3, "..NwwwwwwwS..."), (4, "..NWWWWWWWWw..")];
    let lake = floor("..wwwwwwwwww..", &rows);
    let boat = "<Object name='boat' at='6,2'/><Hidden object='flow-e' at='6,2'/>";
    assert_eq!(win(&[(lake, boat), END]).count(EventKind::Splashed), 0);
}

#[test]
fn a_current_is_started_from_the_boat() {
    let leat = floor(
        "..wwwwwwwwww..",
        &[(3, "...wwwwwwwww.."), (4, "...lllllllllw."), (5, "..wwwwwwwww...")],
    );
    let things = "<Object name='skiff' at='2,4'/><Hidden object='leat' at='2,4'/>\
                  <Object name='belt-lever' at='2,3'/>";
    win(&[(leat, things), END]);
}

#[test]
fn a_ride_to_a_dead_end_is_undone_from_the_pause_screen() {
    let rows = [(2, "...EEw.wwwww.."), (3, "..wwww.wwwww.."), (7, "...EEEEEEEEw..")];
    let lake = floor("..wwwwwwwwww..", &rows);
    let things = "<Object name='boat' at='2,2'/><Hidden object='pool' at='2,2'/>\
                  <Object name='boat' at='2,7'/><Hidden object='pool' at='2,7'/>\
                  <Item name='key' at='6,3'/><Door side='east' kind='locked'/>";
    assert!(win(&[(lake, things), END]).scenes.contains(&"pause"));
}

#[test]
fn a_jar_is_lifted_out_of_a_beam_that_a_mirror_must_turn_too() {
    let things = "<Object name='arc-lamp' at='1,5'/><Object name='mirror' at='7,5'/>\
                  <Object name='lens' at='7,0'/><Door side='east' when='lens-lit'/>";
    let room = floor(BARE, &[(2, ".......j......"), (5, "....j........."), (8, "..j....j......")]);
    assert_eq!(win(&[(room, things), END]).count(EventKind::Lifted), 2);
}
