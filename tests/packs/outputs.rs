//! No command costs its input or a good file, and a closed pipe is no crash.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::packs::{self, test_files};
use crate::programs;
use crate::shell::Shell;

const REPLAY: &str = "content = 1\nstart = undercroft\n300 right+a";

/// Each writes `out`, with or without an extension, and at least one file of it is over 2 KiB.
const WRITERS: [&str; 15] = [
    "replay run.txt --screenshot out",
    "replay run.txt --indices out --frames 0..2",
    "replay run.txt --wav out",
    "replay run.txt --gif out --frames 40..60",
    "replay run.txt --vgm out",
    "cartridge run.txt -o out",
    "dump run.txt --frame 50 -o out",
    "render --chr tiles.chr --scale 4 -o out",
    "chr tiles.chr -o out.txt",
    "music secret --wav out",
    "music title --roll out",
    "new out",
    "map undercroft -o out",
    "dungeon --seed 1 -o out",
    "autoplay --start undercroft --trace -o out",
];

fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("run.txt", REPLAY);
    shell.write("tiles.chr", &"sixteen bytes...".repeat(256));
    shell
}

fn listing(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string());
    let mut names: Vec<_> = names.map(Result::unwrap).collect();
    names.sort();
    names
}

/// Every file under `folder`, with its bytes.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let read = |name: String| {
        let path = folder.join(name);
        if path.is_dir() && !path.is_symlink() {
            return contents(&path);
        }
        vec![(path.clone(), fs::read(path).unwrap_or_default())]
    };
    listing(folder).into_iter().flat_map(read).collect()
}

/// Makes every write past 2 KiB fail, as a full disk would.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 2";

#[test]
fn a_write_that_fails_leaves_nothing() {
    let shell = shell();
    for call in WRITERS {
        let result = shell.run_after(FULL_DISK, call);
        assert!(
            result.status == 1 && result.errors.contains("cannot write out"),
            "{call}: {result:?}"
        );
        assert_eq!(listing(&shell.path("")), ["run.txt", "tiles.chr"], "{call}");
    }
}

#[test]
fn a_write_that_fails_leaves_what_was_there() {
    let shell = shell();
    assert_eq!(shell.run("dump run.txt --frame 40 -o out").status, 0);
    shell.write("out/oam.bin", "older");
    let before = contents(&shell.path("out"));
    for call in ["dump run.txt --frame 50 -o out", "replay run.txt --wav out/oam.bin"] {
        assert_eq!(shell.run_after(FULL_DISK, call).status, 1);
        assert!(contents(&shell.path("out")) == before);
    }
    assert_eq!(shell.run("dump run.txt --frame 50 -o out").status, 0);
    assert_eq!(fs::read(shell.path("out/oam.bin")).unwrap().len(), 256);
}

/// Runs a call that must be refused with `words`, and must change nothing in the shell's folder.
#[track_caller]
fn assert_harmless(shell: &Shell, line: &str, call: &str, words: &str) {
    let before = contents(&shell.path(""));
    let result = shell.run_after(line, call);
    assert!(result.status == 1 && result.errors.contains(words), "{call}: {result:?}");
    assert!(contents(&shell.path("")) == before, "{call}");
}

#[test]
fn no_output_replaces_an_input_under_any_name() {
    let shell = shell();
    shell.write("sheet.txt", &format!("@ a\n{}", "11111111\n".repeat(8)));
    shell.write("blank.nam", &"\0".repeat(960));
    shell.write("own.pal", &"\0".repeat(16));
    shell.write("tv.pal", &"\0".repeat(192));
    shell.write(
        "a.nss",
        "NSTssTXT\nCHRMain=00[10]\nPalette=0f[10]\nNameTable=00[3c0]\nAttrTable=00[40]",
    );
    let render = "render --chr tiles.chr --nam blank.nam --pal own.pal --master-palette tv.pal -o";
    let calls = [
        ("run.txt", "replay run.txt --screenshot"),
        ("run.txt", "replay run.txt --gif"),
        ("run.txt", "replay run.txt --indices"),
        ("run.txt", "replay run.txt --wav"),
        ("run.txt", "replay run.txt --vgm"),
        ("run.txt", "cartridge run.txt -o"),
        ("sheet.txt", "chr sheet.txt -o"),
        ("a.nss", "render a.nss -o"),
        ("tiles.chr", render),
        ("blank.nam", render),
        ("own.pal", render),
        ("tv.pal", render),
    ];
    fs::create_dir(shell.path("sub")).unwrap();
    for (input, call) in calls {
        std::os::unix::fs::symlink(input, shell.path("soft.txt")).unwrap();
        fs::hard_link(shell.path(input), shell.path("hard.txt")).unwrap();
        for name in [input, &format!("./sub/../{input}"), "soft.txt", "hard.txt"] {
            let words = format!("cannot write {name}: that would overwrite the input {input}");
            assert_harmless(&shell, "true", &format!("{call} {name}"), &words);
        }
        for link in ["soft.txt", "hard.txt"] {
            fs::remove_file(shell.path(link)).unwrap();
        }
    }
}

