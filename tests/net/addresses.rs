//! The address that a host's menu shows.

use std::net::UdpSocket;

use emberwick::app::Scene;
use emberwick::desktop::net::{Interface, Server, reachable_address};

use crate::loopback::code;
use crate::menus::Instance;
use crate::places::{PACK, world};

fn card(name: &str, ip: &str) -> Interface {
    Interface {
        name: name.to_owned(),
        ip: ip.parse().unwrap(),
        is_up: true,
        is_point_to_point: false,
        hardware: Some([0x3C, 1, 2, 3, 4, 5]),
    }
}

fn shown(bound: &str, is_dual_stack: bool, interfaces: &[Interface]) -> String {
    reachable_address(bound.parse().unwrap(), is_dual_stack, interfaces).to_string()
}

#[test]
fn the_real_network_is_shown_wherever_it_comes_in_the_list() {
    let other = |name| card(name, "192.168.77.7");
    let decoys = [
        card("lo", "127.0.0.1"),
        card("eth1", "169.254.3.4"),
        card("eth1", "2001:db8::5"),
        card("Ethernet 3", "192.168.137.1"),
        Interface { is_up: false, ..other("eth1") },
        Interface { is_point_to_point: true, ..other("work") },
        Interface { hardware: None, ..other("office") },
        Interface { hardware: Some([0x0A, 0, 0x27, 0, 0, 9]), ..other("Ethernet 2") },
        Interface { hardware: Some([0, 0xFF, 1, 2, 3, 4]), ..other("Local Area Connection") },
    ];
    let names = "docker0,br-1f2e,virbr0,veth12,podman0,bridge100,tun0,tap0,utun3,wg0,ztabcdef,\
                 tailscale0,vEthernet (WSL),vEthernet (Default Switch),Radmin VPN,\
                 VMware Network Adapter VMnet8,ZeroTier One [8056c2e2]";
    for decoy in decoys.into_iter().chain(names.split(',').map(other)) {
        for name in ["wlp3s0", "en0", "Wi-Fi", "br0", "vEthernet (External)"] {
            let mut list = [decoy.clone(), card(name, "10.0.0.23")];
            for _ in 0..2 {
                assert_eq!(shown("0.0.0.0:9", false, &list), "10.0.0.23:9", "{list:?}");
                assert_eq!(shown("[::]:9", true, &list), "10.0.0.23:9", "{list:?}");
                list.reverse();
            }
        }
    }
}

#[test]
fn the_address_is_one_that_the_socket_hears() {
    let list = [
        card("docker0", "172.17.0.1"),
        card("wg0", "10.8.0.2"),
        card("eth0", "fe80::1"),
        card("eth0", "2001:db8::5"),
    ];
    assert_eq!(shown("0.0.0.0:9", false, &list), "10.8.0.2:9");
    assert_eq!(shown("[::]:9", true, &list), "[2001:db8::5]:9");
    assert_eq!(shown("[::]:9", false, &list[..3]), "[::1]:9");
    assert_eq!(shown("0.0.0.0:9", false, &list[2..]), "127.0.0.1:9");
    assert_eq!(shown("172.17.0.1:9", false, &list), "172.17.0.1:9");
}

/// An IPv6-only socket cannot be bound to an IPv4-mapped address, which keeps this on loopback.
#[test]
fn an_ipv6_socket_takes_ipv4_callers() {
    let mapped = "[::ffff:127.0.0.1]:0";
    if UdpSocket::bind("[::1]:0").is_err() {
        return println!("skipped: this machine has no IPv6");
    }
    let server = Server::start(PACK.clone(), world("pen", 1), mapped.parse().unwrap(), code());
    let (server, mut guest) = (server.unwrap(), Instance::new());
    assert!(server.is_dual_stack);
    guest.machine.join(&format!("127.0.0.1:{}", server.address.port()), code());
    guest.until(|it| it.game.scene == Scene::Play);
}
