//! Tiled's maps, in XML or JSON.

mod data;
mod inflate;
mod library;
mod objects;
mod properties;

use std::rc::Rc;

use super::conventions::Traits;
use super::error::{Fault, Result, quoted};
use super::job::Job;
use super::limits::{self, MAX_SHARED_NAME};
use super::markup::{Element, json};
use super::number::{self, Field, ID_MASK, MAX_CELL_INDEX};
use super::outline::{Affine, FLIPS};
use super::sheet::{Legend, Reading, Sheet, Sprite, area};
use super::text::clipped;
use super::tileset::Tilesets;
use data::Block;
use library::{Library, picture_of};
use properties::{properties_of, traits_of};

/// A map whose layers are measured but not yet decoded.
struct Map<'a, 'j, 'f> {
    job: &'j mut Job<'f>,
    tile_size: [f64; 2],
    size: [Option<usize>; 2],
    infinite: bool,
    layers: Vec<(Sheet, Vec<Block<'a>>)>,
    /// Without it, only the cells are read.
    library: Option<Library<'f>>,
    tilesets: Rc<Tilesets>,
}

/// What a layer inherits from the groups around it.
#[derive(Default)]
struct Group {
    path: Option<String>,
    traits: Traits,
    has_parallax: bool,
    hidden: bool,
    transparency: f64,
    offset: [f64; 2],
    depth: usize,
}

pub(super) fn read(root: &Element, job: &mut Job) -> Result<Reading> {
    let mut map = Map::new(root, job)?;
    if let Some(library) = &mut map.library {
        map.tilesets = library.tilesets_of(root, "")?.into();
    }
    let is_xml = matches!(root, Element::Xml(_));
    // A JSON map without the list is damaged, not empty.
    if !is_xml && !root.has("layers") {
        json::list_body("layers", None).map_err(|fault| fault.at(root.place()))?;
    }
    root.each_layer(&mut |layer| map.add(&layer, &Group::default()))?;
    map.decode(if is_xml { "Tiled TMX" } else { "Tiled JSON" })
}

impl Group {
    /// This group as its `member` has it, with the member's own look added.
    fn around(&self, member: &Element) -> Result<Self> {
        let [x, y] = member.shifts(["offsetx", "offsety"])?;
        let scrolls =
            |name| number::parse(member.field(name).text()).is_some_and(|pace| pace != 1.0);
        // A layer whose properties are damaged still has its cells.
        let properties = properties_of(member).unwrap_or_default();
        let stated = traits_of(&properties, member.field("class").text());
        Ok(Self {
            path: self.path.clone(),
            traits: stated.or(Traits::named(member.field("name").text())).or(self.traits),
            has_parallax: self.has_parallax || scrolls("parallaxx") || scrolls("parallaxy"),
            hidden: self.hidden || member.field("visible").is_false(),
            transparency: 1.0 - (1.0 - self.transparency) * member.field("opacity").opacity(),
            offset: [self.offset[0] + x, self.offset[1] + y],
            depth: self.depth,
        })
    }

    fn nest(&self, group: &Element) -> Result<Self> {
        limits::GROUP_DEPTH.check(self.depth + 1).map_err(|fault| fault.at(group.place()))?;
        let name = group.field("name");
        let outer = self.path.as_ref().map_or(String::new(), |path| format!("{path} / "));
        let path = Some(clipped(&(outer + name.text()), MAX_SHARED_NAME));
        Ok(Self { path, depth: self.depth + 1, ..self.around(group)? })
    }
}

impl<'a, 'j, 'f> Map<'a, 'j, 'f> {
    fn new(root: &Element, job: &'j mut Job<'f>) -> Result<Self> {
        let orientation = root.field("orientation");
        if orientation.value.is_some() && !orientation.text().eq_ignore_ascii_case("orthogonal") {
            let cause = format!(
                "The map's orientation is {}; only orthogonal maps have rectangular cells",
                quoted(orientation.text())
            );
            return Err(Fault::unsupported(cause).at(orientation.place));
        }
        let side = |name| root.field(name).optional(Field::count);
        let tile_side = |name| root.field(name).tile_size();
        Ok(Self {
            tile_size: [tile_side("tilewidth")?, tile_side("tileheight")?],
            size: [side("width")?, side("height")?],
            infinite: root.field("infinite").is_true(),
            layers: Vec::new(),
            library: job.files.map(Library::new),
            job,
            tilesets: Rc::default(),
        })
    }

    fn add(&mut self, layer: &Element<'a>, group: &Group) -> Result<()> {
        // What a JSON layer holds is surer than its type, which a script may leave out or misspell.
        let holds = |member| matches!(layer, Element::Json(_)) && layer.has(member);
        let kind = layer.kind();
        if kind == "group" || holds("layers") {
            let group = group.nest(layer)?;
            return layer.each_layer(&mut |member| self.add(&member, &group));
        }
        let added = if kind == "layer" || kind == "tilelayer" || holds("data") || holds("chunks") {
            self.add_tiles(layer, group)
        } else if kind == "objectgroup" || kind == "imagelayer" || holds("objects") {
            self.add_objects(layer, group)
        } else {
            Ok(())
        };
        added.map_err(|fault| fault.at(layer.place()).within("layer", layer.field("name").text()))
    }

