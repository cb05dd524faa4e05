//! Everything that is drawn with sprites.

mod hero;
mod machines;
mod sword;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::darkness::Light;
use super::dialogue::Panel;
use super::oam::{Key, Oam, Priority};
use super::particles::Particle;
use super::world_map::MapHero;
use super::{BAR_LINES, PresentOptions, View, doorway};
use crate::content::art::{Animation, Frame, Page, Part, RoomSprites};
use crate::content::{Art, Behaviour, Dir, Guard, Pack, Rect, Role, Xy};
use crate::nes::{FramePlan, HEIGHT, Sprite, SpriteFlags};
use crate::sim::{Actor, Hero, Missile, MissileKind, MissilePhase, PLAYERS, Pickup};

/// An enemy with this much health shows how much is left.
const MIN_HEALTH_FOR_METER: u8 = 4;
/// Depths that are in front of or under everything that stands on the floor.
const FRONT_DEPTH: i32 = 1 << 24;
const FLOOR_DEPTH: i32 = -FRONT_DEPTH;

/// The kinds of figure, which with a number make a [`Key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Kind {
    Mask,
    Hero,
    Held,
    Trail,
    Marker,
    Hint,
    Charge,
    Actor,
    Badge,
    Health,
    Shadow,
    Missile,
    Movable,
    Ray,
    Pickup,
    Particle,
    Flame,
    Portrait,
    Tool,
}

/// One frame of an animation, somewhere in the room.
#[derive(Clone, Copy)]
struct Pose<'a> {
    frame: &'a Frame,
    at: Xy,
    palette: u8,
}

impl Pose<'_> {
    /// Its pieces, placed in the room and with their palette.
    fn parts(self) -> impl Iterator<Item = Part> {
        self.frame.parts.iter().map(move |part| Part {
            offset: self.at + part.offset,
            flips: part.flips | SpriteFlags::palette(self.palette),
            ..*part
        })
    }

    /// Alternates with a hero's palette while `frames` counts down, or with less flashing stays in
    /// it. The room's own palettes would not do, since they may be unset.
    fn flashing(self, frames: u8, options: PresentOptions) -> Self {
        let turns = if options.less_flashing { frames.min(1) } else { frames.div_ceil(2) };
        let other = u8::from(self.palette != 1);
        Self { palette: if turns % 2 == 1 { other } else { self.palette }, ..self }
    }
}

struct SpriteWriter<'a> {
    oam: &'a mut Oam,
    view: &'a View<'a>,
    page: Option<&'a Page>,
    /// Whether tile numbers wait for the frame's banks to be chosen.
    is_grouped: bool,
    /// From the room's pixels to the screen's.
    shift: Xy,
    /// The first scanline on which they show.
    top: i32,
    /// Where the frame's masks so far are. Heroes in one doorway share them.
    masked: ArrayVec<Xy, { PLAYERS * doorway::MAX_MASKS }>,
}

