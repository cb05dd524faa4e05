//! The host: steps the authoritative world with its clients' input, and sends them snapshots.

use std::net::IpAddr;

use super::connection::Connection;
use super::roster::Roster;
use super::{ClientCommand, ClientInfo, DisconnectReason, PartyStatus};
use crate::content::Pack;
use crate::sim::{Command, Hero, HeroState, Input, PLAYERS, PlayerId, World};

/// Ticks between one client's snapshots: 20 a second.
const SNAPSHOT_PERIOD: u32 = 3;
/// Ticks of silence after which a client counts as crashed, so that a new one with its key gets its
/// hero. One that is still sending is a second machine with a copy of the key.
const CRASH_SILENCE: u32 = 45;
/// Ticks after which a fallen hero whom nobody has helped gets up beside the party.
const AUTO_REVIVE: u16 = 480;

/// A connection's id, which is never reused.
pub type Peer = u64;
/// Where a connection comes from. Many players may share one.
pub type Origin = IpAddr;

/// What a tick asks of the transport, or tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(Peer, Vec<u8>),
    Close(Peer, DisconnectReason),
    Joined(PlayerId, Origin),
    /// With the hero's last state.
    Left(Hero, DisconnectReason),
}

/// A world and the clients who play in it. They have all shown that they know the code.
#[derive(Debug)]
pub struct Host {
    world: World,
    clock: u32,
    connections: [Option<Connection>; PLAYERS],
    roster: Roster,
    /// Connections that have no hero yet, each with the clock when it arrived.
    pending: Vec<(Peer, ClientInfo, u32)>,
    input: Input,
}

