//! `settings.toml` as people edit it.

use emberwick::platform::disk::SettingsFile;
use emberwick::save::Settings;
use emberwick::save::settings::{Action, Look};
use tempfile::TempDir;

use crate::kit::*;

fn read(text: &str) -> (Settings, String) {
    let (folder, mut troubles) = (TempDir::new().unwrap(), Vec::new());
    std::fs::write(folder.path().join("settings.toml"), text).unwrap();
    (SettingsFile::open(folder.path(), &mut troubles).1, troubles.concat())
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let clean = read("look = 'composite'\n[controls.player2.keyboard]\na = ['Numpad0']\n");
    let messy =
        "\u{feff}look\t= \"composite\"  \r\n\r\n[controls.player2.keyboard]\r\na = ['numpad0']";
    assert_eq!(read(messy), clean);
    assert_eq!((clean.0.look, clean.1.as_str()), (Look::Composite, ""));
    assert_eq!(clean.0.controls.key(control("Numpad0")), Some((1, Action::A)));
}

#[test]
fn each_mistake_names_its_line_and_cause() {
    let mistakes = [
        ("music = 9", "2: 9 is not from 0 to 8"),
        ("game-speed = 0", "2: 0 is not from 50 to 100"),
        ("musik = 1", "2: unknown field `musik`"),
        ("look = 'Sharp'", "2: unknown variant `Sharp`, expected one of `sharp`"),
        ("look = sharp", "2: string values must be quoted"),
        ("window = [800, 60000]", "2: 60000 is not from"),
        ("[controls.player5.keyboard]", "2: unknown variant `player5`"),
        ("[controls.player1.keyboard]\nstart = []", "3: this needs a key or button"),
        (
            "[controls.player1.keyboard]\nb = ['Spcae']",
            "3: there is no key or button called `Spcae`",
        ),
    ];
    for (text, message) in mistakes {
        let (settings, trouble) = read(&format!("rumble = false\n{text}"));
        assert!(trouble.contains(&format!("settings.toml:{message}")), "{trouble}");
        assert_eq!(settings, Settings::default());
    }
}

#[test]
fn a_file_with_a_mistake_is_shown_and_never_overwritten() {
    let home = Home::with_room("");
    home.write("data/settings.toml", "# Mine\nmusic = 11");
    let mut sofa = home.start("title");
    sofa.assert_shows("settings.toml:2: 11 is not");
    sofa.settings().effects = 1;
    sofa.0.close().unwrap();
    assert_eq!(home.read("data/settings.toml"), "# Mine\nmusic = 11");
}

#[test]
fn a_file_edited_during_play_is_not_overwritten() {
    let home = Home::with_room("");
    let mut sofa = home.start("title");
    home.write("data/settings.toml", "music = 2");
    sofa.settings().effects = 1;
    sofa.until(|sofa| sofa.text().contains("changed from outside"));
    sofa.0.close().unwrap();
    assert_eq!(home.read("data/settings.toml"), "music = 2");
}
