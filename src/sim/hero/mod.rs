//! A hero: one player's state machine.

mod actions;
mod ground;
mod guard;
mod leap;
mod parry;
mod ride;
mod spin;
mod talk;
mod tools;
mod walk;
mod watch;

use serde::{Deserialize, Serialize};

use super::actor::count_down;
use super::combat::KNOCKBACK_FRAMES;
use super::room::{Request, Tick};
use super::{Acting, Buttons, EntryPoint, EventKind, PlayerId, Position, TextSpeed};
use crate::content::{
    CELL, Dir, DoorSide, Feel, Hazard, Id, Item, Object, Rect, SUBPIXELS, Tool, Xy,
};

pub use guard::BeamMeeting;
pub use talk::Talk;

/// Frames from one room's doorway to the floor of the next.
pub const CROSSING_FRAMES: u16 = 45;
/// Frames in which the picture fades out, and then loads and fades in, around a portal.
const DEPARTING_FRAMES: u16 = 14;
pub(super) const ARRIVING_FRAMES: u16 = 18;
/// Frames of safety after a dash or a pull, to get clear of whatever it ended in.
const LANDING_GRACE_FRAMES: u8 = 8;
/// Frames for which enemies answer a swing at nothing.
const MISS_FRAMES: u8 = 30;
const THROW_FRAMES: u16 = 8;
const FALL_FRAMES: u16 = 40;
/// Frames with no button down, after which partners need not wait for a hero: 20 seconds.
const IDLE_FRAMES: u16 = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HeroState {
    /// Standing or walking, as the player chooses.
    Free,
    Sword,
    Spin,
    Lift,
    Throw,
    Dash {
        velocity: Xy,
    },
    Hurt {
        knockback: Xy,
    },
    /// Waiting for the hook to catch or come back.
    Grappling,
    /// On the way to an anchor, out of reach of everything.
    Pulled {
        to: Xy,
        /// In subpixels a frame.
        speed: i32,
    },
    /// Holding up this shield or mirror.
    Guarding(Id<Tool>),
    /// In the air for this many frames.
    Leaping {
        velocity: Xy,
        frames: u8,
    },
    Falling,
    /// Out of health, until helped up.
    Down,
    Talking(Talk),
    /// Held by a scene.
    Watching(Acting),
    /// Looking at a menu page.
    Browsing,
    /// Walking in from the next room.
    Crossing {
        heading: Dir,
    },
    /// Fading out in the portal of this index.
    Departing(u32),
    Arriving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub player: PlayerId,
    pub position: Position,
    pub facing: Dir,
    pub state: HeroState,
    /// Frames spent in this state; when free, since the hero began to walk or to stand.
    pub clock: u16,
    /// Where the d-pad pointed on the last free frame.
    pub walk_direction: Xy,
    /// In half hearts.
    pub health: u8,
    /// The way that ice is taking the hero.
    pub slide: Option<Dir>,
    /// The index of the movable that the hero is on.
    pub ride: Option<u16>,
    pub kills: u32,
    pub carrying: Option<Id<Object>>,
    /// What B uses.
    pub tool: Option<Id<Item>>,
    /// Frames for which the blade still burns.
    pub flame: u16,
    /// What A would act on instead of swinging.
    pub prompt: Option<Xy>,
    /// Frames left of safety after a hit, during which the hero blinks.
    pub invulnerable_frames: u8,
    /// Frames until the next dash.
    pub dash_cooldown: u8,
    /// Frames for which A has charged a spin.
    pub charge: u8,
    /// Whether this hero shares a screen, and so must stay with the others who do.
    pub tethered: bool,
    pub text_speed: TextSpeed,
    /// Where the hero came into this room.
    pub entry: EntryPoint,
    /// Where the hero came into this place.
    pub entrance: EntryPoint,
    /// Frames since a button was down, up to [`IDLE_FRAMES`].
    idle: u16,
    /// Frames left of safety without blinking, after coming in or talking.
    pub(super) grace_frames: u8,
    pub(super) hit_stop: u8,
    /// Hundredths of a half heart left over when the difficulty scales damage. The next hit adds
    /// them.
    pub(super) damage_remainder: u8,
    /// Where a fall puts the hero back.
    pub(super) safe_ground: Xy,
    /// False until the hero has stood clear of every portal.
    pub portals_armed: bool,
    /// Whether the last fall was into liquid, which does no harm.
    fell_in_liquid: bool,
    /// Frames spent walking into something.
    push_frames: u8,
    /// Frames until a swing can parry again, and whether the last one could.
    sword_rest: u8,
    is_swing_timed: bool,
    /// Whether this swing or spin has met an actor.
    has_struck: bool,
    /// Frames for which enemies still answer one that met none.
    pub(super) miss_frames: u8,
    /// Whether this spin has had its hit-stop.
    has_spin_stopped: bool,
    held: Buttons,
    /// Presses that wait for the hero to be free, and the frames for which they still will.
    buffered: Buttons,
    buffer_left: u8,
}

