//! A desktop of a test's own: Xvfb on a free display, with openbox, which fullscreen needs.
//!
//! Use it with `#[path = "../common/desktop.rs"] mod desktop;`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Software rendering on a busy machine is slow.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Asks `look` until it finds something, and fails the test if it never does.
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < TIMEOUT, "gave up waiting for {what}");
        sleep(Duration::from_millis(30));
    }
}

/// A process that ends when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")))
    }

    /// Sends it a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let call = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &call]).status().unwrap().success());
    }

    /// Waits for it to end by itself.
    pub fn finish(mut self) -> ExitStatus {
        eventually("the program to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A screenshot.
pub struct Shot {
    pub size: [usize; 2],
    rgb: Vec<u8>,
}

impl Shot {
    /// Runs a program that prints a PPM file.
    pub fn take(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let mut parts = output.stdout.splitn(5, u8::is_ascii_whitespace).skip(1);
        let size =
            [(); 2].map(|()| str::from_utf8(parts.next().unwrap()).unwrap().parse().unwrap());
        Self { size, rgb: parts.last().unwrap().to_vec() }
    }

    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.rgb.as_chunks().0[y * self.size[0] + x]
    }
}

pub struct Desktop {
    display: String,
    /// The window manager and then the server, which is the order that they end in.
    processes: Vec<Process>,
}

impl Desktop {
    pub fn start([width, height]: [usize; 2]) -> Self {
        let screen = format!("{width}x{height}x24");
        let arguments =
            ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen];
        let mut server = Process::start(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let mut desktop = Self { display: format!(":{}", number.trim()), processes: vec![server] };
        let mut manager = desktop.command("openbox");
        manager.arg("--sm-disable").stdout(Stdio::null()).stderr(Stdio::null());
        desktop.processes.insert(0, Process::start(&mut manager));
        // It announces itself before it listens, and would leave a window of that moment unmapped.
        eventually("openbox", || {
            desktop.try_xdotool(&["set_num_desktops", "7"]);
            desktop.try_xdotool(&["get_num_desktops"]).filter(|count| count == "7")
        });
        desktop
    }

    /// A command that sees this desktop, and no other display, sound card or session bus.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("ALSA_CONFIG_PATH", "/dev/null");
        command.env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/dev/null");
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    /// Ends the X server at once, as a crash would.
    pub fn crash(&mut self) {
        self.processes.pop();
    }

    fn try_xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = self.command("xdotool").args(arguments).output().expect("xdotool is missing");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Runs xdotool, as in `["key", "F11"]`, and returns what it prints.
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        self.try_xdotool(arguments).unwrap_or_else(|| panic!("xdotool {arguments:?} failed"))
    }

    /// Waits for a window with this title to have the focus, and returns its id.
    pub fn focused(&self, title: &str) -> String {
        eventually(title, || {
            let id = self.try_xdotool(&["getactivewindow"])?;
            (self.try_xdotool(&["getwindowname", &id])? == title).then_some(id)
        })
    }

    /// Closes the window that has the focus, as its button would, and waits for `process` to end.
    pub fn close(&self, mut process: Process) -> ExitStatus {
        // Openbox can miss a shortcut while it takes in a change of keyboard, such as xdotool's.
        let mut looks = 0..;
        eventually("the program to end", || {
            if looks.next()? % 60 == 0 {
                self.xdotool(&["key", "alt+F4"]);
            }
            process.0.try_wait().unwrap()
        })
    }

    /// The width and height of a window.
    pub fn size(&self, window: &str) -> [usize; 2] {
        let geometry = self.xdotool(&["getwindowgeometry", "--shell", window]);
        ["WIDTH=", "HEIGHT="].map(|key| {
            geometry.lines().find_map(|line| line.strip_prefix(key)?.parse().ok()).unwrap()
        })
    }

    /// What is in a window now.
    pub fn shot(&self, window: &str) -> Shot {
        let arguments = ["-silent", "-window", window, "-depth", "8", "ppm:-"];
        Shot::take(self.command("import").args(arguments))
    }
}
