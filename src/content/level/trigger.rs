//! Triggers joined to effects, and the words that dungeons and maps both write them in.

use crate::content::{
    CellPos, Condition, Dialogue, Dir, Flag, Id, Item, Loader, Object, Problem, Source, Species,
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
    Set(Id<Flag>),
    /// Shows a dialogue to the heroes in the room.
    Say(Id<Dialogue>),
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
    /// the first mistake, and notes any others.
    pub fn effects(
        &mut self,
        text: &str,
        source: &Source,
        cell: impl Fn(&str) -> Result<CellPos, Problem>,
    ) -> Result<Vec<Effect>, Problem> {
        let texts = text.split([';', '\n']).map(str::trim).filter(|text| !text.is_empty());
        let lint =
            (texts.clone().next().is_none(), "does nothing", "give it an effect, or remove it");
        self.warn_if(source, "this trigger", &[lint]);
        let effects: Vec<_> = texts.map(|text| self.effect(text, source, &cell)).collect();
        for problem in effects.iter().filter_map(|effect| effect.as_ref().err()).skip(1) {
            self.problems.push(problem.clone());
        }
        effects.into_iter().collect()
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
            ["set", name] => Effect::Set(self.flag_to_set(name, source)?),
            ["secret"] => Effect::Secret,
            _ => {
                return Err(source.problem(format!("`{text}` is not an effect")).remedy(
                    "use `open SIDE`, `put OBJECT X,Y`, `remove X,Y`, `drop ITEM X,Y`, \
                         `spawn ACTOR X,Y`, `say DIALOGUE`, `set FLAG` or `secret`",
                ));
            }
        })
    }
}

/// Closes up `3, 4`, so that a cell is one word.
fn words(text: &str) -> String {
    text.split(',').map(str::trim).collect::<Vec<_>>().join(",")
}
