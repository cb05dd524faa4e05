//! One pad: the buttons that carry out an errand, with no thought for danger.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::errand::{Errand, facing_to_talk, villager};
use super::exit::Exit;
use super::route::{Route, settle, steer, work_at};
use super::sight::Sight;
use super::{fight, talk, tools};
use crate::content::{Act, Dir, Id, Item, Waypoint, Weapon, Xy};
use crate::sim::{Buttons, HeroState, Missile, Slot};

/// How near to stay to a foe that cannot be hurt yet, in pixels: within its sight, and within a
/// boomerang's throw past it.
const SPARRING_RANGE: i32 = 52;
/// How near to stay to a partner, and how near to come to help them up, in pixels.
const FOLLOWING_RANGE: i32 = 28;
const HELPING_RANGE: i32 = 16;
/// Frames that a solution's `wait` lasts.
const WAIT_FRAMES: u8 = 90;
/// Frames after which a route is planned again, since villagers and objects move.
const ROUTE_LIFE: u32 = 64;

/// Buttons that act only as they go down.
const TAPPED: Buttons = Buttons::A.union(Buttons::B).union(Buttons::SELECT).union(Buttons::START);

/// Buttons to hold, each for some frames, before going on with the errand.
pub(super) type Manoeuvre = ArrayVec<(Buttons, u8), 2>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hand {
    pub slot: Slot,
    pub manoeuvre: Manoeuvre,
    pub route: Route,
    /// Whether it has pressed the button that its errand led up to.
    pub has_acted: bool,
    /// A tool that it has just pressed Start to change to.
    pub wants: Option<Id<Item>>,
    /// Frames spent on a solution's `wait`.
    waited: u8,
    errand: Errand,
    held: Buttons,
}

impl Hand {
    pub fn new(slot: Slot) -> Self {
        Self { slot, ..Self::default() }
    }

    /// Forgets the last errand.
    pub fn begin(&mut self, errand: Errand) {
        (self.errand, self.route, self.has_acted) = (errand, Route::default(), false);
        self.waited = 0;
    }

    /// The buttons to hold for the next frame. It accepts a way down to the Undercroft only if it
    /// `delves`.
    pub fn pad(&mut self, sight: &Sight, errand: Errand, delves: bool) -> Buttons {
        self.wants = None;
        if errand != self.errand {
            self.begin(errand);
        }
        let wanted = match (sight.hero.state, self.next_of_manoeuvre()) {
            (HeroState::Talking(talk), _) => talk::answer(sight, talk, delves),
            (_, Some(buttons)) => buttons,
            (HeroState::Free, _) if !self.held.intersects(TAPPED) => self.act(sight),
            _ => Buttons::empty(),
        };
        self.held = wanted;
        wanted
    }

    fn next_of_manoeuvre(&mut self) -> Option<Buttons> {
        let (buttons, frames) = self.manoeuvre.first_mut()?;
        *frames -= 1;
        let buttons = *buttons;
        self.manoeuvre.retain(|&mut (_, frames)| frames > 0);
        Some(buttons)
    }

    fn act(&mut self, sight: &Sight) -> Buttons {
        let hero = sight.hero;
        if let Some(side) = hero.doorway(sight.def) {
            let is_leaving = self.errand == Errand::Leave(Exit::Door(side));
            return Buttons::toward(if is_leaving { side } else { side.opposite() }.step());
        } else if hero.carrying.is_none() {
            if let Some(swing) = fight::swing(sight) {
                return swing;
            }
        } else if !matches!(self.errand, Errand::Step(_) | Errand::Wait) {
            return Buttons::A;
        }
        let is_own_bomb = |it: &Missile| it.owner == self.slot && it.kind.weapon() == Weapon::Bomb;
        let minds_bomb = !matches!(self.errand, Errand::Fight(_) | Errand::Step(_));
        if hero.slide.is_some()
            || sight.room.is_turning()
            || minds_bomb && sight.room.missiles.iter().any(is_own_bomb)
        {
            return Buttons::empty();
        }
        let Some(at) = self.errand.at(sight) else { return Buttons::empty() };
        let is_stale = sight.world.tick.is_multiple_of(ROUTE_LIFE);
        if is_stale || self.route.toward != at.cell() || !self.route.keep_up(sight) {
            self.route = self.errand.route(sight);
        }
        if let Some(buttons) =
            self.act_from_here(sight, at).filter(|_| !matches!(self.errand, Errand::Fight(_)))
        {
            return buttons;
        }
        let tool = self.route.tool(sight).or_else(|| self.errand.tool(sight, &self.route));
        self.wants = tool.filter(|&tool| hero.tool != Some(tool));
        if self.wants.is_some() {
            return Buttons::START;
        }
        self.act_from_here(sight, at)
            .or_else(|| self.route.follow(sight))
            .unwrap_or_else(|| self.arrive(sight, at))
    }

