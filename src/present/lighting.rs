//! The colours that screen effects and a large figure give the field.
//!
//! Every sudden change to a large area goes through here, so that no mix of effects, states and hits
//! can flash more than three times a second.

use std::ops::Range;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::View;
use super::palettes::Recolouring;
use super::scenery::LargeActor;
use super::screen_effects::Running;
use crate::content::art::Animation;
use crate::content::screen_effect::{FLASH_FRAMES, MAX_SCREEN_EFFECTS};
use crate::content::{Id, Pack, ScreenEffect};

/// With less flashing, shorter steps are left out, and changes are this far apart on average.
const CALM_FRAMES: u8 = 30;

/// All that can change suddenly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Look {
    /// Each effect that changes the colours, with the index of its step.
    steps: ArrayVec<(Id<ScreenEffect>, u8), MAX_SCREEN_EFFECTS>,
    /// An animation whose palette the large figure has.
    figure_palette: Option<Id<Animation>>,
    is_figure_struck: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Lighting {
    shown: Look,
    /// Frames until each of the last two changes is long enough ago to allow another.
    waits: [u8; 2],
}

/// Greyscale and emphasis bits for some lines of the room.
pub(super) struct Tint {
    pub lines: Range<i32>,
    pub bits: u8,
}

/// A sweep has two.
pub(super) type Tints = ArrayVec<Tint, { 2 * MAX_SCREEN_EFFECTS }>;

impl Lighting {
    /// Takes in one frame. In the dark nothing is seen to change, so nothing has to wait.
    pub fn follow(
        &mut self,
        view: &View,
        running: &[Running],
        figure: Option<&LargeActor>,
        is_dark: bool,
    ) {
        let pack = view.pack;
        let is_calm = view.options.less_flashing;
        let step =
            |it: &Running| Some((it.id, step_of(&pack.screen_effects[it.id], it.age, is_calm)?));
        // Another animation in the same colours is no change.
        let palette_of = |id: Id<Animation>| {
            let animation = &pack.animations[id];
            (animation.large_figure, animation.palette)
        };
        let figure_palette = figure.map(|it| {
            let is_alike = |&shown: &Id<Animation>| palette_of(shown) == palette_of(it.animation);
            self.shown.figure_palette.filter(is_alike).unwrap_or(it.animation)
        });
        let wanted = Look {
            steps: running.iter().filter_map(step).collect(),
            figure_palette,
            is_figure_struck: !is_calm && figure.is_some_and(|it| it.is_struck),
        };
        self.waits = self.waits.map(|wait| wait.saturating_sub(1));
        if is_dark {
            self.shown = wanted;
        } else if wanted != self.shown && self.waits[0] == 0 {
            self.shown = wanted;
            self.waits = [self.waits[1], if is_calm { 2 * CALM_FRAMES } else { FLASH_FRAMES }];
        }
    }

    /// Whether the large figure shows in the bar's palette, because it has been hit.
    pub fn is_figure_struck(&self) -> bool {
        self.shown.is_figure_struck
    }

    pub fn recolouring(&self, pack: &Pack) -> Recolouring {
        let mut recolouring = Recolouring::default();
        if let Some(animation) = self.shown.figure_palette.map(|id| &pack.animations[id])
            && let Some(figure) = animation.large_figure
        {
            let slot = usize::from(pack.large_figures[figure].palette) - 1;
            recolouring.palettes[slot] = Some(animation.palette);
        }
        for &(id, index) in &self.shown.steps {
            let step = &pack.screen_effects[id].steps[usize::from(index)];
            for (palette, replacement) in recolouring.palettes.iter_mut().zip(step.palettes) {
                *palette = replacement.or(*palette);
            }
            recolouring.brightness += step.brightness;
        }
        recolouring
    }

    /// The tints, given the `visible` lines of the room, which a sweep crosses.
    pub fn tints(&self, pack: &Pack, running: &[Running], visible: Range<i32>) -> Tints {
        let mut tints = Tints::new();
        for &(id, index) in &self.shown.steps {
            let effect = &pack.screen_effects[id];
            let index = usize::from(index);
            let step = &effect.steps[index];
            let top = effect.lines.start.max(visible.start);
            let bottom = effect.lines.end.min(visible.end).max(top);
            let now = running.iter().find(|it| it.id == id).and_then(|it| effect.step_at(it.age));
            let edge = match now {
                Some((current, frames)) if step.sweeps && current == index => {
                    top + (bottom - top) * (frames as i32 + 1) / i32::from(step.frames)
                }
                _ => bottom,
            };
            let before = index.checked_sub(1).or((!effect.once).then(|| effect.steps.len() - 1));
            let swept = before.map_or(0, |before| effect.steps[before].tint);
            let parts = [
                Tint { lines: top..edge, bits: step.tint },
                Tint { lines: edge..bottom, bits: swept },
            ];
            tints.extend(parts.into_iter().filter(|it| it.bits != 0 && !it.lines.is_empty()));
        }
        tints
    }

    pub fn is_valid(&self, pack: &Pack) -> bool {
        let effects = &pack.screen_effects;
        let has_step = |&(id, index): &(Id<ScreenEffect>, u8)| {
            effects.has(id) && usize::from(index) < effects[id].steps.len()
        };
        self.shown.steps.iter().all(has_step)
            && self.shown.figure_palette.is_none_or(|id| pack.animations.has(id))
    }
}

/// The step of `effect` that shows at `age`, unless it changes nothing. If the picture `is_calm`, the
/// last long step stays in place of short ones.
fn step_of(effect: &ScreenEffect, age: u32, is_calm: bool) -> Option<u8> {
    let (current, _) = effect.step_at(age)?;
    let count = effect.steps.len();
    let is_held = |index: usize| count == 1 || effect.once && index == count - 1;
    let is_long =
        |&index: &usize| is_held(index) || effect.steps[index].frames >= CALM_FRAMES.into();
    let looped = (current + 1..count).rev().filter(|_| !effect.once);
    let index = if is_calm { (0..=current).rev().chain(looped).find(is_long)? } else { current };
    (!effect.steps[index].is_plain()).then_some(index as u8)
}
