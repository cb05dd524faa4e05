//! Hashes of what files mean, which are the same however and wherever a file was saved.
//!
//! Each takes what a loader has already parsed. Only what is known to have no effect is left out,
//! so a newly supported setting is hashed without a change here.

use roxmltree::{Attribute, Node};
use toml::de::DeValue;
use xxhash_rust::xxh3::xxh3_64;

use super::image::Image;

/// Parts are written with their lengths, so that no two lists of them give the same bytes.
#[derive(Default)]
struct Digest(Vec<u8>);

impl Digest {
    fn count(&mut self, count: usize) {
        self.0.extend((count as u32).to_le_bytes());
    }

    fn add(&mut self, part: impl AsRef<[u8]>) {
        self.count(part.as_ref().len());
        self.0.extend_from_slice(part.as_ref());
    }

    fn finish(self) -> u64 {
        xxh3_64(&self.0)
    }
}

/// Of some words or lines.
pub(super) fn of_parts(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u64 {
    let mut digest = Digest::default();
    parts.into_iter().for_each(|part| digest.add(part));
    digest.finish()
}

pub(super) fn of_numbers(numbers: impl Iterator<Item = u32>) -> u64 {
    xxh3_64(numbers.map(u32::to_le_bytes).collect::<Vec<_>>().as_flattened())
}

/// Paint programs differ in what colour they leave under a pixel that is wholly see-through.
pub(super) fn of_image(image: &Image) -> u64 {
    let shown = |&pixel: &[u8; 4]| if pixel[3] == 0 { 0 } else { u32::from_le_bytes(pixel) };
    of_numbers([image.width].into_iter().chain(image.pixels.iter().map(shown)))
}

pub(super) fn of_toml(root: &DeValue) -> u64 {
    let mut digest = Digest::default();
    let mut pending = vec![root];
    while let Some(value) = pending.pop() {
        digest.add(value.type_str());
        match value {
            DeValue::String(text) => digest.add(text.as_bytes()),
            DeValue::Integer(number) => digest.add(number.to_string()),
            DeValue::Float(number) => digest.add(number.as_str()),
            DeValue::Boolean(truth) => digest.add([u8::from(*truth)]),
            DeValue::Datetime(time) => digest.add(time.to_string()),
            DeValue::Array(values) => {
                digest.count(values.len());
                pending.extend(values.iter().map(|value| value.get_ref()));
            }
            DeValue::Table(table) => {
                // In the order written, which a loader can tell from the spans.
                let mut entries: Vec<_> = table.iter().collect();
                entries.sort_by_key(|(key, _)| key.span().start);
                digest.count(entries.len());
                for (key, value) in entries {
                    digest.add(key.get_ref().as_bytes());
                    pending.push(value.get_ref());
                }
            }
        }
    }
    digest.finish()
}

/// The tiles of a map's layers are left out. Their loader adds them once it has unpacked them.
pub(super) fn of_xml(root: Node) -> u64 {
    let is_tiled = matches!(tag(root), "map" | "tileset" | "template");
    let mut digest = Digest::default();
    let mut pending = vec![root];
    let mut attributes = Vec::new();
    while let Some(node) = pending.pop() {
        digest.add(tag(node));
        let kept = node.attributes().filter(|it| !is_tiled || !is_tiled_bookkeeping(node, it));
        attributes.extend(kept.map(|it| (name(node, &it, is_tiled), it.namespace(), it.value())));
        attributes.sort_unstable();
        digest.count(attributes.len());
        for (name, namespace, value) in attributes.drain(..) {
            [name, namespace.unwrap_or_default(), value].into_iter().for_each(|it| digest.add(it));
        }

        let has_tiles = is_tiled && holds_tiles(node);
        let texts = node.children().filter(|child| child.is_text() && !has_tiles);
        digest.add(texts.filter_map(|child| child.text()).collect::<String>().trim());
        let is_kept = |child: &Node| match tag(*child) {
            "editorsettings" | "wangsets" | "terraintypes" => !is_tiled,
            "tile" => !has_tiles,
            "property" => !is_tiled || !is_comment(*child),
            "properties" => !is_tiled || !child.children().filter(Node::is_element).all(is_comment),
            _ => true,
        };
        let first = pending.len();
        pending.extend(node.children().filter(Node::is_element).filter(is_kept));
        digest.count(pending.len() - first);
        if is_tiled && tag(node) == "properties" {
            // Tiled sorts them when it saves.
            let key = |it: &Node| it.attribute("name").map(|name| name.trim().to_lowercase());
            pending[first..].sort_by_cached_key(key);
        }
    }
    digest.finish()
}

fn tag<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn is_comment(property: Node) -> bool {
    property.attribute("name") == Some("comment")
}

fn holds_tiles(node: Node) -> bool {
    tag(node) == "chunk"
        || tag(node) == "data" && node.parent().is_some_and(|it| tag(it) == "layer")
}

/// Tiled 1.9 alone wrote the `type` of an object or tile as `class`.
fn name<'a>(node: Node, attribute: &Attribute<'a, 'a>, is_tiled: bool) -> &'a str {
    let is_type = is_tiled && matches!(tag(node), "object" | "tile") && !node.has_attribute("type");
    if is_type && attribute.name() == "class" { "type" } else { attribute.name() }
}

/// Whether this is Tiled's own bookkeeping, or a default that it writes out.
fn is_tiled_bookkeeping(node: Node, attribute: &Attribute) -> bool {
    match (tag(node), attribute.name()) {
        ("map" | "tileset", "version" | "tiledversion") => true,
        ("map", "nextlayerid" | "nextobjectid" | "compressionlevel") => true,
        ("map", "infinite") => attribute.value() == "0",
        ("map", "renderorder") => attribute.value() == "right-down",
        ("layer" | "objectgroup" | "imagelayer" | "group", "id" | "locked") => true,
        ("data", "encoding" | "compression") => holds_tiles(node),
        _ => false,
    }
}
