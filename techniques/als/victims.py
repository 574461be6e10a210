"""The *victims* of a node are the candidates that are false if its set holds that digit.

With those of many digits in one set, a search follows at once every candidate that it might remove.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.nodes import *
    from sudokit.techniques.als.sets import AlmostLockedSets


class Victims:
    """Candidates are numbered as if they were cells, in batches that fit. One holds most 9x9 positions."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.memory: list[bytes] = []
        self.numbers = Array[Candidate, Cell](self.memory, MOST_CANDIDATES)
        self.of_node = Array[AlsDigit, Cells](self.memory, MOST_ALS_DIGITS)

    def restart(self) -> cython.void:
        self.waiting = self.board.layout.all_digits

    def next_batch(self, sets: AlmostLockedSets) -> Bool:
        """Fill `of_node` for as many of the `waiting` digits as fit; False if none is left."""
        batch = Digits()
        number: Int = 0
        for digit in self.waiting:
            if number + self.board.where[digit].size() > MOST_CELLS:
                break
            batch += digit
            for cell in self.board.where[digit]:
                self.numbers[candidate_at(cell, digit)] = cython.cast(Cell, number)
                number += 1
        if not batch:
            return False
        self.waiting -= batch
        for node in sets.nodes:
            self.of_node[node] = Cells()
            for cell in sets.seeing[node].when(batch.has(digit_in(node))):
                self.of_node[node] += self.numbers[candidate_at(cell, digit_in(node))]
        return True


def if_lost(
    sets: AlmostLockedSets, if_held: Array[AlsDigit, Cells], result: Array[AlsDigit, Cells]
) -> cython.void:
    """A set that loses a digit holds all its others, so each node gets the victims of those."""
    for als in sets.all:
        once, twice = Cells(), Cells()
        for digit in sets.digits[als]:
            twice |= once & if_held[als_digit(als, digit)]
            once |= if_held[als_digit(als, digit)]
        for digit in sets.digits[als]:
            result[als_digit(als, digit)] = twice | (once - if_held[als_digit(als, digit)])
