//! The game's side of playing online. It only says what connection it wants; the front end's `Link`
//! makes it, so a replay can go through the same menus without a socket being opened.

use std::net::SocketAddr;
use std::time::Duration;

use super::menus::{Menu, OnlineMenu};
use super::mode::Mode;
use super::{Game, Machine, Scene};
use crate::content::Pack;
use crate::net::{Client, Code, DisconnectReason};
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
    /// Once a host has answered.
    pub(super) client: Option<Client>,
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

impl Online {
    /// The client, once a host has answered.
    pub fn client(&self) -> Option<&Client> {
        self.client.as_ref()
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.client().is_some_and(Client::is_stalled)
    }
}

impl Game {
    /// Asks for a connection.
    pub(super) fn call(&mut self, plan: Plan, online: &mut Online) {
        self.mode = Mode::Connecting;
        online.plan = Some(plan);
        online.failure = None;
    }

    /// Leaves the world, and hangs up if it is a host's.
    pub(super) fn end_session(&mut self, online: &mut Online) {
        self.mode = Mode::Menus;
        online.plan = None;
        online.invitation = None;
        online.client = None;
    }

    /// Ends each frame. A host does not pause, so under a menu the hero stands by, safe.
    pub(super) fn step_connection(&mut self, pack: &Pack, online: &mut Online) {
        let (Mode::Online { session, .. }, Some(client)) = (&mut self.mode, &mut online.client)
        else {
            return;
        };
        if !self.has_ticked {
            session.stand_by(pack, client);
        }
        if self.next_scene() == Scene::Play && client.is_cut_off() {
            self.cut_to(WAITING);
        }
    }

    fn is_on_waiting_page(&self) -> bool {
        matches!(self.scene, Scene::Menu(Menu::Online(OnlineMenu::Waiting(_))))
    }
}

impl Machine {
    /// The client, once a host has answered.
    pub fn client(&self) -> Option<&Client> {
        self.environment.online.client()
    }

    /// Goes straight to calling a host.
    pub fn join(&mut self, address: &str, code: Code) {
        let online = &mut self.environment.online;
        address.clone_into(&mut self.environment.settings.address);
        online.code = code.to_string();
        self.game.call(Plan::Join { address: address.to_owned(), code }, online);
        self.game.cut_to(Menu::Online(OnlineMenu::Calling));
    }

    /// Takes the first packet of a connection.
    pub fn connect(&mut self, bytes: &[u8]) -> Result<(), DisconnectReason> {
        let pack = self.pack().clone();
        let game = &mut self.game;
        let online = &mut self.environment.online;
        let (Mode::Online { session, .. }, Some(client)) = (&mut game.mode, &mut online.client)
        else {
            let session = Session::joined(online.client.insert(Client::new(&pack, bytes)?));
            game.play.has_ended = session.world.is_won(&pack);
            game.mode =
                Mode::Online { session, is_host: matches!(online.plan, Some(Plan::Host { .. })) };
            return Ok(());
        };
        client.rejoin(&pack, bytes)?;
        let is_another_hero = client.player() != session.viewer();
        session.follow(client);
        game.play.has_ended &= session.world.is_won(&pack);
        // The world may be another one, so its picture is loaded afresh, as after any menu.
        match game.next_scene() {
            Scene::Play => game.cut_to(WAITING),
            Scene::Menu(Menu::Pause(_) | Menu::Options(_)) if is_another_hero => {
                game.cut_to(WAITING)
            }
            Scene::Menu(_) => {}
        }
        Ok(())
    }

    /// Takes a later packet.
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), DisconnectReason> {
        let pack = self.pack().clone();
        self.environment
            .online
            .client
            .as_mut()
            .map_or(Ok(()), |client| client.receive(&pack, bytes))
    }

    /// Whether play is held up by the connection.
    pub fn is_waiting(&self) -> bool {
        self.game.is_on_waiting_page() || self.environment.online.is_stalled()
    }

    /// The notice for this frame, if the connection calls for one. An empty one takes it down.
    pub(super) fn waiting_caption(&mut self) -> Option<&'static str> {
        let is_due = self.is_waiting() && !self.game.is_on_waiting_page();
        let was_due = std::mem::replace(&mut self.environment.online.had_caption, is_due);
        if is_due { Some("Waiting for the connection") } else { was_due.then_some("") }
    }

    /// Ends the connection, and shows the player why.
    pub fn disconnect(&mut self, why: String) {
        self.game.end_session(&mut self.environment.online);
        self.environment.online.failure = Some(why);
        self.game.cut_to(Menu::Online(OnlineMenu::Failed));
    }
}
