//! Draws a tune as a piano roll: eight bars to a row, one pixel to a frame.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use emberwick::content::music::{Channel, SEMITONE, Tone, Tune};
use emberwick::desktop::output::{self, Staged};

const BARS_A_ROW: usize = 8;
const KEY_HEIGHT: usize = 4;
const KEYBOARD_WIDTH: usize = 16;
/// Under the keys: the 16 noise notes at two pixels each, and a margin on both sides.
const DRUMS_HEIGHT: usize = 48;
const MIDDLE_C: i32 = 60;

type Rgb = [u8; 3];
const PAPER: Rgb = [14, 14, 20];
/// For a white key and then a black one: the key, and its lane.
const KEYS: [(Rgb, Rgb); 2] = [([220, 220, 220], [38, 38, 48]), ([40, 40, 40], [26, 26, 34])];
const MIDDLE_C_KEY: Rgb = [230, 70, 70];
const RULE: Rgb = [70, 70, 88];
const LOOP_RULE: Rgb = [255, 255, 255];
/// By [`Channel`].
const INKS: [Rgb; 4] = [[255, 176, 48], [80, 190, 255], [100, 220, 110], [235, 130, 220]];

struct Canvas {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    fn fill(&mut self, xs: Range<usize>, ys: Range<usize>, [red, green, blue]: Rgb) {
        for y in ys {
            self.pixels[y * self.width..][xs.clone()].fill([red, green, blue, 255]);
        }
    }
}

struct Roll<'a> {
    tune: &'a Tune,
    voices: u8,
    /// The MIDI notes that it shows.
    keys: Range<i32>,
}

/// Draws `tune`, as played by its first `voices`, as a PNG.
pub fn draw(tune: &Tune, voices: u8, path: &Path) -> Result<Staged> {
    let pitched = (0..tune.frames()).flat_map(|frame| {
        Channel::ALL[..3].iter().filter_map(move |&channel| tune.tone(channel, frame, voices))
    });
    // Two spare keys at each end leave room for the widest bend.
    let keys = pitched
        .map(|tone| tone.pitch.div_euclid(SEMITONE))
        .fold(MIDDLE_C..MIDDLE_C + 1, |keys, key| keys.start.min(key - 2)..keys.end.max(key + 4));
    let roll = Roll { tune, voices, keys };

    let starts: Vec<u32> = tune.bars().iter().copied().step_by(BARS_A_ROW).collect();
    let ends = starts.iter().copied().skip(1).chain([tune.frames()]);
    let rows: Vec<Range<u32>> = starts.iter().zip(ends).map(|(&start, end)| start..end).collect();
    let width = KEYBOARD_WIDTH + rows.iter().map(Range::len).max().unwrap_or(0);
    let height = rows.len() * roll.row_height();
    let mut canvas = Canvas { width, pixels: vec![[0; 4]; width * height] };
    canvas.fill(0..width, 0..height, PAPER);
    for (row, frames) in rows.into_iter().enumerate() {
        let top = row * roll.row_height();
        roll.draw_keys(&mut canvas, top, frames.len());
        for (x, frame) in (KEYBOARD_WIDTH..).zip(frames) {
            roll.draw_frame(&mut canvas, x, top, frame);
        }
    }
    output::stage_png(path, canvas.pixels.as_flattened(), width, 1)
}

impl Roll<'_> {
    fn row_height(&self) -> usize {
        self.keys.len() * KEY_HEIGHT + DRUMS_HEIGHT
    }

    /// The top of a note at `pitch`, within its row.
    fn y_of(&self, pitch: i32) -> usize {
        (((self.keys.end - 1) * SEMITONE - pitch + SEMITONE / 8) * KEY_HEIGHT as i32 / SEMITONE)
            as usize
    }

    fn draw_keys(&self, canvas: &mut Canvas, top: usize, frames: usize) {
        for key in self.keys.clone() {
            let is_black = matches!(key.rem_euclid(12), 1 | 3 | 6 | 8 | 10);
            let (colour, lane) = KEYS[usize::from(is_black)];
            let y = top + self.y_of(key * SEMITONE);
            let colour = if key == MIDDLE_C { MIDDLE_C_KEY } else { colour };
            canvas.fill(0..KEYBOARD_WIDTH, y..y + KEY_HEIGHT, colour);
            canvas.fill(KEYBOARD_WIDTH..KEYBOARD_WIDTH + frames, y..y + KEY_HEIGHT, lane);
            if key % 12 == 0 {
                canvas.fill(0..KEYBOARD_WIDTH + frames, y + KEY_HEIGHT - 1..y + KEY_HEIGHT, RULE);
            }
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas, x: usize, top: usize, frame: u32) {
        let drums_bottom = top + self.row_height() - 10;
        if self.tune.bars().binary_search(&frame).is_ok() {
            let rule = if self.tune.loop_start() == Some(frame) { LOOP_RULE } else { RULE };
            canvas.fill(x..x + 1, top..drums_bottom, rule);
        }
        // The melody goes last, so that its echo cannot hide it.
        for channel in Channel::ALL.into_iter().rev() {
            let Some(tone) = self.tune.tone(channel, frame, self.voices) else { continue };
            let y = match channel {
                Channel::Noise => drums_bottom - KEY_HEIGHT - 2 * usize::from(tone.noise_note()),
                _ => top + self.y_of(tone.pitch + tone.bend),
            };
            canvas.fill(x..x + 1, y..y + KEY_HEIGHT, ink(channel, tone));
        }
    }
}

/// Brighter for a louder note.
fn ink(channel: Channel, tone: Tone) -> Rgb {
    INKS[channel as usize].map(|full| (u32::from(full) * (7 + u32::from(tone.volume)) / 22) as u8)
}
