//! Who can be hurt, and when to swing.

use super::tools;
use super::view::{View, answers_to_a};
use crate::content::{Act, Dir, Guard, Role, Weapon};
use crate::sim::{Actor, Buttons};

/// Whether `weapon` could hurt `foe` now, from some side.
pub(super) fn is_vulnerable_to(view: &View, foe: &Actor, weapon: Weapon) -> bool {
    let state = foe.state(view.pack);
    matches!(state.guard, Guard::Open | Guard::Front)
        && !view.pack.species[foe.species].immune.contains(&weapon)
        && (state.hurt_only_by.is_empty() || state.hurt_only_by.contains(&weapon))
}

/// Whether walking up to `foe` and swinging would hurt it.
pub(super) fn can_hit_with_sword(view: &View, foe: &Actor) -> bool {
    let is_behind = || Dir::nearest(foe.at() - view.hero.at()) == foe.facing;
    is_vulnerable_to(view, foe, Weapon::Sword)
        && (foe.state(view.pack).guard == Guard::Open || is_behind())
        && foe.health > 0
        && foe.falling == 0
        && view.progress.sword(view.pack).is_some()
}

pub(super) fn nearest_foe<'a>(view: &View<'a>) -> Option<&'a Actor> {
    view.room.foes(view.pack).min_by_key(|foe| view.distance_to(foe.at()))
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
            && !view.object(hero.cell_ahead()).is_some_and(answers_to_a);
        let buttons = Buttons::toward(hero.facing.step()) | Buttons::A;
        lands.then(|| {
            if foe.invulnerable_frames > feel.sword_wind_up { Buttons::empty() } else { buttons }
        })
    })
}

/// Whether `foe` must first be exposed by its room's solution: nothing at hand can hurt it now.
pub(super) fn awaits_solution(view: &View, foe: &Actor) -> bool {
    let solution = &view.def.solution;
    let lays_bombs = solution.iter().any(|it| matches!(it.act, Some((Act::Tool(Weapon::Bomb), _))));
    let serves = |it| is_vulnerable_to(view, foe, it) && !(it == Weapon::Bomb && lays_bombs);
    !solution.is_empty()
        && view.pack.species[foe.species].role == Role::Boss
        && !is_vulnerable_to(view, foe, Weapon::Sword)
        && tools::all(view, serves).next().is_none()
}
