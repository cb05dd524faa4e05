//! The game's side of playing online. It only says what connection it wants; the platform's `Link`
//! makes it, so a replay can go through the same menus without a socket being opened.

use std::net::SocketAddr;
use std::time::Duration;

use super::Game;
use super::menus::{Menu, OnlineMenu};
use crate::content::Pack;
use crate::net::{Client, Code, Farewell};
use crate::session::Session;
use crate::sim::World;

/// The connection that a game wants.
#[derive(Clone, Debug)]
pub enum Plan {
    Join {
        address: String,
        code: Code,
    },
    /// To host this world and join it, saving its story in this slot.
    Host {
        world: Box<World>,
        slot: Option<usize>,
    },
}

/// What friends need to join a game that is hosted here.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub address: SocketAddr,
    pub code: Code,
}

/// What the game and its link tell each other.
#[derive(Clone, Debug, Default)]
pub struct Online {
    pub plan: Option<Plan>,
    pub invitation: Option<Invitation>,
    pub ping: Duration,
    /// Why the last connection ended, unless the player ended it.
    pub failure: Option<String>,
    /// The code as last typed. Unlike the address, it is never stored.
    pub(super) code: String,
}

impl Game {
    /// Whether a connection is wanted. Nothing is recorded or rewound while one is.
    pub fn is_online(&self) -> bool {
        self.online.plan.is_some()
    }

    /// The client, once a host has answered.
    pub fn client(&self) -> Option<&Client> {
        Some(&self.session.as_ref()?.remote.as_ref()?.client)
    }

    /// Goes straight to calling a host.
    pub fn join(&mut self, address: &str, code: Code) {
        (self.settings.address, self.online.code) = (address.to_owned(), code.to_string());
        self.plan(Plan::Join { address: address.to_owned(), code });
        self.cut_to(Menu::Online(OnlineMenu::Calling));
    }

    pub(super) fn plan(&mut self, plan: Plan) {
        (self.online.plan, self.online.failure) = (Some(plan), None);
    }

    /// Takes a packet from the host.
    pub fn receive(&mut self, pack: &Pack, bytes: &[u8]) -> Result<(), Farewell> {
        if let Some(remote) = self.session.as_mut().and_then(|session| session.remote.as_mut()) {
            return remote.client.receive(pack, bytes);
        }
        let session = Session::joined(Client::new(pack, bytes)?);
        self.has_ended = session.world.is_won(pack);
        self.session = Some(session);
        Ok(())
    }

    /// Ends the connection, and shows the player why.
    pub fn fail(&mut self, why: String) {
        self.hang_up();
        self.online.failure = Some(why);
        self.cut_to(Menu::Online(OnlineMenu::Failed));
    }

    pub(super) fn hang_up(&mut self) {
        (self.online.plan, self.online.invitation, self.session) = (None, None, None);
    }

    /// Ends each frame. A host does not pause, so under a menu the hero stands by, safe.
    pub(super) fn keep_up(&mut self, pack: &Pack) {
        let Some(session) = &mut self.session else { return };
        if !self.has_ticked {
            session.stand_by(pack);
        }
        if let Some(why) = session.remote.as_ref().and_then(|remote| remote.fault) {
            self.fail(why.to_string());
        }
    }
}
