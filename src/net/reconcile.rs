//! Reconciles the predicted world with the confirmed one for display: loot and death wait for the
//! host.

use crate::content::Xy;
use crate::sim::{Actor, HeroState, PlayerId, World};

/// The world to show after `last`. `predicted` and `confirmed` are on the same Undercroft floor.
pub(super) fn reconcile(
    predicted: &World,
    confirmed: &World,
    last: &World,
    player: PlayerId,
) -> World {
    let mut shown = predicted.clone();
    shown.story = confirmed.story.clone();
    shown.delve = confirmed.delve.clone();
    let lead = predicted.tick.wrapping_sub(confirmed.tick);
    for room in &mut shown.rooms {
        for hero in &mut room.heroes {
            let is_down = |state| state == HeroState::Down;
            if is_down(hero.state)
                && !confirmed.hero(hero.player).is_some_and(|it| is_down(it.1.state))
            {
                hero.state = HeroState::Hurt { knockback: Xy::ZERO };
                hero.health = 1;
            }
        }
        let same_room =
            |world| World::hero(world, player).map(|it| it.0).filter(|it| it.id == room.id);
        let Some((confirmed_room, last)) = same_room(confirmed).zip(same_room(last)) else {
            continue;
        };
        // A pickup younger than the lead exists only in the prediction.
        room.pickups.retain(|pickup| u32::from(pickup.age) >= lead);
        // A foe that is beaten only in the prediction stays as it was when the blow landed.
        let is_in = |actors: &[Actor], serial| actors.iter().any(|actor| actor.serial == serial);
        for actor in last.actors.iter().filter(|actor| actor.health == 0) {
            if is_in(&confirmed_room.actors, actor.serial) && !is_in(&room.actors, actor.serial) {
                room.actors.push(actor.clone());
            }
        }
    }
    shown
}
