//! Trying buttons on copies of the world before pressing them.

use super::attention::Attention;
use super::controller::Manoeuvre;
use super::exit::Exit;
use super::party::Party;
use super::task::Task;
use super::view::View;
use super::{fight, fire, tools};
use crate::content::{Behaviour, CELL, Tool, Xy};
use crate::sim::{Buttons, Event, EventKind, Hero, HeroState, PLAYERS, PlayerId};

/// Frames between looks ahead.
pub(super) const PERIOD: u32 = 8;
/// Frames that a look covers, and that a boomerang needs to go out and come home.
const HORIZON: i32 = 40;
const THROW_HORIZON: i32 = 60;
/// A boss can corner a hero from further off.
const BOSS_HORIZON: i32 = 60;
/// Frames that a look covers past a bomb's fuse.
const BLAST_HORIZON: i32 = 12;
/// Frames for which a throw's manoeuvre goes on after the press.
const WALK_AFTER_THROW: u8 = 36;
const STAND_AFTER_THROW: u8 = 8;
const WALK_AFTER_DASH: u8 = 28;

// What a forecast costs or earns. A cell of walking left costs 1.
const FALL: i32 = 4000;
const HURT: i32 = 1000;
/// Leaving the room or moving a block by accident.
const ACCIDENT: i32 = 600;
const HIT: i32 = 20;
/// Added to a fall or a hurt for each frame sooner that it comes.
const PER_FRAME_SOONER: i32 = 10;

/// The d-pad's eight directions, clockwise.
const HEADINGS: [Xy; 8] = [
    Xy::new(0, -1),
    Xy::new(1, -1),
    Xy::new(1, 0),
    Xy::new(1, 1),
    Xy::new(0, 1),
    Xy::new(-1, 1),
    Xy::new(-1, 0),
    Xy::new(-1, -1),
];

/// Ways to dodge, plainest first: a button to tap, and frames to hold a direction.
const DODGES: [(Buttons, u8); 5] = [
    (Buttons::empty(), 8),
    (Buttons::empty(), 18),
    (Buttons::empty(), 34),
    (Buttons::A, 12),
    (Buttons::SELECT, 24),
];

/// The last resort: raising a guard or leaping, if that tool is in hand.
const TOOL_DODGE: (Buttons, u8) = (Buttons::B, 34);

/// What came of some frames of play.
#[derive(Clone, Copy, Default)]
struct Forecast {
    /// By player. The sooner a mishap comes, the more it counts.
    harm: [i32; PLAYERS],
    /// Whether a hero is wounded, even if that is not counted as harm.
    has_wound: bool,
    hits: i32,
    cells_left: i32,
}

impl Forecast {
    fn is_safe(&self) -> bool {
        self.harm == [0; PLAYERS]
    }

    fn score(&self) -> i32 {
        self.hits * HIT - self.cells_left - self.harm.iter().sum::<i32>()
    }
}

/// Gives each hero a manoeuvre who would otherwise be hurt, or has a foe that no sword reaches.
pub(super) fn look_ahead(
    party: &mut Party,
    leader: &View,
    attention: &mut Attention,
    may_dodge: bool,
) {
    let mut forecast = simulate(party.clone(), leader, horizon(leader), may_dodge);
    let minds_wounds = may_dodge && attention.minds_wounds(leader.skill, forecast.has_wound);
    if minds_wounds != may_dodge {
        forecast = simulate(party.clone(), leader, horizon(leader), minds_wounds);
    }
    for player in party.players() {
        let Some(view) = View::of(leader.pack, leader.world, player, leader.skill) else {
            continue;
        };
        let mut trial = Trial { party, view, forecast, minds_wounds };
        let attacks = trial.throw(leader.hero.player) || trial.dash(leader.hero.player);
        if !attacks && forecast.harm[usize::from(player)] > 0 {
            trial.dodge();
        }
        forecast = trial.forecast;
    }
}

fn horizon(view: &View) -> i32 {
    if view.boss().is_some() { BOSS_HORIZON } else { HORIZON }
}

/// A search for one hero's next manoeuvre.
struct Trial<'a> {
    party: &'a mut Party,
    view: View<'a>,
    /// What comes of the manoeuvre that the hero has now.
    forecast: Forecast,
    minds_wounds: bool,
}

