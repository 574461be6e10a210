"""What the worker processes do. Each job takes the rules first, and answers with something quick to send."""

from typing import NamedTuple

from sudokit import api
from sudokit.core.model.puzzle import Puzzle, from_line, to_line
from sudokit.core.search.solutions import solutions
from sudokit.generator import generate
from sudokit.generator.request import request_for
from sudokit.grader.help.mistakes import as_played
from sudokit.grader.rules import Rules
from sudokit.records import Record, json_line, to_record
from sudokit.reports.walkthrough import walkthrough_html
from sudokit.web.kinds import CLASSIC, KINDS
from sudokit.web.routes.links import Typed
from sudokit.web.sketch import Sketch
from sudokit.web.workers.remarks import remark_on_notes
from sudokit.web.workers.sketches import findings
from sudokit.web.workers.stages import stages


class Deal(NamedTuple):
    text: str
    solution: str


def warm_up(rules: Rules) -> None:
    """Builds the engine's tables and the wording, so that no player waits for them."""
    text, solution = deal(rules, CLASSIC, "beginner")
    game_hint(rules, Puzzle(text), solution)
    findings(rules, Puzzle(text), "grade")


def deal(rules: Rules, kind: str, level: str, seed: int | None = None) -> Deal:
    keywords = KINDS[kind].keywords | {"level": level, "clues": KINDS[kind].clues.get(level), "seed": seed}
    made = next(generate(request_for(1, **keywords), rules))
    return Deal(made.puzzle.text, to_line(made.solution))


def game_hint(rules: Rules, puzzle: Puzzle, solution: str) -> Record:
    remark = remark_on_notes(puzzle, from_line(solution))
    hint = remark or api.hint(puzzle, rules=rules)
    return to_record(hint) | {"stages": stages(hint), "about_notes": bool(remark)}


def read(_rules: Rules, typed: Typed | Sketch) -> tuple[Puzzle, str | None]:
    """The puzzle, with its solution if it has just one."""
    puzzle = typed.read()
    found = solutions(as_played(puzzle), 2)
    return puzzle, to_line(found[0]) if len(found) == 1 else None


def walkthrough_page(rules: Rules, puzzle: Puzzle) -> str:
    return walkthrough_html(api.explain(puzzle, rules=rules))


def rating_json(rules: Rules, puzzle: Puzzle, scale: str, players: str | None) -> bytes:
    return json_line(to_record(api.rate(puzzle, scale, players=players, rules=rules)))


def hint_json(rules: Rules, puzzle: Puzzle) -> bytes:
    hint = api.hint(puzzle, rules=rules)
    return json_line(to_record(hint) | {"stages": stages(hint)})


def walkthrough_json(rules: Rules, puzzle: Puzzle) -> bytes:
    return json_line(to_record(api.explain(puzzle, rules=rules)))
