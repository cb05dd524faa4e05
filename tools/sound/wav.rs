//! A WAV file that is written as it grows, and takes its name only once it is whole.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use emberwick::desktop::output::{self, Staged};
use emberwick::nes::apu::DEFAULT_SAMPLE_RATE;
use hound::{SampleFormat, WavSpec, WavWriter};

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: DEFAULT_SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

pub struct Wav {
    path: PathBuf,
    /// It writes through a second handle, since it never gives its file back.
    writer: WavWriter<BufWriter<File>>,
    file: AtomicWriteFile,
}

fn naming<T>(path: &Path, write: impl FnOnce() -> Result<T>) -> Result<T> {
    write().with_context(|| output::failure(path))
}

impl Wav {
    pub fn create(path: &Path) -> Result<Self> {
        naming(path, || {
            let file = output::open(path)?;
            let writer = WavWriter::new(BufWriter::new(file.as_file().try_clone()?), FORMAT)?;
            Ok(Self { path: path.to_owned(), writer, file })
        })
    }

    pub fn append(&mut self, mut samples: impl Iterator<Item = i16>) -> Result<()> {
        naming(&self.path, || Ok(samples.try_for_each(|sample| self.writer.write_sample(sample))?))
    }

    pub fn finish(self) -> Result<Staged> {
        naming(&self.path, || {
            self.writer.finalize()?;
            Ok(Staged::new(&self.path, self.file))
        })
    }
}
