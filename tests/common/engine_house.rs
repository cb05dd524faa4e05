//! The showcase's place of machines, as a story of its own.

#![allow(dead_code, reason = "each target uses a part")]

use emberwick::content::Files;

use crate::packs::showcase_files;

pub const LAYOUT: &str = "rooms/state/state.xml";

/// The showcase, starting in `room` of that place with a sword and all that `has` lists, and won at
/// its end. The hero stands in the cell `at`.
pub fn engine_house(room: &str, at: &str, has: &str) -> Files {
    let files = showcase_files();
    let mut rules: toml::Table = files.text("data/game.toml").unwrap().parse().unwrap();
    rules.retain(|key, _| !["opening", "ending"].contains(&key));
    let changes =
        format!("start = 'state'\nwon = 'state-done'\narrivals.state.has = 'sword, {has}'");
    rules.extend(changes.parse::<toml::Table>().unwrap());
    // No party that starts here has done the scenes, so this portal would be out of reach.
    let onward = r#"<Portal to="tools" at="11,4" needs="scenes-done, state-done"/>"#;
    let mut layout = files.text(LAYOUT).unwrap().replace(onward, "");
    let node = layout.find(&format!("<Room name=\"{room}\"")).unwrap();
    let inside = node + layout[node..].find('>').unwrap() + 1;
    layout.insert_str(inside, &format!("<Entrance name='test' at='{at}' facing='east'/>"));
    let layout =
        layout.replace("<DungeonLayout ", &format!("<DungeonLayout startingRoom='{room}' "));
    files.with("data/game.toml", rules.to_string()).with(LAYOUT, layout)
}

/// `files` with the first `old` of the file at `path` replaced.
#[track_caller]
pub fn edited(files: Files, path: &str, old: &str, new: &str) -> Files {
    let text = files.text(path).unwrap();
    assert!(text.contains(old), "`{old}` in {path}");
    files.with(path, text.replacen(old, new, 1))
}

/// `files` with a bell for the cart, in the cell `at` of the yard.
pub fn with_bell(files: Files, at: &str) -> Files {
    let bell =
        "cart-bell = { tile = 'lever-left', solid = true, struck_by = ['sword'], calls = 'cart' }";
    let lever = "<Object name=\"points-lever\"";
    let files = files.with("data/objects/bell.toml", bell);
    edited(files, LAYOUT, lever, &format!("<Object name='cart-bell' at='{at}'/>{lever}"))
}
