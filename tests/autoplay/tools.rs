//! The tools and the fire of the docs' examples, each in a dungeon that cannot be won without it.

use emberwick::autoplay::Goal;
use emberwick::content::Files;
use emberwick::replay::Setup;
use emberwick::sim::EventKind;

use crate::examples::{appended, trial_files};
use crate::packs::{load, showcase_files};
use crate::run::Run;

const LEGEND: [(char, &str); 9] = [
    ('^', "coals"),
    ('F', "hearth-fire"),
    ('L', "way-lamp"),
    ('i', "candle"),
    ('w', "web"),
    (':', "draught"),
    ('R', "rune"),
    ('k', "skittle"),
    ('|', "spikes"),
];
const BARE: &str = "..............";
const BY_SWITCHES: &str = "<Door side='east' kind='switch'/>";
const BY_FIGHT: &str = "<Door side='east' kind='shutter'/>";

/// Rooms in a row from west to east, each with its floor and its things, and then the end.
fn dungeon(items: &str, rooms: &[([&str; 10], &str)]) -> Files {
    let mut files = trial_files();
    let mut defs = String::new();
    let mut layout = String::new();
    let end = ([BARE; 10], "<Trigger when='entered' do='set passed'/>");
    for (index, (floor, things)) in rooms.iter().chain([&end]).enumerate() {
        files = files.with(&format!("rooms/trial/{index}.txt"), floor.join("\n"));
        defs += &format!("<RoomDef name='r{index}' roomFile='{index}.txt'/>");
        layout += &match index.checked_sub(1) {
            Some(last) => format!("<Room name='r{index}' westRoom='r{last}'>{things}</Room>"),
            None => format!("<Room name='r0'><Entrance name='in' at='1,4'/>{things}</Room>"),
        };
    }
    let tiles =
        LEGEND.map(|(mark, name)| format!("<Tile char='{mark}' object='{name}'/>")).concat();
    let mut rules: toml::Table = files.text("data/game.toml").unwrap().parse().unwrap();
    let changes = format!("start = 'trial'\nwon = 'passed'\narrivals.trial.has = 'sword, {items}'");
    rules.extend(changes.parse::<toml::Table>().unwrap());
    let legend = format!(
        "<DungeonData tileset='stone' base='../palettes/stone.xml'>\
         <TilePalette>{tiles}</TilePalette></DungeonData>"
    );
    let layout = format!(
        "<DungeonLayout dungeonData='legend.xml'><RoomDefs>{defs}</RoomDefs>{layout}</DungeonLayout>"
    );
    files
        .with("rooms/trial/legend.xml", legend)
        .with("rooms/trial/trial.xml", layout)
        .with("data/game.toml", rules.to_string())
}

