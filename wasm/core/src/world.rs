//! Any world, of either dimension.

use std::array::from_fn;

use gridsweep::internals::bindings::LentWorld;
use gridsweep::terrain::TerrainView;
use gridsweep::{Error, Grid, Outside, Queries, Terrain, internals};
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, range_error};
use crate::view::{JsValues, JsView};

#[wasm_bindgen]
pub struct WorldHandle(pub(crate) AnyWorld);

#[allow(clippy::large_enum_variant)]
pub enum AnyWorld {
    Tiles(Grid<2>),
    Voxels(Grid<3>),
    TileView(JsView<2>),
    VoxelView(JsView<3>),
    Terrain(Terrain),
    Blocks(Terrain<3>),
    TerrainView(TerrainView<JsValues, 2>),
    BlockView(TerrainView<JsValues, 3>),
}

/// A world as one type for each dimension.
pub enum Lent<'a> {
    Flat(LentWorld<'a, 2>),
    Solid(LentWorld<'a, 3>),
}

impl AnyWorld {
    #[inline]
    pub fn lent(&self) -> Lent<'_> {
        match self {
            Self::Tiles(world) => Lent::Flat(LentWorld::new(world)),
            Self::Voxels(world) => Lent::Solid(LentWorld::new(world)),
            Self::TileView(world) => Lent::Flat(LentWorld::new(world)),
            Self::VoxelView(world) => Lent::Solid(LentWorld::new(world)),
            Self::Terrain(world) => Lent::Flat(LentWorld::new(world)),
            Self::Blocks(world) => Lent::Solid(LentWorld::new(world)),
            Self::TerrainView(world) => Lent::Flat(LentWorld::new(world)),
            Self::BlockView(world) => Lent::Solid(LentWorld::new(world)),
        }
    }
}

/// Answers a call, which gives a `Result` of its status, with a [`LentWorld`].
macro_rules! with_lent {
    ($handle:expr, |$world:ident| $call:expr) => {
        match $handle.0.lent() {
            $crate::world::Lent::Flat($world) => $crate::world::apart(move || $call),
            $crate::world::Lent::Solid($world) => $crate::world::apart(move || $call),
        }
    };
}
pub(crate) use with_lent;

/// Answers a query, which gives a `Result` of its status, in any world and through the caller's filter.
/// A query that is `inlined` is also compiled by itself for each of the worlds that games use most.
macro_rules! with_world {
    ($handle:expr, $has_options:expr, |$world:ident| $query:expr) => {
        $crate::world::with_lent!($handle, |world| {
            $crate::space::with_any_items(world, $has_options, |world| {
                let $world = &world.filtered($crate::exchange::read_filter($has_options));
                $query
            })
        })
    };
    (inlined $handle:expr, $has_options:expr, |$world:ident| $query:expr) => {
        with_world!(@each [Tiles Voxels Terrain] $handle, $has_options, $world, $query)
    };
    (@each [$($kind:ident)*] $handle:expr, $has_options:expr, $world:ident, $query:expr) => {
        match (&$handle.0, $crate::exchange::read_space($has_options)) {
            // Each world gets a function of its own, or they would slow each other by sharing registers.
            $(($crate::world::AnyWorld::$kind(world), None) => $crate::world::apart(move || {
                let $world = &world.filtered($crate::exchange::read_filter($has_options));
                $query
            }),)*
            _ => $crate::world::apart(move || Ok(with_world!($handle, $has_options, |$world| $query))),
        }
    };
}
pub(crate) use with_world;

#[inline(never)]
pub fn apart(query: impl FnOnce() -> Result<i32, Error>) -> i32 {
    answer(query)
}

/// Evaluates an expression for a grid of either dimension.
macro_rules! with_grid {
    ($any:expr, |$grid:ident| $body:expr) => {
        match $any {
            $crate::world::AnyWorld::Tiles($grid) => $body,
            $crate::world::AnyWorld::Voxels($grid) => $body,
            _ => unreachable!("JavaScript passes only a grid here"),
        }
    };
}
pub(crate) use with_grid;

/// The first `D` of some numbers.
pub fn point<const D: usize>(numbers: &[f64]) -> [f64; D] {
    from_fn(|axis| numbers[axis])
}

