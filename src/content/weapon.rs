//! The ways of hitting something, by the names that objects and actors know them by.

use serde::{Deserialize, Serialize};

use super::problem::PLACEHOLDER;
use super::{Loader, Name, Problem, Source, TomlFile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    #[default]
    Sword,
    Dash,
    /// Anything lifted and thrown.
    Thrown,
    Boomerang,
    Arrow,
    /// The lantern's flame, and anything that burns.
    Fire,
    Bomb,
    Grapple,
    /// One that a tool of the pack names, by its index in [`Weapons`].
    Custom(u8),
}

const STANDARD: [(&str, Weapon); 8] = [
    ("sword", Weapon::Sword),
    ("dash", Weapon::Dash),
    ("thrown", Weapon::Thrown),
    ("boomerang", Weapon::Boomerang),
    ("arrow", Weapon::Arrow),
    ("fire", Weapon::Fire),
    ("bomb", Weapon::Bomb),
    ("grapple", Weapon::Grapple),
];

/// All that decides what one hit does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub weapon: Weapon,
    pub damage: u8,
    /// Whether it stuns, in place of knocking back.
    pub stuns: bool,
    /// Whether a guard in front is no help against it.
    pub passes_shields: bool,
    /// Whether it is alight, and so hits as [`Weapon::Fire`] too.
    pub burns: bool,
}

impl Strike {
    pub fn plain(weapon: Weapon, damage: u8) -> Self {
        Self { weapon, damage, ..Self::default() }
    }

    /// Each weapon that it counts as.
    pub fn weapons(self) -> impl Iterator<Item = Weapon> {
        std::iter::once(self.weapon).chain(self.is_alight().then_some(Weapon::Fire))
    }

    pub fn is_one_of(self, weapons: &[Weapon]) -> bool {
        self.weapons().any(|weapon| weapons.contains(&weapon))
    }

    pub fn is_fire(self) -> bool {
        self.is_one_of(&[Weapon::Fire])
    }

    /// Whether it carries a flame, rather than being one.
    pub fn is_alight(self) -> bool {
        self.burns && self.weapon != Weapon::Fire
    }
}

/// The names of a pack's own weapons.
#[derive(Clone, Debug, Default)]
pub struct Weapons {
    custom: Vec<String>,
    /// Whether a file that may name more could not be read.
    pub(super) is_incomplete: bool,
}

impl Weapons {
    fn named(&self, name: &str) -> Option<Weapon> {
        self.all().find(|&(known, _)| known == name).map(|(_, weapon)| weapon)
    }

    fn all(&self) -> impl Iterator<Item = (&str, Weapon)> {
        let custom = self.custom.iter().zip(0..=u8::MAX);
        STANDARD.into_iter().chain(custom.map(|(name, index)| (&name[..], Weapon::Custom(index))))
    }

    /// The weapon called `name`, which is made if it is new.
    pub(super) fn declare(&mut self, name: &str, source: &Source) -> Result<Weapon, Problem> {
        if let Some(weapon) = self.named(name) {
            return Ok(weapon);
        }
        let is_meant = |&(known, _): &(&str, Weapon)| known.eq_ignore_ascii_case(name.trim());
        if self.all().any(|it| is_meant(&it)) {
            return Err(source.unknown("weapon", name, self.all().filter(is_meant).map(|it| it.0)));
        }
        let index = u8::try_from(self.custom.len())
            .map_err(|_| source.problem("a pack is limited to 256 weapons of its own"))?;
        self.custom.push(name.to_owned());
        Ok(Weapon::Custom(index))
    }

    /// The weapon that `file` refers to as `name`.
    pub(super) fn find(&self, file: &TomlFile, name: &Name) -> Result<Weapon, Problem> {
        let source = file.at(name);
        self.named(name.get_ref()).ok_or_else(|| match self.is_incomplete {
            true => source.problem(PLACEHOLDER),
            false => source.unknown("weapon", name.get_ref(), self.all().map(|(name, _)| name)),
        })
    }
}

impl Loader<'_> {
    /// The weapons that a list names. Unknown names are noted.
    pub(super) fn weapons(&mut self, file: &TomlFile, names: &[Name]) -> Vec<Weapon> {
        let found = |name| self.problems.take(self.pack.weapons.find(file, name));
        names.iter().filter_map(found).collect()
    }
}
