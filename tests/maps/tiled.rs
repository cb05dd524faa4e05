//! Writes the files that Tiled would, and reads back what the console would show.

use std::sync::LazyLock;

use emberwick::content::art::{BLACK, MetatileId, Tileset};
use emberwick::content::{Cell, CellPos, Files, Level, Pack, Room};
use emberwick::nes::MasterPalette;

use crate::packs::test_files;

pub const MAP: &str = "rooms/trial.tmx";
pub const VILLAGE: &str = r#"<tileset firstgid="1" source="tilesets/village.tsx"/>"#;
pub static MASTER: LazyLock<MasterPalette> = LazyLock::new(MasterPalette::default);

/// The tile numbers of the village's tiles with these classes; `.` is no tile.
pub fn village(classes: &str) -> Vec<u32> {
    let text = test_files().text("rooms/tilesets/village.tsx").unwrap();
    let tileset = roxmltree::Document::parse(&text).unwrap();
    let gid = |class: &str| {
        let tile = tileset.descendants().find(|tile| tile.attribute("type") == Some(class));
        tile.expect(class).attribute("id").unwrap().parse::<u32>().unwrap() + 1
    };
    classes.split_whitespace().map(|class| if class == "." { 0 } else { gid(class) }).collect()
}

/// A map whose `body` starts on line 2.
pub fn map(width: usize, height: usize, body: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"{width}\" height=\"{height}\" tilewidth=\"16\" \
         tileheight=\"16\">\n{body}\n</map>\n"
    )
}

