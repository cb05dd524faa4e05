//! The window and its loop: read the pads, run a frame, show it.

mod awake;
mod exit_hook;
mod gamepads;
mod identity;
mod redraws;
mod screen;
mod startup;
mod target;

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use winit::dpi::PhysicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::{Fullscreen, WindowId};

use super::audio::Speakers;
use super::inspector::Inspector;
use super::program;
use super::signals::end_asked;
use crate::frontend::Frontend;
use crate::frontend::attention::{Attention, OurWindow};
use crate::frontend::controls::Event;
use crate::frontend::pacing::Pacer;
use crate::save::Settings;
use crate::save::settings::Control;
use awake::Awake;
use gamepads::Gamepads;
pub(super) use identity::attributes;
pub(super) use redraws::Redraws;
use screen::Screen;
pub(super) use screen::{begin_pass, forgive};
pub use startup::run;
pub(super) use target::Target;

/// How often a window that is out of sight looks whether it still is.
const DOZE: Duration = Duration::from_millis(100);
/// How long it first runs on, which lets the game pause, and so save.
const TIME_TO_PAUSE: Duration = Duration::from_millis(250);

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
    awake: Awake,
}

struct App {
    frontend: Frontend,
    open: Option<Open>,
    inspector: Inspector,
    result: Result<()>,
    /// Ends at Ctrl-C or another signal, which is then one more way to save and quit.
    interruption: JoinHandle<()>,
    began: Instant,
    pacer: Pacer,
    /// Of the display that the window is on, in millihertz.
    refresh: Option<u32>,
    modifiers: ModifiersState,
    is_focused: bool,
    is_minimised: bool,
    is_covered: bool,
    last_in_sight: Instant,
    attention: Attention,
    redraws: Redraws,
    /// Of the window, in real pixels.
    size: [u32; 2],
    /// Whether a picture waits to be presented.
    has_picture: bool,
    /// If a panic finds this set, the game's state may be half changed and must not be saved.
    is_mid_frame: bool,
    /// As last asked of the desktop.
    is_fullscreen: bool,
}

impl App {
    fn new(
        events: &ActiveEventLoop,
        mut frontend: Frontend,
        screen: Screen,
        inspects: bool,
    ) -> Result<Self> {
        let gamepads = Gamepads::open(|event| frontend.handle(event));
        let awake = Awake::new(events);
        let mut app = Self {
            is_fullscreen: frontend.machine.environment.settings.fullscreen,
            frontend,
            open: Some(Open { screen, speakers: Speakers::open(), gamepads, awake }),
            inspector: Inspector::default(),
            result: Ok(()),
            interruption: interruption()?,
            began: Instant::now(),
            pacer: Pacer::new(None, Duration::ZERO),
            refresh: None,
            modifiers: ModifiersState::default(),
            is_focused: true,
            is_minimised: false,
            is_covered: false,
            last_in_sight: Instant::now(),
            attention: Attention::default(),
            redraws: Redraws::default(),
            size: [0; 2],
            has_picture: false,
            is_mid_frame: false,
        };
        app.inspector.is_wanted = inspects;
        app.notice_display();
        Ok(app)
    }

    /// Runs and shows whatever is due, and says when to come back.
    fn turn(&mut self) -> Result<Instant> {
        if self.began.elapsed() >= self.pacer.next() {
            self.attend();
            // Online, the others play on.
            let is_needed = self.inspector.is_wanted || self.frontend.machine.game.is_online();
            if self.last_in_sight.elapsed() > TIME_TO_PAUSE && !is_needed && !self.is_in_sight() {
                return Ok(Instant::now() + DOZE);
            }
            self.run_frames();
        }
        self.present()?;
        Ok(self.began + self.pacer.next())
    }

    /// As far as the desktop says. Wayland does not: see [`Redraws`].
    fn is_in_sight(&self) -> bool {
        !(self.is_minimised || self.is_covered || self.size.contains(&0))
    }

    /// Looks at the window, reads the pads, and keeps the screen awake if the player is there.
    fn attend(&mut self) {
        let Some(window) = self.open.as_ref().map(|open| &open.screen.window) else { return };
        self.size = window.inner_size().into();
        self.is_minimised = !self.is_focused && window.is_minimized() == Some(true);
        if self.is_in_sight() {
            self.last_in_sight = Instant::now();
        }
        let is_seen = self.is_in_sight() && !self.redraws.is_hidden();
        let is_foreground = self.attention.is_foreground(is_seen);
        let Some(Open { gamepads, awake, .. }) = &mut self.open else { return };
        if let Some(gamepads) = gamepads {
            gamepads.poll(|event| self.frontend.handle(event));
        }
        // After the pads, so that presses from just before the game came back are not heard.
        self.frontend.handle(Event::Foreground(is_foreground));
        let now = self.began.elapsed();
        if self.frontend.take_activity() {
            self.attention.note_press(now);
        }
        // Nothing is started before the first picture.
        let has_begun = self.frontend.machine.console.frame() > 0;
        awake.set(has_begun && self.attention.keeps_screen_awake(is_seen, now));
    }

