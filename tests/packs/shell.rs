//! Runs the real `emberwick-tools` in an empty folder.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const TOOLS: &str = env!("CARGO_BIN_EXE_emberwick-tools");

pub struct Shell(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.finish(&mut Command::new(TOOLS), arguments)
    }

    /// Runs a command after a line of bash, such as one that sets a `ulimit`.
    #[cfg(unix)]
    pub fn run_after(&self, line: &str, arguments: &str) -> Ran {
        self.finish(
            Command::new("bash").args(["-ec", &format!("{line}; exec \"$0\" \"$@\""), TOOLS]),
            arguments,
        )
    }

    fn finish(&self, command: &mut Command, arguments: &str) -> Ran {
        let output = command.args(arguments.split(' ')).current_dir(&self.0).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Ran { status: output.status.code().unwrap(), out, errors }
    }

    /// Runs a command that must end with `status`, and reads what it prints as JSON.
    pub fn json(&self, arguments: &str, status: i32) -> Value {
        let ran = self.run(arguments);
        assert_eq!(ran.status, status, "{ran:?}");
        serde_json::from_str(&ran.out).unwrap()
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    /// Replaces `old`, which the file must have exactly once.
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert_eq!(text.matches(old).count(), 1, "`{old}` in {path}");
        self.write(path, &text.replace(old, new));
    }
}
