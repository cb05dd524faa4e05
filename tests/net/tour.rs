//! The showcase's story, played through a host.

use std::collections::BTreeSet;

use emberwick::autoplay::{Autoplayer, Goal, MenuChoice};
use emberwick::net::{ClientCommand, InputFrame};
use emberwick::sim::Buttons;

use crate::packs::TOUR;
use crate::simulation::{PERFECT, Quality, Simulation};

#[test]
fn two_autoplayers_win_the_tour_by_what_their_clients_are_shown() {
    let mut sim = Simulation::on(&TOUR, "green", 1, 2, Quality { millis: 20, ..PERFECT });
    let mut players = [0, 1].map(|player| Autoplayer::of_hero(Goal::Ending, player));
    let mut rooms = [BTreeSet::new(), BTreeSet::new()];
    while !sim.host.world().is_won(&TOUR) {
        sim.tick(|_, client, shown| {
            let id = usize::from(client.player());
            let pads = players[id].pads(&TOUR, shown);
            let pads = pads.unwrap_or_else(|stuck| panic!("player {id} is {stuck}"));
            let command = players[id].menu_choice().map(|choice| match choice {
                MenuChoice::Tool(_, item) => ClientCommand::Equip(item),
                MenuChoice::Charm(_, item) => ClientCommand::Wear(item, true),
                MenuChoice::Entrance(..) => panic!("player {id} starts again"),
            });
            InputFrame { command, ..(pads[id] - Buttons::START).into() }
        });
        for (player, rooms) in (0..).zip(&mut rooms) {
            rooms.insert(sim.host_hero(player).0.to_owned());
        }
        let places = [0, 1].map(|player| sim.host_hero(player).0);
        assert!(sim.host.clock() < 20_000, "they got as far as {places:?}");
    }
    sim.assert_agreement();
    // Both fight each boss, ride over the chasm and leap the gap.
    for room in ["boards", "furnace", "works", "range"] {
        assert!(rooms.iter().all(|it| it.contains(room)), "{room} is not in both of {rooms:?}");
    }
    assert!([0, 1].iter().all(|&player| sim.host_hero(player).1.kills > 0));
}
