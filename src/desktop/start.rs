//! Puts a front end together from files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::disk::{Disk, SaveFolder, Saves, SettingsFile};
use super::guard::Guard;
use super::net::QuicTransport;
use super::reloader::Reloader;
use super::storage::DiskStorage;
use super::{crashes, program};
use crate::app::Machine;
use crate::content::{Files, Pack};
use crate::desktop::disk::open_replay;
use crate::frontend::{Frontend, Link, Start};
use crate::replay::Setup;

/// Where a game's files are.
#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// The folder of the settings and the saves.
    pub data: PathBuf,
    /// The pack to play instead of the built-in game.
    pub pack: Option<PathBuf>,
    /// Where to record a replay.
    pub record: Option<PathBuf>,
    /// The game that is built into the program.
    pub built_in: Files,
}

/// A game that begins as `setup` says, with the player's own saves.
pub fn play(paths: Paths, mut setup: Setup) -> Result<Frontend> {
    let (pack, reloader) = load_pack(&paths, None)?;
    let mut messages = Vec::new();
    let folder = SaveFolder::find(&paths.data, &pack, paths.pack.as_deref(), &mut messages);
    let saves = Saves::open(folder, &mut messages);
    setup.profile = saves.profile().clone();
    let mut machine = Machine::new(pack, &setup)?;
    let (file, settings) = SettingsFile::open(&paths.data, &mut messages);
    machine.environment.settings = settings;
    let link = Link::new(QuicTransport::new(&paths.data, "player"));
    let storage = DiskStorage { paths, disk: Disk::start(Some((saves, file))), reloader };
    Ok(Frontend::new(Start { link: Some(link), ..start(machine, setup, storage, messages) }))
}

/// A showing of the replay in `file`. It writes no saves or settings, even once taken over.
pub fn watch(paths: Paths, file: &Path) -> Result<Frontend> {
    let playback = open_replay(file)?;
    let (pack, reloader) = load_pack(&paths, Some(file))?;
    let mut messages = playback.caveat(&pack).into_iter().collect();
    let mut machine = playback.machine(pack)?;
    machine.environment.settings = SettingsFile::open(&paths.data, &mut messages).1;
    let storage = DiskStorage { paths, disk: Disk::start(None), reloader };
    let start = start(machine, playback.replay.setup.clone(), storage, messages);
    Ok(Frontend::new(Start { playback: Some(playback), ..start }))
}

fn start(machine: Machine, setup: Setup, storage: DiskStorage, messages: Vec<String>) -> Start {
    Start {
        machine,
        setup,
        records: storage.paths.record.is_some(),
        crash_writer: crashes::writer(&storage.paths.data),
        storage: Box::new(storage),
        link: None,
        playback: None,
        messages,
    }
}

/// Loads the pack, and checks that a recording would replace nothing that the game reads, such as
/// the `watched` replay.
fn load_pack(paths: &Paths, watched: Option<&Path>) -> Result<(Arc<Pack>, Option<Reloader>)> {
    // A pack in a folder is watched from before it is read, so that no change is missed.
    let reloader = paths.pack.as_deref().map(Reloader::start).transpose()?;
    let files = program::pack_files(paths.pack.as_deref(), &paths.built_in)?;
    let pack = Pack::load(&files)?;
    program::warn_of(&pack);
    if let Some(recording) = &paths.record {
        Guard::pack(&files).inputs(watched).player_data(&paths.data).check([recording])?;
    }
    Ok((Arc::new(pack), reloader))
}
