//! Fire that is carried: catching, burning down, passing on and going out.

use super::combat::Attack;
use super::room::{Request, Tick};
use super::{Actor, EventKind, Hero, HeroState, Layout, Progress};
use crate::content::{
    CELL, CellPos, Dir, Dousing, Id, Object, Occasion, Pack, Rect, Strike, Tool, Weapon, Xy,
};

/// Frames between the sputters of a flame that is nearly out.
const SPUTTER_PERIOD: u16 = 20;
/// How far a hero sees in the dark with no light, in pixels.
const DIM_SIGHT: u8 = 52;
/// How much of a partner gives fire. It is more than their body, so that it passes over a cell of water.
const PARTNER_BOX: [u8; 2] = [20, 20];
/// A blade that caught this few frames ago does not catch again, so that one swing is heard once.
const FRESH_FRAMES: u16 = 12;

impl Hero {
    pub fn is_burning(&self) -> bool {
        self.flame > 0
    }

    /// Whether the blade has only just caught.
    pub(crate) fn has_fresh_flame(&self, pack: &Pack) -> bool {
        let is_fresh = |frames: u16| frames.saturating_sub(self.flame) < FRESH_FRAMES;
        self.is_burning() && pack.fire.as_ref().is_some_and(|fire| is_fresh(fire.frames))
    }

    /// How far the hero sees in the dark, in pixels.
    pub fn sight(&self, pack: &Pack, progress: &Progress) -> u8 {
        let tools = progress.tools(pack).map(|(_, tool)| tool.sight);
        let charms = progress.charms(pack, self.player).map(|charm| charm.sight);
        let blade = pack.fire.iter().filter(|_| self.is_burning()).map(|fire| fire.sight);
        tools.chain(charms).chain(blade).fold(DIM_SIGHT, u8::max)
    }
}

impl Layout<'_> {
    /// Whether `area` touches a fire: an object, a movable, an actor, or what a hero is carrying.
    pub fn has_fire_in(self, area: Rect) -> bool {
        let pack = self.pack;
        let carries_fire = |hero: &Hero| {
            hero.carrying.is_some_and(|it| pack.objects[it].burns) && hero.body().overlaps(area)
        };
        pack.fire.is_some()
            && (area.cells().any(|cell| self.ground(cell).is_some_and(|it| it.burns))
                || self
                    .room
                    .movables
                    .iter()
                    .any(|it| pack.objects[it.object].burns && it.body().overlaps(area))
                || self.has_burning_actor_in(area)
                || self.room.heroes.iter().any(carries_fire))
    }

    pub fn has_burning_actor_in(self, area: Rect) -> bool {
        let pack = self.pack;
        let is_fire = |actor: &Actor| {
            pack.species[actor.species].burns
                && actor.is_tangible(pack)
                && actor.body(pack).overlaps(area)
        };
        pack.fire.is_some() && self.room.actors.iter().any(is_fire)
    }

    /// Whether the object in `cell` puts out what passes over it.
    pub fn is_snuffing(self, cell: CellPos) -> bool {
        self.ground(cell).is_some_and(|object| object.snuffs)
    }
}

