//! Turns the pictures that a map shows into palettes, CHR tiles and metatiles.

use std::array;
use std::collections::{BTreeMap, BTreeSet};

use super::colours::{self, ColourSet, PALETTE_COLOURS};
use super::layers::Bounds;
use super::paint::{Painter, Pixels};
use super::tile_image::SIDE;
use crate::content::art::{
    BLACK, BackgroundBanks, ChrBuilder, Metatile, MetatileId, Origin, Palette, Rim, STEPS, Terrain,
    Tile, TilePacker, Tileset,
};
use crate::content::{CellPos, Effect, Id, Loader, Location, Mood, Object, Problem, Room, Source};
use crate::nes::ChrTile;

/// A metatile whose tiles have no numbers yet.
#[derive(Clone, Copy, Default)]
struct Cut {
    tiles: [[ChrTile; STEPS]; 4],
    palette: u8,
}

/// Maps whose tiles go into one set of CHR banks.
struct BankSet {
    family: String,
    source: Source,
    packer: TilePacker,
    tilesets: Vec<Id<Tileset>>,
}

/// Allocates CHR for maps. A set of banks costs up to 10 KiB, so maps made from one tileset share a
/// set while their tiles fit in it.
#[derive(Default)]
pub struct BankSets(Vec<BankSet>);

impl BankSets {
    fn add(
        &mut self,
        family: &str,
        cuts: &[(Cut, &Source)],
        tileset: Id<Tileset>,
        source: &Source,
        dark_palettes: Option<[Palette; 3]>,
    ) -> Result<(Vec<Metatile>, Option<Rim>), Problem> {
        let pack_into = |mut packer: TilePacker| {
            let metatile = |&(cut, sheet): &(Cut, &Source)| {
                for &tile in cut.tiles.as_flattened() {
                    packer.credit(tile, || Origin { source: sheet.clone(), picture: None });
                }
                Metatile { tiles: cut.tiles.map(|steps| packer.add(steps)), palette: cut.palette }
            };
            let metatiles: Vec<_> = cuts.iter().map(metatile).collect();
            let rim = dark_palettes.and_then(|palettes| Rim::add_to(&mut packer, palettes));
            ChrBuilder::default().add_scenery(&packer, source).map(|_| (packer, (metatiles, rim)))
        };
        for bank_set in self.0.iter_mut().filter(|bank_set| bank_set.family == family) {
            if let Ok((packer, baked)) = pack_into(bank_set.packer.clone())
                && baked.1.is_some() == dark_palettes.is_some()
            {
                bank_set.packer = packer;
                bank_set.tilesets.push(tileset);
                return Ok(baked);
            }
        }
        let (packer, baked) = pack_into(TilePacker::default())?;
        let family = family.to_owned();
        let source = source.clone();
        self.0.push(BankSet { family, source, packer, tilesets: vec![tileset] });
        Ok(baked)
    }

    /// Writes the banks into the CHR ROM, once every map is baked.
    pub fn store(self, loader: &mut Loader) {
        for bank_set in self.0 {
            let banks = loader.attempt(|it| it.chr.add_scenery(&bank_set.packer, &bank_set.source));
            for id in bank_set.tilesets {
                loader.pack.tilesets[id].banks = banks.unwrap_or_default();
            }
        }
    }
}

/// Gives `room` a tileset of its own, and turns its cells' pictures into metatiles of that.
pub fn bake(
    loader: &mut Loader,
    bank_sets: &mut BankSets,
    painter: &mut Painter,
    bounds: Bounds,
    room: &mut Room,
    moods: &[Mood],
) -> Result<(), Problem> {
    let map = room.source.clone();
    let cell_source = |at: CellPos| {
        let shown = bounds.shown(at);
        map.at(Location::Cell(shown.x, shown.y))
    };
    // Pictures that were painted over cost nothing.
    let mut shown: Vec<(MetatileId, Source)> = Vec::new();
    let mut metatile_of = vec![None; painter.pictures.len()];
    let [width, height] = room.grid.size();
    for at in (0..height).flat_map(|y| (0..width).map(move |x| CellPos::new(x, y))) {
        let Some(cell) = room.grid.get_mut(at) else { continue };
        cell.metatile = *metatile_of[usize::from(cell.metatile)].get_or_insert_with(|| {
            shown.push((cell.metatile, cell_source(at)));
            (shown.len() - 1) as MetatileId
        });
    }
    let mut tiles = BTreeMap::new();
    for (id, source) in objects_that_appear(loader, room, cell_source) {
        let name = loader.pack.objects.name(id);
        let tile = &loader.pack.objects[id].tile;
        let Some(gid) = painter.tile_of(id, &loader.pack.objects) else {
            let cause = format!("a `{name}` can appear here, and no tileset of the map draws it");
            let remedy = format!("give a tile the class `{tile}`");
            loader.problems.push(source.problem(cause).remedy(remedy));
            continue;
        };
        let variants = vec![shown.len() as MetatileId];
        tiles.insert(tile.clone(), Tile { variants, ..Tile::default() });
        shown.push(painter.on_floor(gid, &mut loader.problems, &map)?);
    }

    let bar = loader.pack.rules.bar_palette;
    let pixels = |picture: MetatileId| &painter.pictures[usize::from(picture)];
    let palettes = painter.listed.map(|(_, palettes)| palettes).unwrap_or_else(|| {
        let needs = shown.iter().map(|&(picture, _)| pixels(picture).colours());
        let needs: Vec<_> = needs.filter(|need| !need.is_within(ColourSet::of(bar.0))).collect();
        colours::solve(&needs)
    });
    let all = [bar, palettes[0], palettes[1], palettes[2]];
    let mut cuts = Vec::new();
    let mut clashes = BTreeSet::new();
    for (picture, source) in &shown {
        let sheet = &painter.sources[usize::from(*picture)];
        let cut = cut(pixels(*picture), all, source, sheet).unwrap_or_else(|problem| {
            // Flipped, or on other ground of the same colours, a tile has the same mistake.
            if clashes.insert((problem.cause.clone(), problem.remedy.clone())) {
                loader.problems.push(problem);
            }
            Cut::default()
        });
        cuts.push((cut, sheet));
    }

    room.tileset = loader.pack.tilesets.declare(&map.file, &map)?;
    let dark_palettes = (room.dark || moods.iter().any(|it| it.dark)).then_some(palettes);
    let (metatiles, rim) =
        bank_sets.add(painter.family(), &cuts, room.tileset, &map, dark_palettes)?;
    loader.pack.tilesets[room.tileset] =
        Tileset::new(palettes, BackgroundBanks::default(), metatiles, tiles, &loader.pack.objects);
    loader.pack.tilesets[room.tileset].rim = rim;
    Ok(())
}

