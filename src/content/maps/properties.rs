//! Tiled's custom properties: what they say, what they inherit, and which of them are ours.

use std::collections::BTreeMap;

use super::project::CustomTypes;
use crate::content::xml::{Element, Value};
use crate::content::{Loader, Problem};

/// The properties whose value can be chosen as a file, which then stands for its name.
const NAMED_BY_FILE: [&str; 3] = ["to", "tune", "species"];

/// What Tiled stores in a property.
#[derive(Clone, PartialEq, Eq)]
pub enum Kind {
    /// Text, a number, a truth value or a choice from an enum.
    Plain,
    File,
    /// The ID of an object of the same map.
    Object,
    List,
    /// With the names of the members that are set.
    Class(Vec<String>),
    /// The number of a choice from an enum that no project file of the pack defines.
    UnknownEnum,
}

#[derive(Clone)]
pub struct Property {
    pub value: Value,
    pub kind: Kind,
    /// Whether it is from a tile or a class. Those may be shared with another game, so one that
    /// makes no sense here is only warned of.
    pub is_inherited: bool,
    /// Whether it replaced another whose name differs only in letter case.
    is_repeated: bool,
}

impl Property {
    /// `kind` and `custom_type` are Tiled's names for the type of `value`.
    pub fn new(
        name: &str,
        mut value: Value,
        kind: &str,
        custom_type: Option<&str>,
        types: &CustomTypes,
    ) -> Self {
        let kind = match (kind, custom_type) {
            ("int", Some(custom_type)) => match types.choice(custom_type, &value.text) {
                Some(choice) => {
                    value.text = choice;
                    Kind::Plain
                }
                None => Kind::UnknownEnum,
            },
            ("file", _) if NAMED_BY_FILE.contains(&name) => {
                let file = value.text.rsplit(['/', '\\']).next().unwrap_or_default();
                if let Some((stem, _)) = file.rsplit_once('.') {
                    value = value.part(stem);
                }
                Kind::Plain
            }
            ("file", _) => Kind::File,
            ("object", _) if value.text == "0" => {
                value.text.clear();
                Kind::Plain
            }
            ("object", _) => Kind::Object,
            ("list", _) => Kind::List,
            ("class", _) => Kind::Class(Vec::new()),
            _ => Kind::Plain,
        };
        Self { value, kind, is_inherited: false, is_repeated: false }
    }

    /// Lets `parse` read the value. If that is of a type that we do not read, the type is blamed.
    pub fn parse<T>(
        &self,
        loader: &mut Loader,
        parse: impl FnOnce(&mut Loader, &Value) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        match (parse(loader, &self.value), self.wrong_kind()) {
            (parsed, None) => parsed,
            (Err(_), Some(problem)) => Err(problem),
            (parsed, Some(problem)) => {
                loader.warn(problem);
                parsed
            }
        }
    }

    /// Like [`Self::parse`] for a property that can be done without, noting any problem.
    pub fn attempt<T>(
        &self,
        loader: &mut Loader,
        parse: impl FnOnce(&mut Loader, &Value) -> Result<T, Problem>,
    ) -> Option<T> {
        match self.parse(loader, parse) {
            Err(problem) if self.is_inherited => {
                let cause = format!("{}, so this property is not used", problem.cause);
                loader.warn(Problem { cause, ..problem });
                None
            }
            parsed => loader.problems.take(parsed),
        }
    }

    fn wrong_kind(&self) -> Option<Problem> {
        let retype = "make it a string";
        let (what, remedy) = match self.kind {
            Kind::Plain => return None,
            Kind::File => ("a file, which is not opened", retype),
            Kind::Object => ("a reference to an object", "only `to` can be, to a named entrance"),
            Kind::List => ("a list, which is not read", retype),
            Kind::Class(_) => ("a class, whose members are not read", retype),
            Kind::UnknownEnum => (
                "a choice from an enum that the pack does not define",
                "keep the .tiled-project file in the pack's top folder, or save the enum as strings",
            ),
        };
        Some(self.value.source.problem(format!("this property is {what}")).remedy(remedy))
    }
}

/// By name, in lower case.
#[derive(Clone, Default)]
pub struct Properties(pub BTreeMap<String, Property>);

impl Properties {
    /// Those that are written in `owner` itself.
    pub fn read(owner: Element, types: &CustomTypes) -> Self {
        let mut properties = Self::default();
        for (name, element) in listed(owner) {
            // A value of several lines is written as text.
            let text = element.attribute("value").map_or_else(|| element.text(), str::to_owned);
            let value = Value::new(&text, element.source());
            let kind = element.attribute("type").unwrap_or_default();
            let custom_type = element.attribute("propertytype");
            let mut property = Property::new(&name, value, kind, custom_type, types);
            if let Kind::Class(members) = &mut property.kind {
                members.extend(listed(element).map(|(name, _)| name));
            }
            property.is_repeated = properties.0.contains_key(&name);
            properties.0.insert(name, property);
        }
        properties
    }

