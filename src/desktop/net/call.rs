//! A client's connection, on a thread of its own, so that a stalled window does not drop it.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use quinn::{Connection, Endpoint};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::handshake::{self, Hello};
use super::quic::{self, PATIENCE, Worker};
use crate::frontend::{self, Received, Traffic};
use crate::net::{DisconnectReason, SNAPSHOT_LIMIT};
use crate::save::Settings;

/// How soon the last packet is repeated if the game gives no new one.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// The most packets that wait for the game to take them. More are dropped.
const WAITING: usize = 16;
/// How long a rejoining call waits for an answer. QUIC's repeats grow further apart, so a new call
/// finds sooner than an old one that the host is back.
const REDIAL_PATIENCE: Duration = Duration::from_secs(3);

/// What the thread leaves for the game to see.
#[derive(Default)]
struct Status {
    connection: OnceLock<Connection>,
    ending: OnceLock<(DisconnectReason, String)>,
}

/// A connection to a host. Dropping it hangs up.
pub struct Call {
    status: Arc<Status>,
    outgoing: mpsc::Sender<Vec<u8>>,
    incoming: mpsc::Receiver<Vec<u8>>,
    _worker: Worker,
}

impl Call {
    /// Starts calling `address`, a name or number with or without a port. It returns at once.
    pub fn start(address: String, hello: Hello) -> Result<Self> {
        let (outgoing, to_send) = mpsc::channel(WAITING);
        let (received, incoming) = mpsc::channel(WAITING);
        let status = Arc::new(Status::default());
        let shared = status.clone();
        let _worker = Worker::spawn("call", quic::runtime()?, move |stop| async move {
            let mut open = None;
            let call = async {
                let patience = if hello.last_player.is_some() { REDIAL_PATIENCE } else { PATIENCE };
                let (endpoint, connection) = dial(&address, patience).await?;
                open = Some(endpoint);
                let greeting = timeout(PATIENCE, handshake::introduce(&connection, &hello));
                greeting.await.unwrap_or(Err(DisconnectReason::Lost))?;
                let connection = shared.connection.get_or_init(|| connection);
                anyhow::Ok(carry(connection, to_send, &received).await?)
            };
            let parting = tokio::select! {
                Err(error) = call => {
                    let why = error.downcast_ref().copied().unwrap_or(DisconnectReason::Unreachable);
                    let _ = shared.ending.set((why, format!("{error:#}")));
                    // Unless the player has left, the host is to keep their hero.
                    if why == DisconnectReason::Left { why } else { DisconnectReason::Lost }
                }
                _ = stop => DisconnectReason::Left,
            };
            if let Some(endpoint) = open {
                quic::close_all(&endpoint, parting).await;
            }
        })?;
        Ok(Self { status, outgoing, incoming, _worker })
    }
}

impl frontend::Connection for Call {
    /// Sends a packet, unless the line is too far behind to take it.
    fn send(&self, bytes: Vec<u8>) {
        let _ = self.outgoing.try_send(bytes);
    }

    /// The next thing that has come, without waiting.
    fn receive(&mut self) -> Option<Received> {
        let packet = self.incoming.try_recv().ok().map(Received::Packet);
        packet.or_else(|| {
            self.status.ending.get().map(|(why, text)| Received::Ended(*why, text.clone()))
        })
    }

    fn traffic(&self) -> Traffic {
        let stats = self.status.connection.get().map(Connection::stats).unwrap_or_default();
        Traffic {
            bytes_in: stats.udp_rx.bytes,
            bytes_out: stats.udp_tx.bytes,
            round_trip: stats.path.rtt,
        }
    }
}

/// Tries all that `address` stands for at once, since a host may listen on only one of them.
async fn dial(address: &str, patience: Duration) -> Result<(Endpoint, Connection)> {
    ensure!(!address.trim().is_empty(), "no address was given");
    let mut attempts = JoinSet::new();
    for host in resolve(address).await.with_context(|| format!("cannot find `{address}`"))? {
        attempts.spawn(timeout(patience, connect(host)));
    }
    while let Some(attempt) = attempts.join_next().await {
        match attempt? {
            Ok(Ok(line)) => return Ok(line),
            Ok(Err(error)) if error.downcast_ref() == Some(&DisconnectReason::Busy) => {
                return Err(error);
            }
            _ => {}
        }
    }
    Err(anyhow!(DisconnectReason::Unreachable))
}

async fn resolve(address: &str) -> std::io::Result<Vec<SocketAddr>> {
    let address = address.trim();
    Ok(match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(number) => vec![(number, Settings::PORT).into()],
        Err(_) if address.contains(':') => tokio::net::lookup_host(address).await?.collect(),
        Err(_) => tokio::net::lookup_host((address, Settings::PORT)).await?.collect(),
    })
}

async fn connect(mut host: SocketAddr) -> Result<(Endpoint, Connection)> {
    let (loopback, anywhere): (IpAddr, IpAddr) = match host {
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST.into(), Ipv4Addr::UNSPECIFIED.into()),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST.into(), Ipv6Addr::UNSPECIFIED.into()),
    };
    // A host that listens everywhere says so as 0.0.0.0, which means this machine.
    if host.ip().is_unspecified() {
        host.set_ip(loopback);
    }
    let local = if host.ip().is_loopback() { loopback } else { anywhere };
    let endpoint = quic::caller((local, 0).into())?;
    let connection = endpoint.connect(host, "emberwick")?.await.map_err(DisconnectReason::from)?;
    Ok((endpoint, connection))
}

/// Moves packets both ways until the connection ends.
async fn carry(
    connection: &Connection,
    mut to_send: mpsc::Receiver<Vec<u8>>,
    received: &mpsc::Sender<Vec<u8>>,
) -> Result<Infallible, DisconnectReason> {
    let send = async {
        let mut last = to_send.recv().await;
        while let Some(bytes) = &last {
            let _ = connection.send_datagram(bytes.clone().into());
            last = timeout(HEARTBEAT, to_send.recv()).await.unwrap_or(last);
        }
    };
    let small = async {
        while let Ok(bytes) = connection.read_datagram().await {
            let _ = received.try_send(bytes.into());
        }
    };
    let large = async {
        while let Ok(mut stream) = connection.accept_uni().await {
            if let Ok(bytes) = stream.read_to_end(SNAPSHOT_LIMIT).await {
                let _ = received.try_send(bytes);
            }
        }
    };
    tokio::select! {
        () = send => Err(DisconnectReason::Left),
        (_, _, error) = async { tokio::join!(small, large, connection.closed()) } => Err(error.into()),
    }
}
