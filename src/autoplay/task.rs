//! One thing to do in a room: how to get there, and how to tell that it is over.

use serde::{Deserialize, Serialize};

use super::exit::Exit;
use super::route::{ANYWHERE, NEARBY, Route, centre_in, is_cell_in_range};
use super::view::View;
use super::{aim, fight, fire, riding, tools};
use crate::content::{
    Act, Behaviour, CELL, CellPos, Dir, Id, Item, Object, Pack, Rect, Room, Site, Xy,
};
use crate::sim::{Actor, Hero, HeroState, PlayerId, Position, is_in_range};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Task {
    /// Stand by until everything has come to rest.
    #[default]
    Wait,
    /// Stand by while movables are under way, until the party's facts are no longer these.
    Await(u32),
    /// Keep out of the way of movables until this tick.
    Rest(u32),
    /// Beat the actor with this serial.
    Fight(u16),
    /// Pick up what lies here.
    Fetch(Xy),
    Stand(CellPos),
    /// Press, lift, open, read, break or push this object.
    Operate(CellPos, Id<Object>),
    /// Hit or fetch what is in this cell from afar, with this tool.
    Shoot(CellPos, Id<Item>),
    /// Send the movable in this cell off that way, by hand or with a tool.
    Launch(CellPos, Dir, Option<Id<Item>>),
    /// Light the blade at the fire in the first cell. The second is where to stand.
    TakeFire(CellPos, CellPos),
    /// Light the blade from the lantern, or by a charm.
    Kindle,
    /// Strike this object with a burning blade.
    Light(CellPos, Id<Object>),
    /// Talk to the villager of the room's spawn of this index.
    Talk(usize),
    /// Do the step of the room's solution that has this index.
    Step(usize),
    /// Stay near this hero, and help them up if they are down.
    Follow(PlayerId),
    Leave(Exit),
    /// Get off the ride onto this floor, or else wherever it stops.
    Alight(Option<Site>),
    /// Go back to the entrance, by the pause screen.
    StartAgain,
}

impl Task {
    pub fn rest(view: &View, frames: u32) -> Self {
        Self::Rest(view.world.tick.wrapping_add(frames))
    }

    /// Whether its ids are in `pack` and its points can be computed with. Its indices depend on the
    /// room, and are left to [`Self::exists_in`].
    pub fn is_valid(self, pack: &Pack) -> bool {
        match self {
            Self::Fetch(at) => is_in_range(at),
            Self::Stand(cell) | Self::TakeFire(cell, _) => is_cell_in_range(cell),
            Self::Operate(cell, object) | Self::Light(cell, object) => {
                is_cell_in_range(cell) && pack.objects.has(object)
            }
            Self::Shoot(cell, tool) => is_cell_in_range(cell) && pack.items.has(tool),
            Self::Launch(cell, _, tool) => {
                is_cell_in_range(cell) && tool.is_none_or(|it| pack.items.has(it))
            }
            Self::Rest(_) | Self::Alight(_) | Self::StartAgain => true,
            Self::Wait | Self::Await(_) | Self::Kindle | Self::Fight(_) | Self::Follow(_) => true,
            Self::Talk(_) | Self::Step(_) | Self::Leave(_) => true,
        }
    }

    /// Whether `def` has the spawn, step or exit that it names.
    pub fn exists_in(self, def: &Room) -> bool {
        match self {
            Self::Talk(spawn) => spawn < def.spawns.len(),
            Self::Step(index) => index < def.solution.len(),
            Self::Leave(exit) => exit.exists_in(def),
            _ => true,
        }
    }

    /// Where it is done, if anywhere.
    pub fn at(self, view: &View) -> Option<Xy> {
        Some(match self {
            Self::Wait | Self::Alight(_) | Self::StartAgain => return None,
            Self::Await(_) | Self::Rest(_) if view.has_movables() => {
                riding::out_of_the_way(view, view.here()).centre()
            }
            Self::Await(_) | Self::Rest(_) => return None,
            Self::Launch(cell, ..) => cell.centre(),
            Self::Fight(serial) => view.actor(serial)?.at(),
            Self::Fetch(at) => at,
            Self::Stand(cell) | Self::Operate(cell, _) | Self::Shoot(cell, _) => cell.centre(),
            Self::TakeFire(cell, _) | Self::Light(cell, _) => cell.centre(),
            Self::Kindle => view.here().centre(),
            Self::Talk(spawn) => villager(view, spawn).map_or(view.def.spawns[spawn].at, Actor::at),
            Self::Step(index) => view.def.solution[index].at.centre(),
            Self::Follow(player) => view.room.hero(player)?.foot_point(),
            Self::Leave(exit) => exit.at(view.def),
        })
    }

