//! What a television makes of each palette index.
//!
//! The PPU has no RGB palette: it sends a square wave whose levels give brightness and whose
//! phase gives hue. The default palette decodes that wave.
//! See <https://www.nesdev.org/wiki/NTSC_video>.

use std::array;
use std::f64::consts::TAU;
use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32};

use super::picture::COLOUR_BITS;

/// Volts at the low and high halves of the wave, for each of the four brightness levels.
const VOLTS: [[f64; 2]; 4] = [[0.228, 0.616], [0.312, 0.840], [0.552, 1.100], [0.880, 1.100]];
/// The same while an emphasis bit attenuates the signal.
const EMPHASIS_VOLTS: [[f64; 2]; 4] =
    [[0.192, 0.500], [0.256, 0.676], [0.448, 0.896], [0.712, 0.896]];
const BLACK_VOLTS: f64 = VOLTS[1][0];
const WHITE_VOLTS: f64 = VOLTS[3][1];
/// Steps in one period of the colour carrier, and so the number of hues.
const PHASES: usize = 12;
/// The hue in phase with +U; the colour burst, hue 8, is opposite.
const BLUE_HUE: f64 = 2.0;
/// The hues during which the red, green and blue emphasis bits attenuate.
const EMPHASIS_HUES: [usize; 3] = [12, 4, 8];

/// Brighter levels lag a little in the 2C02G, which turns their hues.
const DEGREES_OF_LAG_PER_LEVEL: f64 = 5.0;
/// The television's colour knob, set so that few colours clip.
const SATURATION: f64 = 0.8;

/// Red, green and blue of the 64 colours, each filling one vector.
type Channels = [[u8; 64]; 3];

/// The RGB colour of all 512 indices: 64 colours under 8 emphasis settings. Cheap to clone.
#[derive(Clone)]
pub struct MasterPalette {
    by_emphasis: Arc<[Channels; 8]>,
}

impl MasterPalette {
    /// A palette that shows each index, `colour | emphasis << 6`, as `rgb` says.
    pub fn from_fn(rgb: impl Fn(u16) -> [u8; 3]) -> Self {
        let channels = |emphasis: usize| {
            let colours: [_; 64] = array::from_fn(|colour| rgb((colour | emphasis << 6) as u16));
            array::from_fn(|channel| colours.map(|colour| colour[channel]))
        };
        Self { by_emphasis: Arc::new(array::from_fn(channels)) }
    }

    /// The palette in a `.pal` file: 64 RGB colours, or 512 with emphasis, and perhaps a note
    /// after them. Where the file has no emphasis, each bit dims the two other channels.
    pub fn from_pal(bytes: &[u8]) -> Option<Self> {
        let dimming = EMPHASIS_VOLTS[3][1] / VOLTS[3][1];
        let (colours, _) = bytes.as_chunks::<3>();
        let emphasised = |index: u16| {
            array::from_fn(|channel| {
                let level = f64::from(colours[usize::from(index % 64)][channel]);
                (if index >> 6 & !(1 << channel) == 0 { level } else { level * dimming }) as u8
            })
        };
        match length_of_colours(bytes)? {
            192 => Some(Self::from_fn(emphasised)),
            _ => Some(Self::from_fn(|index| colours[usize::from(index)])),
        }
    }

    /// The colour of one index.
    pub fn rgb(&self, index: u16) -> [u8; 3] {
        let index = usize::from(index);
        self.by_emphasis[index / 64 % 8].each_ref().map(|channel| channel[index % 64])
    }

    /// Turns a line of pixels into RGBA, 64 at a time, ignoring the top two bits of each.
    #[inline(always)]
    pub(super) fn paint<S: Simd>(&self, simd: S, pixels: &[u8], emphasis: u8, rgba: &mut [u8]) {
        let [red, green, blue] = &self.by_emphasis[usize::from(emphasis)];
        for (pixels, out) in pixels.as_chunks::<64>().0.iter().zip(rgba.as_chunks_mut::<256>().0) {
            let colours = u8x64::from_slice(simd, pixels) & COLOUR_BITS;
            let red = u8x64::from_slice(simd, red).swizzle_dyn(colours);
            let green = u8x64::from_slice(simd, green).swizzle_dyn(colours);
            let blue = u8x64::from_slice(simd, blue).swizzle_dyn(colours);
            let red_green = red.interleave(green);
            let blue_alpha = blue.interleave(0xFF);
            let halves = [(red_green.0, blue_alpha.0), (red_green.1, blue_alpha.1)];
            for ((front, back), out) in halves.into_iter().zip(out.as_chunks_mut::<128>().0) {
                let whole = front.bitcast::<u16x32<S>>().interleave(back.bitcast::<u16x32<S>>());
                whole.0.to_bytes().store_slice(&mut out[..64]);
                whole.1.to_bytes().store_slice(&mut out[64..]);
            }
        }
    }
}

