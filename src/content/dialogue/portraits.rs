//! The faces that are shown beside speeches.

use std::collections::{BTreeMap, BTreeSet};

use super::Dialogue;
use crate::content::art::Animation;
use crate::content::{Id, Loader, Name, Pack, Problem, Rect, Source, Table, Xy};

const PATH: &str = "data/portraits.toml";
/// From the portrait's centre.
const BOUNDS: Rect = Rect::new(-16, -16, 32, 32);

/// Each speaker's portrait, by the name as it is written.
pub(super) type Portraits = BTreeMap<String, Id<Animation>>;

/// Reads `data/portraits.toml`, if there is one. `speakers` are the names that speeches use.
pub(super) fn load(loader: &mut Loader, speakers: &BTreeSet<&str>) -> Portraits {
    let has_file = loader.files.list("data", "toml").iter().any(|(_, path)| path == PATH);
    let read = has_file.then(|| loader.toml::<BTreeMap<Name, Name>>(PATH)).flatten();
    let mut portraits = Portraits::new();
    for (file, entries) in read.iter() {
        for (speaker, name) in entries {
            if !speakers.contains(speaker.get_ref().as_str()) && !loader.lacks_dialogue {
                let known = speakers.iter().copied();
                loader.warn(file.at(speaker).unknown("speaker", speaker.get_ref(), known));
            }
            let portrait = loader.attempt(|it| find(&it.pack, name.get_ref(), &file.at(name)));
            portraits.extend(portrait.map(|it| (speaker.get_ref().clone(), it)));
        }
    }
    portraits
}

/// The animation that `source` names as a portrait.
pub(super) fn find(pack: &Pack, name: &str, source: &Source) -> Result<Id<Animation>, Problem> {
    let id = pack.animations.find(name, source)?;
    let animation = &pack.animations[id];
    let mut parts = animation.frames().flat_map(|frame| &frame.parts);
    let fits = parts
        .all(|part| BOUNDS.contains(part.offset) && BOUNDS.contains(part.offset + Xy::new(7, 15)));
    if !fits || animation.large_figure.is_some() {
        let problem = source.problem(format!("`{name}` is too large for a portrait"));
        return Err(problem.remedy("keep it within 32×32"));
    }
    Ok(id)
}

impl Dialogue {
    /// Every portrait that talking might show, starting at `firsts`.
    pub(in crate::content) fn portraits_from(
        firsts: impl IntoIterator<Item = Id<Self>>,
        dialogues: &Table<Self>,
    ) -> BTreeSet<Id<Animation>> {
        let speeches = Self::speeches_from(firsts, dialogues);
        speeches.into_iter().filter_map(|(_, speech)| speech.portrait).collect()
    }
}
