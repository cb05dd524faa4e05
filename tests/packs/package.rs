//! What `cargo package` would publish.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_under(path: &str) -> Vec<String> {
    let Ok(entries) = fs::read_dir(Path::new(ROOT).join(path)) else { return vec![path.into()] };
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let shown = names.filter(|name| !name.starts_with('.'));
    shown.flat_map(|name| files_under(&format!("{path}/{name}"))).collect()
}

#[test]
fn the_package_holds_all_that_is_embedded_and_fits_on_crates_io() {
    let arguments = ["package", "--list", "--allow-dirty", "--offline"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(ROOT).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let list = String::from_utf8(output.stdout).unwrap().replace('\\', "/");
    let list: BTreeSet<_> = list.lines().collect();
    let needed = ["chr", "data", "rooms", "share", "src", "tools", "Cargo.lock", "CHANGELOG.md"];
    for path in needed.into_iter().flat_map(files_under) {
        assert!(list.contains(&*path), "{path} is left out");
    }
    // The limit is on the compressed size.
    let mut archive = GzEncoder::new(Vec::new(), Compression::fast());
    for bytes in list.iter().filter_map(|path| fs::read(Path::new(ROOT).join(path)).ok()) {
        archive.write_all(&bytes).unwrap();
    }
    assert!(archive.finish().unwrap().len() < 10_000_000);
}

#[test]
fn every_locked_crate_is_from_crates_io() {
    let lock = include_str!("../../Cargo.lock");
    let sources: BTreeSet<_> = lock.lines().filter_map(|it| it.strip_prefix("source = ")).collect();
    assert_eq!(sources, [r#""registry+https://github.com/rust-lang/crates.io-index""#].into());
}

#[test]
fn the_changelog_begins_with_this_version() {
    let newest = include_str!("../../CHANGELOG.md").lines().find_map(|it| it.strip_prefix("## "));
    assert_eq!(newest, Some(env!("CARGO_PKG_VERSION")));
}
