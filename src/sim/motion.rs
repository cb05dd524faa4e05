//! Positions finer than a pixel, and moving them until something is in the way.

use serde::{Deserialize, Serialize};

use crate::content::{Dir, SUBPIXELS, Xy};

/// The length given to a vector of which only the direction counts, so that turning it rounds well.
pub(super) const HEADING_LENGTH: i32 = 1024;

/// A point in subpixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position(Xy);

impl Position {
    /// The middle of a pixel, from where both axes of a diagonal cross pixels in the same frames.
    pub fn at(pixel: Xy) -> Self {
        Self(pixel * SUBPIXELS + Xy::new(SUBPIXELS / 2, SUBPIXELS / 2))
    }

    /// The pixel that holds this point.
    pub fn pixel(self) -> Xy {
        Xy::new(self.0.x.div_euclid(SUBPIXELS), self.0.y.div_euclid(SUBPIXELS))
    }

    /// Moves by `velocity`, in subpixels, whatever is there.
    pub(super) fn advance(&mut self, velocity: Xy) {
        self.0 = self.0 + velocity;
    }

    /// The velocity that goes `heading` down the middle of the cells, after first getting into it.
    /// That is what takes a rider round a belt's corners.
    pub(super) fn along_lane(self, heading: Dir, speed: i32) -> Xy {
        let across = heading.clockwise();
        match (Self::at(self.pixel().cell().centre()).0 - self.0).along(across) {
            0 => heading.step() * speed,
            off => across.step() * off.clamp(-speed, speed),
        }
    }

    /// Moves by `velocity` a pixel at a time, across and then down, so that a diagonal one slides
    /// along a wall. `can_step` is asked about each step from one pixel to the next. Returns
    /// whether anything was in the way.
    pub(super) fn slide(&mut self, velocity: Xy, can_step: impl Fn(Xy, Xy) -> bool) -> bool {
        let mut blocked = false;
        for part in [Xy::new(velocity.x, 0), Xy::new(0, velocity.y)] {
            let start = self.pixel();
            let step = Xy::new(part.x.signum(), part.y.signum());
            let goal = Self(self.0 + part).pixel();
            let mut reached = start;
            while reached != goal && can_step(reached, reached + step) {
                reached = reached + step;
            }
            blocked |= reached != goal;
            self.advance(if reached == goal { part } else { (reached - start) * SUBPIXELS });
        }
        blocked
    }
}

/// `vector` turned clockwise by some sixteenths of a circle.
pub(super) fn turned(vector: Xy, sixteenths: i32) -> Xy {
    /// Cosines, in 256ths.
    const COSINE: [i32; 16] =
        [256, 237, 181, 98, 0, -98, -181, -237, -256, -237, -181, -98, 0, 98, 181, 237];
    let cosine = |sixteenths: i32| COSINE[sixteenths.rem_euclid(16) as usize];
    let cos = cosine(sixteenths);
    let sin = cosine(sixteenths - 4);
    Xy::new((vector.x * cos - vector.y * sin) / 256, (vector.x * sin + vector.y * cos) / 256)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagonal_move_slides_along_a_wall() {
        let mut position = Position::at(Xy::ZERO);
        let blocked = position.slide(Xy::new(5, -4) * SUBPIXELS, |_, to| to.x < 3);
        assert_eq!((blocked, position.pixel()), (true, Xy::new(2, -4)));
    }

    #[test]
    fn a_quarter_turn_takes_east_to_south() {
        assert_eq!(turned(Xy::new(100, 0), 4), Xy::new(0, 100));
    }
}
