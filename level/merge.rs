//! The chosen layers as one terrain. Nothing is resampled: a wall stays where the level has it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::error::{Fault, Result, listed, quoted};
use super::files::Gaps;
use super::inspect::{InspectedLayer, Inspection, Value};
use super::limits::Budget;
use super::number::{ID_MASK, MAX_CELL_INDEX, whole};
use super::outline::{self, Point};
use super::roles::Role;
use super::sheet::{Legend, ObjectKind, area, object_place};
use super::tileset::tile_place;
use super::weigh::{CHOSEN, LayerReading, ValueReading, Verdict};
use super::{Layer, LevelError, LevelTerrain};
use crate::terrain::{Shape, ShapeFault};

/// Values that no cell of the file can hold start here. They stand for stacks of tiles.
const FIRST_NEW_VALUE: u32 = ID_MASK + (1 << 20);
/// Past this many values, full tiles share one and empty ones are 0.
const MAX_KEPT_VALUES: usize = 1 << 16;

/// A layer that was taken, with what its values became.
#[derive(Clone, Copy)]
struct Pick<'a> {
    layer: &'a InspectedLayer,
    reading: &'a LayerReading,
}

impl Pick<'_> {
    /// A code's role, and the collision layer on which it is sensed even if it is a wall.
    fn role(&self, code: u32) -> (&Role, u32) {
        let values = &self.layer.values;
        // The last value stands for those that are too many to list.
        let index =
            values.binary_search_by_key(&code, |value| value.code).unwrap_or(values.len() - 1);
        let ValueReading { role, reason, .. } = &self.reading.values[index];
        (role, if *reason == CHOSEN { 0 } else { values[index].thing.traits.mask() })
    }

    fn has_walls(&self) -> bool {
        self.reading.values.iter().any(|value| value.role.mask() == 1)
    }

    /// The marks of a drawing that are neither its background nor anything that is known.
    fn unknown_marks(&self) -> Vec<String> {
        let is_unknown = |(value, read): &(&Value, &ValueReading)| {
            value.thing.is_blank && value.colour.is_some() && read.reason != CHOSEN
        };
        let values = self.layer.values.iter().zip(&self.reading.values);
        values.filter(is_unknown).map(|(value, _)| value.label.clone()).collect()
    }
}

/// Where a layer lies on the common grid, in that grid's cells.
#[derive(Clone, Copy)]
struct Placing {
    first: [i64; 2],
    /// The size of one of the layer's tiles.
    scale: [i64; 2],
}

/// What becomes of the cells that hold one code.
enum Fate {
    Value(u32),
    /// Its shapes, which cannot be a tile's on the common grid.
    Free(Vec<Shape>),
}

#[derive(Default)]
struct Merger {
    /// Until the end, its `tiles` have every value in use, full ones too.
    terrain: LevelTerrain,
    new_values: u32,
    /// The value that two make when they share a cell.
    stacks: BTreeMap<[u32; 2], u32>,
    gaps: Gaps,
    budget: Budget,
}

impl Inspection {
    /// The layers that were taken as one terrain, on the finest grid of those that have walls.
    pub fn merge(&self, verdict: &Verdict) -> Result<LevelTerrain, LevelError> {
        let layers = self.layers_of(verdict.level).zip(&verdict.readings);
        let mut picks: Vec<_> = layers.map(|(layer, reading)| Pick { layer, reading }).collect();
        picks.retain(|pick| pick.reading.taken);
        let tiled = || picks.iter().copied().filter(|pick| !pick.layer.has_objects());
        let rank =
            |pick: &Pick| (!pick.has_walls(), pick.layer.layer().tile_size.iter().product::<f64>());
        let base = tiled().reduce(|best, next| if rank(&next) < rank(&best) { next } else { best });
        let mut terrain = LevelTerrain::default();
        if let Some(base) = base.map(|pick| pick.layer.layer()) {
            (terrain.tile_size, terrain.offset) = (base.tile_size, base.offset);
            frame(&mut terrain, tiled().map(|pick| pick.layer.layer()))?;
        } else {
            terrain.tile_size = picks.first().map_or([1.0; 2], |pick| pick.layer.layer().tile_size);
        }
        let mut merger = Merger { terrain, ..Merger::default() };
        for pick in picks {
            match &pick.layer.sheet.legend {
                Legend::Objects(kinds) => merger.add_objects(kinds, pick),
                _ => merger.add_tiles(pick),
            }
            .map_err(|fault| fault.within("layer", &pick.layer.layer().name))?;
            let marks = pick.unknown_marks();
            if !marks.is_empty() {
                let place = format!("the cells marked {}", listed(&marks));
                merger.gaps.skip(&place, "nothing says what they are");
            }
        }
        let Merger { mut terrain, gaps, .. } = merger;
        terrain.tiles.retain(|value, shapes| *value != 0 && !is_full(shapes));
        terrain.missing = gaps.missing.into_iter().collect();
        terrain.skipped = gaps.skipped.into_iter().collect();
        Ok(terrain)
    }
}

