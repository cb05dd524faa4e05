//! Drives a world for the players at this machine.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::content::{Id, Item, Pack};
use crate::net::{Client, ClientCommand, InputFrame};
use crate::sim::{Buttons, Command, Input, PLAYERS, PlayerId, World};

/// A game played here or on a host. Pausing one that is here is just not calling [`Self::tick`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    /// Online, only this player's room, as it is to be shown.
    pub world: World,
    /// Online, whose hero is played here.
    own_player: Option<PlayerId>,
    /// What menus have asked for since the last tick.
    commands: ArrayVec<Command, 8>,
    /// Buttons that are still down from a menu, which count again only once they are let go.
    stale: [Buttons; PLAYERS],
}

impl Session {
    /// Starts `world` with this many heroes on the couch.
    pub fn new(pack: &Pack, mut world: World, players: u8) -> Self {
        let commands =
            (0..players).map(|player| Command::Join { player, tethered: true }).collect();
        world.step(pack, &Input { commands, ..Input::default() });
        Self::of(world)
    }

    /// Goes on with `world` as it is.
    pub fn of(world: World) -> Self {
        Self { world, own_player: None, commands: ArrayVec::new(), stale: Default::default() }
    }

    /// Plays as `client`.
    pub fn joined(client: &Client) -> Self {
        Self { own_player: Some(client.player()), ..Self::of(client.confirmed().1.clone()) }
    }

    /// Takes up the world and the hero that `client` has after rejoining.
    pub fn follow(&mut self, client: &Client) {
        self.world = client.confirmed().1.clone();
        self.own_player = Some(client.player());
    }

    /// Whether this session, which came from outside, is a local one.
    pub fn is_valid(&self) -> bool {
        self.own_player.is_none()
    }

    /// Asks for something on the next tick.
    pub fn send(&mut self, command: Command) {
        // Commands past 8 a frame are dropped: no player sends that many.
        let _ = self.commands.try_push(command);
    }

    /// Puts a charm on or takes it off. A game that is here does so at once, since it is paused.
    pub fn wear(&mut self, pack: &Pack, player: PlayerId, item: Id<Item>, is_worn: bool) {
        match self.own_player {
            Some(_) => self.send(Command::Wear(player, item, is_worn)),
            None => self.world.wear(pack, player, item, is_worn),
        }
    }

    /// Puts a tool on B, in the same way.
    pub fn equip(&mut self, pack: &Pack, player: PlayerId, item: Id<Item>) {
        match self.own_player {
            Some(_) => self.send(Command::Equip(player, item)),
            None => self.world.equip(pack, player, item),
        }
    }

    /// Makes the action buttons that are down now count for nothing until they are let go.
    pub fn ignore_held(&mut self, pads: [Buttons; PLAYERS]) {
        self.stale = pads.map(|pad| pad & (Buttons::A | Buttons::B | Buttons::SELECT));
    }

    /// Steps the world once, through `client` if it is a host's.
    pub fn tick(&mut self, pack: &Pack, input: &Input, client: Option<&mut Client>) {
        input.commands.iter().for_each(|&command| self.send(command));
        let mut input = Input { pads: input.pads, commands: self.commands.take() };
        for (pad, stale) in input.pads.iter_mut().zip(&mut self.stale) {
            *stale &= *pad;
            *pad -= *stale;
        }
        match client {
            Some(client) => {
                // There is one hero here, so every pad moves them.
                let pad: Buttons = input.pads.into_iter().collect();
                let input_frame = InputFrame { command: command(&input.commands), ..pad.into() };
                client.frame(pack, input_frame, &mut self.world);
            }
            None => self.world.step(pack, &input),
        }
    }

    /// Takes the place of [`Self::tick`] under a menu, since a host does not pause.
    pub fn stand_by(&mut self, pack: &Pack, client: &mut Client) {
        let input_frame =
            InputFrame { command: command(&self.commands.take()), ..InputFrame::AWAY };
        client.frame(pack, input_frame, &mut self.world);
    }

    /// The player whose room is on the screen.
    pub fn viewer(&self) -> PlayerId {
        self.own_player.or_else(|| Some(self.world.heroes().next()?.player)).unwrap_or(0)
    }
}

/// The first of `commands` that a client may send. A frame carries only one.
fn command(commands: &[Command]) -> Option<ClientCommand> {
    commands.iter().find_map(|&command| match command {
        Command::Equip(_, item) => Some(ClientCommand::Equip(item)),
        Command::Wear(_, item, is_worn) => Some(ClientCommand::Wear(item, is_worn)),
        Command::Text(_, speed) => Some(ClientCommand::Text(speed)),
        Command::Retry(_) => Some(ClientCommand::Retry),
        Command::Entrance(_) => Some(ClientCommand::Entrance),
        Command::Travel(_, to) => Some(ClientCommand::Travel(to)),
        Command::Retreat => Some(ClientCommand::Retreat),
        Command::Join { .. } | Command::Leave(_) | Command::Browse(..) => None,
    })
}
