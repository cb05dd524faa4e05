//! A flag that a beam holds, as a condition on the mirrors and doors along its way.

use super::bits::Literal;
use super::builder::{Builder, Meaning};
use super::model::RoomNumber;
use super::variables::Formula;
use crate::content::{
    BEAM_RANGE, BeamFate, Behaviour, Dir, DoorKind, Effect, Fact, Flag, Holder, Id, ItemKind,
    Level, Object, Room, Side, Site, Subject,
};

/// The most cells that are looked at for one flag, over all the ways that beams can go.
const CELL_LIMIT: usize = 100_000;

/// A beam that has been followed some way.
#[derive(Clone)]
struct Path {
    /// What must hold for it to have come so far.
    needs: Vec<Literal>,
    site: Site,
    heading: Side,
    length: usize,
}

impl Builder<'_> {
    /// Whether only beams hold `flag`, and their ways follow from flags and variables. Where a
    /// mirror can be pushed about they do not, and lighting it counts as a puzzle of its room.
    pub fn is_traced(&self, flag: Id<Flag>) -> bool {
        let objects = &self.pack.objects;
        let is_loose = |id: Id<Object>| {
            let object = &objects[id];
            !object.mechanism.mirror.is_empty()
                && (object.is_block() || object.is_movable() || object.turned.is_some())
        };
        let has_loose_mirror = |room: &Room| {
            let mut drawn = room.grid.iter().filter_map(|(_, cell)| cell.object);
            drawn.any(is_loose) || room.machinery.movables.iter().any(|it| is_loose(it.1))
        };
        let can_catch = |room: &Room| self.can_catch(room, flag);
        self.pack.flags[flag].holder == Some(Holder::Beam)
            && !self.pack.levels.iter().any(|(_, it)| {
                it.rooms.iter().any(can_catch) && it.rooms.iter().any(has_loose_mirror)
            })
    }

    /// Whether some object of `room` holds `flag`.
    fn can_catch(&self, room: &Room, flag: Id<Flag>) -> bool {
        let objects = &self.pack.objects;
        let placed = room.machinery.controls.iter().flat_map(|&cell| room.placed_in(cell));
        let mut stages = placed.flat_map(|id| Object::stages(id, objects, false));
        stages.any(|id| objects[id].mechanism.holds == Some(flag))
    }

    /// A literal that holds while the party has a mirror to hold up, if the pack has any.
    pub fn hand_mirror(&mut self) -> Option<Literal> {
        let pack = self.pack;
        let reflects = |kind| matches!(kind, ItemKind::Tool(it) if pack.tools[it].behaviour == Behaviour::Reflect);
        let mirrors = pack.items.iter().filter(|(_, item)| reflects(item.kind));
        let owned: Vec<_> = mirrors.map(|(id, _)| self.literal((Fact::Has(id), true))).collect();
        (!owned.is_empty()).then(|| self.any(owned))
    }

    /// A literal that holds while some beam holds `flag`.
    pub fn beam_literal(&mut self, flag: Id<Flag>) -> Literal {
        if let Some(&known) = self.beam_literals.get(&flag) {
            return known;
        }
        // A beam cannot open its own way.
        let never = self.any(Vec::new());
        self.beam_literals.insert(flag, never);
        let known_before: Vec<_> = self.beam_literals.keys().copied().collect();
        let mut ways = Vec::new();
        for (level, first) in self.levels() {
            ways.extend(self.paths_to(flag, level, first).into_iter().map(|it| it.needs));
        }
        let ways = ways.into_iter().map(|needs| self.all(needs)).collect();
        let literal = self.any(ways);
        // Those that were found meanwhile took this one to be false.
        self.beam_literals.retain(|other, _| known_before.contains(other));
        self.beam_literals.insert(flag, literal);
        literal
    }

    /// Each way in which a beam of `level`, whose first room is `first`, comes to hold `flag`.
    fn paths_to(&mut self, flag: Id<Flag>, level: &Level, first: RoomNumber) -> Vec<Path> {
        let objects = &self.pack.objects;
        let mut waiting = Vec::new();
        for (room, def) in (0..).zip(&level.rooms) {
            for &cell in &def.machinery.emitters {
                let declared =
                    def.props.get(&cell).map(|it| self.literals(&it.needs)).unwrap_or_default();
                for (when, form) in
                    def.placed_in(cell).flat_map(|id| self.forms(id)).collect::<Vec<_>>()
                {
                    // It may have to be struck first.
                    let mut stages = std::iter::successors(form, |&id| objects[id].becomes).take(8);
                    let Some(beam) = stages.find_map(|id| objects[id].mechanism.beam) else {
                        continue;
                    };
                    let needs = [&declared[..], &when].concat();
                    waiting.push(Path { needs, site: (room, cell), heading: beam.to, length: 0 });
                }
            }
        }
        let mut found = Vec::new();
        // The flag's own variable says that the hero is holding a mirror up beside what it lights.
        let by_hand = self.hand_mirror().map(|_| {
            let var = self.var(Subject::Flag(flag));
            (self.formula(Formula::Test(var, vec![false, true])), true)
        });
        for _ in 0..CELL_LIMIT {
            let Some(mut path) = waiting.pop() else { return found };
            let Some(site) = level.beyond(path.site, path.heading) else { continue };
            let is_new_room = path.length == 0 || site.0 != path.site.0;
            if let Some(by_hand) = by_hand
                && is_new_room
                && self.can_catch(&level.rooms[usize::from(site.0)], flag)
            {
                found.push(Path { needs: [&path.needs[..], &[by_hand]].concat(), ..path.clone() });
            }
            path = Path { site, length: path.length + 1, ..path };
            for (needs, fate) in self.fates(level, first, &path) {
                let mut next = path.clone();
                next.needs.extend(needs);
                match fate {
                    BeamFate::Holds(held) if held == flag => found.push(next),
                    BeamFate::Leaves(heading) if path.length < BEAM_RANGE => {
                        waiting.push(Path { heading, ..next })
                    }
                    _ => {}
                }
            }
        }
        let cause =
            format!("undecided: the beams here pass over {CELL_LIMIT} cells in all their settings");
        self.problems.push(level.source.problem(cause).remedy("have fewer mirrors in a row"));
        found
    }

    /// What may become of `path` in its cell, and when. What can be removed is taken to be gone.
    fn fates(
        &mut self,
        level: &Level,
        first: RoomNumber,
        path: &Path,
    ) -> Vec<(Vec<Literal>, BeamFate)> {
        let (room, cell) = path.site;
        let def = &level.rooms[usize::from(room)];
        let Some(drawn) = def.grid.get(cell) else { return Vec::new() };
        if let Some(side) = def.door_at(cell) {
            let needs = self.while_open(first + usize::from(room), def, side);
            return needs
                .map(|needs| (needs, BeamFate::Leaves(path.heading)))
                .into_iter()
                .collect();
        }
        let objects = &self.pack.objects;
        let is_cleared = def.effects().any(|it| matches!(*it, Effect::Put(at, _) if at == cell));
        let fate = |form: Option<Id<Object>>| {
            let object = form.map(|id| &objects[id]);
            match drawn.beam_fate(object, path.heading) {
                BeamFate::Stops
                    if is_cleared
                        || object.is_some_and(|it| it.can_be_removed() || it.turned.is_some()) =>
                {
                    drawn.beam_fate(None, path.heading)
                }
                fate => fate,
            }
        };
        let cases = drawn.object.map_or(vec![(Vec::new(), None)], |id| self.forms(id));
        let cases: Vec<_> = cases.into_iter().map(|(needs, form)| (needs, fate(form))).collect();
        match cases.iter().all(|case| case.1 == cases[0].1) {
            true => vec![(Vec::new(), cases[0].1)],
            false => cases,
        }
    }

    /// What must hold for a door to stand open while the hero is elsewhere, if it ever does.
    pub fn while_open(&mut self, at: RoomNumber, room: &Room, side: Dir) -> Option<Vec<Literal>> {
        let door = room.door(side)?;
        let mut needs = self.literals(&door.when);
        let (to, _) = self.sibling(at, door.to);
        let mut openers =
            room.triggers.iter().filter(|it| it.effects.contains(&Effect::Open(side)));
        match door.kind {
            DoorKind::Open | DoorKind::Switch | DoorKind::Shutter => {}
            DoorKind::Cracked => needs.extend(self.literals(&door.needs)),
            DoorKind::Locked => {
                needs.push((self.bit(Meaning::Lock { between: [at.min(to), at.max(to)] }), true))
            }
            DoorKind::Boss => {
                needs.push((self.bit(Meaning::BossKey { place: self.place(at) }), true))
            }
            DoorKind::Sealed => needs.extend(self.literals(&openers.next()?.needs)),
        }
        Some(needs)
    }
}
