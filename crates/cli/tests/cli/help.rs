//! What the program says of itself.

use crate::Sandbox;

fn commands(sandbox: &Sandbox) -> Vec<String> {
    let help = sandbox.out("--help");
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn every_commands_help_has_an_example_of_it() {
    let sandbox = Sandbox::new();
    let commands = commands(&sandbox);
    assert!(commands.len() > 15, "{commands:?}");
    for command in commands {
        let help = sandbox.out(&format!("{command} --help"));
        let examples = help.split("\nExample").nth(1).unwrap_or_default();
        assert!(examples.contains(&format!("  bossforge {command}")), "{help}");
    }
}

/// Lines may be added to the snapshot. Changing one, or taking one away, breaks users' scripts.
#[test]
fn the_commands_and_flags_are_as_released() {
    let (sandbox, mut lines) = (Sandbox::new(), String::new());
    for command in commands(&sandbox) {
        lines += &format!("{command}\n");
        for line in sandbox.out(&format!("{command} -h")).lines().map(str::trim) {
            if ["--", "<", "[ID]", "[PACK"].iter().any(|start| line.starts_with(start)) {
                lines += &format!("{command} {}\n", line.split("  ").next().unwrap());
            }
        }
    }
    insta::assert_snapshot!(lines);
}

#[test]
fn every_shell_completes_commands_and_flags() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = sandbox.out(&format!("completions {shell}"));
        assert!(script.contains("sweep") && script.contains("win-rate"), "{shell}");
    }
}

#[test]
fn the_version_is_the_crates() {
    assert_eq!(
        Sandbox::new().out("--version"),
        format!("bossforge {}\n", env!("CARGO_PKG_VERSION"))
    );
}
