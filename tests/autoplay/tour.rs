//! One story that uses every feature of the showcase.

use emberwick::autoplay::Goal;
use emberwick::checker;
use emberwick::replay::Setup;

use crate::packs::TOUR;
use crate::run::Run;

#[test]
fn the_tour_is_won_by_one_and_by_two() {
    for players in [1, 2] {
        let run = Run::new(&TOUR, &Setup { players, ..Setup::default() }).reach(Goal::Ending);
        assert!(run.world().is_won(&TOUR) && run.scenes.contains(&"ending"));
    }
}

#[test]
fn the_checker_finds_no_fault_in_the_places_of_the_tour() {
    let problems = checker::story(&TOUR);
    // The test pack's own places are not on the way.
    let left_out = ["crypt", "glade", "cellar"].map(|place| format!("`{place}` cannot be reached"));
    let others = problems.iter().filter(|it| !left_out.iter().any(|text| it.cause.contains(text)));
    assert_eq!(others.map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
}
