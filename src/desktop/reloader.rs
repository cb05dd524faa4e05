//! Reads a pack again whenever one of its files is saved, on a thread of its own.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use crate::content::{Files, Pack, Problem, Problems};
use crate::desktop::disk::open_pack;

/// Looking is cheap, and unlike notifications it works alike on every system and with every editor.
const LOOK_EVERY: Duration = Duration::from_millis(200);

/// Each file's path, length and time of writing.
type Stamps = Vec<(String, Option<(u64, Option<SystemTime>)>)>;

pub struct Reloader {
    packs: Receiver<Result<Pack, Problems>>,
    /// Dropping this ends the thread.
    _in_use: Sender<()>,
}

impl Reloader {
    /// Starts watching the pack in `folder` for changes from now on.
    pub fn start(folder: &Path) -> Result<Self, Problem> {
        let files = open_pack(folder)?;
        let (outbox, packs) = mpsc::channel();
        let (_in_use, in_use) = mpsc::channel();
        let mut loaded = stamps(&files);
        let mut seen = loaded.clone();
        thread::spawn(move || {
            while in_use.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                let before = std::mem::replace(&mut seen, stamps(&files));
                // Files that are still changing may be half written.
                if seen == before && seen != loaded {
                    loaded = before;
                    drop(outbox.send(Pack::load(&files)));
                }
            }
        });
        Ok(Self { packs, _in_use })
    }

    /// The pack, or what is wrong with it, if it has been read since the last call.
    pub fn poll(&self) -> Option<Result<Pack, Problems>> {
        self.packs.try_recv().ok()
    }
}

fn stamps(files: &Files) -> Stamps {
    let stamp = |path: String| {
        let metadata = files.location(&path).and_then(|location| fs::metadata(location).ok());
        (path, metadata.map(|it| (it.len(), it.modified().ok())))
    };
    files.paths().into_iter().map(stamp).collect()
}
