//! How speeches look: the space between lines, the list of choices, and portraits.

use emberwick::content::{Difficulty, Files, Pack};
use emberwick::sim::Buttons;

use crate::arena::*;
use crate::packs::showcase_files;

const BLACK: u16 = 0x0F;

fn files(speech: &str) -> Files {
    with_arena(showcase_files(), &room_with("bare", "<Trigger when='entered' do='say test'/>"))
        .with("data/dialogue/test.toml", format!("[[test]]\n{speech}"))
}

fn reading(speech: &str) -> Play {
    let mut play = Play::start(&files(speech), "arena", Difficulty::Normal);
    play.until(NONE, |it| it.hero().talk().unwrap().is_page_shown(it.pack()));
    play.hold(NONE, 2);
    play
}

/// The first and last scanline of each band that has ink in `columns`, above the field.
fn bands(play: &Play, columns: std::ops::Range<usize>, bottom: usize) -> Vec<(usize, usize)> {
    let has_ink = |y: &usize| columns.clone().any(|x| play.picture.index(x, *y) != BLACK);
    let lines: Vec<_> = (16..bottom).filter(has_ink).collect();
    lines.chunk_by(|a, b| a + 1 == *b).map(|band| (band[0], band[band.len() - 1])).collect()
}

#[test]
fn descenders_are_four_pixels_above_the_next_lines_capitals() {
    let play = reading(&format!("say = ['{}']", "Hg ".repeat(27)));
    assert_eq!(bands(&play, 16..232, 56), [(20, 27), (32, 39), (44, 51)]);
}

#[test]
fn choices_are_a_list_that_down_walks_and_a_long_one_turns_its_page() {
    let choices: Vec<_> =
        (1..=6).map(|it| format!("{{ label = 'H{it}', then = ['set f{it}'] }}")).collect();
    let mut play = reading(&format!("say = ['H?']\nchoices = [{}]", choices.join(", ")));
    let labels = |play: &Play| bands(play, 32..48, 80).len();
    assert_eq!((labels(&play), play.hero().talk().unwrap().choice), (4, None));
    for (index, cursor_line) in [(0, 32), (1, 44), (2, 56), (3, 68), (4, 32)] {
        play.tap(Buttons::DOWN, 2);
        assert_eq!(play.hero().talk().unwrap().choice, Some(index));
        let cursor = bands(&play, 16..24, 80)[1];
        assert!(cursor.0 >= cursor_line && cursor.1 < cursor_line + 8, "{cursor:?}");
    }
    assert_eq!(labels(&play), 2);
}

#[test]
fn a_speakers_portrait_narrows_the_text_and_moves_while_the_words_come() {
    let text = format!("speaker = 'Herald'\nsay = ['{}']", "Hg ".repeat(24));
    let mut play = Play::start(&files(&text), "arena", Difficulty::Normal);
    let face = |play: &Play| -> Vec<_> {
        (19..51)
            .flat_map(|y| (16..48).map(move |x| (x, y)))
            .map(|(x, y)| play.picture.index(x, y))
            .collect()
    };
    let mut faces = std::collections::BTreeSet::new();
    while !play.hero().talk().unwrap().is_page_shown(play.pack()) {
        faces.insert(face(&play));
        play.frame(NONE);
    }
    assert_eq!(faces.len(), 2);
    assert!(faces.iter().all(|face| face.contains(&0x14) && face.contains(&0x37)));
    assert_eq!(play.hero().talk().unwrap().lines(play.pack())[0].len(), 23);
}

#[test]
fn a_portrait_that_does_not_fit_or_has_no_speaker_is_reported() {
    let moved = "palette = '0F 14 37'\n[face]\nany = [{ picture = 'quiet', at = [1, 0] }]";
    let problems = Pack::load(&files("say = ['Hi']").with("data/animations/herald.toml", moved));
    let problems = problems.err().unwrap().to_string();
    assert!(problems.contains("data/portraits.toml:1: `herald/face` is too large"), "{problems}");

    let misspelt = files("say = ['Hi']").with("data/portraits.toml", "Herold = 'herald/face'");
    let warnings = Pack::load(&misspelt).unwrap().warnings.to_string();
    assert!(warnings.contains("no speaker called `Herold`"), "{warnings}");
}
