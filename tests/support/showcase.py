"""An example of every built-in technique, from the project's own positions."""

from functools import cache

from sudokit.core.model.step import SEARCH
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import solve_steps
from support import FIXTURES, position

FIELDS = {
    f"{path.stem}:{number}": line.split(" => ")
    for path in sorted((FIXTURES / "techniques").glob("*.txt"))
    for number, line in enumerate(path.read_text().splitlines(), 1)
    if line.strip() and not line.startswith("#")
}
LINES = {where: setting.split() for where, (setting, *_) in FIELDS.items()}


def first_step(technique, at):
    """What the technique gives in a solve, where it stops at one step."""
    rules = load_rules()
    solver = Solver(at.geometry, rules, [rules.entry(technique)])
    return next((step for _, step in solve_steps(solver, at)), None)


@cache
def example(technique):
    """A position and the technique's step there. Search applies anywhere, so it borrows a position."""
    wanted = "dynamic-forcing-chain" if technique == SEARCH else technique
    _, _, grid, *removed = next(line for line in LINES.values() if line[:2] == [wanted, "fires"])
    at = position(grid, " ".join(removed))
    return at, first_step(technique, at)
