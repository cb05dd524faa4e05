//! The desktop entry, from its command to the window that it opens.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use emberwick::content::image::Image;
use tempfile::TempDir;

const ENTRY: &str = "applications/emberwick.desktop";
const ICON: &str = "icons/hicolor/256x256/apps/emberwick.png";

/// A user's data folder, with the game installed in it.
struct Home {
    folder: TempDir,
    program: PathBuf,
}

impl Home {
    fn with_game_in(name: &str) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let program = folder.path().join(name).join("emberwick");
        fs::create_dir(folder.path().join(name)).unwrap();
        fs::hard_link(env!("CARGO_BIN_EXE_emberwick"), &program).unwrap();
        Self { folder, program }
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(path)
    }

    fn desktop_entry(&self, flags: &[&str]) -> Output {
        let mut command = Command::new(&self.program);
        command.env("XDG_DATA_HOME", self.folder.path()).arg("desktop-entry");
        command.args(flags).output().unwrap()
    }

    /// A value of the installed entry.
    fn value(&self, key: &str) -> String {
        let entry = fs::read_to_string(self.path(ENTRY)).unwrap();
        entry.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).unwrap().into()
    }

    fn icon(&self) -> Image {
        Image::decode(ICON, &fs::read(self.path(ICON)).unwrap()).unwrap()
    }
}

#[test]
fn one_command_writes_the_entry_and_its_icon_and_another_removes_them() {
    let home = Home::with_game_in("bin");
    let said = String::from_utf8(home.desktop_entry(&[]).stdout).unwrap();
    assert!(said.contains(ENTRY) && said.contains(ICON), "{said}");
    assert_eq!(home.value("Exec"), format!("\"{}\"", home.program.display()));
    assert!(ICON.ends_with(&format!("/{}.png", home.value("Icon"))));
    assert_eq!((home.icon().width, home.icon().height), (256, 256));
    for lines in [2, 0] {
        let output = home.desktop_entry(&["--remove"]);
        assert!(output.status.success() && !home.path(ENTRY).exists() && !home.path(ICON).exists());
        assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), lines);
    }
}

#[test]
fn what_would_not_launch_or_cannot_be_written_is_refused() {
    let (odd, blocked) = (Home::with_game_in("100%"), Home::with_game_in("bin"));
    fs::write(blocked.path("applications"), "a file, not a folder").unwrap();
    for (home, cause) in [(odd, "a plainer path"), (blocked, "cannot write")] {
        let output = home.desktop_entry(&[]);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && error.contains(cause), "{error}");
        assert!(!home.path(ENTRY).exists());
    }
}

#[cfg(feature = "desktop")]
#[test]
#[ignore = "needs desktop-file-utils, libglib2.0-bin, x11-utils, xvfb, openbox, xdotool and mesa"]
fn the_entry_is_valid_and_opens_a_window_with_its_class_and_icon() {
    use std::process::Stdio;

    let home = Home::with_game_in(r#"Wren's "$5" \ `games`"#);
    assert!(home.desktop_entry(&[]).status.success());
    let verdict = Command::new("desktop-file-validate").arg(home.path(ENTRY)).output().unwrap();
    assert!(verdict.status.success() && verdict.stdout.is_empty(), "{verdict:?}");

    // The game outlives gio, and ends with the desktop.
    let desktop = crate::desktop::Desktop::start([800, 600]);
    let mut gio = desktop.command("gio");
    gio.env("XDG_DATA_HOME", home.folder.path()).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    gio.arg("launch").arg(home.path(ENTRY)).stdout(Stdio::null()).stderr(Stdio::null());
    assert!(gio.status().unwrap().success());

    let window = desktop.focused("Emberwick");
    let property = |format: &str, name: &str| {
        let mut xprop = desktop.command("xprop");
        xprop.args(["-id", &window, "-notype", "-len", "999999", "-f", name, format, name]);
        let output = String::from_utf8(xprop.output().unwrap().stdout).unwrap();
        output.split_once(" = ").expect(name).1.trim().to_owned()
    };
    let class = home.value("StartupWMClass");
    assert_eq!(property("8s", "WM_CLASS"), format!("{class:?}, {class:?}"));
    assert!(ENTRY.ends_with(&format!("/{class}.desktop")), "Wayland goes by the file's name");
    let argb = home.icon().pixels.into_iter().map(|[r, g, b, a]| u32::from_be_bytes([a, r, g, b]));
    let icon = property("32c", "_NET_WM_ICON");
    let shown = icon.split(", ").map(|number| number.parse::<u32>().unwrap());
    assert!(shown.eq([256, 256].into_iter().chain(argb)));
}
