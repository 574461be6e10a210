"""A seeded slice of benchmarks/solution_counts.py."""

from random import Random

import pytest
from solution_counts import compare
from wild_clues import NAMES

from sudokit.constraints.kropki import WhiteDot
from sudokit.core.constraints.registry import kinds
from sudokit.core.geometry import _shared


@pytest.mark.parametrize("name", NAMES)
def test_the_search_finds_the_oracles_solutions_alone_and_in_a_pair(name):
    compare([name], 0)
    compare([name, Random(name).choice([other for other in NAMES if other != name])], 0)


def test_the_oracle_knows_every_built_in_kind():
    assert {key for kind in kinds().values() for key in kind.keys} == {name.split()[0] for name in NAMES}


def test_the_comparison_can_fail(monkeypatch):
    monkeypatch.setattr(WhiteDot, "number", 2)
    with pytest.raises(AssertionError, match="the oracle has"):
        compare(["difference"], 12345)
    _shared.cache_clear()
