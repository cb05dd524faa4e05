//! What Tiled shows is obeyed or warned of, and what only helps in Tiled is let be.

use base64::prelude::{BASE64_STANDARD, Engine};
use emberwick::checker;
use emberwick::content::art::Terrain;

use crate::packs::test_files;
use crate::tiled::*;

const SHAPES: &str = r#"<objectgroup><object id="1" width="16" height="16"/></objectgroup>"#;
const FLIP_ACROSS: u32 = 1 << 31;

/// A yard loads with one warning. `expected` follows the map's path.
#[track_caller]
fn warned(text: &str, expected: &str) -> Loaded {
    assert_warned(&with_yard(text), &[&format!("{MAP}{expected}")])
}

#[track_caller]
fn quiet(text: &str) -> Loaded {
    assert_warned(&with_yard(text), &[])
}

/// `text` with more attributes on each element called `tag`.
fn with(text: &str, tag: &str, attributes: &str) -> String {
    text.replace(&format!("<{tag} "), &format!("<{tag} {attributes} "))
}

#[test]
fn collision_shapes_are_warned_of_where_heroes_walk_over_them() {
    let shaped = |more: &str| tile(1, "", &format!("{more}{SHAPES}"));
    let loaded = warned(&yard(&shaped(""), &[2, 2], &[]), ":3: collision shapes are ignored");
    assert_eq!(loaded.cell(0, 0).terrain, Terrain::Floor);

    quiet(&yard(&shaped(""), &[], &[]));
    for terrain in ["solid", "floor"] {
        quiet(&yard(&shaped(&properties(&[("terrain", terrain)])), &[2], &[]));
    }
    let walls = layer(r#"name="solid" visible="0""#, 1, &[1]) + "</map>";
    quiet(&yard(&shaped(""), &[2], &[]).replace("</map>", &walls));
    quiet(&yard(&tile(1, "sign", SHAPES), &[2], &[]));
    warned(&yard(&tile(1, "stump", SHAPES), &[2], &[]), ":3: the terrain and collision shapes of");
}

#[test]
fn other_ways_of_saying_that_a_tile_is_solid_are_warned_of() {
    let expected = ":3: a class or property called `solid` is ignored";
    warned(&yard(&tile(1, "", &properties(&[("solid", "true")])), &[2], &[]), expected);
    warned(&yard(&tile(1, "Solid", ""), &[2], &[]), expected);
    quiet(&yard(&tile(1, "", &properties(&[("solid", "false")])), &[2], &[]));
    let named = with(&yard("", &[], &[]), "layer", r#"name="Hole""#);
    warned(&named, ":4: a layer called `hole` gives no terrain; did you mean `holes`?");
}

#[test]
fn a_rule_map_is_no_place() {
    let rules = |input: &str, objects: &str| {
        let layers =
            layer(&format!("name='{input}'"), 1, &[1]) + &layer("name='output_a'", 1, &[2]);
        map(1, 1, &format!("{VILLAGE}{layers}{objects}"))
    };
    let special = r#"<tileset firstgid="900" source=":/automap-tiles.tsx"/>
        <tileset firstgid="950" source="own.tsx"/>"#;
    let options = r#"<objectgroup name="rule_options"><object width="16"/></objectgroup>"#;
    let output =
        format!("<objectgroup name='output_b'>{}</objectgroup>", point("pot", "", [0, 0], &[]));
    let files = test_files()
        .with("rooms/rules.txt", "a.tmx\nrules/village.tmx\n")
        .with("rooms/rules/own.tsx", own(""))
        .with("rooms/rules/own.png", strip(1, |_, _, _| None))
        .with("game.tiled-project", r#"{"automappingRulesFile": "rooms/rules.txt"}"#)
        .with("rooms/a.tmx", rules("input_a", ""))
        .with(
            "rooms/rules/village.tmx",
            rules("InputNot2_a", &format!("{special}{options}{output}")),
        );
    let (pack, problems) = checker::files(&files);
    assert_eq!((problems.to_string(), pack.warnings.to_string()), (String::new(), String::new()));
    assert_eq!(pack.levels.id("a"), None);
    assert_eq!(pack.hash, Loaded::new(&test_files()).0.hash);

    let entrance = format!("<objectgroup>{}</objectgroup>", point("entrance", "", [0, 0], &[]));
    for place in [rules("input_a", &entrance), rules("inputs", "")] {
        assert_eq!(Loaded::new(&with_map(&place)).room().grid.size(), [1, 1]);
    }
}

#[test]
fn effects_on_a_layer_that_is_drawn_are_warned_of() {
    let plain = yard("", &[], &[]);
    let effects = [
        (r#"opacity="0.5""#, "opacity"),
        (r##"tintcolor="#ff8080""##, "tint colour"),
        (r#"mode="multiply""#, "blend mode"),
        (r#"parallaxy="2""#, "parallax"),
    ];
    for (attribute, effect) in effects {
        let expected = format!(":4: this layer is drawn without its {effect}");
        warned(&with(&plain, "layer", attribute), &expected);
        let grouped = plain.replace("<layer", &format!("<group {attribute}><layer"));
        warned(&grouped.replace("</layer>", "</layer></group>"), &expected);
        quiet(&with(&plain, "layer", &format!(r#"{attribute} visible="0""#)));
        quiet(&plain.replace("<objectgroup", &format!("<objectgroup {attribute}")));
    }
    let unseen = quiet(&with(&plain, "layer", r#"opacity="0.0""#));
    assert_ne!(unseen.ground(0, 0), quiet(&plain).ground(0, 0));
}

#[test]
fn what_only_helps_in_tiled_changes_nothing() {
    let wang = r##"<transformations hflip="1"/><grid orientation="isometric" width="8" height="8"/>
        <tile id="1" probability="0.2" terrain="0,0,,1"><objectgroup/></tile><tileoffset x="0" y="0"/>
        <wangsets><wangset name="path" type="corner"><wangcolor name="solid" color="#ff0000"/>
        <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>"##;
    let text = yard(wang, &[2, 3], &[r#"<object x="900"><text>To do</text></object>"#.to_owned()]);
    let text = with(
        &text,
        "map",
        r##"renderorder="left-up" backgroundcolor="#3050a0" parallaxoriginx="9""##,
    );
    let text = with(&text, "tileset", r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#);
    let text =
        with(&text, "layer", r##"locked="1" opacity="1" tintcolor="#ffffff" mode="normal""##);
    let more = r#"<editorsettings><export target="a.tmj"/></editorsettings><imagelayer/>
        <imagelayer visible="0"><image source="/sketch.jpg"/></imagelayer></map>"#;
    let [busy, plain] = [text.replace("</map>", more), yard("", &[2, 3], &[])].map(|it| quiet(&it));
    assert_eq!(busy.room().grid, plain.room().grid);
    assert_eq!(busy.0.chr, plain.0.chr);
}

#[test]
fn a_background_colour_is_warned_of_where_it_shows() {
    let gap =
        |colour| with(&yard("", &[1, 1, 0], &[]), "map", &format!("backgroundcolor='#{colour}'"));
    warned(&gap("3050a0"), ", cell 2,0: the game shows black here");
    quiet(&gap("000000"));
    quiet(&gap("003050a0"));
}

#[test]
fn tiles_that_an_offset_moves_outside_are_warned_of() {
    warned(
        &with(&yard("", &[], &[]), "layer", r#"offsetx="16""#),
        ", cell 4,0: tiles outside the map",
    );
}

#[test]
fn an_infinite_map_may_have_a_layer_without_chunks() {
    let loaded = quiet(&with(&yard("", &[], &[]), "map", r#"infinite="1""#));
    assert_eq!(loaded.room().grid.size(), [4, 3]);
}

#[test]
fn what_a_painted_tile_says_in_vain_is_warned_of() {
    let pot = tile(1, "pot", &properties(&[("item", "key")]));
    warned(&yard(&pot, &[2, 2], &[]), ":3: a painted tile's `item` is not used");
    quiet(&yard(&pot, &[2], &[point("prop", "", [0, 0], &[("item", "heart")])]));
    let actor = tile(1, "actor", &properties(&[("species", "bat")]));
    warned(&yard(&actor, &[2], &[]), ":3: a painted tile's `species` is not used");
    let loaded = warned(&yard(&tile(1, "Pot", ""), &[2], &[]), ":3: no object is called `Pot`");
    assert_eq!(loaded.object(0, 0), None);
}

#[test]
fn an_object_that_is_drawn_otherwise_than_in_tiled_is_warned_of() {
    let pots = tile(1, "pot", "") + &tile(2, "pot", "");
    let cause = "every `pot` here is drawn as tile 1 of `own`";
    for gid in [3, 2 | FLIP_ACROSS] {
        warned(&yard(&pots, &[2, gid, gid], &[]), &format!(", cell 1,0: {cause}"));
        warned(&yard(&pots, &[], &[tile_object(gid, [0, 0], "", &[])]), &format!(":5: {cause}"));
    }
    // Flipped from top to bottom, these tiles look the same.
    quiet(&yard(&pots, &[2 | FLIP_ACROSS >> 1], &[]));

    let stairs = tile(1, "stairs-down", "");
    let portal = [tile_object(2, [0, 0], r#"type="portal""#, &[("to", "trial")])];
    warned(&yard(&stairs, &[], &portal), ":5: the tile of a portal is not drawn");
    quiet(&yard(&stairs, &[2], &portal));
}

#[test]
fn a_tile_object_is_where_tiled_shows_it_at_any_alignment() {
    let alignments = "topleft top topright left center right bottomleft bottom bottomright";
    for (index, alignment) in (0..).zip(alignments.split(' ')) {
        let (x, y) = (16 + index % 3 * 8, 16 + index / 3 * 8);
        for size in ["", r#"width="16" height="16""#] {
            let object =
                format!(r#"<object gid="2" type="actor" name="bat" x="{x}" y="{y}" {size}/>"#);
            let text = with(
                &yard("", &[], &[object]),
                "tileset",
                &format!("objectalignment='{alignment}'"),
            );
            let at = quiet(&text).room().spawns[0].at;
            assert_eq!((at.x, at.y), (24, 24), "{alignment} {size}");
        }
    }
}

#[test]
fn shapes_that_suggest_more_than_they_do_are_warned_of() {
    let one = |attributes: &str, shape: &str, list| {
        let object =
            format!(r#"<object x="8" y="8" {attributes}>{}{shape}</object>"#, properties(list));
        yard(&tile(1, "sign", ""), &[], &[object])
    };
    let wide = |class: &str| format!(r#"type="{class}" width="48" height="16""#);
    warned(&one(&wide("sign"), "", &[]), ":5: this sign is only in the cell at its centre");
    warned(&one(&wide("trigger"), "", &[("do", "secret")]), ":5: this trigger happens anywhere");
    for round in ["<ellipse/>", "<capsule/>"] {
        warned(&one(&wide("portal"), round, &[("to", "trial")]), ":5: this round portal covers");
        quiet(&one(&wide("actor"), round, &[("species", "bat")]));
    }
    let hidden =
        warned(&one("type='actor' name='bat' visible='0'", "", &[]), ":5: this actor is hidden");
    assert_eq!(hidden.species(), ["bat"]);
    quiet(&one("type='actor' name='bat' rotation='45'", "<point/>", &[]));
    assert_eq!(
        quiet(&one("class='' type='sign'", "<text>Hello.</text>", &[])).says(0, 0),
        Some("Hello.")
    );
}

#[test]
fn slips_in_typed_xml_are_warned_of() {
    let pots = tile(1, "pot", "");
    let pot = point("pot", "", [0, 0], &[]);
    let typed = |object: String| yard(&pots, &[], &[object]);
    warned(
        &typed(with(&pot, "object", "item='key'")),
        ":5: there is no attribute of `object` called",
    );
    let bare = pot.replace("<point/>", "<property name='item' value='key'/>");
    warned(&typed(bare), ":5: there is no child element of `object` called `property`");
    let outside = yard(&pots, &[], &[]).replace("</map>", &format!("{pot}</map>"));
    warned(&outside, ":6: there is no child element of `map` called `object`");
    let lost = "\n object type='pot'/>".to_owned();
    warned(&typed(lost), ":6: the text `object type='pot'/>` is not used");
    warned(&yard(&pots.repeat(2), &[], &[]), ":3: tile 1 is described again");
    warned(&with(&yard("", &[], &[]), "image", "trans='pink'"), ":2: `pink` is not a colour");
}

#[test]
fn an_image_whose_columns_have_changed_is_warned_of() {
    let plain = yard("", &[], &[]);
    let expected = ":2: this image was 4 tiles wide and is now 8";
    warned(&with(&plain, "image", r#"width="64" height="32""#), expected);
    warned(&with(&plain, "tileset", r#"columns="4""#), expected);
    quiet(&with(&plain, "image", r#"width="130" height="64""#));
}

#[test]
fn a_tile_of_a_collection_that_is_not_a_cell_is_warned_of() {
    let collection = |attributes: &str, gid| {
        let tiles = format!(
            r#"<tile id="0" width="16" height="16"><image source="own.png"/></tile>
            <tile id="1" {attributes}><image source="own.png"/></tile>"#
        );
        yard(&tiles, &[gid], &[]).replacen(r#"<image source="own.png"/>"#, "", 1)
    };
    warned(&collection("", 2), ":4: this tile is 128×16 px");
    warned(&collection(r#"x="16" width="8" height="16""#, 2), ":4: this tile is 8×16 px");
    quiet(&collection("", 1));
}

#[test]
fn an_embedded_image_is_read() {
    let plain = yard("", &[2, 3], &[]);
    let image = BASE64_STANDARD.encode(with_yard(&plain).bytes("rooms/own.png").unwrap());
    let embedded = |data: &str| {
        let image = format!(r#"<image format="png"><data encoding="base64">{data}</data></image>"#);
        with_map(&plain.replace(r#"<image source="own.png"/>"#, &image))
    };
    assert_eq!(assert_warned(&embedded(&image), &[]).ground(1, 0), quiet(&plain).ground(1, 0));
    assert_refused(&embedded("R0lG"), &["rooms/trial.tmx:2: this embedded image is not a PNG"]);
}

#[test]
fn half_see_through_pixels_are_warned_of_once_a_tileset() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 48, 16);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    let alpha = |n: usize| if n % 48 >= 20 && n / 48 == 3 { 100 } else { 255 };
    let pixels: Vec<u8> = (0..48 * 16).flat_map(|n| [0, alpha(n)]).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    let files = |gids| with_map(&yard("", gids, &[])).with("rooms/own.png", bytes.clone());
    assert_warned(&files(&[2, 3]), &["rooms/own.png, pixel 20,3: half see-through pixels"]);
    assert_warned(&files(&[]), &[]);
}

#[test]
fn durations_that_the_game_does_not_keep_are_warned_of() {
    let animated = |durations: &[u32], gid| {
        let frames = durations.iter().map(|it| format!(r#"<frame tileid="1" duration="{it}"/>"#));
        yard(
            &tile(1, "", &format!("<animation>{}</animation>", frames.collect::<String>())),
            &[gid],
            &[],
        )
    };
    warned(&animated(&[100, 100], 2), ":3: each frame of this animation lasts 334 ms");
    warned(&animated(&[167, 167, 167, 900], 2), ":3: each frame of this animation lasts 167 ms");
    quiet(&animated(&[300, 350], 2));
    quiet(&animated(&[100], 2));
    quiet(&animated(&[100, 100], 1));
}

#[test]
fn a_tag_of_a_dungeon_that_has_lost_its_bracket_is_warned_of() {
    for (path, tag) in
        [("rooms/crypt/crypt.xml", "<Actor "), ("rooms/palettes/stone.xml", "<Tile ")]
    {
        let text = test_files().text(path).unwrap();
        let (before, after) = text.split_once(tag).unwrap();
        let broken = format!("{before}{}x/>{tag}{after}", &tag[1..]);
        let expected =
            format!("{path}:{}: the text `{}x/>`", before.split('\n').count(), &tag[1..]);
        assert_warned(&test_files().with(path, broken), &[&expected]);
    }
}
