//! A hero: one player's state, and the questions that others ask of it.

mod actions;
mod ground;
mod guard;
mod leap;
mod parry;
mod ride;
mod spin;
mod step;
mod talk;
mod tools;
mod walk;
mod watch;

use serde::{Deserialize, Serialize};

use super::{Acting, Buttons, EntryPoint, PlayerId, Position, TextSpeed};
use crate::content::{Dir, Feel, Id, Item, Object, Rect, Tool, Xy};

pub use guard::BeamMeeting;
pub use talk::Talk;

/// Frames from one room's doorway to the floor of the next.
pub const CROSSING_FRAMES: u16 = 45;
/// Frames in which the picture fades out, and then loads and fades in, around a portal.
const DEPARTING_FRAMES: u16 = 14;
pub(super) const ARRIVING_FRAMES: u16 = 18;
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
