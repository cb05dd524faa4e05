//! How large the first window is, and where in a window the picture goes.

use crate::nes::{HEIGHT, WIDTH};
use crate::save::Settings;
use crate::save::settings::{Scale, Shape};

/// Lines at the top, and as many at the bottom, that televisions hide.
const OVERSCAN_LINES: u32 = 8;

/// A rectangle of the window, in the screen's real pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub corner: [u32; 2],
    pub size: [u32; 2],
    /// The first line of the picture that is shown.
    pub first_line: u32,
    /// How many lines are shown.
    pub lines: u32,
}

impl Viewport {
    /// The picture, centred. In a window too small for it at 1×, it shrinks rather than is cut.
    pub fn fit(window: [u32; 2], settings: &Settings) -> Self {
        let first_line = if settings.crop_overscan { OVERSCAN_LINES } else { 0 };
        let lines = HEIGHT as u32 - 2 * first_line;
        let aspect = if settings.pixels == Shape::Tv { 8.0 / 7.0 } else { 1.0 };
        let natural = [WIDTH as f64 * aspect, f64::from(lines)];
        let most = (f64::from(window[0]) / natural[0]).min(f64::from(window[1]) / natural[1]);
        let times = |scale: f64| natural.map(|length| ((length * scale).round() as u32).max(1));
        let size = match settings.scale {
            Scale::Whole if most >= 1.0 => times(most.floor()),
            Scale::Whole | Scale::Fill => times(most),
            Scale::Stretch => window,
        };
        let corner = [0, 1].map(|axis| window[axis].saturating_sub(size[axis]) / 2);
        Self { corner, size, first_line, lines }
    }
}

/// The size of the first window in the desktop's own units, from each display's size in real pixels
/// and its scale. It is the largest whole multiple of the picture that leaves room for a title bar
/// and a task bar on all of them.
pub fn first_window(displays: impl IntoIterator<Item = ([u32; 2], f64)>) -> [u32; 2] {
    let picture = [WIDTH as u32, HEIGHT as u32];
    let fitting = |([width, height], scale): ([u32; 2], f64)| {
        let times = (width / picture[0]).min(height * 7 / 8 / picture[1]).max(1);
        // A window that is one pixel short would show the next smaller multiple.
        picture.map(|length| (f64::from(length * times) / scale).ceil() as u32)
    };
    let known = displays.into_iter().filter(|(size, _)| !size.contains(&0));
    known.map(fitting).min().unwrap_or(picture.map(|length| length * 3))
}
