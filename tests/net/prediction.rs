//! That it feels local, and stays true.

use std::collections::BTreeSet;

use emberwick::autoplay::Walker;
use emberwick::content::Xy;
use emberwick::sim::{Buttons, Command, Event, EventKind, HeroState, Input, PlaceId, World};

use crate::packs::GAME;
use crate::places::{PACK, world};
use crate::scale::scaled;
use crate::simulation::{BAD, CUT, PERFECT, Simulation};

const MINUTE: u32 = 3606;

#[test]
fn an_excerpt_given_the_true_inputs_equals_the_host() {
    for (place, heroes) in [("undercroft", 1), ("undercroft", 4), ("meadow", 3)] {
        let mut host = world(place, 3);
        let joins = (0..heroes).map(|player| Command::Join { player, tethered: true }).collect();
        host.step(&PACK, &Input { commands: joins, ..Input::default() });
        let sent = |world: &World| world.client_view(&PACK, 0).unwrap().encode();
        let mut client = World::decode_client_view(&PACK, &sent(&host), 0, None).unwrap();
        let mut walkers = [0, 1, 2, 3].map(|player| Walker::new(player, player.into()));
        let mut seen = BTreeSet::new();
        for tick in 0..2 * MINUTE {
            let mut input = Input::from(walkers.each_mut().map(|it| it.pad(&PACK, Some(&host))));
            if place == "meadow" {
                input.pads = input.pads.map(|pad| (pad - Buttons::LEFT) | Buttons::RIGHT);
            }
            input.commands.extend(host.is_lost().then_some(Command::Retreat));
            host.step(&PACK, &input);
            client.step(&PACK, &input);
            assert_eq!((sent(&client), client.events()), (sent(&host), host.events()), "{tick}");
            let (room, hero) = host.hero(0).unwrap();
            seen.insert((room.id, hero.at().x / 256));
        }
        assert!(seen.len() > 2, "{place}: the heroes went nowhere");
    }
}

#[test]
fn the_hero_answers_in_the_same_frame_on_a_bad_link() {
    let mut sim = Simulation::new("vaults", 1, 1, BAD);
    for turn in 0..200 {
        let pad = [Buttons::LEFT, Buttons::UP, Buttons::RIGHT, Buttons::DOWN][turn % 4];
        let before = sim.players[0].hero().at();
        sim.hold(1, &[pad.into()]);
        let moved = sim.players[0].hero().at() - before;
        assert!(moved.x * pad.direction().x + moved.y * pad.direction().y > 0, "turn {turn}");
        sim.hold(10, &[pad.into()]);
    }
    assert!(sim.players[0].client().lead() >= 9, "the link should be slow");
}

#[test]
fn alone_on_a_bad_link_the_hero_is_corrected_in_under_one_frame_in_a_hundred() {
    for (seed, pace) in [(1, 1000), (2, 997), (3, 1004)] {
        let mut sim = Simulation::new("undercroft", seed, 1, BAD);
        sim.players[0].pace = pace;
        let mut longest_lead = 0;
        sim.walk_randomly(3 * MINUTE, |it| {
            longest_lead = longest_lead.max(it.players[0].client().lead())
        });
        let (corrections, frames) = (sim.players[0].client().corrections(), sim.players[0].frames);
        println!("{corrections} corrections in {frames} frames; lead {longest_lead}");
        assert!(corrections * 100 < frames, "{corrections} corrections in {frames} frames");
        assert!(longest_lead < 36, "the client did not follow the host's clock: {longest_lead}");
    }
}

/// `EMBERWICK_SWEEP=10` makes this fifty minutes.
#[test]
fn four_clients_agree_with_the_host_for_five_minutes_on_a_bad_link() {
    let minutes = scaled(5) as usize;
    let mut sim = Simulation::new("undercroft", 7, 4, BAD);
    let (mut most_rooms, mut kills) = (0, 0);
    let watch = &mut |sim: &Simulation| {
        most_rooms = most_rooms.max(sim.host.world().rooms.len());
        kills = kills.max(sim.host.world().heroes().map(|hero| hero.kills).sum());
        if sim.host.clock().is_multiple_of(100) {
            sim.assert_agreement();
        }
    };
    (0..2 * minutes).for_each(|_| sim.walk_randomly(MINUTE / 2, &mut *watch));
    sim.assert_agreement();
    println!("{kills} kills, {} defeats", sim.host.world().defeats);
    assert!(most_rooms >= 3 && kills > 20, "{most_rooms} rooms, {kills} kills");
    for player in &sim.players {
        let rate = player.bytes_in / (60 * minutes);
        println!("{rate} B/s, {} corrections", player.client().corrections());
        assert_eq!(player.disconnect, None);
        assert!(rate < 16_000);
    }
}

