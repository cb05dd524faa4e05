//! What a boss does to a hero who fights without thinking.

use super::controller::Controller;
use super::fight::nearest_foe;
use super::route::{ANYWHERE, Route};
use super::task::Task;
use super::view::View;
use super::{Goal, MenuChoice, Skill, SkilledPlayer};
use crate::content::{CellPos, Dir, Pack, ROOM_PIXELS, Xy};
use crate::sim::{Buttons, HeroState, Input, World};

/// How long a hero stays on the spot: 90 seconds, not counting speeches and scenes.
const STANDING_FRAMES: u32 = 5400;
/// How long they may take to get there.
const WALKING_FRAMES: u32 = 300;
/// When a trial ends, whatever is happening: five minutes.
const FRAME_LIMIT: u32 = 18_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// On the spot, swinging at the nearest foe as fast as can be.
    Mash,
    /// The same, with a quarter turn before each swing.
    Turn,
    /// On the spot, charging and spinning again and again.
    Spin,
    /// One try by [`Skill::Masher`].
    Masher,
}

impl Tactic {
    /// Those that `pack` allows.
    pub fn all(pack: &Pack) -> Vec<Self> {
        let spin = pack.rules.moves.spin.map(|_| Self::Spin);
        [Self::Mash, Self::Turn].into_iter().chain(spin).chain([Self::Masher]).collect()
    }

    pub fn name(self) -> &'static str {
        ["mash", "turn", "spin", "masher"][self as usize]
    }
}

/// The first hero's fight with one boss, from its beginning.
#[derive(Clone, Debug)]
pub struct BossTrial {
    pub name: String,
    world: World,
}

/// The first fight with each boss of a run.
#[derive(Clone, Debug, Default)]
pub struct BossTrials {
    pub trials: Vec<BossTrial>,
    was_fighting: bool,
}

