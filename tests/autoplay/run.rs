//! Runs the autoplayer, and checks every frame of it.

use std::sync::{Arc, LazyLock};

use emberwick::app::{Game, Machine, Pilot};
use emberwick::autoplay::{Goal, Stuck};
use emberwick::content::{Pack, Role};
use emberwick::replay::Setup;
use emberwick::sim::{Event, EventKind, Input, World};

use crate::packs::GAME;
use crate::scale::scaled;

/// `count` seeds, times `EMBERWICK_SWEEP` if that is set.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..scaled(count)
}

/// The inputs with which the autoplayer wins the shipping game from `Setup::default()`. Choosing
/// them is most of the cost of a run, so the tests that can do so share them.
pub static STORY: LazyLock<Vec<Input>> = LazyLock::new(|| {
    let mut game = Game::new(&GAME, &Setup::default()).unwrap();
    let mut pilot = Pilot::new(&game, Goal::Ending);
    let mut inputs = Vec::new();
    while let Some(input) = pilot.input(&GAME, &game).unwrap_or_else(|stuck| panic!("{stuck}")) {
        assert!(input.commands.is_empty());
        game.step(&GAME, &input, &mut Default::default());
        inputs.push(input);
    }
    inputs
});

pub struct Run {
    pub machine: Machine,
    pub events: Vec<EventKind>,
    /// Each screen that came up, in order.
    pub scenes: Vec<&'static str>,
    /// The boss who was in the room, for each wound that was taken beside one.
    pub hurt_by: Vec<String>,
    pub name: String,
    /// Lit frames in a row that have lacked a tile.
    late: u32,
}

impl Run {
    pub fn new(pack: &Arc<Pack>, setup: &Setup) -> Self {
        let Setup { seed, difficulty, players, .. } = setup;
        let name = format!("seed {seed}, {}, {players} playing", difficulty.name());
        let machine = Machine::new(pack.clone(), setup).unwrap();
        Self { machine, events: Vec::new(), scenes: Vec::new(), hurt_by: Vec::new(), name, late: 0 }
    }

    /// Plays one frame, which must be free of violations and, when fully lit, of late tiles.
    /// Only a page of the pause menu, which is turned in the light, is more than a frame can send:
    /// its 476 tiles take up to five. The rows that a large figure leaves take as long, and are black
    /// meanwhile.
    pub fn frame(&mut self, input: &Input) {
        self.machine.frame(input, None, None);
        let Self { machine, name, late, .. } = &mut *self;
        let (presenter, frame) = (machine.presenter(), machine.console.frame());
        assert_eq!(machine.console.first_violation(), None, "{name}");
        *late = if presenter.is_up_to_date() || !presenter.is_lit() { 0 } else { *late + 1 };
        let is_excused = machine.game.scene.name() == "pause" || presenter.is_hiding_rows();
        let allowed = if is_excused { 4 } else { 0 };
        assert!(*late <= allowed, "{name}: frame {frame} of {} is late", machine.game.scene.name());
        if let Some(world) = self.machine.game.world().filter(|_| self.machine.game.has_ticked()) {
            let pack = self.machine.pack();
            let is_wound =
                |it: &&Event| matches!(it.kind, EventKind::HeroHurt(_) | EventKind::HeroDown(_));
            for _ in world.events().iter().filter(is_wound) {
                let foes = world.rooms.iter().flat_map(|room| room.foes(pack));
                let bosses = foes.filter(|it| pack.species[it.species].role == Role::Boss);
                self.hurt_by.extend(bosses.map(|it| pack.species.name(it.species).to_owned()));
            }
            self.events.extend(world.events().iter().map(|event| event.kind));
        }
        self.scenes.push(self.machine.game.scene.name());
        self.scenes.dedup();
    }

    /// Lets the autoplayer take over, with nothing but the pads.
    pub fn try_for(&mut self, goal: Goal) -> Result<(), Stuck> {
        let (pack, mut pilot) = (self.machine.pack().clone(), Pilot::new(&self.machine.game, goal));
        while let Some(input) = pilot.input(&pack, &self.machine.game)? {
            assert!(input.commands.is_empty());
            self.frame(&input);
        }
        Ok(())
    }

    pub fn reach(mut self, goal: Goal) -> Self {
        self.try_for(goal).unwrap_or_else(|stuck| panic!("{}: {stuck}", self.name));
        self
    }

    pub fn world(&self) -> &World {
        self.machine.game.world().unwrap()
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.events.iter().filter(|&&event| event == kind).count()
    }
}
