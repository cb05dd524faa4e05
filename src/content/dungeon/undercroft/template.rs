//! The authored rooms that floors are made of. Each must work with any combination of doors.

use super::cell_set::CellSet;
use super::recipe::MAX_FOES;
use crate::content::dungeon::bake::bake;
use crate::content::dungeon::drawing::{COLUMNS, Drawing, floor_cells};
use crate::content::dungeon::floor_plan::{self, FloorPlan, cell_name, doorstep};
use crate::content::dungeon::theme::Theme;
use crate::content::xml::Value;
use crate::content::{
    CellPos, Dir, DoorSide, Grid, Id, Loader, Object, Pack, Problem, ROOM_PIXELS, Rect, Room,
    Source, Xy,
};

/// No enemy starts this many cells from a door, or fewer.
const DOOR_CLEARANCE: i32 = 3;
/// Where the party arrives in the first room.
pub const ARRIVAL: Xy = Xy::new(ROOM_PIXELS.x / 2, ROOM_PIXELS.y / 2);

/// The objects that a template draws only to mark where the generator may put them.
#[derive(Clone, Copy, Debug)]
pub struct Fixtures {
    pub switch: Id<Object>,
    pub chest: Id<Object>,
    pub stairs: Id<Object>,
}

/// The part that a room plays. Each has a folder of templates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    First,
    Middle,
    Last,
}

/// A theme, with every template read in its terms.
#[derive(Debug)]
pub struct Style {
    pub theme: Theme,
    /// By `Part as usize`, each template as drawn and mirrored three ways. None is empty.
    pub templates: [Vec<[Template; 4]>; 3],
}

#[derive(Debug)]
pub struct Template {
    pub source: Source,
    /// Without its fixtures.
    pub plan: FloorPlan,
    /// Where the switch goes; `None` in a last room.
    pub switch: Option<CellPos>,
    /// Where the treasure goes, or in a last room the stairs; `None` in a first room.
    pub goal: Option<CellPos>,
    /// The empty cells that can be walked to.
    pub open: CellSet,
}

impl Style {
    /// Reads the templates under the `DungeonData` that `palette` names.
    pub fn read(loader: &mut Loader, palette: &Value, fixtures: Fixtures) -> Option<Self> {
        let theme = Theme::read(loader, palette)?;
        let folders = [(Part::First, "first"), (Part::Middle, "middle"), (Part::Last, "last")];
        let templates = folders.map(|(part, folder)| {
            let folder = format!("rooms/undercroft/{folder}");
            let paths = ["txt", "png"].map(|extension| loader.files.list(&folder, extension));
            if paths.iter().all(Vec::is_empty) {
                let problem = Problem::new(&folder, "the generator needs a room from this folder");
                loader.problems.push(problem.remedy("add one as a .txt or .png file"));
            }
            let read = |(_, path): &(_, String)| {
                // Every style reads this file, so report its mistake only once.
                if loader.problems.iter().any(|problem| problem.file == *path) {
                    return None;
                }

                let drawing = Drawing::read(loader, path)?;
                let plan = FloorPlan::new(&drawing, &theme, &mut loader.problems)?;
                let source = Source::new(path);
                let reader = Reader { pack: &loader.pack, theme: &theme, fixtures, part, source };
                loader.problems.take(reader.mirrored(&plan, &drawing))
            };
            paths.iter().flatten().filter_map(read).collect::<Vec<_>>()
        });
        templates.iter().all(|read| !read.is_empty()).then_some(Self { theme, templates })
    }
}

impl Template {
    /// The cells where an enemy may start, given the sides that have doors.
    pub fn spawn_cells(&self, doors: &[Dir]) -> Vec<CellPos> {
        let cells: Vec<_> = doors.iter().flat_map(|side| side.door_cells()).collect();
        let is_clear = |at: &CellPos| {
            cells
                .iter()
                .all(|door| (door.x - at.x).abs().max((door.y - at.y).abs()) > DOOR_CLEARANCE)
        };
        self.open.iter().filter(is_clear).collect()
    }
}

struct Reader<'a> {
    pack: &'a Pack,
    theme: &'a Theme,
    fixtures: Fixtures,
    part: Part,
    source: Source,
}

