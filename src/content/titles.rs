//! Where the titles of places and items are shown, and whether they fit there.

use super::text_wrap::words;
use super::{Loader, Source};

/// The characters of a place's title that the list of stories shows. The pause screen shows more.
pub const PLACE_WIDTH: usize = 22;
/// The characters of an item's title that the pause screen shows.
pub const ITEM_WIDTH: usize = 17;
/// The corner of the status bar that names a map.
pub const BAR_WIDTH: usize = 10;
pub const BAR_LINES: usize = 4;

/// Gives `visit` each word of `title` with its column and line in the status bar, and returns how
/// many lines they take. Words share a line only if there are too many for one each.
pub fn lay_out_in_bar<'a>(title: &'a str, mut visit: impl FnMut(usize, usize, &'a str)) -> usize {
    let shares = words(title, BAR_WIDTH).count() > BAR_LINES;
    let mut lines = 0;
    let mut column = BAR_WIDTH;
    for word in words(title, BAR_WIDTH) {
        let length = word.chars().count();
        if !shares || column + length > BAR_WIDTH {
            lines += 1;
            column = 0;
        }
        visit(column, lines - 1, word);
        column += length + 1;
    }
    lines
}

/// Warns of each place whose title is cut short somewhere.
pub(super) fn validate(loader: &mut Loader) {
    let levels = loader.pack.levels.iter().map(|(_, level)| level);
    let titles: Vec<_> =
        levels.map(|it| (it.title.clone(), it.source.clone(), it.is_dungeon)).collect();
    for (title, source, is_dungeon) in titles {
        loader.lint_title(&title, &source, !is_dungeon);
    }
}

impl Loader<'_> {
    pub(super) fn lint_title(&mut self, title: &str, source: &Source, is_in_bar: bool) {
        let has_long_word = title.split_whitespace().any(|word| word.chars().count() > BAR_WIDTH);
        let lint = if title.chars().count() > PLACE_WIDTH {
            (true, "is cut short in menus", "keep it to 22 characters")
        } else if lay_out_in_bar(title, |_, _, _| ()) > BAR_LINES {
            (is_in_bar, "is cut short in the status bar", "keep it to 4 lines of 10 characters")
        } else {
            let remedy = "keep each word to 10 characters";
            (is_in_bar && has_long_word, "has a word that the status bar splits", remedy)
        };
        self.warn_if(source, format_args!("the title `{title}`"), &[lint]);
    }
}
