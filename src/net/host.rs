//! The owner of an online world.

use std::net::IpAddr;

use super::seat::Seat;
use super::{Farewell, Party, Wish};
use crate::content::Pack;
use crate::sim::{Command, Hero, HeroState, Input, PLAYERS, Slot, World};

/// Ticks between one client's snapshots: 20 a second.
const SNAPSHOT_PERIOD: u32 = 3;
/// Ticks that a newcomer waits to learn whether a quiet player from the same address is in fact
/// themself, from before a crash. A live client is never quiet for so long.
const RECOGNITION: u32 = 45;
/// Ticks after which a fallen hero whom nobody has helped gets up beside the party.
const UNAIDED_RISE: u16 = 480;

/// Tells one connection from all others, past and present.
pub type Peer = u64;
/// Where a connection comes from, which is how a returning player is known.
pub type Origin = IpAddr;

/// What a tick asks of the transport, or tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(Peer, Vec<u8>),
    Close(Peer, Farewell),
    Joined(Slot, Origin),
    /// With the hero as they were.
    Left(Hero, Farewell),
}

/// A world and the clients who play in it. They have all shown that they know the code.
#[derive(Debug)]
pub struct Host {
    world: World,
    clock: u32,
    seats: [Option<Seat>; PLAYERS],
    /// Who last had each hero, and the clock when they last did.
    owners: [Option<(Origin, u32)>; PLAYERS],
    /// Those who are waiting for a seat, each with the clock when they came.
    newcomers: Vec<(Peer, Origin, u32)>,
    input: Input,
}