/// Every object that is in `room` or can come to be, and one place that accounts for it.
fn objects_that_appear(
    loader: &Loader,
    room: &Room,
    cell_source: impl Fn(CellPos) -> Source,
) -> BTreeMap<Id<Object>, Source> {
    let sinks = |terrain| matches!(terrain, Terrain::Hole | Terrain::Liquid);
    let can_sink = room.grid.iter().any(|(_, cell)| sinks(cell.terrain));
    let mut found = BTreeMap::new();
    let mut add = |first: Id<Object>, source: &dyn Fn() -> Source| {
        if !found.contains_key(&first) {
            for id in Object::stages(first, &loader.pack.objects, can_sink) {
                found.entry(id).or_insert_with(source);
            }
        }
    };
    for (at, cell) in room.grid.iter() {
        if let Some(id) = cell.object {
            add(id, &|| cell_source(at));
        }
    }
    for prop in room.props.values() {
        if let Some(id) = prop.hides {
            add(id, &|| prop.source.clone());
        }
    }
    for trigger in &room.triggers {
        for effect in &trigger.effects {
            if let Effect::Put(_, Some(id)) = effect {
                add(*id, &|| trigger.source.clone());
            }
        }
    }
    found
}

/// `source` is where the picture first shows, and `sheet` the corner of its top tile in an image.
fn cut(
    pixels: &Pixels,
    palettes: [Palette; 4],
    source: &Source,
    sheet: &Source,
) -> Result<Cut, Problem> {
    let repaint = |how: &str| {
        let corner = sheet.location.map(|location| location.to_string()).unwrap_or_default();
        format!("repaint its tile ({}{corner}){how}", sheet.file)
    };
    let colours = pixels.colours();
    if colours.count() > PALETTE_COLOURS {
        let cause = format!(
            "this has too many colours: {} beside black ({colours}), and a 16×16 cell can have 3",
            colours.count()
        );
        return Err(source.problem(cause).remedy(repaint(", or those under it")));
    }
    // The bar's comes last because moods do not change it.
    let fits = |&index: &usize| colours.is_within(ColourSet::of(palettes[index].0));
    let palette = [1, 2, 3, 0].into_iter().find(fits).ok_or_else(|| {
        let sets = palettes.map(|palette| ColourSet::of(palette.0).to_string()).join(", ");
        let cause = format!("the colours here ({colours}) are in none of the 4 palettes ({sets})");
        source.problem(cause).remedy(repaint(" in the colours of one of them"))
    })?;
    // Of equal colours the first counts.
    let mut numbers = [0; 256];
    for (colour, number) in palettes[palette].0.into_iter().zip([1, 2, 3]).rev() {
        numbers[usize::from(colour)] = if colour == BLACK { 0 } else { number };
    }
    let is_still = pixels.0.iter().all(|step| *step == pixels.0[0]);
    let tiles = [(0, 0), (8, 0), (0, 8), (8, 8)].map(|(left, top)| {
        let tile = |step: usize| {
            let row = |y: usize| &pixels.0[step][(top + y) * SIDE + left..][..8];
            let numbered = |row: &[u8]| array::from_fn(|x| numbers[usize::from(row[x])]);
            ChrTile::from_pixels(&array::from_fn(|y| numbered(row(y))))
        };
        if is_still { [tile(0); STEPS] } else { array::from_fn(tile) }
    });
    Ok(Cut { tiles, palette: palette as u8 })
}
