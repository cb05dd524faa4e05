//! The free camera on a map that is larger than the screen.

use emberwick::content::{Files, Xy};
use emberwick::sim::{Buttons, Command};
use rand::{RngExt, SeedableRng};

use crate::arena::*;
use crate::packs::test_files;
use crate::picture::RecordedFrame;

/// A walkable map of `side` by `side` cells whose neighbours mostly differ in tiles and palette,
/// with a slime every 8 cells.
pub fn meadow(side: usize) -> Files {
    let tileset = test_files().text("rooms/tilesets/village.tsx").unwrap();
    let tileset = roxmltree::Document::parse(&tileset).unwrap();
    let gids = ["floor", "grass-1", "flowers", "flowers-blue", "path", "soil", "stepping-stones"]
        .map(|name| {
            let tile = tileset.descendants().find(|node| node.attribute("type") == Some(name));
            tile.unwrap().attribute("id").unwrap().parse::<u32>().unwrap() + 1
        });
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let cells: Vec<_> =
        (0..side * side).map(|_| gids[random.random_range(0..7)].to_string()).collect();
    let actors = (0..(side / 8).pow(2)).map(|index| {
        let (x, y) = (index % (side / 8) * 128 + 72, index / (side / 8) * 128 + 72);
        format!(
            "<object id='{}' type='actor' name='dummy' x='{x}' y='{y}'><point/></object>",
            index + 2
        )
    });
    let map = format!(
        "<map orientation='orthogonal' width='{side}' height='{side}' tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' source='tilesets/village.tsx'/>\
         <layer name='ground' width='{side}' height='{side}'><data encoding='csv'>{}</data></layer>\
         <objectgroup><object id='1' type='entrance' name='in' x='24' y='24'><point/></object>{}</objectgroup></map>",
        cells.join(","),
        actors.collect::<String>()
    );
    let harmless = "touch = 0\nstart = 'a'\n[states.a]\nanimation = 'slime/rest'";
    test_files().with("rooms/meadow.tmx", map).with("data/actors/dummy.toml", harmless)
}

/// The map's pixel at the top left of the field, from the scroll and where it last was.
fn corner(play: &Play, last: Xy) -> Xy {
    let scroll =
        play.machine.plan().splits.iter().find(|it| it.line == 48).unwrap().scroll.unwrap();
    let nearest =
        |now: i32, last: i32, ring: i32| last + (now - last + ring / 2).rem_euclid(ring) - ring / 2;
    Xy::new(nearest(scroll.x.into(), last.x, 512), nearest(scroll.y.into(), last.y, 208))
}

/// The colour of one pixel of the map, worked out from the pack without the presenter or console.
fn drawn(play: &Play, point: Xy) -> u16 {
    let (pack, def) = (play.pack(), play.world().def(play.pack(), play.room().id));
    let tileset = &pack.tilesets[def.tileset];
    let metatile = tileset.metatiles[usize::from(def.grid.get(point.cell()).unwrap().metatile)];
    let (x, y) = (point.x as usize % 16, point.y as usize % 16);
    let tile = usize::from(metatile.tiles[y / 8 * 2 + x / 8]);
    let tile = pack.chr[usize::from(tileset.banks.at(0)[tile / 128]) * 64 + tile % 128];
    let palette = metatile
        .palette
        .checked_sub(1)
        .map_or(pack.rules.bar_palette, |it| tileset.palettes[usize::from(it)]);
    tile.pixels()[y % 8][x % 8]
        .checked_sub(1)
        .map_or(0x0F, |colour| palette.0[usize::from(colour)].into())
}

#[test]
fn scrolling_eight_ways_at_any_speed_shows_the_map_exactly_and_stops_at_its_edges() {
    let mut play = Play::start(&meadow(40), "meadow", Default::default());
    let (mut random, mut at) = (rand_pcg::Pcg32::seed_from_u64(2), Xy::ZERO);
    let (mut least, mut most, mut fastest) = (at, at, 0);
    let round = [
        (1, 1, 500),
        (1, 0, 120),
        (0, 1, 120),
        (-1, 0, 90),
        (0, -1, 90),
        (1, -1, 90),
        (-1, 1, 90),
        (-1, -1, 600),
    ];
    for (x, y, frames) in round {
        for _ in 0..frames {
            let dash = if random.random() { Buttons::SELECT } else { NONE };
            let frame = RecordedFrame::of_next(&mut play, Buttons::toward(Xy::new(x, y)) | dash);
            let (picture, now) = (frame.still(&play), corner(&play, at));
            fastest = fastest.max((now - at).x.abs().max((now - at).y.abs()));
            at = now;
            (least, most) = (least.min(at), most.max(at));
            // One pixel in every tile, a different one each frame, and every edge.
            let (dx, dy) = (random.random_range(0..8), random.random_range(0..8));
            for y in (dy..192).step_by(8).chain([0, 191]) {
                for x in (dx..256).step_by(8).chain([0, 255]) {
                    let wanted = drawn(&play, at + Xy::new(x, y));
                    assert_eq!(
                        picture.index(x as usize, y as usize + 48),
                        wanted,
                        "{x},{y} from {at:?}"
                    );
                }
            }
        }
    }
    assert_eq!((least, most, at), (Xy::ZERO, Xy::new(640 - 256, 640 - 192), Xy::ZERO));
    assert!((4..=7).contains(&fastest));
}

#[test]
fn only_the_actors_near_a_hero_exist_however_large_the_map() {
    let awake = [50, 500].map(|side| {
        let mut play = Play::start(&meadow(side), "meadow", Default::default());
        play.hold(Buttons::RIGHT | Buttons::DOWN, 300);
        (play.world().def(play.pack(), play.room().id).spawns.len(), play.room().actors.len())
    });
    assert_eq!(awake, [(36, 36), (3844, 36)]);
}

#[test]
fn couch_partners_cannot_leave_the_screen_but_others_can() {
    for tethered in [true, false] {
        let mut play = Play::start(&meadow(50), "meadow", Default::default());
        play.command(Command::Join { player: 1, tethered });
        play.hold([NONE, Buttons::RIGHT | Buttons::DOWN, NONE, NONE], 400);
        let gap = play.world().hero(1).unwrap().1.at() - play.hero().at();
        assert_eq!(gap.x <= 256 - 32 && gap.y <= 192 - 32, tethered, "{gap:?}");
    }
}
