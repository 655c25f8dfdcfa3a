import _thread
import json
import os
import pickle
import signal
import subprocess
import threading

import numpy as np
import pandas as pd
import pytest

import bossforge
from bossforge import simulate, sweep


def program(*arguments):
    command = [os.environ["BOSSFORGE"], *arguments, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_a_simulation_is_the_programs_own(subject):
    pack, encounter = subject
    flags = ["--runs", "20", "--seed", "5", "--bot", "novice", "--difficulty", "hard"]
    summary = simulate(pack, encounter, runs=20, seed=5, bot="novice", difficulty="hard")
    assert summary.json == program("sim", encounter, *flags)


def test_a_summary_comes_back_from_a_pickle(match):
    summary = simulate(match, "orc", runs=10)
    assert pickle.loads(pickle.dumps(summary)) == summary != simulate(match, "orc", runs=11)


def test_a_sweep_goes_straight_into_pandas(match):
    vary = {"enemy.goblin.hp": np.array([10, 50]), "player.hp": [1, 1000]}
    table = pd.DataFrame(sweep(match, "goblin", vary, bot="dummy:10", runs=1e2))
    assert table[["enemy.goblin.hp", "player.hp", "runs", "win_rate", "turns"]].values.tolist() == [
        [10, 1, 100, 1, 1],
        [10, 1000, 100, 1, 1],
        [50, 1, 100, 0, 1],
        [50, 1000, 100, 1, 5],
    ]
    assert list(table)[:3] == ["enemy.goblin.hp", "player.hp", "id"]
    moves = pd.DataFrame(simulate(match, "goblin", bot="dummy:10", runs=100).moves)
    assert moves.groupby("enemy")["uses"].sum().to_dict() == {"goblin": 400}


@pytest.mark.parametrize(
    ("vary", "settings", "kind", "cause"),
    [
        ({"enemy.orc.hp": [100, -5]}, {"runs": 10**12}, bossforge.Error, "enemy.orc.hp=-5"),
        ({"enemy.orc.hp": "100"}, {}, ValueError, "a list"),
        ({}, {"bot": "exprt"}, bossforge.Error, "`expert`"),
        ({}, {"runs": 0}, ValueError, "`runs`"),
        ({}, {"runs": float("inf")}, ValueError, "`runs`"),
        ({}, {"max_seconds": float("nan")}, bossforge.Error, "`max_seconds`"),
        ({"enemy.orc.hp": [np.nan]}, {}, bossforge.Error, "`enemy.orc.hp`"),
        ({}, {"dificulty": "hard"}, TypeError, "`dificulty`"),
    ],
)
def test_a_mistake_is_raised_before_any_fight(match, vary, settings, kind, cause):
    with pytest.raises(kind, match=cause):
        sweep(match, "orc", vary, **settings)


def test_other_threads_run_meanwhile_and_ctrl_c_ends_it(match):
    # A process that was started in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        simulate(match, "orc", runs=10**12)
