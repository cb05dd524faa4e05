//! A hero holding up a shield or a mirror, and sending shots back.

use super::{Hero, HeroState};
use crate::content::{Behaviour, Dir, Id, Occasion, Pack, Rect, Role, Strike, Tool};
use crate::sim::room::Tick;
use crate::sim::{Actor, Buttons, EventKind};

/// The reach and width of what a guard covers. It is wider than the body behind it.
const GUARD_BOX: [u8; 2] = [12, 16];

/// What becomes of a beam that comes to a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeamMeeting {
    Passes,
    Stopped,
    /// It goes on from the hero in this direction.
    Turned(Dir),
}

impl Hero {
    /// The shield or mirror that the hero is holding up.
    pub fn guard<'a>(&self, pack: &'a Pack) -> Option<&'a Tool> {
        match self.state {
            HeroState::Guarding(tool) => Some(&pack.tools[tool]),
            _ => None,
        }
    }

    /// What the hero does to a beam that is going `heading`. A shield stops one that comes from the
    /// front. A mirror sends one that comes from the front or a side the way that the hero faces.
    pub fn meet_beam(&self, pack: &Pack, heading: Dir) -> BeamMeeting {
        match self.guard(pack).map(|tool| tool.behaviour) {
            Some(Behaviour::Reflect) if heading != self.facing => BeamMeeting::Turned(self.facing),
            Some(_) if heading == self.facing.opposite() => BeamMeeting::Stopped,
            _ => BeamMeeting::Passes,
        }
    }
}

impl Tick<'_> {
    /// A guarding hero walks without turning, until B is let go.
    pub(super) fn hold_guard(&mut self, hero: &mut Hero, tool: Id<Tool>, pad: Buttons) {
        // A press that was buffered still raises it for a frame.
        if !pad.contains(Buttons::B) && hero.clock > 0 {
            return hero.enter(HeroState::Free);
        }
        let speed = self.pack.tools[tool].speed.0;
        let direction = pad.direction();
        hero.walk_direction = direction * i32::from(speed > 0 && hero.slide.is_none());
        self.move_hero(hero, hero.walk_direction.with_length(speed));
    }

    /// Stops whatever has come against the guard of each hero.
    pub fn meet_guards(&mut self) {
        for index in 0..self.room.heroes.len() {
            let Some(tool) = self.room.heroes[index].guard(self.pack) else { continue };
            let mut hero = self.room.heroes[index];
            let area = hero.ahead(GUARD_BOX[0], GUARD_BOX[1]);
            let returned = (tool.behaviour == Behaviour::Reflect).then_some(tool.strike);
            if self.stop_shots(&hero, area, returned) | self.repel_foes(&hero, area) {
                self.react(&mut hero, Occasion::Block);
                self.room.heroes[index] = hero;
            }
        }
    }

    /// Stops each shot in `area` that is coming at the front of `hero`. Given a strike, it sends
    /// them back with that. Returns whether there was one.
    pub(super) fn stop_shots(&mut self, hero: &Hero, area: Rect, returned: Option<Strike>) -> bool {
        self.stop_shots_if(hero, area, returned, EventKind::Blocked, |_| true)
    }

    /// [`Self::stop_shots`], for those that it `can_stop`, with this `event` for each.
    pub(super) fn stop_shots_if(
        &mut self,
        hero: &Hero,
        area: Rect,
        returned: Option<Strike>,
        event: EventKind,
        can_stop: impl Fn(&Actor) -> bool,
    ) -> bool {
        let mut has_stopped = false;
        for index in 0..self.room.actors.len() {
            let shot = &self.room.actors[index];
            let is_stopped = self.pack.species[shot.species].role == Role::Shot
                && !shot.is_finished()
                && shot.is_tangible(self.pack)
                && shot.body(self.pack).overlaps(area)
                && shot.course().along(hero.facing) < 0
                && can_stop(shot);
            if !is_stopped {
                continue;
            }
            let shot = shot.clone();
            self.room.actors[index].vanish_at_once();
            self.emit(shot.at(), event);
            if let Some(strike) = returned {
                self.send_back(hero, &shot, strike);
            }
            has_stopped = true;
        }
        has_stopped
    }

    /// Throws back each foe in `area` that is in front of `hero` and not heavy.
    fn repel_foes(&mut self, hero: &Hero, area: Rect) -> bool {
        let pack = self.pack;
        let is_repelled = |foe: &Actor| {
            let species = &pack.species[foe.species];
            species.is_foe()
                && !species.heavy
                && foe.is_tangible(pack)
                && foe.knockback_frames == 0
                && foe.body(pack).overlaps(area)
                && (foe.at() - hero.at()).along(hero.facing) > 0
        };
        let mut has_repelled = false;
        for index in 0..self.room.actors.len() {
            if is_repelled(&self.room.actors[index]) {
                let velocity = self.knockback_velocity(hero.facing.step());
                self.room.actors[index].knock_back(velocity);
                self.emit(area.centre(), EventKind::Blocked);
                has_repelled = true;
            }
        }
        has_repelled
    }
}
