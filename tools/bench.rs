//! `emberwick-tools bench`.

use std::hint::black_box;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use emberwick::content::{Files, Pack};
use emberwick::desktop::disk::open_replay;
use emberwick::desktop::program;
use emberwick::nes::{HEIGHT, MasterPalette, Picture, WIDTH};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  emberwick-tools bench run.txt --repeat 10")]
pub struct Args {
    /// The replay
    file: PathBuf,
    /// How many times to play it
    #[arg(long, value_name = "N", default_value = "1")]
    repeat: NonZeroU32,
}

/// Does all the work of each frame on one thread: logic, bus, picture to RGBA, and sound.
pub fn run(args: &Args, files: &Files) -> Result<()> {
    let playback = open_replay(&args.file)?;
    ensure!(playback.replay.frames() > 0, "{} has no frames to time", args.file.display());
    let power_on = playback.machine(Arc::new(Pack::load(files)?))?;
    let palette = MasterPalette::default();
    let mut picture = Picture::default();
    let mut rgba = vec![0; WIDTH * HEIGHT * 4];
    let mut samples = Vec::new();
    let mut spent = Duration::ZERO;
    for _ in 0..args.repeat.get() {
        let mut machine = power_on.clone();
        let started = Instant::now();
        for input in playback.replay.inputs() {
            samples.clear();
            machine.frame(&input, Some(&mut picture), Some(&mut samples));
            picture.to_rgba(&palette, &mut rgba);
            black_box((&rgba, &samples));
        }
        spent += started.elapsed();
    }
    let frames = playback.replay.frames() * u64::from(args.repeat.get());
    let rate = frames as f64 / spent.as_secs_f64();
    Ok(program::print(format_args!(
        "{rate:.0} frames a second ({frames} frames, {:.1} µs each)",
        1e6 / rate
    ))?)
}
