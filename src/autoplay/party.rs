//! Every pad. One hero leads and does the task; the others fight beside them or keep up.

use std::ops::Range;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Skill;
use super::controller::Controller;
use super::exit::Exit;
use super::fight::nearest_foe;
use super::riding;
use super::task::Task;
use super::view::View;
use crate::content::Pack;
use crate::sim::{Buttons, HeroState, PLAYERS, PlayerId, World};

/// For how long a partner waits, and then keeps by the leader, while a boss is being exposed.
const LURE_FRAMES: u32 = 1200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Party {
    /// In order of player.
    pub controllers: ArrayVec<Controller, PLAYERS>,
    pub task: Task,
    pub is_done: bool,
    /// Whether the party wants to go down into the Undercroft.
    seeks_undercroft: bool,
    pub skill: Skill,
}

impl Party {
    pub fn new(players: Range<PlayerId>, seeks_undercroft: bool, skill: Skill) -> Self {
        let controllers = players.filter(|&it| usize::from(it) < PLAYERS).map(Controller::new);
        let controllers = controllers.collect();
        Self { controllers, task: Task::Wait, is_done: true, seeks_undercroft, skill }
    }

    pub fn is_valid(&self, pack: &Pack) -> bool {
        let mut controllers = self.players().zip(&self.controllers);
        self.task.is_valid(pack)
            && self.controllers.iter().all(|it| usize::from(it.player) < PLAYERS)
            && controllers.all(|(player, it)| it.player == player && it.is_valid(pack))
    }

    /// Those whose pads it holds.
    pub fn players(&self) -> Range<PlayerId> {
        let first = self.controllers.first().map_or(0, |it| it.player);
        first..first.saturating_add(self.controllers.len() as PlayerId)
    }

    pub fn controller(&self, player: PlayerId) -> &Controller {
        &self.controllers[usize::from(player - self.players().start)]
    }

    pub fn controller_mut(&mut self, player: PlayerId) -> &mut Controller {
        let index = usize::from(player - self.players().start);
        &mut self.controllers[index]
    }

    /// The view of the leader, who is the first hero that is not down.
    pub fn leader<'a>(&self, pack: &'a Pack, world: &'a World) -> Option<View<'a>> {
        let mut views = self
            .controllers
            .iter()
            .filter_map(|controller| View::of(pack, world, controller.player, self.skill));
        views.find(|view| view.hero.state != HeroState::Down)
    }

    pub fn begin(&mut self, task: Task) {
        self.task = task;
        self.is_done = false;
        self.controllers.iter_mut().for_each(|controller| controller.begin(Task::Wait));
    }

    /// Notes whether the last tick finished the task.
    pub fn update_done(&mut self, leader: &View) {
        // The task may be another room's, if the leader has changed or a save state was damaged.
        if !self.task.exists_in(leader.def) {
            self.task = Task::Wait;
            self.is_done = true;
        }
        let has_acted = self.controller(leader.hero.player).has_acted;
        self.is_done = self.is_done || self.task.is_done(leader, has_acted);
    }

    /// The buttons to hold for the next frame.
    pub fn pads(&mut self, leader: &View) -> [Buttons; PLAYERS] {
        let mut pads = [Buttons::empty(); PLAYERS];
        for player in self.players() {
            if let Some(view) = View::of(leader.pack, leader.world, player, self.skill) {
                let task = self.task_of(&view, leader.hero.player);
                let seeks_undercroft = self.seeks_undercroft;
                pads[usize::from(player)] =
                    self.controller_mut(player).pad(&view, task, seeks_undercroft);
            }
        }
        pads
    }

    /// This hero's part in the task.
    pub fn task_of(&self, view: &View, leader: PlayerId) -> Task {
        let hero = view.hero;
        let fallen = view.room.heroes.iter().find(|it| it.state == HeroState::Down);
        match (self.task, fallen) {
            (_, Some(fallen)) => Task::Follow(fallen.player),
            _ if self.is_done => Task::Wait,
            (Task::Fight(_), _) if hero.player != leader || self.skill == Skill::Masher => {
                nearest_foe(view).map_or(Task::Wait, |foe| Task::Fight(foe.serial))
            }
            (Task::Follow(guide), _) => beside_guide(view, guide),
            (task, _) if hero.player == leader => task,
            // A boss may keep to whoever waits by the door, and so never come where it is lured.
            (Task::Step(_), _)
                if view.boss().is_some() && view.world.tick / LURE_FRAMES % 2 == 1 =>
            {
                Task::Follow(leader)
            }
            (task, _) => behind(view, leader, matches!(task, Task::Step(_))),
        }
    }
}

/// The partner here who leads a hero that has a screen of their own: the first who is playing.
pub(super) fn guide(view: &View) -> Option<PlayerId> {
    let mut earlier = view.room.heroes.iter().take_while(|it| it.player < view.hero.player);
    let guide = earlier.find(|it| it.state != HeroState::Down && !it.is_idle());
    guide.filter(|_| !view.hero.tethered).map(|it| it.player)
}

/// What to do in a room where another player leads: share their ride and their fights.
fn beside_guide(view: &View, guide: PlayerId) -> Task {
    let ride = view.room.hero(guide).and_then(|it| riding::beside_partner(view, it));
    let is_dungeon = view.is_in_dungeon();
    match (ride, nearest_foe(view).filter(|_| is_dungeon && view.hero.ride.is_none())) {
        (Some(ride), _) => Task::Leave(Exit::Ride(ride)),
        (None, Some(foe)) => Task::Fight(foe.serial),
        (None, None) => behind(view, guide, !view.def.solution.is_empty()),
    }
}

/// Following `leader`; or else waiting by the door, where no block is pushed, no cart runs and the
/// floor does not change.
fn behind(view: &View, leader: PlayerId, is_puzzling: bool) -> Task {
    let View { def, hero, .. } = *view;
    let is_dungeon = view.is_in_dungeon();
    let has_unsafe_floor = || {
        !def.devices.turning.is_empty()
            || !def.machinery.following.is_empty()
            || !def.machinery.controls.is_empty()
            || def.portals.iter().any(|it| it.is_fall)
    };
    let waits = is_dungeon && (is_puzzling || view.has_movables() || has_unsafe_floor());
    if hero.ride.is_some() || !waits {
        Task::Follow(leader)
    } else if def.portals.iter().any(|it| it.area.contains(hero.entry.at)) {
        Task::Wait
    } else if view.has_movables() {
        Task::Stand(riding::out_of_the_way(view, hero.entry.at.cell()))
    } else {
        Task::Stand(hero.entry.at.cell())
    }
}
