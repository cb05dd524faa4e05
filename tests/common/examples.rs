//! The test pack with the examples of docs/tools.md and docs/fire.md, exactly as they are written.

#![allow(dead_code, reason = "each target uses a part")]

use emberwick::content::Files;

use crate::packs::test_files;

pub const TOOLS_PAGE: &str = include_str!("../../docs/tools.md");
const FIRE_PAGE: &str = include_str!("../../docs/fire.md");

/// Each block that comes after the name of a file is added to the end of that file.
pub fn example_files() -> Files {
    with_examples(test_files(), &[TOOLS_PAGE, FIRE_PAGE])
}

/// `files` with the examples of these pages, in the same way.
pub fn with_examples(mut files: Files, pages: &[&str]) -> Files {
    for page in pages {
        let parts: Vec<_> = page.split("```").collect();
        for [prose, block] in parts.as_chunks().0 {
            let Some(prose) = prose.trim_end().strip_suffix("`:") else { continue };
            let path = prose.rsplit('`').next().unwrap();
            let text = files.text(path).unwrap_or_default()
                + block.trim_start_matches(char::is_alphabetic);
            files = files.with(path, text);
        }
    }
    files
}

/// `files` with more text at the end of one.
pub fn appended(files: Files, path: &str, text: &str) -> Files {
    let text = format!("{}\n{text}", files.text(path).unwrap_or_default());
    files.with(path, text)
}

/// The examples, with a few more tools, actors and objects that they leave out.
pub fn trial_files() -> Files {
    const TOOLS: &str = "
        [mirror]
        does = 'reflect'\nanimation = 'effects/map-scroll'
        [sling]
        does = 'lob'\nspeed = 2\nrange = 64\nanimation = 'effects/gold'";
    const ITEMS: &str = "
        mirror = { title = 'M', gives.tool = 'mirror', animation = 'effects/key', emblem = 'map' }
        sling = { title = 'S', gives.tool = 'sling', animation = 'effects/key', emblem = 'map' }";
    const OBJECTS: &str = "
        skittle = { tile = 'pot', solid = true, switch = true, struck_by = ['sling'] }
        web = { tile = 'spikes', solid = true, struck_by = ['fire'] }
        coals = { tile = 'rubble', hurts = 1 }
        puddle = { tile = 'rubble', terrain = 'liquid' }";
    // It shoots once a second, and only its own shots hurt it.
    const TURRET: &str = "health = 2\nheavy = true\nsight = 160\nstart = 'wait'
        [states.wait]
        animation = 'mage/rest'\nhurt_only_by = ['mirror']\nframes = 60
        next = [{ when = ['done'], to = 'cast' }]
        [states.cast]
        animation = 'mage/cast'\nhurt_only_by = ['mirror']
        do = ['aim', { shoot = { actor = 'orb', count = 1, spread = 0 } }]
        next = [{ to = 'wait' }]";
    appended(example_files(), "data/tools.toml", TOOLS)
        .with("data/items/trial.toml", ITEMS)
        .with("data/objects/trial.toml", OBJECTS)
        .with("data/actors/turret.toml", TURRET)
}
