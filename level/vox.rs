//! MagicaVoxel scenes. `dot_vox` parses them, and this puts their models in place.

use dot_vox::{Dict, DotVoxData, Model, SceneNode};

use super::LevelError;
use super::error::{Fault, Result};
use super::limits::{self, Budget};

/// The magic number, the version, and the header of the chunk that holds all the others.
const HEADER_BYTES: usize = 20;

/// A box of voxels, with y up.
#[derive(Clone, Debug, PartialEq)]
pub struct Voxels {
    /// Along x, y and z.
    pub size: [usize; 3],
    /// 1 for each solid voxel: x fastest, then y, then z.
    pub cells: Vec<u8>,
}

/// A turn or a mirroring that keeps the axes, and then a shift.
#[derive(Clone, Copy)]
struct Pose {
    /// For each axis of the result, the axis that it comes from, and its sign.
    rows: [(usize, i64); 3],
    shift: [i64; 3],
}

impl Pose {
    const IDENTITY: Self = Self { rows: [(0, 1), (1, 1), (2, 1)], shift: [0; 3] };
    /// MagicaVoxel has z up, and y pointing away.
    const Y_UP: Self = Self { rows: [(0, 1), (2, 1), (1, -1)], shift: [0; 3] };

    /// The library's own reading of a rotation panics on a damaged one.
    fn of(frame: &dot_vox::Frame) -> Result<Self> {
        let bits =
            frame.attributes.get("_r").map_or(Some(0b100), |text| text.parse::<usize>().ok());
        let bits =
            bits.filter(|bits| bits & 3 != 3 && bits >> 2 & 3 != 3 && bits & 3 != bits >> 2 & 3);
        let bits = bits.ok_or_else(|| damaged("a rotation is not valid"))?;
        let axes = [bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)];
        let rows =
            [0, 1, 2].map(|row| (axes[row], if bits >> (4 + row) & 1 == 1 { -1 } else { 1 }));
        let shift = frame.position().map_or([0; 3], |at| [at.x, at.y, at.z].map(i64::from));
        Ok(Self { rows, shift })
    }

    fn point(&self, point: [i64; 3]) -> [i64; 3] {
        [0, 1, 2].map(|row| self.rows[row].1 * point[self.rows[row].0] + self.shift[row])
    }

    fn around(&self, inner: &Self) -> Self {
        let rows = self.rows.map(|(axis, sign)| (inner.rows[axis].0, sign * inner.rows[axis].1));
        Self { rows, shift: self.point(inner.shift) }
    }

    /// A mirrored voxel's lowest corner is the one that was its highest.
    fn cell(&self, cell: [i64; 3]) -> [i64; 3] {
        let corner = self.point(cell);
        [0, 1, 2].map(|row| corner[row] + self.rows[row].1.min(0))
    }
}

/// Reads the visible models of a `.vox` file, as they stand in its first frame.
pub fn read_voxels(bytes: &[u8]) -> Result<Voxels, LevelError> {
    limits::FILE_BYTES.check(bytes.len())?;
    let [models, nodes] = count_chunks(bytes)?;
    let data = dot_vox::load_bytes(bytes).map_err(|_| damaged("it is no MagicaVoxel file"))?;
    // The library leaves out a chunk that it cannot read.
    if [data.models.len(), data.scenes.len()] != [models, nodes] {
        return Err(damaged("a model or a node cannot be read").into());
    }
    let mut placed = Vec::new();
    if data.scenes.is_empty() {
        // Without a scene, the models are the frames of an animation.
        placed.extend(data.models.first().map(|model| (model, Pose::Y_UP)));
    } else {
        place(&data, 0, Pose::Y_UP, 0, &mut placed, &mut Budget::default())?;
    }
    Budget::default().add_layer(placed.iter().map(|(model, _)| model.voxels.len() as u64).sum())?;
    let cells = || {
        placed.iter().flat_map(|(model, pose)| {
            // A model turns about its middle, rounded down.
            let middle = [model.size.x, model.size.y, model.size.z].map(|side| i64::from(side / 2));
            model.voxels.iter().map(move |voxel| {
                let cell = [voxel.x, voxel.y, voxel.z];
                pose.cell([0, 1, 2].map(|axis| i64::from(cell[axis]) - middle[axis]))
            })
        })
    };
    let bound = |pick: fn(i64, i64) -> i64| {
        cells().reduce(|a, b| [0, 1, 2].map(|axis| pick(a[axis], b[axis])))
    };
    let (Some(low), Some(high)) = (bound(i64::min), bound(i64::max)) else {
        return Err(Fault::unsupported("The file has no visible voxels").into());
    };
    let size = [0, 1, 2].map(|axis| (high[axis] - low[axis] + 1) as u64);
    Budget::default().add_layer(size.into_iter().fold(1, u64::saturating_mul))?;
    let size = size.map(|side| side as usize);
    let mut solid = vec![0; size.iter().product()];
    for cell in cells() {
        let [x, y, z] = [0, 1, 2].map(|axis| (cell[axis] - low[axis]) as usize);
        solid[(z * size[1] + y) * size[0] + x] = 1;
    }
    Ok(Voxels { size, cells: solid })
}

