//! The autoplayer at some skill: its plans, behind a person's eyes and hands.

use super::eyes::Eyes;
use super::hands::{Hands, Pads};
use super::{Autoplayer, Goal, Skill, Stuck, lookahead};
use crate::content::{Id, Item, Pack};
use crate::sim::{PlayerId, Rng, World};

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
    /// The tool that the planner last asked for, until it is in hand.
    wanted_tool: Option<(PlayerId, Id<Item>)>,
}

impl SkilledPlayer {
    /// A player of the first `players` heroes. `seed` decides its slips and guesses.
    pub fn new(goal: Goal, players: u8, skill: Skill, seed: u64) -> Self {
        let mut rng = Rng::new(seed ^ SEED_SALT);
        Self {
            planner: Autoplayer::with_skill(goal, players, skill, rng.fork()),
            skill,
            eyes: Eyes::new(skill.lag(), rng.seed()),
            hands: Hands::new(skill.slip(), rng.fork()),
            choices: 0,
            first_defeats: None,
            wanted_tool: None,
        }
    }

    /// The buttons for the next tick of `world`. Call it once for each tick.
    pub fn pads(&mut self, pack: &Pack, world: &World) -> Result<Pads, Stuck> {
        if self.skill == Skill::Perfect {
            let pads = self.planner.pads(pack, world);
            self.wanted_tool = self.planner.wanted_tool();
            return pads;
        }
        if world.defeats.saturating_sub(*self.first_defeats.get_or_insert(world.defeats))
            >= DEFEAT_LIMIT
        {
            self.planner.give_up(pack, world, "it has been defeated too often")?;
        }
        let is_in_hand =
            |(player, tool)| world.hero(player).is_some_and(|it| it.1.tool == Some(tool));
        if !self.eyes.watch(world) || self.wanted_tool.is_some_and(is_in_hand) {
            self.eyes.note_tools(world);
            self.hands.let_go();
            self.wanted_tool = None;
        }
        // Nothing is planned past a change of tools.
        let mut is_changing = self.wanted_tool.is_some() && self.hands.pending().next().is_some();
        while self.hands.needs_choice() && !is_changing {
            let guess = self.eyes.guess(pack, self.hands.pending());
            let looks_ahead = self.choices.is_multiple_of(lookahead::PERIOD);
            self.choices = self.choices.wrapping_add(1);
            self.hands.choose(self.planner.choose(pack, &guess, looks_ahead)?);
            is_changing = self.planner.wanted_tool().is_some();
            self.wanted_tool = self.planner.wanted_tool().or(self.wanted_tool);
        }
        let pads = self.hands.press();
        self.eyes.note(pads);
        Ok(pads)
    }

    /// The hero who is changing tools, and the tool that they want.
    pub fn wanted_tool(&self) -> Option<(PlayerId, Id<Item>)> {
        self.wanted_tool
    }

    /// Where the leader is and what they are doing, for a progress line.
    pub fn activity(&self, pack: &Pack, world: &World) -> Option<String> {
        self.planner.activity(pack, world)
    }
}
