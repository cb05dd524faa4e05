//! One pad: the buttons that carry out a task, with no thought for danger.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::exit::Exit;
use super::menu_choice::MenuChoice;
use super::route::{Route, centre_in, enter_or_use, steer};
use super::task::{Task, facing_to_talk, villager};
use super::view::View;
use super::{Skill, aim, fight, fire, riding, talk, tools};
use crate::content::{Act, Behaviour, CellPos, Dir, Id, Item, Pack, Waypoint, Xy};
use crate::sim::{Buttons, Hero, HeroState, Missile, MissileKind, MissilePhase, PlayerId};

/// How near to stay to a foe that cannot be hurt yet, in pixels: within its sight, and within a
/// boomerang's throw past it.
const STANDOFF_RANGE: i32 = 52;
/// How far to stay from the edge of one that only a dash hurts.
const DASHING_GAP: i32 = 20;
/// How near to stay to a partner, and how near to come to help them up, in pixels.
const FOLLOWING_RANGE: i32 = 28;
const HELPING_RANGE: i32 = Hero::HELP_RANGE - 4;
/// Frames that a solution's `wait` lasts.
const WAIT_FRAMES: u8 = 90;
/// Frames after which a route is planned again, since villagers and objects move.
const ROUTE_LIFE: u32 = 64;

/// How near a masher is to a foe when it starts pressing A, in pixels.
const MASHING_RANGE: i32 = 56;
/// Frames that it walks between two swings that cannot reach.
const MASHING_STRIDE: u8 = 6;

/// Buttons that act only as they go down.
const TAPPED: Buttons = Buttons::ACTIONS.union(Buttons::START);

/// Buttons to hold, each for some frames, before going on with the task.
pub(super) type Manoeuvre = ArrayVec<(Buttons, u8), 2>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Controller {
    pub player: PlayerId,
    pub manoeuvre: Manoeuvre,
    pub route: Route,
    /// Whether it has pressed the button that its task led up to.
    pub has_acted: bool,
    /// What it has just pressed Start for.
    pub menu_choice: Option<MenuChoice>,
    /// The choice that throws a lever, and the party's facts until it has been thrown.
    pub answer: Option<(u8, u32)>,
    /// Frames spent on a solution's `wait`, after its push or on a ride; or since a masher's last swing.
    waited: u8,
    task: Task,
    held: Buttons,
}

impl Controller {
    pub fn new(player: PlayerId) -> Self {
        Self { player, ..Self::default() }
    }

    /// Whether what it holds can be used under `pack`. Its task is only ever compared with the
    /// next.
    pub fn is_valid(&self, pack: &Pack) -> bool {
        self.manoeuvre.iter().all(|&(_, frames)| frames > 0)
            && self.menu_choice.is_none_or(|it| it.is_valid(pack))
            && self.route.is_valid(pack)
    }

    /// Forgets the last task.
    pub fn begin(&mut self, task: Task) {
        self.task = task;
        self.route = Route::default();
        self.has_acted = false;
        self.waited = 0;
    }

    /// The buttons to hold for the next frame. It accepts a way down to the Undercroft only if it
    /// `seeks_undercroft`.
    pub fn pad(&mut self, view: &View, task: Task, seeks_undercroft: bool) -> Buttons {
        self.menu_choice = None;
        if task != self.task {
            self.begin(task);
        }
        let answer = self.answer.filter(|it| it.1 == view.progress.facts()).map(|it| it.0);
        let wanted = match (view.hero.state, self.next_of_manoeuvre()) {
            (HeroState::Talking(talk), _) => talk::answer(view, talk, answer, seeks_undercroft),
            (_, Some(buttons)) => buttons,
            (HeroState::Spin, _) if self.is_spin_step(view) => {
                self.press(Buttons::empty(), view.hero.facing)
            }
            _ if self.is_spin_step(view) && self.held.contains(Buttons::A) && is_charging(view) => {
                Buttons::A
            }
            (HeroState::Guarding(_), _)
                if fight::keeps_guard(view, task, self.route.is_cut_off) =>
            {
                Buttons::B
            }
            (HeroState::Free, _) if !self.held.intersects(TAPPED) => self.act_steadily(view),
            _ => Buttons::empty(),
        };
        self.held = wanted;
        wanted
    }

    fn is_spin_step(&self, view: &View) -> bool {
        let Task::Step(index) = self.task else { return false };
        let step = view.def.solution.get(index).filter(|it| it.at == view.here());
        step.is_some_and(|it| matches!(it.act, Some((Act::Spin, _))))
    }

    fn next_of_manoeuvre(&mut self) -> Option<Buttons> {
        let (buttons, frames) = self.manoeuvre.first_mut()?;
        *frames -= 1;
        let buttons = *buttons;
        self.manoeuvre.retain(|&mut (_, frames)| frames > 0);
        Some(buttons)
    }

