//! Where rails would take a rider.

use super::survey::Survey;
use super::{Movable, World};
use crate::content::{Dir, Pack};
use crate::sim::{PlaceId, Progress, RoomId};

/// A track of more cells than this is taken to be a loop.
const LONGEST_TRACK: usize = 4096;

/// Setting a movable going from where it stands.
pub(crate) struct Ride {
    /// In the world's list.
    pub index: usize,
    pub heading: Dir,
    /// The movable once it has stopped.
    pub end: Movable,
}

impl World {
    /// The rides that could be taken from `room`, with `progress` and `movables` in place of the
    /// world's own.
    pub(crate) fn rides(
        &self,
        pack: &Pack,
        progress: &Progress,
        movables: &[Movable],
        room: RoomId,
    ) -> Vec<Ride> {
        let mut rides = Vec::new();
        for (index, (movable, home)) in movables.iter().zip(&pack.machines.movables).enumerate() {
            let mechanism = &pack.objects[movable.shown(pack)].mechanism;
            let is_here = room == RoomId { place: PlaceId::Level(home.level), index: movable.room };
            if is_here && mechanism.ride && mechanism.rolls.is_some() && !movable.is_moving() {
                let survey = Survey { progress, ..self.survey(pack, home.level) };
                let ride = |heading| {
                    Some(Ride { index, heading, end: survey.terminus(*movable, heading)? })
                };
                rides.extend(Dir::ALL.into_iter().filter_map(ride));
            }
        }
        rides
    }
}

impl Survey<'_> {
    /// `movable` where it stops once it is set going toward `heading`, if it can be and does.
    fn terminus(self, mut movable: Movable, heading: Dir) -> Option<Movable> {
        movable.is_rolling = true;
        let mut next = Some(self.has_track(&movable, heading).then_some(heading)?);
        for _ in 0..LONGEST_TRACK {
            let Some(heading) = next.filter(|&it| self.is_way_clear(movable.site(), it)) else {
                return Some(Movable { is_rolling: false, ..movable });
            };
            (movable.room, movable.cell) = self.landing(movable.site(), heading)?;
            movable.heading = heading;
            next = self.course(&movable).map(|(heading, _)| heading);
        }
        None
    }
}
