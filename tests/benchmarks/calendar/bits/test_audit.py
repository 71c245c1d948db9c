import pytest
from audit import audit

from chatham import Team

SHAPES = {
    "two agents": {"agents": 2, "slots": 3},
    "three agents": {"agents": 3, "slots": 2},
    "two costs": {"agents": 2, "slots": 2, "costs": (1, 10)},
    "two rounds": {"agents": 3, "slots": 2, "meetings": [[0, 1], [1, 2]]},
    "a window": {"agents": 2, "slots": 3, "meetings": [{"participants": [0, 1], "window": [0, 2]}]},
    "two slots": {"agents": 2, "slots": 3, "meetings": [{"participants": [0, 1], "duration": 2}]},
}


@pytest.mark.parametrize("team", ["imap", "dpop", "discreet"])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_reported_bits_are_nine_tenths_of_the_exact_and_never_more(team, shape):
    result = audit(team, **SHAPES[shape])
    assert not result.overstated
    assert result.share >= 0.9


@pytest.mark.parametrize("team", ["sd-map", "dsm-welfare", "dsm-private", "maxsum"])
@pytest.mark.parametrize("shape", ["three agents", "two costs", "two rounds"])
def test_the_other_protocols_are_never_overstated(team, shape):
    result = audit(team, **SHAPES[shape])
    assert not result.overstated
    assert result.share > 0.75


@pytest.mark.parametrize("team", ["mgm", "mgm2", "dsa"])
def test_local_search_is_never_overstated(team):
    result = audit(Team(team, cycles=2), **SHAPES["two costs"], seeds=(0, 1))
    assert not result.overstated
    assert result.share > 0.3


def test_max_sum_is_never_overstated_for_a_longer_meeting():
    result = audit("maxsum", **SHAPES["two slots"])
    assert not result.overstated
    assert result.share > 0.6


@pytest.mark.parametrize(
    ("settings", "shape", "helped"),
    [
        ({}, "two costs", False),
        ({}, "two slots", False),
        ({"levels": 0}, "three agents", True),
        ({"levels": 1}, "two agents", True),
    ],
)
def test_discreets_other_ways_of_talking_are_counted_too(settings, shape, helped):
    result = audit(Team("discreet", **settings), **SHAPES[shape], helped=helped)
    assert not result.overstated
    assert result.share >= 0.9


def test_the_audit_catches_bits_that_nobody_could_have_learned():
    assert audit("imap", **SHAPES["two costs"], seen=type).overstated
