"""How a fight begins, and how Python's values reach the engine."""

import json
import unicodedata
from typing import Any, TypedDict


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


def to_json(value: object) -> str:
    """NumPy's numbers and arrays are taken as Python's."""

    def plain(other: Any) -> object:
        if not hasattr(other, "tolist"):
            raise TypeError(f"the engine cannot take a {type(other).__name__}")
        return other.tolist()

    return composed(json.dumps(value, default=plain, ensure_ascii=False, allow_nan=False))
