//! The header and the C# declarations are made from this crate's source, and kept in the repository
//! so that their users need no Rust. `INSTA_UPDATE=always cargo test -p bossforge-c` writes them.

#![expect(clippy::disallowed_methods, reason = "the tests keep the repository's own files")]

mod csharp;
mod source;

use std::path::{Path, PathBuf};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn assert_kept(path: &str, wanted: &str) {
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(here(path), wanted).unwrap();
    }
    assert!(std::fs::read_to_string(here(path)).unwrap() == wanted, "{path} is out of date");
}

#[test]
fn the_header_is_the_sources() {
    let source = source::as_file(&source::plain());
    let mut config = cbindgen::Config::from_file(here("cbindgen.toml")).unwrap();
    config.after_includes = config.after_includes.map(|text| text.replace("{version}", VERSION));
    let bindings = cbindgen::Builder::new().with_config(config).with_src(&source).generate();
    let mut header = Vec::new();
    bindings.unwrap().write(&mut header);
    assert_kept("include/bossforge.h", &String::from_utf8(header).unwrap());
}

#[test]
fn the_csharp_declarations_are_the_sources() {
    assert_kept(
        "../unity/package/Runtime/Core/Native.g.cs",
        &csharp::declarations(&source::plain()),
    );
}

#[test]
fn the_unity_package_has_the_librarys_version() {
    let manifest = std::fs::read_to_string(here("../unity/package/package.json")).unwrap();
    assert!(manifest.contains(&format!(r#""version": "{VERSION}""#)));
}
