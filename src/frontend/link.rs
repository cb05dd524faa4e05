//! Gives a game the connection that it asks for.

use anyhow::Result;

use super::uplink::Uplink;
use super::{HostedGame, Traffic, Transport};
use crate::app::{Machine, Plan};
use crate::sim::World;

/// The connections of one game. A game that is never given to a link, as in a replay, opens none.
pub struct Link {
    transport: Box<dyn Transport>,
    uplink: Option<Uplink>,
    /// When hosting, with the save slot of the story.
    hosted: Option<(Box<dyn HostedGame>, Option<usize>)>,
}

impl Link {
    pub fn new(transport: impl Transport + 'static) -> Self {
        Self { transport: Box::new(transport), uplink: None, hosted: None }
    }

    /// Call it before each frame. It opens or closes the connection, and delivers what has come.
    pub fn receive(&mut self, machine: &mut Machine) {
        if let Err(error) = self.exchange(machine) {
            machine.disconnect(format!("{error:#}"));
        }
        if !machine.game.is_online() {
            self.close(machine);
        }
    }

    /// Call it after each frame.
    pub fn send(&self, machine: &Machine) {
        if let Some((uplink, client)) = self.uplink.as_ref().zip(machine.client()) {
            uplink.send(client.input_packet());
        }
    }

    /// Hangs up. A hosted story's last save goes into the profile.
    pub fn close(&mut self, machine: &mut Machine) {
        self.uplink = None;
        if let Some((hosted, _)) = &mut self.hosted {
            hosted.stop();
        }
        self.collect_saves(machine);
        self.hosted = None;
    }

    /// Whether a game is hosted here, so that more saves of it may come.
    pub fn is_hosting(&self) -> bool {
        self.hosted.is_some()
    }

    pub fn traffic(&self) -> Traffic {
        self.uplink.as_ref().map(Uplink::traffic).unwrap_or_default()
    }

    fn exchange(&mut self, machine: &mut Machine) -> Result<()> {
        self.collect_saves(machine);
        let plan = machine.environment.online.plan.as_ref().filter(|_| machine.game.is_online());
        let uplink = match (&mut self.uplink, plan) {
            (_, None) => return Ok(()),
            (Some(uplink), _) => uplink,
            (uplink, Some(Plan::Join { address, code })) => {
                uplink.insert(Uplink::new(address.clone(), code.clone()))
            }
            (uplink, Some(&Plan::Host { ref world, slot })) => {
                let listen = machine.environment.settings.listen;
                let hosted =
                    self.transport.host(machine.pack().clone(), World::clone(world), listen)?;
                let invitation = hosted.invitation();
                let own = Uplink::new(hosted.own_address(), invitation.code.clone());
                machine.environment.online.invitation = Some(invitation);
                self.hosted = Some((hosted, slot));
                uplink.insert(own)
            }
        };
        uplink.exchange(&mut *self.transport, machine)
    }

    fn collect_saves(&mut self, machine: &mut Machine) {
        let Some((hosted, slot)) = &mut self.hosted else { return };
        while let Some(save) = hosted.take_save() {
            if let Some(slot) = *slot {
                let pack = machine.pack().clone();
                machine.game.keep(&pack, slot, save);
            }
        }
    }
}
