//! How a program carries the packets of [`crate::net`].

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use crate::app::Invitation;
use crate::content::Pack;
use crate::net::{Code, DisconnectReason};
use crate::save::Save;
use crate::sim::{PlayerId, World};

/// Makes connections and runs hosts. No method waits for the network.
pub trait Transport: Send {
    /// Starts calling `address`, with the hash of the pack. A player who is rejoining gives the
    /// hero that they had.
    fn call(
        &mut self,
        address: &str,
        code: &Code,
        pack: u64,
        last_player: Option<PlayerId>,
    ) -> Result<Box<dyn Connection>>;

    /// Starts hosting `world` under a new code.
    fn host(
        &mut self,
        pack: Arc<Pack>,
        world: World,
        listen: SocketAddr,
    ) -> Result<Box<dyn HostedGame>>;
}

/// One connection to a host. Dropping it hangs up.
pub trait Connection: Send {
    /// The packet may be lost.
    fn send(&self, packet: Vec<u8>);

    /// The next thing that has come, if anything has.
    fn receive(&mut self) -> Option<Received>;

    fn traffic(&self) -> Traffic;
}

/// A host that runs beside the game.
pub trait HostedGame: Send {
    /// What friends need to join.
    fn invitation(&self) -> Invitation;

    /// The address at which this program's own player joins.
    fn own_address(&self) -> String;

    /// The next save of its story, if one is waiting.
    fn take_save(&mut self) -> Option<Box<Save>>;

    /// Ends the game. Its last save is then waiting.
    fn stop(&mut self);
}

/// What has come from the host.
#[derive(Debug, PartialEq, Eq)]
pub enum Received {
    Packet(Vec<u8>),
    /// The connection is over, for this reason, which the text may give in more detail.
    Ended(DisconnectReason, String),
}

/// What a connection has cost, in bytes of payload.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub bytes_in: u64,
    pub bytes_out: u64,
    pub round_trip: Duration,
}
