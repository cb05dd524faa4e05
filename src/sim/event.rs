//! What happened in a tick, for whoever draws it or plays its sound.

use serde::{Deserialize, Serialize};

use super::{CueId, PlayerId, RoomId};
use crate::content::{Id, Item, Object, Species, Tool, Xy};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub room: RoomId,
    pub at: Xy,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EventKind {
    Swung,
    /// A spin is ready.
    Charged,
    Spun,
    RingThrown,
    /// A timed swing turned a shot.
    Parried,
    Lifted,
    Thrown,
    Dashed,
    DashReady(PlayerId),
    HeroHurt(PlayerId),
    HeroDown(PlayerId),
    Healed,
    /// A hero or an actor went into a hole.
    Fell,
    /// A hero came into a room or place, which is a moment to save.
    Entered(PlayerId),
    /// A hero tried a way that takes the whole party, while some of it was elsewhere.
    TurnedBack(PlayerId),
    /// A hero asked to start again in a room where a partner is still fighting.
    RestartRefused(PlayerId),
    /// A hero stepped into a portal; `stairs`, if it leads to another floor.
    Departed {
        stairs: bool,
    },

    Hit(Id<Species>),
    /// Follows the `Hit` of a heavy blow, in a pack that has those.
    HitHard,
    Blocked,
    Stunned,
    Defeated(Id<Species>),
    /// An actor began the state of this index.
    Began(Id<Species>, u8),
    Transformed,
    /// An actor, an object or an item came or went by a trigger or a summons.
    Appeared,

    /// A tool was used, or one that returns has been flying for another turn.
    ToolUsed(Id<Tool>),
    Rebounded,
    Caught,
    Exploded,
    Latched,
    /// A hero, an actor or a bomb went into liquid.
    Splashed,
    Slid,

    /// A blade or a missile caught fire.
    Kindled,
    /// A blade's flame is nearly out.
    Sputtered,
    /// A flame went out.
    Snuffed,
    /// A lamp was lit for good.
    LampLit {
        shelters: bool,
    },
    /// A hero has come to a shelter from elsewhere, which is a moment to save.
    Rested,
    /// A hero has arrived from another shelter.
    Travelled,

    /// This object was pressed, opened, struck or broken.
    Used(Id<Object>),
    /// A blow left this object as it was. It comes on every frame that the blow touches it.
    Withstood(Id<Object>),
    Pushed,
    DoorOpened,
    DoorShut,
    Unlocked,
    /// A locked door was tried without its key, or a lantern without a flame.
    Refused,
    Secret,
    Got(Id<Item>),

    Typed(PlayerId),
    ChoiceMoved(PlayerId),
    Paid,
    /// A scene has come to a sound, a fanfare or a screen effect.
    Cued(CueId),
}