/// Fills the plan's sprites and sprite banks. `corner` is the room's pixel at the field's top left.
pub(super) fn draw(
    oam: &mut Oam,
    view: &View,
    corner: Xy,
    light: &Light,
    particles: &[Particle],
    panel: Option<Panel>,
    plan: &mut FramePlan,
) {
    let View { pack, def, room, .. } = *view;
    let boss = room.boss(pack);
    let boss = boss.map(|boss| {
        let (animation, clock) = boss.animation(pack);
        pack.animations[animation].frame(boss.facing, clock)
    });
    let page = pack.sprites.page(&def.sprites, boss);
    let selection = pack.sprites.selection(&def.sprites, page);

    let shift = Xy::new(0, BAR_LINES) - corner;
    let mut writer = SpriteWriter {
        oam,
        view,
        page,
        is_grouped: selection.is_some(),
        shift,
        top: 0,
        masked: ArrayVec::new(),
    };
    if let Some((portrait, clock)) = panel.and_then(|it| it.portrait) {
        let at = Panel::PORTRAIT_CENTRE - shift;
        let pose = writer.pose(&pack.animations[portrait], Dir::South, clock, at);
        writer.add(Kind::Portrait, 0, Priority::Always, FRONT_DEPTH, pose.parts());
    }
    writer.top = panel.map_or(BAR_LINES, |it| it.bottom());
    let near_screen = Rect::new(corner.x - 48, corner.y - 48, 256 + 96, 192 + 96);
    let is_seen = |at: Xy| near_screen.contains(at) && light.reaches(at);
    let shines = |actor: &Actor| actor.shines(pack) && near_screen.contains(actor.at());
    room.heroes.iter().for_each(|hero| writer.hero(hero));
    room.missiles.iter().for_each(|missile| writer.missile(missile));
    room.actors
        .iter()
        .filter(|it| is_seen(it.at()) || shines(it))
        .for_each(|actor| writer.actor(actor));
    writer.machines(is_seen);
    room.pickups.iter().filter(|it| is_seen(it.at)).for_each(|pickup| writer.pickup(pickup));
    for (particle, at) in particles.iter().map(|it| (it, it.at(pack))).filter(|it| is_seen(it.1)) {
        let pose = writer.pose(&pack.animations[particle.animation], Dir::South, particle.age, at);
        writer.add(Kind::Particle, particle.serial, Priority::Low, FRONT_DEPTH, pose.parts());
    }
    let [a, b, c] = pack.sprites.common_banks;
    plan.sprite_banks = match selection {
        Some(selection) => writer.oam.choose_banks(selection),
        None => [a, b, c, page.map_or(c, |page| page.bank)],
    };
    writer.oam.arrange(&mut plan.oam, view.options.is_flicker_free);
}

/// Fills the plan's sprites and sprite banks for a page that shows the world map.
pub(super) fn draw_on_map(oam: &mut Oam, pack: &Pack, hero: MapHero, plan: &mut FramePlan) {
    let banks = &pack.sprites;
    let walk = pack.art(Art::Walk);
    let own = banks.common_palettes.iter().position(|&palette| palette == walk.palette);
    let palette = (own.unwrap_or(0) as u8 + hero.player) % 2;
    let pose = Pose { frame: walk.frame(Dir::South, hero.clock / 2), at: hero.at, palette };
    let selection = banks.selection(&RoomSprites::default(), None);
    let sprites = pose.parts().filter_map(|part| {
        let x = u8::try_from(part.offset.x).ok()?;
        let y = u8::try_from(part.offset.y - 1).ok()?;
        let tile = if selection.is_some() { 0 } else { banks.tile(None, part.piece)? };
        Some((Sprite { y, tile, flags: part.flips, x }, part.piece))
    });
    oam.add((Kind::Hero, hero.player.into()), Priority::Always, 0, sprites);
    let [a, b, c] = banks.common_banks;
    plan.sprite_banks = selection.map_or([a, b, c, c], |selection| oam.choose_banks(selection));
    oam.arrange(&mut plan.oam, false);
}

impl<'a> SpriteWriter<'a> {
    fn pose(&self, animation: &'a Animation, facing: Dir, clock: u32, at: Xy) -> Pose<'a> {
        let common = self.view.pack.sprites.common_palettes;
        let own = self.view.def.sprites.palettes;
        let palette = common.iter().chain(&own).position(|&palette| palette == animation.palette);
        Pose { frame: animation.frame(facing, clock), at, palette: palette.unwrap_or(0) as u8 }
    }

    /// A required effect, on the world's clock.
    fn effect(&self, art: Art, at: Xy) -> Pose<'a> {
        self.pose(self.view.pack.art(art), Dir::South, self.view.world.tick, at)
    }

    fn add(
        &mut self,
        kind: Kind,
        number: u32,
        priority: Priority,
        depth: i32,
        parts: impl Iterator<Item = Part>,
    ) {
        let banks = &self.view.pack.sprites;
        let page = self.page;
        let is_grouped = self.is_grouped;
        let shift = self.shift;
        let lines = (self.top - 15).max(1)..HEIGHT as i32;
        let sprites = parts.filter_map(|part| {
            let at = part.offset + shift;
            // The console cannot hang a sprite off the left edge.
            let x = u8::try_from(at.x).ok()?;
            let y = lines.contains(&at.y).then(|| (at.y - 1) as u8)?;
            let tile = if is_grouped { 0 } else { banks.tile(page, part.piece)? };
            Some((Sprite { y, tile, flags: part.flips, x }, part.piece))
        });
        let key: Key = (kind, number);
        self.oam.add(key, priority, depth, sprites);
    }

