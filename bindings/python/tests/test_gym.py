import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import bossforge
from bossforge.gym import FightEnv, FightVectorEnv


@pytest.mark.filterwarnings("error")
def test_an_environment_passes_check_env(subject):
    pack, encounter = subject
    check_env(gymnasium.make("Bossforge-v0", pack=pack, encounter=encounter).unwrapped)


def test_the_native_vector_plays_as_gymnasiums_own(subject):
    pack, encounter = subject
    native, synchronous = (
        gymnasium.make_vec("Bossforge-v0", 1, mode, pack=pack, encounter=encounter, shaping=0.5)
        for mode in ("vector_entry_point", "sync")
    )
    assert isinstance(native, FightVectorEnv)
    np.testing.assert_equal(native.reset(seed=3), synchronous.reset(seed=3))
    native.action_space.seed(0)
    endings = 0
    while endings < 2:
        actions = native.action_space.sample()
        result = native.step(actions)
        np.testing.assert_equal(result, synchronous.step(actions))
        assert result[0] in native.observation_space
        endings += int(result[2][0] or result[3][0])


def test_an_episode_is_a_replay_that_ends_as_it_did(subject):
    env = FightEnv(*subject)
    env.action_space.seed(0)
    (_, info), ended = env.reset(seed=0), False
    while not ended:
        _, reward, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
    replay = env.replay()
    fight = replay.start()
    for each in replay.inputs():
        fight.step(each)
    assert (fight.outcome, reward) == (("win", 1) if info["is_success"] else ("loss", -1))


def test_running_out_of_time_truncates(match):
    env = FightEnv(match, "goblin", max_turns=1)
    env.reset()
    assert env.step(env.action_names.index("pass"))[1:4] == (0, False, True)


def test_a_step_lets_go_of_the_gil(souls):
    envs = FightVectorEnv(souls, "soldier", 256, threads=1, ticks=60)
    envs.reset(seed=0)
    actions, is_stepping, seen = [0] * 256, threading.Event(), []
    other = threading.Thread(target=lambda: is_stepping.wait() and seen.append(True))
    interval = sys.getswitchinterval()
    # With this, the other thread runs only if this one lets go.
    sys.setswitchinterval(1000)
    try:
        other.start()
        is_stepping.set()
        assert not seen
        for _ in range(20):
            envs.step(actions)
        assert seen
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_a_bad_action_raises(match):
    envs = FightVectorEnv(match, "orc", 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(bossforge.Error, match="no action 999"):
        envs.step([0, 999])
    with pytest.raises(bossforge.Error, match="2 and 1"):
        envs.step([0])
    with pytest.raises(TypeError):
        envs.step([0.5, 0])


def test_a_fight_that_is_over_keeps_its_replay_until_a_reset(match):
    env = gymnasium.make("Bossforge-v0", pack=match, encounter="orc", render_mode=None).unwrapped
    env.reset(seed=0)
    while not env.step(0)[2]:
        pass
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    assert len(env.replay().inputs()) > 1
    env.reset()
    assert not env.step(0)[2]


@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_a_render_mode_is_the_type_error_that_trainers_try_again_after(match):
    with pytest.raises(TypeError, match="replay"):
        gymnasium.make("Bossforge-v0", pack=match, encounter="orc", render_mode="rgb_array")


def test_a_reset_mask_leaves_the_other_fights_as_they_are(match):
    envs, untouched = (FightVectorEnv(match, "orc", 2) for _ in range(2))
    for each in (envs, untouched):
        each.reset(seed=0)
        before = each.step([0, 0])[0]
    after, _ = envs.reset(seed=7, options={"reset_mask": np.array([True, False])})
    np.testing.assert_equal(after, [FightEnv(match, "orc").reset(seed=7)[0], before[1]])
    assert envs.replay(1).to_bytes() == untouched.replay(1).to_bytes()
    for _ in range(30):
        np.testing.assert_equal(envs.step([0, 0])[0][1], untouched.step([0, 0])[0][1])


def test_a_bad_option_or_shaping_raises(match):
    envs = FightVectorEnv(match, "orc", 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.reset(options={"reset_mask": [True, False]})
    for options in ({"reset_mask": [True]}, {"reset_mask": [0, 1]}, {"reset_msk": [True, True]}):
        with pytest.raises(ValueError, match=f"`{next(iter(options))}`"):
            envs.reset(options=options)
    with pytest.raises(ValueError, match="`difficulty`"):
        FightEnv(match, "orc").reset(options={"difficulty": "hard"})
    with pytest.raises(bossforge.Error, match="`shaping`"):
        FightEnv(match, "orc", shaping=float("nan"))
