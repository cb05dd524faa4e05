//! What each event sounds and looks like, and which tune plays.

use super::{Presenter, View};
use crate::content::music::EffectId;
use crate::content::{Art, Cue, Moves, Music, Pack, Role, Sound, Tune, Xy};
use crate::sim::{Event, EventKind, Hero, PlayerId};

/// The low-health warning beeps this often, this many times, and then stops by itself.
const WARNING_PERIOD: u8 = 40;
const WARNING_BEEPS: u8 = 4;
/// Frames between the rings of a charm that is close to a secret.
const RING_PERIOD: u32 = 30;
const LOW_HEALTH: u8 = 2;
/// Pixels from the hero, along either axis, within which an event is heard and seen.
const HEARING_RANGE: i32 = 256;

impl Presenter {
    pub(super) fn react(&mut self, view: &View) {
        let pack = view.pack;
        self.particles.step(pack);
        self.lamp_run.step();
        for event in view.world.events().iter().filter(|event| event.room == view.room.id) {
            self.react_to(view, event);
        }
        view.local_heroes().for_each(|hero| self.ring_for_secrets(view, hero));
        let is_low = view.local_heroes().any(|hero| (1..=LOW_HEALTH).contains(&hero.health));
        self.warning =
            if is_low && !view.options.mutes_warning { self.warning.saturating_sub(1) } else { 0 };
        if self.warning % WARNING_PERIOD == 1 {
            self.play(pack, Sound::LowHealth);
        }

        let actors_tune =
            view.room.actors.iter().find_map(|actor| pack.species[actor.species].tune);
        let is_party_down = view.world.has_fallen();
        let tune = match view.room.staging.music(pack) {
            Music::Play(tune) => Some(tune),
            Music::Off => None,
            Music::Back => actors_tune.or(view.level.tune),
        };
        self.driver.play_tune(tune.filter(|_| !is_party_down));
        self.driver.set_voices(view.mood().and_then(|mood| mood.voices).unwrap_or(u8::MAX));
    }

    /// Rings a charm that senses a secret, twice as often in the nearer half of its radius.
    fn ring_for_secrets(&mut self, view: &View, hero: &Hero) {
        let View { pack, world, room, .. } = *view;
        let mut charms = world.progress().charms(pack, hero.player);
        let Some(charm) = charms.find(|charm| charm.senses > 0) else { return };
        if !world.tick.is_multiple_of(RING_PERIOD) || hero.talk().is_some() {
            return;
        }
        let is_off_beat = world.tick / RING_PERIOD % 2 == 1;
        let radius = i32::from(charm.senses) / if is_off_beat { 2 } else { 1 };
        let distance = world.progress().distance_to_secret(pack, room.id, hero.at());
        if distance.is_some_and(|distance| distance < radius) {
            self.particles.spawn(pack.art_id(Art::Spark), hero.at() - Xy::new(0, 16));
            if let Some(sound) = charm.sound {
                self.driver.play_effect(&pack.soundtrack, sound);
            }
        }
    }

