//! Opens the window while another thread loads the game, since each takes about as long.

use std::cell::RefCell;
use std::panic::resume_unwind;
use std::rc::Rc;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Fullscreen, WindowId};

use super::exit_hook::at_exit;
use super::{App, Screen, attributes};
use crate::desktop::program;
use crate::frontend::Frontend;
use crate::frontend::viewport;
use crate::nes::{HEIGHT, WIDTH};
use crate::save::Settings;

/// Plays the front end that `load` makes until the player leaves, and closes it. The window opens
/// as `settings` say, with the inspector beside it if `inspects`.
pub fn run(
    load: impl FnOnce() -> Result<Frontend> + Send + 'static,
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
    let mut launch = Launch { loading: Some(loading), settings, inspects, app: Rc::default() };
    let app = Rc::downgrade(&launch.app);
    at_exit(move || {
        if let Some(app) = app.upgrade()
            && let Ok(Some(Ok(app))) = app.try_borrow_mut().as_deref_mut()
            && let Err(error) = app.frontend.close()
        {
            program::note(format_args!("{error:#}"));
        }
    });
    let ran = events.run_app(&mut launch);
    if let Some(app) = launch.app.take() {
        std::mem::replace(&mut app?.result, Ok(()))?;
    }
    ran.context("the connection to the display was lost")
}

fn finish(loading: JoinHandle<Result<Frontend>>) -> Result<Frontend> {
    loading.join().unwrap_or_else(|panic| resume_unwind(panic))
}

/// winit opens windows only from inside its loop, so this makes the app there and hands it the
/// loop.
struct Launch<'a> {
    loading: Option<JoinHandle<Result<Frontend>>>,
    settings: &'a Settings,
    inspects: bool,
    /// Shared with the exit hook.
    app: Rc<RefCell<Option<Result<App>>>>,
}

impl Launch<'_> {
    fn open(&self, events: &ActiveEventLoop) -> Result<Screen> {
        let remembered = self.settings.window.map(LogicalSize::<u32>::from);
        let attributes = attributes("Emberwick")
            .with_inner_size(remembered.unwrap_or_else(|| first_size(events)))
            .with_min_inner_size(PhysicalSize::new(WIDTH as u32, HEIGHT as u32))
            .with_fullscreen(self.settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = events.create_window(attributes).context("cannot open a window")?;
        window.set_cursor_visible(false);
        Screen::new(Arc::new(window))
    }
}

/// Not in real pixels, since on Wayland a window learns its scale only once it is on a display.
fn first_size(events: &ActiveEventLoop) -> LogicalSize<u32> {
    // Wayland has no primary display, so there the window must suit any of them.
    let displays = match events.primary_monitor() {
        Some(primary) => vec![primary],
        None => events.available_monitors().collect(),
    };
    viewport::first_window(displays.iter().map(|it| (it.size().into(), it.scale_factor()))).into()
}

impl ApplicationHandler for Launch<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some(loading) = self.loading.take() {
            let screen = self.open(events);
            let app = finish(loading)
                .and_then(|frontend| App::new(events, frontend, screen?, self.inspects));
            if app.is_err() {
                events.exit();
            }
            self.app.replace(Some(app));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if let Some(Ok(app)) = &mut *self.app.borrow_mut() {
            app.window_event(events, id, event);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if let Some(Ok(app)) = &mut *self.app.borrow_mut() {
            app.about_to_wait(events);
        }
    }

    fn exiting(&mut self, events: &ActiveEventLoop) {
        if let Some(Ok(app)) = &mut *self.app.borrow_mut() {
            app.exiting(events);
        }
    }
}
