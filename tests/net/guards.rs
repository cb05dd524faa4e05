//! Bad packets, in both directions.

use emberwick::content::{StandardTool, Strike};
use emberwick::net::{Client, ClientCommand, DisconnectReason, Host, InputFrame, Output};
use emberwick::sim::{Buttons, Command, Input, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::places::{PACK, world};
use crate::simulation::{PERFECT, Simulation, caller};

#[test]
fn a_bad_client_is_dropped_and_the_other_plays_on() {
    type Fault = fn(&mut Simulation);
    fn report(sim: &Simulation) -> Vec<u8> {
        sim.players[1].client().input_packet()
    }
    let cases: [(Fault, _); 5] = [
        (|it| it.host.receive(1, &[0xFF; 9]), DisconnectReason::Malformed),
        (
            |it| it.host.receive(1, &[report(it), vec![0; 2000]].concat()),
            DisconnectReason::Malformed,
        ),
        // No input frames, numbered from 16,383.
        (|it| it.host.receive(1, &[0, 0xFF, 0x7F, 0]), DisconnectReason::Malformed),
        (|it| (0..2500).for_each(|_| it.host.receive(1, &report(it))), DisconnectReason::Flooding),
        (|it| it.players[1].pace = 0, DisconnectReason::Silent),
    ];
    for (fault, expected) in cases {
        let mut sim = Simulation::new("vaults", 1, 2, PERFECT);
        fault(&mut sim);
        sim.hold(1210, &[Buttons::UP.into()]);
        assert_eq!([sim.players[0].disconnect, sim.players[1].disconnect], [None, Some(expected)]);
        assert_eq!(
            (sim.host.world().heroes().count(), sim.players[0].client().corrections()),
            (1, 0)
        );
        sim.assert_agreement();
    }
}

#[test]
fn a_fast_client_moves_no_faster_and_cannot_equip_what_it_lacks() {
    let mut sim = Simulation::new("meadow", 1, 2, PERFECT);
    sim.players[1].pace = 3000;
    let command =
        |item| InputFrame { command: Some(ClientCommand::Equip(item)), ..Buttons::RIGHT.into() };
    sim.hold(200, &[Buttons::RIGHT.into(), command(PACK.items.id("boomerang").unwrap())]);
    let start = [0, 1].map(|player| sim.host_hero(player).1.at().x);
    sim.hold(600, &[Buttons::RIGHT.into(), command(u16::MAX.into())]);
    let walked = [0, 1].map(|player| sim.host_hero(player).1.at().x - start[usize::from(player)]);
    assert!(walked[0] > 0 && walked[1] <= walked[0], "{walked:?}");
    assert_eq!(sim.host_hero(1).1.tool, None);
}

fn damaged(bytes: &[u8], random: &mut Pcg32) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let at = random.random_range(0..bytes.len());
    match random.random_range(0..4) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, random.random()),
        _ => bytes[at] = random.random(),
    }
    bytes
}

#[test]
fn damaged_reports_never_disturb_the_host() {
    let (mut random, mut dropped) = (Pcg32::seed_from_u64(1), 0);
    let mut sim = Simulation::new("pen", 1, 2, PERFECT);
    for _ in 0..300 {
        let peer = sim.players.len() - 1;
        sim.host.receive(
            peer as u64,
            &damaged(&sim.players[peer].client().input_packet(), &mut random),
        );
        sim.idle(6);
        if sim.players[peer].disconnect.is_some() {
            dropped += 1;
            sim.join(1, PERFECT);
            sim.idle(6);
        }
    }
    assert!(dropped > 100 && sim.players[0].disconnect.is_none());
    sim.assert_agreement();
}

#[test]
fn a_damaged_snapshot_is_refused_or_leaves_the_world_as_it_was_sent() {
    let (mut host, mut outputs) = (Host::new(world("pen", 1)), Vec::new());
    host.connect(0, caller(0, 0));
    (0..3).for_each(|_| host.tick(&PACK, &mut outputs));
    let Some(Output::Send(_, packet)) = outputs.last() else { panic!("{outputs:?}") };
    let (sent, mut random) =
        (host.world().client_view(&PACK, 0).unwrap().encode(), Pcg32::seed_from_u64(2));
    let clients = (0..3000).filter_map(|_| Client::new(&PACK, &damaged(packet, &mut random)).ok());
    let accepted =
        clients.inspect(|client| assert_eq!(client.confirmed().1.encode(), sent)).count();
    assert!(accepted < 300, "{accepted}");
}