    fn react_to(&mut self, view: &View, &Event { at, kind, .. }: &Event) {
        let pack = view.pack;
        let is_local = |player: PlayerId| view.local_heroes().any(|hero| hero.player == player);
        let is_boss = |species| pack.species[species].role == Role::Boss;
        // On a large map, what happens well off the screen is not heard.
        let gap = at - view.hero.at();
        let is_near = gap.x.abs().max(gap.y.abs()) < HEARING_RANGE;
        let fire = pack.fire.as_ref();
        let Moves { spin, parry, weight } = pack.rules.moves;
        let jolt = weight.map_or(0, |weight| weight.shake);
        let sound_id = |sound| Some(pack.sound(sound));
        let puff = Some(pack.art_id(Art::Puff));
        let spark = Some(pack.art_id(Art::Spark));
        let (sound, particle): (Option<EffectId>, _) = match kind {
            EventKind::Swung => (sound_id(Sound::Sword), None),
            EventKind::Charged => (spin.and_then(|it| it.charged_sound), None),
            EventKind::Spun => (spin.and_then(|it| it.sound), None),
            EventKind::RingThrown => (spin.and_then(|it| it.ring_sound), None),
            EventKind::Parried => {
                self.camera.shake_for(jolt);
                (parry.and_then(|it| it.sound), spark)
            }
            EventKind::HitHard => {
                self.camera.shake_for(jolt);
                (None, None)
            }
            EventKind::Lifted => (sound_id(Sound::Lift), None),
            EventKind::Thrown => (sound_id(Sound::Throw), None),
            EventKind::Dashed => (sound_id(Sound::Dash), None),
            EventKind::DashReady(player) => {
                (sound_id(Sound::DashReady).filter(|_| is_local(player)), None)
            }
            EventKind::HeroHurt(player) => {
                self.camera.shake_for(if is_local(player) { jolt } else { 0 });
                self.warning = WARNING_PERIOD * WARNING_BEEPS;
                (sound_id(Sound::Hurt), None)
            }
            EventKind::HeroDown(_) => (sound_id(Sound::Die), None),
            EventKind::Healed => (sound_id(Sound::Heal), spark),
            EventKind::Fell => (sound_id(Sound::Fall), None),
            EventKind::Entered(player) => {
                if player == view.hero.player {
                    self.particles = Default::default();
                }
                (None, None)
            }
            EventKind::Departed { stairs: true } => (sound_id(Sound::Stairs), None),
            EventKind::Departed { stairs: false } => (sound_id(Sound::Portal), None),
            EventKind::Hit(species) if is_boss(species) => (sound_id(Sound::BossHit), spark),
            EventKind::Hit(_) => (sound_id(Sound::Hit), weight.and(spark)),
            EventKind::Blocked => (sound_id(Sound::Blocked), spark),
            EventKind::Stunned => (sound_id(Sound::Stun), None),
            EventKind::Defeated(species) if is_boss(species) => {
                self.burst(pack, at, 9);
                (sound_id(Sound::BossDefeat), None)
            }
            EventKind::Defeated(_) => (sound_id(Sound::Defeat), puff),
            EventKind::Began(species, state) => {
                let state = &pack.species[species].states[usize::from(state)];
                if state.quake {
                    self.camera.shake();
                }
                (state.sound, None)
            }
            EventKind::Transformed | EventKind::Appeared => (sound_id(Sound::Transform), puff),
            EventKind::ToolUsed(tool) => (pack.tools[tool].sound, None),
            EventKind::Kindled => (fire.and_then(|it| it.catch_sound), None),
            EventKind::Sputtered => (fire.and_then(|it| it.sputter_sound), None),
            EventKind::Snuffed => (fire.and_then(|it| it.out_sound), fire.and_then(|it| it.smoke)),
            EventKind::LampLit { shelters } => {
                if is_near {
                    self.light_lamp(pack, at, shelters);
                }
                (None, None)
            }
            EventKind::Rested => (None, None),
            EventKind::Travelled => (pack.lamp_lighting.travel_sound, None),
            EventKind::Rebounded => (sound_id(Sound::Rebound), spark),
            EventKind::Caught => (sound_id(Sound::Catch), None),
            EventKind::Exploded => {
                self.burst(pack, at, 14);
                (sound_id(Sound::Blast), spark)
            }
            EventKind::Latched => (sound_id(Sound::Latch), spark),
            EventKind::Splashed => (sound_id(Sound::Splash), None),
            EventKind::Slid => (sound_id(Sound::Slide), None),
            EventKind::Used(object) => (pack.objects[object].sound, pack.objects[object].debris),
            EventKind::Withstood(object) => {
                let sound = pack.objects[object].refusal;
                let sound = sound.filter(|&it| !self.driver.is_playing_effect(it));
                (sound, sound.and(spark))
            }
            EventKind::Pushed => (sound_id(Sound::Push), None),
            EventKind::DoorOpened => (sound_id(Sound::DoorOpen), None),
            EventKind::DoorShut => (sound_id(Sound::DoorShut), None),
            EventKind::Unlocked => (sound_id(Sound::Unlock), spark),
            EventKind::Refused | EventKind::TurnedBack(_) | EventKind::RestartRefused(_) => {
                (sound_id(Sound::Locked), None)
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
            EventKind::Typed(player) => (sound_id(Sound::Text).filter(|_| is_local(player)), None),
            EventKind::ChoiceMoved(player) => {
                (sound_id(Sound::MenuMove).filter(|_| is_local(player)), None)
            }
            EventKind::Paid => (sound_id(Sound::Buy), None),
            EventKind::Cued(cue) => match cue.get(pack) {
                Some(&Cue::Sound(sound)) => (Some(sound), None),
                Some(&Cue::ScreenEffect(effect)) => return self.start_screen_effect(effect),
                Some(&Cue::Fanfare(tune)) => {
                    self.driver.play_fanfare(tune);
                    (None, None)
                }
                _ => (None, None),
            },
        };
        if is_near {
            if let Some(sound) = sound {
                self.driver.play_effect(&pack.soundtrack, sound);
            }
            if let Some(animation) = particle {
                self.particles.spawn(animation, at);
            }
        }
    }

    /// Shakes the screen, and puts a puff on each side of `at`.
    fn burst(&mut self, pack: &Pack, at: Xy, reach: i32) {
        self.camera.shake();
        // At different heights, so that they do not all count toward one line's 8 sprites.
        for (x, y) in [(-4, -3), (3, -4), (-3, 4), (4, 3)] {
            self.particles
                .spawn(pack.art_id(Art::Puff), at + Xy::new(x * reach / 4, y * reach / 4));
        }
    }
}
