//! What Tiled's elements have in common: numbers, classes and custom properties.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::content::Problem;
use crate::content::xml::{Element, Value};

/// Far beyond any map, and far enough from overflow that sums of such numbers are safe.
const FARTHEST: f64 = 1e7;

impl<'a> Element<'a> {
    /// Tiled 1.9 wrote `class` where other versions write `type`.
    pub fn class(self) -> Option<&'a str> {
        self.attribute("class")
            .or(self.attribute("type"))
            .map(str::trim)
            .filter(|class| !class.is_empty())
    }

    /// A number within `range`, to the nearest whole one.
    fn within(self, attribute: &str, range: RangeInclusive<f64>) -> Result<Option<f64>, Problem> {
        let parse = |text: &str| {
            let number = text.trim().parse().ok().filter(|number| range.contains(number));
            number.map(f64::round).ok_or_else(|| {
                let remedy = format!("make it a number from {} to {}", range.start(), range.end());
                self.problem(format!("`{attribute}` is `{text}`")).remedy(remedy)
            })
        };
        self.attribute(attribute).map(parse).transpose()
    }

    /// A position or an offset.
    pub fn signed(self, attribute: &str) -> Result<Option<i32>, Problem> {
        Ok(self.within(attribute, -FARTHEST..=FARTHEST)?.map(|number| number as i32))
    }

    /// A size or a tile number, which is 0 when left out.
    pub fn count(self, attribute: &str) -> Result<u32, Problem> {
        Ok(self.within(attribute, 0.0..=u32::MAX.into())?.unwrap_or(0.0) as u32)
    }

    /// Refuses a map or tileset whose tiles are not the size of a cell.
    pub fn check_tile_size(self) -> Result<(), Problem> {
        match (self.count("tilewidth")?, self.count("tileheight")?) {
            (16, 16) => Ok(()),
            (width, height) => {
                let cause = format!("this {}'s tiles are {width}×{height} px", self.tag());
                Err(self.problem(cause).remedy("use tiles of 16×16 px"))
            }
        }
    }

    pub fn properties(self) -> Properties {
        let listed = self.children("properties").flat_map(|list| list.children("property"));
        let named = |property: Self| {
            // A value of several lines is written as text.
            let text = property.attribute("value").map_or_else(|| property.text(), str::to_owned);
            let name = property.attribute("name").unwrap_or_default().trim().to_lowercase();
            (name, Value::new(&text, property.source()))
        };
        Properties(listed.map(named).collect())
    }
}

/// By name, in lower case.
#[derive(Clone, Default)]
pub struct Properties(pub BTreeMap<String, Value>);

impl Properties {
    /// The property called `name`, unless it is absent or left empty.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name).filter(|value| !value.text.is_empty())
    }

    /// A problem for each property that is not `known`, since it is probably mistyped.
    pub fn strays<'a>(&'a self, owner: &'a str, known: &'a [&str]) -> Vec<Problem> {
        let is_stray = |name: &str| name != "comment" && !known.contains(&name);
        let problem = |(name, value): (&String, &Value)| {
            let known = known.iter().copied().chain(["comment"]);
            value.source.unknown(&format!("{owner} property"), name, known)
        };
        self.0.iter().filter(|(name, _)| is_stray(name)).map(problem).collect()
    }
}
