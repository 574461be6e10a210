"""What the techniques that argue about one digit at a time have in common."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.houses import houses_in
    from sudokit.techniques.single_digit.template_search import TemplateSearch


class Digitwise(Technique):
    """Calls `search` for each `digit` that has `suspects`, the only places that it could lose.

    A digit that gave nothing is skipped until it changes. `blocks` are all houses but `rows` and `columns`.
    """

    def prepare(self) -> None:
        layout = self.layout
        self.templates: TemplateSearch = self.shared(TemplateSearch)
        self.fruitless_at = Array[Digit, Int](self.memory, layout.size)
        self.suspects = Cells()
        self.rows, self.columns = houses_in(layout.rows), houses_in(layout.columns)
        self.blocks = houses_in(layout.boxes) | houses_in(layout.extras)

    def find(self) -> Bool:
        for digit in self.layout.digits:
            if self.fruitless_at[digit] == self.board.changed[digit]:
                continue
            self.digit, self.suspects = digit, self.templates.suspects(digit)
            if self.suspects:
                if self.search():
                    return True
                if self.out.exhaustive or self.out.found:
                    continue
            self.fruitless_at[digit] = self.board.changed[digit]
        return self.out.found

    def search(self) -> Bool:
        """Hand in the steps on `digit`; True if `out` said to stop."""
        raise NotImplementedError

    def places(self, house: House) -> Cells:
        return self.board.where[self.digit] & self.layout.cells_of[house]

    def name_places(self, role: str, cells: Cells) -> cython.void:
        """Name the digit in the cells, if there are any, as a part of the pattern."""
        if cells:
            self.out.part(role, cells, Digits.of(self.digit))
