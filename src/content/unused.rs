//! Warns of files that look like part of a pack, but that nothing read.

use std::collections::BTreeSet;

use super::{Files, Loader, Problem};

/// What systems, editors and authors leave beside their work, by the start of a lower-case name.
const JUNK_NAMES: &str = "thumbs.db ehthumbs desktop.ini icon\r rules.txt readme license licence \
    copying credits authors changelog notes. todo # ~";
/// The same by its end: backups, documents, and the project files of Tiled, paint programs and
/// trackers.
const JUNK_ENDS: &str = "~ zone.identifier .bak .old .orig .rej .swp .tmp .log .md .pdf .lnk \
    .tiled-project .tiled-session .ase .aseprite .xcf .psd .kra .pdn .ora .pxo .piskel .pyxel \
    .afphoto .clip .gpl .ftm .0cc .dnm .fms .fur";

/// The folders whose files are read by their place alone, with the extension and what they hold.
const FOLDERS_BY_KIND: [(&str, &str, &str); 10] = [
    ("data/actors", "toml", "actors"),
    ("data/animations", "toml", "animations"),
    ("data/dialogue", "toml", "dialogues"),
    ("data/effects", "toml", "screen effects"),
    ("data/items", "toml", "items"),
    ("data/objects", "toml", "objects"),
    ("data/variables", "toml", "variables"),
    ("data/music/tunes", "txt", "tunes"),
    ("chr/screens", "toml", "screens"),
    ("chr/tiles", "toml", "tilesets"),
];

pub(super) fn report(loader: &mut Loader) {
    let files = loader.files;
    let paths = files.paths().into_iter().chain(outside_the_three_folders(files));
    let paths: BTreeSet<_> = paths.collect();
    let Some(reads) = files.reads() else { return };
    let told = loader.problems.iter().chain(loader.pack.warnings.iter());
    let told: BTreeSet<_> = told.map(|problem| problem.file.clone()).collect();
    for path in paths.iter().filter(|path| !is_tiled_resource(path, &paths)) {
        // A file with a mistake may be what names this one.
        let is_excused = !loader.problems.is_empty() && is_read_when_named(path);
        if !reads.has(path) && !is_junk(path) && !is_excused && !told.contains(path) {
            loader.warn(Problem::new(path, "this file is not used").remedy(remedy(path)));
        }
    }
}

/// Tiled's tilesets and templates, with their pictures, may be kept for future maps.
fn is_tiled_resource(path: &str, paths: &BTreeSet<String>) -> bool {
    let has_tileset = |stem| paths.contains(&format!("{stem}.tsx"));
    path.starts_with("rooms/")
        && (["tsx", "tx"].contains(&&*extension(path))
            || path.strip_suffix(".png").is_some_and(has_tileset))
}

fn is_junk(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default().to_lowercase();
    let is_content = [".toml", ".tmx", ".xml"].iter().any(|end| name.ends_with(end));
    !is_content && JUNK_NAMES.split(' ').any(|start| name.starts_with(start))
        || JUNK_ENDS.split(' ').any(|end| name.ends_with(end))
}

fn extension(path: &str) -> String {
    path.rsplit_once('.').map(|(_, end)| end.to_lowercase()).unwrap_or_default()
}

fn is_read_when_named(path: &str) -> bool {
    match (path.split('/').next(), extension(path).as_str()) {
        (Some("rooms"), "txt" | "png" | "xml" | "tsx" | "tx" | "tmx") => true,
        (Some("rooms"), "toml") => path == "rooms/undercroft/recipe.toml",
        (Some("chr"), "txt") => true,
        _ => false,
    }
}

/// Content at the top of the pack, or in a folder there that is misnamed or belongs further down.
fn outside_the_three_folders(files: &Files) -> Vec<String> {
    const FOLDERS: &str = "chr data rooms room actors animations dialogue objects music tunes \
        variables screens sprites tiles tilesets ui maps undercroft";
    // The game's own source is a pack too.
    let is_crate = files.is_on_disk("Cargo.toml");
    let mut folders = Vec::new();
    let mut found = Vec::new();
    let names: Vec<_> = files.entries("").map(|(name, ..)| name).collect();
    for name in names.iter().filter(|name| !name.starts_with('.')) {
        let lower_case = name.to_lowercase();
        // Where letter case does not matter, `Data` has been read as `data`.
        let is_read = ["chr", "data", "rooms"].contains(&lower_case.as_str())
            && (*name == lower_case
                || !names.contains(&lower_case) && files.is_on_disk(&lower_case));
        if FOLDERS.split(' ').any(|folder| folder == lower_case) && !is_read {
            folders.push(name.clone());
        } else if !is_crate && ["toml", "tmx", "tmj", "xml", "world"].contains(&&*extension(name)) {
            found.push(name.clone());
        }
    }
    found.extend(files.walk(folders).into_keys());
    found
}

fn remedy(path: &str) -> String {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let extension = extension(name);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let lower_case = folder.to_lowercase();
    let is_near = |home: &str| {
        lower_case.split('/').any(|part| home.ends_with(&format!("/{part}")) && part.len() > 2)
    };
    let home = FOLDERS_BY_KIND.iter().find(|(home, ..)| is_near(home));
    let advice = match extension.as_str() {
        _ if ["toml", "txt", "xml", "tmx", "tsx"].contains(&&*self::extension(stem)) => {
            return format!("if it is meant, rename it `{stem}`");
        }
        "world" => "Tiled's worlds are not read, so join the maps with portals",
        "tmj" | "tsj" | "tj" | "json" => {
            "save maps and tilesets from Tiled as .tmx and .tsx, in rooms"
        }
        "vgm" | "vgz" | "nsf" | "mid" | "midi" | "wav" | "ogg" | "mp3" | "flac" | "mod" | "xm" => {
            "music is read only as text, such as data/music/tunes/NAME.txt"
        }
        "png" | "chr" | "bmp" | "gif" if folder.starts_with("chr") => {
            return format!(
                "sheets are read as text, so convert it with `emberwick-tools chr` to {stem}.txt"
            );
        }
        "tmx" => "maps are read from the folder `rooms`",
        "txt" if folder == "chr/sprites" => {
            return format!("add data/animations/{stem}.toml for it");
        }
        "txt" if folder == "data/music" => "move a tune to data/music/tunes",
        _ if folder.starts_with("rooms/undercroft") => {
            "the Undercroft reads rooms/undercroft/recipe.toml, and rooms in first, middle and last"
        }
        _ if is_read_when_named(path) => "name it in the file that needs it, or remove it",
        _ => match home {
            Some((home, extension, kind)) => {
                return format!("{kind} are read from {home}/NAME.{extension}");
            }
            None => "move it to where its kind is read, minding letter case, or remove it",
        },
    };
    advice.to_owned()
}
