//! What there is to gain from a conversation, and which answers gain it.

use super::sight::Sight;
use crate::content::{Choice, Deed, Destination, Dialogue, Fact, Gift, Id, Outcome, Pack, Speech};
use crate::sim::{Buttons, Mark, PlaceId, Progress, RoomId, RoomMark, Talk};

/// Speeches to think ahead, which also ends a conversation that goes round in a circle.
const DEPTH: u8 = 6;
/// What anything new is worth. Each speech, journey and coin counts 1 against it.
const PRIZE: i32 = 10_000;
/// Frames between presses, which leave a page up long enough to be seen.
const BEAT: u16 = 24;
/// Frames between moves of the cursor.
const CURSOR_BEAT: u32 = 6;

/// A party as it would be, part of the way through a conversation.
#[derive(Clone)]
pub(super) struct Listener<'a> {
    pack: &'a Pack,
    progress: &'a Progress,
    /// Half hearts that healing would restore.
    wounds: u8,
    /// Whether being sent down into the Undercroft is a gain.
    delves: bool,
    gold: u16,
    learned: Vec<Fact>,
}

impl<'a> Listener<'a> {
    pub fn new(pack: &'a Pack, progress: &'a Progress, wounds: u8, delves: bool) -> Self {
        Self { pack, progress, wounds, delves, gold: progress.gold, learned: Vec::new() }
    }

    /// Whether the right answers to `dialogue` give or set something new, or heal.
    pub fn gains_from(&self, dialogue: Id<Dialogue>) -> bool {
        self.worth_of(dialogue, DEPTH) > 0
    }

    fn knows(&self, fact: Fact) -> bool {
        self.learned.contains(&fact) || self.progress.has(fact.into())
    }

    fn worth_of(&self, dialogue: Id<Dialogue>, depth: u8) -> i32 {
        let mut speeches = self.pack.dialogues[dialogue].speeches.iter();
        let speech = speeches.find(|speech| speech.when.holds(|fact| self.knows(fact)));
        let Some((speech, depth)) = speech.zip(depth.checked_sub(1)) else { return 0 };
        let chosen = self.best_choice(speech, depth).map(|(worth, _)| worth);
        chosen.unwrap_or_else(|| self.clone().undergo(&speech.outcome, depth)) - 1
    }

    /// The worth and index of the best answer.
    fn best_choice(&self, speech: &Speech, depth: u8) -> Option<(i32, u8)> {
        let worth = |choice: &Choice| match self.gold.checked_sub(choice.cost) {
            Some(gold) => {
                Self { gold, ..self.clone() }.undergo(&choice.outcome, depth)
                    - i32::from(choice.cost)
            }
            None => -PRIZE,
        };
        speech.choices.iter().map(worth).zip(0..).max()
    }

    fn undergo(mut self, outcome: &Outcome, depth: u8) -> i32 {
        let prizes = outcome.deeds.iter().filter(|deed| self.gains_by(deed)).count() as i32;
        // A journey that gains nothing has to be walked back.
        let journeys = outcome.deeds.iter().filter(|it| matches!(it, Deed::Travel(_))).count();
        prizes * PRIZE - journeys as i32 + outcome.next.map_or(0, |next| self.worth_of(next, depth))
    }

    fn gains_by(&mut self, deed: &Deed) -> bool {
        match *deed {
            Deed::Set(flag) => self.learn(Fact::Flag(flag)),
            Deed::Give(item) => match self.pack.items[item].gift {
                gift if gift.is_kept() => self.learn(Fact::Has(item)),
                Gift::Health(_) => self.heal(),
                _ => true,
            },
            Deed::Heal => self.heal(),
            Deed::Travel(Destination::Level { level, ref entrance }) => {
                let there = &self.pack.levels[level];
                let index = there.entrances[there.entrance(entrance).unwrap_or_default()].room;
                let room = RoomId { place: PlaceId::Level(level), index };
                !self.progress.has(Mark::Room(room, RoomMark::Visited))
            }
            Deed::Travel(Destination::Undercroft) => self.delves,
            Deed::Become(_) | Deed::Travel(_) => false,
        }
    }

    fn learn(&mut self, fact: Fact) -> bool {
        let is_new = !self.knows(fact);
        self.learned.push(fact);
        is_new
    }

    /// A scratch is not worth the walk or the price.
    fn heal(&mut self) -> bool {
        std::mem::take(&mut self.wounds) >= 2
    }
}

/// Turns the pages, and picks the best answer.
pub(super) fn answer(sight: &Sight, talk: Talk, delves: bool) -> Buttons {
    let pack = sight.pack;
    let mut partners = sight.room.heroes.iter().take_while(|it| it.slot < sight.hero.slot);
    if !talk.is_page_shown(pack) || partners.any(|it| it.reads_with(sight.hero)) {
        return Buttons::empty();
    }
    let beat = sight.world.tick % u32::from(BEAT);
    if !beat.is_multiple_of(CURSOR_BEAT) {
        return Buttons::empty();
    }
    let listener = Listener::new(pack, sight.progress, sight.wounds(), delves);
    let best = talk.is_asking(pack).then(|| listener.best_choice(talk.speech(pack), DEPTH - 1));
    match (best.flatten().map(|(_, best)| best), talk.choice) {
        (Some(0), None) => Buttons::LEFT,
        (best @ Some(_), chosen) if best != chosen => Buttons::RIGHT,
        _ if beat == 0 => Buttons::A,
        _ => Buttons::empty(),
    }
}
