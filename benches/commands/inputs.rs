//! Inputs of the usual size and of any multiple of it.

use std::fmt::Write;
use std::path::Path;

use crate::packs::{self, game_files};

/// Writes the built-in game with a dungeon `maze`, a map `plain` and a tune `long` added, each
/// `times` the usual size: 100 rooms, 20,000 cells and a minute.
pub fn write_pack(folder: &Path, times: usize) {
    let tune = game_files().text("data/music/tunes/cave.txt").unwrap();
    let (score, order) = tune.trim_end().rsplit_once("loop").unwrap();
    let rules = game_files().text("data/game.toml").unwrap();
    let files = game_files()
        .with("rooms/maze/maze.xml", dungeon(100 * times))
        .with("rooms/maze/hall.txt", "p............p\n".to_owned() + &"..............\n".repeat(9))
        .with("rooms/maps/plain.tmx", map(200, 100 * times))
        .with("data/music/tunes/long.txt", format!("{score}loop{}", order.repeat(times)))
        .with("data/game.toml", rules.replace("start = \"village\"", "start = \"plain\""));
    packs::write(&files, folder);
}

/// A comb of rooms, ten to a tooth, with a foe in each and a key before each tooth's lock.
fn dungeon(rooms: usize) -> String {
    let mut text = "<DungeonLayout dungeonData='../palettes/stone.xml'>\
        <RoomDefs><RoomDef name='hall' roomFile='hall.txt'/></RoomDefs>"
        .to_owned();
    for room in 0..rooms {
        let (link, things) = match room % 10 {
            _ if room == 0 => {
                (String::new(), "<Item name='key' at='3,3'/><Portal to='plain' at='2,7'/>")
            }
            0 => (format!("westRoom='r{}'", room - 10), "<Item name='key' at='3,3'/>"),
            5 => (format!("southRoom='r{}'", room - 1), "<Door side='south' kind='locked'/>"),
            _ => (format!("southRoom='r{}'", room - 1), ""),
        };
        let foe = "<Actor name='skeleton' at='9,2'/>";
        writeln!(text, "<Room name='r{room}' roomDef='hall' {link}>{things}{foe}</Room>").unwrap();
    }
    text + "</DungeonLayout>"
}

/// Grass with an actor for each 100 cells, and an entrance and a portal to it for each 50.
fn map(width: usize, height: usize) -> String {
    let cells = Vec::from_iter((0..width * height).map(|at| (1 + at * 7 % 4).to_string()));
    let mut objects = String::new();
    let mut add = |at: usize, class: &str, name: &str, to: &str| {
        let (x, y) = (at % width * 16 + 8, at / width * 16 + 8);
        let to = format!("<properties><property name='to' value='{to}'/></properties>");
        let to = if class == "portal" { &to } else { "" };
        writeln!(
            objects,
            "<object id='{}' type='{class}' name='{name}' x='{x}' y='{y}'>{to}<point/></object>",
            at + 1
        )
        .unwrap();
    };
    for at in (0..width * height).step_by(50) {
        add(at + 10, "entrance", &format!("e{at}"), "");
        add(at + 20, "portal", "", &format!("plain/e{at}"));
        if at % 100 == 0 {
            add(at + 40, "actor", "slime", "");
        }
    }
    add(2 * width + 5, "portal", "", "maze");
    add(2 * width + 15, "portal", "", "village");
    format!(
        "<map orientation='orthogonal' width='{width}' height='{height}' tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' source='../tilesets/village.tsx'/>\
         <layer name='ground' width='{width}' height='{height}'><data encoding='csv'>{}</data></layer>\
         <objectgroup>{objects}</objectgroup></map>",
        cells.join(",")
    )
}

/// Walking and fighting in the Undercroft for `times` half minutes.
pub fn replay(times: usize) -> String {
    let round = "20 right\n1 a\n19 up\n1 a\n20 left\n1 a\n27 down\n1 a\n";
    format!("start = undercroft\nseed = 3\ndifficulty = easy\n{}", round.repeat(20 * times))
}

/// `times` a pattern table of 512 tiles.
pub fn chr(times: usize) -> Vec<u8> {
    (0..8192 * times).map(|at| (at * at / 7) as u8).collect()
}
