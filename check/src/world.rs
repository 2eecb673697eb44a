//! The tiles of one case, as a world of the core.

use std::array::from_fn;
use std::rc::Rc;

use gridsweep::terrain::Shape;
use gridsweep::{Face, Filter, Grid, MoveOptions, Queries, Sweep, Terrain};

use crate::Error;
use crate::case::{Cell, Point, Segment, Tile, TileCase};
use crate::cells::{bounds_of, cells_around, resized};
use crate::judge::walls::{Found, GaveUp, Mover, Passage, WALKED_DEGREES, Walls};
use crate::level::Level;
use crate::measure::Rect;

/// How many tiles of a level are taken on every side of a move.
pub const LEVEL_MARGIN: i32 = 2;

pub struct World<const D: usize> {
    /// Only the solid cells.
    pub grid: Rc<Grid<D>>,
    /// The platforms and the slopes, with their cells' extents.
    pub shapes: Vec<(Cell<D>, Rect<D>, Tile)>,
    /// Everything, if there are shapes.
    terrain: Option<Terrain>,
}

fn size_of<const D: usize>([low, high]: [Cell<D>; 2]) -> [usize; D] {
    from_fn(|axis| high[axis].abs_diff(low[axis]) as usize + 1)
}

/// The smallest grid that holds the cells.
pub fn grid_of<const D: usize>(
    solids: &[Cell<D>],
    tile: Point<D>,
) -> Result<Grid<D>, gridsweep::Error> {
    let bounds = bounds_of(solids.iter().copied());
    let mut grid = Grid::builder(size_of(bounds)).first_cell(bounds[0]).tile_size(tile).build()?;
    solids.iter().try_for_each(|&cell| grid.set_solid(cell, true))?;
    Ok(grid)
}

fn shape_of(tile: Tile) -> Option<Shape> {
    match tile {
        Tile::Solid => None,
        Tile::Platform => Some(Shape::line([[0.0, 0.0], [1.0, 0.0]]).one_way(Face::NegY)),
        Tile::Slope([left, right]) => {
            let mut corners = vec![[0.0, 1.0], [0.0, 1.0 - left], [1.0, 1.0 - right], [1.0, 1.0]];
            corners.dedup();
            Some(Shape::polygon(corners))
        }
    }
}

fn terrain_of(tiles: &[(Cell, Tile)], tile_size: Point) -> Result<Terrain, Error> {
    let mut kinds = Vec::new();
    for (_, tile) in tiles {
        if !kinds.contains(tile) {
            kinds.push(*tile);
        }
    }
    let bounds = bounds_of(tiles.iter().map(|&(cell, _)| cell));
    let mut builder = Terrain::builder(size_of(bounds)).first_cell(bounds[0]).tile_size(tile_size);
    for (value, &kind) in (1..).zip(&kinds) {
        if let Some(shape) = shape_of(kind) {
            builder = builder.tile(value, [shape]);
        }
    }
    let mut terrain = builder.build()?;
    for (cell, tile) in tiles {
        let value = kinds.iter().take_while(|&kind| kind != tile).count() + 1;
        terrain.set_value(*cell, value as u32)?;
    }
    Ok(terrain)
}

impl<const D: usize> World<D> {
    pub fn of(case: &TileCase<D>, level: &Level<D>) -> Result<Self, Error> {
        let grid = level.grid_for(case)?;
        let shapes: Vec<_> =
            case.shapes().map(|(at, tile)| (at, Rect::of(&grid, at), tile)).collect();
        if shapes.is_empty() {
            return Ok(Self { grid, shapes, terrain: None });
        }
        let solids = case.solids.clone().unwrap_or_else(|| {
            let near = cells_around(case.reach_among_slopes(), case.tile, LEVEL_MARGIN);
            near.filter(|&cell| grid.is_solid(cell)).collect()
        });
        let tiles = solids.into_iter().map(|cell| (cell, Tile::Solid)).chain(case.shapes());
        let tiles: Vec<_> = tiles.map(|(cell, tile)| (resized(cell), tile)).collect();
        let terrain = Some(terrain_of(&tiles, resized(case.tile))?);
        Ok(Self { grid, shapes, terrain })
    }

    /// Where the core's mover ends, and whether it is grounded there.
    pub fn moved(
        &self,
        mover: &Mover<D>,
        [from, to]: Segment<D>,
        options: MoveOptions,
    ) -> Result<(Point<D>, bool), gridsweep::Error> {
        let Some(terrain) = &self.terrain else {
            let moved = self.grid.move_body(mover.body(), from, to, options)?;
            return Ok((moved.position, moved.grounded));
        };
        let [from, to]: Segment = [from, to].map(resized);
        let moved = terrain.move_body(mover.flat().body(), from, to, options)?;
        Ok((resized(moved.position), moved.grounded))
    }

    pub fn platforms(&self) -> impl Iterator<Item = (Cell<D>, Rect<D>)> {
        self.shapes.iter().filter(|it| it.2 == Tile::Platform).map(|&(cell, rect, _)| (cell, rect))
    }

    pub fn slopes(&self) -> impl Iterator<Item = (Cell<D>, Rect<D>, Tile)> {
        self.shapes.iter().copied().filter(|shape| shape.2 != Tile::Platform)
    }
}

fn passage_of<const D: usize>(sweep: Result<Sweep<D>, gridsweep::Error>) -> Found<Passage> {
    Ok(match sweep.map_err(|_| GaveUp)? {
        Sweep::Clear { .. } => Passage::Clear,
        Sweep::Hit { edge, .. } => Passage::Hit(edge),
        _ => Passage::Inside,
    })
}

impl<const D: usize> Walls<D> for World<D> {
    fn is_terrain(&self) -> bool {
        self.terrain.is_some()
    }

    fn sweep(&self, mover: &Mover<D>, path: Segment<D>, drop: bool) -> Found<Passage> {
        let Some(terrain) = &self.terrain else {
            return passage_of(self.grid.sweep_body(mover.body(), path[0], path[1]));
        };
        let [from, to]: Segment = path.map(resized);
        let terrain = terrain.filtered(Filter::default().drop(drop));
        passage_of(terrain.sweep_body(mover.flat().body(), from, to))
    }

    fn push_out(&self, mover: &Mover<D>, at: Point<D>, reach: f64) -> Found<Option<Point<D>>> {
        let (terrain, at): (_, Point) = (self.terrain.as_ref().ok_or(GaveUp)?, resized(at));
        Ok(terrain.push_out(mover.flat().body(), at, reach).map_err(|_| GaveUp)?.map(resized))
    }

    fn walk(&self, mover: &Mover<D>, path: Segment<D>) -> Found<Point<D>> {
        let options = MoveOptions::default().step_height(0.0).recover(0.0);
        let moved = self.moved(mover, path, options.max_slope(WALKED_DEGREES));
        moved.map(|(position, _)| position).map_err(|_| GaveUp)
    }

    fn has_slope_in(&self, area: Rect<D>, _: Point<D>, _: f64) -> bool {
        self.slopes().any(|(_, rect, _)| area.gap(rect) <= 0.0)
    }
}
