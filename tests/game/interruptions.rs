//! Nothing is lost or stalled by quitting, leaving, idling or being somewhere else.

use emberwick::content::Files;
use emberwick::replay::Setup;
use emberwick::save::{Save, SaveSlot};
use emberwick::sim::{Buttons, Command, EventKind, HeroState, Mark};

use crate::arena::*;
use crate::hosted::Party;
use crate::packs::load;

const DIALOGUE: &str = r#"
[[gift]]
say = ["Take this.", "You will need it."]
then = ["give heart-piece"]

[[second-gift]]
say = ["And this."]
then = ["give key"]

[[chain]]
when = "not met"
say = ["Hello."]
then = ["set met", "give purse"]
next = "toll"

[[chain]]
say = ["Go away."]

[[toll]]
say = ["Five gold?"]
choices = [{ label = "Yes", cost = 5, next = "gift" }, { label = "No" }]

[[insult]]
when = "not angry"
say = ["How dare you."]
then = ["set angry", "become ogre"]
"#;
const STANDS: &str = "start = 'a'\n[states.a]\nanimation = 'bat/rest'";
const ROOM_B: &str = "<Room name='b' roomDef='bare'/>";

fn files(things: &str) -> Files {
    let villager = |dialogue| format!("role = 'villager'\ndialogue = '{dialogue}'\n{STANDS}");
    arena_files(&(room_with("bare", things).replace("roomDef", "eastRoom='b' roomDef") + ROOM_B))
        .with("data/dialogue/test.toml", DIALOGUE)
        .with("data/actors/pedlar.toml", villager("chain"))
        .with("data/actors/squire.toml", villager("insult"))
        .with("data/actors/ogre.toml", format!("role = 'boss'\nhealth = 1\n{STANDS}"))
}

impl Party {
    fn new(things: &str, players: u8) -> Self {
        Self::of(&load(&files(things)), "arena", players)
    }
}

/// Ways that a speech is begun, each with what hearing it out is worth.
const SPEECHES: [(&str, (u8, u8, u16)); 6] = [
    ("<Trigger when='entered' lasting='true' do='say gift'/>", (1, 0, 0)),
    ("<Trigger when='entered' lasting='true' do='say gift; say second-gift'/>", (1, 1, 0)),
    ("<Trigger when='entered' needs='not came' do='set came; say gift'/>", (1, 0, 0)),
    (
        "<Trigger when='entered' needs='not came' do='say gift'/>\
         <Trigger when='entered' do='set came'/>",
        (1, 0, 0),
    ),
    ("<Trigger when='entered' needs='not met' do='say chain; say second-gift'/>", (1, 1, 15)),
    ("<Trigger when='entered' do='say chain'/>", (1, 0, 15)),
];

#[test]
fn a_speech_that_is_cut_at_any_frame_gives_its_gifts_exactly_once() {
    for (trigger, whole) in SPEECHES {
        let mut party = Party::new(trigger, 1);
        for frame in 0..220 {
            let mut reloaded = party.reloaded();
            reloaded.read_all(0);
            assert_eq!(reloaded.wealth(), whole, "quitting at frame {frame} of {trigger}");

            let mut left = party.clone();
            left.obey(Command::Join { player: 1, tethered: false });
            left.obey(Command::Leave(0));
            left.read_all(1);
            assert_eq!(left.wealth(), whole, "leaving at frame {frame} of {trigger}");

            let mut restarted = party.clone();
            restarted.obey(Command::Entrance(0));
            restarted.read_all(0);
            assert_eq!(restarted.wealth(), whole, "restarting at frame {frame} of {trigger}");
            party.read(0);
        }
        assert_eq!((party.wealth(), party.hero(0).state), (whole, HeroState::Free));
    }
}

