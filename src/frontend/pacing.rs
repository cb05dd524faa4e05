//! When to show a picture, and how many frames to run first. It reads no clock of its own.
//!
//! A timer runs at the console's rate. A display whose rate is near that, or near double, is shown
//! every frame the same number of times, and holds the timer back to its own rate by making it wait
//! for vertical sync. Any other display gets frames as they fall due, and a slower one is given no
//! more than it can take, so that it never holds up the sound.

use std::time::Duration;

/// Frames a second of an NTSC console.
pub const FRAME_RATE: f64 = 60.0988;
/// How far the game's speed may bend to suit a display. The speakers can follow up to 1%.
const GIVE: f64 = 0.006;
/// The timer runs this much ahead of a display's stated rate, so that the display leads.
const EAGERNESS: f64 = 1.001;
/// Time lost beyond this many frames is not made up.
const MAX_FRAMES_AT_ONCE: u32 = 3;

/// What to do now.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// How many frames to run.
    pub frames: u32,
    /// Whether to show the last picture after that.
    pub shows: bool,
}

/// Times are counted from any one moment.
#[derive(Clone, Debug)]
pub struct Pacer {
    /// Between turns.
    period: Duration,
    turns_a_frame: u32,
    /// The share of turns that the display can take.
    share_shown: f64,
    showings_owed: f64,
    next: Duration,
    /// Whether the last turn came too late to catch up.
    is_late: bool,
    /// Turns since the last frame.
    phase: u32,
}

impl Pacer {
    /// A pacer for a display of this rate, if it is known, whose first frame is due `now`.
    pub fn new(refresh_hz: Option<f64>, now: Duration) -> Self {
        let lock = refresh_hz.and_then(lock);
        let (hz, turns) = lock.unwrap_or((FRAME_RATE, 1));
        let unlocked = refresh_hz.filter(|_| lock.is_none());
        Self {
            period: Duration::from_secs_f64(1.0 / hz),
            turns_a_frame: turns,
            share_shown: unlocked
                .map_or(1.0, |hz| (hz * (1.0 - GIVE) / FRAME_RATE).clamp(0.25, 1.0)),
            showings_owed: 1.0,
            next: now,
            is_late: false,
            phase: turns - 1,
        }
    }

    /// When the next turn is due.
    pub fn next(&self) -> Duration {
        self.next
    }

    /// The turn that is due, if one is.
    pub fn due(&mut self, now: Duration) -> Option<Turn> {
        let mut turns = 1 + now.checked_sub(self.next)?.div_duration_f64(self.period) as u32;
        let most = MAX_FRAMES_AT_ONCE * self.turns_a_frame;
        let was_late = std::mem::replace(&mut self.is_late, turns > most);
        if self.is_late {
            // Once is a stall, after which nothing should jump. Twice is a slow machine.
            turns = if was_late { most } else { 1 };
            self.next = now + self.period;
        } else {
            self.next += self.period * turns;
        }
        let phase = self.phase + turns;
        let owed = self.showings_owed + self.share_shown;
        self.phase = phase % self.turns_a_frame;
        self.showings_owed = owed.fract();
        Some(Turn { frames: phase / self.turns_a_frame, shows: owed >= 1.0 })
    }

    /// Notes that a picture has been handed over. If that meant a long wait for the display, the
    /// timer slips, so that the display sets the speed and no frame has to be dropped.
    pub fn shown(&mut self, now: Duration) {
        let in_good_time = self.next - self.period / 2;
        self.next += now.saturating_sub(in_good_time).min(self.period.mul_f64(GIVE));
    }
}

/// The timer's rate and the turns to a frame, for a display that the game can follow. Above 120 Hz
/// a refresh is too short to be waited for, and too short to be noticed.
fn lock(stated_hz: f64) -> Option<(f64, u32)> {
    let turns = if stated_hz < FRAME_RATE * 1.5 { 1 } else { 2 };
    let ideal = FRAME_RATE * f64::from(turns);
    // Windows states 59.94 Hz as 59, and 119.88 as 119.
    let meant = (stated_hz.fract() == 0.0).then_some((stated_hz + 1.0) / 1.001);
    let hz = [stated_hz].into_iter().chain(meant).find(|hz| (hz / ideal - 1.0).abs() < GIVE)?;
    Some(((hz * EAGERNESS).max(ideal), turns))
}
