//! One frame of a scene's step, in its room.

use super::{Acting, CueId, Phase, Stage};
use crate::content::{CELL, Cue, Dialogue, Dir, Id, SUBPIXELS, Spot, Who, Xy};
use crate::sim::room::Tick;
use crate::sim::{EventKind, Hero, HeroState, Position};

/// Frames for which a title card shows.
const TITLE_FRAMES: u16 = 150;
/// In pixels a frame.
const CAMERA_SPEED: i32 = 3;
/// The most frames that a step waits for a hero who is in the air or between rooms.
const MAX_DELAY: u8 = 90;

/// The step that a scene has come to.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Beat<'a> {
    /// The serial of its conversation.
    pub scene: u16,
    pub trigger: Option<u32>,
    pub dialogue: Id<Dialogue>,
    pub cues: &'a [Cue],
}

impl Tick<'_> {
    /// Performs a frame of `beat`, or all of it while skipping. Returns whether it is over.
    pub fn perform(&mut self, stage: &mut Stage, beat: Beat) -> bool {
        if stage.clock == 0 {
            stage.holds |= beat.cues.iter().any(Cue::holds);
            self.hold(stage, beat.scene);
            let is_landing = |hero: &Hero| stage.reaches(hero.at()) && hero.is_in_motion();
            if stage.holds && stage.delay < MAX_DELAY && self.room.heroes.iter().any(is_landing) {
                stage.delay += 1;
                return false;
            }
            stage.delay = 0;
            for (index, cue) in (0..).zip(beat.cues) {
                self.begin_cue(stage, beat, cue, CueId { dialogue: beat.dialogue, index });
            }
        }
        loop {
            // Every cue goes on, whether or not an earlier one is over.
            let running =
                beat.cues.iter().filter(|it| self.step_cue(stage, beat.scene, it)).count();
            if running == 0 {
                break;
            }
            stage.clock = stage.clock.saturating_add(1);
            if stage.phase != Phase::Skipping {
                return false;
            }
        }
        stage.clock = 0;
        for actor in self.room.actors.iter_mut().filter(|_| !stage.holds) {
            actor.acting.take_if(|it| it.scene == beat.scene && it.animation.is_none());
        }
        true
    }

    /// Stops the heroes and actors around a scene that holds them.
    pub fn hold(&mut self, stage: &mut Stage, scene: u16) {
        if !stage.holds {
            return;
        }
        let lead =
            self.room.hero(stage.lead).filter(|it| it.conversation_or_scene() == Some(scene));
        stage.anchor = lead.map_or(stage.anchor, Hero::at);
        for hero in &mut self.room.heroes {
            if stage.reaches(hero.at()) && hero.can_be_held() {
                hero.enter(HeroState::Watching(Acting::new(scene, 0)));
            }
        }
        for actor in self.room.actors.iter_mut().filter(|actor| stage.reaches(actor.at())) {
            actor.acting.get_or_insert(Acting::new(scene, actor.clock));
        }
    }

    /// Lets go of everyone whom `scene` holds.
    pub fn release(&mut self, scene: u16) {
        let grace_frames = self.feel().room_calm;
        for hero in &mut self.room.heroes {
            if hero.acting().is_some_and(|it| it.scene == scene) {
                hero.grace_frames = grace_frames;
                hero.enter(HeroState::Free);
            }
        }
        for actor in &mut self.room.actors {
            actor.acting.take_if(|it| it.scene == scene);
        }
        self.room.staging.focus = None;
    }

    fn begin_cue(&mut self, stage: &mut Stage, beat: Beat, cue: &Cue, id: CueId) {
        let scene = beat.scene;
        match *cue {
            Cue::Release => {
                // Nobody plays on without a view.
                *stage = Stage { holds: false, camera: None, fade: 0, ..*stage };
                self.release(scene);
            }
            Cue::Walk { who, .. } => {
                self.direct(stage, scene, who, |_, figure| figure.acting = Acting::new(scene, 0));
            }
            Cue::Face(who, spot) => self.direct(stage, scene, who, |tick, figure| {
                let at = figure.position.pixel();
                let gap = tick.locate(stage, spot, at).map(|to| to - at);
                figure.facing =
                    gap.filter(|&it| it != Xy::ZERO).map_or(figure.facing, Dir::nearest);
            }),
            Cue::Animate(who, animation) => self.direct(stage, scene, who, |_, figure| {
                figure.acting = Acting { animation, ..Acting::new(scene, 0) };
            }),
            Cue::Vanish(species) => {
                if let Some(index) = self.cast(stage, Who::Actor(species)) {
                    self.room.actors[index].vanish();
                }
            }
            Cue::Tune(_) => self.room.staging.tune = Some(id),
            Cue::Palette(_) => self.room.staging.palettes = Some(id),
            Cue::Fanfare(_) | Cue::Sound(_) | Cue::ScreenEffect(_)
                if stage.phase == Phase::Playing =>
            {
                self.emit(stage.anchor, EventKind::Cued(id));
            }
            Cue::Effect(index) => self.apply_in_turn(beat.trigger, index..index + 1),
            _ => {}
        }
    }

    /// Returns whether `cue` is still running.
    fn step_cue(&mut self, stage: &mut Stage, scene: u16, cue: &Cue) -> bool {
        let is_playing = stage.phase == Phase::Playing;
        let lasts =
            |frames: u32| is_playing && u32::from(stage.clock) < frames.min(u16::MAX.into());
        match *cue {
            Cue::Wait(frames) | Cue::Shake(frames) => lasts(frames.into()),
            Cue::Title(_) => lasts(TITLE_FRAMES.into()),
            Cue::Animate(_, Some(animation)) => {
                lasts(self.pack.animations[animation].length(Dir::South))
            }
            Cue::FadeOut | Cue::FadeIn => {
                let before = stage.fade;
                stage.fade = match cue {
                    Cue::FadeOut => (before + 1).min(Stage::FADE_FRAMES),
                    _ => before.saturating_sub(1),
                };
                // Two fades at once would undo each other for ever.
                stage.fade != before && stage.clock <= Stage::FADE_FRAMES.into()
            }
            Cue::Camera(spot) => stage.clock < u16::MAX && self.pan(stage, spot),
            Cue::Walk { who, ref path, speed } => {
                stage.clock < u16::MAX && self.walk_along(stage, scene, who, path, speed)
            }
            _ => false,
        }
    }

    /// Moves the camera toward `spot`. Returns whether it has further to go.
    fn pan(&mut self, stage: &mut Stage, spot: Spot) -> bool {
        let from = stage.camera.unwrap_or(stage.anchor);
        let Some(to) = self.locate(stage, spot, from) else { return false };
        let mut position = Position::at(from);
        position.advance((to - from).with_length(CAMERA_SPEED * SUBPIXELS));
        let has_arrived = (to - from).length() <= CAMERA_SPEED;
        stage.camera = match spot {
            _ if !has_arrived => Some(position.pixel()),
            Spot::Figure(Who::Hero) => None,
            _ => Some(to),
        };
        self.room.staging.focus = stage.camera;
        !has_arrived
    }

    /// The index of the actor that plays `who`, if one is here.
    pub(super) fn cast(&self, stage: &Stage, who: Who) -> Option<usize> {
        let actors = self.room.actors.iter().enumerate();
        let of_kind = actors.filter(|(_, it)| Who::Actor(it.species) == who && !it.is_finished());
        let centre = stage.camera.unwrap_or(stage.anchor);
        // One who has set out keeps the part, however far the walk leads.
        let rank = |at: Xy, acting: Option<Acting>| {
            (acting.is_none_or(|it| it.legs == 0), (at - centre).length())
        };
        of_kind.min_by_key(|(_, it)| rank(it.at(), it.acting)).map(|(index, _)| index)
    }

    /// Where `spot` is, for someone who is at `from`.
    pub(super) fn locate(&self, stage: &Stage, spot: Spot, from: Xy) -> Option<Xy> {
        let wall = if self.level.is_dungeon { Xy::new(CELL, CELL) } else { Xy::ZERO };
        let point = match spot {
            Spot::Point(point) => point + wall,
            Spot::Offset(offset) => from + offset,
            Spot::Figure(Who::Hero) => {
                let lead = self.room.hero(stage.lead).filter(|it| stage.reaches(it.at()));
                lead.map_or(stage.anchor, Hero::at)
            }
            Spot::Figure(who) => self.room.actors[self.cast(stage, who)?].at(),
        };
        let size = self.def.grid.pixels();
        Some(Xy::new(point.x.clamp(-CELL, size.x + CELL), point.y.clamp(-CELL, size.y + CELL)))
    }
}
