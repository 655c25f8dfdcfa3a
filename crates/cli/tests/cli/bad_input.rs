//! A bad pack, id or flag exits 2, prints no result, and names the cause.

use crate::Sandbox;

fn assert_refused(sandbox: &Sandbox, command: &str, cause: &str) {
    let ran = sandbox.run(command);
    assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{command}");
    assert!(ran.err.contains(cause), "{command}: {}", ran.err);
    assert_eq!(sandbox.run(&format!("{command} --lang ko")).code, 2, "{command}");
}

#[test]
fn a_bad_id_or_flag_is_named() {
    let sandbox = Sandbox::new();
    sandbox.out("new bosses --rules boss");
    sandbox.write("bare.toml", "format = 1\nrules = \"turn\"\nenemy.rat = { hp = 5, attack = 1 }");
    let cases = [
        ("sim orcc", "did you mean `orc`?"),
        ("trace nobody", "`nobody`"),
        ("show poisn", "did you mean `poison`?"),
        ("sim", "<ID>"),
        ("sim orc --bot averag", "did you mean `average`?"),
        ("sim orc --bot dummy", "dummy:30,0,45"),
        ("sim orc --bot dummy:5,x", "`dummy:5,x`"),
        ("sim orc --bot dummy:-5", "`dummy:-5`"),
        ("sim orc --runs 0", "--runs"),
        ("sim orc --threads 0", "--threads"),
        ("sim orc --seed x", "--seed"),
        ("sim orc --max-turns 0", "turn limit"),
        ("sim orc --max-seconds 5", "--max-turns"),
        ("sim orc --difficulty hrad", "did you mean `hard`?"),
        ("sim orc --difficulty ascension", "ascension:5"),
        ("sim orc --difficulty hard:2", "no levels"),
        ("sim orc --elite gaint", "did you mean `giant`?"),
        ("sim orc --environment moon", "`moon`"),
        ("sim orc --phase rag", "did you mean `rage`?"),
        ("sim orc --order nobody", "`nobody`"),
        ("sim journey --elite giant", "a run decides its own"),
        ("sim orc --set enemy.orcc.hp=1", "did you mean `orc`?"),
        ("sim orc --set enemy.orc.hpp=1", "did you mean `hp`?"),
        ("sim orc --set enemy.orc.hp=0", "from 1 to"),
        ("sim orc --set enemy.orc.hp", "equals sign"),
        ("sim orc --pack missing.toml", "missing.toml"),
        ("exploit knight --pack bosses", "needs a whole fight"),
        ("sim rat --pack bare.toml", "extends = \"match\""),
        ("sweep orc --vary enemy.orc.hp=9..1", "enemy.orc.hp=9..1"),
        ("sweep orc --vary enemy.orc.hp=10,0", "from 1 to"),
        ("sweep orc --orders", "no kill orders"),
        ("bundle --out bare.toml/inside", "cannot write"),
        ("new game --rules chess", "chess"),
    ];
    for (command, cause) in cases {
        assert_refused(&sandbox, command, cause);
    }
}

#[test]
fn a_bad_pack_stops_every_command_with_its_file_line_and_underline() {
    let sandbox = Sandbox::with_pack("[enemy.rat]\nhp = 5\natack = 1");
    for command in [
        "check",
        "list",
        "show rat",
        "trace rat",
        "sim rat",
        "test",
        "bundle --out x",
        "sweep rat --vary player.hp=1,2",
    ] {
        assert_refused(&sandbox, command, "bossforge.toml:6:1\n  |\n6 | atack = 1\n  | ^^^^^\n");
    }
    assert!(!sandbox.dir.join("x").exists());
}

#[test]
fn a_target_with_an_unknown_bot_fails_the_check() {
    let sandbox =
        Sandbox::with_pack("[[target]]\nencounter = \"orc\"\nbot = \"exprt\"\nturns = [1, 2]");
    for command in ["check", "test"] {
        assert_refused(&sandbox, command, "did you mean `expert`?");
    }
}
