//! What objects and map properties add to a place.

use emberwick::content::art::Terrain;
use emberwick::content::{Act, CellPos, Destination, Dir, Effect, Fact, Rect, When, Xy};

use crate::tiled::*;

fn load(first_row: &str, objects: &[String]) -> Loaded {
    Loaded::new(&with_map(&field(first_row, objects)))
}

fn said(loaded: &Loaded, x: i32, y: i32) -> Vec<Vec<String>> {
    let dialogue = loaded.room().props[&CellPos::new(x, y)].dialogue.unwrap();
    loaded.0.dialogues[dialogue].speeches[0].pages.clone()
}

#[test]
fn a_door_is_shut_and_readable_until_its_condition_holds() {
    let locked = [("to", "trial"), ("needs", "boomerang")];
    let loaded = load(
        "wall note door-shut",
        &[
            point("door", "", [0, 0], &locked),
            point("door", "", [1, 0], &[locked[0], locked[1], ("text", "Gone fishing.")]),
            point("door", "", [2, 0], &locked[..1]),
        ],
    );
    let objects = [0, 1, 2].map(|x| loaded.object(x, 0).unwrap());
    assert_eq!(objects, ["door-shut", "note", "door-open"]);
    assert_eq!(loaded.cell(0, 0).terrain, Terrain::Floor);
    assert_eq!([0, 1].map(|x| said(&loaded, x, 0)), [[["It is locked."]], [["Gone fishing."]]]);

    let (room, open) = (loaded.room(), loaded.0.objects.id("door-open"));
    let needs = [[(Fact::Has(loaded.0.items.id("boomerang").unwrap()), true)]];
    let trigger = &room.triggers[1];
    assert_eq!((room.triggers.len(), &trigger.when, trigger.lasting), (2, &When::Entered, false));
    assert_eq!(trigger.effects, [Effect::Put(CellPos::new(1, 0), open)]);
    assert_eq!([&trigger.needs.clauses, &room.portals[1].needs.clauses], [&needs; 2]);
    assert_eq!(room.portals[1].area, CellPos::new(1, 0).rect());
}

#[test]
fn portals_lead_to_entrances() {
    let to = properties(&[("to", "trial/east")]);
    let loaded = load(
        "",
        &[
            point("entrance", "west", [0, 1], &[]),
            point("entrance", "east", [3, 1], &[("facing", "West")]),
            format!(r#"<object type="portal" x="16" y="40" width="32" height="12">{to}</object>"#),
        ],
    );
    let (east, portal) = (&loaded.level().entrances[1], &loaded.room().portals[0]);
    assert_eq!((east.name.as_str(), east.at, east.facing), ("east", Xy::new(56, 24), Dir::West));
    assert_eq!(portal.area, Rect::new(16, 40, 32, 8));
    let level = loaded.0.levels.id("trial").unwrap();
    assert_eq!(portal.to, Destination::Level { level, entrance: "east".to_owned() });
}

#[test]
fn without_an_entrance_heroes_arrive_on_the_floor_nearest_the_middle() {
    let body = VILLAGE.to_owned() + &layer("", 7, &village("floor rock hole rock pot floor floor"));
    let loaded = Loaded::new(&with_map(&map(7, 1, &body)));
    assert_eq!(loaded.level().entrances[0].at, CellPos::new(5, 0).centre());
}

#[test]
fn props_place_or_describe_objects() {
    let text = "<properties><property name=\"text\">One\ntwo.\n\nThree.</property></properties>";
    let loaded = load(
        "pot",
        &[
            point("prop", "", [0, 0], &[("hides", "switch")]),
            point("chest", "", [1, 0], &[("item", "boomerang")]),
            point("item", "heart", [2, 0], &[]),
            point("comment", "anything", [40, 40], &[("at", "all")]),
            format!(r#"<object type="sign" x="56" y="8">{text}</object>"#),
        ],
    );
    let objects = [0, 1, 2, 3].map(|x| loaded.object(x, 0));
    assert_eq!(objects, [Some("pot"), Some("chest"), None, Some("sign")]);
    let items: Vec<_> = loaded.room().props.values().filter_map(|prop| prop.item).collect();
    assert_eq!(items, ["boomerang", "heart"].map(|name| loaded.0.items.id(name).unwrap()));
    assert_eq!(said(&loaded, 3, 0), [["One two."], ["Three."]]);
    assert_eq!(loaded.room().switches, [CellPos::new(0, 0)]);
    assert!(
        loaded.tileset().object_metatile(loaded.0.objects.id("switch-down").unwrap()).is_some()
    );
}

#[test]
fn a_trigger_brings_the_art_of_what_it_puts_and_spawns() {
    let effects = "put lamp-lit 1, 0; spawn skeleton 2,2";
    let list = [("when", "reached 3,2"), ("do", effects), ("lasting", "true")];
    let loaded = load("", &[point("trigger", "ambush", [0, 0], &list)]);
    let (pack, trigger) = (&loaded.0, &loaded.room().triggers[0]);
    assert_eq!((trigger.name.as_str(), trigger.lasting), ("ambush", true));
    assert_eq!(trigger.when, When::Reached(CellPos::new(3, 2)));
    assert!(loaded.tileset().object_metatile(pack.objects.id("lamp-lit").unwrap()).is_some());
    let skeleton = &pack.species[pack.species.id("skeleton").unwrap()];
    let frame = pack.animations[skeleton.states[0].animation].frame(Dir::South, 0);
    assert!(pack.sprites.page(&loaded.room().sprites, Some(frame)).is_some());
}

#[test]
fn waypoints_go_in_order_of_step() {
    let first = point("waypoint", "", [2, 1], &[("step", "9"), ("do", "push east")]);
    let loaded = load("", &[point("waypoint", "10", [1, 1], &[]), first]);
    let steps: Vec<_> = loaded.room().solution.iter().map(|it| (it.at.x, it.act)).collect();
    assert_eq!(steps, [(2, Some((Act::Push, Dir::East))), (1, None)]);
}

#[test]
fn map_properties_set_the_title_tune_darkness_and_moods() {
    let list = properties(&[
        ("title", "The Trial"),
        ("tune", "title"),
        ("Dark", "true"),
        ("mood-10", "voices 3"),
        ("mood-2", "when not sword; palettes night; dark"),
    ]);
    let loaded = Loaded::new(&with_map(&field("", &[]).replace(VILLAGE, &(list + VILLAGE))));
    let level = loaded.level();
    assert_eq!((level.title.as_str(), loaded.room().dark), ("The Trial", true));
    assert_eq!(level.tune, loaded.0.soundtrack.tune("title"));
    let moods: Vec<_> = level.moods.iter().map(|it| (it.when.clauses.len(), it.voices)).collect();
    assert_eq!(moods, [(1, None), (0, Some(3))]);
    assert!(level.moods[0].dark && !level.moods[1].dark && loaded.tileset().rim.is_some());
    assert!(level.moods[0].palettes.is_some_and(|night| night != loaded.tileset().palettes));
}
