//! Scenes going from step to step. A scene is a conversation with wordless speeches, which the world
//! carries out itself, so it is kept, saved and finished as any conversation is.

use super::speeches::{Listeners, Participants};
use super::{Conversation, World};
use crate::content::{Cue, Dialogue, DialogueAction, Id, Outcome, Pack, Species, Speech, When, Xy};
use crate::sim::scene::Beat;
use crate::sim::{Hero, HeroState, Phase, PlayerId, RoomId, Stage};

/// Steps that a scene may take in one tick. It bounds the work of a loop that takes no time.
const MAX_STEPS: usize = 256;

/// What begins a scene, other than a trigger or a speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) enum Cause {
    /// A hero has talked to a villager or read a sign.
    Talk,
    /// An actor has begun a state.
    State,
    /// An actor has gone, and may never come again.
    Defeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) struct Opening {
    pub dialogue: Id<Dialogue>,
    pub speaker: Option<Id<Species>>,
    /// The hero who is nearest to this point leads it.
    pub at: Xy,
    pub cause: Cause,
}

/// Whether another journey is sure to follow `outcome`, with nothing said in between.
fn travels_again(pack: &Pack, outcome: &Outcome) -> bool {
    let next = |outcome: &&Outcome| {
        let speech = pack.dialogues[outcome.next.or(outcome.after)?].speeches.first()?;
        (speech.when.is_empty() && speech.is_wordless()).then_some(&speech.outcome)
    };
    let later = std::iter::successors(Some(outcome), next).skip(1).take(MAX_STEPS);
    later.flat_map(|it| &it.actions).any(|it| matches!(it, DialogueAction::Travel(_)))
}

