//! The built-in game's bosses punish a hero who fights without thinking.

use std::sync::LazyLock;

use emberwick::app::Game;
use emberwick::autoplay::{BossTrial, BossTrials, Tactic};
use emberwick::replay::Setup;

use crate::packs::GAME;
use crate::run::{STORY, seeds};

/// Each fight as the story first comes to it.
static TRIALS: LazyLock<Vec<BossTrial>> = LazyLock::new(|| {
    let mut game = Game::new(&GAME, &Setup::default()).unwrap();
    let mut met = BossTrials::default();
    for input in STORY.iter() {
        game.step(&GAME, input, &mut Default::default());
        met.watch(&GAME, game.world());
    }
    met.trials
});

#[test]
fn mashing_or_spinning_on_the_spot_costs_half_of_the_health_against_every_boss() {
    assert_eq!(TRIALS.len(), 9);
    for trial in TRIALS.iter() {
        for tactic in [Tactic::Mash, Tactic::Turn, Tactic::Spin] {
            let mut lost: Vec<_> =
                seeds(5).map(|seed| trial.run(&GAME, tactic, seed).health_lost).collect();
            lost.sort_unstable();
            assert!(lost[lost.len() / 2] >= 50, "{}, {tactic:?}: {lost:?}", trial.name);
        }
    }
}

#[test]
fn no_tactic_that_ignores_its_attacks_beats_any_boss() {
    for trial in TRIALS.iter() {
        let count = if trial.name == "bone-warden" { 20 } else { 3 };
        for tactic in Tactic::all(&GAME) {
            for seed in seeds(count) {
                let is_beaten = trial.run(&GAME, tactic, seed).is_boss_beaten;
                assert!(!is_beaten, "{}, {tactic:?}, seed {seed}", trial.name);
            }
        }
    }
}
