//! Tells the format from the content, and says what a file is when it is no level.

use super::error::{Fault, Result, quoted};
use super::json::Document;
use super::progress::Progress;
use super::sheet::Reading;
use super::text::{self, not_a_level};
use super::xml::Xml;
use super::{art, csv, ldtk, tiled};

pub(super) fn read_any(text: &str, progress: &mut Progress) -> Result<Reading> {
    let text = unfenced(text::unpadded(text));
    let body = text.trim_start();
    if body.is_empty() {
        Err(Fault::unsupported("The file is empty"))
    } else if is_xml(body) || body.trim_end().ends_with("</map>") {
        read_xml(body, progress)
    } else if is_json(body) || body.trim_end().ends_with('}') && body.contains("\":") {
        read_json(body, progress)
    } else if body.starts_with("return {") || body.starts_with("(function(") {
        Err(not_a_level("a Lua or JavaScript export"))
    } else if let Some(dialect) = csv::Dialect::detect(text) {
        csv::read(text, dialect, progress)
    } else {
        art::read(text, progress)
    }
}

/// Without the Markdown fence that comes along when a level is copied from a chat or a bug report.
fn unfenced(text: &str) -> &str {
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

fn read_xml(body: &str, progress: &mut Progress) -> Result<Reading> {
    let mut xml = Xml::new(body);
    let Some(root) = xml.next_root()? else {
        let end = &body[body.len()..];
        return Err(Fault::damaged("The file is cut off before its first XML element").at(end));
    };
    match root.name() {
        "map" => tiled::read_tmx(&mut xml, &root, progress),
        "tileset" => Err(tileset()),
        "template" => Err(not_a_level("a Tiled object template")),
        "svg" => Err(not_a_level("an SVG image")),
        "html" => Err(not_a_level("a web page")),
        other => Err(not_a_level(&format!("XML that starts with a {} element", quoted(other)))),
    }
}

fn read_json(body: &str, progress: &mut Progress) -> Result<Reading> {
    let document = Document::parse(body)?;
    let root = document.root();
    if body.starts_with('[') {
        return Err(not_a_level("a JSON list"));
    }
    let [kind, orientation, layers, tile_width, levels, worlds, instances, rel_path, simple] = root
        .members([
            "type",
            "orientation",
            "layers",
            "tilewidth",
            "levels",
            "worlds",
            "layerInstances",
            "externalRelPath",
            // LDtk's own spelling.
            "uniqueIdentifer",
        ])?;
    match kind.field().text() {
        "tileset" => Err(tileset()),
        "template" => Err(not_a_level("a Tiled object template")),
        "world" => Err(not_a_level("a Tiled world, which only lists map files")),
        "map" => tiled::read_tmj(root, progress),
        _ if orientation.exists() || layers.exists() && tile_width.exists() => {
            tiled::read_tmj(root, progress)
        }
        _ if instances.exists() || rel_path.exists() => ldtk::read_single_level(root, progress),
        _ if levels.exists() || worlds.exists() => ldtk::read_project(root, progress),
        _ if tile_width.exists() => Err(tileset()),
        _ if simple.exists() => Err(Fault::unsupported(
            "This file of an LDtk simple export holds no cells. Open a .csv file from its folder",
        )),
        _ => Err(not_a_level("JSON from neither Tiled nor LDtk")),
    }
}

fn tileset() -> Fault {
    Fault::unsupported("This is a Tiled tileset, not a map. Open the .tmx or .tmj map that uses it")
}
