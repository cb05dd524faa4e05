//! Where the picture goes in windows of every size.

use emberwick::frontend::viewport::{Viewport, first_window};
use emberwick::save::Settings;
use emberwick::save::settings::{Scale, Shape};
use proptest::prelude::*;

#[test]
fn each_picture_option_gives_the_size_that_it_names() {
    let size = |settings| Viewport::fit([1920, 1080], &settings).size;
    assert_eq!(size(Settings::default()), [1024, 960]);
    assert_eq!(size(Settings { pixels: Shape::Tv, ..Settings::default() }), [1170, 960]);
    assert_eq!(size(Settings { crop_overscan: true, ..Settings::default() }), [1024, 896]);
    assert_eq!(size(Settings { scale: Scale::Fill, ..Settings::default() }), [1152, 1080]);
    assert_eq!(size(Settings { scale: Scale::Stretch, ..Settings::default() }), [1920, 1080]);
}

#[test]
fn the_first_window_fits_every_display_at_its_scale() {
    assert_eq!(first_window([([1920, 1080], 1.0)]), [768, 720]);
    assert_eq!(first_window([([3840, 2160], 2.0)]), [896, 840]);
    assert_eq!(first_window([([3840, 2160], 3.0)]), [598, 560]);
    assert_eq!(first_window([([1080, 1920], 1.0)]), [1024, 960]);
    assert_eq!(first_window([([3840, 2160], 1.0), ([1366, 768], 1.0)]), [512, 480]);
    assert_eq!(first_window([([0, 0], 1.0)]), [768, 720]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(9), ..ProptestConfig::default() })]

    #[test]
    fn the_picture_is_never_cut_and_whole_scale_is_the_largest_that_fits(
        window in prop_oneof![[1..400u32, 1..400u32], [256..8000u32, 240..5000u32]],
        scale in prop::sample::select(Scale::ALL),
        pixels in prop::sample::select(Shape::ALL),
        crop_overscan: bool,
    ) {
        let settings = Settings { scale, pixels, crop_overscan, ..Settings::default() };
        let Viewport { corner, size, lines, .. } = Viewport::fit(window, &settings);
        prop_assert!((0..2).all(|axis| size[axis] > 0 && corner[axis] + size[axis] <= window[axis]));
        let times = (window[0] / 256).min(window[1] / lines);
        if (scale, pixels) == (Scale::Whole, Shape::Square) && times > 0 {
            prop_assert_eq!(size, [256 * times, lines * times]);
        }
    }
}
