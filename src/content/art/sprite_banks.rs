//! Allocates sprite CHR and palettes. Two palettes are the same in every room, and the other two go
//! to the room's actors. While the art fits, so do three windows and the fourth; beyond that it is
//! [grouped](super::sprite_groups).

use std::collections::{BTreeMap, BTreeSet};

use super::sprite_groups::{CORE, GROUP_PIECES, Groups, MAX_GROUPS, pairs};
use super::{Animation, Bank, Frame, LargeFigure, Palette, PieceId, Selection};
use crate::content::{Id, Loader, Problem, Role, Source, Species, Table};
use crate::nes::{ChrRom, ChrTile};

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
    /// Whether its actors show anything from those pages.
    uses_page: bool,
    /// In place of pages, an index of [`SpriteBanks::casts`].
    cast: Option<usize>,
    /// Those of its actors' sets that are drawn in the background.
    pub large_figures: BTreeSet<Id<LargeFigure>>,
}

/// One bank for the fourth window.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub bank: u16,
    pub(super) pieces: Vec<PieceId>,
}

/// Where each sprite piece is in the CHR ROM.
#[derive(Clone, Debug, Default)]
pub struct SpriteBanks {
    /// Sprite palettes 0 and 1.
    pub common_palettes: [Palette; 2],
    /// Unused if `hero` and `effects` outgrow them.
    pub common_banks: [u16; 3],
    common_pieces: PieceId,
    pages: Vec<Page>,
    /// Empty unless some room has grouped art.
    common_groups: Groups,
    first_hero_group: usize,
    casts: Vec<Groups>,
    /// The sprites of rooms that are generated in play.
    generated: Vec<RoomSprites>,
    /// The place in the pack's CHR of one copy of each piece.
    places: BTreeMap<PieceId, usize>,
}

