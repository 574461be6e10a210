"""A seeded slice of benchmarks/soundness.py."""

from dataclasses import replace

import modern_puzzles
import pytest
import soundness

from sudokit.core.errors import ProofError
from sudokit.core.geometry import geometry
from sudokit.grader.help.open_steps import steps
from sudokit.grader.rules import load_rules
from sudokit.testing import assert_sound, verify
from support.learner import SOLUTION, STUCK


@pytest.mark.parametrize(("size", "variant"), soundness.shapes())
def test_no_step_is_unsound(size, variant):
    wanted = 250 if size == 9 else 80
    checked, faults = soundness.audit(size, variant, 1, wanted)
    assert (checked.total(), faults) == (wanted, [])


@pytest.mark.parametrize("variant", sorted(set(soundness.CONSTRAINTS)))
def test_no_step_under_a_constraint_is_unsound(variant):
    checked, faults = soundness.audit_constraint(variant, 1, 120)
    assert (checked.total(), faults) == (120, [])


def test_no_modern_pattern_is_unsound():
    checked, faults = soundness.audit_modern(1, 300)
    assert (set(checked), faults) == ({*modern_puzzles.TECHNIQUES, *soundness.NETS}, [])


def test_the_audit_can_fail_on_either_ground():
    at, (wing,), _ = steps(STUCK, load_rules(), "x-wing")
    with pytest.raises(ProofError, match="does not reach"):
        verify(at, replace(wing, proof=()), SOLUTION)
    with pytest.raises(ProofError, match="removes true"):
        verify(at, wing, bytes([3] * 81))


@pytest.mark.parametrize(
    ("technique", "variant"),
    [("template-set", "anti-knight"), ("template-delete", "non-consecutive"), ("hidden-cage", "killer")],
)
def test_steps_keep_their_shape_among_clues(technique, variant):
    assert_sound(technique, geometry(6), variant=variant, positions=150)


def test_direct_pointing_allows_for_the_cell_that_the_diagonals_share():
    assert_sound("direct-pointing", geometry(variant="diagonal"), positions=400)
