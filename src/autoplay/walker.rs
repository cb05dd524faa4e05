//! A simple seeded player for tests: it fights what is near, presses switches, opens chests and
//! takes doors at random. It makes no plan, and often loses.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Skill;
use super::route::{NEARBY, Route, enter_or_use};
use super::view::View;
use crate::content::{CELL, CellPos, Dir, DoorKind, DoorSide, Pack, Verb, Xy};
use crate::sim::{Buttons, HeroState, PlayerId, RoomId, World};

/// How near a foe must be for it to swing, in pixels.
const ATTACK_RANGE: i32 = 28;

#[derive(Clone, Debug)]
pub struct Walker {
    player: PlayerId,
    random: Pcg32,
    /// The room in which it chose `door`.
    room: Option<RoomId>,
    door: Dir,
    last: Buttons,
    /// Frames left of pressing `last` for no reason, which gets it out of corners and into pots.
    random_frames: u8,
}

impl Walker {
    pub fn new(player: PlayerId, seed: u64) -> Self {
        let random = Pcg32::seed_from_u64(seed);
        Self {
            player,
            random,
            room: None,
            door: Dir::North,
            last: Buttons::empty(),
            random_frames: 0,
        }
    }

    /// The buttons to hold for the next frame. With no world, or a lost one, it taps A, which
    /// takes the first choice of a menu.
    pub fn pad(&mut self, pack: &Pack, world: Option<&World>) -> Buttons {
        self.last = match world.and_then(|world| View::of(pack, world, self.player, Skill::Perfect))
        {
            Some(view)
                if view.hero.talk().is_some_and(|it| it.is_asking(pack) && it.choice.is_none()) =>
            {
                Buttons::LEFT - self.last
            }
            Some(view) if !matches!(view.hero.state, HeroState::Talking(_) | HeroState::Down) => {
                self.play(&view) - (self.last & Buttons::A)
            }
            _ => Buttons::A - self.last,
        };
        self.last
    }

    fn play(&mut self, view: &View) -> Buttons {
        let View { pack, progress, room, def, hero, .. } = *view;
        if self.random_frames > 0 {
            self.random_frames -= 1;
            return self.last;
        } else if self.random.random_ratio(1, 90) {
            self.random_frames = self.random.random_range(1..16);
            return Buttons::from_bits_truncate(self.random.random()) - Buttons::START;
        }
        let foe = room.foes(pack).map(|foe| foe.at()).min_by_key(|&at| (at - hero.at()).length());
        if let Some(gap) = foe.map(|at| at - hero.at()).filter(|gap| gap.length() < ATTACK_RANGE) {
            return Buttons::toward(Dir::nearest(gap).step()) | Buttons::A;
        } else if hero.prompt.is_some() && self.random.random_ratio(1, 4) {
            return Buttons::A;
        }

        let has_key = progress.has_key_for(room.id, DoorKind::Locked);
        let can_pass = |side: Dir| {
            def.door(side).is_some_and(|door| {
                room.open_doors[side as usize] || door.kind != DoorKind::Locked || has_key
            })
        };
        if self.room.replace(room.id) != Some(room.id)
            || !can_pass(self.door)
            || self.random.random_ratio(1, 600)
        {
            self.door = Dir::ALL[self.random.random_range(0..4)];
        }
        let has_verb = |cell, verb| {
            room.object_at(def, cell).is_some_and(|object| pack.objects[object].verb == Some(verb))
        };
        let switch = def.switches.iter().copied().find(|&cell| has_verb(cell, Verb::Press));
        let chest = def.props.keys().copied().find(|&cell| has_verb(cell, Verb::Open));
        let is_shut_in = Dir::ALL
            .into_iter()
            .any(|side| def.door(side).is_some_and(|it| it.kind == DoorKind::Shutter));
        let enemy = foe.filter(|_| is_shut_in).map(Xy::cell);
        let pickup = room.pickups.first().map(|pickup| pickup.at.cell());
        let stairs =
            def.portals.first().map(|portal| portal.area.centre().cell()).filter(|_| foe.is_none());
        let tasks = [pickup, switch, chest, enemy, stairs].into_iter().flatten();
        let mut ways =
            tasks.filter(|_| hero.doorway(def).is_none()).filter_map(|goal| head_for(view, goal));
        ways.next().unwrap_or_else(|| self.leave(view))
    }

    fn leave(&self, view: &View) -> Buttons {
        let View { def, hero, .. } = *view;
        let gap = self.door.doorway() - hero.at();
        if gap.along(self.door) <= CELL + 4
            && gap.along(self.door.clockwise()).abs() <= CELL / 2 + 2
        {
            return Buttons::toward(self.door.step());
        }
        let threshold = self.door.door_cells()[0].toward(self.door.opposite());
        let inward = hero.doorway(def).map(|side| Buttons::toward(side.opposite().step()));
        inward.or_else(|| head_for(view, threshold)).unwrap_or_default()
    }
}

/// The buttons that lead to `goal`, if there is a way nearby.
fn head_for(view: &View, goal: CellPos) -> Option<Buttons> {
    let route = Route::up_to(view, goal, NEARBY);
    route.arrives.then(|| route.follow(view).unwrap_or_else(|| enter_or_use(view, goal)))
}
