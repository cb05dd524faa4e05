//! The custom types of a `.tiled-project` file: classes with default properties, and enums.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::properties::{Kind, Properties, Property};
use crate::content::xml::Value;
use crate::content::{Lines, Loader, Problem, Source, TILED_PROJECT, digest};

/// Far more than any project has, and little enough that its JSON fits in memory.
const SIZE_LIMIT: usize = 4 << 20;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project<'a> {
    #[serde(borrow)]
    property_types: Vec<CustomType<'a>>,
    object_types_file: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CustomType<'a> {
    name: String,
    /// What can be of this class: `map`, `object`, `tile` and so on.
    use_as: Vec<String>,
    #[serde(borrow)]
    members: Vec<Member<'a>>,
    values: Vec<String>,
    values_as_flags: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Member<'a> {
    /// Borrowed from the file's text, which is how its line is found.
    #[serde(borrow)]
    name: Cow<'a, str>,
    r#type: String,
    property_type: Option<String>,
    value: serde_json::Value,
}

struct Enum {
    values: Vec<String>,
    /// Whether several can be chosen, a bit each.
    is_flags: bool,
}

/// The types of every project file in a pack.
#[derive(Default)]
pub struct CustomTypes {
    /// By name: what can be of the class, and its members.
    classes: HashMap<String, (Vec<String>, Properties)>,
    enums: HashMap<String, Enum>,
}

impl CustomTypes {
    /// Reads every project file. A pack plays without one that cannot be read.
    pub fn read(loader: &mut Loader) -> Self {
        let mut types = Self::default();
        for path in loader.files.paths().iter().filter(|path| path.ends_with(TILED_PROJECT)) {
            let added = loader.files.text(path).and_then(|text| types.add(loader, path, &text));
            if let Err(problem) = added {
                loader.warn(problem);
            }
        }
        types
    }

    fn add(&mut self, loader: &mut Loader, path: &str, text: &str) -> Result<(), Problem> {
        let unused = |why: &str| Problem::new(path, format!("{why}, so its types are not used"));
        if text.len() > SIZE_LIMIT {
            return Err(unused("this project is past the limit of 4 MiB"));
        }
        let project: Project = serde_json::from_str(text).map_err(|error| {
            unused("this project is damaged").line(error.line()).remedy("save it again in Tiled")
        })?;
        // A project with no types is left out of the pack's hash.
        if project.property_types.is_empty() {
            loader.files.ignore(path);
        }
        if !project.object_types_file.is_empty() {
            loader.warn(object_types_unused(path));
        }
        // The rest of a project is the editor's own, and one with no types is no part of the game.
        if project.property_types.is_empty() {
            loader.files.ignore(path);
        }
        let types = serde_json::to_vec(&project.property_types).expect("types are plain data");
        loader.files.note_meaning(path, digest::of_parts([types]));
        for custom in project.property_types.iter().filter(|it| !it.values.is_empty()) {
            let choices = Enum { values: custom.values.clone(), is_flags: custom.values_as_flags };
            self.enums.entry(custom.name.clone()).or_insert(choices);
        }
        let lines = Lines::new(path, text);
        for class in project.property_types.into_iter().filter(|it| !it.members.is_empty()) {
            if self.classes.contains_key(&class.name) {
                let cause = format!("another class is called `{}`, and is used", class.name);
                loader.warn(Problem::new(path, cause).remedy("keep one project file in the pack"));
                continue;
            }
            let members = class.members.iter().map(|member| {
                let source = match member.name {
                    Cow::Borrowed(name) => lines.at(name.as_ptr().addr() - text.as_ptr().addr()),
                    Cow::Owned(_) => Source::new(path),
                };
                self.default_of(member, source)
            });
            let members = Properties(members.collect());
            self.classes.insert(class.name, (class.use_as, members));
        }
        Ok(())
    }

    fn default_of(&self, member: &Member, source: Source) -> (String, Property) {
        use serde_json::Value::{Bool, Number, String as Text};
        let name = member.name.trim().to_lowercase();
        let value = match &member.value {
            Text(text) => Value::new(text, source),
            plain @ (Bool(_) | Number(_)) => Value::new(&plain.to_string(), source),
            _ => Value::new("", source),
        };
        let custom_type = member.property_type.as_deref();
        let mut property = Property::new(&name, value, &member.r#type, custom_type, self);
        if let (Kind::Class(names), Some(set)) = (&mut property.kind, member.value.as_object()) {
            names.extend(set.keys().map(|key| key.to_lowercase()));
        }
        (name, property)
    }

    /// The members of `class`, if Tiled lets what it calls a `usage` be of that class.
    pub fn defaults(&self, usage: &str, class: &str) -> impl Iterator<Item = (&String, &Property)> {
        let class = self.classes.get(class).filter(|(uses, _)| uses.iter().any(|it| it == usage));
        class.into_iter().flat_map(|(_, members)| &members.0)
    }

    /// What Tiled shows for the choice from the enum `name` that is saved as `number`.
    pub fn choice(&self, name: &str, number: &str) -> Option<String> {
        let Enum { values, is_flags } = self.enums.get(name)?;
        let number: u32 = number.parse().ok()?;
        if !is_flags {
            return values.get(number as usize).cloned();
        }
        let chosen = (0..u32::BITS).zip(values).filter(|(bit, _)| number >> bit & 1 == 1);
        Some(chosen.map(|(_, value)| value.as_str()).collect::<Vec<_>>().join(","))
    }
}

/// The warning for the file at `path`, which has or names the object types of Tiled before 1.9.
pub fn object_types_unused(path: &str) -> Problem {
    let problem = Problem::new(path, "the default properties of object types are not used");
    problem.remedy("import them as classes in Tiled 1.9 or later (View > Custom Types Editor)")
}
