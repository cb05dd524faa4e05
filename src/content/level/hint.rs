//! Help that the pause screen gives when it is asked: a nudge, and then the answer.

use super::Room;
use crate::content::text_wrap::{LINE_WIDTH, PAGE_LINES, wrap};
use crate::content::xml::Value;
use crate::content::{CellPos, Condition, Loader, Problem, Rect, Source};

const ANSWER_PAGES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Hint {
    pub when: Condition,
    /// What in its room ends the need for it.
    pub until: Option<Until>,
    /// The part of a map in which it is given, if not all.
    pub area: Option<Rect>,
    /// The lines of one page.
    pub nudge: Vec<String>,
    /// The lines of up to three.
    pub answer: Vec<String>,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Until {
    /// The room's foes are beaten.
    Cleared,
    /// The item of this cell is taken.
    Taken(CellPos),
    /// The lasting trigger of this name has fired.
    Fired(String),
}

impl Hint {
    /// The nudge, and then each page of the answer.
    pub fn pages(&self) -> impl Iterator<Item = &[String]> {
        std::iter::once(&self.nudge[..]).chain(self.answer.chunks(PAGE_LINES))
    }
}

impl Until {
    /// Reads `cleared`, `taken X,Y` or `fired NAME`.
    pub(in crate::content) fn read(
        value: &Value,
        cell: impl Fn(&Value) -> Result<CellPos, Problem>,
    ) -> Result<Self, Problem> {
        let (word, rest) = value.split();
        match word.text.as_str() {
            "cleared" if rest.text.is_empty() => Ok(Self::Cleared),
            "taken" => cell(&rest).map(Self::Taken),
            "fired" if !rest.text.is_empty() => Ok(Self::Fired(rest.text)),
            _ => {
                let problem = value.source.problem(format!("`{}` cannot end a hint", value.text));
                Err(problem.remedy("write `cleared`, `taken X,Y` or `fired TRIGGER`"))
            }
        }
    }
}

impl Loader<'_> {
    pub(in crate::content) fn nudge(&self, text: &Value) -> Result<Vec<String>, Problem> {
        self.hint_lines(text, "a nudge", PAGE_LINES)
    }

    pub(in crate::content) fn answer(&self, text: &Value) -> Result<Vec<String>, Problem> {
        self.hint_lines(text, "an answer", ANSWER_PAGES * PAGE_LINES)
    }

    fn hint_lines(&self, text: &Value, what: &str, most: usize) -> Result<Vec<String>, Problem> {
        let lines = wrap(&self.pack.printable(&text.text, &text.source)?, LINE_WIDTH);
        let cause = || format!("{what} must be 1 to {most} lines of {LINE_WIDTH} characters");
        (1..=most)
            .contains(&lines.len())
            .then_some(lines)
            .ok_or_else(|| text.source.problem(cause()))
    }
}

impl Room {
    /// Reports each hint whose `until` can never happen here.
    pub(super) fn check_hints(&self, loader: &mut Loader) {
        // A trigger or item that had a mistake is missing, and has been reported.
        if loader.problems.iter().any(|problem| problem.file == *self.source.file) {
            return;
        }
        let lasting = || self.lasting_triggers();
        for Hint { until, source, .. } in &self.hints {
            match until {
                Some(Until::Fired(name)) if lasting().all(|it| it != name) => {
                    loader.problems.push(source.unknown("lasting trigger here", name, lasting()));
                }
                Some(Until::Taken(cell)) if self.item_at(*cell).is_none() => {
                    let problem = source.problem("the cell that this hint waits for has no item");
                    loader
                        .problems
                        .push(problem.remedy("name a cell that holds or is dropped one"));
                }
                _ => {}
            }
        }
    }
}
