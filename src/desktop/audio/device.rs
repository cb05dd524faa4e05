//! Opens the default device through cpal, and opens it again whenever it is lost or another
//! becomes the default.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::queue::{self, Drain, Feed, GULP_SECONDS};
use crate::desktop::program;

/// How often a stream's health is checked, or a missing device looked for.
const CHECK_EVERY: Duration = Duration::from_secs(1);

struct Playback {
    _stream: cpal::Stream,
    health: Arc<Health>,
}

/// What a stream's callbacks have seen of it.
#[derive(Default)]
struct Health {
    /// Set by an error, and cleared when the device next takes samples. An error alone does not
    /// mean that it is lost: PulseAudio gives thousands as a stream starts, and then plays.
    is_failing: AtomicBool,
    /// Never cleared. Windows says once that the default device has changed, and then goes on
    /// taking samples for the old one.
    is_outdated: AtomicBool,
}

impl Health {
    fn note_samples_taken(&self) {
        self.is_failing.store(false, Ordering::Relaxed);
    }

    fn note_error(&self, kind: ErrorKind) {
        match kind {
            // The stream plays on after these, on the right device.
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable => {
                self.is_outdated.store(true, Ordering::Relaxed);
            }
            _ => self.is_failing.store(true, Ordering::Relaxed),
        }
    }

    fn needs_reopening(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed) || self.is_outdated.load(Ordering::Relaxed)
    }
}

/// Keeps a device playing until `in_use` hangs up, and sends a feed for each one that it opens.
pub fn keep_open(feeds: &Sender<Feed>, in_use: &Receiver<()>) {
    let mut playback: Option<Playback> = None;
    let mut reported = false;
    loop {
        playback.take_if(|playback| playback.health.needs_reopening());
        if playback.is_none() {
            // ALSA would print a dozen lines for each failure. This gives them a fresh bin.
            #[cfg(target_os = "linux")]
            let _ = alsa::Output::local_error_handler();
            match open() {
                Ok((opened, feed)) => playback = feeds.send(feed).ok().map(|()| opened),
                Err(error) if !reported => {
                    program::tell(format_args!(
                        "No sound device, so the game is silent until there is one: {error}"
                    ));
                    reported = true;
                }
                Err(_) => {}
            }
        }
        if in_use.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}

fn open() -> Result<(Playback, Feed)> {
    let device = cpal::default_host().default_output_device().context("none was found")?;
    let supported = device.default_output_config()?;
    let start = match supported.sample_format() {
        SampleFormat::I8 => start::<i8>,
        SampleFormat::I16 => start::<i16>,
        SampleFormat::I24 => start::<cpal::I24>,
        SampleFormat::I32 => start::<i32>,
        SampleFormat::I64 => start::<i64>,
        SampleFormat::U8 => start::<u8>,
        SampleFormat::U16 => start::<u16>,
        SampleFormat::U24 => start::<cpal::U24>,
        SampleFormat::U32 => start::<u32>,
        SampleFormat::U64 => start::<u64>,
        SampleFormat::F32 => start::<f32>,
        SampleFormat::F64 => start::<f64>,
        other => bail!("its sample format, {other}, is not PCM"),
    };
    let gulp = (f64::from(supported.sample_rate()) * GULP_SECONDS) as u32;
    let low_latency = StreamConfig { buffer_size: BufferSize::Fixed(gulp), ..supported.config() };
    // A device may refuse any buffer size but its own.
    start(&device, low_latency).or_else(|_| start(&device, supported.config()))
}

fn start<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
) -> Result<(Playback, Feed)> {
    let (feed, mut drain) = queue::new(config.sample_rate);
    let channels = usize::from(config.channels);
    let health = Arc::new(Health::default());
    let on_data = health.clone();
    let on_error = health.clone();
    let stream = device.build_output_stream(
        config,
        move |out: &mut [T], _| {
            on_data.note_samples_taken();
            fill(out, channels, &mut drain);
        },
        move |error| on_error.note_error(error.kind()),
        None,
    )?;
    stream.play()?;
    Ok((Playback { _stream: stream, health }, feed))
}

/// The audio callback, which neither locks nor allocates. Only the front pair of speakers sounds.
fn fill<T: SizedSample + FromSample<f32>>(out: &mut [T], channels: usize, drain: &mut Drain) {
    let samples = drain.take(out.len() / channels);
    for (speakers, sample) in out.chunks_exact_mut(channels).zip(samples) {
        let (front, others) = speakers.split_at_mut(channels.min(2));
        front.fill(T::from_sample(sample));
        others.fill(T::EQUILIBRIUM);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last instant that a device gets of a steady half-scale level.
    fn instant<T: SizedSample + FromSample<f32>>(channels: usize) -> Vec<T> {
        let (mut feed, mut drain) = queue::new(48_000);
        feed.push(&[16_384; 2_000]);
        let mut out = vec![T::from_sample(-1.0); 480 * channels];
        fill(&mut out, channels, &mut drain);
        out.split_off(479 * channels)
    }

    #[test]
    fn a_stream_that_plays_on_is_reopened_only_if_its_device_is_outdated() {
        let cases = [
            (ErrorKind::StreamInvalidated, [true, true]),
            (ErrorKind::DeviceNotAvailable, [true, true]),
            (ErrorKind::BackendError, [true, false]),
            (ErrorKind::Xrun, [false, false]),
        ];
        for (kind, [at_once, after_playing_on]) in cases {
            let health = Health::default();
            health.note_error(kind);
            assert_eq!(health.needs_reopening(), at_once, "{kind:?}");
            health.note_samples_taken();
            assert_eq!(health.needs_reopening(), after_playing_on, "{kind:?}");
        }
    }

    #[test]
    fn mono_reaches_the_front_speakers_in_the_devices_format() {
        assert_eq!(instant::<f32>(1), [0.5]);
        assert_eq!(instant::<i16>(2), [16_384, 16_384]);
        assert_eq!(instant::<u8>(6), [192, 192, 128, 128, 128, 128]);
    }
}