#[test]
fn a_partner_who_never_presses_a_button_holds_up_no_speech_and_doubles_no_gift() {
    for (trigger, whole) in SPEECHES {
        let mut party = Party::new(trigger, 2);
        assert!(party.hero(0).talk().is_some() && party.hero(1).talk().is_some(), "{trigger}");
        let mut both = party.clone();
        party.read_all(1);
        assert_eq!((party.wealth(), party.hero(0).state), (whole, HeroState::Free), "{trigger}");

        for frame in 0..400 {
            let is_asking = both.hero(0).talk().is_some_and(|it| it.choice.is_none());
            let pad = [if is_asking { Buttons::LEFT } else { NONE }, Buttons::A][frame % 2];
            let pads = [0, 1].map(|player| both.hero(player).talk().map_or(NONE, |_| pad));
            both.world.step(&both.pack, &[pads[0], pads[1], NONE, NONE].into());
        }
        assert_eq!(both.wealth(), whole, "{trigger}");
    }
}

#[test]
fn a_villagers_talk_counts_whole_or_not_at_all() {
    let mut party = Party::new("<Actor name='pedlar' at='7,4'/>", 1);
    party.hold(0, Buttons::A, 1);
    let mut outcomes = Vec::new();
    for _ in 0..220 {
        let mut reloaded = party.reloaded();
        reloaded.read_all(0);
        let has_met = reloaded.world.story.has(Mark::Flag(party.pack.flags.id("met").unwrap()));
        outcomes.push((has_met, reloaded.wealth()));
        party.read(0);
    }
    outcomes.dedup();
    assert_eq!(outcomes, [(false, (0, 0, 0)), (true, (1, 0, 15))]);
}

#[test]
fn a_talk_passes_to_a_partner_only_when_its_reader_idles_or_goes() {
    let mut party = Party::new("<Actor name='pedlar' at='7,4'/>", 2);
    party.hold(0, Buttons::A, 1);
    while party.wealth() == (0, 0, 0) {
        party.read(0);
    }
    let mut elsewhere = party.clone();
    party.hold(1, NONE, 600);
    assert_eq!(party.hero(1).state, HeroState::Free);
    party.hold(1, NONE, 610);
    party.read_all(1);
    assert_eq!(party.wealth(), (1, 0, 15));

    elsewhere.hold(1, Buttons::DOWN, 14);
    elsewhere.hold(1, Buttons::RIGHT, 40);
    elsewhere.hold(1, Buttons::UP, 9);
    elsewhere.hold(1, Buttons::RIGHT, 130);
    assert_eq!((elsewhere.room_of(1), elsewhere.hero(1).state), ("b", HeroState::Free));
    elsewhere.obey(Command::Leave(0));
    elsewhere.read_all(1);
    assert_eq!(elsewhere.wealth(), (1, 0, 15));
}

#[test]
fn a_boss_or_giver_that_will_not_be_raised_again_is_there_after_loading() {
    let mut party =
        Party::new("<Trigger when='entered' lasting='true' do='spawn ogre 7,4'/>", 1).reloaded();
    assert_eq!(party.actors(), ["ogre"]);
    party.hold(0, NONE, 100);
    party.hold(0, Buttons::A, 30);
    assert_eq!(party.reloaded().actors(), [""; 0]);

    let spawns = "<Trigger when='entered' lasting='true' do='spawn pedlar 7,4; spawn dummy 1,1'/>";
    let mut party = Party::new(spawns, 1).reloaded();
    assert_eq!(party.actors(), ["pedlar"]);
    party.hold(0, Buttons::A, 1);
    party.read_all(0);
    assert_eq!((party.wealth(), party.reloaded().actors().len()), ((1, 0, 15), 0));

    let mut party = Party::new("<Actor name='squire' at='7,4' when='not angry'/>", 1);
    party.hold(0, Buttons::A, 1);
    while party.actors() != ["ogre"] {
        party.read(0);
    }
    let mut party = party.reloaded();
    assert_eq!(party.actors(), ["ogre"]);
    party.hold(0, NONE, 100);
    party.hold(0, Buttons::A, 30);
    assert_eq!(party.reloaded().actors(), [""; 0]);
}

