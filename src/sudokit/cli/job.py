"""The shape of every command that reads puzzles: answer each one, perhaps in a worker, and print it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

import click

from sudokit.batch.ordered import run_ordered
from sudokit.batch.puzzles import Puzzles, attempt
from sudokit.cli.options import Options
from sudokit.cli.output import Output, Piece, Pieces, call_origin
from sudokit.cli.record_writers import JsonLines, record_writer
from sudokit.cli.sighting import show_sighting
from sudokit.cli.source import Input
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Failure
from sudokit.core.words import _
from sudokit.formats import Block, Unreadable, Writer
from sudokit.inputs import state_of, with_notes, with_state
from sudokit.records import Record, to_record

if TYPE_CHECKING:
    from sudokit.grader.rules import Rules

T = TypeVar("T")
PLACEHOLDERS = {"unsolvable": "Unsolvable!", "multiple": "Ambiguous!", "invalid": "Invalid!"}


class Paragraphs(Writer):
    """Answers of several lines each."""

    separator = b"\n"


@dataclass(kw_only=True)
class Job(Generic[T]):
    """A command gives `answer` and `text`. `is_single` says that the input is one puzzle.

    With `keeps`, the results themselves come back too, in each piece's `kept`.
    """

    # The keys of a record that a CSV file shows.
    columns: ClassVar[tuple[str, ...]] = ()

    as_json: bool
    is_single: bool
    keeps: bool = False
    rules: Rules | None = None
    writer: Writer = field(default_factory=Writer)

    def answer(self, puzzle: Puzzle) -> T:
        raise NotImplementedError

    def text(self, result: T, number: int) -> bytes:
        raise NotImplementedError

    def record(self, result: T) -> Record:
        return to_record(result)  # type: ignore[arg-type]

    def failure_record(self, failure: Failure) -> Record:
        return to_record(failure)

    def placeholder(self, failure: Failure) -> bytes:
        """Keeps the later answers in line with their puzzles."""
        return b"" if self.is_single else self.writer.missing(PLACEHOLDERS.get(failure.status, "No answer!"))

    def remark(self, result: T, number: int, piece: Piece) -> None:
        """Add to the piece's `notes`."""

    def block(self, run: Puzzles, block: Block, piece: Piece) -> list[bytes]:
        """The output for a run of packed puzzles, where a command has a quicker way than one by one."""
        return self.one_by_one(run, piece)

    def __call__(self, run: Puzzles) -> Piece:
        piece = Piece(count=len(run))
        items = run.items
        parts = self.block(run, items, piece) if isinstance(items, Block) else self.one_by_one(run, piece)
        piece.data = self.writer.separator.join(filter(None, parts))
        return piece

    def one_by_one(self, run: Puzzles, piece: Piece) -> list[bytes]:
        return [self._one(run, index, item, piece) for index, item in enumerate(run)]

    def _one(self, run: Puzzles, index: int, item: Puzzle | Unreadable, piece: Piece) -> bytes:
        number, result = run.before + index + 1, attempt(self.answer, item)
        if self.keeps:
            piece.kept.append(result)
        if isinstance(result, Failure):
            line = ""
            if isinstance(run.items, Block) and run.items.layout == "line":
                line = f" (line {run.items.first_line + index})"
            piece.errors.append(f"{'Error' if self.is_single else f'Puzzle {number}{line}'}: {result.error}")
            if isinstance(self.writer, JsonLines):
                return self.writer.record(self.failure_record(result), result.puzzle)
            return self.placeholder(result)
        self.remark(result, number, piece)
        if isinstance(self.writer, JsonLines) and isinstance(item, Puzzle):
            return self.writer.record(self.record(result), item)
        return self.text(result, number)

    def paragraph(self, text: str, number: int) -> bytes:
        heading = "" if self.is_single else _("Puzzle {number}", number=number) + "\n"
        return f"{heading}{text.rstrip()}\n".encode()

    def start(self, source: Input, options: Options) -> tuple[Output, Pieces]:
        """The output, and the pieces that it still lacks."""
        if self.as_json:
            self.writer = record_writer(options.format_name, self.columns)
        if options.rules_file and not self.rules:
            options.rules()  # a wrong file is refused even where no rule would be used

        def origin() -> dict[str, str]:
            return call_origin(self.rules.digest if self.rules else None) | {"input": source.digest}

        output = Output(options, self.writer, source.expected, origin if source.path else None)
        runs = source.runs(output.tally.done)
        return output, run_ordered(
            self._for_workers(options), runs, options.jobs, options.cluster, reads_ahead=bool(source.path)
        )

    def _for_workers(self, options: Options) -> Callable[[Puzzles], Piece]:
        if options.language is None:
            return self
        from sudokit.messages.languages import in_this_language

        return in_this_language(self)

    def run(self, source: Input, options: Options) -> None:
        output, pieces = self.start(source, options)
        output.write(pieces)
        output.finish()


@dataclass(kw_only=True)
class PositionJob(Job[T]):
    """For the commands that take `--state` and answer in paragraphs."""

    state: str | Puzzle | None
    notes: str | None

    def played(self, puzzle: Puzzle) -> Puzzle:
        return with_notes(with_state(puzzle, self.state), self.notes)

    @classmethod
    def of(cls, source: Input, options: Options, state: str | None, **own: Any) -> Self:
        if state is not None:
            require_single(source, "--state")
        played = state and _state_in(state)
        rules, is_single = options.rules(), source.is_single
        return cls(
            as_json=options.as_json,
            is_single=is_single,
            rules=rules,
            writer=Paragraphs(),
            state=played,
            **own,
        )


def _state_in(value: str) -> str | Puzzle:
    played = state_of(value)
    if isinstance(played, Puzzle):
        show_sighting(played)
    return played


def require_single(source: Input, what: str) -> None:
    if not source.is_single:
        raise click.UsageError(f"{what} is for one puzzle, but the input holds more; -n 1 takes the first.")
