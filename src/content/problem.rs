//! What is wrong with a file, said so that its author can fix it.

use std::fmt;

use serde::Serialize;

/// Where in a file a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// A line of text, counted from 1.
    Line(usize),
    /// A pixel of an image, counted from 0 at the top left.
    Pixel(u32, u32),
    /// A cell of a map, counted from 0 at the top left.
    Cell(i32, i32),
}

impl Place {
    /// The line of `text` that holds the byte at `offset`.
    pub fn of_offset(text: &str, offset: usize) -> Self {
        Self::Line(1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count())
    }
}

/// As it follows the name of its file.
impl fmt::Display for Place {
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
    pub place: Option<Place>,
    pub cause: String,
    pub remedy: Option<String>,
}

impl Problem {
    /// A problem with `file` as a whole.
    pub fn new(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), place: None, cause: cause.into(), remedy: None }
    }

    /// A name that is none of `known`. The remedy offers the nearest one, or lists them.
    pub fn unknown<'a>(
        file: &str,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const LIKENESS_OF_A_TYPO: f64 = 0.85;
        const MOST_LISTED: usize = 16;
        // Or thousands of wrong names among thousands of right ones would take minutes.
        const MOST_COMPARED: usize = 512;
        let known: Vec<&str> = known.into_iter().take(MOST_COMPARED).collect();
        let lower_case = name.to_lowercase();
        let likenesses =
            known.iter().map(|other| (strsim::jaro_winkler(&lower_case, other), other));
        let remedy = match likenesses.max_by(|a, b| a.0.total_cmp(&b.0)) {
            None => format!("define the {kind} first"),
            Some((likeness, near)) if likeness >= LIKENESS_OF_A_TYPO => {
                format!("did you mean `{near}`?")
            }
            Some(_) if known.len() > MOST_LISTED => {
                format!("use one of {}, …", known[..MOST_LISTED].join(", "))
            }
            Some(_) => format!("use one of {}", known.join(", ")),
        };
        Self::new(file, format!("there is no {kind} called `{name}`")).remedy(remedy)
    }

    /// Says where in the file the problem is.
    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// Says on which line the problem is, counted from 1.
    pub fn line(self, line: usize) -> Self {
        self.at(Place::Line(line))
    }

    /// Says what to do about it.
    pub fn remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(remedy.into()), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file)?;
        self.place.iter().try_for_each(|place| write!(f, "{place}"))?;
        write!(f, ": {}", self.cause)?;
        self.remedy.iter().try_for_each(|remedy| write!(f, "; {remedy}"))
    }
}

impl std::error::Error for Problem {}

/// Every problem found so far. Loaders note one and go on, so that one run reports them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// Notes a problem, once however often it is met.
    pub fn push(&mut self, problem: Problem) {
        if let Err(index) = self.0.binary_search(&problem) {
            self.0.insert(index, problem);
        }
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

/// In order of file and place.
impl std::ops::Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.0
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}
