//! Each end proves that it knows the code, without giving anything to test guesses against.
//!
//! They run SPAKE2 inside the TLS session, with a secret exported from that session as the
//! identity. Someone in the middle has two sessions with different secrets, so relaying fails; they
//! can only try one guess a connection, as any caller can.
//!
//! The client also signs that secret with its own key. The signature is good for this session
//! alone, so a host learns nothing with which to pass for the player elsewhere.
//!
//! ```text
//! client -> host   versions (8 bytes), pack hash (8), run (8), last player (1),
//!                  public key (32), signature (64), SPAKE2 message (33)
//! host -> client   SPAKE2 message (33)
//! client -> host   HMAC of "client" under the agreed key (32)
//! host -> client   HMAC of "host" (32), or a close code
//! ```

use quinn::{Connection, ReadError, ReadExactError, RecvStream, SendStream, WriteError};
use ring::hmac::{self, HMAC_SHA256};
use ring::signature::{ED25519, KeyPair, UnparsedPublicKey};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::Credentials;
use crate::net::{self, ClientInfo, Code, DisconnectReason, PROTOCOL_VERSION};
use crate::sim::{PlayerId, RULES_VERSION};

const MESSAGE: usize = 33;
const PROOF: usize = 32;
const SIGNATURE: usize = 64;
const NO_PLAYER: PlayerId = PlayerId::MAX;
/// It comes first in every version, so that any two can tell that they differ.
const VERSIONS: [u8; 8] = ((PROTOCOL_VERSION as u64) << 32 | RULES_VERSION as u64).to_be_bytes();

type Exchange = Spake2<Ed25519Group>;

struct Talk(SendStream, RecvStream);

impl Talk {
    async fn say(&mut self, bytes: &[u8]) -> Result<(), DisconnectReason> {
        self.0.write_all(bytes).await.map_err(|error| match error {
            WriteError::ConnectionLost(error) => error.into(),
            _ => DisconnectReason::Lost,
        })
    }

    async fn hear<const N: usize>(&mut self) -> Result<[u8; N], DisconnectReason> {
        let mut bytes = [0; N];
        match self.1.read_exact(&mut bytes).await {
            Ok(()) => Ok(bytes),
            Err(ReadExactError::ReadError(ReadError::ConnectionLost(error))) => Err(error.into()),
            Err(_) => Err(DisconnectReason::Lost),
        }
    }

    async fn agree(&mut self, exchange: Exchange) -> Result<hmac::Key, DisconnectReason> {
        let key = exchange.finish(&self.hear::<MESSAGE>().await?);
        Ok(hmac::Key::new(HMAC_SHA256, &key.map_err(|_| DisconnectReason::WrongCode)?))
    }

    async fn check_proof(&mut self, key: &hmac::Key, of: &[u8]) -> Result<(), DisconnectReason> {
        hmac::verify(key, of, &self.hear::<PROOF>().await?).map_err(|_| DisconnectReason::WrongCode)
    }
}

/// A secret that only the two ends of this TLS session have.
fn session_secret(connection: &Connection, label: &[u8]) -> [u8; 32] {
    let mut secret = [0; 32];
    let exported = connection.export_keying_material(&mut secret, label, &[]);
    exported.expect("a finished TLS handshake can export 32 bytes");
    secret
}

fn secrets(connection: &Connection, code: &Code) -> (Password, Identity) {
    let session = session_secret(connection, b"EXPORTER-emberwick-code");
    (Password::new(code.secret()), Identity::new(&session))
}

/// What a player signs.
fn challenge(connection: &Connection) -> [u8; 32] {
    session_secret(connection, b"EXPORTER-emberwick-player")
}

/// All that a client needs to be let in.
#[derive(Clone)]
pub struct Hello {
    pub code: Code,
    /// The pack's hash.
    pub pack: u64,
    pub credentials: Credentials,
    /// The player's hero, if they are rejoining.
    pub last_player: Option<PlayerId>,
}

/// The client's side.
pub(super) async fn introduce(
    connection: &Connection,
    hello: &Hello,
) -> Result<(), DisconnectReason> {
    let (send, receive) = connection.open_bi().await?;
    let mut talk = Talk(send, receive);
    let (password, session) = secrets(connection, &hello.code);
    let (exchange, message) = Exchange::start_a(&password, &session, &session);
    let pair = hello.credentials.key_pair(&hello.code);
    let signature = pair.sign(&challenge(connection));
    let opening = [
        &VERSIONS[..],
        &hello.pack.to_be_bytes(),
        &hello.credentials.run.to_be_bytes(),
        &[hello.last_player.unwrap_or(NO_PLAYER)],
        pair.public_key().as_ref(),
        signature.as_ref(),
        &message,
    ];
    talk.say(&opening.concat()).await?;
    let key = talk.agree(exchange).await?;
    talk.say(hmac::sign(&key, b"client").as_ref()).await?;
    talk.check_proof(&key, b"host").await
}

