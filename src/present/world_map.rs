//! The pause screen's drawn map of the world.

use serde::{Deserialize, Serialize};

use super::{BACKGROUND, BOTH_LAYERS, Canvas, View};
use crate::content::art::{Region, WorldMap};
use crate::content::{CellPos, Xy};
use crate::nes::{FramePlan, Mask, Split};
use crate::sim::{Mark, PlaceId, PlayerId, RoomId, RoomMark};

/// The row of the page on which the map begins.
const TOP_ROW: usize = 2;
const TOP_LINE: u8 = TOP_ROW as u8 * 8;
const BOTTOM_LINE: u8 = TOP_LINE + WorldMap::HEIGHT as u8 * 8;
/// Pixels by which the hero is drawn higher, so that the feet are on the spot.
const HERO_RISE: i32 = 4;

/// The hero as a page shows them on the map.
#[derive(Clone, Copy)]
pub(super) struct MapHero {
    pub player: PlayerId,
    /// On the screen.
    pub at: Xy,
    pub clock: u32,
}

impl<'a> View<'a> {
    /// The world map, with where this hero is on it, unless they are off it.
    pub(crate) fn on_world_map(&self) -> Option<(&'a WorldMap, Xy)> {
        let PlaceId::Level(place) = self.room.id.place else { return None };
        let map = self.pack.world_map.as_ref()?;
        Some((map, map.locate(place, self.hero.at())?))
    }

    /// How many of this region's lamps are lit, and how many it has, if it has any.
    pub(crate) fn lamps(&self) -> Option<(usize, usize)> {
        let PlaceId::Level(place) = self.room.id.place else { return None };
        let region = self.pack.world_map.as_ref()?.region(place)?;
        (!region.lamps.is_empty()).then(|| (self.lit_lamps(region).count(), region.lamps.len()))
    }

    fn lit_lamps(&self, region: &Region) -> impl Iterator<Item = CellPos> {
        let room = region.place.map(|it| RoomId { place: PlaceId::Level(it), index: 0 });
        let is_lit = move |&cell: &CellPos| {
            room.is_some_and(|room| self.world.story.has(Mark::Room(room, RoomMark::Struck(cell))))
        };
        region.lamps.iter().copied().filter(is_lit)
    }

    fn knows(&self, map: &WorldMap, region: &Region) -> bool {
        // A game can begin indoors, before its region has been visited.
        let is_around = |level| matches!(self.room.id.place, PlaceId::Level(here) if map.surroundings(here) == level);
        let story = &self.world.story;
        let has_visited = |level| {
            let place = PlaceId::Level(level);
            let mut rooms = (0..).zip(&self.pack.levels[level].rooms);
            rooms.any(|(index, _)| story.has_visited(RoomId { place, index }))
        };
        region.place.is_some_and(|level| is_around(level) || has_visited(level))
            || region.when.as_ref().map_or(region.place.is_none(), |when| story.holds(when))
    }
}

impl Canvas<'_> {
    /// Draws what the party knows of the world, in rows 2 to 19. The hero walks on the spot at the
    /// map's pixel `here`, by `clock`.
    pub(crate) fn world_map(&mut self, view: &View, map: &WorldMap, here: Xy, clock: u32) {
        let at = here + Xy::new(0, i32::from(TOP_LINE) - HERO_RISE);
        self.map_hero = Some(MapHero { player: view.hero.player, at, clock });
        self.set_palettes(
            TOP_ROW / 2,
            &map.attributes[..map.attributes.len().min(WorldMap::HEIGHT / 2)],
        );
        let known = || map.regions.iter().filter(|region| view.knows(map, region));
        let ground = known().flat_map(|region| region.tiles.iter().copied());
        let lamps = known().flat_map(|region| {
            view.lit_lamps(region).map(|cell| {
                let pixel = region.locate(cell.centre());
                (Xy::new(pixel.x / 8, pixel.y / 8), map.lamp)
            })
        });
        let names = known().flat_map(|region| region.name.iter().copied());
        for (at, tile) in ground.chain(lamps).chain(names) {
            self.tile(at.x as usize, TOP_ROW + at.y as usize, tile);
        }
    }
}

/// The rows of a page that have other banks while they show the map.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct MapRows {
    has_map: bool,
    /// Whether some of their tiles are still those of the other banks.
    is_loading: bool,
}

impl MapRows {
    /// Takes in a frame, after its uploads.
    pub fn follow(&mut self, has_map: bool, is_current: bool) {
        self.is_loading = (self.is_loading || has_map != self.has_map) && !is_current;
        self.has_map = has_map;
    }

    pub fn shows_map(self) -> bool {
        self.has_map && !self.is_loading
    }

    /// Adds the splits that hide these rows or show the map in them, and says whether it did.
    pub fn add_splits(self, map: Option<&WorldMap>, frame: u32, plan: &mut FramePlan) -> bool {
        let mask = |line, mask| Split { line, mask: Some(mask), ..Split::default() };
        plan.splits.extend(match map.filter(|_| self.has_map) {
            // No sprite is drawn meanwhile, so with only those on it is black.
            _ if self.is_loading => [mask(TOP_LINE, Mask::SPRITES), mask(BOTTOM_LINE, BACKGROUND)],
            // The map's first and last rows are blank.
            Some(map) => [
                Split {
                    background_banks: Some(map.banks.at(frame)),
                    ..mask(TOP_LINE + 3, BOTH_LAYERS)
                },
                Split {
                    background_banks: Some(plan.background_banks),
                    ..mask(BOTTOM_LINE - 5, BACKGROUND)
                },
            ],
            None => return false,
        });
        true
    }
}
