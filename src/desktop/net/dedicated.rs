//! `emberwick host`: a server with no window, a log and a save file.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::{News, Server, quic};
use crate::content::Pack;
use crate::desktop::disk::HostSave;
use crate::desktop::signals::end_asked;
use crate::desktop::{crashes, program};
use crate::frontend::CrashLog;
use crate::net::Code;
use crate::replay::{Replay, Setup};
use crate::save::{Save, SaveSlot};

/// How to host.
pub struct Dedicated {
    pub listen: SocketAddr,
    pub code: Code,
    /// How the game begins, unless `save` exists.
    pub setup: Setup,
    pub save: Option<HostSave>,
    /// The data folder, where a crash leaves its replay.
    pub data: PathBuf,
}

impl Dedicated {
    /// Hosts until the process is asked to end, and then saves.
    pub fn run(mut self, pack: Arc<Pack>) -> Result<()> {
        let mut setup = Setup { is_hosted: true, ..self.setup.clone() };
        if let Some(story) = self.save.as_ref().and_then(HostSave::story) {
            setup.profile.slots[0] = SaveSlot::Used(story.clone().into());
        }
        let world = setup.hosted_world(&pack)?;
        let crash_log =
            CrashLog::new(crashes::writer(&self.data), Replay::recording(setup, pack.hash));
        let first = Save::of(&pack, &world);
        let runtime = quic::runtime()?;
        let mut server =
            Server::recorded(pack.clone(), world, self.listen, self.code.clone(), Some(crash_log))?;
        // A file that cannot be written is better found now than after an evening's play.
        first.as_ref().map(|save| self.store(&pack, save)).transpose()?;

        let mut unwritten = None;
        let log = async {
            say(format_args!("listening on {}", server.address));
            say(format_args!("code {}", self.code));
            self.advise(server.address, first.is_some());
            while let Some(news) = server.news.recv().await {
                self.note(&pack, news, &mut unwritten);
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
            self.note(&pack, news, &mut unwritten);
        }
        unwritten.map_or(ended, |save| self.store(&pack, &save))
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
            Some(file) => program::note(format_args!("saving to {}", file.path.display())),
            None => program::note("a game begun with --start is not saved without --save"),
        }
    }

    /// A save that cannot be written is left in `unwritten`, until a later one replaces it.
    fn note(&mut self, pack: &Pack, news: News, unwritten: &mut Option<Box<Save>>) {
        match news {
            News::Joined(player, origin) => {
                say(format_args!("player {} joined from {origin}", player + 1))
            }
            News::Left(hero, why) => {
                let player = hero.player + 1;
                let at = hero.at();
                let health = hero.health;
                let kills = hero.kills;
                say(format_args!(
                    "player {player} left at {},{} with health {health} and {kills} kills: {why}",
                    at.x, at.y
                ));
            }
            News::TurnedAway(origin, why) => say(format_args!("turned away {origin}: {why}")),
            News::Saved(save) => {
                let error = self.store(pack, &save).err();
                if let Some(error) = error.as_ref().filter(|_| unwritten.is_none()) {
                    program::note(format_args!(
                        "{error:#}; the game goes on, and will keep trying"
                    ));
                }
                *unwritten = error.map(|_| save);
            }
        }
    }

    fn store(&mut self, pack: &Pack, save: &Save) -> Result<()> {
        self.save.iter_mut().try_for_each(|file| file.write(pack, save.clone()))
    }
}

/// A log that nobody reads any more is no reason to end the game.
fn say(line: std::fmt::Arguments) {
    let _ = program::print(line);
}