impl Host {
    /// Hosts `world`, which has no heroes yet. It stands still while nobody is in it.
    pub fn new(world: World) -> Self {
        Self {
            world,
            clock: 0,
            connections: Default::default(),
            roster: Roster::default(),
            pending: Vec::new(),
            input: Input::default(),
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Ticks so far, including those in which the world stood still.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// Queues a new connection to be given a hero.
    pub fn connect(&mut self, peer: Peer, info: ClientInfo) {
        self.pending.push((peer, info, self.clock));
    }

    /// Reads a packet. A bad one disconnects its sender, and affects nobody else.
    pub fn receive(&mut self, peer: Peer, bytes: &[u8]) {
        let clock = self.clock;
        if let Some(connection) = self.connection_of(peer) {
            connection.disconnect = connection.receive(bytes, clock).err();
        }
    }

    /// Notes that a connection has ended. If it was lost, the hero waits for the player's next.
    pub fn disconnect(&mut self, peer: Peer, why: DisconnectReason) {
        self.pending.retain(|&(waiting, ..)| waiting != peer);
        if let Some(connection) = self.connection_of(peer).filter(|_| why != DisconnectReason::Lost)
        {
            connection.disconnect = Some(why);
        }
    }

    /// Advances one tick.
    pub fn tick(&mut self, pack: &Pack, out: &mut Vec<Output>) {
        self.tick_with(pack, out, |_| {});
    }

    /// Advances one tick. If the world is stepped, `observe` is given the input first.
    pub(crate) fn tick_with(
        &mut self,
        pack: &Pack,
        out: &mut Vec<Output>,
        observe: impl FnOnce(&Input),
    ) {
        self.clock += 1;
        self.input = Input::default();
        for player in 0..PLAYERS as PlayerId {
            self.take_input(player, out);
        }
        // One join a tick, and none in a tick with a departure, so that no hero has two clients.
        if self.input.commands.iter().all(|command| !matches!(command, Command::Leave(_))) {
            self.admit(out);
        }
        if self.world.rooms.is_empty() && self.input.commands.is_empty() {
            return;
        }
        let floor = self.world.floor();
        observe(&self.input);
        self.world.step(pack, &self.input);
        if self.world.floor() != floor {
            self.connections
                .iter_mut()
                .flatten()
                .for_each(|connection| connection.votes_to_climb = false);
        }
        self.publish(pack, out);
    }

    fn connection_of(&mut self, peer: Peer) -> Option<&mut Connection> {
        self.connections
            .iter_mut()
            .flatten()
            .find(|connection| connection.peer == peer && connection.disconnect.is_none())
    }

    /// Adds one client's next input frame to this tick's input, in at most two commands.
    fn take_input(&mut self, player: PlayerId, out: &mut Vec<Output>) {
        let party = self.party();
        let index = usize::from(player);
        let Some((connection, (_, &hero))) =
            self.connections[index].as_mut().zip(self.world.hero(player))
        else {
            return;
        };
        if let Some(why) = connection.tick(self.clock) {
            out.extend([Output::Close(connection.peer, why), Output::Left(hero, why)]);
            self.roster.note_departure(
                index,
                connection.last_heard,
                why == DisconnectReason::Silent,
            );
            self.connections[index] = None;
            self.input.commands.push(Command::Leave(player));
            if party.players == 1 && self.world.delve.is_none() {
                // Whoever comes back carries on from this room, as from a save.
                self.world.restart.get_or_insert(hero.entry);
            }
            return;
        }
        let input_frame = connection.inputs.next();
        let wants_retreat = input_frame.command == Some(ClientCommand::Retreat);
        let can_climb = self.world.delve.is_some() && self.world.checkpoint.is_some();
        connection.votes_to_climb |= wants_retreat && can_climb;
        let retreats = wants_retreat && party.is_lost || party.climbers == party.players;
        let can_auto_revive = hero.state == HeroState::Down && hero.clock >= AUTO_REVIVE;
        if retreats && !self.input.commands.contains(&Command::Retreat) {
            self.input.commands.push(Command::Retreat);
        } else if can_auto_revive && self.world.heroes().any(|it| it.state != HeroState::Down) {
            self.input.commands.extend([Command::Leave(player), join(player)]);
        } else {
            input_frame.apply(&self.world, player, &mut self.input);
        }
    }

    /// Accepts or refuses the first pending connection that need not wait.
    fn admit(&mut self, out: &mut Vec<Output>) {
        let is_ready = |&(_, info, since): &_| !self.must_wait(info, since);
        let Some(first) = self.pending.iter().position(is_ready) else { return };
        let (peer, info, _) = self.pending.remove(first);
        let same_run = self.roster.hero_of(info.identity);
        let is_given_up =
            |&index: &usize| self.connections[index].as_ref().is_none_or(|it| self.is_quiet(it));
        let earlier_run = || self.roster.heroes_of(info.identity.key).find(is_given_up);
        let unconnected = (0..PLAYERS).filter(|&index| self.connections[index].is_none());
        let free_hero = || self.roster.free_hero(unconnected, info.last_player, self.clock);
        let Some(index) = same_run.or_else(earlier_run).or_else(free_hero) else {
            return out.push(Output::Close(peer, DisconnectReason::Full));
        };
        self.roster.assign(index, info.identity, self.clock);
        let mut connection = Connection::new(peer, self.clock);
        let old = self.connections[index].take();
        if old.is_none() || same_run.is_none() {
            out.push(Output::Joined(index as PlayerId, info.origin));
        }
        match old {
            // The hero stays where they stand.
            Some(old) => {
                connection.votes_to_climb = old.votes_to_climb;
                out.push(Output::Close(old.peer, DisconnectReason::Replaced));
            }
            None => self.input.commands.push(join(index as PlayerId)),
        }
        self.connections[index] = Some(connection);
    }

    /// Whether it is too soon to tell if another client with the same key is still playing.
    fn must_wait(&self, info: ClientInfo, since: u32) -> bool {
        let is_in_doubt = |connection: &Connection| {
            !self.is_quiet(connection) && connection.last_heard <= since + CRASH_SILENCE
        };
        let mut heroes = self.roster.heroes_of(info.identity.key);
        self.roster.hero_of(info.identity).is_none()
            && heroes.any(|index| self.connections[index].as_ref().is_some_and(is_in_doubt))
    }

    fn is_quiet(&self, connection: &Connection) -> bool {
        self.clock - connection.last_heard > CRASH_SILENCE
    }

    fn party(&self) -> PartyStatus {
        let connections = || self.connections.iter().flatten();
        // Idle players count as agreeing, or one of them could keep the party in the Undercroft.
        let is_asked = connections().any(|connection| connection.votes_to_climb);
        let agrees = |&(player, connection): &(PlayerId, &Option<Connection>)| {
            let is_idle = self.world.hero(player).is_some_and(|(_, hero)| hero.is_idle());
            connection
                .as_ref()
                .is_some_and(|connection| connection.votes_to_climb || is_asked && is_idle)
        };
        PartyStatus {
            players: connections().count() as u8,
            climbers: (0..).zip(&self.connections).filter(agrees).count() as u8,
            is_lost: self.world.is_lost(),
        }
    }

    fn publish(&mut self, pack: &Pack, out: &mut Vec<Output>) {
        let party = self.party();
        let clock = self.clock;
        for (player, connection) in (0..).zip(&mut self.connections) {
            let Some((connection, (room, _))) = connection.as_mut().zip(self.world.hero(player))
            else {
                continue;
            };
            let events = self.world.events().iter().filter(|event| event.room == room.id);
            events.for_each(|&event| connection.queue_event(clock, event));
            if clock.is_multiple_of(SNAPSHOT_PERIOD)
                && let Some(view) = self.world.client_view(pack, player)
            {
                let packet = connection.snapshot(clock, player, &view, party, self.input.pads);
                out.push(Output::Send(connection.peer, packet));
            }
        }
    }
}

fn join(player: PlayerId) -> Command {
    Command::Join { player, tethered: false }
}
