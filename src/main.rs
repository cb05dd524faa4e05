//! `emberwick`: the game.

#![cfg_attr(feature = "desktop", windows_subsystem = "windows")]

mod built_in;

use std::hash::{BuildHasher, RandomState};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use emberwick::content::{Difficulty, Pack};
use emberwick::desktop::Paths;
use emberwick::desktop::disk::{HostSave, SaveFolder, SettingsFile};
use emberwick::desktop::net::{Dedicated, make_code};
use emberwick::desktop::{desktop_entry, program};
use emberwick::net::Code;
use emberwick::replay::Setup;
use emberwick::save::{Save, Settings};

/// A top-down adventure that runs on an NES emulated in software.
#[derive(Parser)]
#[command(name = "emberwick", version)]
#[command(after_help = "Example:\n  emberwick --start undercroft --seed 7 --record run.txt")]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    opening: Opening,
    /// Fills the screen; F11 and Alt+Enter switch
    #[arg(long, global = true)]
    fullscreen: bool,
    /// Opens the inspector beside the game; F12 switches
    #[arg(long, global = true)]
    inspect: bool,
    /// Writes a replay of the game
    #[arg(long, value_name = "FILE", global = true)]
    record: Option<PathBuf>,
    /// Keeps settings.toml and the saves here instead of in the user's data folder
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
    /// Plays this pack instead of the built-in game, and reloads it when a file is saved
    #[arg(long, value_name = "DIR", global = true)]
    pack: Option<PathBuf>,
}

/// How a new game begins.
#[derive(clap::Args, Default, PartialEq)]
struct Opening {
    /// Skips the title and begins in this place, such as undercroft, village or crypt
    #[arg(long, value_name = "PLACE")]
    start: Option<String>,
    /// Fixes everything that is random, such as the Undercroft's layout
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// easy, normal or hard
    #[arg(long, value_name = "D")]
    difficulty: Option<Difficulty>,
}

impl Opening {
    /// Says which of these options go unused, because the file at `path` has a `story` already.
    fn note_unused(&self, path: &Path, story: &Save) {
        let goes_on = format!("{} exists, so its story goes on", path.display());
        if self.start.is_some() {
            program::note(format_args!("{goes_on} and --start is not used"));
        }
        if self.difficulty.is_some_and(|it| it != story.difficulty) {
            let kept = story.difficulty.name();
            program::note(format_args!(
                "{goes_on} on {kept} and --difficulty is not used; for a new story, name a new file with --save"
            ));
        }
    }

    fn setup(self) -> Setup {
        // Short enough to tell a friend.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let difficulty = self.difficulty.unwrap_or_default();
        Setup { start: self.start, seed, difficulty, ..Setup::default() }
    }
}

#[derive(Subcommand)]
enum Command {
    /// Shows a replay; a button press takes over. Saves and settings are never written
    #[command(after_help = "Example:\n  emberwick watch run.txt")]
    Watch {
        /// The replay
        replay: PathBuf,
    },
    /// Hosts a game for up to four players, with no window. Ctrl-C saves and ends it
    #[command(after_help = "Example:\n  emberwick host --listen 0.0.0.0:47810 --save story.json")]
    Host(Hosting),
    /// Joins a host
    #[command(after_help = "Example:\n  emberwick join 192.168.1.20 --code 7KQ2MX")]
    Join {
        /// The host's name or number, with a port unless it is 47810
        #[arg(value_name = "ADDR")]
        address: String,
        /// The code that the host printed
        #[arg(long)]
        code: Code,
    },
    /// Puts the game and its icon in your desktop's application menu, on Linux
    #[command(after_help = "Example:\n  emberwick desktop-entry")]
    DesktopEntry {
        /// Takes them out again
        #[arg(long)]
        remove: bool,
    },
    /// Prints the script that lets a shell complete this program's commands
    #[command(after_help = "Example:\n  source <(emberwick completions bash)")]
    Completions { shell: Shell },
}

