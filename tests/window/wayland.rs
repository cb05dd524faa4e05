//! The real program under a Wayland compositor: sway, with no screen.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::desktop::{Process, Shot, eventually};
use crate::programs;
use crate::real_window::{home, is_enlargement, recorded_frames, still_picture};

const NOBODY: u32 = 65534;

struct Sway {
    process: Process,
    /// Where its sockets are.
    folder: TempDir,
}

impl Sway {
    /// With one display, which `output` describes as sway's configuration does.
    fn start(output: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let configuration = format!(
            "xwayland disable\nswaybg_command -\ndefault_border none\n\
             for_window [app_id=.*] floating enable\noutput * {output}\n"
        );
        let path = folder.path().join("config");
        fs::write(&path, configuration).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o644)).unwrap();
        let mut command = Command::new("sway");
        command.arg("--config").arg(path).env_clear().env("PATH", "/usr/bin:/bin");
        command.env("XDG_RUNTIME_DIR", folder.path()).env("WLR_BACKENDS", "headless");
        command.env("WLR_RENDERER", "pixman").stdout(Stdio::null()).stderr(Stdio::null());
        // It refuses to run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        let sway = Self { process: Process::start(&mut command), folder };
        eventually("sway", || sway.try_message(&["-t", "get_outputs"])?.get(0).cloned());
        sway
    }

    fn socket(&self, start: &str) -> Option<PathBuf> {
        let mut entries = fs::read_dir(self.folder.path()).unwrap().map(Result::unwrap);
        let found = entries.find(|entry| {
            let name = entry.file_name().into_string().unwrap();
            name.starts_with(start) && !name.ends_with(".lock")
        });
        found.map(|entry| entry.path())
    }

    fn try_message(&self, arguments: &[&str]) -> Option<Value> {
        let mut command = Command::new("swaymsg");
        command.arg("--raw").arg("--socket").arg(self.socket("sway-ipc")?).args(arguments);
        let output = command.output().expect("swaymsg is missing");
        serde_json::from_slice(&output.stdout).ok().filter(|_| output.status.success())
    }

    fn order(&self, order: &str) {
        self.try_message(&[order]).expect(order);
    }

    /// A command that sees this compositor, and no other display, sound card or session bus.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("WAYLAND_DISPLAY", self.socket("wayland-").unwrap());
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("ALSA_CONFIG_PATH", "/dev/null");
        command.env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/dev/null");
        command.env_remove("DISPLAY").env_remove("WAYLAND_SOCKET").stderr(Stdio::null());
        command
    }

    /// Starts the game, and waits for its window.
    fn play(&self, home: &TempDir, arguments: &str) -> Process {
        let mut command = self.command(env!("CARGO_BIN_EXE_emberwick"));
        command.arg("--pack").arg(programs::test_folder());
        command.current_dir(home.path()).args(["--data-dir", "."]).args(arguments.split(' '));
        let process = Process::start(&mut command);
        self.window("Emberwick");
        process
    }

    /// Waits for a window, and returns its x, y, width and height in the desktop's units.
    fn window(&self, title: &str) -> [u64; 4] {
        fn find<'a>(node: &'a Value, title: &str) -> Option<&'a Value> {
            let children = ["nodes", "floating_nodes"].map(|key| node[key].as_array());
            let mut children = children.into_iter().flatten().flatten();
            children.find_map(|it| if it["name"] == title { Some(it) } else { find(it, title) })
        }
        let window =
            eventually(title, || find(&self.try_message(&["-t", "get_tree"])?, title).cloned());
        ["x", "y", "width", "height"].map(|key| window["rect"][key].as_i64().unwrap().max(0) as u64)
    }

    /// Waits until the game's window shows the end of `still.txt` at this scale.
    fn until_still_picture(&self, home: &TempDir, scale: usize) {
        let picture = still_picture(home);
        eventually("the picture", || {
            let [x, y, width, height] = self.window("Emberwick");
            let region = format!("{x},{y} {width}x{height}");
            let shot = Shot::take(self.command("grim").args(["-t", "ppm", "-g", &region, "-"]));
            is_enlargement(&shot, &picture, scale, 0).then_some(())
        });
    }
}

