//! Opens the window while another thread loads the game, since each takes about as long.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Fullscreen, WindowId};

use super::{App, Screen, attributes};
use crate::nes::{HEIGHT, WIDTH};
use crate::platform::cabinet::Cabinet;
use crate::save::Settings;

/// Plays the cabinet that `load` makes until the player leaves, and closes it. The window opens as
/// `settings` say, with the inspector beside it if `inspects`.
pub fn run(
    load: impl FnOnce() -> Result<Cabinet> + Send + 'static,
    settings: &Settings,
    inspects: bool,
) -> Result<()> {
    let loading = thread::spawn(load);
    let Ok(events) = EventLoop::new() else {
        // A mistake in the call matters more. winit's own message is mostly a source file's path.
        finish(loading)?;
        return Err(anyhow!(
            "there is no display to open a window on; emberwick-tools works without one"
        ));
    };
    let mut launch = Launch { loading: Some(loading), settings, inspects, app: None };
    events.run_app(&mut launch)?;
    launch.app.map_or(Ok(()), |app| app?.result)
}

fn finish(loading: JoinHandle<Result<Cabinet>>) -> Result<Cabinet> {
    loading.join().unwrap_or_else(|panic| resume_unwind(panic))
}

/// winit opens windows only from inside its loop, so this makes the app there and hands it the loop.
struct Launch<'a> {
    loading: Option<JoinHandle<Result<Cabinet>>>,
    settings: &'a Settings,
    inspects: bool,
    app: Option<Result<App>>,
}

impl Launch<'_> {
    fn open(&self, events: &ActiveEventLoop) -> Result<Screen> {
        let remembered = self.settings.window.map(|size| LogicalSize::<u32>::from(size).into());
        let attributes = attributes("Emberwick")
            .with_inner_size(remembered.unwrap_or_else(|| first_size(events)))
            .with_min_inner_size(PhysicalSize::new(WIDTH as u32, HEIGHT as u32))
            .with_fullscreen(self.settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = events.create_window(attributes).context("cannot open a window")?;
        window.set_cursor_visible(false);
        Screen::new(Arc::new(window))
    }
}

/// The largest whole multiple of the picture that leaves room for a title bar and a task bar.
fn first_size(events: &ActiveEventLoop) -> Size {
    let display = events.primary_monitor().or_else(|| events.available_monitors().next());
    let scale = display.map_or(3, |it| it.size().height * 7 / 8 / HEIGHT as u32).max(1);
    PhysicalSize::new(WIDTH as u32 * scale, HEIGHT as u32 * scale).into()
}

impl ApplicationHandler for Launch<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some(loading) = self.loading.take() {
            let screen = self.open(events);
            let app = finish(loading).and_then(|cabinet| App::new(cabinet, screen?, self.inspects));
            self.app = Some(app.inspect_err(|_| events.exit()));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if let Some(Ok(app)) = &mut self.app {
            app.window_event(events, id, event);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if let Some(Ok(app)) = &mut self.app {
            app.about_to_wait(events);
        }
    }

    fn exiting(&mut self, events: &ActiveEventLoop) {
        if let Some(Ok(app)) = &mut self.app {
            app.exiting(events);
        }
    }
}