/// Gives `None` if the layer's grid lines do not all lie on the terrain's.
fn placing(layer: &Layer, terrain: &LevelTerrain) -> Option<Placing> {
    let in_tiles = |length: f64, axis: usize| {
        whole(length / terrain.tile_size[axis], -MAX_CELL_INDEX, MAX_CELL_INDEX)
    };
    let along = |axis: usize| {
        let scale = in_tiles(layer.tile_size[axis], axis)?;
        let shift = in_tiles(layer.offset[axis] - terrain.offset[axis], axis)?;
        Some((i64::from(layer.first_cell[axis]) * scale + shift, scale))
    };
    let (x, y) = (along(0)?, along(1)?);
    Some(Placing { first: [x.0, y.0], scale: [x.1, y.1] })
}

/// Allocates the rectangle around the layers that lie on the terrain's grid.
fn frame<'a>(terrain: &mut LevelTerrain, layers: impl Iterator<Item = &'a Layer>) -> Result<()> {
    let (mut low, mut high, mut work) = ([i64::MAX; 2], [i64::MIN; 2], 0_u64);
    for (layer, Placing { first, scale }) in
        layers.filter_map(|layer| Some((layer, placing(layer, terrain)?)))
    {
        let span = [0, 1].map(|axis| layer.size[axis] as i64 * scale[axis]);
        low = [0, 1].map(|axis| low[axis].min(first[axis]));
        high = [0, 1].map(|axis| high[axis].max(first[axis] + span[axis]));
        work = work.saturating_add((span[0] as u64).saturating_mul(span[1] as u64));
    }
    if low.iter().chain(&high).any(|line| line.abs() > MAX_CELL_INDEX) {
        return Err(Fault::too_large("The layers reach past the limit of 2^30 cells from zero"));
    }
    let size = [0, 1].map(|axis| (high[axis] - low[axis]) as usize);
    // Splitting coarse tiles multiplies the cells to write, so those count too, at a discount.
    Budget::default().add_layer(area(size).max(work / 4))?;
    (terrain.size, terrain.first_cell) = (Some(size), low.map(|line| line as i32));
    terrain.cells = vec![0; size[0] * size[1]];
    Ok(())
}

fn is_full(shapes: &[Shape]) -> bool {
    matches!(shapes, [shape] if outline::is_full_tile(shape))
}

impl Merger {
    fn add_objects(&mut self, kinds: &[ObjectKind], pick: Pick) -> Result<()> {
        let Layer { offset, name, .. } = pick.layer.layer();
        let shift = [0, 1].map(|axis| offset[axis] - self.terrain.offset[axis]);
        pick.layer.missing.iter().for_each(|path| self.gaps.miss(path));
        for (code, kind) in (0..).zip(kinds) {
            let (role, sensed) = pick.role(code);
            if *role != Role::Empty {
                self.gaps.extend(&kind.gaps);
            }
            for (id, outline) in &kind.outlines {
                let in_place = outline::mapped(outline, |[x, y]| [x + shift[0], y + shift[1]]);
                if let Some(shape) = role.recast(in_place, sensed) {
                    self.add_free(shape, &|| object_place(*id, name))?;
                }
            }
        }
        Ok(())
    }

    fn add_free(&mut self, shape: Shape, place: &dyn Fn() -> String) -> Result<()> {
        self.budget.add_outlines(std::slice::from_ref(&shape))?;
        match shape.check() {
            Ok(()) => self.terrain.shapes.push(shape),
            Err(fault) => self.gaps.skip(&place(), &format!("it {fault}")),
        }
        Ok(())
    }

