//! The machine with everything plugged in. All that happens in a frame of the real program happens
//! here, with no window, so tests drive it as a player would.

mod deck;
mod files;
mod online;
mod show;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::black_box::BlackBox;
use super::controls::{Controls, Event, PadId};
use super::disk::{Disk, SaveFolder, Saves, SettingsFile};
use super::guard::Guard;
use super::net::Link;
use super::program;
use super::reloader::Reloader;
use crate::app::{Machine, Playback, Recorder, Rewind, Scene};
use crate::content::Pack;
use crate::nes::{MasterPalette, Picture};
use crate::replay::{Replay, Setup};
use crate::save::Settings;
use crate::save::settings::Colours;
use crate::sim::{Buttons, Command, EventKind, Hero, Input, PLAYERS};
use show::Show;

pub use deck::Deck;

/// Frames between writings of the recording, which is all that a crash can lose of it.
const RECORDING_PERIOD: u64 = 600;

/// Where a cabinet's files are.
#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// The folder of the settings and the saves.
    pub data: PathBuf,
    /// The pack to play instead of the built-in game.
    pub pack: Option<PathBuf>,
    /// Where to record a replay.
    pub record: Option<PathBuf>,
}

/// A game, with its controls and its files.
pub struct Cabinet {
    pub machine: Machine,
    /// Of the last frame.
    pub picture: Picture,
    /// Of the last frame.
    pub samples: Vec<i16>,
    paths: Paths,
    controls: Controls,
    /// The pads of the game's last step, and whether the world moved in it.
    pads: [Buttons; PLAYERS],
    has_ticked: bool,
    /// Hundredths of a step that a slowed game is owed.
    step_owed: u8,
    /// The replay that has the controls until a button is pressed.
    show: Option<Show>,
    recorder: Option<Recorder>,
    black_box: BlackBox,
    rewind: Rewind,
    reloader: Option<Reloader>,
    /// A cabinet that shows a replay has none.
    link: Option<Link>,
    /// How many online players were last known to want out of the Undercroft.
    climbers: u8,
    disk: Disk,
    /// What the disk has been given. No edition means that it may be behind.
    kept_settings: Settings,
    kept_edition: Option<u32>,
    /// Whether a world was being played or hosted in the last frame.
    was_playing: bool,
    /// With the colours and brightness that it was made for.
    palette: (MasterPalette, Option<(Colours, u8)>),
}

impl Cabinet {
    /// A game that begins as `setup` says, with the player's own saves.
    pub fn play(paths: Paths, mut setup: Setup) -> Result<Self> {
        let (pack, reloader) = load_pack(&paths, None)?;
        let mut troubles = Vec::new();
        let folder = SaveFolder::find(&paths.data, &pack, paths.pack.as_deref(), &mut troubles);
        let saves = Saves::open(folder, &mut troubles);
        setup.profile = saves.profile().clone();
        let machine = Machine::new(pack, &setup)?;
        Ok(Self { reloader, ..Self::new(paths, machine, setup, Some(saves), troubles)? })
    }

    /// A showing of the replay in `file`. It writes no saves or settings, even once taken over.
    pub fn watch(paths: Paths, file: &Path) -> Result<Self> {
        let playback = Playback::open(file)?;
        let (pack, reloader) = load_pack(&paths, Some(file))?;
        let troubles = playback.caveat(&pack).into_iter().collect();
        let (machine, setup) = (playback.machine(pack)?, playback.replay.setup.clone());
        let show = Some(Show::new(playback));
        Ok(Self { show, reloader, ..Self::new(paths, machine, setup, None, troubles)? })
    }

    fn new(
        paths: Paths,
        mut machine: Machine,
        setup: Setup,
        saves: Option<Saves>,
        mut troubles: Vec<String>,
    ) -> Result<Self> {
        let black_box =
            BlackBox::new(&paths.data, Replay::recording(setup.clone(), machine.pack().hash));
        let recorder = paths.record.as_ref().map(|_| Recorder::new(machine.pack(), setup));
        let (file, settings) = SettingsFile::open(&paths.data, &mut troubles);
        machine.environment.settings = settings.clone();
        let mut cabinet = Self {
            machine,
            picture: Picture::default(),
            samples: Vec::new(),
            link: saves.as_ref().map(|_| Link::new(&paths.data, "player")),
            paths,
            controls: Controls::default(),
            pads: Default::default(),
            has_ticked: false,
            step_owed: 0,
            show: None,
            recorder,
            black_box,
            rewind: Rewind::default(),
            reloader: None,
            climbers: 0,
            disk: Disk::start(saves.map(|saves| (saves, file))),
            kept_settings: settings,
            kept_edition: None,
            was_playing: false,
            palette: (MasterPalette::default(), None),
        };
        cabinet.report_all(&troubles);
        Ok(cabinet)
    }

    /// Takes in something that the player did. The next frame answers it.
    pub fn handle(&mut self, event: Event) {
        self.controls.handle(event, &mut self.machine);
    }

    /// Whether anything has been pressed since the last call, or a replay is being shown.
    pub fn take_activity(&mut self) -> bool {
        let is_showing = self.show.as_ref().is_some_and(|show| !show.has_ended);
        std::mem::take(&mut self.controls.was_pressed) || is_showing
    }