    fn meter(&self, centre: Xy, segments: i32, filled: u8, whole: u8) -> ArrayVec<Part, 8> {
        let frames = self.view.pack.art(Art::Meter).clip(Dir::South);
        let steps = frames.len() as i32 - 1;
        let filled =
            (i32::from(filled) * segments * steps + i32::from(whole) - 1) / i32::from(whole.max(1));
        let segment = |index: i32| Pose {
            frame: &frames[(filled - index * steps).clamp(0, steps) as usize],
            ..self.effect(Art::Meter, centre + Xy::new(index * 8 - (segments - 1) * 4, 0))
        };
        (0..segments).flat_map(|index| segment(index).parts()).take(8).collect()
    }

    fn actor(&mut self, actor: &Actor) {
        let pack = self.view.pack;
        let serial = u32::from(actor.serial);
        let species = &pack.species[actor.species];
        let state = actor.state(pack);
        let ground = actor.at();
        let height = actor.height(pack);
        let at = ground - Xy::new(0, height);
        let (animation, clock) = actor.animation(pack);
        let mut pose = self.pose(&pack.animations[animation], actor.facing, clock, at);
        if actor.falling > 0 {
            // It sinks, and blinks for the last part of the fall.
            pose.at.y += (i32::from(Actor::FALL_FRAMES) - i32::from(actor.falling)) / 6;
            if actor.falling < 16 && actor.falling % 4 < 2 {
                return;
            }
        }
        let options = PresentOptions {
            less_flashing: self.view.options.less_flashing || species.is_large(),
            ..self.view.options
        };
        self.add(
            Kind::Actor,
            serial,
            Priority::Normal,
            ground.y * 2,
            pose.flashing(actor.flash, options).parts(),
        );
        if height > 2 {
            let shadow = self.effect(Art::Shadow, ground + Xy::new(0, 6));
            self.add(Kind::Shadow, serial, Priority::Low, FLOOR_DEPTH, shadow.parts());
        }

        let top = pose.frame.parts.iter().map(|part| part.offset.y).min().unwrap_or(0);
        let mut above = at + Xy::new(0, top - 6);
        if let Some(large) = pose.frame.large_pose {
            // A large figure may reach the top of the room, where its meter would be out of sight.
            above.y = (above.y + large.offset.y).max(13);
        }
        let is_wounded = species.health >= MIN_HEALTH_FOR_METER && actor.health < species.health;
        let is_boss = species.role == Role::Boss;
        if (is_boss || is_wounded) && state.guard != Guard::Faded {
            let segments = if is_boss { 3 } else { 2 };
            let meter = self.meter(above + Xy::new(0, 3), segments, actor.health, species.health);
            self.add(Kind::Health, serial, Priority::Normal, FRONT_DEPTH, meter.into_iter());
            above.y -= 5;
        }
        let badge = match state.badge {
            _ if actor.stunned > 0 => Some(self.effect(Art::Stun, above + Xy::new(0, 3))),
            badge => badge
                .map(|id| self.pose(&pack.animations[id], actor.facing, actor.clock.into(), above)),
        };
        if let Some(badge) = badge {
            self.add(Kind::Badge, serial, Priority::Normal, FRONT_DEPTH, badge.parts());
        }
    }

