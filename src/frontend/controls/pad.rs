//! One pad: from the values of its buttons and axes to controls that are down or up.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::save::settings::{Control, Markings};
use crate::sim::PlayerId;

/// How far a stick or trigger goes before it counts. Just over sin 22.5°, so that each of the
/// eight directions gets about an eighth of the rim.
const PRESS: f32 = 0.4;
/// How far it comes back before it stops counting; the gap keeps a shaky one from chattering.
const RELEASE: f32 = 0.3;

/// Tells a pad from the others that are plugged in.
pub type PadId = usize;

/// What a driver says about a pad when it is plugged in.
#[derive(Clone, Debug)]
pub struct Model {
    pub name: Arc<str>,
    /// Whether its buttons have names, so that the standard bindings suit it.
    pub is_known: bool,
    /// Whether its d-pad is two axes, as on most USB copies of the NES pad. gilrs takes each axis
    /// for a single button, half pressed at rest.
    pub has_half_axes: bool,
    pub markings: Markings,
}

/// What a pad reports.
#[derive(Clone, Debug)]
pub enum PadEvent {
    Connected(Model),
    Disconnected,
    /// A button or trigger, from 0 to 1.
    Button(Control, f32),
    /// An axis from -1 to 1, with the controls at those two ends.
    Axis([Control; 2], f32),
}

pub(super) struct Pad {
    pub id: PadId,
    pub model: Model,
    pub player: Option<PlayerId>,
    /// Each with whether it is the end of an axis.
    down: Vec<(Control, bool)>,
}

impl Pad {
    pub fn new(id: PadId, model: Model) -> Self {
        Self { id, model, player: None, down: Vec::new() }
    }

    /// The controls that `event` presses or releases, releases first.
    pub fn changes(&mut self, event: &PadEvent) -> ArrayVec<(Control, bool), 2> {
        let ends = |[low, high]: [Control; 2], value: f32| [(low, -value), (high, value)].into();
        let mut values: ArrayVec<_, 2> = match *event {
            PadEvent::Axis(controls, value) => ends(controls, value),
            PadEvent::Button(control, value) => match self.half_axis(control) {
                Some(controls) => ends(controls, value * 2.0 - 1.0),
                None => [(control, value)].into_iter().collect(),
            },
            PadEvent::Connected(_) | PadEvent::Disconnected => ArrayVec::new(),
        };
        values.sort_by(|a, b| a.1.total_cmp(&b.1));
        let is_axis = values.is_full();
        let change = |(control, value): (Control, f32)| {
            let was_down = self.down.iter().any(|&(down, _)| down == control);
            let is_down = value > if was_down { RELEASE } else { PRESS };
            self.down.retain(|&(down, _)| down != control);
            self.down.extend(is_down.then_some((control, is_axis)));
            (is_down != was_down).then_some((control, is_down))
        };
        values.into_iter().filter_map(change).collect()
    }

    /// Both ends of the axis that the driver has mistaken for the button `control`.
    fn half_axis(&self, control: Control) -> Option<[Control; 2]> {
        let axes = [["DPadUp", "DPadDown"], ["DPadLeft", "DPadRight"]];
        let [low, high] = axes.into_iter().find(|ends| ends.contains(&control.name()))?;
        Some([Control::named(low)?, Control::named(high)?]).filter(|_| self.model.has_half_axes)
    }

    /// Whether `control` is down as the end of an axis, where a trigger may rest for ever.
    pub fn is_axis(&self, control: Option<Control>) -> bool {
        self.down.iter().any(|&(down, is_axis)| is_axis && Some(down) == control)
    }

    pub fn let_go(&mut self) {
        self.down.clear();
    }
}