    /// The tool or charm that it takes at the end of `route`, if any.
    pub fn tool(self, view: &View, route: &Route) -> Option<Id<Item>> {
        match self {
            Self::Fight(serial) => tools::against(view, view.actor(serial)?, route.is_cut_off),
            Self::Shoot(_, tool) => Some(tool),
            Self::Launch(.., tool) => tool,
            Self::Step(index) => match view.def.solution[index].act? {
                (Act::Tool(tool), _) => tools::with(view, tool),
                _ => None,
            },
            Self::Leave(exit) if exit.needs_bomb(view) => {
                // One that is laid goes off where it is put, which a lob may not.
                tools::all(view, |it| it.breaches() && it.behaviour == Behaviour::Lay)
                    .chain(tools::all(view, |it| it.breaches()))
                    .next()
            }
            Self::Kindle | Self::Light(..) if !view.hero.is_burning() => fire::kindler(view),
            _ => None,
        }
    }

    /// The way there.
    pub fn route(self, view: &View) -> Route {
        let Some(cell) = self.at(view).map(Xy::cell) else { return Route::default() };
        match self {
            Self::Fight(serial) => route_to_foe(view, serial, cell),
            Self::TakeFire(_, stance) => Route::plan(view, cell, ANYWHERE, |it| it == stance),
            Self::Light(..) => fire::route_beside(view, cell),
            Self::Operate(..) => Route::up_to(view, cell, ANYWHERE),
            Self::Shoot(_, tool) => Route::plan(view, cell, ANYWHERE, |it| {
                aim::at_cell(view, view.layout(), tool, it, cell).is_some()
            }),
            Self::Launch(_, heading, tool) => Route::plan(view, cell, ANYWHERE, |it| match tool {
                Some(tool) => aim::at_cell(view, view.layout(), tool, it, cell)
                    .is_some_and(|aim| aim.side == heading),
                None => it.toward(heading) == cell,
            }),
            Self::Fetch(_) | Self::Stand(_) => Route::through(view, cell),
            Self::Talk(spawn) => {
                let far_off = Rect::around(view.def.spawns[spawn].at, [1, 1]);
                let body = villager(view, spawn).map_or(far_off, |it| it.body(view.pack));
                Route::plan(view, cell, ANYWHERE, |it| {
                    let mut hero = *view.hero;
                    hero.position = Position::at(it.centre() - Hero::FOOT_OFFSET);
                    facing_to_talk(hero, body).is_some()
                })
            }
            Self::Leave(exit) => exit.route(view),
            _ => Route::onto(view, cell, ANYWHERE),
        }
    }

