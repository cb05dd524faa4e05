//! What the ground does to a hero: ice, belts, holes, switches, doors and portals.

use super::{Hero, HeroState};
use crate::content::art::Terrain;
use crate::content::{
    CELL, CellPos, Destination, Dir, DoorSide, Dousing, Hazard, Rect, SUBPIXELS, Xy,
};
use crate::sim::room::{Request, Tick};
use crate::sim::{EventKind, Position};

impl Tick<'_> {
    /// Slides or carries a hero who began this frame in `came_from`.
    pub(super) fn apply_ground_motion(&mut self, hero: &mut Hero, came_from: CellPos) {
        if let Some(drift) = self.layout().drift(hero.foot_point().cell())
            && hero.state != HeroState::Grappling
            && hero.slide.is_none()
        {
            self.move_hero(hero, drift.velocity());
        }
        let cell = hero.foot_point().cell();
        let is_knocked = matches!(hero.state, HeroState::Hurt { .. });
        if let Some(heading) = hero.slide {
            self.slide_on(hero, heading);
        } else if cell != came_from && self.layout().is_slippery(cell) && !is_knocked {
            if matches!(hero.state, HeroState::Dash { .. }) {
                hero.enter(HeroState::Free);
            }
            hero.slide = Some(Dir::nearest(cell.centre() - came_from.centre()));
            self.emit(hero.at(), EventKind::Slid);
        }
    }

    /// Sets a hero who stands on ice sliding. Returns whether there was room to.
    pub(super) fn start_slide(&mut self, hero: &mut Hero, heading: Dir) -> bool {
        let has_room = !self.layout().stops_heroes(hero.foot_point().cell().toward(heading));
        if has_room {
            hero.slide = Some(heading);
            self.emit(hero.at(), EventKind::Slid);
        }
        has_room
    }

    /// A slide keeps to the middle of the cells, and ends in the middle of one, so that a puzzle
    /// on ice is exact.
    fn slide_on(&mut self, hero: &mut Hero, heading: Dir) {
        let cell = hero.foot_point().cell();
        let speed = self.feel().slide.0;
        let to_middle = (cell.centre() - hero.foot_point()) * SUBPIXELS;
        let across = heading.clockwise();
        let aside = to_middle.along(across);
        let is_wedged = self.move_hero(hero, across.step() * aside.clamp(-speed, speed));
        let is_last = self.layout().ends_slide(cell, heading);
        let ahead = if is_last { to_middle.along(heading).clamp(0, speed) } else { speed };
        let is_blocked = self.move_hero(hero, heading.step() * ahead);
        if (is_blocked || ahead == 0) && (aside == 0 || is_wedged) {
            hero.slide = None;
        }
    }

    pub(super) fn touch_ground(&mut self, hero: &mut Hero) {
        let cell = hero.foot_point().cell();
        if matches!(self.footing(cell), Terrain::Hole | Terrain::Liquid) {
            return self.fall_in(hero, cell);
        }
        if cell != hero.safe_ground.cell() && self.is_safe_ground(cell) {
            hero.safe_ground = cell.centre();
        }
        self.press(cell);
        if let Some((_, object)) = self.object(cell)
            && object.hurts > 0
            && hero.can_be_hurt()
            && !self.progress.resists(self.pack, hero.player, Hazard::Floors)
        {
            // Back the way that the hero came.
            return self.hurt_hero(hero, object.hurts, cell.centre() - Hero::FOOT_OFFSET);
        }

        let is_through = |&side: &Dir| {
            self.def.door(side).is_some() && (hero.at() - side.doorway()).along(side) >= 0
        };
        if let Some(side) = Dir::ALL.into_iter().find(is_through) {
            return self.request(Request::Cross(hero.player, side));
        }
        let portals = (0..).zip(&self.def.portals);
        let underfoot =
            portals.filter(|(_, it)| it.area.contains(hero.foot_point()) && !it.is_fall);
        // One cell may lead to different places at different points of the story.
        match underfoot
            .min_by_key(|(_, portal)| !self.layout().is_portal_open(self.progress, portal))
        {
            None => hero.portals_armed = true,
            // Stairs that appear under a hero wait for the hero to step on again.
            Some((_, portal)) if !self.layout().is_portal_open(self.progress, portal) => {
                hero.portals_armed = false
            }
            Some((index, portal)) if hero.portals_armed => {
                self.drop_carried(hero);
                hero.enter(HeroState::Departing(index));
                let stairs = !matches!(portal.to, Destination::Level { .. });
                self.emit(hero.at(), EventKind::Departed { stairs });
            }
            Some(_) => {}
        }
    }

    /// Moves each hero whom something solid has risen under to the nearest floor.
    pub fn eject_from_solids(&mut self) {
        for index in 0..self.room.heroes.len() {
            let mut hero = self.room.heroes[index];
            let is_solid = |cell| self.layout().object(cell).is_some_and(|object| object.solid);
            if matches!(hero.state, HeroState::Crossing { .. })
                || hero.ride.is_some()
                || !hero.feet().cells().any(is_solid)
            {
                continue;
            }
            let is_free =
                |&at: &Xy| Hero::feet_at(at).cells().all(|it| self.footing(it) == Terrain::Floor);
            let from = hero.at();
            let mut spots = (1..=CELL).flat_map(|far| Dir::ALL.map(|way| from + way.step() * far));
            let spot = spots.find(is_free).unwrap_or_else(|| self.ground_after_fall(&mut hero));
            if matches!(hero.state, HeroState::Pulled { .. }) {
                hero.enter(HeroState::Free);
            }
            hero.position = Position::at(spot);
            hero.slide = None;
            self.room.heroes[index] = hero;
        }
    }

    /// Drops a hero into the hole or liquid of `cell`, or through it to the room below.
    fn fall_in(&mut self, hero: &mut Hero, cell: CellPos) {
        self.drop_carried(hero);
        self.douse(hero, Dousing::Fall);
        hero.position = Position::at(cell.centre());
        hero.slide = None;
        hero.fell_in_liquid = self.footing(cell) == Terrain::Liquid;
        hero.enter(
            self.layout().fall_portal(cell).map_or(HeroState::Falling, HeroState::Departing),
        );
        self.emit_fall(hero.at());
    }

    /// Whether `cell` is a safe spot to be put back on, whatever happens to the room.
    fn is_safe_ground(&self, cell: CellPos) -> bool {
        let may_change = |id| {
            let object = &self.pack.objects[id];
            object.turned.is_some() || !object.is_steady() || !object.mechanism.follows.is_empty()
        };
        self.footing(cell) == Terrain::Floor
            && self.room.movable_at(cell).is_none()
            && !self.object_at(cell).is_some_and(may_change)
            && !self.def.grid.get(cell).and_then(|drawn| drawn.object).is_some_and(may_change)
            && !Dir::ALL.into_iter().any(|side| self.footing(cell.toward(side)) == Terrain::Hole)
    }

    pub(super) fn ground_after_fall(&self, hero: &mut Hero) -> Xy {
        hero.portals_armed = false;
        let is_floor = |at: &Xy| self.footing((*at + Hero::FOOT_OFFSET).cell()) == Terrain::Floor;
        // The entry point may have been flooded too.
        let nearest = || {
            let around = Rect::around(hero.entry.at, [u8::MAX; 2]).cells().map(CellPos::centre);
            around.filter(is_floor).min_by_key(|&at| (at - hero.entry.at).length())
        };
        [hero.safe_ground, hero.entry.at]
            .into_iter()
            .find(is_floor)
            .or_else(nearest)
            .unwrap_or(hero.entry.at)
    }
}
