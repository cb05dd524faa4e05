//! When to swing the sword, and when a boss needs its room's solution.

use super::task::Task;
use super::view::View;
use super::{Skill, tools};
use crate::content::{Act, Behaviour, Dir, Guard, Role, Tool};
use crate::sim::{Actor, Buttons, Hero};

/// Whether walking up to `foe` and swinging would hurt it. One that is still appearing counts,
/// since it can be hurt soon.
pub(super) fn can_hit_with_sword(view: &View, foe: &Actor) -> bool {
    let heading = Dir::nearest(foe.at() - view.hero.at()).step();
    foe.is_hurt_by(view.pack, view.blade(), heading)
        && foe.is_alive()
        && view.progress.sword(view.pack).is_some()
}

/// Whether a dash is the one way to hurt `foe` now.
pub(super) fn takes_dash(view: &View, foe: &Actor) -> bool {
    let heading = Dir::nearest(foe.at() - view.hero.at()).step();
    let dash = view.charmed(Hero::dash_strike(view.pack));
    foe.is_hurt_by(view.pack, dash, heading)
        && !foe.is_hurt_by(view.pack, view.blade(), heading)
        && !only_mashes(view, foe)
        && tools::against(view, foe, false).and_then(|it| tools::of(view, it)).is_none()
}

pub(super) fn nearest_foe<'a>(view: &View<'a>) -> Option<&'a Actor> {
    let nearest = view.room.foes(view.pack).min_by_key(|foe| view.distance_to(foe.at()))?;
    stand_in(view, nearest).or(Some(nearest))
}

/// Whether `foe` is a boss that nothing at hand touches now.
pub(super) fn is_out_of_play(view: &View, foe: &Actor) -> bool {
    view.pack.species[foe.species].role == Role::Boss
        && foe.state(view.pack).guard == Guard::Faded
        && !foe.is_vulnerable_to(view.pack, view.blade())
}

/// The foe to fight while `boss` is out of play: the nearest that a swing would hurt.
pub(super) fn stand_in<'a>(view: &View<'a>, boss: &Actor) -> Option<&'a Actor> {
    let foes = view.room.foes(view.pack).filter(|_| is_out_of_play(view, boss));
    let open = foes.filter(|it| it.is_alive() && it.is_vulnerable_to(view.pack, view.blade()));
    open.min_by_key(|foe| view.distance_to(foe.at()))
}

/// Whether the fight with `foe` should give way to one with a boss or its stand-in.
pub(super) fn is_wrong_target(view: &View, foe: &Actor) -> bool {
    match view.pack.species[foe.species].role {
        Role::Boss => stand_in(view, foe).is_some(),
        _ => view.boss().is_some_and(|boss| !is_out_of_play(view, boss)),
    }
}

/// Whether no tool may be used on `foe`. A masher uses one only on an ordinary foe that the sword
/// cannot beat, which is a puzzle, or it would never get to a boss.
pub(super) fn only_mashes(view: &View, foe: &Actor) -> bool {
    view.skill == Skill::Masher && view.pack.species[foe.species].role == Role::Boss
}

/// A swing at whatever is in reach; or no button at all, while that cannot yet be struck again.
pub(super) fn swing(view: &View) -> Option<Buttons> {
    /// Pixels that a foe may move while the sword comes out.
    const MARGIN: u8 = 3;
    let feel = &view.pack.rules.feel;
    let [reach, width] = [feel.sword_reach, feel.sword_width].map(|it| it.saturating_sub(MARGIN));
    view.room.foes(view.pack).find_map(|foe| {
        let mut hero = *view.hero;
        hero.facing = Dir::nearest(foe.at() - hero.at());
        let lands = hero.ahead(reach, width).overlaps(foe.body(view.pack))
            && can_hit_with_sword(view, foe)
            && !view.layout().has_interaction_for(&hero);
        let buttons = Buttons::toward(hero.facing.step()) | Buttons::A;
        lands.then(|| {
            if foe.invulnerable_frames > feel.sword_wind_up { Buttons::empty() } else { buttons }
        })
    })
}

/// Whether a guard that is up should stay so for `task`: its foe is still in front, and is still to
/// be beaten with its own shots.
pub(super) fn keeps_guard(view: &View, task: Task, is_cut_off: bool) -> bool {
    let Task::Fight(serial) = task else { return false };
    view.actor(serial).is_some_and(|foe| {
        Dir::nearest(foe.at() - view.hero.at()) == view.hero.facing
            && tools::against(view, foe, is_cut_off) == view.hero.tool
    })
}

/// Whether `foe` must first be exposed by its room's solution: nothing at hand can hurt it now.
pub(super) fn awaits_solution(view: &View, foe: &Actor) -> bool {
    let solution = &view.def.solution;
    let is_laid = |tool: &Tool| tool.behaviour == Behaviour::Lay;
    let lays_bombs = solution.iter().any(|step| match step.act {
        Some((Act::Tool(tool), _)) => is_laid(&view.pack.tools[tool]),
        _ => false,
    });
    let serves = |it: &Tool| tools::can_hurt(view, it, foe) && !(is_laid(it) && lays_bombs);
    let dashes = || solution.iter().any(|step| matches!(step.act, Some((Act::Dash, _))));
    !solution.is_empty()
        && (dashes() || !takes_dash(view, foe))
        && view.pack.species[foe.species].role == Role::Boss
        && !foe.is_vulnerable_to(view.pack, view.blade())
        && tools::all(view, serves).next().is_none()
}