#[test]
fn an_excerpt_that_names_what_the_pack_lacks_is_refused() {
    let mut sound = world("pen", 1);
    let commands = [Command::Join { player: 0, tethered: false }].into_iter().collect();
    sound.step(&PACK, &Input { commands, ..Input::default() });
    let is_accepted =
        |world: &World| World::decode_client_view(&PACK, &world.encode(), 0, None).is_some();
    let faults: [fn(&mut World); 6] = [
        |world| world.rooms.clear(),
        |world| world.rooms[0].id.index = 9,
        |world| world.rooms[0].heroes[0].player = 1,
        |world| world.rooms[0].heroes[0].tool = Some(u16::MAX.into()),
        |world| world.rooms[0].actors[0].species = u16::MAX.into(),
        |world| world.rooms[0].actors = vec![world.rooms[0].actors[0].clone(); 2000],
    ];
    assert!(is_accepted(&sound));
    for (index, fault) in faults.into_iter().enumerate() {
        let mut world = sound.clone();
        fault(&mut world);
        assert!(!is_accepted(&world), "fault {index}");
    }
}

/// Fields that only a modified host can set are reached through the world's JSON.
#[test]
fn an_excerpt_that_would_crash_the_rules_or_the_presenter_is_refused() {
    let mut sound = world("pen", 1);
    let commands = [Command::Join { player: 0, tethered: false }].into_iter().collect();
    sound.step(&PACK, &Input { commands, ..Input::default() });
    let is_accepted = |path: &str, value: Value| {
        let mut world = serde_json::to_value(&sound).unwrap();
        *world.pointer_mut(path).expect(path) = value;
        let world: World = serde_json::from_value(world).expect(path);
        World::decode_client_view(&PACK, &world.encode(), 0, None).is_some()
    };
    let (near, far) = (json!({"x": 3, "y": 3}), json!({"x": i32::MIN, "y": 3}));
    let (object, no_object) = (json!([0, null]), json!([60_000, null]));
    let missile = |kind: Value, flight: u16, velocity: &Value| json!([{"kind": kind, "owner": 0, "strike": Strike::default(), "position": near, "age": 0, "flight": flight, "velocity": velocity}]);
    let arrow = |phase: &str| json!({"Tool": [StandardTool::Bow.id(), phase]});
    let leap = |velocity: &Value| json!({"Leaping": {"velocity": velocity, "frames": 9}});
    let thrown = |object: &Value, flight| missile(json!({"Thrown": object}), flight, &near);
    let block = |object: &Value, to: &Value| json!({"object": object, "from": near, "to": to, "frames_left": 1});
    let mark = |mark: Value| json!([{"Room": [sound.rooms[0].id, mark]}]);
    let glow = |cell: &Value| json!([{"cell": cell, "radius": 9}]);
    // Each with a value that is taken, and one that is not.
    let cases = [
        ("/story/hearts", json!(14), json!(200)),
        ("/story/pieces", json!(3), json!(255)),
        ("/story/marks", mark(json!("Visited")), mark(json!({"Fired": 7}))),
        ("/rooms/0/fired", json!([]), json!([true])),
        ("/rooms/0/lights", glow(&near), glow(&far)),
        ("/rooms/0/timers", json!([[near, 1]]), json!([[far, 1]])),
        ("/rooms/0/changes", json!([[near, object]]), json!([[near, no_object]])),
        ("/rooms/0/covered", json!([[near, object]]), json!([[near, no_object]])),
        ("/rooms/0/sliding", block(&object, &near), block(&object, &far)),
        ("/rooms/0/sliding", Value::Null, block(&no_object, &near)),
        ("/rooms/0/missiles", thrown(&object, 9), thrown(&object, 0)),
        ("/rooms/0/missiles", json!([]), thrown(&no_object, 9)),
        ("/rooms/0/missiles", missile(arrow("Out"), 9, &near), missile(arrow("Out"), 9, &far)),
        ("/rooms/0/missiles", json!([]), missile(arrow("Latched"), 9, &near)),
        ("/rooms/0/missiles", json!([]), missile(json!({"Tool": [no_object, "Out"]}), 9, &near)),
        ("/rooms/0/missiles", json!([]), missile(json!({"Reflected": no_object}), 9, &near)),
        ("/story/kits/0/worn", json!([object]), json!([no_object])),
        ("/rooms/0/heroes/0/state", json!({"Guarding": object}), json!({"Guarding": no_object})),
        ("/rooms/0/heroes/0/state", leap(&near), leap(&far)),
        ("/rooms/0/actors/0/spawn", json!(1), json!(99)),
        ("/rooms/0/actors/0/aim", near.clone(), far.clone()),
        ("/rooms/0/heroes/0/prompt", near.clone(), far.clone()),
        ("/rooms/0/heroes/0/kills", json!(9), json!(u32::MAX)),
        (
            "/rooms/0/heroes/0/state",
            json!({"Pulled": {"to": near, "speed": 9}}),
            json!({"Pulled": {"to": far, "speed": 9}}),
        ),
        (
            "/rooms/0/heroes/0/state",
            json!({"Hurt": {"knockback": near}}),
            json!({"Hurt": {"knockback": far}}),
        ),
        ("/rooms/0/heroes/0/state", json!("Arriving"), json!({"Departing": 0})),
    ];
    for (path, fitting, unfit) in cases {
        assert!(is_accepted(path, fitting) && !is_accepted(path, unfit.clone()), "{path} {unfit}");
    }
}
