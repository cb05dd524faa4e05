//! Lets a window present only when the desktop has asked for a picture.
//!
//! A Wayland compositor stops asking while a window is hidden, and winit gives no other sign of
//! that. Presenting unasked would block until the window is shown again. Other desktops ask at
//! once.

use std::time::{Duration, Instant};

use winit::window::Window;

/// A window that has not been asked for this long is taken to be hidden.
const HIDDEN_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Redraws {
    /// When the last picture was presented, until the next is asked for.
    waiting_since: Option<Instant>,
}

impl Redraws {
    pub fn may_present(&self) -> bool {
        self.waiting_since.is_none()
    }

    pub fn is_hidden(&self) -> bool {
        self.waiting_since.is_some_and(|since| since.elapsed() > HIDDEN_AFTER)
    }

    /// Call it after presenting.
    pub fn presented(&mut self, window: &Window) {
        self.waiting_since = Some(Instant::now());
        window.request_redraw();
    }

    /// Call it at `RedrawRequested`.
    pub fn asked(&mut self) {
        self.waiting_since = None;
    }
}
