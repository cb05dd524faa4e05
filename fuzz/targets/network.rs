//! Both ends of an online game. An input is a [`Mischief`], and what follows it is its client view.

use std::sync::LazyLock;

use emberwick::app::{Game, Machine};
use emberwick::net::{
    Client, ClientCommand, ClientInfo, Host, Identity, InputFrame, Origin, Output, PartyStatus,
};
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, Command, EntryPoint, Event, Input, PLAYERS, TextSpeed, World};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Target, machine, play};
use crate::random_play::{self, PACK};

pub const NETWORK: Target = Target { name: "network", run, seeds };

#[derive(Serialize, Deserialize)]
enum Mischief {
    /// A host is sent anything by anyone, while one honest guest plays.
    AtHost(Vec<(u8, PeerAction)>),
    /// A guest is sent these packets.
    Packets(Vec<Vec<u8>>),
    /// A guest is sent the client view in a well-formed snapshot, as a modified host would, and
    /// plays on.
    Forgery {
        own: [Buttons; 4],
        others: [Buttons; PLAYERS],
        party: PartyStatus,
        events: Vec<Event>,
    },
}

#[derive(Serialize, Deserialize)]
enum PeerAction {
    Connect(u8),
    Disconnect,
    Send(Vec<u8>),
    Wait(u8),
}

fn run(bytes: &[u8]) -> bool {
    match postcard::take_from_bytes(bytes) {
        Ok((Mischief::AtHost(actions), _)) => pester_host(actions),
        Ok((Mischief::Packets(packets), _)) => packets.iter().take(8).all(|packet| {
            let is_first = Client::new(&PACK, packet).is_ok();
            pester_guest(packet, &[Buttons::A]) || is_first
        }),
        Ok((Mischief::Forgery { own, others, party, events }, client_view)) => {
            pester_guest(&snapshot(client_view, others, party, &events), &own)
        }
        Err(_) => false,
    }
}

fn caller(key: [u8; 32], run: u8) -> ClientInfo {
    let identity = Identity { key, run: run.into() };
    ClientInfo { identity, origin: Origin::from([127, 0, 0, 1]), last_player: run.checked_sub(1) }
}

/// A host in the first floor of the Undercroft, and its first packet to its first guest.
fn opened() -> (Host, Vec<u8>) {
    static WORLD: LazyLock<World> = LazyLock::new(|| random_play::world(&PACK, None, 0));
    let mut host = Host::new(WORLD.clone());
    let mut outputs = Vec::new();
    host.connect(u64::MAX, caller([1; 32], 0));
    (0..3).for_each(|_| host.tick(&PACK, &mut outputs));
    let Some(Output::Send(_, packet)) = outputs.pop() else { panic!("{outputs:?}") };
    (host, packet)
}

/// A guest who is past the menus.
static GUEST: LazyLock<Machine> = LazyLock::new(|| {
    let mut guest = machine(Game::new(&PACK, &Setup::default()).unwrap());
    guest.join("host", "CODE".parse().unwrap());
    guest.connect(&opened().1).unwrap();
    while !guest.game.has_ticked() || guest.game.is_loading() {
        guest.frame(&Input::default(), None, None);
    }
    guest
});

fn pester_host(actions: Vec<(u8, PeerAction)>) -> bool {
    static HONEST: LazyLock<Client> = LazyLock::new(|| Client::new(&PACK, &opened().1).unwrap());
    let mut host = opened().0;
    let mut honest = HONEST.clone();
    let mut shown = honest.confirmed().1.clone();
    for (peer, action) in actions.into_iter().take(24) {
        match action {
            PeerAction::Connect(who) => {
                // Never the honest guest's key, which the transport would not let anyone else use.
                host.connect(peer.into(), caller([2 + who % 8; 32], who / 8))
            }
            PeerAction::Disconnect => {
                host.disconnect(peer.into(), emberwick::net::DisconnectReason::Left)
            }
            PeerAction::Send(bytes) => host.receive(peer.into(), &bytes),
            PeerAction::Wait(ticks) => (0..ticks % 8).for_each(|_| {
                let mut outputs = Vec::new();
                host.tick(&PACK, &mut outputs);
                for output in outputs {
                    match output {
                        Output::Send(u64::MAX, packet) => honest.receive(&PACK, &packet).unwrap(),
                        Output::Close(u64::MAX, why) => {
                            panic!("the honest guest was dropped: {why}")
                        }
                        _ => {}
                    }
                }
                honest.frame(&PACK, Buttons::UP.into(), &mut shown);
                host.receive(u64::MAX, &honest.input_packet());
            }),
        }
    }
    true
}

