//! A real bug to crash on, and a second process to do it in.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use emberwick::app::Machine;
use emberwick::content::{Behaviour, Fact, Files, Pack, Speed, StandardTool};
use emberwick::desktop::disk::open_replay;

const FOLDER: &str = "EMBERWICK_CRASH_IN";

/// A pack that the loader would refuse: the Undercroft's boomerang is a leap with no speed, so B
/// divides by zero.
pub fn faulty(files: &Files) -> Arc<Pack> {
    let mut pack = Pack::load(files).unwrap();
    let boomerang = Fact::Has(pack.items.id("boomerang").unwrap());
    pack.rules.arrivals.get_mut("undercroft").unwrap().has.clauses.push(vec![(boomerang, true)]);
    let tool = &mut pack.tools[StandardTool::Boomerang.id()];
    (tool.behaviour, tool.speed) = (Behaviour::Leap, Speed(0));
    pack.into()
}

/// Runs the current test again in a process of its own, where [`child_folder`] gives `folder`.
pub fn spawn_child(folder: &Path) -> Child {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([std::thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env(FOLDER, folder).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn child_folder() -> Option<PathBuf> {
    let folder = std::env::var_os(FOLDER)?;
    // A child that fails to crash would keep its test waiting for ever.
    std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_secs(120));
        std::process::exit(1);
    });
    Some(folder.into())
}

/// Checks that `errors` names a replay in `data` whose last frame, and no other, meets the bug.
/// Returns the machine as it was before that frame.
pub fn reproduce(errors: &str, data: &Path, pack: Arc<Pack>) -> Machine {
    let (_, rest) = errors.split_once("A replay that leads to it is in ").expect(errors);
    let path = Path::new(rest.lines().next().unwrap());
    assert!(
        errors.contains("divide by zero") && path.starts_with(data.join("crashes")),
        "{errors}"
    );
    let playback = open_replay(path).unwrap();
    let (mut machine, mut inputs) =
        (playback.machine(pack).unwrap(), Vec::from_iter(playback.replay.inputs()));
    let last = inputs.pop().unwrap();
    inputs.iter().for_each(|input| machine.frame(input, None, None));
    let panic = catch_unwind(AssertUnwindSafe(|| machine.clone().frame(&last, None, None)));
    assert_eq!(panic.unwrap_err().downcast_ref(), Some(&"attempt to divide by zero"));
    machine
}
