//! A minimal platformer loop: run right, jump when blocked. Run it with
//! `cargo run --example game_loop`.

use gridsweep::{Body, Error, Grid, MoveOptions, Outside, move_body};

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
const GRAVITY: f64 = 900.0;
const RUN_SPEED: f64 = 90.0;
const JUMP_SPEED: f64 = 270.0;
const FRAME_TIME: f64 = 1.0 / 60.0;

fn main() -> Result<(), Error> {
    let grid = Grid::builder([LEVEL[0].len(), LEVEL.len()])
        .tile_size([TILE; 2])
        .outside(Outside::Solid)
        .cells(LEVEL.concat().chars().map(|mark| mark == '#'))
        .build()?;
    // The position is the middle of the player's feet.
    let player = Body::Box { min: [-6.0, -14.0], max: [6.0, 0.0] };
    let [mut x, mut y] = [24.0, 20.0];
    let mut fall_speed = 0.0;
    let mut jumps_left = 2;

    for _frame in 0..300 {
        // Gravity applies on the ground too: only downward motion finds the floor.
        fall_speed += GRAVITY * FRAME_TIME;
        let target = [x + RUN_SPEED * FRAME_TIME, y + fall_speed * FRAME_TIME];
        let moved = move_body(&grid, player, [x, y], target, MoveOptions::default())?;
        [x, y] = moved.position;

        if moved.blocked[1] {
            fall_speed = 0.0;
        }
        if moved.grounded && moved.blocked[0] && jumps_left > 0 {
            println!("jumps at {x}, {y}");
            fall_speed = -JUMP_SPEED;
            jumps_left -= 1;
        }
    }
    println!("ends at {x}, {y}");
    Ok(())
}