impl Hero {
    /// How far overhead something is carried, in pixels.
    pub(crate) const CARRY_HEIGHT: i32 = 12;
    /// From a hero's centre to the point that they stand on.
    pub(crate) const FOOT_OFFSET: Xy = Xy::new(0, 3);
    /// Frames that lifting something takes.
    pub(crate) const LIFT_FRAMES: u16 = 8;
    /// The reach and width of the box in which A talks to a villager. It reaches across a counter.
    pub(crate) const TALK_BOX: [u8; 2] = [34, 14];
    /// How near a fallen partner must be for A to help them up, in pixels.
    pub(crate) const HELP_RANGE: i32 = 20;

    pub(super) fn new(player: PlayerId, entry: EntryPoint, health: u8) -> Self {
        Self {
            player,
            position: Position::at(entry.at),
            facing: entry.facing,
            state: HeroState::Free,
            clock: 0,
            walk_direction: Xy::ZERO,
            health,
            slide: None,
            ride: None,
            kills: 0,
            carrying: None,
            tool: None,
            flame: 0,
            prompt: None,
            invulnerable_frames: 0,
            dash_cooldown: 0,
            charge: 0,
            tethered: false,
            text_speed: TextSpeed::default(),
            entry,
            entrance: entry,
            idle: 0,
            grace_frames: 0,
            hit_stop: 0,
            // Half full, so that on easy play the first hit is felt.
            damage_remainder: 50,
            safe_ground: entry.at,
            portals_armed: false,
            fell_in_liquid: false,
            push_frames: 0,
            sword_rest: 0,
            is_swing_timed: false,
            has_struck: false,
            miss_frames: 0,
            has_spin_stopped: false,
            held: Buttons::empty(),
            buffered: Buttons::empty(),
            buffer_left: 0,
        }
    }

    /// The centre of the hero's 16×16 picture.
    pub fn at(&self) -> Xy {
        self.position.pixel()
    }

    /// The box that enemies hurt, smaller than the picture.
    pub(crate) fn body(&self) -> Rect {
        Rect::around(self.at() + Xy::new(0, 2), [10, 10])
    }

    /// The box that walls stop. The head may overlap what is north of it.
    pub fn feet(&self) -> Rect {
        Self::feet_at(self.at())
    }

    /// [`Self::feet`], for a hero centred at `at`.
    pub(crate) fn feet_at(at: Xy) -> Rect {
        Rect::around(at + Self::FOOT_OFFSET, [12, 10])
    }

    /// The point that presses switches and falls into holes.
    pub fn foot_point(&self) -> Xy {
        self.at() + Self::FOOT_OFFSET
    }

    /// The box that the sword hits, while it is out.
    pub fn sword_box(&self, feel: &Feel) -> Option<Rect> {
        let first = u16::from(feel.sword_wind_up);
        let active = first..first + u16::from(feel.sword_active);
        (self.state == HeroState::Sword && active.contains(&self.clock))
            .then(|| self.ahead(feel.sword_reach, feel.sword_width))
    }

    /// A box from the hero's centre, the way they face.
    pub(crate) fn ahead(&self, reach: u8, width: u8) -> Rect {
        let size = if self.facing.is_across() { [reach, width] } else { [width, reach] };
        Rect::around(self.at() + self.facing.step() * (i32::from(reach) / 2), size)
    }

    /// Whether a swing or a spin is on its way to `body`, or will only just fall short.
    pub(super) fn is_swinging_at(&self, feel: &Feel, body: Rect) -> bool {
        const MARGIN: u8 = 6;
        let reach = feel.sword_reach.saturating_add(MARGIN);
        match self.state {
            HeroState::Sword => {
                self.clock < u16::from(feel.sword_wind_up) + u16::from(feel.sword_active)
                    && self.ahead(reach, feel.sword_width.saturating_add(MARGIN)).overlaps(body)
            }
            HeroState::Spin => {
                self.clock < Self::SPIN_FRAMES
                    && Rect::around(self.at(), [reach.saturating_mul(2); 2]).overlaps(body)
            }
            _ => false,
        }
    }