    fn missile(&mut self, missile: &Missile) {
        let pack = self.view.pack;
        let ground = missile.position.pixel();
        let (animation, number) = match missile.kind {
            MissileKind::Thrown(object) => (pack.objects[object].carried, 0),
            MissileKind::Tool(tool, _) => (pack.tools[tool].animation, 2 + tool.index() as u32),
            MissileKind::Ring(number) => return self.ring_flame(missile, number),
            MissileKind::Reflected(species) => {
                let species = &pack.species[species];
                (Some(species.states[usize::from(species.start)].animation), 1)
            }
        };
        let Some(animation) = animation.map(|id| &pack.animations[id]) else { return };
        let behaviour = missile.tool().map(|tool| pack.tools[tool].behaviour);
        let tumbles = matches!(missile.kind, MissileKind::Thrown(_))
            || matches!(behaviour, Some(Behaviour::Return | Behaviour::Lay));
        let facing = if tumbles { Dir::South } else { missile.facing() };
        let key = number << 16 | u32::from(missile.owner) << 8;
        let height = missile.height(pack);
        let at = ground - Xy::new(0, height);
        let mut pose = self.pose(animation, facing, missile.age.into(), at);
        if let MissileKind::Tool(_, MissilePhase::Fuse(fuse @ ..40)) = missile.kind {
            pose = pose.flashing(fuse / 2, self.view.options);
        } else if behaviour == Some(Behaviour::Pull) {
            self.chain(missile, key);
        }
        // Something that is thrown burning has its flame in its own picture.
        let is_fire = matches!(missile.kind, MissileKind::Thrown(it) if pack.objects[it].burns);
        if missile.strike.is_alight() && !is_fire {
            self.flame(key | 0x80, u16::MAX, at - Xy::new(0, 5), FRONT_DEPTH);
        }
        self.add(Kind::Missile, key, Priority::Normal, FRONT_DEPTH - 1, pose.parts());
        if height > 2 {
            let shadow = self.effect(Art::Shadow, ground + Xy::new(0, 6));
            self.add(Kind::Shadow, u32::MAX - key, Priority::Low, FLOOR_DEPTH, shadow.parts());
        }
    }

    /// A flame that has this many frames `left`.
    fn flame(&mut self, number: u32, left: u16, at: Xy, depth: i32) {
        let pack = self.view.pack;
        let Some(flame) = pack.fire.as_ref().and_then(|fire| fire.flame(left)) else { return };
        let pose = self.pose(&pack.animations[flame], Dir::South, self.view.world.tick, at);
        self.add(Kind::Flame, number, Priority::Normal, depth, pose.parts());
    }

    /// Three links stand for the whole chain, which would fill its lines.
    fn chain(&mut self, hook: &Missile, key: u32) {
        let Some(hand) = self.view.room.hero(hook.owner).map(Hero::at) else { return };
        let gap = hook.position.pixel() - hand;
        let links = [1, 2, 3]
            .map(|it| self.effect(Art::Link, hand + Xy::new(gap.x * it / 4, gap.y * it / 4)));
        let parts = links.into_iter().flat_map(Pose::parts);
        self.add(Kind::Missile, key | 0x80, Priority::Normal, FLOOR_DEPTH + 2, parts);
    }

    fn pickup(&mut self, pickup: &Pickup) {
        const BOUNCE_FRAMES: i32 = 14;
        const FADING_FRAMES: u16 = 90;
        let pack = self.view.pack;
        let age = i32::from(pickup.age);
        let is_fading =
            pickup.frames_left(&pack.rules.feel).is_some_and(|left| left < FADING_FRAMES);
        if is_fading && age % 8 >= 5 {
            return;
        }
        let at = pickup.at - Xy::new(0, (age * (BOUNCE_FRAMES - age).max(0)) / 8);
        let animation = &pack.animations[pack.items[pickup.item].animation];
        let pose = self.pose(animation, Dir::North, self.view.world.tick, at);
        let key = number_of(pickup);
        self.add(Kind::Pickup, key, Priority::Normal, FLOOR_DEPTH + 1, pose.parts());
    }
}

/// A pickup has no serial, so its position identifies it.
pub(super) fn number_of(pickup: &Pickup) -> u32 {
    (pickup.at.x as u32) << 16 | pickup.at.y as u32 & 0xFFFF
}

/// The middle of a frame's pieces, from its actor's centre.
fn centre_of(frame: &Frame) -> Xy {
    let sum = frame.parts.iter().fold(Xy::ZERO, |sum, part| sum + part.offset + Xy::new(4, 8));
    let count = frame.parts.len().max(1) as i32;
    Xy::new(sum.x / count, sum.y / count)
}
