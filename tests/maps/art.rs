//! What a map's tiles become: colours, piles, flips, animation, terrain and CHR banks.

use emberwick::content::Files;
use emberwick::content::art::{BLACK, Terrain};
use emberwick::content::image::Image;

use crate::packs::game_files;
use crate::tiled::*;

const RED: u8 = 0x05;
const GREEN: u8 = 0x1A;
const BLUE: u8 = 0x12;

fn with_own(image: Vec<u8>, width: usize, body: &str) -> Files {
    with_map(&map(width, 1, body)).with("rooms/own.png", image)
}

#[test]
fn each_supplied_tileset_fits_whole_and_keeps_its_pixels() {
    for name in ["village", "house", "cave"] {
        let files = game_files();
        let text = files.text(&format!("rooms/tilesets/{name}.tsx")).unwrap();
        let tileset = roxmltree::Document::parse(&text).unwrap();
        let tiles = tileset.descendants().filter(|tile| {
            tile.has_tag_name("tile")
                && tile.attribute("type").is_some_and(|it| !it.contains("-frame-") && it != "block")
        });
        let ids: Vec<u32> = tiles.map(|it| it.attribute("id").unwrap().parse().unwrap()).collect();
        let gids: Vec<u32> = ids.iter().map(|id| id + 1).collect();
        let body = VILLAGE.replace("village", name) + &layer("", gids.len(), &gids);
        let loaded = Loaded::new(&files.clone().with(MAP, map(gids.len(), 1, &body)));
        let png = files.bytes(&format!("rooms/tilesets/{name}.png")).unwrap();
        let image = Image::decode(name, &png).unwrap();
        let mut meanings = std::collections::BTreeSet::new();
        for (x, id) in (0..).zip(ids) {
            let cell = loaded.cell(x, 0);
            let metatile = cell
                .object
                .map_or(cell.metatile, |it| loaded.tileset().object_metatile(it).unwrap());
            for (n, colour) in (0..).zip(loaded.colours(metatile, 0)) {
                let (x, y) = (id % 16 * 16 + n % 16, id / 16 * 16 + n / 16);
                meanings.insert((image.pixels[(y * image.width + x) as usize], colour));
            }
        }
        let (painted, shown): (std::collections::BTreeSet<_>, std::collections::BTreeSet<_>) =
            meanings.iter().copied().unzip();
        assert_eq!([painted.len(), shown.len()], [meanings.len(); 2], "{name}: {meanings:02X?}");
    }
}

#[test]
fn listed_palettes_keep_their_order() {
    let listed = properties(&[("palettes", "21 22 23, 2A 12 05, 00 10 20")]);
    let image = strip(1, |_, x, _| Some([0x2A, BLUE, RED, BLACK][x / 4]));
    let loaded = Loaded::new(&with_own(image, 1, &(own(&listed) + &layer("", 1, &[1]))));
    assert_eq!(loaded.tileset().palettes[1].0, [0x2A, BLUE, RED]);
    assert_eq!(loaded.tileset().metatiles[usize::from(loaded.cell(0, 0).metatile)].palette, 2);
    assert_eq!(loaded.ground(0, 0)[..16], [[0x2A; 4], [BLUE; 4], [RED; 4], [BLACK; 4]].concat());
}

#[test]
fn palettes_are_solved_for_a_tileset_that_lists_none() {
    // Taking these pairs as they come would fill a palette with 01 and 02, which cannot work.
    const PAIRS: [[u8; 2]; 9] = [
        [0x01, 0x01],
        [0x02, 0x02],
        [0x01, 0x11],
        [0x01, 0x21],
        [0x02, 0x15],
        [0x02, 0x25],
        [0x19, 0x29],
        [0x29, 0x39],
        [0x16, 0x27],
    ];
    let image = strip(9, |tile, x, _| Some(PAIRS[tile][x / 8]));
    let gids: Vec<u32> = (1..=9).collect();
    let loaded = Loaded::new(&with_own(image, 9, &(own("") + &layer("", 9, &gids))));
    for (x, pair) in (0..).zip(PAIRS) {
        assert_eq!(loaded.ground(x, 0)[7..9], pair);
    }
}

#[test]
fn all_eight_flips_are_baked() {
    let image = strip(1, |_, x, y| Some(if (x, y) == (1, 3) { RED } else { GREEN }));
    let gids: Vec<u32> = (0..8).map(|flips| flips << 29 | 1).collect();
    let loaded = Loaded::new(&with_own(image, 8, &(own("") + &layer("", 8, &gids))));
    let dot = |x| loaded.ground(x, 0).iter().position(|&it| it == RED).map(|n| (n % 16, n / 16));
    // The bits are across, down and diagonal, and Tiled flips along the diagonal first.
    let expected = [(1, 3), (3, 1), (1, 12), (3, 14), (14, 3), (12, 1), (14, 12), (12, 14)];
    assert_eq!((0..8).filter_map(dot).collect::<Vec<_>>(), expected);
}

