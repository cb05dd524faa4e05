//! Carries out what a menu asks for.

use super::menus::{Field, Menu, OnlineMenu, Request, Response, StoryPages};
use super::mode::Mode;
use super::{Environment, Game, Plan, Scene};
use crate::content::{Difficulty, Pack};
use crate::save::SaveSlot;
use crate::save::settings::Device;
use crate::sim::{Command, PLAYERS, PlaceId, PlayerId, World};

impl Game {
    pub(super) fn carry_out(
        &mut self,
        pack: &Pack,
        response: Response,
        environment: &mut Environment,
    ) {
        self.sound = response.sound;
        if let Some(next) = response.next {
            self.fade_to(next);
        }
        let Some(request) = response.request else { return };
        let Environment { settings, devices, online, wants_exit } = environment;
        match request {
            Request::Exit => *wants_exit = true,
            Request::NewGame { slot, difficulty } => {
                self.new_game(pack, slot, difficulty, environment)
            }
            Request::LoadStory(slot) => {
                let seed = self.next_seed();
                let story = self.profile.slots[slot].story();
                if let Some(world) = story.and_then(|save| save.resume(pack, seed)) {
                    self.begin_or_host(pack, world, Some(slot), Scene::Play, environment);
                }
            }
            Request::EraseStory(slot) => {
                self.profile.slots[slot] = SaveSlot::Empty;
                self.profile_edition = self.profile_edition.wrapping_add(1);
            }
            Request::SkipSeed => self.seed = Self::seed_after(self.seed),
            Request::Resume(command) => {
                self.play.paused_for_tool = matches!(command, Some(Command::Equip(..)));
                self.send(command);
            }
            Request::PlayAlone(player) => {
                self.play.paused_for_tool = false;
                self.send(
                    (0..PLAYERS as PlayerId).filter(|&other| other != player).map(Command::Leave),
                );
            }
            Request::Wear(player, item, is_worn) => {
                if let Some(session) = self.mode.session_mut() {
                    session.wear(pack, player, item, is_worn);
                }
                self.save(pack);
            }
            Request::GetUp => self.send([Command::Retreat]),
            Request::FinishEnding => {
                self.play.has_ended = true;
                self.save(pack);
            }
            Request::ChooseGameToHost => self.mode = Mode::ChoosingToHost,
            Request::Join(code) => {
                self.call(Plan::Join { address: settings.address.clone(), code }, online)
            }
            Request::HangUp => self.end_session(online),
            Request::Type(Field::Address, edit) => edit.apply(&mut settings.address),
            Request::Type(Field::Code, edit) => edit.apply(&mut online.code),
            Request::ChangeSetting(change, by) => change(settings, by),
            Request::Rebind(rebinding) => devices.wanted = Some(rebinding),
            Request::ResetBindings { player, is_pad } => {
                let device = if is_pad { devices.pad(player) } else { Some(Device::Keyboard) };
                if let Some(device) = device {
                    settings.controls.reset(player, device);
                }
            }
        }
    }

    fn send(&mut self, commands: impl IntoIterator<Item = Command>) {
        if let Some(session) = self.mode.session_mut() {
            commands.into_iter().for_each(|command| session.send(command));
        }
    }

    /// Begins a story in `slot`, or without one a descent.
    fn new_game(
        &mut self,
        pack: &Pack,
        slot: Option<usize>,
        difficulty: Difficulty,
        environment: &mut Environment,
    ) {
        let (place, scene) = match slot.and(pack.rules.start) {
            Some(start) => (PlaceId::Level(start), StoryPages::opening(pack)),
            None if pack.undercroft.is_some() => (PlaceId::Undercroft, Scene::Play),
            None => return,
        };
        self.difficulty = difficulty;
        let world = World::new(pack, place, self.next_seed(), difficulty);
        self.begin_or_host(pack, world, slot, scene, environment);
    }

    /// Plays `world` here, from `scene`. One that was chosen for hosting has no opening, since
    /// guests may be waiting.
    fn begin_or_host(
        &mut self,
        pack: &Pack,
        world: World,
        slot: Option<usize>,
        scene: Scene,
        environment: &mut Environment,
    ) {
        if matches!(self.mode, Mode::ChoosingToHost) {
            self.call(Plan::Host { world: world.into(), slot }, &mut environment.online);
            self.fade_to(Scene::Menu(Menu::Online(OnlineMenu::Calling)));
        } else {
            self.begin(pack, world, slot);
            self.fade_to(scene);
        }
    }
}