#[test]
fn a_room_of_forty_moving_foes_takes_under_sixteen_kilobytes_a_second() {
    let mut sim = Simulation::new("crowd", 1, 4, BAD);
    let before = sim.players[0].bytes_in;
    for pad in [Buttons::LEFT, Buttons::UP, Buttons::RIGHT, Buttons::DOWN].repeat(5) {
        sim.hold(30, &[pad.into(); 4]);
    }
    let rate = (sim.players[0].bytes_in - before) / 10;
    println!("{rate} B/s among 40 foes");
    assert!(rate < 16_000 && sim.players[0].shown().rooms[0].actors.len() == 40, "{rate}");
}

/// For fifteen seconds each, times `EMBERWICK_SWEEP`.
#[test]
fn every_built_in_place_can_be_played_online() {
    for place in PlaceId::names(&GAME) {
        let mut sim = Simulation::on(&GAME, place, 2, 3, BAD);
        (0..scaled(1)).for_each(|_| sim.walk_randomly(MINUTE / 4, |_| {}));
        assert!(sim.players.iter().all(|player| player.disconnect.is_none()), "{place}");
        sim.assert_agreement();
    }
}

#[test]
fn every_event_is_heard_once_and_loot_and_death_wait_for_the_host() {
    for players in [1, 3] {
        let (mut sim, mut happened) =
            (Simulation::new("pen", 5, players, BAD), Vec::<Event>::new());
        let count = |events: &[Event], is_it: fn(EventKind) -> bool| {
            events.iter().filter(|event| is_it(event.kind)).count()
        };
        let waits = |kind| matches!(kind, EventKind::Got(_) | EventKind::Defeated(_));
        for _ in 0..MINUTE / 2 {
            sim.hunt();
            let (host, player) = (sim.host.world(), &sim.players[0]);
            happened.extend(host.events());
            assert!(count(&player.heard, waits) <= count(&happened, waits));
            assert!(player.shown().story.gold <= host.story.gold);
            let dropped = count(&happened, |kind| matches!(kind, EventKind::Defeated(_)));
            let room = &player.shown().rooms[0];
            assert!(room.pickups.len() <= dropped && room.actors.len() >= 6 - dropped);
        }
        for _ in 0..60 {
            sim.idle(1);
            happened.extend(sim.host.world().events());
        }
        let (heard, swung) = (&sim.players[0].heard, |kind| kind == EventKind::Swung);
        assert!(count(&happened, waits) > 6 && count(&happened, swung) > 6);
        assert_eq!(count(heard, waits), count(&happened, waits));
        assert_eq!(count(heard, swung), count(&happened, swung), "{players} players");
    }
}

#[test]
fn a_hero_is_not_shown_down_before_the_host_says_so() {
    let mut sim = Simulation::new("well", 1, 1, BAD);
    for _ in 0..400 {
        sim.hold(1, &[Buttons::RIGHT.into()]);
        let is_shown_down = sim.players[0].hero().state == HeroState::Down;
        assert!(!is_shown_down || sim.host_hero(0).1.state == HeroState::Down);
    }
    assert_eq!(sim.players[0].hero().state, HeroState::Down);
}

#[test]
fn a_partner_who_turns_is_corrected_without_a_jump() {
    let mut sim = Simulation::new("vaults", 1, 2, BAD);
    let partner = |sim: &Simulation| sim.players[0].shown().hero(1).unwrap().1.at();
    for tick in 0..600 {
        let before = partner(&sim);
        let pad = if tick / 30 % 2 == 0 { Buttons::LEFT } else { Buttons::RIGHT };
        sim.hold(1, &[Default::default(), pad.into()]);
        // Unsmoothed, a turn that is learnt of 14 frames late is a jump of 42 pixels.
        assert!((partner(&sim) - before).length() <= 12, "tick {tick}");
    }
    sim.idle(60);
    assert_eq!(partner(&sim), sim.host_hero(1).1.at());
}

#[test]
fn play_goes_on_after_an_outage() {
    let mut sim = Simulation::new("vaults", 1, 1, BAD);
    sim.players[0].quality = CUT;
    sim.hold(180, &[Buttons::UP.into()]);
    assert_eq!(sim.host_hero(0).1.state, HeroState::Browsing);
    sim.players[0].quality = BAD;
    sim.hold(180, &[Buttons::DOWN.into()]);
    sim.idle(60);
    sim.assert_agreement();
    assert_eq!(sim.players[0].hero().at(), sim.host_hero(0).1.at());
    assert!(sim.host_hero(0).1.at().y > 150 && sim.players[0].client().lead() < 24);
}

#[test]
fn on_a_large_map_only_what_is_near_is_sent() {
    let mut sim = Simulation::new("meadow", 1, 2, PERFECT);
    sim.hold(1500, &[Default::default(), Buttons::RIGHT.into()]);
    sim.assert_agreement();
    assert!(sim.host_hero(1).1.at().x > 2000);
    for player in &sim.players {
        let room = &player.client().confirmed().1.rooms[0];
        let is_near = |at: Xy| (at.x - player.hero().at().x).abs() <= 512;
        assert!(room.actors.iter().all(|actor| is_near(actor.at())) && room.heroes.len() == 1);
        assert!((1..sim.host.world().rooms[0].actors.len()).contains(&room.actors.len()));
    }
}
