//! Machines: mistakes in their keys, and dead ends that are planted in the showcase's.

use emberwick::checker;
use emberwick::content::Files;

use crate::edited_pack::{EditedPack, assert_said};
use crate::engine_house::{LAYOUT, edited, engine_house, with_bell};
use crate::packs::load;

const OBJECTS: &str = "data/objects/state.toml";

/// What the checker says of that one place.
fn causes(files: &Files) -> Vec<String> {
    let problems = checker::story(&load(files)).into_iter();
    let own =
        problems.filter(|it| it.file == LAYOUT || it.cause.starts_with("the game cannot be won"));
    own.map(|problem| problem.cause).collect()
}

fn planted(path: &str, old: &str, new: &str) -> Vec<String> {
    causes(&edited(engine_house("hall", "4,8", ""), path, old, new))
}

#[track_caller]
fn assert_unwinnable(causes: &[String]) {
    assert!(causes.iter().any(|it| it.starts_with("the game cannot be won")), "{causes:#?}");
}

#[test]
fn the_machines_are_sound() {
    assert_eq!(causes(&engine_house("hall", "4,8", "")), [""; 0]);
}

#[test]
fn a_wheel_that_turns_one_way_can_go_too_far() {
    let files = edited(engine_house("hall", "4,8", ""), OBJECTS, "cycle water", "add water 1");
    assert_eq!(causes(&files), [""; 0]);
    let causes = causes(&edited(files, LAYOUT, "water = high", "water = middle"));
    assert_said(&causes, &["work the `wheel` in `state/sluice` while `water = middle`"]);
}

#[test]
fn a_beam_is_followed_to_its_lens() {
    assert_unwinnable(&planted(LAYOUT, "\"periscope\" at=\"7,2\"", "\"periscope\" at=\"6,2\""));
    assert_unwinnable(&planted(LAYOUT, "\"lens\" at=\"7,2\"", "\"lens\" at=\"8,2\""));
    // A door that is open only while the mirror points away from it.
    let lamp = "<Object name=\"arc-lamp\"";
    assert_unwinnable(&planted(
        LAYOUT,
        lamp,
        &format!("<Door side='north' when='not mirror-turned'/>{lamp}"),
    ));
}

#[test]
fn a_cart_is_followed_through_doors_and_over_points() {
    let causes = planted(OBJECTS, "rolls = 2.0", "rolls = 2.0\nstruck_by = ['sword']");
    let sent = "send the `cart` east to 2,4 in `state/works` while the `cart` is at 4,4 in `state/yard` and `main-line`";
    assert!(causes.iter().any(|it| it.starts_with("dead end") && it.contains(sent)), "{causes:#?}");
    assert_unwinnable(&planted(
        LAYOUT,
        "<Object name=\"points-lever\" at=\"4,1\"/>",
        "<Trigger when='entered' needs='state-done' do='set main-line'/>",
    ));
}

/// The cart can be sent off, and a bell in the yard calls it back.
fn with_called_cart(files: Files) -> Files {
    with_bell(edited(files, OBJECTS, "rolls = 2.0", "rolls = 2.0\nstruck_by = ['sword']"), "3,3")
}

#[test]
fn a_bell_makes_up_for_a_cart_that_was_sent_off_in_its_room() {
    let causes = causes(&with_called_cart(engine_house("hall", "4,8", "")));
    let sent_from_yard = "while the `cart` is at 4,4 in `state/yard`";
    assert!(!causes.iter().any(|it| it.contains(sent_from_yard)), "{causes:#?}");
    assert!(!causes.iter().any(|it| it.starts_with("the game cannot be won")), "{causes:#?}");
}

#[test]
fn a_bell_needs_rails_beside_it() {
    let [problems, _] = EditedPack(with_bell(engine_house("hall", "4,8", ""), "0,0")).said();
    assert_said(&problems, &["the `cart-bell` here has no rails to call a cart to"]);
}

#[test]
fn a_plate_that_only_a_cart_reaches_is_held_only_while_the_cart_is_on_it() {
    let dungeon = "<DungeonLayout dungeonData='../state/legend.xml'>\
        <RoomDefs><RoomDef name='a' roomFile='a.txt'/><RoomDef name='b' roomFile='../state/bare.txt'/></RoomDefs>\
        <Room name='a' southRoom='b'><Entrance name='in' at='1,8'/><Door side='south' when='on-scale'/>\
        <Object name='cart' at='4,4'/><Hidden object='rail-across' at='4,4'/><Object name='scale' at='11,4'/></Room>\
        <Room name='b'><Trigger when='entered' do='set state-done'/></Room></DungeonLayout>";
    let [bank, line] = ["......oooooooo\n", ".....-=====.oo\n"];
    let floor =
        [bank.repeat(4), line.into(), bank.repeat(2), "..............\n".repeat(3)].concat();
    let scale =
        "scale = { tile = 'plate', verb = 'hold', holds = 'on-scale', rail = ['west', 'east'] }";
    let files = edited(
        engine_house("hall", "4,8", ""),
        "data/game.toml",
        "start = \"state\"",
        "start = 'scales'",
    )
    .with("rooms/scales/scales.xml", dungeon)
    .with("rooms/scales/a.txt", floor)
    .with("data/objects/scale.toml", scale);
    let files = edited(files, "data/game.toml", "[arrivals.state]", "[arrivals.scales]");
    assert_unwinnable(&causes(&files));
    let sent = edited(files, OBJECTS, "rolls = 2.0", "rolls = 2.0\nstruck_by = ['sword']");
    assert!(!causes(&sent).iter().any(|it| it.starts_with("the game cannot be won")));
}

