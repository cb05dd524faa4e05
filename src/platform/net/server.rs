//! A host on a thread of its own: the clock, the socket and the door.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use quinn::{Connection, Endpoint, Incoming};
use ring::rand::SystemRandom;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{self, Instant};

use super::quic::{self, PATIENCE, Worker};
use super::{TICK, handshake};
use crate::content::Pack;
use crate::net::{Code, Farewell, Host, Origin, Output, Peer, Throttle};
use crate::platform::black_box::BlackBox;
use crate::save::Save;
use crate::sim::{Hero, Slot, World};

/// Ticks between saves: five seconds.
const SAVE_PERIOD: u32 = 300;
/// The most ticks that are made up for after a stall.
const CATCH_UP: u32 = 15;

/// A code that nobody has chosen.
pub fn make_code() -> Code {
    let bytes = ring::rand::generate(&SystemRandom::new());
    Code::from_random(bytes.expect("the system has random numbers").expose())
}

/// What a server tells whoever started it.
#[derive(Debug)]
pub enum News {
    Joined(Slot, Origin),
    Left(Hero, Farewell),
    TurnedAway(Origin, Farewell),
    /// The story, to be stored off the server's thread.
    Saved(Box<Save>),
}

/// A running host. Dropping it ends the game.
pub struct Server {
    pub address: SocketAddr,
    pub news: mpsc::UnboundedReceiver<News>,
    worker: Worker,
}

impl Server {
    /// Hosts `world` on `address`, for those who have `code`.
    pub fn start(pack: Arc<Pack>, world: World, address: SocketAddr, code: Code) -> Result<Self> {
        Self::recorded(pack, world, address, code, None)
    }

    /// Like [`Self::start`], with each tick noted in `black_box`.
    pub(super) fn recorded(
        pack: Arc<Pack>,
        world: World,
        address: SocketAddr,
        code: Code,
        black_box: Option<BlackBox>,
    ) -> Result<Self> {
        let runtime = quic::runtime()?;
        let endpoint = runtime.block_on(async { quic::listen(address) });
        let endpoint = endpoint.with_context(|| format!("cannot listen on {address}"))?;
        let address = endpoint.local_addr()?;
        let (teller, news) = mpsc::unbounded_channel();
        let (saved_tick, host) = (world.tick, Host::new(world));
        let (throttle, peers) = Default::default();
        let desk = Desk { pack, code, host, throttle, peers, saved_tick, teller, black_box };
        Ok(Self {
            address,
            news,
            worker: Worker::spawn("host", runtime, |stop| desk.run(endpoint, stop))?,
        })
    }

    /// Ends the game. Its last save is then waiting in `news`.
    pub fn stop(&mut self) {
        self.worker.stop();
    }
}

/// From a connection's task.
enum Arrival {
    Vetted(Peer, Connection),
    Refused(Origin, Farewell),
    Packet(Peer, Vec<u8>),
    Gone(Peer, Farewell),
}

struct Line {
    connection: Connection,
    /// The sending of a snapshot that is too large for a datagram.
    bulk: Option<JoinHandle<Option<()>>>,
}

struct Desk {
    pack: Arc<Pack>,
    code: Code,
    host: Host,
    throttle: Throttle,
    peers: BTreeMap<Peer, Line>,
    saved_tick: u32,
    teller: mpsc::UnboundedSender<News>,
    black_box: Option<BlackBox>,
}

impl Desk {
    async fn run(mut self, endpoint: Endpoint, mut stop: oneshot::Receiver<()>) {
        let (post, mut arrivals) = mpsc::channel(64);
        let mut next_tick = std::pin::pin!(time::sleep(TICK));
        let mut callers = 0;
        loop {
            tokio::select! {
                _ = &mut stop => break,
                () = &mut next_tick => {
                    self.tick();
                    let due = (next_tick.deadline() + TICK).max(Instant::now() - TICK * CATCH_UP);
                    next_tick.as_mut().reset(due);
                }
                Some(arrival) = arrivals.recv() => self.take(arrival),
                Some(incoming) = endpoint.accept() => {
                    callers += 1;
                    self.answer(incoming, callers, &post);
                }
            }
        }
        self.save();
        quic::close_all(&endpoint, Farewell::Closed).await;
    }