impl Reader<'_> {
    fn mirrored(&self, plan: &FloorPlan, drawing: &Drawing) -> Result<[Template; 4], Problem> {
        let grid = self.grid(plan);
        for ((at, &entry), (_, source)) in floor_cells().zip(&plan.0).zip(&drawing.0) {
            if let Some(object) = self.theme.entries[entry].object {
                floor_plan::check_drawn(object, self.theme.tileset, self.pack, source)?;
            }
            if let Some(side) = Dir::ALL.into_iter().find(|&side| doorstep(side).contains(&at))
                && !grid.is_walkable(at, &self.pack.objects)
            {
                return Err(floor_plan::blocked_door(side, at, source));
            }
        }
        let flipped =
            |plan: &FloorPlan| FloorPlan(plan.0.rchunks(COLUMNS).flatten().copied().collect());
        let cells = plan.0.chunks(COLUMNS).flat_map(|row| row.iter().rev());
        let mirror = FloorPlan(cells.map(|&entry| self.mirrored_entry(entry)).collect());
        Ok([
            self.template(plan.clone())?,
            self.template(flipped(plan))?,
            self.template(flipped(&mirror))?,
            self.template(mirror)?,
        ])
    }

    fn grid(&self, plan: &FloorPlan) -> Grid {
        bake(&Room::default(), plan, self.theme, 0)
    }

    /// The halves of a tile that is two cells wide change places in a mirror.
    fn mirrored_entry(&self, index: usize) -> usize {
        let entry = &self.theme.entries[index];
        let other = match entry.ground.rsplit_once('-') {
            Some((name, "left")) => format!("{name}-right"),
            Some((name, "right")) => format!("{name}-left"),
            _ => return index,
        };
        self.theme.index_of(&other, entry.object).unwrap_or(index)
    }

    fn template(&self, mut plan: FloorPlan) -> Result<Template, Problem> {
        let grid = self.grid(&plan);
        let Fixtures { switch, chest, stairs } = self.fixtures;
        let switch = self.take(&mut plan, switch, self.part != Part::Last)?;
        let chest = self.take(&mut plan, chest, self.part == Part::Middle)?;
        let stairs = self.take(&mut plan, stairs, self.part == Part::Last)?;

        let reached = self.reached(&grid);
        let mut needed: Vec<_> = Dir::ALL.into_iter().flat_map(doorstep).collect();
        needed.extend(switch.into_iter().chain(stairs));
        if self.part == Part::First {
            needed.extend(Rect::around(ARRIVAL, [2, 2]).cells());
        }
        let is_beside = |at: &CellPos| Dir::ALL.iter().any(|&to| reached.contains(at.toward(to)));
        let cut_off = needed.into_iter().find(|&at| !reached.contains(at));
        if let Some(at) = cut_off.or(chest.filter(|at| !is_beside(at))) {
            let cause = format!("cell {} cannot be walked to from the north door", cell_name(at));
            return Err(self.source.problem(cause).remedy("clear a way that needs no tool"));
        }

        let is_empty = |&at: &CellPos| grid.get(at).is_some_and(|cell| cell.object.is_none());
        let open = reached.iter().filter(is_empty).collect();
        let source = self.source.clone();
        let template = Template { source, plan, switch, goal: chest.or(stairs), open };
        let spawn_cells = template.spawn_cells(&Dir::ALL).len();
        if spawn_cells < MAX_FOES {
            let cause =
                format!("{MAX_FOES} enemies need room here, and {spawn_cells} cells are free");
            return Err(self.source.problem(cause).remedy("clear more of the middle"));
        }
        Ok(template)
    }

    /// Takes the one `fixture` out of `plan` if one is wanted, and gives where it stood.
    fn take(
        &self,
        plan: &mut FloorPlan,
        fixture: Id<Object>,
        is_wanted: bool,
    ) -> Result<Option<CellPos>, Problem> {
        let entries = &self.theme.entries;
        let name = self.pack.objects.name(fixture);
        let cells = floor_cells().zip(&mut plan.0);
        let mut found: Vec<_> =
            cells.filter(|(_, entry)| entries[**entry].object == Some(fixture)).collect();
        if found.len() != usize::from(is_wanted) {
            let cause = format!("this has {} of `{name}`", found.len());
            let remedy = format!("a room in this folder has {}", usize::from(is_wanted));
            return Err(self.source.problem(cause).remedy(remedy));
        }
        let Some((at, entry)) = found.pop() else { return Ok(None) };
        let ground = &entries[*entry].ground;
        *entry = self.theme.index_of(ground, None).ok_or_else(|| {
            let cause = format!("`{name}` stands on `{ground}`, which is not listed alone");
            Problem::new(&self.theme.path, cause).remedy("add a `Tile` for it with no `object`")
        })?;
        Ok(Some(at))
    }

    /// The cells that can be walked to from the north door.
    fn reached(&self, grid: &Grid) -> CellSet {
        let mut waiting = doorstep(Dir::North).to_vec();
        let mut reached = CellSet::default();
        while let Some(at) = waiting.pop() {
            if !reached.contains(at) && grid.is_walkable(at, &self.pack.objects) {
                reached.insert(at);
                waiting.extend(Dir::ALL.map(|dir| at.toward(dir)));
            }
        }
        reached
    }
}
