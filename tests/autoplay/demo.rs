//! The title's demo.

use emberwick::replay::Setup;
use emberwick::sim::{Buttons, EventKind, Input};

use crate::packs::TEST_PACK;
use crate::run::Run;

const SECOND: usize = 60;

fn wait(run: &mut Run, frames: usize) {
    (0..frames).for_each(|_| run.frame(&Input::default()));
}

fn idle_for(frames: usize) -> Run {
    let mut run = Run::new(&TEST_PACK, &Setup::default());
    wait(&mut run, frames);
    run
}

#[test]
fn an_idle_title_shows_a_fight_and_comes_back_with_nothing_saved() {
    let mut run = idle_for(19 * SECOND);
    assert_eq!(run.scenes, ["title"]);
    wait(&mut run, 20 * SECOND);
    assert!(run.machine.game.is_demo());
    // As when the window is closed.
    run.machine.game.save(&TEST_PACK);
    wait(&mut run, 30 * SECOND);
    assert_eq!(run.scenes, ["title", "play", "title"]);
    assert!(run.events.iter().any(|event| matches!(event, EventKind::Defeated(_))));
    let game = &run.machine.game;
    assert_eq!((&game.profile, game.profile_edition), (&Setup::default().profile, 0));
}

#[test]
fn any_button_of_any_pad_ends_it_and_chooses_nothing() {
    // In the fade to the demo, while its picture loads, and in play.
    for frames in [20 * SECOND + 2, 20 * SECOND + 20, 23 * SECOND] {
        let demo = idle_for(frames).machine.game;
        assert!(demo.is_demo());
        for (button, player) in Buttons::all().iter().zip((0..4).cycle()) {
            let (mut game, mut input) = (demo.clone(), Input::default());
            input.pads[player] = button;
            (0..SECOND).for_each(|_| game.step(&TEST_PACK, &input, &mut Default::default()));
            assert_eq!((game.scene.name(), game.world().is_some()), ("title", false), "{button:?}");
        }
    }
}

#[test]
fn a_game_begun_after_it_is_the_same_as_one_begun_before() {
    let first_world = |idle| {
        let mut run = idle_for(idle);
        for button in [Buttons::B, Buttons::A, Buttons::A, Buttons::A] {
            run.frame(&button.into());
            wait(&mut run, SECOND);
        }
        run.world().hash()
    };
    assert_eq!(first_world(SECOND), first_world(25 * SECOND));
}

#[test]
fn it_plays_alike_through_a_restore_at_every_frame() {
    let mut plain = idle_for(19 * SECOND).machine;
    let (mut restored, mut state) = (plain.clone(), Vec::new());
    for _ in 0..50 * SECOND {
        restored.save_state(&mut state).unwrap();
        restored.load_state(&state).unwrap();
        plain.frame(&Input::default(), None, None);
        restored.frame(&Input::default(), None, None);
        assert_eq!(restored.game.encode(), plain.game.encode());
        assert_eq!(restored.plan(), plain.plan());
    }
}
