"""What a simulation came to, as a row of a table."""

import json
from collections.abc import Iterator, Mapping
from typing import Any


class Summary(Mapping[str, Any]):
    """One flat row, so a list of them is a `pandas.DataFrame`.

    Its keys are those of `sim --json`, with nested ones joined: `win_rate.mean` is `win_rate`, and
    `turns.p90` is `turns_p90`. What has rows of its own is in `moves` and `json`.
    """

    def __init__(self, text: str, changes: Mapping[str, object], /) -> None:
        #: All that `sim --json` prints.
        self.json: dict[str, Any] = json.loads(text)
        self._row: dict[str, Any] = dict(changes)
        for key, value in self.json.items():
            if key in ("moves", "stages", "upgrades"):
                continue
            if isinstance(value, dict):
                self._row |= {f"{key}_{it}".removesuffix("_mean"): value[it] for it in value}
            else:
                self._row[key] = ", ".join(value) if isinstance(value, list) else value

    @property
    def moves(self) -> list[dict[str, Any]]:
        """A row for each move of each enemy, with how often it was used."""
        return [
            {"enemy": enemy, "move": move, "uses": uses}
            for enemy, moves in self.json["moves"].items()
            for move, uses in moves.items()
        ]

    def __getitem__(self, key: str) -> Any:
        return self._row[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._row)

    def __len__(self) -> int:
        return len(self._row)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Summary) and (self._row, self.json) == (other._row, other.json)

    def __repr__(self) -> str:
        return f"Summary({self._row})"
