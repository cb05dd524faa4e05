//! The transport, over real sockets.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::thread::sleep;

use emberwick::content::CellPos;
use emberwick::desktop::net::{Call, Credentials, Hello, Server, TICK, make_code};
use emberwick::frontend::{Connection, Received};
use emberwick::net::{Client, Code, DisconnectReason, InputFrame};
use emberwick::sim::{Mark, PlaceId, RoomId, RoomMark, World};

use crate::places::{PACK, world};
use crate::relay::Relay;

pub const ANY_PORT: &str = "127.0.0.1:0";

pub fn code() -> Code {
    "sesame".parse().unwrap()
}

pub fn serve(world: World) -> Server {
    Server::start(PACK.clone(), world, ANY_PORT.parse().unwrap(), code()).unwrap()
}

fn hello(credentials: Credentials) -> Hello {
    Hello { code: code(), pack: PACK.hash, credentials, last_player: None }
}

fn stranger() -> Hello {
    hello(Credentials::temporary())
}

fn call(address: SocketAddr, hello: Hello) -> Call {
    Call::start(address.to_string(), hello).unwrap()
}

/// Polls for 20 seconds at most.
#[track_caller]
pub fn eventually<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    (0..1200).find_map(|_| poll().or_else(|| (sleep(TICK), None).1)).expect("it never happened")
}

fn ending(call: &mut Call) -> DisconnectReason {
    eventually(|| {
        std::iter::from_fn(|| call.receive()).find_map(|heard| match heard {
            Received::Ended(why, _) => Some(why),
            Received::Packet(_) => None,
        })
    })
}

/// Joins and reports once. The call's own thread then keeps the connection.
fn joined(address: SocketAddr, hello: Hello) -> (Call, Client) {
    let mut call = call(address, hello);
    let heard = eventually(|| call.receive());
    let Received::Packet(first) = heard else { panic!("{heard:?}") };
    let client = Client::new(&PACK, &first).unwrap();
    call.send(client.input_packet());
    (call, client)
}

#[test]
fn each_way_of_being_turned_away_has_its_own_message() {
    let mut server = serve(world("pen", 1));
    let try_with =
        |code, pack| ending(&mut call(server.address, Hello { code, pack, ..stranger() }));
    assert_eq!(try_with(make_code(), PACK.hash), DisconnectReason::WrongCode);
    assert_eq!(try_with(code(), !PACK.hash), DisconnectReason::Pack);
    let mut party = [(); 4].map(|()| joined(server.address, stranger()));
    assert_eq!(try_with(code(), PACK.hash), DisconnectReason::Full);
    party[1].0.send(vec![0xFF; 1000]);
    assert_eq!(ending(&mut party[1].0), DisconnectReason::Malformed);
    server.stop();
    assert_eq!(ending(&mut party[0].0), DisconnectReason::Closed);
}

#[test]
fn a_port_where_nothing_answers_is_reported() {
    let deaf = UdpSocket::bind(ANY_PORT).unwrap();
    assert_eq!(
        ending(&mut call(deaf.local_addr().unwrap(), stranger())),
        DisconnectReason::Unreachable
    );
}

#[test]
fn wrong_codes_soon_stop_being_tried_and_lock_out_nobody_who_was_in() {
    let (server, data) = (serve(world("pen", 1)), tempfile::tempdir().unwrap());
    let player = || hello(Credentials::claim(data.path(), "player").unwrap());
    drop(joined(server.address, player()));
    let guess = || ending(&mut call(server.address, Hello { code: make_code(), ..stranger() }));
    let tried = (0..20).take_while(|_| guess() == DisconnectReason::WrongCode).count();
    assert!((8..12).contains(&tried), "{tried}");
    // However many calls the guesser makes. One may get through as its five seconds come round.
    assert!((0..40).filter(|_| guess() == DisconnectReason::Busy).count() >= 36);
    assert_eq!(joined(server.address, player()).1.player(), 0);
}

#[test]
fn programs_on_one_data_folder_are_different_players_and_each_is_known_after_a_restart() {
    let (server, data) = (serve(world("pen", 1)), tempfile::tempdir().unwrap());
    let claim = || hello(Credentials::claim(data.path(), "player").unwrap());
    let (first, second) = (claim(), claim());
    let player_of = |hello| joined(server.address, hello).1.player();
    assert_eq!([first.clone(), second, stranger()].map(player_of), [0, 1, 2]);
    assert_eq!(player_of(claim()), 1);
    drop(first);
    assert_eq!(player_of(claim()), 0);

    let key = data.path().join("online/player-1.key");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&key.metadata().unwrap()) & 0o077, 0);
    std::fs::write(key, "damaged").unwrap();
    assert_eq!([player_of(claim()), player_of(claim())], [3, 3]);
}

#[test]
fn a_world_too_large_for_a_datagram_arrives_and_is_played() {
    let mut large = world("pen", 1);
    let room = RoomId { place: PlaceId::named(&PACK, "meadow").unwrap(), index: 0 };
    let cells = (0..2400).map(|index| CellPos::new(index % 200, index / 200));
    let marks = cells.flat_map(|cell| [RoomMark::Taken(cell), RoomMark::Struck(cell)]);
    Arc::make_mut(&mut large.story).marks.extend(marks.map(|mark| Mark::Room(room, mark)));
    let server = serve(large);
    let (mut call, mut client) = joined(server.address, stranger());
    let mut shown = client.confirmed().1.clone();
    assert!(shown.encode().len() > 20_000);
    eventually(|| {
        while let Some(Received::Packet(bytes)) = call.receive() {
            client.receive(&PACK, &bytes).unwrap();
        }
        client.frame(&PACK, InputFrame::default(), &mut shown);
        call.send(client.input_packet());
        (client.played() > 60).then_some(())
    });
}

#[test]
fn a_capture_shows_neither_the_code_nor_the_game() {
    let server = serve(world("pen", 1));
    let relay = Relay::to(server.address);
    let (_call, client) = joined(relay.address, stranger());
    let captured = relay.state().captured.clone();
    let holds = |part: &[u8]| captured.windows(part.len()).any(|window| window == part);
    let client_view = client.confirmed().1.encode();
    assert!(captured.len() > client_view.len() && !holds(code().secret().as_bytes()));
    // Runs of zeros are left out, since QUIC pads with them.
    assert!(!client_view.chunks_exact(8).filter(|part| !part.contains(&0)).any(holds));
}
