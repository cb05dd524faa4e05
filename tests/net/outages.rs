//! Outages, on the simulated link.

use emberwick::net::{DisconnectReason, Rejoin};
use emberwick::sim::{Buttons, HeroState};

use crate::simulation::{BAD, CUT, Outage, Simulation};

const SECOND: u32 = 60;

#[test]
fn ten_seconds_without_either_direction_are_survived_at_any_moment_and_the_hero_is_safe() {
    let faults = [None, Some(Outage::Drops), Some(Outage::Holds)];
    let pairs = faults.into_iter().flat_map(|up| faults.map(|down| (up, down))).skip(1);
    for (seed, (up, down)) in (0..).zip(pairs.cycle().take(32)) {
        let mut sim = Simulation::new("undercroft", seed, 2, BAD);
        sim.walk_randomly(1 + 37 * seed as u32, |_| {});
        sim.players[0].up.outage = up;
        sim.players[0].down.outage = down;
        sim.walk_randomly(3 * SECOND, |_| {});
        assert!(sim.players[0].client().is_cut_off(), "{up:?} {down:?}");
        let health = sim.host_hero(0).1.health;
        sim.walk_randomly(7 * SECOND, |sim| assert!(sim.host_hero(0).1.health >= health, "{seed}"));
        let state = sim.host_hero(0).1.state;
        assert!(matches!(state, HeroState::Browsing | HeroState::Down), "{seed}: {state:?}");

        sim.players[0].up.outage = None;
        sim.players[0].down.outage = None;
        sim.idle(SECOND);
        assert_eq!([sim.players[0].disconnect, sim.players[1].disconnect], [None; 2], "{seed}");
        assert!(sim.players.iter().all(|player| !player.client().is_stalled()), "{seed}");
        assert_ne!(sim.host_hero(0).1.state, HeroState::Browsing);
        assert!(sim.players[0].client().lead() < 36, "the backlog is played late");
        sim.assert_agreement();
    }
}

#[test]
fn a_new_connection_takes_over_the_hero_where_they_stand() {
    let mut sim = Simulation::new("vaults", 1, 2, BAD);
    sim.hold(200, &[Default::default(), Buttons::RIGHT.into()]);
    sim.players[1].quality = CUT;
    sim.host.disconnect(1, DisconnectReason::Lost);
    sim.idle(15 * SECOND);
    let at = sim.host_hero(1).1.at();
    sim.connect(sim.players[1].caller, BAD);
    sim.idle(SECOND);
    assert_eq!(sim.players[1].disconnect, Some(DisconnectReason::Replaced));
    assert_eq!((sim.host_hero(1).0, sim.players[2].hero().at()), ("east", at));
    assert_eq!(sim.host_hero(1).1.state, HeroState::Free);
}

/// How many calls are made in ten minutes, if each ends at once for `why`, and how that ends.
fn calls(mut rejoin: Rejoin, why: DisconnectReason) -> (u32, Result<(), DisconnectReason>) {
    let mut count = 0;
    let result = (0..600 * SECOND).try_for_each(|_| {
        if rejoin.frame(true)? {
            count += 1;
            rejoin.ended(why)?;
        }
        Ok(())
    });
    (count, result)
}

fn joined() -> Rejoin {
    let mut rejoin = Rejoin::default();
    rejoin.joined();
    rejoin
}

#[test]
fn only_what_another_call_might_mend_is_tried_again() {
    use DisconnectReason::*;
    for why in [Unreachable, Busy, WrongCode, Version, Pack, Full, Closed] {
        assert_eq!(calls(Rejoin::default(), why), (1, Err(why)));
    }
    for why in [Version, Pack, Full, Closed, Malformed, Flooding] {
        assert_eq!(calls(joined(), why), (1, Err(why)));
    }
    assert_eq!(calls(joined(), WrongCode), (1, Err(NewCode)));
    for why in [Unreachable, Lost, Silent, Replaced] {
        assert_eq!(calls(joined(), why), (2400, Ok(())));
    }
    assert_eq!(calls(joined(), Busy), (120, Ok(())));
}

#[test]
fn a_host_that_was_stopped_is_called_for_fifteen_seconds() {
    let mut rejoin = joined();
    rejoin.ended(DisconnectReason::Stopped).unwrap();
    assert_eq!(
        calls(rejoin.clone(), DisconnectReason::Unreachable),
        (60, Err(DisconnectReason::Closed))
    );
    rejoin.joined();
    assert_eq!(calls(rejoin, DisconnectReason::Unreachable).1, Ok(()));
}
