//! Writes a replay's text.

use std::fmt::{self, Display, Formatter};

use super::{FORMAT, Replay};
use crate::content::escape;
use crate::save::SaveSlot;
use crate::sim::{Buttons, Command};

impl Display for Replay {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_settings(f)?;
        let mut written = 0;
        let mut hashes = self.hashes.iter().peekable();
        let mut write_hash = |f: &mut Formatter, written: u64| {
            if let Some((_, hash)) = hashes.next_if(|&&(after, _)| after == written) {
                writeln!(f, "@ hash {hash:016x}")?;
            }
            Ok::<_, fmt::Error>(hashes.peek().map_or(u64::MAX, |&&(after, _)| after))
        };
        let mut next_hash = write_hash(f, written)?;
        for run in &self.runs {
            run.input.commands.iter().try_for_each(|&command| write_command(f, command))?;
            let end = written + run.frames;
            while written < end {
                let frames = end.min(next_hash) - written;
                writeln!(f, "{frames} {}", pads_text(&run.input.pads))?;
                written += frames;
                next_hash = write_hash(f, written)?;
            }
        }
        Ok(())
    }
}

impl Replay {
    fn write_settings(&self, f: &mut Formatter) -> fmt::Result {
        let setup = &self.setup;
        writeln!(f, "format = {FORMAT}")?;
        if let Some(rules) = &self.rules {
            writeln!(f, "rules = {rules}")?;
        }
        if let Some(hash) = &self.content {
            writeln!(f, "content = {hash:016x}")?;
        }
        if let Some(start) = &setup.start {
            writeln!(f, "start = {}", escape(start))?;
        }
        writeln!(f, "seed = {}", setup.seed)?;
        writeln!(f, "difficulty = {}", setup.difficulty.name())?;
        writeln!(f, "players = {}", setup.players)?;
        if setup.is_hosted {
            writeln!(f, "hosted = true")?;
        }
        if setup.profile.best_depth > 0 {
            writeln!(f, "best-depth = {}", setup.profile.best_depth)?;
        }
        for (slot, number) in setup.profile.slots.iter().zip(1..) {
            match slot {
                SaveSlot::Empty => {}
                SaveSlot::Unreadable => writeln!(f, "save{number} = unreadable")?,
                SaveSlot::Used(save) => {
                    let json = serde_json::to_string(save).map_err(|_| fmt::Error)?;
                    writeln!(f, "save{number} = {}", escape(&json))?;
                }
            }
        }
        writeln!(f)
    }
}

fn write_command(f: &mut Formatter, command: Command) -> fmt::Result {
    match command {
        Command::Join { player, tethered: true } => writeln!(f, "@ join {}", player + 1),
        Command::Join { player, tethered: false } => writeln!(f, "@ join {} apart", player + 1),
        Command::Leave(player) => writeln!(f, "@ leave {}", player + 1),
        Command::Equip(player, item) => writeln!(f, "@ equip {} {}", player + 1, item.index()),
        Command::Wear(player, item, is_worn) => {
            let verb = if is_worn { "wear" } else { "remove" };
            writeln!(f, "@ {verb} {} {}", player + 1, item.index())
        }
        Command::Browse(player, true) => writeln!(f, "@ browse {}", player + 1),
        Command::Browse(player, false) => writeln!(f, "@ resume {}", player + 1),
        Command::Text(player, speed) => {
            writeln!(f, "@ text {} {}", player + 1, speed.name().to_lowercase())
        }
        Command::Retry(player) => writeln!(f, "@ retry {}", player + 1),
        Command::Entrance(player) => writeln!(f, "@ entrance {}", player + 1),
        Command::Travel(player, to) => writeln!(f, "@ travel {} {to}", player + 1),
        Command::Retreat => writeln!(f, "@ retreat"),
    }
}

/// Idle pads at the end are left out.
fn pads_text(pads: &[Buttons]) -> String {
    let last = pads.iter().rposition(|pad| !pad.is_empty()).unwrap_or(0);
    let pad_text = |pad: &Buttons| {
        let names: Vec<_> = pad.iter_names().map(|(name, _)| name.to_lowercase()).collect();
        if names.is_empty() { "-".to_owned() } else { names.join("+") }
    };
    pads[..=last].iter().map(pad_text).collect::<Vec<_>>().join(" | ")
}
