import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import bossforge
from bossforge import Fight, Pack, Replay

PINNED = [line.split() for line in Path("replays/hashes.txt").read_text().splitlines()]
RAT = "format = 1\nrules = 'turn'\n[enemy.'쥐']\nhp = 30\nattack = 7\n"


def attack(amount):
    return {"do": "effect", "effect": {"attack": amount}}


@pytest.mark.parametrize(("name", "steps", "pinned"), PINNED)
def test_a_pinned_replay_gives_its_hash(name, steps, pinned):
    replay = Replay.from_bytes(Path("replays", name).read_bytes())
    fight, inputs = replay.start(), replay.inputs()
    for each in inputs:
        fight.step(each)
    assert (len(inputs), fight.hash) == (int(steps), pinned)


def test_a_hosted_fight_deals_what_it_shows():
    fight = Fight.start(Pack.from_toml(RAT), "쥐", hosted=True, seed=np.uint64(2**64 - 1))
    assert fight.opening[0]["event"] == "choice"
    assert fight.view()["enemies"][0]["intent"]["damage"] == {"low": 7, "high": 7}
    assert fight.preview(attack(30))["enemies"][0]["dies"] == "yes"
    hurt = [it for it in fight.step({"do": "pass"}) if it["event"] == "damage"]
    assert [(it["actor"], it["source"], it["hp"]) for it in hurt] == [("player", "쥐#1", 93)]
    fight.step(attack(np.int32(30)))
    assert fight.outcome == "win"


def test_a_boss_alone_changes_phase_at_its_threshold():
    pack = Pack.from_toml(RAT + "phase = [{ id = 'calm' }, { id = 'angry', at_hp = '50%' }]")
    boss = Fight.boss(pack, "쥐")
    assert boss.step({"do": "damage", "amount": 14}) == []
    assert boss.step({"do": "damage", "amount": 1})[0] == {"event": "transition", "phase": 1}


def test_a_copy_a_pickle_a_save_and_a_replay_have_the_same_future(souls):
    fight, tick = Fight.start(souls, "soldier", recorded=True), {"do": "tick", "presses": ["light"]}
    fight.step(tick)
    replay = Replay.from_bytes(fight.replay().to_bytes())
    again = replay.start()
    again.step(*replay.inputs())
    twins = [copy.copy(fight), pickle.loads(pickle.dumps(fight)), Fight.load(fight.save()), again]
    future = [fight.step(tick) for _ in range(200)]
    for twin in twins:
        assert [twin.step(tick) for _ in range(200)] == future


def test_two_players_each_have_their_controls_and_see_limbs_and_zones(souls):
    fight = Fight.start(souls, "colossus", players=2)
    events = fight.step({"do": "tick", "partners": [{"presses": ["roll"]}]})
    assert [it["actor"] for it in events if it["event"] == "action"] == ["player#2"]
    assert len(fight.view()["actors"][2]["limbs"]) == 4
    while not fight.view()["zones"]:
        fight.step({"do": "tick"})
    assert fight.view()["zones"][0]["is_dangerous"]


def test_a_bad_pack_raises_the_engines_message_in_both_languages(tmp_path):
    path = tmp_path / "내 팩.toml"
    path.write_text(RAT.replace("attack", "atack"), encoding="utf-8")
    with pytest.raises(bossforge.Error, match=r"내 팩.toml:5.*`atack`.*`attack`") as raised:
        Pack.load(path)
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, ValueError)
    assert error.say("ko") != error.say("en") == str(raised.value)


@pytest.mark.parametrize("opener", [Pack.from_bundle, Fight.load, Replay.from_bytes])
def test_a_file_of_junk_raises(opener):
    with pytest.raises(bossforge.Error):
        opener(b"junk")


@pytest.mark.parametrize(
    ("illegal", "reason"),
    [
        ({"do": "path", "path": [[0, 0]]}, "at least 3 blocks"),
        (attack(5), "has a board, so it takes paths"),
        ({"do": "dance"}, "unknown variant `dance`"),
        ({"do": "pass", "targt": 0}, "`targt`"),
        (attack(float("nan")), "`attack` must be a finite number"),
        (attack(np.float32("inf")), "`attack` must be a finite number"),
        (attack(2.5), "`attack` takes a whole number"),
        (attack(2**40), "`attack`"),
        (None, "not an input"),
    ],
)
def test_an_illegal_input_raises_and_changes_nothing(match, illegal, reason):
    fight = Fight.start(match, "orc")
    before = fight.hash
    with pytest.raises(bossforge.Refusal, match=reason):
        fight.step(illegal)
    assert fight.hash == before


def test_a_wrong_argument_is_named(match):
    with pytest.raises(bossforge.Error, match="`orc`"):
        Fight.start(match, "ork")
    with pytest.raises(bossforge.Error, match="`sead`"):
        Fight.start(match, "orc", sead=1)
    with pytest.raises(TypeError, match=r"Pack\.load"):
        Fight.start("bossforge.toml", "orc")


def test_decomposed_hangul_names_the_same_enemy():
    pack = Pack.from_toml("format = 1\nrules = 'turn'\nenemy.'쥐' = { hp = 9, attack = 1 }")
    fight = Fight.start(pack, "\u110c\u1171", hosted=True)
    assert fight.clone().hash == Fight.start(pack, "쥐", hosted=True).hash


def test_a_run_is_played_by_picks_and_measured_by_floor():
    pack = Pack.built_in("deck")
    fight = Fight.start(pack, "descent", hosted=True)
    fight.step({"do": "effect", "effect": {"attack_all": 99}})
    card = fight.view()["run"]["options"][0]["about"]
    fight.step({"do": "pick", "option": 0})
    run = fight.view()["run"]
    assert (run["prompt"], run["news"][0]["about"]) == ("route", card)
    summary = bossforge.simulate(pack, "descent", runs=20, bot="random")
    assert summary.floors[-1]["survival"] == summary["win_rate"]