impl World {
    /// The scene that the hero of `player` is watching, with the cues that are running.
    pub fn scene_of<'a>(&self, pack: &'a Pack, player: PlayerId) -> Option<(Stage, &'a [Cue])> {
        self.conversations.iter().find_map(|&scene| {
            let stage = scene.stage.filter(Stage::is_staged)?;
            self.audience(scene).find(|hero| hero.player == player)?;
            let speech = pack.dialogues[scene.dialogue].speeches.first();
            Some((stage, speech.filter(|_| stage.clock > 0).map_or(&[][..], |it| &it.cues)))
        })
    }

    /// The heroes who are near `scene`, or are part of it.
    pub(super) fn audience(&self, scene: Conversation) -> impl Iterator<Item = &Hero> + Clone {
        let room = self.rooms.iter().filter(move |room| room.id == scene.room);
        room.flat_map(|room| &room.heroes).filter(move |hero| {
            scene.stage.is_none_or(|stage| stage.reaches(hero.at()))
                || hero.conversation_or_scene() == Some(scene.serial)
        })
    }

    /// Whether `conversation` is a scene, or has just come to its first step.
    pub(super) fn is_scene(&self, pack: &Pack, conversation: &Conversation) -> bool {
        conversation.stage.is_some()
            || self.due(pack, conversation.dialogue).is_some_and(Speech::is_wordless)
    }

    /// Whether a scene that `origin` began is under way in `room`.
    pub(super) fn has_scene(&self, room: RoomId, origin: Id<Dialogue>) -> bool {
        let mut stages = self.conversations.iter().filter(|it| it.room == room);
        stages.any(|it| it.stage.is_some_and(|stage| stage.origin == origin))
    }

    /// Whether `conversation` waits for an earlier one. A scene does if they would share a hero, and
    /// a trigger's speech does for a scene that the trigger said before it.
    pub(super) fn is_queued(&self, conversation: Conversation) -> bool {
        let earlier = self.conversations.iter().take_while(|it| it.serial != conversation.serial);
        let mut earlier = earlier.filter(|it| it.room == conversation.room);
        match conversation.stage {
            Some(Stage { phase: Phase::Queued, .. }) => earlier.any(|&other| {
                let is_shared =
                    |hero: &Hero| self.audience(other).any(|it| it.player == hero.player);
                self.audience(conversation).any(is_shared)
            }),
            Some(_) => false,
            None => earlier.any(|it| {
                it.stage.is_some() && it.trigger.is_some() && it.trigger == conversation.trigger
            }),
        }
    }

    pub(super) fn start_scene(&mut self, room: RoomId, opening: Opening) {
        let Opening { dialogue, speaker, at, cause } = opening;
        if cause == Cause::Defeat || !self.has_scene(room, dialogue) {
            let mut scene = Conversation::new(room, dialogue);
            scene.speaker = speaker;
            scene.is_committed = cause == Cause::Defeat;
            let stage = self.stage_near(room, dialogue, Some(at));
            scene.stage = Some(Stage { holds: cause != Cause::Talk, ..stage });
            self.add(scene);
        }
    }

    /// A stage that is led by the hero of `room` who is nearest to `point`.
    fn stage_near(&self, room: RoomId, origin: Id<Dialogue>, point: Option<Xy>) -> Stage {
        let heroes = self.rooms.iter().filter(|it| it.id == room).flat_map(|it| &it.heroes);
        let distance = |hero: &Hero| point.map(|point| (hero.at() - point).length());
        match heroes.min_by_key(|hero| (hero.state == HeroState::Down, distance(hero))) {
            Some(lead) => Stage::new(origin, Phase::Queued, lead.player, lead.at()),
            None => Stage::new(origin, Phase::Unstaged, 0, Xy::ZERO),
        }
    }

    pub(super) fn step_scenes(&mut self, pack: &Pack) {
        let mut index = 0;
        while let Some(&scene) = self.conversations.get(index) {
            if self.is_current(&scene) && self.is_scene(pack, &scene) {
                self.step_scene(pack, scene);
                self.apply_requests(pack);
            }
            index += usize::from(
                self.conversations.get(index).is_some_and(|it| it.serial == scene.serial),
            );
        }
    }

    fn step_scene(&mut self, pack: &Pack, mut scene: Conversation) {
        let mut stage = scene.stage.unwrap_or_else(|| {
            let triggers = &self.def(pack, scene.room).triggers;
            let cell = scene.trigger.and_then(|it| match triggers[it as usize].when {
                When::Changed(cell) | When::Covered(cell) | When::Reached(cell) => Some(cell),
                _ => None,
            });
            self.stage_near(scene.room, scene.dialogue, cell.map(|it| it.centre()))
        });
        scene.stage = Some(stage);
        if self.is_deserted(scene.room) {
            if !self.must_finish(pack, &scene) && self.readers(scene.serial).next().is_none() {
                return self.close(pack, scene.serial);
            }
            stage.phase = Phase::Unstaged;
        } else if stage.phase == Phase::Queued && !self.is_queued(scene) {
            stage.phase = Phase::Playing;
        }
        if stage.phase == Phase::Playing {
            stage.count_votes(self.audience(scene));
        }
        self.set_stage(scene.serial, stage);
        if stage.phase != Phase::Queued {
            (0..MAX_STEPS).find(|_| !self.take_step(pack, scene.serial));
        }
        let stage = self.conversation(Some(scene.serial)).and_then(|it| Some((it.room, it.stage?)));
        if let Some((room, mut stage)) = stage.filter(|(_, stage)| stage.is_staged()) {
            self.with_room(pack, room, |tick| tick.hold(&mut stage, scene.serial));
            self.set_stage(scene.serial, stage);
        }
    }

    /// Goes on with the step that a scene has come to. Returns whether the next may follow at once.
    fn take_step(&mut self, pack: &Pack, serial: u16) -> bool {
        let Some(mut scene) = self.conversation(Some(serial)) else { return false };
        let Some(mut stage) = scene.stage.filter(|_| self.is_current(&scene)) else { return false };
        let speech = self.due(pack, scene.dialogue);
        if stage.phase == Phase::Skipping {
            // An item that is held up is still shown, and a question is still asked.
            let is_held_up = |hero: &Hero| hero.talk().is_some_and(|it| it.resumes.is_some());
            if self.readers(serial).any(is_held_up) {
                return false;
            } else if speech.is_some_and(|it| !it.choices.is_empty()) {
                stage.stop_skipping();
                self.set_stage(serial, stage);
                return false;
            }
            for reader in self.readers(serial).map(|it| it.player).collect::<Listeners>() {
                self.set_talk(pack, reader, None);
            }
        } else if self.readers(serial).next().is_some()
            || speech.is_some_and(|it| !it.is_wordless())
        {
            return false;
        }
        if let Some(speech) = speech.filter(|it| stage.is_staged() && !it.cues.is_empty()) {
            let Conversation { trigger, dialogue, .. } = scene;
            let beat = Beat { scene: serial, trigger, dialogue, cues: &speech.cues };
            let mut is_over = true;
            self.with_room(pack, scene.room, |tick| is_over = tick.perform(&mut stage, beat));
            self.set_stage(serial, stage);
            scene.stage = Some(stage);
            if !is_over {
                return false;
            }
        }
        self.carry_out(pack, scene, stage, speech.map_or(&Outcome::default(), |it| &it.outcome))
    }

    /// Does the actions of a step, and moves `scene` on. Returns false if nobody is ready for them.
    fn carry_out(
        &mut self,
        pack: &Pack,
        mut scene: Conversation,
        stage: Stage,
        outcome: &Outcome,
    ) -> bool {
        let needs_hero = |action: &DialogueAction| !matches!(action, DialogueAction::Set(_));
        let is_ready = |hero: &&Hero| {
            hero.can_be_held() || hero.acting().is_some_and(|it| it.scene == scene.serial)
        };
        let mut listeners: Listeners =
            self.audience(scene).filter(is_ready).map(|it| it.player).collect();
        // With nobody of its own, it goes to whoever is free.
        if !stage.is_staged() || self.audience(scene).all(|it| it.state == HeroState::Down) {
            listeners = self.heroes().find(is_ready).map(|it| it.player).into_iter().collect();
        }
        let lead = listeners.iter().copied().min_by_key(|&player| player != stage.lead);
        if lead.is_none() && outcome.actions.iter().any(needs_hero) {
            return false;
        }
        let player = lead.unwrap_or(stage.lead);
        let participants =
            Participants { player, listeners: &listeners, speaker: None, is_lasting: true };
        let mut has_travelled = false;
        for action in &outcome.actions {
            let speaker = self.speaker_near(&scene, player);
            match *action {
                // Only a hero who is free holds an item up.
                DialogueAction::Give(item) if pack.items[item].found.is_some() => {
                    self.with_hero(pack, player, |_, hero| hero.enter(HeroState::Free));
                }
                DialogueAction::Become(species) => scene.speaker = scene.speaker.and(Some(species)),
                // Stops that nobody watches would only flash by.
                DialogueAction::Travel(_)
                    if stage.phase != Phase::Playing && travels_again(pack, outcome) =>
                {
                    continue;
                }
                DialogueAction::Travel(_) => has_travelled = true,
                _ => {}
            }
            self.apply_action(pack, action, scene.room, Participants { speaker, ..participants });
        }
        let next = scene.follow(outcome);
        let is_committed = outcome.actions.iter().any(|action| *action != DialogueAction::Heal);
        let serial = self.advance(pack, player, scene, next, has_travelled, is_committed);
        let holds_up = lead.and_then(|it| self.hero(it)?.1.talk()).is_some();
        if let Some(next) = next.filter(|_| holds_up) {
            let speaker = self.speaker_near(&scene, player);
            self.continue_dialogue(pack, participants, next, speaker, serial);
        }
        true
    }

    /// The speech of `dialogue` that is due.
    fn due<'a>(&self, pack: &'a Pack, dialogue: Id<Dialogue>) -> Option<&'a Speech> {
        let index = self.progress().speech_due(pack, dialogue)?;
        Some(&pack.dialogues[dialogue].speeches[usize::from(index)])
    }

    fn set_stage(&mut self, serial: u16, stage: Stage) {
        for scene in self.conversations.iter_mut().filter(|it| it.serial == serial) {
            scene.stage = Some(stage);
        }
    }

    /// Has `scene` go on where the hero of `player` has travelled to.
    pub(super) fn move_stage(&mut self, pack: &Pack, player: PlayerId, scene: &mut Conversation) {
        let Some((stage, (_, hero))) = scene.stage.zip(self.hero(player)) else { return };
        scene.stage = Some(Stage { lead: player, anchor: hero.at(), camera: None, ..stage });
        self.with_room(pack, scene.room, |tick| tick.release(scene.serial));
    }

    /// Ends the cues of the scenes of `room`, which is starting afresh. One that has changed nothing
    /// ends altogether, so that it can begin again.
    pub(super) fn unstage(&mut self, pack: &Pack, room: RoomId) {
        for index in (0..self.conversations.len()).rev() {
            let scene = self.conversations[index];
            let Some(stage) = scene.stage.filter(|_| scene.room == room) else { continue };
            if self.must_finish(pack, &scene) {
                self.set_stage(scene.serial, Stage { phase: Phase::Unstaged, ..stage });
            } else {
                self.close(pack, scene.serial);
            }
        }
    }

    /// Lets go of whoever a scene holds. If their view is not the usual one, the picture cuts to it.
    pub(super) fn end_scene(&mut self, pack: &Pack, serial: u16) {
        let Some(scene) = self.conversation(Some(serial)) else { return };
        let Some(stage) = scene.stage.filter(Stage::is_staged) else { return };
        let cuts = stage.phase == Phase::Skipping || stage.camera.is_some() || stage.fade > 0;
        self.with_room(pack, scene.room, |tick| {
            tick.release(serial);
            for hero in tick.room.heroes.iter_mut().filter(|_| cuts) {
                if stage.reaches(hero.at()) && hero.state == HeroState::Free {
                    hero.enter(HeroState::Arriving);
                }
            }
        });
    }
}