pub fn csv(gids: &[u32]) -> String {
    gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub fn layer(attributes: &str, width: usize, gids: &[u32]) -> String {
    let (height, data) = (gids.len() / width, csv(gids));
    format!(
        r#"<layer {attributes} width="{width}" height="{height}"><data encoding="csv">{data}</data></layer>"#
    )
}

pub fn properties(list: &[(&str, &str)]) -> String {
    let one =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!("<properties>{}</properties>", list.iter().map(one).collect::<String>())
}

/// A point in the middle of a cell.
pub fn point(class: &str, name: &str, [x, y]: [i32; 2], list: &[(&str, &str)]) -> String {
    let (x, y, list) = (x * 16 + 8, y * 16 + 8, properties(list));
    format!(r#"<object type="{class}" name="{name}" x="{x}" y="{y}">{list}<point/></object>"#)
}

/// A 4×3 field of grass with `first_row` painted on it. The objects start on line 3, one a line.
pub fn field(first_row: &str, objects: &[String]) -> String {
    let mut top = village(first_row);
    top.resize(12, 0);
    let layers = layer("", 4, &village("floor").repeat(12)) + &layer("", 4, &top);
    map(4, 3, &format!("{VILLAGE}{layers}<objectgroup>\n{}</objectgroup>", objects.join("\n")))
}

/// A PNG of `count` tiles in a row. `colour` gives a tile's NES colour at x, y, if it has one.
pub fn strip(count: usize, colour: impl Fn(usize, usize, usize) -> Option<u8>) -> Vec<u8> {
    png(count * 16, 16, |x, y| colour(x / 16, x % 16, y).map(|it| MASTER.rgb(it.into())))
}

pub fn png(width: usize, height: usize, rgb: impl Fn(usize, usize) -> Option<[u8; 3]>) -> Vec<u8> {
    let rgba = |n| rgb(n % width, n / width).map_or([0; 4], |[r, g, b]| [r, g, b, 255]);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<u8> = (0..width * height).flat_map(rgba).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// An embedded tileset of the image `own.png`.
pub fn own(inside: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="own" tilewidth="16" tileheight="16"><image source="own.png"/>{inside}</tileset>"#
    )
}

/// An object made from the tile `gid`, which fills the cell.
pub fn tile_object(gid: u32, [x, y]: [i32; 2], attributes: &str, list: &[(&str, &str)]) -> String {
    let (x, y, list) = (x * 16, y * 16 + 16, properties(list));
    format!(
        r#"<object gid="{gid}" x="{x}" y="{y}" width="16" height="16" {attributes}>{list}</object>"#
    )
}

pub fn tile(id: u32, class: &str, inside: &str) -> String {
    format!(r#"<tile id="{id}" type="{class}">{inside}</tile>"#)
}

/// A 4×3 map whose top row starts with `first_row`, on tile 0. Its tileset is on line 2 and has
/// eight lopsided tiles, `tiles` is on line 3, the layer on line 4 and `objects` from line 5 on.
pub fn yard(tiles: &str, first_row: &[u32], objects: &[String]) -> String {
    let mut gids = first_row.to_vec();
    gids.resize(12, 1);
    let (tileset, ground) = (own(&format!("\n{tiles}")), layer("", 4, &gids));
    map(4, 3, &format!("{tileset}\n{ground}<objectgroup>\n{}</objectgroup>", objects.join("\n")))
}

/// A pack with a map that [`yard`] wrote.
pub fn with_yard(text: &str) -> Files {
    let image = strip(8, |tile, x, _| Some(if x <= tile { 0x1A } else { BLACK }));
    with_map(text).with("rooms/own.png", image)
}

pub fn with_map(text: &str) -> Files {
    test_files().with(MAP, text)
}

#[track_caller]
pub fn problems(files: &Files) -> Vec<String> {
    Pack::load(files).err().expect("a refusal").iter().map(ToString::to_string).collect()
}

/// Asserts that there is one problem for each of `expected`, which starts with it.
#[track_caller]
pub fn assert_refused(files: &Files, expected: &[&str]) {
    assert_starts(&problems(files), expected);
}

/// Asserts that the pack loads, with one warning for each of `expected`, which starts with it.
#[track_caller]
pub fn assert_warned(files: &Files, expected: &[&str]) -> Loaded {
    let loaded = Loaded::new(files);
    let found: Vec<_> = loaded.0.warnings.iter().map(ToString::to_string).collect();
    assert_starts(&found, expected);
    loaded
}

#[track_caller]
fn assert_starts(found: &[String], expected: &[&str]) {
    let alike = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
    assert!(alike && found.len() == expected.len(), "{found:#?}");
}

/// A pack with a map called `trial`.
pub struct Loaded(pub Pack);

impl Loaded {
    #[track_caller]
    pub fn new(files: &Files) -> Self {
        Self(Pack::load(files).unwrap_or_else(|problems| panic!("{problems}")))
    }

    pub fn level(&self) -> &Level {
        &self.0.levels[self.0.levels.id("trial").unwrap()]
    }

    pub fn room(&self) -> &Room {
        &self.level().rooms[0]
    }

    pub fn tileset(&self) -> &Tileset {
        &self.0.tilesets[self.room().tileset]
    }

    pub fn cell(&self, x: i32, y: i32) -> Cell {
        *self.room().grid.get(CellPos::new(x, y)).unwrap()
    }

    pub fn object(&self, x: i32, y: i32) -> Option<&str> {
        self.cell(x, y).object.map(|id| self.0.objects.name(id))
    }

    pub fn item(&self, x: i32, y: i32) -> Option<&str> {
        self.room().props.get(&CellPos::new(x, y))?.item.map(|id| self.0.items.name(id))
    }

    pub fn species(&self) -> Vec<&str> {
        self.room().spawns.iter().map(|spawn| self.0.species.name(spawn.species)).collect()
    }

    /// The first line of what the cell says.
    pub fn says(&self, x: i32, y: i32) -> Option<&str> {
        let dialogue = self.room().props.get(&CellPos::new(x, y))?.dialogue?;
        Some(&self.0.dialogues[dialogue].speeches[0].pages[0][0])
    }

    /// The NES colours of a look at some frame, row by row.
    pub fn colours(&self, metatile: MetatileId, frame: u32) -> Vec<u8> {
        let tileset = self.tileset();
        let metatile = tileset.metatiles[usize::from(metatile)];
        let palette = match metatile.palette {
            0 => self.0.rules.bar_palette,
            n => tileset.palettes[usize::from(n) - 1],
        };
        let colour = |n: usize| {
            let (x, y) = (n % 16, n / 16);
            let number = usize::from(metatile.tiles[y / 8 * 2 + x / 8]);
            let bank = usize::from(tileset.banks.at(frame)[number / 128]);
            let pixel = self.0.chr[bank * 64 + number % 128].pixels()[y % 8][x % 8];
            pixel.checked_sub(1).map_or(BLACK, |index| palette.0[usize::from(index)])
        };
        (0..256).map(colour).collect()
    }

    /// The NES colours of a cell's ground.
    pub fn ground(&self, x: i32, y: i32) -> Vec<u8> {
        self.colours(self.cell(x, y).metatile, 0)
    }
}
