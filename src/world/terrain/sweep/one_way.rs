//! When a one-way edge stops a box.
//!
//! It does so if the box enters it from in front: with a corner on the edge's stopping side, or with
//! its leading side on the edge's highest end. But an end from which another one-way edge rises is
//! only a joint. A box that meets it is partly through that other edge, and must fall on.
//!
//! ```text
//!    ┌───┐                ┌───┐             ┌───╱┐
//!    │   │  ╱             │   │             │  ╱ │
//!    └───┘╱               └─•─┘             └─•──┘
//!       ╱                  ╱                 ╱
//!    on the edge:       on its tip:       on a joint:
//!    stopped            stopped           passes
//! ```

use super::Junction;
use super::gaps::{GapSet, Gaps, LEFT_OF_EDGE};
use crate::terrain::geometry::dot;
use crate::terrain::scene::{Edge, Scene};

/// Why a one-way edge let a body through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internals", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "internals"), allow(dead_code))]
pub enum Passing {
    /// The query's `drop` was set.
    Dropped,
    /// The body came from behind it.
    FromBehind,
    /// The edge was within the box from the start.
    PartlyThrough,
    /// The box met its end from the side.
    FromSide,
    /// The box met it only at a joint with an edge that the box is partly through.
    Joint,
}

/// Of the gaps that close as a box enters an edge, those that stop it.
#[inline]
pub(crate) fn stopping_gaps(scene: &Scene, edge: &Edge, gaps: GapSet) -> Result<GapSet, Passing> {
    let Some(way) = edge.one_way() else { return Ok(gaps) };
    let leading: GapSet = 1 << way as usize;
    let in_front = gaps & (leading | 1 << LEFT_OF_EDGE);
    if in_front == 0 {
        let sideways: GapSet = 0b11 << (2 * (1 - way.axis()));
        return Err(if gaps & sideways != 0 { Passing::FromSide } else { Passing::FromBehind });
    }
    if in_front == leading && Gaps::to(&edge.ends).is_slanted() {
        let height = |point| dot(point, way.normal());
        let top = edge.ends[usize::from(height(edge.ends[1]) > height(edge.ends[0]))];
        let junction = Junction::at(scene, top);
        if junction.rays().any(|(other, end)| other.kind == edge.kind && height(end) > height(top))
        {
            return Err(Passing::Joint);
        }
    }
    Ok(in_front)
}
