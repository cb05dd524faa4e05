//! The secret by which a host knows a player, and the file that keeps it between runs.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use ring::hmac::{self, HMAC_SHA256};
use ring::rand::{SecureRandom, SystemRandom};
use ring::signature::Ed25519KeyPair;

use crate::net::Code;

/// One player, for one run of the program.
#[derive(Clone)]
pub struct Credentials {
    secret: [u8; 32],
    pub(super) run: u64,
    /// Locked, so that another program on the same data folder is another player.
    _file: Option<Arc<File>>,
}

pub(super) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    SystemRandom::new().fill(&mut bytes).expect("the system has random numbers");
    bytes
}

impl Credentials {
    /// A player whom no host has met, and who lasts as long as this value.
    pub fn temporary() -> Self {
        Self { secret: random(), run: u64::from_le_bytes(random()), _file: None }
    }

    /// The player of the first of `online/NAME-1.key`, `NAME-2.key` and so on, in the folder
    /// `data`, that no running program holds. A missing or damaged file gets a new secret.
    pub fn claim(data: &Path, name: &str) -> Result<Self> {
        let folder = data.join("online");
        let claim = || {
            fs::create_dir_all(&folder)?;
            Self::kept_in(lock_first_free(&folder, name)?)
        };
        claim().with_context(|| format!("cannot keep a key in {}", folder.display()))
    }

    fn kept_in(mut file: File) -> io::Result<Self> {
        let mut credentials = Self::temporary();
        if file.metadata()?.len() == credentials.secret.len() as u64 {
            file.read_exact(&mut credentials.secret)?;
        } else {
            file.set_len(0)?;
            file.write_all(&credentials.secret)?;
        }
        Ok(Self { _file: Some(file.into()), ..credentials })
    }

    /// The key for games with this code, so that the hosts of other games cannot match it up.
    pub(super) fn key_pair(&self, code: &Code) -> Ed25519KeyPair {
        let seed = hmac::sign(&hmac::Key::new(HMAC_SHA256, &self.secret), code.secret().as_bytes());
        Ed25519KeyPair::from_seed_unchecked(seed.as_ref()).expect("any 32 bytes are a seed")
    }
}

fn lock_first_free(folder: &Path, name: &str) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut number = 1;
    loop {
        let file = options.open(folder.join(format!("{name}-{number}.key")))?;
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => number += 1,
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
}
