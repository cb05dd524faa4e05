//! Drives a world for the players at this machine.

mod remote;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::content::Pack;
use crate::net::Client;
use crate::sim::{Buttons, Command, Input, PLAYERS, Slot, World};

pub use remote::Remote;

/// A game played here or on a host. Pausing one that is here is just not calling [`Self::tick`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    /// Online, only this player's room, as it is to be shown.
    pub world: World,
    #[serde(skip)]
    pub remote: Option<Box<Remote>>,
    /// What menus have asked for since the last tick.
    commands: ArrayVec<Command, 8>,
    /// Buttons that are still down from a menu, which count again only once they are let go.
    stale: [Buttons; PLAYERS],
}

impl Session {
    /// Starts `world` with this many heroes on the couch.
    pub fn new(pack: &Pack, mut world: World, players: u8) -> Self {
        let commands = (0..players).map(|slot| Command::Join { slot, tethered: true }).collect();
        world.step(pack, &Input { commands, ..Input::default() });
        Self::of(world)
    }

    /// Goes on with `world` as it is.
    pub fn of(world: World) -> Self {
        Self { world, remote: None, commands: ArrayVec::new(), stale: Default::default() }
    }

    /// Plays as `client`.
    pub fn joined(client: Client) -> Self {
        let world = client.confirmed().1.clone();
        let remote = Some(Remote { client }.into());
        Self { world, remote, commands: ArrayVec::new(), stale: Default::default() }
    }

    /// Asks for something on the next tick.
    pub fn send(&mut self, command: Command) {
        // More than a tick can carry is more than hands can ask for.
        let _ = self.commands.try_push(command);
    }

    /// Makes the action buttons that are down now count for nothing until they are let go.
    pub fn ignore_held(&mut self, pads: [Buttons; PLAYERS]) {
        self.stale = pads.map(|pad| pad & (Buttons::A | Buttons::B | Buttons::SELECT));
    }

    /// Steps the world once.
    pub fn tick(&mut self, pack: &Pack, input: &Input) {
        input.commands.iter().for_each(|&command| self.send(command));
        let mut input = Input { pads: input.pads, commands: self.commands.take() };
        for (pad, stale) in input.pads.iter_mut().zip(&mut self.stale) {
            *stale &= *pad;
            *pad -= *stale;
        }
        match &mut self.remote {
            // There is one hero here, so every pad moves them.
            Some(remote) => {
                let pad = input.pads.into_iter().collect();
                remote.tick(pack, Some(pad), &input.commands, &mut self.world);
            }
            None => self.world.step(pack, &input),
        }
    }

    /// Takes the place of [`Self::tick`] under a menu, since a host does not pause.
    pub fn stand_by(&mut self, pack: &Pack) {
        if let Some(remote) = &mut self.remote {
            remote.tick(pack, None, &self.commands.take(), &mut self.world);
        }
    }

    /// Whether the whole party has fallen, including any of it that is out of sight.
    pub fn is_lost(&self) -> bool {
        self.remote.as_ref().map_or_else(|| self.world.is_lost(), |it| it.client.party().is_lost)
    }

    /// The player whose room is on the screen.
    pub fn viewer(&self) -> Slot {
        let first = || self.world.heroes().next().map_or(0, |hero| hero.slot);
        self.remote.as_ref().map_or_else(first, |remote| remote.client.slot())
    }
}
