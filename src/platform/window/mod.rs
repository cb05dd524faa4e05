//! The window and its loop: read the pads, run a frame, show it.

mod gamepads;
mod identity;
mod launch;
mod screen;

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use winit::dpi::PhysicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::{Fullscreen, WindowId};

use super::audio::Speakers;
use super::cabinet::Cabinet;
use super::controls::Event;
use super::inspector::Inspector;
use super::pacing::Pacer;
use super::signals::end_asked;
use crate::save::Settings;
use crate::save::settings::Control;
use gamepads::Gamepads;
pub(super) use identity::attributes;
pub use launch::run;
use screen::Screen;
pub(super) use screen::{begin_pass, forgive};

/// How often a window that is out of sight looks whether it still is.
const DOZE: Duration = Duration::from_millis(100);

fn interruption() -> Result<JoinHandle<()>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    Ok(thread::spawn(move || {
        // Where signals cannot be caught, they end the program as they always did.
        while runtime.block_on(end_asked()).is_err() {
            thread::park();
        }
    }))
}

/// The devices, until the loop ends.
struct Open {
    screen: Screen,
    speakers: Speakers,
    gamepads: Option<Gamepads>,
}

struct App {
    cabinet: Cabinet,
    open: Option<Open>,
    inspector: Inspector,
    result: Result<()>,
    /// Ends at Ctrl-C, which is then one more way to save and quit.
    interruption: JoinHandle<()>,
    began: Instant,
    pacer: Pacer,
    /// Of the display that the window is on, in millihertz.
    refresh: Option<u32>,
    modifiers: ModifiersState,
    is_focused: bool,
    is_covered: bool,
    /// As last asked of the desktop.
    is_fullscreen: bool,
}

impl App {
    fn new(mut cabinet: Cabinet, screen: Screen, inspects: bool) -> Result<Self> {
        let gamepads = Gamepads::open(|event| cabinet.handle(event));
        let mut app = Self {
            is_fullscreen: cabinet.machine.game.settings.fullscreen,
            cabinet,
            open: Some(Open { screen, speakers: Speakers::open(), gamepads }),
            inspector: Inspector::default(),
            result: Ok(()),
            interruption: interruption()?,
            began: Instant::now(),
            pacer: Pacer::new(None, Duration::ZERO),
            refresh: None,
            modifiers: ModifiersState::default(),
            is_focused: true,
            is_covered: false,
        };
        app.inspector.is_wanted = inspects;
        app.notice_display();
        Ok(app)
    }

    /// Runs and shows whatever is due, and says when to come back.
    fn turn(&mut self) -> Result<Instant> {
        let Some(Open { screen, speakers, gamepads }) = &mut self.open else {
            return Ok(Instant::now() + DOZE);
        };
        let (cabinet, window) = (&mut self.cabinet, &screen.window);
        if self.began.elapsed() < self.pacer.next() {
            return Ok(self.began + self.pacer.next());
        }
        gamepads.iter_mut().for_each(|pads| pads.poll(|event| cabinet.handle(event)));
        let size: [u32; 2] = window.inner_size().into();
        let is_minimised = !self.is_focused && window.is_minimized() == Some(true);
        let is_in_sight = !(is_minimised || self.is_covered || size.contains(&0));
        // Online, the others play on.
        if !is_in_sight && !self.inspector.is_wanted && !cabinet.machine.game.is_online() {
            return Ok(Instant::now() + DOZE);
        }
        let Some(turn) = self.pacer.due(self.began.elapsed()) else { return Ok(Instant::now()) };
        for _ in 0..turn.frames {
            let has_run = self.inspector.deck.frame(cabinet, speakers.sample_rate());
            speakers.play(&cabinet.samples);
            if has_run && let Some(gamepads) = gamepads {
                cabinet.rumbling().for_each(|pad| gamepads.rumble(pad));
            }
        }
        let settings = &cabinet.machine.game.settings;
        if std::mem::replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if turn.shows && is_in_sight {
            screen.show(&cabinet.picture, cabinet.palette(), settings, size)?;
            self.pacer.shown(self.began.elapsed());
        }
        Ok(self.began + self.pacer.next())
    }