#[test]
fn presses_that_turn_pages_buy_nothing_however_slow_and_whoever_makes_them() {
    let setup = Setup { start: Some("arena".into()), players: 2, ..Setup::default() };
    let mut play = Play::new(load(&files(SPEECHES[5].0)), &setup);
    for pause in [1, 80].repeat(12) {
        play.tap(Buttons::A, pause);
    }
    let is_asked = |play: &Play| play.hero().talk().is_some_and(|it| it.is_asking(play.pack()));
    assert!(is_asked(&play) && play.world().story.gold == 20);

    // The second player picks Yes, on the one screen, while the first is still tapping.
    play.frame([NONE, Buttons::LEFT, NONE, NONE]);
    assert_eq!(play.hero().talk().unwrap().choice, Some(0));
    play.tap(Buttons::A, 5);
    assert!(is_asked(&play) && play.world().story.gold == 20);
    play.frame([NONE, Buttons::A, NONE, NONE]);
    assert_eq!(play.world().story.gold, 15);
}

#[test]
fn the_pause_screen_leaves_a_walled_cell_for_the_entrance_even_after_loading() {
    let rooms = "<Room name='a' roomDef='pit' below='b'><Entrance name='in' at='6,4' facing='east'/>\
                 </Room><Room name='b' roomDef='bare'/>";
    let files = arena_files(rooms).with("rooms/arena/bare.txt", ".........#.#..\n".repeat(10));
    let mut play = Play::start(&files, "arena", Default::default());
    play.until(Buttons::RIGHT, |play| play.room_of(0) == "b");
    let mut setup = Setup::default();
    setup.profile.slots[0] = SaveSlot::Used(Save::of(play.pack(), play.world()).unwrap().into());

    let mut play = Play::new(load(&files), &setup);
    [NONE, Buttons::A, Buttons::A].into_iter().for_each(|pad| play.tap(pad, 60));
    assert_eq!(play.room_of(0), "b");
    let (left, down) = (Buttons::LEFT, Buttons::DOWN);
    [Buttons::START, left, down, down, down, Buttons::A]
        .into_iter()
        .for_each(|pad| play.tap(pad, 40));
    assert_eq!((play.room_of(0), play.hero().at()), ("a", cell(6, 4)));
}

#[test]
fn restarting_is_no_way_to_dodge_while_a_partner_fights_on() {
    for command in [Command::Retry(0), Command::Entrance(0)] {
        let mut party = Party::new("<Actor name='ogre' at='12,8'/>", 2);
        party.hold(0, Buttons::LEFT, 30);
        let at = party.hero(0).at();
        party.obey(command);
        assert_eq!((party.hero(0).at(), party.hero(0).state), (at, HeroState::Free));
        assert!(party.world.events().iter().any(|it| it.kind == EventKind::RestartRefused(0)));
    }
}

#[test]
fn an_idle_partner_does_not_keep_a_room_from_restarting() {
    let mut party = Party::new("<Object name='pot' at='7,4'/>", 2);
    let has_pot = |party: &Party| {
        let room = &party.world.rooms[0];
        room.object_at(party.world.def(&party.pack, room.id), cell(7, 4).cell()).is_some()
    };
    party.hold(0, Buttons::A, 20);
    party.obey(Command::Retry(0));
    assert!(!has_pot(&party), "the partner may be in the middle of the puzzle");
    party.hold(0, NONE, 1200);
    party.obey(Command::Retry(0));
    assert!(has_pot(&party) && party.world.heroes().count() == 2);
}

#[test]
fn a_defeat_counts_once_however_the_party_goes_on() {
    let mut party = Party::new("<Actor name='dummy' at='9,4'/>", 1);
    while party.hero(0).state != HeroState::Down {
        assert_eq!(party.reloaded().world.defeats, 0);
        let toward = Buttons::toward(cell(9, 4) - party.hero(0).at());
        party.hold(0, toward, 8);
    }
    assert_eq!(party.reloaded().world.defeats, 1);
    party.hold(0, NONE, 120);
    for command in [Command::Retreat, Command::Leave(0)] {
        let mut party = party.clone();
        party.obey(command);
        assert_eq!(party.reloaded().world.defeats, 1, "{command:?}");
    }
}
