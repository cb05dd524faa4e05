//! One screen of a dungeon, or the whole of a map.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Effect, Grid, Hint, Machinery, Portal, Trigger};
use crate::content::art::{Animation, DoorLook, RoomSprites, Tileset};
use crate::content::{
    CELL, CellPos, Condition, Dialogue, Dir, Id, Item, Loader, Object, Pack, Problem, Source,
    Species, Table, Tool, Xy,
};

/// Columns and rows of a dungeon room, walls included.
pub const ROOM_CELLS: [u16; 2] = [16, 12];
/// The size of a dungeon room, which is also that of the screen under the status bar.
pub const ROOM_PIXELS: Xy = Xy::new(ROOM_CELLS[0] as i32 * CELL, ROOM_CELLS[1] as i32 * CELL);

/// An index into [`super::Level::rooms`].
pub type RoomIndex = u16;

/// Where a room lies in its dungeon, in rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GridPos {
    pub floor: i16,
    pub x: i16,
    pub y: i16,
}

/// What opens a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorKind {
    Open,
    /// Opens when every switch in the room is changed, until the room resets. It is always open
    /// from a room that has no switch.
    Switch,
    /// Shut while a foe is in the room.
    Shutter,
    /// Opens for good, on both sides, for a key.
    Locked,
    /// Opens for good, on both sides, for the boss key.
    Boss,
    /// Opens only by a trigger's effect: the far side of a one-way door, or a puzzle's.
    Sealed,
    /// A wall that a bomb opens for good, on both sides.
    Cracked,
}

impl DoorKind {
    /// How such a door is drawn. One that is unlocked can still be shut, while a boss lives.
    pub fn look(self, is_open: bool, is_unlocked: bool) -> DoorLook {
        match self {
            _ if is_open => DoorLook::Open,
            Self::Locked if !is_unlocked => DoorLook::Locked,
            Self::Boss if !is_unlocked => DoorLook::Boss,
            Self::Cracked if !is_unlocked => DoorLook::Cracked,
            _ => DoorLook::Shut,
        }
    }
}

/// A door as one room sees it. The room on the other side has its own, maybe of another kind.
#[derive(Clone, Debug)]
pub struct Door {
    pub kind: DoorKind,
    pub to: RoomIndex,
    /// While this does not hold it is shut, whatever its kind.
    pub when: Condition,
    /// What the room's author says it takes to get to this door. Only the checker reads it.
    pub needs: Condition,
}

/// The geometry of doors, which is the same in every dungeon room.
pub trait DoorSide {
    /// The two wall cells of the door on this side.
    fn door_cells(self) -> [CellPos; 2];

    /// The centre of a hero who stands in the middle of that door.
    fn doorway(self) -> Xy;
}

impl DoorSide for Dir {
    fn door_cells(self) -> [CellPos; 2] {
        let first = (self.doorway() - Xy::new(1, 1)).cell();
        [first, first.toward(if self.is_across() { Self::South } else { Self::East })]
    }

    fn doorway(self) -> Xy {
        let half = Xy::new(ROOM_PIXELS.x / 2, ROOM_PIXELS.y / 2);
        let step = self.step();
        half + Xy::new(step.x * (half.x - CELL / 2), step.y * (half.y - CELL / 2))
    }
}

/// What is particular to one cell. It applies to whichever object is there at the time.
#[derive(Clone, Debug, Default)]
pub struct Prop {
    /// Inside the chest or under the pot; with no object in the cell, lying there. Taken once.
    pub item: Option<Id<Item>>,
    /// What reading it says.
    pub dialogue: Option<Id<Dialogue>>,
    /// Revealed when the object is lifted, struck or pushed away.
    pub hides: Option<Id<Object>>,
    /// What the author says it takes to get here. Only the checker reads it.
    pub needs: Condition,
    pub source: Source,
}

/// An actor that is there when a hero comes.
#[derive(Clone, Debug)]
pub struct Spawn {
    pub species: Id<Species>,
    /// Its centre.
    pub at: Xy,
    /// It is there only while this holds.
    pub when: Condition,
}

/// A room's spawns, grouped so that those near a hero are found without looking at the rest.
#[derive(Clone, Debug, Default)]
pub struct Spawns(Vec<Spawn>);

impl Spawns {
    /// The side of a chunk, in pixels. A dungeon room lies within one.
    pub const CHUNK: i32 = 256;

