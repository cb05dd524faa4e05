//! Carries the packets of [`crate::net`] over QUIC, on threads of its own.

mod address;
mod call;
mod credentials;
mod dedicated;
mod handshake;
mod link;
mod quic;
mod server;
mod uplink;

use std::time::Duration;

pub use address::{Interface, reachable_address};
pub use call::{Call, Heard, Traffic};
pub use credentials::Credentials;
pub use dedicated::Dedicated;
pub use handshake::Hello;
pub use link::Link;
pub use server::{News, Server, make_code};

/// One tick of the host, which is one frame of an NTSC console: 60.0988 a second.
pub const TICK: Duration = Duration::from_nanos(16_639_267);
