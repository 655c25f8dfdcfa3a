import pytest

from bossforge import Pack


@pytest.fixture(scope="session")
def match():
    return Pack.built_in("match")


@pytest.fixture(scope="session")
def souls():
    return Pack.built_in("souls")


@pytest.fixture(params=[("match", "war_party"), ("souls", "soldier")], ids=lambda it: it[1])
def subject(request):
    """A pack and an encounter, for each rule set."""
    name, encounter = request.param
    return request.getfixturevalue(name), encounter
