//! When the player counts as being at the game.

use std::time::Duration;

use emberwick::frontend::attention::{Attention, OurWindow};
use emberwick::frontend::controls::Event;

use crate::harness::*;

#[test]
fn the_game_is_in_front_while_either_window_has_the_focus_or_none_ever_had() {
    let mut attention = Attention::default();
    attention.note_focus(OurWindow::Game, false);
    assert!(attention.is_foreground(true) && !attention.is_foreground(false));
    attention.note_focus(OurWindow::Game, true);
    attention.note_focus(OurWindow::Game, false);
    assert!(!attention.is_foreground(true));
    // The two windows' events can come in either order.
    attention.note_focus(OurWindow::Inspector, true);
    attention.note_focus(OurWindow::Game, false);
    assert!(attention.is_foreground(false));
    attention.note_focus(OurWindow::Inspector, false);
    assert!(!attention.is_foreground(true));
}

#[test]
fn the_screen_is_kept_awake_for_five_minutes_after_a_press_while_the_game_is_seen() {
    let mut attention = Attention::default();
    let at = Duration::from_secs;
    assert!(attention.keeps_screen_awake(true, at(299)));
    assert!(!attention.keeps_screen_awake(true, at(301)));
    attention.note_press(at(400));
    assert!(attention.keeps_screen_awake(true, at(699)));
    assert!(!attention.keeps_screen_awake(false, at(401)));
}

#[test]
fn a_press_on_a_pad_is_activity_and_a_shaky_stick_is_not() {
    use emberwick::frontend::controls::PadEvent;
    let home = Home::with_room("");
    let mut harness = home.start("arena");
    harness.pad(0, xbox());
    harness.pad(0, PadEvent::Axis([control("StickLeft"), control("StickRight")], 0.1));
    assert!(!harness.0.take_activity());
    harness.buttons(0, "South");
    assert!(harness.0.take_activity() && !harness.0.take_activity());
    harness.0.handle(Event::Foreground(false));
    harness.buttons(0, "South");
    assert!(!harness.0.take_activity());
}
