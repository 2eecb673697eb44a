//! Generated worlds and paths, crowded with the ties and near ties where rounding would show.

use std::array::from_fn;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::world::World;

pub const FARTHEST: i32 = 1 << 30;
pub const WHOLE_TILES: &[f64] = &[1.0, 16.0, 30.0];
pub const AWKWARD_TILES: &[f64] = &[0.1, 1.0 / 3.0, 0.7, 1e-6, 1e6];
const TINY: &[f64] = &[0.0, -0.0, 5e-324, -1e-101, 1e-100, -1e-100, 3e-100, -1e-60, 1e-17, -1e-17];

#[derive(Clone, Debug)]
pub struct Scene<const D: usize> {
    pub world: World<D>,
    pub from: [f64; D],
    pub to: [f64; D],
}

/// Where a path's ends lie.
#[derive(Clone, Copy, Debug)]
pub enum Ends {
    /// On grid lines and halfway between them.
    Lattice,
    /// The same, moved by a few units in the last place.
    NearLattice,
    /// The same, moved by anything from a thousandth of a tile to a trillionth.
    OffLattice,
    Anywhere,
    /// On the lattice, or a tiny distance from zero.
    Tiny,
    /// On a line through the lattice, up to 2³⁰ tiles away.
    FarOutside,
}

pub const NEARBY: &[Ends] = &[Ends::Lattice, Ends::NearLattice, Ends::Anywhere, Ends::Tiny];

pub fn nudged(x: f64, ulps: i32) -> f64 {
    (0..ulps.abs()).fold(x, |x, _| if ulps > 0 { x.next_up() } else { x.next_down() })
}

pub fn tiles<const D: usize>(sizes: &'static [f64]) -> impl Strategy<Value = [f64; D]> {
    prop_oneof![3 => select(sizes).prop_map(|tile| [tile; D]), 1 => from_fn(|_| select(sizes))]
}

pub fn first_cells<const D: usize>() -> impl Strategy<Value = [i32; D]> {
    let far = || select(vec![-FARTHEST + 20, -1_000_003, 65_531, FARTHEST - 1000]);
    prop_oneof![3 => from_fn(|_| -4..=0), 1 => from_fn(|_| far())]
}

/// Small worlds, from nearly empty to half solid.
pub fn worlds<const D: usize>(sizes: &'static [f64]) -> impl Strategy<Value = World<D>> {
    let shape = (from_fn(|_| 1..=if D == 2 { 7 } else { 5 }), tiles(sizes), first_cells());
    let filling = (select(vec![20, 60, 120]), vec(any::<u8>(), 125), prop::bool::weighted(0.2));
    let shifts = select(vec![0.0, 0.0, 0.0, 0.25, -7.0, 1.0 / 3.0, 1e5 / 7.0]);
    (shape, filling, shifts).prop_map(
        move |((size, tile, first), (density, draws, walled), shift)| {
            // Whole tiles get offsets that round nothing, and a world at the domain's end stays within it.
            let shift: f64 =
                if sizes == WHOLE_TILES { f64::floor(shift * 4.0) / 4.0 } else { shift };
            let offset =
                from_fn(|axis| if first[axis].abs() < 1 << 29 { shift * tile[axis] } else { 0.0 });
            let empty = World { size, tile, offset, first, walled, solids: [].into() };
            let drawn = empty.cells().zip(draws).filter(|&(_, draw)| u8::MAX - draw < density);
            World { solids: drawn.map(|(cell, _)| cell).collect(), ..empty }
        },
    )
}

fn coordinates<const D: usize>(world: &World<D>, axis: usize, ends: Ends) -> BoxedStrategy<f64> {
    let (first, size, tile) = (f64::from(world.first[axis]), world.size[axis], world.tile[axis]);
    let offset = world.offset[axis];
    let lattice =
        (-1..=2 * size + 1).prop_map(move |half| (first + f64::from(half) / 2.0) * tile + offset);
    match ends {
        Ends::Lattice | Ends::FarOutside => lattice.boxed(),
        Ends::NearLattice => (lattice, -2..=2).prop_map(|(x, ulps)| nudged(x, ulps)).boxed(),
        Ends::OffLattice => (lattice, -1.0..1.0, prop_oneof![3 => 17..23, 1 => 10..40])
            .prop_map(move |(x, by, halvings): (f64, f64, i32)| x + by * tile / 2f64.powi(halvings))
            .boxed(),
        Ends::Anywhere => {
            (-1.0..f64::from(size + 1)).prop_map(move |x| (first + x) * tile + offset).boxed()
        }
        Ends::Tiny if first.abs() > 9.0 || offset.abs() > 9.0 * tile => lattice.boxed(),
        Ends::Tiny => prop_oneof![lattice, select(TINY)].boxed(),
    }
}

/// Paths in `worlds`. Many keep some coordinate still, and so run along a line or an edge.
pub fn scenes<const D: usize>(
    worlds: impl Strategy<Value = World<D>>,
    ends: &'static [Ends],
) -> impl Strategy<Value = Scene<D>> {
    (worlds, select(ends)).prop_flat_map(|(world, ends)| {
        let point = || from_fn::<_, D, _>(|axis| coordinates(&world, axis, ends));
        let still = from_fn::<_, D, _>(|_| prop::bool::weighted(0.25));
        let powers = if matches!(ends, Ends::FarOutside) { 0..31 } else { 0..1 };
        (point(), point(), still, [powers.clone(), powers]).prop_map(
            move |(a, b, still, powers)| {
                let b: [f64; D] = from_fn(|axis| if still[axis] { a[axis] } else { b[axis] });
                let stretch = |end: [f64; D], other: [f64; D], power: i32| {
                    from_fn(|axis| {
                        let limit = f64::from(FARTHEST - 10) * world.tile[axis];
                        let beyond = (end[axis] - other[axis]) * (2f64.powi(power) - 1.0);
                        if power == 0 {
                            end[axis]
                        } else {
                            (end[axis] + beyond).clamp(-limit, limit)
                        }
                    })
                };
                let (from, to) = (stretch(a, b, powers[0]), stretch(b, a, powers[1]));
                Scene { world: world.clone(), from, to }
            },
        )
    })
}

/// Every kind of small world, with paths that stay near it.
pub fn mixed_scenes<const D: usize>() -> impl Strategy<Value = Scene<D>> {
    scenes(prop_oneof![worlds(WHOLE_TILES), worlds(AWKWARD_TILES)], NEARBY)
}

pub fn far_scenes<const D: usize>() -> impl Strategy<Value = Scene<D>> {
    scenes(prop_oneof![worlds(WHOLE_TILES), worlds(AWKWARD_TILES)], &[Ends::FarOutside])
}