    /// Those of `owner`, over the defaults of its class. Tiled calls such an owner `usage`.
    pub fn with_defaults(owner: Element, usage: &str, types: &CustomTypes) -> Self {
        let mut properties = Self::read(owner, types);
        properties.inherit(types.defaults(usage, owner.class().unwrap_or_default()));
        properties
    }

    /// Adds each of `others` that is not set here.
    pub fn inherit<'a>(&mut self, others: impl Iterator<Item = (&'a String, &'a Property)>) {
        for (name, property) in others {
            let inherited = || Property { is_inherited: true, ..property.clone() };
            self.0.entry(name.clone()).or_insert_with(inherited);
        }
    }

    /// The property called `name`, unless it is absent or left empty.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.0.get(name).filter(|property| !property.value.text.is_empty())
    }

    /// What `parse` makes of the property called `name`, if there is one. A problem is noted.
    pub fn optional<T>(
        &self,
        loader: &mut Loader,
        name: &str,
        parse: impl FnOnce(&mut Loader, &Value) -> Result<T, Problem>,
    ) -> Option<T> {
        self.get(name)?.attempt(loader, parse)
    }

    /// Reports each property that looks meant for this game but is not read. Others are ignored.
    pub fn validate(&self, names: &Names, loader: &mut Loader) {
        for (name, property) in &self.0 {
            let source = &property.value.source;
            if names.has(name) {
                if property.is_repeated {
                    let cause = format!("`{name}` is given twice, and only this one is used");
                    loader.warn(source.problem(cause).remedy("remove one of them"));
                }
                if matches!(property.kind, Kind::List | Kind::Class(_))
                    && let Some(problem) = property.wrong_kind()
                {
                    loader.warn(problem);
                }
            } else if let Some(remedy) = names.remedy(name, property) {
                let cause = format!("there is no {} property called `{name}`", names.owner);
                let problem = source.problem(cause).remedy(remedy);
                if names.is_strict && !property.is_inherited {
                    loader.problems.push(problem);
                } else {
                    loader.warn(problem);
                }
            }
        }
    }
}

fn listed(owner: Element<'_>) -> impl Iterator<Item = (String, Element<'_>)> {
    let elements = owner.children("properties").flat_map(|list| list.children("property"));
    elements.map(|it| (it.attribute("name").unwrap_or_default().trim().to_lowercase(), it))
}

/// The names of the properties that are read on one kind of owner.
pub struct Names<'a> {
    /// What messages call the owner.
    pub owner: &'a str,
    /// `mood-1` stands for every number.
    pub known: &'a [&'a str],
    /// Names that are ours on other owners and easily put on this one, and where they belong.
    pub misplaced: &'a [(&'a [&'a str], &'a str)],
    /// Whether a typo in a name stops the pack from loading.
    pub is_strict: bool,
}

impl Names<'_> {
    fn has(&self, name: &str) -> bool {
        self.known.contains(&numbered_one(name))
    }

    /// What to do about the unknown property `name`, unless it is someone else's.
    fn remedy(&self, name: &str, property: &Property) -> Option<String> {
        let is_set = !property.value.text.is_empty();
        let home = self.misplaced.iter().find(|(names, _)| names.contains(&numbered_one(name)));
        if let Some((_, home)) = home {
            return is_set.then(|| format!("it belongs on {home}"));
        }
        if let Kind::Class(members) = &property.kind
            && let Some(member) = members.iter().find(|member| self.has(member))
        {
            return Some(format!("make its member `{member}` a property by itself"));
        }
        let is_meant = |known: &str| match known.strip_suffix("-1") {
            Some(stem) => {
                let word = name.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
                word == stem || is_near(word, stem) && name.ends_with(|it: char| it.is_numeric())
            }
            None => is_near(name, known),
        };
        let meant = self.known.iter().find(|known| is_meant(known))?;
        Some(format!("did you mean `{meant}`?"))
    }
}

/// The N of `mood-N`.
pub fn mood_number(name: &str) -> Option<u32> {
    name.strip_prefix("mood-")?.parse().ok()
}

fn numbered_one(name: &str) -> &str {
    if mood_number(name).is_some() { "mood-1" } else { name }
}

/// Whether `name` is a likely typo of `ours`.
pub fn is_near(name: &str, ours: &str) -> bool {
    const LONG_NAME: usize = 7;
    let most_typos = if ours.len() >= LONG_NAME { 2 } else { 1 };
    // Another first letter nearly always makes another word: `next`, `park`, `seeds`.
    name.len().abs_diff(ours.len()) <= most_typos
        && name.chars().next() == ours.chars().next()
        && strsim::osa_distance(name, ours) <= most_typos
}
