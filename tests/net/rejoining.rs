//! Outages over real sockets, with the whole game as the client. The cases sleep side by side.

use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use emberwick::app::Scene;
use emberwick::desktop::net::{News, Server, TICK, make_code};
use emberwick::net::DisconnectReason;
use emberwick::sim::{Buttons, Hero};

use crate::loopback::{ANY_PORT, code, eventually, serve};
use crate::menus::Instance;
use crate::places::{PACK, world};
use crate::relay::Relay;

/// A guest who plays through a relay, as the second of two players.
struct Guest {
    instance: Instance,
    relay: Relay,
    server: Server,
    _first: Instance,
}

impl Guest {
    fn calling(fails_after: Option<u32>) -> Self {
        let server = serve(world("vaults", 1));
        let mut first = Instance::new();
        first.machine.join(&server.address.to_string(), code());
        first.until(|it| it.game.scene == Scene::Play);
        let relay = Relay::to(server.address);
        relay.state().fails_after = fails_after;
        let mut instance = Instance::new();
        instance.machine.join(&relay.address.to_string(), code());
        Self { instance, relay, server, _first: first }
    }

    fn playing() -> Self {
        let mut guest = Self::calling(None);
        guest.assert_plays();
        guest
    }

    fn idle(&mut self, seconds: u64) {
        let end = Instant::now() + Duration::from_secs(seconds);
        while Instant::now() < end {
            self.instance.frame(Buttons::empty());
            sleep(TICK);
        }
    }

    /// As the host last told of them.
    fn hero(&self) -> Hero {
        let client = self.instance.machine.client().unwrap();
        *client.confirmed().1.hero(client.player()).unwrap().1
    }

    fn resume(&mut self) {
        self.instance.until(|it| {
            assert_eq!(it.environment.online.failure, None);
            it.game.has_ticked() && !it.is_waiting() && !it.game.is_loading()
        });
    }

    /// That the host moves the guest's own hero by their pad, with no notice left on the screen.
    fn assert_plays(&mut self) {
        self.resume();
        let before = self.hero().at();
        let way = if before.y > 96 { Buttons::UP } else { Buttons::DOWN };
        self.instance.tap(&[way; 3]);
        assert_ne!(self.hero().at(), before);
        assert_eq!(self.hero().player, 1);
        assert!(!self.instance.machine.presenter().notice.is_up());
        assert_eq!(self.instance.machine.console.stats().violations, 0);
    }

    fn departures(&mut self) -> Vec<DisconnectReason> {
        let news = std::iter::from_fn(|| self.server.news.try_recv().ok());
        news.filter_map(|it| if let News::Left(_, why) = it { Some(why) } else { None }).collect()
    }

    /// Puts `server` behind the same address, with no word from the old one.
    fn crash_host(&mut self, server: Server) {
        let mut state = self.relay.state();
        state.host = server.address;
        state.ports.clear();
        drop(state);
        self.server = server;
    }
}

fn ten_seconds(up: bool, down: bool) {
    let mut guest = Guest::playing();
    let at = guest.hero().at();
    guest.relay.cut(up, down);
    let began = Instant::now();
    guest.instance.until(|it| it.presenter().notice.is_up());
    guest.instance.until(|it| it.game.scene.name() == "online");
    guest.idle(10_u64.saturating_sub(began.elapsed().as_secs()));
    assert!(guest.instance.machine.is_waiting());
    guest.relay.cut(false, false);
    guest.resume();
    assert_eq!(guest.hero().at(), at);
    guest.assert_plays();
    assert_eq!(guest.departures(), []);
}

fn while_joining(packets: u32) {
    let mut guest = Guest::calling(Some(packets));
    guest.idle(10);
    guest.relay.cut(false, false);
    guest.assert_plays();
}

fn longer_than_the_host_waits() {
    let mut guest = Guest::playing();
    guest.relay.cut(true, true);
    guest.idle(27);
    assert_eq!(guest.departures(), [DisconnectReason::Silent]);
    guest.relay.cut(false, false);
    guest.assert_plays();
}

fn the_port_changes() {
    let mut guest = Guest::playing();
    guest.relay.state().ports.clear();
    guest.idle(1);
    guest.assert_plays();
    assert_eq!(guest.departures(), []);
}

fn the_host_restarts() {
    let mut guest = Guest::playing();
    guest.crash_host(serve(world("pen", 1)));
    guest.instance.until(|it| it.is_waiting());
    guest.assert_plays();
    assert_eq!(guest.hero().entry.room.place.name(&PACK), "pen");
}

fn the_host_restarts_with_another_code() {
    let mut guest = Guest::playing();
    let any = ANY_PORT.parse().unwrap();
    guest.crash_host(Server::start(PACK.clone(), world("pen", 1), any, make_code()).unwrap());
    guest.instance.until(|it| !it.game.is_online());
    guest.idle(1);
    assert_eq!(
        guest.instance.machine.environment.online.failure,
        Some(DisconnectReason::NewCode.to_string())
    );
    assert!(matches!(
        guest.server.news.try_recv(),
        Ok(News::TurnedAway(_, DisconnectReason::WrongCode))
    ));
    assert!(guest.server.news.try_recv().is_err(), "one guess is enough");
}

fn the_player_leaves() {
    let mut guest = Guest::playing();
    guest.instance = Instance::new();
    assert_eq!(eventually(|| guest.departures().pop()), DisconnectReason::Left);
}

fn the_player_gives_up() {
    let mut guest = Guest::playing();
    guest.relay.cut(true, true);
    guest.instance.until(|it| it.game.scene.name() == "online");
    guest.instance.tap(&[Buttons::empty(), Buttons::A, Buttons::B]);
    assert!(guest.instance.machine.game.is_online(), "a player who is still swinging stays");
    guest.instance.tap(&[Buttons::DOWN, Buttons::A]);
    let game = &guest.instance.machine.game;
    assert_eq!((game.scene.name(), game.is_online()), ("title", false));
}

#[test]
fn a_guest_rides_out_or_rejoins_after_every_kind_of_outage() {
    let cases: [(&str, fn()); 12] = [
        ("both ways", || ten_seconds(true, true)),
        ("to the host", || ten_seconds(true, false)),
        ("from the host", || ten_seconds(false, true)),
        ("early in joining", || while_joining(0)),
        ("midway in joining", || while_joining(4)),
        ("late in joining", || while_joining(8)),
        ("longer", longer_than_the_host_waits),
        ("port", the_port_changes),
        ("restart", the_host_restarts),
        ("another code", the_host_restarts_with_another_code),
        ("leaving", the_player_leaves),
        ("giving up", the_player_gives_up),
    ];
    thread::scope(|scope| {
        for (name, case) in cases {
            thread::Builder::new().name(name.to_owned()).spawn_scoped(scope, case).unwrap();
        }
    });
}
