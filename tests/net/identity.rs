//! Who gets which hero, when everyone calls from one address.

use emberwick::net::{ClientInfo, DisconnectReason, Origin, Throttle};

use crate::simulation::{BAD, CUT, PERFECT, Simulation, caller};

const SECOND: u32 = 60;

fn player_of_last(sim: &Simulation) -> u8 {
    sim.players.last().unwrap().client().player()
}

#[test]
fn players_who_come_back_in_any_order_get_their_own_heroes() {
    let mut sim = Simulation::new("pen", 1, 3, PERFECT);
    (0..1200).for_each(|_| sim.hunt());
    sim.idle(30);
    let kills = [0, 1, 2].map(|player| sim.host_hero(player).1.kills);
    assert!(kills[0] != kills[1] || kills[1] != kills[2], "{kills:?}");
    (0..3).for_each(|peer| sim.host.disconnect(peer, DisconnectReason::Left));
    for (who, player) in [(9, 3), (1, 1), (2, 2), (0, 0)] {
        sim.join(who, BAD);
        sim.idle(30);
        assert_eq!(player_of_last(&sim), player);
    }
    assert_eq!([0, 1, 2].map(|player| sim.host_hero(player).1.kills), kills);
}

#[test]
fn a_player_who_stalls_is_not_thrown_out_when_the_next_joins() {
    let mut sim = Simulation::new("pen", 1, 1, BAD);
    sim.players[0].pace = 0;
    sim.join(1, BAD);
    sim.idle(10 * SECOND);
    sim.players[0].pace = 1000;
    sim.idle(SECOND);
    assert_eq!((sim.players[0].disconnect, player_of_last(&sim)), (None, 1));
    sim.assert_agreement();
}

#[test]
fn a_player_who_crashes_comes_back_as_the_same_hero_to_a_full_game() {
    let mut sim = Simulation::new("pen", 1, 4, PERFECT);
    (0..1200).for_each(|_| sim.hunt());
    sim.idle(30);
    let best = (0..4).max_by_key(|&player| sim.host_hero(player).1.kills).unwrap();
    let kills = sim.host_hero(best).1.kills;
    sim.players[usize::from(best)].quality = CUT;
    sim.idle(1);
    sim.join(9, PERFECT);
    sim.join(best, PERFECT);
    sim.idle(60);
    assert_eq!(sim.players[usize::from(best)].disconnect, Some(DisconnectReason::Replaced));
    assert_eq!((player_of_last(&sim), sim.players[5].hero().kills), (best, kills));
    assert!(kills > 0);
    assert_eq!(sim.players[4].disconnect, Some(DisconnectReason::Full));
}

#[test]
fn a_full_game_keeps_a_silent_players_place_for_a_minute_but_not_that_of_one_who_left() {
    let mut sim = Simulation::new("vaults", 1, 4, PERFECT);
    let try_as = |sim: &mut Simulation, who| {
        sim.join(who, PERFECT);
        sim.idle(10);
        let player = sim.players.last().unwrap();
        player.disconnect.map_or_else(|| Ok(player.client().player()), Err)
    };
    sim.players[1].quality = CUT;
    sim.players[2].quality = CUT;
    sim.idle(55 * SECOND);
    assert_eq!(sim.host.world().heroes().count(), 2);
    assert_eq!(try_as(&mut sim, 7), Err(DisconnectReason::Full));
    assert_eq!(try_as(&mut sim, 2), Ok(2));
    sim.host.disconnect(3, DisconnectReason::Left);
    assert_eq!(try_as(&mut sim, 7), Ok(3));
    sim.idle(5 * SECOND);
    assert_eq!(try_as(&mut sim, 8), Ok(1));
}

#[test]
fn two_machines_with_a_copy_of_one_data_folder_are_two_players() {
    let mut sim = Simulation::new("pen", 1, 1, BAD);
    sim.join(0, BAD);
    sim.idle(2 * SECOND);
    assert_eq!((sim.players[0].disconnect, player_of_last(&sim)), (None, 1));
    sim.connect(sim.players[1].caller, BAD);
    sim.idle(SECOND);
    assert_eq!((sim.players[0].disconnect, player_of_last(&sim)), (None, 1));
}

#[test]
fn a_restarted_host_gives_players_the_heroes_that_they_ask_for_unless_taken() {
    let mut sim = Simulation::new("pen", 1, 0, PERFECT);
    for (who, wanted, given) in [(0, 2, 2), (1, 2, 0), (2, 200, 1), (3, 3, 3)] {
        sim.connect(ClientInfo { last_player: Some(wanted), ..caller(who, 0) }, PERFECT);
        sim.idle(10);
        assert_eq!(player_of_last(&sim), given);
    }
}

#[test]
fn guesses_and_calls_are_limited_for_one_address_and_for_all() {
    let (mut throttle, from) = (Throttle::default(), |last| Origin::from([127, 0, 0, last]));
    let mut guess = |last, clock| throttle.allows_guess([0; 32], from(last), clock);
    assert_eq!((0..20).filter(|_| guess(1, 0)).count(), 8);
    assert_eq!((2..200).filter(|&last| guess(last, 0)).count(), 56);
    assert_eq!((1..=3600).filter(|&clock| guess(1, clock)).count(), 12);
    assert_eq!((0..99).filter(|_| throttle.allows_connection(from(1), 3600)).count(), 32);
}

#[test]
fn the_right_code_costs_nothing_and_a_known_player_earns_a_guesser_nothing() {
    let (mut throttle, origin) = (Throttle::default(), Origin::from([127, 0, 0, 1]));
    for who in 1..=100 {
        assert!(throttle.allows_guess([who; 32], origin, 0));
        throttle.note_success([who; 32], origin);
    }
    let guesses = (0..100).filter(|_| {
        assert!(
            throttle.allows_connection(origin, 0) && throttle.allows_guess([100; 32], origin, 0)
        );
        throttle.note_success([100; 32], origin);
        throttle.allows_guess([0; 32], origin, 0)
    });
    assert_eq!(guesses.count(), 8);
}
