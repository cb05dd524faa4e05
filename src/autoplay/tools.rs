//! The tools on the B button: which to hold, and where to shoot from.

use super::fight::is_open_to;
use super::sight::Sight;
use crate::content::art::Terrain;
use crate::content::{CELL, CellPos, Dir, Gift, Id, Item, Weapon};
use crate::sim::Actor;

/// How `item` hits, if it is a tool.
pub(super) fn weapon_of(sight: &Sight, item: Id<Item>) -> Option<Weapon> {
    match sight.pack.items[item].gift {
        Gift::Boomerang => Some(Weapon::Boomerang),
        Gift::Bow => Some(Weapon::Arrow),
        _ => None,
    }
}

/// An owned tool whose weapon `will_do`; the one in hand, if that does.
pub(super) fn find(sight: &Sight, will_do: impl Fn(Weapon) -> bool) -> Option<Id<Item>> {
    let mut owned = sight.hero.tool.into_iter().chain(sight.progress.items());
    owned.find(|&item| weapon_of(sight, item).is_some_and(&will_do))
}

pub(super) fn boomerang(sight: &Sight) -> Option<Id<Item>> {
    find(sight, |weapon| weapon == Weapon::Boomerang)
}

/// The tool that it takes to hurt `foe` now, if a sword will not.
pub(super) fn against(sight: &Sight, foe: &Actor) -> Option<Id<Item>> {
    let hurts = |weapon| is_open_to(sight, foe, weapon);
    find(sight, hurts).filter(|_| !hurts(Weapon::Sword))
}

/// The way to face in `from` to hit `target` with `tool`, if there is a clear shot.
pub(super) fn aim(sight: &Sight, tool: Id<Item>, from: CellPos, target: CellPos) -> Option<Dir> {
    let feel = &sight.pack.rules.feel;
    let range = match weapon_of(sight, tool)? {
        Weapon::Arrow => feel.arrow_range,
        _ => feel.boomerang_range,
    };
    let side = Dir::nearest(target.centre() - from.centre());
    let line = std::iter::successors(Some(from), |cell| Some(cell.toward(side))).skip(1);
    let stop = line
        .take(usize::from(range) / CELL as usize)
        .find(|&cell| cell == target || sight.footing(cell) == Terrain::Solid);
    (stop == Some(target)).then_some(side)
}