    fn add_tiles(&mut self, pick: Pick) -> Result<()> {
        let layer = pick.layer.layer();
        let (placing, mut fates) = (placing(layer, &self.terrain), BTreeMap::new());
        for (y, row) in layer.cells.chunks(layer.size[0]).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(u32::eq) {
                if fates.len() > 2 * MAX_KEPT_VALUES {
                    fates.clear();
                }
                let fate = match fates.entry(run[0]) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(self.fate(run[0], pick, placing)?),
                };
                match (fate, placing) {
                    (Fate::Value(0), _) | (Fate::Value(_), None) => {}
                    (Fate::Value(value), Some(placing)) => {
                        self.stamp(placing, [x, y], run.len(), *value)?
                    }
                    (Fate::Free(shapes), _) => {
                        for x in x..x + run.len() {
                            self.add_loose_tile(shapes, layer, [x, y])?;
                        }
                    }
                }
                x += run.len();
            }
        }
        Ok(())
    }

    fn fate(&mut self, code: u32, pick: Pick, placing: Option<Placing>) -> Result<Fate> {
        let (sheet, used) = (&pick.layer.sheet, pick.layer.sheet.tile(code));
        let (role, sensed) = pick.role(sheet.legend.unflipped(code));
        let drawn = sheet.shapes_of(code);
        self.budget.add_outlines(&drawn)?;
        used.as_ref().inspect(|used| used.report(&mut self.gaps));

        let shapes = role.in_cell(code, drawn).into_iter();
        let mut shapes: Vec<_> = shapes.filter_map(|shape| role.recast(shape, sensed)).collect();
        let mut reaches_far = false;
        shapes.retain(|shape| {
            let fault = shape.check().err();
            reaches_far |= shape.check_in_tile() == Err(ShapeFault::ReachesTooFar);
            if let (Some(fault), Some(used)) = (fault, &used) {
                self.gaps.skip(&tile_place(used.id, &used.set.name), &format!("it {fault}"));
            }
            fault.is_none()
        });
        let can_split =
            matches!(&shapes[..], [shape] if outline::is_full_tile(&shape.clone().layers(1)));
        let fits = placing.is_some_and(|Placing { scale, .. }| scale == [1, 1] || can_split);
        if shapes.is_empty() && (used.is_none() || !fits || reaches_far) {
            Ok(Fate::Value(0))
        } else if fits && !reaches_far {
            self.value_for(code, shapes).map(Fate::Value)
        } else {
            self.budget.add_record()?;
            Ok(Fate::Free(shapes))
        }
    }

    /// The value of cells with these shapes. It is the file's own `code`, unless that is taken.
    fn value_for(&mut self, code: u32, shapes: Vec<Shape>) -> Result<u32> {
        let mut value = code;
        if self.terrain.tiles.len() >= MAX_KEPT_VALUES && (shapes.is_empty() || is_full(&shapes)) {
            return Ok(if shapes.is_empty() { 0 } else { FIRST_NEW_VALUE });
        }
        if code == 0 || self.terrain.tiles.get(&code).is_some_and(|taken| *taken != shapes) {
            self.budget.add_record()?;
            self.new_values += 1;
            value = FIRST_NEW_VALUE + self.new_values;
        }
        self.terrain.tiles.insert(value, shapes);
        Ok(value)
    }

    /// Writes `count` of a layer's cells, from the one at `cell` to the right.
    fn stamp(
        &mut self,
        placing: Placing,
        cell: [usize; 2],
        count: usize,
        value: u32,
    ) -> Result<()> {
        let [across, down] = placing.scale.map(|scale| scale as usize);
        let [left, top] = [0, 1].map(|axis| {
            let inset = placing.first[axis] - i64::from(self.terrain.first_cell[axis]);
            (inset + cell[axis] as i64 * placing.scale[axis]) as usize
        });
        let width = self.terrain.size.unwrap_or_default()[0];
        let mut cells = std::mem::take(&mut self.terrain.cells);
        for y in top..top + down {
            for target in &mut cells[y * width + left..][..count * across] {
                *target = if *target == 0 { value } else { self.stacked([*target, value])? };
            }
        }
        self.terrain.cells = cells;
        Ok(())
    }

    fn stacked(&mut self, pair: [u32; 2]) -> Result<u32> {
        if let Some(value) = self.stacks.get(&pair) {
            return Ok(*value);
        }
        let square = vec![outline::rectangle([1.0; 2])];
        let [lower, upper] = pair.map(|value| self.terrain.tiles.get(&value).unwrap_or(&square));
        if upper.is_empty() || upper == lower || is_full(lower) && is_full(upper) {
            return Ok(pair[0]);
        } else if lower.is_empty() {
            return Ok(pair[1]);
        }
        let both = [lower.as_slice(), upper].concat();
        self.budget.add_outlines(&both)?;
        let value = self.value_for(0, both)?;
        self.stacks.insert(pair, value);
        Ok(value)
    }

    fn add_loose_tile(&mut self, shapes: &[Shape], layer: &Layer, cell: [usize; 2]) -> Result<()> {
        let origin = self.terrain.offset;
        let in_place = |vertex: Point| {
            [0, 1].map(|axis| {
                let line = f64::from(layer.first_cell[axis]) + cell[axis] as f64;
                (line + vertex[axis]) * layer.tile_size[axis] + (layer.offset[axis] - origin[axis])
            })
        };
        let place = || format!("a tile's shape in the layer {}", quoted(&layer.name));
        shapes.iter().try_for_each(|shape| self.add_free(outline::mapped(shape, in_place), &place))
    }
}
