//! What reaches the screen: slides, doorway masks, the status bar and overloaded lines.

use emberwick::content::{Dir, Rect, Xy};
use emberwick::nes::{Console, FramePlan, Picture, Sprite, SpriteFlags};
use emberwick::sim::{Buttons, HeroState};

use crate::arena::*;

const BAR: i32 = 48;
const ROOM: Xy = Xy::new(256, 192);

/// A frame, and the console as it was before, so that the frame can be drawn again with changes.
pub struct RecordedFrame {
    console: Console,
    pub plan: FramePlan,
}

impl RecordedFrame {
    pub fn of_next(play: &mut Play, pad: Buttons) -> Self {
        let console = play.machine.console.clone();
        play.frame(pad);
        Self { console, plan: play.machine.plan().clone() }
    }

    /// With only the sprites that `keep` accepts.
    pub fn with(&self, keep: impl Fn(usize, &Sprite) -> bool) -> Picture {
        let (mut plan, mut picture) = (self.plan.clone(), Picture::default());
        for (index, sprite) in plan.oam.iter_mut().enumerate() {
            if !keep(index, sprite) {
                *sprite = Sprite::HIDDEN;
            }
        }
        self.console.clone().run_frame(&plan, Some(&mut picture), None);
        picture
    }

    /// The background alone, with its animated tiles held on their first step.
    pub fn still(mut self, play: &Play) -> Picture {
        let tileset = play.world().def(play.pack(), play.room().id).tileset;
        for banks in self.plan.splits.iter_mut().filter_map(|split| split.background_banks.as_mut())
        {
            *banks = play.pack().tilesets[tileset].banks.at(0);
        }
        self.with(|_, _| false)
    }
}

fn field() -> impl Iterator<Item = Xy> {
    (0..ROOM.y).flat_map(|y| (0..ROOM.x).map(move |x| Xy::new(x, y)))
}

fn at(picture: &Picture, point: Xy) -> u16 {
    picture.index(point.x as usize, (point.y + BAR) as usize)
}

/// Three rooms in a row toward `side`, so that slides begin at two places in the ring. The hero
/// stands in line with the doors, behind a pot.
fn facing_door(side: Dir) -> Play {
    let link = format!("{}Room", side.name());
    let start = ["6.5,4", "9,4.5", "6.5,5", "4,4.5"][side as usize];
    let pot = ["7,2", "11,5", "7,7", "2,5"][side as usize];
    Play::arena(&format!(
        "<Room name='a' roomDef='bare' {link}='b'><Entrance name='in' at='{start}'/>\
         <Object name='pot' at='{pot}'/></Room>\
         <Room name='b' roomDef='bare' {link}='c'><Chest item='key' at='1,1'/></Room>\
         <Room name='c' roomDef='pit'><Object name='block' at='2,8'/></Room>"
    ))
}

/// How far the view has moved toward `side` since `start`, by the scroll registers alone.
fn slid(plan: &FramePlan, start: &FramePlan, side: Dir) -> i32 {
    let scroll =
        |plan: &FramePlan| plan.splits.iter().find(|it| it.line == 48).unwrap().scroll.unwrap();
    let (now, then) = (scroll(plan), scroll(start));
    let moved = Xy::new(i32::from(now.x) - i32::from(then.x), i32::from(now.y) - i32::from(then.y));
    moved.along(side).rem_euclid(if side.is_across() { 512 } else { 208 })
}

fn is_crossing(play: &Play) -> bool {
    matches!(play.hero().state, HeroState::Crossing { .. })
}

/// Walks from the pot through two doors, and calls `check` with the frames up to each slide's end.
fn cross_twice(side: Dir, carrying: bool, mut check: impl FnMut(&Play, Vec<RecordedFrame>)) {
    let (mut play, pad) = (facing_door(side), Buttons::toward(side.step()));
    play.until(pad, |play| play.hero().prompt.is_some());
    play.tap(Buttons::A, 10);
    assert!(play.hero().carrying.is_some());
    if !carrying {
        play.tap(Buttons::A | Buttons::toward(side.opposite().step()), 40);
    }
    for _ in 0..2 {
        let mut frames = Vec::new();
        while !is_crossing(&play) {
            frames.push(RecordedFrame::of_next(&mut play, pad));
        }
        while is_crossing(&play) {
            frames.push(RecordedFrame::of_next(&mut play, pad));
        }
        check(&play, frames);
    }
}

