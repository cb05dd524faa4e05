//! Hosting and joining, by pad alone.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::online_keys::{Field, Keys};
use super::pause::{CAPTION_ROW, TEXT_ROWS};
use super::{Context, Menu, NewGame, PageId, Presses, Request, Response, Slots, entry, footer};
use crate::app::mode::Mode;
use crate::app::{Environment, Invitation, Plan, Scene};
use crate::content::Pack;
use crate::content::text_wrap::wrap;
use crate::present::Canvas;
use crate::save::Settings;

/// Presses are ignored for this long after play is cut short, since the player may still be
/// swinging.
const DEAF_FRAMES: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnlineMenu {
    /// With its cursor.
    Lobby(u8),
    Typing(Keys),
    /// Waiting for a host's answer; when hosting, for the player to note the code.
    Calling,
    Failed,
    /// For a connection that has stalled to come back. With its cursor.
    Waiting(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Join,
    HostStory,
    HostUndercroft,
}

fn choices(pack: &Pack) -> impl Iterator<Item = (Choice, &'static str)> {
    let story = pack.rules.start.map(|_| (Choice::HostStory, "Host a story"));
    let delve = pack.undercroft.as_ref().map(|_| (Choice::HostUndercroft, "Host the Undercroft"));
    [Some((Choice::Join, "Join a game")), story, delve].into_iter().flatten()
}

impl OnlineMenu {
    pub(super) const FIRST: Self = Self::Lobby(0);

    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        let Context { game, environment, .. } = context;
        let is_ready = match game.mode {
            Mode::Online { is_host, .. } => !is_host || presses.confirms(),
            _ => false,
        };
        match self {
            Self::Lobby(_) if presses.cancels() => Response::back_to(Menu::TITLE),
            Self::Lobby(cursor) => lobby(cursor, context, presses),
            Self::Typing(keys) => keys.step(context, presses),
            Self::Calling if presses.cancels() => {
                Response::back_to(Menu::Online(Self::FIRST)).with(Request::HangUp)
            }
            Self::Calling if is_ready => Response::choose(Scene::Play),
            Self::Waiting(_) if !environment.online.is_stalled() => Response::fade_to(Scene::Play),
            Self::Failed | Self::Waiting(_) if game.clock < DEAF_FRAMES => Response::NONE,
            Self::Waiting(1) if presses.confirms() => Response::choose(Scene::Menu(Menu::TITLE)),
            Self::Waiting(cursor) => presses.move_cursor(cursor, 2),
            Self::Failed if presses.confirms() || presses.cancels() => {
                Response::back_to(Menu::Online(Self::FIRST))
            }
            Self::Calling | Self::Failed => Response::NONE,
        }
    }

    pub(super) fn draw(self, context: Context, canvas: &mut Canvas) {
        let Context { game, environment, .. } = context;
        match (self, &environment.online.invitation) {
            (Self::Lobby(cursor), _) => draw_lobby(cursor, environment, canvas),
            (Self::Typing(keys), _) => keys.draw(context, canvas),
            (Self::Calling, Some(Invitation { address, code })) => {
                canvas.heading(2, "Hosting");
                canvas.frame(2, 6, 28, 13);
                canvas.centred(8, "Friends join at");
                draw_address(canvas, 10.., *address);
                canvas.centred(14, "with the code");
                canvas.centred(16, code);
                paragraph(canvas, 21, "The pause screen shows this again.");
                footer(canvas, "Play", "Stop");
            }
            (Self::Calling, None) => {
                canvas.heading(2, "Online");
                canvas.text(
                    11,
                    12,
                    format_args!("Calling{:.*}", game.clock as usize / 20 % 4, "..."),
                );
                if let Some(Plan::Join { address, .. }) = &environment.online.plan {
                    paragraph(canvas, 15, address);
                }
                footer(canvas, "", "Give up");
            }
            (Self::Waiting(cursor), _) => draw_waiting(cursor, environment, canvas),
            (Self::Failed, _) => {
                let mut why = environment.online.failure.clone().unwrap_or_default() + ".";
                why.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
                canvas.heading(2, "Not connected");
                paragraph(canvas, 12, &why);
                footer(canvas, "", "Back");
            }
        }
    }

    pub(super) fn page(self) -> PageId {
        match self {
            Self::Lobby(_) => PageId::Lobby,
            Self::Calling => PageId::Calling,
            Self::Failed => PageId::Failed,
            Self::Waiting(_) => PageId::Waiting,
            Self::Typing(keys) if keys.field == Field::Address => PageId::Address,
            Self::Typing(_) => PageId::Code,
        }
    }
}

