//! Where blocks can be pushed. Each is followed as though no other block were in its way.

use super::forms::{Form, Origin};
use super::logic::Node;
use super::{Claim, RoomRules};
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Id, Object};

/// How far a block is followed from where it starts, in cells along either axis.
const PUSH_RANGE: i32 = 24;
/// The widest gap that is counted out. With more blocks than this, any gap can be filled.
const WIDEST_GAP: usize = 4;

/// A block in a cell, which has been pushed over this many that have sunk.
type Position = (CellPos, Id<Object>, usize);

impl RoomRules<'_, '_> {
    pub fn add_blocks(&mut self) {
        let mut starts = Vec::new();
        for cell in self.furnished() {
            let mut forms = self.forms(cell);
            forms.retain(|it| it.origin != Origin::Visiting);
            forms.retain(|form| self.object(form).is_some_and(Object::is_block));
            starts.extend(forms.into_iter().filter_map(|form| Some((cell, form.object?, form))));
        }
        let sinking = starts.iter().filter(|it| self.pack.objects[it.1].sinks_to.is_some()).count();
        let is_in_range = |cell: CellPos| {
            starts
                .iter()
                .any(|it| (it.0.x - cell.x).abs().max((it.0.y - cell.y).abs()) <= PUSH_RANGE)
        };
        let mut waiting = Vec::new();
        let mut visitors = Vec::new();
        for (cell, id, form) in &starts {
            let is_there = self.offered(form);
            self.place_block((*cell, *id, 0), &[is_there], &mut waiting);
        }
        while let Some((cell, id, crossed)) = waiting.pop() {
            let block = self.node(Claim::Block(cell, id, crossed));
            let form = self.form(cell, Some(id), block);
            visitors.push((cell, Form { origin: Origin::Visiting, ..form }));
            let is_start = crossed == 0 && starts.iter().any(|it| (it.0, it.1) == (cell, id));
            for heading in Dir::ALL.into_iter().filter(|&it| is_in_range(cell.toward(it))) {
                let to = cell.toward(heading);
                for (form, push) in self.pushes(cell, heading) {
                    let body = [block, push];
                    if form.footing == Terrain::Floor {
                        self.place_block((to, id, crossed), &body, &mut waiting);
                    } else if let Some(sunk) = self.pack.objects[id].sinks_to {
                        let has_sunk = self.node(Claim::Sunk(to, id));
                        self.logic.rule(has_sunk, &body);
                        visitors.push((to, self.form(to, Some(sunk), has_sunk)));
                        let crossed = if sinking > WIDEST_GAP { 0 } else { crossed + 1 };
                        if crossed < sinking {
                            self.place_block((to, id, crossed), &body, &mut waiting);
                        }
                    } else {
                        continue;
                    }
                    if is_start {
                        let used = self.node(Claim::Used(cell, id));
                        self.logic.rule(used, &body);
                    }
                }
            }
        }
        for (cell, form) in visitors {
            if !starts.iter().any(|it| it.0 == cell && Some(it.1) == form.object) {
                self.add_form(cell, form);
            }
        }
    }

    fn place_block(&mut self, position: Position, body: &[Node], waiting: &mut Vec<Position>) {
        let (cell, id, crossed) = position;
        let (head, is_new) = self.logic.first_use(Claim::Block(cell, id, crossed));
        self.logic.rule(head, body);
        waiting.extend(is_new.then_some(position));
    }

    /// Each form that a block in `cell` can meet by going toward `heading`, with what that takes.
    fn pushes(&mut self, cell: CellPos, heading: Dir) -> Vec<(Form, Node)> {
        let is_ice = |_, object: Option<&Object>| object.is_some_and(|object| object.slippery);
        let mut pushes = Vec::new();
        for &is_turned in self.turnings {
            let hero = self.stands(cell.toward(heading.opposite()), is_turned);
            // On ice it needs nobody behind it, if it came from there.
            let came = self.area(cell.toward(heading.opposite()));
            let slides = came.and_then(|_| self.while_cell(cell, is_turned, is_ice));
            let Some(mover) = self.logic.any(hero.into_iter().chain(slides)) else { continue };
            for form in self.forms_in(cell.toward(heading), is_turned) {
                if form.footing != Terrain::Solid {
                    pushes.push((form, self.logic.all([mover, form.when])));
                }
            }
        }
        pushes
    }
}
