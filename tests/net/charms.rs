//! Charms, tools and fire over a bad link.

use std::sync::{Arc, LazyLock};

use emberwick::content::Pack;
use emberwick::net::{ClientCommand, InputFrame};
use emberwick::sim::{Buttons, EventKind};

use crate::examples::trial_files;
use crate::packs::load;
use crate::simulation::{BAD, Simulation};

static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| {
    let layout = "<DungeonLayout dungeonData='../palettes/stone.xml'>\
        <RoomDefs><RoomDef name='bare' roomFile='bare.txt'/></RoomDefs>\
        <Room name='bare'><Entrance name='in' at='6,4' facing='north'/>\
        <Object name='hearth-fire' at='6,3'/></Room></DungeonLayout>";
    let files = trial_files();
    let arrival = "[arrivals]\nhearth.has = 'sword, flare, storm-lantern'";
    let game = files.text("data/game.toml").unwrap().replace("[arrivals]", arrival);
    load(
        &files
            .with("data/game.toml", game)
            .with("rooms/hearth/bare.txt", "..............\n".repeat(10))
            .with("rooms/hearth/hearth.xml", layout),
    )
});

#[test]
fn a_guest_wears_a_charm_takes_fire_at_once_and_is_seen_to_by_a_partner() {
    let mut sim = Simulation::on(&PACK, "hearth", 1, 2, BAD);
    let flare = PACK.items.id("flare").unwrap();
    let wear = InputFrame { command: Some(ClientCommand::Wear(flare, true)), ..InputFrame::AWAY };
    sim.hold(1, &[wear]);
    sim.idle(60);
    let wearer = sim.players[0].client().player();
    sim.hold(4, &[Buttons::A.into()]);
    assert!(sim.players[0].hero().is_burning(), "it is predicted");
    sim.idle(60);

    let burst = EventKind::ToolUsed(PACK.tools.id("lantern").unwrap());
    for player in &sim.players {
        let kits = &player.shown().progress().kits;
        let kit = &kits[usize::from(wearer)];
        assert_eq!((&kit.worn[..], kit.flames), (&[flare][..], 3));
        assert_eq!(kits.iter().filter(|kit| kit.worn.is_empty()).count(), 3);
        assert!(player.shown().hero(wearer).unwrap().1.is_burning());
        let heard = |kind| player.heard.iter().filter(|event| event.kind == kind).count();
        assert_eq!((heard(EventKind::Kindled), heard(burst)), (1, 1));
    }
}
