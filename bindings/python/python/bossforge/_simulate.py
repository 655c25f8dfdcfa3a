"""Many fights, on this machine or on a Dask cluster.

Fight *n* depends on nothing but the seed and *n*, and tallies are whole numbers. So a simulation
can be cut anywhere, and its parts add up to the same result wherever they were played.
"""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Unpack

from . import _native
from ._json import to_json
from ._pack import Pack, native_of
from ._player import Playing, count, trial
from ._summary import Summary

#: A task on a cluster is this many times the usual number of runs: some tenths of a second.
USUAL_RUNS_IN_A_TASK = 5


class Client(Protocol):
    """What is used of `distributed.Client`."""

    def submit(self, func: Any, /, *args: Any) -> Any: ...

    def gather(self, futures: Any, /) -> Any: ...


class Settings(Playing, total=False):
    """The keywords of `simulate` and `sweep`. Those here are only for a bot."""

    #: The kinds of enemy that the bot attacks first.
    order: Sequence[str]
    #: It is one for each core unless given, or on a cluster, one for each task.
    threads: int
    #: A `distributed.Client`, whose workers have this release of Bossforge.
    client: Client | None
    #: How many fights one task on the cluster plays.
    runs_per_task: int


@dataclass(frozen=True)
class Point:
    """One simulation of a sweep."""

    changes: dict[str, object]
    wanted: str

    def plan(self, pack: Pack) -> _native.Plan:
        changed = pack.with_(self.changes) if self.changes else pack
        return _native.Plan(native_of(changed), self.wanted)


def simulate(pack: Pack, id: str, **settings: Unpack[Settings]) -> Summary:
    """Has a bot or a `player` play an enemy, an encounter or a run many times, as `sim` does."""
    return sweep(pack, id, {}, **settings)[0]


def sweep(
    pack: Pack, id: str, vary: Mapping[str, Iterable[object]], **settings: Unpack[Settings]
) -> list[Summary]:
    """Simulates every combination of some figures: `{"enemy.orc.hp": range(100, 300, 25)}`.

    The last key changes fastest, and each summary begins with its own figures.
    """
    rest: dict[str, Any] = dict(settings)
    if rest.get("player") is not None:
        for key in rest.keys() & {"order", "threads", "client", "runs_per_task"}:
            raise TypeError(f"`{key}` is for a bot, since a `player` is called on this thread")
        trials = [(it, trial(pack.with_(it), id, dict(rest))) for it in _grid(vary)]
        return [Summary(each.summary(), changes) for changes, each in trials]
    rest.pop("player", None)
    if any([rest.pop("hosted", False), rest.pop("host_timed", False)]):
        raise TypeError("hosted fights need a `player`")
    client: Client | None = rest.pop("client", None)
    runs, threads, per_task = (count(rest, it) for it in ("runs", "threads", "runs_per_task"))
    own = {"bot": "average", "seed": 0, "order": ()}
    own = {key: rest.pop(key, default) for key, default in own.items()}
    wanted = to_json({"id": id, **own, "conditions": rest})
    points = [Point(changes, wanted) for changes in _grid(vary)]

    # Every mistake is raised before the first fight is played.
    usual = max(point.plan(pack).usual_runs() for point in points)
    runs = runs or usual
    if client is None:
        parts = [[play(pack, point, 0, runs, threads or 0)] for point in points]
    else:
        size = per_task or USUAL_RUNS_IN_A_TASK * usual
        cuts = list(itertools.pairwise([*range(0, runs, size), runs]))
        # The result of a task outlives the worker that holds it, which scattered data does not.
        shared = client.submit(Pack.from_bundle, pack.to_bundle())
        parts = client.gather(
            [[client.submit(play, shared, it, *cut, threads or 1) for cut in cuts] for it in points]
        )
    return [
        Summary(point.plan(pack).summary(parcels), point.changes)
        for point, parcels in zip(points, parts, strict=True)
    ]


def play(pack: Pack, point: Point, first: int, end: int, threads: int) -> str:
    return point.plan(pack).play(first, end, threads)


def _grid(vary: Mapping[str, Iterable[object]]) -> list[dict[str, object]]:
    axes = {key: [] if isinstance(values, str) else list(values) for key, values in vary.items()}
    for key in (key for key, values in axes.items() if not values):
        raise ValueError(f"`{key}` needs a list of one or more values")
    return [dict(zip(axes, it, strict=True)) for it in itertools.product(*axes.values())]
