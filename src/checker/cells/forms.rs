//! What each cell can come to hold, and which cells make up one area.

use super::logic::{Node, TRUE};
use super::{Claim, Memory, RoomRules, Task};
use crate::checker::builder::Meaning;
use crate::content::art::Terrain;
use crate::content::{Action, Cell, CellPos, Dir, Effect, Id, Object, Verb, When};

/// One thing that a cell can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Form {
    pub object: Option<Id<Object>>,
    pub footing: Terrain,
    /// What it takes for the cell to be so.
    pub when: Node,
    /// Whether the room must be turned for that, if it matters.
    pub is_turned: Option<bool>,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Drawn,
    Later,
    /// A block or a movable that has come from elsewhere.
    Visiting,
}

/// How a cell takes part in walking. An area is known by its first cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// Part of an area in which a hero can always walk about.
    Open(CellPos),
    /// Part of an area whose cells all follow alike, or else a cell by itself.
    Varied(CellPos),
    Wall,
}

impl<'a> RoomRules<'_, 'a> {
    pub fn forms(&self, cell: CellPos) -> Vec<Form> {
        let Some(index) = self.index(cell) else { return vec![self.form(cell, None, TRUE)] };
        match &self.forms[index][..] {
            [] => vec![Form { origin: Origin::Drawn, ..self.form(cell, None, TRUE) }],
            forms => forms.to_vec(),
        }
    }

    /// Those of the cell while the room is turned, or is not.
    pub fn forms_in(&self, cell: CellPos, is_turned: bool) -> Vec<Form> {
        let mut forms = self.forms(cell);
        forms.retain(|form| form.is_turned != Some(!is_turned));
        forms
    }

    pub fn object(&self, form: &Form) -> Option<&'a Object> {
        form.object.map(|id| &self.pack.objects[id])
    }

    /// The statement that `cell` has some form that `suits`, if it ever has.
    pub fn while_cell(
        &mut self,
        cell: CellPos,
        is_turned: bool,
        suits: impl Fn(Terrain, Option<&Object>) -> bool,
    ) -> Option<Node> {
        let mut forms = self.forms_in(cell, is_turned);
        forms.retain(|form| suits(form.footing, self.object(form)));
        self.logic.any(forms.iter().map(|form| form.when))
    }

    /// The statement that a cell can have `form`, with the room turned if it has to be.
    pub fn offered(&mut self, form: &Form) -> Node {
        let turned = (form.is_turned == Some(true)).then(|| self.node(Claim::Turned));
        self.logic.all(turned.into_iter().chain([form.when]))
    }

    pub fn form(&self, cell: CellPos, object: Option<Id<Object>>, when: Node) -> Form {
        let definition = object.map(|id| &self.pack.objects[id]);
        let footing = self.room.grid.get(cell).map_or(Terrain::Solid, |it| it.footing(definition));
        Form { object, footing, when, is_turned: None, origin: Origin::Later }
    }

    pub fn add_form(&mut self, cell: CellPos, form: Form) {
        let Some(index) = self.index(cell) else { return };
        self.forms[index] = self.forms(cell);
        if !self.forms[index].contains(&form) {
            self.forms[index].push(form);
        }
    }

    /// The cells that have any forms but bare ground.
    pub fn furnished(&self) -> Vec<CellPos> {
        let cells = self.room.grid.iter().zip(&self.forms);
        cells.filter(|(_, forms)| !forms.is_empty()).map(|((cell, _), _)| cell).collect()
    }

    pub fn find_forms(&mut self) {
        let room = self.room;
        for (cell, drawn) in room.grid.iter() {
            if let Some(id) = drawn.object {
                let index = self.index(cell).expect("it is a cell of the grid");
                self.forms[index] = self.placed(cell, id, TRUE);
                let is_as_drawn =
                    |it: &&mut Form| it.object == Some(id) && it.is_turned != Some(true);
                let drawn = self.forms[index].iter_mut().filter(is_as_drawn);
                drawn.for_each(|form| form.origin = Origin::Drawn);
            }
        }
        for (index, trigger) in room.triggers.iter().enumerate() {
            for effect in &trigger.effects {
                if let Effect::Put(cell, object) = *effect {
                    self.put(cell, object, index);
                }
            }
        }
        for cell in self.furnished() {
            self.add_later_forms(cell);
            self.add_destruction(cell);
        }
        self.add_movables();
        let turns = |form: &Form| self.object(form).is_some_and(|object| object.turns);
        if self.forms.iter().flatten().any(turns) || self.some_actor(|it| *it == Action::Turn) {
            self.turnings = &[false, true];
        }
    }

    /// The forms of an object that is drawn or hidden, which alone can follow and turn.
    fn placed(&mut self, cell: CellPos, id: Id<Object>, when: Node) -> Vec<Form> {
        let mut forms = Vec::new();
        for (needs, object) in self.builder.forms(id) {
            let holds = self.holds(&needs);
            let when = self.logic.all([when, holds]);
            let form = self.form(cell, object, when);
            match self.pack.objects[id].turned.filter(|_| object == Some(id)) {
                Some(turned) => forms.extend([
                    Form { is_turned: Some(false), ..form },
                    Form { is_turned: Some(true), ..self.form(cell, Some(turned), when) },
                ]),
                None => forms.push(form),
            }
        }
        forms
    }

    fn put(&mut self, cell: CellPos, object: Option<Id<Object>>, trigger: usize) {
        let Some(index) = self.index(cell) else { return };
        let is_lasting = self.room.triggers[trigger].lasting;
        let fired = is_lasting.then(|| self.builder.bit(Meaning::Fired { at: self.at, trigger }));
        let when = match fired {
            Some(fired) => self.logic.atom((fired, true)),
            None => self.task(Task::InForce(trigger)),
        };
        let form = self.form(cell, object, when);
        let mut forms = self.forms(cell);
        let can_be_crossed = form.footing == Terrain::Floor
            || self.object(&form).is_some_and(Object::can_be_removed);
        if let Some(fired) = fired.filter(|_| !can_be_crossed) {
            for lost in &mut forms {
                if lost.origin == Origin::Drawn && lost.footing == Terrain::Floor {
                    let is_there = self.logic.atom((fired, false));
                    lost.when = self.logic.all([lost.when, is_there]);
                }
            }
        }
        forms.push(form);
        self.forms[index] = forms;
    }

    /// Adds what the objects of `cell` become, and what they hide.
    fn add_later_forms(&mut self, cell: CellPos) {
        let hidden = self.room.props.get(&cell).and_then(|prop| prop.hides);
        let has_snuffer = self.cast.iter().any(|species| species.snuffs);
        let mut next = 0;
        while let Some(form) = self.forms(cell).get(next).copied() {
            next += 1;
            let Some((id, object)) = form.object.zip(self.object(&form)) else { continue };
            let is_lever = object.turns || object.is_lever();
            let is_used = object.verb.is_some_and(|verb| verb != Verb::Read) && !is_lever
                || object.can_be_removed()
                || self.is_used_by_actor(id);
            let mut later = Vec::new();
            if is_used {
                let when = match self.is_mere_obstacle(cell, &form) {
                    true => self.clearing(&form, object),
                    false => Some(self.node(Claim::Used(cell, id))),
                };
                let Some(when) = when else { continue };
                match hidden.filter(|_| form.origin == Origin::Drawn) {
                    Some(hidden) => later = self.placed(cell, hidden, when),
                    None => later.push(self.form(cell, object.becomes, when)),
                }
                if object.is_block() && hidden.is_none() {
                    later.push(self.form(cell, None, when));
                }
            }
            if object.snuffed.is_some() && has_snuffer {
                later.push(self.form(cell, object.snuffed, form.when));
            }
            later.into_iter().for_each(|form| self.add_form(cell, form));
        }
    }

    /// Takes the floor of `cell` away once it is struck, if that is for good.
    fn add_destruction(&mut self, cell: CellPos) {
        let mut forms = self.forms(cell);
        let is_floor = |form: &Form| form.footing == Terrain::Floor;
        let [drawn, later @ ..] = &mut forms[..] else { return };
        let Some(id) = drawn.object.filter(|&id| self.pack.objects[id].lasting) else { return };
        if is_floor(drawn) && !later.is_empty() && !later.iter().any(is_floor) {
            let struck = self.builder.new_bit();
            let is_whole = self.logic.atom((struck, false));
            drawn.when = self.logic.all([drawn.when, is_whole]);
            let body = [self.node(Claim::Used(cell, id))];
            let head = self.task(Task::Destroy(cell));
            self.logic.rule(head, &body);
            self.memories.push((Task::Destroy(cell), Memory::Lasting(struck)));
            let index = self.index(cell).expect("it has an object");
            self.forms[index] = forms;
        }
    }

    /// Whether the object of `form` matters only by being in the way. Whoever comes up to such a
    /// thing can clear it, so no line of fire need be found.
    pub fn is_mere_obstacle(&self, cell: CellPos, form: &Form) -> bool {
        let Some(object) = self.object(form) else { return false };
        let is_plain = |id: Id<Object>| {
            let left = &self.pack.objects[id];
            !left.solid && left.verb.is_none() && left.struck_by.is_empty() && left.lasts == 0
        };
        object.solid
            && form.origin == Origin::Drawn
            && form.is_turned.is_none()
            && matches!(object.verb, None | Some(Verb::Lift))
            && !object.switch
            && object.lasts == 0
            && object.becomes.is_none_or(is_plain)
            && !form.object.is_some_and(|id| self.is_used_by_actor(id))
            && self.room.triggers.iter().all(|it| it.when != When::Changed(cell))
    }

    fn clearing(&mut self, form: &Form, object: &Object) -> Option<Node> {
        let attacks = self.attacks.iter().filter(|it| it.strike.is_one_of(&object.struck_by));
        let is_free = object.verb == Some(Verb::Lift) || self.is_burnt_from_afar(object);
        let means: Vec<_> = attacks.map(|it| it.when).chain(is_free.then_some(TRUE)).collect();
        let means = self.logic.any(means)?;
        Some(self.logic.all([form.when, means]))
    }

    pub fn is_used_by_actor(&self, id: Id<Object>) -> bool {
        self.some_actor(|action| [Action::Use(id), Action::UseAll(id)].contains(action))
    }

    fn add_movables(&mut self) {
        for visit in self.movables.visits(self.at) {
            let Some(below) = visit.floats_on else {
                self.add_visitor(visit.cell, visit.object, TRUE);
                continue;
            };
            let is_wet = self.builder.while_liquid(self.at, below);
            let when = self.holds(&is_wet);
            self.add_visitor(visit.cell, visit.object, when);
        }
    }

    fn add_visitor(&mut self, cell: CellPos, id: Id<Object>, when: Node) {
        let form = Form { origin: Origin::Visiting, ..self.form(cell, Some(id), when) };
        self.add_form(cell, form);
        let mechanism = &self.pack.objects[id].mechanism;
        // A hero can get off a boat at any time, so its way is as good as floor.
        if mechanism.ride && mechanism.rolls.is_none() {
            self.add_form(cell, Form { object: None, footing: Terrain::Floor, ..form });
        }
    }

    /// Whether a belt or a current is too fast to walk against.
    pub fn is_race(&self, object: &Object) -> bool {
        object.drift.is_some_and(|drift| drift.speed.0 >= self.pack.rules.feel.walk.0)
    }

    /// Joins neighbours that are alike, so that most cells need no rule.
    pub fn find_areas(&mut self) {
        #[derive(Clone, Copy, PartialEq)]
        enum Kind {
            Open,
            Follows(Option<Id<Object>>, Terrain),
            Alone,
            Wall,
        }
        let is_steady = |form: &Form| {
            self.object(form).is_none_or(|object| {
                !object.slippery && !self.is_race(object) && object.mechanism.rail.is_empty()
            })
        };
        let has_blocks = self.forms.iter().flatten().any(|form| {
            form.origin == Origin::Visiting || self.object(form).is_some_and(Object::is_block)
        });
        let is_open = |form: &Form| {
            (form.footing, form.when, form.is_turned) == (Terrain::Floor, TRUE, None)
                && is_steady(form)
        };
        let kind = |((cell, drawn), forms): ((CellPos, &Cell), &Vec<Form>)| {
            let follows = |id: Id<Object>| self.pack.objects[id].mechanism.follows.len() + 1;
            match drawn.terrain {
                Terrain::Floor if forms.is_empty() => Kind::Open,
                Terrain::Solid if forms.iter().all(|it| it.footing == Terrain::Solid) => Kind::Wall,
                _ if forms.iter().any(is_open) => Kind::Open,
                _ if !has_blocks
                    && self.room.machinery.follower_at(cell).is_some()
                    && drawn.object.map(follows) == Some(forms.len())
                    && forms.iter().all(|it| is_steady(it) && it.footing != Terrain::Hole) =>
                {
                    Kind::Follows(drawn.object, drawn.terrain)
                }
                _ => Kind::Alone,
            }
        };
        let kinds: Vec<_> = self.room.grid.iter().zip(&self.forms).map(kind).collect();
        let mut ground = vec![Ground::Wall; kinds.len()];
        for (index, (first, _)) in self.room.grid.iter().enumerate() {
            let kind = kinds[index];
            if kind == Kind::Wall || ground[index] != Ground::Wall {
                continue;
            }
            let area = if kind == Kind::Open { Ground::Open(first) } else { Ground::Varied(first) };
            ground[index] = area;
            let mut waiting = Vec::from_iter((kind != Kind::Alone).then_some(first));
            while let Some(cell) = waiting.pop() {
                for next in Dir::ALL.map(|heading| cell.toward(heading)) {
                    let index = self.index(next);
                    if let Some(index) = index.filter(|&it| kinds[it] == kind && ground[it] != area)
                    {
                        ground[index] = area;
                        waiting.push(next);
                    }
                }
            }
        }
        self.ground = ground;
    }

    pub fn ground(&self, cell: CellPos) -> Ground {
        self.index(cell).map_or(Ground::Wall, |index| self.ground[index])
    }
}
