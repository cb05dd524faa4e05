//! Who can be hurt, and when to swing.

use super::sight::{Sight, answers_to_a};
use super::tools;
use crate::content::{Act, Dir, Guard, Role, Weapon};
use crate::sim::{Actor, Buttons};

/// Whether `weapon` could hurt `foe` now, from some side.
pub(super) fn is_open_to(sight: &Sight, foe: &Actor, weapon: Weapon) -> bool {
    let state = foe.state(sight.pack);
    matches!(state.guard, Guard::Open | Guard::Front)
        && !sight.pack.species[foe.species].immune.contains(&weapon)
        && (state.hurt_only_by.is_empty() || state.hurt_only_by.contains(&weapon))
}

/// Whether walking up to `foe` and swinging would hurt it.
pub(super) fn is_open_to_sword(sight: &Sight, foe: &Actor) -> bool {
    let is_behind = || Dir::nearest(foe.at() - sight.hero.at()) == foe.facing;
    is_open_to(sight, foe, Weapon::Sword)
        && (foe.state(sight.pack).guard == Guard::Open || is_behind())
        && foe.health > 0
        && foe.falling == 0
        && sight.progress.sword(sight.pack).is_some()
}

pub(super) fn nearest_foe<'a>(sight: &Sight<'a>) -> Option<&'a Actor> {
    sight.room.foes(sight.pack).min_by_key(|foe| sight.distance_to(foe.at()))
}

/// A swing at whatever is in reach; or no button at all, while that cannot yet be struck again.
pub(super) fn swing(sight: &Sight) -> Option<Buttons> {
    /// Pixels that a foe may move while the sword comes out.
    const MARGIN: u8 = 3;
    let feel = &sight.pack.rules.feel;
    let [reach, width] = [feel.sword_reach, feel.sword_width].map(|it| it.saturating_sub(MARGIN));
    sight.room.foes(sight.pack).find_map(|foe| {
        let mut hero = *sight.hero;
        hero.facing = Dir::nearest(foe.at() - hero.at());
        let lands = hero.ahead(reach, width).overlaps(foe.body(sight.pack))
            && is_open_to_sword(sight, foe)
            && !sight.object(hero.cell_ahead()).is_some_and(answers_to_a);
        let buttons = Buttons::toward(hero.facing.step()) | Buttons::A;
        lands.then(|| {
            if foe.invulnerable_frames > feel.sword_wind_up { Buttons::empty() } else { buttons }
        })
    })
}

/// Whether `foe` must first be exposed by its room's solution: nothing at hand can hurt it now.
pub(super) fn awaits_solution(sight: &Sight, foe: &Actor) -> bool {
    let solution = &sight.def.solution;
    let lays_bombs = solution.iter().any(|it| matches!(it.act, Some((Act::Tool(Weapon::Bomb), _))));
    let serves = |it| is_open_to(sight, foe, it) && !(it == Weapon::Bomb && lays_bombs);
    !solution.is_empty()
        && sight.pack.species[foe.species].role == Role::Boss
        && !is_open_to(sight, foe, Weapon::Sword)
        && tools::all(sight, serves).next().is_none()
}
