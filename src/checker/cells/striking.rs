//! From where an object can be struck, lifted, opened or pressed.

use std::collections::BTreeSet;

use super::forms::{Form, Ground, Origin};
use super::logic::{Node, TRUE};
use super::weapons::{Attack, Reach};
use super::{Claim, RoomRules, cells_within, lines, offset};
use crate::content::art::Terrain;
use crate::content::{CELL, CellPos, Dir, Object, SUBPIXELS, Verb};

/// A cell that an attack can be made from, and what else it takes to hit from there.
type Stance = (CellPos, Node);

fn square(middle: CellPos, radius: i32) -> impl Iterator<Item = CellPos> {
    let row = move |y| (-radius..=radius).map(move |x| CellPos::new(middle.x + x, middle.y + y));
    (-radius..=radius).flat_map(row)
}

impl RoomRules<'_, '_> {
    /// The statement that a missile can pass through `cell`, if one ever can.
    pub fn is_clear(&mut self, cell: CellPos, is_turned: bool) -> Option<Node> {
        self.while_cell(cell, is_turned, |footing, _| footing != Terrain::Solid)
    }

    pub fn add_uses(&mut self) {
        for cell in self.furnished() {
            for form in self.forms(cell) {
                let Some((id, object)) = form.object.zip(self.object(&form)) else { continue };
                if form.origin == Origin::Visiting || self.is_mere_obstacle(cell, &form) {
                    continue;
                } else if object.turns {
                    self.add_turns(cell, &form, object);
                    continue;
                }
                let is_unaided = object.lasts > 0 || self.is_used_by_actor(id);
                let means = match is_unaided {
                    true => Some(TRUE),
                    false => self.works(cell, object, form.is_turned),
                };
                if let Some(means) = means {
                    let used = self.node(Claim::Used(cell, id));
                    let is_there = self.offered(&form);
                    self.logic.rule(used, &[is_there, means]);
                }
            }
        }
    }

    fn add_turns(&mut self, cell: CellPos, form: &Form, lever: &Object) {
        for is_turned in [false, true].into_iter().filter(|&it| form.is_turned != Some(!it)) {
            for (index, attack) in self.attacks_on(lever) {
                let mut stances = self.stances(cell, attack.reach, is_turned);
                if stances.is_empty() {
                    // While a fuse burns, the hero can go anywhere.
                    let Some(hits) = self.hits(cell, index, is_turned) else { continue };
                    let areas = self.room.grid.iter().filter(|it| self.area(it.0) == Some(it.0));
                    stances.extend(areas.map(|(first, _)| (first, hits)));
                }
                for (from, is_clear) in stances {
                    let cause = self.logic.all([form.when, attack.when, is_clear]);
                    let pixels = (from.centre() - cell.centre()).length();
                    let frames = (pixels * SUBPIXELS).checked_div(attack.speed).unwrap_or_default();
                    let hero = self.passes(from, is_turned);
                    self.turn_at(from, is_turned, cause);
                    if let Some(hero) = hero.filter(|_| matches!(attack.reach, Reach::Line { .. }))
                    {
                        self.outrun(from, frames, is_turned, [hero, cause]);
                    }
                }
            }
        }
    }

    /// The attacks that strike `object`, each with its index.
    pub fn attacks_on(&self, object: &Object) -> Vec<(usize, Attack)> {
        let attacks = self.attacks.iter().copied().enumerate();
        attacks.filter(|(_, attack)| attack.strike.is_one_of(&object.struck_by)).collect()
    }

