//! How a hero gets from cell to cell: on foot, over ice, against belts, by a leap or by a hook.

use super::forms::{Form, Ground};
use super::logic::{Node, TRUE};
use super::weapons::Reach;
use super::{Claim, RoomRules, cells_within, lines, offset};
use crate::content::art::Terrain;
use crate::content::{Action, Behaviour, CELL, CellPos, Dir, ItemKind, Object, SUBPIXELS};

/// A way through the air.
struct Leap {
    pixels: i32,
    has_diagonals: bool,
    when: Node,
}

impl RoomRules<'_, '_> {
    /// The first cell of the area of `cell`, unless a hero can never be there.
    pub fn area(&self, cell: CellPos) -> Option<CellPos> {
        match self.ground(cell) {
            Ground::Open(first) | Ground::Varied(first) => Some(first),
            Ground::Wall => None,
        }
    }

    pub fn stands(&mut self, cell: CellPos, is_turned: bool) -> Option<Node> {
        Some(self.node(Claim::Stands(self.area(cell)?, is_turned)))
    }

    pub fn passes(&mut self, cell: CellPos, is_turned: bool) -> Option<Node> {
        match self.ground(cell) {
            Ground::Varied(first) => Some(self.node(Claim::Passes(first, is_turned))),
            _ => self.stands(cell, is_turned),
        }
    }

    /// The statement that the hero can be in one of `cells`, with the room either way.
    pub fn passes_any(&mut self, cells: impl IntoIterator<Item = CellPos>) -> Option<Node> {
        let turnings = self.turnings;
        let cases = cells.into_iter().flat_map(|cell| turnings.iter().map(move |&it| (cell, it)));
        let nodes: Vec<_> = cases.filter_map(|(cell, it)| self.passes(cell, it)).collect();
        self.logic.any(nodes)
    }

    /// Lets the hero come into `cell`, going toward `heading`, when all of `body` hold.
    pub fn enter(&mut self, cell: CellPos, heading: Dir, is_turned: bool, body: &[Node]) {
        let claim = match self.ground(cell) {
            Ground::Open(first) => Claim::Stands(first, is_turned),
            Ground::Varied(first) => Claim::Enters(first, heading, is_turned),
            Ground::Wall => return,
        };
        let (head, is_new) = self.logic.first_use(claim);
        self.logic.rule(head, body);
        if let Claim::Enters(first, ..) = claim
            && is_new
        {
            self.arrive(head, first, heading, is_turned);
        }
    }

    /// What each form of `cell` does to a hero who `enters` it.
    fn arrive(&mut self, enters: Node, cell: CellPos, heading: Dir, is_turned: bool) {
        for form in self.forms_in(cell, is_turned) {
            let claim = match form.footing {
                Terrain::Floor if self.is_ice(&form) => Claim::Slides(cell, heading, is_turned),
                Terrain::Floor => Claim::Stands(cell, is_turned),
                Terrain::Hole => Claim::Falls(cell),
                Terrain::Solid | Terrain::Liquid => continue,
            };
            let head = self.node(claim);
            self.logic.rule(head, &[enters, form.when]);
        }
    }

    fn is_ice(&self, form: &Form) -> bool {
        self.object(form).is_some_and(|object| object.slippery)
    }

    /// Returns whether the rules stayed within `limit`.
    pub fn add_walking(&mut self, limit: usize) -> bool {
        let leaps = self.leaps();
        let is_turned_by_actor = self.some_actor(|action| *action == Action::Turn);
        for (cell, _) in self.room.grid.iter() {
            let ground = self.ground(cell);
            let is_open = matches!(ground, Ground::Open(_));
            let is_edge = |side| ![ground, Ground::Wall].contains(&self.ground(cell.toward(side)));
            let has_edge = Dir::ALL.into_iter().any(is_edge);
            let is_first = self.area(cell) == Some(cell);
            let is_floor = |form: &Form| form.footing == Terrain::Floor;
            if ground == Ground::Wall
                || !has_edge && !is_first
                || !is_open && !self.forms(cell).iter().any(is_floor)
            {
                continue;
            }
            for &is_turned in self.turnings {
                let stands = self.stands(cell, is_turned).expect("it is no wall");
                if is_first {
                    let passes = self.passes(cell, is_turned).expect("it is no wall");
                    self.logic.rule(passes, &[stands]);
                    if is_turned {
                        let turned = self.node(Claim::Turned);
                        self.logic.rule(turned, &[passes]);
                    }
                    if is_turned_by_actor {
                        self.turn_at(cell, is_turned, TRUE);
                    }
                }
                for heading in Dir::ALL {
                    self.step(stands, cell, heading, is_turned);
                    if !is_open {
                        self.slide(cell, heading, is_turned);
                    }
                }
                leaps.iter().for_each(|leap| self.leap(stands, cell, leap, is_turned));
            }
            if self.logic.size() > limit {
                return false;
            }
        }
        self.furnished().into_iter().for_each(|cell| self.pull_to(cell));
        true
    }

