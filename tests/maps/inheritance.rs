//! Custom properties: what is inherited from tiles, templates and classes, and whose they are.

use emberwick::content::art::Terrain;
use emberwick::content::{Destination, Dir, Files};
use emberwick::desktop::disk::open_pack;
use serde_json::{Value, json};

use crate::packs::test_files;
use crate::tiled::*;

const PROJECT: &str = "rooms/trial.tiled-project";

/// Tiles 1 and 2, of which the chest has `list`.
fn chests(list: &[(&str, &str)]) -> String {
    tile(1, "chest", &properties(list)) + &tile(2, "chest-open", "")
}

fn class(name: &str, uses: &[&str], members: &[(&str, Value)]) -> Value {
    let members = members.iter().map(|(name, value)| json!({"name": name, "value": value}));
    json!({"name": name, "type": "class", "useAs": uses, "members": members.collect::<Vec<_>>()})
}

fn project(types: &[Value]) -> String {
    serde_json::to_string_pretty(&json!({"folders": ["."], "propertyTypes": types})).unwrap()
}

/// A point with one property, whose attributes are `typed`.
fn typed(class: &str, x: i32, typed: &str) -> String {
    let list = format!("<properties><property {typed}/></properties>");
    point(class, "", [x, 0], &[]).replace(&properties(&[]), &list)
}

#[test]
fn a_tile_object_inherits_the_properties_of_its_tile() {
    let objects = [
        tile_object(2, [0, 0], "", &[]),
        tile_object(2, [1, 0], "", &[("item", "key")]),
        tile_object(2, [2, 0], "", &[("item", "")]),
    ];
    let tiles = chests(&[("item", "boomerang"), ("terrain", "solid"), ("weight", "40")]);
    let loaded = assert_warned(&with_yard(&yard(&tiles, &[], &objects)), &[]);
    assert_eq!([0, 1, 2].map(|x| loaded.item(x, 0)), [Some("boomerang"), Some("key"), None]);
}

