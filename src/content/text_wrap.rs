//! Breaks text into the lines and pages of the dialogue box.

/// Characters on a line of dialogue.
pub const LINE_WIDTH: usize = 28;
/// Lines on a page of dialogue.
pub const PAGE_LINES: usize = 3;

/// Characters of each line that a portrait takes.
pub const PORTRAIT_COLUMNS: usize = 5;

/// Drawn as a space, but a line does not end at it.
pub const NO_BREAK_SPACE: char = '\u{a0}';

/// Whether `character` is one of Unicode's no-break spaces.
pub fn is_no_break(character: char) -> bool {
    matches!(character, NO_BREAK_SPACE | '\u{2007}' | '\u{202f}')
}

/// The parts of `text` between which a line may end. Each has at most `width` characters: one
/// that would be longer ends at a no-break space after all, or failing that is cut.
pub fn words(text: &str, width: usize) -> impl Iterator<Item = &str> {
    let unbroken = text.split(|it: char| it.is_whitespace() && !is_no_break(it));
    unbroken.flat_map(move |mut rest| {
        std::iter::from_fn(move || {
            rest = rest.trim_start();
            let end = match rest.char_indices().nth(width) {
                Some((end, next)) if is_no_break(next) => end,
                Some((end, _)) => rest[..end].rfind(is_no_break).unwrap_or(end),
                None => rest.len(),
            };
            let word = rest[..end].trim_end();
            rest = &rest[end..];
            (!word.is_empty()).then_some(word)
        })
    })
}

/// Breaks `text` between its [`words`] into lines of at most `width` characters.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words(text, width) {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Each paragraph starts a page. With `ends_in_choices`, the last page keeps a line free.
pub fn paginate(paragraphs: &[String], width: usize, ends_in_choices: bool) -> Vec<Vec<String>> {
    let mut pages: Vec<Vec<String>> = Vec::new();
    for paragraph in paragraphs {
        pages.extend(wrap(paragraph, width).chunks(PAGE_LINES).map(<[String]>::to_vec));
    }
    if let Some(last) = pages.last_mut().filter(|last| ends_in_choices && last.len() == PAGE_LINES)
    {
        let question = last.split_off(1);
        pages.push(question);
    }
    pages
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_line_holds_exactly_its_width() {
        assert_eq!(wrap("ab cd  efg\nhi", 5), ["ab cd", "efg", "hi"]);
    }

    #[test]
    fn a_line_ends_at_a_no_break_space_only_if_it_must() {
        assert_eq!(wrap("ab cd\u{a0}!", 5), ["ab", "cd\u{a0}!"]);
        assert_eq!(wrap("ab cd\u{202f}!", 5), ["ab", "cd\u{202f}!"]);
        assert_eq!(wrap("abc\u{a0}def", 5), ["abc", "def"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn pages_fit_and_lose_nothing(text in "([a-zé]{1,40} {1,2}){1,30}", choices: bool) {
            let pages = paginate(std::slice::from_ref(&text), LINE_WIDTH, choices);
            prop_assert!(pages.iter().all(|page| (1..=PAGE_LINES).contains(&page.len())));
            prop_assert!(pages.concat().iter().all(|line| line.chars().count() <= LINE_WIDTH));
            prop_assert!(!choices || pages[pages.len() - 1].len() < PAGE_LINES);
            prop_assert_eq!(pages.concat().concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
