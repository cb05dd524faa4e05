//! A dungeon for trying the tools and devices, drawn with stand-in pictures.

use emberwick::content::Files;

use crate::packs::test_files;

/// Each character that a floor may use beyond those of `stone.xml`, and its object.
const LEGEND: [(char, &str); 16] = [
    ('L', "sluice"),
    ('w', "flood"),
    ('m', "bed"),
    ('G', "target"),
    ('l', "lamp-cold"),
    ('t', "torch"),
    ('%', "thicket"),
    ('O', "boulder"),
    ('I', "post"),
    ('i', "ice"),
    ('^', "belt-north"),
    ('>', "belt-east"),
    ('v', "belt-south"),
    ('<', "belt-west"),
    ('f', "grate"),
    ('-', "torch-lit"),
];

/// A lamp that burns out, and a floor that is on fire half of the time.
const OBJECTS: &str = "torch = { solid = true, struck_by = ['fire'], becomes = 'torch-lit' }\n\
    torch-lit = { solid = true, light = 48, lasts = 600, becomes = 'torch' }\n\
    grate = { lasts = 60, becomes = 'grate-hot' }\n\
    grate-hot = { lasts = 60, hurts = 1, becomes = 'grate' }";

/// The test pack with its story starting in `device_dungeon`, where the party has `items`. `rooms`
/// are its `Room` elements, which can use the definitions `first`, drawn as `floor`, and `bare`.
pub fn device_dungeon(items: &str, floor: [&str; 10], rooms: &str) -> Files {
    let files = test_files();
    let mut tiles = files.text("chr/tiles/stone.toml").unwrap();
    let mut legend = String::new();
    for (mark, name) in LEGEND {
        tiles += &format!("\n[tiles.{name}]\npalette = 1\npictures = ['switch']");
        legend += &format!("<Tile char='&#{};' object='{name}'/>", u32::from(mark));
    }
    for name in ["sluice-open", "target-hit", "lamp-burning", "grate-hot"] {
        tiles += &format!("\n[tiles.{name}]\npalette = 2\npictures = ['block']");
    }
    for side in ["east", "west"] {
        tiles +=
            &format!("\n[tiles.door-{side}-cracked]\npalette = 2\npictures = ['door-{side}-shut']");
    }
    let data = format!(
        "<DungeonData tileset='device_dungeon' base='../palettes/stone.xml'>\
         <TilePalette>{legend}</TilePalette></DungeonData>"
    );
    let layout = format!(
        "<DungeonLayout dungeonData='legend.xml'><RoomDefs>\
         <RoomDef name='first' roomFile='first.txt'/><RoomDef name='bare' roomFile='bare.txt'/>\
         </RoomDefs>{rooms}</DungeonLayout>"
    );
    let mut rules: toml::Table = files.text("data/game.toml").unwrap().parse().unwrap();
    rules.retain(|key, _| !["won", "opening", "ending"].contains(&key));
    let changes = format!("start = 'device_dungeon'\narrivals.device_dungeon.has = '{items}'");
    rules.extend(changes.parse::<toml::Table>().unwrap());
    files
        .with("chr/tiles/device_dungeon.toml", tiles)
        .with("data/actors/sitter.toml", "start = 'sit'\nstates.sit.animation = 'skeleton/rest'")
        .with("data/objects/device_dungeon.toml", OBJECTS)
        .with("rooms/device_dungeon/legend.xml", data)
        .with("rooms/device_dungeon/device_dungeon.xml", layout)
        .with("rooms/device_dungeon/first.txt", floor.join("\n"))
        .with("rooms/device_dungeon/bare.txt", "..............\n".repeat(10))
        .with("data/game.toml", rules.to_string())
}
