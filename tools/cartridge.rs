//! `emberwick-tools cartridge`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use emberwick::cartridge::Cartridge;
use emberwick::content::Files;
use emberwick::desktop::output;

use crate::frame_range::{Frames, FramesArgs};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  emberwick-tools cartridge run.txt --frames 600..2400 -o run.nes"
)]
pub struct Args {
    #[command(flatten)]
    frames: FramesArgs,
    /// The iNES ROM to write
    #[arg(short, long, value_name = "GAME.nes")]
    output: PathBuf,
}

/// Writes the frames as a ROM that repeats them in a loop.
pub fn run(args: &Args, files: &Files) -> Result<()> {
    let mut frames = Frames::open(&args.frames, files)?;
    args.frames.guard(files).check([&args.output])?;
    ensure!(!frames.range.is_empty(), "the replay has no frames to put on a cartridge");
    let first = frames.range.start;
    let mut cartridge = Cartridge::starting_from(&frames.machine.console);
    frames.play(|machine, input| {
        machine.frame(input, None, None);
        cartridge
            .record(machine.plan())
            .map_err(|full| anyhow!("{full}; try --frames {first}..{}", first + full.frames as u64))
    })?;
    output::write(&args.output, &cartridge.to_ines())
}
