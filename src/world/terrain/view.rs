//! Tiles with shapes in the caller's own world.

use std::array::from_fn;
use std::fmt;
use std::sync::Arc;

use super::asked::Asked;
use super::blocks::{Blocks, short_move};
use super::scene::Scene;
use super::{Shape, Terrain, TerrainError, trace};
use crate::queries::checked_path;
use crate::world::grid::narrow;
use crate::world::{Domain, RawMove, Scope, Shortcuts, World, WorldSource};
use crate::{Error, Filter, Move, Queries, Sweep, Trace};

/// The shapes of each tile value, for a world whose cells you keep yourself. Make it once, and lay it
/// [`over`](Self::over) your cells whenever you have a query.
///
/// ```
/// use gridsweep::Queries;
/// use gridsweep::terrain::{Shape, TileSet};
///
/// const SLAB: u32 = 2;
/// let slab = Shape::boxed([0.0, 0.0, 0.0], [1.0, 0.5, 1.0]);
/// let tiles = TileSet::new([1.0; 3], [0.0; 3], [(SLAB, vec![slab])])?;
///
/// let world = tiles.over(|[_, y, _]| if y == 0 { SLAB } else { 0 });
/// assert_eq!(world.sweep_point([7.5, 9.0, 7.5], [7.5, -9.0, 7.5])?.position(), [7.5, 0.5, 7.5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileSet<const D: usize>(Arc<Terrain<D>>);

impl<const D: usize> TileSet<D> {
    /// The arguments mean what they do to a [`TerrainBuilder`](super::TerrainBuilder).
    ///
    /// # Errors
    ///
    /// A tile size or an offset out of range, a shape that is not valid, or too many shapes.
    pub fn new(
        tile_size: [f64; D],
        offset: [f64; D],
        tiles: impl IntoIterator<Item = (u32, Vec<Shape<D>>)>,
    ) -> Result<Self, TerrainError> {
        let mut builder = Terrain::builder([1; D]).tile_size(tile_size).offset(offset);
        for (value, shapes) in tiles {
            builder = builder.tile(value, shapes);
        }
        Ok(Self(Arc::new(builder.build()?)))
    }

    /// The world in which `value_at` gives each cell's value. Nothing is copied.
    pub fn over<F: Fn([i32; D]) -> u32>(&self, value_at: F) -> TerrainView<F, D> {
        self.over_any(value_at)
    }

    /// For the npm package, whose `value_at` can throw.
    #[doc(hidden)]
    pub fn over_any<V: CellValues<D>>(&self, values: V) -> TerrainView<V, D> {
        TerrainView { shapes: self.0.clone(), values }
    }
}

/// Where a view's values come from.
#[doc(hidden)]
pub trait CellValues<const D: usize> {
    /// `None` ends the query with an error.
    fn value_at(&self, cell: [i32; D]) -> Option<u32>;
}

impl<F: Fn([i32; D]) -> u32, const D: usize> CellValues<D> for F {
    #[inline(always)]
    fn value_at(&self, cell: [i32; D]) -> Option<u32> {
        Some(self(cell))
    }
}

/// A [`Terrain`] without bounds, from [`TileSet::over`]. It has all the [`Queries`], with the limits
/// of a [`GridView`](crate::GridView). A query asks about a cell once or twice.
#[derive(Clone)]
pub struct TerrainView<F, const D: usize> {
    shapes: Arc<Terrain<D>>,
    values: F,
}

impl<F, const D: usize> fmt::Debug for TerrainView<F, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TerrainView").field("shapes", &self.shapes).finish_non_exhaustive()
    }
}

impl<F: CellValues<D>, const D: usize> TerrainView<F, D> {
    /// A query's answer, unless it was cut short and so means nothing.
    #[inline(always)]
    fn asking<T>(&self, query: impl FnOnce(&Asked) -> Result<T, Error>) -> Result<T, Error> {
        let value_at = |cell: [i32; 3]| self.values.value_at(from_fn(|axis| cell[axis]));
        let asked = Asked::new(&value_at);
        let answer = query(&asked);
        if asked.is_abandoned() { Err(Error::TooManyCellsAsked) } else { answer }
    }
}

impl<F: CellValues<2>> Queries<2> for TerrainView<F, 2> {}
impl<F: CellValues<2>> Shortcuts<2> for TerrainView<F, 2> {}

impl<F: CellValues<2>> WorldSource<2> for TerrainView<F, 2> {
    fn domain(&self) -> Result<Domain<2>, Error> {
        self.shapes.domain()
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; 2]> {
        None
    }

    fn sweep(&self, path: [[f64; 2]; 2], filter: Filter) -> Result<Sweep<2>, Error> {
        let path = checked_path(&self.shapes.limit, path)?;
        self.asking(|asked| Ok(Scene::over(&self.shapes, Some(asked), filter).sweep_plainly(path)))
    }

    fn trace(&self, path: [[f64; 2]; 2], filter: Filter) -> Result<Trace<2>, Error> {
        let path = checked_path(&self.shapes.limit, path)?;
        self.asking(|asked| trace::trace(&self.shapes, Some(asked), path, filter))
    }

    fn open(&self, scope: Scope<2>, ask: &mut dyn FnMut(&dyn World<2>)) -> Result<(), Error> {
        self.asking(|asked| self.shapes.open_scene(Some(asked), scope, ask))
    }
}

impl<F: CellValues<3>> Queries<3> for TerrainView<F, 3> {}

impl<F: CellValues<3>> Shortcuts<3> for TerrainView<F, 3> {
    #[inline]
    fn short_move(&self, asked: &RawMove<3>, moved: &mut Move<3>) -> Option<()> {
        let (world, value_at) = (Blocks::new(&self.shapes, None, asked.filter), |cell| {
            self.values.value_at(narrow(cell))
        });
        short_move(&world, value_at, asked, moved)
    }
}

impl<F: CellValues<3>> WorldSource<3> for TerrainView<F, 3> {
    fn domain(&self) -> Result<Domain<3>, Error> {
        self.shapes.domain()
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; 3]> {
        None
    }

    fn sweep(&self, path: [[f64; 3]; 2], filter: Filter) -> Result<Sweep<3>, Error> {
        let path = checked_path(&self.shapes.limit, path)?;
        self.asking(|asked| Ok(Blocks::new(&self.shapes, Some(asked), filter).sweep_point(path)))
    }

    fn trace(&self, path: [[f64; 3]; 2], filter: Filter) -> Result<Trace<3>, Error> {
        let path = checked_path(&self.shapes.limit, path)?;
        self.asking(|asked| Blocks::new(&self.shapes, Some(asked), filter).trace(path))
    }

    fn open(&self, scope: Scope<3>, ask: &mut dyn FnMut(&dyn World<3>)) -> Result<(), Error> {
        self.asking(|asked| {
            ask(&Blocks::new(&self.shapes, Some(asked), scope.filter));
            Ok(())
        })
    }
}
