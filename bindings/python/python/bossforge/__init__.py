"""Bossforge, a combat engine: load a `Pack`, play a `Fight`, or `simulate` a million.

The types of inputs, events and views are in `bossforge.shapes`, and the environments for learning
agents are in `bossforge.gym`.
"""

from ._errors import Error, Refusal
from ._fight import Fight, Replay
from ._native import VERSION
from ._pack import Pack
from ._player import Player, diff, report
from ._simulate import simulate, sweep
from ._summary import Summary
from .shapes import Conditions, Options

__version__ = VERSION
__all__ = [
    "Conditions",
    "Error",
    "Fight",
    "Options",
    "Pack",
    "Player",
    "Refusal",
    "Replay",
    "Summary",
    "diff",
    "report",
    "simulate",
    "sweep",
]
