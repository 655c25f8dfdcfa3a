"""Trains a policy with nothing but NumPy, and compares it with the bots.

    python train.py match orc
    python train.py souls soldier --record best.replay

The policy is a softmax over a linear function of the observation, and it learns by REINFORCE.
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bossforge import Pack, simulate
from bossforge.gym import FightEnv, FightVectorEnv

Floats = NDArray[np.floating]

ENVS, STEPS, DISCOUNT, RATE = 256, 32, 0.9, 0.05


class Policy:
    def __init__(self, figures: int, actions: int) -> None:
        self.weights = np.zeros((figures + 1, actions))
        self.random = np.random.default_rng(0)
        # Adam's running means of the gradient and of its square.
        self.mean, self.square = np.zeros_like(self.weights), np.zeros_like(self.weights)

    def chances(self, seen: Floats, masks: NDArray[np.bool_]) -> Floats:
        scores = np.where(masks, seen @ self.weights[1:] + self.weights[0], -np.inf)
        odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return odds / odds.sum(axis=-1, keepdims=True)  # type: ignore[no-any-return]

    def pick(self, chances: Floats) -> NDArray[np.int64]:
        waits = self.random.exponential(size=chances.shape)
        return np.asarray(np.argmax(chances / waits, axis=-1))

    def learn(
        self, seen: Floats, chances: Floats, actions: NDArray[np.int64], gains: Floats
    ) -> None:
        """Makes each action likelier by how much better it did than its observation foretold."""
        inputs = np.column_stack([np.ones(len(seen)), seen])
        ridge = inputs.T @ inputs + np.eye(inputs.shape[1])
        surprise = gains - inputs @ np.linalg.solve(ridge, inputs.T @ gains)
        taken = np.eye(chances.shape[1])[actions]
        gradient = inputs.T @ ((taken - chances) * surprise[:, None]) / len(seen)
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.01 * (gradient**2 - self.square)
        self.weights += RATE * self.mean / (np.sqrt(self.square) + 1e-8)


def train(pack: Pack, encounter: str, rounds: int) -> Policy:
    envs = FightVectorEnv(pack, encounter, ENVS, shaping=1.0)
    policy = Policy(len(envs.observation_names), len(envs.action_names))
    seen, _ = envs.reset(seed=1)
    for _ in range(rounds):
        steps = []
        for _ in range(STEPS):
            chances = policy.chances(seen, envs.action_masks())
            actions = policy.pick(chances)
            after, rewards, ended, timed_out, _ = envs.step(actions)
            steps.append((seen, chances, actions, rewards, ended | timed_out))
            seen = after
        sights, all_chances, all_actions, gains, is_last = map(np.stack, zip(*steps, strict=True))
        for step in reversed(range(STEPS - 1)):
            gains[step] += DISCOUNT * gains[step + 1] * ~is_last[step]
        policy.learn(*map(np.concatenate, (sights, all_chances, all_actions, gains)))
    return policy


def win_rate(policy: Policy, pack: Pack, encounter: str, runs: int) -> float:
    """Over the fights that `simulate` plays, none of which it has trained on."""
    envs = FightVectorEnv(pack, encounter, runs)
    seen, _ = envs.reset(seed=0)
    is_over, wins = np.zeros(runs, dtype=bool), 0
    while not is_over.all():
        actions = policy.pick(policy.chances(seen, envs.action_masks()))
        seen, _, ended, timed_out, info = envs.step(actions)
        wins += int(np.sum(info["is_success"] & ~is_over))
        is_over |= ended | timed_out
    return wins / runs


def record(policy: Policy, pack: Pack, encounter: str) -> bytes:
    env = FightEnv(pack, encounter)
    (seen, _), ended, timed_out = env.reset(seed=0), False, False
    while not (ended or timed_out):
        action = int(policy.pick(policy.chances(seen, env.action_masks())))
        seen, _, ended, timed_out, _ = env.step(action)
    return env.replay().to_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("pack", help="`match`, `souls`, or the path of a pack")
    parser.add_argument("encounter")
    parser.add_argument("--rounds", type=int, default=300, help="how long it trains")
    parser.add_argument("--record", type=Path, help="a new file, for a replay of it playing")
    args = parser.parse_args()

    pack = (Pack.built_in if args.pack in ("match", "deck", "souls") else Pack.load)(args.pack)
    policy, runs = train(pack, args.encounter, args.rounds), 1000
    for bot in ("random", "average", "expert"):
        print(f"{bot:8} {simulate(pack, args.encounter, bot=bot, runs=runs)['win_rate']:6.1%}")
    print(f"{'learned':8} {win_rate(policy, pack, args.encounter, runs):6.1%}")
    if args.record:
        with args.record.open("xb") as file:
            file.write(record(policy, pack, args.encounter))


if __name__ == "__main__":
    main()
