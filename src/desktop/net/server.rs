//! A host on a thread of its own: the clock, the socket and the door.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use quinn::{Connection, Endpoint, Incoming};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{self, Instant};

use super::handshake::{self, Greeting};
use super::quic::{self, PATIENCE, Worker};
use super::{TICK, credentials};
use crate::content::Pack;
use crate::frontend::CrashLog;
use crate::net::{ClientInfo, Code, DisconnectReason, Host, Origin, Output, Peer, Throttle};
use crate::save::Save;
use crate::sim::{Hero, PlayerId, World};

/// Ticks between saves: five seconds.
const SAVE_PERIOD: u32 = 300;
/// The most ticks that are made up for after a stall.
const CATCH_UP: u32 = 15;
/// The most callers who may be connected without having said who they are.
const STRANGERS: usize = 256;

/// A code that nobody has chosen.
pub fn make_code() -> Code {
    Code::from_random(credentials::random())
}

/// What a server tells whoever started it.
#[derive(Debug)]
pub enum News {
    Joined(PlayerId, Origin),
    Left(Hero, DisconnectReason),
    TurnedAway(Origin, DisconnectReason),
    /// The story, to be stored off the server's thread.
    Saved(Box<Save>),
}

/// A running host. Dropping it ends the game.
pub struct Server {
    pub address: SocketAddr,
    /// Whether an IPv6 `address` takes IPv4 callers too.
    pub is_dual_stack: bool,
    pub news: mpsc::UnboundedReceiver<News>,
    worker: Worker,
}

impl Server {
    /// Hosts `world` on `address`, for those who have `code`.
    pub fn start(pack: Arc<Pack>, world: World, address: SocketAddr, code: Code) -> Result<Self> {
        Self::spawn(pack, world, address, code, None, DisconnectReason::Closed)
    }

    /// Like [`Self::start`], for a dedicated host: each tick is noted in `crash_log`, and when it
    /// stops its players wait for it to start again.
    pub(super) fn recorded(
        pack: Arc<Pack>,
        world: World,
        address: SocketAddr,
        code: Code,
        crash_log: Option<CrashLog>,
    ) -> Result<Self> {
        Self::spawn(pack, world, address, code, crash_log, DisconnectReason::Stopped)
    }

    fn spawn(
        pack: Arc<Pack>,
        world: World,
        address: SocketAddr,
        code: Code,
        crash_log: Option<CrashLog>,
        parting: DisconnectReason,
    ) -> Result<Self> {
        let runtime = quic::runtime()?;
        let endpoint = runtime.block_on(async { quic::listen(address) });
        let (endpoint, is_dual_stack) =
            endpoint.with_context(|| format!("cannot listen on {address}"))?;
        let address = endpoint.local_addr()?;
        let (teller, news) = mpsc::unbounded_channel();
        let saved_tick = world.tick;
        let host = Host::new(world);
        let (throttle, peers) = Default::default();
        let desk = Desk { pack, code, host, throttle, peers, saved_tick, teller, crash_log };
        Ok(Self {
            address,
            is_dual_stack,
            news,
            worker: Worker::spawn("host", runtime, move |stop| desk.run(endpoint, stop, parting))?,
        })
    }

    /// Ends the game. Its last save is then waiting in `news`.
    pub fn stop(&mut self) {
        self.worker.stop();
    }
}

/// From a connection's task.
enum Arrival {
    Greeted(Peer, Connection, Greeting),
    Vetted(Peer, Connection, ClientInfo),
    Refused(Origin, DisconnectReason),
    Packet(Peer, Vec<u8>),
    Gone(Peer, DisconnectReason),
}

type Post = mpsc::Sender<Arrival>;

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
    crash_log: Option<CrashLog>,
}