#[test]
fn visible_layers_pile_up() {
    let image = strip(3, |tile, x, _| [Some(GREEN), (x < 8).then_some(RED), Some(BLUE)][tile]);
    let hidden = layer(r#"visible="0""#, 3, &[3; 3]);
    let grouped = format!(r#"<group visible="0">{}</group>"#, layer("", 3, &[3; 3]));
    let body = own("") + &layer("", 3, &[1, 1, 0]) + &layer("", 3, &[0, 2, 2]) + &hidden + &grouped;
    let loaded = Loaded::new(&with_own(image, 3, &body));
    let halves = [0, 1, 2].map(|x| loaded.ground(x, 0)[7..9].to_vec());
    assert_eq!(halves, [[GREEN, GREEN], [RED, GREEN], [RED, BLACK]]);
}

#[test]
fn margins_spacing_and_a_keyed_colour_are_honoured() {
    let image = png(2 + 16 + 3 + 16, 2 + 16, |x, y| {
        Some(match (x, y) {
            (2..18, 2..) => MASTER.rgb(GREEN.into()),
            (21..29, 2..) => MASTER.rgb(RED.into()),
            (29.., 2..) => [255, 0, 255],
            _ => [255; 3],
        })
    });
    let tileset = own("").replace("name=", r#"margin="2" spacing="3" name="#);
    let tileset = tileset.replace("<image", r#"<image trans="ff00ff""#);
    let body = tileset + &layer("", 1, &[1]) + &layer("", 1, &[2]);
    let loaded = Loaded::new(&with_own(image, 1, &body));
    assert_eq!(loaded.ground(0, 0), [[RED; 8], [GREEN; 8]].concat().repeat(16));
}

#[test]
fn a_collection_takes_each_tile_from_its_own_image() {
    let tileset = r#"<tileset firstgid="1" tilewidth="16" tileheight="16" columns="0">
        <tile id="3"><image source="prés vert.png"/></tile>
        <tile id="7" x="16" y="0" width="16" height="16"><image source="own.png"/></tile>
        </tileset>"#;
    let image = strip(2, |tile, _, _| Some([RED, BLUE][tile]));
    let files = with_own(image, 2, &(tileset.to_owned() + &layer("", 2, &[4, 8])));
    let loaded = Loaded::new(&files.with("rooms/prés vert.png", strip(1, |_, _, _| Some(GREEN))));
    assert_eq!([loaded.ground(0, 0), loaded.ground(1, 0)], [[GREEN; 256], [BLUE; 256]]);
}

#[test]
fn two_and_four_frames_animate() {
    let animation = |id, frames: &[u32]| {
        let frames: String = frames.iter().map(|n| format!(r#"<frame tileid="{n}"/>"#)).collect();
        format!(r#"<tile id="{id}"><animation>{frames}</animation></tile>"#)
    };
    let image = strip(3, |tile, _, _| Some([RED, GREEN, BLUE][tile]));
    let tileset = own(&(animation(0, &[0, 1]) + &animation(1, &[2, 1, 0, 1])));
    let loaded = Loaded::new(&with_own(image, 2, &(tileset + &layer("", 2, &[1, 2]))));
    let cycle =
        |x| [0, 10, 20, 30].map(|frame| loaded.colours(loaded.cell(x, 0).metatile, frame)[0]);
    assert_eq!([cycle(0), cycle(1)], [[RED, RED, GREEN, GREEN], [BLUE, GREEN, RED, GREEN]]);
}

#[test]
fn terrain_comes_from_the_top_tile_unless_a_layer_overrides_it() {
    let row = |attributes, classes| layer(attributes, 7, &village(classes));
    let body = [
        VILLAGE.to_owned(),
        row("", "rock water water floor floor floor floor"),
        row("", ". . bridge-ns . . . ."),
        row(r#"name="Solid""#, ". . . soil pot . ."),
        row(r#"name="holes" visible="0""#, ". . . . . soil ."),
        format!(r#"<group class="liquid">{}</group>"#, row("", ". . . . . . soil")),
    ];
    let loaded = Loaded::new(&with_map(&map(7, 1, &body.concat())));
    let terrains: Vec<_> = loaded.room().grid.iter().map(|(_, cell)| cell.terrain).collect();
    use Terrain::{Floor, Hole, Liquid, Solid};
    assert_eq!(terrains, [Solid, Liquid, Floor, Solid, Floor, Hole, Liquid]);
}

#[test]
fn an_object_stands_on_the_layers_beneath_or_else_the_floor() {
    let ground = layer("", 4, &village("floor path path ."));
    let body = VILLAGE.to_owned() + &ground + &layer("", 4, &village(". . pot tuft"));
    let loaded = Loaded::new(&with_map(&map(4, 1, &body)));
    assert_eq!([1, 2, 3].map(|x| loaded.object(x, 0)), [None, Some("pot"), Some("tuft")]);
    assert_ne!(loaded.ground(0, 0), loaded.ground(1, 0));
    assert_eq!([2, 3].map(|x| loaded.ground(x, 0)), [1, 0].map(|x| loaded.ground(x, 0)));
    let is_drawn =
        |name| loaded.tileset().object_metatile(loaded.0.objects.id(name).unwrap()).is_some();
    assert_eq!(["stump", "chest"].map(is_drawn), [true, false]);
}

/// Tiles in which every 8×8 quarter is different.
pub fn varied(count: usize) -> Vec<u8> {
    strip(count, |tile, x, y| {
        let quarter = 1 + tile * 4 + y / 8 * 2 + x / 8;
        Some(if quarter >> ((y % 8 * 8 + x % 8) % 16) & 1 == 1 { GREEN } else { BLACK })
    })
}

#[test]
fn maps_share_banks_while_their_tiles_fit_together() {
    let banks_are_shared = |second: std::ops::Range<u32>| {
        let text = |gids: Vec<u32>| map(gids.len(), 1, &(own("") + &layer("", gids.len(), &gids)));
        let files = with_map(&text((1..41).collect())).with("rooms/own.png", varied(80));
        let pack = Loaded::new(&files.with("rooms/second.tmx", text(second.collect()))).0;
        let [first, second] = ["trial", "second"].map(|name| {
            pack.tilesets[pack.levels[pack.levels.id(name).unwrap()].rooms[0].tileset].banks
        });
        first == second
    };
    assert_eq!([banks_are_shared(30..64), banks_are_shared(30..65)], [true, false]);
}
