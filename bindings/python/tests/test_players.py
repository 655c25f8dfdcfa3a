import pytest
from test_simulate import program

from bossforge import Error, Pack, Refusal, diff, report, simulate, sweep


def steady(fight):
    fight.step({"do": "effect", "effect": {"attack": 20}, "target": 0})
    return None if fight.outcome else {"do": "pass"}


def test_a_hosted_player_has_the_summary_of_the_dummy_that_it_copies(match):
    own = simulate(match, "dragon", player=steady, hosted=True, runs=40, seed=3)
    dummy = simulate(match, "dragon", bot="dummy:20", runs=40, seed=3)
    assert own.json == dummy.json | {"bot": "own"}
    assert [row["phase"] for row in own.phases] == ["coiled", "airborne", "molten"]


def test_a_player_can_play_cards_and_a_sweep_varies_its_pack():
    def first_card(fight):
        deck = fight.view()["deck"]
        if deck["to_discard"] or deck["to_exhaust"]:
            return {"do": "choose", "card": 0}
        places = [at for at, card in enumerate(deck["hand"]) if card["is_playable"]]
        return {"do": "card", "card": places[0]} if places else {"do": "pass"}

    vary = {"enemy.tollkeeper.hp": [5, 5000]}
    rows = sweep(Pack.built_in("deck"), "tollkeeper", vary, player=first_card, runs=5)
    assert [row["win_rate"] for row in rows] == [1, 0]


def test_a_player_can_play_a_whole_fight_in_real_time_or_be_a_bosss_game(souls):
    numbers = []

    def idle(fight):
        numbers.append(fight.number)
        while not fight.outcome:
            fight.step({"do": "tick"})

    assert simulate(souls, "soldier", player=idle, runs=2, max_seconds=1)["timeouts"] == 2
    assert numbers == [0, 1]

    def game(fight):
        fight.step({"do": "advance", "time": 60})
        return {"do": "damage", "amount": 25}

    alone = Pack.from_toml("format = 1\nrules = 'boss'\nenemy.it.hp = 100")
    assert simulate(alone, "it", player=game, runs=2)["seconds"] == 4


def test_diff_is_the_programs_own_and_takes_a_player(match):
    after = match.with_({"enemy.orc.hp": 400})
    theirs = program("diff", "orc", "--set", "enemy.orc.hp=400", "--runs", "50")
    assert diff(match, after, "orc", runs=50) == theirs["results"][0]
    own = diff(match, after, "orc", player=steady, hosted=True, runs=50)
    assert (own["verdict"], own["win_rate"]["after"]) == ("real", 0)


def test_the_report_says_whose_fights_they_are(match):
    assert "Your player wins" in report(match, "orc", player=steady, hosted=True, runs=5)
    assert 'lang="ko"' in report(match, "orc", runs=5, lang="ko")


def test_a_players_mistakes_reach_the_caller(match):
    with pytest.raises(ZeroDivisionError):
        simulate(match, "orc", player=lambda _: 1 / 0)
    with pytest.raises(Refusal):
        simulate(match, "orc", player=steady)
    with pytest.raises(Error, match="took no step"):
        simulate(match, "orc", player=lambda _: None)
    for wrong in [{"bot": "expert"}, {"threads": 2}]:
        with pytest.raises(TypeError):
            simulate(match, "orc", player=steady, **wrong)
