//! Which control does what, for each player and each kind of device.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Control, Markings};
use crate::sim::{Buttons, PLAYERS, PlayerId};

const KEYBOARD: &str = "keyboard";
/// In the order of [`Action::ALL`].
const STANDARD_KEYS: [&[&str]; 10] = [
    &["Up", "W"],
    &["Down", "S"],
    &["Left", "A"],
    &["Right", "D"],
    &["Space", "X", "E"],
    &["Z", "Q"],
    // Ctrl with an arrow is a shortcut on macOS, and five Shifts are one on Windows.
    &["C", "ShiftLeft", "ControlLeft", "ShiftRight"],
    &["Enter", "M", "NumpadEnter"],
    &["R", "Backspace"],
    &["V", "F", "Tab"],
];
/// Without the four buttons under the right thumb, which [`face_buttons`] shares out.
const STANDARD_PAD: [&[&str]; 10] = [
    &["DPadUp", "StickUp"],
    &["DPadDown", "StickDown"],
    &["DPadLeft", "StickLeft"],
    &["DPadRight", "StickRight"],
    &[],
    &[],
    &["Select", "L1", "R1"],
    &["Start"],
    &["L2"],
    &["R2"],
];

/// What a control can be bound to: the eight buttons of an NES pad, rewinding and the next tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    Select,
    Start,
    Rewind,
    Tool,
}

impl Action {
    /// In the order of the bits of [`Buttons`], and then the others.
    pub const ALL: [Self; 10] = {
        use Action::*;
        [Up, Down, Left, Right, A, B, Select, Start, Rewind, Tool]
    };

    /// The NES button, if it is one.
    pub fn button(self) -> Buttons {
        Buttons::from_bits_retain(1u8.unbounded_shl(self as u32))
    }

    /// What the player is told that it does.
    pub fn label(self) -> &'static str {
        const LABELS: [&str; 10] =
            ["Up", "Down", "Left", "Right", "Sword", "Item", "Dash", "Pause", "Rewind", "Tool"];
        LABELS[self as usize]
    }
}

/// What a player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device<'a> {
    Keyboard,
    /// A pad of the model with this name.
    Pad(&'a str, Markings),
}

