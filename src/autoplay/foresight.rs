//! Trying buttons on copies of the world before pressing them.

use super::crew::Crew;
use super::errand::Errand;
use super::hand::Manoeuvre;
use super::sight::Sight;
use super::{fight, tools};
use crate::content::{CELL, Weapon, Xy};
use crate::sim::{Buttons, EventKind, HeroState, PLAYERS, Slot};

/// Frames between looks ahead.
pub(super) const PERIOD: u32 = 8;
/// Frames that a look covers, and that a boomerang needs to go out and come home.
const HORIZON: i32 = 40;
const THROW_HORIZON: i32 = 60;
/// A boss can corner a hero from further off.
const BOSS_HORIZON: i32 = 60;
/// Frames that a look covers past a bomb's fuse.
const BLAST_HORIZON: i32 = 12;

// What a future costs or earns. A cell of walking left costs 1.
const FALL: i32 = 4000;
const WOUND: i32 = 1000;
/// Leaving the room or moving a block by accident.
const BLUNDER: i32 = 600;
const HIT: i32 = 20;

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

/// What came of some frames of play.
#[derive(Clone, Copy, Default)]
struct Future {
    /// By slot. The sooner a mishap comes, the more it counts.
    harm: [i32; PLAYERS],
    hits: i32,
    cells_left: i32,
}

impl Future {
    fn is_safe(&self) -> bool {
        self.harm == [0; PLAYERS]
    }

    fn score(&self) -> i32 {
        self.hits * HIT - self.cells_left - self.harm.iter().sum::<i32>()
    }
}

/// Gives each hand a manoeuvre if it would otherwise be hurt, or has a foe that no sword reaches.
pub(super) fn look_ahead(crew: &mut Crew, leader: &Sight) {
    let mut future = foresee(crew.clone(), leader, horizon(leader));
    for slot in 0..crew.hands.len() as Slot {
        let Some(sight) = Sight::of(leader.pack, leader.world, slot) else { continue };
        let mut trial = Trial { crew, sight, future };
        if !trial.throw(leader.hero.slot) && future.harm[usize::from(slot)] > 0 {
            trial.dodge();
        }
        future = trial.future;
    }
}

fn horizon(sight: &Sight) -> i32 {
    if sight.boss().is_some() { BOSS_HORIZON } else { HORIZON }
}

/// A search for one hero's next manoeuvre.
struct Trial<'a> {
    crew: &'a mut Crew,
    sight: Sight<'a>,
    /// What comes of the manoeuvre that the hero has now.
    future: Future,
}

impl Trial<'_> {
    fn dodge(&mut self) {
        let slot = usize::from(self.sight.hero.slot);
        for (button, frames) in DODGES {
            for way in ways() {
                let manoeuvre = [(button | way, 1), (way, frames)];
                self.keep_if(manoeuvre, horizon(&self.sight), |new, old| new.score() > old.score());
            }
            if self.future.harm[slot] == 0 {
                return;
            }
        }
    }

    /// Looks for a throw, and a walk while it is in the air, that hurts a foe. That finds the way
    /// to a shielded back as well as across a pit. Returns whether there was one.
    fn throw(&mut self, leader: Slot) -> bool {
        let Some((gap, weapon)) = self.gap_to_throw_at(leader) else { return false };
        let fuse = i32::from(self.sight.pack.rules.feel.bomb_fuse);
        let frames = if weapon == Weapon::Bomb { fuse + BLAST_HORIZON } else { THROW_HORIZON };
        let (slants, walks) =
            (weapon == Weapon::Boomerang, matches!(weapon, Weapon::Boomerang | Weapon::Bomb));
        let is_ahead =
            |aim: &&Xy| aim.x * gap.x + aim.y * gap.y > 0 && (slants || aim.x * aim.y == 0);
        for &aim in HEADINGS.iter().filter(is_ahead) {
            for way in ways().take(if walks { usize::MAX } else { 1 }) {
                let manoeuvre =
                    [(Buttons::B | Buttons::toward(aim), 1), (way, if walks { 36 } else { 8 })];
                if self.keep_if(manoeuvre, frames, |new, old| {
                    new.is_safe() && new.hits > if slants { 0 } else { old.hits }
                }) {
                    return true;
                }
            }
        }
        if !slants {
            return false;
        }
        // Somewhere else may have a better angle. The heading wanders round the compass.
        let way = Buttons::toward(HEADINGS[(self.sight.world.tick / 32 * 3 % 8) as usize]);
        self.keep_if([(way, 1), (way, 10)], HORIZON, |new, _| new.is_safe())
    }

    fn gap_to_throw_at(&self, leader: Slot) -> Option<(Xy, Weapon)> {
        let (sight, hero) = (&self.sight, self.sight.hero);
        let Errand::Fight(serial) = self.crew.errand_of(sight, leader) else { return None };
        let (foe, hand) = (sight.actor(serial)?, &self.crew.hands[usize::from(hero.slot)]);
        let weapon = tools::weapon_of(sight, hero.tool?)?;
        let is_cut_off = hand.route.is_cut_off;
        let gap = foe.at() - hero.at();
        let is_worth_trying = hero.state == HeroState::Free
            && hand.manoeuvre.is_empty()
            && sight.room.missiles.iter().all(|it| it.owner != hero.slot)
            && gap.length()
                < (tools::range(sight, weapon).max(2) + 1) * CELL
                    + i32::from(sight.pack.species[foe.species].body[0] / 2)
            && fight::is_open_to(sight, foe, weapon)
            && (is_cut_off || !fight::is_open_to_sword(sight, foe));
        is_worth_trying.then_some((gap, weapon))
    }

    /// Tries `manoeuvre`, and takes it up if its future `is_better` than the present one.
    fn keep_if(
        &mut self,
        manoeuvre: impl Into<Manoeuvre>,
        frames: i32,
        is_better: impl Fn(&Future, &Future) -> bool,
    ) -> bool {
        let (manoeuvre, slot) = (manoeuvre.into(), usize::from(self.sight.hero.slot));
        let mut crew = self.crew.clone();
        crew.hands[slot].manoeuvre = manoeuvre.clone();
        let future = foresee(crew, &self.sight, frames);
        let is_kept = is_better(&future, &self.future);
        if is_kept {
            (self.crew.hands[slot].manoeuvre, self.future) = (manoeuvre, future);
        }
        is_kept
    }
}

