//! Hosting and joining by pad, with the program's own link.

use std::net::UdpSocket;
use std::sync::Arc;
use std::thread::sleep;

use emberwick::app::{Machine, Plan, Scene};
use emberwick::desktop::Paths;
use emberwick::desktop::disk::open_replay;
use emberwick::desktop::net::{QuicTransport, TICK};
use emberwick::frontend::Link;
use emberwick::frontend::controls::Event;
use emberwick::replay::Setup;
use emberwick::save::settings::Control;
use emberwick::save::{Profile, SaveSlot};
use emberwick::sim::{Buttons, Hero, HeroState, Mark};

use crate::loopback::{code, eventually, serve};
use crate::places::{PACK, world};
use crate::programs;

const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const A: Buttons = Buttons::A;
/// From the title, counting up from Exit.
const TO_ONLINE: [Buttons; 4] = [UP, UP, UP, A];

pub struct Instance {
    pub machine: Machine,
    link: Link,
}

impl Instance {
    pub fn new() -> Self {
        let mut machine = Machine::new(PACK.clone(), &Setup::default()).unwrap();
        machine.environment.settings.listen = "127.0.0.1:0".parse().unwrap();
        Self { machine, link: Link::new(QuicTransport::default()) }
    }

    pub fn frame(&mut self, pad: Buttons) {
        self.link.receive(&mut self.machine);
        self.machine.frame(&pad.into(), None, None);
        self.link.send(&self.machine);
    }

    /// Taps each button, and waits out any fade.
    pub fn tap(&mut self, buttons: &[Buttons]) {
        for &button in buttons {
            for pad in std::iter::once(button).chain([Buttons::empty(); 30]) {
                self.frame(pad);
                if self.machine.game.is_online() {
                    sleep(TICK);
                }
            }
        }
    }

    /// Types on the keys that are on the screen, from Done, and presses Start.
    fn write(&mut self, text: &str) {
        let (keys, mut at) = ("1234567890.:-ABCDEFGHIJKLMNOPQRSTUVWXYZ_", 0);
        self.tap(&[DOWN]);
        for key in text.chars().map(|sign| keys.find(sign).unwrap()) {
            self.tap(&vec![DOWN; (key / 10 + 5 - at / 10) % 5]);
            self.tap(&vec![Buttons::RIGHT; (key % 10 + 10 - at % 10) % 10]);
            self.tap(&[A]);
            at = key;
        }
        self.tap(&[Buttons::START]);
    }

    pub fn until(&mut self, is_done: impl Fn(&Machine) -> bool) {
        eventually(|| (self.frame(Buttons::empty()), is_done(&self.machine).then_some(())).1);
    }
}

#[test]
fn one_player_hosts_a_story_and_another_joins_it_by_pad_alone() {
    let (mut host, mut guest) = (Instance::new(), Instance::new());
    host.tap(&[&TO_ONLINE[..], &[DOWN, A, A, A]].concat());
    host.until(|it| it.client().is_some());
    let invitation = host.machine.environment.online.invitation.clone().unwrap();
    host.tap(&[A]);
    assert_eq!(host.machine.game.scene, Scene::Play);

    guest.tap(&TO_ONLINE);
    guest.tap(&[A]);
    guest.write(&invitation.address.to_string());
    guest.write(&invitation.code.to_string());
    guest.until(|it| it.game.scene == Scene::Play);
    assert_eq!(guest.machine.environment.settings.address, invitation.address.to_string());

    // The host is idling in the opening speech, which the guest finishes for both.
    let talkers = |it: &Machine| it.game.world().unwrap().heroes().filter_map(Hero::talk).count();
    guest.until(|it| talkers(it) == 2);
    while talkers(&guest.machine) > 0 {
        guest.tap(&[A]);
        host.frame(Buttons::empty());
    }
    host.until(|it| talkers(it) == 0);
    guest.tap(&[Buttons::empty(), Buttons::START]);
    assert_eq!(guest.machine.game.scene.name(), "pause");
    host.until(|it| {
        it.game.world().unwrap().hero(1).is_some_and(|it| it.1.state == HeroState::Browsing)
    });
    host.tap(&[Buttons::START, Buttons::LEFT, UP, A]);
    assert_eq!((host.machine.game.scene.name(), host.machine.game.is_online()), ("title", false));
    assert!(
        matches!(&host.machine.game.profile.slots[0], SaveSlot::Used(save) if save.frames > 60)
    );

    guest.until(|it| !it.game.is_online());
    assert_eq!(
        guest.machine.environment.online.failure.as_deref(),
        Some("the host ended the game")
    );
    assert_eq!(guest.machine.console.stats().violations, 0);
}

