"""What the tests of the command and of the Python API share."""

import json
import sys
from itertools import islice, permutations

from click.testing import CliRunner

from sudokit.cli import cli
from sudokit.core.model.puzzle import to_line
from support import learner
from support.learner import GIVENS

SUDOKIT = [sys.executable, "-m", "sudokit"]
STUCK = learner.STATE
SOLUTION = to_line(learner.SOLUTION)
AMBIGUOUS = GIVENS.replace("4", ".", 1)
UNSOLVABLE = "5" + GIVENS[1:]
CLASHING = "44" + GIVENS[2:]


def call(*arguments, stdin=None):
    return CliRunner().invoke(cli, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def relabelled(count, grid=GIVENS):
    """Different puzzles: the same one with its digits renamed."""
    orders = islice(permutations("123456789"), count)
    return [grid.translate(str.maketrans("123456789", "".join(order))) for order in orders]
