//! When to swing the sword, and when a boss needs its room's solution.

use super::task::Task;
use super::view::View;
use super::{Skill, tools};
use crate::content::{Act, Behaviour, Dir, Role, Tool};
use crate::sim::{Actor, Buttons};

/// Whether walking up to `foe` and swinging would hurt it. One that is still appearing counts,
/// since it can be hurt soon.
pub(super) fn can_hit_with_sword(view: &View, foe: &Actor) -> bool {
    let heading = Dir::nearest(foe.at() - view.hero.at()).step();
    foe.is_hurt_by(view.pack, view.blade(), heading)
        && foe.is_alive()
        && view.progress.sword(view.pack).is_some()
}

pub(super) fn nearest_foe<'a>(view: &View<'a>) -> Option<&'a Actor> {
    view.room.foes(view.pack).min_by_key(|foe| view.distance_to(foe.at()))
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
            && !view.layout().is_interactive(hero.cell_ahead());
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
    !solution.is_empty()
        && view.pack.species[foe.species].role == Role::Boss
        && !foe.is_vulnerable_to(view.pack, view.blade())
        && tools::all(view, serves).next().is_none()
}
