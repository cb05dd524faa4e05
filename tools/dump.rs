//! `emberwick-tools dump`.

use std::path::PathBuf;

use anyhow::Result;
use emberwick::content::Files;
use emberwick::desktop::dumps;
use emberwick::desktop::guard::Guard;
use emberwick::desktop::program;
use emberwick::inspect::dump::DEFAULT_LINE;
use emberwick::inspect::views::Viewer;
use emberwick::nes::MasterPalette;

use crate::frame_range::Frames;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  emberwick-tools dump run.txt --frame 120 --scanline 20 -o dump"
)]
pub struct Args {
    /// The replay
    file: PathBuf,
    /// The frame, counted from 0
    #[arg(long, value_name = "N")]
    frame: u64,
    /// The line, 0 to 239, whose banks are written; the status bar's are above 43
    #[arg(long, value_name = "L", default_value_t = DEFAULT_LINE as u8, value_parser = clap::value_parser!(u8).range(0..=239))]
    scanline: u8,
    /// A new or empty folder, or an earlier dump
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let mut frames = Frames::only(&args.file, args.frame, files)?;
    let guard = Guard::pack(files).inputs([&args.file]);
    frames.play(|machine, input| {
        let before = machine.console.clone();
        machine.frame(input, None, None);
        let capture = &machine.capture(before);
        let colours = &MasterPalette::default();
        dumps::write_dump(
            &args.output,
            Viewer { capture, colours, line: args.scanline.into() },
            &guard,
        )
    })?;
    Ok(program::print(format_args!("wrote frame {} to {}", args.frame, args.output.display()))?)
}