    fn key(&mut self, code: KeyCode, is_down: bool) {
        if is_down {
            self.inspector.key(code, &mut self.cabinet);
        }
        let settings = &mut self.cabinet.machine.game.settings;
        match code {
            KeyCode::F11 => settings.fullscreen ^= is_down,
            KeyCode::Enter if is_down && self.modifiers.alt_key() => settings.fullscreen ^= true,
            KeyCode::Escape => self.cabinet.handle(Event::Escape(is_down)),
            _ => {
                let name = format!("{code:?}");
                let bare = ["Key", "Digit", "Arrow"].iter().find_map(|it| name.strip_prefix(it));
                if let Some(key) = Control::named(bare.unwrap_or(&name)) {
                    self.cabinet.handle(Event::Key(key, is_down));
                }
            }
        }
    }

    /// Paces for the display that the window is now on.
    fn notice_display(&mut self) {
        let display = self.open.as_ref().and_then(|open| open.screen.window.current_monitor());
        let refresh = display.and_then(|display| display.refresh_rate_millihertz());
        if std::mem::replace(&mut self.refresh, refresh) != refresh {
            let hz = refresh.map(|millihertz| f64::from(millihertz) / 1000.0);
            self.pacer = Pacer::new(hz, self.began.elapsed());
        }
    }

    fn remember_size(&mut self, size: PhysicalSize<u32>) {
        let Some(window) = self.open.as_ref().map(|open| &open.screen.window) else { return };
        // A size can arrive late from before a switch, so it is the size that tells.
        let fills_display = window.current_monitor().is_some_and(|it| it.size() == size);
        if !self.is_fullscreen && !fills_display && !window.is_maximized() && size.width > 0 {
            let size = <[u16; 2]>::from(size.to_logical::<u16>(window.scale_factor()));
            let size = size.map(|length| length.clamp(1, Settings::LARGEST_WINDOW));
            self.cabinet.machine.game.settings.window = Some(size);
        }
    }

    fn check(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.result = result;
            events.exit();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if self.open.as_ref().is_none_or(|open| open.screen.window.id() != id) {
            return self.inspector.handle(id, &event, &mut self.cabinet);
        }
        match event {
            WindowEvent::CloseRequested => events.exit(),
            // Made-up presses are of keys that were already down when the window got the focus.
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(code), state, repeat: false, .. },
                is_synthetic,
                ..
            } if !(is_synthetic && state.is_pressed()) => self.key(code, state.is_pressed()),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(is_focused) => {
                // Some desktops begin by saying that a new window has no focus.
                let has_begun = self.cabinet.machine.console.frame() > 0;
                // Turning to the inspector is not leaving the game.
                let pauses = has_begun && !self.inspector.is_wanted;
                if std::mem::replace(&mut self.is_focused, is_focused) && !is_focused {
                    self.cabinet.handle(if pauses { Event::LostFocus } else { Event::KeysGone });
                }
            }
            WindowEvent::Occluded(is_covered) => self.is_covered = is_covered,
            WindowEvent::Moved(_) => self.notice_display(),
            WindowEvent::Resized(size) => {
                self.notice_display();
                self.remember_size(size);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let turned = self.turn().map(|next| events.set_control_flow(ControlFlow::WaitUntil(next)));
        self.check(events, turned);
        self.inspector.turn(events, &mut self.cabinet);
        if self.cabinet.machine.game.wants_exit || self.interruption.is_finished() {
            events.exit();
        }
    }

    /// The surface must go while the display's connection is still open. Saving cannot wait for
    /// the loop to return, since after Cmd+Q on macOS it never does.
    fn exiting(&mut self, events: &ActiveEventLoop) {
        (self.inspector, self.open) = Default::default();
        let closed = self.cabinet.close();
        self.check(events, closed);
    }
}