/// A floor whose every row is `others`, but for some.
fn floor<'a>(others: &'a str, rows: &[(usize, &'a str)]) -> [&'a str; 10] {
    let mut floor = [others; 10];
    for &(index, row) in rows {
        floor[index] = row;
    }
    floor
}

/// Wins with two players and with one, and gives the run of one.
fn win(files: &Files) -> Run {
    let pack = load(files);
    let run = |players| {
        let setup = Setup { start: Some("trial".into()), players, ..Setup::default() };
        Run::new(&pack, &setup).reach(Goal::Ending)
    };
    assert_eq!(run(2).world().defeats, 0);
    run(1)
}

fn is_stuck(files: &Files) -> bool {
    let setup = Setup { start: Some("trial".into()), ..Setup::default() };
    Run::new(&load(files), &setup).try_for(Goal::Ending).is_err()
}

fn uses(run: &Run, tool: &str) -> usize {
    run.count(EventKind::ToolUsed(run.machine.pack().tools.id(tool).unwrap()))
}

fn with_short_flames(files: Files) -> Files {
    let fire = files.text("data/fire.toml").unwrap().replace("360", "160");
    files.with("data/fire.toml", fire)
}

#[test]
fn the_feather_takes_it_over_a_pit_and_a_stream() {
    let rooms = [(["...oo...~~...."; 10], "")];
    let run = win(&dungeon("bow, feather", &rooms));
    assert_eq!((uses(&run, "feather"), run.count(EventKind::Fell)), (2, 0));
    assert!(is_stuck(&dungeon("feather", &[(["...ooo........"; 10], "")])));
}

#[test]
fn the_rod_and_a_lob_hit_what_only_they_can() {
    let rune = floor(BARE, &[(0, "....oooRooo..."), (1, "....ooooooo...")]);
    let walled = floor(BARE, &[(0, "......|k|....."), (1, "......|||.....")]);
    let run = win(&dungeon("bow, rod, sling", &[(rune, BY_SWITCHES), (walled, BY_SWITCHES)]));
    assert_eq!([uses(&run, "rod"), uses(&run, "sling"), uses(&run, "bow")], [1, 1, 0]);
}

#[test]
fn a_mirror_beats_what_only_its_own_shots_hurt() {
    let things = format!("{BY_FIGHT}<Actor name='turret' at='9,2'/>");
    let run = win(&dungeon("bow, mirror", &[([BARE; 10], &things)]));
    assert_eq!(run.world().hero(0).unwrap().1.kills, 1);
}

#[test]
fn a_solution_holds_up_the_shield() {
    let things = "<Door side='east' kind='sealed'/><Actor name='turret' at='9,0'/>\
                  <Trigger when='reached 9,8' do='open east'/>\
                  <Solution>9,4 shield north; 9,8</Solution>";
    let pen = floor(BARE, &[(0, "........o.o..."), (1, "........ooo...")]);
    let run = win(&dungeon("shield", &[(pen, things)]));
    assert!(uses(&run, "shield") >= 1 && run.count(EventKind::Blocked) >= 1);
}

#[test]
fn fire_is_fetched_for_candles_and_carried_round_a_draught() {
    let rows = [(1, "..F...::...i.."), (8, "...........i.."), (9, BARE)];
    let run = win(&dungeon("", &[(floor("......::......", &rows), BY_SWITCHES)]));
    assert!(run.count(EventKind::Kindled) >= 1);
    assert_eq!(run.count(EventKind::Snuffed), 0);
}

#[test]
fn a_lamp_on_the_way_is_lit_first_when_no_flame_lasts_the_distance() {
    let far = [(0, "F............."), (9, ".............i")];
    assert!(is_stuck(&with_short_flames(dungeon("", &[(floor(BARE, &far), BY_SWITCHES)]))));
    let with_lamp = floor(BARE, &[far[0], (4, ".......L......"), far[1]]);
    win(&with_short_flames(dungeon("", &[(with_lamp, BY_SWITCHES)])));
}

#[test]
fn one_flame_is_carried_from_room_to_room_candle_by_candle() {
    let hearth = floor(BARE, &[(2, "..........F...")]);
    let chapel = floor(BARE, &[(3, "...i.......i..")]);
    let rooms = [(hearth, ""), (chapel, BY_SWITCHES), (chapel, BY_SWITCHES)];
    let run = win(&dungeon("", &rooms));
    assert_eq!(run.count(EventKind::Entered(0)), 3);
}

#[test]
fn fire_is_fetched_for_a_web_in_the_way_and_for_the_gloom() {
    let webbed = floor(".......w......", &[(1, "..F....w......")]);
    let lair = floor(BARE, &[(8, "..F...........")]);
    let murk = format!("{BY_FIGHT}<Actor name='murk' at='10,2'/>");
    let run = win(&dungeon("", &[(webbed, ""), (lair, &murk)]));
    assert_eq!(run.world().hero(0).unwrap().1.kills, 1);
}

#[test]
fn the_lantern_takes_fire_where_no_blade_can() {
    let rooms = [(floor("......::......", &[(1, "..F...::...i..")]), BY_SWITCHES)];
    assert!(is_stuck(&dungeon("", &rooms)));
    assert_eq!(uses(&win(&dungeon("bow, storm-lantern", &rooms)), "storm-lantern"), 1);
}

#[test]
fn the_showcase_of_tools_and_fire_is_won_by_one_and_by_two() {
    let files = showcase_files();
    let mut rules: toml::Table = files.text("data/game.toml").unwrap().parse().unwrap();
    let changes = "start = 'tools'\nwon = 'tools-done'\narrivals.tools.has = 'sword'";
    rules.extend(changes.parse::<toml::Table>().unwrap());
    let pack = load(&files.with("data/game.toml", rules.to_string()));
    for players in [1, 2] {
        let setup = Setup { start: Some("tools".into()), players, ..Setup::default() };
        let run = Run::new(&pack, &setup).reach(Goal::Ending);
        let tools = ["feather", "mirror", "rod", "storm-lantern"];
        assert!(tools.iter().all(|tool| uses(&run, tool) > 0));
        let worn: usize = run.world().story.kits.iter().map(|kit| kit.worn.len()).sum();
        assert_eq!((worn, run.world().defeats), (2, 0));
    }
}

fn wears(run: &Run, charm: &str) -> bool {
    run.world().story.kit(0).worn.contains(&run.machine.pack().items.id(charm).unwrap())
}

#[test]
fn each_charm_is_put_on_for_the_room_that_needs_it() {
    let rune = floor(BARE, &[(0, "....oooRooo..."), (1, "....ooooooo...")]);
    let rooms = [(["...ooo........"; 10], ""), (rune, BY_SWITCHES), ([".^^^^^^^^^^^^."; 10], "")];
    let run = win(&dungeon("tiller, heron-plume, sunbeam, lead-boots", &rooms));
    assert!(wears(&run, "sunbeam") && wears(&run, "lead-boots") && !wears(&run, "heron-plume"));
    assert_eq!(run.count(EventKind::HeroHurt(0)), 0);
    assert!(is_stuck(&dungeon("tiller, sunbeam, lead-boots", &rooms)));
}

#[test]
fn charms_keep_a_flame_through_a_draught_and_make_one() {
    const CHARMS: &str = "
        hood = { title = 'H', animation = 'effects/key', gives.charm.keeps_fire = ['snuffing'] }
        match = { title = 'M', animation = 'effects/key', gives.charm = { on = 'dash', kindles = true } }";
    let draught = [(floor("......::......", &[(1, "..F...::...i..")]), BY_SWITCHES)];
    let cold = [(floor(BARE, &[(1, "...........i..")]), BY_SWITCHES)];
    for (charm, rooms) in [("hood", draught), ("match", cold)] {
        assert!(wears(&win(&dungeon(charm, &rooms).with("data/items/more.toml", CHARMS)), charm));
    }
}

#[test]
fn a_charm_beats_a_foe_that_only_its_missile_hurts() {
    const IDOL: &str = "health = 4\nheavy = true\nstart = 'sit'\n\
        states.sit = { animation = 'skeleton/rest', hurt_only_by = ['rod'] }";
    let things = format!("{BY_FIGHT}<Actor name='idol' at='9,2'/>");
    let files = dungeon("bow, sunbeam", &[([BARE; 10], &things)]);
    assert!(uses(&win(&files.with("data/actors/idol.toml", IDOL)), "rod") >= 2);
}

#[test]
fn a_missile_is_sent_through_a_fire_to_light_what_no_blade_reaches() {
    let room = floor(BARE, &[(0, ".......ooooo.."), (1, "......Fooioo.."), (2, ".......ooooo..")]);
    assert_eq!(uses(&win(&dungeon("bow", &[(room, BY_SWITCHES)])), "bow"), 1);
}

#[test]
fn a_solution_spins_a_burning_blade() {
    let rows = [(3, ".....ooo......"), (4, ".....oio......"), (5, ".....ooo......")];
    let room = floor(BARE, &[&rows[..], &[(7, "...F..........")]].concat());
    let things = format!("{BY_SWITCHES}<Solution>3,6 use south; 4,4 spin east</Solution>");
    let files = dungeon("", &[(room, &things)]);
    let spin = "[feel.spin]\ncharge = 36\nwalk = 1.0\ntimes = 2\nrecovery = 8\nring_range = 48\nblade = 'effects/spark'";
    let files = appended(files, "data/game.toml", spin);
    assert_eq!(win(&files).count(EventKind::RingThrown), 1);
}
