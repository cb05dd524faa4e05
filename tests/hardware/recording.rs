//! Records frames of play, and notes which features of the picture they used.

use std::collections::BTreeSet;
use std::sync::Arc;

use emberwick::app::{Machine, Pilot, Scene};
use emberwick::autoplay::{Goal, Walker};
use emberwick::content::{Dir, Pack, ROOM_PIXELS, Role};
use emberwick::nes::{FramePlan, HEIGHT, Sprite, SpriteFlags};
use emberwick::present::BAR_LINES;
use emberwick::replay::Setup;
use emberwick::sim::{Actor, Buttons, HeroState, Input, World};

use crate::compare::FrameLog;
use crate::packs::TEST_PACK;

/// A cartridge is promised to hold this many frames, so longer recordings are cut into such lengths.
const CARTRIDGE_FRAMES: usize = 1800;
/// Long enough for one screen to fade out and the next to load and fade in.
const SCREEN_CHANGE_FRAMES: usize = 45;

/// Something that the comparison has to have covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// The screen of this name, fully lit.
    Screen(&'static str),
    /// A room sliding in, as the hero walks this way.
    Slide(Dir),
    /// A sprite that is behind the background, over a later one that is not.
    DoorwayMask,
    /// More than eight sprites on a line of the field.
    OverloadedLine,
    /// A picture at part brightness.
    Fade,
    /// Rendering off, while a screen loads.
    ForcedBlank,
    /// A hero on a map, more than a screen from its top and left edges.
    FreeScrolling,
    /// A place where only what is near a hero shows.
    Darkness,
    Dialogue,
    Boss,
}

#[derive(Clone)]
pub struct Recording {
    pub machine: Machine,
    pub frame_logs: Vec<FrameLog>,
    pub features: BTreeSet<Feature>,
    name: String,
    walkers: Vec<Walker>,
}

impl Recording {
    pub fn new(name: &str, setup: &Setup) -> Self {
        Self::of(&TEST_PACK, name, setup)
    }

    pub fn of(pack: &Arc<Pack>, name: &str, setup: &Setup) -> Self {
        Self {
            machine: Machine::new(pack.clone(), setup).unwrap(),
            frame_logs: Vec::new(),
            features: BTreeSet::new(),
            name: name.into(),
            walkers: (0..setup.players)
                .map(|player| Walker::new(player, setup.seed + u64::from(player)))
                .collect(),
        }
    }

    /// Plays and records one frame.
    pub fn frame(&mut self, input: &Input) {
        if self.frame_logs.last().is_none_or(|last| last.plans.len() == CARTRIDGE_FRAMES) {
            let start = self.machine.console.clone();
            let name = format!("{} from {}", self.name, start.frame());
            self.frame_logs.push(FrameLog { name, start, plans: Vec::new() });
        }
        self.machine.frame(input, None, None);
        self.frame_logs.last_mut().unwrap().plans.push(self.machine.plan().clone());
        self.features.extend(features(&self.machine));
    }

    /// Holds the first player's `buttons`.
    pub fn hold(&mut self, buttons: Buttons, frames: usize) -> &mut Self {
        (0..frames).for_each(|_| self.frame(&buttons.into()));
        self
    }

    /// Taps `button`, and waits for whatever screen it leads to.
    pub fn press(&mut self, button: Buttons) -> &mut Self {
        self.hold(button, 1).hold(Buttons::empty(), SCREEN_CHANGE_FRAMES)
    }

    /// Picks the first entry of the present menu that leads to `screen`.
    pub fn choose(&mut self, screen: &str) -> &mut Self {
        for _ in 0..8 {
            if self.clone().press(Buttons::A).machine.game.scene.name() == screen {
                return self.press(Buttons::A);
            }
            self.hold(Buttons::DOWN, 1).hold(Buttons::empty(), 3);
        }
        panic!("no entry of `{}` leads to `{screen}`", self.machine.game.scene.name());
    }

