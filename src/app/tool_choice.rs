//! Changing tools on a pad of eight buttons: while Start is held, left and right turn through them.

use serde::{Deserialize, Serialize};

use super::{Game, Scene};
use crate::content::{Pack, Sound};
use crate::sim::{Buttons, Input, PLAYERS, PlayerId, World};

/// Frames before the row of tools comes up by itself, so that a tap of Start never shows it.
const ROW_DELAY_FRAMES: u8 = 10;

/// Start is down, and the world waits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct ToolChoice {
    player: PlayerId,
    frames: u8,
    has_turned: bool,
}

impl ToolChoice {
    /// A choice for `player`, if there is one to make and the status bar is free to show it.
    pub fn begin(pack: &Pack, world: &World, player: PlayerId) -> Option<Self> {
        let (_, hero) = world.hero(player)?;
        let is_reading = world.heroes().any(|it| it.tethered && it.talk().is_some())
            || hero.talk().is_some()
            || world.scene_of(pack, player).is_some();
        let has_choice = world.progress().tools(pack).count() > 1;
        (has_choice && !is_reading).then_some(Self { player, frames: 0, has_turned: false })
    }

    /// Whose row of tools is in the status bar.
    pub fn shown(self) -> Option<PlayerId> {
        (self.has_turned || self.frames >= ROW_DELAY_FRAMES).then_some(self.player)
    }

    pub fn is_valid(self) -> bool {
        usize::from(self.player) < PLAYERS
    }
}

impl Game {
    /// What `player` holds or has pressed. Online, every pad is the one hero's.
    pub(super) fn buttons_of(&self, player: PlayerId, pads: [Buttons; PLAYERS]) -> Buttons {
        if self.is_online() { pads.into_iter().collect() } else { pads[usize::from(player)] }
    }

    /// A frame of `choice`, in place of a tick. Letting go without having turned pauses.
    pub(super) fn step_tool_choice(
        &mut self,
        pack: &Pack,
        mut choice: ToolChoice,
        input: &Input,
        pressed: [Buttons; PLAYERS],
    ) {
        let player = choice.player;
        let is_held = self.buttons_of(player, input.pads).contains(Buttons::START);
        let by = self.buttons_of(player, pressed).direction().x;
        let Some(session) = self.mode.session_mut() else { return };
        input.commands.iter().for_each(|&command| session.send(command));
        if is_held && by != 0 {
            choice.has_turned = true;
            self.sound = Some(Sound::MenuMove);
            if let Some(tool) = session.world.next_tool(pack, player, by) {
                session.equip(pack, player, tool);
            }
        }
        choice.frames = choice.frames.saturating_add(1);
        self.play.tool_choice = is_held.then_some(choice);
        if !is_held && !choice.has_turned {
            self.save(pack);
            self.fade_to(Scene::Menu(self.pause_menu(pack, player)));
        }
    }
}