    /// What to do if the errand, which is `at`, is near enough already.
    fn act_from_here(&mut self, sight: &Sight, at: Xy) -> Option<Buttons> {
        let distance = (at - sight.hero.foot_point()).length();
        match self.errand {
            Errand::Fight(serial) => {
                let tool = self.errand.tool(sight, &self.route);
                let lines_up = tool.is_some_and(|it| {
                    self.route.is_cut_off || tools::weapon_of(sight, it) != Some(Weapon::Boomerang)
                });
                let waits = !fight::is_open_to_sword(sight, sight.actor(serial)?) && !lines_up;
                (waits && distance < SPARRING_RANGE).then(Buttons::empty)
            }
            Errand::Attend(slot) if sight.room.hero(slot)?.state == HeroState::Down => {
                (distance <= HELPING_RANGE).then_some(Buttons::A)
            }
            Errand::Attend(_) => (distance <= FOLLOWING_RANGE).then(Buttons::empty),
            Errand::Talk(spawn) => {
                let facing = facing_to_talk(*sight.hero, villager(sight, spawn)?.body(sight.pack))?;
                Some(self.press(Buttons::A, facing))
            }
            _ => None,
        }
    }

    fn arrive(&mut self, sight: &Sight, at: Xy) -> Buttons {
        let to_middle = settle(sight, sight.here());
        match self.errand {
            _ if !self.route.arrives => to_middle,
            Errand::Operate(cell, _) => {
                let buttons = work_at(sight, cell);
                self.has_acted |= buttons.intersects(TAPPED);
                buttons
            }
            Errand::Shoot(cell, tool) => match tools::aim(sight, tool, sight.here(), cell) {
                Some(side)
                    if to_middle.is_empty()
                        && sight.room.missiles.iter().all(|it| it.owner != self.slot) =>
                {
                    self.press(Buttons::B, side)
                }
                _ => to_middle,
            },
            Errand::Talk(_) => to_middle,
            Errand::Fight(_) if sight.here() != at.cell() => to_middle,
            _ if sight.is_on_ice() && !matches!(self.errand, Errand::Step(_)) => to_middle,
            Errand::Step(index) => self.perform(sight, sight.def.solution[index]),
            Errand::Leave(exit) => exit.step_through(sight),
            _ => steer(sight.hero, at),
        }
    }

    fn perform(&mut self, sight: &Sight, waypoint: Waypoint) -> Buttons {
        let to_middle = settle(sight, waypoint.at);
        match waypoint.act {
            Some((Act::Push, side))
                if sight.object(sight.here()).is_some_and(|it| !it.is_steady()) =>
            {
                Buttons::toward(side.step())
            }
            Some((Act::Push, side)) => steer(sight.hero, waypoint.at.toward(side).centre()),
            _ if !to_middle.is_empty() => to_middle,
            Some((Act::Use, side)) => self.press(Buttons::A, side),
            Some((Act::Wait, _)) => {
                self.waited = self.waited.saturating_add(1);
                self.has_acted = self.waited >= WAIT_FRAMES;
                Buttons::empty()
            }
            Some((Act::Tool(weapon), side))
                if !sight
                    .room
                    .missiles
                    .iter()
                    .any(|it| it.owner == self.slot && it.kind.weapon() == weapon) =>
            {
                self.press(Buttons::B, side)
            }
            Some((Act::Dash, side)) if sight.hero.dash_cooldown == 0 => {
                self.press(Buttons::SELECT, side)
            }
            _ => Buttons::empty(),
        }
    }

    fn press(&mut self, button: Buttons, facing: Dir) -> Buttons {
        self.has_acted = true;
        button | Buttons::toward(facing.step())
    }
}