    /// [`Self::act`], but outside a fight one whose presses slip stops walking before using
    /// anything. Otherwise a late press would be made from the wrong spot.
    fn act_steadily(&mut self, view: &View) -> Buttons {
        let had_acted = self.has_acted;
        let buttons = self.act(view);
        let stops_first = view.skill.slip() > 0
            && buttons.intersects(Buttons::ACTIONS)
            && self.held.direction() != Xy::ZERO
            && !matches!(self.task, Task::Fight(_))
            && fight::swing(view).is_none()
            && view.layout().drift(view.here()).is_none();
        if !stops_first {
            return buttons;
        }
        self.has_acted = had_acted;
        self.manoeuvre.clear();
        Buttons::empty()
    }

    fn act(&mut self, view: &View) -> Buttons {
        let hero = view.hero;
        let mashes = view.skill == Skill::Masher && matches!(self.task, Task::Fight(_));
        if self.task == Task::StartAgain {
            self.has_acted = true;
            self.menu_choice = Some(MenuChoice::Entrance(self.player, hero.entrance));
            return Buttons::START;
        } else if hero.ride.is_some() {
            self.waited = self.waited.saturating_add(1);
            let steer = || riding::steer(view, self.task, self.held, self.waited == u8::MAX);
            return fight::swing(view).unwrap_or_else(steer);
        } else if let Some(side) = hero.doorway(view.def) {
            let is_leaving = self.task == Task::Leave(Exit::Door(side));
            return Buttons::toward(if is_leaving { side } else { side.opposite() }.step());
        } else if hero.carrying.is_none() {
            if let Some(swing) = fight::swing(view).filter(|it| !mashes || !it.is_empty()) {
                return swing;
            }
        } else if !matches!(self.task, Task::Step(_) | Task::Wait) {
            return Buttons::A;
        }

        let waits_for_bomb = !matches!(self.task, Task::Fight(_) | Task::Step(_));
        let is_own_bomb = |it: &Missile| {
            it.owner == self.player
                && matches!(it.kind, MissileKind::Tool(_, MissilePhase::Fuse(_)))
        };
        if hero.slide.is_some()
            || view.room.is_turning()
            || waits_for_bomb && view.room.missiles.iter().any(is_own_bomb)
        {
            return Buttons::empty();
        }
        let Some(at) = self.task.at(view) else { return Buttons::empty() };
        let is_stale = view.world.tick.is_multiple_of(ROUTE_LIFE);
        if is_stale || self.route.toward != at.cell() || !self.route.advance(view) {
            self.route = self.task.route(view);
        }
        if let Some(buttons) =
            self.act_from_here(view, at).filter(|_| !matches!(self.task, Task::Fight(_)))
        {
            return buttons;
        }
        let tool = self.route.tool(view).or_else(|| self.task.tool(view, &self.route));
        self.menu_choice = tool.and_then(|item| MenuChoice::to_equip(view, item));
        if self.menu_choice.is_some() {
            return Buttons::START;
        } else if mashes && tool.is_none() {
            return self.mash(view, at);
        }
        self.act_from_here(view, at)
            .or_else(|| self.route.follow(view))
            .unwrap_or_else(|| self.arrive(view, at))
    }

    /// Walks at the foe that is `at`, swinging once it is near, whether or not that can hurt it.
    fn mash(&mut self, view: &View, at: Xy) -> Buttons {
        let gap = at - view.hero.at();
        let is_in_reach = gap.length() <= view.pack.rules.feel.sword_reach.into();
        self.waited = self.waited.saturating_add(1);
        let is_due = is_in_reach || gap.length() < MASHING_RANGE && self.waited > MASHING_STRIDE;
        if is_due && view.hero.prompt.is_none() {
            self.waited = 0;
            return Buttons::A | Buttons::toward(Dir::nearest(gap).step());
        }
        let last_steps = if self.route.arrives { at } else { view.here().centre() };
        self.route.follow(view).unwrap_or_else(|| steer(view.hero, last_steps))
    }

    /// What to do if the task, which is `at`, is near enough already.
    fn act_from_here(&mut self, view: &View, at: Xy) -> Option<Buttons> {
        let distance = (at - view.hero.foot_point()).length();
        match self.task {
            Task::Fight(serial) => {
                let tool = self.task.tool(view, &self.route);
                let lines_up = tool
                    .and_then(|it| tools::of(view, it))
                    .is_some_and(|it| self.route.is_cut_off || it.behaviour != Behaviour::Return);
                let foe = view.actor(serial)?;
                let waits = !fight::can_hit_with_sword(view, foe) && !lines_up;
                // A dash must come out on the far side.
                let range = match waits && fight::takes_dash(view, foe) {
                    true => i32::from(view.pack.species[foe.species].body[0]) / 2 + DASHING_GAP,
                    false => STANDOFF_RANGE,
                };
                (waits && distance < range).then(Buttons::empty)
            }
            Task::Follow(player) if view.room.hero(player)?.state == HeroState::Down => {
                (distance <= HELPING_RANGE).then_some(Buttons::A)
            }
            Task::Follow(_) => (distance <= FOLLOWING_RANGE).then(Buttons::empty),
            Task::Talk(spawn) => {
                let facing = facing_to_talk(*view.hero, villager(view, spawn)?.body(view.pack))?;
                Some(self.press(Buttons::A, facing))
            }
            _ => None,
        }
    }

