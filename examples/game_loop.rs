//! A minimal platformer loop: run right, jump when blocked. Run it with
//! `cargo run --example game_loop`.

use glam::vec2;
use gridsweep::{Body, Error, Grid, MoveOptions, Outside, Queries, to_vector};

const LEVEL: [&str; 6] = [
    "................",
    "................",
    "................",
    "............####",
    "......#.....####",
    "################",
];
// Pixels and seconds, with y pointing down.
const TILE: f64 = 16.0;
const GRAVITY: f32 = 900.0;
const RUN_SPEED: f32 = 90.0;
const JUMP_SPEED: f32 = 270.0;
const FRAME_TIME: f32 = 1.0 / 60.0;

fn main() -> Result<(), Error> {
    let grid = Grid::builder([LEVEL[0].len(), LEVEL.len()])
        .tile_size([TILE; 2])
        .outside(Outside::Solid)
        .cells(LEVEL.concat().chars().map(|mark| mark == '#'))
        .build()?;
    // The position is the middle of the player's feet.
    let player = Body::boxed(vec2(-6.0, -14.0), vec2(6.0, 0.0));
    let mut position = vec2(24.0, 20.0);
    let mut fall_speed = 0.0;
    let mut jumps_left = 2;

    for _frame in 0..300 {
        fall_speed += GRAVITY * FRAME_TIME;
        let target = position + vec2(RUN_SPEED, fall_speed) * FRAME_TIME;
        let moved = grid.move_body(player, position, target, MoveOptions::default())?;
        position = to_vector(moved.position);

        if moved.blocked[1] {
            fall_speed = 0.0;
        }
        if moved.grounded && moved.blocked[0] && jumps_left > 0 {
            println!("jumps at {}, {}", position.x, position.y);
            fall_speed = -JUMP_SPEED;
            jumps_left -= 1;
        }
    }
    println!("ends at {}, {}", position.x, position.y);
    Ok(())
}
