//! Online play as state machines, with no sockets or clocks.
//!
//! A [`Client`] sends one numbered [`InputFrame`] a frame. The [`Host`] applies one of each
//! client's input frames a tick, and sends each client its view of the world, as a delta from a
//! view that the client has acknowledged. The client predicts by replaying its unconfirmed input
//! over that view, with the same step function. Any packet may be lost, late or repeated.
//!
//! When a connection stalls, [`Rejoin`] asks for a new one, on which the host recognises the player
//! by their [`Identity`].

mod client;
mod code;
mod connection;
mod delta;
mod disconnect;
mod event_dedup;
mod host;
mod input_queue;
mod reconcile;
mod rejoin;
mod roster;
mod smoothing;
mod throttle;
mod wire;

pub use client::Client;
pub use code::Code;
pub use disconnect::DisconnectReason;
pub use host::{Host, Origin, Output, Peer};
pub use rejoin::Rejoin;
pub use roster::{ClientInfo, Identity, PlayerKey};
pub use throttle::Throttle;
pub use wire::{ClientCommand, InputFrame, PartyStatus, SNAPSHOT_LIMIT};

/// Raised whenever packets change their meaning.
pub const PROTOCOL_VERSION: u32 = 2;