impl<'a> Device<'a> {
    fn name(self) -> &'a str {
        match self {
            Self::Keyboard => KEYBOARD,
            Self::Pad(model, _) => model,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PlayerName {
    Player1,
    Player2,
    Player3,
    Player4,
}

impl PlayerName {
    fn of(player: PlayerId) -> Self {
        [Self::Player1, Self::Player2, Self::Player3, Self::Player4][usize::from(player) % PLAYERS]
    }
}

/// One or more controls. An empty list would leave no way to press a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Control>")]
struct ControlList(Vec<Control>);

impl TryFrom<Vec<Control>> for ControlList {
    type Error = &'static str;

    fn try_from(controls: Vec<Control>) -> Result<Self, Self::Error> {
        let empty = "this needs a key or button; remove the line to have the standard ones";
        if controls.is_empty() { Err(empty) } else { Ok(Self(controls)) }
    }
}

type Layout = BTreeMap<Action, ControlList>;

fn lists(layout: &Layout, name: &str) -> bool {
    layout.values().flat_map(|list| &list.0).any(|control| control.name() == name)
}

/// The standard actions of the face buttons that `layout` does not list. If it has rebound the
/// button marked A or B, that action gets another, so that it can always be pressed.
fn face_buttons(
    markings: Markings,
    layout: Option<&Layout>,
) -> ArrayVec<(&'static str, Action), 4> {
    let [a, b, dash, spare] = markings.buttons();
    let is_unlisted = |action| layout.is_none_or(|layout| !layout.contains_key(&action));
    let mut choices = ArrayVec::<_, 10>::new();
    choices.extend([(a, Action::A), (b, Action::B)]);
    for action in [Action::A, Action::B] {
        choices.extend([a, b, spare, dash].map(|name| (name, action)));
    }
    let mut given = ArrayVec::<(&str, Action), 4>::new();
    let is_free = |given: &[(&str, Action)], name: &str| {
        given.iter().all(|it| it.0 != name) && layout.is_none_or(|layout| !lists(layout, name))
    };
    for (name, action) in choices {
        if is_unlisted(action) && given.iter().all(|it| it.1 != action) && is_free(&given, name) {
            given.push((name, action));
        }
    }
    if is_unlisted(Action::Select) && is_free(&given, dash) {
        given.push((dash, Action::Select));
    }
    let last = if markings == Markings::NintendoCopy { Action::B } else { Action::Tool };
    if is_unlisted(last) && is_free(&given, spare) {
        given.push((spare, last));
    }
    given
}

/// The bindings that differ from the standard ones. The keyboard is player 1's alone until keys
/// are given to another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<PlayerName, BTreeMap<String, Layout>>);

impl Bindings {
    /// Whether nothing has been rebound.
    pub fn are_standard(&self) -> bool {
        self.0.is_empty()
    }

    /// A pad that has been set up by one player works that way for the others too.
    fn layout(&self, player: PlayerId, device: Device) -> Option<&Layout> {
        let own = self.0.get(&PlayerName::of(player)).into_iter();
        let shared = self.0.values().filter(|_| device != Device::Keyboard);
        own.chain(shared).find_map(|layouts| layouts.get(device.name()))
    }

    /// Whether any control of `device` has been rebound.
    pub(crate) fn is_set_up(&self, player: PlayerId, device: Device) -> bool {
        self.layout(player, device).is_some()
    }

    /// The names of the controls that do `action`.
    pub fn names<'a>(
        &'a self,
        player: PlayerId,
        device: Device,
        action: Action,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let layout = self.layout(player, device);
        let own = layout.and_then(|layout| layout.get(&action));
        let standard = match device {
            Device::Keyboard if player == 0 => STANDARD_KEYS[action as usize],
            Device::Keyboard => &[],
            Device::Pad(..) => STANDARD_PAD[action as usize],
        };
        let faces = match device {
            Device::Keyboard => ArrayVec::new(),
            Device::Pad(_, markings) => face_buttons(markings, layout),
        };
        let faces = faces.into_iter().filter(move |it| it.1 == action).map(|it| it.0);
        // All players share the keyboard, so a key that any of them has taken is gone.
        let is_keyboard = device == Device::Keyboard;
        let is_taken = move |name: &str| {
            let keyboards = self.0.values().filter_map(|it| it.get(KEYBOARD));
            keyboards.filter(|_| is_keyboard).chain(layout).any(|it| lists(it, name))
        };
        let standard = standard.iter().copied().filter(move |it| own.is_none() && !is_taken(it));
        let own = own.into_iter().flat_map(|list| &list.0).map(Control::name);
        own.chain(faces).chain(standard)
    }

    /// What `control` does for `player`.
    pub fn action(&self, player: PlayerId, device: Device, control: Control) -> Option<Action> {
        let does =
            |&action: &Action| self.names(player, device, action).any(|it| it == control.name());
        Action::ALL.into_iter().find(does)
    }

    /// Whose key this is, and what it does.
    pub fn key(&self, key: Control) -> Option<(PlayerId, Action)> {
        // Player 1 comes last, since those may be standard keys that another has been given.
        let of = |player| Some((player, self.action(player, Device::Keyboard, key)?));
        (0..PLAYERS as PlayerId).rev().find_map(of)
    }

    /// Makes `control` the one way to do `action`. An action that this leaves with no control gets
    /// those that `action` had, so no button is ever lost. Where that cannot be done, nothing
    /// changes and the error is the action that needs the control.
    pub fn bind(
        &mut self,
        player: PlayerId,
        device: Device,
        action: Action,
        control: Control,
    ) -> Result<(), Action> {
        let controls = |player, action| -> Vec<_> {
            self.names(player, device, action).filter_map(Control::named).collect()
        };
        let holder = match device {
            Device::Keyboard => self.key(control),
            Device::Pad(..) => self.action(player, device, control).map(|action| (player, action)),
        };
        if let Some((owner, displaced)) = holder.filter(|&holder| holder != (player, action)) {
            let mut left = controls(owner, displaced);
            left.retain(|&other| other != control);
            if left.is_empty() {
                left = controls(player, action);
            }
            let left = ControlList::try_from(left).map_err(|_| displaced)?;
            self.own_layout(owner, device).insert(displaced, left);
        }
        self.own_layout(player, device).insert(action, ControlList(vec![control]));
        Ok(())
    }

    /// Forgets how `device` was rebound for `player`.
    pub(crate) fn reset(&mut self, player: PlayerId, device: Device) {
        self.0.entry(PlayerName::of(player)).or_default().remove(device.name());
        self.0.retain(|_, layouts| !layouts.is_empty());
    }

    fn own_layout(&mut self, player: PlayerId, device: Device) -> &mut Layout {
        let so_far = self.layout(player, device).cloned().unwrap_or_default();
        let layouts = self.0.entry(PlayerName::of(player)).or_default();
        layouts.entry(device.name().to_owned()).or_insert(so_far)
    }
}
