//! Turns a floor plan into a grid: walls around it, and a variant, shade or edge for each cell.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::drawing::{COLUMNS, ROWS, floor_cells};
use super::floor_plan::FloorPlan;
use super::theme::{Theme, Wall};
use crate::content::art::{MetatileId, Terrain};
use crate::content::{Cell, CellPos, Dir, DoorSide, Grid, ROOM_CELLS, Room};

const RIGHT: i32 = COLUMNS as i32 + 1;
const BOTTOM: i32 = ROWS as i32 + 1;

/// The grid of `room`, whose name and doors are known. The name and `seed` pick the variants, so
/// editing one room leaves the look of the others alone.
pub fn bake(room: &Room, plan: &FloorPlan, theme: &Theme, seed: u64) -> Grid {
    let mut random = Pcg32::seed_from_u64(xxh3_64_with_seed(room.name.as_bytes(), seed));
    let mut grid = Grid::new(ROOM_CELLS[0], ROOM_CELLS[1]);
    let mut set = |at, cell| *grid.get_mut(at).expect("walls and floor are in the room") = cell;
    let solid = |metatile| Cell { terrain: Terrain::Solid, metatile, object: None };

    let corners = [(0, 0), (RIGHT, 0), (0, BOTTOM), (RIGHT, BOTTOM)];
    for ((x, y), metatile) in corners.into_iter().zip(theme.corners) {
        set(CellPos::new(x, y), solid(metatile));
    }
    for side in Dir::ALL {
        let mut follows_decoration = false;
        for at in wall_cells(side) {
            let is_beside = |door: &CellPos| (door.x - at.x).abs() + (door.y - at.y).abs() <= 1;
            let is_by_door = room.door(side).is_some() && side.door_cells().iter().any(is_beside);
            let wall = &theme.walls[side as usize];
            let metatile = wall.pick(!is_by_door && !follows_decoration, &mut random);
            follows_decoration = wall.decorations.contains(&metatile);
            set(at, solid(metatile));
        }
    }

    let entry = |index: usize| &theme.entries[plan.0[index]];
    for (index, at) in floor_cells().enumerate() {
        let here = entry(index);
        let north = (at.y > 1).then(|| entry(index - COLUMNS));
        let west = (at.x > 1).then(|| entry(index - 1));
        let is_tall = [north, west].map(|it| it.is_none_or(|it| it.tile.terrain == Terrain::Solid));
        let shade = here.tile.shade.and_then(|shade| match is_tall {
            [true, true] => Some(shade.both),
            [true, false] => Some(shade.north),
            [false, true] => Some(shade.west),
            [false, false] => None,
        });
        let edge = here.tile.edge.filter(|_| north.is_none_or(|it| it.ground != here.ground));
        let variant = here.tile.variants.choose(&mut random).copied();
        let metatile = edge.or(shade).or(variant).unwrap_or_default();
        set(at, Cell { terrain: here.tile.terrain, metatile, object: here.object });
    }
    grid
}

fn wall_cells(side: Dir) -> impl Iterator<Item = CellPos> {
    (1..if side.is_across() { BOTTOM } else { RIGHT }).map(move |along| match side {
        Dir::North => CellPos::new(along, 0),
        Dir::East => CellPos::new(RIGHT, along),
        Dir::South => CellPos::new(along, BOTTOM),
        Dir::West => CellPos::new(0, along),
    })
}

impl Wall {
    fn pick(&self, may_decorate: bool, random: &mut Pcg32) -> MetatileId {
        let decorations = if may_decorate { self.decorations.len() } else { 0 };
        let index = random.random_range(0..self.plain.len() + decorations);
        self.plain.get(index).copied().unwrap_or_else(|| self.decorations[index - self.plain.len()])
    }
}
