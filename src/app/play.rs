//! The game while a world is being played: dropping in, pausing, saving and ending.

use super::menus::{GameOver, Menu, Pause, Tale};
use super::{Game, Plan, Scene};
use crate::content::{Gift, Pack, Sound};
use crate::save::{Save, SaveSlot};
use crate::session::Session;
use crate::sim::{Buttons, Command, EventKind, Hero, HeroState, Input, PLAYERS, World};

impl Game {
    /// Starts playing `world`, as the story of a save slot if it has one.
    pub(super) fn begin(&mut self, pack: &Pack, world: World, slot: Option<usize>) {
        if self.hosts_next {
            return self.plan(Plan::Host { world: world.into(), slot });
        }
        let is_untold =
            |slot: usize| matches!(&self.profile.slots[slot], SaveSlot::Used(it) if !it.has_ended);
        self.has_ended = world.is_won(pack) && !slot.is_some_and(is_untold);
        (self.session, self.slot) = (Some(Session::new(pack, world, self.players)), slot);
        self.save(pack);
    }

    pub(super) fn play(&mut self, pack: &Pack, input: &Input, pressed: [Buttons; PLAYERS]) {
        if self.is_demo() {
            return self.play_demo(pack);
        }
        let Some(session) = &mut self.session else { return };
        let mut pauser = None;
        for (slot, _) in (0..).zip(pressed).filter(|(_, pressed)| pressed.contains(Buttons::START))
        {
            match session.world.hero(slot) {
                _ if session.remote.is_some() => pauser = Some(session.viewer()),
                Some(_) => pauser = pauser.or(Some(slot)),
                None => session.send(Command::Join { slot, tethered: true }),
            }
        }
        session.tick(pack, input);
        self.has_ticked = true;

        let world = &session.world;
        // Someone at another screen may never finish reading.
        let is_reading =
            |it: &Hero| it.talk().is_some() && (it.tethered || it.slot == session.viewer());
        let next = if session.is_lost() {
            Some(Scene::Menu(Menu::GameOver(GameOver::default())))
        } else if world.is_won(pack) && !self.has_ended && !world.heroes().any(is_reading) {
            Some(Tale::ending(pack))
        } else {
            self.pause_wanted = self.pause_wanted.or(pauser);
            // The room behind is forgotten once a slide begins, so a pause waits for its end.
            let is_sliding =
                world.heroes().any(|it| matches!(it.state, HeroState::Crossing { .. }));
            self.pause_wanted.take_if(|_| !is_sliding).map(|slot| {
                self.sound = Some(Sound::Pause);
                Scene::Menu(Menu::Pause(Pause::of(slot, self.paused_for_tool)))
            })
        };
        let is_worth_saving = |kind| match kind {
            EventKind::Entered(_) | EventKind::Unlocked | EventKind::Secret | EventKind::Paid => {
                true
            }
            EventKind::HeroDown(_) => true,
            EventKind::Got(item) => {
                !matches!(pack.items[item].gift, Gift::Health(_) | Gift::Gold(_))
            }
            _ => false,
        };
        let has_news =
            std::mem::replace(&mut self.facts_saved, world.story.facts()) != world.story.facts();
        if has_news || next.is_some() || world.events().iter().any(|it| is_worth_saving(it.kind)) {
            self.save(pack);
        }
        next.inspect(|&scene| self.go(scene));
    }

    /// Brings the profile up to date with the world. The game does so at every door and rescue;
    /// whoever ends the program does so once more.
    pub fn save(&mut self, pack: &Pack) {
        // Nothing that another's host sends ever reaches the profile.
        let is_guest = matches!(self.online.plan, Some(Plan::Join { .. }));
        let is_own = !is_guest && !self.is_demo();
        let Some(Session { world, .. }) = self.session.as_ref().filter(|_| is_own) else {
            return;
        };
        let depth = world.delve.as_ref().map_or(0, |delve| delve.depth);
        let save = self.slot.and_then(|slot| Some((slot, Save::of(pack, world)?)));
        if depth > self.profile.best_depth {
            (self.profile.best_depth, self.profile_edition) = (depth, self.profile_edition + 1);
        }
        if let Some((slot, mut save)) = save {
            save.has_ended = self.has_ended;
            self.keep(pack, slot, save.into());
        }
    }

    /// Puts a story in a slot of the profile, in place of its last save.
    pub fn keep(&mut self, pack: &Pack, slot: usize, mut save: Box<Save>) {
        if let SaveSlot::Used(earlier) = &self.profile.slots[slot] {
            save.carry_over(pack, earlier);
        }
        self.profile.slots[slot] = SaveSlot::Used(save);
        self.profile_edition += 1;
    }
}