/// How many bytes of a `.pal` file are colours. Only text may follow them, since other bytes mean
/// a file of another kind, or one that is cut short.
fn length_of_colours(bytes: &[u8]) -> Option<usize> {
    const LENGTHS: [usize; 2] = [192, 1536];
    if LENGTHS.contains(&bytes.len()) {
        return Some(bytes.len());
    }
    // C ends text with a zero, and DOS with Ctrl-Z.
    let is_text = |part: &[u8]| part.iter().all(|it| *it >= b' ' || b"\t\r\n\0\x1A".contains(it));
    let is_ascii_text = |part: &[u8]| part.is_ascii() && !part.contains(&0) && is_text(part);
    LENGTHS.into_iter().find(|&length| {
        bytes.split_at_checked(length).is_some_and(|it| !is_ascii_text(it.0) && is_text(it.1))
    })
}

impl Default for MasterPalette {
    fn default() -> Self {
        Self::from_fn(|index| decode(usize::from(index)))
    }
}

/// The signal for `index` at one phase of the carrier: 0 is black and 1 is white.
fn signal(index: usize, phase: usize) -> f64 {
    let hue = index & 0x0F;
    let level = index >> 4 & 3;
    let emphasis = index >> 6;
    let is_high = |hue: usize| (phase + PHASES - hue) % PHASES < PHASES / 2;
    let high = match hue {
        0 => true,
        1..=12 => is_high(hue),
        13 => false,
        _ => return 0.0,
    };
    let attenuated = (0..3).any(|bit| emphasis >> bit & 1 == 1 && is_high(EMPHASIS_HUES[bit]));
    let volts = if attenuated { EMPHASIS_VOLTS } else { VOLTS }[level][usize::from(high)];
    (volts - BLACK_VOLTS) / (WHITE_VOLTS - BLACK_VOLTS)
}

/// Demodulates one period of the signal to YUV, then applies the BT.601 matrix.
fn decode(index: usize) -> [u8; 3] {
    // A hue is high for six phases, so its peak comes two and a half after the first.
    const PEAK: f64 = 2.5;
    let lag = (DEGREES_OF_LAG_PER_LEVEL * (index >> 4 & 3) as f64).to_radians();
    let mut y = 0.0;
    let mut u = 0.0;
    let mut v = 0.0;
    for phase in 0..PHASES {
        let share = signal(index, phase) / PHASES as f64;
        let angle = TAU * (phase as f64 - PEAK - BLUE_HUE) / PHASES as f64 - lag;
        y += share;
        u += 2.0 * SATURATION * share * angle.cos();
        v += 2.0 * SATURATION * share * angle.sin();
    }
    [y + 1.140 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u]
        .map(|channel| (channel.clamp(0.0, 1.0) * 255.0).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strongest_channel(rgb: [u8; 3]) -> usize {
        (0..3).max_by_key(|&channel| rgb[channel]).unwrap()
    }

    #[test]
    fn the_well_known_colours_come_out() {
        let palette = MasterPalette::default();
        assert_eq!(palette.rgb(0x0F), [0; 3]);
        assert_eq!(palette.rgb(0x30), [255; 3]);
        let primaries = [0x16, 0x1A, 0x12].map(|index| strongest_channel(palette.rgb(index)));
        assert_eq!(primaries, [0, 1, 2]);
    }

    #[test]
    fn each_emphasis_bit_tints_white_its_own_way() {
        let palette = MasterPalette::default();
        let tints = [1, 2, 4].map(|bit| strongest_channel(palette.rgb(0x30 | bit << 6)));
        assert_eq!(tints, [0, 1, 2]);
    }

    #[test]
    fn painting_agrees_with_single_look_ups() {
        let palette = MasterPalette::default();
        let pixels: Vec<u8> = (0..=255).map(|n: u8| n.wrapping_mul(37)).collect();
        for level in [fearless_simd::Level::new(), fearless_simd::Level::baseline()] {
            let mut rgba = [0; 1024];
            fearless_simd::dispatch!(level, simd => palette.paint(simd, &pixels, 5, &mut rgba));
            for (pixel, painted) in pixels.iter().zip(rgba.chunks(4)) {
                let [red, green, blue] = palette.rgb(u16::from(pixel & 0x3F) | 5 << 6);
                assert_eq!(painted, [red, green, blue, 0xFF]);
            }
        }
    }
}
