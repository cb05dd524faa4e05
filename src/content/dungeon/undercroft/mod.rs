//! The generated dungeon.

mod build;
mod cell_set;
mod export;
mod generator;
mod growth;
mod lair;
mod populate;
mod progression;
mod recipe;
mod template;

use std::sync::Arc;

pub use generator::{Doorway, GRID_SIDE, Generator, Phase, ROOM_COUNTS};
use recipe::Recipe;

use crate::content::art::Tileset;
use crate::content::{Files, Id, Item, Level, Loader, Pack};

/// What the generator builds floors from.
#[derive(Debug)]
pub struct Undercroft(Arc<Recipe>);

impl Undercroft {
    /// Whether a pack has a recipe, which places must know before it is read.
    pub(in crate::content) fn is_in(files: &Files) -> bool {
        files.bytes(recipe::PATH).is_ok()
    }

    /// The tools of the lairs that a party has been through before it comes to the one of `floor`,
    /// apart from those that it lays out itself.
    pub fn tools_before(&self, floor: &Level) -> Vec<Id<Item>> {
        let is_here =
            |lair: &&lair::Lair| floor.rooms.iter().any(|it| it.source == lair.room.source);
        let Some(own) = self.0.lairs.iter().find(is_here) else { return Vec::new() };
        let earlier = self.0.lairs.iter().filter(|lair| lair.depth < own.depth);
        earlier.flat_map(|it| &it.tools).copied().filter(|it| !own.tools.contains(it)).collect()
    }

    /// The tilesets that floors take in turn.
    pub(in crate::content) fn tilesets(&self) -> impl Iterator<Item = Id<Tileset>> {
        self.0.styles.iter().map(|style| style.theme.tileset)
    }

    /// Reads `rooms/undercroft`, if the pack has a recipe there.
    pub(super) fn load(loader: &mut Loader) -> Option<Self> {
        Recipe::load(loader).map(Arc::new).map(Self)
    }

    /// The floor at `depth`, counted from 1, of the run with this seed.
    pub fn floor(&self, pack: &Pack, seed: u64, depth: u16) -> Level {
        let mut level = self.generator(seed, depth, None).level(pack);
        if let Some(lair) = self.0.lair(depth.max(1)) {
            lair.add_below(&mut level);
        }
        level
    }

    /// The generator of that floor, before its first step. `rooms` replaces the random number of
    /// rooms, and is clamped to [`ROOM_COUNTS`].
    pub fn generator(&self, seed: u64, depth: u16, rooms: Option<usize>) -> Generator {
        Generator::new(self.0.clone(), seed, depth, rooms)
    }
}
