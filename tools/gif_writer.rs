//! Writes frames as a looping GIF.
//!
//! GIF counts time in hundredths of a second, and viewers slow down any picture shorter than two.
//! So about one frame in six is left out, and the rest keep the console's time.

use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use emberwick::desktop::output::{self, Staged, failure};
use emberwick::frontend::pacing::FRAME_RATE;
use emberwick::nes::{HEIGHT, MasterPalette, Picture, WIDTH};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// Hundredths of a second that a picture shows at the least.
const TICK: u16 = 2;
/// The index that keeps a pixel as it was.
const UNCHANGED: u8 = 0;

/// A GIF being written. It takes its name only once it is committed.
pub struct GifWriter {
    path: PathBuf,
    encoder: Encoder<BufWriter<AtomicWriteFile>>,
    colours: MasterPalette,
    scale: usize,
    /// The indices that a viewer has so far.
    shown: Vec<u16>,
    /// The last change, which waits until it is known how long it lasts.
    waiting: Option<Frame<'static>>,
    frames: u64,
    ticks: u64,
}

impl GifWriter {
    pub fn create(path: &Path, scale: usize) -> Result<Self> {
        let start = || -> Result<_> {
            let file = BufWriter::new(output::open(path)?);
            let mut encoder =
                Encoder::new(file, (WIDTH * scale) as u16, (HEIGHT * scale) as u16, &[])?;
            encoder.set_repeat(Repeat::Infinite)?;
            Ok(encoder)
        };
        Ok(Self {
            path: path.to_owned(),
            encoder: start().with_context(|| failure(path))?,
            colours: MasterPalette::default(),
            scale,
            shown: vec![u16::MAX; WIDTH * HEIGHT],
            waiting: None,
            frames: 0,
            ticks: 0,
        })
    }

    /// Adds the next frame.
    pub fn add(&mut self, picture: &Picture) -> Result<()> {
        self.frames += 1;
        let end = self.frames as f64 / FRAME_RATE * 100.0 / f64::from(TICK);
        if end <= self.ticks as f64 {
            return Ok(());
        }
        self.ticks += 1;
        let indices: Vec<_> = picture.indices().collect();
        match &mut self.waiting {
            Some(last) if indices == self.shown && last.delay < u16::MAX - TICK => {
                last.delay += TICK
            }
            _ => {
                self.flush()?;
                self.waiting = Some(self.change_to(&indices));
                self.shown = indices;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Staged> {
        self.flush()?;
        let close = || -> Result<_> {
            Ok(self.encoder.into_inner()?.into_inner().map_err(|it| it.into_error())?)
        };
        Ok(Staged::new(&self.path, close().with_context(|| failure(&self.path))?))
    }

    fn flush(&mut self) -> Result<()> {
        let Some(frame) = self.waiting.take() else { return Ok(()) };
        self.encoder.write_frame(&frame).with_context(|| failure(&self.path))
    }

    /// The rows in which `indices` differ from what is shown. A frame has at most 25 colours under
    /// each of 7 masks, so they fit a GIF's palette.
    fn change_to(&self, indices: &[u16]) -> Frame<'static> {
        let rows = || indices.chunks(WIDTH).zip(self.shown.chunks(WIDTH));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let end = rows().rposition(|(new, old)| new != old).unwrap_or(0) + 1;
        let mut palette = vec![[0; 3]];
        let mut indices_by_colour = [None; 512];
        let mut buffer = Vec::new();
        for (new, old) in rows().take(end).skip(top) {
            let start = buffer.len();
            for (&new, &old) in new.iter().zip(old) {
                let index = if new == old {
                    UNCHANGED
                } else {
                    *indices_by_colour[usize::from(new)].get_or_insert_with(|| {
                        palette.push(self.colours.rgb(new));
                        (palette.len() - 1) as u8
                    })
                };
                buffer.resize(buffer.len() + self.scale, index);
            }
            (1..self.scale)
                .for_each(|_| buffer.extend_from_within(start..start + WIDTH * self.scale));
        }
        let [top, width, height] = [top, WIDTH, end - top].map(|it| (it * self.scale) as u16);
        Frame {
            delay: TICK,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top,
            width,
            height,
            palette: Some(palette.concat()),
            buffer: buffer.into(),
            ..Frame::default()
        }
    }
}
