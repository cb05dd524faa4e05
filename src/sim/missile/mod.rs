//! What heroes throw.

mod bomb;
mod boomerang;
mod grapple;
mod lob;
mod ring;
mod shot;

use serde::{Deserialize, Serialize};

use super::combat::{Attack, HitResult};
use super::room::{Tick, is_in_range};
use super::{Actor, EventKind, Hero, Layout, PlayerId, Position, Progress, RoomState};
use crate::content::art::Terrain;
use crate::content::{
    Behaviour, CellPos, Dir, Id, Object, Pack, Rect, Role, SUBPIXELS, Species, Speed, Strike, Tool,
    Weapon, Xy,
};

/// The most frames that anything flies outward.
const LONGEST_FLIGHT: u16 = 1000;
/// How fast and how far a shot goes that is sent back.
const RETURN_SPEED: Speed = Speed(4 * SUBPIXELS);
const RETURN_RANGE: u8 = u8::MAX;
/// The top of a lob, in pixels.
const LOB_HEIGHT: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissileKind {
    Thrown(Id<Object>),
    Tool(Id<Tool>, MissilePhase),
    /// A foe's shot that has been sent back.
    Reflected(Id<Species>),
    /// The flame of this number in a burning spin's ring.
    Ring(u8),
}

/// How far a tool's missile has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissilePhase {
    Out,
    /// In an anchor, while its hero is pulled to it.
    Latched,
    Back,
    /// On the ground, with the frames that its fuse has left.
    Fuse(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missile {
    pub kind: MissileKind,
    pub owner: PlayerId,
    pub strike: Strike,
    /// The point on the floor that it is over.
    pub position: Position,
    /// Frames since it was thrown.
    pub age: u16,
    /// Frames that it flies outward, if nothing stops it.
    pub flight: u16,
    /// In subpixels a frame.
    velocity: Xy,
}

/// The frames that it takes to fly `range` pixels.
fn flight_frames(speed: Speed, range: u8) -> u16 {
    (i32::from(range) * SUBPIXELS / speed.0.max(1)).clamp(1, LONGEST_FLIGHT.into()) as u16
}

impl Tool {
    /// How far its missile gets, in pixels. One that comes back goes a frame farther as it turns.
    pub(crate) fn reach(&self) -> i32 {
        let turns = matches!(self.behaviour, Behaviour::Return | Behaviour::Pull);
        i32::from(flight_frames(self.speed, self.range) + u16::from(turns)) * self.speed.0
            / SUBPIXELS
    }

    /// Whether its missile flies on through an object that burns.
    pub(crate) fn passes_fire(&self) -> bool {
        self.behaviour != Behaviour::Pull
    }
}

impl Layout<'_> {
    /// Whether `cell` holds a fire that a light missile passes over.
    pub fn is_open_fire(self, cell: CellPos) -> bool {
        self.object(cell).is_some_and(|it| it.burns) && !self.is_wall(cell)
    }

    /// `strike`, once the missile that has it has come to `cell`.
    pub fn strike_after(self, cell: CellPos, strike: Strike) -> Strike {
        let catches = || self.has_fire_in(Rect::around(cell.centre(), [1, 1]));
        let is_snuffed = self.pack.fire.is_some() && self.is_snuffing(cell);
        Strike { burns: !is_snuffed && (strike.burns || catches()), ..strike }
    }
}

impl RoomState {
    /// Whether the hero of `player` has fewer missiles of `tool` out than they may.
    pub(crate) fn can_launch(
        &self,
        pack: &Pack,
        progress: &Progress,
        player: PlayerId,
        tool: Id<Tool>,
    ) -> bool {
        let out = self.missiles.iter().filter(|it| it.owner == player && it.tool() == Some(tool));
        let extra = progress.charms(pack, player).map(|charm| usize::from(charm.extra_missiles));
        let has_one_hook = pack.tools[tool].behaviour == Behaviour::Pull;
        out.count() <= if has_one_hook { 0 } else { extra.sum() }
    }
}

impl Missile {
    fn new(kind: MissileKind, owner: PlayerId, strike: Strike, at: Xy) -> Self {
        let position = Position::at(at);
        Self { kind, owner, strike, position, age: 0, flight: 1, velocity: Xy::ZERO }
    }

    /// The same, set to fly `range` pixels along `aim`.
    fn flying(self, aim: Xy, speed: Speed, range: u8) -> Self {
        Self { flight: flight_frames(speed, range), velocity: aim.with_length(speed.0), ..self }
    }

    /// The tool that it came from.
    pub fn tool(&self) -> Option<Id<Tool>> {
        match self.kind {
            MissileKind::Tool(tool, _) => Some(tool),
            _ => None,
        }
    }

