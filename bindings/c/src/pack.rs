//! Packs.

use std::ffi::c_void;

use crate::bytes::Bytes;
use crate::error::{Code, Fallible};
use crate::handle::Handle;
use crate::label::LabelPointer;
use crate::pointer::{In, Length, Out, Str};

/// A checked and compiled pack. It never changes, and a game keeps what it needs of it.
pub struct Pack(pub(crate) bossforge::Pack);

/// The pack itself, so that a handle which threads share is locked only for a moment.
pub(crate) fn get(pack: Handle<Pack>) -> Fallible<bossforge::Pack> {
    pack.with(|pack| Ok(pack.0.clone()))
}

fn keep(pack: Result<bossforge::Pack, bossforge::Error>) -> Fallible<Handle<Pack>> {
    Ok(Handle::new(Pack(pack?)))
}

/// Opens the file that `bossforge bundle` writes. One that is cut short or changed is refused.
#[unsafe(no_mangle)]
pub extern "C" fn bf_pack_from_bundle(
    bytes: In<c_void>,
    size: Length,
    pack: Out<Handle<Pack>>,
) -> Code {
    pack.answer(|| keep(bossforge::Pack::from_bundle(bytes.bytes(size)?)))
}

/// Loads the text of one TOML file. It can extend a built-in pack, but no file.
#[unsafe(no_mangle)]
pub extern "C" fn bf_pack_from_toml(text: Str, pack: Out<Handle<Pack>>) -> Code {
    pack.answer(|| keep(bossforge::Pack::from_toml(text.get("`text`")?)))
}

/// Loads a TOML file, a folder with `bossforge.toml` in it, or a bundle.
#[unsafe(no_mangle)]
pub extern "C" fn bf_pack_load(path: Str, pack: Out<Handle<Pack>>) -> Code {
    pack.answer(|| keep(bossforge::Pack::load(path.get("`path`")?)))
}

/// Loads a built-in pack: `match`, `deck` or `souls`.
#[unsafe(no_mangle)]
pub extern "C" fn bf_pack_built_in(name: Str, pack: Out<Handle<Pack>>) -> Code {
    pack.answer(|| keep(bossforge::Pack::built_in(name.get("`name`")?)))
}

/// Makes a copy with some figures changed, each written as for `--set`: `enemy.orc.hp=180`.
#[unsafe(no_mangle)]
pub extern "C" fn bf_pack_with(
    pack: Handle<Pack>,
    changes: In<Str>,
    count: Length,
    changed: Out<Handle<Pack>>,
) -> Code {
    changed.answer(|| {
        let changes = changes.slice(count, "`changes`")?.iter().map(|it| it.get("a change"));
        keep(get(pack)?.with(changes.collect::<Fallible<Vec<_>>>()?))
    })
}

/// Gives the whole pack as a bundle.
#[unsafe(no_mangle)]
pub extern "C" fn bf_pack_to_bundle(pack: Handle<Pack>, bundle: Out<Bytes>) -> Code {
    bundle.answer(|| Ok(Bytes::new(get(pack)?.to_bundle())))
}

/// Lists its enemies.
#[unsafe(no_mangle)]
pub extern "C" fn bf_pack_enemies(
    pack: Handle<Pack>,
    enemies: Out<LabelPointer>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    enemies.list(capacity, count, |buffer| Ok(buffer.fill(get(pack)?.enemies())))
}

/// Says whether its time is counted in turns, and not in ticks.
#[unsafe(no_mangle)]
pub extern "C" fn bf_pack_is_in_turns(pack: Handle<Pack>, is_in_turns: Out<bool>) -> Code {
    is_in_turns.answer(|| Ok(get(pack)?.is_in_turns()))
}
