//! What each event sounds and looks like, and which tune plays.

use serde::{Deserialize, Serialize};

use super::{Presenter, View};
use crate::content::art::Animation;
use crate::content::music::EffectId;
use crate::content::{Art, Dir, Id, Pack, Role, Sound, Tune, Xy};
use crate::sim::{Event, EventKind, Slot, is_in_range};

/// The low-health warning beeps this often, this many times, and then stops by itself.
const WARNING_PERIOD: u8 = 40;
const WARNING_BEEPS: u8 = 4;
const LOW_HEALTH: u8 = 2;
/// Pixels from the hero, along either axis, within which an event is heard and seen.
const HEARING_RANGE: i32 = 256;

/// An animation that plays once and touches nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Particle {
    pub animation: Id<Animation>,
    pub at: Xy,
    pub age: u32,
    pub serial: u32,
}

impl Particle {
    pub fn is_valid(&self, pack: &Pack) -> bool {
        pack.animations.has(self.animation) && self.is_playing(pack) && is_in_range(self.at)
    }

    fn is_playing(&self, pack: &Pack) -> bool {
        self.age < pack.animations[self.animation].length(Dir::South)
    }
}

impl Presenter {
    pub(super) fn react(&mut self, view: &View) {
        let pack = view.pack;
        self.particles.retain(|particle| {
            particle.age += 1;
            particle.is_playing(pack)
        });
        for event in view.world.events().iter().filter(|event| event.room == view.room.id) {
            self.react_to(view, event);
        }
        let is_low = view.local_heroes().any(|hero| (1..=LOW_HEALTH).contains(&hero.health));
        self.warning =
            if is_low && !view.options.mutes_warning { self.warning.saturating_sub(1) } else { 0 };
        if self.warning % WARNING_PERIOD == 1 {
            self.play(pack, Sound::LowHealth);
        }

        let actors_tune =
            view.room.actors.iter().find_map(|actor| pack.species[actor.species].tune);
        let is_party_down = view.world.has_fallen();
        self.driver.play_tune(actors_tune.or(view.level.tune).filter(|_| !is_party_down));
        self.driver.set_voices(view.mood().and_then(|mood| mood.voices).unwrap_or(u8::MAX));
    }

