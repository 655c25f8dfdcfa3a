//! Korean ids and paths on the command line, however the terminal and the disk spell them.

use std::fs;

use unicode_normalization::UnicodeNormalization;

use crate::{HEADER, Sandbox};

const FOLDER: &str = "내 게임/첫 보스";

const OGRE: &str = r#"[enemy."오우거"]
hp = 300
attack = 9
phase = [{ id = "평온" }, { id = "분노", at_hp = "70%" }]
"#;

fn composed(text: &str) -> String {
    text.to_owned()
}

fn decomposed(text: &str) -> String {
    text.nfd().collect()
}

/// Has the ogre's pack in [`FOLDER`], with its names and text spelled one way.
fn sandbox_in(spelling: fn(&str) -> String) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.dir.join(spelling(FOLDER))).unwrap();
    sandbox.write(&spelling(&format!("{FOLDER}/bossforge.toml")), HEADER);
    sandbox.write(&spelling(&format!("{FOLDER}/큰 적.toml")), &spelling(OGRE));
    sandbox
}

/// The output of a command, whose words have `|` between them.
fn out(sandbox: &Sandbox, line: &str) -> String {
    let ran = sandbox.run_words(line.split('|'));
    assert_eq!(ran.code, 0, "{line}\n{}{}", ran.out, ran.err);
    ran.out
}

#[test]
fn decomposed_hangul_gives_the_composed_result() {
    let sim = format!("sim|오우거|--runs|20|--json|--pack|{FOLDER}");
    for line in [
        format!("show|오우거|--pack|{FOLDER}"),
        format!("{sim}|--phase|분노|--set|enemy.오우거.phase.분노.at_hp=40 %"),
        format!("{sim}|--order|오우거|--set|enemy.\"오우거\".hp=20"),
        format!("sweep|오우거|--runs|20|--json|--pack|{FOLDER}|--vary|enemy.오우거.hp=20,40"),
        format!("diff|오우거|{FOLDER}|--runs|20|--json|--pack|{FOLDER}|--set|enemy.오우거.hp=20"),
    ] {
        let clean = out(&sandbox_in(composed), &line);
        assert_eq!(out(&sandbox_in(decomposed), &line), clean, "{line}");
        assert_eq!(out(&sandbox_in(composed), &decomposed(&line)), clean, "{line}");
    }
}

#[test]
fn a_flag_takes_a_percentage_but_not_a_bare_number_for_one() {
    let sandbox = Sandbox::with_pack(OGRE);
    let show = |at_hp| format!("show|오우거|--set|enemy.오우거.phase.분노.at_hp={at_hp}");
    for at_hp in ["70%", "70 %", "\"70%\""] {
        assert_eq!(out(&sandbox, &show(at_hp)), out(&sandbox, "show|오우거"));
    }
    for at_hp in ["0.7", "70"] {
        let ran = sandbox.run_words(show(at_hp).split('|'));
        assert!(ran.code == 2 && ran.err.contains("\"70%\""), "{}", ran.err);
    }
}

#[test]
fn tuning_writes_into_the_file_as_it_is_named_and_encoded() {
    let (sandbox, name) = (Sandbox::new(), decomposed("쥐.toml"));
    let start = [HEADER.as_bytes(), b"[enemy.'\xc1\xe3']\r\nattack = 30\r\nhp = "].concat();
    fs::write(sandbox.dir.join(&name), [&start[..], b"900"].concat()).unwrap();
    let vary = decomposed("enemy.쥐.hp=10..900");
    out(&sandbox, &format!("tune|쥐|--pack|쥐.toml|--vary|{vary}|--win-rate|50%..100%|--write"));

    let written = fs::read(sandbox.dir.join(&name)).unwrap();
    let hp = str::from_utf8(written.strip_prefix(&start[..]).unwrap()).unwrap();
    assert!((10..900).contains(&hp.parse().unwrap()), "{hp}");
    assert_eq!(fs::read_dir(&sandbox.dir).unwrap().count(), 1);
}
