//! Triggers joined to effects, and the words that dungeons and maps both write them in.

use crate::content::dialogue::{Step, needs_scene, respelled, verb};
use crate::content::{
    CellPos, Change, Condition, Cue, Dialogue, Dir, Id, Item, Loader, Object, Problem, Source,
    Species,
};

/// What sets a trigger off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum When {
    /// A hero is in the room.
    Entered,
    /// No foe is left.
    Cleared,
    /// Every switch is changed.
    Switches,
    /// The object that began in this cell has been pressed, struck, lifted, opened or pushed.
    Changed(CellPos),
    /// Something that can be pushed stands in this cell.
    Covered(CellPos),
    /// A hero stands in this cell.
    Reached(CellPos),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Opens this room's side of a door, whatever its kind.
    Open(Dir),
    /// Puts an object in a cell, or with `None` empties it.
    Put(CellPos, Option<Id<Object>>),
    /// Leaves an item in a cell until it is taken.
    Drop(CellPos, Id<Item>),
    Spawn(CellPos, Id<Species>),
    Set(Change),
    /// Shows a dialogue to the heroes in the room.
    Say(Id<Dialogue>),
    /// Plays the trigger's remaining steps. The effects after this one wait for their turn in it.
    Scene(Id<Dialogue>),
    /// Plays the fanfare for a secret.
    Secret,
}

/// Fires once a visit, when `when` and `needs` both hold.
#[derive(Clone, Debug)]
pub struct Trigger {
    /// Unique in its room. Saves know a lasting trigger by it.
    pub name: String,
    pub when: When,
    pub needs: Condition,
    /// Whether it fires only once in a game, with doors, objects and drops staying as it left them.
    pub lasting: bool,
    pub effects: Vec<Effect>,
    pub source: Source,
}

enum EffectOrStep {
    Effect(Effect),
    Step(Step),
}

impl Trigger {
    /// The effects that it has at once, and those that wait for their turn in its scene.
    pub fn effects_in_turn(&self) -> (&[Effect], &[Effect]) {
        let scene = self.effects.iter().position(|effect| matches!(effect, Effect::Scene(_)));
        self.effects.split_at(scene.unwrap_or(self.effects.len()))
    }
}

impl Loader<'_> {
    /// Reads `cleared`, `changed 3,4` and so on. `cell` reads a cell as the file counts them.
    pub fn when(
        &self,
        text: &str,
        source: &Source,
        cell: impl Fn(&str) -> Result<CellPos, Problem>,
    ) -> Result<When, Problem> {
        Ok(match words(text).split_whitespace().collect::<Vec<_>>()[..] {
            ["entered"] => When::Entered,
            ["cleared"] => When::Cleared,
            ["switches"] => When::Switches,
            ["changed", at] => When::Changed(cell(at)?),
            ["covered", at] => When::Covered(cell(at)?),
            ["reached", at] => When::Reached(cell(at)?),
            _ => {
                return Err(source.problem(format!("`{text}` does not say when")).remedy(
                    "use `entered`, `cleared`, `switches`, `changed X,Y`, `covered X,Y` or \
                     `reached X,Y`",
                ));
            }
        })
    }

    /// Reads effects with `;` between, such as `open north; put chest 3,4; secret`. Gives
    /// the first mistake, and notes any others. `owner` names the trigger for saves.
    pub fn effects(
        &mut self,
        owner: &str,
        text: &str,
        source: &Source,
        cell: impl Fn(&str) -> Result<CellPos, Problem>,
    ) -> Result<Vec<Effect>, Problem> {
        let texts = text.split([';', '\n']).map(str::trim).filter(|text| !text.is_empty());
        let lint =
            (texts.clone().next().is_none(), "does nothing", "give it an effect, or remove it");
        self.warn_if(source, "this trigger", &[lint]);
        // A list with no step of a scene's has all its effects at once, and then speaks.
        let is_scene = texts.clone().any(needs_scene);
        let begins_scene = |text: &str| is_scene && (needs_scene(text) || verb(text) == "say");
        let at_once = texts.clone().position(begins_scene).unwrap_or(usize::MAX);
        let mut effects = Vec::new();
        let mut steps = Vec::new();
        let mut mistakes = Vec::new();
        for (index, text) in texts.enumerate() {
            let read = match self.effect_or_step(text, source, index < at_once, &cell) {
                Ok(read) => read,
                Err(problem) => {
                    mistakes.push(problem);
                    continue;
                }
            };
            match read {
                EffectOrStep::Step(step) => steps.push(step),
                EffectOrStep::Effect(effect) => {
                    // The scene itself will come before it in the list.
                    let turn = Step::Cues(vec![Cue::Effect(effects.len() + 1)]);
                    steps.extend((index > at_once).then_some(turn));
                    effects.push(effect);
                }
            }
        }
        let mut mistakes = mistakes.into_iter();
        if let Some(first) = mistakes.next() {
            mistakes.for_each(|problem| self.problems.push(problem));
            return Err(first);
        }
        if let Some(scene) = self.scene(owner, steps, None, source)? {
            effects.insert(at_once, Effect::Scene(scene));
        }
        Ok(effects)
    }

    fn effect_or_step(
        &mut self,
        text: &str,
        source: &Source,
        is_at_once: bool,
        cell: impl Fn(&str) -> Result<CellPos, Problem>,
    ) -> Result<EffectOrStep, Problem> {
        if !needs_scene(text) {
            let effect = self.effect(text, source, cell)?;
            if is_at_once || !matches!(effect, Effect::Set(_) | Effect::Say(_)) {
                return Ok(EffectOrStep::Effect(effect));
            }
        }
        self.step(text, source).map(EffectOrStep::Step)
    }

    fn effect(
        &mut self,
        text: &str,
        source: &Source,
        cell: impl Fn(&str) -> Result<CellPos, Problem>,
    ) -> Result<Effect, Problem> {
        let pack = &self.pack;
        Ok(match words(text).split_whitespace().collect::<Vec<_>>()[..] {
            ["open", side] => {
                let found = Dir::ALL.into_iter().find(|dir| dir.name() == side);
                let unknown = || source.unknown("side", side, Dir::ALL.map(Dir::name));
                Effect::Open(found.ok_or_else(unknown)?)
            }
            ["put", name, at] => Effect::Put(cell(at)?, Some(pack.objects.find(name, source)?)),
            ["remove", at] => Effect::Put(cell(at)?, None),
            ["drop", name, at] => Effect::Drop(cell(at)?, pack.items.find(name, source)?),
            ["spawn", name, at] => Effect::Spawn(cell(at)?, pack.species.find(name, source)?),
            ["say", name] => Effect::Say(pack.dialogues.find(name, source)?),
            [verb, ..] if Change::is_verb(verb) => Effect::Set(self.change(text, source)?),
            ["secret"] => Effect::Secret,
            _ => {
                let problem = source.problem(format!("`{text}` is not an effect")).remedy(
                    "use `open SIDE`, `put OBJECT X,Y`, `remove X,Y`, `drop ITEM X,Y`, \
                         `spawn ACTOR X,Y`, `say DIALOGUE`, `set FLAG`, `secret`, or a step of a scene \
                         such as `wait 30`",
                );
                let effects = ["open", "put", "remove", "drop", "spawn", "secret"];
                return Err(respelled(problem, text, &effects));
            }
        })
    }
}

/// Closes up `3, 4`, so that a cell is one word.
fn words(text: &str) -> String {
    text.split(',').map(str::trim).collect::<Vec<_>>().join(",")
}