impl SpriteBanks {
    /// An empty choice of groups for one frame, if the art of `sprites` does not all stay mapped.
    pub fn selection<'a>(
        &'a self,
        sprites: &RoomSprites,
        page: Option<&'a Page>,
    ) -> Option<Selection<'a>> {
        let cast = sprites.cast.map(|index| &self.casts[index]);
        let page = page.filter(|_| sprites.uses_page);
        (cast.is_some() || self.common_pieces > COMMON_PIECES)
            .then(|| Selection::new(&self.common_groups, self.first_hero_group, cast, page))
    }

    /// Where in the pack's CHR the upper tile of a piece is, if any room shows it.
    pub fn place(&self, piece: PieceId) -> Option<usize> {
        self.places.get(&piece).copied()
    }

    /// The banks of every actor that a generated room may have.
    pub(super) fn generated_banks(
        &self,
        figures: &Table<LargeFigure>,
    ) -> impl Iterator<Item = Bank> {
        self.generated.iter().flat_map(|sprites| self.cast_banks(sprites, figures))
    }

    /// The banks of a room's actors.
    pub(super) fn cast_banks(
        &self,
        sprites: &RoomSprites,
        figures: &Table<LargeFigure>,
    ) -> impl Iterator<Item = Bank> {
        let poses = sprites.large_figures.iter().flat_map(|&id| figures[id].banks.as_flattened());
        let pages = sprites.pages.iter().map(|&index| self.pages[index].bank);
        let pairs = sprites.cast.into_iter().flat_map(|index| self.casts[index].banks.values());
        pages.chain(pairs.copied()).map(Bank::sprites).chain(poses.copied().map(Bank::background))
    }

    /// The page to map for `sprites`, while its boss, if it has one, shows `boss`.
    pub fn page(&self, sprites: &RoomSprites, boss: Option<&Frame>) -> Option<&Page> {
        let parts = boss.map_or(&[][..], |frame| &frame.parts);
        let mut pages = sprites.pages.iter().map(|&index| &self.pages[index]);
        let is_common = |piece| piece < self.common_pieces;
        pages.find(|page| {
            parts.iter().all(|it| is_common(it.piece) || page.pieces.contains(&it.piece))
        })
    }

    /// The OAM tile number of a piece while `page` is mapped, in a room that needs no
    /// [`Self::selection`]. It is odd: sprites use table $1000.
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
    /// whatever they shoot, summon or turn into, and `others`, such as portraits and movables.
    pub fn allocate_sprites(
        &mut self,
        species: impl IntoIterator<Item = Id<Species>>,
        others: &BTreeSet<Id<Animation>>,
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
        let extras = others.iter().map(|&id| pack.animations.name(id));
        let names = present.iter().map(|&id| pack.species.name(id)).chain(extras);
        let names = names.collect::<Vec<_>>().join(", ");
        let refuse = |needs: String| {
            let problem = source.problem(format!("together, {names} need {needs}"));
            problem.remedy("move one kind of actor elsewhere, or let them share more art")
        };

        let mut sprites = RoomSprites::default();
        let mut palettes = BTreeSet::new();
        let mut resident = PieceSet::new();
        let mut boss_frames = Vec::new();
        let boss = present.iter().copied().find(|&id| pack.species[id].role == Role::Boss);
        let actors =
            present.iter().map(|&id| (Some(id) == boss, pack.species[id].animations().collect()));
        let owners: Vec<(bool, Vec<_>)> =
            actors.chain(others.iter().map(|&it| (false, vec![it]))).collect();
        for (is_boss, animations) in &owners {
            for animation in animations.iter().map(|&id| &pack.animations[id]) {
                if let Some(figure) = animation.large_figure {
                    sprites.large_figures.insert(figure);
                    continue;
                }
                palettes.extend(animation.frames().next().map(|_| animation.palette));
                for frame in animation.frames() {
                    let pieces = frame.parts.iter().map(|part| part.piece);
                    let pieces = pieces.filter(|&piece| piece >= pack.sprites.common_pieces);
                    if *is_boss {
                        boss_frames.push(pieces.collect::<PieceSet>());
                    } else {
                        resident.extend(pieces);
                    }
                }
            }
        }

        palettes.retain(|palette| !pack.sprites.common_palettes.contains(palette));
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
        if pages.iter().all(|page| page.len() <= WINDOW_PIECES) {
            sprites.pages = pages.iter().map(|page| pack.sprites.page_with(page)).collect();
            sprites.uses_page = pages.iter().any(|page| !page.is_empty());
            return Ok(sprites);
        }

        let mut cast = Groups::default();
        for (_, animations) in &owners {
            let own = animations.iter().map(|&id| &pack.animations[id]).filter(|it| {
                let mut parts = it.frames().flat_map(|frame| &frame.parts);
                parts.any(|part| part.piece >= pack.sprites.common_pieces)
            });
            cast.add_animations(&own.collect::<Vec<_>>(), 0);
        }
        if cast.groups.len() > MAX_GROUPS {
            return Err(refuse(too_many_groups("a room", MAX_GROUPS)));
        }
        let casts = &mut pack.sprites.casts;
        sprites.cast = casts.iter().position(|other| *other == cast).or_else(|| {
            casts.push(cast);
            Some(casts.len() - 1)
        });
        Ok(sprites)
    }

    /// As [`Self::allocate_sprites`], for rooms that are generated in play.
    pub fn allocate_generated_sprites(
        &mut self,
        species: impl IntoIterator<Item = Id<Species>>,
        source: &Source,
    ) -> Result<RoomSprites, Problem> {
        let sprites = self.allocate_sprites(species, &BTreeSet::new(), source)?;
        self.pack.sprites.generated.push(sprites.clone());
        Ok(sprites)
    }

    /// Makes the pieces read so far the ones that every room has.
    pub(super) fn close_common_sprites(&mut self) {
        self.pack.sprites.common_pieces = self.pieces.count();
    }

    /// Writes the sprite banks into the pack's CHR, once every room has its sprites.
    pub(in crate::content) fn store_sprites(&mut self) -> Result<(), Problem> {
        let mut sprites = std::mem::take(&mut self.pack.sprites);
        let result = self.store_banks(&mut sprites);
        self.pack.sprites = sprites;
        result
    }

    fn store_banks(&mut self, sprites: &mut SpriteBanks) -> Result<(), Problem> {
        let places = &mut sprites.places;
        let common_fits = sprites.common_pieces <= COMMON_PIECES;
        if common_fits {
            let common: Vec<_> = (0..sprites.common_pieces).collect();
            for (index, pieces) in common.chunks(WINDOW_PIECES).enumerate() {
                sprites.common_banks[index..].fill(self.store_bank([pieces, &[]], places)?);
            }
            self.chr.shared.extend(sprites.common_banks.map(Bank::sprites));
        }
        for page in &mut sprites.pages {
            page.bank = self.store_bank([&page.pieces, &[]], places)?;
        }
        // Grouping reads the required animations, which a pack with problems may lack.
        if (!common_fits || !sprites.casts.is_empty()) && self.problems.is_empty() {
            let (mut groups, first_hero) = Groups::of_common_sets(&self.pack);
            let count = groups.groups.len();
            let sets =
                [("effects", first_hero, MAX_GROUPS + 1), ("hero", count - first_hero, MAX_GROUPS)];
            if let Some((set, _, limit)) = sets.into_iter().find(|(_, count, limit)| count > limit)
            {
                let cause = format!("this needs {}", too_many_groups("the set", limit));
                let problem = Problem::new(&format!("chr/sprites/{set}.txt"), cause);
                return Err(problem.remedy("draw fewer, or mirror more of them"));
            }
            // The core needs a partner even if every piece is in it.
            groups.groups.resize(count.max(2), Vec::new());
            let with_core = (CORE + 1..count.max(2)).map(|other| [CORE, other]);
            let within = pairs(CORE + 1..first_hero).chain(pairs(first_hero..count));
            self.store_pairs(&mut groups, with_core.chain(within), places)?;
            self.chr.shared.extend(groups.banks.values().copied().map(Bank::sprites));
            sprites.common_groups = groups;
            sprites.first_hero_group = first_hero;
        }
        for cast in &mut sprites.casts {
            self.store_pairs(cast, pairs(0..cast.groups.len()), places)?;
        }
        Ok(())
    }

    fn store_pairs(
        &mut self,
        groups: &mut Groups,
        pairs: impl Iterator<Item = [usize; 2]>,
        places: &mut BTreeMap<PieceId, usize>,
    ) -> Result<(), Problem> {
        for pair in pairs {
            let bank =
                self.store_bank(pair.map(|index| groups.groups[index].as_slice()), places)?;
            groups.banks.insert(pair, bank);
        }
        Ok(())
    }

    /// Stores a bank that has `low` from its start, and `high` from its middle.
    fn store_bank(
        &mut self,
        [low, high]: [&[PieceId]; 2],
        places: &mut BTreeMap<PieceId, usize>,
    ) -> Result<u16, Problem> {
        let piece_in =
            |slot: usize| low.get(slot).or_else(|| high.get(slot.checked_sub(GROUP_PIECES)?));
        let tiles_in =
            |slot| piece_in(slot).map_or([ChrTile::default(); 2], |&it| self.pieces.tiles(it));
        let tiles: Vec<_> = (0..WINDOW_PIECES).flat_map(tiles_in).collect();
        let origin_of = |index: usize| self.pieces.origins.get(piece_in(index / 2)?);
        let bank = self.chr.add_bank(&tiles, &Source::new("chr/sprites"), origin_of)?;
        let place =
            |slot| Some((*piece_in(slot)?, usize::from(bank) * ChrRom::BANK_TILES + 2 * slot));
        places.extend((0..WINDOW_PIECES).filter_map(place));
        Ok(bank)
    }
}

fn too_many_groups(owner: &str, limit: usize) -> String {
    format!("more different 8×16 sprite pieces than the {limit} groups of 16 that {owner} has")
}