impl Host {
    /// Hosts `world`, which has no heroes yet. It stands still while nobody is in it.
    pub fn new(world: World) -> Self {
        let (seats, owners, newcomers, input) = Default::default();
        Self { world, clock: 0, seats, owners, newcomers, input }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Ticks so far, including those in which the world stood still.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// Lets a new connection ask for a seat.
    pub fn connect(&mut self, peer: Peer, origin: Origin) {
        self.newcomers.push((peer, origin, self.clock));
    }

    /// Takes a packet. A bad one costs its sender the seat, and disturbs nobody else.
    pub fn receive(&mut self, peer: Peer, bytes: &[u8]) {
        let clock = self.clock;
        if let Some(seat) = self.seat_of(peer) {
            seat.fault = seat.receive(bytes, clock).err();
        }
    }

    /// Notes that a connection has ended.
    pub fn disconnect(&mut self, peer: Peer, why: Farewell) {
        self.newcomers.retain(|&(waiting, ..)| waiting != peer);
        if let Some(seat) = self.seat_of(peer) {
            seat.fault = Some(why);
        }
    }

    /// Advances one tick.
    pub fn tick(&mut self, pack: &Pack, out: &mut Vec<Output>) {
        self.tick_noting(pack, out, |_| {});
    }

    /// Advances one tick, and first shows `note` the input, if the world is to be stepped.
    pub fn tick_noting(&mut self, pack: &Pack, out: &mut Vec<Output>, note: impl FnOnce(&Input)) {
        self.clock += 1;
        self.input = Input::default();
        for slot in 0..PLAYERS as Slot {
            self.attend(slot, out);
        }
        // One at a time, and after every departure, so that a hero is never in two hands.
        if self.input.commands.iter().all(|command| !matches!(command, Command::Leave(_))) {
            self.admit(out);
        }
        if self.world.rooms.is_empty() && self.input.commands.is_empty() {
            return;
        }
        let floor = self.world.floor();
        note(&self.input);
        self.world.step(pack, &self.input);
        if self.world.floor() != floor {
            self.seats.iter_mut().flatten().for_each(|seat| seat.would_climb = false);
        }
        self.publish(pack, out);
    }

    fn seat_of(&mut self, peer: Peer) -> Option<&mut Seat> {
        self.seats.iter_mut().flatten().find(|seat| seat.peer == peer && seat.fault.is_none())
    }

    /// Turns one seat's next stroke into input, in at most two commands.
    fn attend(&mut self, slot: Slot, out: &mut Vec<Output>) {
        let (party, index) = (self.party(), usize::from(slot));
        let Some((seat, (_, &hero))) = self.seats[index].as_mut().zip(self.world.hero(slot)) else {
            return;
        };
        if let Some((_, last)) = &mut self.owners[index] {
            *last = seat.heard;
        }
        if let Some(why) = seat.review(self.clock) {
            out.extend([Output::Close(seat.peer, why), Output::Left(hero, why)]);
            self.seats[index] = None;
            self.input.commands.push(Command::Leave(slot));
            if party.players == 1 && self.world.delve.is_none() {
                // Whoever comes back carries on from this room, as from a save.
                self.world.restart.get_or_insert(hero.entry);
            }
            return;
        }
        let stroke = seat.strokes.next();
        let wants_retreat = stroke.wish == Some(Wish::Retreat);
        let can_climb = self.world.delve.is_some() && self.world.checkpoint.is_some();
        seat.would_climb |= wants_retreat && can_climb;
        let retreats = wants_retreat && party.is_lost || party.climbers == party.players;
        let has_lain_long = hero.state == HeroState::Down && hero.clock >= UNAIDED_RISE;
        if retreats && !self.input.commands.contains(&Command::Retreat) {
            self.input.commands.push(Command::Retreat);
        } else if has_lain_long && self.world.heroes().any(|it| it.state != HeroState::Down) {
            self.input.commands.extend([Command::Leave(slot), join(slot)]);
        } else {
            stroke.apply(&self.world, slot, &mut self.input);
        }
    }

    /// Seats the first newcomer: as the hero that their address last had, or else a new one.
    fn admit(&mut self, out: &mut Vec<Output>) {
        let Some(&(peer, origin, since)) = self.newcomers.first() else { return };
        let owners = self.owners;
        let last_had = |index: usize| owners[index].filter(|it| it.0 == origin).map(|it| it.1);
        let is_quiet = |seat: &Seat| seat.heard <= since;
        let ghost = (0..PLAYERS).find(|&index| {
            last_had(index).is_some() && self.seats[index].as_ref().is_some_and(is_quiet)
        });
        if let Some(seat) = ghost.and_then(|index| self.seats[index].as_mut()) {
            if self.clock - seat.heard > RECOGNITION {
                seat.fault = Some(Farewell::Replaced);
            }
            return;
        }
        self.newcomers.remove(0);
        let free = (0..PLAYERS).rev().filter(|&index| self.seats[index].is_none());
        let Some(index) = free.max_by_key(|&index| (last_had(index), owners[index].is_none()))
        else {
            return out.push(Output::Close(peer, Farewell::Full));
        };
        self.seats[index] = Some(Seat::new(peer, self.clock));
        self.owners[index] = Some((origin, self.clock));
        self.input.commands.push(join(index as Slot));
        out.push(Output::Joined(index as Slot, origin));
    }

    fn party(&self) -> Party {
        let seats = || self.seats.iter().flatten();
        Party {
            players: seats().count() as u8,
            climbers: seats().filter(|seat| seat.would_climb).count() as u8,
            is_lost: self.world.is_lost(),
        }
    }

    fn publish(&mut self, pack: &Pack, out: &mut Vec<Output>) {
        let (party, clock) = (self.party(), self.clock);
        for (slot, seat) in (0..).zip(&mut self.seats) {
            let Some((seat, (room, _))) = seat.as_mut().zip(self.world.hero(slot)) else {
                continue;
            };
            let events = self.world.events().iter().filter(|event| event.room == room.id);
            events.for_each(|&event| seat.note(clock, event));
            if clock.is_multiple_of(SNAPSHOT_PERIOD)
                && let Some(excerpt) = self.world.excerpt(pack, slot)
            {
                let packet = seat.snapshot(clock, slot, &excerpt, party, self.input.pads);
                out.push(Output::Send(seat.peer, packet));
            }
        }
    }
}

fn join(slot: Slot) -> Command {
    Command::Join { slot, tethered: false }
}
