//! `DungeonData` files: a tileset, and what each colour and character of a room stands for.

use super::drawing::{self, Legend};
use crate::content::art::{MetatileId, Tile, Tileset};
use crate::content::xml::{Element, Value};
use crate::content::{Dir, Id, Loader, Object, Problem, xml};

/// One line of a `TilePalette`.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name of `tile`.
    pub ground: String,
    pub tile: Tile,
    pub object: Option<Id<Object>>,
}

/// The metatiles of one wall. Each is as likely as any other.
#[derive(Clone, Debug, Default)]
pub struct Wall {
    pub plain: Vec<MetatileId>,
    /// Torches, banners and the like, which need plain wall on both sides.
    pub decorations: Vec<MetatileId>,
}

#[derive(Clone, Debug, Default)]
pub struct Theme {
    pub path: String,
    pub tileset: Id<Tileset>,
    pub entries: Vec<Entry>,
    /// Indices of `entries`.
    pub legend: Legend<usize>,
    /// By `Dir as usize`.
    pub walls: [Wall; 4],
    /// Row by row.
    pub corners: [MetatileId; 4],
}

impl Theme {
    /// Reads the file that `reference` names.
    pub fn read(loader: &mut Loader, reference: &Value) -> Option<Self> {
        let path = loader.attempt(|loader| reference.path(loader.files))?;
        let mut theme = Self { path: path.clone(), ..Self::default() };
        let mut read = Vec::new();
        let mut next = Some(path);
        while let Some(path) = next {
            if read.contains(&path) {
                let problem = Problem::new(&path, "following `base` from here leads back here");
                return loader.problems.take(Err(problem.remedy("remove one `base`")));
            }
            let base =
                xml::read(loader.files, &path, "DungeonData", |root| theme.add_file(loader, root));
            next = loader.problems.take(base)?;
            read.push(path);
        }
        Some(theme)
    }

    /// Adds what is not yet listed from one file, and gives that file's `base`.
    fn add_file(&mut self, loader: &mut Loader, root: Element) -> Result<Option<String>, Problem> {
        root.allow(&["tileset", "base"], &["TilePalette"], &mut loader.problems);
        root.allow_text(&[], &mut loader.pack.warnings);
        if *root.source().file == self.path {
            self.choose_tileset(loader, &root.require("tileset")?)?;
        }
        let mut legend = Legend::new();
        for palette in root.children("TilePalette") {
            palette.allow(&[], &["Tile"], &mut loader.problems);
            for line in palette.children("Tile") {
                line.allow(&["color", "char", "tile", "object"], &[], &mut loader.problems);
                drawing::declare(&mut legend, line, self.entries.len(), &mut loader.problems);
                self.entries.push(self.entry(loader, line));
            }
        }
        legend.append(&mut self.legend);
        self.legend = legend;
        root.get("base").map(|base| base.path(loader.files)).transpose()
    }

    fn choose_tileset(&mut self, loader: &Loader, name: &Value) -> Result<(), Problem> {
        self.tileset = name.find(&loader.pack.tilesets)?;
        let tileset = &loader.pack.tilesets[self.tileset];
        let metatiles = |tile: String| {
            let found = tileset.find(&tile, &name.source);
            let remedy = "use a tileset from chr/tiles that has four walls and four corners";
            found.map(|tile| &tile.variants).map_err(|problem| problem.remedy(remedy))
        };
        for side in Dir::ALL {
            self.walls[side as usize] =
                Wall::sort(metatiles(format!("wall-{}", side.name()))?, tileset);
        }
        let corners = ["north-west", "north-east", "south-west", "south-east"];
        for (metatile, corner) in self.corners.iter_mut().zip(corners) {
            *metatile = metatiles(format!("corner-{corner}"))?[0];
        }
        Ok(())
    }

    /// A line with a mistake stands for plain floor, so that rooms do not report it again.
    fn entry(&self, loader: &mut Loader, line: Element) -> Entry {
        let Loader { pack, problems, .. } = loader;
        let ground = line.attribute("tile").map_or("floor", str::trim);
        let tile = problems.take(pack.tilesets[self.tileset].find(ground, &line.source()));
        Entry {
            ground: ground.to_owned(),
            tile: tile.cloned().unwrap_or_else(|| Tile { variants: vec![0], ..Tile::default() }),
            object: line.get("object").and_then(|name| problems.take(name.find(&pack.objects))),
        }
    }

    /// The index of the entry that has `object` on the tile called `ground`.
    pub fn index_of(&self, ground: &str, object: Option<Id<Object>>) -> Option<usize> {
        let fits = |&index: &usize| {
            self.entries[index].ground == ground && self.entries[index].object == object
        };
        self.legend.values().copied().find(fits)
    }
}

impl Wall {
    /// A tileset repeats a picture to make it commoner. The rare ones count as decorations.
    fn sort(variants: &[MetatileId], tileset: &Tileset) -> Self {
        const RARER_THAN_ONE_IN: usize = 7;
        let metatile = |id: MetatileId| tileset.metatiles.get(usize::from(id));
        let (plain, decorations) = variants.iter().partition(|&&id| {
            let listed = variants.iter().filter(|&&other| metatile(other) == metatile(id)).count();
            id == variants[0] || listed * RARER_THAN_ONE_IN >= variants.len()
        });
        Self { plain, decorations }
    }
}
