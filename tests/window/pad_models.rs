//! Telling pads apart: their letters, their reversed axes, and those to skip.

use emberwick::desktop::sdl_ignore::IgnoreList;
use emberwick::frontend::controls::{Description, Naming};
use emberwick::save::settings::{Action, Bindings, Device};

/// The controls that are A and B on this pad as it comes.
fn a_and_b(pad: Description) -> [String; 2] {
    let bindings = Bindings::default();
    let device = Device::Pad(pad.name, pad.model().markings);
    [Action::A, Action::B].map(|it| bindings.names(0, device, it).collect::<Vec<_>>().join(" "))
}

fn pad(name: &str, usb_id: (u16, u16), naming: Naming) -> Description<'_> {
    Description { name, usb_id, naming, south_and_east: Some([0, 1]), has_half_axes: false }
}

#[test]
fn pads_that_the_system_names_have_a_where_it_is_marked() {
    let cases = [
        ("Microsoft X-Box 360 pad", (0x045e, 0x028e), ["South", "East"]),
        ("Sony Interactive Entertainment Wireless Controller", (0x054c, 0x0ce6), ["South", "East"]),
        ("Pro Controller", (0x057e, 0x2009), ["East", "South"]),
        ("Nintendo Co., Ltd. SNES Controller", (0x057e, 0x2017), ["East", "South"]),
        ("NES Controller (R)", (0x057e, 0x2007), ["South", "East"]),
        ("8BitDo Ultimate 2C Wireless Controller", (0x2dc8, 0x310a), ["South", "East"]),
    ];
    for (name, usb_id, wanted) in cases {
        assert_eq!(a_and_b(pad(name, usb_id, Naming::System)), wanted, "{name}");
    }
}

#[test]
fn a_pad_whose_names_are_guessed_is_set_up_first() {
    let is_known = |os, is_mapped, guid| {
        pad("Joystick", (1, 2), Naming::of(os, is_mapped, [guid; 16])).model().is_known
    };
    assert!(!is_known("windows", false, 3) && !is_known("macos", false, 3));
    assert!(!is_known("macos", false, 0));
    assert!(is_known("windows", false, 0) && is_known("linux", false, 3));
    assert!(is_known("windows", true, 3) && is_known("macos", true, 3));
    let nameless = Description { south_and_east: None, ..pad("Joystick", (1, 2), Naming::System) };
    assert!(!nameless.model().is_known);
}

#[test]
fn the_pads_that_steam_lists_are_skipped() {
    let skipped = |variables: &[(&str, &str)]| {
        let list = IgnoreList::new(|name| {
            let name = name.strip_prefix("SDL_GAMECONTROLLER_")?;
            Some(variables.iter().find(|it| it.0 == name)?.1.to_owned())
        });
        [(0x045e, 0x028e), (0x054c, 0x05c4), (0x28de, 0x11ff)].map(|pad| list.skips(pad))
    };
    let ignore = ("IGNORE_DEVICES", "0x045E/0x028E, 0x28de/0x11ff,");
    let except = ("IGNORE_DEVICES_EXCEPT", "0x045e/0x028e");
    let steam = ("ALLOW_STEAM_VIRTUAL_GAMEPAD", "1");
    assert_eq!(skipped(&[]), [false; 3]);
    assert_eq!(skipped(&[("IGNORE_DEVICES", "all"), ("IGNORE_DEVICES_EXCEPT", "")]), [false; 3]);
    assert_eq!(skipped(&[ignore]), [true, false, true]);
    assert_eq!(skipped(&[ignore, steam]), [true, false, false]);
    assert_eq!(skipped(&[ignore, except]), [false, true, true]);
    assert_eq!(skipped(&[except, steam]), [false, true, false]);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "0x054c/0x05c4\r\n0x045e/0x028e\r\n").unwrap();
    let from_file = format!("@{}", file.path().display());
    assert_eq!(skipped(&[("IGNORE_DEVICES", &from_file)]), [true, true, false]);
}

/// Tests against the mapping database of the gilrs that is built in.
#[cfg(feature = "desktop")]
mod database {
    use std::path::Path;
    use std::process::Command;
    use std::sync::LazyLock;

    use emberwick::frontend::controls::AxisMarks;

    use super::*;

    static DATABASE: LazyLock<String> = LazyLock::new(|| {
        let arguments = "metadata --format-version 1 --offline --filter-platform host-tuple";
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR"));
        let output = cargo.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let packages = metadata["packages"].as_array().unwrap();
        let gilrs = packages.iter().find(|package| package["name"] == "gilrs").unwrap();
        let manifest = Path::new(gilrs["manifest_path"].as_str().unwrap());
        let path = manifest.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt");
        std::fs::read_to_string(path).unwrap()
    });