    fn set_phase(&mut self, next: MissilePhase) {
        if let MissileKind::Tool(_, phase) = &mut self.kind {
            *phase = next;
        }
    }

    /// How far over the floor it is, in pixels. A pot leaves the hero's hands and arcs down.
    pub fn height(&self, pack: &Pack) -> i32 {
        let flight = i32::from(self.flight);
        let age = i32::from(self.age).min(flight);
        match self.kind {
            MissileKind::Thrown(_) => {
                Hero::CARRY_HEIGHT * (flight.pow(2) - age.pow(2)) / flight.pow(2)
            }
            MissileKind::Tool(tool, MissilePhase::Out)
                if pack.tools[tool].behaviour == Behaviour::Lob =>
            {
                4 * LOB_HEIGHT * age * (flight - age) / flight.pow(2)
            }
            _ => 0,
        }
    }

    /// Whether it, which came from outside, could have been thrown under `pack`.
    pub(super) fn is_valid(&self, pack: &Pack) -> bool {
        let is_in_flight = self.age < self.flight;
        let is_valid_kind = match self.kind {
            MissileKind::Thrown(object) => pack.objects.has(object) && is_in_flight,
            MissileKind::Reflected(species) => pack.species.has(species) && is_in_flight,
            MissileKind::Ring(_) => is_in_flight,
            MissileKind::Tool(tool, _) if !pack.tools.has(tool) => false,
            MissileKind::Tool(tool, phase) => match (pack.tools[tool].behaviour, phase) {
                (Behaviour::Shoot, MissilePhase::Out) => {
                    is_in_flight || pack.tools[tool].lingers > 0
                }
                (Behaviour::Lob, MissilePhase::Out) => is_in_flight,
                (Behaviour::Lob | Behaviour::Lay, MissilePhase::Fuse(_)) => true,
                (Behaviour::Return, MissilePhase::Out | MissilePhase::Back) => true,
                (
                    Behaviour::Pull,
                    MissilePhase::Out | MissilePhase::Latched | MissilePhase::Back,
                ) => true,
                _ => false,
            },
        };
        is_valid_kind && (1..=LONGEST_FLIGHT).contains(&self.flight) && is_in_range(self.velocity)
    }

    /// The box in which it strikes.
    pub fn reach(&self) -> Rect {
        Rect::around(self.position.pixel(), [12, 12])
    }

    /// The way it points.
    pub fn facing(&self) -> Dir {
        Dir::nearest(self.velocity)
    }
}