#[test]
fn a_crate_is_a_bridge_only_where_it_floats() {
    let door = "<Door side=\"east\" when=\"water = high\" needs=\"crate-in-basin\"/>";
    let files = edited(engine_house("hall", "4,8", ""), LAYOUT, door, "");
    assert_eq!(causes(&files), [""; 0]);
    assert_unwinnable(&causes(&edited(files.clone(), OBJECTS, "floats = true", "")));
    assert_unwinnable(&causes(&edited(files, OBJECTS, "cycle water", "clear water")));
}

#[test]
fn a_flooded_doorstep_is_no_way_through() {
    let door = "<Door side=\"east\" when=\"water = high\"";
    assert_unwinnable(&planted(LAYOUT, door, &format!("<Object name='basin' at='13,4'/>{door}")));
}

#[test]
fn a_plate_is_let_go_on_leaving_a_place_without_movables() {
    let dungeon = "<DungeonLayout dungeonData='../state/legend.xml'>\
        <RoomDefs><RoomDef name='bare' roomFile='../state/bare.txt'/></RoomDefs>\
        <Room name='a' roomDef='bare' eastRoom='b'><Object name='weighbridge' at='1,1'/></Room>\
        <Room name='b' roomDef='bare' eastRoom='c'><Door side='east' when='weighed'/></Room>\
        <Room name='c' roomDef='bare'><Trigger when='entered' do='set state-done'/></Room></DungeonLayout>";
    let files = edited(
        engine_house("hall", "4,8", ""),
        "data/game.toml",
        "start = \"state\"",
        "start = 'plates'",
    );
    assert_unwinnable(&causes(&files.clone().with("rooms/plates/plates.xml", dungeon)));
    let with_crate = dungeon.replace("at='1,1'/>", "at='1,1'/><Object name='crate' at='2,1'/>");
    let causes = causes(&files.with("rooms/plates/plates.xml", with_crate));
    assert_said(&causes, &["the place `state` cannot be reached"]);
}

#[test]
fn a_slip_is_not_read_as_a_new_flag_or_weapon() {
    let said = |path, old, new| {
        let [problems, _] =
            EditedPack(edited(engine_house("hall", "4,8", ""), path, old, new)).said();
        problems.concat()
    };
    assert!(said(OBJECTS, "cycle water", "set water=high").contains("`water` is a variable"));
    assert!(
        said("data/tools.toml", "[rod]", "[rod]\nweapon = 'Fire'").contains("weapon called `Fire`")
    );
}

#[test]
fn keys_that_do_not_go_together_are_named() {
    for (text, told) in [
        ("a.lever = ['toggle x']", "is a `lever` that nothing works"),
        ("a.holds = 'x'", "`holds` a flag, but nothing holds it"),
        ("a.ride = false\na.floats = true", "but is no movable"),
        ("a = { sprite = 'effects/pot', ride = true }", "can be ridden, but is not solid"),
        (
            "a = { sprite = 'effects/pot', lasts = 5 }",
            "has a key of objects that stay in their cell",
        ),
        (
            "a = { sprite = 'effects/pot', becomes = 'stump' }",
            "an object that is drawn another way",
        ),
        ("a.converts = { pot = 'stump' }", "an object that is no movable"),
        ("a = { solid = true, mirror = [['up', 'up']] }", "joins a side to itself"),
        ("a.follows = [{ when = 'sword', is = 'nothing' }]", "object called `nothing`"),
        (
            "a = { solid = true, holds = 'x' }\nb = { verb = 'press', lever = ['set x'] }",
            "`x` is held",
        ),
        (
            "a = { solid = true, holds = 'x' }\nb = { verb = 'hold', holds = 'x' }",
            "held in another way",
        ),
    ] {
        EditedPack::new().write("data/objects/more.toml", text).fails_with(&[told]);
    }
    let files = edited(engine_house("hall", "4,8", ""), LAYOUT, "; secret", "; put crate 1,1");
    let [problems, _] = EditedPack(files).said();
    assert!(problems.iter().any(|it| it.contains("`crate` must be in its room from the start")));
}
