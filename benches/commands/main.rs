//! Times every command and menu action, on inputs of the usual size and of ten times that.

mod inputs;
#[path = "../../tests/common/packs.rs"]
mod packs;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use emberwick::app::Machine;
use emberwick::content::Pack;
use emberwick::desktop::disk::open_pack;
use emberwick::nes::Picture;
use emberwick::replay::Setup;
use emberwick::sim::Buttons;

/// The fastest of this many runs counts, since noise only ever adds time.
const RUNS: usize = 3;
const SIZES: [usize; 2] = [1, 10];

/// Each is run in a folder of inputs. `N(x)` is x times the size, and `out` does not exist yet.
const COMMANDS: [&str; 21] = [
    "check",
    "check pack",
    "new out --full",
    "map plain --pack pack -o out",
    "map maze --pack pack -o out",
    "dungeon --seed 7 --rooms N(10) --json",
    "dungeon --seed 7 --rooms N(10) -o out",
    "autoplay -o out",
    "autoplay --pack pack --start maze --until plain -o out",
    "replay run.txt --json",
    "replay run.txt --wav out",
    "replay run.txt --vgm out",
    "replay run.txt --frames 0..N(180) --gif out",
    "replay run.txt --frames 0..N(180) --indices out",
    "bench run.txt",
    "cartridge run.txt --frames 0..N(180) -o out",
    "dump run.txt --frame N(1799) -o out",
    "render --chr table.chr --nam screen.nam --pal screen.pal -o out",
    "chr tiles.chr -o out.png",
    "music long --pack pack --wav out",
    "music long --pack pack --roll out",
];

/// Where play starts, and the buttons that go through every page of the menus from there.
const TOURS: [(&str, &str); 6] = [
    ("title", "a a a start start right right right down down a b b start"),
    ("title", "down a down down a a a a b b"),
    ("title", "down down a a right a b b"),
    ("title", "down down down a down right select select select b"),
    ("plain", "start right right right down down a"),
    ("maze", "start right right right down down a"),
];

fn write_inputs(folder: &Path, times: usize) {
    inputs::write_pack(&folder.join("pack"), times);
    fs::write(folder.join("run.txt"), inputs::replay(times)).unwrap();
    fs::write(folder.join("tiles.chr"), inputs::chr(times)).unwrap();
    fs::write(folder.join("table.chr"), inputs::chr(1)).unwrap();
    fs::write(folder.join("screen.nam"), &inputs::chr(1)[..1024]).unwrap();
    fs::write(folder.join("screen.pal"), [0x0F, 0x16, 0x27, 0x30].repeat(4)).unwrap();
}

fn time_command(command: &str, folder: &Path, times: usize) -> Duration {
    let sized = |word: &str| match word.strip_suffix(')').and_then(|it| it.split_once("N(")) {
        Some((before, count)) => format!("{before}{}", count.parse::<usize>().unwrap() * times),
        None => word.to_owned(),
    };
    let run = |_| {
        let out = folder.join("out");
        drop(fs::remove_dir_all(&out).or_else(|_| fs::remove_file(&out)));
        let mut tools = Command::new(env!("CARGO_BIN_EXE_emberwick-tools"));
        let started = Instant::now();
        let output =
            tools.args(command.split(' ').map(sized)).current_dir(folder).output().unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        started.elapsed()
    };
    (0..RUNS).map(run).min().unwrap()
}

/// The longest frame on each screen that the tours come to.
fn time_menus(folder: &Path) -> BTreeMap<&'static str, Duration> {
    let pack = Arc::new(Pack::load(&open_pack(&folder.join("pack")).unwrap()).unwrap());
    let mut worst = BTreeMap::new();
    let mut picture = Picture::default();
    for (start, presses) in TOURS {
        let presses = presses.split(' ').map(|it| Buttons::from_name(&it.to_uppercase()).unwrap());
        let pads =
            Vec::from_iter(presses.flat_map(|it| [[Buttons::empty(); 45], [it; 45]].concat()));
        let mut frames = vec![("", Duration::MAX); pads.len()];
        for _ in 0..RUNS {
            let setup = Setup { start: Some(start.into()), ..Setup::default() };
            let mut machine = Machine::new(pack.clone(), &setup).unwrap();
            for (&pad, (screen, time)) in pads.iter().zip(&mut frames) {
                let started = Instant::now();
                machine.frame(&pad.into(), Some(&mut picture), None);
                *screen = machine.game.scene.name();
                *time = started.elapsed().min(*time);
            }
        }
        for (screen, time) in frames {
            let known = worst.entry(screen).or_default();
            *known = time.max(*known);
        }
    }
    worst
}

fn main() {
    let folders = SIZES.map(|times| {
        let folder = tempfile::tempdir().unwrap();
        write_inputs(folder.path(), times);
        (folder, times)
    });
    let row = |name: &str, [usual, large]: [Duration; 2]| {
        println!("{name:66} {usual:9.1?} {large:9.1?} {:5.1}×", large.div_duration_f64(usual));
    };
    println!("{:66} {:>9} {:>9}", "", "usual", "ten times");
    for command in COMMANDS {
        row(
            command,
            folders.each_ref().map(|(it, times)| time_command(command, it.path(), *times)),
        );
    }
    let [usual, large] = folders.each_ref().map(|(folder, _)| time_menus(folder.path()));
    for (screen, time) in usual {
        row(&format!("longest frame of the {screen} screen"), [time, large[screen]]);
    }
}
