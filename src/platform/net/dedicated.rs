//! `emberwick host`: a server with no window, a log and a save file.

use std::fs::{self, File};
use std::io::{Write, stdout};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::{News, Server, quic};
use crate::content::{Pack, Problem, read_file};
use crate::net::Code;
use crate::platform::output;
use crate::replay::Setup;
use crate::save::Save;
use crate::sim::{PlaceId, World};

/// How to host.
pub struct Dedicated {
    pub listen: SocketAddr,
    pub code: Code,
    /// How the game begins, unless `save` exists.
    pub setup: Setup,
    pub save: Option<PathBuf>,
}

impl Dedicated {
    /// Hosts until the process is asked to end, and then saves.
    pub fn run(self, pack: Arc<Pack>) -> Result<()> {
        let _lock = self.save.as_deref().map(lock).transpose()?;
        let world = self.world(&pack)?;
        let first = Save::of(&pack, &world);
        let runtime = quic::runtime()?;
        let mut server = Server::start(pack, world, self.listen, self.code.clone())?;
        // A file that cannot be written is better found now than after an evening's play.
        first.as_ref().map(|save| self.store(save)).transpose()?;

        let mut unwritten = None;
        let log = async {
            say(format_args!("listening on {}\ncode {}", server.address, self.code));
            self.advise(server.address, first.is_some());
            while let Some(news) = server.news.recv().await {
                self.note(news, &mut unwritten);
            }
        };
        let ended = runtime.block_on(async {
            tokio::select! {
                // Signals are caught from before anyone is told that the host is up.
                biased;
                asked = end_asked() => Ok(asked?),
                () = log => Err(anyhow!("the host has stopped")),
            }
        });
        server.stop();
        while let Ok(news) = server.news.try_recv() {
            self.note(news, &mut unwritten);
        }
        unwritten.map_or(ended, |save| self.store(&save))
    }

    fn world(&self, pack: &Pack) -> Result<World> {
        let Setup { start, seed, difficulty, .. } = &self.setup;
        let unknown = |name| Problem::unknown("--start", "place", name, PlaceId::names(pack));
        let find = |name| PlaceId::typed(pack, name).ok_or_else(|| unknown(name));
        let place = start.as_deref().map(find).transpose()?;
        if let Some(path) = self.save.as_deref().filter(|path| path.exists()) {
            let name = path.display().to_string();
            let bytes = read_file(path, &name)?;
            let save = Save::from_file(&bytes).map_err(|unfit| anyhow!("{name}: {unfit}"))?;
            if place.is_some() {
                eprintln!("note: {name} exists, so its story goes on and --start is not used");
            }
            let world = save.resume(pack, *seed).context("this pack has no story to go on with")?;
            // Whatever the pack does not know would be lost at the first write.
            if Save::of(pack, &world).as_ref() != Some(&save) {
                let copy = path.with_added_extension(format!("at-{}", save.frames));
                output::write(&copy, &bytes)?;
                eprintln!(
                    "note: {name} does not wholly fit this pack; {} keeps it",
                    copy.display()
                );
            }
            return Ok(world);
        }
        let undercroft = pack.undercroft.as_ref().map(|_| PlaceId::Undercroft);
        let place = place.or(pack.rules.start.map(PlaceId::Level)).or(undercroft);
        Ok(World::new(pack, place.context("give --start")?, *seed, *difficulty))
    }

    fn advise(&self, address: SocketAddr, has_story: bool) {
        if address.ip().is_loopback() {
            let port = address.port();
            eprintln!(
                "note: only this computer can join; for others, give --listen 0.0.0.0:{port}"
            );
        }
        match &self.save {
            _ if !has_story => eprintln!("note: the Undercroft alone has no story to save"),
            Some(path) => eprintln!("note: saving to {}", path.display()),
            None => eprintln!("note: a game begun with --start is not saved without --save"),
        }
    }

    /// A save that cannot be written is left in `unwritten`, until a later one replaces it.
    fn note(&self, news: News, unwritten: &mut Option<Box<Save>>) {
        match news {
            News::Joined(slot, origin) => {
                say(format_args!("player {} joined from {origin}", slot + 1))
            }
            News::Left(hero, why) => {
                let (player, at, health, kills) =
                    (hero.slot + 1, hero.at(), hero.health, hero.kills);
                say(format_args!(
                    "player {player} left at {},{} with health {health} and {kills} kills: {why}",
                    at.x, at.y
                ));
            }
            News::TurnedAway(origin, why) => say(format_args!("turned away {origin}: {why}")),
            News::Saved(save) => {
                let error = self.store(&save).err();
                if let Some(error) = error.as_ref().filter(|_| unwritten.is_none()) {
                    eprintln!("note: {error:#}; the game goes on, and will keep trying");
                }
                *unwritten = error.map(|_| save);
            }
        }
    }

    fn store(&self, save: &Save) -> Result<()> {
        self.save.iter().try_for_each(|path| output::write(path, &save.to_file()))
    }
}

/// A log that nobody reads any more is no reason to end the game.
fn say(line: std::fmt::Arguments) {
    let _ = writeln!(stdout(), "{line}");
}

/// Keeps other hosts from saving to `save` for as long as the result is kept.
fn lock(save: &Path) -> Result<File> {
    let file = fs::create_dir_all(save.parent().unwrap_or(save))
        .and_then(|()| File::create(save.with_added_extension("lock")))
        .with_context(|| format!("cannot write {}", save.display()))?;
    file.try_lock().map_err(|_| anyhow!("another host is saving to {}", save.display()))?;
    Ok(file)
}

/// Waits for Ctrl-C, or for the signal with which a service is stopped.
#[cfg(unix)]
pub async fn end_asked() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
pub use tokio::signal::ctrl_c as end_asked;