    /// The statement that the hero could work `object`, were it in `cell`.
    pub fn works(&mut self, cell: CellPos, object: &Object, turning: Option<bool>) -> Option<Node> {
        let mut means = Vec::from_iter(self.is_burnt_from_afar(object).then_some(TRUE));
        let is_pressed = matches!(object.verb, Some(Verb::Press | Verb::Hold));
        // The legs of a cart that is ridden say which of these it holds.
        let is_on_rails =
            object.weight_flag().is_some() && !object.mechanism.rail.is_empty() && !object.switch;
        let mut attacks = self.attacks_on(object);
        if object.verb == Some(Verb::Press) && !object.is_lever() {
            attacks.extend(self.attacks.iter().copied().enumerate().filter(|it| it.1.presses));
        }
        for &is_turned in self.turnings.iter().filter(|&&it| turning != Some(!it)) {
            if matches!(object.verb, Some(Verb::Lift | Verb::Open)) {
                means.extend(
                    Dir::ALL.iter().filter_map(|&it| self.passes(cell.toward(it), is_turned)),
                );
            } else if is_on_rails {
                means.extend(self.stands(cell, is_turned));
            } else if is_pressed {
                means.extend(self.passes(cell, is_turned));
            }
            means.extend(attacks.iter().filter_map(|it| self.hits(cell, it.0, is_turned)));
        }
        for visitor in self.forms(cell).iter().filter(|form| form.origin == Origin::Visiting) {
            let is_converted =
                object.mechanism.converts.iter().any(|it| Some(it[0]) == visitor.object);
            let is_followed =
                is_on_rails && self.object(visitor).is_some_and(|it| it.mechanism.ride);
            means.extend((is_pressed && !is_followed || is_converted).then_some(visitor.when));
        }
        self.logic.any(means)
    }

    /// The statement that the attack at `index` can hit `cell`, if it ever can.
    pub fn hits(&mut self, cell: CellPos, index: usize, is_turned: bool) -> Option<Node> {
        let attack = self.attacks[index];
        let hits = match attack.reach {
            Reach::Anywhere => TRUE,
            Reach::Bomb { blast, .. } => {
                let radius = cells_within((blast - CELL).max(0) / 2);
                let bombs: Vec<_> =
                    square(cell, radius).filter_map(|it| self.bomb(it, index)).collect();
                self.logic.any(bombs)?
            }
            reach => {
                let outward = self.hits_from(cell, reach, is_turned, |_| true);
                let homeward = attack.returns.then(|| self.hits_on_return(cell, reach, is_turned));
                self.logic.any(outward.into_iter().chain(homeward.flatten()))?
            }
        };
        Some(self.logic.all([attack.when, hits]))
    }

    /// The statement that something of this `reach` can hit `cell` from a cell that `suits`.
    pub fn hits_from(
        &mut self,
        cell: CellPos,
        reach: Reach,
        is_turned: bool,
        suits: impl Fn(CellPos) -> bool,
    ) -> Option<Node> {
        let mut ways = Vec::new();
        for (from, is_clear) in self.stances(cell, reach, is_turned) {
            let passes = self.passes(from, is_turned).filter(|_| suits(from));
            ways.extend(passes.map(|passes| (passes, is_clear)));
        }
        ways.sort_unstable();
        ways.dedup();
        let ways: Vec<_> = ways.into_iter().map(|it| self.logic.all([it.0, it.1])).collect();
        self.logic.any(ways)
    }

