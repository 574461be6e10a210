"""What the tests of the command and of the Python API share."""

import json
import sys
from itertools import islice, permutations

from click.testing import CliRunner

from sudokit.cli import cli

SUDOKIT = [sys.executable, "-m", "sudokit"]
GIVENS = "....4.8.3.6...8..29.86.5..1235.........7..2.........96..2......8.12..7...9......."
STUCK = "..7942863463178952928635471235...1.76.97..2....4.2..96..2...61.8.12..7...96....2."
SOLUTION = "157942863463178952928635471235469187619783245784521396572394618841256739396817524"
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
