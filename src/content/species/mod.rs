//! Kinds of actor: stats, and named states built from a closed set of verbs.

mod lint;
mod read;

use std::collections::BTreeSet;

use serde::Deserialize;

use super::art::Animation;
use super::music::{EffectId, TuneId};
use super::{Change, Condition, Difficulty};
use super::{
    Dialogue, DialogueAction, Dir, Flag, Id, Loot, Named, Object, Speed, Strike, Table, Weapon,
};

pub(super) use read::{declare, load};

/// What an actor is to the heroes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Enemy,
    /// An enemy whose defeat is recorded, and takes the room's other enemies with it.
    Boss,
    /// Blocks the way and can be talked to, but neither hurts nor is hurt.
    Villager,
    /// Hurts, but need not be beaten to clear a room, and is gone once it hits.
    Shot,
}

/// What stops an actor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gait {
    /// Anything solid, and liquid. It keeps out of holes unless it is heedless or knocked back.
    #[default]
    Walk,
    /// Solid terrain only.
    Fly,
    /// Only the room's edge.
    Phase,
    /// Anything but liquid, belts and currents.
    Swim,
}

/// How an actor moves while in a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    #[default]
    Still,
    /// Stands and faces the nearest hero.
    Watch,
    /// Along the compass, turning at random and at walls.
    March,
    /// In wavering curves.
    Flit,
    /// At the nearest hero, heedless of holes.
    Chase,
    /// Along the compass at the nearest hero, turning only every quarter of a second.
    Stalk,
    /// At the nearest hero, with momentum that carries it past.
    Drift,
    /// Away from the nearest hero.
    Flee,
    /// Straight along its aim, heedless of holes.
    Lunge,
    /// Straight ahead along the compass, heedless of holes.
    Rush,
    /// On a slant, rebounding from whatever stops it.
    Bounce,
    /// Around the nearest hero.
    Circle,
    /// To the nearest hero, round walls, holes and belts.
    Hunt,
    /// Round the nearest hero to their back, just out of a sword's reach.
    Flank,
    /// To the spot that it aimed at, arriving as its state ends if its speed allows.
    Pounce,
    /// With the drift of its cell.
    Ride,
    /// To the nearest object of the kind that its state `seeks`.
    Seek,
    /// To the nearest flame in its sight.
    #[serde(rename = "seek-fire")]
    SeekFire,
}

/// What an actor does as it enters a state.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action<S = Id<Species>, O = Id<Object>, D = Id<Dialogue>> {
    /// Locks on to where the nearest hero is now.
    Aim,
    /// Aims somewhere at random.
    AimAnywhere,
    /// Sends `count` actors along its aim, `spread` sixteenths of a turn apart.
    Shoot {
        actor: S,
        count: u8,
        spread: u8,
    },
    /// Raises an actor beside it, unless `most` of them are there already.
    Summon {
        actor: S,
        most: u8,
    },
    Become(S),
    Vanish,
    /// Faces and aims this way.
    Face(Dir),
    /// Turns the room, or turns it back.
    Turn,
    /// Puts an object in its cell, if that is bare floor.
    Lay(O),
    /// Uses up each such object that it is touching.
    Use(O),
    /// Uses up each such object in its screen's reach.
    UseAll(O),
    /// Jumps to one such object, at random.
    Warp(O),
    /// Holds the heroes for a dialogue or a scene.
    Say(D),
}

/// What happens to a blow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Guard {
    #[default]
    Open,
    /// Blocked unless it comes from behind.
    Front,
    /// Blocked only if it comes head-on.
    Shield,
    /// Blocked from every side.
    Full,
    /// Passes through, and the actor's touch is harmless.
    Faded,
}

