//! Pots, chests, the boomerang, blocks and triggers.

use emberwick::content::{Dir, StandardTool, Xy};
use emberwick::sim::{Buttons, EventKind, HeroState, MissileKind, MissilePhase};

use crate::arena::*;

fn lift_pot(things: &str) -> Play {
    let mut play = one_room(&format!("<Object name='pot' at='7,4'/>{things}"));
    play.hold(Buttons::RIGHT, 4);
    assert_eq!(play.hero().prompt, Some(cell(7, 4)));
    play.tap(Buttons::A, 10);
    assert_eq!(play.hero().carrying, play.pack().objects.id("pot"));
    assert_ne!(play.object(7, 4), Some("pot"));
    play
}

fn with_boomerang(things: &str) -> Play {
    let mut play = one_room(&format!("<Chest item='boomerang' at='6,3'/>{things}"));
    play.hold(Buttons::UP, 8);
    assert_eq!(play.hero().tool, None);
    (0..8).for_each(|_| play.tap(Buttons::A, 14));
    assert_eq!(
        (play.hero().tool, play.object(6, 3)),
        (play.pack().items.id("boomerang"), Some("chest-open"))
    );
    play.hold(Buttons::DOWN, 4);
    play
}

#[test]
fn a_thrown_pot_breaks_on_an_enemy_and_hurts_it() {
    let mut play = lift_pot("<Actor name='dummy' at='10,4'/>");
    play.tap(Buttons::A, 18);
    assert_eq!((play.room().missiles.len(), play.room().actors[0].health), (0, 18));
    assert_eq!(play.count(EventKind::Used(play.pack().objects.id("pot").unwrap())), 1);
}

#[test]
fn a_thrown_pot_breaks_on_a_wall_and_presses_the_switch_that_it_lands_on() {
    let things = "<Object name='switch' at='9,4'/><Object name='spikes' at='10,4'/><Actor name='dummy' at='11,4'/>";
    let mut play = lift_pot(things);
    play.tap(Buttons::A, 30);
    assert_eq!((play.object(9, 4), play.room().actors[0].health), (Some("switch-down"), 20));
}

#[test]
fn a_pot_is_dropped_when_its_carrier_is_hurt_and_may_hide_something() {
    let mut play = lift_pot("<Hidden object='switch' at='7,4'/><Actor name='dummy' at='6,7'/>");
    assert_eq!(play.object(7, 4), Some("switch"));
    play.until(Buttons::DOWN, |play| play.hero().health < 6);
    assert_eq!(play.hero().carrying, None);
}

#[test]
fn the_boomerang_hurts_stuns_and_cannot_be_thrown_while_it_is_out() {
    let mut play = with_boomerang("<Actor name='dummy' at='10,4'/>");
    play.tap(Buttons::B | Buttons::RIGHT, 10);
    play.tap(Buttons::B, 10);
    assert_eq!(play.room().missiles.len(), 1);
    play.until(NONE, |play| play.room().missiles.is_empty());
    let target = &play.room().actors[0];
    assert!(target.health == 19 && target.stunned > 0 && !target.is_dangerous(play.pack()));
    play.tap(Buttons::B, 1);
    assert_eq!(play.room().missiles.len(), 1);
}

#[test]
fn the_boomerang_rebounds_from_a_wall_and_follows_the_hero_home() {
    let mut play = with_boomerang("<Object name='spikes' at='9,4'/>");
    play.frame(Buttons::B | Buttons::RIGHT);
    play.until(NONE, |play| play.count(EventKind::Rebounded) == 1);
    let missile = play.room().missiles[0];
    assert!(
        missile.kind == MissileKind::Tool(StandardTool::Boomerang.id(), MissilePhase::Back)
            && missile.position.pixel().x < cell(9, 4).x
    );
    play.until(Buttons::DOWN, |play| play.count(EventKind::Caught) == 1);
    assert!(play.hero().at().y > cell(6, 4).y + 8);
}

#[test]
fn the_boomerang_fetches_a_key() {
    let mut play = with_boomerang("<Item name='key' at='10,4'/>");
    play.tap(Buttons::B | Buttons::RIGHT, 70);
    assert_eq!(play.world().progress().keys(play.room().id.place), 1);
}

#[test]
fn an_arrow_crosses_a_pit_hurts_and_is_followed_only_once_it_has_landed() {
    let things = "<Item name='bow' at='6,4'/><Actor name='dummy' at='12,4'/>";
    let mut play = Play::arena(&room_with("pit", things));
    (0..6).for_each(|_| play.tap(Buttons::A, 14));
    (0..2).for_each(|_| play.tap(Buttons::B, 9));
    assert_eq!(play.count(EventKind::ToolUsed(StandardTool::Bow.id())), 1);
    play.hold(NONE, 20);
    assert_eq!((play.room().actors[0].health, play.room().missiles.len()), (18, 0));
    play.tap(Buttons::B, 1);
    assert_eq!(play.count(EventKind::ToolUsed(StandardTool::Bow.id())), 2);
}

