//! Variables: what the loader says of mistakes, and what the checker makes of state that goes back.

use emberwick::content::DoorKind::*;
use emberwick::content::*;

use crate::builder::{At, PackBuilder};
use crate::edited_pack::EditedPack;

const FINE: [&str; 0] = [];

fn gate(builder: &mut PackBuilder, from: At, to: At, needs: &str) {
    builder.join(from, to, [Open; 2], [needs; 2]).unwrap();
}

#[test]
fn water_that_cannot_be_lowered_again_is_a_dead_end() {
    let mut builder = PackBuilder::new();
    builder.variable("water", 2);
    let r = builder.place("mill", 3);
    builder.boss(r[2], "eel");
    builder.won("beat-eel");
    builder.door(r[0], r[1], Open);
    gate(&mut builder, r[0], r[2], "water 1");
    builder.operator(r[1], "", "add water 1");
    let told = "dead end: talk to `v1` in `mill/r1`, then talk to `v1` in `mill/r1` while \
                `water = 1`, without stopping to beat `eel` in `mill/r2`. That loses \
                `beat-eel` for good";
    assert_eq!(builder.causes(), [told]);
    builder.operator(r[0], "bow", "set water 0");
    assert_eq!(builder.causes().len(), 1, "there is no bow");
    builder.item(r[1], "bow", "");
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn a_flag_that_is_cleared_on_the_way_never_opens_the_door() {
    let mut builder = PackBuilder::new();
    let r = builder.place("d", 3);
    builder.boss(r[2], "king");
    builder.won("beat-king");
    builder.door(r[0], r[1], Open);
    gate(&mut builder, r[1], r[2], "lit");
    builder.operator(r[0], "", "set lit");
    let gust = vec![Effect::Set(builder.change("clear lit"))];
    builder.trigger(r[1], When::Entered, "", gust);
    // A gust that blows only once can be waited out.
    assert_eq!(builder.causes(), FINE);
    builder.room(r[1]).triggers[0].lasting = false;
    assert!(builder.causes().iter().any(|it| it.starts_with("the game cannot be won")));
}

/// Six places that are open at once, each with five levers in a row of locked rooms. Their settings
/// combine in 2^30 ways.
#[test]
fn the_levers_of_many_places_do_not_multiply() {
    let mut builder = PackBuilder::new();
    let home = builder.place("village", 1)[0];
    let names = ["a", "b", "c", "d", "e", "f"];
    for name in names {
        let r = builder.place(name, 11);
        builder.portal(home, r[0], "");
        builder.portal(r[0], home, "");
        for lever in 0..5 {
            builder.operator(r[lever], "", &format!("toggle {name}{lever}"));
            builder.item(r[lever], "key", "");
            builder.door(r[lever], r[lever + 1], Locked);
            gate(&mut builder, r[lever + 5], r[lever + 6], &format!("{name}{lever}"));
        }
        builder.boss(r[10], name);
    }
    builder.won(&names.map(|name| format!("beat-{name}")).join(", "));
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn a_lever_that_stays_thrown_does_not_multiply_the_rest() {
    let mut builder = PackBuilder::new();
    builder.variable("chapter", 1);
    let r = builder.place("d", 26);
    builder.operator(r[0], "", "set chapter 1");
    let mut flags = vec!["chapter 1".to_owned()];
    for room in 0..24 {
        builder.door(r[room], r[room + 1], Open);
        builder.lever(r[room], "", &format!("f{room}"));
        flags.push(format!("f{room}"));
    }
    gate(&mut builder, r[24], r[25], &flags.join(", "));
    builder.boss(r[25], "king");
    builder.won("beat-king");
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn forty_lamps_are_counted_in_any_order() {
    let causes = |needed: u8| {
        let mut builder = PackBuilder::new();
        builder.variable("lamps", 50);
        let r = builder.place("d", 2);
        for _ in 0..40 {
            let lit = vec![Effect::Set(builder.change("add lamps 1"))];
            builder.trigger(r[0], When::Switches, "", lit);
        }
        gate(&mut builder, r[0], r[1], &format!("lamps {needed}-50"));
        builder.boss(r[1], "king");
        builder.won("beat-king");
        builder.causes()
    };
    assert_eq!(causes(40), FINE);
    assert!(causes(41).iter().any(|it| it.starts_with("the game cannot be won")));
}

#[test]
fn too_many_settings_are_undecided() {
    let mut builder = PackBuilder::new();
    let r = builder.place("d", 2);
    let flags: Vec<_> = (0..7).map(|index| format!("f{index}")).collect();
    builder.variable("dial", 255);
    builder.operator(r[0], "", "cycle dial");
    flags.iter().for_each(|flag| builder.operator(r[0], "", &format!("toggle {flag}")));
    gate(&mut builder, r[0], r[1], &format!("dial 9, {}", flags.join(", ")));
    assert!(
        matches!(&builder.causes()[..], [it] if it.starts_with("undecided: rooms and variables"))
    );
}

fn saying(when: &str, then: &str) -> EditedPack {
    let speech = format!(
        "[[keeper-of-water]]\nwhen = '{when}'\nsay = ['Hm.']\nthen = ['{then}', 'cycle water']"
    );
    EditedPack::new()
        .write("data/variables.toml", "water.values = ['low', 'high']")
        .write("data/dialogue/water.toml", &speech)
}

#[test]
fn mistakes_in_conditions_and_changes_are_named() {
    saying("water=low or not water > low, odd=name or sword", "toggle odd=name").warns_of(&[]);
    for (when, then, told) in [
        ("water", "heal", "`water` is a variable, so it needs a value"),
        ("water = deep", "heal", "value called `deep`"),
        ("waiter = low", "heal", "variable called `waiter`"),
        ("sword or", "heal", "`sword or` is not a condition"),
        ("sword or or sword", "heal", "is not a condition"),
        ("", "set water", "`water` is a variable, so it needs a value"),
        ("", "add water 0", "`0` is not a number from 1 to 255"),
        ("", "add water", "`add water` is not a change"),
        ("", "clear sword", "`sword` is an item"),
        ("", "clear never-set", "never-set"),
        ("", "clear beat-warden", "`beat-warden` cannot be cleared"),
    ] {
        saying(when, then).fails_with(&[told]);
    }
    saying("water >= low", "heal").warns_of(&["`water >= low` is the same for every value"]);
}

#[test]
fn mistakes_in_declarations_are_named() {
    let declaring = |text| EditedPack::new().write("data/variables/more.toml", text);
    for (text, told) in [
        ("tide = {}", "has either `values` or `most`"),
        ("tide = { values = ['in', 'out'], most = 1 }", "has either `values` or `most`"),
        ("tide.values = ['in']", "must have 2 to 256 `values`"),
        ("tide.values = ['in', 'in']", "lists a value twice"),
        ("tide.values = ['in', 'far out']", "could not be written in a condition"),
        ("tide = { most = 3, start = 4 }", "`4` is not a number from 0 to 3"),
        ("sword.most = 3", "is an item already"),
    ] {
        declaring(text).fails_with(&[told]);
    }
    declaring("tide.most = 3").warns_of(&["nothing changes the variable `tide`"]);
}