/// The same as a cell. Casts saturate, so a huge number stays beyond every grid.
pub fn cell<const D: usize>(numbers: &[f64]) -> [i32; D] {
    point(numbers).map(|k| k as i32)
}

/// Where a world's cells lie, as JavaScript's constructors take it.
#[wasm_bindgen]
pub struct Lattice {
    pub(crate) size: Vec<f64>,
    pub(crate) tile_size: Vec<f64>,
    pub(crate) offset: Vec<f64>,
    pub(crate) first_cell: Vec<f64>,
    pub(crate) outside: Outside,
}

#[wasm_bindgen]
impl Lattice {
    /// `size` is empty for a world without one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: Vec<f64>,
        tile_size: Vec<f64>,
        offset: Vec<f64>,
        first_cell: Vec<f64>,
        solid_outside: bool,
    ) -> Self {
        let outside = if solid_outside { Outside::Solid } else { Outside::Empty };
        Self { size, tile_size, offset, first_cell, outside }
    }
}

#[wasm_bindgen]
impl WorldHandle {
    /// `bits` holds `count` cells, lowest bit first.
    pub fn grid(
        lattice: Lattice,
        bits: Option<Uint32Array>,
        count: usize,
    ) -> Result<WorldHandle, JsValue> {
        let cells = bits.as_ref().map(|bits| (bits, count));
        let grid = match lattice.size.len() {
            2 => build(&lattice, cells).map(AnyWorld::Tiles),
            _ => build(&lattice, cells).map(AnyWorld::Voxels),
        };
        grid.map(Self).map_err(range_error)
    }

    pub fn view(lattice: Lattice) -> Result<WorldHandle, JsValue> {
        fn checked<const D: usize>(lattice: &Lattice) -> Result<JsView<D>, Error> {
            let view =
                JsView { tile_size: point(&lattice.tile_size), offset: point(&lattice.offset) };
            view.sweep_points::<[f64; D], f64>(&[], &[], &mut Vec::new()).map(|()| view)
        }
        let view = match lattice.tile_size.len() {
            2 => checked(&lattice).map(AnyWorld::TileView),
            _ => checked(&lattice).map(AnyWorld::VoxelView),
        };
        view.map(Self).map_err(range_error)
    }

    /// A terrain's value in a cell, or whether a grid's is solid.
    pub fn value_at(&self, x: f64, y: f64, z: f64) -> u32 {
        match &self.0 {
            AnyWorld::Terrain(terrain) => terrain.value_at(cell(&[x, y])),
            AnyWorld::Blocks(terrain) => terrain.value_at(cell(&[x, y, z])),
            grid => with_grid!(grid, |grid| grid.is_solid(cell(&[x, y, z])).into()),
        }
    }

    pub fn set_value(&mut self, x: f64, y: f64, z: f64, value: u32) -> i32 {
        let outcome = match &mut self.0 {
            AnyWorld::Terrain(terrain) => terrain.set_value(cell(&[x, y]), value),
            AnyWorld::Blocks(terrain) => terrain.set_value(cell(&[x, y, z]), value),
            grid => with_grid!(grid, |grid| grid.set_solid(cell(&[x, y, z]), value != 0)),
        };
        answer(|| outcome.map(|()| 0))
    }
}

fn build<const D: usize>(
    lattice: &Lattice,
    cells: Option<(&Uint32Array, usize)>,
) -> Result<Grid<D>, Error> {
    let builder = Grid::builder(point(&lattice.size).map(|count| count as usize))
        .tile_size(point(&lattice.tile_size))
        .offset(point(&lattice.offset))
        .first_cell(cell(&lattice.first_cell))
        .outside(lattice.outside);
    let Some((bits, count)) = cells else { return builder.build() };
    internals::bindings::build_from_bits(builder, count, |words| {
        // In pieces, because WebAssembly memory never shrinks.
        const PIECE: usize = 1024;
        for (index, words) in words.chunks_mut(PIECE).enumerate() {
            let start = (2 * PIECE * index) as u32;
            let mut halves = bits.subarray(start, start + 2 * words.len() as u32).to_vec();
            halves.resize(2 * words.len(), 0);
            for (word, [low, high]) in words.iter_mut().zip(halves.as_chunks().0) {
                *word = u64::from(*high) << 32 | u64::from(*low);
            }
        }
    })
}
