//! Breaks text into the lines and pages of the dialogue box.

/// Characters on a line of dialogue.
pub const LINE_WIDTH: usize = 28;
/// Lines on a page of dialogue.
pub const PAGE_LINES: usize = 3;

/// Breaks `text` at spaces into lines of at most `width` characters. A longer word is cut.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        for piece in word.chars().collect::<Vec<_>>().chunks(width) {
            match lines.last_mut().filter(|line| line.chars().count() + piece.len() < width) {
                Some(line) => line.extend([' '].iter().chain(piece)),
                None => lines.push(piece.iter().collect()),
            }
        }
    }
    lines
}

/// Each paragraph starts a page. With `ends_in_choices`, the last page keeps a line free.
pub fn paginate(paragraphs: &[String], ends_in_choices: bool) -> Vec<Vec<String>> {
    let mut pages: Vec<Vec<String>> = Vec::new();
    for paragraph in paragraphs {
        pages.extend(wrap(paragraph, LINE_WIDTH).chunks(PAGE_LINES).map(<[String]>::to_vec));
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

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn pages_fit_and_lose_nothing(text in "([a-zé]{1,40} {1,2}){1,30}", choices: bool) {
            let pages = paginate(std::slice::from_ref(&text), choices);
            prop_assert!(pages.iter().all(|page| (1..=PAGE_LINES).contains(&page.len())));
            prop_assert!(pages.concat().iter().all(|line| line.chars().count() <= LINE_WIDTH));
            prop_assert!(!choices || pages[pages.len() - 1].len() < PAGE_LINES);
            prop_assert_eq!(pages.concat().concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
