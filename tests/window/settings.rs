//! `settings.toml` as people edit it.

use emberwick::desktop::disk::SettingsFile;
use emberwick::save::Settings;
use emberwick::save::settings::{Action, Look};
use tempfile::TempDir;

use crate::harness::*;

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
fn case_does_not_matter_except_in_a_pads_name() {
    let clean = "scale = 'fill'\nfullscreen = true\naddress = 'Den'\n\
                 [controls.player2.keyboard]\na = ['K']\n[controls.player1.GamePad]\nb = ['West']";
    let shouted = "Scale = 'FILL'\nFULLSCREEN = True\nAddress = 'Den'\n\
                   [Controls.Player2.Keyboard]\nA = ['k']\n[controls.PLAYER1.GamePad]\nB = ['WEST']";
    let (settings, trouble) = read(shouted);
    assert_eq!((trouble.as_str(), settings.address.as_str()), ("", "Den"));
    assert!(settings.fullscreen && settings.to_text("").contains("GamePad"));
    assert_eq!(settings, read(clean).0);
}

#[test]
fn every_mistake_is_named_in_one_run_and_every_other_line_holds() {
    let good =
        ["music = 3", "effects = 2", "[controls.player1.keyboard]", "up = ['I']", "down = ['K']"];
    let bad = [
        "look = sharp",
        "window = [\n  800,\n  0,\n]",
        "[controls.player9.keyboard]\nleft = ['J']",
        "b = ['Spcae']",
        "a = ['X'",
    ];
    let [one, two, three, four, five] = good;
    let [first, second, third, fourth, fifth] = bad;
    let text = [first, one, second, two, third, three, fourth, four, fifth, five].join("\n");
    let (settings, problems) = Settings::from_text("settings.toml", &text);
    assert_eq!(problems.len(), bad.len(), "{problems:#?}");
    assert_eq!(settings, read(&good.join("\n")).0);
}

#[test]
fn changing_an_option_keeps_the_files_comments() {
    let earlier = "# For the den\nMusic = 3 # the baby sleeps\n\n# Mine\n[controls.player1.keyboard]\nup = ['I']\n";
    let settings = Settings { music: 1, effects: 2, ..read(earlier).0 };
    let text = settings.to_text(earlier);
    assert!(text.starts_with("# For the den\nmusic = 1 # the baby sleeps\n"), "{text}");
    assert!(text.contains("# Mine\n[controls.player1.keyboard]"), "{text}");
    assert_eq!(read(&text), (settings, String::new()));
    let standard = Settings::default();
    assert_eq!(read(&standard.to_text(&text)), (standard, String::new()));
}

#[test]
fn each_mistake_names_its_line_and_cause() {
    let mistakes = [
        ("music = 9", "2: 9 is not from 0 to 8"),
        ("game-speed = 0", "2: 0 is not from 50 to 100"),
        ("musik = 1", "2: there is no key called `musik`; did you mean `music`?"),
        ("look = 'sharpe'", "2: there is no choice of `look` called `sharpe`"),
        ("look = sharp", "2: this value is not understood; put text in quotes"),
        ("window = [800, 60000]", "2: 60000 is not from"),
        ("[controls.player5.keyboard]", "2: there is no choice of `controls` called `player5`"),
        ("[controls.player1.keyboard]\nstart = []", "3: this needs a key or button"),
        (
            "[controls.player1.keyboard]\nb = ['Spcae']",
            "3: there is no key or button called `Spcae`",
        ),
    ];
    for (text, message) in mistakes {
        let (settings, trouble) = read(&format!("rumble = false\n{text}"));
        assert!(trouble.contains(&format!("settings.toml:{message}")), "{trouble}");
        assert_eq!(settings.controls.key(control("Enter")), Some((0, Action::Start)));
        let others = Settings { controls: Default::default(), ..settings };
        assert_eq!(others, Settings { rumble: false, ..Settings::default() });
    }
}

#[test]
fn a_file_with_a_mistake_is_shown_and_never_overwritten() {
    let home = Home::with_room("");
    home.write("data/settings.toml", "# Mine\nmusic = 11");
    let mut harness = home.start("title");
    harness.assert_shows("settings.toml:2: 11 is not");
    harness.settings().effects = 1;
    harness.0.close().unwrap();
    assert_eq!(home.read("data/settings.toml"), "# Mine\nmusic = 11");
}

#[test]
fn a_file_edited_during_play_is_not_overwritten() {
    let home = Home::with_room("");
    let mut harness = home.start("title");
    home.write("data/settings.toml", "music = 2");
    harness.settings().effects = 1;
    harness.until(|harness| harness.text().contains("changed from outside"));
    harness.0.close().unwrap();
    assert_eq!(home.read("data/settings.toml"), "music = 2");
}
