//! The owner of an online world.

use std::net::IpAddr;

use super::roster::Roster;
use super::seat::Seat;
use super::{Caller, Farewell, Party, Wish};
use crate::content::Pack;
use crate::sim::{Command, Hero, HeroState, Input, PLAYERS, Slot, World};

/// Ticks between one client's snapshots: 20 a second.
const SNAPSHOT_PERIOD: u32 = 3;
/// Ticks of silence which show that another run with a newcomer's key has crashed, and is not a
/// second machine with a copy of it. A live client is never quiet for so long.
const RECOGNITION: u32 = 45;
/// Ticks after which a fallen hero whom nobody has helped gets up beside the party.
const UNAIDED_RISE: u16 = 480;

/// Tells one connection from all others, past and present.
pub type Peer = u64;
/// Where a connection comes from. Many players may share one.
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
    roster: Roster,
    /// Those who are waiting for a seat, each with the clock when they came.
    newcomers: Vec<(Peer, Caller, u32)>,
    input: Input,
}

impl Host {
    /// Hosts `world`, which has no heroes yet. It stands still while nobody is in it.
    pub fn new(world: World) -> Self {
        Self {
            world,
            clock: 0,
            seats: Default::default(),
            roster: Roster::default(),
            newcomers: Vec::new(),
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

    /// Lets a new connection ask for a seat.
    pub fn connect(&mut self, peer: Peer, caller: Caller) {
        self.newcomers.push((peer, caller, self.clock));
    }

    /// Takes a packet. A bad one costs its sender the seat, and disturbs nobody else.
    pub fn receive(&mut self, peer: Peer, bytes: &[u8]) {
        let clock = self.clock;
        if let Some(seat) = self.seat_of(peer) {
            seat.fault = seat.receive(bytes, clock).err();
        }
    }

    /// Notes that a connection has ended. If it was lost, the hero waits for the player's next.
    pub fn disconnect(&mut self, peer: Peer, why: Farewell) {
        self.newcomers.retain(|&(waiting, ..)| waiting != peer);
        if let Some(seat) = self.seat_of(peer).filter(|_| why != Farewell::Lost) {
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
        if let Some(why) = seat.review(self.clock) {
            out.extend([Output::Close(seat.peer, why), Output::Left(hero, why)]);
            self.roster.note_departure(index, seat.heard, why == Farewell::Silent);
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

    /// Seats or refuses the first newcomer who need not wait.
    fn admit(&mut self, out: &mut Vec<Output>) {
        let is_ready = |&(_, caller, since): &_| !self.must_wait(caller, since);
        let Some(first) = self.newcomers.iter().position(is_ready) else { return };
        let (peer, caller, _) = self.newcomers.remove(first);
        let same_run = self.roster.hero_of(caller.identity);
        let is_given_up =
            |&index: &usize| self.seats[index].as_ref().is_none_or(|it| self.is_quiet(it));
        let earlier_run = || self.roster.heroes_of(caller.identity.key).find(is_given_up);
        let unseated = (0..PLAYERS).filter(|&index| self.seats[index].is_none());
        let vacancy = || self.roster.vacancy(unseated, caller.last_slot, self.clock);
        let Some(index) = same_run.or_else(earlier_run).or_else(vacancy) else {
            return out.push(Output::Close(peer, Farewell::Full));
        };
        self.roster.assign(index, caller.identity, self.clock);
        let mut seat = Seat::new(peer, self.clock);
        let old = self.seats[index].take();
        if old.is_none() || same_run.is_none() {
            out.push(Output::Joined(index as Slot, caller.origin));
        }
        match old {
            // The hero stays where they stand.
            Some(old) => {
                seat.would_climb = old.would_climb;
                out.push(Output::Close(old.peer, Farewell::Replaced));
            }
            None => self.input.commands.push(join(index as Slot)),
        }
        self.seats[index] = Some(seat);
    }

    /// Whether it is too soon to tell if another run with this caller's key is still playing.
    fn must_wait(&self, caller: Caller, since: u32) -> bool {
        let is_in_doubt = |seat: &Seat| !self.is_quiet(seat) && seat.heard <= since + RECOGNITION;
        let mut heroes = self.roster.heroes_of(caller.identity.key);
        self.roster.hero_of(caller.identity).is_none()
            && heroes.any(|index| self.seats[index].as_ref().is_some_and(is_in_doubt))
    }

    fn is_quiet(&self, seat: &Seat) -> bool {
        self.clock - seat.heard > RECOGNITION
    }

    fn party(&self) -> Party {
        let seats = || self.seats.iter().flatten();
        // Someone who has left the controls would keep the others from the story for good.
        let is_asked = seats().any(|seat| seat.would_climb);
        let agrees = |&(slot, seat): &(Slot, &Option<Seat>)| {
            let is_idle = self.world.hero(slot).is_some_and(|(_, hero)| hero.is_idle());
            seat.as_ref().is_some_and(|seat| seat.would_climb || is_asked && is_idle)
        };
        Party {
            players: seats().count() as u8,
            climbers: (0..).zip(&self.seats).filter(agrees).count() as u8,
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
