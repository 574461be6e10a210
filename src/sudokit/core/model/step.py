"""One deduction: what it concludes, its proof, and the names that a player gives to its parts."""

from dataclasses import dataclass

from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.proof.lines import Line

SEARCH = "search"


@dataclass(frozen=True, slots=True)
class Part:
    """A named piece of a pattern, such as a `pivot`, a `fin` or a `colour`: candidates, or else a house."""

    role: str
    candidates: tuple[Candidate, ...] = ()
    house: House | None = None

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(sorted({candidate.cell for candidate in self.candidates}))

    @property
    def digits(self) -> tuple[int, ...]:
        return tuple(sorted({candidate.digit for candidate in self.candidates}))


@dataclass(frozen=True, slots=True)
class StrongLink:
    """If all of `start` is false, one of `end` is true. Each is one digit in one or more cells.

    The reason is the digit's places in `house`, or else `cells`: one bivalue cell or an almost locked set.
    """

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    house: House | None = None
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Chain:
    """Each link's end conflicts with the next one's start; in a `loop`, the last with the first too."""

    links: tuple[StrongLink, ...]
    loop: bool = False


@dataclass(frozen=True, slots=True)
class Step:
    """`technique` is an id; `name`, `family`, `level` and `cost` repeat what the registry and rules say."""

    technique: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    proof: tuple[Line, ...]
    parts: tuple[Part, ...] = ()
    chains: tuple[Chain, ...] = ()
    name: str = ""
    family: str = ""
    level: str = ""
    cost: float = 0.0
    text: str = ""
