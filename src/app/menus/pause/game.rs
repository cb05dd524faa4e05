//! The last page: the options, starting again and the ways out.

use super::{CAPTION_ROW, Context, Pause, Presses, Request, Response, list, resume, text};
use crate::app::Scene;
use crate::app::menus::{Menu, Options, online};
use crate::app::mode::Mode;
use crate::present::{Canvas, PlayTime};
use crate::sim::{Command, World};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Resume,
    Options,
    Retry,
    Entrance,
    ClimbOut,
    DropOut,
    PlayAlone,
    Quit,
}

impl Choice {
    fn about(self) -> &'static [&'static str] {
        match self {
            Self::Resume | Self::Quit => &[],
            Self::Options => &["Picture, sound, speed", "and buttons."],
            Self::Retry => &["Go back to where you came", "into this room."],
            Self::Entrance => &["Go back to where you came", "into this place."],
            Self::ClimbOut => &["Go back to the story,", "as you left it."],
            Self::DropOut => &["Leave the others to it.", "Start brings you back."],
            Self::PlayAlone => &["Drop everyone else out."],
        }
    }
}

fn choices(
    context: Context,
    world: &World,
) -> impl Iterator<Item = (Choice, &'static str)> + use<> {
    let game = context.game;
    let can_climb = world.delve.is_some() && world.checkpoint.is_some();
    let has_company = world.heroes().count() > 1 && !game.is_online();
    let quit = match game.mode {
        Mode::Online { is_host: true, .. } => "Stop hosting",
        Mode::Online { .. } => "Leave the game",
        Mode::Local { slot: Some(_), .. } => "Save and quit",
        _ => "Quit to title",
    };
    let choices = [
        Some((Choice::Resume, "Resume")),
        Some((Choice::Options, "Options")),
        Some((Choice::Retry, "Restart this room")),
        Some((Choice::Entrance, "Back to the entrance")),
        can_climb.then_some((Choice::ClimbOut, "Climb back out")),
        has_company.then_some((Choice::DropOut, "Drop out")),
        has_company.then_some((Choice::PlayAlone, "Play alone")),
        Some((Choice::Quit, quit)),
    ];
    choices.into_iter().flatten()
}

pub(super) fn step(
    pause: &mut Pause,
    context: Context,
    world: &World,
    presses: Presses,
) -> Response {
    let chosen = choices(context, world).nth(pause.cursor.into()).filter(|_| presses.confirms());
    let Some((choice, _)) = chosen else {
        return presses.move_cursor(&mut pause.cursor, choices(context, world).count());
    };
    let resume_with = |command| resume(Request::Resume(Some(command)));
    match choice {
        Choice::Resume => resume(Request::Resume(None)),
        Choice::Options => Response::choose(Scene::Menu(Menu::Options(Options::over(*pause)))),
        Choice::Retry => resume_with(Command::Retry(pause.player)),
        Choice::Entrance => resume_with(Command::Entrance(pause.player)),
        Choice::ClimbOut => resume_with(Command::Retreat),
        Choice::DropOut => resume_with(Command::Leave(pause.player)),
        // A partner whose pad has died cannot drop out, and would hold the screen back.
        Choice::PlayAlone => resume(Request::PlayAlone(pause.player)),
        Choice::Quit => Response::choose(Scene::Menu(Menu::TITLE)),
    }
}

/// Draws the page, and says what A would do.
pub(super) fn draw(
    context: Context,
    canvas: &mut Canvas,
    world: &World,
    cursor: usize,
) -> &'static str {
    list(canvas, choices(context, world), cursor, 2, |canvas, row, (_, label)| {
        canvas.text(5, row, label);
    });
    canvas.centred(CAPTION_ROW, format_args!(" Time {} ", PlayTime(world.tick)));
    if context.game.is_online() {
        online::draw_status(context.environment, canvas);
    } else if let Some((choice, _)) = choices(context, world).nth(cursor) {
        text(canvas, choice.about());
    }
    "Choose"
}