/// A reason to change state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StateCondition<O = Id<Object>, W = Weapon> {
    /// The state's time has run out.
    Done,
    /// A hero is within its sight.
    Sees,
    /// No hero is within one and a half times its sight.
    Loses,
    /// A hero is within this many pixels.
    Near(u8),
    /// A hero in sight is straight north, south, east or west.
    InLine,
    /// Nothing that would stop or swallow it lies on the line to the nearest hero.
    Clear,
    /// The nearest hero faces it.
    Faced,
    /// A hero is swinging or spinning at it, from near enough to hit or nearly.
    SwungAt,
    /// A hero in sight has lately swung or spun, and struck no actor.
    Missed,
    /// It has just blocked a blow.
    Guarded,
    /// Another enemy nearby is aiming or charging.
    AllyAttacks,
    /// The game is played at this difficulty.
    Difficulty(Difficulty),
    /// It walked into something.
    Blocked,
    /// It has just been hurt.
    Hurt,
    /// It has just been hurt by this weapon.
    HurtBy(W),
    /// It has this much health or less.
    HealthAtMost(u8),
    /// True this many times in 100, each frame that it is asked.
    Chance(u8),
    /// The room is turned.
    Turned,
    /// The room is not dark, or it is in the light of some object.
    Lit,
    /// There is a flame in its sight that it would seek.
    SeesFire,
    /// It has just put a flame out.
    Snuffed,
    /// It is touching such an object.
    By(O),
    /// There is such an object within a screen of it.
    Any(O),
}

/// Goes to the state at index `to` once all of `when` hold, and none of `unless`.
#[derive(Clone, Debug)]
pub struct Transition {
    pub when: Vec<StateCondition>,
    pub unless: Vec<StateCondition>,
    /// What must hold of the party too.
    pub needs: Condition,
    pub to: u8,
}

#[derive(Clone, Debug, Default)]
pub struct State {
    pub name: String,
    pub animation: Id<Animation>,
    /// Shown over its head, as a warning.
    pub badge: Option<Id<Animation>>,
    pub sound: Option<EffectId>,
    pub movement: Movement,
    pub speed: Speed,
    /// What [`Movement::Seek`] goes to.
    pub seeks: Option<Id<Object>>,
    /// The least and most frames until [`StateCondition::Done`].
    pub frames: [u16; 2],
    /// How high it leaps in the course of the state, in pixels.
    pub leap: u8,
    pub guard: Guard,
    /// If there are any, every other weapon is blocked.
    pub hurt_only_by: Vec<Weapon>,
    /// Whether the screen shakes as the state begins.
    pub quake: bool,
    /// Shown while any actor in the room is in the state.
    pub screen_effects: Vec<Id<super::ScreenEffect>>,
    pub actions: Vec<Action>,
    /// Made as it begins.
    pub changes: Vec<Change>,
    /// The first that holds is taken.
    pub next: Vec<Transition>,
}

impl State {
    /// Whether it takes aim or charges.
    pub(crate) fn is_attacking(&self) -> bool {
        matches!(self.movement, Movement::Lunge | Movement::Rush | Movement::Pounce)
            || self.actions.contains(&Action::Aim)
    }

