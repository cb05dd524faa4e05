//! The things on object layers. They are called markers here, since an object is a pot or a chest.

use std::collections::HashMap;

use super::layer_data::Gid;
use super::map_properties::ON_THE_MAP;
use super::project::CustomTypes;
use super::properties::{Kind, Names, Properties, Property};
use super::tilesets::{Cache, ON_A_TILE, PlacedTile, TiledSets};
use crate::content::xml::{self, Element, Value};
use crate::content::{CELL, Loader, Object, Problem, Rect, Source, Table, Xy};

/// The class of a marker that is only a note to its author.
pub const COMMENT: &str = "comment";
/// The class of a hint, unless the pack has an object of that name.
pub const HINT: &str = "hint";
const HINT_PROPERTIES: &[&str] = &["when", "until", "nudge", "answer"];
const PROP_PROPERTIES: &[&str] = &["text", "dialogue", "item", "hides", "needs"];
/// Each class and its properties. An object's name is a class too, with those of `prop`.
const CLASSES: [(&str, &[&str]); 8] = [
    ("actor", &["species", "when"]),
    ("entrance", &["facing"]),
    ("portal", &["to", "needs"]),
    ("door", &["to", "needs", "text", "dialogue"]),
    ("item", &["item", "needs"]),
    ("prop", PROP_PROPERTIES),
    ("trigger", &["when", "needs", "do", "lasting"]),
    ("waypoint", &["step", "do"]),
];
const ATTRIBUTES: [&str; 13] = [
    "id", "name", "type", "class", "x", "y", "width", "height", "rotation", "opacity", "gid",
    "visible", "template",
];
const CHILDREN: [&str; 7] =
    ["properties", "point", "ellipse", "capsule", "polygon", "polyline", "text"];

/// The properties of a marker of `class`, unless there is no such class.
pub fn properties_of(class: &str, objects: &Table<Object>) -> Option<&'static [&'static str]> {
    let listed = CLASSES.iter().find(|&&(name, _)| name == class).map(|&(_, known)| known);
    listed
        .or(objects.id(class).map(|_| PROP_PROPERTIES))
        .or((class == HINT).then_some(HINT_PROPERTIES))
}

/// The properties of all classes.
pub fn all_properties() -> Vec<&'static str> {
    CLASSES.iter().flat_map(|&(_, known)| known).copied().collect()
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    /// Also a point or a tile.
    #[default]
    Rectangle,
    /// An ellipse or a capsule.
    Round,
    /// Also a polyline.
    Polygon,
}

#[derive(Clone, Default)]
pub struct Marker {
    pub source: Source,
    /// Tiled's number for it, which never changes.
    pub id: u32,
    pub name: String,
    pub class: String,
    pub properties: Properties,
    pub tile: Option<PlacedTile>,
    pub shape: Shape,
    pub is_hidden: bool,
    /// What it says, if it is a text object.
    words: Option<Value>,
    position: Xy,
    size: Xy,
    is_turned: bool,
}

impl Marker {
    /// Its box on Tiled's plane, which for a point is empty.
    pub fn area(&self) -> Rect {
        let Self { position, size, .. } = *self;
        let Some(tile) = &self.tile else {
            return Rect::new(position.x, position.y, size.x, size.y);
        };
        // A tile object with no size of its own has its tile's.
        let [width, height] = [size.x, size.y].map(|side| if side == 0 { CELL } else { side });
        let anchor = tile.set.anchor;
        let corner = position - Xy::new(width * anchor.x / 2, height * anchor.y / 2);
        Rect::new(corner.x, corner.y, width, height)
    }

    /// Whether it is a polygon, or is turned and more than a point.
    pub fn is_irregular(&self) -> bool {
        let is_point = self.size == Xy::ZERO && self.tile.is_none();
        self.shape == Shape::Polygon || self.is_turned && !is_point
    }

    /// Checks its class, and the names of its properties.
    pub fn validate(&self, loader: &mut Loader) -> Result<(), Problem> {
        let class = self.class.as_str();
        let objects = &loader.pack.objects;
        let known = properties_of(class, objects).ok_or_else(|| self.unknown_class(objects))?;
        // `title` is left out, since another tool may well use that name.
        let on_the_map = (&ON_THE_MAP.0[1..], ON_THE_MAP.1);
        let other_classes = all_properties();
        let other_classes = (&other_classes[..], "an object of another class");
        let misplaced = &[ON_A_TILE, on_the_map, other_classes];
        self.properties
            .validate(&Names { owner: class, known, misplaced, is_strict: true }, loader);
        Ok(())
    }

