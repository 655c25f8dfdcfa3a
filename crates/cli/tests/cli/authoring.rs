//! `new`, `check`, `list`, `show` and `bundle`.

use serde_json::json;

use crate::Sandbox;

#[test]
fn every_starter_is_sound_and_the_same_pack_in_both_languages() {
    for rules in ["turn", "action", "boss"] {
        let sandbox = Sandbox::new();
        for lang in ["en", "ko"] {
            sandbox.out(&format!("new {lang} --rules {rules} --lang {lang}"));
            assert_eq!(
                sandbox.json(&format!("check --pack {lang}")),
                json!({ "ok": true, "errors": [], "warnings": [] })
            );
            sandbox.out(&format!("bundle --pack {lang} --out {lang}.bundle"));
        }
        assert_eq!(sandbox.read("en.bundle"), sandbox.read("ko.bundle"));
        assert_eq!(
            sandbox.read("en/bossforge.schema.json"),
            sandbox.out(&format!("schema --rules {rules}"))
        );
    }
}

#[test]
fn the_commands_that_new_suggests_work() {
    for rules in ["turn", "deck", "action", "boss"] {
        let sandbox = Sandbox::new();
        let advice = sandbox.out(&format!("new . --rules {rules}"));
        let commands: Vec<_> =
            advice.lines().filter_map(|line| line.strip_prefix("  bossforge ")).collect();
        assert!(commands.len() >= 2);
        for command in commands {
            sandbox.follow(command);
        }
    }
}

#[test]
fn nothing_is_overwritten_unasked() {
    for (command, file) in [
        ("new .", "bossforge.toml"),
        ("new .", "bossforge.schema.json"),
        ("bundle --pack match --out mine", "mine"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(file, "precious");
        let ran = sandbox.run(command);
        assert_eq!((ran.code, sandbox.read(file).as_str()), (2, "precious"));
        assert!(ran.err.contains(file) && ran.err.contains("--force"), "{}", ran.err);
        assert_eq!(std::fs::read_dir(&sandbox.dir).unwrap().count(), 1);
        sandbox.out(&format!("{command} --force"));
        assert_ne!(sandbox.read(file), "precious");
    }
}

#[test]
fn a_bundle_plays_as_its_pack_does_with_no_other_file() {
    let (sandbox, elsewhere) = (Sandbox::with_pack("enemy.orc.hp = 170"), Sandbox::new());
    sandbox.out("bundle --out game.bundle --set player.hp=90");
    elsewhere.write("game.bundle", &sandbox.read("game.bundle"));
    assert_eq!(
        elsewhere.events("orc --pack game.bundle"),
        sandbox.events("orc --set player.hp=90")
    );
}

#[test]
fn a_warning_is_shown_and_does_not_fail_the_check() {
    let ran = Sandbox::with_pack("enemy.goblin.move.slash.weight = 0").run("check");
    assert_eq!(ran.code, 0);
    assert!(
        ran.err.contains("can never choose its move `slash`") && ran.out.contains("1 warning"),
        "{}",
        ran.err
    );
}

#[test]
fn list_gives_ids_names_and_hp() {
    let orc = |flags| {
        let list = Sandbox::new().json(&format!("list {flags}"));
        let orc =
            list["enemies"].as_array().unwrap().iter().find(|enemy| enemy["id"] == "orc").unwrap();
        json!([orc["name"], orc["hp"]])
    };
    assert_eq!(orc(""), json!(["Orc", 150]));
    assert_eq!(orc("--lang ko --difficulty hard"), json!(["오크", 195]));
}

#[test]
fn every_enemy_and_move_has_a_name_and_flavour_in_both_languages() {
    let sandbox = Sandbox::new();
    for id in sandbox.ids(&["enemies"]) {
        let enemy = &sandbox.json(&format!("show {id}"))["definition"];
        for thing in enemy["move"].as_object().unwrap().values().chain([enemy]) {
            for (key, lang) in
                [("name", "en"), ("name", "ko"), ("flavour", "en"), ("flavour", "ko")]
            {
                assert!(
                    thing[key][lang].as_str().is_some_and(|text| text.is_ascii() == (lang == "en")),
                    "{id}: {thing}"
                );
            }
        }
    }
}

#[test]
fn everything_that_is_listed_can_be_shown() {
    let sandbox = Sandbox::new();
    let ids = sandbox.ids(&[
        "enemies",
        "encounters",
        "runs",
        "difficulties",
        "elites",
        "environments",
        "upgrades",
        "statuses",
        "blocks",
    ]);
    for (id, lang) in ids.iter().flat_map(|id| [(id, "en"), (id, "ko")]) {
        assert!(sandbox.out(&format!("show {id} --lang {lang}")).contains(&format!("({id})")));
    }
    sandbox.out("new bosses --rules boss");
    let commands = [
        "list",
        "show dragon",
        "show golem --difficulty hard",
        "show warband",
        "show journey",
        "show poison",
        "list --pack bosses",
        "show knight --pack bosses",
    ];
    insta::assert_snapshot!("sheets", commands.map(|command| sandbox.out(command)).join("\n\n"));
}

#[test]
fn a_korean_id_is_found_however_its_hangul_is_spelled() {
    let sandbox = Sandbox::with_pack("enemy.\"도깨비\" = { hp = 5, attack = 1 }");
    let decomposed = "\u{1103}\u{1169}\u{1101}\u{1162}\u{1107}\u{1175}";
    assert_eq!(
        sandbox.json(&format!("sim {decomposed} --runs 1 --set enemy.{decomposed}.hp=9"))["id"],
        "도깨비"
    );
}

/// The figures that come from the enemy design, which tuning must leave alone.
#[test]
fn the_built_in_pack_keeps_the_designs_figures() {
    let sandbox = Sandbox::new();
    let stats = [
        ("goblin", 50, 8),
        ("orc", 150, 15),
        ("orc_chief", 200, 18),
        ("goblin_warrior", 50, 8),
        ("goblin_archer", 30, 6),
        ("tank", 80, 3),
        ("dealer", 40, 12),
        ("berserker", 60, 15),
    ];
    for (id, hp, attack) in stats {
        let enemy = sandbox.json(&format!("show {id}"));
        assert_eq!([&enemy["hp"], &enemy["attack"]], [hp, attack], "{id}");
    }
    let moves = [
        ("slime", "attack 5\n"),
        ("goblin", "attack 12\n"),
        ("orc", "attack 15\n"),
        ("orc", "attack 25 + Weak 30% for 2 turns\n"),
        ("orc", "defend 10 + Regen 5\n"),
        ("orc", "summon Goblin × 1 + Strength 3\n"),
        ("orc", "attack 20 + Strength 5\n"),
        ("orc_chief", "attack 18\n"),
    ];
    for (id, effects) in moves {
        assert!(sandbox.out(&format!("show {id}")).contains(effects), "{id}: {effects}");
    }
}
