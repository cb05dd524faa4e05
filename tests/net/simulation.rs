//! A host and its clients, joined by seeded links that delay, lose, repeat and reorder.

use std::collections::BTreeMap;

use emberwick::autoplay::Walker;
use emberwick::content::{Dir, Pack};
use emberwick::net::{
    Client, ClientCommand, ClientInfo, DisconnectReason, Host, Identity, InputFrame, Origin,
    Output, Peer,
};
use emberwick::sim::{Buttons, Event, Hero, PlayerId, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::places::{PACK, world_of};

const TICK_MICROS: u64 = 16_639;
/// What IPv4, UDP and QUIC add to a datagram, with an acknowledgement.
const OVERHEAD: usize = 20 + 8 + 27 + 8;

/// One direction of a link.
#[derive(Clone, Copy)]
pub struct Quality {
    pub millis: u64,
    pub jitter: u64,
    /// In percent. A fifth as many packets are repeated.
    pub loss: u32,
}

pub const PERFECT: Quality = Quality { millis: 0, jitter: 0, loss: 0 };
/// 150 ms there and back, give or take 25 each way, which is enough to reorder.
pub const BAD: Quality = Quality { millis: 75, jitter: 25, loss: 5 };
pub const CUT: Quality = Quality { loss: 100, ..PERFECT };

/// Packets in flight, each with when it lands.
#[derive(Default)]
pub struct Wire {
    pub outage: Option<Outage>,
    packets: Vec<(u64, Vec<u8>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outage {
    Drops,
    /// And delivers them all at once when it ends.
    Holds,
}

impl Wire {
    fn send(&mut self, bytes: &[u8], now: u64, quality: Quality, random: &mut Pcg32) {
        for _ in 0..=u8::from(random.random_ratio(quality.loss, 500)) {
            let millis = quality.millis - quality.jitter..=quality.millis + quality.jitter;
            if !random.random_ratio(quality.loss, 100) && self.outage != Some(Outage::Drops) {
                self.packets.push((now + 1000 * random.random_range(millis), bytes.to_vec()));
            }
        }
    }

    fn landed(&mut self, now: u64) -> Vec<Vec<u8>> {
        if self.outage == Some(Outage::Holds) {
            return Vec::new();
        }
        self.packets.sort_by_key(|packet| packet.0);
        self.packets.extract_if(.., |packet| packet.0 <= now).map(|packet| packet.1).collect()
    }
}

/// Player `who`, in this run of their program. Everyone is behind one router.
pub fn caller(who: u8, run: u64) -> ClientInfo {
    let identity = Identity { key: [who; 32], run };
    ClientInfo { identity, origin: Origin::from([127, 0, 0, 1]), last_player: None }
}

pub struct Player {
    pub caller: ClientInfo,
    pub quality: Quality,
    /// Frames that this player's machine makes in 1,000 of the host's ticks.
    pub pace: u32,
    /// With the world as it is shown.
    pub game: Option<(Client, World)>,
    pub disconnect: Option<DisconnectReason>,
    pub heard: Vec<Event>,
    pub bytes_in: usize,
    pub frames: u32,
    owed: u32,
    pub up: Wire,
    pub down: Wire,
}

impl Player {
    pub fn client(&self) -> &Client {
        &self.game.as_ref().unwrap().0
    }

    pub fn shown(&self) -> &World {
        &self.game.as_ref().unwrap().1
    }

    pub fn hero(&self) -> &Hero {
        self.shown().hero(self.client().player()).unwrap().1
    }
}

pub struct Simulation {
    pack: &'static Pack,
    pub host: Host,
    /// By peer.
    pub players: Vec<Player>,
    /// The host's recent worlds, by clock.
    history: BTreeMap<u32, World>,
    random: Pcg32,
}

impl Simulation {
    /// A game in `place` that this many players have joined, in order of player.
    pub fn new(place: &str, seed: u64, players: u8, quality: Quality) -> Self {
        Self::on(&PACK, place, seed, players, quality)
    }

    /// The same in another pack.
    pub fn on(pack: &'static Pack, place: &str, seed: u64, players: u8, quality: Quality) -> Self {
        let host = Host::new(world_of(pack, place, seed));
        let random = Pcg32::seed_from_u64(seed);
        let mut sim = Self { pack, host, players: Vec::new(), history: BTreeMap::new(), random };
        (0..players).for_each(|who| sim.join(who, quality));
        sim.idle(60);
        sim
    }

    /// Connects player `who`, who has just started their program.
    pub fn join(&mut self, who: u8, quality: Quality) {
        self.connect(caller(who, self.players.len() as u64), quality);
    }

    pub fn connect(&mut self, caller: ClientInfo, quality: Quality) {
        self.host.connect(self.players.len() as Peer, caller);
        let (game, disconnect, heard, bytes_in, frames, owed, up, down) = Default::default();
        let pace = 1000;
        let player = Player {
            caller,
            quality,
            pace,
            game,
            disconnect,
            heard,
            bytes_in,
            frames,
            owed,
            up,
            down,
        };
        self.players.push(player);
    }

    /// One tick of the host, and the frames of each client. `choose` is given a peer and its game.
    pub fn tick(&mut self, mut choose: impl FnMut(usize, &Client, &World) -> InputFrame) {
        let pack = self.pack;
        let now = u64::from(self.host.clock()) * TICK_MICROS;
        for (peer, player) in (0..).zip(&mut self.players) {
            player.up.landed(now).iter().for_each(|bytes| self.host.receive(peer, bytes));
        }
        let mut outputs = Vec::new();
        self.host.tick(pack, &mut outputs);
        self.history.insert(self.host.clock(), self.host.world().clone());
        self.history.remove(&self.host.clock().wrapping_sub(400));
        for output in outputs {
            match output {
                Output::Send(peer, bytes) => {
                    let player = &mut self.players[peer as usize];
                    player.bytes_in += bytes.len() + OVERHEAD;
                    player.down.send(&bytes, now, player.quality, &mut self.random);
                }
                Output::Close(peer, why) => self.players[peer as usize].disconnect = Some(why),
                Output::Joined(..) | Output::Left(..) => {}
            }
        }
        let playing = self.players.iter_mut().enumerate().filter(|it| it.1.disconnect.is_none());
        for (peer, player) in playing {
            for bytes in player.down.landed(now) {
                match &mut player.game {
                    Some((client, _)) => client.receive(pack, &bytes).unwrap(),
                    None => {
                        let client = Client::new(pack, &bytes).unwrap();
                        player.game = Some((client.clone(), client.confirmed().1.clone()));
                    }
                }
            }
            let Some((client, shown)) = &mut player.game else { continue };
            player.owed += player.pace;
            for _ in 0..player.owed / 1000 {
                client.frame(pack, choose(peer, client, shown), shown);
                player.heard.extend(shown.events());
                player.up.send(&client.input_packet(), now, player.quality, &mut self.random);
                player.frames += 1;
            }
            player.owed %= 1000;
        }
    }

    /// Each of the first players holds one input frame, and the rest nothing.
    pub fn hold(&mut self, ticks: u32, input_frames: &[InputFrame]) {
        (0..ticks).for_each(|_| {
            self.tick(|peer, _, _| input_frames.get(peer).copied().unwrap_or_default())
        });
    }

    pub fn idle(&mut self, ticks: u32) {
        self.hold(ticks, &[]);
    }

    /// Everyone fights and explores by what they are shown. `watch` is called after each tick.
    pub fn walk_randomly(&mut self, ticks: u32, mut watch: impl FnMut(&Self)) {
        let pack = self.pack;
        let seed = u64::from(self.host.clock());
        let mut walkers: Vec<_> =
            (0..4).map(|player| Walker::new(player, seed + u64::from(player))).collect();
        for _ in 0..ticks {
            self.tick(|_, client, shown| InputFrame {
                command: client.party().is_lost.then_some(ClientCommand::Retreat),
                ..walkers[usize::from(client.player())].pad(pack, Some(shown)).into()
            });
            watch(self);
        }
    }

    /// Everyone goes for the nearest foe or pickup that they are shown, swinging.
    pub fn hunt(&mut self) {
        let pack = self.pack;
        let swing =
            if self.host.clock().is_multiple_of(20) { Buttons::A } else { Buttons::empty() };
        self.tick(|_, client, shown| {
            let (room, hero) = shown.hero(client.player()).unwrap();
            let goals =
                room.foes(pack).map(|it| it.at()).chain(room.pickups.iter().map(|it| it.at));
            let gap = goals.map(|at| at - hero.at()).min_by_key(|gap| gap.length());
            (Buttons::toward(Dir::nearest(gap.unwrap_or_default()).step()) | swing).into()
        });
    }

    /// The host's own hero of `player`, with the name of their room.
    pub fn host_hero(&self, player: PlayerId) -> (&str, &Hero) {
        let (room, hero) = self.host.world().hero(player).unwrap();
        (&self.host.world().def(self.pack, room.id).name, hero)
    }

    /// Asserts that what each client has confirmed is, to the byte, what the host had then.
    #[track_caller]
    pub fn assert_agreement(&self) {
        for player in self.players.iter().filter(|player| player.disconnect.is_none()) {
            let (clock, confirmed) = player.client().confirmed();
            let truth =
                self.history[&clock].client_view(self.pack, player.client().player()).unwrap();
            assert!(self.host.clock() - clock < 60, "the client has fallen behind");
            assert_eq!(confirmed.encode(), truth.encode());
        }
    }
}
