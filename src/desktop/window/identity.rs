//! What tells the desktop that a window is ours.

use winit::window::{Icon, Window, WindowAttributes};

use crate::content::image::Image;
use crate::desktop::desktop_entry::ICON;

/// A window with this title, and the game's icon and class.
pub fn attributes(title: &str) -> WindowAttributes {
    let icon = Image::decode("the icon", ICON).ok().and_then(|image| {
        Icon::from_rgba(image.pixels.into_flattened(), image.width, image.height).ok()
    });
    let attributes = Window::default_attributes().with_title(title).with_window_icon(icon);
    // This is also the app id on Wayland, which takes the icon from the desktop entry instead.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes = {
        use crate::desktop::desktop_entry::APP_ID;
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, APP_ID, APP_ID)
    };
    attributes
}
