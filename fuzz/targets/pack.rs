//! A whole pack, through the loader and the checker. An input is a path, a line break and the
//! contents of one file of the small pack in `fuzz/pack`, which loads quickly.

use std::sync::{Arc, LazyLock};

use emberwick::app::Machine;
use emberwick::checker;
use emberwick::content::{Files, Tune};
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, PlaceId};
use include_dir::{Dir, DirEntry, include_dir};

use super::{Target, play, test_file};
use crate::packs::TEST_PACK;

pub const PACK: Target = Target { name: "pack", run, seeds };

static OWN: Dir = include_dir!("$CARGO_MANIFEST_DIR/fuzz/pack");
/// What the small pack takes from the test pack.
const SHARED: &str = "chr/ui/bar.txt chr/ui/font.txt chr/sprites/hero.txt chr/sprites/effects.txt \
    chr/sprites/slime.txt chr/tiles/stone.toml chr/tiles/stone.txt chr/tiles/doors.txt \
    chr/tiles/objects.txt data/animations/hero.toml data/animations/effects.toml \
    data/animations/slime.toml data/actors/slime.toml data/items.toml data/objects.toml \
    data/objects/devices.toml rooms/palettes/stone.xml rooms/undercroft/first/camp.txt \
    rooms/undercroft/middle/altar.txt rooms/undercroft/last/abyss.txt";
/// The checker generates 32 floors, so these files are there only for an input that is one of them.
const UNDERCROFT: &str = "rooms/undercroft/";

static WHOLE: LazyLock<Files> = LazyLock::new(|| {
    let mut files = Files::default();
    let mut entries = Vec::from_iter(OWN.entries());
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        if let DirEntry::File(file) = entry {
            files = files.with(file.path().to_str().unwrap(), file.contents());
        }
    }
    let title = files.text("chr/screens/title.toml").unwrap();
    let mut shared: toml::Table = toml::from_slice(&test_file("data/game.toml")).unwrap();
    shared.retain(|key, _| ["feel", "easy", "normal", "hard"].contains(&key));
    let rules = format!("{}\n{shared}", files.text("data/game.toml").unwrap());
    let effect = |name| format!("effect {name}\nnoise volume 9\nnoise note 3\n");
    files = files
        .with("data/game.toml", rules)
        .with("chr/screens/ending.toml", &*title)
        .with("chr/screens/game-over.toml", title)
        .with("data/music/instruments.txt", "instrument a\nvolume 9")
        .with(
            "data/music/effects.txt",
            String::from_iter(TEST_PACK.soundtrack.effect_names().map(effect)),
        );
    for name in Tune::NAMES.iter().chain(&["chest"]) {
        let tune = "speed 4\nbar 4\nvoice v pulse1\nsection s\nv @a C4:4\nplay s";
        files = files.with(&format!("data/music/tunes/{name}.txt"), tune);
    }
    SHARED.split(' ').fold(files, |files, path| files.with(path, test_file(path)))
});

static STORY: LazyLock<Files> = LazyLock::new(|| {
    let paths = WHOLE.paths().into_iter().filter(|path| !path.starts_with(UNDERCROFT));
    paths.fold(Files::default(), |files, path| files.with(&path, WHOLE.bytes(&path).unwrap()))
});

fn run(bytes: &[u8]) -> bool {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let (Some(Ok(path)), Some(contents)) = (parts.next().map(str::from_utf8), parts.next()) else {
        return false;
    };
    let files = if path.starts_with(UNDERCROFT) { &WHOLE } else { &STORY };
    let contents = if path.ends_with(".png") { with_checksums(contents) } else { contents.into() };
    let (pack, problems) = checker::files(&Files::clone(files).with(path, contents));
    if !problems.is_empty() {
        return false;
    }
    let pack = Arc::new(pack);
    for place in PlaceId::names(&pack) {
        let setup = Setup { start: Some(place.into()), players: 2, ..Setup::default() };
        let pads = [Buttons::RIGHT, Buttons::A, Buttons::B | Buttons::UP, Buttons::SELECT];
        let pads = pads.repeat(3).into_iter().chain([Buttons::START]);
        play(&mut Machine::new(pack.clone(), &setup).unwrap(), pads);
    }
    true
}

/// Mends a PNG's checksums, which no mutation would get past.
fn with_checksums(png: &[u8]) -> Vec<u8> {
    let mut png = png.to_vec();
    let mut rest = png.get_mut(8..).unwrap_or_default();
    while let Some((length, chunk)) = rest.split_first_chunk_mut()
        && let Some((body, after)) =
            chunk.split_at_mut_checked(4 + u32::from_be_bytes(*length) as usize)
        && let Some((sum, after)) = after.split_first_chunk_mut()
    {
        let mut crc = flate2::Crc::new();
        crc.update(body);
        *sum = crc.sum().to_be_bytes();
        rest = after;
    }
    png
}

/// Sheets and music have targets of their own, which are far quicker.
fn seeds() -> Vec<Vec<u8>> {
    let is_sheet = |path: &str| path.starts_with("chr/") && path.ends_with(".txt");
    let is_wanted = |path: &String| {
        ["slime.txt", "plain.txt", "bar.txt"].iter().any(|name| path.ends_with(name))
            || !is_sheet(path) && !path.starts_with("data/music")
    };
    let seed = |path: String| [path.as_bytes(), &WHOLE.bytes(&path).unwrap()].join(&b'\n');
    WHOLE.paths().into_iter().filter(is_wanted).map(seed).collect()
}
