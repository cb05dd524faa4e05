#!/usr/bin/env bash
# Runs every check, after installing the Debian or Ubuntu packages that the tests lack.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(
  shellcheck
  # The reference emulator.
  libretro-nestopia
  # What the game links or loads, and a display with a window manager to run it on.
  libudev1 libasound2-plugins libxcursor1 libxi6 libxkbcommon-x11-0 mesa-vulkan-drivers
  xvfb xdotool openbox x11-apps imagemagick xprintidle
  # A Wayland compositor, with programs that take its picture and tell when it is idle.
  sway grim swayidle
  # A session bus, and a stand-in for the screen saver on it.
  dbus python3-dbusmock
  # To validate the desktop entry, launch it, and read its window's class and icon.
  desktop-file-utils libglib2.0-bin x11-utils
  # A sound server with no speaker, to record from.
  pulseaudio pulseaudio-utils
)

install_missing() {
  local missing=() package as_root=()
  for package in "${packages[@]}"; do
    dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

if command -v apt-get >/dev/null; then
  install_missing
else
  echo "There is no apt-get here, so install what matches these yourself: ${packages[*]}" >&2
fi

# Cargo does not see an asset that is added. See src/built_in.rs.
[[ -z $(find chr data rooms -type d -newer src/built_in.rs) ]] || touch src/built_in.rs

shellcheck tools/*.sh fuzz/*.sh .ci/run
cargo fmt --check
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --all-targets --no-default-features --features fuzz -- -D warnings
tools/check-wasm.sh
# The unit tests need a second build of the library, and are too small to be worth optimising it.
cargo test --locked --lib --config profile.dev.package.emberwick.opt-level=0
cargo test --locked --test '*' -- --include-ignored
