//! The transport, over real sockets.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::Duration;

use emberwick::content::CellPos;
use emberwick::net::{Client, Code, Farewell, Stroke};
use emberwick::platform::net::{Call, Heard, Server, TICK, make_code};
use emberwick::sim::{Mark, PlaceId, RoomId, RoomMark, World};

use crate::places::{PACK, world};

const ANY_PORT: &str = "127.0.0.1:0";

pub fn code() -> Code {
    "sesame".parse().unwrap()
}

pub fn serve(world: World) -> Server {
    Server::start(PACK.clone(), world, ANY_PORT.parse().unwrap(), code()).unwrap()
}

fn call(address: SocketAddr) -> Call {
    Call::start(address.to_string(), code(), PACK.hash).unwrap()
}

/// Polls for 20 seconds at most.
#[track_caller]
pub fn eventually<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    (0..1200).find_map(|_| poll().or_else(|| (sleep(TICK), None).1)).expect("it never happened")
}

fn ending(call: &mut Call) -> String {
    eventually(|| {
        std::iter::from_fn(|| call.hear()).find_map(|heard| match heard {
            Heard::Ended(why) => Some(why),
            Heard::Packet(_) => None,
        })
    })
}

/// Joins and reports once. The call's own thread then keeps the seat.
fn seated(address: SocketAddr) -> (Call, Client) {
    let mut call = call(address);
    let heard = eventually(|| call.hear());
    let Heard::Packet(first) = heard else { panic!("{heard:?}") };
    let client = Client::new(&PACK, &first).unwrap();
    call.send(client.report());
    (call, client)
}

#[test]
fn each_way_of_being_turned_away_has_its_own_message() {
    let mut server = serve(world("pen", 1));
    let try_with =
        |code, pack| ending(&mut Call::start(server.address.to_string(), code, pack).unwrap());
    assert_eq!(try_with(make_code(), PACK.hash), Farewell::WrongCode.to_string());
    assert_eq!(try_with(code(), !PACK.hash), Farewell::Pack.to_string());
    let mut party = [(); 4].map(|()| seated(server.address));
    assert_eq!(try_with(code(), PACK.hash), Farewell::Full.to_string());
    party[1].0.send(vec![0xFF; 1000]);
    assert_eq!(ending(&mut party[1].0), Farewell::Malformed.to_string());
    server.stop();
    assert_eq!(ending(&mut party[0].0), Farewell::Closed.to_string());
}

#[test]
fn a_port_where_nothing_answers_is_reported() {
    let deaf = UdpSocket::bind(ANY_PORT).unwrap();
    assert_eq!(ending(&mut call(deaf.local_addr().unwrap())), Farewell::Unreachable.to_string());
}

#[test]
fn wrong_codes_soon_stop_being_tried() {
    let server = serve(world("pen", 1));
    let guess =
        || ending(&mut Call::start(server.address.to_string(), make_code(), PACK.hash).unwrap());
    let tried = (0..20).take_while(|_| guess() == Farewell::WrongCode.to_string()).count();
    assert!((8..12).contains(&tried), "{tried}");
}

#[test]
fn a_world_too_large_for_a_datagram_arrives_and_is_played() {
    let mut large = world("pen", 1);
    let room = RoomId { place: PlaceId::named(&PACK, "vaults").unwrap(), index: 0 };
    let marks = (0..4000).map(|x| Mark::Room(room, RoomMark::Taken(CellPos::new(x, 0))));
    Arc::make_mut(&mut large.story).marks.extend(marks);
    // There is no checkpoint, so there is nothing to save those marks in.
    large.restart = large.checkpoint.take();
    let server = serve(large);
    let (mut call, mut client) = seated(server.address);
    let mut shown = client.confirmed().1.clone();
    assert!(shown.encode().len() > 20_000);
    eventually(|| {
        while let Some(Heard::Packet(bytes)) = call.hear() {
            client.receive(&PACK, &bytes).unwrap();
        }
        client.frame(&PACK, Stroke::default(), &mut shown).unwrap();
        call.send(client.report());
        (client.played() > 60).then_some(())
    });
}

#[test]
fn a_capture_shows_neither_the_code_nor_the_game() {
    let (server, tap) = (serve(world("pen", 1)), UdpSocket::bind(ANY_PORT).unwrap());
    tap.set_read_timeout(Some(Duration::from_millis(20))).unwrap();
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let capture = scope.spawn(|| {
            let (mut captured, mut caller, mut buffer) =
                (Vec::<u8>::new(), server.address, [0; 2048]);
            for _ in (0..2000).take_while(|_| !is_done.load(Ordering::Relaxed)) {
                let Ok((length, from)) = tap.recv_from(&mut buffer) else { continue };
                let to =
                    if from == server.address { caller } else { (caller = from, server.address).1 };
                tap.send_to(&buffer[..length], to).unwrap();
                captured.extend(&buffer[..length]);
            }
            captured
        });
        let (_call, client) = seated(tap.local_addr().unwrap());
        is_done.store(true, Ordering::Relaxed);
        let captured = capture.join().unwrap();
        let holds = |part: &[u8]| captured.windows(part.len()).any(|window| window == part);
        let excerpt = client.confirmed().1.encode();
        assert!(captured.len() > excerpt.len() && !holds(code().secret().as_bytes()));
        // Runs of zeros are left out, since QUIC pads with them.
        assert!(!excerpt.chunks_exact(8).filter(|part| !part.contains(&0)).any(holds));
    });
}