#[test]
fn a_block_moves_a_cell_at_a_time_and_bridges_a_hole() {
    let mut play = Play::arena(&room_with("pit", "<Object name='block' at='8,4'/>"));
    play.until(Buttons::RIGHT, |play| play.count(EventKind::Pushed) == 1);
    assert_eq!((play.object(8, 4), play.object(9, 4)), (None, Some("block")));
    play.until(Buttons::RIGHT, |play| play.hero().at().x >= cell(12, 4).x);
    assert_eq!((play.object(10, 4), play.hero().health), (Some("bridge"), 6));
}

#[test]
fn a_block_cannot_be_pushed_in_front_of_a_door() {
    let mut play = Play::arena(
        "<Room name='a' roomDef='bare' eastRoom='b'><Entrance name='in' at='10,4'/>\
         <Object name='block' at='11,4'/></Room><Room name='b' roomDef='bare'/>",
    );
    play.hold(Buttons::RIGHT, 120);
    assert_eq!(play.object(12, 4), Some("block"));
}

#[test]
fn a_lasting_trigger_and_an_opened_chest_stay_so_while_pots_come_back() {
    let mut play = Play::arena(
        "<Room name='a' roomDef='bare' westRoom='b'><Entrance name='in' at='2,4.5'/>\
         <Object name='switch' at='3,4'/><Item name='purse' at='5,4'/><Object name='pot' at='4,3'/>\
         <Trigger when='switches' lasting='true' do='put chest 5,4; secret'/></Room>\
         <Room name='b' roomDef='bare'/>",
    );
    assert_eq!((play.object(5, 4), play.room().pickups.len()), (None, 0));
    play.hold(Buttons::UP, 6);
    play.hold(Buttons::RIGHT, 40);
    play.tap(Buttons::A, 40);
    assert_eq!(play.world().progress().gold, 20);
    play.tap(Buttons::A, 2);
    play.hold(Buttons::UP, 6);
    play.tap(Buttons::A, 10);
    assert_eq!(play.object(4, 3), None);

    play.until(Buttons::DOWN, |play| play.hero().at().y >= cell(0, 4).y + 4);
    play.until(Buttons::LEFT, |play| play.room_of(0) == "b");
    play.until(Buttons::RIGHT, |play| play.room_of(0) == "a");
    assert_eq!(play.hero().state, HeroState::Crossing { heading: Dir::East });
    let objects = [(3, 4), (5, 4), (4, 3)].map(|(x, y)| play.object(x, y));
    assert_eq!(objects, [Some("switch"), Some("chest-open"), Some("pot")]);
    assert_eq!(play.count(EventKind::Secret), 1);
}

#[test]
fn a_cracked_wall_gives_to_a_dash_but_not_to_the_sword() {
    let mut play = one_room("<Object name='cracked' at='7,4'/>");
    play.tap(Buttons::A, 20);
    assert_eq!(play.object(7, 4), Some("cracked"));
    play.tap(Buttons::SELECT, 20);
    assert_eq!((play.object(7, 4), play.count(EventKind::Secret)), (None, 1));
    assert_eq!(play.hero().at() - cell(6, 4), Xy::new(54, 0));
}

#[test]
fn a_block_that_hid_the_stairs_is_not_back_on_top_of_a_hero_who_comes_up_them() {
    let mut play = Play::arena(
        "<Room name='cellar' roomDef='bare'><Entrance name='in' at='6,4' facing='east'/></Room>\
         <Room name='hall' roomDef='bare'>\
         <Object name='block' at='8,4'/><Stairs at='8,4' down='cellar'/></Room>",
    );
    play.until(Buttons::RIGHT, |play| play.room_of(0) == "hall");
    assert_eq!(play.object(8, 4), Some("stairs-down"));
}

#[test]
fn a_hero_is_moved_aside_by_what_rises_underfoot() {
    let mut play = one_room("<Trigger when='reached 8,4' do='put block 8,4'/>");
    play.until(Buttons::RIGHT, |play| play.object(8, 4).is_some());
    let block = cell(8, 4).cell().rect();
    assert_eq!(play.hero().feet().right, block.left);
}

#[test]
fn the_grapple_pulls_along_the_middle_of_its_lane() {
    let mut play = one_room("<Item name='grapple' at='6,4'/><Chest item='key' at='11,4'/>");
    while play.hero().state != HeroState::Free {
        play.tap(Buttons::A, 9);
    }
    play.hold(NONE, 20);
    play.hold(Buttons::DOWN, 2);
    play.tap(Buttons::RIGHT, 2);
    assert_ne!(play.hero().foot_point().y, cell(6, 4).y);
    play.until(Buttons::B, |play| matches!(play.hero().state, HeroState::Pulled { .. }));
    assert_eq!(play.hero().foot_point().y, cell(6, 4).y);
}
