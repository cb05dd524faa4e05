//! Scenes over a bad link.

use emberwick::sim::{Buttons, HeroState, Mark};

use crate::packs::SHOWCASE;
use crate::simulation::{BAD, Simulation};

fn has_sword(sim: &Simulation) -> bool {
    sim.host.world().story.has(Mark::Owns(SHOWCASE.items.id("sword").unwrap()))
}

#[test]
fn one_reader_takes_an_idle_partner_through_a_scene_and_its_journey() {
    let mut sim = Simulation::on(&SHOWCASE, "green", 1, 2, BAD);
    let mut was_held = false;
    for tick in 0..1800 {
        sim.tick(|peer, client, shown| {
            let talk = shown.hero(client.player()).unwrap().1.talk().filter(|_| peer == 1);
            match (talk, tick % 20) {
                (Some(talk), 0) if talk.is_asking(&SHOWCASE) && talk.choice.is_none() => {
                    Buttons::DOWN
                }
                (Some(_), 10) => Buttons::A,
                _ => Buttons::empty(),
            }
            .into()
        });
        was_held |= sim.players[0].hero().acting().is_some_and(|it| it.is_walking());
    }
    assert!(was_held && has_sword(&sim) && sim.host.world().conversations().is_empty());
    for player in [0, 1] {
        let (room, hero) = sim.host_hero(player);
        assert_eq!((room, hero.state), ("foyer", HeroState::Free));
    }
    sim.assert_agreement();
}

#[test]
fn a_scene_is_skipped_only_when_both_have_asked() {
    let mut sim = Simulation::on(&SHOWCASE, "green", 1, 2, BAD);
    let is_asked = |sim: &Simulation| sim.players.iter().all(|it| it.hero().talk().is_some());
    sim.hold(60, &[Buttons::B.into()]);
    assert!(!is_asked(&sim));
    sim.hold(42, &[Buttons::empty().into(), Buttons::B.into()]);
    sim.idle(25);
    assert!(is_asked(&sim) && sim.host.world().tick < 200 && !has_sword(&sim));
    sim.assert_agreement();
}
