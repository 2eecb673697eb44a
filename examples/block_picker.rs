//! Picks, digs and places blocks in an endless voxel world that is made chunk by chunk. Slabs,
//! stairs and fences are walked on and picked by their true shape. Run it with
//! `cargo run --example block_picker`.

use std::cell::RefCell;
use std::collections::HashMap;

use glam::{IVec3, Vec3, vec3};
use gridsweep::terrain::{Shape, TerrainError, TileSet};
use gridsweep::{Body, Error, Face, Filter, MoveOptions, Queries, Sweep, to_vector};

const CHUNK: i32 = 16;
const SEA_LEVEL: i32 = 1;
/// The collision layers. A query sees only the first, unless its mask says otherwise.
const SOLIDS: u32 = 1;
const LIQUIDS: u32 = 2;
/// The position is the middle of the player's feet.
const PLAYER: Body<3> = Body::Box { min: [-0.3, 0.0, -0.3], max: [0.3, 1.8, 0.3] };

#[derive(Clone, Copy)]
enum Block {
    Air,
    Stone,
    Grass,
    Water,
    Slab,
    Stairs,
    Fence,
}

const NAMES: [&str; 7] = ["air", "stone", "grass", "water", "a slab", "stairs", "a fence"];

/// In blocks from the cell's corner. Any other block but air is a full cube.
fn shapes() -> Result<TileSet<3>, TerrainError> {
    let slab = Shape::boxed([0.0; 3], [1.0, 0.5, 1.0]);
    let tiles = [
        (Block::Water, vec![Shape::boxed([0.0; 3], [1.0; 3]).layers(LIQUIDS)]),
        (Block::Slab, vec![slab.clone()]),
        (Block::Stairs, vec![slab, Shape::boxed([0.5, 0.5, 0.0], [1.0; 3])]),
        (Block::Fence, vec![Shape::boxed([0.375, 0.0, 0.0], [0.625, 1.5, 1.0])]),
    ];
    TileSet::new([1.0; 3], [0.0; 3], tiles.map(|(block, shapes)| (block as u32, shapes)))
}

/// Terraces that rise along x from a shore at every 32nd block.
fn natural_block(x: i32, y: i32) -> Block {
    let inland = x.rem_euclid(32);
    match (inland, y - inland / 8) {
        (_, ..0) => Block::Stone,
        (_, 0) => Block::Grass,
        (7, 1) => Block::Stairs,
        (10, 1) => Block::Slab,
        (12, 1) => Block::Fence,
        _ if y <= SEA_LEVEL => Block::Water,
        _ => Block::Air,
    }
}

struct World {
    shapes: TileSet<3>,
    /// In a `RefCell`, because a query that only reads the world may make a chunk.
    chunks: RefCell<HashMap<IVec3, Vec<Block>>>,
}

impl World {
    fn with_block<T>(&self, cell: IVec3, visit: impl FnOnce(&mut Block) -> T) -> T {
        let within = cell.rem_euclid(IVec3::splat(CHUNK));
        let corner = cell - within;
        let natural = |at| natural_block(corner.x + at % CHUNK, corner.y + at / CHUNK % CHUNK);
        let mut chunks = self.chunks.borrow_mut();
        let chunk =
            chunks.entry(corner).or_insert_with(|| (0..CHUNK.pow(3)).map(natural).collect());
        visit(&mut chunk[((within.z * CHUNK + within.y) * CHUNK + within.x) as usize])
    }

    /// The blocks as the queries see them. Nothing is copied.
    fn terrain(&self) -> impl Queries<3> {
        self.shapes.over(|cell| self.with_block(cell.into(), |block| *block as u32))
    }

    /// Returns the block that was there.
    fn replace(&self, cell: IVec3, new: Block) -> Block {
        self.with_block(cell, |block| std::mem::replace(block, new))
    }
}

struct Player<'a> {
    world: &'a World,
    position: Vec3,
}

impl Player<'_> {
    fn walk(&mut self, step: Vec3, frames: u32) -> Result<(), Error> {
        let (terrain, options) = (self.world.terrain(), MoveOptions::default().step_height(0.6));
        for _frame in 0..frames {
            let target = self.position + step - 0.5 * Vec3::Y;
            self.position =
                to_vector(terrain.move_body(PLAYER, self.position, target, options)?.position);
        }
        Ok(())
    }

    fn pick(&self, direction: Vec3, mask: u32) -> Result<Option<(IVec3, Face)>, Error> {
        let (eye, filter) = (self.position + 1.5 * Vec3::Y, Filter::default().mask(mask));
        let ray = self.world.terrain().filtered(filter).cast_ray(eye, direction, 6.0)?;
        let Sweep::Hit { cell: cell @ [x, y, z], value, face, .. } = ray.sweep else {
            println!("sees nothing in reach");
            return Ok(None);
        };
        let name = NAMES[value as usize];
        println!("sees {name} at {x}, {y}, {z}, face {face}, {:.2} away", ray.distance);
        Ok(Some((cell.into(), face)))
    }

    fn dig(&self, direction: Vec3) -> Result<(), Error> {
        if let Some((cell, _)) = self.pick(direction, SOLIDS)? {
            self.world.replace(cell, Block::Air);
        }
        Ok(())
    }

    fn place(&self, direction: Vec3) -> Result<(), Error> {
        let Some((hit, face)) = self.pick(direction, SOLIDS)? else { return Ok(()) };
        let normal: Vec3 = to_vector(face.normal());
        let cell = hit + normal.as_ivec3();
        let replaced = self.world.replace(cell, Block::Stone);
        let overlaps = self.world.terrain().overlaps(PLAYER, self.position)?;
        if overlaps.iter().any(|overlap| cell == overlap.cell.into()) {
            self.world.replace(cell, replaced);
            println!("stands in the way");
        } else {
            println!("places stone at {}, {}, {}", cell.x, cell.y, cell.z);
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let world = World { shapes: shapes()?, chunks: RefCell::default() };

    // The player stands on the border between two chunks, z = 16, and the floor has no gap there.
    let mut player = Player { world: &world, position: vec3(-1019.5, 9.0, 16.0) };
    player.walk(Vec3::ZERO, 20)?;
    // Hands and feet pass through water, and a bucket does not.
    player.pick(Vec3::NEG_Y, SOLIDS | LIQUIDS)?;
    player.place(Vec3::NEG_Y)?;
    player.pick(Vec3::Y, SOLIDS)?;
    player.pick(vec3(2.0, -0.5, 0.25), SOLIDS)?;
    // Up the stairs, over the slab and against the fence, which reaches into the cell above its own.
    player.walk(vec3(0.1, 0.0, 0.0), 100)?;
    player.pick(vec3(1.0, -0.25, 0.5), SOLIDS)?;
    // The first ray passes through the empty half of the slab's cell.
    player.pick(vec3(-1.0, -0.4, 0.25), SOLIDS)?;
    player.dig(vec3(-1.0, -0.6, 0.25))?;
    player.place(vec3(-1.0, -0.6, 0.25))?;
    player.walk(vec3(-0.1, 0.0, 0.1), 20)?;
    let Vec3 { x, y, z } = player.position;
    println!("ends at {x:.2}, {y:.2}, {z:.2}");
    Ok(())
}
