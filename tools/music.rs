//! `emberwick-tools music`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use emberwick::content::music::{Channel, Soundtrack, Tune};
use emberwick::content::{Files, Problem, Problems};
use emberwick::desktop::guard::Guard;
use emberwick::desktop::output;
use emberwick::desktop::program;
use emberwick::frontend::pacing::FRAME_RATE;
use emberwick::nes::{ChrRom, Console, FramePlan};
use emberwick::present::sound::Driver;

use crate::sound::{SoundFiles, piano_roll};

/// Frames recorded after the end of something that does not loop, while it dies away.
const TAIL_FRAMES: u32 = 30;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  emberwick-tools music village --voices 3 --wav village.wav")]
#[command(mut_group("SoundFiles", |files| files.requires("tune")))]
pub struct Args {
    /// A tune, fanfare or sound effect. One that loops is recorded twice round
    tune: Option<String>,
    #[command(flatten)]
    files: SoundFiles,
    /// Draws the tune's piano roll
    #[arg(long, value_name = "PNG", requires = "tune")]
    roll: Option<PathBuf>,
    /// Plays only the first N voices of a layered tune
    #[arg(long, value_name = "N", requires = "tune")]
    voices: Option<u8>,
    /// Lists the sound effects instead of the tunes
    #[arg(long, conflicts_with = "tune")]
    effects: bool,
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let mut problems = Problems::default();
    let soundtrack = Soundtrack::load(files, &mut problems);
    let soundtrack = problems.or(soundtrack)?;
    let Some(name) = &args.tune else { return list(&soundtrack, args.effects) };
    Guard::pack(files).check(args.files.paths().chain(&args.roll))?;

    let mut roll = None;
    let mut driver = Driver::default();
    let voices = args.voices.unwrap_or(u8::MAX);
    driver.set_voices(voices);
    let (frames, second_pass, summary) = if let Some(tune) = find_tune(&soundtrack, name) {
        driver.play_tune(soundtrack.tune(name));
        roll = args.roll.as_ref().map(|path| piano_roll::draw(tune, voices, path)).transpose()?;
        // The first pass does not begin with the echoes of the last, so players loop the second.
        match tune.loop_start() {
            Some(start) => (2 * tune.frames() - start, Some(tune.frames()), describe(name, tune)),
            None => (tune.frames() + TAIL_FRAMES, None, describe(name, tune)),
        }
    } else {
        let known = soundtrack.tune_names().chain(soundtrack.effect_names());
        let unknown = || Problem::unknown("data/music", "tune or effect", name, known);
        let id = soundtrack.effect(name).ok_or_else(unknown)?;
        ensure!(args.roll.is_none(), "`{name}` is an effect, and only a tune has a piano roll");
        driver.play_effect(&soundtrack, id);
        let parts = soundtrack.get_effect(id).map(|effect| Channel::ALL.map(|c| effect.frames(c)));
        let frames = parts.into_iter().flatten().max().unwrap_or(0);
        (frames + TAIL_FRAMES, None, length(name, frames))
    };

    let mut recorder = args.files.record(frames.into())?;
    let mut console = Console::new(Arc::new(ChrRom::new(&[])));
    for frame in 0..frames {
        if second_pass == Some(frame) {
            recorder.mark_loop();
        }
        let mut plan = FramePlan::default();
        driver.tick(&soundtrack, &mut plan.sound);
        console.run_frame(&plan, None, recorder.samples());
        recorder.end_frame(&plan.sound)?;
    }
    // The files come first, so that a closed pipe cannot cost them.
    output::commit_all(recorder.finish()?.into_iter().chain(roll).collect())?;
    Ok(program::print(summary)?)
}

fn find_tune<'a>(soundtrack: &'a Soundtrack, name: &str) -> Option<&'a Tune> {
    soundtrack.get_tune(soundtrack.tune(name)?)
}

fn list(soundtrack: &Soundtrack, effects: bool) -> Result<()> {
    let lines: Vec<String> = if effects {
        soundtrack.effect_names().map(str::to_owned).collect()
    } else {
        let line = |name| Some(describe(name, find_tune(soundtrack, name)?));
        soundtrack.tune_names().filter_map(line).collect()
    };
    Ok(lines.iter().try_for_each(program::print)?)
}

fn length(name: &str, frames: u32) -> String {
    format!("{name:<12} {:5.1} s", f64::from(frames) / FRAME_RATE)
}

fn describe(name: &str, tune: &Tune) -> String {
    let loops =
        tune.loop_start().map(|at| format!(", loops to {:.1} s", f64::from(at) / FRAME_RATE));
    let layers = tune.layers().map(|voices| format!(", {voices} layered voices"));
    [Some(length(name, tune.frames())), loops, layers].into_iter().flatten().collect()
}
