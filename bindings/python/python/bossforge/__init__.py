"""Bossforge, a combat engine: load a `Pack`, play a `Fight`, or `simulate` a million.

The environments for learning agents are in `bossforge.gym`.
"""

from ._errors import Error, Refusal
from ._fight import Fight, Replay
from ._native import VERSION
from ._options import Conditions, Options
from ._pack import Pack
from ._simulate import simulate, sweep
from ._summary import Summary

__version__ = VERSION
__all__ = [
    "Conditions",
    "Error",
    "Fight",
    "Options",
    "Pack",
    "Refusal",
    "Replay",
    "Summary",
    "simulate",
    "sweep",
]
