//! What a party has done and owns. It is shared by all its heroes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Kit, PLAYERS};
use crate::content::{
    CellPos, Dialogue, DialogueAction, Dir, Fact, Flag, Id, Item, ItemKind, Level, Mood, Pack,
    Room, RoomIndex, Species, UNDERCROFT,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PlaceId {
    Level(Id<Level>),
    /// The floor that the party is on.
    Undercroft,
}

impl PlaceId {
    /// The place that files and commands call `name`.
    pub fn named(pack: &Pack, name: &str) -> Option<Self> {
        match name {
            UNDERCROFT => pack.undercroft.as_ref().map(|_| Self::Undercroft),
            _ => pack.levels.id(name).map(Self::Level),
        }
    }

    /// The place that a person means by `name`, in whatever case they typed it.
    pub fn typed(pack: &Pack, name: &str) -> Option<Self> {
        Self::named(pack, name).or_else(|| Self::named(pack, &name.to_lowercase()))
    }

    /// The name of every place of `pack`.
    pub fn names(pack: &Pack) -> impl Iterator<Item = &str> {
        pack.levels.names().chain(pack.undercroft.as_ref().map(|_| UNDERCROFT))
    }

    /// What files and commands call this place.
    pub fn name(self, pack: &Pack) -> &str {
        match self {
            Self::Level(level) => pack.levels.name(level),
            Self::Undercroft => UNDERCROFT,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomId {
    pub place: PlaceId,
    pub index: RoomIndex,
}

/// Something lasting about one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RoomMark {
    Visited,
    /// Its foes stay beaten until the party leaves the place.
    Cleared,
    Unlocked(Dir),
    /// The lasting trigger of this index has fired.
    Fired(u32),
    /// The lasting object in this cell was struck.
    Struck(CellPos),
    /// The item of this cell was taken.
    Taken(CellPos),
    /// A speech turned the spawn of this index into a boss.
    Became(u32, Id<Species>),
    /// A hero has stood beside the shelter in this cell.
    Rested(CellPos),
}

/// One lasting fact of the party's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    Flag(Id<Flag>),
    Owns(Id<Item>),
    BossKey(PlaceId),
    Map(PlaceId),
    Room(RoomId, RoomMark),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub marks: BTreeSet<Mark>,
    pub keys: BTreeMap<PlaceId, u8>,
    pub gold: u16,
    pub hearts: u8,
    /// Heart pieces that do not yet make a heart.
    pub pieces: u8,
    /// By player.
    pub kits: [Kit; PLAYERS],
    /// By variable.
    pub(super) values: Vec<u8>,
    /// Counts the changes to flags, variables and items, so that a room can tell when to look at
    /// conditions again.
    pub(super) facts: u32,
}

impl Progress {
    /// The most gold that the status bar can show.
    pub(crate) const GOLD_LIMIT: u16 = crate::content::MAX_GOLD;
    /// The most hearts that the status bar can show.
    pub(crate) const HEART_LIMIT: u8 = crate::content::MAX_HEARTS;

    /// How many pieces make a heart.
    pub(crate) const PIECES: u8 = 4;

    /// What a party has at the very start.
    pub fn new(pack: &Pack) -> Self {
        let hearts = pack.rules.feel.hearts.min(Self::HEART_LIMIT);
        let mut progress = Self { hearts, ..Self::default() };
        progress.reset_variables(pack);
        progress
    }

    /// What a party would have on first coming to `place`.
    pub(crate) fn on_arrival(pack: &Pack, place: PlaceId) -> Self {
        let mut progress = Self::new(pack);
        if let Some(arrival) = pack.rules.arrivals.get(place.name(pack)) {
            progress.hearts =
                arrival.hearts.map_or(progress.hearts, u8::from).min(Self::HEART_LIMIT);
            arrival.has.required().for_each(|fact| progress.assume(pack, fact));
        }
        progress
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    pub(crate) fn has_visited(&self, room: RoomId) -> bool {
        self.has(Mark::Room(room, RoomMark::Visited))
    }

    /// The mood of `level` that applies.
    pub fn mood<'a>(&self, level: &'a Level) -> Option<&'a Mood> {
        level.moods.iter().find(|mood| self.holds(&mood.when))
    }

    /// Whether only what is near a hero or a light can be seen in a `room` of `level`.
    pub fn is_dark(&self, level: &Level, room: &Room) -> bool {
        room.dark || self.mood(level).is_some_and(|mood| mood.dark)
    }

    /// Whether the item of `cell` has been taken.
    pub(crate) fn is_taken(&self, room: RoomId, cell: CellPos) -> bool {
        self.has(Mark::Room(room, RoomMark::Taken(cell)))
    }

    /// Whether the trigger of this index is lasting and has fired.
    pub(crate) fn has_fired(&self, room: RoomId, trigger: usize) -> bool {
        self.has(Mark::Room(room, RoomMark::Fired(trigger as u32)))
    }

    /// Whether `species` is a boss whose defeat is recorded.
    pub(crate) fn is_beaten(&self, pack: &Pack, species: Id<Species>) -> bool {
        pack.species[species].beaten.is_some_and(|flag| self.has(Mark::Flag(flag)))
    }

    /// The index of the first speech of `dialogue` whose condition holds.
    pub(super) fn speech_due(&self, pack: &Pack, dialogue: Id<Dialogue>) -> Option<u16> {
        self.speech_due_after(pack, dialogue, &[])
    }

    /// The speech that would be due once the party had also `gained` some facts.
    pub(crate) fn speech_due_after(
        &self,
        pack: &Pack,
        dialogue: Id<Dialogue>,
        gained: &[Fact],
    ) -> Option<u16> {
        let is_true = |fact: Fact| gained.contains(&fact) || self.is_true(fact);
        let mut speeches = (0..).zip(&pack.dialogues[dialogue].speeches);
        speeches.find(|(_, speech)| speech.when.holds(is_true)).map(|(index, _)| index)
    }

    /// Whether `species` is, or by itself becomes or raises, a boss that is not yet beaten.
    pub(crate) fn has_to_beat(&self, pack: &Pack, species: Id<Species>) -> bool {
        let forms = Species::forms(species, &pack.species);
        let mut flags = forms.into_iter().filter_map(|form| pack.species[form].beaten);
        flags.any(|flag| !self.has(Mark::Flag(flag)))
    }

    /// Whether an actor of `species` has yet to be beaten, or has something left to give.
    pub(super) fn still_needs(&self, pack: &Pack, species: Id<Species>) -> bool {
        let is_undone = |action: &DialogueAction| match *action {
            DialogueAction::Set(change) => {
                change.permanent_flag(pack).is_none_or(|flag| !self.has(Mark::Flag(flag)))
            }
            DialogueAction::Give(item) => {
                pack.items[item].kind.is_kept() && !self.has(Mark::Owns(item))
            }
            DialogueAction::Become(species) => self.has_to_beat(pack, species),
            DialogueAction::Heal | DialogueAction::Travel(_) => false,
        };
        // Nothing records that a key or a heart was handed over, except the speech changing.
        let hands_over = |dialogue| {
            let is_used_up = |action: &DialogueAction| matches!(*action, DialogueAction::Give(it) if !pack.items[it].kind.is_kept());
            let due = self.speech_due(pack, dialogue).map(usize::from);
            due.is_some_and(|index| {
                pack.dialogues[dialogue].speeches[index].actions().any(is_used_up)
            })
        };
        self.has_to_beat(pack, species)
            || pack.species[species].dialogue.is_some_and(|dialogue| {
                hands_over(dialogue)
                    || Dialogue::actions_from(dialogue, &pack.dialogues).into_iter().any(is_undone)
            })
    }

    /// The boss that a speech turned the spawn of this index into, until it is beaten.
    pub(crate) fn unbeaten_boss(
        &self,
        pack: &Pack,
        room: RoomId,
        spawn: u32,
    ) -> Option<Id<Species>> {
        match self.marks.range(Mark::Room(room, RoomMark::Became(spawn, Id::default()))..).next()? {
            &Mark::Room(marked, RoomMark::Became(index, species)) => {
                (marked == room && index == spawn && self.has_to_beat(pack, species))
                    .then_some(species)
            }
            _ => None,
        }
    }

    /// A number that changes whenever a flag, a variable or the items kept do.
    pub(crate) fn facts(&self) -> u32 {
        self.facts
    }

    pub(crate) fn can_pay(&self, cost: u16) -> bool {
        cost <= self.gold
    }

    /// Unspent keys for the locked doors of `place`.
    pub fn keys(&self, place: PlaceId) -> u8 {
        self.keys.get(&place).copied().unwrap_or(0)
    }

    /// Full health, in half hearts.
    pub fn full_health(&self) -> u8 {
        self.hearts * 2
    }

    /// The swords, tools and keepsakes that the party owns.
    pub fn items(&self) -> impl Iterator<Item = Id<Item>> {
        self.marks.range(Mark::Owns(Id::default())..).map_while(|mark| match *mark {
            Mark::Owns(item) => Some(item),
            _ => None,
        })
    }

    /// The best sword owned, with its damage.
    pub(crate) fn sword(&self, pack: &Pack) -> Option<(Id<Item>, u8)> {
        let swords = self.items().filter_map(|item| match pack.items[item].kind {
            ItemKind::Sword(damage) => Some((item, damage)),
            _ => None,
        });
        swords.max_by_key(|&(_, damage)| damage)
    }

    /// How many of the pack's secrets have been taken.
    pub fn secrets_found(&self, pack: &Pack) -> usize {
        let is_found = |&&(level, index, cell): &&(Id<Level>, RoomIndex, CellPos)| {
            let room = RoomId { place: PlaceId::Level(level), index };
            self.is_taken(room, cell)
        };
        pack.secrets.iter().filter(is_found).count()
    }

    /// The marks of one room, in the order of [`RoomMark`].
    pub(crate) fn room_marks(&self, room: RoomId) -> impl Iterator<Item = RoomMark> {
        let from = self.marks.range(Mark::Room(room, RoomMark::Visited)..);
        from.map_while(move |mark| match *mark {
            Mark::Room(marked, mark) if marked == room => Some(mark),
            _ => None,
        })
    }

    pub(super) fn mark(&mut self, mark: Mark) {
        if self.marks.insert(mark) && matches!(mark, Mark::Flag(_) | Mark::Owns(_)) {
            self.count_change();
        }
    }

    /// Adds `item`, found in `place`, to what the party has. Healing is applied to a hero instead.
    pub(super) fn gain(&mut self, pack: &Pack, item: Id<Item>, place: PlaceId) {
        match pack.items[item].kind {
            ItemKind::Health(_) => {}
            ItemKind::Gold(gold) => {
                self.gold = self.gold.saturating_add(gold).min(Self::GOLD_LIMIT)
            }
            ItemKind::Key => drop(self.keys.insert(place, self.keys(place).saturating_add(1))),
            ItemKind::BossKey => self.mark(Mark::BossKey(place)),
            ItemKind::Map => self.mark(Mark::Map(place)),
            ItemKind::Vessel => self.hearts = (self.hearts + 1).min(Self::HEART_LIMIT),
            ItemKind::Piece => {
                self.pieces = (self.pieces + 1) % Self::PIECES;
                self.hearts = (self.hearts + u8::from(self.pieces == 0)).min(Self::HEART_LIMIT);
            }
            _ => self.mark(Mark::Owns(item)),
        }
    }
}
