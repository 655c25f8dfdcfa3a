//! An optimised build holds the page, and must notice a file that is added to it. A debug build
//! reads the page from the checkout, so that a change to it needs no build.

fn main() {
    let holds_page = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if holds_page { "page" } else { "build.rs" });
}