    /// The statement that a boomerang can pass `cell` on its way home, which nothing stops. Its hero
    /// throws it past the cell, and steps across while it flies.
    fn hits_on_return(&mut self, cell: CellPos, reach: Reach, is_turned: bool) -> Option<Node> {
        const STRIDE: i32 = 4;
        let Reach::Line { pixels, .. } = reach else { return None };
        let range = cells_within(pixels);
        let near = |radius| square(cell, radius).filter(move |&it| it != cell);
        let own = self.area(cell).filter(|_| matches!(self.ground(cell), Ground::Open(_)));
        let is_other = |it| matches!(self.ground(it), Ground::Open(first) if Some(first) != own);
        if !near(range).any(is_other) {
            return None;
        }
        let mut ways = BTreeSet::new();
        for turn in near(range - 1) {
            let Some(is_open) = self.is_clear(turn, is_turned) else { continue };
            let home = |cells| {
                (cell.centre() + (cell.centre() - turn.centre()).with_length(cells * CELL)).cell()
            };
            let homes: Vec<_> =
                (1..=range).map(home).filter(|&it| self.area(it).is_some()).collect();
            for (from, is_clear) in self.stances(turn, reach, is_turned) {
                let is_near =
                    |it: &CellPos| (it.centre() - from.centre()).length() <= STRIDE * CELL;
                if homes.iter().any(|it| is_near(it) && self.area(*it) == self.area(from)) {
                    ways.extend(self.passes(from, is_turned).map(|it| [it, is_open, is_clear]));
                }
            }
        }
        let ways: Vec<_> = ways.into_iter().map(|way| self.logic.all(way)).collect();
        self.logic.any(ways)
    }

    fn stances(&mut self, cell: CellPos, reach: Reach, is_turned: bool) -> Vec<Stance> {
        let mut stances = Vec::new();
        match reach {
            Reach::Swing { pixels, width } => {
                let sides = cells_within(width / 2);
                for (heading, along) in Dir::ALL
                    .iter()
                    .flat_map(|&it| (0..=cells_within(pixels)).map(move |along| (it, along)))
                {
                    let row = (-sides..=sides).map(|across| offset(cell, heading, along, across));
                    stances.extend(row.map(|from| (from, TRUE)));
                }
            }
            Reach::Line { pixels, has_diagonals, .. } => {
                let lets_through = |footing, object: Option<&Object>| {
                    footing != Terrain::Solid || object.is_some_and(|object| object.burns)
                };
                stances.push((cell, TRUE));
                for (_, line) in lines(cell, pixels, has_diagonals) {
                    let mut is_clear = TRUE;
                    for from in line {
                        let Some(next) = self.while_cell(from, is_turned, lets_through) else {
                            break;
                        };
                        stances.push((from, is_clear));
                        is_clear = self.logic.all([is_clear, next]);
                    }
                }
            }
            Reach::Bomb { .. } | Reach::Anywhere => {}
        }
        stances
    }

    /// The statement that the attack at `index` can leave a bomb in `cell`.
    fn bomb(&mut self, cell: CellPos, index: usize) -> Option<Node> {
        let Reach::Bomb { lob, .. } = self.attacks[index].reach else { return None };
        let grid = &self.room.grid;
        let is_wall = |cell| grid.get(cell).is_none_or(|it| it.terrain == Terrain::Solid);
        if is_wall(cell) {
            return None;
        }
        let (bomb, is_new) = self.logic.first_use(Claim::Bomb(cell, index));
        // Belts may be long, so this goes up them without recursion.
        let mut waiting = Vec::from_iter(is_new.then_some((bomb, cell)));
        while let Some((head, cell)) = waiting.pop() {
            let (pixels, has_diagonals) = lob.unwrap_or((1, false));
            let lines = lines(cell, pixels, has_diagonals).into_iter();
            let throwers = lines.flat_map(|it| it.1.into_iter().take_while(|&it| !is_wall(it)));
            let is_solid = self.forms(cell).iter().all(|form| form.footing == Terrain::Solid);
            if let Some(hero) = self.passes_any(throwers.chain([cell]))
                && (lob.is_some() || !is_solid)
            {
                self.logic.rule(head, &[hero]);
            }
            for side in Dir::ALL {
                let from = cell.toward(side);
                for form in self.forms(from) {
                    if self.object(&form).and_then(|it| it.drift?.to.opposite().into())
                        == Some(side)
                    {
                        let (upstream, is_new) = self.logic.first_use(Claim::Bomb(from, index));
                        waiting.extend(is_new.then_some((upstream, from)));
                        let runs = self.offered(&form);
                        self.logic.rule(head, &[upstream, runs]);
                    }
                }
            }
        }
        Some(bomb)
    }
}
