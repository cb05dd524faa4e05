//! Tells the rule maps of Tiled's AutoMapping, which are only tools for painting, from places.

use crate::content::Files;
use crate::content::xml::{self, Element};

/// Whether the map at `path` has input and output layers, and no markers on any other layer.
pub fn is_rule_map(files: &Files, path: &str) -> bool {
    // A quick test that avoids parsing most maps twice.
    let may_be = |text: &str| ["input", "Input", "INPUT"].iter().any(|word| text.contains(word));
    let is_rules = |map: Element| {
        let layers: Vec<_> =
            map.descendants().filter(|it| matches!(it.tag(), "layer" | "objectgroup")).collect();
        let is_marker = |object: Element| {
            object.class().or(object.attribute("template")).or(object.attribute("gid")).is_some()
        };
        let has_markers = |layer: &Element| layer.children("object").any(is_marker);
        Ok(layers.iter().any(|layer| is_named(layer, "input"))
            && layers.iter().any(|layer| is_named(layer, "output"))
            && layers.iter().all(|layer| is_named(layer, "output") || !has_markers(layer)))
    };
    files.bytes(path).is_ok_and(|bytes| str::from_utf8(&bytes).is_ok_and(may_be))
        && xml::read_prechecked(files, path, "map", super::precheck, is_rules) == Ok(true)
}

/// Whether `layer` has a name such as `inputnot2_ground`, for the `prefix` `input`.
fn is_named(layer: &Element, prefix: &str) -> bool {
    let name = layer.attribute("name").unwrap_or_default().to_lowercase();
    name.starts_with(prefix) && name.contains('_')
}
