//! Which part of the room is on the screen. The simulation never knows.

use serde::{Deserialize, Serialize};

use super::View;
use crate::content::{Cue, Dir, ROOM_PIXELS, Xy};
use crate::sim::{CROSSING_FRAMES, HeroState, RoomId, is_in_range};

/// The most pixels a frame for which vertical blank can supply new tiles.
const TOP_SPEED: i32 = 7;
/// How far the hero may walk ahead of the camera. At that distance the two move in step, so that
/// the hero does not shiver by a pixel.
const MAX_LAG: i32 = 12;
const QUAKE_FRAMES: u8 = 16;
const SHAKE_PERIOD: u8 = 4;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Camera {
    room: Option<RoomId>,
    corner: Xy,
    goal: Xy,
    quake: u8,
}

impl Camera {
    pub fn shake(&mut self) {
        self.shake_for(QUAKE_FRAMES);
    }

    pub fn shake_for(&mut self, frames: u8) {
        self.quake = self.quake.max(frames);
    }

    /// Eases one tick after the heroes.
    pub fn follow(&mut self, view: &View) {
        let goal = goal(view);
        let has_jumped = view.hero.state == HeroState::Arriving;
        if self.room.replace(view.room.id) != Some(view.room.id) || has_jumped {
            self.corner = goal;
            self.goal = goal;
            self.quake = 0;
        }
        let step = |lag: i32, is_moving: bool| {
            let distance = match lag.abs() {
                lag if is_moving => (lag - MAX_LAG).max(i32::from(lag > MAX_LAG / 2)),
                lag => (lag + 7) / 8,
            };
            lag.signum() * distance.min(TOP_SPEED)
        };
        let lag = goal - self.corner;
        let moved = Xy::new(step(lag.x, goal.x != self.goal.x), step(lag.y, goal.y != self.goal.y));
        self.corner = self.corner + moved;
        self.goal = goal;
        self.quake = self.quake.saturating_sub(1);
        let is_shaken = |cue: &Cue| matches!(cue, Cue::Shake(_));
        if view.scene.is_some_and(|(_, cues)| cues.iter().any(is_shaken)) && self.quake == 0 {
            self.quake = SHAKE_PERIOD;
        }
    }

    /// The pixel of the room that is at the top left of the field.
    pub fn corner(&self, view: &View) -> Xy {
        match view.hero.state {
            HeroState::Crossing { heading } => {
                heading.step() * -slide_left(heading, view.hero.clock)
            }
            _ if self.room != Some(view.room.id) => goal(view),
            _ if view.options.less_flashing => self.corner,
            _ => self.corner + Xy::new(0, i32::from(self.quake & 2)),
        }
    }

    pub fn is_valid(&self) -> bool {
        is_in_range(self.corner) && is_in_range(self.goal)
    }
}

/// Centres the heroes, but stops at the edges. A map smaller than the screen is centred itself.
fn goal(view: &View) -> Xy {
    let middle = |part: fn(Xy) -> i32| {
        let panned = view.scene.and_then(|(stage, _)| stage.camera);
        let places = view.local_heroes().map(|hero| part(panned.unwrap_or(hero.at())));
        let spare = part(view.def.grid.pixels()) - part(ROOM_PIXELS);
        let focus = (places.clone().min().unwrap_or(0) + places.max().unwrap_or(0)) / 2;
        if spare < 0 { spare / 2 } else { (focus - part(ROOM_PIXELS) / 2).clamp(0, spare) }
    };
    Xy::new(middle(|at| at.x), middle(|at| at.y))
}

/// Pixels still to go, `clock` frames into a slide that speeds up, cruises and slows down.
fn slide_left(heading: Dir, clock: u16) -> i32 {
    let (distance, ramp) =
        if heading.is_across() { (ROOM_PIXELS.x, 7) } else { (ROOM_PIXELS.y, 12) };
    let speed = |frame: u16| i32::from((frame + 1).min(CROSSING_FRAMES - frame).min(ramp));
    let from = |first: u16| (first..CROSSING_FRAMES).map(speed).sum::<i32>();
    distance * from(clock) / from(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slide_covers_one_room_and_never_outruns_the_uploads() {
        for (heading, distance) in [(Dir::East, 256), (Dir::North, 192)] {
            let left: Vec<_> =
                (0..=CROSSING_FRAMES).map(|clock| slide_left(heading, clock)).collect();
            assert_eq!((left[0], left[left.len() - 1]), (distance, 0));
            assert!(left.windows(2).all(|pair| (0..=TOP_SPEED).contains(&(pair[0] - pair[1]))));
        }
    }
}
