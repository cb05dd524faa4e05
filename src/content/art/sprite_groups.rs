//! Sprite art that outgrows its windows. It is cut into groups of half a window, and the ROM has a
//! bank for each pair of groups, so that a frame can map just the groups that it shows.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Animation, Frame, PieceId};
use crate::content::{Art, Dir, Id, Pack};

/// Half of a 1 KiB window.
pub(super) const GROUP_PIECES: usize = 16;
/// The most groups in `hero`, in `effects` beside the core, and in one room's cast. Their pairs
/// take 66 KiB.
pub(super) const MAX_GROUPS: usize = 12;
/// The common group that is always mapped, with the doorway masks and the commonest effects.
pub(super) const CORE: usize = 0;
/// The number of [`super::MaskShape`]s.
const MASKS: PieceId = 3;

/// Groups of pieces. A piece may be in several, so that each picture is whole in one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Groups {
    pub groups: Vec<Vec<PieceId>>,
    /// A bit for each group that holds a piece.
    holders: BTreeMap<PieceId, u32>,
    /// The bank that has the first group in its lower half and the second in its upper.
    pub banks: BTreeMap<[usize; 2], u16>,
}

impl Groups {
    /// The core, then the groups of `effects`, then those of `hero`, which start at the index given.
    pub fn of_common_sets(pack: &Pack) -> (Self, usize) {
        let mut groups = Self::default();
        groups.add_pieces(&(0..MASKS).collect(), CORE);
        // What shows most often comes first, so that it shares few groups.
        let commonest = [Art::Shadow, Art::Meter, Art::Prompt, Art::Spark, Art::Puff];
        let drops = pack.items.iter().filter(|(_, item)| !item.kind.is_kept());
        let first = commonest.map(|art| pack.art_id(art)).into_iter();
        let flames = pack.fire.iter().flat_map(|fire| fire.flames.iter().copied());
        let first = first.chain(flames).chain(drops.map(|(_, item)| item.animation));
        for id in first.chain(in_set(pack, "effects/")) {
            groups.add_animations(&[&pack.animations[id]], CORE);
        }
        let first_hero = groups.groups.len();
        for together in [[Art::Idle, Art::Walk], [Art::Sword, Art::Blade]] {
            groups.add_animations(&together.map(|art| pack.art(art)), first_hero);
        }
        for id in in_set(pack, "hero/") {
            groups.add_animations(&[&pack.animations[id]], first_hero);
        }
        (groups, first_hero)
    }

    /// Adds `animations` to the groups from `first` on: in one if they fit, else a facing to a
    /// group, else a frame.
    pub fn add_animations(&mut self, animations: &[&Animation], first: usize) {
        let whole = pieces_of(animations.iter().flat_map(|animation| animation.frames()));
        if whole.len() <= GROUP_PIECES {
            return self.add_pieces(&whole, first);
        }
        for facing in Dir::ALL {
            let frames = || animations.iter().flat_map(move |animation| animation.clip(facing));
            let of_facing = pieces_of(frames());
            if of_facing.len() <= GROUP_PIECES {
                self.add_pieces(&of_facing, first);
                continue;
            }
            for frame in frames() {
                let pieces = Vec::from_iter(pieces_of([frame]));
                for part in pieces.chunks(GROUP_PIECES) {
                    self.add_pieces(&part.iter().copied().collect(), first);
                }
            }
        }
    }

    /// Puts `pieces` into the group that lacks fewest of them, or into a new one. Once there are
    /// too many groups to be used, it only keeps them so.
    fn add_pieces(&mut self, pieces: &BTreeSet<PieceId>, first: usize) {
        if pieces.is_empty() || self.groups.len() > first + MAX_GROUPS + 1 {
            return;
        }
        let lacks = |group: &[PieceId]| pieces.iter().filter(|it| !group.contains(it)).count();
        let fitting = (first..self.groups.len())
            .filter(|&index| self.groups[index].len() + lacks(&self.groups[index]) <= GROUP_PIECES);
        let index = fitting.min_by_key(|&index| lacks(&self.groups[index])).unwrap_or_else(|| {
            self.groups.push(Vec::new());
            self.groups.len() - 1
        });
        for &piece in pieces {
            if !self.groups[index].contains(&piece) {
                self.groups[index].push(piece);
                *self.holders.entry(piece).or_default() |= 1 << index;
            }
        }
    }

    /// A bit for each group that holds `piece`.
    pub fn holders(&self, piece: PieceId) -> u32 {
        self.holders.get(&piece).copied().unwrap_or(0)
    }
}

/// Every pair of `groups`, the lower first.
pub(super) fn pairs(groups: Range<usize>) -> impl Iterator<Item = [usize; 2]> {
    groups.clone().flat_map(move |low| (low + 1..groups.end).map(move |high| [low, high]))
}

fn pieces_of<'a>(frames: impl IntoIterator<Item = &'a Frame>) -> BTreeSet<PieceId> {
    frames.into_iter().flat_map(|frame| &frame.parts).map(|part| part.piece).collect()
}

fn in_set<'a>(pack: &'a Pack, prefix: &'a str) -> impl Iterator<Item = Id<Animation>> + 'a {
    let ids = pack.animations.iter().map(|(id, _)| id);
    ids.filter(move |&id| pack.animations.name(id).starts_with(prefix))
}