    /// Turns the room under a hero in `cell`, when `cause` holds.
    pub fn turn_at(&mut self, cell: CellPos, was_turned: bool, cause: Node) {
        let Some(passes) = self.passes(cell, was_turned) else { return };
        let stands = self.stands(cell, !was_turned).expect("it is no wall");
        if let Some(floor) = self.while_cell(cell, !was_turned, |it, _| it == Terrain::Floor) {
            self.logic.rule(stands, &[passes, cause, floor]);
        }
    }

    /// Lets a hero in `cell` run on for the `frames` that a missile takes to turn the room.
    pub fn outrun(&mut self, cell: CellPos, frames: i32, was_turned: bool, shot: [Node; 2]) {
        const MOST_STEPS: i32 = 6;
        let feel = &self.pack.rules.feel;
        let dashing = frames.min(feel.dash_frames.into());
        let pixels = (dashing * feel.dash.0 + (frames - dashing) * feel.walk.0) / SUBPIXELS;
        let mut waiting = vec![(cell, (pixels / CELL).min(MOST_STEPS), shot)];
        let is_floor = |footing, _: Option<&Object>| footing == Terrain::Floor;
        while let Some((cell, steps, body)) = waiting.pop() {
            let (runs, is_new) = self.logic.first_use(Claim::Runs(cell, steps, was_turned));
            self.logic.rule(runs, &body);
            if !is_new {
                continue;
            }
            let floor = self.while_cell(cell, !was_turned, is_floor);
            if let Some((floor, stands)) = floor.zip(self.stands(cell, !was_turned)) {
                self.logic.rule(stands, &[runs, floor]);
            }
            for next in Dir::ALL.map(|it| cell.toward(it)).into_iter().filter(|_| steps > 0) {
                let floor = self.while_cell(next, was_turned, is_floor);
                waiting.extend(floor.map(|floor| (next, steps - 1, [runs, floor])));
            }
        }
    }

    fn step(&mut self, stands: Node, cell: CellPos, heading: Dir, is_turned: bool) {
        let next = cell.toward(heading);
        if self.ground(next) == Ground::Wall || self.ground(next) == self.ground(cell) {
            return;
        }
        let walk = self.pack.rules.feel.walk.0;
        let race = |object: Option<&Object>| object?.drift.filter(|drift| drift.speed.0 >= walk);
        let is_headwind = |object: Option<&Object>| {
            race(object).is_some_and(|drift| drift.to == heading.opposite())
        };
        let forms = self.forms_in(cell, is_turned);
        let can_walk = match forms.iter().any(|form| is_headwind(self.object(form))) {
            true => self.while_cell(cell, is_turned, |footing, object| {
                footing == Terrain::Floor && !is_headwind(object)
            }),
            false => Some(TRUE),
        };
        let Some(can_walk) = can_walk else { return };
        self.enter(next, heading, is_turned, &[stands, can_walk]);

        let is_on_race = forms.iter().all(|form| race(self.object(form)).is_some());
        for form in self.forms_in(next, is_turned) {
            if let Some(drift) = race(self.object(&form)).filter(|_| !is_on_race) {
                let body = vec![stands, form.when];
                self.dash_against(body, next, drift.to.opposite(), drift.speed.0, is_turned);
            } else if form.footing == Terrain::Hole {
                // Feet may overhang holes, so two cells that touch at a corner are joined.
                let side = heading.clockwise();
                let is_hole = |footing, _: Option<&Object>| footing == Terrain::Hole;
                if let Some(other) = self.while_cell(cell.toward(side), is_turned, is_hole) {
                    self.enter(next.toward(side), heading, is_turned, &[stands, form.when, other]);
                }
            }
        }
    }

