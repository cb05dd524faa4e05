//! The real program in a real window, on a desktop of its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use emberwick::desktop::disk::open_replay;
use emberwick::nes::{HEIGHT, MasterPalette, Picture, WIDTH};
use emberwick::save::Save;
use emberwick::sim::Buttons;
use tempfile::TempDir;

use crate::desktop::{Desktop, Process, Shot, eventually};
use crate::packs::TEST_PACK;
use crate::programs;

/// Ends on the Undercroft's pause screen, where nothing moves.
const STILL: &str = "start = undercroft\n1 -\n1 start\n30 -\n1 right\n5 -";

struct Running<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: String,
}

/// A folder with these settings, and the replay [`STILL`].
pub fn home(settings: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    fs::write(home.path().join("still.txt"), STILL).unwrap();
    home
}

fn command(desktop: &Desktop, home: &TempDir, arguments: &str) -> std::process::Command {
    let mut command = desktop.command(env!("CARGO_BIN_EXE_emberwick"));
    command.arg("--pack").arg(programs::test_folder());
    command.current_dir(home.path()).args(["--data-dir", "."]).args(arguments.split_whitespace());
    command.stderr(Stdio::null());
    command
}

impl<'a> Running<'a> {
    fn start(desktop: &'a Desktop, command: &mut std::process::Command) -> Self {
        let process = Process::start(command);
        let running = Self { desktop, process, window: desktop.focused("Emberwick") };
        running.until("a first picture", |shot| {
            (0..shot.size[1]).any(|y| shot.pixel(shot.size[0] / 2, y) != shot.pixel(0, 0))
        });
        running
    }

    fn until(&self, what: &str, is_right: impl Fn(&Shot) -> bool) -> Shot {
        eventually(what, || Some(self.desktop.shot(&self.window)).filter(&is_right))
    }

    fn until_size(&self, size: [usize; 2]) {
        eventually("a size", || (self.desktop.size(&self.window) == size).then_some(()));
    }

    /// Closes the window as its button would.
    fn close(self) {
        assert!(self.desktop.close(self.process).success());
    }
}

pub fn still_picture(home: &TempDir) -> Picture {
    let playback = open_replay(&home.path().join("still.txt")).unwrap();
    let (mut machine, mut picture) =
        (playback.machine(TEST_PACK.clone()).unwrap(), Picture::default());
    playback.replay.inputs().for_each(|input| machine.frame(&input, Some(&mut picture), None));
    picture
}

