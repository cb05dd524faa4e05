//! What both programs do at their start and end.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap_complete::Shell;

use crate::content::{Files, Pack, Problem, Problems, escape};
use crate::desktop::disk::open_pack;

/// The pack in `folder`, or else the game that is built into the program.
pub fn pack_files(folder: Option<&Path>, built_in: &Files) -> Result<Files, Problem> {
    if let Some(folder) = folder {
        return open_pack(folder);
    }
    let source = Path::new(env!("CARGO_MANIFEST_DIR"));
    // An installed program has nothing more to do with the tree that it was built from.
    let is_in_tree = std::env::current_exe().is_ok_and(|program| program.starts_with(source));
    if is_in_tree && let Some(path) = added_asset(source, built_in) {
        note(format_args!(
            "{path} was added after this program was built; touch {} and build it again",
            source.join("src/built_in.rs").display()
        ));
    }
    Ok(built_in.clone())
}

/// A file of the game in the `source` tree, if that is still there, that is not `built_in`. Adding
/// one does not make Cargo rebuild the program.
fn added_asset(source: &Path, built_in: &Files) -> Option<String> {
    open_pack(source).ok()?.paths().difference(&built_in.paths()).next().cloned()
}

/// Reads the command line, or exits with clap's help or error, in which the arguments are escaped.
pub fn parse_call<Call: clap::Parser>() -> Call {
    Call::try_parse().unwrap_or_else(|error| {
        // clap's own text has colours and line breaks, so it cannot be escaped afterwards.
        match Call::try_parse_from(std::env::args_os().map(|it| escape(&it.to_string_lossy()))) {
            Err(escaped) => escaped.exit(),
            Ok(_) => {
                tell(error.to_string().trim_end());
                std::process::exit(error.exit_code())
            }
        }
    })
}

/// Writes one line on standard output. Outside text in it is [escaped](escape), so it can neither
/// drive the terminal nor pass for another line.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", escape(&line.to_string()))
}

/// The same on standard error. Unlike `eprintln!`, it does not panic when nobody is reading.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escape(&line.to_string()));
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
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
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
            // Problems are escaped already, a line each. Any other line break came from outside.
            let text = format!("{error:#}");
            match error.chain().any(|cause| cause.is::<Problems>()) {
                true => text.lines().for_each(|line| tell(format_args!("error: {line}"))),
                false => tell(format_args!("error: {text}")),
            }
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Where the user's settings and saves are, unless they have no home folder.
pub fn data_folder() -> Option<std::path::PathBuf> {
    Some(directories::ProjectDirs::from("", "", "Emberwick")?.data_dir().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_asset_that_is_not_built_in_is_found() {
        let source = tempfile::tempdir().unwrap();
        let built_in = Files::default().with("data/old.toml", "");
        assert_eq!(added_asset(source.path(), &built_in), None);
        std::fs::create_dir(source.path().join("data")).unwrap();
        for (name, added) in
            [("old.toml", None), (".hidden", None), ("new.toml", Some("data/new.toml"))]
        {
            std::fs::write(source.path().join("data").join(name), "").unwrap();
            assert_eq!(added_asset(source.path(), &built_in).as_deref(), added);
        }
    }
}
