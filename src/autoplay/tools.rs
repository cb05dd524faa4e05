//! The tools on the B button: which to hold, and where to shoot from.

use super::view::View;
use crate::content::{Action, Behaviour, CELL, CellPos, Dir, Id, Item, StateCondition, Tool};
use crate::sim::{Actor, Layout};

/// The rank of a shot that flies far, and one more than the last rank.
const FAR_SHOT: u8 = 0;
const RANKS: u8 = 7;
/// Cells from which a shot is worth sending back.
const REFLECTING_RANGE: i32 = 8;

/// How useful `tool` is in a fight, the best first; `None` if it hits nothing.
fn rank(tool: &Tool) -> Option<u8> {
    Some(match tool.behaviour {
        Behaviour::Shoot if tool.lingers == 0 => FAR_SHOT,
        Behaviour::Return => 1,
        Behaviour::Pull => 2,
        Behaviour::Shoot => 3,
        Behaviour::Lob => 4,
        Behaviour::Lay => 5,
        Behaviour::Reflect => 6,
        Behaviour::Guard | Behaviour::Leap | Behaviour::Store => return None,
    })
}

/// What `item` does, if it is a tool.
pub(super) fn of<'a>(view: &View<'a>, item: Id<Item>) -> Option<&'a Tool> {
    Some(&view.pack.tools[view.pack.items[item].kind.tool()?])
}

pub(super) fn does(view: &View, item: Id<Item>, behaviour: Behaviour) -> bool {
    of(view, item).is_some_and(|tool| tool.behaviour == behaviour)
}

/// The owned item that gives `tool`.
pub(super) fn with(view: &View, tool: Id<Tool>) -> Option<Id<Item>> {
    view.progress.items().find(|&item| view.pack.items[item].kind.tool() == Some(tool))
}

/// The owned tool with this `behaviour` that reaches farthest.
pub(super) fn doing(view: &View, behaviour: Behaviour) -> Option<Id<Item>> {
    let tools = view.progress.tools(view.pack).filter(|(_, tool)| tool.behaviour == behaviour);
    tools.min_by_key(|(_, tool)| u8::MAX - tool.range).map(|(item, _)| item)
}

/// Every owned tool that hits and `will_do`, the one in hand first.
pub(super) fn all<'a>(
    view: &'a View,
    will_do: impl Fn(&Tool) -> bool + 'a,
) -> impl Iterator<Item = Id<Item>> + 'a {
    let owned = move || view.progress.tools(view.pack);
    let is_in_hand = move |item| view.hero.tool == Some(item);
    let in_hand = owned().filter(move |&(item, tool)| is_in_hand(item) && rank(tool).is_some());
    let others = (0..RANKS).flat_map(move |wanted| {
        owned().filter(move |&(item, tool)| !is_in_hand(item) && rank(tool) == Some(wanted))
    });
    in_hand.chain(others).filter(move |(_, tool)| will_do(tool)).map(|(item, _)| item)
}

/// How far `tool` strikes, in cells.
pub(super) fn range(tool: &Tool) -> i32 {
    let pixels = i32::from(tool.range);
    match tool.behaviour {
        // It is laid in the next cell.
        Behaviour::Lay => 1,
        Behaviour::Reflect => REFLECTING_RANGE,
        // What counts is the cell that it ends in, even one that it only just enters.
        Behaviour::Shoot if tool.lingers > 0 => (pixels + CELL / 2 - 1) / CELL,
        Behaviour::Lob => (pixels + CELL / 2 - 1) / CELL,
        _ => pixels / CELL,
    }
}

/// Whether `tool` could hurt `foe` now. A mirror can only if the foe shoots.
pub(super) fn can_hurt(view: &View, tool: &Tool, foe: &Actor) -> bool {
    let shoots = || {
        let mut actions = view.pack.species[foe.species].states.iter().flat_map(|it| &it.actions);
        actions.any(|action| matches!(action, Action::Shoot { .. }))
    };
    foe.is_vulnerable_to(view.pack, tool.strike)
        && (tool.behaviour != Behaviour::Reflect || shoots())
}

/// The tool that it takes to hurt `foe` now, if a sword will not, or the foe `is_cut_off`.
pub(super) fn against(view: &View, foe: &Actor, is_cut_off: bool) -> Option<Id<Item>> {
    let state = foe.state(view.pack);
    let is_shielded = foe.is_shielded_from(view.pack, view.blade());
    let sword_hurts = foe.is_vulnerable_to(view.pack, view.blade());
    if sword_hurts && !is_shielded && !is_cut_off || super::fight::only_mashes(view, foe) {
        return None;
    }
    let is_awaited = |tool: &Tool| {
        let hurt_by = StateCondition::HurtBy(tool.strike.weapon);
        state.next.iter().any(|next| next.when.contains(&hurt_by))
    };
    let gets_there = |tool: &Tool| match tool.behaviour {
        // It can hit from behind on its way back.
        Behaviour::Return => true,
        _ if is_shielded => !foe.is_shielded_from(view.pack, tool.strike),
        _ => !is_cut_off || range(tool) > 2,
    };
    let first = |is_fit: &dyn Fn(&Tool) -> bool| {
        all(view, |it| can_hurt(view, it, foe) && is_fit(it)).next()
    };
    first(&|it| is_awaited(it) && gets_there(it))
        .or_else(|| first(&|it| rank(it) == Some(FAR_SHOT) && is_cut_off && !is_shielded))
        .or_else(|| first(&|it| it.behaviour != Behaviour::Lay && gets_there(it)))
        .or_else(|| first(&|_| !sword_hurts))
}

/// The way to face in `from` to hit `target` with the tool of `item`, if there is a clear shot.
pub(super) fn aim(view: &View, item: Id<Item>, from: CellPos, target: CellPos) -> Option<Dir> {
    aim_in(view.layout(), of(view, item)?, from, target)
}

/// [`aim`], among the cells of `layout`.
pub(super) fn aim_in(layout: Layout, tool: &Tool, from: CellPos, target: CellPos) -> Option<Dir> {
    if tool.behaviour != Behaviour::Lob {
        return line_of_fire(layout, from, target, range(tool));
    }
    let side = Dir::nearest(target.centre() - from.centre());
    let line = std::iter::successors(Some(from), |cell| Some(cell.toward(side))).skip(1);
    let landing = line.take(range(tool) as usize).take_while(|&it| !layout.is_wall(it)).last();
    (landing == Some(target)).then_some(side)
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
