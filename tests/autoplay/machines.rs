//! The showcase's machines, worked by the autoplayer.

use emberwick::autoplay::Goal;
use emberwick::replay::Setup;
use emberwick::sim::EventKind;

use crate::engine_house::engine_house;
use crate::packs::load;
use crate::run::Run;

#[test]
fn one_and_two_heroes_float_a_crate_ride_a_cart_cast_an_ingot_and_light_a_lens() {
    let pack = load(&engine_house("hall", "4,8", ""));
    for players in [1, 2] {
        let setup = Setup { start: Some("state".into()), players, ..Setup::default() };
        let run = Run::new(&pack, &setup).reach(Goal::Ending);
        assert!(run.world().is_won(&pack) && run.world().is_valid(&pack));
        assert_eq!(run.count(EventKind::HeroHurt(0)), 0, "{players} playing");
    }
}