fn place<'a>(
    data: &'a DotVoxData,
    node: u32,
    pose: Pose,
    depth: usize,
    placed: &mut Vec<(&'a Model, Pose)>,
    budget: &mut Budget,
) -> Result<()> {
    // Each group has a transform above it. These two limits also end a scene that holds itself.
    limits::GROUP_DEPTH.check(depth / 2)?;
    budget.add_record()?;
    let is_hidden = |attributes: &Dict| attributes.get("_hidden").is_some_and(|value| value == "1");
    match data.scenes.get(node as usize).ok_or_else(|| damaged("a node is missing"))? {
        SceneNode::Transform { attributes, frames, child, layer_id } => {
            let layer = data.layers.get(*layer_id as usize);
            if !is_hidden(attributes) && !layer.is_some_and(|layer| layer.hidden()) {
                let own = frames.first().map_or(Ok(Pose::IDENTITY), Pose::of)?;
                place(data, *child, pose.around(&own), depth + 1, placed, budget)?;
            }
        }
        SceneNode::Group { children, .. } => {
            for child in children {
                place(data, *child, pose, depth + 1, placed, budget)?;
            }
        }
        SceneNode::Shape { models, .. } => {
            let model = models.first().and_then(|first| data.models.get(first.model_id as usize));
            placed.push((model.ok_or_else(|| damaged("a model is missing"))?, pose));
        }
    }
    Ok(())
}

/// Counts the models and the scene's nodes. It refuses chunks within chunks, which the format does
/// not have and into which the library would recurse without a limit.
fn count_chunks(bytes: &[u8]) -> Result<[usize; 2]> {
    let cut_off = || Fault::damaged("The MagicaVoxel file is cut off");
    let lengths = |chunk: &[u8]| {
        let words = chunk.get(4..12).ok_or_else(cut_off)?.as_chunks().0;
        Ok([words[0], words[1]].map(|word| u32::from_le_bytes(word) as usize))
    };
    let [own, children] = lengths(bytes.get(8..).ok_or_else(cut_off)?)?;
    let rest = bytes[HEADER_BYTES..].get(own..).and_then(|rest| rest.get(..children));
    let (mut rest, mut counts, mut budget) = (rest.ok_or_else(cut_off)?, [0, 0], Budget::default());
    while !rest.is_empty() {
        budget.add_record()?;
        let [own, 0] = lengths(rest)? else { return Err(damaged("a chunk holds other chunks")) };
        counts[0] += usize::from(rest.starts_with(b"XYZI"));
        counts[1] +=
            usize::from([b"nTRN", b"nGRP", b"nSHP"].iter().any(|id| rest.starts_with(*id)));
        rest = rest[12..].get(own..).ok_or_else(cut_off)?;
    }
    Ok(counts)
}

fn damaged(cause: &str) -> Fault {
    Fault::damaged(format!("The MagicaVoxel file is damaged: {cause}"))
}
