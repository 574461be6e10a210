"""Template Set and Template Delete.

A template is a way to lay a digit over the grid, once in each house that lacks it. The solution uses one of
them, so the digit goes where all its templates put it, and leaves the places that none uses. If 5 can only be
laid as r1c1, r2c5, r7c9 or as r1c5, r2c1, r7c9, then r7c9 is 5 and all but these five cells lose it.

A digit's templates must also keep out of the cells that another digit's all use, so the two feed each other.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.single_digit.records import Stage
    from sudokit.techniques.single_digit.template_search import TemplateSearch

# Cells tried before a candidate is let stand. It is enough to try every template of a 9x9 grid.
_EFFORT = cython.declare(Int, 30_000)


@cython.final
@cython.cclass
class Templates(Technique):
    """Each digit is still `allowed` some cells and has `taken` some, as shown up to its `last_stage`."""

    placing: Bool
    templates: TemplateSearch
    allowed: Array[Digit, Cells]
    taken: Array[Digit, Cells]
    last_stage: Array[Digit, Int]
    stages: Stack[Stage]

    def __init__(self, id: str, placing: bool, hodoku: tuple[str, ...]) -> None:
        Technique.__init__(self, id, "templates", hodoku)
        self.placing = placing

    def prepare(self) -> None:
        size = self.layout.size
        self.templates = self.shared(TemplateSearch)
        self.allowed = Array[Digit, Cells](self.memory, size)
        self.taken = Array[Digit, Cells](self.memory, size)
        self.last_stage = Array[Digit, Int](self.memory, size)
        # Each stage settles a candidate.
        self.stages = Stack[Stage](self.memory, self.layout.cell_count * size)

    @cython.cfunc
    def find(self) -> Bool:
        for digit in self.layout.digits:
            self.start()
            if self.narrow(digit) and self.conclude(digit):
                return True
        self.start()
        if self.narrow_together():
            for digit in self.layout.digits:
                if self.conclude(digit):
                    return True
        return False

    @cython.cfunc
    def start(self) -> cython.void:
        self.allowed.copy_from(self.board.where, self.layout.size)
        self.taken.clear(self.layout.size)
        self.stages.clear()

    @cython.cfunc
    def narrow(self, digit: Digit) -> Bool:
        """Allow the digit only its templates. False if it has none, or the budget is gone."""
        templates = self.templates
        possible = templates.sift(digit, self.allowed[digit], _EFFORT)
        if templates.undecided:
            possible |= templates.undecided
            self.out.cut_short()
        if self.out.spend(templates.work) or (not possible and templates.houses_lacking(digit)):
            return False
        lost, taken = self.allowed[digit] - possible, self.isolated(possible) - self.taken[digit]
        if lost or taken:
            self.last_stage[digit] = self.stages.size()
            self.stages.push(Stage(digit, lost, taken))
            self.allowed[digit] = possible
            self.taken[digit] |= taken
        return True

    @cython.cfunc
    def narrow_together(self) -> Bool:
        """Narrow each digit, and again whenever another takes one of its cells."""
        waiting = self.layout.all_digits
        while waiting:
            digit = waiting.first()
            waiting -= digit
            before = self.taken[digit]
            if not self.narrow(digit):
                return False
            taken = self.taken[digit] - before
            for other in self.layout.all_digits - digit:
                if self.allowed[other] & taken:
                    self.allowed[other] -= taken
                    self.last_stage[other] = self.last_stage[digit]
                    waiting += other
        return True

    @cython.cfunc
    def isolated(self, cells: Cells) -> Cells:
        """Those that see none of the others, which every template must therefore use."""
        crowded = Cells()
        for cell in cells:
            crowded |= self.layout.peers[cell]
        return cells - crowded

    @cython.cfunc
    def conclude(self, digit: Digit) -> Bool:
        out = self.out
        cells = self.taken[digit] if self.placing else self.board.where[digit] - self.allowed[digit]
        if not cells:
            return False
        out.begin()
        if out.proving:
            for number in range(self.last_stage[digit] + 1):
                self.prove(self.stages[number], digit)
        for cell in cells:
            if self.placing:
                out.place(cell, digit)
            else:
                out.eliminate(cell, Digits.of(digit))
        out.part("template", self.allowed[digit], Digits.of(digit))
        return out.offer(rank=self.last_stage[digit], surcharge=0) or not out.exhaustive

    @cython.cfunc
    def prove(self, stage: Stage, subject: Digit) -> cython.void:
        out, digit = self.out, stage.digit
        for cell in stage.lost:
            out.implies(candidate_at(cell, digit), False)
        out.truth_houses(self.templates.houses_lacking(digit), digit)
        out.by_cases()
        if digit != subject and stage.taken:
            out.part("taken", stage.taken, Digits.of(digit))
        for cell in stage.taken:
            out.implies(candidate_at(cell, digit), True)
            out.truth_house(self.layout.seats[cell][0].house, digit)
            out.by_counting()


def techniques() -> list[Technique]:
    return [
        Templates("template-set", placing=True, hodoku=("1201",)),
        Templates("template-delete", placing=False, hodoku=("1202",)),
    ]