    fn unknown_class(&self, objects: &Table<Object>) -> Problem {
        if !self.class.is_empty() {
            let classes = CLASSES.into_iter().map(|(name, _)| name).chain([HINT, COMMENT]);
            return self.source.unknown("class", &self.class, classes.chain(objects.names()));
        }
        self.source.problem("this object has no class").remedy(match self.tile {
            Some(_) => "give it or its tile one, or paint the tile on a tile layer instead",
            None => "give it one such as `actor` or `portal`, or `comment` to ignore it",
        })
    }

    /// What `parse` makes of a property that the marker must have.
    pub fn required<T>(
        &self,
        loader: &mut Loader,
        property: &str,
        parse: impl FnOnce(&mut Loader, &Value) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let found = self.properties.get(property).ok_or_else(|| {
            let problem = self.source.problem(format!("this {} has no `{property}`", self.class));
            problem.remedy("add that as a custom property")
        })?;
        found.parse(loader, parse)
    }

    /// Like [`Self::required`], for a property that the marker's name can stand in for. A name
    /// that makes sense comes before an inherited property.
    pub fn named<T: PartialEq>(
        &self,
        loader: &mut Loader,
        property: &str,
        parse: impl Fn(&mut Loader, &Value) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let given = self.properties.get(property);
        if self.name.is_empty() || given.is_some_and(|it| !it.is_inherited) {
            return self.required(loader, property, parse);
        }
        let by_name = parse(loader, &Value::new(&self.name, self.source.clone()));
        let Some(inherited) = given else { return by_name };
        let (by_name, by_property) = match (by_name, inherited.parse(loader, parse)) {
            (Ok(by_name), Ok(by_property)) => (by_name, by_property),
            (by_name, by_property) => return by_name.or(by_property),
        };
        if by_name != by_property {
            let cause =
                format!("this `{property}` is not used by an object whose name gives another");
            loader.warn(inherited.value.source.problem(cause).remedy("clear one of the two"));
        }
        Ok(by_name)
    }

    /// This marker with whatever `object` says in place of its own.
    fn overridden(
        mut self,
        loader: &mut Loader,
        object: Element,
        sets: &TiledSets,
        types: &CustomTypes,
    ) -> Result<Self, Problem> {
        object.allow(&ATTRIBUTES, &CHILDREN, &mut loader.pack.warnings);
        let pair = |x, y, usual: Xy| -> Result<Xy, Problem> {
            Ok(Xy::new(object.signed(x)?.unwrap_or(usual.x), object.signed(y)?.unwrap_or(usual.y)))
        };
        let shape = object.elements().find_map(|child| match child.tag() {
            "point" | "text" => Some(Shape::Rectangle),
            "ellipse" | "capsule" => Some(Shape::Round),
            "polygon" | "polyline" => Some(Shape::Polygon),
            _ => None,
        });
        let gid = Gid(object.count("gid")?);
        let words = object.child("text").map(|text| Value::new(&text.text(), text.source()));
        self.properties.0.extend(Properties::read(object, types).0);
        Ok(Self {
            source: object.source(),
            id: object.count("id")?,
            name: object.attribute("name").map_or(self.name, |name| name.trim().to_owned()),
            class: object.class().map_or(self.class, str::to_owned),
            tile: sets.placed(gid).filter(|_| gid.number() != 0).or(self.tile),
            shape: shape.unwrap_or(self.shape),
            is_hidden: object.attribute("visible").map_or(self.is_hidden, |it| it == "0"),
            words: words.or(self.words),
            position: pair("x", "y", Xy::ZERO)?,
            size: pair("width", "height", self.size)?,
            is_turned: object.signed("rotation")?.map_or(self.is_turned, |it| it % 360 != 0),
            properties: self.properties,
        })
    }