    /// Each entry for a desktop, with its system and GUID.
    fn entries() -> impl Iterator<Item = (&'static str, [u8; 16], &'static str)> {
        DATABASE.lines().filter_map(|line| {
            let systems = [("Linux,", "linux"), ("Windows,", "windows"), ("Mac OS X,", "macos")];
            let (_, os) = systems.into_iter().find(|(platform, _)| line.ends_with(platform))?;
            let guid = u128::from_str_radix(line.split(',').next()?, 16).ok()?;
            Some((os, guid.to_be_bytes(), line))
        })
    }

    /// The number of the button that an entry gives to SDL's `name`.
    fn button(line: &str, name: &str) -> Option<u32> {
        line.split(',').find_map(|it| it.strip_prefix(name)?.strip_prefix(":b")?.parse().ok())
    }

    #[test]
    fn pads_in_the_database_have_a_and_b_where_they_are_marked() {
        // A name, the start of a Linux GUID, and the numbers that the pad sends for A and for B.
        let pads: [(&str, &str, u32, &[u32]); 13] = [
            ("Xbox 360 Controller", "030000005e0400008e02", 0, &[1]),
            ("PS4 Controller", "030000004c050000c40500001181", 0, &[1]),
            ("PS5 Controller", "030000004c050000e60c00001101", 1, &[2]),
            ("Nintendo Switch Pro Controller", "050000007e05000009200000", 1, &[0]),
            ("PowerA Nintendo Switch Controller", "03000000d620000013a7", 2, &[1]),
            ("8BitDo SN30 Pro", "03000000c82d00000160", 0, &[1]),
            ("8BitDo Pro 2", "05000000c82d00000660", 0, &[1]),
            ("8BitDo M30", "03000000c82d00000650", 0, &[1]),
            ("8BitDo Zero", "05000000a00500003232", 0, &[1]),
            ("iBuffalo Super Famicom Controller", "03000000830500006020", 0, &[1]),
            ("Retro Controller", "03000000790000001100", 1, &[2]),
            ("Super Famicom Controller", "030000001f08000001e4", 1, &[2, 0]),
            ("Mayflash GameCube Adapter", "03000000790000004318", 1, &[2]),
        ];
        for (name, start, a, b) in pads {
            let is_named = |line: &str| line.split(',').nth(1) == Some(name);
            let (_, guid, line) = entries()
                .find(|&(os, _, line)| os == "linux" && line.starts_with(start) && is_named(line))
                .expect(name);
            let [vendor, product] = [4, 8].map(|at| u16::from_le_bytes([guid[at], guid[at + 1]]));
            let south_and_east = button(line, "a").zip(button(line, "b")).map(Into::into);
            let mapped = pad(name, (vendor, product), Naming::Database);
            let numbers = a_and_b(Description { south_and_east, ..mapped }).map(|controls| {
                let sdl_name = |control| match control {
                    "South" => "a",
                    "East" => "b",
                    "West" => "x",
                    _ => "y",
                };
                controls.split(' ').filter_map(|it| button(line, sdl_name(it))).collect::<Vec<_>>()
            });
            assert_eq!(numbers, [&[a], b], "{name}");
        }
    }

    #[test]
    fn every_axis_that_the_database_reverses_or_halves_is_corrected() {
        let mut corrected = 0;
        for (os, guid, line) in entries() {
            let marks = AxisMarks::of(os, guid, "");
            for (name, source) in line.split(',').filter_map(|field| field.split_once(':')) {
                let stale = format!("axis_marks.txt must follow {name} in {line}");
                if name.ends_with("trigger") {
                    let wanted = match source {
                        _ if source.ends_with('~') => [1.0, 0.5, 0.0],
                        _ if source.starts_with('+') => [0.0, 0.0, 1.0],
                        _ if source.starts_with('-') => [1.0, 0.0, 0.0],
                        _ => [0.0, 0.5, 1.0],
                    };
                    assert_eq!(
                        [0.0, 0.5, 1.0].map(|it| marks.trigger(name, it)),
                        wanted,
                        "{stale}"
                    );
                } else {
                    assert_eq!(marks.stick(name, 1.0) < 0.0, source.ends_with('~'), "{stale}");
                }
                corrected += usize::from(source.ends_with('~'));
            }
        }
        assert!(corrected > 20);
    }

    #[test]
    fn a_players_own_mapping_outranks_the_database() {
        let (os, guid, line) = entries().find(|entry| entry.2.contains("lefty:a1~")).unwrap();
        let marks = AxisMarks::of(os, guid, &format!("{},Mine,leftx:a0~,lefty:a1,", &line[..32]));
        assert_eq!(["leftx", "lefty"].map(|name| marks.stick(name, 1.0)), [-1.0, 1.0]);
    }
}
