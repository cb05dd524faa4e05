//! Both programs' completion scripts, in a real bash.

use std::process::Command;

const GAME: &str = env!("CARGO_BIN_EXE_emberwick");
const TOOLS: &str = env!("CARGO_BIN_EXE_emberwick-tools");

/// Calls the function that the script registers, as bash does at a Tab.
const TAB: &str = r#"
    source <("$0" completions bash)
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    [[ $(complete -p "$1") =~ -F\ ([^ ]+) ]] || exit 1
    "${BASH_REMATCH[1]}" "$1" "${@: -1}" "${@: -2:1}"
    echo -n "${COMPREPLY[*]}"
"#;

#[test]
fn bash_completes_commands_flags_and_values() {
    let cases = [
        (GAME, "emberwick wa", "watch"),
        (GAME, "emberwick --ful", "--fullscreen"),
        (GAME, "emberwick host --li", "--listen"),
        (GAME, "emberwick desktop-entry --rem", "--remove"),
        (GAME, "emberwick completions z", "zsh"),
        (TOOLS, "emberwick-tools du", "dump dungeon"),
        (TOOLS, "emberwick-tools replay --scr", "--screenshot"),
        (TOOLS, "emberwick-tools dungeon --ro", "--rooms"),
    ];
    for (program, typed, wanted) in cases {
        let mut bash = Command::new("bash");
        let output = bash.args(["-c", TAB, program]).args(typed.split(' ')).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), wanted, "{typed}: {output:?}");
    }
}

#[test]
fn every_other_shell_gets_a_script_that_names_the_flags() {
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        for (program, flag) in [(GAME, "fullscreen"), (TOOLS, "screenshot")] {
            let output = Command::new(program).args(["completions", shell]).output().unwrap();
            let script = String::from_utf8(output.stdout).unwrap();
            assert!(output.status.success() && script.contains(flag), "{program}, {shell}");
        }
    }
}
