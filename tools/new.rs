//! `new`: writes a pack to start from.

use std::path::PathBuf;

use anyhow::Result;
use emberwick::content::Files;
use emberwick::desktop::program;
use toml_edit::DocumentMut;

use crate::starter::{self, Contents};

const RULES: &str = "data/game.toml";

macro_rules! embed {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!(concat!("starter/", $path)))),*] };
}

/// The small pack's own story. The rest of it is shared with the game.
const STORY: [(&str, &str); 7] = embed![
    "README.md",
    "data/actors/keeper.toml",
    "data/dialogue/glade.toml",
    "rooms/cellar/cellar.xml",
    "rooms/cellar/hall.txt",
    "rooms/cellar/pool.txt",
    "rooms/glade.tmx",
];

#[derive(clap::Args)]
#[command(after_help = "Example:\n  emberwick-tools new my-pack")]
pub struct Args {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Writes the whole game instead of a small pack
    #[arg(long)]
    full: bool,
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let contents = if args.full { whole(files)? } else { small(files)? };
    starter::write(&args.folder, &contents)?;
    // And the pack's id.
    let count = contents.len() + 1;
    let folder = args.folder.display();
    Ok(program::print(format_args!(
        "Wrote {count} files. Play them with: emberwick --pack \"{folder}\""
    ))?)
}

fn whole(files: &Files) -> Result<Contents> {
    let copy = |path: String| Ok((path.clone(), files.bytes(&path)?.into_owned()));
    files.paths().into_iter().map(copy).collect()
}

fn small(files: &Files) -> Result<Contents> {
    let mut contents = starter::without_story(files, "glade")?;
    contents.extend(STORY.map(|(path, text)| (path.to_owned(), text.into())));
    contents.insert(RULES.to_owned(), rules(files)?.into());
    starter::drop_orphans(&mut contents);
    Ok(contents)
}

/// The small pack's rules, and then the game's feel and difficulties with their comments.
fn rules(files: &Files) -> Result<String> {
    let mut shared: DocumentMut = files.text(RULES)?.parse()?;
    shared.retain(|key, _| ["feel", "easy", "normal", "hard"].contains(&key));
    Ok(format!("{}{shared}", include_str!("starter/data/game.toml")))
}
