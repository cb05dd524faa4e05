//! Which of this machine's addresses to give to friends. It is judged from the list of interfaces
//! alone, so nothing is sent to find out.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// How the lower-case names of tunnels begin on Linux, macOS and the BSDs.
const TUNNEL_PREFIXES: &[&str] =
    &["tun", "tap", "utun", "wg", "ppp", "ipsec", "zt", "feth", "ham", "nebula", "cscotun", "gpd"];
/// Parts of the names that VPNs give their adapters.
const TUNNEL_WORDS: &[&str] =
    &["vpn", "wireguard", "tailscale", "zerotier", "hamachi", "nordlynx", "mullvad", "warp"];
/// The same two, for networks that exist only inside this machine.
const INTERNAL_PREFIXES: &[&str] = &[
    "docker", "br-", "veth", "virbr", "vboxnet", "vnic", "lxc", "lxd", "incus", "podman", "cni",
    "flannel", "cali", "bridge1", "waydroid", "dummy",
];
const INTERNAL_WORDS: &[&str] = &["vmnet", "virtualbox", "(wsl", "(default switch)", "loopback"];
/// Windows may call any adapter "Ethernet 2", so some are known by how their hardware address
/// begins: OpenVPN's and Cisco's, and then the host-only ones of VirtualBox and VMware.
const TUNNEL_HARDWARE: &[&[u8]] = &[&[0x00, 0xFF], &[0x00, 0x05, 0x9A]];
const INTERNAL_HARDWARE: &[&[u8]] = &[&[0x0A, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xC0]];

/// One address of one network interface.
#[derive(Clone, Debug)]
pub struct Interface {
    pub name: String,
    pub ip: IpAddr,
    pub is_up: bool,
    pub is_point_to_point: bool,
    /// Its MAC address. A tunnel that carries only IP has none.
    pub hardware: Option<[u8; 6]>,
}

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Physical,
    /// Reached only by those on the same VPN.
    Tunnel,
    /// Reached only by this machine's containers and virtual machines.
    Internal,
}

impl Interface {
    /// Those of this machine.
    pub(super) fn list() -> Vec<Self> {
        let of = |interface: if_addrs::Interface| Self {
            ip: interface.ip(),
            is_up: interface.is_oper_up(),
            is_point_to_point: interface.is_p2p(),
            hardware: interface.mac_addr().filter(|mac| !mac.is_zero()).map(|mac| mac.octets()),
            name: interface.name,
        };
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(of).collect()
    }

    fn kind(&self) -> Kind {
        let name = self.name.to_lowercase();
        let is_like = |prefixes: &[&str], words: &[&str], hardware: &[&[u8]]| {
            // Hyper-V's vEthernet may be the machine's real connection, unlike Linux's veth.
            prefixes.iter().any(|it| name.starts_with(it) && !name.starts_with("vethernet"))
                || words.iter().any(|it| name.contains(it))
                || self.hardware.is_some_and(|mac| hardware.iter().any(|it| mac.starts_with(it)))
        };
        if is_like(INTERNAL_PREFIXES, INTERNAL_WORDS, INTERNAL_HARDWARE) {
            Kind::Internal
        } else if is_like(TUNNEL_PREFIXES, TUNNEL_WORDS, TUNNEL_HARDWARE)
            || self.is_point_to_point
            || self.hardware.is_none()
        {
            Kind::Tunnel
        } else {
            Kind::Physical
        }
    }

    /// Lower is better. IPv4 is the easier to type. A machine that is number 1 of its network
    /// has usually made that network itself, and home networks are mostly in 192.168.
    fn rank(&self) -> impl Ord {
        let oddity = match self.ip {
            IpAddr::V4(ip) => (ip.octets()[3] == 1, !ip.octets().starts_with(&[192, 168])),
            IpAddr::V6(ip) => (ip.is_unique_local(), false),
        };
        (self.kind(), self.ip.is_ipv6(), oddity)
    }

    fn is_usable(&self) -> bool {
        // An IPv6 link-local address works only with the caller's own name for the link.
        let is_link_local = match self.ip {
            IpAddr::V4(ip) => ip.is_link_local(),
            IpAddr::V6(ip) => ip.is_unicast_link_local(),
        };
        self.is_up && !self.ip.is_loopback() && !is_link_local
    }
}

/// The address at which others are most likely to reach a socket that is bound to `bound`.
pub fn reachable_address(
    bound: SocketAddr,
    is_dual_stack: bool,
    interfaces: &[Interface],
) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let is_heard = |it: &&Interface| is_dual_stack || it.ip.is_ipv4() == bound.is_ipv4();
    let usable = interfaces.iter().filter(is_heard).filter(|it| it.is_usable());
    let loopback: IpAddr =
        if bound.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
    (usable.min_by_key(|it| it.rank()).map_or(loopback, |it| it.ip), bound.port()).into()
}