    /// What it says as it begins.
    pub(crate) fn dialogues(&self) -> impl Iterator<Item = Id<Dialogue>> {
        self.actions.iter().filter_map(|action| match *action {
            Action::Say(dialogue) => Some(dialogue),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Species {
    pub role: Role,
    pub gait: Gait,
    pub health: u8,
    /// Half hearts that its touch costs.
    pub touch: u8,
    /// Width and height of its box.
    pub body: [u8; 2],
    /// The radius within which it notices a hero, in pixels.
    pub sight: u16,
    /// Whether it shrugs off knock-back and stunning.
    pub heavy: bool,
    /// Whether it is seen even in the dark.
    pub shines: bool,
    /// Whether it is a fire, from which blades and missiles catch, and which lights what it touches.
    pub burns: bool,
    /// Whether its touch puts flames out.
    pub snuffs: bool,
    /// Whether fire hurts it in any state, and it keeps away from objects that ward.
    pub gloom: bool,
    /// Weapons that it always blocks.
    pub immune: Vec<Weapon>,
    /// Weapons that do double damage.
    pub weak: Vec<Weapon>,
    pub drops: Vec<Loot>,
    pub dialogue: Option<Id<Dialogue>>,
    /// Said or played when it is beaten, falls or vanishes.
    pub on_defeat: Option<Id<Dialogue>>,
    /// What scenes have it show.
    pub poses: BTreeSet<Id<Animation>>,
    /// Set when a boss is beaten, so that it stays so.
    pub beaten: Option<Id<Flag>>,
    /// Played while it lives.
    pub tune: Option<TuneId>,
    /// The index of its first state.
    pub start: u8,
    pub states: Vec<State>,
}

impl Named for Species {
    const KIND: &str = "actor";
}

impl Species {
    /// Frames in which a struck actor cannot be struck again: longer than a sword stays out.
    pub(crate) const INVULNERABLE_FRAMES: u8 = 14;

    /// `first`, and all that it turns into or raises by itself.
    pub fn forms(first: Id<Self>, species: &Table<Self>) -> BTreeSet<Id<Self>> {
        let mut waiting = vec![first];
        let mut forms = BTreeSet::new();
        while let Some(form) = waiting.pop() {
            let states = if forms.insert(form) { &species[form].states[..] } else { &[] };
            for action in states.iter().flat_map(|state| &state.actions) {
                if let Action::Become(actor) | Action::Summon { actor, .. } = *action {
                    waiting.push(actor);
                }
            }
        }
        forms
    }

    /// Whether it must be beaten to clear a room.
    pub fn is_foe(&self) -> bool {
        matches!(self.role, Role::Enemy | Role::Boss)
    }

    /// Whether it covers so much of the screen that a flicker would count as a flashing area.
    pub(crate) fn is_large(&self) -> bool {
        const LARGE_WIDTH: u8 = 20;
        self.role == Role::Boss || self.body[0] >= LARGE_WIDTH
    }

    /// Whether it is of the gloom and `strike` is fire, against which nothing protects it.
    pub(crate) fn is_exposed_by(&self, strike: Strike) -> bool {
        self.gloom && strike.is_fire()
    }

    /// Whether `strike` would hurt it in `state`, from at least one side.
    pub(crate) fn is_vulnerable_to(&self, state: &State, strike: Strike) -> bool {
        let hurts = |weapon| {
            !self.immune.contains(&weapon)
                && (state.hurt_only_by.is_empty() || state.hurt_only_by.contains(&weapon))
        };
        matches!(state.guard, Guard::Open | Guard::Front | Guard::Shield)
            && strike.weapons().any(hurts)
            || self.is_exposed_by(strike)
    }

    /// The health that `strike` takes from it.
    pub(crate) fn damage_from(&self, strike: Strike) -> u8 {
        let is_burnt = strike.is_alight() && !self.immune.contains(&Weapon::Fire);
        let doublings = u8::from(is_burnt) + u8::from(strike.is_one_of(&self.weak));
        strike.damage.saturating_mul(1 << doublings)
    }

    /// Whether it stays away from objects that ward. One that is, or may turn into or raise, anything
    /// but a plain enemy does not, since the story may need that.
    pub(crate) fn shuns_wards(&self) -> bool {
        let mut actions = self.states.iter().flat_map(|state| &state.actions);
        self.gloom
            && self.role == Role::Enemy
            && !actions.any(|action| matches!(action, Action::Become(_) | Action::Summon { .. }))
    }

    /// Every animation that it shows.
    pub fn animations(&self) -> impl Iterator<Item = Id<Animation>> {
        let own = self.states.iter().flat_map(|it| std::iter::once(it.animation).chain(it.badge));
        own.chain(self.poses.iter().copied())
    }

    /// Every dialogue that it may begin.
    pub(crate) fn dialogues(&self) -> impl Iterator<Item = Id<Dialogue>> {
        self.states.iter().flat_map(State::dialogues).chain(self.dialogue).chain(self.on_defeat)
    }

    /// The kinds of actor that it shoots, summons or turns into, in a fight or in talk.
    pub(crate) fn offspring(&self, dialogues: &Table<Dialogue>) -> Vec<Id<Self>> {
        let actions = self.states.iter().flat_map(|state| &state.actions);
        let fought = actions.filter_map(|action| match *action {
            Action::Shoot { actor, .. } | Action::Summon { actor, .. } | Action::Become(actor) => {
                Some(actor)
            }
            _ => None,
        });
        let actions = self.dialogues().flat_map(|id| Dialogue::actions_from(id, dialogues));
        let talked = actions.filter_map(|action| match *action {
            DialogueAction::Become(actor) => Some(actor),
            _ => None,
        });
        fought.chain(talked).collect()
    }
}
