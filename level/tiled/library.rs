//! Tilesets and templates, in the map or in files of their own.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::value::RawValue;

use super::objects::Object;
use super::properties::{class_of, properties_of, traits_of};
use crate::Face;
use crate::level::conventions::{Topic, Traits};
use crate::level::error::{Fault, Result};
use crate::level::files::{Files, beside, file_name};
use crate::level::limits::{Budget, MAX_REFERENCE_DEPTH};
use crate::level::markup::{Element, json};
use crate::level::number::Field;
use crate::level::outline;
use crate::level::tileset::{Atlas, Picture, Tile, Tileset, Tilesets, tile_place};
use crate::terrain::ShapeFault;

/// Reads each file once, however many name it.
pub(super) struct Library<'f> {
    files: &'f Files<'f>,
    tilesets: BTreeMap<String, Rc<Tileset>>,
    templates: BTreeMap<String, Option<Rc<Object>>>,
    /// The files that are being read, outermost first.
    chain: Vec<String>,
    pub budget: Budget,
}

impl<'f> Library<'f> {
    pub fn new(files: &'f Files<'f>) -> Self {
        let (tilesets, templates) = Default::default();
        Self { files, tilesets, templates, chain: Vec::new(), budget: Budget::default() }
    }

    /// The tilesets of a map or a template, whose own path is `home`.
    pub fn tilesets_of(&mut self, owner: &Element, home: &str) -> Result<Tilesets> {
        let mut tilesets = Tilesets::default();
        let mut add = |entry: Element| {
            let first = entry.field("firstgid").optional(Field::count)?.unwrap_or(1);
            let set = match entry.field("source").value {
                Some(source) => self.external_tileset(beside(home, &source))?,
                None => self.tileset(&entry, home)?.into(),
            };
            tilesets.0.insert(first as u32, set);
            Ok(())
        };
        // A JSON template has one, and no list.
        if owner.raw("tileset").is_some() {
            owner.child("tileset")?.map(&mut add).transpose()?;
        }
        owner.each("tileset", "tilesets", &mut add)?;
        Ok(tilesets)
    }

    /// Whether reading the file at `path` would go round in a circle, or too deep.
    pub fn is_circular(&self, path: &str) -> bool {
        self.chain.len() >= MAX_REFERENCE_DEPTH || self.chain.iter().any(|open| open == path)
    }

    /// Gives `None` if the file is missing.
    pub fn template(&mut self, path: &str) -> Result<Option<Rc<Object>>> {
        if !self.templates.contains_key(path) {
            let template = self.follow(path, |library, root| {
                let tilesets = library.tilesets_of(&root, path)?;
                let object = root.child("object")?.ok_or_else(|| not_a("template", &root))?;
                Object::read(&object, path, &tilesets, library).map(Rc::new)
            })?;
            self.templates.insert(path.to_owned(), template);
        }
        Ok(self.templates[path].clone())
    }

    fn follow<T>(
        &mut self,
        path: &str,
        read: impl FnOnce(&mut Self, Element) -> Result<T>,
    ) -> Result<Option<T>> {
        self.chain.push(path.to_owned());
        let outcome = self.files.open(path, |root| read(self, root));
        self.chain.pop();
        outcome
    }

    fn external_tileset(&mut self, path: String) -> Result<Rc<Tileset>> {
        // A tile's shape may come from a template that names the same tileset, and needs none of it.
        if self.is_circular(&path) {
            return Ok(Rc::default());
        }
        if !self.tilesets.contains_key(&path) {
            let found = self.follow(&path, |library, root| match root.kind().as_str() {
                "tileset" | "" => library.tileset(&root, &path),
                _ => Err(not_a("tileset", &root)),
            })?;
            let name = file_name(&path).to_owned();
            let set = found.unwrap_or(Tileset { name, is_missing: true, ..Tileset::default() });
            self.tilesets.insert(path.clone(), Tileset { file: Some(path.clone()), ..set }.into());
        }
        Ok(self.tilesets[&path].clone())
    }

