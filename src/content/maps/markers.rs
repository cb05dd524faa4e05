//! The things on object layers. They are called markers here, since an object is a pot or a chest.

use std::collections::HashMap;

use super::data::Gid;
use super::tiled::Properties;
use super::tilesets::{Images, TiledSets};
use crate::content::xml::{self, Element, Value};
use crate::content::{Loader, Problem, Rect, Source, Xy};

/// The class of a marker that is only a note to its author.
pub const COMMENT: &str = "comment";

#[derive(Clone, Default)]
pub struct Marker {
    pub source: Source,
    /// Tiled's number for it, which never changes.
    pub id: u32,
    pub name: String,
    pub class: String,
    pub properties: Properties,
    position: Xy,
    size: Xy,
    /// The point that `position` gives, in halves of `size`.
    anchor: Xy,
    /// Whether it is turned, or a polygon.
    pub is_irregular: bool,
}

impl Marker {
    /// Its box on Tiled's plane, which for a point is empty.
    pub fn area(&self) -> Rect {
        let Self { position, size, anchor, .. } = *self;
        let corner = position - Xy::new(size.x * anchor.x / 2, size.y * anchor.y / 2);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn required(&self, property: &str) -> Result<&Value, Problem> {
        self.properties.get(property).ok_or_else(|| {
            let problem = self.source.problem(format!("this {} has no `{property}`", self.class));
            problem.remedy("add that as a custom property")
        })
    }

    /// A property for which the marker's name can stand in.
    pub fn named(&self, property: &str) -> Result<Value, Problem> {
        match self.required(property) {
            Err(_) if !self.name.is_empty() => Ok(Value::new(&self.name, self.source.clone())),
            found => found.cloned(),
        }
    }

    /// This marker with whatever `object` says in place of its own.
    fn overridden(mut self, object: Element, sets: &TiledSets) -> Result<Self, Problem> {
        let gid = Gid(object.count("gid")?);
        if let Some((set, _)) = sets.locate(gid) {
            self.anchor = set.anchor;
        }
        let pair = |x, y, usual: Xy| -> Result<Xy, Problem> {
            Ok(Xy::new(object.signed(x)?.unwrap_or(usual.x), object.signed(y)?.unwrap_or(usual.y)))
        };
        let has = |shape| object.child(shape).is_some();
        let implied = sets.info(gid).map(|tile| tile.class.as_str());
        let implied = implied.or(has("text").then_some(COMMENT)).filter(|_| self.class.is_empty());
        let is_turned = object.signed("rotation")?.is_some_and(|degrees| degrees % 360 != 0);
        self.properties.0.extend(object.properties().0);
        Ok(Self {
            source: object.source(),
            id: object.count("id")?,
            name: object.attribute("name").map_or(self.name, |name| name.trim().to_owned()),
            class: object.class().or(implied).map_or(self.class, str::to_lowercase),
            position: pair("x", "y", Xy::ZERO)?,
            size: pair("width", "height", self.size)?,
            is_irregular: self.is_irregular || is_turned || has("polygon") || has("polyline"),
            ..self
        })
    }
}

/// Reads `objects`, each moved by its layer's offset and filled in from its template.
pub fn read(
    loader: &mut Loader,
    images: &mut Images,
    sets: &TiledSets,
    objects: &[(Element, Xy)],
) -> Vec<Marker> {
    let mut templates: HashMap<&str, Result<Marker, Problem>> = HashMap::new();
    let mut markers = Vec::new();
    for &(object, offset) in objects {
        let base = object.attribute("template").map_or(Ok(Marker::default()), |name| {
            templates.entry(name).or_insert_with(|| template(loader, images, object)).clone()
        });
        let marker = loader.problems.take(base.and_then(|base| base.overridden(object, sets)));
        markers.extend(marker.map(|it| Marker { position: it.position + offset, ..it }));
    }
    markers
}

fn template(loader: &mut Loader, images: &mut Images, user: Element) -> Result<Marker, Problem> {
    let files = loader.files;
    xml::read(files, &user.require("template")?.path(files)?, "template", |template| {
        let empty = || template.problem("this template has no object");
        let object = template.child("object").ok_or_else(empty)?;
        Marker::default().overridden(object, &TiledSets::read(loader, images, template))
    })
}