#[test]
#[ignore = "needs sway, grim and mesa"]
fn at_scale_2_the_first_window_fits_and_is_exact_and_comes_back_from_hiding() {
    let sway = Sway::start("mode 1600x1200 scale 2");
    let home = home("");
    let _game = sway.play(&home, "watch still.txt");
    sway.order("workspace elsewhere");
    sleep(Duration::from_millis(1500));
    sway.order("workspace 1");
    sway.until_still_picture(&home, 4);
    assert_eq!(sway.window("Emberwick")[2..], [512, 480]);
}

#[test]
#[ignore = "needs sway and mesa"]
fn hidden_with_its_inspector_it_plays_on_and_saves_when_told_to_end() {
    let sway = Sway::start("mode 1400x800");
    let home = home("window = [256, 240]");
    let game = sway.play(&home, "--inspect --start undercroft --record run.txt");
    sway.window("Emberwick inspector");
    sway.order("workspace elsewhere");
    eventually("a recording", || home.path().join("run.txt").exists().then_some(()));
    let written =
        eventually("600 frames", || Some(recorded_frames(home.path())).filter(|&it| it >= 600));
    sleep(Duration::from_millis(500));
    game.signal("TERM");
    assert!(game.finish().success());
    assert!(recorded_frames(home.path()) > written);
}

#[test]
#[ignore = "needs sway and mesa"]
fn hidden_it_stays_in_an_online_game_and_says_goodbye() {
    let sway = Sway::start("mode 640x480");
    let home = home("");
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberwick"));
    command.arg("--pack").arg(programs::test_folder());
    command.args("host --listen 127.0.0.1:0 --start undercroft --data-dir".split(' '));
    let mut host =
        Process::start(command.arg(home.path()).stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut log = BufReader::new(host.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let [address, code] =
        [(); 2].map(|()| log.next().unwrap().rsplit(' ').next().unwrap().to_owned());
    let game = sway.play(&home, &format!("join {address} --code {code}"));
    assert!(log.next().unwrap().contains("player 1 joined"));
    sway.order("workspace elsewhere");
    // Longer than a host waits for a silent player.
    sleep(Duration::from_secs(15));
    game.signal("TERM");
    assert!(game.finish().success());
    host.signal("TERM");
    let rest: Vec<_> = log.collect();
    assert!(rest.len() == 1 && rest[0].ends_with("the player left"), "{rest:?}");
}

#[test]
#[ignore = "needs sway and mesa"]
fn when_the_compositor_goes_away_the_game_is_saved() {
    let sway = Sway::start("mode 640x480");
    let home = home("");
    let game = sway.play(&home, "--start undercroft --record run.txt");
    sleep(Duration::from_millis(500));
    drop(sway.process);
    game.finish();
    // The last save is the only writing at any other count.
    assert!(!recorded_frames(home.path()).is_multiple_of(600));
}

#[test]
#[ignore = "needs sway, swayidle and mesa"]
fn the_compositor_is_not_idle_until_the_window_is_hidden() {
    let sway = Sway::start("mode 640x480");
    let home = home("");
    let _game = sway.play(&home, "--start undercroft");
    let mut swayidle = sway.command("swayidle");
    swayidle.current_dir(home.path()).args(["-C", "/dev/null", "timeout", "3", "touch idle"]);
    let _swayidle = Process::start(&mut swayidle);
    sleep(Duration::from_secs(5));
    assert!(!home.path().join("idle").exists());
    sway.order("workspace elsewhere");
    eventually("the compositor to be idle", || home.path().join("idle").exists().then_some(()));
}
