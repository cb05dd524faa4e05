//! Heroes and actors going where a scene sends them.

use super::{Acting, Stage};
use crate::content::art::Terrain;
use crate::content::{Dir, SUBPIXELS, Speed, Spot, Who, Xy};
use crate::sim::room::Tick;
use crate::sim::{Hero, HeroState, Position};

/// How near a walker comes to the figure that it walks up to, in pixels.
const TALKING_DISTANCE: i32 = 20;
/// How far each further hero stops short of the end of a path, in pixels.
const SPACING: i32 = 14;

/// A hero or an actor, as a scene moves it.
pub(super) struct Figure {
    pub position: Position,
    pub facing: Dir,
    pub acting: Acting,
    /// The hero that it is, with how many others go ahead of them.
    hero: Option<(Hero, i32)>,
}

impl Tick<'_> {
    /// Lets `act` change each figure that plays `who`.
    pub(super) fn direct(
        &mut self,
        stage: &Stage,
        scene: u16,
        who: Who,
        mut act: impl FnMut(&Self, &mut Figure),
    ) {
        if let Some(index) = self.cast(stage, who) {
            let actor = &self.room.actors[index];
            let acting = actor.acting.unwrap_or(Acting::new(scene, actor.clock));
            let mut figure =
                Figure { position: actor.position, facing: actor.facing, acting, hero: None };
            act(self, &mut figure);
            let actor = &mut self.room.actors[index];
            actor.position = figure.position;
            actor.facing = figure.facing;
            actor.acting = Some(figure.acting);
        }
        let mut followers = 0;
        for index in (0..self.room.heroes.len()).filter(|_| who == Who::Hero) {
            let hero = self.room.heroes[index];
            let Some(acting) = hero.acting().filter(|it| it.scene == scene) else { continue };
            followers += i32::from(hero.player != stage.lead);
            let rank = if hero.player == stage.lead { 0 } else { followers };
            let Hero { position, facing, .. } = hero;
            let mut figure = Figure { position, facing, acting, hero: Some((hero, rank)) };
            act(self, &mut figure);
            let hero = &mut self.room.heroes[index];
            hero.slide.take_if(|_| figure.position != position);
            hero.position = figure.position;
            hero.facing = figure.facing;
            hero.state = HeroState::Watching(figure.acting);
        }
    }

    /// Takes `who` a frame further along `path`. Returns whether anyone moved.
    pub(super) fn walk_along(
        &mut self,
        stage: &Stage,
        scene: u16,
        who: Who,
        path: &[Spot],
        speed: Speed,
    ) -> bool {
        let mut has_moved = false;
        self.direct(stage, scene, who, |tick, figure| {
            while !tick.step_toward_target(figure, path.len(), speed) {
                figure.acting.target = None;
                let Some(&spot) = path.get(usize::from(figure.acting.legs)) else { return };
                figure.acting.legs += 1;
                figure.acting.target = tick.target(stage, spot, figure.position.pixel());
            }
            has_moved = true;
        });
        has_moved
    }

    /// Where a walk to `spot` ends. That is short of a figure, on the nearest side.
    fn target(&self, stage: &Stage, spot: Spot, from: Xy) -> Option<Xy> {
        let to = self.locate(stage, spot, from)?;
        match spot {
            Spot::Figure(_) if (to - from).length() <= TALKING_DISTANCE => None,
            Spot::Figure(_) => Some(to - Dir::nearest(to - from).step() * TALKING_DISTANCE),
            Spot::Point(_) | Spot::Offset(_) => Some(to),
        }
    }

    /// Returns whether `figure` moved. Its path has `legs` points.
    fn step_toward_target(&self, figure: &mut Figure, legs: usize, speed: Speed) -> bool {
        let Some(target) = figure.acting.target else { return false };
        let gap = target - figure.position.pixel();
        let is_last = usize::from(figure.acting.legs) == legs;
        let rank = figure.hero.filter(|_| is_last).map_or(0, |(_, rank)| rank);
        if gap == Xy::ZERO || rank > 0 && gap.length() <= rank * SPACING {
            return false;
        }
        // Along a wall, only one part of the way is open.
        for way in [gap, Xy::new(gap.x, 0), Xy::new(0, gap.y)] {
            let is_near = way.length() * SUBPIXELS <= speed.0;
            let velocity = if is_near { way * SUBPIXELS } else { way.with_length(speed.0) };
            let can_step = |from, to| figure.hero.is_none_or(|it| self.can_be_led(&it.0, from, to));
            let mut position = figure.position;
            if way != Xy::ZERO && !position.slide(velocity, can_step) {
                figure.position = position;
                figure.facing = Dir::nearest(way);
                return true;
            }
        }
        false
    }

    /// A scene takes a hero only where they could walk, so it opens no way and drops nobody.
    fn can_be_led(&self, hero: &Hero, from: Xy, to: Xy) -> bool {
        self.can_step(hero, from, to)
            && self.footing((to + Hero::FOOT_OFFSET).cell()) != Terrain::Hole
    }
}