impl<'a> Trial<'a> {
    fn dodge(&mut self) {
        let player = usize::from(self.view.hero.player);
        let tool = self.view.hero.tool.and_then(|item| tools::of(&self.view, item));
        let shields = tool.is_some_and(|it| it.behaviour.is_held());
        let has_tool_dodge = shields || tool.is_some_and(|it| it.behaviour == Behaviour::Leap);
        for (button, frames) in DODGES.into_iter().chain(has_tool_dodge.then_some(TOOL_DODGE)) {
            for way in ways() {
                let is_guard = shields && button == Buttons::B;
                let manoeuvre = [(button | way, 1), (if is_guard { button } else { way }, frames)];
                self.keep_if(manoeuvre, horizon(&self.view), |new, old| new.score() > old.score());
            }
            if self.forecast.harm[player] == 0 {
                return;
            }
        }
    }

    /// Looks for a throw, and a walk while it is in the air, that hurts a foe. That finds the way
    /// to a shielded back as well as across a pit. Returns whether there was one.
    fn throw(&mut self, leader: PlayerId) -> bool {
        let Some((gap, tool, button)) = self.gap_to_throw_at(leader) else { return false };
        let is_laid = tool.behaviour == Behaviour::Lay;
        let frames = i32::from(tool.fuse) + if is_laid { BLAST_HORIZON } else { THROW_HORIZON };
        let is_diagonal = tool.diagonal;
        let walks = is_laid || tool.behaviour == Behaviour::Return;
        let is_ahead =
            |aim: &&Xy| aim.x * gap.x + aim.y * gap.y > 0 && (is_diagonal || aim.x * aim.y == 0);
        for &aim in HEADINGS.iter().filter(is_ahead) {
            for way in ways().take(if walks { usize::MAX } else { 1 }) {
                let manoeuvre = [
                    (button | Buttons::toward(aim), 1),
                    (way, if walks { WALK_AFTER_THROW } else { STAND_AFTER_THROW }),
                ];
                if self.keep_if(manoeuvre, frames, |new, old| {
                    new.is_safe() && new.hits > if is_diagonal { 0 } else { old.hits }
                }) {
                    return true;
                }
            }
        }
        if !is_diagonal {
            return false;
        }
        // Move, to find a better angle. The heading changes every 32 frames.
        let way = Buttons::toward(HEADINGS[(self.view.world.tick / 32 * 3 % 8) as usize]);
        self.keep_if([(way, 1), (way, 10)], HORIZON, |new, _| new.is_safe())
    }

    /// Looks for a dash through a foe that nothing else hurts, and a safe walk after it. Returns
    /// whether there was one.
    fn dash(&mut self, leader: PlayerId) -> bool {
        let view = self.view;
        let Task::Fight(serial) = self.party.task_of(&view, leader) else { return false };
        let Some(foe) = view.actor(serial) else { return false };
        let gap = foe.at() - view.hero.at();
        let is_worth_trying = view.hero.state == HeroState::Free
            && view.hero.can_dash(view.layout())
            && gap.length() < Hero::dash_length(view.pack) + CELL
            && fight::takes_dash(&view, foe);
        let aims = HEADINGS.into_iter().filter(|aim| aim.x * gap.x + aim.y * gap.y > 0);
        is_worth_trying
            && aims.flat_map(|aim| [[aim, aim], [aim, aim * -1]]).any(|ways| {
                let [aim, walk] = ways.map(Buttons::toward);
                let manoeuvre = [(Buttons::SELECT | aim, 1), (walk, WALK_AFTER_DASH)];
                self.keep_if(manoeuvre, HORIZON, |new, _| new.is_safe() && new.hits > 0)
            })
    }

    fn gap_to_throw_at(&self, leader: PlayerId) -> Option<(Xy, &'a Tool, Buttons)> {
        let view = &self.view;
        let hero = self.view.hero;
        let Task::Fight(serial) = self.party.task_of(view, leader) else { return None };
        let foe = view.actor(serial)?;
        let controller = self.party.controller(hero.player);
        let is_cut_off = controller.route.is_cut_off;
        let worn = &view.progress.kit(hero.player).worn;
        let charm = (!worn.is_empty()).then(|| tools::against(view, foe, is_cut_off)).flatten();
        let item = charm.filter(|it| worn.contains(it)).or(hero.tool)?;
        let tool = tools::of(view, item).filter(|tool| tool.behaviour.launches())?;
        let gap = foe.at() - hero.at();
        let is_worth_trying = hero.state == HeroState::Free
            && !fight::only_mashes(view, foe)
            && controller.manoeuvre.is_empty()
            && view.room.missiles.iter().all(|it| it.owner != hero.player)
            && gap.length()
                < (tools::range(tool).max(2) + 1) * CELL
                    + i32::from(view.pack.species[foe.species].body[0] / 2)
            && foe.is_vulnerable_to(view.pack, tool.strike)
            && (is_cut_off || !fight::can_hit_with_sword(view, foe));
        is_worth_trying.then_some((gap, tool, tools::button(view, item)))
    }

