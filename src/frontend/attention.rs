//! Whether the player is at the game, which decides if pads are heard and the screen is kept awake.
//! It reads no clock of its own.

use std::time::Duration;

/// How long the screen is kept awake after the last press. The desktop's own timer starts then.
const LEFT_ALONE_AFTER: Duration = Duration::from_secs(300);

/// One of the program's windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OurWindow {
    Game,
    Inspector,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Focus {
    /// With no keyboard or no window manager, no window ever has it, and pads must still work.
    #[default]
    NeverGiven,
    On(OurWindow),
    Elsewhere,
}

/// Times are counted from the start of the program, which counts as a press.
#[derive(Clone, Debug, Default)]
pub struct Attention {
    focus: Focus,
    last_press: Duration,
}

impl Attention {
    /// Notes that `window` has gained or lost the focus.
    pub fn note_focus(&mut self, window: OurWindow, has_focus: bool) {
        if has_focus {
            self.focus = Focus::On(window);
        } else if self.focus == Focus::On(window) {
            self.focus = Focus::Elsewhere;
        }
    }

    pub fn note_press(&mut self, now: Duration) {
        self.last_press = now;
    }

    /// Whether the game is in front. The inspector shows the picture too, so it counts.
    pub fn is_foreground(&self, is_game_in_sight: bool) -> bool {
        match self.focus {
            Focus::NeverGiven | Focus::On(OurWindow::Game) => is_game_in_sight,
            Focus::On(OurWindow::Inspector) => true,
            Focus::Elsewhere => false,
        }
    }

    pub fn keeps_screen_awake(&self, is_game_in_sight: bool, now: Duration) -> bool {
        self.is_foreground(is_game_in_sight) && now < self.last_press + LEFT_ALONE_AFTER
    }
}
