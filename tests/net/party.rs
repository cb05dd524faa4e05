//! Players in different rooms, coming, going, falling and using menus.

use emberwick::net::{ClientCommand, DisconnectReason, InputFrame};
use emberwick::sim::{Buttons, EventKind, HeroState, Mark, RoomMark};

use crate::simulation::{BAD, PERFECT, Simulation};

const LEFT: InputFrame = InputFrame { pad: Buttons::LEFT, browsing: false, command: None };
const RIGHT: InputFrame = InputFrame { pad: Buttons::RIGHT, ..LEFT };
const STILL: InputFrame = InputFrame { pad: Buttons::empty(), ..LEFT };
const RETREAT: InputFrame = InputFrame { command: Some(ClientCommand::Retreat), ..STILL };

#[test]
fn two_players_in_two_rooms_spend_one_key_once() {
    let mut both_were_hopeful = false;
    for seed in 0..8 {
        let mut sim = Simulation::new("vaults", seed, 2, BAD);
        assert_eq!(sim.host.world().story.keys.values().sum::<u8>(), 1);
        // The start is 16 pixels nearer the west door.
        sim.hold(11, &[STILL, RIGHT]);
        sim.hold(400, &[LEFT, RIGHT]);
        sim.idle(60);
        sim.assert_agreement();

        let rooms = [sim.host_hero(0).0, sim.host_hero(1).0];
        assert!(rooms == ["west-vault", "east"] || rooms == ["west", "east-vault"], "{rooms:?}");
        let story = &sim.host.world().story;
        let is_unlocking = |mark: &&Mark| matches!(mark, Mark::Room(_, RoomMark::Unlocked(_)));
        assert_eq!(story.marks.iter().filter(is_unlocking).count(), 2, "the two sides of one door");
        assert_eq!(story.keys.values().sum::<u8>(), 0);
        let heard = |kind| {
            sim.players.iter().filter(|it| it.heard.iter().any(|it| it.kind == kind)).count()
        };
        assert_eq!(heard(EventKind::Unlocked), 1);
        both_were_hopeful |= heard(EventKind::DoorOpened) == 2;
        for (id, player) in (0..).zip(&sim.players) {
            assert_eq!(player.hero().at(), sim.host_hero(id).1.at());
            assert_eq!(player.client().confirmed().1.heroes().count(), 1);
        }
    }
    assert!(both_were_hopeful, "the key was never really contested");
}

#[test]
fn a_lone_player_who_leaves_in_a_doorway_comes_back_to_that_room() {
    let mut sim = Simulation::new("vaults", 1, 1, PERFECT);
    sim.hold(100, &[RIGHT]);
    assert!(matches!(sim.host_hero(0).1.state, HeroState::Crossing { .. }));
    sim.host.disconnect(0, DisconnectReason::Left);
    sim.idle(5);
    let tick = sim.host.world().tick;
    sim.idle(60);
    assert_eq!(sim.host.world().tick, tick, "an empty world stands still");
    sim.join(0, PERFECT);
    sim.idle(30);
    assert_eq!((sim.host_hero(0).0, sim.host_hero(0).1.state), ("east", HeroState::Free));
}

#[test]
fn a_menu_stops_nobody_else_and_moves_nobody() {
    let mut sim = Simulation::new("vaults", 1, 2, BAD);
    let at = sim.host_hero(0).1.at();
    sim.hold(
        200,
        &[InputFrame { browsing: true, command: Some(ClientCommand::Retreat), ..LEFT }, RIGHT],
    );
    assert_eq!((sim.host_hero(0).1.at(), sim.host_hero(0).1.state), (at, HeroState::Browsing));
    assert_eq!(sim.host_hero(1).0, "east");
}

#[test]
fn a_hero_who_falls_alone_behind_a_shut_door_gets_up_beside_the_party() {
    let mut sim = Simulation::new("well", 1, 2, BAD);
    sim.hold(300, &[RIGHT, InputFrame::AWAY]);
    sim.hold(60, &[RETREAT, InputFrame::AWAY]);
    assert_eq!((sim.host_hero(0).0, sim.host_hero(0).1.state), ("den", HeroState::Down));
    assert!(!sim.players[0].client().party().is_lost);
    sim.hold(480, &[STILL, InputFrame::AWAY]);
    assert_eq!((sim.host_hero(0).0, sim.players[0].hero().state), ("hall", HeroState::Free));
    assert_eq!(sim.host.world().defeats, 0);
}

#[test]
fn a_fallen_party_gets_up_when_anyone_asks() {
    let mut sim = Simulation::new("well", 1, 2, BAD);
    sim.hold(900, &[RIGHT, RIGHT]);
    assert!(sim.players.iter().all(|player| player.client().party().is_lost));
    sim.hold(1, &[InputFrame::AWAY, RETREAT]);
    assert!(!sim.players[1].client().party().is_lost);
    sim.hold(90, &[InputFrame::AWAY]);
    assert_eq!((sim.host_hero(0).0, sim.host_hero(0).1.state), ("hall", HeroState::Browsing));
    assert_eq!((sim.host_hero(1).1.health, sim.host.world().defeats), (6, 1));
}

#[test]
fn the_undercroft_is_entered_from_one_room_and_left_by_everyone_agreeing() {
    let mut sim = Simulation::new("well", 1, 2, BAD);
    sim.hold(150, &[STILL, RIGHT]);
    sim.hold(40, &[LEFT]);
    sim.idle(90);
    assert_eq!((sim.host.world().floor(), sim.host_hero(1).0), (None, "den"));
    assert_eq!(sim.players[0].hero().state, HeroState::Free);
    assert!(sim.players[0].heard.iter().any(|event| event.kind == EventKind::TurnedBack(0)));

    let mut sim = Simulation::new("well", 1, 2, BAD);
    sim.hold(40, &[LEFT]);
    sim.idle(90);
    let floor = sim.host.world().floor();
    assert!(floor.is_some() && sim.players.iter().all(|it| it.shown().floor() == floor));
    sim.hold(1, &[RETREAT]);
    sim.idle(60);
    assert_eq!((sim.host.world().floor(), sim.players[1].client().party().climbers), (floor, 1));
    sim.hold(1, &[STILL, RETREAT]);
    sim.idle(60);
    assert_eq!((sim.host.world().floor(), sim.host_hero(0).0), (None, "hall"));
    sim.assert_agreement();
}

#[test]
fn a_player_who_idles_does_not_keep_the_others_in_the_undercroft() {
    let mut sim = Simulation::new("well", 1, 2, PERFECT);
    sim.hold(40, &[LEFT]);
    sim.idle(1260);
    assert!(sim.host.world().floor().is_some());
    sim.hold(1, &[RETREAT]);
    sim.idle(60);
    assert_eq!((sim.host.world().floor(), sim.host_hero(1).0), (None, "hall"));
}