    fn react_to(&mut self, view: &View, &Event { at, kind, .. }: &Event) {
        let pack = view.pack;
        let is_local = |slot: Slot| view.local_heroes().any(|hero| hero.slot == slot);
        let is_boss = |species| pack.species[species].role == Role::Boss;
        let stock = |sound| Some(pack.sound(sound));
        let (puff, spark) = (Some(pack.art_id(Art::Puff)), Some(pack.art_id(Art::Spark)));
        let (sound, particle): (Option<EffectId>, _) = match kind {
            EventKind::Swung => (stock(Sound::Sword), None),
            EventKind::Lifted => (stock(Sound::Lift), None),
            EventKind::Thrown => (stock(Sound::Throw), None),
            EventKind::Dashed => (stock(Sound::Dash), None),
            EventKind::DashReady(slot) => {
                (stock(Sound::DashReady).filter(|_| is_local(slot)), None)
            }
            EventKind::HeroHurt(_) => {
                self.warning = WARNING_PERIOD * WARNING_BEEPS;
                (stock(Sound::Hurt), None)
            }
            EventKind::HeroDown(_) => (stock(Sound::Die), None),
            EventKind::Healed => (stock(Sound::Heal), spark),
            EventKind::Fell => (stock(Sound::Fall), None),
            EventKind::Entered(slot) => {
                self.particles.retain(|_| slot != view.hero.slot);
                (None, None)
            }
            EventKind::Departed { stairs: true } => (stock(Sound::Stairs), None),
            EventKind::Departed { stairs: false } => (stock(Sound::Portal), None),
            EventKind::Hit(species) if is_boss(species) => (stock(Sound::BossHit), spark),
            EventKind::Hit(_) => (stock(Sound::Hit), None),
            EventKind::Blocked => (stock(Sound::Blocked), spark),
            EventKind::Stunned => (stock(Sound::Stun), None),
            EventKind::Defeated(species) if is_boss(species) => {
                self.burst(pack, at, 9);
                (stock(Sound::BossDefeat), None)
            }
            EventKind::Defeated(_) => (stock(Sound::Defeat), puff),
            EventKind::Began(species, state) => {
                let state = &pack.species[species].states[usize::from(state)];
                if state.quake {
                    self.camera.shake();
                }
                (state.sound, None)
            }
            EventKind::Transformed | EventKind::Appeared => (stock(Sound::Transform), puff),
            EventKind::BoomerangSpun => (stock(Sound::Boomerang), None),
            EventKind::ArrowFired => (stock(Sound::Arrow), None),
            EventKind::Rebounded => (stock(Sound::Rebound), spark),
            EventKind::Caught => (stock(Sound::Catch), None),
            EventKind::FlameFired => (stock(Sound::Flame), None),
            EventKind::BombLaid => (stock(Sound::Fuse), None),
            EventKind::Exploded => {
                self.burst(pack, at, 14);
                (stock(Sound::Blast), spark)
            }
            EventKind::HookCast => (stock(Sound::Hook), None),
            EventKind::Latched => (stock(Sound::Latch), spark),
            EventKind::Splashed => (stock(Sound::Splash), None),
            EventKind::Slid => (stock(Sound::Slide), None),
            EventKind::Used(object) => (pack.objects[object].sound, pack.objects[object].debris),
            EventKind::Pushed => (stock(Sound::Push), None),
            EventKind::DoorOpened => (stock(Sound::DoorOpen), None),
            EventKind::DoorShut => (stock(Sound::DoorShut), None),
            EventKind::Unlocked => (stock(Sound::Unlock), spark),
            EventKind::Refused | EventKind::TurnedBack(_) | EventKind::RestartRefused(_) => {
                (stock(Sound::Locked), None)
            }
            EventKind::Secret => {
                self.driver.play_fanfare(pack.tune(Tune::Secret));
                (None, None)
            }
            EventKind::Got(item) => {
                if let Some(fanfare) = pack.items[item].fanfare {
                    self.driver.play_fanfare(fanfare);
                }
                (pack.items[item].sound, None)
            }
            EventKind::Typed(slot) => (stock(Sound::Text).filter(|_| is_local(slot)), None),
            EventKind::ChoiceMoved(slot) => {
                (stock(Sound::MenuMove).filter(|_| is_local(slot)), None)
            }
            EventKind::Paid => (stock(Sound::Buy), None),
        };
        // On a large map, what happens well off the screen is not heard.
        let gap = at - view.hero.at();
        if gap.x.abs().max(gap.y.abs()) < HEARING_RANGE {
            if let Some(sound) = sound {
                self.driver.play_effect(&pack.soundtrack, sound);
            }
            if let Some(animation) = particle {
                self.spawn_particle(animation, at);
            }
        }
    }

    /// Shakes the screen, and puts a puff on each side of `at`.
    fn burst(&mut self, pack: &Pack, at: Xy, reach: i32) {
        self.camera.shake();
        // At different heights, so that they do not all count toward one line's 8 sprites.
        for (x, y) in [(-4, -3), (3, -4), (-3, 4), (4, 3)] {
            self.spawn_particle(pack.art_id(Art::Puff), at + Xy::new(x * reach / 4, y * reach / 4));
        }
    }

    fn spawn_particle(&mut self, animation: Id<Animation>, at: Xy) {
        if self.particles.is_full() {
            self.particles.remove(0);
        }
        let serial = self.particles.last().map_or(0, |last| last.serial.wrapping_add(1));
        self.particles.push(Particle { animation, at, age: 0, serial });
    }
}
