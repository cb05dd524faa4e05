//! Turns what keys and pads report into four NES pads. It knows no window and no driver.

mod axis_marks;
mod identify;
mod pad;
mod rebinding;

use crate::app::{Machine, Rebinding, Scene};
use crate::save::settings::{Action, Control, Device};
use crate::sim::{Buttons, PLAYERS, PlayerId};
use pad::Pad;
use rebinding::Setup;

pub use axis_marks::AxisMarks;
pub use identify::{Description, Naming, UsbId};
pub use pad::{Model, PadEvent, PadId};

/// A pad with only the NES's buttons rewinds by holding these for [`CHORD_FRAMES`].
const REWIND_CHORD: Buttons = Buttons::SELECT.union(Buttons::B);
const CHORD_FRAMES: u16 = 30;
/// A button held this long in a menu sets its pad up afresh, however it is bound.
const RESCUE_FRAMES: u16 = 300;

/// Something that the player did.
#[derive(Clone, Debug)]
pub enum Event {
    /// A key went down or up.
    Key(Control, bool),
    /// Escape went down or up. It pauses in play and goes back in menus, whatever is rebound.
    Escape(bool),
    Pad(PadId, PadEvent),
    LostFocus,
    /// The keyboard went to another of our windows, which will get the releases of its keys.
    KeysGone,
    /// Whether the game is in sight and has the focus. Unlike keys, pads report either way.
    Foreground(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Keyboard,
    Pad(PadId),
}

/// A control that is down. Its meaning is settled when it is pressed.
struct Held {
    source: Source,
    /// Escape has no name.
    control: Option<Control>,
    meaning: Option<(PlayerId, Action)>,
    /// Whether it has been let go before any frame has seen it.
    is_let_go: bool,
    /// Frames that have seen it.
    frames: u16,
}

/// The keyboard and every pad.
#[derive(Default)]
pub struct Controls {
    pads: Vec<Pad>,
    held: Vec<Held>,
    setup: Option<Setup>,
    is_in_background: bool,
    /// Whether anything has been pressed since this was last cleared.
    pub was_pressed: bool,
    /// Something to tell the player. An empty one takes the last away.
    pub news: Option<String>,
    /// Whether a player has just lost hold of the game.
    pub wants_pause: bool,
}

impl Controls {
    /// Takes in one event. Rebinding changes the settings of `machine`.
    pub fn handle(&mut self, event: Event, machine: &mut Machine) {
        match event {
            Event::Key(key, is_down) => self.change(Source::Keyboard, key, is_down, machine),
            Event::Escape(true) if self.setup.is_some() => self.end_setup("Nothing was changed."),
            Event::Escape(true) => {
                let action =
                    if machine.game.scene == Scene::Play { Action::Start } else { Action::B };
                self.press(Source::Keyboard, None, Some((0, action)));
            }
            Event::Escape(false) => self.release(Source::Keyboard, None),
            Event::Pad(id, PadEvent::Connected(model)) => {
                // Drivers can report one connection twice.
                if self.pads.iter().all(|pad| pad.id != id) {
                    self.pads.push(Pad::new(id, model));
                }
            }
            Event::Pad(id, PadEvent::Disconnected) => self.unplug(id),
            Event::Pad(id, event) => {
                let pad = self.pads.iter_mut().find(|pad| pad.id == id);
                // A pad's state is followed in the background too, so that nothing that is held
                // there counts as a press afterwards.
                let changes = pad.map(|pad| pad.changes(&event)).unwrap_or_default();
                if self.is_in_background {
                    return;
                }
                for (control, is_down) in changes {
                    self.change(Source::Pad(id), control, is_down, machine);
                }
            }
            Event::KeysGone => self.held.retain(|held| held.source != Source::Keyboard),
            Event::Foreground(is_foreground) => {
                self.is_in_background = !is_foreground;
                self.held.retain(|held| is_foreground || held.source == Source::Keyboard);
            }
            Event::LostFocus => {
                self.held.clear();
                self.pads.iter_mut().for_each(Pad::let_go);
                self.wants_pause = true;
            }
        }
    }

    /// Does a frame's work on rebinding, and tells `machine` who holds which pad.
    pub fn attend(&mut self, machine: &mut Machine) {
        for (player, known) in (0..).zip(&mut machine.environment.devices.pads) {
            *known = self.pad_of(player).map(|pad| (pad.model.name.clone(), pad.model.markings));
        }
        if let Some(Rebinding { player, is_pad, action }) =
            machine.environment.devices.wanted.take()
        {
            match self.pad_of(player).map(|pad| pad.id) {
                _ if !is_pad => self.begin_setup(Source::Keyboard, player, action),
                Some(id) => self.begin_setup(Source::Pad(id), player, action),
                None => self.news = Some("Press a button on that pad first.".to_owned()),
            }
        }
        let is_rescue =
            |held: &&Held| held.frames == RESCUE_FRAMES && machine.game.session().is_none();
        let rescued = self.held.iter().filter(is_rescue).find_map(|held| {
            let pad = self.pad(held.source).filter(|pad| !pad.is_axis(held.control))?;
            Some((held.source, pad.player?))
        });
        if let Some((source, player)) = rescued {
            self.begin_setup(source, player, None);
        }
        self.advance_setup(machine);
    }

