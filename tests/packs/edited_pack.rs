//! The test pack with some files changed in memory, and what loading it says.

use emberwick::checker;
use emberwick::content::{Files, Problem};

use crate::packs::test_files;

pub struct EditedPack(pub Files);

impl EditedPack {
    pub fn new() -> Self {
        Self(test_files())
    }

    pub fn write(self, path: &str, text: &str) -> Self {
        Self(self.0.with(path, text))
    }

    pub fn append(self, path: &str, more: &str) -> Self {
        let text = self.0.text(path).unwrap() + more;
        self.write(path, &text)
    }

    /// Replaces the first `old` of the file.
    #[track_caller]
    pub fn edit(self, path: &str, old: &str, new: &str) -> Self {
        let text = self.0.text(path).unwrap();
        assert!(text.contains(old), "`{old}` in {path}");
        self.write(path, &text.replacen(old, new, 1))
    }

    /// The problems and the warnings, as `check` prints them.
    pub fn said(&self) -> [Vec<String>; 2] {
        let (pack, problems) = checker::files(&self.0);
        [problems, pack.warnings].map(|said| said.iter().map(Problem::to_string).collect())
    }

    /// There are exactly these problems, and no warnings.
    #[track_caller]
    pub fn fails_with(&self, expected: &[&str]) {
        let [problems, warnings] = self.said();
        assert_said(&problems, expected);
        assert_said(&warnings, &[]);
    }

    /// It loads, with exactly these warnings.
    #[track_caller]
    pub fn warns_of(&self, expected: &[&str]) {
        let [problems, warnings] = self.said();
        assert_said(&problems, &[]);
        assert_said(&warnings, expected);
    }
}

/// Each of `expected` is part of one line, and no line is left over.
#[track_caller]
pub fn assert_said(lines: &[String], expected: &[&str]) {
    for part in expected {
        let count = lines.iter().filter(|line| line.contains(part)).count();
        assert_eq!(count, 1, "`{part}` in {lines:#?}");
    }
    assert_eq!(lines.len(), expected.len(), "{lines:#?}");
}
