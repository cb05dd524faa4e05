//! Input past each limit is refused by the real commands, by name, within 1 GiB of memory.

use std::io::{self, Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use crate::shell::Shell;

const MIB: u64 = 1 << 20;

#[track_caller]
fn refused(shell: &Shell, arguments: &str, limit: &str) {
    let result = shell.run_after("ulimit -v 1048576", arguments);
    assert!(
        result.status != 0 && result.status <= 2 && result.errors.contains(limit),
        "{arguments}: {result:?}"
    );
}

fn map(side: u32, data: &str) -> String {
    let size = format!("width='{side}' height='{side}'");
    format!("<map {size} tilewidth='16' tileheight='16'><layer {size}>{data}</layer></map>")
}

fn png(side: u32, depth: png::BitDepth, packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(depth);
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, packed).unwrap();
    bytes
}

fn zeros(mut into: impl Write, bytes: u64) {
    io::copy(&mut io::repeat(0).take(bytes), &mut into).unwrap();
}

#[test]
fn a_map_and_a_dungeon() {
    let shell = Shell::with_pack("pack");
    let csv = format!("<data encoding='csv'>{}</data>", "0,".repeat(1025 * 1025));
    shell.write("pack/rooms/vast.tmx", &map(1025, &csv));
    refused(&shell, "check pack", "the limit of 1,024×1,024");
    refused(&shell, "map vast --pack pack -o vast.png", "the limit of 1,024×1,024");

    // Parsing all of this would take more than the gigabyte.
    shell.write("pack/rooms/vast.tmx", &map(2800, &"<tile/>\n".repeat(2800 * 2800)));
    refused(&shell, "check pack", "the limit of 1,024×1,024");

    let layout = |rooms: &str| format!("<DungeonLayout>{rooms}</DungeonLayout>");
    for rooms in [1025, 7_000_000] {
        shell.write("pack/rooms/deep.xml", &layout(&"<Room />\n".repeat(rooms)));
        refused(&shell, "check pack", "limited to 1,024 rooms");
    }
}

#[test]
fn compressed_bombs() {
    let shell = Shell::with_pack("pack");
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    zeros(&mut zlib, 65 * MIB);
    zeros(&mut gzip, 65 * MIB);
    // Blocks that each repeat a byte 131,072 times, 8 GiB in all. The windows are 8 MiB and 2 GiB.
    let zstd = |window: u8| {
        [&b"\x28\xB5\x2F\xFD\x00"[..], &[window], &b"\x02\x00\x10\x00".repeat(1 << 16)].concat()
    };
    let (zlib, gzip) = (zlib.finish().unwrap(), gzip.finish().unwrap());
    std::fs::write(shell.path("bomb.png"), png(16, png::BitDepth::Eight, &zlib)).unwrap();
    refused(&shell, "chr bomb.png -o tiles.chr", "the limit of 64 MiB");
    for (kind, bomb) in [("zlib", zlib), ("gzip", gzip), ("zstd", zstd(0x68)), ("zstd", zstd(0xA8))]
    {
        let bomb = BASE64_STANDARD.encode(bomb);
        let data = format!("<data encoding='base64' compression='{kind}'>{bomb}</data>");
        shell.write("pack/rooms/bomb.tmx", &map(8, &data));
        refused(&shell, "check pack", "the limit of 64 MiB");
    }
}

#[test]
fn entities_that_would_swell_to_gigabytes() {
    let shell = Shell::with_pack("pack");
    let (entity, uses) = ("x".repeat(100_000), "&a;".repeat(100_000));
    shell.write(
        "pack/rooms/a.tmx",
        &format!("<!DOCTYPE map [<!ENTITY a '{entity}'>]><map>{uses}</map>"),
    );
    refused(&shell, "check pack", "a.tmx:1: entities cannot be declared");
}

