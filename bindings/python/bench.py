"""Times 256 environments of each rule set against Gymnasium's synchronous CartPole.

With `--check` it fails if either is under 20 times as fast.
"""

import sys
import time
from typing import Any

import gymnasium
import numpy as np

from bossforge import Pack
from bossforge.gym import FightVectorEnv

ENVS = 256
GOAL = 20
TRIES = 7


class Trial:
    """A random agent's actions are chosen first, and then played again with the clock running."""

    def __init__(self, envs: gymnasium.vector.VectorEnv[Any, Any, Any], steps: int) -> None:
        self.envs, self.actions, self.best = envs, [], 0.0
        random = np.random.default_rng(0)
        _, info = envs.reset(seed=0)
        for _ in range(steps):
            mask = info.get("action_mask", np.ones((ENVS, 2)))
            self.actions.append(np.argmax(mask * random.random(mask.shape), axis=1))
            *_, info = envs.step(self.actions[-1])

    def run(self) -> None:
        self.envs.reset(seed=0)
        began = time.perf_counter()
        for actions in self.actions:
            self.envs.step(actions)
        self.best = max(self.best, len(self.actions) * ENVS / (time.perf_counter() - began))


def main() -> None:
    cart_pole = Trial(gymnasium.make_vec("CartPole-v1", ENVS, "sync"), 100)
    trials = {"CartPole, synchronous": cart_pole}
    for pack, encounter in [(Pack.built_in("match"), "orc"), (Pack.built_in("souls"), "warden")]:
        trials[encounter] = Trial(FightVectorEnv(pack, encounter, ENVS), 2000)
        trials[f"{encounter}, on one thread"] = Trial(
            FightVectorEnv(pack, encounter, ENVS, threads=1), 2000
        )
    for _ in range(TRIES):
        for trial in trials.values():
            trial.run()
    for name, trial in trials.items():
        print(f"{name:24} {trial.best:12,.0f} steps a second {trial.best / cart_pole.best:6.1f}x")
    slowest = min(trials["orc"].best, trials["warden"].best)
    if "--check" in sys.argv and slowest < GOAL * cart_pole.best:
        sys.exit(f"under {GOAL} times as fast as CartPole")


if __name__ == "__main__":
    main()
