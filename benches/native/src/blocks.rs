//! A box that walks over slabs and stairs, beside one that walks over the same land as full voxels.

use gridsweep::terrain::Shape;
use gridsweep::{Body, Grid, MoveOptions, Queries, Terrain};

use crate::race::{race, runner};

const SIZE: [usize; 3] = [256, 16, 256];
const PLAYER: Body<3> = Body::Box { min: [-0.3, 0.0, -0.3], max: [0.3, 1.8, 0.3] };
const WALKERS: usize = 200;
const FRAMES: usize = 250;
/// In voxels a frame: a run at 60 frames a second, and one frame of gravity.
const SPEED: f64 = 0.09;
const GRAVITY: f64 = 0.008;
const SLAB: u32 = 2;
const STAIRS: u32 = 3;

/// The height of rolling land, in halves of a voxel.
fn halves(x: usize, z: usize) -> usize {
    (14.0 + 5.0 * (x as f64 / 13.0).sin() + 5.0 * (z as f64 / 17.0).cos()) as usize
}

/// Half of the columns end in a slab, or in stairs where the land rises along x.
fn value_at([x, y, z]: [usize; 3]) -> u32 {
    match halves(x, z).saturating_sub(2 * y) {
        0 => 0,
        1 if halves(x + 1, z) > halves(x, z) => STAIRS,
        1 => SLAB,
        _ => 1,
    }
}

/// The start and the target of every frame of straight walks, with their steps up and their falls.
fn walks(world: &impl Queries<3>, options: MoveOptions) -> Vec<[[f64; 3]; 2]> {
    let mut frames = Vec::new();
    for walker in 0..WALKERS {
        let [x, z] = [37, 101].map(|spread| 32.3 + (walker * spread % 192) as f64);
        let (along_x, along_z) = (walker as f64).sin_cos();
        let mut position = world.sweep_body(PLAYER, [x, 14.0, z], [x, 0.0, z]).unwrap().position();
        let mut fall = 0.0;
        for frame in 1..=FRAMES {
            fall += GRAVITY;
            // A walker who meets a ledge in mid-air catches up, so both lands have the same route.
            let way = SPEED * frame as f64;
            let target = [x + way * along_x, position[1] - fall, z + way * along_z];
            frames.push([position, target]);
            let moved = world.move_body(PLAYER, position, target, options).unwrap();
            (position, fall) = (moved.position, if moved.grounded { 0.0 } else { fall });
        }
    }
    frames
}

pub fn run() {
    let [width, height, depth] = SIZE;
    let cell = |index: usize| [index % width, index / width % height, index / width / height];
    let values = || (0..width * height * depth).map(cell).map(value_at);
    let slab = Shape::boxed([0.0; 3], [1.0, 0.5, 1.0]);
    let terrain = &Terrain::builder(SIZE)
        .cells(values())
        .tile(STAIRS, [slab.clone(), Shape::boxed([0.5, 0.5, 0.0], [1.0; 3])])
        .tile(SLAB, [slab])
        .build()
        .unwrap();
    let grid = &Grid::builder(SIZE).cells(values().map(|value| value != 0)).build().unwrap();

    // From the side, stairs are as high as a full voxel.
    let options = MoveOptions::default().step_height(1.1);
    let (over_blocks, over_voxels) = (&walks(terrain, options), &walks(grid, options));
    let among_blocks = |index: usize| {
        let [from, to] = over_blocks[index];
        terrain.move_body(PLAYER, from, to, options).unwrap()
    };
    let among_voxels = |index: usize| {
        let [from, to] = over_voxels[index];
        grid.move_body(PLAYER, from, to, options).unwrap()
    };
    // The heights differ, but the places on the map must not.
    let sideways = |moved: gridsweep::Move<3>| [moved.position[0], moved.position[2]];
    let runners = [
        runner("gridsweep", among_blocks, sideways),
        runner("`Grid` of full voxels", among_voxels, sideways),
    ];
    race("`move_body`: slabs and stairs", over_blocks.len(), &runners);
}