    pub fn new(mut spawns: Vec<Spawn>) -> Self {
        spawns.sort_by_key(|spawn| Self::chunk_of(spawn.at));
        Self(spawns)
    }

    /// The column and row of the chunk that holds `point`.
    pub(crate) fn chunk_of(point: Xy) -> Xy {
        Xy::new(point.x.div_euclid(Self::CHUNK), point.y.div_euclid(Self::CHUNK))
    }

    /// The indices of the spawns in `chunk`.
    pub(crate) fn in_chunk(&self, chunk: Xy) -> Range<usize> {
        let before = self.0.partition_point(|spawn| Self::chunk_of(spawn.at) < chunk);
        before..self.0.partition_point(|spawn| Self::chunk_of(spawn.at) <= chunk)
    }
}

impl std::ops::Deref for Spawns {
    type Target = [Spawn];

    fn deref(&self) -> &[Spawn] {
        &self.0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Room {
    /// Unique in its place. Saves know the room by it.
    pub name: String,
    pub source: Source,
    pub at: GridPos,
    pub grid: Grid,
    pub tileset: Id<Tileset>,
    /// From [`crate::content::Loader::allocate_sprites`], for every actor that is placed or spawned
    /// here.
    pub sprites: RoomSprites,
    /// Those of the speeches that can be given here, which are among its sprites.
    pub portraits: BTreeSet<Id<Animation>>,
    /// By `Dir as usize`. The grid has solid wall where they are; they are drawn over it.
    pub doors: [Option<Door>; 4],
    pub spawns: Spawns,
    pub props: BTreeMap<CellPos, Prop>,
    pub triggers: Vec<Trigger>,
    pub portals: Vec<Portal>,
    /// Whether only what is near a hero can be seen.
    pub dark: bool,
    pub screen_effects: Vec<Id<crate::content::ScreenEffect>>,
    /// The cells that have a switch, or hide one: see [`Self::find_devices`].
    pub switches: Vec<CellPos>,
    pub devices: Devices,
    pub machinery: Machinery,
    /// Cells to go to in order, which show a player that presses buttons how the puzzle is solved.
    pub solution: Vec<Waypoint>,
    /// The first that applies is given.
    pub hints: Vec<Hint>,
}

/// The cells whose drawn objects work by themselves, so that play never searches for them.
#[derive(Clone, Debug, Default)]
pub struct Devices {
    /// Those that give light or last only a while.
    pub running: Vec<CellPos>,
    /// Those that burn or keep the gloom away, column by column.
    pub fires: Vec<CellPos>,
    /// Those that turn the room.
    pub levers: Vec<CellPos>,
    /// Those that turning changes, row by row, each with what it is before and after.
    pub turning: Vec<(CellPos, [Id<Object>; 2])>,
}

impl Devices {
    /// The most that may be `running`, which bounds the cost of a tick.
    const MAX_RUNNING: usize = 256;

    /// Those of `turning` that are in `rows`.
    pub(crate) fn turning_in(&self, rows: Range<i32>) -> &[(CellPos, [Id<Object>; 2])] {
        let before = |row| self.turning.partition_point(|(cell, _)| cell.y < row);
        &self.turning[before(rows.start)..before(rows.end)]
    }
}

/// One step of a room's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub at: CellPos,
    pub act: Option<(Act, Dir)>,
}

/// What is done at a waypoint, facing some way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Leans on a block until it has moved one cell.
    Push,
    /// Presses A: lifts, throws, swings or opens.
    Use,
    Dash,
    /// Holds A until a spin is charged, and lets go.
    Spin,
    /// Stands for a while.
    Wait,
    /// Presses B with this tool.
    Tool(Id<Tool>),
}

impl Act {
    /// Those that take no tool, as files spell them.
    pub(in crate::content) const BY_HAND: [(&str, Self); 5] = [
        ("push", Self::Push),
        ("use", Self::Use),
        ("dash", Self::Dash),
        ("wait", Self::Wait),
        ("spin", Self::Spin),
    ];

    /// Each as the files of `pack` spell it.
    pub(in crate::content) fn names(pack: &Pack) -> Vec<(&str, Self)> {
        let tools = pack.tools.iter().map(|(id, _)| (pack.tools.name(id), Self::Tool(id)));
        Self::BY_HAND.into_iter().chain(tools).collect()
    }
}

