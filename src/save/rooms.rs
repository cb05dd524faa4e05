//! What a save remembers of one room.

use serde::{Deserialize, Serialize};

use crate::content::{CellPos, Dir, Pack, Room};
use crate::sim::RoomMark;

type Cell = [i32; 2];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct RoomRecord {
    visited: bool,
    cleared: bool,
    unlocked: Vec<Dir>,
    pub fired: Vec<String>,
    struck: Vec<Cell>,
    pub taken: Vec<Cell>,
    /// The cell where an actor is placed, and the boss that a speech turned it into.
    became: Vec<(Cell, String)>,
    rested: Vec<Cell>,
}

impl RoomRecord {
    pub fn note(&mut self, pack: &Pack, def: &Room, mark: RoomMark) {
        let pair = |cell: CellPos| [cell.x, cell.y];
        match mark {
            RoomMark::Visited => self.visited = true,
            RoomMark::Cleared => self.cleared = true,
            RoomMark::Unlocked(side) => self.unlocked.push(side),
            RoomMark::Fired(trigger) => {
                self.fired.push(def.triggers[trigger as usize].name.clone())
            }
            RoomMark::Struck(cell) => self.struck.push(pair(cell)),
            RoomMark::Taken(cell) => self.taken.push(pair(cell)),
            RoomMark::Rested(cell) => self.rested.push(pair(cell)),
            RoomMark::Became(spawn, species) => {
                let cell = pair(def.spawns[spawn as usize].at.cell());
                self.became.push((cell, pack.species.name(species).to_owned()));
            }
        }
    }

    /// The marks that apply to `def`.
    pub fn marks(&self, pack: &Pack, def: &Room) -> Vec<RoomMark> {
        let mut marks: Vec<_> = self.fired.iter().filter_map(|it| fired(def, it)).collect();
        marks.extend(self.visited.then_some(RoomMark::Visited));
        marks.extend(self.cleared.then_some(RoomMark::Cleared));
        marks.extend(self.unlocked.iter().copied().map(RoomMark::Unlocked));
        marks.extend(self.struck.iter().filter_map(|it| cell(def, it)).map(RoomMark::Struck));
        marks.extend(self.taken.iter().filter_map(|it| cell(def, it)).map(RoomMark::Taken));
        marks.extend(self.rested.iter().filter_map(|it| cell(def, it)).map(RoomMark::Rested));
        marks.extend(self.became.iter().filter_map(|it| became(pack, def, it)));
        marks
    }

    /// What [`Self::marks`] leaves out.
    pub fn unknown_to(&self, pack: &Pack, def: &Room) -> Self {
        let outside =
            |cells: &[Cell]| cells.iter().filter(|it| cell(def, it).is_none()).copied().collect();
        Self {
            fired: self.fired.iter().filter(|it| fired(def, it).is_none()).cloned().collect(),
            struck: outside(&self.struck),
            taken: outside(&self.taken),
            rested: outside(&self.rested),
            became: self
                .became
                .iter()
                .filter(|it| became(pack, def, it).is_none())
                .cloned()
                .collect(),
            ..Self::default()
        }
    }

    /// Adds `other`, which has no entry in common with this.
    pub fn merge(&mut self, other: Self) {
        self.visited |= other.visited;
        self.cleared |= other.cleared;
        self.unlocked.extend(other.unlocked);
        self.fired.extend(other.fired);
        self.struck.extend(other.struck);
        self.taken.extend(other.taken);
        self.rested.extend(other.rested);
        self.became.extend(other.became);
    }
}

fn cell(def: &Room, &[x, y]: &Cell) -> Option<CellPos> {
    Some(CellPos::new(x, y)).filter(|&it| def.grid.get(it).is_some())
}

fn fired(def: &Room, name: &str) -> Option<RoomMark> {
    let (index, _) = (0..).zip(&def.triggers).find(|(_, trigger)| trigger.name == name)?;
    Some(RoomMark::Fired(index))
}

fn became(pack: &Pack, def: &Room, (at, name): &(Cell, String)) -> Option<RoomMark> {
    let at = cell(def, at)?;
    let mut spawns = (0..).zip(def.spawns.iter());
    let (index, _) =
        spawns.find(|(_, it)| it.at.cell() == at && pack.species[it.species].dialogue.is_some())?;
    Some(RoomMark::Became(index, pack.species.id(name)?))
}
