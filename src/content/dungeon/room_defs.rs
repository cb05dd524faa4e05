//! A layout's `RoomDefs`: the picture of each floor, and a second picture of what stands on it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::drawing::{self, Drawing, Legend, Symbol, floor_cells};
use super::floor_plan::FloorPlan;
use super::placement;
use super::theme::Theme;
use crate::content::xml::Element;
use crate::content::{CellPos, Loader, Problems, Source};

/// What a symbol in a `dataFile` stands for.
#[derive(Clone, Copy)]
pub enum Meaning<'a> {
    Nothing,
    /// One of the room's `enemy`.
    Enemy,
    /// An entry of the `DataPalette`, placed as if it were written with `at`.
    Thing(Element<'a>),
}

pub struct RoomDef<'a> {
    pub element: Element<'a>,
    /// Its own or the layout's. `None` if it could not be read.
    pub theme: Option<Rc<Theme>>,
    /// `None` if it could not be read, which has been reported.
    pub floor: Option<(Drawing, FloorPlan)>,
    /// Each cell of the `dataFile`.
    pub data: Vec<(CellPos, Meaning<'a>, Source)>,
}

/// Reads every `RoomDef` under `root`, by name.
pub fn read<'a>(
    loader: &mut Loader,
    root: Element<'a>,
    layout_theme: Option<Rc<Theme>>,
) -> BTreeMap<String, RoomDef<'a>> {
    let legend = data_legend(root, &mut loader.problems);
    let mut defs = BTreeMap::new();
    let mut themes = BTreeMap::new();
    for list in root.children("RoomDefs") {
        list.allow(&[], &["RoomDef"], &mut loader.problems);
        for element in list.children("RoomDef") {
            let theme = element.get("dungeonData").map_or(layout_theme.clone(), |reference| {
                let read = || Theme::read(loader, &reference).map(Rc::new);
                themes.entry(reference.text.clone()).or_insert_with(read).clone()
            });
            let problems = &mut loader.problems;
            let attributes = ["name", "roomFile", "dataFile", "dungeonData"];
            element.allow(&attributes, &placement::tags(), problems);
            let references = [problems.take(element.require("roomFile")), element.get("dataFile")];
            let [floor, data] = references.map(|reference| {
                let path = loader.problems.take(reference?.path(loader.files))?;
                Drawing::read(loader, &path)
            });
            let problems = &mut loader.problems;
            let plan = floor
                .as_ref()
                .zip(theme.as_deref())
                .and_then(|it| FloorPlan::new(it.0, it.1, problems));
            let data = data.and_then(|data| {
                let list = format!("the `DataPalette` of {}", root.source().file);
                let cells = floor_cells().zip(data.decode(&legend, &list, problems)?).zip(data.0);
                Some(cells.map(|((at, meaning), (_, source))| (at, meaning, source)).collect())
            });
            let def =
                RoomDef { element, theme, floor: floor.zip(plan), data: data.unwrap_or_default() };
            if let Some(name) = problems.take(element.require("name"))
                && defs.insert(name.text.clone(), def).is_some()
            {
                problems.push(name.taken("`RoomDef`"));
            }
        }
    }
    defs
}

/// The `DataPalette`, over the symbols that need no declaring.
fn data_legend<'a>(root: Element<'a>, problems: &mut Problems) -> Legend<Meaning<'a>> {
    let mut declared = Legend::new();
    for palette in root.children("DataPalette") {
        palette.allow(&[], &placement::placed_tags(), problems);
        for entry in palette.elements().filter(|it| placement::placed_tags().contains(&it.tag())) {
            placement::allow(entry, &["color", "char"], problems);
            drawing::declare(&mut declared, entry, Meaning::Thing(entry), problems);
        }
    }
    let mut legend = Legend::from([
        (Symbol::Transparent, Meaning::Nothing),
        (Symbol::Colour([0, 0, 0]), Meaning::Nothing),
        (Symbol::Colour([255, 255, 255]), Meaning::Nothing),
        (Symbol::Character('.'), Meaning::Nothing),
        (Symbol::Colour([255, 0, 0]), Meaning::Enemy),
        (Symbol::Character('e'), Meaning::Enemy),
    ]);
    legend.append(&mut declared);
    legend
}
