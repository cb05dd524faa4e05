//! The autoplayer at the pads of a whole game, menus included.

use super::menus::Menu;
use super::{Environment, Game, Scene};
use crate::autoplay::{Goal, MenuChoice, Skill, SkilledPlayer, Stuck};
use crate::content::Pack;
use crate::sim::{Buttons, Input};

/// Frames between presses in a menu, which leave each screen up long enough to be seen.
const BEAT: u32 = 60;
/// The same on the pause screen, which a player soon does without looking.
const QUICK_BEAT: u32 = 24;
/// Frames played after the goal, so that the run ends on a lit picture of it.
const CURTAIN_FRAMES: u32 = 120;
/// Frames in menus after which none of their choices can be leading on.
const MENU_PATIENCE: u32 = 7200;

/// Takes a game from power-on, or wherever it is, to a goal.
#[derive(Clone, Debug)]
pub struct Pilot {
    /// Whoever plays while no menu is up.
    pub player: SkilledPlayer,
    goal: Goal,
    /// The world's tick when the player last chose, and what it chose.
    chosen: Option<(u32, Input)>,
    frames_in_menus: u32,
    frames_since_goal: u32,
}

impl Pilot {
    /// A pilot for the heroes that `game` starts with.
    pub fn new(game: &Game, goal: Goal) -> Self {
        Self::with_skill(game, goal, Skill::Perfect, 0)
    }

    /// One that plays at `skill`, with the slips and guesses of `seed`.
    pub fn with_skill(game: &Game, goal: Goal, skill: Skill, seed: u64) -> Self {
        let player = SkilledPlayer::new(goal, game.players, skill, seed);
        Self { player, goal, chosen: None, frames_in_menus: 0, frames_since_goal: 0 }
    }

    /// The input for the next frame of `game`, or `None` once the run is over.
    pub fn input(&mut self, pack: &Pack, game: &Game) -> Result<Option<Input>, Stuck> {
        let is_reached = game.world().is_some_and(|world| self.goal.is_reached(pack, world));
        let awaits_ending = self.goal == Goal::Ending
            && !game.play.has_ended
            && !matches!(game.scene, Scene::Menu(Menu::Ending(_)));
        if is_reached && !awaits_ending || self.frames_since_goal > 0 {
            self.frames_since_goal += 1;
        }
        match (game.scene, game.world()) {
            _ if self.frames_since_goal > CURTAIN_FRAMES => Ok(None),
            // Letting go of Start opens the pause screen.
            _ if game.play.tool_choice.is_some() => Ok(Some(Input::default())),
            (Scene::Play, Some(world)) if game.is_lit() => {
                self.frames_in_menus = 0;
                // The world stands still while a picture loads.
                if self.chosen.as_ref().is_none_or(|(tick, _)| *tick != world.tick) {
                    let pads = match self.player.pads(pack, world) {
                        Err(_) if self.frames_since_goal > 0 => Default::default(),
                        pads => pads?,
                    };
                    self.chosen = Some((world.tick, pads.into()));
                }
                Ok(self.chosen.as_ref().map(|(_, input)| input.clone()))
            }
            _ if self.frames_since_goal > 0 => Ok(Some(Input::default())),
            _ => self.answer_menu(pack, game).map(|pad| Some(pad.into())),
        }
    }

    /// Every menu opens on the choice that plays on, but for the pause menu, and the title when the
    /// goal is the Undercroft.
    fn answer_menu(&mut self, pack: &Pack, game: &Game) -> Result<Buttons, Stuck> {
        self.frames_in_menus += 1;
        if self.frames_in_menus > MENU_PATIENCE {
            let room = format!("the {} screen", game.scene.name());
            return Err(Stuck { room, why: "no choice leads to a game".into() });
        }
        let beat = if self.player.menu_choice().is_some() { QUICK_BEAT } else { BEAT };
        if !self.frames_in_menus.is_multiple_of(beat) {
            return Ok(Buttons::empty());
        }
        if let Some(choice) = self.player.menu_choice() {
            return Ok(toward_choice(pack, game, choice));
        }
        let starts_story = || after(pack, game, Buttons::A).scene.name() == "slots";
        let has_save = game.profile.slots[0].story().is_some();
        let wants_other = self.goal.is_in_undercroft() && !has_save && starts_story();
        Ok(if wants_other { Buttons::DOWN } else { Buttons::A })
    }
}

/// The press in the pause menu that comes nearer to `choice`. It is found by trying, so that the
/// menu's layout is written down only once.
fn toward_choice(pack: &Pack, game: &Game, choice: MenuChoice) -> Buttons {
    let is_made = |game: &Game| game.world().is_some_and(|world| choice.is_made(world));
    // The page of charms stays open.
    if matches!(choice, MenuChoice::Charm(..)) && is_made(game) {
        return Buttons::B;
    }
    let down = |game: &Game| Some(after(pack, game, Buttons::DOWN));
    let mut entries =
        std::iter::successors(Some(game.clone()), down).take(pack.items.iter().count());
    match entries.position(|game| is_made(&after(pack, &game, Buttons::A))) {
        Some(0) => Buttons::A,
        Some(_) => Buttons::DOWN,
        None => Buttons::RIGHT,
    }
}

/// `game` as it would be a quick beat after a tap of `button`.
fn after(pack: &Pack, game: &Game, button: Buttons) -> Game {
    let mut game = game.clone();
    let environment = &mut Environment::default();
    game.step(pack, &button.into(), environment);
    (1..QUICK_BEAT).for_each(|_| game.step(pack, &Input::default(), environment));
    game
}
