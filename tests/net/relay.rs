//! A router on loopback, between callers and one host, that a test can make fail.

use std::collections::HashMap;
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, sleep};
use std::time::Duration;

use crate::loopback::ANY_PORT;

pub struct State {
    pub host: SocketAddr,
    pub drops_up: bool,
    pub drops_down: bool,
    /// How many more packets get through, once the host has answered, before both directions fail.
    pub fails_after: Option<u32>,
    has_answered: bool,
    /// The socket that the host sees for each caller. Clearing it changes their ports.
    pub ports: HashMap<SocketAddr, UdpSocket>,
    /// Every byte that got through.
    pub captured: Vec<u8>,
}

/// It runs until it is dropped.
pub struct Relay {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

fn socket() -> UdpSocket {
    let socket = UdpSocket::bind(ANY_PORT).unwrap();
    socket.set_nonblocking(true).unwrap();
    socket
}

impl Relay {
    pub fn to(host: SocketAddr) -> Self {
        let front = socket();
        let state = Arc::new(Mutex::new(State {
            host,
            drops_up: false,
            drops_down: false,
            fails_after: None,
            has_answered: false,
            ports: HashMap::new(),
            captured: Vec::new(),
        }));
        let (address, shared) = (front.local_addr().unwrap(), Arc::downgrade(&state));
        thread::spawn(move || {
            while let Some(state) = shared.upgrade() {
                state.lock().unwrap().forward(&front);
                sleep(Duration::from_millis(4));
            }
        });
        Self { address, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn cut(&self, up: bool, down: bool) {
        let mut state = self.state();
        state.drops_up = up;
        state.drops_down = down;
        state.fails_after = None;
    }
}

impl State {
    fn forward(&mut self, front: &UdpSocket) {
        let mut buffer = [0; 2048];
        while let Ok((length, caller)) = front.recv_from(&mut buffer) {
            if !self.drops_up && self.passes(&buffer[..length]) {
                let port = self.ports.entry(caller).or_insert_with(socket);
                let _ = port.send_to(&buffer[..length], self.host);
            }
        }
        for caller in self.ports.keys().copied().collect::<Vec<_>>() {
            while let Ok(length) = self.ports[&caller].recv(&mut buffer) {
                if !self.drops_down && self.passes(&buffer[..length]) {
                    let _ = front.send_to(&buffer[..length], caller);
                    // Its half of the TLS handshake, and not a short request to call again.
                    self.has_answered |= length > 400;
                }
            }
        }
    }

    fn passes(&mut self, packet: &[u8]) -> bool {
        match self.fails_after.as_mut().filter(|_| self.has_answered) {
            Some(0) => return false,
            Some(left) => *left -= 1,
            None => {}
        }
        self.captured.extend(packet);
        true
    }
}
