//! What the core's tests share: plain descriptions of scenes, ways to generate them, and oracles
//! in rational arithmetic. The oracles are written from the rules and use nothing in `src/`.

pub mod box_oracle;
pub mod point_oracle;
pub mod random;
pub mod rational;
pub mod scenes;
pub mod world;

use gridsweep::{Face, Sweep};

pub const FACES: [Face; 6] =
    [Face::NegX, Face::PosX, Face::NegY, Face::PosY, Face::NegZ, Face::PosZ];

/// The face met by motion along `axis`, in a `direction` of 1 or -1.
pub fn face_met(axis: usize, direction: i32) -> Face {
    FACES[2 * axis + usize::from(direction < 0)]
}

/// A hit's time, cell and face.
pub fn hit<const D: usize>(sweep: Sweep<D>) -> Option<(f64, [i32; D], Face)> {
    match sweep {
        Sweep::Hit { t, cell, face, .. } => Some((t, cell, face)),
        _ => None,
    }
}