/// A caller who has proved who they are, but not yet the code.
pub(super) struct Greeting {
    pub caller: ClientInfo,
    pack: u64,
    talk: Talk,
}

/// The host's side, up to where it decides whether to allow a guess.
pub(super) async fn greet(connection: &Connection) -> Result<Greeting, DisconnectReason> {
    let (send, receive) = connection.accept_bi().await?;
    let mut talk = Talk(send, receive);
    if talk.hear().await? != VERSIONS {
        return Err(DisconnectReason::Version);
    }
    let pack = u64::from_be_bytes(talk.hear().await?);
    let run = u64::from_be_bytes(talk.hear().await?);
    let [player] = talk.hear().await?;
    let key = talk.hear().await?;
    let signature = talk.hear::<SIGNATURE>().await?;
    let verdict = UnparsedPublicKey::new(&ED25519, key).verify(&challenge(connection), &signature);
    verdict.map_err(|_| DisconnectReason::Malformed)?;
    let caller = ClientInfo {
        identity: net::Identity { key, run },
        origin: connection.remote_address().ip().to_canonical(),
        last_player: Some(player).filter(|&player| player != NO_PLAYER),
    };
    Ok(Greeting { caller, pack, talk })
}

/// The rest of the host's side, for the pack with this hash.
pub(super) async fn vet(
    connection: &Connection,
    greeting: Greeting,
    code: &Code,
    pack: u64,
) -> Result<(), DisconnectReason> {
    let mut talk = greeting.talk;
    let (password, session) = secrets(connection, code);
    let (exchange, message) = Exchange::start_b(&password, &session, &session);
    let key = talk.agree(exchange).await?;
    talk.say(&message).await?;
    talk.check_proof(&key, b"client").await?;
    if greeting.pack != pack {
        return Err(DisconnectReason::Pack);
    }
    talk.say(hmac::sign(&key, b"host").as_ref()).await
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, SocketAddr};

    use super::super::quic;
    use super::*;

    /// The client's and the host's ends of a new connection over loopback.
    async fn pair() -> (Connection, Connection) {
        let any = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
        let host = quic::listen(any).unwrap().0;
        let client = quic::caller(any).unwrap();
        let calling = client.connect(host.local_addr().unwrap(), "host").unwrap();
        let (client, host) = tokio::join!(calling, async { host.accept().await.unwrap().await });
        (client.unwrap(), host.unwrap())
    }

    fn hello() -> Hello {
        let code = "abc".parse().unwrap();
        Hello { code, pack: 1, credentials: Credentials::temporary(), last_player: None }
    }

    #[test]
    fn the_first_protocol_is_told_that_it_is_another_version() {
        quic::runtime().unwrap().block_on(async {
            let (client, host) = pair().await;
            let (mut send, _receive) = client.open_bi().await.unwrap();
            send.write_all(&[&[0, 0, 0, 1], &VERSIONS[4..]].concat()).await.unwrap();
            assert_eq!(greet(&host).await.err(), Some(DisconnectReason::Version));
        });
    }

    /// A host's verdict on a player's opening that another host passes on, as it came or signed
    /// anew.
    fn relayed(is_signed_anew: bool) -> Result<(), DisconnectReason> {
        quic::runtime().unwrap().block_on(async {
            let (client, near) = pair().await;
            let (far, host) = pair().await;
            let hello = hello();
            let relay = async {
                let own = Credentials::temporary().key_pair(&hello.code);
                let signature = own.sign(&challenge(&far));
                let mut near = near.accept_bi().await.map(|it| Talk(it.0, it.1))?;
                let mut far = far.open_bi().await.map(|it| Talk(it.0, it.1))?;
                far.say(&near.hear::<25>().await?).await?;
                let theirs = near.hear::<{ 32 + SIGNATURE }>().await?;
                let ours = [own.public_key().as_ref(), signature.as_ref()].concat();
                far.say(if is_signed_anew { &ours } else { &theirs }).await?;
                far.say(&near.hear::<MESSAGE>().await?).await?;
                near.say(&far.hear::<MESSAGE>().await?).await?;
                far.say(&near.hear::<PROOF>().await?).await
            };
            let others = async {
                let _ = tokio::join!(introduce(&client, &hello), relay);
                std::future::pending().await
            };
            tokio::select! {
                verdict = async { vet(&host, greet(&host).await?, &hello.code, 1).await } => verdict,
                verdict = others => verdict,
            }
        })
    }

    #[test]
    fn what_one_host_is_sent_does_not_pass_for_the_player_at_another() {
        assert_eq!(relayed(false), Err(DisconnectReason::Malformed));
    }

    #[test]
    fn the_right_code_fails_when_relayed_between_two_sessions() {
        assert_eq!(relayed(true), Err(DisconnectReason::WrongCode));
    }
}
