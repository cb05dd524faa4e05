//! The built-in pack is embedded, so a new or removed asset must trigger a rebuild.

fn main() {
    for folder in ["chr", "data", "rooms"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
