"""A player of your own, and what can be had of it and of a bot alike: a report and a comparison."""

import json
import math
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, Unpack, cast

from . import _native
from ._fight import Fight
from ._json import composed, to_json
from ._pack import Pack, native_of
from .shapes import Conditions, Input

#: It is called until its fight is over. It returns the next input, or steps the fight itself.
Player: TypeAlias = Callable[[Fight], Input | None]


class Playing(Conditions, total=False):
    """Who plays, and how often."""

    #: How many fights. It is 10,000 unless given, or 1,000 in real time and for a boss alone.
    runs: int
    seed: int
    #: A bot, as `--bot` names it. It is `average` unless given.
    bot: str
    #: A function of your own, in a bot's place.
    player: Player
    #: Whether that function gets fights that are hosted, or host-timed.
    hosted: bool
    host_timed: bool


def report(
    pack: Pack, id: str, *, lang: Literal["en", "ko"] = "en", **settings: Unpack[Playing]
) -> str:
    """The page that `bossforge sim --report` writes."""
    if lang not in ("en", "ko"):
        raise ValueError(f"`lang` is 'en' or 'ko', and not {lang!r}")
    return trial(pack, id, dict(settings)).report(lang == "ko")


def diff(before: Pack, after: Pack, id: str, **settings: Unpack[Playing]) -> dict[str, Any]:
    """Two packs on the same seeds, as one of the `results` of `bossforge diff --json`."""
    old, new = (trial(pack, id, dict(settings)) for pack in (before, after))
    return {"id": composed(id), **cast("dict[str, Any]", json.loads(old.diff(new)))}


def trial(pack: Pack, id: str, settings: dict[str, Any]) -> _native.Trial:
    """Every key that says nothing of who plays is an option of the fights."""
    bot, player = settings.pop("bot", None), settings.pop("player", None)
    runs = settings.get("runs")
    if player is not None and (bot is not None or not callable(player)):
        raise TypeError("give a function as `player`, or a name as `bot`, and not both")
    if runs is None:
        wanted = {"id": id, "bot": "dummy:0", "seed": 0, "order": (), "conditions": {}}
        runs = _native.Plan(native_of(pack), to_json(wanted)).usual_runs()
    runs = count(settings, "runs") or runs

    def play(native: _native.Fight, number: int) -> None:
        fight = Fight(native)
        fight.number = number
        if (input := player(fight)) is not None:
            fight.step(input)

    who = composed(bot or "average") if player is None else play
    return _native.Trial(native_of(pack), composed(id), to_json(settings), runs, who)


def count(settings: dict[str, Any], key: str) -> int | None:
    """Takes a count out of the settings. `1e6` is as good as `1_000_000`."""
    value = settings.pop(key, None)
    if value is not None and not (1 <= value < math.inf and value == int(value)):
        raise ValueError(f"`{key}` must be a whole number above 0, and is {value!r}")
    return None if value is None else int(value)