    pub(crate) fn is_dash_ready(&self) -> bool {
        self.dash_cooldown == 0
    }

    /// Whether the player seems to have left the controls.
    pub(crate) fn is_idle(&self) -> bool {
        self.idle >= IDLE_FRAMES
    }

    pub(super) fn enter(&mut self, state: HeroState) {
        self.state = state;
        self.clock = 0;
        self.prompt = None;
        self.charge = 0;
        self.has_struck = false;
    }

    /// Whether the hero is on their feet in the room, to be chased and to pick things up.
    pub(super) fn is_active(&self) -> bool {
        use HeroState::{Dash, Free, Grappling, Hurt, Lift, Sword, Throw};
        matches!(self.state, Free | Grappling | Sword | Lift | Throw | Dash { .. } | Hurt { .. })
            || matches!(
                self.state,
                HeroState::Spin | HeroState::Guarding(_) | HeroState::Leaping { .. }
            )
    }

    /// Whether a foe's touch gets to the hero, who may be dashing or leaping past it.
    pub(super) fn is_within_reach(&self) -> bool {
        self.is_active()
            && !matches!(self.state, HeroState::Dash { .. } | HeroState::Leaping { .. })
    }

    pub(super) fn can_be_hurt(&self) -> bool {
        self.is_within_reach() && self.invulnerable_frames == 0 && self.grace_frames == 0
    }
}

