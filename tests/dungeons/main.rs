//! Dungeon files and the generator.

mod command;
mod export;
mod generator;
mod layouts;
mod mistakes;
#[path = "../common/packs.rs"]
mod packs;
mod pictures;
#[path = "../common/programs.rs"]
mod programs;
mod recipes;
mod traps;

use emberwick::content::dungeon::Generator;
use emberwick::content::{Files, Level, Pack};

use crate::packs::{TEST_PACK, test_files};

const LAYOUT: &str = "rooms/test/test.xml";
const BARE: &str = "..............\n";

fn generator(seed: u64, depth: u16, rooms: Option<usize>) -> Generator {
    TEST_PACK.undercroft.as_ref().unwrap().generator(seed, depth, rooms)
}

fn problems(files: &Files) -> Vec<String> {
    Pack::load(files).err().unwrap_or_default().iter().map(ToString::to_string).collect()
}

/// Asserts that there are just so many problems, and that each starts as given.
#[track_caller]
fn assert_problems(files: &Files, expected: &[&str]) {
    let found = problems(files);
    let agree = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
    assert!(agree && found.len() == expected.len(), "expected {expected:#?}, found {found:#?}");
}

/// Ten lines of text that begin with `rows`, and are plain floor otherwise.
fn room(rows: &[&str]) -> String {
    let drawn: String = rows.iter().map(|row| format!("{row:.<14}\n")).collect();
    drawn + &BARE.repeat(10 - rows.len())
}

/// A layout whose `body` starts on line 2, with rooms `a` to `e` defined after files of those
/// names.
fn layout(body: &str) -> String {
    let defs =
        ["a", "b", "c", "d", "e"].map(|it| format!("<RoomDef name='{it}' roomFile='{it}.txt'/>"));
    let defs = defs.concat();
    format!(
        "<DungeonLayout dungeonData='../palettes/stone.xml'><RoomDefs>{defs}</RoomDefs>\n{body}\n</DungeonLayout>"
    )
}

/// The test pack with the dungeon `test` added, whose rooms are all plain floor.
fn dungeon(body: &str) -> Files {
    let add = |files: Files, name| files.with(&format!("rooms/test/{name}.txt"), room(&[]));
    ["a", "b", "c", "d", "e"].into_iter().fold(test_files(), add).with(LAYOUT, layout(body))
}

fn place(pack: &Pack) -> &Level {
    &pack.levels[pack.levels.id("test").unwrap()]
}
