//! Every form in which Tiled saves one map loads alike.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use emberwick::content::Files;
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::packs::test_files;
use crate::tiled::*;

const ENCODINGS: [&str; 6] = ["xml", "csv", "", "zlib", "gzip", "zstd"];
const FLIP_ACROSS: u32 = 1 << 31;

/// The attributes of a `<data>` and its contents.
pub fn encode(encoding: &str, gids: &[u32]) -> (String, String) {
    let plain: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match encoding {
        "xml" => {
            let tile = |gid: &u32| format!("<tile gid=\"{gid}\"/>").replace(" gid=\"0\"", "");
            return (String::new(), gids.iter().map(tile).collect());
        }
        "csv" => {
            let rows: Vec<_> = gids.chunks(4).map(csv).collect();
            return (r#"encoding="csv""#.to_owned(), format!("\n{}\n", rows.join(",\n")));
        }
        "zlib" => drop(ZlibEncoder::new(&plain[..], Compression::fast()).read_to_end(&mut packed)),
        "gzip" => drop(GzEncoder::new(&plain[..], Compression::fast()).read_to_end(&mut packed)),
        "zstd" => packed = compress_to_vec(&plain[..], CompressionLevel::Fastest),
        _ => packed = plain,
    }
    let attributes = format!(r#"encoding="base64" compression="{encoding}""#);
    let text = format!("\n   {}\n  ", BASE64_STANDARD.encode(packed));
    (attributes.replace(r#" compression="""#, ""), text)
}

fn tiles() -> [Vec<u32>; 2] {
    let ground = village("floor path water rock  floor path flowers hole  floor floor floor floor");
    let mut top = village(". . bridge-ns .  pot . . .  . . . tree-nw");
    top[11] |= FLIP_ACROSS;
    [ground, top]
}

fn finite(encoding: &str) -> String {
    let layer = |gids: Vec<u32>| {
        let (attributes, text) = encode(encoding, &gids);
        format!(r#"<layer width="4" height="3"><data {attributes}>{text}</data></layer>"#)
    };
    tiles().map(layer).join("\n")
}

/// With the top left cell at -3,-1, in chunks of 4×4.
fn chunked(encoding: &str) -> String {
    let layer = |gids: Vec<u32>| {
        let chunk = |(left, top): (i32, i32)| {
            let gid = |n: i32| match (left + n % 4 + 3, top + n / 4 + 1) {
                (x @ 0..4, y @ 0..3) => gids[(y * 4 + x) as usize],
                _ => 0,
            };
            let (_, text) = encode(encoding, &(0..16).map(gid).collect::<Vec<_>>());
            format!(r#"<chunk x="{left}" y="{top}" width="4" height="4">{text}</chunk>"#)
        };
        let chunks = [(-4, -4), (0, -4), (-4, 0), (0, 0)].map(chunk).concat();
        format!("<layer><data {}>{chunks}</data></layer>", encode(encoding, &[]).0)
    };
    tiles().map(layer).concat() + r#"<layer width="9" height="9"><data encoding="csv"/></layer>"#
}

fn objects([x, y]: [i32; 2]) -> String {
    let effect = format!("put lamp {},{}", x + 2, y + 2);
    let objects = [
        point("entrance", "gate", [x + 1, y + 2], &[("facing", "north")]),
        point("actor", "", [x + 1, y], &[("species", "slime")]),
        point("trigger", "light", [x, y], &[("do", &effect)]),
    ];
    format!("<objectgroup>{}</objectgroup>", objects.concat())
}

fn usual() -> String {
    map(4, 3, &format!("{VILLAGE}\n{}\n{}", finite("csv"), objects([0, 0])))
}

/// All that play depends on.
fn outcome(files: &Files) -> String {
    let loaded = Loaded::new(files);
    let (room, entrances) = (loaded.room(), &loaded.level().entrances);
    let pictures: Vec<_> = room.grid.iter().map(|(at, _)| loaded.ground(at.x, at.y)).collect();
    let (grid, spawns, effects) = (&room.grid, &room.spawns, &room.triggers[0].effects);
    format!("{grid:?} {spawns:?} {effects:?} {entrances:?} {pictures:?}")
}

#[track_caller]
fn assert_alike(forms: impl IntoIterator<Item = Files>) {
    let expected = outcome(&with_map(&usual()));
    for (index, files) in forms.into_iter().enumerate() {
        assert!(outcome(&files) == expected, "form {index} differs");
    }
}

#[test]
fn every_encoding() {
    assert_alike(ENCODINGS.map(|it| with_map(&usual().replace(&finite("csv"), &finite(it)))));
}

#[test]
fn infinite_maps_in_every_encoding() {
    assert_alike(ENCODINGS.map(|encoding| {
        let text = map(30, 20, &format!("{VILLAGE}{}{}", chunked(encoding), objects([-3, -1])));
        with_map(&text.replace("<map", r#"<map infinite="1""#))
    }));
}

#[test]
fn an_embedded_tileset_and_one_of_several() {
    let text = test_files().text("rooms/tilesets/village.tsx").unwrap();
    let embedded =
        text[text.find("<tileset").unwrap()..].replace("village.png", "tilesets/village.png");
    let embedded = embedded.replace("<tileset", r#"<tileset firstgid="1""#);

    let sets = own("") + &VILLAGE.replace('1', "200");
    let shifted =
        tiles().map(|gids| gids.iter().map(|&it| it + 199 * it.min(1)).collect::<Vec<_>>());
    let body = sets + &shifted.map(|gids| layer("", 4, &gids)).concat() + &objects([0, 0]);
    let several = with_map(&map(4, 3, &body)).with("rooms/own.png", strip(1, |_, _, _| None));
    assert_alike([with_map(&usual().replace(VILLAGE, &embedded)), several]);
}

#[test]
fn groups_and_their_offsets() {
    let inner = format!(r#"<group offsetx="-16">{}</group>"#, finite("csv"));
    // A cell that is written out is not moved with its layer.
    let objects = objects([-1, 0]).replace("lamp 1,2", "lamp 2,2");
    let body = format!(r#"{VILLAGE}<group offsetx="16">{inner}{objects}</group>"#);
    assert_alike([with_map(&map(4, 3, &body))]);
}

#[test]
fn an_actor_as_a_rectangle_a_tile_or_a_template() {
    let template =
        r#"<template><object name="slime" type="actor" width="8" height="8"/></template>"#;
    let forms = [
        r#"<object class="Actor" name="slime" x="16.2" y="-0.1" width="16" height="16"/>"#,
        r#"<object type="actor" name="slime" gid="1" x="16" y="16" width="16" height="16"/>"#,
        r#"<object template="slime.tx" x="20" y="4"/>"#,
    ];
    let actor = point("actor", "", [1, 0], &[("species", "slime")]);
    assert_alike(
        forms.map(|it| with_map(&usual().replace(&actor, it)).with("rooms/slime.tx", template)),
    );
}

#[test]
fn text_as_other_editors_leave_it() {
    let header = "\u{feff}<?xml version=\"1.0\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n<!-- é -->\n";
    let windows = (header.to_owned() + &usual()).replace('\n', " \r\n\t");
    let commented = usual().replace(",\n", ", <!-- row -->\n");
    let moved = usual().replace("tilesets/", "..\\tilesets\\");
    assert_alike([
        with_map(&windows),
        with_map(&commented),
        test_files().with("rooms/trial.xml", usual()),
        test_files().with("rooms/vieux pré/trial.TMX", moved),
    ]);
}
