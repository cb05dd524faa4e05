//! Works out what a hero can do in one room from each way in, with which tools and in which state.
//!
//! A room is stated as rules in a `logic`: the `forms` that its cells can take, `walking`, pushing
//! `blocks`, `striking` with `weapons`, `fights`, and the `tasks` that the rest of the checker asks
//! about. `survey` solves them. The rules err on the hero's side: they ignore time, and a form that
//! a cell has had stays on offer.

mod blocks;
mod fights;
mod forms;
mod logic;
mod striking;
mod survey;
mod tasks;
mod walking;
mod weapons;

use forms::{Form, Ground};
pub use logic::Ways;
use logic::{Logic, Node};
pub use survey::{Memory, Survey};
pub use tasks::{Arrival, Task};
use weapons::Attack;
pub use weapons::Supplies;

use super::bits::Literal;
use super::builder::Builder;
use super::model::RoomNumber;
use super::movables::Movables;
use crate::content::{Action, CELL, CellPos, Condition, Dir, Id, Object, Pack, Room, Species};

/// Something that may be true during a visit. Each `bool` is whether the room is turned.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Claim {
    /// The hero can stop in this cell, or anywhere in the area that it stands for.
    Stands(CellPos, bool),
    /// The hero can be there, if only while sliding or riding past.
    Passes(CellPos, bool),
    /// The hero can try to come in, going this way.
    Enters(CellPos, Dir, bool),
    Slides(CellPos, Dir, bool),
    Falls(CellPos),
    /// The hero can be here with this many steps to go before a missile turns the room.
    Runs(CellPos, i32, bool),
    Turned,
    /// The object in this cell can be lifted, opened, pressed, pushed or struck.
    Used(CellPos, Id<Object>),
    /// A block can be pushed here, over this many others that have sunk.
    Block(CellPos, Id<Object>, usize),
    Sunk(CellPos, Id<Object>),
    /// The attack of this index can leave a bomb here.
    Bomb(CellPos, usize),
    Task(Task),
}

/// The rules of one room, as they are being written.
struct RoomRules<'b, 'a> {
    builder: &'b mut Builder<'a>,
    pack: &'a Pack,
    at: RoomNumber,
    room: &'a Room,
    movables: &'b Movables,
    supplies: Supplies,
    /// Every kind of actor that can come to be here.
    cast: Vec<&'a Species>,
    /// Whether an actor here burns, or an object spreads fire. Either may reach any cell.
    has_moving_fire: bool,
    logic: Logic<Claim>,
    attacks: Vec<Attack>,
    /// By cell. A cell that is always as it was drawn, with no object, has none.
    forms: Vec<Vec<Form>>,
    ground: Vec<Ground>,
    /// `false`, and `true` too if the room can be turned.
    turnings: &'static [bool],
    tasks: Vec<(Task, Node)>,
    memories: Vec<(Task, Memory)>,
}

impl<'a> RoomRules<'_, 'a> {
    fn node(&mut self, claim: Claim) -> Node {
        self.logic.node(claim)
    }

    fn holds(&mut self, literals: &[Literal]) -> Node {
        let atoms: Vec<_> = literals.iter().map(|&it| self.logic.atom(it)).collect();
        self.logic.all(atoms)
    }

    fn condition(&mut self, condition: &Condition) -> Node {
        let literals = self.builder.literals(condition);
        self.holds(&literals)
    }

    fn index(&self, cell: CellPos) -> Option<usize> {
        let [width, _] = self.room.grid.size();
        self.room.grid.get(cell).map(|_| (cell.y * width + cell.x) as usize)
    }

    /// Whether some actor here does something that is `wanted`.
    fn some_actor(&self, wanted: impl Fn(&Action) -> bool) -> bool {
        let states = self.cast.iter().flat_map(|species| &species.states);
        states.flat_map(|state| &state.actions).any(wanted)
    }
}

/// The cell that is `along` cells toward `heading` from `cell`, and `across` cells to the right.
fn offset(cell: CellPos, heading: Dir, along: i32, across: i32) -> CellPos {
    let gap = heading.step() * along + heading.clockwise().step() * across;
    CellPos::new(cell.x + gap.x, cell.y + gap.y)
}

/// How many cells away something can be that is `pixels` from the edge of a hero's cell.
fn cells_within(pixels: i32) -> i32 {
    (pixels + CELL - 1) / CELL
}

/// The cells that something passes which goes `pixels` from `cell`, for each way that it can go. A
/// diagonal passes those on one side of the corners or those on the other.
fn lines(cell: CellPos, pixels: i32, has_diagonals: bool) -> Vec<(Dir, Vec<CellPos>)> {
    let mut lines = Vec::new();
    for heading in Dir::ALL {
        let straight = (1..=cells_within(pixels)).map(|along| offset(cell, heading, along, 0));
        lines.push((heading, straight.collect()));
        for side in [-1, 1].into_iter().filter(|_| has_diagonals) {
            let steps = 1..=2 * cells_within(pixels * 5 / 7 + 1);
            let stairs = steps.map(|step| offset(cell, heading, (step + 1) / 2, step / 2 * side));
            lines.push((heading, stairs.collect()));
        }
    }
    lines
}