    /// The pads for one frame. A press that came and went since the last frame still counts.
    pub fn read(&mut self) -> [Buttons; PLAYERS] {
        let mut pads = [Buttons::empty(); PLAYERS];
        self.held.retain_mut(|held| {
            if let Some((player, action)) = held.meaning {
                pads[usize::from(player)] |= action.button();
            }
            held.frames = held.frames.saturating_add(1);
            !held.is_let_go
        });
        let d_pad = Buttons::UP | Buttons::DOWN | Buttons::LEFT | Buttons::RIGHT;
        pads.map(|pad| (pad - d_pad) | Buttons::toward(pad.direction()))
    }

    /// By player, whether the next tool has been asked for since the last [`Self::read`].
    pub fn tool_presses(&self) -> [bool; PLAYERS] {
        std::array::from_fn(|player| {
            let meaning = Some((player as PlayerId, Action::Tool));
            self.held.iter().any(|held| held.meaning == meaning && held.frames == 0)
        })
    }

    /// Whether anyone is holding rewind.
    pub fn is_rewinding(&self) -> bool {
        let meanings = || self.held.iter().filter_map(|held| Some((held.meaning?, held.frames)));
        let holds_chord = |player| {
            let long =
                meanings().filter(|&((by, _), frames)| by == player && frames >= CHORD_FRAMES);
            long.map(|((_, action), _)| action.button()).collect::<Buttons>().contains(REWIND_CHORD)
        };
        meanings().any(|((player, action), _)| action == Action::Rewind || holds_chord(player))
    }

    /// The pad that `player` holds.
    pub fn pad_id(&self, player: PlayerId) -> Option<PadId> {
        self.pad_of(player).map(|pad| pad.id)
    }

    fn pad_of(&self, player: PlayerId) -> Option<&Pad> {
        self.pads.iter().find(|pad| pad.player == Some(player))
    }

    fn pad(&self, source: Source) -> Option<&Pad> {
        self.pads.iter().find(|pad| Source::Pad(pad.id) == source)
    }

    fn device(&self, source: Source) -> Device<'_> {
        self.pad(source)
            .map_or(Device::Keyboard, |pad| Device::Pad(&pad.model.name, pad.model.markings))
    }

    fn change(&mut self, source: Source, control: Control, is_down: bool, machine: &Machine) {
        self.was_pressed |= is_down;
        if let Some(setup) = self.setup.as_mut().filter(|setup| setup.source == source) {
            setup.notice(control, is_down);
        } else if !is_down {
            self.release(source, Some(control));
        } else if source == Source::Keyboard {
            let meaning = menu_key(control).filter(|_| machine.game.scene != Scene::Play);
            self.press(
                source,
                Some(control),
                meaning.or(machine.environment.settings.controls.key(control)),
            );
        } else if let Some(player) = self.assign_player(source) {
            let bindings = &machine.environment.settings.controls;
            let device = self.device(source);
            let is_known = self.pad(source).is_some_and(|pad| pad.model.is_known);
            if is_known || bindings.is_set_up(player, device) {
                let meaning = bindings.action(player, device, control).map(|it| (player, it));
                self.press(source, Some(control), meaning);
            } else if self.setup.is_none() {
                self.begin_setup(source, player, None);
                self.wants_pause = true;
            }
        }
    }

    fn press(
        &mut self,
        source: Source,
        control: Option<Control>,
        meaning: Option<(PlayerId, Action)>,
    ) {
        self.held.retain(|held| (held.source, held.control) != (source, control));
        self.held.push(Held { source, control, meaning, is_let_go: false, frames: 0 });
    }

    fn release(&mut self, source: Source, control: Option<Control>) {
        self.held.retain_mut(|held| {
            held.is_let_go |= (held.source, held.control) == (source, control);
            !held.is_let_go || held.frames == 0
        });
    }

    /// The player of a pad. It takes the first free place when it is first pressed, so a pad that
    /// lies unused is nobody's.
    fn assign_player(&mut self, source: Source) -> Option<PlayerId> {
        let free = (0..PLAYERS as PlayerId).find(|&player| self.pad_of(player).is_none());
        let pad = self.pads.iter_mut().find(|pad| Source::Pad(pad.id) == source)?;
        pad.player = pad.player.or(free);
        pad.player
    }

    fn unplug(&mut self, id: PadId) {
        let source = Source::Pad(id);
        self.held.retain(|held| held.source != source);
        self.setup.take_if(|setup| setup.source == source);
        if let Some(player) = self.pad(source).and_then(|pad| pad.player) {
            self.news = Some(format!("Pad {} is unplugged.", player + 1));
            self.wants_pause = true;
        }
        self.pads.retain(|pad| pad.id != id);
    }
}

/// The arrows and Enter work every menu, whatever is rebound.
fn menu_key(key: Control) -> Option<(PlayerId, Action)> {
    let action = match key.name() {
        "Up" => Action::Up,
        "Down" => Action::Down,
        "Left" => Action::Left,
        "Right" => Action::Right,
        "Enter" => Action::Start,
        _ => return None,
    };
    Some((0, action))
}
