//! Keeps a game connected to its host, with as many calls as that takes.

use anyhow::{Result, anyhow};

use super::{Connection, Received, Traffic, Transport};
use crate::app::Machine;
use crate::net::{Client, Code, DisconnectReason, Rejoin};

pub(super) struct Uplink {
    address: String,
    code: Code,
    rejoin: Rejoin,
    /// The call that the game is played over.
    current: Option<Box<dyn Connection>>,
    /// A call that has brought no snapshot yet. It is left to finish even if `current` recovers,
    /// since the host may already have moved the player to it.
    next: Option<Box<dyn Connection>>,
    /// What earlier calls cost.
    spent: Traffic,
}

impl Uplink {
    pub fn new(address: String, code: Code) -> Self {
        Self {
            address,
            code,
            rejoin: Rejoin::default(),
            current: None,
            next: None,
            spent: Traffic::default(),
        }
    }

    /// Delivers what has come, and calls again if it is time to. The error ends the game.
    pub fn exchange(&mut self, transport: &mut dyn Transport, machine: &mut Machine) -> Result<()> {
        match self.next.as_mut().and_then(|call| call.receive()) {
            Some(Received::Packet(bytes)) => {
                machine.connect(&bytes)?;
                self.rejoin.joined();
                self.hang_up_current();
                self.current = self.next.take();
            }
            Some(Received::Ended(why, text)) => {
                self.next = None;
                self.ended(why, text)?;
            }
            None => {}
        }
        while let Some(heard) = self.current.as_mut().and_then(|call| call.receive()) {
            match heard {
                Received::Packet(bytes) => machine.receive(&bytes)?,
                Received::Ended(why, text) => {
                    self.hang_up_current();
                    self.ended(why, text)?;
                }
            }
        }
        let is_down = self.current.is_none() || machine.client().is_some_and(Client::is_cut_off);
        if self.rejoin.frame(is_down && self.next.is_none())? {
            let last_player = machine.client().map(Client::player);
            self.next = Some(transport.call(
                &self.address,
                &self.code,
                machine.pack().hash,
                last_player,
            )?);
        }
        machine.environment.online.ping = self.traffic().round_trip;
        machine.environment.online.has_host_stopped = self.rejoin.has_host_stopped();
        Ok(())
    }

    pub fn send(&self, bytes: Vec<u8>) {
        if let Some(call) = &self.current {
            call.send(bytes);
        }
    }

    pub fn traffic(&self) -> Traffic {
        let now = self.current.as_ref().map(|call| call.traffic()).unwrap_or_default();
        Traffic {
            bytes_in: self.spent.bytes_in + now.bytes_in,
            bytes_out: self.spent.bytes_out + now.bytes_out,
            ..now
        }
    }

    fn hang_up_current(&mut self) {
        self.spent = self.traffic();
        self.current = None;
    }

    fn ended(&mut self, why: DisconnectReason, text: String) -> Result<()> {
        self.rejoin.ended(why).map_err(|last| if last == why { anyhow!(text) } else { last.into() })
    }
}
