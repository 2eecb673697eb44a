//! The judge is held to routines whose faults, or lack of them, are known.

mod answers;
mod box_verdicts;
mod cases;
mod movers;
mod point_verdicts;
mod raycasts;
mod support;
