"""Playing one fight, with inputs, events and views as plain dicts."""

import json
from collections.abc import Callable
from typing import Self, Unpack, cast

from . import _native
from ._errors import Refusal
from ._json import composed, to_json
from ._pack import Pack, native_of
from .shapes import Event, Input, Options, Outcome, Preview, TurnInput, View


class Fight:
    """A fight under either rule set, a run, or a boss alone. It can be copied and pickled.

    1. `start` it.
    2. Read its `view`.
    3. `step` it with an input, and read the events.
    4. Go back to 2 until it has an `outcome`.
    """

    def __init__(self, native: _native.Fight, opening: str = "[]", /) -> None:
        """Use `start`, `boss` or `load`."""
        if not isinstance(native, _native.Fight):
            raise TypeError("a Fight comes from Fight.start, Fight.boss or Fight.load")
        self._native = native
        #: The events from before the first step. A loaded fight has none.
        self.opening: list[Event] = json.loads(opening)
        #: Which of a simulation's fights it is, for a `player` to seed dice of its own with.
        self.number = 0

    @classmethod
    def start(cls, pack: Pack, id: str, **options: Unpack[Options]) -> Self:
        """Starts an enemy, an encounter or a run."""
        return cls(*_native.Fight.start(native_of(pack), composed(id), to_json(options)))

    @classmethod
    def boss(cls, pack: Pack, id: str, **options: Unpack[Options]) -> Self:
        """Starts only an enemy's phases and choice of move."""
        return cls(_native.Fight.boss(native_of(pack), composed(id), to_json(options)))

    @classmethod
    def load(cls, data: bytes) -> Self:
        """Opens what `save` gave, on the pack that is in it."""
        return cls(_native.Fight.load(data))

    def step(self, input: Input) -> list[Event]:
        """Takes one input, such as `{"do": "pass"}`. An illegal one raises `Refusal`."""
        return cast("list[Event]", json.loads(self._native.step(_written(input))))

    def view(self) -> View:
        """What a player may see."""
        return cast("View", json.loads(self._native.view()))

    def preview(self, input: TurnInput) -> Preview:
        """In a match battle, what would follow from an input in this round."""
        return cast("Preview", json.loads(self._native.preview(_written(input))))

    @property
    def outcome(self) -> Outcome | None:
        """How it ended, once it has."""
        return cast("Outcome | None", json.loads(self._native.outcome()))

    @property
    def hash(self) -> str:
        """A hash of the whole state. It is the same on every platform, and in every binding."""
        return self._native.hash()

    def save(self) -> bytes:
        """The fight as it stands, with its pack, as the bytes of one file."""
        return self._native.save()

    def replay(self) -> "Replay | None":
        """All that has been played, if it was started with `recorded`."""
        native = self._native.replay()
        return None if native is None else Replay(native)

    def clone(self) -> Self:
        """A copy, with the same future."""
        return type(self)(self._native.copy(), to_json(self.opening))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, _memo: object) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        return type(self).load, (self.save(),)

    def __repr__(self) -> str:
        return f"<Fight {self.hash}, {self.outcome or 'under way'}>"


def _written(input: Input) -> str:
    return to_json(input, "input", Refusal)


class Replay:
    """A fight's pack, seed, inputs and events. The studio and `bossforge replay` open its bytes."""

    def __init__(self, native: _native.Replay, /) -> None:
        """Use `from_bytes`."""
        self._native = native

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Opens one. A file that is cut short or changed is refused."""
        return cls(_native.Replay.from_bytes(data))

    def to_bytes(self) -> bytes:
        """The bytes of its file."""
        return self._native.to_bytes()

    def start(self) -> Fight:
        """Its fight as it began, to be given the `inputs` one by one."""
        return Fight(self._native.start())

    def inputs(self) -> list[Input]:
        """Its inputs, in order."""
        return [json.loads(text) for text in self._native.inputs()]
