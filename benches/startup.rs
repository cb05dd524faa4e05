//! What the game costs to start, beside an empty pixels window: the time to its first frame, and
//! its memory then and after 40 seconds of play, when the rewind buffer is full.
//!
//! Both are timed from outside, by watching the screen of an Xvfb that is white until drawn on.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use emberwick::desktop::disk::open_replay;
use pixels::{Pixels, SurfaceTexture};
use tempfile::TempDir;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

#[allow(dead_code, reason = "only its processes are used here")]
#[path = "../tests/common/desktop.rs"]
mod desktop;
use desktop::Process;

const RUNS: usize = 30;
const SIZE: [u32; 2] = [768, 720];
const PLAY_FRAMES: u64 = 2400;
/// Makes this program the empty window.
const EMPTY: &str = "--empty-window";
const WHITE: [u8; 3] = [255; 3];
/// What the empty window shows, which proves that a change on the screen is a frame.
const GREEN: [u8; 3] = [0, 255, 0];

#[derive(Default)]
struct EmptyWindow(Option<Pixels<'static>>);

impl ApplicationHandler for EmptyWindow {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let attributes =
            Window::default_attributes().with_inner_size(PhysicalSize::<u32>::from(SIZE));
        let window = Arc::new(events.create_window(attributes).unwrap());
        let surface = SurfaceTexture::new(SIZE[0], SIZE[1], window);
        let pixels = self.0.insert(Pixels::new(256, 240, surface).unwrap());
        pixels.frame_mut().as_chunks_mut().0.fill([GREEN[0], GREEN[1], GREEN[2], 255]);
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.0.iter().for_each(|pixels| pixels.render().unwrap());
        events.set_control_flow(ControlFlow::wait_duration(Duration::from_millis(16)));
    }
}

/// An X server with no window manager, so that a window fills its screen.
struct Screen {
    _server: Process,
    display: String,
    /// Its pixels, as an XWD image.
    image: File,
}

impl Screen {
    fn start(folder: &Path) -> Result<Self> {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-wr", "-nocursor"]);
        command.args(["-screen", "0", &format!("{}x{}x24", SIZE[0], SIZE[1]), "-fbdir"]);
        let mut server = Process::start(command.arg(folder).stdout(Stdio::piped()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().context("no pipe")?).read_line(&mut number)?;
        let image = File::open(folder.join("Xvfb_screen0")).context("Xvfb did not start")?;
        Ok(Self { _server: server, display: format!(":{}", number.trim()), image })
    }

    /// The bottom right pixel, which is the last to be drawn.
    fn corner(&self) -> Result<[u8; 3]> {
        let (mut image, mut pixel) = (&self.image, [0; 4]);
        image.seek(SeekFrom::End(-4))?;
        image.read_exact(&mut pixel)?;
        Ok([pixel[2], pixel[1], pixel[0]])
    }

    /// Starts `command`, and waits for its first frame.
    fn show(&self, command: &mut Command) -> Result<(Process, Duration)> {
        while self.corner()? != WHITE {
            thread::sleep(Duration::from_millis(5));
        }
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").stderr(Stdio::null());
        let began = Instant::now();
        let mut process = Process::start(command);
        while self.corner()? == WHITE {
            ensure!(process.0.try_wait()?.is_none(), "{command:?} ended without a frame");
            thread::sleep(Duration::from_micros(500));
        }
        Ok((process, began.elapsed()))
    }
}

fn resident_mib(process: &Process) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id()))?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
    Ok(kib.context("the program has ended")?.trim().parse::<f64>()? / 1024.0)
}

/// The game, with `folder` for its data.
fn game(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberwick"));
    command.current_dir(folder).args(["--data-dir", "."]);
    command
}

/// The game's memory after walking about `place`. Its recording tells how far it has got, since on
/// a slow machine the clock does not.
fn after_play(screen: &Screen, folder: &Path, place: &str) -> Result<f64> {
    let laps = "30 up\n30 right\n1 a\n30 left\n29 down\n".repeat(PLAY_FRAMES as usize / 120);
    fs::write(folder.join("walk.txt"), format!("start = {place}\ndifficulty = easy\n{laps}"))?;
    // The game leaves an earlier recording in place until it has something to write.
    let recording = folder.join(format!("{place}.txt"));
    let (process, _) =
        screen.show(game(folder).args(["watch", "walk.txt", "--record"]).arg(&recording))?;
    loop {
        thread::sleep(Duration::from_millis(500));
        let mib = resident_mib(&process)?;
        if recording.exists() && open_replay(&recording)?.replay.frames() >= PLAY_FRAMES {
            return Ok(mib);
        }
    }
}

fn main() -> Result<()> {
    if env::args().any(|argument| argument == EMPTY) {
        return Ok(EventLoop::new()?.run_app(&mut EmptyWindow::default())?);
    }
    let folder = TempDir::new()?;
    let folder = folder.path();
    fs::write(folder.join("settings.toml"), format!("window = {SIZE:?}"))?;
    let screen = Screen::start(folder)?;
    let mut commands = [Command::new(env::current_exe()?), game(folder)];
    commands[0].arg(EMPTY);

    // They take turns, so that whatever else the machine is doing falls on both.
    let (mut times, mut memory) = ([vec![], vec![]], [0.0_f64; 2]);
    for run in 0..RUNS {
        for (index, command) in commands.iter_mut().enumerate() {
            let (process, time) = screen.show(command)?;
            ensure!(index == 1 || screen.corner()? == GREEN, "the screen changed before a frame");
            times[index].push(time.as_secs_f64() * 1000.0);
            // By the last run, both have their shaders in the driver's cache.
            if run == RUNS - 1 {
                thread::sleep(Duration::from_secs(2));
                memory[index] = resident_mib(&process)?;
            }
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));

    println!("{:32}{:>8}{:>8}", "", "empty", "game");
    for (name, rank) in [("first frame, fastest", 0), ("first frame, median", RUNS / 2)] {
        let [empty, game] = times.each_ref().map(|times| times[rank]);
        println!("{name:32}{empty:8.1}{game:8.1} ms   {:.2}× (goal 1.5×)", game / empty);
    }
    let report = |name: &str, game: f64| {
        let empty = memory[0];
        println!("{name:32}{empty:8.1}{game:8.1} MiB  {:+.1} (goal +32)", game - empty);
    };
    report("memory on the title", memory[1]);
    for place in ["village", "crypt"] {
        report(&format!("memory after 40 s in {place}"), after_play(&screen, folder, place)?);
    }
    Ok(())
}
