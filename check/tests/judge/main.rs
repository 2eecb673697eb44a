//! The judge is held to routines whose faults, or lack of them, are known.

mod answers;
mod box_verdicts;
mod cases;
mod movers;
mod platformers;
mod point_verdicts;
mod raycasts;
mod shaped;
mod support;
mod voxels;
