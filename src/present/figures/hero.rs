//! A hero, with what they hold and the marks around them.

use super::{FLOOR_DEPTH, FRONT_DEPTH, Kind, Pose, SpriteWriter, centre_of, sword};
use crate::content::art::Part;
use crate::content::{Art, Dir, Rect, Room, Xy};
use crate::present::doorway;
use crate::present::oam::Priority;
use crate::sim::{Acting, Hero, HeroState};

impl SpriteWriter<'_> {
    pub(super) fn hero(&mut self, hero: &Hero) {
        let pack = self.view.pack;
        let at = hero.at() - Xy::new(0, hero.height());
        let player = u32::from(hero.player);
        let clock = sword::clock_of(hero, &pack.rules.feel);
        let mut body = self.pose(pack.art(pose_of(hero, self.view.def)), hero.facing, clock, at);
        if let Some(Acting { animation: Some(animation), clock, .. }) = hero.acting() {
            body = self.pose(&pack.animations[animation], hero.facing, clock.into(), at);
        }
        body.palette = (body.palette + hero.player) % 2;
        let options = self.view.options;
        if matches!(hero.state, HeroState::Hurt { .. }) || options.less_flashing {
            body = body.flashing(hero.invulnerable_frames, options);
        }
        let overhead = |animation, height: i32| {
            self.pose(&pack.animations[animation], Dir::North, 4, at - Xy::new(0, height))
        };
        let carried = hero.carrying.and_then(|object| pack.objects[object].carried);
        let blade = self.blade(hero, at);
        let held = match hero.state {
            _ if blade.is_some() => blade.map(|pose| (pose, -1)),
            HeroState::Talking(talk) => talk.holding.map(|item| {
                let mut pose = overhead(pack.items[item].animation, 16);
                // Whatever offset it has when in use, it is held straight up.
                pose.at = pose.at - centre_of(pose.frame);
                (pose, 1)
            }),
            HeroState::Guarding(tool) => pack.tools[tool].animation.map(|id| {
                let pose = self.pose(&pack.animations[id], hero.facing, hero.clock.into(), at);
                (pose, if hero.facing == Dir::North { -1 } else { 1 })
            }),
            HeroState::Lift => carried.map(|animation| {
                let rise =
                    i32::from(hero.clock) * Hero::CARRY_HEIGHT / i32::from(Hero::LIFT_FRAMES);
                let mut pose = overhead(animation, rise);
                pose.at = pose.at + hero.facing.step() * (Hero::CARRY_HEIGHT - rise);
                (pose, 1)
            }),
            _ => carried.map(|animation| (overhead(animation, Hero::CARRY_HEIGHT), 1)),
        };

        let piece = |part: &Part| Rect::new(part.offset.x, part.offset.y, 8, 16);
        let pieces = || body.parts().chain(held.iter().flat_map(|(pose, _)| pose.parts()));
        let mut masks = doorway::masks(self.view, hero);
        masks.retain(|mask| {
            !matches!(hero.state, HeroState::Sword | HeroState::Spin)
                && !self.masked.contains(&mask.offset)
                && pieces().any(|it| piece(&it).overlaps(piece(mask)))
        });
        self.masked.extend(masks.iter().map(|mask| mask.offset));
        self.add(Kind::Mask, player, Priority::Always, i32::MAX, masks.into_iter());

        let is_local = self.view.local_heroes().take(2).any(|local| local.player == hero.player);
        let priority = if is_local { Priority::Always } else { Priority::Normal };
        let blinks = hero.invulnerable_frames % 6 >= 4
            && !options.less_flashing
            && matches!(hero.state, HeroState::Free | HeroState::Sword | HeroState::Spin);
        let is_gone = hero.state == HeroState::Falling
            && u32::from(hero.clock) >= pack.art(Art::Fall).length(hero.facing);
        if !blinks && !is_gone {
            self.add(Kind::Hero, player, priority, at.y * 2, body.parts());
        }
        if let Some((pose, nearer)) = held {
            self.add(Kind::Held, player, Priority::Normal, at.y * 2 + nearer, pose.parts());
        }
        self.blade_flame(hero, at, blade);
        self.spin_marks(hero, at, blade);
        if hero.height() > 2 {
            let shadow = self.effect(Art::Shadow, hero.at() + Xy::new(0, 6));
            self.add(
                Kind::Shadow,
                u32::MAX - 1 - player,
                Priority::Low,
                FLOOR_DEPTH,
                shadow.parts(),
            );
        }
        // There are only two palettes for heroes, so the third and fourth wear a mark.
        if hero.player >= 2 && !is_gone && hero.doorway(self.view.def).is_none() {
            let marker =
                Pose { palette: hero.player % 2, ..self.effect(Art::Marker, at - Xy::new(0, 14)) };
            self.add(Kind::Marker, player, Priority::Normal, FRONT_DEPTH, marker.parts());
        }
        if self.view.local_heroes().any(|local| local.player == hero.player) {
            self.hints(hero);
        }
    }

    /// A tool that has just been chosen, the prompt over what A would use, and the dash's charge.
    fn hints(&mut self, hero: &Hero) {
        let player = u32::from(hero.player);
        if let Some(item) = hero.tool.filter(|_| self.view.raised_tools[usize::from(hero.player)]) {
            let pack = self.view.pack;
            let animation = &pack.animations[pack.items[item].animation];
            let mut pose = self.pose(animation, Dir::North, 4, hero.at() - Xy::new(0, 18));
            pose.at = pose.at - centre_of(pose.frame);
            self.add(Kind::Tool, player, Priority::Normal, FRONT_DEPTH, pose.parts());
        }
        if let Some(target) = hero.prompt {
            // Never over the hero's own face.
            let offset = if hero.facing == Dir::South { Xy::new(13, -4) } else { Xy::new(0, -15) };
            let pose = self.effect(Art::Prompt, target + offset);
            self.add(Kind::Hint, player, Priority::Normal, FRONT_DEPTH, pose.parts());
        }
        if !hero.is_dash_ready()
            && hero.state != HeroState::Falling
            && hero.doorway(self.view.def).is_none()
        {
            let whole = self.view.pack.rules.feel.dash_recharge;
            let meter = self.meter(
                hero.at() + Xy::new(0, 12),
                2,
                whole.saturating_sub(hero.dash_cooldown),
                whole,
            );
            self.add(Kind::Charge, player, Priority::Normal, FRONT_DEPTH, meter.into_iter());
        }
    }

    /// The flame of a burning blade: on the blade while that is `swung`, and else beside the hero.
    fn blade_flame(&mut self, hero: &Hero, at: Xy, swung: Option<Pose>) {
        /// From the hero's centre, by facing.
        const HELD: [Xy; 4] = [Xy::new(8, -6), Xy::new(9, -5), Xy::new(-9, -4), Xy::new(-9, -5)];
        let sputter = self.view.pack.fire.as_ref().map_or(0, |fire| fire.sputter);
        let gutters = hero.flame <= sputter && hero.flame % 10 < 3;
        if !hero.is_burning() || gutters || hero.doorway(self.view.def).is_some() {
            return;
        }
        let offset = match swung {
            Some(blade) => centre_of(blade.frame) - Xy::new(0, 4),
            None => HELD[hero.facing as usize],
        };
        self.flame(hero.player.into(), hero.flame, at + offset, at.y * 2 + 2);
    }
}