    fn answer(&mut self, incoming: Incoming, peer: Peer, post: &mpsc::Sender<Arrival>) {
        if !incoming.remote_address_validated() {
            // Otherwise a forged address could use up someone else's attempts.
            let _ = incoming.retry();
        } else if self.throttle.allows(incoming.remote_address().ip(), self.host.clock()) {
            tokio::spawn(attend(incoming, peer, self.code.clone(), self.pack.hash, post.clone()));
        } else {
            incoming.refuse();
        }
    }

    fn take(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Vetted(peer, connection) => {
                let origin = connection.remote_address().ip();
                self.throttle.forgive(origin);
                self.host.connect(peer, origin);
                self.peers.insert(peer, Line { connection, bulk: None });
            }
            Arrival::Refused(origin, why) => self.tell(News::TurnedAway(origin, why)),
            Arrival::Packet(peer, bytes) => self.host.receive(peer, &bytes),
            Arrival::Gone(peer, why) => {
                self.peers.remove(&peer);
                self.host.disconnect(peer, why);
            }
        }
    }

    fn tick(&mut self) {
        let mut outputs = Vec::new();
        let note = |input: &_| self.black_box.iter_mut().for_each(|it| it.note(input));
        self.host.tick_noting(&self.pack, &mut outputs, note);
        for output in outputs {
            match output {
                Output::Send(peer, bytes) => {
                    if let Some(line) = self.peers.get_mut(&peer) {
                        line.send(bytes);
                    }
                }
                Output::Close(peer, why) => {
                    self.peers.remove(&peer).inspect(|line| quic::close(&line.connection, why));
                }
                Output::Joined(slot, origin) => self.tell(News::Joined(slot, origin)),
                Output::Left(hero, why) => self.tell(News::Left(hero, why)),
            }
        }
        if self.host.clock().is_multiple_of(SAVE_PERIOD) {
            self.save();
        }
    }

    fn save(&mut self) {
        let world = self.host.world();
        if std::mem::replace(&mut self.saved_tick, world.tick) != world.tick
            && let Some(save) = Save::of(&self.pack, world)
        {
            self.tell(News::Saved(save.into()));
        }
    }

    fn tell(&self, news: News) {
        // Nobody is listening only while the server is being dropped.
        let _ = self.teller.send(news);
    }
}

impl Line {
    /// A failure here is a lost packet; the connection's task notices if it is more than that.
    fn send(&mut self, bytes: Vec<u8>) {
        if self.connection.max_datagram_size().is_some_and(|size| bytes.len() <= size) {
            let _ = self.connection.send_datagram(bytes.into());
        } else if self.bulk.as_ref().is_none_or(JoinHandle::is_finished) {
            let connection = self.connection.clone();
            self.bulk = Some(tokio::spawn(async move {
                let mut stream = connection.open_uni().await.ok()?;
                stream.write_all(&bytes).await.ok()?;
                stream.finish().ok()?;
                stream.stopped().await.ok().map(drop)
            }));
        }
    }
}

/// Checks one caller's code, and then passes on their packets until they go.
async fn attend(
    incoming: Incoming,
    peer: Peer,
    code: Code,
    pack: u64,
    post: mpsc::Sender<Arrival>,
) -> Option<()> {
    let deadline = Instant::now() + PATIENCE;
    let connection = time::timeout_at(deadline, incoming).await.ok()?.ok()?;
    let verdict = time::timeout_at(deadline, handshake::vet(&connection, &code, pack)).await;
    if let Err(why) = verdict.unwrap_or(Err(Farewell::Silent)) {
        quic::close(&connection, why);
        return post.send(Arrival::Refused(connection.remote_address().ip(), why)).await.ok();
    }
    post.send(Arrival::Vetted(peer, connection.clone())).await.ok()?;
    loop {
        match connection.read_datagram().await {
            Ok(bytes) => post.send(Arrival::Packet(peer, bytes.into())).await.ok()?,
            Err(error) => return post.send(Arrival::Gone(peer, error.into())).await.ok(),
        }
    }
}
