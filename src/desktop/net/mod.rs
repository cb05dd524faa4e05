//! Carries the packets of [`crate::net`] over QUIC, on threads of its own.

mod address;
mod call;
mod credentials;
mod dedicated;
mod handshake;
mod quic;
mod server;
mod transport;

use std::time::Duration;

pub use address::{Interface, reachable_address};
pub use call::Call;
pub use credentials::Credentials;
pub use dedicated::Dedicated;
pub use handshake::Hello;
pub use server::{News, Server, make_code};
pub use transport::QuicTransport;

/// One tick of the host, which is one frame of an NTSC console: 60.0988 a second.
pub const TICK: Duration = Duration::from_nanos(16_639_267);
