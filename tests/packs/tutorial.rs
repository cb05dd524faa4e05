//! Follows docs/tutorial.md as it is written, and loads the examples of docs/packs.md.

use serde_json::json;

use crate::shell::Shell;

/// Does what a paragraph says with the block that follows it, if it is about a file.
fn follow(shell: &Shell, paragraph: &str, block: &str) -> bool {
    let paragraph = paragraph.replace('\n', " ");
    let quoted: Vec<_> = paragraph.split('`').skip(1).step_by(2).collect();
    match quoted[..] {
        [.., path] if paragraph.contains("Save this as") => shell.write(path, block),
        [.., path] if paragraph.contains("to the end of") => {
            shell.write(path, &(shell.read(path) + block))
        }
        [.., path, mark] if paragraph.contains("add this just before") => {
            shell.edit(path, mark, &format!("{block}{mark}"));
        }
        [path, old, new] if paragraph.contains("`, change `") => shell.edit(path, old, new),
        _ => return false,
    }
    true
}

#[test]
fn the_tutorial_gives_a_three_room_dungeon_with_a_new_enemy() {
    let (shell, mut printed, mut failures) = (Shell::built_in(), String::new(), 0);
    let parts: Vec<_> = include_str!("../../docs/tutorial.md").split("```").collect();
    for [prose, block] in parts.as_chunks().0 {
        let (language, block) = block.split_once('\n').unwrap();
        let paragraphs = prose.split("\n\n");
        let filed = paragraphs.filter(|it| follow(&shell, it, block)).count() > 0;
        if language == "sh" {
            printed.clear();
            // The game itself needs a window.
            for line in block.lines().filter(|line| !line.starts_with("emberwick ")) {
                let result = shell.run(line.strip_prefix("emberwick-tools ").unwrap());
                failures += usize::from(result.status != 0);
                printed += &(result.out + &result.errors);
            }
        } else if !filed {
            block.lines().for_each(|line| assert!(printed.contains(line), "{line}\n{printed}"));
        }
    }
    assert_eq!(failures, 2, "only the two planted mistakes fail");
    assert!(printed.contains(r#""room":[2,0]"#) && shell.path("nest.png").exists());
    let report = shell.json("check my-pack --json", 0);
    assert!(report["places"].as_array().unwrap().contains(&json!({"name": "burrow", "rooms": 3})));
    assert!(report["enemies"].as_array().unwrap().contains(&json!("beetle")));
}

#[test]
fn the_examples_of_the_reference_load() {
    let shell = Shell::built_in();
    assert_eq!(shell.run("new p").status, 0);
    let blocks = include_str!("../../docs/packs.md").split("```toml\n").skip(1);
    let blocks: Vec<_> = blocks.filter_map(|text| text.split("```").next()).collect();
    let [item, object, actor, dialogue] = blocks[..] else { panic!("a new example needs a file") };
    for (path, block) in [("p/data/items.toml", item), ("p/data/objects.toml", object)] {
        shell.write(path, &(shell.read(path) + block));
    }
    shell.write("p/data/actors/caller.toml", actor);
    shell.write("p/data/dialogue/healer.toml", dialogue);
    assert_eq!(shell.run("check p").errors, "");
}