/// Whether every pixel of the shot is that of `picture`, centred at this scale, or else is black.
/// A driver's trip through sRGB may be one level out.
pub fn is_enlargement(shot: &Shot, picture: &Picture, scale: usize, first_line: usize) -> bool {
    let (palette, [width, height]) = (MasterPalette::default(), shot.size);
    let source = |at: usize, whole: usize, length: usize| {
        let inside = at.checked_sub(whole.checked_sub(length * scale)? / 2)? / scale;
        (inside < length).then_some(inside)
    };
    (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).all(|(x, y)| {
        let from = source(x, width, WIDTH).zip(source(y, height, HEIGHT - 2 * first_line));
        let wanted = from.map_or([0; 3], |(x, y)| palette.rgb(picture.index(x, y + first_line)));
        shot.pixel(x, y).into_iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 1)
    })
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn fullscreen_is_an_exact_whole_multiple_on_each_common_screen() {
    let screens = [([1280, 720], 3), ([1280, 800], 3), ([1920, 1080], 4), ([2560, 1440], 6)];
    for (size, scale) in screens.into_iter().chain([([3840, 2160], 9)]) {
        let (desktop, home) = (Desktop::start(size), home(""));
        let game =
            Running::start(&desktop, &mut command(&desktop, &home, "--fullscreen watch still.txt"));
        let picture = still_picture(&home);
        game.until(&format!("{scale}× at {size:?}"), |shot| {
            shot.size == size && is_enlargement(shot, &picture, scale, 0)
        });
    }
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn odd_sizes_fractional_hidpi_and_cropping_are_exact_too() {
    let desktop = Desktop::start([1600, 1200]);
    let cases = [
        ("window = [777, 731]", "1", [777, 731], 3, 0),
        ("window = [515, 999]\ncrop-overscan = true", "1", [515, 999], 2, 8),
        ("window = [700, 650]", "1.5", [1050, 975], 4, 0),
        ("window = [620, 580]", "1.25", [775, 725], 3, 0),
    ];
    for (settings, factor, size, scale, first_line) in cases {
        let home = home(settings);
        let mut command = command(&desktop, &home, "watch still.txt");
        let game = Running::start(&desktop, command.env("WINIT_X11_SCALE_FACTOR", factor));
        let picture = still_picture(&home);
        game.until(settings, |shot| {
            shot.size == size && is_enlargement(shot, &picture, scale, first_line)
        });
        game.close();
    }
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn the_shaders_keep_light_even_darken_gaps_and_bleed_colour() {
    let desktop = Desktop::start([1280, 1100]);
    let (palette, picture) = (MasterPalette::default(), still_picture(&home("")));
    let light =
        |level: u8| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4) * f64::from(level > 10);
    let green = |shot: &Shot, y| (0..shot.size[0]).map(|x| light(shot.pixel(x, y)[1])).sum::<f64>();
    let colours = |shot: &Shot| {
        let row = |y| (0..shot.size[0]).map(move |x| shot.pixel(x, y));
        (0..shot.size[1]).flat_map(row).collect::<BTreeSet<_>>().len()
    };
    let source: f64 = picture.indices().map(|index| light(palette.rgb(index)[1])).sum();
    // The mean light of the window over that of the picture.
    let gain = |shot: &Shot| {
        let all: f64 = (0..shot.size[1]).map(|y| green(shot, y)).sum();
        all / (shot.size[0] * shot.size[1]) as f64 / source * (WIDTH * HEIGHT) as f64
    };
    let has_gaps = |shot: &Shot| {
        let quarter = |first| (first..shot.size[1]).step_by(4).map(|y| green(shot, y)).sum::<f64>();
        quarter(3) < 0.6 * quarter(1) && gain(shot) > 0.5
    };
    let look = |settings: &str, is_right: &dyn Fn(&Shot) -> bool| {
        let home = home(settings);
        let game = Running::start(&desktop, &mut command(&desktop, &home, "watch still.txt"));
        game.until(settings, is_right);
        game.close();
    };
    // A pixel that straddles two has each in proportion, so a line is as bright wherever it falls.
    look("window = [640, 525]\nscale = 'fill'\npixels = 'tv'", &|shot| {
        (gain(shot) - 1.0).abs() < 0.01 && (20..400).contains(&colours(shot))
    });
    look("window = [1024, 960]\nlook = 'scanlines'", &|shot| has_gaps(shot) && colours(shot) < 40);
    look("window = [1024, 960]\nlook = 'composite'", &|shot| has_gaps(shot) && colours(shot) > 400);
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn it_takes_keys_through_20_fullscreen_toggles_and_remembers_its_window() {
    let (desktop, home) = (Desktop::start([1280, 720]), home(""));
    let arguments = "--start undercroft --record run.txt";
    let game = Running::start(&desktop, &mut command(&desktop, &home, arguments));
    desktop.xdotool(&["windowsize", &game.window, "601", "555"]);
    game.until_size([601, 555]);
    // Opposite directions would cancel if they fell in one frame.
    desktop.xdotool(&["key", "Up", "a", "space", "z", "shift"]);
    for toggle in 0..20 {
        desktop.xdotool(&["key", if toggle % 4 < 2 { "F11" } else { "alt+Return" }]);
        game.until_size(if toggle % 2 == 0 { [1280, 720] } else { [601, 555] });
    }
    desktop.xdotool(&["key", "s", "Right", "F11"]);
    game.until_size([1280, 720]);
    game.close();
    let replay = open_replay(&home.path().join("run.txt")).unwrap().replay;
    let pads = || replay.inputs().map(|input| input.pads[0]);
    let before: Buttons = pads().take_while(|pad| !pad.contains(Buttons::DOWN)).collect();
    assert_eq!(before, Buttons::UP | Buttons::LEFT | Buttons::A | Buttons::B | Buttons::SELECT);
    assert!(pads().any(|pad| pad.contains(Buttons::RIGHT)));

    let game = Running::start(&desktop, &mut command(&desktop, &home, ""));
    game.until_size([1280, 720]);
    desktop.xdotool(&["key", "F11"]);
    game.until_size([601, 555]);
    // Up from Play is Exit.
    desktop.xdotool(&["key", "--delay", "400", "Up", "Return"]);
    assert!(game.process.finish().success());
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn minimised_it_runs_no_frames_and_comes_back_paused() {
    let (desktop, home) = (Desktop::start([800, 600]), home(""));
    let arguments = "--start undercroft --record run.txt";
    let began = std::time::Instant::now();
    let game = Running::start(&desktop, &mut command(&desktop, &home, arguments));
    desktop.xdotool(&["windowminimize", "--sync", &game.window]);
    std::thread::sleep(Duration::from_secs(3));
    desktop.xdotool(&["windowactivate", "--sync", &game.window, "sleep", "1.5"]);
    // Frames run until the program has ended, however long closing it takes.
    game.close();
    let seconds_in_sight = began.elapsed().as_secs_f64() - 3.0;
    let playback = open_replay(&home.path().join("run.txt")).unwrap();
    let mut machine = playback.machine(TEST_PACK.clone()).unwrap();
    playback.replay.inputs().for_each(|input| machine.frame(&input, None, None));
    assert!((playback.replay.frames() as f64) < (seconds_in_sight + 1.0) * 60.0);
    assert_eq!(machine.game.scene.name(), "pause");
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn ctrl_c_and_every_other_signal_to_end_saves_and_quits() {
    let desktop = Desktop::start([800, 600]);
    for signal in ["HUP", "INT", "QUIT", "TERM"] {
        let home = home("");
        // The tests themselves may be running under nohup.
        let mut command = desktop.command("env");
        command.args(["--default-signal=HUP", env!("CARGO_BIN_EXE_emberwick")]);
        command.current_dir(home.path()).args(["--data-dir", ".", "--record", "run.txt"]);
        let game = Running::start(&desktop, command.stderr(Stdio::null()));
        game.process.signal(signal);
        assert!(game.process.finish().success(), "{signal}");
        assert!(recorded_frames(home.path()) > 0, "{signal}");
    }
}

/// How long `run.txt` is. It is written only every 600 frames, and with the last save.
pub fn recorded_frames(folder: &Path) -> u64 {
    open_replay(&folder.join("run.txt")).unwrap().replay.frames()
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn when_the_x_server_goes_away_the_story_is_saved() {
    let mut desktop = Desktop::start([800, 600]);
    let home = home("");
    let game = Running::start(&desktop, &mut command(&desktop, &home, ""));
    let saved_frames = || {
        let folder = fs::read_dir(home.path().join("saves")).ok()?.next()?.ok()?.path();
        let file = fs::read(folder.join("slot1.json")).ok()?;
        Some(Save::from_file(&file).ok()?.frames)
    };
    // Start begins a story and skips its opening, and then pauses, which saves.
    let paused_at = eventually("a save in play", || {
        desktop.xdotool(&["key", "Return", "sleep", "1"]);
        saved_frames().filter(|&frames| frames > 0)
    });
    desktop.xdotool(&["key", "Return", "sleep", "1.5"]);
    assert_eq!(saved_frames(), Some(paused_at));
    let process = game.process;
    desktop.crash();
    process.finish();
    assert!(saved_frames() > Some(paused_at));
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn a_window_wider_than_the_adapter_can_draw_plays_on() {
    let desktop = Desktop::start([800, 600]);
    let home = home("");
    let game = Running::start(&desktop, &mut command(&desktop, &home, "watch still.txt"));
    desktop.xdotool(&["windowsize", &game.window, "17000", "240"]);
    game.until_size([17_000, 240]);
    desktop.xdotool(&["sleep", "1", "windowsize", &game.window, "512", "480"]);
    let picture = still_picture(&home);
    game.until("the picture", |shot| {
        shot.size == [512, 480] && is_enlargement(shot, &picture, 2, 0)
    });
    game.close();
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick, xprintidle and mesa"]
fn the_x_server_is_not_left_idle_until_the_window_is_minimised() {
    let desktop = Desktop::start([800, 600]);
    let home = home("");
    let game = Running::start(&desktop, &mut command(&desktop, &home, "--start undercroft"));
    let idle_ms = || -> u32 {
        let output = desktop.command("xprintidle").output().expect("xprintidle is missing");
        String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
    };
    std::thread::sleep(Duration::from_secs(4));
    assert!(idle_ms() < 3000);
    desktop.xdotool(&["windowminimize", "--sync", &game.window]);
    eventually("the server to be idle", || (idle_ms() > 3000).then_some(()));
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick, dbus, python3-dbusmock and mesa"]
fn the_desktops_screen_saver_is_inhibited_until_the_window_is_minimised() {
    let desktop = Desktop::start([800, 600]);
    let home = home("");
    let address = format!("unix:path={}", home.path().join("bus").display());
    let on_bus = |mut command: std::process::Command| {
        command.env("DBUS_SESSION_BUS_ADDRESS", &address).current_dir(home.path());
        command.stderr(Stdio::null());
        command
    };
    let call = |words: &str| {
        let mut words = words.split(' ');
        let mut command = on_bus(desktop.command(words.next().unwrap()));
        command.args(words);
        command
    };
    let _bus = Process::start(call("dbus-daemon --session --address").arg(&address));
    eventually("the bus", || home.path().join("bus").exists().then_some(()));
    let name = "org.freedesktop.ScreenSaver";
    let path = "/org/freedesktop/ScreenSaver";
    let mock = format!("/usr/bin/python3 -m dbusmock --logfile calls {name} {path} {name}");
    let _saver = Process::start(&mut call(&mock));
    let add = format!("gdbus call -e -d {name} -o {path} -m org.freedesktop.DBus.Mock.AddMethod");
    for method in [["Inhibit", "ss", "u", "ret = 7"], ["UnInhibit", "u", "", ""]] {
        let quoted = method.map(|text| format!("'{text}'"));
        let add = || call(&add).arg(name).args(&quoted).output().expect("gdbus is missing");
        eventually("the screen saver", || add().status.success().then_some(()));
    }
    let has_had = |call| fs::read_to_string(home.path().join("calls")).unwrap().contains(call);

    let game = Running::start(&desktop, &mut on_bus(command(&desktop, &home, "")));
    eventually("Inhibit", || has_had(r#" Inhibit "emberwick" "Playing""#).then_some(()));
    assert!(!has_had("UnInhibit"));
    desktop.xdotool(&["windowminimize", "--sync", &game.window]);
    eventually("UnInhibit", || has_had(" UnInhibit 7").then_some(()));
}

#[test]
#[ignore = "needs xvfb, openbox, xdotool, imagemagick and mesa"]
fn with_no_adapter_one_line_says_so() {
    let (desktop, home) = (Desktop::start([800, 600]), home(""));
    // Linux has no Direct3D.
    let mut command = command(&desktop, &home, "");
    let output = command.env("WGPU_BACKEND", "dx12").stderr(Stdio::piped()).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    assert!(error.contains("no graphics adapter"));
}