impl Desk {
    async fn run(
        mut self,
        endpoint: Endpoint,
        mut stop: oneshot::Receiver<()>,
        parting: DisconnectReason,
    ) {
        let (post, mut arrivals) = mpsc::channel(64);
        let mut next_tick = std::pin::pin!(time::sleep(TICK));
        let mut callers = 0;
        let strangers = Arc::new(Semaphore::new(STRANGERS));
        loop {
            tokio::select! {
                _ = &mut stop => break,
                () = &mut next_tick => {
                    self.tick();
                    let due = (next_tick.deadline() + TICK).max(Instant::now() - TICK * CATCH_UP);
                    next_tick.as_mut().reset(due);
                }
                Some(arrival) = arrivals.recv() => self.take(arrival, &post),
                Some(incoming) = endpoint.accept() => {
                    callers += 1;
                    self.answer(incoming, callers, &strangers, &post);
                }
            }
        }
        self.save();
        quic::close_all(&endpoint, parting).await;
    }

    fn answer(&mut self, incoming: Incoming, peer: Peer, strangers: &Arc<Semaphore>, post: &Post) {
        if !incoming.remote_address_validated() {
            // Otherwise a forged address could use up someone else's attempts.
            let _ = incoming.retry();
        } else if self.throttle.allows_connection(incoming.remote_address().ip(), self.host.clock())
            && let Ok(permit) = strangers.clone().try_acquire_owned()
        {
            tokio::spawn(receive(incoming, peer, permit, post.clone()));
        } else {
            incoming.refuse();
        }
    }

    fn take(&mut self, arrival: Arrival, post: &Post) {
        match arrival {
            Arrival::Greeted(peer, connection, greeting) => {
                let ClientInfo { identity, origin, .. } = greeting.caller;
                if self.throttle.allows_guess(identity.key, origin, self.host.clock()) {
                    let code = self.code.clone();
                    tokio::spawn(attend(
                        connection,
                        greeting,
                        peer,
                        code,
                        self.pack.hash,
                        post.clone(),
                    ));
                } else {
                    quic::close(&connection, DisconnectReason::Busy);
                }
            }
            Arrival::Vetted(peer, connection, caller) => {
                self.throttle.note_success(caller.identity.key, caller.origin);
                self.host.connect(peer, caller);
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
        let note = |input: &_| self.crash_log.iter_mut().for_each(|it| it.note(input));
        self.host.tick_with(&self.pack, &mut outputs, note);
        for output in outputs {
            match output {
                Output::Send(peer, bytes) => {
                    if let Some(line) = self.peers.get_mut(&peer) {
                        line.send(bytes);
                    }
                }
                Output::Close(peer, why) => {
                    if let Some(line) = self.peers.remove(&peer) {
                        quic::close(&line.connection, why);
                    }
                }
                Output::Joined(player, origin) => self.tell(News::Joined(player, origin)),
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

/// Runs one step of a caller's handshake, and turns them away if it fails.
async fn step<T>(
    connection: &Connection,
    post: &Post,
    step: impl Future<Output = Result<T, DisconnectReason>>,
) -> Option<T> {
    let why = match time::timeout(PATIENCE, step).await {
        Ok(Ok(result)) => return Some(result),
        Ok(Err(why)) => why,
        Err(_) => DisconnectReason::Lost,
    };
    quic::close(connection, why);
    let _ = post.send(Arrival::Refused(connection.remote_address().ip().to_canonical(), why)).await;
    None
}

/// Learns who a caller is.
async fn receive(
    incoming: Incoming,
    peer: Peer,
    _permit: OwnedSemaphorePermit,
    post: Post,
) -> Option<()> {
    let connection = time::timeout(PATIENCE, incoming).await.ok()?.ok()?;
    let greeting = step(&connection, &post, handshake::greet(&connection)).await?;
    post.send(Arrival::Greeted(peer, connection, greeting)).await.ok()
}

/// Checks one caller's code, and then passes on their packets until they go.
async fn attend(
    connection: Connection,
    greeting: Greeting,
    peer: Peer,
    code: Code,
    pack: u64,
    post: Post,
) -> Option<()> {
    let caller = greeting.caller;
    step(&connection, &post, handshake::vet(&connection, greeting, &code, pack)).await?;
    post.send(Arrival::Vetted(peer, connection.clone(), caller)).await.ok()?;
    loop {
        match connection.read_datagram().await {
            Ok(bytes) => post.send(Arrival::Packet(peer, bytes.into())).await.ok()?,
            Err(error) => return post.send(Arrival::Gone(peer, error.into())).await.ok(),
        }
    }
}
