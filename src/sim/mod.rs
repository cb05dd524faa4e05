//! Every rule of the game, on plain cloneable data and integers.
//!
//! [`World::step`] takes one [`Input`]. It steps each room that has a hero in it; a room reads
//! [`Progress`] as it stood when the tick began, and asks for anything beyond itself with a
//! request, which the world applies afterwards in a fixed order. The simulation never draws or
//! plays a sound: it leaves [`Event`]s for whoever does.
//!
//! Code that needs to know a rule calls the query that the rule itself calls: `Layout` for cells,
//! [`Progress`] for what is owned and done, and methods of [`Actor`], [`Hero`] and [`Missile`].

mod actor;
mod charms;
mod combat;
mod event;
mod fire;
mod hero;
mod hints;
mod input;
mod kit;
mod missile;
mod motion;
mod pickup;
mod progress;
mod rng;
mod room;
mod scene;
mod text_speed;
mod variables;
mod world;

pub use actor::Actor;
pub use event::{Event, EventKind};
pub use hero::{BeamMeeting, CROSSING_FRAMES, Hero, HeroState, Talk};
pub use input::{Buttons, Command, Input, PLAYERS, PlayerId};
pub use kit::Kit;
pub use missile::{Missile, MissileKind, MissilePhase};
pub use motion::Position;
pub use pickup::Pickup;
pub use progress::{Mark, PlaceId, Progress, RoomId, RoomMark};
pub(crate) use rng::Rng;
pub(crate) use room::{Layout, door_threshold, is_before_door, is_in_range};
pub use room::{LightSource, PlacedMovable, Ray, RoomState, SlidingBlock};
pub use scene::{Acting, CueId, Phase, Stage, Staging};
pub use text_speed::TextSpeed;
pub(crate) use world::Supposition;
pub use world::{Conversation, Delve, EntryPoint, MachineState, Movable, World};

/// Raised whenever the same input would play differently, so that old replays can say so.
pub const RULES_VERSION: u32 = 2;
