//! The frame loop. All that happens in a frame of the real program happens here, with no window, so
//! tests drive it as a player would.

use super::controls::{Controls, Event, PadId};
use super::replay_player::ReplayPlayer;
use super::saving::{RECORDING_PERIOD, Stored};
use super::{CrashLog, CrashWriter, Link, Storage, colours};
use crate::app::{Machine, Playback, Recorder, Rewind, Scene};
use crate::nes::{MasterPalette, Picture};
use crate::replay::{Replay, Setup};
use crate::save::settings::Colours;
use crate::sim::{Buttons, Command, EventKind, Hero, Input, PLAYERS};

/// What a program gives a front end.
pub struct Start {
    /// About to play its first frame, with the player's settings.
    pub machine: Machine,
    /// What `machine` was made from.
    pub setup: Setup,
    pub storage: Box<dyn Storage>,
    /// Without one, the game cannot go online.
    pub link: Option<Link>,
    /// A replay that has the controls until a button is pressed.
    pub playback: Option<Playback>,
    /// Whether to make a recording.
    pub records: bool,
    pub crash_writer: CrashWriter,
    /// What the player should be told at once.
    pub messages: Vec<String>,
}

/// A game, with its controls, its storage and its connection.
pub struct Frontend {
    pub machine: Machine,
    /// Of the last frame.
    pub picture: Picture,
    /// Of the last frame.
    pub samples: Vec<i16>,
    controls: Controls,
    /// The pads of the game's last step, and whether the world moved in it.
    pads: [Buttons; PLAYERS],
    has_ticked: bool,
    /// Hundredths of a step that a slowed game is owed.
    step_owed: u8,
    pub(super) replay_player: Option<ReplayPlayer>,
    pub(super) recorder: Option<Recorder>,
    pub(super) crash_log: CrashLog,
    pub(super) rewind: Rewind,
    pub(super) link: Option<Link>,
    /// How many online players were last known to want out of the Undercroft.
    pub(super) climbers: u8,
    pub(super) storage: Box<dyn Storage>,
    pub(super) stored: Stored,
    palette: MasterPalette,
    /// The colours and brightness that `palette` was made for.
    palette_options: Option<(Colours, u8)>,
}

impl Frontend {
    pub fn new(start: Start) -> Self {
        let Start { machine, setup, storage, link, playback, records, crash_writer, messages } =
            start;
        let mut frontend = Self {
            picture: Picture::default(),
            samples: Vec::new(),
            controls: Controls::default(),
            pads: Default::default(),
            has_ticked: false,
            step_owed: 0,
            replay_player: playback.map(ReplayPlayer::new),
            recorder: records.then(|| Recorder::new(machine.pack(), setup.clone())),
            crash_log: CrashLog::new(crash_writer, Replay::recording(setup, machine.pack().hash)),
            rewind: Rewind::default(),
            link,
            climbers: 0,
            storage,
            stored: Stored::new(machine.environment.settings.clone()),
            palette: MasterPalette::default(),
            palette_options: None,
            machine,
        };
        frontend.report_all(messages);
        frontend
    }

    /// Takes in something that the player did. The next frame answers it.
    pub fn handle(&mut self, event: Event) {
        self.controls.handle(event, &mut self.machine);
    }

    /// Whether anything has been pressed since the last call, or a replay is being shown.
    pub fn take_activity(&mut self) -> bool {
        let is_showing = self.replay_player.as_ref().is_some_and(|player| !player.has_ended);
        std::mem::take(&mut self.controls.was_pressed) || is_showing
    }

    /// Makes the next picture, and its sound at this many samples a second.
    pub fn frame(&mut self, sample_rate: f64) {
        self.samples.clear();
        self.receive_packets();
        if !self.machine.game.is_online() {
            self.reload_pack();
        }
        self.machine.console.set_sample_rate(sample_rate);
        // A replay that visits the options must not ask its watcher for a key.
        self.machine.environment.devices.wanted.take_if(|_| self.replay_player.is_some());
        self.controls.attend(&mut self.machine);
        if let Some(news) = self.controls.news.take() {
            self.machine.notify(&news);
        }
        if self.rewind() {
            return;
        }
        match self.is_step_due().then(|| self.next_input()).flatten() {
            Some(input) => self.step(&input),
            None => self.machine.hold(Some(&mut self.picture), Some(&mut self.samples)),
        }
        self.send_packets();
        self.update_palette();
        self.store_changes();
    }

