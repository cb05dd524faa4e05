//! Every mistake is reported once, in one run, at its line and in an author's words.

use emberwick::content::Pack;
use emberwick::replay::Replay;
use emberwick::save::Save;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::edited_pack::EditedPack;
use crate::packs::test_files;

const ACTOR: &str = "data/actors/imp.toml";
const TALK: &str = "data/dialogue/imp.toml";
const FONT: &str = "chr/ui/font.txt";

#[track_caller]
fn assert_plain(message: &str) {
    let jargon = "u8 u16 u32 u64 i8 i32 usize f64 nonzero struct variant sequence tuple enum field \
        boolean integer array invalid";
    let words: Vec<_> = message.split(|it: char| !it.is_alphanumeric() && it != '/').collect();
    // The test pack has a tune called `field`.
    let own = |word: &&str| *word == "field" && message.contains("use one of");
    let found = jargon.split(' ').filter(|it| !own(it)).find(|word| words.contains(word));
    assert_eq!(found, None, "{message}");
    assert!(!message.contains('\u{fdd0}'), "{message}");
}

#[test]
fn mistakes_of_type_key_and_name_in_one_file() {
    let actor = "health = 0\nheavy = 'yes'\nbody = [12]\nrole = 'bos'\ndialogue = 'nobody'\nstart = 'a'\n\
        [states.a]\nanimation = 'slime/rst'\nmove = 'chase'\nsped = 1\nsound = 'quux'\nframes = 'long'\n\
        do = [{ shoot = { actor = 'orb', count = 300 } }, 'sing', { becom = 'bat' }]\n\
        next = [{ when = 'done', to = 'b' }]\n\
        [states.c]\nspeed = 9";
    EditedPack::new().write(ACTOR, actor).fails_with(&[
        "imp.toml:1: `health` cannot be 0; write a whole number from 1 to 255",
        "imp.toml:2: `heavy` cannot be the text \"yes\"; write true or false",
        "imp.toml:3: `body` cannot be a list of 1; write a list of 2",
        "imp.toml:4: there is no choice of `role` called `bos`; did you mean `boss`?",
        "imp.toml:5: there is no dialogue called `nobody`",
        "imp.toml:8: there is no animation called `slime/rst`",
        "imp.toml:10: there is no key called `sped`; did you mean `speed`?",
        "imp.toml:11: there is no sound effect called `quux`",
        "imp.toml:12: `frames` is a whole number",
        "imp.toml:13: `count` cannot be 300; write a whole number from 0 to 255",
        "imp.toml:13: the key `spread` is missing",
        "imp.toml:13: there is no choice of `do` called `sing`",
        "imp.toml:13: there is no choice of `do` called `becom`",
        "imp.toml:14: `when` cannot be the text \"done\"; write a list",
        "imp.toml:14: there is no state called `b`",
        "imp.toml:15: the key `animation` is missing",
        "imp.toml:16: a speed is from 0 to 7",
    ]);
}

#[test]
fn mistakes_of_syntax_on_several_lines() {
    let talk = "[[a]]\nspeaker = “Imp”\nsay = ['Hi']\nnext = a\n[[b]]\nsay = [\n'x',\n]\nwhen = \"c:\\dir\"";
    EditedPack::new().write(TALK, talk).fails_with(&[
        "imp.toml:2: these quotes are curly",
        "imp.toml:4: this value is not understood; put text in quotes",
        "imp.toml:9: a `\\` in quotes",
    ]);
    EditedPack::new()
        .write(TALK, "[[a]]\nsay = ['Hi'\nnext = 'b'\n[[b]]\nsay = ['Ho']")
        .fails_with(&["not well-formed TOML"]);
}

#[test]
fn every_missing_letter_in_one_run() {
    let talk = "[[a]]\nspeaker = 'Łucja'\nsay = [\n'Größe ø',\n'þ ð þ',\n]\nchoices = [{ label = 'Så', next = 'z' }]";
    EditedPack::new().write(TALK, talk).fails_with(&[
        "imp.toml:2: the font has no `Ł`;",
        "imp.toml:4: the font has no `ß` or `ø`;",
        "imp.toml:5: the font has no `ð` or `þ`;",
        "imp.toml:7: the font has no `å`;",
        "imp.toml:7: there is no dialogue called `z`",
    ]);
}

#[test]
fn a_font_with_too_many_glyphs_is_blamed_itself() {
    let glyph = |(number, name): (u8, char)| {
        let row: String =
            (0..8).map(|bit| if number >> bit & 1 == 1 { '2' } else { '1' }).collect();
        format!("\n@ {name}\n{}", format!("{row}\n").repeat(8))
    };
    let cyrillic: String = (0..96).zip('А'..).map(glyph).collect();
    EditedPack::new().append(FONT, &cyrillic).fails_with(&["chr/ui/font.txt: the font needs"]);
}

#[test]
fn each_palette_clash_has_its_line() {
    let own = "[pot]\npalette = '01 02 03'\nany = ['pot']\n\n[jar]\npalette = '04 05 06'";
    EditedPack::new().edit("data/animations/effects.toml", "[pot]", own).fails_with(&[
        "data/animations/effects.toml:4: `pot` has a palette of its own",
        "data/animations/effects.toml:8: `jar` has a palette of its own",
    ]);
}

#[test]
fn a_broken_font_or_list_of_items_hides_no_other_file() {
    let edited = EditedPack::new().append(FONT, "\nxyz").append("data/items.toml", "\n[oops");
    edited.write(TALK, "[[a]]\nsay = ['Hi']\nnext = 'z'").fails_with(&[
        "font.txt:",
        "items.toml:",
        "imp.toml:3",
    ]);
}

