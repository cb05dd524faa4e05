//! Writes the replay that leads to a crash.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, process};

use anyhow::Result;

use super::{disk, dumps, program};
use crate::frontend::CrashWriter;
use crate::replay::Replay;

/// Where crashes go, in the data folder.
const FOLDER: &str = "crashes";

/// It writes in the folder `data`, or failing that in the system's temporary folder, and says
/// where.
pub(super) fn writer(data: &Path) -> CrashWriter {
    let folder = data.join(FOLDER);
    Box::new(move |replay, gap| {
        let written = write(&folder, replay).or_else(|_| write(&env::temp_dir(), replay));
        let whereabouts = match (written, gap) {
            (Ok(path), None) => format!("A replay that leads to it is in {}", path.display()),
            (Ok(path), Some(why)) => {
                format!("A replay that stops short of it, because {why}, is in {}", path.display())
            }
            (Err(error), _) => format!("There is no replay of it: {error:#}"),
        };
        program::note(format_args!("Emberwick has crashed. {whereabouts}"));
    })
}

fn write(folder: &Path, replay: &Replay) -> Result<PathBuf> {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let path = folder.join(format!("crash-{seconds}-{}.txt", process::id()));
    dumps::make_folder(folder)?;
    disk::write_replay(&path, replay).map(|()| path)
}