#[test]
fn images() {
    let shell = Shell::with_pack("pack");
    let cases = [
        (4097, png::BitDepth::Eight, "the limit is 4,096×4,096"),
        (1_000_000, png::BitDepth::Eight, "the limit is 4,096×4,096"),
        (4096, png::BitDepth::Sixteen, "the limit of 64 MiB"),
    ];
    for (side, depth, limit) in cases {
        let bytes = png(side, depth, &[0; 9]);
        std::fs::write(shell.path("pack/rooms/tilesets/village.png"), bytes).unwrap();
        refused(&shell, "check pack", limit);
        refused(&shell, "chr pack/rooms/tilesets/village.png -o tiles.chr", limit);
    }
}

#[test]
fn a_file_of_any_kind() {
    let shell = Shell::with_pack("pack");
    for path in ["huge.txt", "huge.chr", "huge.nss", "pack/data/items.toml"] {
        std::fs::File::create(shell.path(path)).unwrap().set_len(4096 * MIB).unwrap();
    }
    for call in
        ["replay huge.txt", "chr huge.chr -o a.png", "render huge.nss -o a.png", "check pack"]
    {
        refused(&shell, call, "the limit of 64 MiB");
    }
}

#[test]
fn hours_and_players() {
    let shell = Shell::new();
    let replays = [
        ("21635568 -\n1 a", "limit of 100 hours"),
        ("players = 5", "limit of 4 players"),
        ("1 a|a|a|a|a", "limit of 4 players"),
        ("@ join 5\n1 -", "limit of 4 players"),
    ];
    for (text, limit) in replays {
        shell.write("run.txt", text);
        refused(&shell, "replay run.txt", limit);
    }
    refused(&shell, "autoplay --players 5 -o run.txt", "1..=4");
}

#[test]
fn each_kind_of_text() {
    let shell = Shell::with_pack("pack");
    let tables: String = (0..6000).map(|key| format!("k{key}{} = 1\n", ".a".repeat(40))).collect();
    let cases = [
        ("data/dialogue/vast.toml", "[[a]]\nsay = ['a']\n".repeat(3_400_000), "8 MiB of TOML"),
        (
            "data/dialogue/vast.toml",
            "[[a]]\nsay = ['a']\n".repeat(300_000),
            "4 MiB for a TOML file",
        ),
        ("data/dialogue/vast.toml", tables, "200,000 tables and lists"),
        ("data/dialogue/vast.toml", format!("a = [{}]", "1,".repeat(100_000)), "200 mistakes"),
        ("rooms/vast.xml", format!("<a>{}</a>", "<b/>".repeat(15_000_000)), "3,000,000 tags"),
        ("data/music/tunes/vast.txt", "a\n".repeat(100_000), "128 KiB"),
    ];
    for (path, text, limit) in cases {
        let path = format!("pack/{path}");
        shell.write(&path, &text);
        refused(&shell, "check pack", limit);
        std::fs::remove_file(shell.path(&path)).unwrap();
    }
    shell.write("sheet.txt", &format!("@{}", " a".repeat(30_000_000)));
    refused(&shell, "chr sheet.txt -o sheet.png", "4,096 names");
    shell.write("run.txt", &"1 a\n1 b\n".repeat(4_000_001));
    refused(&shell, "replay run.txt", "8,000,000 lines");
    shell.write("run.txt", &format!("save1 = {{\"flags\": [{}]}}", "\"a\",".repeat(5_000_000)));
    refused(&shell, "replay run.txt", "16 MiB for JSON");
}

#[test]
fn a_whole_pack() {
    let shell = Shell::with_pack("pack");
    let voices = |line: &str| {
        (0..8).map(|voice| line.replace('N', &format!("v{voice}"))).collect::<String>()
    };
    let bars = voices(&format!("N @bell {}\n", "c4:1 ".repeat(16)));
    let tune = format!(
        "speed 1\n{}section a\n{bars}play {}",
        voices("voice N pulse1\n"),
        "a ".repeat(2200)
    );
    for number in 0..16 {
        shell.write(&format!("pack/data/music/tunes/long-{number}.txt"), &tune);
    }
    let frames = format!("\n[long]\nany = [{}]", "'idle-0',".repeat(130_000));
    let set = "pack/data/animations/chief.toml";
    shell.write(set, &(shell.read(set) + &frames));
    refused(&shell, "check pack", "4,000,000 notes");
    refused(&shell, "check pack", "1,000,000 sprites");
}
