//! The pack's hash: the same however its files were saved, and different if it plays differently.

use std::fs;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use emberwick::content::image::Image;
use emberwick::content::{Files, Pack};
use emberwick::desktop::disk::{open_pack, open_replay};
use emberwick::sim::RULES_VERSION;
use flate2::write::ZlibEncoder;

use crate::packs::game_files;

const MAP: &str = "rooms/maps/hut.tmx";

#[track_caller]
fn hash(files: &Files) -> u64 {
    Pack::load(files).unwrap_or_else(|problems| panic!("{problems}")).hash
}

/// The built-in game, with `edit` made to each file whose path ends so.
fn edited(ending: &str, edit: impl Fn(&str) -> String) -> Files {
    let (original, mut files) = (game_files(), game_files());
    let mut has_changed = false;
    for path in original.paths().iter().filter(|path| path.ends_with(ending)) {
        let text = original.text(path).unwrap();
        has_changed |= edit(&text) != text;
        files = files.with(path, edit(&text));
    }
    assert!(has_changed, "no {ending} was changed");
    files
}

/// The built-in game, with each PNG whose path ends so edited, and saved as 16-bit RGBA with a
/// note.
fn repainted(ending: &str, edit: impl Fn(&mut Image)) -> Files {
    let mut files = game_files();
    for path in files.paths().iter().filter(|path| path.ends_with(ending)) {
        let mut image = Image::decode(path, &files.bytes(path).unwrap()).unwrap();
        edit(&mut image);
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, image.width, image.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_depth(png::BitDepth::Sixteen);
        encoder.add_text_chunk("Software".into(), "A paint program".into()).unwrap();
        let samples: Vec<_> = image.pixels.iter().flatten().flat_map(|&it| [it, it]).collect();
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        files = files.with(path, bytes);
    }
    files
}

/// A map with its layers as zlib, after `edit` has had the tiles of each.
fn repacked(map: &str, edit: fn(&mut [u32])) -> String {
    let mut parts = map.split("<data encoding=\"csv\">");
    let mut map = parts.next().unwrap().to_owned();
    for part in parts {
        let (csv, rest) = part.split_once("</data>").unwrap();
        let mut gids: Vec<u32> = csv.split(',').map(|gid| gid.trim().parse().unwrap()).collect();
        edit(&mut gids);
        let mut zlib = ZlibEncoder::new(Vec::new(), Default::default());
        gids.iter().for_each(|gid| zlib.write_all(&gid.to_le_bytes()).unwrap());
        let data = BASE64_STANDARD.encode(zlib.finish().unwrap());
        map += &format!("<data compression='zlib' encoding='base64'>\n {data}\n</data>{rest}");
    }
    map
}

#[test]
fn a_pack_that_has_been_through_windows_and_macos_is_the_same_pack() {
    let (folder, built_in) = (tempfile::tempdir().unwrap(), game_files());
    let write = |path: &str, bytes: &[u8]| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    let accented = built_in.clone().with("rooms/maps/café.tmx", built_in.text(MAP).unwrap());
    for path in accented.paths() {
        let bytes = accented.bytes(&path).unwrap();
        let text = str::from_utf8(&bytes).map(|it| format!("\u{feff}{}", it.replace('\n', "\r\n")));
        write(&path.replace('é', "e\u{301}"), text.as_ref().map_or(&bytes, |it| it.as_bytes()));
    }
    for stray in ["Thumbs.db", "desktop.ini", ".DS_Store", "._hut.tmx", "hut.tmx~", "hut.tmx.bak"] {
        write(&format!("rooms/maps/{stray}"), b"\0\xFF");
    }
    assert_eq!(hash(&open_pack(folder.path()).unwrap()), hash(&accented));
}

