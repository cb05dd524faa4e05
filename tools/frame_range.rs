//! A replay file and the range of its frames that a command is asked about.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use emberwick::app::{Machine, Playback};
use emberwick::content::{Files, Pack};
use emberwick::desktop::disk::open_replay;
use emberwick::desktop::guard::Guard;
use emberwick::desktop::program;
use emberwick::sim::Input;

#[derive(clap::Args)]
pub struct FramesArgs {
    /// The replay
    file: PathBuf,
    /// Only these frames, counted from 0 and leaving B out; either end may be left off
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    frames: Option<(u64, Option<u64>)>,
}

impl FramesArgs {
    /// Protects the replay and the pack.
    pub fn guard(&self, files: &Files) -> Guard {
        Guard::pack(files).inputs([&self.file])
    }
}

fn parse_range(text: &str) -> Result<(u64, Option<u64>), &'static str> {
    const SHAPE: &str = "write it like 100..400";
    let number =
        |part: &str| (!part.is_empty()).then(|| part.parse().map_err(|_| SHAPE)).transpose();
    let (first, end) = text.split_once("..").ok_or(SHAPE)?;
    match (number(first)?.unwrap_or(0), number(end)?) {
        (first, Some(end)) if end <= first => Err("B must be greater than A"),
        range => Ok(range),
    }
}

/// A replay that has been played, unseen, up to the first frame asked for.
pub struct Frames {
    pub machine: Machine,
    pub range: Range<u64>,
    playback: Playback,
    has_diverged: bool,
}

impl Frames {
    pub fn open(args: &FramesArgs, files: &Files) -> Result<Self> {
        let playback = open_replay(&args.file)?;
        let length = playback.replay.frames();
        let (first, end) = args.frames.unwrap_or_default();
        let end = end.unwrap_or(length);
        ensure!(
            end <= length && (first < end || args.frames.is_none()),
            "{} has {length} frames, so --frames must lie within 0..{length}",
            args.file.display()
        );
        Self::start(playback, first..end, files)
    }

    /// Just one frame of the replay in `file`.
    pub fn only(file: &Path, frame: u64, files: &Files) -> Result<Self> {
        let playback = open_replay(file)?;
        let length = playback.replay.frames();
        let name = file.display();
        ensure!(frame < length, "{name} has {length} frames, so --frame must be less than that");
        Self::start(playback, frame..frame + 1, files)
    }

    fn start(playback: Playback, range: Range<u64>, files: &Files) -> Result<Self> {
        let machine = playback.machine(Arc::new(Pack::load(files)?))?;
        if let Some(caveat) = playback.caveat(machine.pack()) {
            program::note(caveat);
        }
        let mut frames = Self { machine, range: 0..range.start, playback, has_diverged: false };
        frames.play(|machine, input| {
            machine.frame(input, None, None);
            Ok(())
        })?;
        Ok(Self { range, ..frames })
    }

    /// Calls `frame`, which must run one frame of the machine, for each frame of the range.
    pub fn play(
        &mut self,
        mut frame: impl FnMut(&mut Machine, &Input) -> Result<()>,
    ) -> Result<()> {
        let inputs = self.playback.replay.inputs().skip(self.range.start as usize);
        for (index, input) in self.range.clone().zip(inputs) {
            frame(&mut self.machine, &input)?;
            if !self.has_diverged
                && let Some(divergence) = self.playback.divergence(index + 1, &self.machine.game)
            {
                program::note(divergence);
                self.has_diverged = true;
            }
        }
        Ok(())
    }
}
