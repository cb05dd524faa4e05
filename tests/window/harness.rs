//! A front end in a temporary folder, driven by key and pad events.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use emberwick::app::{Game, Machine};
use emberwick::content::Files;
use emberwick::desktop::Paths;
use emberwick::desktop::disk::open_replay;
use emberwick::frontend::Frontend;
use emberwick::frontend::controls::{Event, Model, PadEvent};
use emberwick::replay::Setup;
use emberwick::save::Settings;
use emberwick::save::settings::{Control, Markings};
use emberwick::sim::{Hero, World};
use tempfile::TempDir;

use crate::arena::{arena_files, room_with};
use crate::packs;

/// Frames in which any fade between screens is over.
pub const FADE: u32 = 45;

pub fn control(name: &str) -> Control {
    Control::named(name).unwrap()
}

pub fn model(name: &str, is_known: bool, has_half_axes: bool) -> PadEvent {
    let markings = Markings::Xbox;
    PadEvent::Connected(Model { name: name.into(), is_known, has_half_axes, markings })
}

pub fn xbox() -> PadEvent {
    model("Xbox 360 Controller", true, false)
}

/// A folder with a data folder, a pack and a recording in it.
pub struct Home(TempDir);

impl Home {
    /// With one bare room for a pack, which has `things` in it.
    pub fn with_room(things: &str) -> Self {
        Self::with_pack(&arena_files(&room_with("bare", things)))
    }

    pub fn with_pack(files: &Files) -> Self {
        let home = Self(TempDir::new().unwrap());
        packs::write(files, &home.path("pack"));
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn paths(&self) -> Paths {
        let (pack, record) = (Some(self.path("pack")), Some(self.path("run.txt")));
        Paths { data: self.path("data"), pack, record, ..Paths::default() }
    }

    /// Starts the game in `place`, and waits until everything there is awake.
    pub fn start(&self, place: &str) -> Harness {
        let setup = Setup { start: Some(place.to_owned()), ..Setup::default() };
        let mut harness = Harness(emberwick::desktop::play(self.paths(), setup).unwrap());
        harness.wait(50);
        harness
    }

    /// Closes the game, and checks that its recording leads to the same state with no settings, no
    /// saves and no devices. Returns how long the recording is.
    pub fn close_and_replay(&self, mut harness: Harness) -> u64 {
        let (hash, pack) = (harness.game().hash(), harness.0.machine.pack().clone());
        harness.0.close().unwrap();
        let playback = open_replay(&self.path("run.txt")).unwrap();
        let mut machine = playback.machine(pack).unwrap();
        for (frames, input) in (1..).zip(playback.replay.inputs()) {
            machine.frame(&input, None, None);
            assert_eq!(playback.divergence(frames, &machine.game), None);
        }
        assert_eq!(machine.game.hash(), hash);
        playback.replay.frames()
    }
}

pub struct Harness(pub Frontend);

impl Harness {
    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.0.frame(48_000.0);
            assert_eq!(self.0.machine.console.first_violation(), None);
        }
    }

    /// Plays on until another thread has brought something about.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(
                began.elapsed() < Duration::from_secs(60),
                "it never happened:\n{}",
                self.text()
            );
            self.wait(1);
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn hold(&mut self, key: &str, frames: u32) {
        self.0.handle(Event::Key(control(key), true));
        self.wait(frames);
        self.0.handle(Event::Key(control(key), false));
    }

    /// Taps each of these keys, with time for any fade.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.hold(key, 1);
            self.wait(FADE);
        }
    }

    pub fn pad(&mut self, pad: usize, event: PadEvent) {
        self.0.handle(Event::Pad(pad, event));
    }

    /// Taps each of these buttons, with time for any fade.
    pub fn buttons(&mut self, pad: usize, buttons: &str) {
        for button in buttons.split(' ') {
            self.pad(pad, PadEvent::Button(control(button), 1.0));
            self.wait(1);
            self.pad(pad, PadEvent::Button(control(button), 0.0));
            self.wait(FADE);
        }
    }

    pub fn game(&self) -> &Game {
        &self.0.machine.game
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.0.machine.environment.settings
    }

    pub fn scene(&self) -> &str {
        self.game().scene.name()
    }

    pub fn world(&self) -> &World {
        self.game().world().unwrap()
    }

    pub fn hero(&self) -> &Hero {
        self.world().hero(0).unwrap().1
    }

    /// The words on a page, or in play those of the status bar, with one space between each two.
    pub fn text(&self) -> String {
        let Machine { console, .. } = &self.0.machine;
        let [first, second] = console.nametables();
        let tiles = match self.scene() {
            "play" => [&first[26 * 32..960], &second[26 * 32..28 * 32]].concat(),
            _ => first[..960].to_vec(),
        };
        let font = &self.0.machine.pack().interface;
        let letter = |tile| ('!'..='~').find(|&it| font.glyph(it) == Some(tile)).unwrap_or(' ');
        let text: String = tiles.into_iter().map(letter).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.text().contains(words), "`{words}` is not in: {}", self.text());
    }
}

/// The names of the files in a folder, sorted.
pub fn listing(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string());
    let mut names: Vec<_> = names.map(Result::unwrap).collect();
    names.sort();
    names
}