fn pose_of(hero: &Hero, def: &Room) -> Art {
    let is_fall = |portal: u32| def.portals.get(portal as usize).is_some_and(|it| it.is_fall);
    let is_walking = match hero.state {
        HeroState::Sword | HeroState::Spin => return Art::Sword,
        HeroState::Lift => return Art::Lift,
        HeroState::Throw | HeroState::Grappling => return Art::Throw,
        HeroState::Departing(portal) if is_fall(portal) => return Art::Fall,
        HeroState::Dash { .. } | HeroState::Pulled { .. } | HeroState::Leaping { .. } => {
            return Art::Dash;
        }
        HeroState::Hurt { .. } => return Art::Hurt,
        HeroState::Falling => return Art::Fall,
        HeroState::Down => return Art::Down,
        HeroState::Talking(talk) if talk.holding.is_some() => return Art::HoldUp,
        HeroState::Watching(acting) => acting.is_walking(),
        HeroState::Free | HeroState::Guarding(_) => hero.walk_direction != Xy::ZERO,
        HeroState::Crossing { .. } | HeroState::Departing(_) => true,
        HeroState::Talking(_) | HeroState::Browsing | HeroState::Arriving => false,
    };
    match (hero.carrying.is_some(), is_walking) {
        (false, false) => Art::Idle,
        (false, true) => Art::Walk,
        (true, false) => Art::CarryIdle,
        (true, true) => Art::CarryWalk,
    }
}
