//! Keeps the screen from blanking, since desktops do not count a pad as activity.
//!
//! No one way works on every desktop, so each that may is tried, and one that fails is let be.

#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::Result;
use winit::event_loop::ActiveEventLoop;

/// Keeps the screen awake until the channel hangs up.
type Inhibitor = fn(&Receiver<()>) -> Result<()>;

pub(super) struct Awake {
    inhibitors: Vec<Inhibitor>,
    /// Dropping these ends the inhibitors.
    holds: Vec<Sender<()>>,
}

impl Awake {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn new(events: &ActiveEventLoop) -> Self {
        #[cfg(target_os = "linux")]
        use winit::platform::wayland::ActiveEventLoopExtWayland;
        let inhibitors: Vec<Inhibitor> = vec![
            #[cfg(any(target_os = "linux", target_os = "macos", windows))]
            ask_system,
            #[cfg(target_os = "linux")]
            if events.is_wayland() { wayland::inhibit } else { x11::inhibit },
        ];
        Self { inhibitors, holds: Vec::new() }
    }

    /// It never waits: each inhibitor talks to its server on a thread of its own.
    pub fn set(&mut self, is_wanted: bool) {
        if !is_wanted {
            self.holds.clear();
        } else if self.holds.is_empty() {
            for &inhibit in &self.inhibitors {
                let (hold, held) = mpsc::channel();
                thread::spawn(move || inhibit(&held));
                self.holds.push(hold);
            }
        }
    }
}

/// Asks Windows, macOS, or the screen saver on D-Bus that GNOME and KDE have.
#[cfg(any(target_os = "linux", target_os = "macos", windows))]
fn ask_system(held: &Receiver<()>) -> Result<()> {
    let _awake = keepawake::Builder::default()
        .display(true)
        .reason("Playing")
        .app_name("Emberwick")
        .app_reverse_domain(crate::desktop::desktop_entry::APP_ID)
        .create()?;
    let _ = held.recv();
    Ok(())
}