#[test]
fn every_frame_of_a_slide_is_the_two_rooms_side_by_side_under_a_still_bar() {
    for side in Dir::ALL {
        cross_twice(side, false, |play, mut frames| {
            let slide = frames.split_off(frames.len() - 47);
            let before = frames.pop().unwrap();
            let offsets: Vec<_> =
                slide.iter().map(|it| slid(&it.plan, &before.plan, side)).collect();
            let whole = ROOM.along(side).abs();
            assert_eq!((offsets[0], offsets[45]), (0, whole));
            assert!(
                offsets.windows(2).all(|pair| (0..=7).contains(&(pair[1] - pair[0]))),
                "{offsets:?}"
            );

            let pictures: Vec<_> = slide.into_iter().map(|frame| frame.still(play)).collect();
            let (old, new) = (before.still(play), &pictures[46]);
            assert!(field().any(|point| at(&old, point) != at(new, point)));
            for (picture, offset) in pictures.iter().zip(offsets) {
                for point in field() {
                    let source = point + side.step() * offset;
                    let is_old = Rect::new(0, 0, ROOM.x, ROOM.y).contains(source);
                    let wanted = if is_old {
                        at(&old, source)
                    } else {
                        at(new, source - side.step() * whole)
                    };
                    assert_eq!(
                        at(picture, point),
                        wanted,
                        "{side:?}, {offset} px in, at {point:?}"
                    );
                }
                // Right of the small map, which follows the hero.
                let mut bar = (0..48).flat_map(|y| (80..256).map(move |x| (x, y)));
                assert!(bar.all(|(x, y)| picture.index(x, y) == old.index(x, y)));
            }
        });
    }
}

#[test]
fn priority_bits_keep_the_hero_and_a_pot_off_the_arch_but_visible_in_the_opening() {
    for (side, carrying) in Dir::ALL.into_iter().flat_map(|side| [(side, false), (side, true)]) {
        cross_twice(side, carrying, |_, frames| {
            let mut cut_out = 0;
            for frame in &frames {
                let offset = side.step() * slid(&frame.plan, &frames[0].plan, side);
                let is_masonry = |point: Xy| {
                    let (x, y) = (
                        (point + offset).x.rem_euclid(ROOM.x),
                        (point + offset).y.rem_euclid(ROOM.y),
                    );
                    let (across, down) = (x.min(ROOM.x - 1 - x), y.min(ROOM.y - 1 - y));
                    let is_opening = across >= 6 && down >= 88 || down >= 6 && across >= 120;
                    (across < 16 || down < 16) && !is_opening
                };
                let (real, background) = (frame.with(|_, _| true), frame.with(|_, _| false));
                let shown: Vec<_> =
                    field().filter(|&it| at(&real, it) != at(&background, it)).collect();
                assert!(!shown.is_empty(), "{side:?}: the hero vanished at {offset:?}");
                assert_eq!(
                    shown.into_iter().find(|&it| is_masonry(it)),
                    None,
                    "{side:?} at {offset:?}"
                );
                let unmasked = frame.with(|_, sprite| !sprite.flags.contains(SpriteFlags::BEHIND));
                cut_out += field().filter(|&it| at(&unmasked, it) != at(&real, it)).count();
            }
            assert!(cut_out > 500, "{side:?}: the masks did next to nothing");
        });
    }
}

