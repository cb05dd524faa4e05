//! The sprites of movables, and of beams where the background cannot draw them.

use super::{FLOOR_DEPTH, Kind, Priority, SpriteWriter};
use crate::content::art::Part;
use crate::content::{Dir, Xy};
use crate::nes::SpriteFlags;

impl SpriteWriter<'_> {
    /// Draws the movables that are seen, and the beams, which show even in the dark.
    pub(super) fn machines(&mut self, is_seen: impl Fn(Xy) -> bool) {
        let view = self.view;
        let pack = view.pack;
        for movable in view.room.movables.iter().filter(|it| is_seen(it.at)) {
            let object = &pack.objects[movable.object];
            let Some(sprite) = object.mechanism.sprite else { continue };
            let pose =
                self.pose(&pack.animations[sprite], movable.heading, view.world.tick, movable.at);
            // Masks are for heroes, so in a doorway it goes behind the wall by itself.
            let is_in_door = view.def.door_at(movable.at.cell()).is_some();
            let behind = if is_in_door { SpriteFlags::BEHIND } else { SpriteFlags::empty() };
            let parts = pose.parts().map(|part| Part { flips: part.flips | behind, ..part });
            let depth = if object.solid { movable.at.y * 2 } else { FLOOR_DEPTH + 1 };
            self.add(Kind::Movable, movable.index.into(), Priority::Normal, depth, parts);
        }
        let rays = &view.room.rays;
        for (index, ray) in rays.iter().enumerate() {
            let is_crossing = index > 0 && rays[index - 1].cell == ray.cell;
            let beam = pack.objects[ray.emitter].mechanism.beam;
            let Some(sprite) =
                beam.and_then(|it| it.sprite).filter(|_| ray.tile.is_none() || is_crossing)
            else {
                continue;
            };
            let facing = if ray.is_across { Dir::East } else { Dir::South };
            let pose =
                self.pose(&pack.animations[sprite], facing, view.world.tick, ray.cell.centre());
            self.add(Kind::Ray, index as u32, Priority::Low, FLOOR_DEPTH + 2, pose.parts());
        }
    }
}
