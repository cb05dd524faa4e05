//! The real program, recorded through a PulseAudio null sink.

#[path = "../common/desktop.rs"]
#[allow(dead_code, reason = "the window tests use the rest")]
mod desktop;

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use desktop::{Desktop, Process, eventually};
use tempfile::TempDir;

use crate::packs::{self, test_files};

/// One endless note of 1,045 Hz, so that any lost or added sample shows as a wave of the wrong
/// length.
const DRONE: &str = "speed 60\nvoice a pulse1\nsection s\na @drone C6:16\nloop s";
const DRONE_HZ: f64 = 1_789_773.0 / (16.0 * 107.0);

/// A busy machine can stall any program, so the unbroken stretch may begin anywhere within this.
const TIMEOUT_SECONDS: f64 = 90.0;

/// Keeps `command` to the sound server in `home`, whether or not that is running.
fn in_home<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
        command.env(variable, home);
    }
    for variable in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"] {
        command.env(variable, "disabled:");
    }
    command.env("PULSE_SERVER", format!("unix:{}/socket", home.display()));
    command.env("ALSA_CONFIG_PATH", home.join("alsa.conf")).current_dir(home)
}

/// Runs a sound server at `rate` until the drone has played on it for `seconds` without a break.
fn expect_unbroken(home: &Path, rate: u32, seconds: f64) {
    let socket =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}/socket", home.display());
    let sink = format!("module-null-sink sink_name=null norewinds=1 rate={rate}");
    let _server = Process::start(
        in_home(&mut Command::new("pulseaudio"), home)
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"])
            .args(["--realtime=no", "--high-priority=no", "-L", &sink, "-L", &socket])
            .stderr(Stdio::null()),
    );
    eventually("PulseAudio", || {
        let asked = in_home(&mut Command::new("pactl"), home).arg("info").output();
        asked.expect("pactl is missing").status.success().then_some(())
    });
    let mut recorder = Process::start(
        in_home(&mut Command::new("parec"), home)
            .args(["--device=null.monitor", "--format=s16le", "--channels=1", "--latency-msec=20"])
            .arg(format!("--rate={rate}"))
            .stdout(Stdio::piped()),
    );
    let mut recording = BufReader::new(recorder.0.stdout.take().unwrap());

    let rate = f64::from(rate);
    let (mut was_high, mut last_rise, mut last_break, mut longest) = (false, 0, 0, 0.0_f64);
    for now in 0..(TIMEOUT_SECONDS * rate) as u32 {
        let mut sample = [0; 2];
        recording.read_exact(&mut sample).unwrap();
        let is_high = i16::from_le_bytes(sample) > 1_000;
        if is_high && !was_high {
            // One sample for rounding, and one for the nudge to the rate.
            if (f64::from(now - last_rise) - rate / DRONE_HZ).abs() > 2.0 {
                last_break = now;
            }
            last_rise = now;
            longest = longest.max(f64::from(now - last_break) / rate);
            if longest >= seconds {
                return println!("unbroken from {:.1} s on", f64::from(last_break) / rate);
            }
        }
        was_high = is_high;
    }
    panic!("the longest stretch without a gap was {longest:.1} s");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, PulseAudio and its ALSA plug-in"]
fn the_game_starts_silent_then_plays_without_a_gap_and_outlives_its_device() {
    let folder = TempDir::new().unwrap();
    let home = folder.path();
    fs::write(home.join("alsa.conf"), "pcm.!default { type pulse }").unwrap();
    let original = test_files();
    let instruments = original.text("data/music/instruments.txt").unwrap();
    let pack = original
        .with("data/music/instruments.txt", instruments + "\ninstrument drone\nduty 2")
        .with("data/music/tunes/undercroft.txt", DRONE);
    packs::write(&pack, &home.join("pack"));

    // A small screen makes a small window, which software rendering can keep up with.
    let desktop = Desktop::start([320, 280]);
    let _game = Process::start(
        in_home(&mut desktop.command(env!("CARGO_BIN_EXE_emberwick")), home)
            .args(["--pack", "pack", "--data-dir", "data", "--start", "undercroft", "--seed", "1"])
            .stderr(File::create(home.join("stderr")).unwrap()),
    );
    let said = || fs::read_to_string(home.join("stderr")).unwrap();
    eventually("word of the missing device", || said().contains("No sound device").then_some(()));

    expect_unbroken(home, 48_000, 10.0);
    expect_unbroken(home, 44_100, 2.0);
    let about_sound = |line: &&str| line.contains("sound device") || line.contains("ALSA");
    assert_eq!(said().lines().filter(about_sound).count(), 1, "{}", said());
}
