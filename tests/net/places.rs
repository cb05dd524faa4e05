//! The test pack, with places added that the tests can rely on.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use emberwick::content::{Difficulty, Files, Pack};
use emberwick::sim::{PlaceId, World};

use crate::packs::{self, load, test_files};

/// A hall with a key, between two rooms that each have a locked door.
const VAULTS: &str = r#"
<Room name="hall" roomDef="bare" westRoom="west" eastRoom="east">
  <Entrance name="in" at="6,4"/><Item name="key" at="6,4"/>
</Room>
<Room name="west" roomDef="bare" westRoom="west-vault"><Door side="west" kind="locked"/></Room>
<Room name="east" roomDef="bare" eastRoom="east-vault"><Door side="east" kind="locked"/></Room>
<Room name="west-vault" roomDef="bare"/><Room name="east-vault" roomDef="bare"/>"#;

/// A hall with the way down to its west, and to its east a den that shuts behind a hero.
const WELL: &str = r#"
<Room name="hall" roomDef="bare" eastRoom="den">
  <Entrance name="in" at="6,4"/><Portal at="3,4" to="undercroft"/>
</Room>
<Room name="den" roomDef="bare">
  <Door side="west" kind="shutter"/><Actor name="biter" at="6,4"/>
</Room>"#;

/// One room of foes that wander, do no harm and always leave gold.
const PEN: &str = r#"
<Room name="pen" roomDef="bare">
  <Entrance name="in" at="6,4"/>
  <Actor name="dummy" at="3,2"/><Actor name="dummy" at="10,2"/><Actor name="dummy" at="3,7"/>
  <Actor name="dummy" at="10,7"/><Actor name="dummy" at="5,1"/><Actor name="dummy" at="8,8"/>
</Room>"#;

const DUMMY: &str = r#"health = 2
touch = 0
drops = { gold = 100 }
start = "go"
states.go = { animation = "slime/walk", move = "march", speed = 0.3 }"#;

const BITER: &str = r#"touch = 99
start = "wait"
states.wait = { animation = "slime/walk" }"#;

fn dungeon(rooms: &str) -> String {
    format!(
        "<DungeonLayout dungeonData='../palettes/stone.xml'>\
         <RoomDefs><RoomDef name='bare' roomFile='bare.txt'/></RoomDefs>{rooms}</DungeonLayout>"
    )
}

/// One room of 40 foes, with gold where the heroes come in.
fn crowd() -> String {
    let foe =
        |n: usize| format!("<Actor name='dummy' at='{},{}'/>", 2 + n % 10, [1, 2, 7, 8][n / 10]);
    let foes: String = (0..40).map(foe).collect();
    let start = "<Entrance name='in' at='6,4'/><Item name='gold' at='6,4'/>";
    format!("<Room name='crowd' roomDef='bare'>{start}{foes}</Room>")
}

/// A strip of 200×12 cells with a foe every four.
fn meadow() -> String {
    let point = |class: &str, name: &str, x: i32, y: i32| {
        format!("<object type='{class}' name='{name}' x='{x}' y='{y}'><point/></object>")
    };
    let foes: String = (0..50).map(|n| point("actor", "dummy", 24 + 64 * n, 40)).collect();
    format!(
        "<map orientation='orthogonal' width='200' height='12' tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' source='../tilesets/village.tsx'/>\
         <layer width='200' height='12'><data encoding='csv'>{}</data></layer>\
         <objectgroup>{}{foes}</objectgroup></map>",
        ["0"; 2400].join(","),
        point("entrance", "in", 40, 136)
    )
}

pub fn files() -> Files {
    let game = test_files().text("data/game.toml").unwrap();
    let game = game.replace("[arrivals]", "[arrivals]\npen.has = 'sword'\ncrowd.has = 'sword'");
    test_files()
        .with("data/game.toml", game)
        .with("data/actors/dummy.toml", DUMMY)
        .with("data/actors/biter.toml", BITER)
        .with("rooms/trial/bare.txt", "..............\n".repeat(10))
        .with("rooms/trial/vaults.xml", dungeon(VAULTS))
        .with("rooms/trial/well.xml", dungeon(WELL))
        .with("rooms/trial/pen.xml", dungeon(PEN))
        .with("rooms/trial/crowd.xml", dungeon(&crowd()))
        .with("rooms/trial/meadow.tmx", meadow())
}

/// Writes the pack as the folder `pack` in `parent`.
pub fn written(parent: &Path) -> PathBuf {
    let folder = parent.join("pack");
    packs::write(&files(), &folder);
    folder
}

pub static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| load(&files()));

pub fn world(place: &str, seed: u64) -> World {
    world_of(&PACK, place, seed)
}

pub fn world_of(pack: &Pack, place: &str, seed: u64) -> World {
    World::new(pack, PlaceId::named(pack, place).unwrap(), seed, Difficulty::Normal)
}
