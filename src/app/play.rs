//! The game while a world is being played: dropping in, pausing, saving and ending.

use super::menus::{GameOver, Menu, Pause, StoryPages};
use super::mode::Mode;
use super::tool_choice::ToolChoice;
use super::{Environment, Game, Scene};
use crate::content::{ItemKind, Pack, Sound};
use crate::net::Client;
use crate::save::{Save, SaveSlot};
use crate::session::Session;
use crate::sim::{Buttons, Command, EventKind, Hero, HeroState, Input, PLAYERS, PlayerId, World};

impl Game {
    /// Starts playing `world` here, as the story of a save slot if it has one.
    pub(super) fn begin(&mut self, pack: &Pack, world: World, slot: Option<usize>) {
        let story = slot.and_then(|slot| self.profile.slots[slot].story());
        self.play.has_ended = world.is_won(pack) && story.is_none_or(|save| save.has_ended);
        self.mode = Mode::Local { session: Session::new(pack, world, self.players), slot };
        self.save(pack);
    }

    /// One tick of the world, and whatever screen or save that calls for.
    pub(super) fn step_play(
        &mut self,
        pack: &Pack,
        input: &Input,
        pressed: [Buttons; PLAYERS],
        environment: &mut Environment,
    ) {
        if self.is_demo() {
            return self.step_demo(pack);
        }
        if let Some(choice) = self.play.tool_choice {
            return self.step_tool_choice(pack, choice, input, pressed);
        }
        let is_online = self.is_online();
        let Some(session) = self.mode.session_mut() else { return };
        let starters = (0..).zip(pressed).filter(|(_, pressed)| pressed.contains(Buttons::START));
        let mut pauser = None;
        for (player, _) in starters {
            match session.world.hero(player) {
                _ if is_online => pauser = Some(session.viewer()),
                Some(_) => pauser = pauser.or(Some(player)),
                None => session.send(Command::Join { player, tethered: true }),
            }
        }
        session.tick(pack, input, environment.online.client.as_mut());
        let world = &session.world;
        let facts = world.story.facts();
        let has_news = facts != self.play.facts_saved
            || world.events().iter().any(|it| is_worth_saving(pack, it.kind));
        self.play.facts_saved = facts;
        self.has_ticked = true;

        let next = self.ending_screen(pack, environment.online.client()).or_else(|| {
            self.play.pause_wanted = self.play.pause_wanted.or(pauser);
            self.pause_screen(pack, input)
        });
        if has_news || next.is_some() {
            self.save(pack);
        }
        if let Some(scene) = next {
            self.fade_to(scene);
        }
    }

    /// The screen of a defeat or of the story's end, if one is due.
    fn ending_screen(&self, pack: &Pack, client: Option<&Client>) -> Option<Scene> {
        let session = self.session()?;
        let world = &session.world;
        // A client sees only its own room.
        if client.map_or_else(|| world.is_lost(), |client| client.party().is_lost) {
            return Some(Scene::Menu(Menu::GameOver(GameOver::default())));
        }
        // Someone at another screen may never finish reading.
        let is_reading = |it: &Hero| {
            let is_occupied = it.talk().is_some() || world.scene_of(pack, it.player).is_some();
            is_occupied && (it.tethered || it.player == session.viewer())
        };
        let is_due = world.is_won(pack) && !self.play.has_ended && !world.heroes().any(is_reading);
        is_due.then(|| StoryPages::ending(pack))
    }

    /// The pause screen, if it is wanted and can be shown. With tools to choose from, it waits for
    /// Start to be let go.
    fn pause_screen(&mut self, pack: &Pack, input: &Input) -> Option<Scene> {
        // The room behind is forgotten once a slide begins, so a pause waits for its end.
        let is_sliding =
            self.world()?.heroes().any(|it| matches!(it.state, HeroState::Crossing { .. }));
        let player = self.play.pause_wanted.take_if(|_| !is_sliding)?;
        self.sound = Some(Sound::Pause);
        if self.buttons_of(player, input.pads).contains(Buttons::START) {
            self.play.tool_choice = ToolChoice::begin(pack, self.world()?, player);
        }
        self.play.tool_choice.is_none().then(|| Scene::Menu(self.pause_menu(pack, player)))
    }

    pub(super) fn pause_menu(&self, pack: &Pack, player: PlayerId) -> Menu {
        let can_travel = self.world().is_some_and(|world| world.can_travel(pack, player));
        Menu::Pause(Pause::of(player, self.play.paused_for_tool, can_travel))
    }

    /// Brings the profile up to date with the world. The game does so at every door and rescue;
    /// whoever ends the program does so once more.
    pub fn save(&mut self, pack: &Pack) {
        // Nothing that another's host sends ever reaches the profile.
        let (Mode::Local { session, .. } | Mode::Online { session, is_host: true }) = &self.mode
        else {
            return;
        };
        let world = &session.world;
        let depth = world.delve.as_ref().map_or(0, |delve| delve.depth);
        let save = self.mode.slot().and_then(|slot| Some((slot, Save::of(pack, world)?)));
        if depth > self.profile.best_depth {
            self.profile.best_depth = depth;
            self.profile_edition = self.profile_edition.wrapping_add(1);
        }
        if let Some((slot, mut save)) = save {
            save.has_ended = self.play.has_ended;
            self.keep(pack, slot, save.into());
        }
    }

    /// Puts a story in a slot of the profile, in place of its last save.
    pub fn keep(&mut self, pack: &Pack, slot: usize, mut save: Box<Save>) {
        if let SaveSlot::Used(earlier) = &self.profile.slots[slot] {
            save.carry_over(pack, earlier);
        }
        self.profile.slots[slot] = SaveSlot::Used(save);
        self.profile_edition = self.profile_edition.wrapping_add(1);
    }
}

fn is_worth_saving(pack: &Pack, event: EventKind) -> bool {
    match event {
        EventKind::Entered(_)
        | EventKind::Unlocked
        | EventKind::Secret
        | EventKind::LampLit { .. }
        | EventKind::Rested
        | EventKind::Paid
        | EventKind::HeroDown(_) => true,
        EventKind::Got(item) => {
            !matches!(pack.items[item].kind, ItemKind::Health(_) | ItemKind::Gold(_))
        }
        _ => false,
    }
}