    fn tileset(&mut self, element: &Element, home: &str) -> Result<Tileset> {
        let alignment = element.field("objectalignment");
        let aligned = |low, high| match alignment.text() {
            "" | "unspecified" => 0.0,
            text if text.contains(low) => 0.0,
            text if text.contains(high) => 1.0,
            _ => 0.5,
        };
        let offset = element.child("tileoffset")?.map(|offset| offset.shifts(["x", "y"]));
        let mut set = Tileset {
            name: element.field("name").name_text(),
            tile_size: element.shifts(["tilewidth", "tileheight"])?,
            offset: offset.transpose()?.unwrap_or_default(),
            fits_grid: element.field("tilerendersize").text() == "grid",
            keeps_aspect: element.field("fillmode").text() == "preserve-aspect-fit",
            anchor: [aligned("left", "right"), aligned("bottom", "top")],
            ..Tileset::default()
        };
        if let Some(Picture { image, size, .. }) = picture_of(element, home)? {
            let [margin, spacing] = element.shifts(["margin", "spacing"])?;
            let fitting = (size[0] - margin + spacing) / (set.tile_size[0] + spacing);
            let columns = element.field("columns").count().map_or(fitting as u32, |n| n as u32);
            set.atlas = Some(Atlas { image, columns, margin, spacing });
        }

        // Before Tiled 1.2, JSON kept tiles and their properties in two objects, keyed by id.
        let by_id = |name| -> Result<BTreeMap<u32, &RawValue>> {
            let keyed = element.raw(name).filter(|raw| raw.starts_with('{'));
            json::typed(name, keyed.unwrap_or("{}"))
        };
        let (old_tiles, old_properties) = (by_id("tiles")?, by_id("tileproperties")?);
        let mut add = |id: u32, entry: &Element| {
            let mut tile = self.tile(entry, home, &set.name, id)?;
            if let Some(properties) = old_properties.get(&id) {
                tile.properties = json::typed("properties", properties.get())?;
                tile.traits = Traits::of_properties(&tile.properties).or(tile.traits);
            }
            set.add(id, tile);
            Ok(())
        };
        for id in old_properties.keys().chain(old_tiles.keys()) {
            add(*id, &json::typed("A tile", old_tiles.get(id).map_or("{}", |raw| raw.get()))?)?;
        }
        if !element.raw("tiles").is_some_and(|raw| raw.starts_with('{')) {
            element
                .each("tile", "tiles", &mut |tile| add(tile.field("id").count()? as u32, &tile))?;
        }
        Ok(set)
    }

    fn tile(&mut self, element: &Element, home: &str, set_name: &str, id: u32) -> Result<Tile> {
        self.budget.add_record()?;
        let (class, properties) = (class_of(element), properties_of(element)?);
        let traits = traits_of(&properties, &class);
        let mut tile = Tile { name: class.clone(), class, properties, traits, ..Tile::default() };
        if let Some(mut picture) = picture_of(element, home)? {
            picture.corner = element.shifts(["x", "y"])?;
            let part = element.shifts(["width", "height"])?;
            picture.size = if part.contains(&0.0) { picture.size } else { part };
            let name = file_name(&picture.image);
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            if tile.name.is_empty() {
                stem.clone_into(&mut tile.name);
            }
            tile.picture = Some(picture);
        }

        let (mut walls, mut others, mut other_traits) = (Vec::new(), Vec::new(), Traits::default());
        let Some(group) = element.child("objectgroup")? else { return Ok(tile) };
        group.each("object", "objects", &mut |shape| {
            let shape = Object::read(&shape, home, &Tilesets::default(), self)?;
            let place = || tile_place(id, set_name);
            let mut outlines =
                shape.outlines([0.0; 2], &place, &mut tile.gaps, &mut self.budget)?;
            // A stray click in the editor leaves such a shape, which must not stand for its tile.
            outlines.retain(|outline| match outline.check() {
                Err(fault @ (ShapeFault::NoArea | ShapeFault::NoLength)) => {
                    tile.gaps.skip(&place(), &format!("it {fault}"));
                    false
                }
                _ => true,
            });
            let traits = shape.thing().said();
            let one_way = (traits.one_way == Some(true)).then_some(Face::NegY);
            if traits.collides.unwrap_or(traits.sensed().is_none())
                && traits.topic != Some(Topic::Sensor)
            {
                walls.extend(outlines.into_iter().map(|outline| outline::facing(outline, one_way)));
            } else {
                others.extend(outlines.into_iter().map(|outline| outline.layers(traits.mask())));
                other_traits = other_traits.or(traits);
            }
            Ok(())
        })?;
        // Alone, a shape such as a trigger says what the tile is. Beside a wall, it keeps its layer.
        if walls.is_empty() {
            tile.traits = tile.traits.or(other_traits);
            tile.outlines = others.into_iter().map(|outline| outline.layers(1)).collect();
        } else {
            others.retain(|outline| outline.layers != 0);
            tile.outlines = [walls, others].concat();
        }
        Ok(tile)
    }
}

fn not_a(what: &str, root: &Element) -> Fault {
    Fault::damaged(format!("The file should be a Tiled {what}, but is not")).at(root.place())
}

/// The whole image of a tileset, tile or layer. Its size is zero where the file leaves it out.
/// `home` is the path of that file.
pub(super) fn picture_of(owner: &Element, home: &str) -> Result<Option<Picture>> {
    let (source, size) = match owner {
        Element::Json(_) => (owner.field("image"), owner.shifts(["imagewidth", "imageheight"])?),
        Element::Xml(_) => match owner.child("image")? {
            Some(image) => (image.field("source"), image.shifts(["width", "height"])?),
            None => return Ok(None),
        },
    };
    let picture = |path: &str| Picture { image: beside(home, path).into(), corner: [0.0; 2], size };
    Ok(Some(source.text()).filter(|path| !path.is_empty()).map(picture))
}