impl Tick<'_> {
    /// Throws what `hero` was carrying.
    pub fn throw(&mut self, hero: &Hero, object: Id<Object>) {
        let feel = self.feel();
        let burns = self.pack.objects[object].burns;
        let strike = Strike { burns, ..Strike::plain(Weapon::Thrown, feel.throw_damage) };
        let missile = Missile::new(MissileKind::Thrown(object), hero.player, strike, hero.at());
        self.room.missiles.push(missile.flying(hero.facing.step(), feel.throw, feel.throw_range));
    }

    /// Sends the missile of `tool` from `hero`'s hands, the way of `aim`.
    pub fn launch(&mut self, hero: &Hero, tool: Id<Tool>, aim: Xy) {
        let ahead = hero.cell_ahead();
        let is_laid = self.pack.tools[tool].behaviour == Behaviour::Lay;
        if is_laid && self.footing(ahead) != Terrain::Solid {
            self.launch_from(hero, tool, ahead.centre(), aim);
        } else {
            self.launch_from_body(hero, tool, aim);
        }
    }

    /// [`Self::launch`], but what is laid stays where the hero stands.
    pub fn launch_from_body(&mut self, hero: &Hero, tool: Id<Tool>, aim: Xy) {
        let is_laid = self.pack.tools[tool].behaviour == Behaviour::Lay;
        let at = if is_laid { hero.foot_point().cell().centre() } else { hero.at() };
        self.launch_from(hero, tool, at, aim);
    }

    fn launch_from(&mut self, hero: &Hero, id: Id<Tool>, at: Xy, aim: Xy) {
        let tool = &self.pack.tools[id];
        let is_laid = tool.behaviour == Behaviour::Lay;
        let phase = if is_laid { MissilePhase::Fuse(tool.fuse) } else { MissilePhase::Out };
        let missile = Missile::new(MissileKind::Tool(id, phase), hero.player, tool.strike, at);
        self.room.missiles.push(missile.flying(aim, tool.speed, tool.range));
    }

    /// Makes `shot` a missile of `hero`, going back the way that it came.
    pub fn send_back(&mut self, hero: &Hero, shot: &Actor, mut strike: Strike) {
        strike.burns |= self.pack.species[shot.species].burns;
        let kind = MissileKind::Reflected(shot.species);
        let missile = Missile::new(kind, hero.player, strike, shot.at());
        self.room.missiles.push(missile.flying(shot.course() * -1, RETURN_SPEED, RETURN_RANGE));
    }

    pub fn step_missiles(&mut self) {
        let mut index = 0;
        while let Some(mut missile) = self.room.missiles.get(index).copied() {
            let flies_on = match missile.kind {
                MissileKind::Thrown(object) => self.fly_thrown(&mut missile, object),
                MissileKind::Reflected(_) => self.fly_shot(&mut missile),
                MissileKind::Ring(_) => self.fly_ring(&mut missile),
                MissileKind::Tool(tool, phase) => self.fly_tool(&mut missile, tool, phase),
            };
            missile.age = missile.age.saturating_add(1);
            if flies_on {
                self.room.missiles[index] = missile;
                index += 1;
            } else {
                self.room.missiles.remove(index);
            }
        }
    }

    fn fly_tool(&mut self, missile: &mut Missile, id: Id<Tool>, phase: MissilePhase) -> bool {
        let tool = &self.pack.tools[id];
        match (tool.behaviour, phase) {
            (_, MissilePhase::Fuse(fuse)) => self.tick_bomb(missile, tool, fuse),
            (Behaviour::Lob, _) => self.fly_lob(missile, tool),
            (Behaviour::Pull, _) => self.fly_hook(missile, tool, phase),
            (Behaviour::Return, _) => self.fly_boomerang(missile, id, phase == MissilePhase::Back),
            _ if tool.lingers > 0 => self.fly_lingering(missile, tool),
            _ => self.fly_shot(missile),
        }
    }

    /// Moves a missile on, unless it meets something solid, which it strikes.
    fn advance(&mut self, missile: &mut Missile) -> bool {
        let mut ahead = missile.position;
        ahead.advance(missile.velocity);
        // Measured at a hero's feet, so that one who stands against a north wall can throw along
        // it.
        let cell = (ahead.pixel() + Hero::FOOT_OFFSET).cell();
        let was_solid = self.layout().stops_missiles(cell);
        self.strike_cell(cell, missile.strike);
        self.tend_flame(missile, cell);
        let is_stopped = was_solid && !self.flies_through_fire(missile, cell);
        if !is_stopped {
            missile.position = ahead;
        }
        !is_stopped
    }

    /// Whether `cell` holds a fire that `missile` passes over. One that it has just lit counts.
    fn flies_through_fire(&self, missile: &Missile, cell: CellPos) -> bool {
        let is_light = match missile.kind {
            MissileKind::Thrown(_) => false,
            MissileKind::Reflected(_) | MissileKind::Ring(_) => true,
            MissileKind::Tool(tool, _) => self.pack.tools[tool].passes_fire(),
        };
        is_light && self.layout().is_open_fire(cell)
    }

    /// Lights or puts out a missile that has come to `cell`.
    fn tend_flame(&mut self, missile: &mut Missile, cell: CellPos) {
        if self.pack.fire.is_none() {
            return;
        }
        let was_alight = missile.strike.is_alight();
        let area = missile.reach();
        let is_snuffer = |actor: &Actor| {
            self.pack.species[actor.species].snuffs
                && self.pack.species[actor.species].role == Role::Shot
                && actor.body(self.pack).overlaps(area)
        };
        missile.strike = self.layout().strike_after(cell, missile.strike);
        missile.strike.burns &= !self.room.actors.iter().any(is_snuffer);
        if missile.strike.is_alight() != was_alight {
            let kind = if was_alight { EventKind::Snuffed } else { EventKind::Kindled };
            self.emit(missile.position.pixel(), kind);
        }
    }

    /// Lights the blade of whoever catches a burning missile.
    fn bring_home(&mut self, missile: &Missile) {
        if missile.strike.is_alight() {
            self.with_hero(missile.owner, Self::kindle);
        }
    }

    fn hit_with(&mut self, missile: &mut Missile) -> HitResult {
        let attack = Attack::new(missile.owner, missile.strike, missile.velocity);
        let area = missile.reach();
        // A hit may be the end of the foe that would have lit it.
        let meets_fire = self.layout().has_burning_actor_in(area);
        let result = self.strike_actors(area, attack);
        missile.strike.burns |= meets_fire;
        result
    }

    /// Whether a missile that has just had this `result` has hit something that stops it.
    fn is_spent(&self, missile: &Missile, result: HitResult) -> bool {
        let mut charms = self.progress.charms(self.pack, missile.owner);
        match result {
            HitResult::Missed => false,
            HitResult::Blocked => true,
            HitResult::Landed | HitResult::LandedHard => !charms.any(|charm| charm.pierces),
        }
    }
}