    /// Takes what it still lacks from its tile, and then from its class.
    fn inherit(&mut self, template: &Self, types: &CustomTypes, objects: &Table<Object>) {
        if self.class.is_empty() {
            let tiles = [&self.tile, &template.tile].into_iter().flatten();
            let classes: Vec<_> = tiles.filter_map(|tile| Some(&tile.info()?.class)).collect();
            let is_known =
                |class: &&&String| properties_of(&class.to_lowercase(), objects).is_some();
            let implied = classes.iter().find(is_known).or(classes.first());
            let comment = self.words.as_ref().map_or("", |_| COMMENT);
            self.class = implied.map_or(comment, |class| class).to_owned();
        }
        let own = self.properties.clone();
        if let Some(words) = self.words.clone().filter(|_| self.class.eq_ignore_ascii_case("sign"))
        {
            let text = Property::new("text", words, "string", None, types);
            self.properties.inherit([(&"text".to_owned(), &text)].into_iter());
        }
        // The defaults of the tile's class reach the marker only if that is its class too.
        let of_tile = self.tile.iter().filter_map(PlacedTile::info).flat_map(|it| &it.properties.0);
        self.properties.inherit(of_tile.filter(|(_, property)| !property.is_inherited));
        self.properties.inherit(types.defaults("object", &self.class));
        self.class = self.class.to_lowercase();

        // `terrain` applies only to painted tiles, and a marker's own text or dialogue hides an
        // inherited one.
        let is_overruled = |name: &str| match name {
            "terrain" => true,
            "text" => own.get("dialogue").is_some(),
            "dialogue" => own.get("text").is_some(),
            _ => false,
        };
        self.properties.0.retain(|name, property| !property.is_inherited || !is_overruled(name));
    }
}

/// Reads the `objects` of the map called `place`, each moved by its layer's offset and filled in
/// from its template, tile and class. Comments are left out.
pub fn read(
    loader: &mut Loader,
    cache: &mut Cache,
    sets: &TiledSets,
    objects: &[(Element, Xy)],
    place: &str,
) -> Vec<Marker> {
    let plain = Some(Marker::default());
    let mut templates: HashMap<&str, Option<Marker>> = HashMap::new();
    let mut markers = Vec::new();
    for &(object, offset) in objects {
        let read = || loader.attempt(|loader| template(loader, cache, object));
        let base = match object.attribute("template") {
            Some(name) => &*templates.entry(name).or_insert_with(read),
            None => &plain,
        };
        let Some(base) = base else { continue };
        let marker = loader.attempt(|it| base.clone().overridden(it, object, sets, &cache.types));
        let Some(mut marker) = marker else { continue };
        marker.position = marker.position + offset;
        marker.inherit(base, &cache.types, &loader.pack.objects);
        // What it lacks may be in a tileset that could not be read, which has been reported.
        let is_in_doubt = |tile: &PlacedTile| !tile.set.is_usable && tile.info().is_none();
        let is_in_doubt = marker.class.is_empty() && marker.tile.as_ref().is_some_and(is_in_doubt);
        if marker.class != COMMENT && !is_in_doubt {
            markers.push(marker);
        }
    }
    follow_references(&mut markers, place);
    markers
}

fn template(loader: &mut Loader, cache: &mut Cache, user: Element) -> Result<Marker, Problem> {
    let files = loader.files;
    xml::read(files, &user.require("template")?.path(files)?, "template", |template| {
        let empty = || template.problem("this template has no object");
        let object = template.child("object").ok_or_else(empty)?;
        let sets = TiledSets::read(loader, cache, template);
        Marker::default().overridden(loader, object, &sets, &cache.types)
    })
}

/// Turns each `to` that refers to a named entrance into `PLACE/ENTRANCE`.
fn follow_references(markers: &mut [Marker], place: &str) {
    let entrances = markers.iter().filter(|it| it.class == "entrance" && !it.name.is_empty());
    let entrances: HashMap<_, _> =
        entrances.map(|it| (it.id.to_string(), it.name.clone())).collect();
    for to in markers.iter_mut().filter_map(|marker| marker.properties.0.get_mut("to")) {
        if let Some(name) = entrances.get(&to.value.text).filter(|_| to.kind == Kind::Object) {
            to.value.text = format!("{place}/{name}");
            to.kind = Kind::Plain;
        }
    }
}
