//! Who may import whom, as docs/architecture.md lays it out.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const MAY_IMPORT: &[(&str, &[&str])] = &[
    ("nes", &[]),
    ("cartridge", &["nes"]),
    ("content", &["nes"]),
    ("checker", &["content"]),
    ("sim", &["content"]),
    ("save", &["sim", "content"]),
    ("replay", &["save", "sim", "content"]),
    ("net", &["sim", "content"]),
    ("autoplay", &["sim", "content"]),
    ("session", &["autoplay", "net", "replay", "save", "sim", "content"]),
    ("present", &["sim", "content", "nes"]),
    ("inspect", &["nes", "content"]),
    (
        "app",
        &[
            "inspect", "present", "session", "autoplay", "net", "replay", "save", "sim", "content",
            "nes",
        ],
    ),
    ("frontend", &["app", "inspect", "net", "replay", "save", "sim", "content", "nes"]),
];

/// What `content` may take from `nes`: formats, never chips.
const FORMATS: &[&str] = &["ChrRom", "ChrTile", "MasterPalette", "SpriteFlags"];

/// Each file of a module, without its comments and unit tests.
fn code(module: &str) -> Vec<(PathBuf, String)> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)];
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
            files.push((
                path,
                lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
            ));
        }
    }
    files
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_')
}

#[test]
fn every_module_keeps_to_the_table() {
    let library = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/src/lib.rs")).unwrap();
    let modules: BTreeSet<_> =
        library.lines().filter_map(|it| it.strip_prefix("pub mod ")?.strip_suffix(';')).collect();
    for &module in modules.iter().filter(|&&module| module != "desktop") {
        let (_, allowed) = MAY_IMPORT.iter().find(|(name, _)| *name == module).expect(module);
        assert!(!code(module).is_empty());
        for (path, text) in code(module) {
            for import in text.split("crate::").skip(1).filter_map(|rest| words(rest).next()) {
                assert!(
                    import == module || allowed.contains(&import),
                    "{path:?} imports `{import}`"
                );
            }
        }
    }
}

#[test]
fn content_takes_only_formats_from_the_console() {
    for (path, text) in code("content") {
        for import in text.split("crate::nes::").skip(1) {
            let mut names =
                words(import.split([';', '(']).next().unwrap()).filter(|it| !it.is_empty());
            assert!(names.all(|name| FORMATS.contains(&name)), "{path:?}");
        }
    }
}

#[test]
fn the_simulation_has_no_float_clock_file_or_hash_order() {
    for (path, text) in code("sim") {
        let banned = ["f32", "f64", "time", "fs", "HashMap", "HashSet"];
        assert_eq!(words(&text).find(|word| banned.contains(word)), None, "{path:?}");
    }
}

/// These compile for the browser, but fail there when they run.
#[test]
fn only_the_desktop_has_files_threads_or_clocks() {
    for (path, text) in MAY_IMPORT.iter().flat_map(|(module, _)| code(module)) {
        let banned = ["std::fs", "UdpSocket", "thread::spawn", "Instant::now", "SystemTime"];
        assert_eq!(banned.into_iter().find(|name| text.contains(name)), None, "{path:?}");
    }
}