#[test]
fn no_output_replaces_a_file_of_the_pack() {
    let shell = shell();
    packs::write(&test_files(), &shell.path("pack"));
    for (call, file) in [
        ("map glade -o", "rooms/tilesets/village.png"),
        ("map rooms/glade.tmx -o", "rooms/glade.tmx"),
        ("replay run.txt --screenshot", "rooms/tilesets/village.png"),
        ("cartridge run.txt -o", "data/game.toml"),
        ("autoplay -o", "rooms/cellar/hall.txt"),
        ("music title --vgm", "data/music/tunes/title.txt"),
    ] {
        assert!(shell.path("pack").join(file).is_file(), "{file}");
        let call = format!("{call} pack/{file} --pack pack");
        assert_harmless(&shell, "true", &call, &format!("overwrite the pack's {file}"));
    }
    // A pack may also read files outside its three folders.
    let tiles = shell.path("pack/rooms/tilesets/village.png");
    fs::rename(tiles, shell.path("pack/tiles.png")).unwrap();
    shell.edit("pack/rooms/tilesets/village.tsx", "village.png", "../../tiles.png");
    assert_harmless(&shell, "true", "map glade --pack pack -o pack/tiles.png", "pack's tiles.png");
    for _ in 0..2 {
        assert_eq!(shell.run("map glade --pack pack -o pack/rooms/preview.png").status, 0);
    }
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let shell = shell();
    std::os::unix::fs::symlink(".", shell.path("here")).unwrap();
    for call in [
        "replay run.txt --wav out --gif out",
        "replay run.txt --screenshot out --indices here/out",
        "replay run.txt --wav tiles.chr --vgm ./tiles.chr",
        "music title --wav out --roll out",
    ] {
        assert_harmless(&shell, "true", call, "give each its own file");
    }
}

#[test]
fn of_several_outputs_none_is_replaced_unless_all_are_whole() {
    let shell = shell();
    shell.write("small", "older");
    // The small file fits on the full disk.
    assert_eq!(shell.run_after(FULL_DISK, "replay run.txt --frames 99..100 --vgm fits").status, 0);
    for (line, call, failed) in [
        (
            FULL_DISK,
            "replay run.txt --frames 99..100 --vgm small --screenshot big --scale 8",
            "big",
        ),
        ("true", "replay run.txt --indices small --screenshot nowhere/a.png", "nowhere/a.png"),
        ("true", "music title --roll small --vgm nowhere/a.vgm", "nowhere/a.vgm"),
        ("trap '' XFSZ; ulimit -f 64", "music secret --roll small --wav big", "big"),
    ] {
        assert_harmless(&shell, line, call, &format!("cannot write {failed}"));
    }
}

#[test]
fn dump_writes_only_into_an_empty_folder_or_an_earlier_dump() {
    let shell = shell();
    shell.write("dump/.DS_Store", "");
    assert_eq!(shell.run("dump run.txt --frame 1 -o dump").status, 0);
    shell.write("dump/notes.txt", "mine");
    assert_eq!(shell.run("dump run.txt --frame 2 -o dump").status, 0);
    assert!(shell.read("dump/frame.json").contains("\"frame\": 2,"));
    assert_eq!(shell.read("dump/notes.txt"), "mine");

    shell.write("dump/oam.bin", REPLAY);
    assert_harmless(&shell, "true", "dump dump/oam.bin --frame 3 -o dump", "overwrite the input");

    shell.write("art/palette.pal", "mine");
    shell.write("copied/palette.pal", "mine");
    shell.write("copied/frame.json", &shell.read("dump/frame.json"));
    shell.write("dump/frame.json", "{}");
    for folder in ["art", "copied", "dump", "."] {
        let call = format!("dump run.txt --frame 3 -o {folder}");
        assert_harmless(&shell, "true", &call, "is not an earlier dump");
    }
}

#[test]
fn a_link_is_written_through_and_a_pipe_is_not_replaced() {
    let shell = shell();
    let result = shell.run_after("mkfifo out", "music secret --vgm out");
    assert!(result.status == 1 && result.errors.contains("not an ordinary file"), "{result:?}");
    assert_eq!(shell.run_after("ln -s run.txt link", "music secret --vgm link").status, 0);
    assert!(fs::read(shell.path("run.txt")).unwrap().starts_with(b"Vgm "));
}

/// The exit status of a program whose two outputs go to a pipe that nobody reads.
fn status_with_closed_pipe(shell: &Shell, program: &str, call: &str) -> Option<i32> {
    let (_, pipe) = std::io::pipe().unwrap();
    let mut command = Command::new(program);
    command.arg("--pack").arg(programs::test_folder());
    command.args(call.split(' ')).current_dir(shell.path(""));
    command.stdout(pipe.try_clone().unwrap()).stderr(pipe).status().unwrap().code()
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_files() {
    let (game, tools) = (env!("CARGO_BIN_EXE_emberwick"), env!("CARGO_BIN_EXE_emberwick-tools"));
    for call in WRITERS {
        let shell = shell();
        assert_eq!(status_with_closed_pipe(&shell, tools, call), Some(0), "{call}");
        assert_eq!(listing(&shell.path("")).len(), 3, "{call}");
    }
    let calls = [
        (tools, "--help", 0),
        (tools, "music", 0),
        (tools, "bench run.txt", 0),
        (tools, "dungeon --seed 1 --json", 0),
        (tools, "check nowhere --json", 1),
        (tools, "bot 127.0.0.1 --code A --inputs nothing.txt", 1),
        (tools, "wrong", 2),
        (game, "--help", 0),
        (game, "--version", 0),
        (game, "watch nothing.txt --data-dir data", 1),
        (game, "host --save run.txt --listen 127.0.0.1:0 --data-dir data", 1),
        (game, "join", 2),
    ];
    for (program, call, status) in calls {
        assert_eq!(status_with_closed_pipe(&shell(), program, call), Some(status), "{call}");
    }
}