#[test]
fn a_file_that_cannot_be_read_is_the_only_one_blamed() {
    let paths = "data/game.toml data/items.toml data/objects.toml data/objects/devices.toml \
        data/actors/slime.toml data/actors/warden.toml data/animations/hero.toml \
        data/animations/effects.toml data/animations/slime.toml data/dialogue/glade.toml \
        chr/tiles/stone.toml chr/screens/title.toml rooms/undercroft/recipe.toml chr/ui/font.txt \
        chr/ui/bar.txt chr/sprites/slime.txt chr/tiles/doors.txt data/music/effects.txt \
        data/music/instruments.txt data/music/tunes/title.txt";
    for path in paths.split(' ') {
        EditedPack(test_files().with(path, b"\xff"))
            .fails_with(&[&format!("{path}:1: this is not UTF-8")]);
    }
}

/// Each kind of file in turn has one of its values, picked at random, replaced by a wrong one.
#[test]
fn one_wrong_value_is_one_problem_in_plain_words() {
    let paths = "data/game.toml data/items.toml data/objects.toml data/actors/warden.toml \
        data/animations/hero.toml data/dialogue/glade.toml chr/tiles/stone.toml \
        chr/screens/title.toml rooms/undercroft/recipe.toml";
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    for (path, wrong) in paths
        .split(' ')
        .flat_map(|path| ["-1", "{ a = 1, b = 2 }", "2020-01-01"].map(|it| (path, it)))
    {
        let text = test_files().text(path).unwrap();
        let is_whole = |line: &&str| {
            line.contains(" = ") && line.parse::<toml::Table>().is_ok_and(|it| it.len() == 1)
        };
        let is_plain = |line: &&str| wrong == "-1" || !line.contains('{');
        let lines: Vec<_> = text.lines().filter(is_whole).filter(is_plain).collect();
        let line = lines.choose(&mut rng).unwrap();
        let changed = format!("{} = {wrong}", line.split_once(" = ").unwrap().0);
        let text =
            format!("\n{text}").replacen(&format!("\n{line}\n"), &format!("\n{changed}\n"), 1);
        let [problems, warnings] = EditedPack::new().write(path, &text).said();
        let is_alone = problems.len() == 1
            && warnings.is_empty()
            && problems[0].starts_with(&format!("{path}:"));
        assert!(is_alone, "{path}: {changed}: {problems:#?} {warnings:#?}");
        assert_plain(&problems[0]);
    }
}

#[test]
fn saves_are_refused_in_plain_words() {
    let good = include_str!("../fixtures/0.1.0/slot1.json");
    let whole: serde_json::Value = serde_json::from_str(good).unwrap();
    let mut refusals = 0;
    for key in whole["story"].as_object().unwrap().keys() {
        for wrong in ["-1", "1.5", "\"x\"", "[[1]]", "{\"a\": null}", "null"] {
            let mut damaged = whole.clone();
            damaged["story"][key] = serde_json::from_str(wrong).unwrap();
            let Err(reason) = Save::from_file(damaged.to_string().as_bytes()) else { continue };
            assert_plain(&reason.to_string());
            let replay = Replay::parse("run.txt", &format!("save1 = {}", damaged["story"]));
            assert_plain(&replay.unwrap_err().to_string());
            refusals += 1;
        }
    }
    assert!(refusals > 30);
    let problem = Replay::parse("run.txt", "\nsave1 = {\"gold\": -1}").unwrap_err().to_string();
    assert_eq!(
        problem,
        "run.txt:2: this is not a save: `gold` cannot be -1; write a whole number from 0 to 65,535"
    );
}

#[test]
fn a_decomposed_accent_is_the_same_letter() {
    let load = |accented: &str| {
        let talk = format!("[['caf{accented}']]\nsay = [\"Caf{accented} e\\u0301\"]");
        let actor = "dialogue = 'café'\nstart = 'a'\nstates.a.animation = 'slime/rest'";
        let edited =
            EditedPack::new().edit(FONT, "↓ é", &format!("↓ {accented}")).write(TALK, &talk);
        Pack::load(&edited.write(&format!("data/actors/f{accented}e.toml"), actor).0).unwrap()
    };
    let pack = load("e\u{301}");
    let dialogue = pack.species[pack.species.id("fée").unwrap()].dialogue.unwrap();
    assert_eq!(pack.dialogues[dialogue].speeches[0].pages, [["Café é"]]);
    assert_eq!(pack.hash, load("é").hash);
}

#[test]
fn dialogue_does_not_wrap_at_a_no_break_space() {
    let talk = "[[imp]]\nsay = ['Avez-vous vu le grand phare\u{202f}?']";
    let pack = Pack::load(&EditedPack::new().write(TALK, talk).0).unwrap();
    let pages = &pack.dialogues[pack.dialogues.id("imp").unwrap()].speeches[0].pages;
    assert_eq!(pages, &[["Avez-vous vu le grand", "phare\u{a0}?"]]);
    assert_eq!(pack.interface.glyph('\u{a0}'), pack.interface.glyph(' '));
}

#[test]
fn each_wrong_picture_of_a_sheet() {
    let more = "@ α\n1234\n@ β\n11\n";
    let sheet = format!("{more}{}", test_files().text(FONT).unwrap());
    EditedPack::new()
        .write(FONT, &sheet)
        .fails_with(&["font.txt:2: `4` is not a pixel", "font.txt:3: `β` is 2×1"]);
}

#[test]
fn a_mistake_that_is_met_many_times_is_reported_once() {
    let template = format!("{}Q.............\n", "..............\n".repeat(9));
    EditedPack::new()
        .write("rooms/undercroft/middle/odd.txt", &template)
        .fails_with(&["odd.txt:10: the character `Q`"]);
}
