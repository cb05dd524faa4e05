//! Which tool to hold, or which charm to wear.

use super::view::View;
use crate::content::{
    Action, Behaviour, CELL, Charm, Id, Item, ItemKind, Occasion, Reaction, StateCondition, Strike,
    Tool,
};
use crate::sim::{Actor, Buttons, Hero};

/// The rank of a shot that flies far.
const FAR_SHOT: u8 = 0;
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

/// What `item` does, if it is a tool, or what it launches, if it is a charm.
pub(super) fn of<'a>(view: &View<'a>, item: Id<Item>) -> Option<&'a Tool> {
    let item = &view.pack.items[item];
    let launched = || item.charm.reaction.as_ref()?.launch;
    Some(&view.pack.tools[item.kind.tool().or_else(launched)?])
}

/// The button that uses `item`: B for a tool, and for a charm whichever it reacts to.
pub(super) fn button(view: &View, item: Id<Item>) -> Buttons {
    match view.pack.items[item].charm.reaction.as_ref().map(|it| it.on) {
        _ if view.pack.items[item].kind.is_tool() => Buttons::B,
        Some(Occasion::Swing) => Buttons::A,
        _ => Buttons::SELECT,
    }
}

/// Whether that button would do anything now.
pub(super) fn is_ready(view: &View, item: Id<Item>) -> bool {
    button(view, item) != Buttons::SELECT || view.hero.can_dash(view.layout())
}

/// The owned charms that `will_do`.
fn charms<'a>(
    view: &'a View,
    will_do: impl Fn(&Charm) -> bool + 'a,
) -> impl Iterator<Item = Id<Item>> + 'a {
    let items = &view.pack.items;
    let is_fit = move |item: &Item| item.kind == ItemKind::Charm && will_do(&item.charm);
    view.progress.items().filter(move |&item| is_fit(&items[item]))
}

/// An owned charm that `will_do`, and one that is worn if there is a choice.
pub(super) fn charm(view: &View, will_do: impl Fn(&Charm) -> bool) -> Option<Id<Item>> {
    let worn = &view.progress.kit(view.hero.player).worn;
    charms(view, will_do).min_by_key(|item| !worn.contains(item))
}

/// What `charm` does at the press of a button, if anything.
pub(super) fn at_will<'a>(view: &View, charm: &'a Charm) -> Option<&'a Reaction> {
    let has_button = |on| {
        on == Occasion::Dash || on == Occasion::Swing && view.progress.sword(view.pack).is_some()
    };
    charm.reaction.as_ref().filter(|it| has_button(it.on) && it.is_due(view.hero, view.progress))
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

/// Every owned tool that hits and `will_do`, the one in hand first; then the charms that launch one.
pub(super) fn all<'a>(
    view: &'a View,
    will_do: impl Fn(&Tool) -> bool + 'a,
) -> impl Iterator<Item = Id<Item>> + 'a {
    let owned = view.progress.tools(view.pack).filter(|(_, tool)| rank(tool).is_some());
    let mut owned: Vec<_> = owned.filter(|(_, tool)| will_do(tool)).collect();
    owned.sort_by_key(|&(item, tool)| (view.hero.tool != Some(item), rank(tool)));
    let launchers = charms(view, |it| at_will(view, it).is_some());
    let launchers = launchers.filter(move |&item| of(view, item).is_some_and(&will_do));
    owned.into_iter().map(|(item, _)| item).chain(launchers)
}

/// How far `tool` strikes from the middle of a cell, in cells.
pub(super) fn range(tool: &Tool) -> i32 {
    match tool.behaviour {
        // It is laid in the next cell.
        Behaviour::Lay => 1,
        Behaviour::Reflect => REFLECTING_RANGE,
        _ => (tool.reach() + CELL / 2 - 1) / CELL,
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

/// The tool or charm that it takes to hurt `foe` now, if a sword will not, or the foe `is_cut_off`.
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
        _ if is_shielded => !foe.is_shielded_from(view.pack, view.charmed(tool.strike)),
        _ => !is_cut_off || range(tool) > 2,
    };
    let first = |is_fit: &dyn Fn(&Tool) -> bool| {
        all(view, |it| can_hurt(view, it, foe) && is_fit(it)).next()
    };
    first(&|it| is_awaited(it) && gets_there(it))
        .or_else(|| first(&|it| rank(it) == Some(FAR_SHOT) && is_cut_off && !is_shielded))
        .or_else(|| first(&|it| it.behaviour != Behaviour::Lay && gets_there(it)))
        .or_else(|| first(&|_| !sword_hurts))
        .or_else(|| past_shield(view, foe).filter(|_| is_shielded))
}

/// A charm with which a swing or a dash gets past the shield of `foe`.
fn past_shield(view: &View, foe: &Actor) -> Option<Id<Item>> {
    let lands = |strike: Strike| {
        foe.is_vulnerable_to(view.pack, strike) && !foe.is_shielded_from(view.pack, strike)
    };
    let strikes = [view.blade(), Hero::dash_strike(view.pack)];
    charm(view, |charm| strikes.into_iter().any(|it| lands(charm.empower(it))))
}
