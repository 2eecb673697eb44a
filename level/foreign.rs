//! The scenes and models of other tools. They are text, but neither a level nor a log.

use super::error::{Fault, Result};
use super::text;

const GODOT: &str = "This is a Godot scene or resource, which cannot be read. Write the cells of \
    its tile map to a CSV file from a script, or open the Tiled or LDtk map that it was made from";
const UNITY: &str = "This is a Unity scene or prefab, which cannot be read. Write the cells of its \
    tilemap to a CSV file from a script, or open the Tiled or LDtk map that it was made from";
const PICO_8: &str = "This is a PICO-8 cartridge, whose map cannot be read. Write mget(x, y) for \
    each cell to a CSV file with printh, and open that";
const OBJ: &str = "This is a Wavefront OBJ model, which has triangles and no tiles or voxels. For \
    the 3D tab, open a MagicaVoxel .vox file";
const OBJ_KEYWORDS: [&str; 12] =
    ["#", "v", "vt", "vn", "vp", "f", "l", "o", "g", "s", "mtllib", "usemtl"];

/// Refuses such a file by the name of its format.
pub(super) fn refuse(text: &str) -> Result<()> {
    let start = text::start(text.trim_start(), 1 << 14);
    let cause = if start.starts_with("[gd_scene") || start.starts_with("[gd_resource") {
        GODOT
    } else if start.starts_with("--- !u!") || start.starts_with("%YAML") && start.contains("!u!") {
        UNITY
    } else if start.starts_with("pico-8 cartridge") {
        PICO_8
    } else if is_obj(start) {
        OBJ
    } else {
        return Ok(());
    };
    Err(Fault::unsupported(cause))
}

/// Every line starts with one of the format's keywords, and some are vertices in 3D.
fn is_obj(start: &str) -> bool {
    // The last line may be cut short.
    let lines = || start.lines().rev().skip(1).map(str::split_whitespace);
    let is_keyword = |word: &str| OBJ_KEYWORDS.contains(&word) || word.starts_with('#');
    let is_vertex = |mut words: std::str::SplitWhitespace| {
        words.next() == Some("v") && words.filter(|word| word.parse::<f64>().is_ok()).count() >= 3
    };
    lines().all(|mut words| words.next().is_none_or(is_keyword)) && lines().any(is_vertex)
}