#[derive(clap::Args)]
struct Hosting {
    /// The UDP address to listen on. The default lets in only this computer; 0.0.0.0:47810 lets in
    /// the network
    #[arg(long, value_name = "ADDR", default_value_t = (Ipv4Addr::LOCALHOST, Settings::PORT).into())]
    listen: SocketAddr,
    /// What players must know to join; a random one by default
    #[arg(long)]
    code: Option<Code>,
    #[command(flatten)]
    opening: Opening,
    /// Keeps the story here, and goes on with it if the file exists. Without this or --start, it is
    /// kept in the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Hosting {
    fn run(self, data: Result<PathBuf>, pack: Option<&Path>) -> Result<()> {
        let crashes = data.as_ref().map_or_else(|_| std::env::temp_dir(), PathBuf::clone);
        let location = pack;
        let pack = Pack::load(&program::pack_files(location, &built_in::files())?)?;
        program::warn_of(&pack);
        let path = match self.save {
            None if self.opening.start.is_none() => Some(usual_host_save(&data?, &pack, location)?),
            path => path,
        };
        let save = path.as_deref().map(HostSave::open).transpose()?;
        if let Some((file, story)) = save.as_ref().and_then(|file| Some((file, file.story()?))) {
            self.opening.note_unused(&file.path, story);
        }
        let code = self.code.unwrap_or_else(make_code);
        let setup = self.opening.setup();
        Dedicated { listen: self.listen, code, setup, save, data: crashes }.run(pack.into())
    }
}

/// Where a host saves when it is not told.
fn usual_host_save(data: &Path, pack: &Pack, location: Option<&Path>) -> Result<PathBuf> {
    let mut messages = Vec::new();
    let mut folder = SaveFolder::find(data, pack, location, &mut messages);
    messages.into_iter().for_each(program::note);
    folder.create()?;
    Ok(folder.path.join("host.json"))
}

fn run(call: Call) -> Result<()> {
    let data = call
        .data_dir
        .or_else(program::data_folder)
        .context("there is no home folder; give --data-dir");
    let command = match call.command {
        Some(Command::Host(hosting)) => return hosting.run(data, call.pack.as_deref()),
        Some(Command::DesktopEntry { remove }) => return change_desktop_entry(remove),
        Some(Command::Completions { shell }) => {
            return program::print_completions(Call::command(), shell);
        }
        command => command,
    };
    let paths =
        Paths { data: data?, pack: call.pack, record: call.record, built_in: built_in::files() };
    // The window cannot wait for the front end, which is the one to report mistakes in this file.
    let (_, mut settings) = SettingsFile::open(&paths.data, &mut Vec::new());
    settings.fullscreen |= call.fullscreen;
    let load = move || {
        let mut frontend = match &command {
            Some(Command::Watch { replay }) => emberwick::desktop::watch(paths, replay)?,
            _ => emberwick::desktop::play(paths, call.opening.setup())?,
        };
        if let Some(Command::Join { address, code }) = command {
            frontend.machine.join(&address, code);
        }
        frontend.machine.environment.settings.fullscreen |= call.fullscreen;
        Ok(frontend)
    };
    show(load, &settings, call.inspect)
}

fn change_desktop_entry(removes: bool) -> Result<()> {
    let (paths, verb) = if removes {
        (desktop_entry::remove()?, "removed")
    } else {
        (desktop_entry::install()?, "wrote")
    };
    Ok(paths
        .iter()
        .try_for_each(|path| program::print(format_args!("{verb} {}", path.display())))?)
}

#[cfg(feature = "desktop")]
use emberwick::desktop::window::run as show;

#[cfg(not(feature = "desktop"))]
fn show(
    load: impl FnOnce() -> Result<emberwick::frontend::Frontend>,
    _: &Settings,
    _: bool,
) -> Result<()> {
    load()?;
    anyhow::bail!("this build has no window; build it without --no-default-features to play")
}

fn main() -> ExitCode {
    #[cfg(all(windows, feature = "desktop"))]
    emberwick::desktop::windows_console::attach();
    let call = program::parse_call::<Call>();
    if call.command.is_some() && call.opening != Opening::default() {
        let message = "--start, --seed and --difficulty cannot come before a command";
        Call::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    if call.record.is_some()
        && matches!(call.command, Some(Command::Host(_) | Command::Join { .. }))
    {
        Call::command().error(ErrorKind::ArgumentConflict, "online play is not recorded").exit();
    }
    let result = run(call);
    #[cfg(all(windows, feature = "desktop"))]
    emberwick::desktop::windows_console::show_unprintable(&result);
    program::exit_code(result)
}