#[test]
fn a_guest_keeps_nothing_of_what_the_host_sends() {
    let (server, mut guest) = (serve(world("undercroft", 1)), Instance::new());
    guest.machine.join(&server.address.to_string(), code());
    guest.until(|it| it.game.scene == Scene::Play);
    guest.machine.game.save(&PACK);
    assert!(guest.machine.game.world().unwrap().delve.is_some());
    assert_eq!(guest.machine.game.profile, Profile::default());
}

#[test]
fn going_online_ends_the_recording_and_the_game_speed() {
    let (data, server) = (tempfile::tempdir().unwrap(), serve(world("undercroft", 1)));
    let (pack, record) = (crate::places::written(data.path()), data.path().join("run.txt"));
    let paths = Paths {
        data: data.path().into(),
        pack: Some(pack),
        record: Some(record.clone()),
        ..Paths::default()
    };
    let mut frontend = emberwick::desktop::play(paths, Setup::default()).unwrap();
    (0..10).for_each(|_| frontend.frame(48_000.0));
    frontend.machine.environment.settings.game_speed = 50;
    frontend.machine.join(&server.address.to_string(), code());
    let mut has_moved = || {
        frontend.frame(48_000.0);
        frontend.machine.game.has_ticked() && !frontend.machine.game.is_loading()
    };
    eventually(|| has_moved().then_some(()));
    assert!((0..20).all(|_| has_moved()));
    frontend.close().unwrap();
    assert_eq!(open_replay(&record).unwrap().replay.frames(), 10);
    let settings = std::fs::read_to_string(data.path().join("settings.toml")).unwrap();
    assert!(settings.contains(&format!("address = \"{}\"", server.address)));
}

#[test]
fn the_second_player_online_changes_tools_both_ways_and_the_host_agrees() {
    let tools = ["bombs", "boomerang", "bow"].map(|name| PACK.items.id(name).unwrap());
    let mut armed = world("vaults", 1);
    Arc::make_mut(&mut armed.story).marks.extend(tools.map(Mark::Owns));
    let (data, server, mut first) = (tempfile::tempdir().unwrap(), serve(armed), Instance::new());
    first.machine.join(&server.address.to_string(), code());
    first.until(|it| it.game.scene == Scene::Play);

    let pack = Some(crate::places::written(data.path()));
    let paths = Paths { data: data.path().into(), pack, ..Paths::default() };
    let mut second = emberwick::desktop::play(paths, Setup::default()).unwrap();
    second.machine.join(&server.address.to_string(), code());
    // Presses `keys` one after another, lets them go, and waits for the host's word.
    let mut press_for = |keys: &[&str], tool| {
        for (key, is_down) in
            [true, false].into_iter().flat_map(|down| keys.iter().map(move |key| (key, down)))
        {
            second.handle(Event::Key(Control::named(key).unwrap(), is_down));
            second.frame(48_000.0);
        }
        eventually(|| {
            second.frame(48_000.0);
            first.frame(Buttons::empty());
            let game = &second.machine.game;
            let held =
                Vec::from_iter(second.machine.client()?.confirmed().1.heroes().map(|it| it.tool));
            (game.has_ticked() && !game.is_loading() && held == [Some(tools[0]), Some(tool)])
                .then_some(())
        });
    };
    press_for(&[], tools[0]);
    press_for(&["V"], tools[1]);
    press_for(&["Enter", "Right"], tools[2]);
}

#[test]
fn a_replay_that_goes_through_the_menus_opens_no_socket() {
    let (data, ear) = (tempfile::tempdir().unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    ear.set_nonblocking(true).unwrap();
    let address = ear.local_addr().unwrap();
    let settings = format!("address = \"{address}\"\nlisten = \"127.0.0.1:0\"");
    std::fs::write(data.path().join("settings.toml"), settings).unwrap();
    for (taps, hosts) in [("a a down a start", false), ("up a a", true)] {
        let replay = data.path().join("run.txt");
        let lines = format!("up up up a {taps}").replace(' ', "\n30 -\n1 ");
        std::fs::write(&replay, format!("1 {lines}\n200 -\n")).unwrap();
        let paths = Paths {
            data: data.path().into(),
            pack: Some(programs::test_folder().into()),
            ..Paths::default()
        };
        let mut frontend = emberwick::desktop::watch(paths, &replay).unwrap();
        (0..400).for_each(|_| frontend.frame(48_000.0));
        sleep(20 * TICK);
        let online = &frontend.machine.environment.online;
        assert_eq!(online.plan.as_ref().map(|it| matches!(it, Plan::Host { .. })), Some(hosts));
        assert!(online.invitation.is_none() && ear.recv(&mut [0; 2048]).is_err());
    }
}