impl BossTrials {
    /// Looks at the run's next frame, which has no world in some menus.
    pub fn watch(&mut self, pack: &Pack, world: Option<&World>) {
        let trial = world.and_then(|world| BossTrial::beginning_in(pack, world));
        let has_begun = !std::mem::replace(&mut self.was_fighting, trial.is_some());
        let is_new = |it: &BossTrial| self.trials.iter().all(|known| known.name != it.name);
        let trial = trial.filter(|it| has_begun && is_new(it));
        self.trials.extend(trial);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrialResult {
    /// Wounds, in percent of full health and up to 100.
    pub health_lost: u32,
    pub is_boss_beaten: bool,
}

impl BossTrial {
    /// The fight that begins in `world`, if a boss is with the first hero.
    pub fn beginning_in(pack: &Pack, world: &World) -> Option<Self> {
        let boss = world.hero(0)?.0.boss(pack)?;
        Some(Self { name: pack.species.name(boss.species).into(), world: world.clone() })
    }

    /// Fights from full health, with the luck of `seed`. A tactic that stays on the spot is tried
    /// inside the door and in the middle of the room, and the kinder of the two counts.
    pub fn run(&self, pack: &Pack, tactic: Tactic, seed: u64) -> TrialResult {
        let mut world = self.world.clone();
        world.redraw_dice(pack, seed);
        let fight = Fight { pack, world, wounds: 0, frames: 0 }.healed();
        if tactic == Tactic::Masher {
            return fight.walk_in_mashing(seed);
        }
        let entry = fight.view().hero.entry;
        let [door, middle] = [entry.at, middle(&fight.view())]
            .map(|spot| fight.clone().walk_to(spot.cell()).healed().stand(tactic));
        std::cmp::min_by_key(door, middle, |it| (!it.is_boss_beaten, it.health_lost))
    }
}

/// The middle of the room, or on a map where the boss is.
fn middle(view: &View) -> Xy {
    let is_dungeon = view.world.level(view.pack, view.room.id.place).is_dungeon;
    let boss = view.boss().filter(|_| !is_dungeon);
    boss.map_or(Xy::new(ROOM_PIXELS.x / 2, ROOM_PIXELS.y / 2), |boss| boss.at())
}

#[derive(Clone)]
struct Fight<'a> {
    pack: &'a Pack,
    world: World,
    /// In half hearts.
    wounds: u32,
    frames: u32,
}

impl Fight<'_> {
    fn view(&self) -> View<'_> {
        View::of(self.pack, &self.world, 0, Skill::Perfect).expect("the hero never leaves")
    }

    fn healed(mut self) -> Self {
        let full = self.world.progress().full_health();
        let heroes = self.world.rooms.iter_mut().flat_map(|room| &mut room.heroes);
        heroes.filter(|hero| hero.health > 0).for_each(|hero| hero.health = full);
        self.wounds = 0;
        self
    }

    fn is_over(&self) -> bool {
        let view = self.view();
        view.hero.health == 0 || view.boss().is_none() || self.frames >= FRAME_LIMIT
    }

    /// Whether a speech, a scene or a doorway has the hero.
    fn is_held(&self) -> bool {
        use HeroState::{Arriving, Crossing, Talking, Watching};
        matches!(self.view().hero.state, Arriving | Crossing { .. } | Talking(_) | Watching(_))
    }

    fn step(&mut self, input: &Input) {
        let before = self.view().hero.health;
        self.world.step(self.pack, input);
        self.wounds += u32::from(before.saturating_sub(self.view().hero.health));
        self.frames += 1;
    }

    fn result(&self) -> TrialResult {
        let view = self.view();
        let share = self.wounds * 100 / u32::from(view.progress.full_health());
        TrialResult {
            health_lost: if view.hero.health == 0 { 100 } else { share.min(100) },
            is_boss_beaten: view.boss().is_none()
                && super::tally::has_beaten_boss(self.pack, &self.world),
        }
    }

    fn walk_in_mashing(mut self, seed: u64) -> TrialResult {
        let mut player = SkilledPlayer::new(Goal::Ending, 1, Skill::Masher, seed);
        while !self.is_over()
            && let Ok(pads) = player.pads(self.pack, &self.world)
        {
            let mut input = Input::from(pads);
            input.commands.extend(player.menu_choice().map(MenuChoice::command));
            self.step(&input);
        }
        self.result()
    }

    /// Goes as near to `cell` as a walk leads.
    fn walk_to(mut self, cell: CellPos) -> Self {
        let mut controller = Controller::new(0);
        let mut task = Task::Wait;
        let mut frames = 0;
        while frames < WALKING_FRAMES && !self.is_over() {
            let view = self.view();
            if !self.is_held() {
                if task == Task::Wait {
                    task = Task::Stand(Route::onto(&view, cell, ANYWHERE).end().unwrap_or(cell));
                }
                if task.is_done(&view, false) {
                    break;
                }
                frames += 1;
            }
            let pad = controller.pad(&view, task, false);
            self.step(&pad.into());
        }
        self
    }

    fn stand(mut self, tactic: Tactic) -> TrialResult {
        let mut reader = Controller::new(0);
        let mut pad = Buttons::empty();
        let mut frames = 0;
        while frames < STANDING_FRAMES && !self.is_over() {
            let view = self.view();
            frames += u32::from(!self.is_held());
            pad = match self.is_held() {
                true => reader.pad(&view, Task::Wait, false),
                false => on_the_spot(&view, tactic, pad),
            };
            self.step(&pad.into());
        }
        self.result()
    }
}

/// The buttons of `tactic`, after those that were `held`.
fn on_the_spot(view: &View, tactic: Tactic, held: Buttons) -> Buttons {
    let hero = view.hero;
    let facing = match nearest_foe(view) {
        Some(foe) if tactic != Tactic::Turn => Dir::nearest(foe.at() - hero.at()),
        _ => hero.facing.clockwise(),
    };
    let is_charging = hero.state == HeroState::Sword || hero.charge > 0;
    if hero.state == HeroState::Free && held.is_empty() {
        Buttons::A | Buttons::toward(facing.step())
    } else if tactic == Tactic::Spin && is_charging && !hero.is_charged(view.pack) {
        Buttons::A
    } else {
        Buttons::empty()
    }
}