    /// Tries `manoeuvre`, and keeps it if its forecast `is_better` than the present one.
    fn keep_if(
        &mut self,
        manoeuvre: impl Into<Manoeuvre>,
        frames: i32,
        is_better: impl Fn(&Forecast, &Forecast) -> bool,
    ) -> bool {
        let manoeuvre = manoeuvre.into();
        let player = self.view.hero.player;
        let mut party = self.party.clone();
        party.controller_mut(player).manoeuvre = manoeuvre.clone();
        let forecast = simulate(party, &self.view, frames, self.minds_wounds);
        let is_kept = is_better(&forecast, &self.forecast);
        if is_kept {
            self.party.controller_mut(player).manoeuvre = manoeuvre;
            self.forecast = forecast;
        }
        is_kept
    }
}

/// Standing still, and each direction of the d-pad.
fn ways() -> impl Iterator<Item = Buttons> {
    std::iter::once(Xy::ZERO).chain(HEADINGS).map(Buttons::toward)
}

/// Lets `party` play a copy of the world for some frames, or until it leaves the room. Wounds
/// count as harm only for a player who `minds_wounds`; falls and accidents always do.
fn simulate(mut party: Party, now: &View, frames: i32, minds_wounds: bool) -> Forecast {
    let pack = now.pack;
    let mut world = now.world.clone();
    let mut forecast = Forecast::default();
    let may_push = matches!(
        party.task,
        Task::Step(_)
            | Task::Operate(..)
            | Task::Wait
            | Task::Launch(..)
            | Task::Leave(Exit::Ride(..))
            | Task::Follow(_)
            | Task::Alight(_)
    );
    let may_turn = now.boss().is_none() || !matches!(party.task, Task::Fight(_));
    let may_leave = matches!(party.task, Task::Leave(_) | Task::Talk(_) | Task::Operate(..))
        || now.hero.ride.is_some();
    let carries_fire = fire::is_carried_for(now, party.task);
    for frame in 0..frames {
        let Some(leader) = party.leader(pack, &world) else { break };
        if frame > 0 {
            party.update_done(&leader);
        }
        let pads = party.pads(&leader);
        let leader_player = leader.hero.player;
        // A partner who dodges through another door takes the party with them.
        let is_at_exit = match party.task {
            Task::Leave(exit @ Exit::Door(_)) => leader.distance_to(exit.at(leader.def)) < 2 * CELL,
            _ => true,
        };
        world.step(pack, &pads.into());
        let soon = (frames - frame) * PER_FRAME_SOONER;
        let is_out = |player| world.hero(player).is_some_and(|(_, hero)| !hero.is_burning());
        // A partner on another screen comes and goes without ending anything.
        let is_own = |event: &Event| match event.kind {
            EventKind::Entered(player) => party.players().contains(&player),
            _ => world.heroes().any(|it| {
                party.players().contains(&it.player) && matches!(it.state, HeroState::Departing(_))
            }),
        };
        for event in world.events() {
            match event.kind {
                EventKind::Hit(_) => forecast.hits += 1,
                EventKind::HeroHurt(player) | EventKind::HeroDown(player) => {
                    forecast.has_wound = true;
                    forecast.harm[usize::from(player)] += (HURT + soon) * i32::from(minds_wounds);
                }
                EventKind::Fell | EventKind::Splashed => {
                    let fell = world.heroes().filter(|it| it.state == HeroState::Falling);
                    fell.for_each(|hero| forecast.harm[usize::from(hero.player)] += FALL + soon);
                    let mut drops =
                        world.heroes().filter(|it| matches!(it.state, HeroState::Departing(_)));
                    if let Some(hero) = drops.next() {
                        let is_meant = may_leave && hero.player == leader_player;
                        forecast.harm[usize::from(hero.player)] +=
                            if is_meant { 0 } else { FALL + soon };
                        return forecast;
                    }
                }
                EventKind::Used(it) if pack.objects[it].turns && !may_turn => {
                    forecast.harm = forecast.harm.map(|it| it + ACCIDENT)
                }
                EventKind::Snuffed if carries_fire && is_out(leader_player) => {
                    forecast.harm[usize::from(leader_player)] += ACCIDENT
                }
                EventKind::Pushed if !may_push => {
                    forecast.harm = forecast.harm.map(|it| it + ACCIDENT)
                }
                EventKind::Entered(_) | EventKind::Departed { .. } if is_own(event) => {
                    let cost = if may_leave && is_at_exit { 0 } else { ACCIDENT };
                    forecast.harm = forecast.harm.map(|it| it + cost);
                    return forecast;
                }
                _ => {}
            }
        }
    }
    forecast.cells_left =
        party.controllers.iter().map(|controller| controller.route.length() as i32).sum();
    forecast
}
