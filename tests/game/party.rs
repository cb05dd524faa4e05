//! More than one hero.

use emberwick::content::art::Icon;
use emberwick::sim::{Buttons, Command, EventKind, HeroState};

use crate::arena::*;
use crate::doors::two_rooms;

fn pads(first: Buttons, second: Buttons) -> [Buttons; 4] {
    [first, second, NONE, NONE]
}

#[test]
fn two_heroes_in_two_rooms_each_play_as_they_would_alone() {
    let foes = "<Actor name='bat' at='2,2'/><Actor name='spider' at='3,8'/>";
    let script = |frame: u32| {
        [Buttons::UP, Buttons::LEFT | Buttons::A, Buttons::DOWN, NONE][frame as usize / 20 % 4]
    };
    let mut together = two_rooms("open", foes, foes);
    together.command(Command::Join { player: 1, tethered: false });
    together.until(pads(NONE, Buttons::RIGHT), |play| play.room_of(1) == "b");
    assert_eq!((together.room_of(0), together.world().rooms.len()), ("a", 2));

    for (stays, leaves) in [(0, 1), (1, 0)] {
        let start = together.world().clone();
        let (pack, mut both, mut alone) = (together.pack(), start.clone(), start.clone());
        for frame in 0..400 {
            let mut input = emberwick::sim::Input::from(pads(script(frame), script(frame + 30)));
            both.step(pack, &input);
            input.commands.extend((frame == 0).then_some(Command::Leave(leaves)));
            alone.step(pack, &input);
            assert_eq!(both.hero(stays), alone.hero(stays), "frame {frame}");
        }
        assert_eq!((both.rooms.len(), alone.rooms.len()), (2, 1));
        assert_ne!(both.hero(stays).unwrap().0.actors, start.hero(stays).unwrap().0.actors);
    }
}

#[test]
fn a_room_resets_only_when_it_is_empty() {
    let mut play = two_rooms("switch", "<Object name='switch' at='11,5'/>", "");
    play.command(Command::Join { player: 1, tethered: false });
    play.until(Buttons::RIGHT, |play| play.room_of(0) == "b");
    play.until(Buttons::LEFT, |play| play.room_of(0) == "a");
    assert_eq!(play.object(11, 5), Some("switch-down"));
}

#[test]
fn of_two_heroes_at_two_locks_only_one_spends_the_one_key() {
    let mut play = Play::arena(
        "<Room name='a' roomDef='bare' eastRoom='b' westRoom='west'><Door side='west' kind='locked'/>\
         <Item name='key' at='0,2'/></Room>\
         <Room name='b' roomDef='bare' eastRoom='east'><Door side='east' kind='locked'/></Room>\
         <Room name='west' roomDef='bare'/><Room name='east' roomDef='bare'/>",
    );
    play.command(Command::Join { player: 1, tethered: false });
    // Both lean on their locks before the key arrives, so that both ask for it in the same tick.
    play.hold(pads(Buttons::LEFT, Buttons::RIGHT), 330);
    play.command(Command::Join { player: 2, tethered: false });
    let fetch = [Buttons::LEFT, Buttons::RIGHT, Buttons::UP | Buttons::LEFT, NONE];
    play.until(fetch, |play| play.world().hero(2).unwrap().1.at().y < cell(0, 2).y);
    play.hold([Buttons::LEFT, Buttons::RIGHT, Buttons::LEFT, NONE], 150);
    assert_eq!(play.count(EventKind::Unlocked), 1);
    assert_eq!((play.room_of(0), play.room_of(1)), ("west", "b"));
    assert_eq!(play.world().progress().keys(play.room().id.place), 0);
}

#[test]
fn a_second_pad_drops_in_with_start_and_the_two_travel_together() {
    let mut play = two_rooms("open", "", "");
    play.frame(pads(NONE, Buttons::START));
    assert_eq!((play.scene(), play.world().heroes().count()), ("play", 2));
    play.until(pads(Buttons::LEFT, Buttons::RIGHT), |play| play.room_of(1) == "b");
    assert_eq!((play.room_of(0), play.world().rooms.len()), ("b", 1));
}

