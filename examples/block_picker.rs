//! Picks, digs and places blocks in an endless voxel world that is made chunk by chunk. Run it with
//! `cargo run --example block_picker`.

use std::cell::RefCell;
use std::collections::HashMap;

use glam::{IVec3, Vec3, vec3};
use gridsweep::{Body, Error, Face, GridView, MoveOptions, Queries, Sweep, to_vector};

const CHUNK: i32 = 16;
const SEA_LEVEL: i32 = 1;
/// The position is the middle of the player's feet.
const PLAYER: Body<3> = Body::Box { min: [-0.3, 0.0, -0.3], max: [0.3, 1.8, 0.3] };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Block {
    Air,
    Stone,
    Grass,
    Water,
}

/// Terraces that rise along x from a shore at every 32nd block.
fn natural_block(x: i32, y: i32) -> Block {
    match x.rem_euclid(32) / 8 {
        ground if y < ground => Block::Stone,
        ground if y == ground => Block::Grass,
        _ if y <= SEA_LEVEL => Block::Water,
        _ => Block::Air,
    }
}

#[derive(Default)]
struct World {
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

    fn block(&self, cell: IVec3) -> Block {
        self.with_block(cell, |block| *block)
    }

    /// Returns the block that was there.
    fn replace(&self, cell: IVec3, new: Block) -> Block {
        self.with_block(cell, |block| std::mem::replace(block, new))
    }
}

/// Hands and feet pass through water.
impl GridView<3> for World {
    fn is_solid(&self, cell: [i32; 3]) -> bool {
        !matches!(self.block(cell.into()), Block::Air | Block::Water)
    }
}

struct Player<'a> {
    world: &'a World,
    position: Vec3,
}

impl Player<'_> {
    fn walk(&mut self, step: Vec3, frames: u32) -> Result<(), Error> {
        let options = MoveOptions::default();
        for _frame in 0..frames {
            let target = self.position + step - 0.5 * Vec3::Y;
            self.position =
                to_vector(self.world.move_body(PLAYER, self.position, target, options)?.position);
        }
        Ok(())
    }

    fn pick(
        &self,
        view: &impl GridView<3>,
        direction: Vec3,
    ) -> Result<Option<(IVec3, Face)>, Error> {
        let ray = view.cast_ray(self.position + 1.5 * Vec3::Y, direction, 6.0)?;
        let Sweep::Hit { cell: cell @ [x, y, z], face, .. } = ray.sweep else {
            println!("sees nothing in reach");
            return Ok(None);
        };
        let name = format!("{:?}", self.world.block(cell.into())).to_lowercase();
        println!("sees {name} at {x}, {y}, {z}, face {face}, {:.2} away", ray.distance);
        Ok(Some((cell.into(), face)))
    }

    fn dig(&self, direction: Vec3) -> Result<(), Error> {
        if let Some((cell, _)) = self.pick(self.world, direction)? {
            self.world.replace(cell, Block::Air);
        }
        Ok(())
    }

    fn place(&self, direction: Vec3) -> Result<(), Error> {
        let Some((hit, face)) = self.pick(self.world, direction)? else { return Ok(()) };
        let normal: Vec3 = to_vector(face.normal());
        let cell = hit + normal.as_ivec3();
        let replaced = self.world.replace(cell, Block::Stone);
        let overlaps = self.world.overlaps(PLAYER, self.position)?;
        if overlaps.iter().any(|overlap| cell == overlap.cell.into()) {
            self.world.replace(cell, replaced);
            println!("stands in the way");
        } else {
            println!("places stone at {}, {}, {}", cell.x, cell.y, cell.z);
        }
        Ok(())
    }
}

fn main() -> Result<(), Error> {
    let world = World::default();
    // A closure is another view of the same blocks: a bucket does not pass through water.
    let anything = |cell: [i32; 3]| world.block(cell.into()) != Block::Air;

    // The player stands on the border between two chunks, z = 16, and the floor has no gap there.
    let mut player = Player { world: &world, position: vec3(-1019.5, 9.0, 16.0) };
    player.walk(Vec3::ZERO, 20)?;
    player.pick(&anything, Vec3::NEG_Y)?;
    player.place(Vec3::NEG_Y)?;
    player.pick(&world, Vec3::Y)?;
    player.walk(vec3(0.1, 0.0, 0.0), 60)?;
    player.dig(vec3(1.0, -2.0, 0.5))?;
    player.place(vec3(-2.0, -1.0, -1.0))?;
    player.walk(vec3(-0.1, 0.0, 0.1), 10)?;
    let Vec3 { x, y, z } = player.position;
    println!("ends at {x:.2}, {y:.2}, {z:.2}");
    Ok(())
}
