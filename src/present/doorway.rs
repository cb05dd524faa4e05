//! Masks that hide a hero who is under an arch.
//!
//! Of the sprites on a pixel the earliest in OAM wins, and only then is its priority bit compared
//! with the background. So a solid sprite that comes first and is behind the background shows the
//! wall and cuts out the hero. Over the wall's black outline the mask itself shows, in black.

use arrayvec::ArrayVec;

use super::View;
use crate::content::art::{MaskShape, Part, PieceId};
use crate::content::{Dir, DoorSide, ROOM_PIXELS, Xy};
use crate::nes::SpriteFlags;
use crate::sim::{Hero, HeroState};

/// Five for each door of a room.
pub(super) const MAX_MASKS: usize = 20;

/// Every mask of the doorways that `hero` is in or is walking up to, in the room's pixels.
pub(super) fn masks(view: &View, hero: &Hero) -> ArrayVec<Part, MAX_MASKS> {
    let mut masks = ArrayVec::new();
    if let HeroState::Crossing { heading } = hero.state {
        let step = heading.step();
        let room_behind = Xy::new(-step.x * ROOM_PIXELS.x, -step.y * ROOM_PIXELS.y);
        masks.extend(of_door(heading.opposite(), Xy::ZERO).chain(of_door(heading, room_behind)));
        return masks;
    }
    let inside = hero.doorway(view.def);
    for side in Dir::ALL {
        // One who only walks along the wall is in front of it.
        let is_lined_up =
            Hero::is_in_lane(hero.at(), side) && hero.facing.is_across() == side.is_across();
        if inside == Some(side) || is_lined_up && view.room.open_doors[side as usize] {
            masks.extend(of_door(side, Xy::ZERO));
        }
    }
    masks
}

/// The lintel and the frame on each side of it, for a room whose top left is at `room`.
fn of_door(side: Dir, room: Xy) -> impl Iterator<Item = Part> {
    use MaskShape::{Lintel, Post, Whole};
    // From the middle of the doorway to each mask's top left.
    let (pieces, flips): (&[_], _) = match side {
        Dir::North | Dir::South => {
            let flips = if side == Dir::South { SpriteFlags::FLIP_Y } else { SpriteFlags::empty() };
            (&[(Whole, -16, -8), (Lintel, -8, -8), (Lintel, 0, -8), (Whole, 8, -8)], flips)
        }
        Dir::West => (
            &[(Post, -8, -8), (Whole, -8, -24), (Whole, 0, -24), (Whole, -8, 8), (Whole, 0, 8)],
            SpriteFlags::empty(),
        ),
        Dir::East => (
            &[(Post, 0, -8), (Whole, -8, -24), (Whole, 0, -24), (Whole, -8, 8), (Whole, 0, 8)],
            SpriteFlags::FLIP_X,
        ),
    };
    pieces.iter().map(move |&(shape, x, y)| Part {
        offset: room + side.doorway() + Xy::new(x, y),
        piece: shape as PieceId,
        flips: flips | SpriteFlags::BEHIND,
    })
}
