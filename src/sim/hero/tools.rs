//! A hero using the tool on the B button.

use super::{Hero, HeroState};
use crate::content::{Behaviour, Xy};
use crate::sim::EventKind;
use crate::sim::room::Tick;

impl Tick<'_> {
    pub(super) fn use_tool(&mut self, hero: &mut Hero, aim: Xy) {
        let pack = self.pack;
        let Some(id) = hero.tool.and_then(|item| pack.items[item].kind.tool()) else { return };
        let tool = &pack.tools[id];
        let aim = if tool.diagonal { aim } else { hero.facing.step() };
        match tool.behaviour {
            Behaviour::Store => return self.use_store(hero, id),
            Behaviour::Guard | Behaviour::Reflect => hero.enter(HeroState::Guarding(id)),
            // These would stop a slide, and spoil every ice puzzle.
            Behaviour::Pull | Behaviour::Leap if hero.slide.is_some() => return,
            Behaviour::Leap => self.start_leap(hero, tool, aim),
            _ if !self.room.can_launch(pack, self.progress, hero.player, id) => return,
            behaviour => {
                let is_hook = behaviour == Behaviour::Pull;
                hero.enter(if is_hook { HeroState::Grappling } else { HeroState::Throw });
                self.launch(hero, id, aim);
            }
        }
        // One that returns sounds at each of its turns instead.
        if tool.behaviour != Behaviour::Return {
            self.emit(hero.at(), EventKind::ToolUsed(id));
        }
    }
}
