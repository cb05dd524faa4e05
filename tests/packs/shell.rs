//! Runs the real `emberwick-tools` in an empty folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::packs::{self, test_files};
use crate::programs::{TOOLS, test_folder};

pub struct Shell {
    folder: TempDir,
    /// What the tools read in place of the test pack.
    pack: Option<&'static Path>,
}

#[derive(Debug)]
pub struct RunResult {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Shell {
    /// Its tools read the test pack, unless a call names another.
    pub fn new() -> Self {
        Self { pack: Some(test_folder()), ..Self::built_in() }
    }

    /// Its tools read the game that is built into them.
    pub fn built_in() -> Self {
        Self { folder: TempDir::new().unwrap(), pack: None }
    }

    /// With a copy of the test pack in `folder`, to edit.
    pub fn with_pack(folder: &str) -> Self {
        let shell = Self::new();
        packs::write(&test_files(), &shell.path(folder));
        shell
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn run(&self, arguments: &str) -> RunResult {
        self.finish(&mut Command::new(TOOLS), arguments)
    }

    /// Runs a command after a line of bash, such as one that sets a `ulimit`.
    #[cfg(unix)]
    pub fn run_after(&self, line: &str, arguments: &str) -> RunResult {
        self.finish(
            Command::new("bash").args(["-ec", &format!("{line}; exec \"$0\" \"$@\""), TOOLS]),
            arguments,
        )
    }

    fn finish(&self, command: &mut Command, arguments: &str) -> RunResult {
        if let Some(pack) = self.pack {
            command.arg("--pack").arg(pack);
        }
        let output = command.args(arguments.split(' ')).current_dir(&self.folder).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        RunResult { status: output.status.code().unwrap(), out, errors }
    }

    /// Runs a command that must end with `status`, and reads what it prints as JSON.
    pub fn json(&self, arguments: &str, status: i32) -> Value {
        let result = self.run(arguments);
        assert_eq!(result.status, status, "{result:?}");
        serde_json::from_str(&result.out).unwrap()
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
