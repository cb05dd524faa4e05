//! `dump`, `render` and `replay --gif`, as their users call them.

use std::fs;

use emberwick::content::image::Image;
use emberwick::inspect::Screen;
use emberwick::nes::MasterPalette;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::shell::Shell;

fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("walk.txt", &crate::walk("glade"));
    shell
}

fn succeed(shell: &Shell, arguments: &str) {
    let result = shell.run(arguments);
    assert_eq!(result.status, 0, "{result:?}");
}

fn image(shell: &Shell, name: &str) -> Image {
    Image::decode(name, &fs::read(shell.path(name)).unwrap()).unwrap()
}

#[test]
fn a_dump_fed_back_to_render_gives_its_own_nametable_picture() {
    let shell = shell();
    succeed(&shell, "dump walk.txt --frame 300 -o a/d");
    let both = image(&shell, "a/d/nametables.png");
    for side in 0..2 {
        let files =
            format!("--chr a/d/patterns.chr --nam a/d/nametable{side}.nam --pal a/d/palette.pal");
        succeed(&shell, &format!("render {files} -o {side}.png"));
        let rows = both.pixels.chunks(both.width as usize).take(240);
        let half: Vec<_> = rows.flat_map(|row| &row[side * 256..][..256]).copied().collect();
        assert!(image(&shell, &format!("{side}.png")).pixels == half);
        assert!(half.iter().any(|pixel| *pixel != half[0]));
    }
    let summary: serde_json::Value = serde_json::from_str(&shell.read("a/d/frame.json")).unwrap();
    succeed(&shell, "render a/d/screen.nss -o nss.png");
    assert!(
        image(&shell, "nss.png") == image(&shell, &format!("{}.png", summary["nss_nametable"]))
    );
    succeed(&shell, "replay walk.txt --frames 300..301 --screenshot shot.png");
    assert!(image(&shell, "shot.png") == image(&shell, "a/d/frame.png"));
    for (name, size) in [("patterns.chr", 8192), ("palette.pal", 32), ("oam.bin", 256)] {
        assert_eq!(fs::metadata(shell.path("a/d").join(name)).unwrap().len(), size);
    }

    succeed(&shell, "dump walk.txt --frame 300 --scanline 10 -o bar");
    let [bar, field] =
        ["bar", "a/d"].map(|it| fs::read(shell.path(it).join("patterns.chr")).unwrap());
    assert!(bar[..4096] != field[..4096] && bar[4096..] == field[4096..]);
}

#[test]
fn render_follows_the_file_layouts() {
    let shell = Shell::new();
    // Tile 1 of the second table has the values 1, 2 and 3 at its top left.
    let (mut chr, mut nam) = (vec![0; 4096 + 32], vec![0; 1024]);
    (chr[4096 + 16], chr[4096 + 24]) = (0b1010_0000, 0b0110_0000);
    (nam[2 * 32 + 2], nam[960]) = (1, 0b1000_0000);
    let pal: Vec<u8> = (1..=32).collect();
    for (name, bytes) in
        [("a.chr", &chr[..]), ("a.nam", &nam), ("bare.nam", &nam[..960]), ("a.pal", &pal)]
    {
        fs::write(shell.path(name), bytes).unwrap();
    }
    for (nam, colours) in [("a.nam", [10, 11, 12, 1]), ("bare.nam", [2, 3, 4, 1])] {
        succeed(&shell, &format!("render --chr a.chr --nam {nam} --pal a.pal --table 1 -o a.png"));
        let drawn = image(&shell, "a.png").pixels;
        for (pixel, colour) in drawn[16 * 256 + 16..].iter().zip(colours) {
            assert_eq!(pixel[..3], MasterPalette::default().rgb(colour));
        }
    }
}