    /// Lets one dash go toward `heading` from `cell`, against a race of this `speed`.
    fn dash_against(
        &mut self,
        mut body: Vec<Node>,
        mut cell: CellPos,
        heading: Dir,
        speed: i32,
        is_turned: bool,
    ) {
        let feel = &self.pack.rules.feel;
        let gain = (feel.dash.0 - speed) * i32::from(feel.dash_frames) / SUBPIXELS;
        for _ in 0..gain / CELL {
            let Some(floor) = self.while_cell(cell, is_turned, |it, _| it == Terrain::Floor) else {
                return;
            };
            body.push(floor);
            cell = cell.toward(heading);
            self.enter(cell, heading, is_turned, &body);
        }
    }

    fn slide(&mut self, cell: CellPos, heading: Dir, is_turned: bool) {
        if !self.forms_in(cell, is_turned).iter().any(|form| self.is_ice(form)) {
            return;
        }
        let slides = self.node(Claim::Slides(cell, heading, is_turned));
        let passes = self.node(Claim::Passes(cell, is_turned));
        self.logic.rule(passes, &[slides]);
        let next = cell.toward(heading);
        self.enter(next, heading, is_turned, &[slides]);
        let stops = |it, _: Option<&Object>| matches!(it, Terrain::Solid | Terrain::Liquid);
        if let Some(is_blocked) = self.while_cell(next, is_turned, stops) {
            let stands = self.node(Claim::Stands(cell, is_turned));
            self.logic.rule(stands, &[slides, is_blocked]);
        }
    }

    fn leaps(&mut self) -> Vec<Leap> {
        let pack = self.pack;
        let feel = &pack.rules.feel;
        let mut leaps = Vec::new();
        for (id, item) in pack.items.iter() {
            let (pixels, has_diagonals) = match item.kind {
                ItemKind::Tool(it) if pack.tools[it].behaviour == Behaviour::Leap => {
                    (pack.tools[it].range.into(), pack.tools[it].diagonal)
                }
                _ if item.charm.dash_leaps => {
                    (feel.dash.0 * i32::from(feel.dash_frames) / SUBPIXELS, true)
                }
                _ => continue,
            };
            leaps.extend(self.owns([id]).map(|when| Leap { pixels, has_diagonals, when }));
        }
        leaps
    }

    fn leap(&mut self, stands: Node, cell: CellPos, leap: &Leap, is_turned: bool) {
        for (heading, line) in lines(cell, leap.pixels, leap.has_diagonals) {
            let mut body = vec![stands, leap.when];
            for next in line {
                let Some(is_clear) = self.is_clear(next, is_turned) else { break };
                self.enter(next, heading, is_turned, &body);
                body.push(is_clear);
            }
        }
    }

    /// Lets a hook pull the hero to whatever anchors `cell` can hold.
    fn pull_to(&mut self, cell: CellPos) {
        let is_anchor = |_, object: Option<&Object>| object.is_some_and(|object| object.anchor);
        for &is_turned in self.turnings {
            let Some(anchor) = self.while_cell(cell, is_turned, is_anchor) else { continue };
            for attack in self.attacks.clone() {
                let Reach::Line { pixels, pulls: true, .. } = attack.reach else { continue };
                for away in Dir::ALL {
                    let landing = cell.toward(away);
                    let floor = self.while_cell(landing, is_turned, |it, _| it == Terrain::Floor);
                    let Some((floor, head)) = floor.zip(self.stands(landing, is_turned)) else {
                        continue;
                    };
                    let mut body = vec![anchor, floor, attack.when];
                    for from in (2..=cells_within(pixels)).map(|it| offset(cell, away, it, 0)) {
                        let Some(is_clear) = self.is_clear(from, is_turned) else { break };
                        if let Some(stands) = self.stands(from, is_turned) {
                            self.logic.rule(head, &[&[stands], &body[..]].concat());
                        }
                        body.push(is_clear);
                    }
                }
            }
        }
    }
}
