"""How a fight begins, and how Python's values reach the engine."""

import json
import math
import unicodedata
from collections.abc import Mapping
from typing import TypedDict

from ._errors import Error


class Conditions(TypedDict, total=False):
    """The flags of `bossforge sim` that have these names. What is not given is as the pack has it."""

    difficulty: str
    phase: str
    # In a match battle.
    max_turns: int
    elite: str
    environment: str
    # In real time.
    max_seconds: float
    build: str
    weapon: str
    two_handed: bool


class Options(Conditions, total=False):
    """How a `Fight` begins."""

    seed: int
    #: Which of the seed's fights this is, as `trace --fight` takes it.
    number: int
    #: A match battle has no board, and takes effects. In real time, you move the actors.
    hosted: bool
    #: As `hosted`, and your animation events open and close strikes.
    host_timed: bool
    #: Keeps every input, for `Fight.replay`.
    recorded: bool


def composed(text: str) -> str:
    """Hangul as a pack holds it. Names of files on macOS come decomposed."""
    return unicodedata.normalize("NFC", text)


def to_json(value: object, key: str = "", error: type[Error] = Error) -> str:
    """NumPy's numbers and arrays are taken as Python's. NaN and infinity raise `error`."""

    def plain(value: object, key: object) -> object:
        if hasattr(value, "tolist"):
            value = value.tolist()
        if isinstance(value, Mapping):
            return {key: plain(it, key) for key, it in value.items()}
        if isinstance(value, list | tuple):
            return [plain(it, key) for it in value]
        if isinstance(value, float) and not math.isfinite(value):
            raise error(f"`{key}` must be a finite number, and is {value}")
        if not isinstance(value, str | int | float | None):
            raise TypeError(f"the engine cannot take a {type(value).__name__} for `{key}`")
        return value

    return composed(json.dumps(plain(value, key), ensure_ascii=False))