    /// Lets a seeded walker play each hero.
    pub fn wander(&mut self, frames: usize) -> &mut Self {
        for _ in 0..frames {
            let mut input = Input::default();
            for (pad, walker) in input.pads.iter_mut().zip(&mut self.walkers) {
                *pad = walker.pad(self.machine.pack(), self.machine.game.world());
            }
            self.frame(&input);
        }
        self
    }

    /// Lets the autoplayer play until it reaches `goal`.
    pub fn autoplay(&mut self, goal: Goal) -> &mut Self {
        let mut pilot = Pilot::new(&self.machine.game, goal);
        while let Some(input) = pilot.input(self.machine.pack(), &self.machine.game).unwrap() {
            self.frame(&input);
        }
        self
    }

    /// Wanders until `feature` is seen, keeping only the last few seconds of the way there.
    pub fn wander_to(&mut self, feature: Feature) -> &mut Self {
        for _ in 0..500 {
            self.frame_logs.clear();
            self.features.clear();
            if self.wander(300).features.contains(&feature) {
                return self;
            }
        }
        panic!("{}: the walkers never came to {feature:?}", self.name);
    }
}

fn features(machine: &Machine) -> impl Iterator<Item = Feature> {
    let (plan, scene) = (machine.plan(), machine.game.scene);
    let (renders, is_lit) = (plan.mask.renders(), machine.presenter().is_lit());
    let shows_field = renders && scene == Scene::Play;
    let hero = machine.game.world().and_then(|world| world.heroes().next());
    let slide = match hero.map(|hero| hero.state) {
        Some(HeroState::Crossing { heading }) if shows_field => Some(Feature::Slide(heading)),
        _ => None,
    };
    let conditions = [
        (Feature::Screen(scene.name()), renders && is_lit),
        (Feature::Fade, renders && !is_lit),
        (Feature::ForcedBlank, !renders),
        (Feature::DoorwayMask, shows_field && has_masked_sprite(plan)),
        (Feature::OverloadedLine, shows_field && has_overloaded_line(plan)),
    ];
    let field = machine.game.world().filter(|_| shows_field && is_lit);
    let field = field.and_then(|world| field_features(machine.pack(), world)).unwrap_or_default();
    conditions
        .into_iter()
        .filter_map(|(feature, holds)| holds.then_some(feature))
        .chain(slide)
        .chain(field)
}

fn field_features(pack: &Pack, world: &World) -> Option<Vec<Feature>> {
    let (room, hero) = world.hero(0)?;
    let is_boss = |foe: &Actor| pack.species[foe.species].role == Role::Boss;
    let conditions = [
        (Feature::FreeScrolling, hero.at().x > ROOM_PIXELS.x && hero.at().y > ROOM_PIXELS.y),
        (Feature::Darkness, world.def(pack, room.id).dark),
        (Feature::Dialogue, matches!(hero.state, HeroState::Talking(_))),
        (Feature::Boss, room.foes(pack).any(is_boss)),
    ];
    Some(conditions.into_iter().filter_map(|(feature, holds)| holds.then_some(feature)).collect())
}

fn visible_sprites(plan: &FramePlan) -> impl Iterator<Item = &Sprite> {
    plan.oam.iter().filter(|sprite| usize::from(sprite.y) < HEIGHT - 1)
}

fn has_masked_sprite(plan: &FramePlan) -> bool {
    let is_behind = |sprite: &Sprite| sprite.flags.contains(SpriteFlags::BEHIND);
    let overlap = |a: &Sprite, b: &Sprite| a.x.abs_diff(b.x) < 8 && a.y.abs_diff(b.y) < 16;
    visible_sprites(plan).enumerate().filter(|(_, mask)| is_behind(mask)).any(|(number, mask)| {
        visible_sprites(plan).skip(number).any(|later| !is_behind(later) && overlap(mask, later))
    })
}

fn has_overloaded_line(plan: &FramePlan) -> bool {
    let mut load = [0u8; HEIGHT + 16];
    for sprite in visible_sprites(plan) {
        load[usize::from(sprite.y) + 1..][..16].iter_mut().for_each(|count| *count += 1);
    }
    load[BAR_LINES as usize..HEIGHT].iter().any(|&count| count > 8)
}
