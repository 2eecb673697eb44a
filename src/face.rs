//! The sides of a cell.

use std::fmt;

/// A side of a cell, named by the direction in which it looks.
///
/// ```
/// use gridsweep::Face;
///
/// assert_eq!(Face::NegY.normal(), [0.0, -1.0]);
/// assert_eq!(Face::NegY.to_string(), "-y");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Face {
    /// The side with the lowest x.
    #[cfg_attr(feature = "serde", serde(rename = "-x"))]
    NegX,
    /// The side with the highest x.
    #[cfg_attr(feature = "serde", serde(rename = "+x"))]
    PosX,
    /// The side with the lowest y.
    #[cfg_attr(feature = "serde", serde(rename = "-y"))]
    NegY,
    /// The side with the highest y.
    #[cfg_attr(feature = "serde", serde(rename = "+y"))]
    PosY,
    /// The side with the lowest z.
    #[cfg_attr(feature = "serde", serde(rename = "-z"))]
    NegZ,
    /// The side with the highest z.
    #[cfg_attr(feature = "serde", serde(rename = "+z"))]
    PosZ,
}

impl Face {
    /// The axis that the face looks along: 0 for x, 1 for y, 2 for z.
    #[inline]
    pub fn axis(self) -> usize {
        self as usize / 2
    }

    /// The outward unit vector.
    #[inline]
    pub fn normal<const D: usize>(self) -> [f64; D] {
        std::array::from_fn(|axis| if axis == self.axis() { self.sign() as f64 } else { 0.0 })
    }

    #[inline]
    pub(crate) fn sign(self) -> i64 {
        (self as i64 % 2) * 2 - 1
    }

    /// How far it is from one point to another, in the way that the face looks.
    #[inline]
    pub(crate) fn distance<const D: usize>(self, from: [f64; D], to: [f64; D]) -> f64 {
        (to[self.axis()] - from[self.axis()]) * self.sign() as f64
    }

    /// Where this face of a box lies.
    #[inline(always)]
    pub(crate) fn plane_of<const D: usize>(self, corners: &[[f64; D]; 2]) -> f64 {
        corners[usize::from(self.sign() > 0)][self.axis()]
    }

    /// The face that looks the other way.
    #[inline]
    pub(crate) fn opposite(self) -> Self {
        Self::opposing(self.axis(), self.sign())
    }

    /// The face met by motion in `direction` along `axis`.
    #[inline]
    pub(crate) fn opposing(axis: usize, direction: i64) -> Self {
        use Face::*;
        match axis * 2 + usize::from(direction < 0) {
            0 => NegX,
            1 => PosX,
            2 => NegY,
            3 => PosY,
            4 => NegZ,
            _ => PosZ,
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["-x", "+x", "-y", "+y", "-z", "+z"][*self as usize])
    }
}

/// Axes in the order in which their faces win a tie: `first` if given, then z, y, x.
#[inline(always)]
pub(crate) fn axes_by_precedence<const D: usize>(first: Option<usize>) -> [usize; D] {
    let first = first.unwrap_or(D - 1);
    std::array::from_fn(
        |rank| if rank == 0 { first } else { D - rank - usize::from(D - rank <= first) },
    )
}
