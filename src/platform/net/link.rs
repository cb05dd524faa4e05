//! Gives a game the connection that it asks for.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::uplink::Uplink;
use super::{Credentials, Interface, News, Server, Traffic, make_code, reachable_address};
use crate::app::{Invitation, Machine, Plan};
use crate::platform::program;
use crate::sim::World;

/// The sockets of one game. A game that is never given to a link, as in a replay, opens none.
/// The default one is a player whom nobody will know in another run.
#[derive(Default)]
pub struct Link {
    /// The data folder that keeps this player's key, and what its file is called.
    home: Option<(PathBuf, &'static str)>,
    /// Claimed on first going online, and then held.
    credentials: Option<Credentials>,
    uplink: Option<Uplink>,
    /// When hosting, with the save slot of the story.
    server: Option<(Server, Option<usize>)>,
}

impl Link {
    /// A link for a player whose key is kept in the folder `data`, in a file named after `name`.
    pub fn new(data: &Path, name: &'static str) -> Self {
        Self { home: Some((data.to_owned(), name)), ..Self::default() }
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
            uplink.send(client.report());
        }
    }

    /// Hangs up. A hosted story's last save goes into the profile.
    pub fn close(&mut self, machine: &mut Machine) {
        self.uplink = None;
        self.server.iter_mut().for_each(|(server, _)| server.stop());
        self.collect_saves(machine);
        self.server = None;
    }

    /// Whether a game is hosted here, so that more saves of it may come.
    pub fn is_hosting(&self) -> bool {
        self.server.is_some()
    }

    pub fn traffic(&self) -> Traffic {
        self.uplink.as_ref().map(Uplink::traffic).unwrap_or_default()
    }

    fn exchange(&mut self, machine: &mut Machine) -> Result<()> {
        self.collect_saves(machine);
        let Some(plan) = &machine.environment.online.plan else { return Ok(()) };
        if let Some(uplink) = &mut self.uplink {
            return uplink.exchange(machine);
        }
        let pack = machine.pack().clone();
        let (address, code) = match plan {
            Plan::Join { address, code } => (address.clone(), code.clone()),
            Plan::Host { world, slot } => {
                let code = make_code();
                let listen = machine.environment.settings.listen;
                let server =
                    Server::start(pack.clone(), World::clone(world), listen, code.clone())?;
                let bound = server.address;
                let address = reachable_address(bound, server.is_dual_stack, &Interface::list());
                self.server = Some((server, *slot));
                machine.environment.online.invitation =
                    Some(Invitation { address, code: code.clone() });
                (bound.to_string(), code)
            }
        };
        let uplink = Uplink::new(address, code, &pack, self.credentials());
        self.uplink.insert(uplink).exchange(machine)
    }

    fn credentials(&mut self) -> Credentials {
        let claim = || match self.home.as_ref().map(|(data, name)| Credentials::claim(data, name)) {
            Some(Ok(credentials)) => credentials,
            Some(Err(error)) => {
                program::note(format_args!("{error:#}; a host will not know you after a restart"));
                Credentials::temporary()
            }
            None => Credentials::temporary(),
        };
        self.credentials.get_or_insert_with(claim).clone()
    }

    fn collect_saves(&mut self, machine: &mut Machine) {
        let Some((server, slot)) = &mut self.server else { return };
        while let Ok(news) = server.news.try_recv() {
            if let (News::Saved(save), Some(slot)) = (news, *slot) {
                let pack = machine.pack().clone();
                machine.game.keep(&pack, slot, save);
            }
        }
    }
}