#[test]
fn on_an_overloaded_line_the_hero_always_shows_and_the_rest_take_turns() {
    let columns = [0, 1, 2, 3, 4, 8, 9, 10, 11, 12];
    let mut play = one_room(&columns.map(|x| format!("<Actor name='dummy' at='{x},4'/>")).concat());
    let mut unseen = [0; 10];
    for _ in 0..60 {
        let frame = RecordedFrame::of_next(&mut play, NONE);
        let is_whole = |centre: Xy| {
            let area = Rect::around(centre, [16, 16]);
            let alone = frame.with(|_, sprite| (area.left..area.right).contains(&sprite.x.into()));
            assert!(alone != frame.with(|_, _| false));
            field()
                .filter(|&it| area.contains(it))
                .all(|it| at(&alone, it) == at(&play.picture, it))
        };
        assert!(is_whole(play.hero().at()));
        for (frames, x) in unseen.iter_mut().zip(columns) {
            *frames = if is_whole(cell(x, 4)) { 0 } else { *frames + 1 };
        }
        assert_eq!(
            unseen.iter().filter(|&&frames| frames == 0).count(),
            3,
            "8 sprites are 4 figures"
        );
        assert!(unseen.iter().all(|&frames| frames < 4), "{unseen:?}");
    }
}

#[test]
fn a_press_shows_in_the_frame_that_reads_it() {
    let play = one_room("");
    let next = |pad: Buttons| {
        let mut picture = Picture::default();
        play.machine.clone().frame(&pad.into(), Some(&mut picture), None);
        picture
    };
    for pad in [Buttons::A, Buttons::LEFT, Buttons::SELECT, Buttons::START] {
        assert!(next(pad) != next(NONE), "{pad:?}");
    }
}

#[test]
fn the_bar_shows_half_hearts_and_the_boomerang() {
    let mut play = one_room("<Actor name='dummy' at='13,4'/><Item name='boomerang' at='7,4'/>");
    let bar = |play: &Play| play.machine.console.nametables()[0][26 * 32..30 * 32].to_vec();
    let emblem = play.pack().items[play.pack().items.id("boomerang").unwrap()].emblem.unwrap();
    let half = play.pack().interface.icon(emberwick::content::art::Icon::HeartHalf);
    assert!(!bar(&play).contains(&half) && !bar(&play).contains(&emblem.tiles[0]));
    play.hold(Buttons::RIGHT, 10);
    (0..6).for_each(|_| play.tap(Buttons::A, 14));
    play.until(Buttons::RIGHT, |play| play.hero().health == 5);
    assert!(bar(&play).contains(&half) && bar(&play).contains(&emblem.tiles[0]));
}

#[test]
fn in_the_dark_only_what_is_near_the_hero_is_drawn() {
    let room = room_with("bare", "<Actor name='dummy' at='12,4'/>")
        .replace("name='a'", "name='a' dark='true'");
    let play = Play::arena(&room);
    let lit: Vec<_> = field().filter(|&point| at(&play.picture, point) != 0x0F).collect();
    assert!(lit.len() > 4000 && lit.iter().all(|&point| (point - play.hero().at()).length() < 64));

    // Across the circle's edge, the floor gives way to a dither and then to black.
    let centre = play.hero().at();
    let lit_in_column = |left: i32| {
        let column = (-8..8).flat_map(|y| (left..left + 4).map(move |x| centre + Xy::new(x, y)));
        column.filter(|&point| at(&play.picture, point) != 0x0F).count()
    };
    let [inside, near, far, outside] = [44, 48, 52, 56].map(lit_in_column);
    assert!(inside >= near && near > far && far > 0 && outside == 0, "{inside} {near} {far}");
}

#[test]
fn the_widest_light_moves_in_any_direction_with_no_late_tile() {
    let files = crate::examples::appended(
        crate::examples::trial_files(),
        "data/items/trial.toml",
        "owl = { title = 'O', gives.tool = 'owl', animation = 'effects/key', emblem = 'map' }",
    );
    let files = crate::examples::appended(
        files,
        "data/tools.toml",
        "[owl]\ndoes = 'store'\nholds = 1\nsight = 96",
    );
    let room = room_with("bare", "").replace("name='a'", "name='a' dark='true'");
    let files = crate::tools::armed_files(files, "owl", &room);
    let mut play = Play::start(&files, "arena", emberwick::content::Difficulty::Normal);
    let ways = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
    for extra in [NONE, Buttons::SELECT] {
        for (x, y) in ways {
            for frame in 0..30 {
                play.frame(Buttons::toward(Xy::new(x, y)) | extra);
                assert!(play.machine.presenter().is_up_to_date(), "{x},{y} {extra:?} {frame}");
            }
            play.hold(NONE, 200);
        }
    }
}
