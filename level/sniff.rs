//! Tells the format from the content, and says what a file is when it is no level.

use super::error::{Fault, Result, quoted};
use super::job::Job;
use super::markup::{Element, json, xml};
use super::sheet::Reading;
use super::text::{self, not_a_level};
use super::{art, csv, foreign, ldtk, limits, tiled, typed};

const MIXED_CODE: &str = "This looks like rows of source code, mixed with something else. Keep \
    only the rows, each a string or a list of plain numbers or names";

pub(super) fn read_any(bytes: &[u8], job: &mut Job) -> Result<Reading> {
    limits::FILE_BYTES.check(bytes.len())?;
    let decoded = text::decode(bytes)?;
    let file = text::unpadded(&decoded);
    let text = unfenced(file);
    let body = text.trim_start();
    foreign::refuse(body)?;
    let reading = if body.is_empty() {
        Err(Fault::unsupported("The file is empty"))
    } else if body.starts_with("type octile") {
        art::read_pathfinding_map(body, job)
    } else if text::start(body, 200).to_ascii_lowercase().contains("html>") {
        Err(not_a_level("a web page"))
    } else if is_xml(body) || body.trim_end().ends_with("</map>") {
        xml::with_root(text, |root| read_xml(&root, job))
    } else if let Some(rows) = typed::rows_of_code(text) {
        read_rows(&rows, job).map_err(|fault| fault.placed_in(&rows))
    } else if is_json(body) || body.trim_end().ends_with('}') && body.contains("\":") {
        read_json(body, job)
    } else if body.starts_with("return {") || body.starts_with("(function(") {
        Err(not_a_level("a Lua or JavaScript export"))
    } else {
        read_rows(text, job)
    };
    reading.map_err(|fault| fault.placed_in(file))
}

fn read_rows(text: &str, job: &mut Job) -> Result<Reading> {
    match (csv::Dialect::detect(text), typed::first_row_of_code(text)) {
        (Some(dialect), row) if row.is_none_or(|row| row.starts_with('"')) => {
            csv::read(text, dialect, job)
        }
        (_, Some(row)) => Err(Fault::unsupported(MIXED_CODE).at(row)),
        _ => art::read(text, job),
    }
}

/// Without the Markdown fence that comes along when a level is copied from a chat or a bug report.
pub(super) fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.and_then(|inside| inside.split_once('\n')).map_or(text, |(_language, body)| body)
}

/// Text art may start with `<` too, so that alone is not enough.
fn is_xml(body: &str) -> bool {
    let Some(tag) = body.strip_prefix('<') else {
        return false;
    };
    let known = ["?xml", "!--", "!DOCTYPE", "!doctype", "map", "tileset"];
    known.iter().any(|start| tag.starts_with(start) || start.starts_with(tag))
        || tag.starts_with(char::is_alphabetic) && (tag.contains("</") || tag.contains("/>"))
}

fn is_json(body: &str) -> bool {
    let Some(inside) = body.strip_prefix(['{', '[']).map(str::trim_start) else {
        return false;
    };
    if body.starts_with('{') {
        inside.starts_with('"') || matches!(inside.trim_end(), "" | "}") || inside.contains(':')
    } else {
        inside.trim_end() == "]" || inside.contains(['"', ',']) && !inside.contains('#')
    }
}

fn read_xml(root: &Element, job: &mut Job) -> Result<Reading> {
    match root.kind().as_str() {
        "map" => tiled::read(root, job),
        "tileset" => Err(tileset()),
        "template" => Err(not_a_level("a Tiled object template")),
        "svg" => Err(not_a_level("an SVG image")),
        "html" => Err(not_a_level("a web page")),
        other => Err(not_a_level(&format!("XML that starts with a {} element", quoted(other)))),
    }
}

fn read_json(body: &str, job: &mut Job) -> Result<Reading> {
    if body.starts_with('[') {
        return Err(Fault::unsupported(
            "This is a JSON list, not a level. If it holds rows of cells, put each on its own line",
        ));
    }
    let root = json::parse(body)?;
    let has = |member| root.has(member);
    match root.kind().as_str() {
        "tileset" => Err(tileset()),
        "template" => Err(not_a_level("a Tiled object template")),
        "world" => Err(not_a_level("a Tiled world, which only lists map files")),
        kind if kind == "map" || has("orientation") || has("layers") && has("tilewidth") => {
            tiled::read(&root, job)
        }
        _ if ["layerInstances", "externalRelPath", "levels", "worlds"].into_iter().any(has) => {
            ldtk::read(&root, job)
        }
        _ if has("tilewidth") => Err(tileset()),
        // LDtk's own spelling.
        _ if has("uniqueIdentifer") => Err(Fault::unsupported(
            "This file of an LDtk simple export holds no cells. Open a .csv file from its folder",
        )),
        _ => Err(not_a_level("JSON from neither Tiled nor LDtk")),
    }
}

fn tileset() -> Fault {
    Fault::unsupported("This is a Tiled tileset, not a map. Open the .tmx or .tmj map that uses it")
}