/// Standing still, and each direction of the d-pad.
fn ways() -> impl Iterator<Item = Buttons> {
    std::iter::once(Xy::ZERO).chain(HEADINGS).map(Buttons::toward)
}

/// Lets `crew` play a copy of the world for some frames, or until it leaves the room.
fn foresee(mut crew: Crew, now: &Sight, frames: i32) -> Future {
    let (pack, mut world, mut future) = (now.pack, now.world.clone(), Future::default());
    let may_push = matches!(crew.errand, Errand::Step(_) | Errand::Operate(..) | Errand::Wait);
    let may_turn = now.boss().is_none() || !matches!(crew.errand, Errand::Fight(_));
    let may_leave = matches!(crew.errand, Errand::Leave(_) | Errand::Talk(_) | Errand::Operate(..));
    for frame in 0..frames {
        let Some(leader) = crew.leader(pack, &world) else { break };
        if frame > 0 {
            crew.review(&leader);
        }
        let (pads, leader_slot) = (crew.pads(&leader), leader.hero.slot);
        world.step(pack, &pads.into());
        let soon = (frames - frame) * 10;
        for event in world.events() {
            match event.kind {
                EventKind::Hit(_) => future.hits += 1,
                EventKind::HeroHurt(slot) | EventKind::HeroDown(slot) => {
                    future.harm[usize::from(slot)] += WOUND + soon;
                }
                EventKind::Fell | EventKind::Splashed => {
                    let fell = world.heroes().filter(|it| it.state == HeroState::Falling);
                    fell.for_each(|hero| future.harm[usize::from(hero.slot)] += FALL + soon);
                    let mut drops =
                        world.heroes().filter(|it| matches!(it.state, HeroState::Departing(_)));
                    if let Some(hero) = drops.next() {
                        let is_meant = may_leave && hero.slot == leader_slot;
                        future.harm[usize::from(hero.slot)] +=
                            if is_meant { 0 } else { FALL + soon };
                        return future;
                    }
                }
                EventKind::Used(it) if pack.objects[it].turns && !may_turn => {
                    future.harm = future.harm.map(|it| it + BLUNDER)
                }
                EventKind::Pushed if !may_push => future.harm = future.harm.map(|it| it + BLUNDER),
                EventKind::Entered(_) | EventKind::Departed { .. } => {
                    future.harm = future.harm.map(|it| if may_leave { it } else { it + BLUNDER });
                    return future;
                }
                _ => {}
            }
        }
    }
    future.cells_left = crew.hands.iter().map(|hand| hand.route.length() as i32).sum();
    future
}
