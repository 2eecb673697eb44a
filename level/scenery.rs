//! A level's art, as lists that the page can draw without knowing the format.

use std::collections::BTreeMap;

use super::Layer;
use super::inspect::{InspectedLayer, Inspection};
use super::outline::{Affine, Point};
use super::sheet::Sprite;
use super::tileset::Picture;
use super::weigh::Verdict;

/// Stamps are counted from 1 in 16 bits. Any more are not drawn.
const MAX_STAMPS: usize = u16::MAX as usize;

/// Something that is drawn in many places.
pub enum Stamp {
    /// A picture, with the map `[a, b, c, d, e, f]` from its pixels to those around its place.
    Picture(Picture, [f64; 6]),
    /// A CSS colour that fills the cell.
    Colour(String),
}

/// One layer's art.
pub struct Coat<'a> {
    /// Where its cells lie.
    pub layer: &'a Layer,
    /// From 0 to 1.
    pub opacity: f64,
    /// The number of each cell's stamp, or 0. It is empty for a layer that has only sprites.
    pub cells: Vec<u16>,
    /// The number of a stamp, and its place in the layer's pixels.
    pub sprites: Vec<(u16, Point)>,
}

/// All the art of a level.
#[derive(Default)]
pub struct Scenery<'a> {
    /// Stamp number `n` is at index `n - 1`.
    pub stamps: Vec<Stamp>,
    /// From the bottom to the top.
    pub coats: Vec<Coat<'a>>,
}

impl Inspection {
    /// The art of the visible layers of a level. If it has none whose image is at hand, the layers
    /// that were taken get a colour for each value.
    pub fn scenery(&self, verdict: &Verdict, has_image: &dyn Fn(&str) -> bool) -> Scenery<'_> {
        let mut layers: Vec<_> = self.layers_of(verdict.level).zip(&verdict.readings).collect();
        if self.format.starts_with("LDtk") {
            layers.reverse();
        }
        let mut scenery = Scenery::default();
        for (layer, _) in layers.iter().filter(|(layer, _)| !layer.is_hidden()) {
            scenery.add_pictures(layer, has_image);
        }
        layers.retain(|(layer, reading)| reading.taken && !layer.has_objects());
        let values = layers.iter().flat_map(|(layer, _)| &layer.values);
        // One colour would tell nothing apart.
        if scenery.stamps.is_empty() && values.filter(|value| value.colour.is_some()).count() > 1 {
            layers.iter().for_each(|(layer, _)| scenery.add_colours(layer));
        }
        scenery
    }
}

impl<'a> Scenery<'a> {
    fn add_pictures(&mut self, inspected: &'a InspectedLayer, has_image: &dyn Fn(&str) -> bool) {
        let sheet = &inspected.sheet;
        let (mut sprites, mut numbers) = (Vec::new(), BTreeMap::new());
        for Sprite { picture, map } in
            sheet.sprites.iter().filter(|sprite| has_image(&sprite.picture.image))
        {
            let ([a, b, c, d, x, y], Picture { image, corner, size }) = (map.0, picture);
            let key =
                (image, [a, b, c, d, corner[0], corner[1], size[0], size[1]].map(f64::to_bits));
            let stamp = || self.number(Stamp::Picture(picture.clone(), [a, b, c, d, 0.0, 0.0]));
            sprites.push((*numbers.entry(key).or_insert_with(stamp), [x, y]));
        }
        // LDtk's sprites are its tiles, with those that are stacked or off the grid.
        let cells = if sheet.sprites.is_empty() {
            self.stamped(&sheet.layer, &|code| {
                let used = sheet.tile(code)?;
                let Affine(map) = used.in_cell(sheet.layer.tile_size);
                let picture = used.picture().filter(|picture| has_image(&picture.image))?;
                Some(Stamp::Picture(picture, map))
            })
        } else {
            Vec::new()
        };
        self.add(Coat { layer: &sheet.layer, opacity: sheet.opacity, cells, sprites });
    }

    fn add_colours(&mut self, InspectedLayer { sheet, values, .. }: &'a InspectedLayer) {
        let cells = self.stamped(&sheet.layer, &|code| {
            let index = values.binary_search_by_key(&sheet.legend.unflipped(code), |it| it.code);
            values[index.ok()?].colour.clone().map(Stamp::Colour)
        });
        self.add(Coat { layer: &sheet.layer, opacity: 1.0, cells, sprites: Vec::new() });
    }

    fn add(&mut self, coat: Coat<'a>) {
        if !coat.cells.is_empty() || !coat.sprites.is_empty() {
            self.coats.push(coat);
        }
    }

    fn number(&mut self, stamp: Stamp) -> u16 {
        if self.stamps.len() == MAX_STAMPS {
            return 0;
        }
        self.stamps.push(stamp);
        self.stamps.len() as u16
    }

    /// The number of each cell's stamp, or nothing if no cell has one.
    fn stamped(&mut self, layer: &Layer, stamp_of: &dyn Fn(u32) -> Option<Stamp>) -> Vec<u16> {
        let (mut numbers, mut cells) = (BTreeMap::new(), Vec::with_capacity(layer.cells.len()));
        for run in layer.cells.chunk_by(u32::eq) {
            if numbers.len() < MAX_STAMPS {
                let stamp = || stamp_of(run[0]).map_or(0, |stamp| self.number(stamp));
                numbers.entry(run[0]).or_insert_with(stamp);
            }
            cells.resize(cells.len() + run.len(), numbers.get(&run[0]).copied().unwrap_or(0));
        }
        if numbers.values().any(|number| *number > 0) { cells } else { Vec::new() }
    }
}