impl Tick<'_> {
    pub fn step_hero(&mut self, hero: &mut Hero, pad: Buttons) {
        let feel = self.feel();
        let pressed = pad - std::mem::replace(&mut hero.held, pad);
        hero.idle = if pad.is_empty() { hero.idle.saturating_add(1).min(IDLE_FRAMES) } else { 0 };
        let actions = pressed & Buttons::ACTIONS;
        if !actions.is_empty() {
            hero.buffered = actions;
            hero.buffer_left = feel.press_buffer;
        } else if hero.hit_stop == 0 && !count_down(&mut hero.buffer_left) {
            hero.buffered = Buttons::empty();
        }
        if count_down(&mut hero.hit_stop) {
            return;
        }
        count_down(&mut hero.invulnerable_frames);
        count_down(&mut hero.grace_frames);
        if feel.fair_fights && hero.is_in_conversation() {
            hero.grace_frames = feel.room_calm.saturating_mul(2);
        }
        count_down(&mut hero.sword_rest);
        count_down(&mut hero.miss_frames);
        if self.refills_dash(hero) && count_down(&mut hero.dash_cooldown) && hero.dash_cooldown == 0
        {
            self.emit(hero.at(), EventKind::DashReady(hero.player));
        }
        self.burn_down(hero);
        hero.clock = hero.clock.saturating_add(1);
        let was_airborne = self.is_airborne(hero);
        if self.length_of(hero.state).is_some_and(|frames| hero.clock >= frames) {
            self.finish_state(hero);
        }
        // A hero who has just become free acts at once, and an action has effect at once. One who has
        // just come down must touch the ground first, or could leap again from a hole.
        if hero.state == HeroState::Free && !was_airborne {
            self.choose_action(hero, pad);
            self.charge(hero, pad);
        }
        let was_pulled = matches!(hero.state, HeroState::Pulled { .. });
        let came_from = hero.foot_point().cell();
        match hero.state {
            HeroState::Free => self.walk(hero, pad.direction()),
            HeroState::Sword => self.swing(hero),
            HeroState::Spin => self.spin(hero),
            HeroState::Dash { velocity } => self.dash(hero, velocity),
            HeroState::Hurt { knockback } => self.knock_hero(hero, knockback),
            HeroState::Talking(talk) if hero.clock > 0 => self.talk(hero, talk, pressed),
            HeroState::Watching(acting) => hero.watch(acting),
            HeroState::Pulled { to, speed } => pull(hero, to, speed),
            HeroState::Guarding(tool) => self.hold_guard(hero, tool, pad),
            HeroState::Leaping { velocity, .. } => drop(self.move_hero(hero, velocity)),
            HeroState::Crossing { heading } => cross(hero, heading),
            _ => {}
        }
        if hero.is_active() && !self.is_airborne(hero) && hero.ride.is_none() {
            self.attract_loot(hero);
            // Nobody slides on from where the grapple sets them down.
            let here = hero.foot_point().cell();
            self.apply_ground_motion(hero, if was_pulled { here } else { came_from });
            self.touch_ground(hero);
        }
    }

    /// A dash that refilled quickly on a belt as fast as a walk would climb any length of it.
    fn refills_dash(&self, hero: &Hero) -> bool {
        !self.feel().fast_belts_hold_dash || self.layout().race(hero.foot_point().cell()).is_none()
    }

    /// How many frames a state lasts, if it ends by itself.
    fn length_of(&self, state: HeroState) -> Option<u16> {
        let feel = self.feel();
        let swing = [feel.sword_wind_up, feel.sword_active, feel.sword_recovery].map(u16::from);
        Some(match state {
            HeroState::Sword => swing.iter().sum(),
            HeroState::Spin => {
                Hero::SPIN_FRAMES
                    + self.pack.rules.moves.spin.map_or(0, |it| it.recovery.max(1).into())
            }
            HeroState::Lift => Hero::LIFT_FRAMES,
            HeroState::Throw => THROW_FRAMES,
            HeroState::Dash { .. } => feel.dash_frames.into(),
            HeroState::Hurt { .. } => u16::from(KNOCKBACK_FRAMES) + 1,
            HeroState::Leaping { frames, .. } => frames.into(),
            HeroState::Falling => FALL_FRAMES,
            HeroState::Crossing { .. } => CROSSING_FRAMES + 1,
            HeroState::Departing(_) => DEPARTING_FRAMES,
            HeroState::Arriving => ARRIVING_FRAMES,
            HeroState::Free | HeroState::Down | HeroState::Talking(_) | HeroState::Browsing => {
                return None;
            }
            HeroState::Watching(_) => return None,
            HeroState::Grappling | HeroState::Pulled { .. } | HeroState::Guarding(_) => {
                return None;
            }
        })
    }

    fn finish_state(&mut self, hero: &mut Hero) {
        let finished = hero.state;
        if let HeroState::Departing(portal) = finished {
            return self.request(Request::Travel(hero.player, portal));
        }
        if matches!(finished, HeroState::Sword | HeroState::Spin) {
            hero.miss_frames = if hero.has_struck { 0 } else { MISS_FRAMES };
        }
        hero.enter(HeroState::Free);
        match finished {
            HeroState::Sword => self.begin_charge(hero),
            HeroState::Falling => {
                hero.position = Position::at(self.ground_after_fall(hero));
                if hero.fell_in_liquid
                    || self.feel().fair_fights && hero.invulnerable_frames > 0
                    || self.progress.resists(self.pack, hero.player, Hazard::Falls)
                {
                    hero.invulnerable_frames = hero.invulnerable_frames.max(self.feel().room_calm);
                } else {
                    self.lose_health(hero, self.scaling.fall);
                }
            }
            HeroState::Crossing { .. } | HeroState::Arriving => {
                hero.grace_frames = self.feel().room_calm
            }
            HeroState::Leaping { velocity, .. } => self.land(hero, velocity),
            HeroState::Dash { .. } => {
                hero.grace_frames = hero.grace_frames.max(LANDING_GRACE_FRAMES)
            }
            _ => {}
        }
    }
}

/// Walks from the middle of the last room's doorway to the floor inside this one's.
fn cross(hero: &mut Hero, heading: Dir) {
    // The camera starts first, since the console cannot draw a sprite partly off the left edge.
    const HEAD_START: u16 = 4;
    let walking = i32::from(hero.clock.saturating_sub(HEAD_START));
    let walked = 2 * CELL * walking / i32::from(CROSSING_FRAMES - HEAD_START);
    hero.position = Position::at(heading.opposite().doorway() + heading.step() * (walked - CELL));
}

/// Flies along the grapple's chain, and lands.
fn pull(hero: &mut Hero, to: Xy, speed: i32) {
    let gap = to - hero.at();
    hero.position.advance(gap.with_length(speed));
    if gap.length() * SUBPIXELS <= speed {
        hero.position = Position::at(to);
        hero.grace_frames = hero.grace_frames.max(LANDING_GRACE_FRAMES);
        hero.enter(HeroState::Free);
    }
}
