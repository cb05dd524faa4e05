//! Each mistake gets one message, which names its place and cause.

use crate::art::varied;
use crate::forms::encode;
use crate::tiled::*;

/// `expected` follows the map's path.
#[track_caller]
fn refused(text: &str, expected: &str) {
    assert_refused(&with_map(text), &[&format!("{MAP}{expected}")]);
}

/// A row of the first `count` tiles of `image`.
#[track_caller]
fn art_refused(image: Vec<u8>, count: usize, inside: &str, expected: &str) {
    let body = own(inside) + &layer("", count, &(1..=count as u32).collect::<Vec<_>>());
    assert_refused(&with_map(&map(count, 1, &body)).with("rooms/own.png", image), &[expected]);
}

fn packed_layer(side: usize, encoding: &str, gids: &[u32]) -> String {
    let (attributes, text) = encode(encoding, gids);
    let text = text.trim();
    format!(r#"<layer width="{side}" height="{side}"><data {attributes}>{text}</data></layer>"#)
}

#[test]
fn maps_of_other_kinds() {
    let good = field("", &[]);
    refused(&good.replace("orthogonal", "isometric"), ":1: this map is isometric");
    refused(&good.replace("\"16\"", "\"32\""), ":1: this map's tiles are 32×32 px");
    refused("\n", ": this file is empty");
    refused("{\"height\": 3}", ": this is JSON");
    refused(&good.replace("</map>", "</mop>"), ":4: this is not well-formed XML");
    let with = |more: &str| good.replace("</map>", &format!("{more}</map>"));
    refused(&with("<imagelayer><image/></imagelayer>"), ":4: the NES cannot show an image layer");
    refused(&with(&layer(r#"offsety="8""#, 1, &[1])), ":4: this layer is offset by part of a cell");
}

#[test]
fn files_that_are_missing_or_outside_the_pack() {
    let using = |tileset: &str| field("", &[]).replace(VILLAGE, tileset);
    refused(&using(&own("")), ":2: rooms/own.png: this file is missing");
    refused(&using(&VILLAGE.replace("village", "town")), ":2: rooms/tilesets/town.tsx: this file");
    let outside = VILLAGE.replace("tilesets", "../..");
    refused(&using(&outside), ":2: `../../village.tsx` is outside the pack");
    art_refused(b"GIF89a".to_vec(), 1, "", "rooms/own.png: this is a GIF image, not a PNG");
}

#[test]
fn damaged_tiles() {
    let with = |layer: &str| map(2, 2, &format!("{VILLAGE}\n{layer}"));
    for encoding in ["xml", "csv", "", "zlib", "gzip", "zstd"] {
        refused(&with(&packed_layer(2, encoding, &[1; 3])), ":3: this has 3 tiles for 4 cells");
    }
    let mislabelled = packed_layer(2, "gzip", &[1; 4]).replace("gzip", "zstd");
    refused(&with(&mislabelled), ":3: these tiles cannot be unpacked");
    refused(&with(&layer("", 2, &[1, 1, 1, 7]).replace('7', "x")), ":3: `x` is not a tile");
    refused(&with(&layer("", 2, &[1, 1, 1, 999])), ", cell 1,1: tile 999 is not in any tileset");
}

#[test]
fn maps_past_the_limits() {
    refused(&map(1025, 3, ""), ":1: this map is 1025×3 cells");
    refused(&map(4_000_000_000, 4_000_000_000, ""), ":1: this map is 4000000000×4000000000 cells");
    let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
    let body =
        format!(r#"<layer><data encoding="csv">{}{}</data></layer>"#, chunk(-24), chunk(1000));
    refused(&map(1, 1, &body).replace("<map", r#"<map infinite="1""#), ":1: this map is 1025×1");
    let nested = "<group>".repeat(40) + &"</group>".repeat(40);
    refused(&map(1, 1, &nested), ":2: groups go over 32 deep");
}

#[test]
fn compressed_bombs() {
    let million = vec![0; 1 << 20];
    for encoding in ["zlib", "gzip", "zstd"] {
        // Cut short, which is not what is most wrong with it.
        let layer = packed_layer(2, encoding, &million);
        let end = layer.find("</data>").unwrap();
        let cut = layer[..end - 12].to_owned() + &layer[end..];
        refused(&map(2, 2, &cut), ":2: this has more tiles than its 4 cells");
    }
    let layers = (packed_layer(1024, "zlib", &million) + "\n").repeat(100);
    refused(&map(1024, 1024, &layers), ":18: unpacked, the layers pass the limit of 64 MiB");
}

#[test]
fn art_that_the_nes_cannot_show() {
    let second = |cause: &str| format!("{MAP}, cell 1,0: {cause}");
    let four = strip(2, |tile, x, _| Some([0x01, 0x05, 0x19, 0x28][tile * x / 4]));
    art_refused(four, 2, "", &second("this has too many colours: 4 beside black (01 05 19 28)"));

    let palettes = strip(4, |tile, x, _| Some((x % 3 * 0x10 + tile * 2 + 1) as u8));
    art_refused(
        palettes,
        4,
        "",
        &format!("{MAP}, cell 3,0: the colours here (07 17 27) are in none"),
    );

    let listed = properties(&[("palettes", "09 19 29, 07 17 27, 00 10 20")]);
    let stray = png(32, 16, |x, y| Some(if (x, y) == (20, 3) { [0, 0, 255] } else { [0; 3] }));
    art_refused(stray, 2, &listed, "rooms/own.png, pixel 20,3: the colour #0000FF is not listed");
    let mixed = strip(2, |tile, x, _| Some([0x09, 0x17][tile * x / 8]));
    art_refused(mixed, 2, &listed, &second("the colours here (09 17) are in none"));

    art_refused(varied(64), 64, "", &format!("{MAP}: this needs 257 different 8×8 tiles"));
    let three = format!(r#"<tile id="0"><animation>{}</animation></tile>"#, "<frame/>".repeat(3));
    art_refused(varied(1), 1, &three, &format!("{MAP}:2: this tile's animation has 3 frames"));
}

#[test]
fn a_photograph_has_only_its_first_unlisted_colours_reported() {
    let listed = properties(&[("palettes", "09 19 29, 07 17 27, 00 10 20")]);
    let files = with_map(&map(1, 1, &(own(&listed) + &layer("", 1, &[1]))));
    let image = png(16, 16, |x, y| Some([x as u8, y as u8, 255]));
    assert_eq!(problems(&files.with("rooms/own.png", image)).len(), 16);
}

#[test]
fn a_block_that_can_sink_needs_a_tile_for_what_it_becomes() {
    let tiles = r#"<tile id="1" type="block"/>"#;
    let body = own(tiles) + &layer("", 3, &[1, 2, 1]) + &layer(r#"name="holes""#, 3, &[0, 0, 1]);
    let files = |body: &str| with_map(&map(3, 1, body)).with("rooms/own.png", varied(2));
    assert_refused(&files(&body), &[&format!("{MAP}, cell 1,0: a `bridge` can appear here")]);
    assert_eq!(Loaded::new(&files(&body.replace("holes", "grass"))).object(1, 0), Some("block"));
}

#[test]
fn every_mistake_in_the_objects_is_reported_in_one_run() {
    let one = |class, name, list| point(class, name, [1, 1], list);
    let cases = [
        (one("actor", "skeletom", &[]), "there is no actor called `skeletom`; did you mean"),
        (one("", "", &[]), "this object has no class"),
        (one("portel", "", &[]), "there is no class called `portel`; did you mean `portal`?"),
        (one("portal", "", &[]), "this portal has no `to`"),
        (one("portal", "", &[("to", "nowhere")]), "there is no place called `nowhere`"),
        (one("portal", "", &[("to", "trial/back")]), "there is no entrance of that place called"),
        (one("actor", "bat", &[("wen", "sword")]), "there is no actor property called `wen`"),
        (one("actor", "bat", &[("when", "never")]), "there is no item, or flag that something"),
        (point("entrance", "a", [0, 0], &[]), "a hero cannot stand at this entrance"),
        (one("entrance", "a", &[]), "two entrances are called `a`"),
        (point("entrance", "b", [1, 2], &[("facing", "up")]), "there is no direction called `up`"),
        (point("actor", "bat", [4, 0], &[]), "cell 4,0 is outside the map"),
        (one("trigger", "", &[("do", "remove 9,9")]), "cell 9,9 is outside the map"),
        (one("trigger", "", &[("do", "open north")]), "`open` is for the doors of dungeon rooms"),
        (one("trigger", "", &[("do", "put spikes 1,1")]), "a `spikes` can appear here"),
        (one("sign", "", &[("text", "☃")]), "the font has no `☃`"),
        (point("prop", "", [2, 1], &[("text", "Hm.")]), "there is no object in this cell to read"),
        (one("pot", "", &[]), "another object already describes this cell"),
        (
            one("pot", "", &[]).replace("<point/>", "<polygon/>"),
            "this pot is rotated, or a polygon",
        ),
    ];
    let (objects, causes): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let expected: Vec<_> =
        (3..).zip(causes).map(|(n, cause)| format!("{MAP}:{n}: {cause}")).collect();
    let expected: Vec<_> = expected.iter().map(String::as_str).collect();
    assert_refused(&with_map(&field("rock", &objects)), &expected);
}

#[test]
fn mistakes_in_the_properties_of_a_map() {
    let with =
        |name, value| field("", &[]).replace(VILLAGE, &(properties(&[(name, value)]) + VILLAGE));
    refused(&with("tune", "jig"), ":2: there is no tune called `jig`");
    refused(
        &with("titel", "A"),
        ":2: there is no map property called `titel`; did you mean `title`?",
    );
    refused(&with("dark", "very"), ":2: there is no truth value called `very`");
    refused(
        &with("mood-1", "palettes noon"),
        ":2: there is no set of palettes in `village` called",
    );
    refused(&with("mood-1", "night"), ":2: `night` is not a mood");
    let both = ["rooms/trial.tmx:2: `many` is not a whole", "rooms/trial.tmx:2: `night` is not a"];
    assert_refused(&with_map(&with("mood-1", "night; voices many")), &both);
}

#[test]
fn one_mistake_hides_no_other_and_is_said_once() {
    let tiles = tile(0, "", &properties(&[("terrain", "rock")]));
    let list = [("when", "soon"), ("lasting", "ever"), ("do", "dance; sing")];
    let objects = [point("trigger", "", [0, 0], &list), point("actor", "bta", [9, 0], &[])];
    let text = yard(&tiles, &[2, 2 | 1 << 31, 99, 99 | 1 << 31], &objects);
    let text = text.replace("<objectgroup", r#"<objectgroup offsetx="left""#);
    let four = strip(2, |tile, x, _| Some([0x01, 0x05, 0x19, 0x28][tile * x / 4]));
    assert_refused(
        &with_map(&text).with("rooms/own.png", four),
        &[
            "rooms/trial.tmx:3: there is no terrain called `rock`",
            "rooms/trial.tmx:4: `offsetx` is `left`",
            "rooms/trial.tmx:5: `dance` is not an effect",
            "rooms/trial.tmx:5: `sing` is not an effect",
            "rooms/trial.tmx:5: `soon` does not say when",
            "rooms/trial.tmx:5: there is no truth value called `ever`",
            "rooms/trial.tmx:6: cell 9,0 is outside the map",
            "rooms/trial.tmx:6: there is no actor called `bta`",
            "rooms/trial.tmx, cell 0,0: this has too many colours: 4 beside black (01 05 19 28), and \
             a 16×16 cell can have 3; repaint its tile (rooms/own.png, pixel 16,0)",
            "rooms/trial.tmx, cell 2,0: tile 99 is not in any tileset",
        ],
    );
}

#[test]
fn a_stray_colour_is_said_once_for_all_maps_and_brings_no_clash() {
    let listed = properties(&[("palettes", "09 19 29, 07 17 27, 00 10 20")]);
    let image = png(32, 16, |x, _| Some(if x % 16 == 3 { [0, 0, 255] } else { MASTER.rgb(0x29) }));
    let text = |gid| map(1, 1, &(own(&listed) + &layer("", 1, &[gid])));
    let files = with_map(&text(1)).with("rooms/vale.tmx", text(2)).with("rooms/own.png", image);
    assert_refused(&files, &["rooms/own.png, pixel 3,0: the colour #0000FF is not listed"]);
}

#[test]
fn the_objects_of_a_missing_tileset_are_not_blamed() {
    let text = field("", &[tile_object(1, [0, 0], "", &[])]).replace("village", "town");
    refused(&text, ":2: rooms/tilesets/town.tsx: this file is missing");
}
