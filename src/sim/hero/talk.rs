//! Reading and answering. It stops no one but the hero who does it.

use serde::{Deserialize, Serialize};

use super::{Hero, HeroState};
use crate::content::{Dialogue, Id, Item, Pack, Speech};
use crate::sim::room::{Request, Tick};
use crate::sim::{Buttons, EventKind};

/// Frames for which a treasure is held up before a press can put it away.
const ADMIRING_FRAMES: u16 = 30;

/// How far a hero has got through a speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talk {
    pub page: u8,
    /// Characters of the page that have appeared.
    pub shown: u8,
    pub choice: u8,
    /// A treasure held overhead.
    pub holding: Option<Id<Item>>,
    dialogue: Id<Dialogue>,
    speech: u16,
    /// The serial of the actor who is speaking.
    speaker: Option<u16>,
    /// The conversation that holding up a gift interrupted.
    resumes: Option<Id<Dialogue>>,
}

impl Talk {
    pub fn speech<'a>(&self, pack: &'a Pack) -> &'a Speech {
        &pack.dialogues[self.dialogue].speeches[usize::from(self.speech)]
    }

    /// Whether all that it names, which came from outside, is in `pack`.
    pub(in crate::sim) fn fits(&self, pack: &Pack) -> bool {
        pack.dialogues.has(self.dialogue)
            && usize::from(self.speech) < pack.dialogues[self.dialogue].speeches.len()
            && usize::from(self.page) < self.speech(pack).pages.len()
            && usize::from(self.choice) < self.speech(pack).choices.len().max(1)
            && self.holding.is_none_or(|item| pack.items.has(item))
            && self.resumes.is_none_or(|next| pack.dialogues.has(next))
    }

    /// The lines of the page.
    pub fn lines<'a>(&self, pack: &'a Pack) -> &'a [String] {
        &self.speech(pack).pages[usize::from(self.page)]
    }

    /// Whether all of the page has appeared.
    pub fn is_page_shown(&self, pack: &Pack) -> bool {
        usize::from(self.shown) >= self.lines(pack).iter().map(|line| line.chars().count()).sum()
    }

    pub fn is_last_page(&self, pack: &Pack) -> bool {
        usize::from(self.page) + 1 == self.speech(pack).pages.len()
    }

    pub(in crate::sim) fn follow_with(&mut self, next: Id<Dialogue>, speaker: Option<u16>) {
        (self.resumes, self.speaker) = (Some(next), speaker);
    }
}

impl Tick<'_> {
    /// Starts the first speech of `dialogue` whose condition holds, if there is one.
    pub fn begin_talk(
        &self,
        hero: &mut Hero,
        dialogue: Id<Dialogue>,
        speaker: Option<u16>,
        holding: Option<Id<Item>>,
    ) {
        let mut speeches = (0..).zip(&self.pack.dialogues[dialogue].speeches);
        if let Some((speech, _)) = speeches.find(|(_, speech)| self.progress.holds(&speech.when)) {
            let talk = Talk {
                page: 0,
                shown: 0,
                choice: 0,
                holding,
                dialogue,
                speech,
                speaker,
                resumes: None,
            };
            hero.enter(HeroState::Talking(talk));
        }
    }

    pub(super) fn talk(&mut self, hero: &mut Hero, mut talk: Talk, pressed: Buttons) {
        hero.buffered = Buttons::empty();
        let is_admiring = talk.holding.is_some() && hero.clock < ADMIRING_FRAMES;
        let goes_on = pressed.intersects(Buttons::A | Buttons::B) && !is_admiring;
        let choices = talk.speech(self.pack).choices.len() as i32;
        let sideways = pressed.direction().x + pressed.direction().y;
        if !talk.is_page_shown(self.pack) {
            let more = if goes_on { u8::MAX } else { hero.text_speed.characters(hero.clock) };
            talk.shown = talk.shown.saturating_add(more);
            if more > 0 && talk.shown % 4 == 1 {
                self.emit(hero.at(), EventKind::Typed(hero.slot));
            }
        } else if !talk.is_last_page(self.pack) {
            if goes_on {
                (talk.page, talk.shown) = (talk.page + 1, 0);
            }
        } else if choices > 0 && (sideways != 0 || pressed.contains(Buttons::B)) {
            // B only moves to the last choice, so that hurrying through never buys anything.
            let next = if sideways == 0 { -1 } else { i32::from(talk.choice) + sideways };
            talk.choice = next.rem_euclid(choices) as u8;
            self.emit(hero.at(), EventKind::ChoiceMoved(hero.slot));
        } else if goes_on {
            let Talk { dialogue, speech, choice, speaker, .. } = talk;
            self.request(Request::Conclude { slot: hero.slot, dialogue, speech, choice, speaker });
            hero.grace = self.feel().room_calm;
            hero.enter(HeroState::Free);
            return talk.resumes.map_or((), |next| self.begin_talk(hero, next, speaker, None));
        }
        hero.state = HeroState::Talking(talk);
    }
}
