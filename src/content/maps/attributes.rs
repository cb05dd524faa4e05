//! What Tiled's elements have in common: numbers, colours and classes.

use std::ops::RangeInclusive;

use crate::content::Problem;
use crate::content::xml::Element;

/// Far beyond any map, and far enough from overflow that sums of such numbers are safe.
const FARTHEST: f64 = 1e7;

impl<'a> Element<'a> {
    /// Tiled 1.9 wrote `class` where other versions write `type`.
    pub fn class(self) -> Option<&'a str> {
        let written = ["class", "type"].into_iter().filter_map(|name| self.attribute(name));
        written.map(str::trim).find(|class| !class.is_empty())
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

    /// An opacity or a parallax factor, which is 1 when left out.
    pub fn factor(self, attribute: &str) -> f64 {
        self.attribute(attribute).and_then(|text| text.trim().parse().ok()).unwrap_or(1.0)
    }

    /// The alpha, red, green and blue of `#AARRGGBB` or `#RRGGBB`. The `#` may be left out.
    pub fn colour(self, attribute: &str) -> Option<[u8; 4]> {
        let digits = self.attribute(attribute)?.trim().trim_start_matches('#');
        let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        match digits.len() {
            6 => Some([u8::MAX, red, green, blue]),
            8 => Some([alpha, red, green, blue]),
            _ => None,
        }
    }
}
