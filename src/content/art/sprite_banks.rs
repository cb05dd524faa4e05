//! Allocates sprite CHR and palettes. Three windows and two palettes are the same in every room;
//! the fourth window and the other two palettes go to the room's actors.

use std::collections::BTreeSet;

use super::{Frame, Palette, PieceId};
use crate::content::{Id, Loader, Problem, Role, Source, Species};
use crate::nes::ChrTile;

const WINDOW_PIECES: usize = 32;
const COMMON_PIECES: PieceId = 3 * WINDOW_PIECES as PieceId;

type PieceSet = BTreeSet<PieceId>;

/// The sprite art that one room can show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomSprites {
    /// Sprite palettes 2 and 3.
    pub palettes: [Palette; 2],
    /// Indices of [`SpriteBanks::pages`]. A boss that outgrows one page has several.
    pages: Vec<usize>,
}

/// One bank for the fourth window.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub bank: u8,
    pieces: Vec<PieceId>,
}

/// Where each sprite piece is in the CHR ROM.
#[derive(Clone, Debug, Default)]
pub struct SpriteBanks {
    /// Sprite palettes 0 and 1.
    pub common_palettes: [Palette; 2],
    pub common_banks: [u8; 3],
    common_pieces: PieceId,
    pages: Vec<Page>,
}

impl SpriteBanks {
    /// The page to map for `sprites`, while its boss, if it has one, shows `boss`.
    pub fn page(&self, sprites: &RoomSprites, boss: Option<&Frame>) -> Option<&Page> {
        let parts = boss.map_or(&[][..], |frame| &frame.parts);
        let mut pages = sprites.pages.iter().map(|&index| &self.pages[index]);
        pages.find(|page| parts.iter().all(|part| self.tile(Some(page), part.piece).is_some()))
    }

    /// The OAM tile number of a piece while `page` is mapped. It is odd: sprites use table $1000.
    pub fn tile(&self, page: Option<&Page>, piece: PieceId) -> Option<u8> {
        let slot = if piece < self.common_pieces {
            piece
        } else {
            COMMON_PIECES + page?.pieces.iter().position(|&other| other == piece)? as PieceId
        };
        Some((slot * 2 + 1) as u8)
    }

    /// The page that holds `pieces`, sharing one with other rooms where they fit together.
    fn page_with(&mut self, pieces: &PieceSet) -> usize {
        let missing = |page: &Page| -> Vec<_> {
            pieces.iter().copied().filter(|piece| !page.pieces.contains(piece)).collect()
        };
        let fits = |page: &Page| page.pieces.len() + missing(page).len() <= WINDOW_PIECES;
        let best = self.pages.iter().enumerate().filter(|(_, page)| fits(page));
        let best = best.min_by_key(|(_, page)| missing(page).len()).map(|(index, _)| index);
        let index = best.unwrap_or_else(|| {
            self.pages.push(Page::default());
            self.pages.len() - 1
        });
        let added = missing(&self.pages[index]);
        self.pages[index].pieces.extend(added);
        index
    }
}

impl Loader<'_> {
    /// Finds CHR and palettes for the room at `source`, in which `species` appear, along with
    /// whatever they shoot, summon or turn into.
    pub fn allocate_sprites(
        &mut self,
        species: impl IntoIterator<Item = Id<Species>>,
        source: &Source,
    ) -> Result<RoomSprites, Problem> {
        let pack = &mut self.pack;
        let mut waiting: Vec<_> = species.into_iter().collect();
        let mut present = BTreeSet::new();
        while let Some(next) = waiting.pop() {
            if present.insert(next) {
                waiting.extend(pack.species[next].offspring(&pack.dialogues));
            }
        }
        let names = present.iter().map(|&id| pack.species.name(id)).collect::<Vec<_>>().join(", ");
        let refuse = |needs: String| {
            let problem = source.problem(format!("together, {names} need {needs}"));
            problem.remedy("move one kind of actor elsewhere, or let them share more art")
        };

        let mut palettes = BTreeSet::new();
        let mut resident = PieceSet::new();
        let mut boss_frames = Vec::new();
        let boss = present.iter().copied().find(|&id| pack.species[id].role == Role::Boss);
        for &id in &present {
            for animation in pack.species[id].animations().map(|id| &pack.animations[id]) {
                palettes.extend(animation.frames().next().map(|_| animation.palette));
                for frame in animation.frames() {
                    let pieces = frame.parts.iter().map(|part| part.piece);
                    let pieces = pieces.filter(|&piece| piece >= pack.sprites.common_pieces);
                    if Some(id) == boss {
                        boss_frames.push(pieces.collect::<PieceSet>());
                    } else {
                        resident.extend(pieces);
                    }
                }
            }
        }

        palettes.retain(|palette| !pack.sprites.common_palettes.contains(palette));
        let mut sprites = RoomSprites::default();
        if palettes.len() > sprites.palettes.len() && !self.lacks_common_palettes {
            let count = palettes.len();
            return Err(refuse(format!("{count} palettes of their own, and a room has 2")));
        }
        sprites.palettes.iter_mut().zip(palettes).for_each(|(slot, palette)| *slot = palette);

        let mut pages = vec![resident.clone()];
        for frame in boss_frames {
            match pages.iter_mut().find(|page| page.union(&frame).count() <= WINDOW_PIECES) {
                Some(page) => page.extend(frame),
                None => pages.push(&resident | &frame),
            }
        }
        if let Some(count) = pages.iter().map(PieceSet::len).find(|&count| count > WINDOW_PIECES) {
            return Err(refuse(format!("{count} different 8×16 sprite pieces, and a room has 32")));
        }
        sprites.pages = pages.iter().map(|page| pack.sprites.page_with(page)).collect();
        Ok(sprites)
    }

    /// Makes the pieces and palettes read so far the ones that every room has.
    pub(super) fn close_common_sprites(&mut self) -> Result<(), Problem> {
        let source = Source::new("chr/sprites/effects.txt");
        let count = self.pieces.count();
        self.pack.sprites.common_pieces = count;
        if count > COMMON_PIECES {
            let cause = format!(
                "with the hero and 3 doorway masks this needs {count} different 8×16 pieces, and \
                 there is room for {COMMON_PIECES}"
            );
            return Err(source.problem(cause).remedy("draw fewer, or mirror more of them"));
        }
        Ok(())
    }

    /// Writes the sprite banks into the CHR ROM, once every room has its sprites.
    pub(in crate::content) fn store_sprites(&mut self) -> Result<(), Problem> {
        let sprites = &mut self.pack.sprites;
        let mut store = |pieces: &[PieceId]| {
            let mut tiles: Vec<_> = pieces.iter().flat_map(|&id| self.pieces.tiles(id)).collect();
            tiles.resize(2 * WINDOW_PIECES, ChrTile::default());
            let origin_of = |index: usize| self.pieces.origins.get(pieces.get(index / 2)?);
            self.chr.add_bank(&tiles, &Source::new("chr/sprites"), origin_of)
        };
        let common: Vec<_> = (0..sprites.common_pieces).collect();
        for (bank, pieces) in sprites.common_banks.iter_mut().zip(common.chunks(WINDOW_PIECES)) {
            *bank = store(pieces)?;
        }
        sprites
            .pages
            .iter_mut()
            .try_for_each(|page| store(&page.pieces).map(|bank| page.bank = bank))
    }
}