    /// Goes a little way back, silently, if that is asked for and there is anything to undo.
    fn rewind(&mut self) -> bool {
        let back = || self.rewind.back(&mut self.machine, &mut self.picture);
        let Some(steps) = self.controls.is_rewinding().then(back).flatten() else { return false };
        self.recorder.iter_mut().for_each(|recorder| recorder.cut_back(steps));
        self.crash_log.cut_back(steps);
        self.replay_player = None;
        self.stored.profile_edition = None;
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
        let tool_presses = self.controls.tool_presses();
        let mut input = Input::from(self.controls.read());
        if self.replay_player.take_if(|_| input != Input::default()).is_some() {
            self.machine.notify("You have the controls.");
        }
        let game = &self.machine.game;
        self.controls.wants_pause &= game.scene == Scene::Play && self.replay_player.is_none();
        if let Some(player) = &mut self.replay_player {
            let had_ended = player.has_ended;
            let input = player.next();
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
        // While the world stands still, commands would only pile up.
        let is_running = game.scene == Scene::Play && self.has_ticked;
        for (pad, _) in (0..).zip(tool_presses).filter(|&(_, is_pressed)| is_pressed && is_running)
        {
            let player = if game.is_online() { session.viewer() } else { pad };
            let tool = session.world.next_tool(self.machine.pack(), player, 1);
            input.commands.extend(tool.map(|tool| Command::Equip(player, tool)));
        }
        // The one option that changes the game reaches it as a command, which recordings hold.
        let speed = self.machine.environment.settings.text_speed;
        let heroes = session.world.heroes();
        let is_ours = |hero: &Hero| hero.tethered || hero.player == session.viewer();
        let behind = heroes.filter(|it| is_running && is_ours(it) && it.text_speed != speed);
        input.commands.extend(behind.map(|hero| Command::Text(hero.player, speed)));
        Some(input)
    }

    fn step(&mut self, input: &Input) {
        // It and the recorder are cut back by one count of frames, which a restart sets to nothing.
        let can_restart = self.crash_log.has_stopped() && self.recorder.is_none();
        let restart = can_restart.then(|| self.machine.game.as_at_power_on());
        if let Some(setup) = restart.flatten() {
            self.crash_log.restart(Replay::recording(setup, self.machine.pack().hash));
            self.rewind = Rewind::default();
        }
        self.crash_log.note(input);
        self.rewind.note(&self.machine, input);
        self.machine.frame(input, Some(&mut self.picture), Some(&mut self.samples));
        let game = &self.machine.game;
        self.pads = input.pads;
        self.has_ticked = game.has_ticked();
        if let Some(recorder) = &mut self.recorder {
            recorder.record(input, game);
            if recorder.replay().frames().is_multiple_of(RECORDING_PERIOD) {
                self.store_recording();
            }
        }
        let player = self.replay_player.as_mut();
        if let Some(divergence) = player.and_then(|it| it.divergence(&self.machine.game)) {
            self.report(&divergence);
        }
    }

    /// The pads whose heroes were hurt in the last frame, unless rumble is off.
    pub fn rumbling(&self) -> impl Iterator<Item = PadId> {
        let game = &self.machine.game;
        let is_live = game.has_ticked() && !self.controls.is_rewinding();
        let world = game
            .world()
            .filter(|_| self.machine.environment.settings.rumble && is_live && !game.is_demo());
        world.into_iter().flat_map(|world| world.events()).filter_map(|event| match event.kind {
            EventKind::HeroHurt(player) | EventKind::HeroDown(player) => {
                match self.machine.client() {
                    Some(client) => self.controls.pad_id(0).filter(|_| player == client.player()),
                    None => self.controls.pad_id(player),
                }
            }
            _ => None,
        })
    }

    /// The colours to show the picture in.
    pub fn palette(&self) -> &MasterPalette {
        &self.palette
    }

    fn update_palette(&mut self) {
        let settings = &self.machine.environment.settings;
        let choice = settings.colours;
        let brightness = settings.brightness;
        if self.palette_options.replace((choice, brightness)) != Some((choice, brightness)) {
            let palette = colours::master_palette(choice, &*self.storage);
            let palette = palette.map_err(|problem| self.report(&problem.to_string()));
            self.palette = colours::brightened(&palette.unwrap_or_default(), brightness);
        }
    }

    /// Tells the player something, in the log and on the screen.
    pub fn report(&mut self, message: &str) {
        self.report_all([message]);
    }

    /// The same for several messages, a line each. With none, it clears the screen's notice.
    pub(super) fn report_all(&mut self, messages: impl IntoIterator<Item = impl ToString>) {
        let messages = messages.into_iter().map(|it| it.to_string()).filter(|it| !it.is_empty());
        let shown: Vec<_> = messages.map(|message| self.storage.log(&message)).collect();
        self.machine.notify(&shown.join("\n"));
    }
}