fn lobby(cursor: &mut u8, context: Context, presses: Presses) -> Response {
    presses.move_cursor(cursor, choices(context.pack).count());
    let chosen = choices(context.pack).nth(usize::from(*cursor)).filter(|_| presses.confirms());
    let host = |menu| Response::choose(Scene::Menu(menu)).with(Request::ChooseGameToHost);
    match chosen {
        Some((Choice::Join, _)) => Response::choose(Scene::Menu(Menu::Online(OnlineMenu::Typing(
            Keys::of(Field::Address),
        )))),
        Some((Choice::HostStory, _)) => host(Menu::Slots(Slots::default())),
        Some((Choice::HostUndercroft, _)) => host(Menu::NewGame(NewGame::new(context.game, None))),
        None => Response::NONE,
    }
}

fn draw_lobby(cursor: u8, environment: &Environment, canvas: &mut Canvas) {
    canvas.heading(2, "Online");
    canvas.frame(2, 6, 28, 11);
    for (index, (choice, label)) in (0..).zip(choices(canvas.pack)) {
        entry(canvas, 8, 9 + 2 * usize::from(index), index == cursor, label);
        if index != cursor {
        } else if choice == Choice::Join {
            paragraph(canvas, 19, "You need the host's address and code.");
        } else {
            let listen = environment.settings.listen;
            let port = environment.settings.listen.port();
            let whom = if listen.ip().is_loopback() { "this computer" } else { "the network" };
            let note =
                format!("Opens UDP port {port} to {whom}. Only those with your code get in.");
            paragraph(canvas, 19, &note);
        }
    }
    footer(canvas, "Choose", "Back");
}

fn draw_waiting(cursor: u8, environment: &Environment, canvas: &mut Canvas) {
    let news = if environment.online.has_host_stopped {
        "The host has stopped. Waiting in case it starts again."
    } else {
        "Waiting for the connection to come back. Your hero is safe."
    };
    canvas.heading(2, "Online");
    paragraph(canvas, 10, news);
    entry(canvas, 11, 19, cursor == 0, "Keep waiting");
    entry(canvas, 11, 21, cursor == 1, "Give up");
    footer(canvas, "Choose", "");
}

/// An IPv6 address may need two rows. It goes without the usual port, since that would need
/// brackets, which the keys on the screen lack.
fn draw_address(canvas: &mut Canvas, rows: impl IntoIterator<Item = usize>, address: SocketAddr) {
    let is_bare = address.is_ipv6() && address.port() == Settings::PORT;
    let text = if is_bare { address.ip().to_string() } else { address.to_string() };
    for (row, line) in rows.into_iter().zip(wrap(&text, 26)) {
        canvas.centred(row, line);
    }
}

fn paragraph(canvas: &mut Canvas, top: usize, text: &str) {
    for (line, row) in wrap(text, 26).iter().zip((top..26).step_by(2)) {
        canvas.centred(row, line);
    }
}

/// The rest of the pause screen's last page, in an online game.
pub(super) fn draw_status(environment: &Environment, canvas: &mut Canvas) {
    let Some(party) = environment.online.client().map(|client| client.party()) else { return };
    let players = party.players;
    let climbers = party.climbers;
    if climbers > 0 {
        canvas.centred(CAPTION_ROW, format_args!(" {climbers} of {players} would climb out "));
    }
    let ping = environment.online.ping.as_millis();
    match &environment.online.invitation {
        Some(Invitation { address, code }) => {
            draw_address(canvas, TEXT_ROWS, *address);
            canvas.centred(TEXT_ROWS[2], format_args!("Code {code}, {players} playing"))
        }
        None => canvas.centred(TEXT_ROWS[1], format_args!("{players} playing, ping {ping} ms")),
    };
}
