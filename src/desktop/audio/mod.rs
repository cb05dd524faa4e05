//! Plays the console's samples on the default sound device, whenever there is one.

mod device;
pub mod queue;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::nes::apu::DEFAULT_SAMPLE_RATE;
use queue::Feed;

/// The sound output. No method waits for the device.
///
/// Each frame, give [`Self::sample_rate`] to the console, and its samples to [`Self::play`].
pub struct Speakers {
    feed: Option<Feed>,
    /// One arrives each time a device is opened.
    new_feeds: Receiver<Feed>,
    /// Dropping this closes the device.
    _in_use: Sender<()>,
}

impl Speakers {
    /// Starts looking for a device. If there is none, standard error is told once.
    pub fn open() -> Self {
        let (feeds, new_feeds) = mpsc::channel();
        let (_in_use, in_use) = mpsc::channel();
        // Opening a device can take many frames, so it has a thread of its own.
        thread::spawn(move || device::keep_open(&feeds, &in_use));
        Self { feed: None, new_feeds, _in_use }
    }

    /// The samples to make for each emulated second: the device's rate, adjusted by up to 1% to
    /// keep the queue level, since the game and the device run on different clocks.
    pub fn sample_rate(&self) -> f64 {
        self.feed.as_ref().map_or(DEFAULT_SAMPLE_RATE.into(), Feed::sample_rate)
    }

    /// Queues one frame of mono samples.
    pub fn play(&mut self, samples: &[i16]) {
        if let Some(feed) = self.new_feeds.try_iter().last() {
            // These samples were made at the old rate, so they are dropped.
            self.feed = Some(feed);
        } else if let Some(feed) = &mut self.feed {
            feed.push(samples);
        }
    }
}
