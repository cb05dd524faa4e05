//! `emberwick-tools`: everything that needs no display or sound card.

mod autoplay;
mod bench;
mod bot;
#[path = "../src/built_in.rs"]
mod built_in;
mod cartridge;
mod check;
mod chr;
mod dump;
mod dungeon;
mod frame_range;
mod gif_writer;
mod indexed_png;
mod map;
mod map_picture;
mod measure;
mod music;
mod new;
mod render;
mod replay;
mod sound;
mod starter;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use emberwick::desktop::program::{self, pack_files};

/// Replays, cartridges, pictures and packs for Emberwick. None needs a display or a sound card.
#[derive(Parser)]
#[command(name = "emberwick-tools", version)]
#[command(after_help = "Example:\n  emberwick-tools replay run.txt --screenshot last.png")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Reads this pack instead of the built-in game
    #[arg(long, value_name = "DIR", global = true)]
    pack: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Plays a replay, and reports or captures it
    Replay(replay::Args),
    /// Measures how many frames of a replay are made in a second
    Bench(bench::Args),
    /// Lists the tunes, or renders one, or draws its piano roll
    Music(music::Args),
    /// Writes frames of a replay as a looping NES ROM
    Cartridge(cartridge::Args),
    /// Writes the chips' memory in one frame of a replay, as files and pictures
    Dump(dump::Args),
    /// Draws anyone's NES screen through the PPU
    Render(render::Args),
    /// Converts a sheet among .chr, .png and .txt
    Chr(chr::Args),
    /// Writes a small playable pack, or the whole game, to edit
    New(new::Args),
    /// Finds the mistakes and dead ends of a pack
    Check(check::Args),
    /// Draws a whole map, or every room of a dungeon
    Map(map::Args),
    /// Joins a host without a window, and plays a replay's buttons in real time
    Bot(bot::Args),
    /// Generates a dungeon, and prints it or writes it as a pack to edit
    Dungeon(dungeon::Args),
    /// Plays to the ending or a boss by the pads alone, and writes the replay
    Autoplay(autoplay::Args),
    /// Measures how hard the game is, by playing it with many seeds
    Measure(measure::Args),
    /// Prints the script that lets a shell complete this program's commands
    #[command(after_help = "Example:\n  source <(emberwick-tools completions bash)")]
    Completions { shell: Shell },
}

fn run(Cli { command, pack }: Cli) -> Result<()> {
    let files = pack_files(pack.as_deref(), &built_in::files())?;
    match command {
        Command::Replay(args) => replay::run(&args, &files),
        Command::Music(args) => music::run(&args, &files),
        Command::Bench(args) => bench::run(&args, &files),
        Command::Cartridge(args) => cartridge::run(&args, &files),
        Command::Dump(args) => dump::run(&args, &files),
        Command::Render(args) => render::run(&args),
        Command::Bot(args) => bot::run(&args, &files),
        Command::Chr(args) => chr::run(&args),
        Command::Dungeon(args) => dungeon::run(&args, &files),
        Command::New(args) => new::run(&args, &files),
        Command::Check(args) => check::run(&args, &files),
        Command::Autoplay(args) => autoplay::run(&args, &files),
        Command::Measure(args) => measure::run(&args, &files),
        Command::Map(args) => map::run(&args, &files),
        Command::Completions { shell } => program::print_completions(Cli::command(), shell),
    }
}

fn main() -> ExitCode {
    program::exit_code(run(program::parse_call()))
}
