"""What pencil marks claim, and which of those claims are false.

A mark belongs to a *cell note* (this cell is one of these digits) or to a *house note* (in this box or line,
this digit is in one of these cells), as Snyder's pairs do. Where nobody says which, a mark is a mistake only
if it is false both ways. The exception is a set of marks that is complete but for the slip: cell notes in
every empty cell, or all of Snyder's pairs. Those show their style.
"""

from collections.abc import Iterable, Iterator

from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.model.position import Position, digits_in

# In a line, or in a grid that is marked throughout, a house note is a pair or a triple.
MOST_PLACES = 3
# With fewer cells that hold more than Snyder's pairs, a mix of styles may fill the grid by chance.
FEWEST_TELLING = 7
LINES = ("row", "column")


class Marks:
    """The marks that no entry has overtaken. `plain` has all the candidates that the digits leave."""

    def __init__(self, plain: Position, masks: tuple[int, ...], solution: bytes) -> None:
        cells = plain.geometry.cells
        self.plain, self.houses_of = plain, plain.geometry.houses_of
        self.true = dict(zip(cells, solution, strict=True))
        self.empty = [cell for cell, digit in zip(cells, plain.digits, strict=True) if not digit]
        self.written = [cell for cell in self.empty if masks[plain.geometry.index(cell)]]
        live = zip(cells, masks, plain.masks, strict=True)
        self.in_cell = {cell: digits_in(mask & left) for cell, mask, left in live if mask & left}
        self.lacking = [cell for cell, digits in self.in_cell.items() if self.true[cell] not in digits]
        self.throughout = len(self.in_cell) == len(self.empty)

    def judge(self, style: str | None) -> tuple[list[Candidate], list[Candidate]]:
        """The true candidates that the marks lose, and the false ones that they are sure to rule out."""
        match style:
            case "cell":
                lost = [cell for cell in self.written if self.true[cell] not in self.in_cell.get(cell, ())]
                return self._digits_of(lost), self._left_out_of_cells(self.written)
            case "box":
                return self._lost_in_boxes(self._marks_in(self.in_cell)), self._left_out_of_boxes()
            case "line":
                return self._lost_in_lines(), []
        return self._lost_in_any_style(), self._left_out_in_any_style()

    def _lost_in_any_style(self) -> list[Candidate]:
        if not self.lacking or self._are_full_cell_notes():
            return self._digits_of(self.lacking)
        false = [mark for mark in self._marks_in(self.lacking) if not self._is_house_note(mark)]
        in_boxes = self._lost_in_boxes(self._marks_in(self.in_cell))
        # A slip can be mended in a cell or in a box. The style with fewer slips says which.
        if len(in_boxes) >= len(self.lacking):
            return self._digits_of({mark.cell for mark in false})
        if len(in_boxes) == 1 and self._completes_box_pairs(*in_boxes):
            return in_boxes
        return self._lost_in_boxes(false)

    def _left_out_in_any_style(self) -> list[Candidate]:
        if not self.lacking:
            return self._left_out_of_cells(self.in_cell)
        marks = self._marks_in(self.in_cell)
        return [candidate for mark in marks for candidate in self._left_out_by_every_reading(mark)]

    def _left_out_by_every_reading(self, mark: Candidate) -> set[Candidate]:
        readings = [] if mark.cell in self.lacking else [set(self._left_out_of_cells([mark.cell]))]
        for house, _ in self._house_notes(mark):
            unmarked = set(self.plain.places(house, mark.digit)) - set(self._places(house, mark.digit))
            readings.append({Candidate(*cell, mark.digit) for cell in unmarked})
        return set.intersection(*readings) if readings else set()

    def _all_notes_are_smaller(self, cell: Cell) -> bool:
        """Whether the player may just keep no notes as large as those that would hold this cell's digit."""
        digit = self.true[cell]
        if not any(digit in digits for digits in self.in_cell.values()):
            return True  # some players go digit by digit
        widest = len(self.plain.candidates(cell)) - 1
        most_places = {
            house.kind: min(len(self.plain.places(house, digit)) - 1, MOST_PLACES)
            for house in self.houses_of[cell]
            if self._places(house, digit)
        }
        cell_notes = {each for each, digits in self.in_cell.items() if len(digits) <= widest}
        return all(
            any(
                2 <= size <= most_places.get(house.kind, MOST_PLACES)
                for house, size in self._house_notes(mark)
            )
            for mark in self._marks_in(self.in_cell.keys() - cell_notes.difference(self.lacking))
        )

    def _are_full_cell_notes(self) -> bool:
        if not self.throughout:
            return False
        if len(self._left_out_of_cells(self.empty)) > len(self.lacking):
            # What else is left out may have been eliminated, or be a sign of box notes.
            marks = self._marks_in(self.in_cell)
            telling = {
                mark.cell for mark in marks if len(self._places(self._box(mark.cell), mark.digit)) != 2
            }
            if len(self.lacking) > 1 or len(telling) < FEWEST_TELLING:
                return False
        return not all(map(self._all_notes_are_smaller, self.lacking)) and not self._are_line_notes(2)

    def _completes_box_pairs(self, lost: Candidate) -> bool:
        """Whether this mark is all that the marks lack to be Snyder's pairs, every one of them."""
        boxes, digits = {self._box(cell) for cell in self.empty}, range(1, self.plain.geometry.size + 1)
        noted = {(box, digit): len(self._places(box, digit)) for box in boxes for digit in digits}
        noted[self._box(lost.cell), lost.digit] += 1
        return (
            all(
                count == 2 or (count == 0 and len(self.plain.places(*note)) != 2)
                for note, count in noted.items()
            )
            and len(self.plain.places(self._box(lost.cell), lost.digit)) == 2
            and not self._are_line_notes(MOST_PLACES)
        )

    def _are_line_notes(self, most_places: int) -> bool:
        return all(
            any(house.kind in LINES and 2 <= size <= most_places for house, size in self._house_notes(mark))
            for mark in self._marks_in(self.in_cell)
        )

    def _is_house_note(self, mark: Candidate) -> bool:
        box = self._box(mark.cell)
        return any(
            size > 1 and (size <= MOST_PLACES or house is box) for house, size in self._house_notes(mark)
        )

    def _house_notes(self, mark: Candidate) -> Iterator[tuple[House, int]]:
        """The houses in which the mark is part of a sound note, with the number of its places."""
        for house in self.houses_of[mark.cell]:
            places = self._places(house, mark.digit)
            if self._home(house, mark.digit) in places:
                yield house, len(places)

    def _lost_in_boxes(self, marks: Iterable[Candidate]) -> list[Candidate]:
        homes = {self._home(self._box(mark.cell), mark.digit) for mark in marks}
        return self._digits_of(cell for cell in homes if self.true[cell] not in self.in_cell.get(cell, ()))

    def _lost_in_lines(self) -> list[Candidate]:
        homes = set()
        for mark in self._marks_in(self.in_cell):
            lines = [house for house in self.houses_of[mark.cell] if house.kind in LINES]
            if not any(house in lines for house, _ in self._house_notes(mark)):
                fuller = max(lines, key=lambda line: len(self._places(line, mark.digit)))
                homes.add(self._home(fuller, mark.digit))
        return self._digits_of(homes)

    def _left_out_of_cells(self, cells: Iterable[Cell]) -> list[Candidate]:
        candidates = (Candidate(*cell, digit) for cell in cells for digit in self.plain.candidates(cell))
        return [each for each in candidates if each.digit not in self.in_cell.get(each.cell, ())]

    def _left_out_of_boxes(self) -> list[Candidate]:
        noted = {(self._box(mark.cell), mark.digit) for mark in self._marks_in(self.in_cell)}
        return [
            each
            for each in self._left_out_of_cells(self.empty)
            if (self._box(each.cell), each.digit) in noted
        ]

    def _marks_in(self, cells: Iterable[Cell]) -> Iterator[Candidate]:
        return (Candidate(*cell, digit) for cell in cells for digit in self.in_cell[cell])

    def _digits_of(self, cells: Iterable[Cell]) -> list[Candidate]:
        return sorted(Candidate(*cell, self.true[cell]) for cell in cells)

    def _places(self, house: House, digit: int) -> list[Cell]:
        return [cell for cell in house.cells if digit in self.in_cell.get(cell, ())]

    def _home(self, house: House, digit: int) -> Cell:
        return next(cell for cell in house.cells if self.true[cell] == digit)

    def _box(self, cell: Cell) -> House:
        """Or the region; a Latin square has only its row."""
        return self.houses_of[cell][0]
