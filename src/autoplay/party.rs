//! Every pad. One hero leads and does the task; the others fight beside them or keep up.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Skill;
use super::controller::Controller;
use super::fight::nearest_foe;
use super::task::Task;
use super::view::View;
use crate::content::Pack;
use crate::sim::{Buttons, HeroState, PLAYERS, PlayerId, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Party {
    /// By player.
    pub controllers: ArrayVec<Controller, PLAYERS>,
    pub task: Task,
    pub is_done: bool,
    /// Whether the party wants to go down into the Undercroft.
    seeks_undercroft: bool,
    pub skill: Skill,
}

impl Party {
    pub fn new(players: u8, seeks_undercroft: bool, skill: Skill) -> Self {
        let controllers = (0..players).take(PLAYERS).map(Controller::new).collect();
        Self { controllers, task: Task::Wait, is_done: true, seeks_undercroft, skill }
    }

    pub fn is_valid(&self, pack: &Pack) -> bool {
        let mut controllers = (0..).zip(&self.controllers);
        self.task.is_valid(pack)
            && controllers.all(|(player, it)| it.player == player && it.is_valid(pack))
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
        let has_acted = self.controllers[usize::from(leader.hero.player)].has_acted;
        self.is_done = self.is_done || self.task.is_done(leader, has_acted);
    }

    /// The buttons to hold for the next frame.
    pub fn pads(&mut self, leader: &View) -> [Buttons; PLAYERS] {
        let mut pads = [Buttons::empty(); PLAYERS];
        for (index, pad) in pads.iter_mut().enumerate().take(self.controllers.len()) {
            if let Some(view) = View::of(leader.pack, leader.world, index as PlayerId, self.skill) {
                let task = self.task_of(&view, leader.hero.player);
                *pad = self.controllers[index].pad(&view, task, self.seeks_undercroft);
            }
        }
        pads
    }

    /// This hero's part in the task.
    pub fn task_of(&self, view: &View, leader: PlayerId) -> Task {
        let hero = view.hero;
        let fallen = view.room.heroes.iter().find(|it| it.state == HeroState::Down);
        let def = view.def;
        let is_dungeon = view.world.level(view.pack, view.room.id.place).is_dungeon;
        let has_unsafe_floor = || {
            !def.devices.turning.is_empty()
                || !def.machinery.following.is_empty()
                || !def.machinery.controls.is_empty()
                || def.portals.iter().any(|it| it.is_fall)
        };
        match (self.task, fallen) {
            (_, Some(fallen)) => Task::Follow(fallen.player),
            _ if self.is_done => Task::Wait,
            (Task::Fight(_), _) if hero.player != leader || self.skill == Skill::Masher => {
                nearest_foe(view).map_or(Task::Wait, |foe| Task::Fight(foe.serial))
            }
            (task, _) if hero.player == leader => task,
            // Followers wait by the door, where no block is pushed and the floor does not change.
            (task, _) if is_dungeon && (matches!(task, Task::Step(_)) || has_unsafe_floor()) => {
                let is_on_stairs = def.portals.iter().any(|it| it.area.contains(hero.entry.at));
                if is_on_stairs { Task::Wait } else { Task::Stand(hero.entry.at.cell()) }
            }
            _ => Task::Follow(leader),
        }
    }
}
