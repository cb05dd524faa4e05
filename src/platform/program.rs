//! What both programs do at their start and end.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap_complete::Shell;

use crate::content::{Files, Pack, Problem};

/// The pack in `folder`, or the built-in game.
pub fn pack_files(folder: Option<&Path>) -> Result<Files, Problem> {
    folder.map_or_else(|| Ok(Files::built_in()), Files::folder)
}

/// Writes a line on standard error. Unlike `eprintln!`, it does not panic when nobody is reading.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Tells of something that is not an error.
pub fn note(text: impl Display) {
    tell(format_args!("note: {text}"));
}

/// Tells of what was left unused in `pack`, a line each.
pub fn warn_of(pack: &Pack) {
    pack.warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}

/// Prints the script with which `shell` completes calls of `command`.
pub fn print_completions(mut command: clap::Command, shell: Shell) -> anyhow::Result<()> {
    // clap_complete would panic at a closed pipe.
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, &name, &mut script);
    // Its script for bash spells a hyphen in the name in two ways, and so finds no subcommand.
    let [wrong, right] = ["__subcmd__", "__"].map(|hyphen| name.replace('-', hyphen));
    Ok(io::stdout().write_all(String::from_utf8(script)?.replace(&wrong, &right).as_bytes())?)
}

/// Reports an error on standard error, a line for each problem. A closed pipe only means that the
/// reader has seen enough.
pub fn exit_code(result: anyhow::Result<()>) -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            format!("{error:#}").lines().for_each(|line| tell(format_args!("error: {line}")));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
