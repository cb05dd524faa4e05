//! `emberwick-tools bot`.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use emberwick::app::{Machine, Report};
use emberwick::content::{Files, Pack};
use emberwick::desktop::disk::open_replay;
use emberwick::desktop::net::{QuicTransport, TICK};
use emberwick::desktop::program;
use emberwick::frontend::Link;
use emberwick::net::{Code, DisconnectReason};
use emberwick::replay::Setup;
use emberwick::sim::Input;
use serde::Serialize;

/// The most lost time that is made up for.
const CATCH_UP: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  emberwick-tools bot 127.0.0.1:47810 --code 7KQ2MX --inputs walk.txt --json"
)]
pub struct Args {
    /// The host's name or number, with a port unless it is 47810
    #[arg(value_name = "ADDR")]
    address: String,
    /// The code that the host printed
    #[arg(long)]
    code: Code,
    /// Holds the buttons of this replay's first pad; the replay's settings are not used
    #[arg(long, value_name = "REPLAY")]
    inputs: PathBuf,
    /// Prints the state at the end as JSON
    #[arg(long)]
    json: bool,
    /// Gives up once the connection has been down for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..))]
    wait: u64,
    /// Keeps the key by which a host knows this bot here instead of in the user's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    report: Report,
    net: Net,
}

#[derive(Serialize)]
struct Net {
    bytes_in: u64,
    bytes_out: u64,
    corrections: u32,
    /// From 1.
    player: u8,
    ping_ms: u128,
}

/// A machine that runs in real time.
struct Bot {
    machine: Machine,
    link: Link,
    due: Instant,
    timeout: Duration,
}

impl Bot {
    fn frame(&mut self, input: &Input) -> Result<()> {
        // Time lost in a stall is not made up, since the host would skip those frames as a backlog.
        self.due = (self.due + TICK).max(Instant::now() - CATCH_UP);
        sleep(self.due.saturating_duration_since(Instant::now()));
        self.link.receive(&mut self.machine);
        if let Some(why) = &self.machine.environment.online.failure {
            bail!("{}: {why}", self.machine.environment.settings.address);
        }
        self.machine.frame(input, None, None);
        self.link.send(&self.machine);
        Ok(())
    }

    /// Holds no buttons for as long as the game `is_held_up`, within the bot's timeout.
    fn wait_while(&mut self, is_held_up: fn(&Machine) -> bool) -> Result<()> {
        let began = Instant::now();
        while is_held_up(&self.machine) {
            let environment = &self.machine.environment;
            if began.elapsed() > self.timeout {
                let why = match self.machine.client() {
                    None => DisconnectReason::Unreachable,
                    Some(_) if environment.online.has_host_stopped => DisconnectReason::Closed,
                    Some(_) => DisconnectReason::Lost,
                };
                let waited = self.timeout.as_secs();
                bail!("{}: {why}; gave up after {waited} s", environment.settings.address);
            }
            self.frame(&Input::default())?;
        }
        Ok(())
    }

    /// Plays a frame, once the connection allows.
    fn play(&mut self, input: &Input) -> Result<()> {
        if self.machine.is_waiting() {
            let address = self.machine.environment.settings.address.clone();
            program::note(format_args!("{address}: waiting for the connection"));
            self.wait_while(|it| it.is_waiting() || it.game.is_loading())?;
        }
        self.frame(input)
    }
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let replay = open_replay(&args.inputs)?.replay;
    let mut machine = Machine::new(Arc::new(Pack::load(files)?), &Setup::default())?;
    machine.join(&args.address, args.code.clone());
    let data = args.data_dir.clone().or_else(program::data_folder);
    let link = Link::new(data.map(|data| QuicTransport::new(&data, "bot")).unwrap_or_default());
    let mut bot =
        Bot { machine, link, due: Instant::now(), timeout: Duration::from_secs(args.wait) };
    bot.wait_while(|it| !it.game.has_ticked() || it.game.is_loading())?;
    // Stop if the replay leaves the game, or its buttons could join another host from the menus.
    let mut frames = 0;
    for input in replay.inputs() {
        bot.play(&input.pads[0].into())?;
        frames += 1;
        if !bot.machine.game.is_online() {
            bail!("{} leaves the game at frame {frames}", args.inputs.display());
        }
    }
    // The report waits until the host has played the last of them.
    let sent = bot.machine.client().map_or(0, |client| client.played() + client.lead() as u32);
    while bot.machine.client().is_some_and(|client| client.played() < sent) {
        bot.play(&Input::default())?;
    }
    let Some(client) = bot.machine.client() else { bail!("the game was left before its end") };
    let traffic = bot.link.traffic();
    let net = Net {
        bytes_in: traffic.bytes_in,
        bytes_out: traffic.bytes_out,
        corrections: client.corrections(),
        player: client.player() + 1,
        ping_ms: traffic.round_trip.as_millis(),
    };
    let report = Report { frames, ..Report::of(&bot.machine) };
    if args.json {
        program::print(serde_json::to_string(&Outcome { report, net })?)?;
    } else {
        let Net { bytes_in, bytes_out, corrections, player, .. } = net;
        program::print(format_args!(
            "{frames} frames as player {player}, {} in {}, {bytes_in} bytes in, {bytes_out} out, \
             {corrections} corrections",
            report.scene, report.place
        ))?;
    }
    Ok(())
}
