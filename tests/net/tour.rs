//! The showcase's story, played through a host.

use emberwick::autoplay::{Autoplayer, Goal};
use emberwick::net::{ClientCommand, InputFrame};
use emberwick::sim::Buttons;

use crate::packs::TOUR;
use crate::simulation::{PERFECT, Quality, Simulation};

#[test]
fn the_tour_is_won_by_what_a_client_is_shown_while_a_partner_stands_by() {
    let mut sim = Simulation::on(&TOUR, "green", 1, 2, Quality { millis: 20, ..PERFECT });
    let mut player = Autoplayer::new(Goal::Ending, 1);
    let is_won = (0..60_000).any(|_| {
        sim.tick(|peer, _, shown| {
            if peer != 0 {
                return InputFrame::default();
            }
            // An item is shown as gone a moment before the host confirms it, which looks like a dead end.
            let Ok(pads) = player.pads(&TOUR, shown) else {
                player = Autoplayer::new(Goal::Ending, 1);
                return InputFrame::default();
            };
            let command = player.wanted_tool().map(|(_, tool)| ClientCommand::Equip(tool));
            InputFrame { command, ..(pads[0] - Buttons::START).into() }
        });
        sim.host.world().is_won(&TOUR)
    });
    assert!(is_won, "it got as far as {}", sim.host_hero(0).0);
    sim.assert_agreement();
}
