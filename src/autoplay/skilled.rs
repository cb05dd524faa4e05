//! The autoplayer at some skill: its plans, behind a person's eyes and hands.

use super::eyes::Eyes;
use super::hands::{Hands, Pads};
use super::{Autoplayer, Goal, MenuChoice, Skill, Stuck, lookahead};
use crate::content::Pack;
use crate::sim::{Rng, World};

/// Defeats after which it gives up, even if each try gains something, as in the Undercroft.
const DEFEAT_LIMIT: u32 = 100;
/// Keeps a player's luck apart from that of a world with the same seed.
const SEED_SALT: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone, Debug)]
pub struct SkilledPlayer {
    planner: Autoplayer,
    skill: Skill,
    eyes: Eyes,
    hands: Hands,
    /// How many frames' buttons the planner has chosen.
    choices: u32,
    /// The party's defeats before it began.
    first_defeats: Option<u32>,
    /// What the planner last pressed Start for, until it is done.
    menu_choice: Option<MenuChoice>,
}

impl SkilledPlayer {
    /// A player of the first `players` heroes. `seed` decides its slips and guesses.
    pub fn new(goal: Goal, players: u8, skill: Skill, seed: u64) -> Self {
        let mut rng = Rng::new(seed ^ SEED_SALT);
        Self {
            planner: Autoplayer::with_skill(goal, 0..players, skill, rng.fork()),
            skill,
            eyes: Eyes::new(skill.lag(), rng.seed()),
            hands: Hands::new(skill.slip(), rng.fork()),
            choices: 0,
            first_defeats: None,
            menu_choice: None,
        }
    }

    /// The buttons for the next tick of `world`. Call it once for each tick.
    pub fn pads(&mut self, pack: &Pack, world: &World) -> Result<Pads, Stuck> {
        if self.skill == Skill::Perfect {
            let pads = self.planner.pads(pack, world);
            self.menu_choice = self.planner.menu_choice();
            return pads;
        }
        if world.defeats.saturating_sub(*self.first_defeats.get_or_insert(world.defeats))
            >= DEFEAT_LIMIT
        {
            self.planner.give_up(pack, world, "it has been defeated too often")?;
        }
        let made = self.menu_choice.filter(|it| it.is_made(world));
        if matches!(made, Some(MenuChoice::Charm(..) | MenuChoice::Entrance(..))) {
            self.eyes.catch_up();
        }
        if !self.eyes.watch(world) || made.is_some() {
            self.eyes.note_tools(world);
            self.hands.let_go();
            self.menu_choice = None;
        }
        // Nothing is planned past a visit to the pause screen.
        let mut is_changing = self.menu_choice.is_some() && self.hands.pending().next().is_some();
        while self.hands.needs_choice() && !is_changing {
            let guess = self.eyes.guess(pack, self.hands.pending());
            let looks_ahead = self.choices.is_multiple_of(lookahead::PERIOD);
            self.choices = self.choices.wrapping_add(1);
            self.hands.choose(self.planner.choose(pack, &guess, looks_ahead)?);
            is_changing = self.planner.menu_choice().is_some();
            self.menu_choice = self.planner.menu_choice().or(self.menu_choice);
        }
        let pads = self.hands.press();
        self.eyes.note(pads);
        Ok(pads)
    }

    /// What a hero is opening the pause screen for.
    pub fn menu_choice(&self) -> Option<MenuChoice> {
        self.menu_choice
    }

    /// Where the leader is and what they are doing, for a progress line.
    pub fn activity(&self, pack: &Pack, world: &World) -> Option<String> {
        self.planner.activity(pack, world)
    }
}