    fn sheet(&self, layer: &Element, group: &Group, size: [usize; 2]) -> Result<Sheet> {
        let mut sheet = Sheet::new(size, Legend::Tiles(self.tilesets.clone()));
        let Group { path, traits, has_parallax, hidden, transparency, offset, .. } =
            group.around(layer)?;
        (sheet.group, sheet.hidden, sheet.opacity) = (path, hidden, 1.0 - transparency);
        sheet.layer.name = layer.field("name").text().to_owned();
        sheet.layer.tile_size = self.tile_size;
        sheet.layer.offset = offset;
        (sheet.traits, sheet.has_parallax) = (traits, has_parallax);
        Ok(sheet)
    }

    fn add_tiles(&mut self, layer: &Element<'a>, group: &Group) -> Result<()> {
        let side = |name, of_map: Option<usize>| match (layer.field(name), of_map) {
            (Field { value: None, .. }, Some(count)) => Ok(count),
            (own, _) => own.count(),
        };
        let size = || Ok([side("width", self.size[0])?, side("height", self.size[1])?]);
        let blocks = data::blocks(layer, self.infinite, &size)?;
        let (first_cell, size) = bounds(&blocks)?;
        // Chunks may overlap, and each takes time to inflate.
        let decoded = blocks.iter().map(|block| area(block.size)).fold(0, u64::saturating_add);
        self.job.budget.add_layer(area(size).max(decoded))?;

        let mut sheet = self.sheet(layer, group, size)?;
        sheet.layer.first_cell = first_cell;
        // Early versions of Tiled could move a layer by whole tiles.
        for (axis, tiles) in layer.shifts(["x", "y"])?.into_iter().enumerate() {
            sheet.layer.offset[axis] += tiles * self.tile_size[axis];
        }
        self.layers.push((sheet, blocks));
        Ok(())
    }

    /// An image layer is one without objects, whose only art is its image.
    fn add_objects(&mut self, layer: &Element, group: &Group) -> Result<()> {
        let sheet = self.library.as_ref().map(|_| self.sheet(layer, group, [0, 0])).transpose()?;
        let (Some(mut sheet), Some(library)) = (sheet, &mut self.library) else { return Ok(()) };
        self.job.budget.add_layer(0)?;
        objects::fill_sheet(&mut sheet, layer, &self.tilesets, library)?;
        // A backdrop that scrolls at its own pace has no place in the level.
        if !sheet.has_parallax {
            let picture = picture_of(layer, "")?;
            sheet.sprites.extend(picture.map(|picture| Sprite { picture, map: Affine::IDENTITY }));
        }
        self.layers.push((sheet, Vec::new()));
        Ok(())
    }

    fn decode(self, format: &'static str) -> Result<Reading> {
        let kept_bits = if self.library.is_some() { ID_MASK | FLIPS } else { ID_MASK };
        let mut sheets = Vec::with_capacity(self.layers.len());
        for (mut sheet, blocks) in self.layers {
            sheet.allocate();
            for block in blocks {
                let outcome = block.decode_into(&mut sheet.layer);
                outcome.map_err(|fault| fault.within("layer", &sheet.layer.name))?;
                self.job.advance(block.size[0] * block.size[1]);
            }
            // Only cells with flags are written to, so that the gaps between chunks take no memory.
            let flagged = sheet.layer.cells.iter_mut().filter(|cell| **cell > ID_MASK);
            flagged.for_each(|cell| *cell &= kept_bits);
            sheets.push(sheet);
        }
        Ok(Reading::new(format, sheets))
    }
}

/// The first cell and the size of the rectangle around the blocks that have cells.
fn bounds(blocks: &[Block]) -> Result<([i32; 2], [usize; 2])> {
    let (mut low, mut high) = ([i64::MAX; 2], [i64::MIN; 2]);
    for block in blocks.iter().filter(|block| area(block.size) > 0) {
        for axis in 0..2 {
            low[axis] = low[axis].min(block.origin[axis]);
            high[axis] = high[axis].max(block.origin[axis] + block.size[axis] as i64);
            if high[axis] > MAX_CELL_INDEX {
                let cause = "The layer reaches past the limit of 2^30 cells from zero";
                return Err(Fault::too_large(cause).at(block.holder.place()));
            }
        }
    }
    if low[0] > high[0] {
        return Ok(([0, 0], [0, 0]));
    }
    Ok((low.map(|index| index as i32), [0, 1].map(|axis| (high[axis] - low[axis]) as usize)))
}
