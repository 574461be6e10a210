"""Ctrl-C lands wherever Python code starts. Compiled code that calls any must pass it on, not print it."""

import sys
from itertools import count

import pytest

import sudokit
from sudokit.core.engine import board
from sudokit.core.model.position import Position
from sudokit.grader.solving.trace import set_up
from support import FIXTURES, solver_with

pytestmark = pytest.mark.skipif(board.__file__.endswith(".py"), reason="only compiled code can swallow it")


def interruptions(prepare):
    """Interrupt the work that `prepare` returns at its first Python call, then at its second, and so on."""
    prepare()()  # an interrupted import would outlast the test
    for target in count():
        work, calls = prepare(), count()

        def interrupt(frame, event, _, target=target, calls=calls):
            if event == "call" and next(calls) == target:
                raise KeyboardInterrupt

        try:
            sys.setprofile(interrupt)
            work()
        except KeyboardInterrupt:
            continue
        finally:
            sys.setprofile(None)
        assert next(calls) <= target, f"the interrupt at call {target} was swallowed"
        return target


@pytest.mark.parametrize("technique", ["clue-forcing-chain", "search"])
def test_a_trial_on_a_killer_passes_an_interrupt_on(technique):
    killer = sudokit.parse((FIXTURES / "killers" / "9-forum.txt").read_text())

    def prepare():
        solver = solver_with(killer.geometry, [technique])
        set_up(solver, Position.of(killer))
        solver.out.proving = True
        return lambda: solver.attempt(0)

    assert interruptions(prepare)
