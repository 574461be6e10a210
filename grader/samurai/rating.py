"""A samurai's grade, by the techniques and the work that it takes. There are no solving times to go by."""

from sudokit.core.canonical.transform import Transform
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS, Rating
from sudokit.core.model.step import SEARCH
from sudokit.grader.help.mistakes import as_played
from sudokit.grader.rating.by_work import WorkScale
from sudokit.grader.rating.reason import bottleneck_of, reason_by_work
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for


def rate_samurai(
    puzzle: Puzzle, transform: Transform, rules: Rules, ceiling: str
) -> tuple[Rating, int] | None:
    """With the index of the hardest technique's level. None for a puzzle above the level `ceiling`."""
    solver, form = solver_for(puzzle.geometry, rules), transform.apply(puzzle.at_start())
    board, most = solver.board, LEVELS.index(ceiling)
    board.load(form.givens, None, form.marks)
    board.unique = as_played(puzzle).clue_marks is None
    solver.restart()
    levels = [LEVELS.index(entry.level) for entry in solver.entries]
    limit = max((index + 1 for index, level in enumerate(levels) if level <= most), default=0)
    least_level, blanks, costs = 0, 0, []
    while board.empty and (index := solver.find(limit)) >= 0:
        blanks = board.empty if index > solver.hardest else blanks
        least_level = max(least_level, levels[index])
        if solver.techniques[index].family != "singles":
            costs.append(round(10 * solver.entries[index].cost) + solver.out.surcharge)
        solver.apply(index)
    if board.empty:
        least_level, blanks = len(LEVELS) - 1, board.empty
    difficulty = WorkScale(rules).difficulty(sum(costs) / (10 * board.cell_count), least_level)
    if (level := min(int(difficulty), len(LEVELS)) - 1) > most:
        return None
    technique = solver.techniques[solver.hardest] if solver.hardest >= 0 else None
    hardest, counts = SEARCH if board.empty else technique.id if technique else None, solver.counts()
    why = reason_by_work(bottleneck_of(technique, not board.empty, blanks), len(costs))
    rating = Rating(
        puzzle, LEVELS[level], difficulty, None, hardest, counts, SEARCH in (hardest, *counts), False, why,
        rules.digest, solver.out.over_budget,
    )  # fmt: skip
    return rating, least_level
