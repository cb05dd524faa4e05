//! Following each beam from its emitter, through mirrors, doorways and floors.

use super::World;
use super::survey::Survey;
use crate::content::art::Terrain;
use crate::content::{BEAM_RANGE, BeamFate, CellPos, Change, Flag, Holder, Id, Pack, Site};
use crate::sim::{BeamMeeting, Ray, RoomId};

impl World {
    /// Calls `lay` with each ray of every beam, and `hold` with each flag that one holds.
    pub(super) fn trace_beams(
        &self,
        pack: &Pack,
        mut lay: impl FnMut(RoomId, Ray),
        mut hold: impl FnMut(Id<Flag>),
    ) {
        for &(level, room, cell) in &pack.machines.emitters {
            if let Some((_, BeamFate::Holds(flag))) =
                self.survey(pack, level).trace((room, cell), &mut lay)
            {
                hold(flag);
            }
        }
    }

    /// Sets and clears the flags that beams hold, and no others.
    pub(super) fn settle_beams(&mut self, pack: &Pack) {
        let mut lit = Vec::new();
        self.trace_beams(pack, |_, _| {}, |flag| lit.push(flag));
        for &flag in
            pack.machines.held.iter().filter(|&&it| pack.flags[it].holder == Some(Holder::Beam))
        {
            let change = Change::to(flag, lit.contains(&flag));
            if self.progress().is_changed_by(pack, change) {
                self.progress_mut().apply(pack, change);
            }
        }
    }

    /// The cells of `room` that stop a beam short of any lens.
    pub(crate) fn beam_stops(&self, pack: &Pack, room: RoomId) -> impl Iterator<Item = CellPos> {
        pack.machines.emitters.iter().filter_map(move |&(level, index, cell)| {
            let survey = self.survey(pack, level);
            let ((index, cell), fate) = survey.trace((index, cell), &mut |_, _| {})?;
            (matches!(fate, BeamFate::Stops) && survey.room_id(index) == room).then_some(cell)
        })
    }
}

impl Survey<'_> {
    /// Follows the beam of the emitter in `site`, if there is one now. Gives the cell that ends it.
    fn trace(self, mut site: Site, lay: &mut impl FnMut(RoomId, Ray)) -> Option<(Site, BeamFate)> {
        let emitter = self.object_id(site)?;
        let beam = self.pack.objects[emitter].mechanism.beam?;
        let mut heading = beam.to;
        for _ in 0..BEAM_RANGE {
            site = self.level.beyond(site, heading)?;
            let (room, cell) = site;
            let drawn = self.def(room).grid.get(cell)?;
            let movables = self.movables_in(site).map(|it| &self.pack.objects[it.shown(self.pack)]);
            let movable = movables.min_by_key(|it| it.bridge);
            let object = movable.filter(|it| it.solid).or_else(|| self.object(site));
            let mut is_turned = false;
            let door = self.def(room).door_at(cell);
            let fate = match door {
                Some(side) if movable.is_none() && self.is_door_open(room, side) => {
                    BeamFate::Leaves(heading)
                }
                _ => drawn.beam_fate(object, heading),
            };
            match fate {
                BeamFate::Holds(_) | BeamFate::Stops => return Some((site, fate)),
                BeamFate::Leaves(side) => heading = side,
            }
            let heroes = self.occupied(room).into_iter().flat_map(|room| &room.heroes);
            for hero in heroes.filter(|hero| hero.foot_point().cell() == cell && door.is_none()) {
                match heading.dir().map(|way| hero.meet_beam(self.pack, way)) {
                    Some(BeamMeeting::Stopped) => return None,
                    Some(BeamMeeting::Turned(way)) => {
                        heading = way.into();
                        is_turned = true;
                    }
                    Some(BeamMeeting::Passes) | None => {}
                }
            }
            // It goes under a doorway's arch, and a mirror is its own picture.
            let is_seen = door.is_none()
                && !is_turned
                && object.is_none_or(|it| it.mechanism.mirror.is_empty());
            if let Some(way) = heading.dir().filter(|_| is_seen) {
                let is_bare = object.is_none() && drawn.terrain == Terrain::Floor;
                let is_across = way.is_across();
                let tile = is_bare.then_some(beam.tiles[usize::from(is_across)]);
                lay(self.room_id(room), Ray { cell, is_across, emitter, tile });
            }
        }
        None
    }
}