#[test]
fn wrong_input_is_refused_with_what_is_accepted() {
    let shell = shell();
    for size in [0, 16, 100, 192] {
        fs::write(shell.path(&size.to_string()), vec![0; size]).unwrap();
    }
    shell.write("cut.nss", "NSTssTXT\nCHRMain=00[10\n");
    shell.write("huge.nss", "NSTssTXT\nCHRMain=00[ffffffff]\n");
    shell.write("bare.nss", "NSTssTXT\nCHRMain=00[10]\nPalette=0f[10]\n");
    for (arguments, status, words) in [
        ("render --chr 100", 1, "100: this has 100 bytes, and CHR has 16 bytes a tile"),
        ("render --chr 0", 1, "0: this has 0 bytes"),
        ("render --chr 16 --nam 100", 1, "960, or 1024"),
        ("render --chr 16 --pal 100", 1, "16, or 32"),
        ("render --chr 16 --pal 192", 1, "--master-palette"),
        ("render --chr 16 --master-palette 16", 1, "192 bytes, or 1,536"),
        ("render --chr 16 --table 1", 1, "use --table 0"),
        ("render walk.txt", 1, "does not begin with NSTssTXT"),
        ("render cut.nss", 1, "cut.nss:2: CHRMain is not pairs of hex"),
        ("render huge.nss", 1, "limit of 16 MiB"),
        ("render bare.nss", 1, "no NameTable"),
        ("render", 2, "required"),
        ("dump walk.txt --frame 400", 1, "has 400 frames"),
        ("dump walk.txt --frame 1 --scanline 240", 2, "0..=239"),
    ] {
        let result = shell.run(&format!("{arguments} -o out"));
        assert!(
            result.status == status && result.errors.contains(words),
            "{arguments}: {result:?}"
        );
        assert!(!shell.path("out").exists());
    }
}

#[test]
fn a_larger_canvas_gives_its_top_left_screen() {
    let text = "NSTssTXT\nVarNameW=64\nVarNameH=32\nCHRMain=00[10]\nPalette=0f[40]\n\
        NameTable=01[20]02[20]03[7c0]\nAttrTable=04[8]05[8]06[70]\n";
    let nametable = Screen::of_nss("a", text.as_bytes()).unwrap().nametable;
    assert_eq!([31, 32, 967, 968].map(|at| nametable[at]), [1, 3, 4, 6]);
}

#[test]
fn a_session_reads_back_however_it_was_saved() {
    let mut rng = Pcg32::seed_from_u64(8);
    for table in [0, 1].repeat(16) {
        let bytes = [(); 1024].map(|()| [0, 0, 0x0F, 0xAB][rng.random_range(0..4)]);
        let mut screen = Screen { table, ..Screen::of_chr("a", &bytes).unwrap() };
        screen.set_nametable("a", &bytes).unwrap();
        screen.set_palette("a", &bytes[..16]).unwrap();
        let text = screen.nss();
        let windows = format!("\u{feff}{}", text.replace('\n', " \t\r\n").to_uppercase());
        let latin = [text.as_bytes(), b"FileNameCHR=C:\\Andr\xE9\n"].concat();
        let mac = text.replace('\n', "\r");
        for saved in [text.as_bytes(), windows.as_bytes(), mac.as_bytes(), &latin] {
            assert_eq!(Screen::of_nss("a", saved).unwrap(), screen);
        }
    }
}

#[test]
fn a_gif_keeps_the_consoles_time_and_ends_on_the_last_frame() {
    let shell = shell();
    succeed(&shell, "replay walk.txt --frames 60..181 --gif a.gif --screenshot last.png --scale 2");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(fs::File::open(shell.path("a.gif")).unwrap()).unwrap();
    let (mut shown, mut hundredths) = (vec![[0; 4]; 512 * 480], 0);
    for frame in decoder.into_iter().map(Result::unwrap) {
        let pairs =
            shown[usize::from(frame.top) * 512..].iter_mut().zip(frame.buffer.as_chunks().0);
        pairs.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| *old = *new);
        assert!(frame.delay >= 2);
        hundredths += frame.delay;
    }
    assert_eq!(hundredths, 202);
    assert!(shown == image(&shell, "last.png").pixels);
}