    /// Makes the next picture, and its sound at this many samples a second.
    pub fn frame(&mut self, sample_rate: f64) {
        self.samples.clear();
        self.tend_link();
        if !self.machine.game.is_online() {
            self.reload();
        }
        self.machine.console.set_sample_rate(sample_rate);
        // A replay that visits the options must not ask its watcher for a key.
        self.machine.environment.devices.wanted.take_if(|_| self.show.is_some());
        self.controls.attend(&mut self.machine);
        self.controls.news.take().inspect(|news| self.machine.notify(news));
        if self.rewind() {
            return;
        }
        match self.is_step_due().then(|| self.next_input()).flatten() {
            Some(input) => self.step(&input),
            None => self.machine.hold(Some(&mut self.picture), Some(&mut self.samples)),
        }
        self.answer_host();
        self.mix_palette();
        self.tend_files();
    }

    /// Goes a little way back, silently, if that is asked for and there is anything to undo.
    fn rewind(&mut self) -> bool {
        let back = || self.rewind.back(&mut self.machine, &mut self.picture);
        let Some(steps) = self.controls.is_rewinding().then(back).flatten() else { return false };
        self.recorder.iter_mut().for_each(|recorder| recorder.cut_back(steps));
        self.black_box.cut_back(steps);
        (self.show, self.kept_edition) = (None, None);
        // Presses made meanwhile are not saved up.
        self.controls.read();
        true
    }

    /// A slowed game leaves out steps of play, but never of a menu.
    fn is_step_due(&mut self) -> bool {
        let game = &self.machine.game;
        let can_slow = game.scene == Scene::Play && !game.is_online();
        self.step_owed += if can_slow { self.machine.environment.settings.game_speed } else { 100 };
        let is_due = self.step_owed >= 100;
        self.step_owed %= 100;
        is_due
    }

    /// What the game is to be stepped with, unless a replay has run out.
    fn next_input(&mut self) -> Option<Input> {
        let mut input = Input::from(self.controls.read());
        if self.show.take_if(|_| input != Input::default()).is_some() {
            self.machine.notify("You have the controls.");
        }
        let game = &self.machine.game;
        self.controls.wants_pause &= game.scene == Scene::Play && self.show.is_none();
        if let Some(show) = &mut self.show {
            let (had_ended, input) = (show.has_ended, show.next());
            if input.is_none() && !had_ended {
                self.machine.notify("That is the end of the replay. Press a button to play on.");
            }
            return input;
        }
        let Some(session) = game.session().filter(|_| !game.is_demo()) else {
            return Some(input);
        };
        if self.controls.wants_pause {
            // Start is tapped until it is answered, so a recording holds the pause like any other.
            let viewer = usize::from(session.viewer());
            input.pads[viewer].set(Buttons::START, !self.pads[viewer].contains(Buttons::START));
        }
        // The one option that changes the game reaches it as a command, which recordings hold.
        // While the world stands still, commands would only pile up.
        let is_running = game.scene == Scene::Play && self.has_ticked;
        let (speed, heroes) =
            (self.machine.environment.settings.text_speed, session.world.heroes());
        let is_ours = |hero: &Hero| hero.tethered || hero.slot == session.viewer();
        let behind = heroes.filter(|it| is_running && is_ours(it) && it.text_speed != speed);
        input.commands.extend(behind.map(|hero| Command::Text(hero.slot, speed)));
        Some(input)
    }

    fn step(&mut self, input: &Input) {
        // It and the recorder are cut back by one count of frames, which a restart sets to nothing.
        let can_restart = self.black_box.has_stopped() && self.recorder.is_none();
        let restart = can_restart.then(|| self.machine.game.as_at_power_on());
        if let Some(setup) = restart.flatten() {
            self.black_box.restart(Replay::recording(setup, self.machine.pack().hash));
            self.rewind = Rewind::default();
        }
        self.black_box.note(input);
        self.rewind.note(&self.machine, input);
        self.machine.frame(input, Some(&mut self.picture), Some(&mut self.samples));
        let game = &self.machine.game;
        (self.pads, self.has_ticked) = (input.pads, game.has_ticked());
        if let Some(recorder) = &mut self.recorder {
            recorder.record(input, game);
            if recorder.replay().frames().is_multiple_of(RECORDING_PERIOD) {
                self.keep_recording();
            }
        }
        self.show.as_mut().and_then(|show| show.divergence(game)).inspect(|it| self.report(it));
    }

    /// The pads whose heroes were hurt in the last frame, unless rumble is off.
    pub fn rumbling(&self) -> impl Iterator<Item = PadId> {
        let game = &self.machine.game;
        let is_live = game.has_ticked() && !self.controls.is_rewinding();
        let world = game
            .world()
            .filter(|_| self.machine.environment.settings.rumble && is_live && !game.is_demo());
        world.into_iter().flat_map(|world| world.events()).filter_map(|event| match event.kind {
            EventKind::HeroHurt(slot) | EventKind::HeroDown(slot) => match self.machine.client() {
                Some(client) => self.controls.pad_id(0).filter(|_| slot == client.slot()),
                None => self.controls.pad_id(slot),
            },
            _ => None,
        })
    }

    /// The colours to show the picture in.
    pub fn palette(&self) -> &MasterPalette {
        &self.palette.0
    }
}

/// Loads the pack, and checks that a recording would replace nothing that the game reads, such as
/// the `watched` replay.
fn load_pack(paths: &Paths, watched: Option<&Path>) -> Result<(Arc<Pack>, Option<Reloader>)> {
    // A pack in a folder is watched from before it is read, so that no change is missed.
    let reloader = paths.pack.as_deref().map(Reloader::start).transpose()?;
    let files = program::pack_files(paths.pack.as_deref())?;
    let pack = Pack::load(&files)?;
    program::warn_of(&pack);
    if let Some(recording) = &paths.record {
        Guard::pack(&files).inputs(watched).player_data(&paths.data).check([recording])?;
    }
    Ok((Arc::new(pack), reloader))
}
