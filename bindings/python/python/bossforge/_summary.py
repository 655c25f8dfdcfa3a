"""What a simulation came to, as a row of a table."""

import json
from collections.abc import Mapping
from typing import Any


# pandas keeps the order of a dict's keys, and sorts those of any other mapping.
class Summary(dict[str, Any]):
    """One flat row, so a list of them is a `pandas.DataFrame`.

    Its keys are those of `sim --json`, with nested ones joined: `win_rate.mean` is `win_rate`, and
    `turns.p90` is `turns_p90`. What has rows of its own is in `moves`, `phases`, `floors` and
    `json`.
    """

    def __init__(self, text: str, changes: Mapping[str, object], /) -> None:
        #: All that `sim --json` prints.
        self.json: dict[str, Any] = json.loads(text)
        super().__init__(changes)
        for key, value in self.json.items():
            if key in ("moves", "phases", "floors", "enders", "stages", "upgrades", "defaults"):
                continue
            if isinstance(value, dict):
                self.update({f"{key}_{it}".removesuffix("_mean"): value[it] for it in value})
            else:
                self[key] = ", ".join(value) if isinstance(value, list) else value

    @property
    def moves(self) -> list[dict[str, Any]]:
        """A row for each move of each enemy, with how often it was used."""
        return [
            {"enemy": enemy, "move": move, "uses": uses}
            for enemy, moves in self.json["moves"].items()
            for move, uses in moves.items()
        ]

    @property
    def phases(self) -> list[dict[str, Any]]:
        """A row for each phase of each enemy that has several, or an enrage timer."""
        rows = [dict(it) for it in self.json.get("phases", [])]
        for row in rows:
            length = row.pop("length") or {}
            row.update({f"length_{it}".removesuffix("_mean"): length[it] for it in length})
        return rows

    @property
    def floors(self) -> list[dict[str, Any]]:
        """A row for each floor or stage of a run, with how many runs got there and past it."""
        return [dict(it) for it in self.json.get("floors", [])]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Summary) and super().__eq__(other) and self.json == other.json

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return f"Summary({super().__repr__()})"
