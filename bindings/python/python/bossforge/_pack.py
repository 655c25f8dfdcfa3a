"""A pack: enemies and rules as data."""

from collections.abc import Callable, Mapping
from os import PathLike
from typing import Literal, Self

from . import _native
from ._json import to_json


class Pack:
    """A checked and compiled pack. It never changes, and can be pickled."""

    def __init__(self, native: _native.Pack, /) -> None:
        """Use `load`, `from_toml`, `from_bundle` or `built_in`."""
        if not isinstance(native, _native.Pack):
            raise TypeError("a Pack comes from Pack.load, from_toml, from_bundle or built_in")
        self._native = native

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Loads a TOML file, a folder with `bossforge.toml` in it, or a bundle."""
        return cls(_native.Pack.load(path))

    @classmethod
    def from_toml(cls, text: str) -> Self:
        """Loads the text of one TOML file. It can extend a built-in pack, but no file."""
        return cls(_native.Pack.from_toml(text))

    @classmethod
    def from_bundle(cls, data: bytes) -> Self:
        """Opens a bundle. One that is cut short or changed is refused."""
        return cls(_native.Pack.from_bundle(data))

    @classmethod
    def built_in(cls, name: Literal["match", "deck", "souls"]) -> Self:
        """Loads a built-in pack."""
        return cls(_native.Pack.built_in(name))

    def with_(self, changes: Mapping[str, object]) -> Self:
        """A copy with some figures changed, as by `--set`: `{"enemy.orc.hp": 180}`."""
        texts = (it if isinstance(it, str) else to_json(it, key) for key, it in changes.items())
        assignments = [f"{key}={text}" for key, text in zip(changes, texts, strict=True)]
        return type(self)(self._native.changed(assignments))

    def to_bundle(self) -> bytes:
        """The whole pack, with all that it extends, as the bytes of one file."""
        return self._native.to_bundle()

    @property
    def enemies(self) -> list[str]:
        """The ids of its enemies, in the order that they are written in."""
        return self._native.enemies()

    @property
    def warnings(self) -> list[str]:
        """What loads, but is unlikely to be what its author meant."""
        return self._native.warnings()

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        return type(self).from_bundle, (self.to_bundle(),)

    def __repr__(self) -> str:
        return f"<Pack of {len(self.enemies)} enemies>"


def native_of(pack: Pack) -> _native.Pack:
    if not isinstance(pack, Pack):
        raise TypeError(f"expected a Pack, such as Pack.load(path), and got {type(pack).__name__}")
    return pack._native
