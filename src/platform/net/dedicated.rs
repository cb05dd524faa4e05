//! `emberwick host`: a server with no window, a log and a save file.

use std::fs::{self, File};
use std::io::{Write, stdout};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::{News, Server, quic};
use crate::content::{Pack, read_file};
use crate::net::Code;
use crate::platform::black_box::BlackBox;
use crate::platform::signals::end_asked;
use crate::platform::{output, program};
use crate::replay::{Replay, Setup};
use crate::save::{Save, SaveSlot};
use crate::sim::World;

/// How to host.
pub struct Dedicated {
    pub listen: SocketAddr,
    pub code: Code,
    /// How the game begins, unless `save` exists.
    pub setup: Setup,
    pub save: Option<PathBuf>,
    /// The data folder, where a crash leaves its replay.
    pub data: PathBuf,
}

impl Dedicated {
    /// Hosts until the process is asked to end, and then saves.
    pub fn run(self, pack: Arc<Pack>) -> Result<()> {
        let _lock = self.save.as_deref().map(lock).transpose()?;
        let (world, setup) = self.world(&pack)?;
        let black_box = BlackBox::new(&self.data, Replay::recording(setup, pack.hash));
        let first = Save::of(&pack, &world);
        let runtime = quic::runtime()?;
        let mut server =
            Server::recorded(pack, world, self.listen, self.code.clone(), Some(black_box))?;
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

    /// The world to host, and how a replay of it begins.
    fn world(&self, pack: &Pack) -> Result<(World, Setup)> {
        let mut setup = Setup { is_hosted: true, ..self.setup.clone() };
        let Some(path) = self.save.as_deref().filter(|path| path.exists()) else {
            return Ok((setup.hosted_world(pack)?, setup));
        };
        let name = path.display().to_string();
        let bytes = read_file(path, &name)?;
        let save = Save::from_file(&bytes).map_err(|unfit| anyhow!("{name}: {unfit}"))?;
        setup.profile.slots[0] = SaveSlot::Used(save.clone().into());
        let world = setup.hosted_world(pack)?;
        if setup.start.is_some() {
            program::note(format_args!(
                "{name} exists, so its story goes on and --start is not used"
            ));
        }
        // Whatever the pack does not know would be lost at the first write.
        if Save::of(pack, &world).as_ref() != Some(&save) {
            let copy = path.with_added_extension(format!("at-{}", save.frames));
            output::write(&copy, &bytes)?;
            program::note(format_args!(
                "{name} does not wholly fit this pack; {} keeps it",
                copy.display()
            ));
        }
        Ok((world, setup))
    }

    fn advise(&self, address: SocketAddr, has_story: bool) {
        if address.ip().is_loopback() {
            let port = address.port();
            program::note(format_args!(
                "only this computer can join; for others, give --listen 0.0.0.0:{port}"
            ));
        }
        match &self.save {
            _ if !has_story => program::note("the Undercroft alone has no story to save"),
            Some(path) => program::note(format_args!("saving to {}", path.display())),
            None => program::note("a game begun with --start is not saved without --save"),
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
                    program::note(format_args!(
                        "{error:#}; the game goes on, and will keep trying"
                    ));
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
