"""What the author of a plug-in needs: a technique is a plain function of a position. See docs/plugins.md."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from operator import index

from sudokit.checker import check
from sudokit.core.errors import PluginError, ProofError
from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.model.position import Position
from sudokit.core.model.step import Part, Step
from sudokit.core.proof.argument import Argument
from sudokit.core.proof.lines import CandidateSet
from sudokit.techniques.plugin_adapter import PluginAdapter

__all__ = ["Candidate", "Cell", "Deduction", "House", "Plugin", "Position", "technique"]

# The most that a proof's truths and cases may come to. Given enough of either, any true digit can be proved,
# and a plug-in that had read the solution would pass search off at its own level.
MOST_PROOF_SIZE = 30

_Triple = tuple[int, int, int]


@dataclass(frozen=True, kw_only=True)
class Deduction:
    """Conclusions, as (row, column, digit), and the `truths` that they rest on.

    Truths and links come from `Position.in_cell` and `Position.in_house`. With `links` the proof counts them
    against the truths; without, it tries the ways in which the truths can be met. `deadly` lists the two
    digits of each cell of a deadly pattern, and adds the truth that one of those cells takes another.
    Eliminations that are gone already are dropped, and so is a deduction with nothing left.
    """

    eliminations: Iterable[_Triple] = ()
    placements: Iterable[_Triple] = ()
    truths: Iterable[CandidateSet] = ()
    links: Iterable[CandidateSet] = ()
    deadly: Iterable[_Triple] = ()
    parts: Mapping[str, Iterable[_Triple]] = field(default_factory=dict)
    text: str = ""


Finder = Callable[[Position], Iterable[Deduction]]


@dataclass(frozen=True)
class Plugin:
    """What an entry point names. Calling it gives the solver's side of the technique."""

    id: str
    name: str
    finder: Finder
    family: str
    lesson: str
    needs_uniqueness: bool

    def __call__(self) -> PluginAdapter:
        return PluginAdapter(self.id, self.name, self.family, self.lesson, self.needs_uniqueness, self.steps)

    def steps(self, position: Position) -> Iterator[Step]:
        """Its steps there, each passed by the checker. Anything else is a PluginError."""
        if self.needs_uniqueness and not position.unique:
            return
        try:
            for deduction in self.finder(position):
                if step := _proved(self, position, deduction):
                    check(position, step)
                    yield step
        except ProofError as error:
            raise PluginError(f"plug-in {self.id!r} gave a step that does not follow: {error}") from error
        except (Exception, SystemExit) as error:
            raise PluginError(f"plug-in {self.id!r} raised {error!r}") from error


def technique(
    id: str, name: str, *, family: str = "plug-ins", lesson: str = "", needs_uniqueness: bool = False
) -> Callable[[Finder], Plugin]:
    """Makes a technique of a function that yields deductions. `lesson` introduces it in a walkthrough."""
    return lambda finder: Plugin(id, name, finder, family, lesson, needs_uniqueness)


def _proved(plugin: Plugin, position: Position, deduction: Deduction) -> Step | None:
    if not isinstance(deduction, Deduction) or not isinstance(deduction.text, str):
        raise ProofError(f"expected a Deduction with a string as its text, not {deduction!r:.80}")
    placements = _on_grid(position, deduction.placements)
    eliminations = tuple(filter(position.has, _on_grid(position, deduction.eliminations)))
    if not placements and not eliminations:
        return None
    argument = Argument(position)
    truths = [_whole(position, truth) for truth in deduction.truths]
    if pattern := _on_grid(position, deduction.deadly):
        truths.append(argument.escapes(pattern))
    links = [_whole(position, link) for link in deduction.links]
    # A count may use a truth twice, and cases gain nothing by that.
    truths = truths if links else list(dict.fromkeys(truths))
    if len(truths) > MOST_PROOF_SIZE:
        raise ProofError(f"its truths and cases come to more than {MOST_PROOF_SIZE}")
    if links:
        argument.count(truths, links, placements, eliminations)
    else:
        argument.by_cases(truths, placements, eliminations, MOST_PROOF_SIZE)
    parts = tuple(Part(str(role), _present(position, named)) for role, named in deduction.parts.items())
    return Step(
        plugin.id, placements, eliminations, argument.lines, parts,
        name=plugin.name, family=plugin.family, text=deduction.text,
    )  # fmt: skip


def _on_grid(position: Position, triples: Iterable[_Triple]) -> tuple[Candidate, ...]:
    """The engine checks no bounds, so nothing passes but whole numbers that fit the grid."""
    candidates = {Candidate(*map(index, triple)) for triple in triples}
    for candidate in candidates:
        if min(candidate) < 1 or max(candidate) > position.geometry.size:
            raise ProofError(f"{tuple(candidate)} is not on the grid")
    return tuple(sorted(candidates))


def _present(position: Position, triples: Iterable[_Triple]) -> tuple[Candidate, ...]:
    """Those that are candidates still, or digits on the grid."""
    named = _on_grid(position, triples)
    return tuple(each for each in named if position.has(each) or position.digit(each.cell) == each.digit)


def _whole(position: Position, claimed: CandidateSet) -> CandidateSet:
    """What is drawn must be what is there, so a set has to be the position's own."""
    if isinstance(claimed, CandidateSet):
        if claimed.cell in position.geometry.peers and claimed == position.in_cell(Cell(*claimed.cell)):
            return position.in_cell(Cell(*claimed.cell))
        if claimed.house and claimed.digit and claimed == position.in_house(claimed.house, claimed.digit):
            return claimed
    raise ProofError("truths and links must come from this position's `in_cell` or `in_house`")
