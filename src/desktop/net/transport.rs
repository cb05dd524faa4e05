//! The front end's [`Transport`], over QUIC.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::{Call, Credentials, Hello, Interface, News, Server, make_code, reachable_address};
use crate::app::Invitation;
use crate::content::Pack;
use crate::desktop::program;
use crate::frontend::{Connection, HostedGame, Transport};
use crate::net::Code;
use crate::save::Save;
use crate::sim::{PlayerId, World};

/// The default one is a player whom nobody will know in another run.
#[derive(Default)]
pub struct QuicTransport {
    /// The data folder that keeps this player's key, and what its file is called.
    home: Option<(PathBuf, &'static str)>,
    /// Claimed on first going online, and then held.
    credentials: Option<Credentials>,
}

impl QuicTransport {
    /// For a player whose key is kept in the folder `data`, in a file named after `name`.
    pub fn new(data: &Path, name: &'static str) -> Self {
        Self { home: Some((data.to_owned(), name)), credentials: None }
    }

    fn credentials(&mut self) -> Credentials {
        let claim = || match self.home.as_ref().map(|(data, name)| Credentials::claim(data, name)) {
            Some(Ok(credentials)) => credentials,
            Some(Err(error)) => {
                program::note(format_args!("{error:#}; a host will not know you after a restart"));
                Credentials::temporary()
            }
            None => Credentials::temporary(),
        };
        self.credentials.get_or_insert_with(claim).clone()
    }
}

impl Transport for QuicTransport {
    fn call(
        &mut self,
        address: &str,
        code: &Code,
        pack: u64,
        last_player: Option<PlayerId>,
    ) -> Result<Box<dyn Connection>> {
        let hello =
            Hello { code: code.clone(), pack, credentials: self.credentials(), last_player };
        Ok(Box::new(Call::start(address.to_owned(), hello)?))
    }

    fn host(
        &mut self,
        pack: Arc<Pack>,
        world: World,
        listen: SocketAddr,
    ) -> Result<Box<dyn HostedGame>> {
        let code = make_code();
        let server = Server::start(pack, world, listen, code.clone())?;
        Ok(Box::new(Hosted { server, code }))
    }
}

struct Hosted {
    server: Server,
    code: Code,
}

impl HostedGame for Hosted {
    fn invitation(&self) -> Invitation {
        let Server { address, is_dual_stack, .. } = self.server;
        let address = reachable_address(address, is_dual_stack, &Interface::list());
        Invitation { address, code: self.code.clone() }
    }

    fn own_address(&self) -> String {
        self.server.address.to_string()
    }

    fn take_save(&mut self) -> Option<Box<Save>> {
        std::iter::from_fn(|| self.server.news.try_recv().ok()).find_map(|news| match news {
            News::Saved(save) => Some(save),
            _ => None,
        })
    }

    fn stop(&mut self) {
        self.server.stop();
    }
}
