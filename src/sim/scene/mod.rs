//! What a scene keeps from frame to frame. `cues` performs its steps in a room, and the world's
//! `scenes` goes from step to step.

mod cues;
mod walks;

use serde::{Deserialize, Serialize};

use super::room::is_in_range;
use super::{Buttons, Hero, PLAYERS, PlayerId};
use crate::content::art::{Animation, Palette};
use crate::content::{Cue, Dialogue, Id, Music, Pack, ROOM_PIXELS, Xy};

pub(super) use cues::Beat;

/// Frames for which B is held to skip a scene.
const SKIP_FRAMES: u8 = 40;
/// Frames for which a press brings up the hint about skipping.
const HINT_FRAMES: u8 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// An earlier conversation has its audience.
    Queued,
    Playing,
    /// Its cues take no time and its speeches are not shown, as far as the next question.
    Skipping,
    /// Its room has been left or reset, so only its words and actions remain.
    Unstaged,
}

/// A scene that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub phase: Phase,
    /// The dialogue that began it, which cannot begin again meanwhile.
    pub origin: Id<Dialogue>,
    /// Whether its audience and the actors around them stand still.
    pub holds: bool,
    /// Frames that its present step has run.
    pub clock: u16,
    /// The point that the camera shows in place of the heroes.
    pub camera: Option<Xy>,
    /// How far the field has faded, up to [`Self::FADE_FRAMES`].
    pub fade: u8,
    /// Who is given its items.
    pub(super) lead: PlayerId,
    /// Heroes within a screen of this point are its audience.
    pub(super) anchor: Xy,
    /// By player: 0 until B has been up, and then one more than the frames for which it is down.
    pub(super) skip_presses: [u8; PLAYERS],
    /// Frames left of the hint about skipping.
    pub(super) hint: u8,
    /// Frames that its present step has waited for a hero to land.
    pub(super) delay: u8,
}

impl Stage {
    /// Frames that a fade takes.
    pub const FADE_FRAMES: u8 = 24;

    pub(super) fn new(origin: Id<Dialogue>, phase: Phase, lead: PlayerId, anchor: Xy) -> Self {
        Self {
            phase,
            origin,
            holds: false,
            clock: 0,
            camera: None,
            fade: 0,
            lead,
            anchor,
            skip_presses: [0; PLAYERS],
            hint: 0,
            delay: 0,
        }
    }

    /// Whether its cues are being performed.
    pub fn is_staged(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Skipping)
    }

    /// Whether the way to skip it is to be shown.
    pub fn shows_hint(&self) -> bool {
        self.hint > 0
    }

    /// Whether `player` has asked to skip it.
    pub fn has_vote(&self, player: PlayerId) -> bool {
        self.skip_presses[usize::from(player)] > SKIP_FRAMES
    }

    pub(super) fn reaches(&self, point: Xy) -> bool {
        let gap = point - self.anchor;
        gap.x.abs() <= ROOM_PIXELS.x && gap.y.abs() <= ROOM_PIXELS.y
    }

    /// Follows the buttons of its `audience`, and starts skipping once every screen has asked to.
    pub(super) fn count_votes<'a>(&mut self, audience: impl Iterator<Item = &'a Hero> + Clone) {
        self.hint = self.hint.saturating_sub(1);
        for hero in audience.clone().filter(|hero| hero.is_in_scene()) {
            let presses = &mut self.skip_presses[usize::from(hero.player)];
            *presses = match *presses {
                presses if presses > SKIP_FRAMES => presses,
                _ if !hero.held().contains(Buttons::B) => 1,
                0 => 0,
                presses => presses + 1,
            };
            if *presses > 0 && hero.talk().is_none() && !hero.held().is_empty() {
                self.hint = HINT_FRAMES;
            }
        }
        let has_asked = |hero: &Hero| {
            let shares_screen =
                |other: &&Hero| other.player == hero.player || other.tethered && hero.tethered;
            audience.clone().filter(shares_screen).any(|it| self.has_vote(it.player))
        };
        if audience.clone().next().is_some() && audience.clone().all(has_asked) {
            self.phase = Phase::Skipping;
        }
    }

    /// Plays on at the usual speed.
    pub(super) fn stop_skipping(&mut self) {
        self.phase = Phase::Playing;
        self.skip_presses = [0; PLAYERS];
        self.hint = 0;
    }

    pub(super) fn is_valid(&self, pack: &Pack) -> bool {
        pack.dialogues.has(self.origin)
            && self.fade <= Self::FADE_FRAMES
            && self.camera.into_iter().chain([self.anchor]).all(is_in_range)
    }
}

/// What a scene has a hero or an actor doing, in place of what they would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Acting {
    /// Shown in place of the usual one.
    pub animation: Option<Id<Animation>>,
    /// Frames since that, or the walk, began.
    pub clock: u16,
    /// The serial of the scene's conversation.
    pub(super) scene: u16,
    /// How many points of its path it has set out for.
    legs: u8,
    /// Where it is walking to.
    target: Option<Xy>,
}

impl Acting {
    pub(super) fn new(scene: u16, clock: u16) -> Self {
        Self { animation: None, clock, scene, legs: 0, target: None }
    }

    pub fn is_walking(&self) -> bool {
        self.target.is_some()
    }

    /// This, a frame later.
    pub(super) fn ticked(self) -> Self {
        Self { clock: self.clock.wrapping_add(1), ..self }
    }

    pub(super) fn is_valid(&self, pack: &Pack) -> bool {
        self.animation.is_none_or(|it| pack.animations.has(it))
            && self.target.is_none_or(is_in_range)
    }
}

/// One cue of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CueId {
    dialogue: Id<Dialogue>,
    index: u8,
}

impl CueId {
    /// The cue, unless this came from outside and names none.
    pub fn get(self, pack: &Pack) -> Option<&Cue> {
        let dialogue = pack.dialogues.has(self.dialogue).then(|| &pack.dialogues[self.dialogue])?;
        dialogue.speeches.first()?.cues.get(usize::from(self.index))
    }
}

/// What scenes have done to a room. It lasts for the visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Staging {
    tune: Option<CueId>,
    palettes: Option<CueId>,
    /// Where a scene's camera is. Actors exist there as they do near a hero.
    pub(super) focus: Option<Xy>,
}

impl Staging {
    pub fn music(&self, pack: &Pack) -> Music {
        match self.tune.and_then(|cue| cue.get(pack)) {
            Some(&Cue::Tune(music)) => music,
            _ => Music::Back,
        }
    }

    /// Those that replace the region's.
    pub fn palettes(&self, pack: &Pack) -> Option<[Palette; 3]> {
        match self.palettes?.get(pack)? {
            &Cue::Palette(palettes) => palettes,
            _ => None,
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.focus.is_none_or(is_in_range)
    }
}
