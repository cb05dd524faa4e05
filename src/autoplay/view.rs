//! The world as one hero's player sees it.

use std::cell::OnceCell;

use super::{Skill, tools};
use crate::content::art::Terrain;
use crate::content::{CellPos, Id, Item, Object, Pack, Room, Strike, Weapon, Xy};
use crate::sim::{
    Actor, Buttons, Hero, HeroState, Layout, PlaceId, PlayerId, Progress, RoomState, World,
};

/// A hero, with their room and the rest of the world.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub pack: &'a Pack,
    pub world: &'a World,
    pub progress: &'a Progress,
    pub room: &'a RoomState,
    pub def: &'a Room,
    pub hero: &'a Hero,
    pub skill: Skill,
    /// While a task is chosen, all that a search which failed came to or beside. It spares each
    /// later one that must fail a walk over the whole map.
    pub cells_in_reach: Option<&'a OnceCell<Vec<CellPos>>>,
}

impl<'a> View<'a> {
    /// What the hero of `player` sees, if they are playing.
    pub fn of(pack: &'a Pack, world: &'a World, player: PlayerId, skill: Skill) -> Option<Self> {
        let (room, hero) = world.hero(player)?;
        let progress = world.progress();
        let def = world.def(pack, room.id);
        Some(Self { pack, world, progress, room, def, hero, skill, cells_in_reach: None })
    }

    /// The cell that the hero stands in.
    pub fn here(&self) -> CellPos {
        self.hero.foot_point().cell()
    }

    pub fn distance_to(&self, at: Xy) -> i32 {
        (at - self.hero.at()).length()
    }

    pub fn layout(&self) -> Layout<'a> {
        self.room.layout(self.pack, self.def)
    }

    pub fn footing(&self, cell: CellPos) -> Terrain {
        self.layout().footing(cell)
    }

    pub fn object(&self, cell: CellPos) -> Option<&'a Object> {
        self.layout().object(cell)
    }

    pub fn actor(&self, serial: u16) -> Option<&'a Actor> {
        self.room.actors.iter().find(|actor| actor.serial == serial)
    }

    /// Half hearts that the hero lacks.
    pub fn missing_health(&self) -> u8 {
        self.progress.full_health().saturating_sub(self.hero.health)
    }

    pub fn is_on_ice(&self) -> bool {
        self.layout().is_slippery(self.here())
    }

    /// Whether no missile, block, turn, slide or ride is under way.
    pub fn is_settled(&self) -> bool {
        let room = self.room;
        room.missiles.is_empty()
            && room.sliding.is_none()
            && !room.is_turning()
            && self.hero.slide.is_none()
            && self.hero.ride.is_none()
    }

    /// Whether some movable of this place is under way.
    pub fn is_anything_carried(&self) -> bool {
        let mut all = self.world.machines.movables.iter().zip(&self.pack.machines.movables);
        all.any(|(it, home)| it.is_moving() && PlaceId::Level(home.level) == self.room.id.place)
    }

    pub fn boss(&self) -> Option<&'a Actor> {
        self.room.boss(self.pack)
    }

    /// Whether this hero may throw a lever just to get somewhere. Only the leader does, and not in
    /// a boss's room, where levers are part of the fight.
    pub fn may_turn(&self) -> bool {
        let shares_screen =
            |it: &Hero| it.player == self.hero.player || it.tethered && self.hero.tethered;
        let first =
            self.room.heroes.iter().find(|it| it.state != HeroState::Down && shares_screen(it));
        first.is_some_and(|it| it.player == self.hero.player) && self.boss().is_none()
    }

    /// What a swing would do now, whether or not the party has a sword yet.
    pub fn blade(&self) -> Strike {
        self.hero.blade(self.pack, self.progress).unwrap_or_default()
    }

    /// `strike`, with the powers of the charms that the hero wears.
    pub fn charmed(&self, strike: Strike) -> Strike {
        self.progress.charmed(self.pack, self.hero.player, strike)
    }

    pub fn is_in_dungeon(&self) -> bool {
        self.world.level(self.pack, self.room.id.place).is_dungeon
    }

    /// Whether the hero's place has movables.
    pub fn has_movables(&self) -> bool {
        matches!(self.room.id.place, PlaceId::Level(it) if self.pack.machines.has_movables_in(it))
    }

    /// An owned tool, or a charm, that strikes `object`.
    pub fn tool_for(&self, object: &Object) -> Option<Id<Item>> {
        tools::all(self, |tool| tool.strikes(&object.struck_by)).next()
    }

    /// The button that lifts, opens, reads or breaks the object in `cell` of `layout` from beside
    /// it, if any does.
    pub fn button_for(&self, layout: Layout, cell: CellPos) -> Option<Buttons> {
        let struck_by = &layout.object(cell)?.struck_by;
        if layout.is_interactive(cell)
            || struck_by.contains(&Weapon::Sword) && self.progress.sword(self.pack).is_some()
        {
            Some(Buttons::A)
        } else {
            let can_dash =
                struck_by.contains(&Weapon::Dash) && self.layout().allows_dash(self.here());
            can_dash.then_some(Buttons::SELECT)
        }
    }
}