impl Tick<'_> {
    /// Lights the blade of `hero` from whatever burns in `area`. A fire also fills their lantern. A
    /// partner's blade gives only the time that it has left, so that two cannot keep a flame for ever.
    pub fn take_fire(&mut self, hero: &mut Hero, area: Rect) {
        if self.layout().has_fire_in(area) {
            self.kindle(hero);
            self.store_flames(hero, self.progress.flame_capacity(self.pack));
            return;
        }
        let partners = self.room.heroes.iter().filter(|it| it.player != hero.player);
        let is_in_reach = |it: &&Hero| Rect::around(it.at(), PARTNER_BOX).overlaps(area);
        let offered = partners.filter(is_in_reach).map(|it| it.flame).max();
        // A partner who moves later in this frame has one frame more, which is no gain.
        if let Some(frames) = offered.filter(|&frames| frames > hero.flame.saturating_add(1)) {
            self.light_blade(hero, frames - 1);
        }
    }

    /// Lights the blade of `hero` for its whole time.
    pub fn kindle(&mut self, hero: &mut Hero) {
        if let Some(fire) = self.pack.fire.as_ref().filter(|_| !hero.has_fresh_flame(self.pack)) {
            self.light_blade(hero, fire.frames);
        }
    }

    fn light_blade(&mut self, hero: &mut Hero, frames: u16) {
        let was_burning = std::mem::replace(&mut hero.flame, frames) > 0;
        self.emit(hero.at(), EventKind::Kindled);
        if !was_burning {
            self.react(hero, Occasion::Kindle);
        }
    }

    fn store_flames(&mut self, hero: &Hero, flames: u8) {
        if flames != self.progress.kit(hero.player).flames {
            self.request(Request::StoreFlames(hero.player, flames));
        }
    }

    /// Fills a lantern at a fire in front of `hero`, or else spends one of its flames on the blade.
    pub fn use_store(&mut self, hero: &mut Hero, tool: Id<Tool>) {
        let feel = self.feel();
        let stored = self.progress.kit(hero.player).flames;
        let reach = hero.ahead(feel.sword_reach, feel.sword_width);
        if self.layout().has_fire_in(reach) {
            self.take_fire(hero, reach);
        } else if stored > 0 && !hero.has_fresh_flame(self.pack) {
            self.store_flames(hero, stored - 1);
            self.kindle(hero);
        } else {
            return self.emit(hero.at(), EventKind::Refused);
        }
        hero.enter(HeroState::Throw);
        self.emit(hero.at(), EventKind::ToolUsed(tool));
    }

    /// Takes a frame off the flame of `hero`. It waits while they talk, pause or change rooms.
    pub fn burn_down(&mut self, hero: &mut Hero) {
        let is_playing = hero.is_active() || matches!(hero.state, HeroState::Pulled { .. });
        if !hero.is_burning() || !is_playing {
            return;
        }
        let cell = hero.foot_point().cell();
        if self.object(cell).is_some_and(|(_, object)| object.volatile) {
            self.strike_object(cell, Weapon::Fire);
        }
        hero.flame -= 1;
        let sputter = self.pack.fire.as_ref().map_or(0, |fire| fire.sputter);
        if hero.flame == 0 {
            self.emit(hero.at(), EventKind::Snuffed);
        } else if hero.flame <= sputter && hero.flame.is_multiple_of(SPUTTER_PERIOD) {
            self.emit(hero.at(), EventKind::Sputtered);
        } else if self.layout().is_snuffing(cell) {
            self.douse(hero, Dousing::Snuffing);
        }
    }

    /// Puts out the blade of `hero`, unless a charm keeps it lit.
    pub fn douse(&mut self, hero: &mut Hero, cause: Dousing) {
        if hero.is_burning() && !self.wears(hero, |charm| charm.keeps_fire.contains(&cause)) {
            hero.flame = 0;
            self.emit(hero.at(), EventKind::Snuffed);
        }
    }

    /// Sets fire to the objects beside `cell`, and burns the foes in it.
    pub fn spread_fire(&mut self, cell: CellPos, damage: u8) {
        for side in Dir::ALL {
            self.strike_object(cell.toward(side), Weapon::Fire);
        }
        if let Some(hero) = self.room.heroes.first().filter(|_| damage > 0) {
            let attack = Attack::new(hero.player, Strike::plain(Weapon::Fire, damage), Xy::ZERO);
            self.strike_actors(cell.rect(), attack);
        }
    }

    /// Lets an actor that burns or snuffs do so to what it touches.
    pub fn touch_flames(&mut self, actor: &mut Actor) {
        let species = &self.pack.species[actor.species];
        if !(species.burns || species.snuffs) || !actor.is_tangible(self.pack) {
            return;
        }
        for cell in actor.touch_box(self.pack).cells() {
            if species.burns {
                self.strike_object(cell, Weapon::Fire);
            } else if actor.stunned == 0 {
                actor.has_snuffed |= self.snuff_object(cell);
            }
        }
        if species.snuffs && actor.stunned == 0 && actor.knockback_frames == 0 {
            actor.has_snuffed |= self.snuff_carried_flames(actor.body(self.pack));
        }
    }

    /// Returns whether a flame went out.
    fn snuff_object(&mut self, cell: CellPos) -> bool {
        let Some(cold) = self.object(cell).and_then(|(_, it)| it.snuffed) else { return false };
        self.set_object(cell, Some(cold));
        self.emit(cell.centre(), EventKind::Snuffed);
        true
    }

    /// Returns whether a flame went out.
    fn snuff_carried_flames(&mut self, area: Rect) -> bool {
        let mut has_snuffed = false;
        for index in 0..self.room.heroes.len() {
            let mut hero = self.room.heroes[index];
            // A dash or a leap dodges it, as they do a wound.
            if hero.body().overlaps(area) && hero.is_within_reach() {
                self.douse(&mut hero, Dousing::Snuffing);
                has_snuffed |= hero.flame < self.room.heroes[index].flame;
                self.room.heroes[index] = hero;
            }
        }
        has_snuffed
    }

    /// From `actor` to the nearest flame in its sight: a blade, or an object. One that snuffs passes
    /// over the objects that it cannot put out.
    pub fn offset_to_flame(&self, actor: &Actor) -> Option<Xy> {
        const FARTHEST: u16 = 256;
        let species = &self.pack.species[actor.species];
        let sight = i32::from(species.sight.min(FARTHEST));
        let from = actor.at();
        let draws_it = |it: &Object| it.burns && (!species.snuffs || it.snuffed.is_some());
        let cells = self.possible_fires(from, sight).filter(|it| draws_it(it.1)).map(|it| it.0);
        let blades = self.room.heroes.iter().filter(|it| it.is_burning() && it.is_active());
        let gaps = blades.map(Hero::at).chain(cells.map(CellPos::centre)).map(|at| at - from);
        gaps.filter(|gap| gap.length() <= sight).min_by_key(|gap| gap.length())
    }

    /// Whether some object keeps the gloom away from `point`.
    pub fn is_warded(&self, point: Xy) -> bool {
        let mut near = self.possible_fires(point, u8::MAX.into());
        near.any(|(cell, object)| (cell.centre() - point).length() < object.wards.into())
    }

    /// Objects that include every one within `reach` of `point` that burns or wards. Looking at each
    /// cell for them would be most of the cost of a tick.
    fn possible_fires(&self, point: Xy, reach: i32) -> impl Iterator<Item = (CellPos, &Object)> {
        let [first, last] = [-reach, reach].map(|it| (point.x + it).div_euclid(CELL));
        let drawn = &self.def.devices.fires;
        let drawn = drawn[drawn.partition_point(|it| it.x < first)..].iter();
        let drawn = drawn.take_while(move |it| it.x <= last);
        let drawn = drawn.filter_map(|&cell| Some((cell, self.object(cell)?.1)));
        drawn.chain(self.room.changed_objects().map(|(cell, id)| (cell, &self.pack.objects[id])))
    }
}