    fn arrive(&mut self, view: &View, at: Xy) -> Buttons {
        let to_middle = centre_in(view, view.here());
        let toward = Dir::nearest(at - view.here().centre());
        let reflects = || {
            let tool = self.task.tool(view, &self.route);
            tool.is_some_and(|it| tools::does(view, it, Behaviour::Reflect))
        };
        match self.task {
            Task::Fight(_) if to_middle.is_empty() && reflects() => self.press(Buttons::B, toward),
            Task::Kindle => {
                self.task.tool(view, &self.route).map_or(to_middle, |it| tools::button(view, it))
            }
            _ if !self.route.arrives => to_middle,
            Task::TakeFire(..) | Task::Light(..) if !to_middle.is_empty() => to_middle,
            Task::Light(..) if let Some(item) = self.task.tool(view, &self.route) => {
                self.press(tools::button(view, item), toward)
            }
            Task::TakeFire(..) | Task::Light(..) => self.press(Buttons::A, toward),
            Task::Operate(cell, _) => {
                let buttons = enter_or_use(view, cell);
                self.has_acted |= buttons.intersects(TAPPED);
                buttons
            }
            Task::Shoot(cell, tool) | Task::Launch(cell, _, Some(tool)) => {
                self.shoot(view, tool, cell)
            }
            Task::Launch(cell, ..) => match view.button_for(view.layout(), cell) {
                Some(_) if !to_middle.is_empty() => to_middle,
                Some(button) => self.press(button, toward),
                None => riding::lean(view, cell),
            },
            Task::Talk(_) => to_middle,
            Task::Fight(_) if view.here() != at.cell() => to_middle,
            _ if view.is_on_ice() && !matches!(self.task, Task::Step(_)) => to_middle,
            Task::Step(index) => self.perform(view, view.def.solution[index]),
            Task::Leave(exit) => exit.step_through(view),
            _ => steer(view.hero, at),
        }
    }

    fn shoot(&mut self, view: &View, item: Id<Item>, cell: CellPos) -> Buttons {
        let here = view.here();
        let is_ready = tools::is_ready(view, item)
            && view.room.missiles.iter().all(|it| it.owner != self.player);
        match aim::at_cell(view, view.layout(), item, here, cell).filter(|_| is_ready) {
            Some(aim) => aim
                .approach(view, here)
                .unwrap_or_else(|| self.press(tools::button(view, item), aim.side)),
            None => centre_in(view, here),
        }
    }

    fn perform(&mut self, view: &View, waypoint: Waypoint) -> Buttons {
        let to_middle = centre_in(view, waypoint.at);
        if let Some((Act::Push, side)) = waypoint.act
            && !view.layout().has_block(waypoint.at.toward(side))
        {
            self.waited = self.waited.saturating_add(1);
            self.has_acted = usize::from(self.waited) >= view.skill.slip();
        }
        match waypoint.act {
            Some((Act::Push, side))
                if view.object(view.here()).is_some_and(|it| !it.is_steady()) =>
            {
                Buttons::toward(side.step())
            }
            Some((Act::Push, side)) => steer(view.hero, waypoint.at.toward(side).centre()),
            _ if !to_middle.is_empty() => to_middle,
            Some((Act::Use, side)) => self.press(Buttons::A, side),
            Some((Act::Spin, side)) => Buttons::A | Buttons::toward(side.step()),
            Some((Act::Tool(_), side)) if fire::awaits_passing_fire(view, side) => Buttons::empty(),
            Some((Act::Wait, _)) => {
                self.waited = self.waited.saturating_add(1);
                self.has_acted = self.waited >= WAIT_FRAMES;
                Buttons::empty()
            }
            Some((Act::Tool(tool), side))
                if view.room.can_launch(view.pack, view.progress, self.player, tool) =>
            {
                if view.pack.tools[tool].behaviour.is_held() {
                    self.manoeuvre.push((Buttons::B, WAIT_FRAMES));
                }
                self.press(Buttons::B, side)
            }
            Some((Act::Dash, side)) if view.hero.can_dash(view.layout()) => {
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

/// Whether A must stay down for a spin.
fn is_charging(view: &View) -> bool {
    let hero = view.hero;
    hero.state == HeroState::Sword || hero.charge > 0 && !hero.is_charged(view.pack)
}
