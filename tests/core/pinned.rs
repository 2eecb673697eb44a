//! One hash of many results, bit for bit. `tests/package/pinned.test.mjs` makes the same queries in
//! WebAssembly and expects the same hash.

use std::array::from_fn;

use gridsweep::*;

use crate::common::random::Dice;

/// 32-bit FNV-1a over the numbers' little-endian bytes.
struct Hash(u32);

impl Hash {
    fn add<T: Into<f64>>(&mut self, numbers: impl IntoIterator<Item = T>) {
        for byte in numbers.into_iter().flat_map(|x| x.into().to_le_bytes()) {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(16_777_619);
        }
    }

    fn add_move<const D: usize>(&mut self, moved: Move<D>) {
        self.add(moved.position);
        self.add(moved.blocked.into_iter().chain([moved.grounded, moved.inside]));
        for contact in moved.contacts {
            self.add(contact.cell);
            self.add(contact.face.normal::<D>());
        }
    }

    fn add_sweep<const D: usize>(&mut self, sweep: Sweep<D>) {
        self.add(sweep.position());
        if let Sweep::Hit { cell, .. } | Sweep::Inside { cell, .. } = sweep {
            self.add(cell);
        }
        if let Sweep::Hit { t, face, .. } = sweep {
            self.add([t]);
            self.add(face.normal::<D>());
        }
    }
}

/// Half of the points lie on a lattice of half tiles.
fn point<const D: usize>(dice: &mut Dice, tiles: f64) -> [f64; D] {
    let on_lattice = dice.below(2) == 0;
    from_fn(|_| {
        let halves = dice.fraction() * 2.0 * tiles - 10.0;
        (if on_lattice { halves.floor() } else { halves }) * 0.05
    })
}

fn add_queries<const D: usize>(hash: &mut Hash, dice: &mut Dice, side: usize, one_in: usize) {
    let cells: Vec<_> = (0..side.pow(D as u32)).map(|_| dice.below(one_in) == 0).collect();
    let grid = Grid::builder([side; D]).tile_size([0.1; D]).first_cell([-4; D]).cells(cells);
    let (grid, corners) = (grid.build().unwrap(), [[-0.03; D], [0.05; D]]);
    // Without a skin, a box's short moves take a fast path of their own.
    let options = [0.001, 0.0].map(|skin| MoveOptions::default().skin(skin).step_height(0.1));
    for _ in 0..500 {
        let [from, to] = from_fn(|_| point::<D>(dice, side as f64 + 2.0));
        hash.add_sweep(sweep_point(&grid, from, to).unwrap());
        for step in trace_point(&grid, from, to).unwrap().steps {
            hash.add(step.cell);
            hash.add([step.t, step.axis.map_or(-1.0, |axis| axis as f64)]);
            hash.add(step.t_max);
        }
        for body in [Body::Points(&corners), Body::Box { min: corners[0], max: corners[1] }] {
            hash.add_sweep(sweep_body(&grid, body, from, to).unwrap());
            let near = from_fn(|axis| from[axis] + (to[axis] - from[axis]) / (2 * side) as f64);
            for options in options {
                hash.add_move(move_body(&grid, body, from, to, options).unwrap());
                hash.add_move(move_body(&grid, body, from, near, options).unwrap());
            }
        }
    }
}

/// Short sweeps and moves among slopes and platforms, with and without their shortcuts.
fn add_terrain_queries(hash: &mut Hash, dice: &mut Dice) {
    use terrain::Shape;
    let value =
        |index| if index / 12 % 3 == 2 { 1 } else { dice.below(9).saturating_sub(5) as u32 };
    let terrain = Terrain::builder([12; 2]).tile_size([0.1; 2]).first_cell([-4; 2]);
    let terrain = (terrain.cells((0..144).map(value)))
        .tile(2, [Shape::polygon([[0.0, 1.0], [1.0, 0.3], [1.0, 1.0]])])
        .tile(3, [Shape::line([[0.0, 0.0], [1.0, 0.7]]).one_way(Face::NegY)]);
    let (terrain, body) = (terrain.build().unwrap(), Body::Box { min: [-0.01; 2], max: [0.02; 2] });
    for _ in 0..500 {
        let [mut from, to] = from_fn(|_| point::<2>(dice, 14.0));
        hash.add(terrain.sweep_point(from, to).unwrap().position());
        for skin in [0.0, 0.0, 0.0, 0.0, 0.001] {
            let options = MoveOptions::default().skin(skin);
            let near = [from[0] + to[0] / 20.0, from[1] + 0.07];
            let moved = terrain.move_body(body, from, near, options).unwrap();
            from = moved.position;
            hash.add(from.into_iter().chain(moved.contacts.iter().flat_map(|at| at.normal)));
        }
    }
}

#[test]
fn native_results_have_the_pinned_hash() {
    let (mut hash, mut dice) = (Hash(2_166_136_261), Dice(1));
    for _ in 0..5000 {
        let [a0, a1, b0, b1] = from_fn(|_| point(&mut dice, 2.0));
        match intersect_segments(a0, a1, b0, b1).unwrap() {
            Intersection::None { parallel, .. } => hash.add([parallel]),
            Intersection::Point { point: [x, y], t, s, proper, .. } => {
                hash.add([x, y, t, s, proper.into()]);
            }
            Intersection::Overlap { from, to, .. } => hash.add([from, to].concat()),
            _ => unreachable!(),
        }
    }
    add_queries::<2>(&mut hash, &mut dice, 12, 6);
    add_queries::<2>(&mut hash, &mut dice, 200, 500);
    add_queries::<3>(&mut hash, &mut dice, 10, 12);
    add_terrain_queries(&mut hash, &mut dice);
    assert_eq!(format!("{:08x}", hash.0), include_str!("../fixtures/results.hash").trim());
}