#[test]
fn a_fallen_partner_can_be_helped_up_and_the_game_goes_on_meanwhile() {
    let mut play = one_room("<Actor name='dummy' at='13,4.625'/>");
    play.frame(pads(NONE, Buttons::START));
    let partner = |play: &Play| *play.world().hero(1).unwrap().1;
    play.until(pads(NONE, Buttons::RIGHT), |play| partner(play).state == HeroState::Down);
    play.hold(NONE, 200);
    assert_eq!(play.scene(), "play");
    play.until(Buttons::RIGHT, |play| play.hero().prompt.is_some());
    play.tap(Buttons::A, 1);
    assert_eq!((partner(&play).state, partner(&play).health), (HeroState::Free, 2));
}

#[test]
fn the_bar_shows_each_heros_kills_and_the_enemies_left() {
    let mut play = one_room("<Actor name='bat' at='7.4,4'/><Actor name='dummy' at='1,1'/>");
    play.frame(pads(NONE, Buttons::START));
    let after = |play: &Play, icon: Icon| {
        let [left, right] = play.machine.console.nametables();
        let bar = [&left[26 * 32..30 * 32], &right[26 * 32..27 * 32]].concat();
        let font = &play.pack().interface;
        let pairs = bar.windows(2).filter(|pair| pair[0] == font.icon(icon));
        pairs.filter_map(|pair| ('0'..='9').find(|&it| font.glyph(it) == Some(pair[1]))).collect()
    };
    let counts =
        |play: &Play| -> [String; 2] { [after(play, Icon::Kills), after(play, Icon::Foe)] };
    assert_eq!(counts(&play), ["00", "2"]);
    play.frame(pads(NONE, Buttons::A));
    play.hold(NONE, 20);
    assert_eq!(counts(&play), ["01", "1"]);
}

#[test]
fn playing_alone_drops_a_partner_who_cannot() {
    let mut play = one_room("");
    play.frame(pads(NONE, Buttons::START));
    play.tap(Buttons::START, 30);
    for button in [Buttons::LEFT, Buttons::UP, Buttons::UP, Buttons::A] {
        play.tap(button, 30);
    }
    let slots: Vec<_> = play.world().heroes().map(|hero| hero.player).collect();
    assert_eq!((play.scene(), slots), ("play", vec![0]));
}

#[test]
fn a_newcomer_joins_one_who_stands_rather_than_one_who_has_fallen() {
    let mut play = two_rooms("open", "", "<Actor name='dummy' at='13,4.5'/>");
    play.command(Command::Join { player: 1, tethered: false });
    play.until(Buttons::RIGHT, |play| play.hero().state == HeroState::Down);
    play.command(Command::Join { player: 2, tethered: false });
    assert_eq!([0, 1, 2].map(|player| play.room_of(player)), ["b", "a", "a"]);
}

#[test]
fn a_hero_who_comes_back_has_the_same_tool() {
    let mut play = one_room("<Item name='boomerang' at='6,4'/><Item name='bow' at='8,4'/>");
    (0..6).for_each(|_| play.tap(Buttons::A, 14));
    play.hold(Buttons::RIGHT, 24);
    let bow = play.pack().items.id("bow");
    assert_eq!((play.world().progress().items().count(), play.hero().tool), (3, bow));
    play.command(Command::Join { player: 1, tethered: false });
    play.command(Command::Leave(0));
    play.command(Command::Join { player: 0, tethered: false });
    assert_eq!(play.hero().tool, bow);
}

#[test]
fn a_hero_who_leaves_comes_back_as_they_were() {
    let mut play = one_room("<Actor name='dummy' at='8,4'/>");
    play.command(Command::Join { player: 1, tethered: false });
    play.until(Buttons::RIGHT, |play| play.hero().health == 5);
    play.command(Command::Leave(0));
    assert!(play.world().hero(0).is_none());
    play.command(Command::Join { player: 0, tethered: false });
    assert_eq!(play.hero().health, 5);
}