#[test]
fn an_object_comes_before_its_template_and_that_before_its_tile_and_class() {
    let tileset = own(&(chests(&[("item", "boomerang")]) + &tile(3, "pot", "")));
    let template =
        |list| format!("<template>{tileset}{}</template>", tile_object(2, [0, 0], "", list));
    let instance = |name: &str, x: i32, more: &str, list| {
        let (x, list) = (x * 16, properties(list));
        format!(r#"<object template="{name}.tx" x="{x}" y="16" {more}>{list}</object>"#)
    };
    let objects = [
        instance("key", 0, "", &[("item", "heart")]),
        instance("key", 1, "", &[]),
        instance("plain", 2, "", &[]),
        instance("plain", 3, r#"gid="4""#, &[]),
        point("chest", "", [0, 2], &[]),
    ];
    let tiles = chests(&[]) + &tile(3, "pot", "");
    let files = with_yard(&yard(&tiles, &[], &objects))
        .with("rooms/key.tx", template(&[("item", "key")]))
        .with("rooms/plain.tx", template(&[]))
        .with(PROJECT, project(&[class("chest", &["object"], &[("item", json!("sword"))])]));
    let loaded = assert_warned(&files, &[]);
    let items = [(0, 0), (1, 0), (2, 0), (0, 2)].map(|(x, y)| loaded.item(x, y).unwrap());
    assert_eq!(items, ["heart", "key", "boomerang", "sword"]);
    assert_eq!((loaded.object(3, 0), loaded.item(3, 0)), (Some("pot"), None));
}

#[test]
fn an_instance_can_undo_the_turn_of_its_template() {
    let template =
        r#"<template><object name="bat" type="actor" width="8" rotation="90"/></template>"#;
    let with = |more: &str| {
        let instance = format!(r#"<object template="bat.tx" x="8" y="8" {more}/>"#);
        with_map(&field("", &[instance])).with("rooms/bat.tx", template)
    };
    assert_eq!(assert_warned(&with(r#"rotation="0""#), &[]).species(), ["bat"]);
    assert_refused(&with(""), &["rooms/trial.tmx:3: this actor is rotated"]);
}

#[test]
fn classes_give_defaults_to_maps_tilesets_and_tiles() {
    let types = [
        class(
            "level",
            &["map"],
            &[("title", json!("Yard")), ("dark", json!(true)), ("mood-1", json!(""))],
        ),
        class("art", &["tileset"], &[("palettes", json!("01 02 03, 04 05 06, 0A 1A 2A"))]),
        class("wall", &["tile"], &[("terrain", json!("solid")), ("grip", json!(0.5))]),
        class("moat", &["object"], &[("terrain", json!("liquid"))]),
    ];
    let tiles = tile(1, "wall", "") + &tile(2, "wall", &properties(&[("terrain", "hole")]));
    let text = yard(&(tiles + &tile(3, "moat", "")), &[2, 3, 4], &[]);
    let text = text.replace("<map", r#"<map class="level""#);
    let text = text.replace("<tileset", r#"<tileset class="art""#);
    let loaded = assert_warned(&with_yard(&text).with(PROJECT, project(&types)), &[]);
    let level = loaded.level();
    assert_eq!((level.title.as_str(), loaded.room().dark, level.moods.len()), ("Yard", true, 0));
    assert_eq!(loaded.tileset().palettes[2].0, [0x0A, 0x1A, 0x2A]);
    let terrains = [0, 1, 2].map(|x| loaded.cell(x, 0).terrain);
    assert_eq!(terrains, [Terrain::Solid, Terrain::Hole, Terrain::Floor]);
}

#[test]
fn a_project_in_the_top_folder_is_read_and_its_session_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let types = [class("Actor", &["object"], &[("species", json!("bat"))])];
    let files = with_map(&field("", &[point("Actor", "", [1, 1], &[])]))
        .with("game.tiled-project", project(&types))
        .with("game.tiled-session", "{")
        .with("rooms/trial.tmx~", "<map");
    for path in files.paths() {
        let file = folder.path().join(&path);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, files.bytes(&path).unwrap()).unwrap();
    }
    assert_eq!(assert_warned(&open_pack(folder.path()).unwrap(), &[]).species(), ["bat"]);
}

#[test]
fn enums_are_read_as_the_words_that_tiled_shows() {
    let types = [
        json!({"name": "Way", "type": "enum", "storageType": "int", "values": ["North", "West"]}),
        json!({"name": "Kit", "values": ["sword", "key", "boomerang"], "valuesAsFlags": true}),
    ];
    let objects = [
        typed("entrance", 0, r#"name="facing" type="int" propertytype="Way" value="1""#),
        typed("pot", 1, r#"name="needs" type="int" propertytype="Kit" value="5""#),
        point("pot", "", [2, 0], &[("needs", "sword, boomerang")]),
    ];
    let files = with_map(&field("", &objects));
    let loaded = assert_warned(&files.clone().with(PROJECT, project(&types)), &[]);
    assert_eq!(loaded.level().entrances[0].facing, Dir::West);
    let needs: Vec<_> = loaded.room().props.values().map(|prop| &prop.needs).collect();
    assert_eq!(needs[0], needs[1]);
    let unknown =
        "rooms/trial.tmx:3: this property is a choice from an enum that the pack does not";
    assert_refused(&with_map(&field("", &objects[..1])), &[unknown]);
}

#[test]
fn a_way_can_lead_to_a_chosen_file_or_entrance() {
    let objects = [
        typed("portal", 0, r#"name="to" type="file" value="glade.tmx""#),
        typed("portal", 1, r#"name="to" type="object" value="7""#),
        point("entrance", "back", [3, 2], &[]).replace("<object", r#"<object id="7""#),
    ];
    let loaded = assert_warned(&with_map(&field("", &objects)), &[]);
    let to = |place, entrance: &str| Destination::Level {
        level: loaded.0.levels.id(place).unwrap(),
        entrance: entrance.into(),
    };
    let found: Vec<_> = loaded.room().portals.iter().map(|portal| portal.to.clone()).collect();
    assert_eq!(found, [to("glade", ""), to("trial", "back")]);
    let dangling = "rooms/trial.tmx:4: this property is a reference to an object";
    assert_refused(&with_map(&field("", &objects[..2])), &[dangling]);
}

#[test]
fn values_of_types_that_are_not_read_are_warned_of() {
    let holding = |x, attributes: &str, inside: &str| {
        typed("pot", x, attributes)
            .replace("/></properties>", &format!(">{inside}</property></properties>"))
    };
    let objects = [
        holding(0, r#"name="item" type="list""#, r#"<item value="key"/>"#),
        holding(1, r#"name="item" type="class""#, ""),
        typed("sign", 2, r#"name="text" type="file" value="a.txt""#),
        point("pot", "", [3, 0], &[("Item", "key"), ("item", "heart")]),
    ];
    assert_warned(
        &with_map(&field("", &objects)),
        &[
            "rooms/trial.tmx:3: this property is a list",
            "rooms/trial.tmx:4: this property is a class",
            "rooms/trial.tmx:5: this property is a file",
            "rooms/trial.tmx:6: `item` is given twice",
        ],
    );
    let nested = holding(0, r#"name="loot" type="class""#, &properties(&[("item", "key")]));
    let expected = "rooms/trial.tmx:3: there is no pot property called `loot`; make its member";
    assert_refused(&with_map(&field("", &[nested])), &[expected]);
}

#[test]
fn what_is_inherited_and_makes_no_sense_leaves_the_map_as_it_was() {
    let list = [("item", "Potion of Luck"), ("text", "☃"), ("hidse", "switch"), ("needs", "might")];
    let text = yard(&chests(&list), &[], &[0, 1].map(|x| tile_object(2, [x, 0], "", &[])));
    let types = project(&[class("level", &["map"], &[("tune", json!("jig"))])]);
    let line = 1 + types.lines().position(|line| line.contains("\"tune\"")).unwrap();
    let files = with_yard(&text.replace("<map", r#"<map class="level""#)).with(PROJECT, types);
    let loaded = assert_warned(
        &files,
        &[
            &format!("{PROJECT}:{line}: there is no tune called `jig`, so this property is not"),
            "rooms/trial.tmx:3: `might` is no item, and nothing sets it",
            "rooms/trial.tmx:3: the font has no `☃`",
            "rooms/trial.tmx:3: there is no chest property called `hidse`; did you mean `hides`?",
            "rooms/trial.tmx:3: there is no item called `Potion of Luck`",
        ],
    );
    assert_eq!(
        (loaded.object(0, 0), loaded.item(0, 0), loaded.says(0, 0)),
        (Some("chest"), None, None)
    );
}

#[test]
fn what_an_object_says_itself_comes_before_what_it_inherits() {
    let tiles = tile(1, "actor", &properties(&[("species", "bat")]))
        + &tile(2, "sign", &properties(&[("dialogue", "hut-book")]));
    let objects = [
        tile_object(2, [0, 0], r#"name="slime""#, &[]),
        tile_object(2, [1, 0], r#"name="the one by the gate""#, &[]),
        tile_object(3, [2, 0], "", &[("text", "Mine.")]),
    ];
    let expected = "rooms/trial.tmx:3: this `species` is not used by an object whose name gives";
    let loaded = assert_warned(&with_yard(&yard(&tiles, &[], &objects)), &[expected]);
    assert_eq!((loaded.species(), loaded.says(2, 0)), (vec!["slime", "bat"], Some("Mine.")));
}

#[test]
fn types_that_cannot_be_used_are_warned_of() {
    let warned = |path: &str, text: &str, expected: &str| {
        assert_warned(&test_files().with(path, text), &[&format!("{path}{expected}")]);
    };
    warned(PROJECT, "{\n\"propertyTypes\": 3}", ":2: this project is damaged");
    warned(PROJECT, &" ".repeat(5 << 20), ": this project is past the limit of 4 MiB");
    let old = ": the default properties of object types are not used";
    warned(PROJECT, r#"{"objectTypesFile": "types.xml"}"#, old);
    warned("rooms/objecttypes.xml", "<objecttypes/>", old);
    let twice = class("crate", &["object"], &[("item", json!("key"))]);
    warned(PROJECT, &project(&[twice.clone(), twice]), ": another class is called `crate`");
}

/// A yard with these properties on its map, tileset, tile, layer and sign.
fn with_properties([map, tileset, on_tile, layer, sign]: [&[(&str, &str)]; 5]) -> Files {
    let tiles = properties(tileset) + &tile(1, "sign", &properties(on_tile));
    let text = yard(&tiles, &[], &[tile_object(2, [0, 0], "", sign)]);
    let text = text.replace("<tileset", &(properties(map) + "<tileset"));
    with_yard(&text.replace("<data", &(properties(layer) + "<data")))
}

#[test]
fn other_peoples_properties_are_let_be_everywhere() {
    let names =
        "author license version next park seeds then texture tileset door tool id moon-phase";
    let theirs: Vec<_> = names.split(' ').map(|name| (name, "x")).collect();
    assert_warned(&with_properties([&theirs; 5]), &[]);
}

#[test]
fn a_near_miss_or_a_misplaced_name_is_reported() {
    let only = |owner: usize, name| {
        let list = [(name, "x")];
        with_properties([0, 1, 2, 3, 4].map(|it| if it == owner { &list[..] } else { &[] }))
    };
    let message = |line, owner, name, remedy| {
        format!("{MAP}:{line}: there is no {owner} property called `{name}`; {remedy}")
    };
    for name in ["mood", "mood2", "mood_1", "mod-1", "mood-night"] {
        assert_refused(&only(0, name), &[&message(2, "map", name, "did you mean `mood-1`?")]);
    }
    assert_refused(
        &only(0, "palettes"),
        &[&message(2, "map", "palettes", "it belongs on the tileset")],
    );
    assert_refused(
        &only(4, "dialog"),
        &[&message(5, "sign", "dialog", "did you mean `dialogue`?")],
    );
    assert_refused(&only(4, "when"), &[&message(5, "sign", "when", "it belongs on an object of")]);
    assert_warned(
        &only(1, "palette"),
        &[&message(3, "tileset", "palette", "did you mean `palettes`")],
    );
    assert_warned(
        &only(1, "terrain"),
        &[&message(3, "tileset", "terrain", "it belongs on a tile")],
    );
    assert_warned(&only(2, "terain"), &[&message(3, "tile", "terain", "did you mean `terrain`?")]);
    assert_warned(&only(3, "tune"), &[&message(4, "layer", "tune", "it belongs on the map")]);
    assert_warned(
        &only(3, "terrain"),
        &[&message(4, "layer", "terrain", "it belongs on a tile, or")],
    );
}
