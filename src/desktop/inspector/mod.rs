//! The inspector: a second window, on egui, that shows how the picture and sound are made.

mod panels;
mod picture;
mod sound;
mod story;
mod surface;
mod texture_cache;
mod time_bar;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

use crate::frontend::{Frontend, TimeControl};
use crate::inspect::Capture;
use crate::inspect::dump::DEFAULT_LINE;
use crate::inspect::views::Viewer;
use panels::{Choices, Panels};
use surface::Surface;
use texture_cache::TextureCache;

/// The least time between two drawings.
const PERIOD: Duration = Duration::from_millis(30);

/// The inspector, open or not, and the keys that write files.
#[derive(Default)]
pub struct Inspector {
    pub time: TimeControl,
    /// The window follows this at its next turn.
    pub is_wanted: bool,
    open: Option<Open>,
    choices: Choices,
    /// What the last screenshot or dump came to.
    news: String,
}

struct Open {
    surface: Surface,
    textures: TextureCache,
    /// What the cached images were made from.
    drawn: Option<(Arc<Capture>, Choices)>,
    rests_until: Instant,
}

impl Inspector {
    /// Does what a function key of either window asks. Any other key is ignored.
    pub fn key(&mut self, code: KeyCode, frontend: &mut Frontend) {
        let is_open = self.open.is_some();
        match code {
            KeyCode::F5 if is_open => self.time.is_paused ^= true,
            KeyCode::F6 if is_open => self.time.step_back(frontend),
            KeyCode::F7 if is_open => self.time.step_forward(frontend),
            KeyCode::F8 => {
                let line = if is_open { self.choices.line } else { DEFAULT_LINE };
                self.news = self.time.dump(frontend, line).unwrap_or_default();
            }
            KeyCode::F9 => self.news = self.time.screenshot(frontend),
            KeyCode::F12 => self.is_wanted ^= true,
            _ => {}
        }
    }

    /// Takes an event of the window `id`, if that is the inspector's.
    pub fn handle(&mut self, id: WindowId, event: &WindowEvent, frontend: &mut Frontend) {
        let Some(open) = self.open.as_mut().filter(|open| open.surface.id() == id) else { return };
        open.surface.handle(event);
        match *event {
            WindowEvent::CloseRequested => self.is_wanted = false,
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(code), state, repeat, .. },
                is_synthetic: false,
                ..
            } if state.is_pressed() && (!repeat || matches!(code, KeyCode::F6 | KeyCode::F7)) => {
                self.key(code, frontend);
            }
            _ => {}
        }
    }

    /// Opens, closes or draws the window, as is due. If it fails it closes, and the game goes on.
    pub fn turn(&mut self, events: &ActiveEventLoop, frontend: &mut Frontend) {
        if let Err(error) = self.try_turn(events, frontend) {
            self.is_wanted = false;
            frontend.report(&format!("The inspector cannot be shown: {error:#}"));
        }
    }

    fn try_turn(&mut self, events: &ActiveEventLoop, frontend: &mut Frontend) -> Result<()> {
        if self.is_wanted != self.open.is_some() {
            let surface = self.is_wanted.then(|| Surface::open(events)).transpose()?;
            self.open = surface.map(|surface| Open {
                surface,
                textures: TextureCache::default(),
                drawn: None,
                rests_until: Instant::now(),
            });
            self.time.switch(self.is_wanted);
        }
        let Self { time, open: Some(open), choices, news, .. } = self else { return Ok(()) };
        let began = Instant::now();
        let is_due = began >= open.rests_until && open.surface.may_present();
        let Some(capture) = time.capture().filter(|_| is_due).cloned() else {
            return Ok(());
        };
        if !open.drawn.as_ref().is_some_and(|it| Arc::ptr_eq(&it.0, &capture) && it.1 == *choices) {
            open.drawn = Some((capture.clone(), choices.clone()));
            open.textures.clear();
        } else if !open.surface.wants_drawing() {
            return Ok(());
        }
        let colours = frontend.palette().clone();
        let mut key = None;
        open.surface.draw(|context| {
            key = key.or(time_bar::show(context, time, frontend, news));
            let viewer = Viewer { capture: &capture, colours: &colours, line: choices.line };
            Panels { viewer, choices, textures: &mut open.textures, time, frontend }.show(context);
        })?;
        // Without a GPU a drawing is slow, and the game must still get most of the time.
        open.rests_until = began + PERIOD.max(3 * began.elapsed());
        key.into_iter().for_each(|key| self.key(key, frontend));
        Ok(())
    }
}