    /// Whether there is no more to do. `has_acted` says that the hero has pressed the button that
    /// the task led up to.
    pub fn is_done(self, view: &View, has_acted: bool) -> bool {
        let room = view.room;
        let stands_in =
            |cell: CellPos| centre_in(view, cell).is_empty() && view.hero.slide.is_none();
        match self {
            Self::Wait => view.is_settled(),
            Self::Await(facts) => facts != view.progress.facts() || !view.is_anything_carried(),
            Self::Rest(until) => view.world.tick.wrapping_sub(until).cast_signed() >= 0,
            Self::Fight(serial) => view.actor(serial).is_none_or(|it| {
                fight::awaits_solution(view, it)
                    || fight::is_wrong_target(view, it)
                    || fire::is_needed_for(view, it)
            }),
            Self::Step(_) if view.boss().is_some_and(|it| !fight::awaits_solution(view, it)) => {
                true
            }
            Self::Fetch(at) => room.pickups.iter().all(|pickup| pickup.at != at),
            Self::Stand(cell) => stands_in(cell) || view.here() == cell && view.is_on_ice(),
            Self::Launch(cell, ..) => room.movable_at(cell).is_none_or(|it| it.cells != [cell; 2]),
            Self::Operate(cell, object) => {
                view.layout().object_id(cell) != Some(object)
                    || has_acted && view.pack.objects[object].is_lever()
                    || has_acted
                        && (view.hero.talk().is_some()
                            || view.world.scene_of(view.pack, view.hero.player).is_some())
            }
            Self::TakeFire(cell, _) => {
                has_acted && fire::has_full_flame(view)
                    || !view.object(cell).is_some_and(|it| it.burns)
            }
            Self::Kindle => view.hero.is_burning() || fire::kindler(view).is_none(),
            Self::Light(cell, object) => {
                view.layout().object_id(cell) != Some(object)
                    || !view.hero.is_burning() && fire::kindler(view).is_none()
            }
            Self::Talk(_) | Self::Shoot(..) | Self::StartAgain => has_acted,
            Self::Step(index) => match view.def.solution[index].act {
                None => stands_in(view.def.solution[index].at),
                Some((Act::Push, side)) => {
                    // One who may let go early leans on until the block is well on its way, or sunk.
                    let slip = view.skill.slip();
                    let is_sure = room.sliding.map_or(has_acted, |it| usize::from(it.age()) > slip);
                    !view.layout().has_block(view.def.solution[index].at.toward(side))
                        && (slip == 0 || is_sure)
                }
                Some((Act::Spin, _)) => {
                    has_acted && view.hero.state == HeroState::Free && view.is_settled()
                }
                Some(_) => has_acted,
            },
            Self::Leave(Exit::Ride(ride)) => ride.has_begun(view),
            Self::Alight(_) => view.hero.ride.is_none(),
            Self::Follow(_) | Self::Leave(_) => false,
        }
    }
}

/// The way up to the foe in `cell`, or into line with it if it has to be shot.
fn route_to_foe(view: &View, serial: u16, cell: CellPos) -> Route {
    let direct = Route::plan(view, cell, NEARBY, |it| it == cell);
    let is_cut_off = !direct.arrives && direct.ends_beyond(1);
    let tool = view.actor(serial).and_then(|foe| tools::against(view, foe, is_cut_off));
    // A boomerang needs no lining up: the lookahead finds a throw that lands.
    let tool = tool.filter(|&it| is_cut_off || !tools::does(view, it, Behaviour::Return));
    let sight = view.actor(serial).map_or(0, |foe| view.pack.species[foe.species].sight);
    let lined_up = tool.and_then(|it| tools::of(view, it)).map(|tool| {
        let line = |from, range| aim::is_in_line(view.layout(), from, cell, range);
        let has_shot = |from| match tool.behaviour {
            // A bomb is laid between the two, and reaches a cell farther.
            Behaviour::Lay => line(from, tools::range(tool) + 2),
            // The foe must see the hero to shoot at them.
            Behaviour::Reflect => line(from, tools::range(tool).min(i32::from(sight) / CELL - 1)),
            // A fight leaves no time to edge forward.
            _ => aim::shot(view.layout(), tool, from, cell).is_some_and(|it| it.0.lead <= Some(0)),
        };
        Route::plan(view, cell, NEARBY, |it| {
            (it.centre() - cell.centre()).length() >= 2 * CELL && has_shot(it)
        })
    });
    let mut route = lined_up.filter(|route| route.arrives).unwrap_or(direct);
    route.is_cut_off = is_cut_off;
    route
}

/// The villager that the room's spawn of this index made, if a hero is near enough for it to exist.
pub(super) fn villager<'a>(view: &View<'a>, spawn: usize) -> Option<&'a Actor> {
    view.room.actors.iter().find(|actor| actor.spawn == Some(spawn as u32))
}

/// The way that `hero` has to face to talk to whoever has this `body`, if that is near enough.
pub(super) fn facing_to_talk(mut hero: Hero, body: Rect) -> Option<Dir> {
    /// Pixels off the reach and the width, since a walk ends only near its aim.
    const MARGIN: [u8; 2] = [4, 6];
    let [reach, width] = Hero::TALK_BOX;
    hero.facing = Dir::nearest(body.centre() - hero.at());
    hero.ahead(reach - MARGIN[0], width - MARGIN[1]).overlaps(body).then_some(hero.facing)
}
