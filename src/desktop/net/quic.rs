//! QUIC endpoints, and the threads that run them.
//!
//! The host's TLS key is made up on the spot and vouched for by nobody. What tells a host from an
//! impostor is the code: see [`super::handshake`].

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use quinn::rustls::crypto::ring::sign::any_eddsa_type;
use quinn::rustls::crypto::{CryptoProvider, verify_tls13_signature_with_raw_key};
use quinn::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use quinn::rustls::server::AlwaysResolvesServerRawPublicKeys;
use quinn::rustls::sign::CertifiedKey;
use quinn::rustls::version::TLS13;
use quinn::rustls::{self, DigitallySignedStruct, PeerIncompatible, SignatureScheme};
use quinn::{
    Connection, ConnectionError, Endpoint, EndpointConfig, TokioRuntime, TransportConfig,
    TransportErrorCode,
};
use ring::rand::SystemRandom;
use ring::signature::Ed25519KeyPair;
use socket2::{Domain, Protocol, Socket, Type};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;

use crate::net::DisconnectReason;

const ALPN: &[u8] = b"emberwick";
/// How long each step of joining may take.
pub(super) const PATIENCE: Duration = Duration::from_secs(6);
/// How long the other end may say nothing. The game's own timeouts come first.
const IDLE: Duration = Duration::from_secs(25);
/// The round trip that is assumed until one is measured. A call that is not answered is repeated
/// after three of these, and then at doubling intervals.
const FIRST_ROUND_TRIP: Duration = Duration::from_millis(100);

#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but builds in a fraction of the time"
)]
fn crypto() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// `streams` is how many of each kind the other end may have open: two-way, then one-way.
fn transport(streams: [u8; 2]) -> Arc<TransportConfig> {
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(streams[0].into())
        .max_concurrent_uni_streams(streams[1].into())
        .max_idle_timeout(IDLE.try_into().ok())
        .initial_rtt(FIRST_ROUND_TRIP)
        .datagram_receive_buffer_size(Some(64 << 10))
        // A packet that has waited long is stale, and better dropped than sent.
        .datagram_send_buffer_size(8 << 10)
        .mtu_discovery_config(None);
    config.into()
}

/// Listens on `address`, and says whether that is an IPv6 socket that takes IPv4 too. Call it
/// within a runtime.
pub(super) fn listen(address: SocketAddr) -> Result<(Endpoint, bool)> {
    let pair = Ed25519KeyPair::generate_pkcs8(&SystemRandom::new());
    let key = any_eddsa_type(&pair.expect("the system has random numbers").as_ref().into())?;
    let public = key.public_key().expect("an Ed25519 key has a public half").to_vec();
    let key = CertifiedKey::new(vec![public.into()], key);
    let mut tls = rustls::ServerConfig::builder_with_provider(crypto().into())
        .with_protocol_versions(&[&TLS13])?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(key.into())));
    tls.alpn_protocols = vec![ALPN.into()];
    let mut config = quinn::ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls)?));
    config.transport_config(transport([1, 0]));
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, Some(Protocol::UDP))?;
    // Windows and the BSDs default to IPv6 only, and OpenBSD allows nothing else.
    let is_dual_stack = address.is_ipv6() && socket.set_only_v6(false).is_ok();
    socket.bind(&address.into())?;
    let runtime = Arc::new(TokioRuntime);
    let endpoint = Endpoint::new(EndpointConfig::default(), Some(config), socket.into(), runtime)?;
    Ok((endpoint, is_dual_stack))
}

/// An endpoint on `local` from which to call hosts. Call it within a runtime.
pub(super) fn caller(local: SocketAddr) -> Result<Endpoint> {
    let mut tls = rustls::ClientConfig::builder_with_provider(crypto().into())
        .with_protocol_versions(&[&TLS13])?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(AnyKey))
        .with_no_client_auth();
    tls.alpn_protocols = vec![ALPN.into()];
    let mut config = quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls)?));
    config.transport_config(transport([0, 1]));
    let mut endpoint = Endpoint::client(local)?;
    endpoint.set_default_client_config(config);
    Ok(endpoint)
}

/// Accepts whoever holds the key that they present.
#[derive(Debug)]
struct AnyKey;

impl ServerCertVerifier for AnyKey {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(PeerIncompatible::Tls13RequiredForQuic.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        key: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let algorithms = crypto().signature_verification_algorithms;
        verify_tls13_signature_with_raw_key(message, &key.as_ref().into(), signature, &algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}

impl From<ConnectionError> for DisconnectReason {
    fn from(error: ConnectionError) -> Self {
        match error {
            ConnectionError::ApplicationClosed(close) => Self::from_code(close.error_code.into()),
            ConnectionError::ConnectionClosed(close)
                if close.error_code == TransportErrorCode::CONNECTION_REFUSED =>
            {
                Self::Busy
            }
            _ => Self::Lost,
        }
    }
}

pub(super) fn close(connection: &Connection, why: DisconnectReason) {
    connection.close((why as u8).into(), &[]);
}

/// Closes every connection of `endpoint`, and gives the news a moment to go out.
pub(super) async fn close_all(endpoint: &Endpoint, why: DisconnectReason) {
    endpoint.close((why as u8).into(), &[]);
    let _ = tokio::time::timeout(Duration::from_millis(100), endpoint.wait_idle()).await;
}

pub(super) fn runtime() -> std::io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// A thread that runs one task. Dropping it tells the task to stop, and waits until it has.
pub(super) struct Worker(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Worker {
    /// `task` is given a future that ends when it should.
    pub fn spawn<F: Future<Output = ()>>(
        name: &str,
        runtime: Runtime,
        task: impl FnOnce(oneshot::Receiver<()>) -> F + Send + 'static,
    ) -> Result<Self> {
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name(name.to_owned()).spawn(move || {
            runtime.block_on(task(stopped));
            // Looking up a name cannot be cancelled, and is not worth waiting for.
            runtime.shutdown_background();
        });
        Ok(Self(Some((stop, thread?))))
    }

    pub fn stop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            // A panic there has already been reported.
            let _ = thread.join();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}
