//! Asking for a control for one action, or for each in turn: "press up, press down".

use super::{Controls, Source};
use crate::app::Machine;
use crate::save::settings::{Action, Control};
use crate::sim::PlayerId;

/// Frames to wait for each answer.
const PATIENCE: u16 = 360;
/// Frames between letting a control go and its being taken. An unknown pad's trigger rests at the
/// low end of an axis, so pulling it first looks like a press and release of that end.
const SETTLING: u16 = 8;

pub(super) struct Setup {
    pub source: Source,
    player: PlayerId,
    /// Those still to ask for, and the answers so far. Nothing is bound until all are in.
    actions: &'static [Action],
    answers: Vec<(Action, Control)>,
    /// What has been pressed since the question was put.
    pressed: Vec<Control>,
    /// What was last let go.
    answer: Option<Control>,
    frames_left: u16,
}

impl Setup {
    pub fn notice(&mut self, control: Control, is_down: bool) {
        if is_down {
            self.pressed.push(control);
            if self.answer.take_if(|answer| is_other_end(*answer, control)).is_some() {
                self.frames_left = PATIENCE;
            }
        } else if self.answer.is_none() && self.pressed.contains(&control) {
            self.answer = Some(control);
            self.frames_left = SETTLING;
        }
    }

    fn question(&self) -> String {
        let device = if self.source == Source::Keyboard { "Keys" } else { "Pad" };
        let player = self.player + 1;
        let action = self.actions[0];
        let or = if self.is_optional() { ", or wait to go without" } else { "" };
        let button = match action {
            Action::A => "A (sword)",
            Action::B => "B (item)",
            Action::Select => "Select (dash)",
            Action::Start => "Start (pause)",
            Action::Tool => "Next tool",
            _ => action.label(),
        };
        format!("{device} {player}: press {button}{or}")
    }

    /// An NES pad has no button to spare for these.
    fn is_optional(&self) -> bool {
        self.actions[0].button().is_empty() && !self.answers.is_empty()
    }
}

fn is_other_end(low: Control, high: Control) -> bool {
    low.name().strip_suffix('-').is_some_and(|axis| high.name().strip_suffix('+') == Some(axis))
}

impl Controls {
    /// Starts asking for `action`, or for all of them.
    pub(super) fn begin_setup(&mut self, source: Source, player: PlayerId, action: Option<Action>) {
        static ALL: [Action; 10] = Action::ALL;
        let actions = action.map_or(&ALL[..], |action| &ALL[action as usize..][..1]);
        let (answers, pressed, answer) = Default::default();
        let setup =
            Setup { source, player, actions, answers, pressed, answer, frames_left: PATIENCE };
        self.held.retain(|held| held.source != source);
        self.news = Some(setup.question());
        self.setup = Some(setup);
    }

    pub(super) fn end_setup(&mut self, news: &str) {
        self.setup = None;
        self.news = Some(news.to_owned());
    }

    pub(super) fn advance_setup(&mut self, machine: &mut Machine) {
        let Some(setup) = &mut self.setup else { return };
        setup.frames_left -= 1;
        // Asked again and again, so that the question outlasts any other notice.
        if setup.frames_left % 60 == 0 {
            self.news = Some(setup.question());
        }
        if setup.frames_left > 0 {
            return;
        }
        let answer = setup.answer.take();
        match answer.filter(|answer| setup.answers.iter().all(|(_, taken)| taken != answer)) {
            Some(control) => {
                setup.answers.push((setup.actions[0], control));
                setup.actions = &setup.actions[1..];
            }
            None if setup.is_optional() => setup.actions = &[],
            None if answer.is_none() => return self.end_setup("Nothing was changed."),
            None => {}
        }
        if setup.actions.is_empty() {
            return self.finish_setup(machine);
        }
        setup.pressed.clear();
        setup.frames_left = PATIENCE;
        self.news = Some(setup.question());
    }

    fn finish_setup(&mut self, machine: &mut Machine) {
        let Some(Setup { source, player, answers, .. }) = self.setup.take() else { return };
        let mut bindings = machine.environment.settings.controls.clone();
        let device = self.device(source);
        let bind = |(action, control)| {
            let bound = bindings.bind(player, device, action, control);
            bound.map_err(|needy| format!("{control} is needed for {}.", needy.label()))
        };
        let refusal = answers.into_iter().try_for_each(bind).err();
        if refusal.is_none() {
            machine.environment.settings.controls = bindings;
        }
        self.news = Some(refusal.unwrap_or_default());
    }
}
