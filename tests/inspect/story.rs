//! The tables of the Story tab.

use emberwick::app::Machine;
use emberwick::replay::Setup;
use emberwick::sim::Input;

use crate::packs::SHOWCASE;

/// The rows of each table, `frames` into a game that starts in `place`.
fn rows(place: &str, frames: usize) -> Vec<String> {
    let setup = Setup { start: Some(place.into()), ..Setup::default() };
    let mut machine = Machine::new(SHOWCASE.clone(), &setup).unwrap();
    (1..frames).for_each(|_| machine.frame(&Input::default(), None, None));
    let before = machine.console.clone();
    machine.frame(&Input::default(), None, None);
    let tables = machine.capture(before).legend.story;
    let rows = tables.iter().flat_map(|table| table.rows.iter().map(move |row| (table, row)));
    rows.map(|(table, row)| {
        assert_eq!(row.len(), table.columns.len());
        format!("{}: {}", table.title, row.join(" | "))
    })
    .collect()
}

#[track_caller]
fn assert_has(rows: &[String], wanted: &str) {
    assert!(rows.iter().any(|row| row.contains(wanted)), "no `{wanted}` in {rows:#?}");
}

#[test]
fn a_running_scene_shows_with_its_trigger_and_its_actors() {
    let rows = rows("green", 30);
    assert_has(
        &rows,
        "Scenes: \"herald-comes.1\" cue 2 | green | playing, holding: camera and title",
    );
    assert_has(
        &rows,
        "Triggers: opening | entered | fired on this visit | rooms/scenes/green.tmx:",
    );
    assert_has(&rows, "Actors: herald #1 | 18,8 | 1 of 1 | stand | 0 | in a scene");
    assert_has(&rows, "Flags: scenes-done | ");
}

#[test]
fn a_trigger_says_what_it_is_waiting_for() {
    assert_has(&rows("scenes", 30), "curtain | switches | waiting for its `when`");
}
