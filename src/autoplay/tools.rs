//! The tools on the B button: which to hold, and where to shoot from.

use super::view::View;
use crate::content::{CELL, CellPos, Dir, Id, Item, StateCondition, Weapon};
use crate::sim::{Actor, Layout, Missile};

/// The weapons of the tools, most useful in a fight first.
const WEAPONS: [Weapon; 5] =
    [Weapon::Arrow, Weapon::Boomerang, Weapon::Grapple, Weapon::Fire, Weapon::Bomb];

/// How `item` hits, if it is a tool.
pub(super) fn weapon_of(view: &View, item: Id<Item>) -> Option<Weapon> {
    view.pack.items[item].kind.weapon()
}

/// The owned tool that has `weapon`.
pub(super) fn with(view: &View, weapon: Weapon) -> Option<Id<Item>> {
    view.progress.tool(view.pack, weapon)
}

/// Every owned tool whose weapon `will_do`, the one in hand first.
pub(super) fn all<'a>(
    view: &'a View,
    will_do: impl Fn(Weapon) -> bool + 'a,
) -> impl Iterator<Item = Id<Item>> + 'a {
    let in_hand = view.hero.tool.and_then(|tool| weapon_of(view, tool));
    let others = WEAPONS.into_iter().filter(move |&weapon| Some(weapon) != in_hand);
    in_hand.into_iter().chain(others).filter(move |&it| will_do(it)).filter_map(|it| with(view, it))
}

/// How far `weapon` strikes, in cells.
pub(super) fn range(view: &View, weapon: Weapon) -> i32 {
    let pixels = i32::from(Missile::range(&view.pack.rules.feel, weapon));
    match weapon {
        // It is laid in the next cell.
        Weapon::Bomb => 1,
        // Its range is so short that a cell which it only just enters counts.
        Weapon::Fire => (pixels + CELL / 2 - 1) / CELL,
        _ => pixels / CELL,
    }
}

/// The tool that it takes to hurt `foe` now, if a sword will not, or the foe `is_cut_off`.
pub(super) fn against(view: &View, foe: &Actor, is_cut_off: bool) -> Option<Id<Item>> {
    let state = foe.state(view.pack);
    let is_shielded = foe.is_shielded_from(view.pack, Weapon::Sword);
    let hurts = |weapon| foe.is_vulnerable_to(view.pack, weapon);
    if hurts(Weapon::Sword) && !is_shielded && !is_cut_off {
        return None;
    }
    let is_awaited =
        |it| state.next.iter().any(|next| next.when.contains(&StateCondition::HurtBy(it)));
    let gets_there = |weapon: Weapon| match weapon {
        // It can hit from behind on its way back.
        Weapon::Boomerang => true,
        _ if is_shielded => !foe.is_shielded_from(view.pack, weapon),
        _ => !is_cut_off || range(view, weapon) > 2,
    };
    let first = |is_fit: &dyn Fn(Weapon) -> bool| all(view, |it| hurts(it) && is_fit(it)).next();
    first(&|it| is_awaited(it) && gets_there(it))
        .or_else(|| first(&|it| it == Weapon::Arrow && is_cut_off && !is_shielded))
        .or_else(|| first(&|it| it != Weapon::Bomb && gets_there(it)))
        .or_else(|| first(&|_| !hurts(Weapon::Sword)))
}

/// The way to face in `from` to hit `target` with `tool`, if there is a clear shot.
pub(super) fn aim(view: &View, tool: Id<Item>, from: CellPos, target: CellPos) -> Option<Dir> {
    line_of_fire(view.layout(), from, target, range(view, weapon_of(view, tool)?))
}

/// The way from `from` to `target`, if that is straight, clear and within `range` cells.
pub(super) fn line_of_fire(
    layout: Layout,
    from: CellPos,
    target: CellPos,
    range: i32,
) -> Option<Dir> {
    if from.x != target.x && from.y != target.y {
        return None;
    }
    let side = Dir::nearest(target.centre() - from.centre());
    let line = std::iter::successors(Some(from), |cell| Some(cell.toward(side))).skip(1);
    let stop =
        line.take(range as usize).find(|&cell| cell == target || layout.stops_missiles(cell));
    (stop == Some(target)).then_some(side)
}
