//! `emberwick-tools replay`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use emberwick::app::Report;
use emberwick::content::Files;
use emberwick::desktop::output;
use emberwick::desktop::program;
use emberwick::inspect::Bitmap;
use emberwick::nes::{MasterPalette, Picture};

use crate::frame_range::{Frames, FramesArgs};
use crate::gif_writer::GifWriter;
use crate::sound::SoundFiles;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  emberwick-tools replay run.txt --json --screenshot last.png --scale 4"
)]
pub struct Args {
    #[command(flatten)]
    frames: FramesArgs,
    /// Prints the state after the last frame as JSON
    #[arg(long)]
    json: bool,
    /// Writes the last frame
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Writes the frames as a looping GIF, at 50 a second
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Enlarges the screenshot and the GIF
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: u8,
    /// Writes each frame as 256×240 little-endian u16: colour | emphasis << 6
    #[arg(long, value_name = "FILE")]
    indices: Option<PathBuf>,
    #[command(flatten)]
    sound: SoundFiles,
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let mut frames = Frames::open(&args.frames, files)?;
    let outputs = [&args.screenshot, &args.gif, &args.indices].into_iter().flatten();
    args.frames.guard(files).check(outputs.chain(args.sound.paths()))?;
    ensure!(
        args.screenshot.is_none() && args.gif.is_none() || !frames.range.is_empty(),
        "the replay has no frame to show"
    );
    let end = frames.range.end;
    let mut picture = Picture::default();
    let mut recorder = args.sound.record(end - frames.range.start)?;
    recorder.start_from(&frames.machine.console);
    let gif = args.gif.as_ref().map(|path| GifWriter::create(path, args.scale.into()));
    let mut gif = gif.transpose()?;
    let mut play = |mut indices: Option<&mut dyn Write>| {
        let mut bytes = Vec::new();
        frames.play(|machine, input| {
            let is_seen = indices.is_some() || gif.is_some() || machine.console.frame() + 1 == end;
            machine.frame(input, is_seen.then_some(&mut picture), recorder.samples());
            recorder.end_frame(&machine.plan().sound)?;
            if let Some(gif) = &mut gif {
                gif.add(&picture)?;
            }
            if let Some(file) = &mut indices {
                bytes.clear();
                picture.indices().for_each(|index| bytes.extend(index.to_le_bytes()));
                file.write_all(&bytes)?;
            }
            Ok(())
        })
    };
    let mut staged = Vec::new();
    match &args.indices {
        Some(path) => staged.push(output::stage_with(path, |file| play(Some(file)))?),
        None => play(None)?,
    }
    staged.extend(recorder.finish()?);
    staged.extend(gif.map(GifWriter::finish).transpose()?);
    if let Some(path) = &args.screenshot {
        let bitmap = Bitmap::of(&picture, &MasterPalette::default());
        let rgba = bitmap.pixels.as_flattened();
        staged.push(output::stage_png(path, rgba, bitmap.width, args.scale.into())?);
    }
    output::commit_all(staged)?;
    let report = Report::of(&frames.machine);
    if args.json {
        program::print(serde_json::to_string(&report)?)?;
    } else {
        let Report { frames, scene, place, hash, bus, .. } = report;
        let violations = bus.violations;
        program::print(format_args!(
            "{frames} frames, {scene} in {place}, hash {hash}, {violations} bus violations"
        ))?;
    }
    Ok(())
}
