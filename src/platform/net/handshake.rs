//! Each end proves that it knows the code, without giving anything to test guesses against.
//!
//! They run SPAKE2 inside the TLS session, with a secret exported from that session as the
//! identity. Someone in the middle has two sessions with different secrets, so relaying fails; they
//! can only try one guess a connection, as any caller can.
//!
//! ```text
//! client -> host   versions (8 bytes), pack hash (8), SPAKE2 message (33)
//! host -> client   SPAKE2 message (33)
//! client -> host   HMAC of "client" under the agreed key (32)
//! host -> client   HMAC of "host" (32), or a close code
//! ```

use quinn::{Connection, ReadError, ReadExactError, RecvStream, SendStream, WriteError};
use ring::hmac::{self, HMAC_SHA256};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::net::{Code, Farewell, PROTOCOL_VERSION};
use crate::sim::RULES_VERSION;

const MESSAGE: usize = 33;
const PROOF: usize = 32;
/// It comes first in every version, so that any two can tell that they differ.
const VERSIONS: [u8; 8] = ((PROTOCOL_VERSION as u64) << 32 | RULES_VERSION as u64).to_be_bytes();

type Exchange = Spake2<Ed25519Group>;

struct Talk(SendStream, RecvStream);

impl Talk {
    async fn say(&mut self, bytes: &[u8]) -> Result<(), Farewell> {
        self.0.write_all(bytes).await.map_err(|error| match error {
            WriteError::ConnectionLost(error) => error.into(),
            _ => Farewell::Lost,
        })
    }

    async fn hear<const N: usize>(&mut self) -> Result<[u8; N], Farewell> {
        let mut bytes = [0; N];
        match self.1.read_exact(&mut bytes).await {
            Ok(()) => Ok(bytes),
            Err(ReadExactError::ReadError(ReadError::ConnectionLost(error))) => Err(error.into()),
            Err(_) => Err(Farewell::Lost),
        }
    }

    async fn agree(&mut self, exchange: Exchange) -> Result<hmac::Key, Farewell> {
        let key = exchange.finish(&self.hear::<MESSAGE>().await?);
        Ok(hmac::Key::new(HMAC_SHA256, &key.map_err(|_| Farewell::WrongCode)?))
    }

    async fn check_proof(&mut self, key: &hmac::Key, of: &[u8]) -> Result<(), Farewell> {
        hmac::verify(key, of, &self.hear::<PROOF>().await?).map_err(|_| Farewell::WrongCode)
    }
}

fn secrets(connection: &Connection, code: &Code) -> (Password, Identity) {
    let mut session = [0; 32];
    let exported = connection.export_keying_material(&mut session, b"EXPORTER-emberwick-code", &[]);
    exported.expect("a finished TLS handshake can export 32 bytes");
    (Password::new(code.secret()), Identity::new(&session))
}

/// The client's side, for the pack with this hash.
pub(super) async fn introduce(
    connection: &Connection,
    code: &Code,
    pack: u64,
) -> Result<(), Farewell> {
    let (send, receive) = connection.open_bi().await?;
    let (mut talk, (password, session)) = (Talk(send, receive), secrets(connection, code));
    let (exchange, message) = Exchange::start_a(&password, &session, &session);
    talk.say(&[&VERSIONS[..], &pack.to_be_bytes(), &message].concat()).await?;
    let key = talk.agree(exchange).await?;
    talk.say(hmac::sign(&key, b"client").as_ref()).await?;
    talk.check_proof(&key, b"host").await
}

/// The host's side.
pub(super) async fn vet(connection: &Connection, code: &Code, pack: u64) -> Result<(), Farewell> {
    let (send, receive) = connection.accept_bi().await?;
    let (mut talk, (password, session)) = (Talk(send, receive), secrets(connection, code));
    if talk.hear().await? != VERSIONS {
        return Err(Farewell::Version);
    }
    let their_pack = u64::from_be_bytes(talk.hear().await?);
    let (exchange, message) = Exchange::start_b(&password, &session, &session);
    let key = talk.agree(exchange).await?;
    talk.say(&message).await?;
    talk.check_proof(&key, b"client").await?;
    if their_pack != pack {
        return Err(Farewell::Pack);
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
        let (host, client) = (quic::listen(any).unwrap(), quic::caller(any).unwrap());
        let calling = client.connect(host.local_addr().unwrap(), "host").unwrap();
        let (client, host) = tokio::join!(calling, async { host.accept().await.unwrap().await });
        (client.unwrap(), host.unwrap())
    }

    #[test]
    fn another_version_is_told_so() {
        quic::runtime().unwrap().block_on(async {
            let (client, host) = pair().await;
            let (mut send, _receive) = client.open_bi().await.unwrap();
            send.write_all(&[0; 8]).await.unwrap();
            assert_eq!(vet(&host, &"abc".parse().unwrap(), 1).await, Err(Farewell::Version));
        });
    }

    #[test]
    fn the_right_code_fails_when_relayed_between_two_sessions() {
        quic::runtime().unwrap().block_on(async {
            let ((client, near), (far, host)) = (pair().await, pair().await);
            let code = "abc".parse().unwrap();
            let relay = async {
                let mut near = near.accept_bi().await.map(|it| Talk(it.0, it.1))?;
                let mut far = far.open_bi().await.map(|it| Talk(it.0, it.1))?;
                far.say(&near.hear::<{ 16 + MESSAGE }>().await?).await?;
                near.say(&far.hear::<MESSAGE>().await?).await?;
                far.say(&near.hear::<PROOF>().await?).await
            };
            let (_, relayed, verdict) =
                tokio::join!(introduce(&client, &code, 1), relay, vet(&host, &code, 1));
            assert_eq!((relayed, verdict), (Ok(()), Err(Farewell::WrongCode)));
        });
    }
}