#[test]
fn comments_layout_and_saving_again_leave_the_hash_alone() {
    let by_newer_tiled = |map: &str| {
        let map = map
            .replace("tiledversion=\"", "tiledversion=\"9")
            .replace("nextobjectid=\"", "nextobjectid=\"9");
        let map = map.replace("<layer id=\"", "<layer locked=\"1\" id=\"9");
        let settings = "<editorsettings><export target='a.json' format='json'/></editorsettings>";
        repacked(&map.replacen("<tileset", &format!("{settings}<tileset"), 1), |_| {})
    };
    let hide_colour = |image: &mut Image| {
        image.pixels.iter_mut().filter(|it| it[3] == 0).for_each(|it| *it = [1, 2, 3, 0]);
    };
    let cases = [
        edited(".toml", |text| format!("# A note\n\n{}\n", text.replace("\n[", "\n\n# More\n  ["))),
        edited("game.toml", |text| text.replace("\"sword\"", "'sword'")),
        edited(".txt", |text| format!("# A note\n\n{}", text.replace('\n', "  \n"))),
        edited(".xml", |text| text.replace(">\n", ">\n\t<!-- A note -->\n")),
        edited(".tmx", by_newer_tiled),
        edited(".tmx", |text| text.replace("\" type=\"entrance\"", "\" class=\"entrance\"")),
        edited(MAP, |text| {
            let note = "<properties><property name='comment' value='A note'/></properties>";
            let tune = "<property name=\"tune\" value=\"village\"/>";
            let text =
                text.replace(tune, "").replacen("<property ", &format!("{tune}<property "), 1);
            text.replacen("<data", &format!("{note}<data"), 1)
        }),
        edited(".tsx", |text| text.replace("\n ", "\n\t").replace("\"/>", "\" />")),
        repainted(".png", hide_colour),
        game_files().with("rooms/a.tiled-project", r#"{"folders": ["."]}"#),
    ];
    let built_in = hash(&game_files());
    for (index, files) in cases.iter().enumerate() {
        assert_eq!(hash(files), built_in, "case {index}");
    }
}

#[test]
fn a_change_to_play_in_any_kind_of_file_changes_the_hash() {
    let once = |ending, from: &str, to: &str| edited(ending, |text| text.replacen(from, to, 1));
    let with_class = |value: &str| {
        let member = format!(r#"{{"name": "title", "type": "string", "value": "{value}"}}"#);
        let class = format!(r#"{{"name": "house", "useAs": ["map"], "members": [{member}]}}"#);
        game_files().with("rooms/a.tiled-project", format!(r#"{{"propertyTypes": [{class}]}}"#))
    };
    let cases = [
        game_files(),
        once("slime.toml", "health = ", "health = 1"),
        once("items.toml", "title = \"", "title = \"A"),
        once("chr/ui/font.txt", "\n..33", "\n.3.3"),
        once("music/effects.txt", "15 11 6 2", "15 11 6 3"),
        once(".xml", "kind=\"locked\"", "kind=\"open\""),
        once(MAP, "x=\"72\" y=\"104\"", "x=\"56\" y=\"104\""),
        edited(MAP, |text| repacked(text, |gids| gids.swap(0, 1))),
        edited(MAP, |text| repacked(text, |gids| gids[0] ^= 1 << 31)),
        with_class("1"),
        with_class("2"),
        once(".tsx", "value=\"liquid\"", "value=\"solid\""),
        // The first row of tiles moves up by a pixel.
        repainted("house.png", |image| image.pixels[..16 * 256].rotate_left(256)),
    ];
    let hashes = cases.each_ref().map(hash);
    for (index, hash) in hashes.iter().enumerate() {
        assert!(!hashes[..index].contains(hash), "case {index}");
    }
}

#[test]
fn a_recording_is_said_to_have_other_content_only_if_its_hash_can_be_compared() {
    let (folder, pack) = (tempfile::tempdir().unwrap(), Pack::load(&game_files()).unwrap());
    let caveat = |rules: u32| {
        let path = folder.path().join("run.txt");
        fs::write(&path, format!("rules = {rules}\ncontent = {:016x}\n1 -", !pack.hash)).unwrap();
        open_replay(&path).unwrap().caveat(&pack).unwrap()
    };
    assert!(caveat(RULES_VERSION).contains("with other content"));
    let released = caveat(1);
    assert!(released.contains("under other rules") && !released.contains("content"), "{released}");
}