impl Room {
    /// What every trigger does.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.triggers.iter().flat_map(|trigger| &trigger.effects)
    }

    /// The names of the triggers that fire once in a game.
    pub(in crate::content) fn lasting_triggers(&self) -> impl Iterator<Item = &str> {
        self.triggers.iter().filter(|it| it.lasting).map(|it| it.name.as_str())
    }

    /// The item that `cell` holds, or that a trigger drops there.
    pub(in crate::content) fn item_at(&self, cell: CellPos) -> Option<Id<Item>> {
        let dropped = |effect: &Effect| match *effect {
            Effect::Drop(at, item) if at == cell => Some(item),
            _ => None,
        };
        self.props
            .get(&cell)
            .and_then(|prop| prop.item)
            .or_else(|| self.effects().find_map(dropped))
    }

    /// Gives the room its `spawns`, and works out what follows from its contents.
    pub(in crate::content) fn complete(&mut self, loader: &mut Loader, spawns: Vec<Spawn>) {
        self.spawns = Spawns::new(spawns);
        self.add_object_triggers(loader);
        self.find_devices(&loader.pack.objects);
        self.check_machinery(loader);
        self.check_hints(loader);
        if self.devices.running.len() > Devices::MAX_RUNNING {
            let cause =
                format!("`{}` has more than 256 objects with `light` or `lasts`", self.name);
            loader.problems.push(self.source.problem(cause).remedy("use fewer, or split the map"));
        }
        let species = self.cast();
        loader.prepare_scenes(self, &species);
        self.sprites = loader
            .attempt(|loader| loader.allocate_sprites(species, &self.portraits, &self.source))
            .unwrap_or_default();
        loader.check_large_figures(self);
    }

    /// The kinds of actor that are placed here, or that a trigger spawns.
    pub(super) fn cast(&self) -> Vec<Id<Species>> {
        let later = self.effects().filter_map(|effect| match *effect {
            Effect::Spawn(_, species) => Some(species),
            _ => None,
        });
        self.spawns.iter().map(|spawn| spawn.species).chain(later).collect()
    }

    /// Those, and every kind that they shoot, summon or turn into.
    pub(crate) fn full_cast(&self, pack: &Pack) -> BTreeSet<Id<Species>> {
        let mut cast = BTreeSet::new();
        let mut waiting = self.cast();
        while let Some(id) = waiting.pop() {
            if cast.insert(id) {
                waiting.extend(pack.species[id].offspring(&pack.dialogues));
            }
        }
        cast
    }

    /// The door in the wall on `side`, if there is one.
    pub fn door(&self, side: Dir) -> Option<&Door> {
        self.doors[side as usize].as_ref()
    }

    /// The centre of the walkable cell that is nearest to the middle.
    pub(in crate::content) fn free_middle(&self, objects: &Table<Object>) -> Result<Xy, Problem> {
        let free = self.grid.iter().filter(|&(at, _)| self.grid.is_walkable(at, objects));
        let distance = |&point: &Xy| (point * 2 - self.grid.pixels()).length();
        free.map(|(at, _)| at.centre()).min_by_key(distance).ok_or_else(|| {
            let cause = format!("a hero cannot stand anywhere in `{}`", self.name);
            self.source.problem(cause).remedy("give it some open floor")
        })
    }

    /// Fills [`Self::switches`] and [`Self::devices`], once the grid and props are complete.
    pub(crate) fn find_devices(&mut self, objects: &Table<Object>) {
        self.find_machinery(objects);
        let is_switch = |object: Option<Id<Object>>| object.is_some_and(|id| objects[id].switch);
        let shown = self.grid.iter().filter(|(_, cell)| is_switch(cell.object)).map(|(at, _)| at);
        let hidden = self.props.iter().filter(|(_, prop)| is_switch(prop.hides)).map(|(&at, _)| at);
        self.switches = shown.chain(hidden).collect();
        self.devices = Devices::default();
        for (at, cell) in self.grid.iter() {
            let Some(id) = cell.object else { continue };
            let object = &objects[id];
            let devices = &mut self.devices;
            devices.running.extend((object.light > 0 || object.lasts > 0).then_some(at));
            devices.fires.extend((object.burns || object.wards > 0).then_some(at));
            devices.levers.extend(object.turns.then_some(at));
            let turnable = |id: Id<Object>| Some((at, [id, objects[id].turned?]));
            devices.turning.extend(turnable(id).or_else(|| turnable(self.props.get(&at)?.hides?)));
        }
        self.devices.fires.sort_unstable();
    }
}