    fn run_frames(&mut self) {
        let Some(turn) = self.pacer.due(self.began.elapsed()) else { return };
        self.has_picture |= turn.shows;
        let Some(Open { screen, speakers, gamepads, .. }) = &mut self.open else { return };
        let frontend = &mut self.frontend;
        self.is_mid_frame = true;
        for _ in 0..turn.frames {
            let has_run = self.inspector.time.frame(frontend, speakers.sample_rate());
            speakers.play(&frontend.samples);
            if has_run && let Some(gamepads) = gamepads {
                frontend.rumbling().for_each(|pad| gamepads.rumble(pad));
            }
        }
        self.is_mid_frame = false;
        let fullscreen = frontend.machine.environment.settings.fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, fullscreen) != fullscreen {
            screen.window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// Presents the newest picture as soon as the desktop is ready for it.
    fn present(&mut self) -> Result<()> {
        if self.has_picture
            && self.is_in_sight()
            && self.redraws.may_present()
            && let Some(Open { screen, .. }) = &mut self.open
        {
            let frontend = &self.frontend;
            let settings = &frontend.machine.environment.settings;
            screen.show(&frontend.picture, frontend.palette(), settings, self.size)?;
            self.has_picture = false;
            self.redraws.presented(&screen.window);
            self.pacer.shown(self.began.elapsed());
        }
        Ok(())
    }

    fn key(&mut self, code: KeyCode, is_down: bool) {
        if is_down {
            self.inspector.key(code, &mut self.frontend);
        }
        let settings = &mut self.frontend.machine.environment.settings;
        match code {
            KeyCode::F11 => settings.fullscreen ^= is_down,
            KeyCode::Enter if is_down && self.modifiers.alt_key() => settings.fullscreen ^= true,
            KeyCode::Escape => self.frontend.handle(Event::Escape(is_down)),
            _ => {
                let name = format!("{code:?}");
                let bare = ["Key", "Digit", "Arrow"].iter().find_map(|it| name.strip_prefix(it));
                if let Some(key) = Control::named(bare.unwrap_or(&name)) {
                    self.frontend.handle(Event::Key(key, is_down));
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
            self.frontend.machine.environment.settings.window = Some(size);
        }
    }

    fn check(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.result = result;
            self.frontend.note_failure();
            events.exit();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let is_game = self.open.as_ref().is_some_and(|open| open.screen.window.id() == id);
        if let WindowEvent::Focused(has_focus) = event {
            let window = if is_game { OurWindow::Game } else { OurWindow::Inspector };
            self.attention.note_focus(window, has_focus);
        }
        if !is_game {
            return self.inspector.handle(id, &event, &mut self.frontend);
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
                let has_begun = self.frontend.machine.console.frame() > 0;
                // Turning to the inspector is not leaving the game.
                let pauses = has_begun && !self.inspector.is_wanted;
                if std::mem::replace(&mut self.is_focused, is_focused) && !is_focused {
                    self.frontend.handle(if pauses { Event::LostFocus } else { Event::KeysGone });
                }
            }
            WindowEvent::Occluded(is_covered) => self.is_covered = is_covered,
            WindowEvent::RedrawRequested => self.redraws.asked(),
            WindowEvent::Moved(_) => self.notice_display(),
            WindowEvent::Resized(size) => {
                self.size = size.into();
                self.notice_display();
                self.remember_size(size);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let turned = self.turn().map(|next| events.set_control_flow(ControlFlow::WaitUntil(next)));
        self.check(events, turned);
        self.inspector.turn(events, &mut self.frontend);
        if !self.inspector.is_wanted {
            // A window that is closed does not always say that it has lost the focus.
            self.attention.note_focus(OurWindow::Inspector, false);
        }
        if self.frontend.machine.environment.wants_exit || self.interruption.is_finished() {
            events.exit();
        }
    }

    /// Saving cannot wait for the loop to return, since after Cmd+Q on macOS it never does. It
    /// comes first, since closing a window can end the process if the display has gone.
    fn exiting(&mut self, events: &ActiveEventLoop) {
        let closed = self.frontend.close();
        self.check(events, closed);
        // The surfaces must go while the display's connection is still open.
        self.inspector = Inspector::default();
        self.open = None;
    }
}

/// winit and wgpu can panic when the display goes away, which is no reason to lose the game.
impl Drop for App {
    fn drop(&mut self) {
        if thread::panicking()
            && !self.is_mid_frame
            && let Err(error) = self.frontend.close()
        {
            program::note(format_args!("{error:#}"));
        }
    }
}
