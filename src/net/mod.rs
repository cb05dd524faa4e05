//! Online play as state machines, with no sockets or clocks.
//!
//! A [`Client`] sends one numbered [`Stroke`] a frame. The [`Host`] plays one of each client's
//! strokes a tick, and sends each an excerpt of the world, as its difference from one that the client
//! is known to have. The client then plays the strokes that the host has not reached over that
//! excerpt, with the same step function. Any packet may be lost, late or repeated.
//!
//! A player outlasts their connection: when it stalls, [`Rejoin`] asks for another, and the host
//! knows them on it by their [`Identity`].

mod client;
mod code;
mod delta;
mod echoes;
mod farewell;
mod host;
mod outlook;
mod rejoin;
mod roster;
mod seat;
mod smoothing;
mod strokes;
mod throttle;
mod wire;

pub use client::Client;
pub use code::Code;
pub use farewell::Farewell;
pub use host::{Host, Origin, Output, Peer};
pub use rejoin::Rejoin;
pub use roster::{Caller, Identity, PlayerKey};
pub use throttle::Throttle;
pub use wire::{Party, SNAPSHOT_LIMIT, Stroke, Wish};

/// Raised whenever packets change their meaning.
pub const PROTOCOL_VERSION: u32 = 2;
