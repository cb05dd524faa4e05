//! What is wrong with a file, said so that its author can fix it.

use std::fmt;

use serde::Serialize;

/// Placeholder text for what could not be read. A problem that quotes it is a consequence of
/// another, so [`Problems`] leaves it out. It is a noncharacter, which no real text holds.
pub(super) const PLACEHOLDER: &str = "\u{fdd0}";
/// Without a limit, a file of nothing but mistakes could fill memory.
const MAX_PROBLEMS: usize = 2000;

/// `text` with whatever a terminal would act on, or that would break or reorder the line, written
/// out. The escapes are JSON's, so a line of JSON keeps its meaning.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let is_layout = matches!(
            character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        match character {
            '\n' | '\r' | '\t' => escaped.extend(character.escape_default()),
            _ if is_layout || character.is_control() => {
                escaped.push_str(&format!("\\u{:04x}", u32::from(character)));
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Shortens a message that quotes a whole file's worth of text.
fn clip(text: String) -> String {
    const MAX_BYTES: usize = 10_000;
    match text.len() > MAX_BYTES {
        true => format!("{}…", &text[..text.floor_char_boundary(MAX_BYTES)]),
        false => text,
    }
}

/// The one of `known` of which `name` is a likely typo.
pub(super) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LIKENESS_OF_A_TYPO: f64 = 0.85;
    // Comparing takes the square of the length.
    const LONGEST_COMPARED: usize = 100;
    let name = Some(name.to_lowercase()).filter(|name| name.len() <= LONGEST_COMPARED)?;
    let likenesses = known.map(|other| (strsim::jaro_winkler(&name, other), other));
    let (likeness, near) = likenesses.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= LIKENESS_OF_A_TYPO).then_some(near)
}

/// Where in a file a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Location {
    /// A line of text, counted from 1.
    Line(usize),
    /// A pixel of an image, counted from 0 at the top left.
    Pixel(u32, u32),
    /// A cell of a map, counted from 0 at the top left.
    Cell(i32, i32),
}

impl Location {
    /// The line of `text` that holds the byte at `offset`.
    pub(crate) fn of_offset(text: &str, offset: usize) -> Self {
        Self::Line(1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count())
    }
}

/// As it follows the name of its file.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, ":{line}"),
            Self::Pixel(x, y) => write!(f, ", pixel {x},{y}"),
            Self::Cell(x, y) => write!(f, ", cell {x},{y}"),
        }
    }
}

/// One mistake in one file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Problem {
    pub file: String,
    #[serde(rename = "place")]
    pub location: Option<Location>,
    pub cause: String,
    pub remedy: Option<String>,
}

impl Problem {
    /// A problem with `file` as a whole.
    pub fn new(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), location: None, cause: clip(cause.into()), remedy: None }
    }

    /// A name that is none of `known`. The remedy offers the nearest one, or lists them.
    pub fn unknown<'a>(
        file: &str,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const MAX_LISTED: usize = 16;
        // Bounds the time taken by many wrong names among many right ones.
        const MAX_COMPARED: usize = 512;
        let known: Vec<&str> = known.into_iter().take(MAX_COMPARED).collect();
        let remedy = match nearest(name, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None if known.is_empty() => format!("define the {kind} first"),
            None if known.len() > MAX_LISTED => {
                format!("use one of {}, …", known[..MAX_LISTED].join(", "))
            }
            None => format!("use one of {}", known.join(", ")),
        };
        Self::new(file, format!("there is no {kind} called `{name}`")).remedy(remedy)
    }

    /// Says where in the file the problem is.
    pub fn at(self, location: Location) -> Self {
        Self { location: Some(location), ..self }
    }

    /// Says on which line the problem is, counted from 1.
    pub fn line(self, line: usize) -> Self {
        self.at(Location::Line(line))
    }

    /// Says what to do about it.
    pub fn remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(clip(remedy.into())), ..self }
    }
}

/// Always one line, with the file's own text [escaped](escape).
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", escape(&self.file))?;
        if let Some(location) = &self.location {
            write!(f, "{location}")?;
        }
        write!(f, ": {}", escape(&self.cause))?;
        if let Some(remedy) = &self.remedy {
            write!(f, "; {}", escape(remedy))?;
        }
        Ok(())
    }
}

impl std::error::Error for Problem {}

/// Every problem found so far. Loaders note one and go on, so that one run reports them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Problems {
    listed: Vec<Problem>,
    #[serde(skip)]
    total: usize,
    #[serde(skip)]
    has_suppressed: bool,
}

impl Problems {
    /// Notes a problem, once however often it is met.
    pub fn push(&mut self, mut problem: Problem) {
        self.total += 1;
        let is_consequence =
            problem.cause.contains(PLACEHOLDER) || problem.file.contains(PLACEHOLDER);
        if is_consequence && !self.is_empty() {
            self.has_suppressed = true;
            return;
        }
        if self.len() == MAX_PROBLEMS {
            problem =
                Problem::new(&problem.file, "this has more problems, but 2,000 are listed already");
        }
        if let Err(index) = self.listed.binary_search(&problem)
            && self.len() <= MAX_PROBLEMS
        {
            self.listed.insert(index, problem);
        }
    }

    /// How often a problem has been noted, listed or not. It tells whether a step had any.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Whether something could not be read because of a problem elsewhere.
    pub(crate) fn has_suppressed(&self) -> bool {
        self.has_suppressed
    }

    /// The value of `result`, or `None` with its problem noted.
    pub fn take<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    /// `value` if nothing was noted.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

/// In order of file and location.
impl std::ops::Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.listed
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self { listed: vec![problem], total: 1, has_suppressed: false }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}