fn pester_guest(packet: &[u8], pads: &[Buttons]) -> bool {
    let mut guest = GUEST.clone();
    let is_taken = guest.receive(packet).is_ok();
    if is_taken {
        play(&mut guest, pads.iter().copied());
    }
    is_taken
}

/// The fields of `net::wire::Snapshot`, with a difference from nothing.
fn snapshot(
    client_view: &[u8],
    pads: [Buttons; PLAYERS],
    party: PartyStatus,
    events: &[Event],
) -> Vec<u8> {
    let clock = 9_u32;
    let baseline = None::<u32>;
    let player = 0_u8;
    let clock_adjustment = 0_i32;
    let played = GUEST.client().unwrap().lead() as u32 - 4;
    let events: Vec<_> = events.iter().map(|event| (clock, event)).collect();
    let check = xxh3_64(client_view) as u32;
    let delta = encode(&vec![(client_view, 0_i32, 0_u32)]);
    encode(&(clock, baseline, player, played, clock_adjustment, party, pads, events, check, delta))
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).unwrap()
}

fn seeds() -> Vec<Vec<u8>> {
    let client_commands = [
        ClientCommand::Equip(9.into()),
        ClientCommand::Text(TextSpeed::default()),
        ClientCommand::Retry,
        ClientCommand::Entrance,
        ClientCommand::Retreat,
    ];
    let input_frames = client_commands.map(|command| InputFrame {
        command: Some(command),
        ..(Buttons::B | Buttons::LEFT).into()
    });
    let report = encode(&(3_u32, 0_u32, input_frames.repeat(3)));
    let visit = |peer| {
        let actions = [
            PeerAction::Connect(peer),
            PeerAction::Wait(3),
            PeerAction::Send(report.clone()),
            PeerAction::Wait(7),
        ];
        actions.map(|action| (peer, action))
    };
    let leaving = [(0, PeerAction::Disconnect), (0, PeerAction::Wait(4))];
    let actions = (0..4).flat_map(visit).chain(leaving).collect();
    let packet =
        snapshot(&opened().0.world().encode(), Default::default(), PartyStatus::default(), &[]);
    let others = [Mischief::AtHost(actions), Mischief::Packets(vec![packet])];
    let forgeries = (0..).zip(random_play::starts(&PACK)).map(|(seed, start)| forgery(start, seed));
    others.iter().map(encode).chain(forgeries).collect()
}

/// An honest client view, of the moment in some random play at which there was the most to tell.
fn forgery(start: Option<EntryPoint>, seed: u64) -> Vec<u8> {
    let mut world = random_play::world(&PACK, start, seed);
    let commands =
        [0, 1].map(|player| Command::Join { player, tethered: false }).into_iter().collect();
    world.step(&PACK, &Input { commands, ..Input::default() });
    let moments = random_play::inputs(&PACK, seed).take(300).map(|input| {
        world.step(&PACK, &input);
        let own = [input.pads[0], Buttons::A, Buttons::B, Buttons::from_bits_retain(seed as u8)];
        let others = input.pads;
        let party = PartyStatus::default();
        let events = world.events().into();
        let client_view = world.client_view(&PACK, 0).unwrap().encode();
        [encode(&Mischief::Forgery { own, others, party, events }), client_view].concat()
    });
    moments.max_by_key(Vec::len).unwrap()
}
