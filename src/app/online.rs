//! The game's side of playing online. It only says what connection it wants; the platform's `Link`
//! makes it, so a replay can go through the same menus without a socket being opened.

use std::net::SocketAddr;
use std::time::Duration;

use super::menus::{Menu, OnlineMenu};
use super::{Game, Scene};
use crate::content::Pack;
use crate::net::{Client, Code, Farewell};
use crate::session::Session;
use crate::sim::World;

const WAITING: Menu = Menu::Online(OnlineMenu::Waiting(0));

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
    /// Whether the host said that it was stopping, and is being given time to start again.
    pub has_host_stopped: bool,
    /// Whether the last frame had a notice about the connection.
    had_caption: bool,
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

    /// Takes the first packet of a connection.
    pub fn connect(&mut self, pack: &Pack, bytes: &[u8]) -> Result<(), Farewell> {
        let Some(Session { world, remote: Some(remote), .. }) = &mut self.session else {
            let session = Session::joined(Client::new(pack, bytes)?);
            self.has_ended = session.world.is_won(pack);
            self.session = Some(session);
            return Ok(());
        };
        let last_slot = remote.client.slot();
        remote.client.rejoin(pack, bytes)?;
        *world = remote.client.confirmed().1.clone();
        self.has_ended &= world.is_won(pack);
        let is_another_hero = remote.client.slot() != last_slot;
        // The world may be another one, so its picture is loaded afresh, as after any menu.
        match self.bound_for() {
            Scene::Play => self.cut_to(WAITING),
            Scene::Menu(Menu::Pause(_) | Menu::Options(_)) if is_another_hero => {
                self.cut_to(WAITING)
            }
            Scene::Menu(_) => {}
        }
        Ok(())
    }

    /// Takes a later packet.
    pub fn receive(&mut self, pack: &Pack, bytes: &[u8]) -> Result<(), Farewell> {
        let remote = self.session.as_mut().and_then(|session| session.remote.as_mut());
        remote.map_or(Ok(()), |remote| remote.client.receive(pack, bytes))
    }

    /// Whether play is held up by the connection.
    pub fn is_waiting(&self) -> bool {
        self.is_on_waiting_page() || self.client().is_some_and(Client::is_stalled)
    }

    fn is_on_waiting_page(&self) -> bool {
        matches!(self.scene, Scene::Menu(Menu::Online(OnlineMenu::Waiting(_))))
    }

    /// The notice for this frame, if the connection calls for one. An empty one takes it down.
    pub(super) fn waiting_caption(&mut self) -> Option<&'static str> {
        let is_due = self.is_waiting() && !self.is_on_waiting_page();
        let was_due = std::mem::replace(&mut self.online.had_caption, is_due);
        if is_due { Some("Waiting for the connection") } else { was_due.then_some("") }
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
        if self.bound_for() == Scene::Play && self.client().is_some_and(Client::is_cut_off) {
            self.cut_to(WAITING);
        }
    }
}
