//! What an object records when it is struck for good, such as a lamp that is counted.
//!
//! Each such object gets a lasting trigger, so saves, the checker and the autoplayer treat it as
//! they do any other.

use super::{Change, Effect, Loader, Name, Room, TomlFile, Trigger, When};

impl Loader<'_> {
    /// Reads an object's `then`.
    pub(super) fn object_effects(&mut self, file: &TomlFile, texts: &[Name]) -> Vec<Effect> {
        let read = |text: &Name| {
            let source = file.at(text);
            let verb = text.get_ref().split_whitespace().next().unwrap_or_default();
            self.attempt(|loader| match Change::is_verb(verb) {
                true => loader.change(text.get_ref(), &source),
                false => {
                    let problem = source.problem(format!("an object cannot do `{text}`"));
                    Err(problem.remedy("write a change, such as `set FLAG` or `add VARIABLE 1`"))
                }
            })
        };
        texts.iter().filter_map(read).map(Effect::Set).collect()
    }
}

impl Room {
    /// Adds the trigger of each drawn object that has a `then`.
    pub(super) fn add_object_triggers(&mut self, loader: &mut Loader) {
        let objects = &loader.pack.objects;
        let put = self.effects().filter_map(|effect| match *effect {
            Effect::Put(_, object) => object,
            _ => None,
        });
        let hidden = self.props.values().filter_map(|prop| prop.hides);
        let late = put.chain(hidden).find(|&id| !objects[id].then.is_empty());
        let warning = late.map(|id| {
            let name = objects.name(id);
            let cause = format!("`{name}` appears only during play, so its `then` does nothing");
            self.source.problem(cause).remedy("draw it in the room from the start")
        });
        for (at, cell) in self.grid.iter() {
            let Some(id) = cell.object.filter(|&id| !objects[id].then.is_empty()) else { continue };
            self.triggers.push(Trigger {
                name: format!("{} in cell {},{}", objects.name(id), at.x, at.y),
                when: When::Changed(at),
                needs: Default::default(),
                lasting: true,
                effects: objects[id].then.clone(),
                source: self.source.clone(),
            });
        }
        if let Some(warning) = warning {
            loader.warn(warning);
        }
    }
}
