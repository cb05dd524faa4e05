//! Gives a game the connection that it asks for.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::{Call, Heard, News, Server, Traffic, make_code};
use crate::app::{Game, Invitation, Plan};
use crate::content::Pack;
use crate::sim::World;

/// The sockets of one game. A game that is never given to a link, as in a replay, opens none.
#[derive(Default)]
pub struct Link {
    call: Option<Call>,
    /// When hosting, with the save slot of the story.
    server: Option<(Server, Option<usize>)>,
}

impl Link {
    /// Call it before each frame. It opens or closes the connection, and delivers what has come.
    pub fn receive(&mut self, pack: &Arc<Pack>, game: &mut Game) {
        if let Err(error) = self.exchange(pack, game) {
            game.fail(format!("{error:#}"));
        }
        if !game.is_online() {
            self.close(game);
        }
    }

    /// Call it after each frame.
    pub fn send(&self, game: &Game) {
        if let Some((call, client)) = self.call.as_ref().zip(game.client()) {
            call.send(client.report());
        }
    }

    /// Hangs up. A hosted story's last save goes into the profile.
    pub fn close(&mut self, game: &mut Game) {
        self.call = None;
        self.server.iter_mut().for_each(|(server, _)| server.stop());
        self.collect_saves(game);
        self.server = None;
    }

    pub fn traffic(&self) -> Traffic {
        self.call.as_ref().map(Call::traffic).unwrap_or_default()
    }

    fn exchange(&mut self, pack: &Arc<Pack>, game: &mut Game) -> Result<()> {
        self.collect_saves(game);
        let Some(plan) = &game.online.plan else { return Ok(()) };
        let call = match (&mut self.call, plan) {
            (Some(call), _) => call,
            (call, Plan::Join { address, code }) => {
                call.insert(Call::start(address.clone(), code.clone(), pack.hash)?)
            }
            (call, Plan::Host { world, slot }) => {
                let (code, listen) = (make_code(), game.settings.listen);
                let server =
                    Server::start(pack.clone(), World::clone(world), listen, code.clone())?;
                let address = server.address;
                self.server = Some((server, *slot));
                let own = Call::start(address.to_string(), code.clone(), pack.hash)?;
                game.online.invitation = Some(Invitation { address: as_others_see(address), code });
                call.insert(own)
            }
        };
        while let Some(heard) = call.hear() {
            match heard {
                Heard::Packet(bytes) => game.receive(pack, &bytes)?,
                Heard::Ended(why) => bail!(why),
            }
        }
        game.online.ping = call.traffic().round_trip;
        Ok(())
    }

    fn collect_saves(&mut self, game: &mut Game) {
        let Some((server, slot)) = &mut self.server else { return };
        while let Ok(news) = server.news.try_recv() {
            if let (News::Saved(save), Some(slot)) = (news, *slot) {
                game.keep(slot, save);
            }
        }
    }
}

/// An address that listens on every interface, as the local network would call it.
fn as_others_see(address: SocketAddr) -> SocketAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut outward = interfaces.iter().filter(|it| !it.is_loopback() && it.ip().is_ipv4());
    let found = outward.next().filter(|_| address.ip().is_unspecified());
    found.map_or(address, |interface| (interface.ip(), address.port()).into())
}
