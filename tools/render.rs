//! `emberwick-tools render`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use emberwick::content::Problem;
use emberwick::desktop::disk::read_file;
use emberwick::desktop::guard::Guard;
use emberwick::desktop::{dumps, program, read_master_palette};
use emberwick::inspect::{Bitmap, Screen};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    emberwick-tools render --chr tiles.chr --nam title.nam --pal title.pal -o title.png\n  \
    emberwick-tools render title.nss -o title.png")]
pub struct Args {
    #[command(flatten)]
    tiles: Tiles,
    /// 960 tile numbers and perhaps 64 attribute bytes, plain or RLE; without it the tiles are in
    /// order
    #[arg(long, value_name = "FILE")]
    nam: Option<PathBuf>,
    /// 13, 16, 25 or 32 colour numbers; without it the picture is grey
    #[arg(long, value_name = "FILE")]
    pal: Option<PathBuf>,
    /// Which 4 KiB of the tiles to use: by default the first, or the one that the session shows
    #[arg(long, value_name = "N")]
    table: Option<u16>,
    /// The RGB of each colour number: 192 bytes, or 1,536 with emphasis
    #[arg(long, value_name = "FILE")]
    master_palette: Option<PathBuf>,
    /// Enlarges the picture
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: u8,
    /// The picture to write, 256×240
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Tiles {
    /// A session of NEXXT or NES Screen Tool
    #[arg(value_name = "FILE.nss")]
    session: Option<PathBuf>,
    /// Tiles, 16 bytes each, or an iNES ROM
    #[arg(long, value_name = "FILE")]
    chr: Option<PathBuf>,
}

fn read(path: &Path) -> Result<(String, Vec<u8>), Problem> {
    let name = path.display().to_string();
    read_file(path, &name).map(|bytes| (name, bytes))
}

pub fn run(args: &Args) -> Result<()> {
    let Tiles { session, chr } = &args.tiles;
    let inputs = [session, chr, &args.nam, &args.pal, &args.master_palette];
    Guard::default().inputs(inputs.into_iter().flatten()).check([&args.output])?;
    let (name, bytes) = read(session.as_ref().or(chr.as_ref()).expect("clap requires one"))?;
    let open = if session.is_some() { Screen::of_nss } else { Screen::of_chr };
    let mut screen = open(&name, &bytes)?;
    if let Some((name, bytes)) = args.nam.as_deref().map(read).transpose()? {
        screen.set_nametable(&name, &bytes)?;
    }
    if let Some((name, bytes)) = args.pal.as_deref().map(read).transpose()? {
        screen.set_palette(&name, &bytes)?;
    }
    screen.table = args.table.map_or(screen.table, usize::from);
    if chr.is_some() && args.table.is_none() && screen.tables() > 2 {
        let cause = format!("this has {} pattern tables, and the first is drawn", screen.tables());
        program::note(Problem::new(&name, cause).remedy("choose another with --table"));
    }
    let colours = args.master_palette.as_deref().map(read_master_palette).transpose()?;
    let bitmap = Bitmap::of(&screen.draw(&name)?, &colours.unwrap_or_default());
    dumps::write_bitmap(&args.output, &bitmap, args.scale.into())
}
