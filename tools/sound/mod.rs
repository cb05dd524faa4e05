//! Sound as files: WAV, VGM and piano rolls.

pub mod piano_roll;
mod vgm;
mod wav;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use emberwick::desktop::output::{self, Staged};
use emberwick::frontend::pacing::FRAME_RATE;
use emberwick::nes::Console;
use emberwick::nes::apu::register;

use vgm::Vgm;
use wav::Wav;

/// A WAV file counts its bytes in 32 bits, which is 12.4 hours.
const MAX_HOURS: f64 = 12.0;

// The options that ask for sound files. A doc comment here would replace each command's own help.
#[derive(clap::Args)]
pub struct SoundFiles {
    /// Writes the sound: mono, 16-bit, 48 kHz
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Writes the APU's register writes, for chip music players
    #[arg(long, value_name = "FILE")]
    vgm: Option<PathBuf>,
}

impl SoundFiles {
    /// The files that were asked for.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.wav.iter().chain(&self.vgm)
    }

    /// Begins whichever files were asked for, which will hold `frames` frames.
    pub fn record(&self, frames: u64) -> Result<Recorder> {
        let wanted = self.wav.is_some() || self.vgm.is_some();
        ensure!(
            !wanted || frames as f64 <= MAX_HOURS * 3600.0 * FRAME_RATE,
            "this is longer than the limit of {MAX_HOURS} hours for a sound file; use --frames"
        );
        Ok(Recorder {
            wav: self.wav.as_deref().map(Wav::create).transpose()?,
            vgm: self.vgm.clone().map(|path| (path, Vgm::default())),
            samples: Vec::new(),
        })
    }
}

/// The sound files that are being written.
pub struct Recorder {
    wav: Option<Wav>,
    vgm: Option<(PathBuf, Vgm)>,
    samples: Vec<i16>,
}

impl Recorder {
    /// Starts from the notes that `console` is holding, for a recording that begins mid-game.
    pub fn start_from(&mut self, console: &Console) {
        let Some((_, vgm)) = &mut self.vgm else { return };
        // A channel must be enabled before its length counter will load.
        for register in [register::STATUS].into_iter().chain(0..register::STATUS) {
            if let Some(value) = console.apu_register(register) {
                vgm.write(register, value);
            }
        }
    }

    /// Where the console should put the next frame's samples, if they are wanted.
    pub fn samples(&mut self) -> Option<&mut Vec<i16>> {
        self.wav.is_some().then_some(&mut self.samples)
    }

    /// Takes in the frame that the console has just run, whose APU writes were `writes`.
    pub fn end_frame(&mut self, writes: &[(u8, u8)]) -> Result<()> {
        if let Some((_, vgm)) = &mut self.vgm {
            writes.iter().for_each(|&(register, value)| vgm.write(register, value));
            vgm.end_frame();
        }
        if let Some(wav) = &mut self.wav {
            wav.append(self.samples.drain(..))?;
        }
        Ok(())
    }

    /// Tells players to come back to the next frame when they reach the end.
    pub fn mark_loop(&mut self) {
        if let Some((_, vgm)) = &mut self.vgm {
            vgm.mark_loop();
        }
    }

    pub fn finish(self) -> Result<Vec<Staged>> {
        let vgm = self.vgm.map(|(path, vgm)| output::stage(&path, &vgm.into_bytes()));
        self.wav.map(Wav::finish).into_iter().chain(vgm).collect()
    }
}
