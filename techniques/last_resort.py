"""The last resort, and no logic: try a candidate, guess on, and see every path fail. Then it is false.

With no guess, the same trial is a forcing chain whose moves are singles and what single clues rule out.
"""

import cython

from sudokit.core.model.step import SEARCH

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.clues.follower import Follower

_SURVIVES = cython.declare(Int, 1 << 30)
# Work is counted in digits placed on trial, for a whole solve. Past `_THRIFT`, fewer candidates are tried.
_THRIFT = cython.declare(Int, 1_000_000)
_MOST_WORK = cython.declare(Int, 10_000_000)
# A placement that becomes a line of a proof counts as so many, which bounds the memory of a walkthrough.
_PROOF_WEIGHT = cython.declare(Int, 30)
_FEW_TRIALS = cython.declare(Int, 16)
_LONGEST_CHAIN = cython.declare(Int, 200)
# A move by a clause costs as much as so many placements.
_CLAUSE_WEIGHT = cython.declare(Int, 4)


@cython.final
@cython.cclass
class Search(Technique):
    """Removes one candidate: of those tried, the `weakest`, whose refutation places the fewest digits."""

    boards: list[Board]
    weakest: Candidate
    placed: Int
    undecided: Int
    narrating: Bool
    guesses: Bool
    follower: Follower

    def __init__(self, id: str, family: str, guesses: bool) -> None:
        Technique.__init__(self, id, family)
        self.guesses, self.needs_clauses = guesses, not guesses

    def prepare(self) -> None:
        self.boards = []
        if self.board.has_clauses:
            self.follower = Follower(self.out)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def take_turn(self) -> Bool:
        if self.board.has_clauses:
            self.follower.get_ready()
        if self.guesses:
            return self.search()
        if not self.board.has_clauses or self.out.spend(0):
            return False
        return self.try_candidates(_LONGEST_CHAIN) and self.conclude(_LONGEST_CHAIN)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def search(self) -> Bool:
        # A true candidate would cost a whole solve to try, so the allowance grows only until a trial fails.
        allowance: Int = 64
        while self.board.empty:
            affordable: Int = (_MOST_WORK - self.out.searched) // _PROOF_WEIGHT
            if self.try_candidates(min(allowance, affordable)):
                return self.conclude(allowance)
            if not self.undecided:
                break
            if allowance >= affordable:
                self.out.cut_short()
                self.out.gave_up = True
                break
            allowance *= 8
        return False

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def try_candidates(self, allowance: Int) -> Bool:
        """True if one fails; else `undecided` trials have outlasted the allowance."""
        board, out = self.board, self.out
        self.undecided, self.narrating = 0, False
        if not board.candidates[narrowest(board)]:
            return False
        fewest = max(options_with(board, best_guess(board, narrowest(board))), 2)
        found = False
        for cell in self.layout.cells:
            for digit in board.candidates[cell]:
                candidate = candidate_at(cell, digit)
                thrifty = allowance > 4096 or out.searched > _THRIFT
                if thrifty and (self.undecided >= _FEW_TRIALS or options_with(board, candidate) > fewest):
                    continue
                self.placed = 0
                effort = self.refute(board, candidate, 0, allowance)
                self.charge(self.placed)
                if effort < allowance:
                    found, self.weakest, allowance = True, candidate, effort
                elif effort < _SURVIVES:
                    self.undecided += 1
        return found

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def conclude(self, allowance: Int) -> Bool:
        out = self.out
        out.begin()
        out.eliminate(cell_of(self.weakest), Digits.of(digit_of(self.weakest)))
        self.narrating = out.proving
        self.charge(_PROOF_WEIGHT * self.refute(self.board, self.weakest, 0, allowance))
        return out.emit()

    @cython.cfunc
    def charge(self, placements: Int) -> cython.void:
        if self.guesses:
            self.out.searched += placements
        else:
            self.out.spend(placements * self.layout.cell_count)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def refute(self, before: Board, candidate: Candidate, depth: Int, allowance: Int) -> Int:
        """How many placements show that the candidate fails; `allowance` or more if they don't."""
        if depth == len(self.boards):
            self.boards.append(Board(self.layout.geometry))
        board: Board = self.boards[depth]
        board.copy_from(before)
        board.place(cell_of(candidate), digit_of(candidate))
        if self.narrating:
            self.out.suppose(candidate, True)
        if board.has_clauses:
            self.follower.enter(before, depth)
        effort: Int = 1
        while effort < allowance and not self.is_stuck(board):
            self.placed += 1
            cell = narrowest(board)
            if self.place_naked_single(board, cell) or self.place_hidden_single(board):
                effort += 1
            elif board.has_clauses and self.follower.move(board, depth, self.narrating):
                self.placed += _CLAUSE_WEIGHT
                if self.follower.is_broken:
                    break
                effort += 1
            elif not (board.empty and self.guesses):
                return _SURVIVES
            else:
                guess = best_guess(board, cell)
                effort += self.refute(board, guess, depth + 1, allowance - effort)
                board.eliminate(cell_of(guess), digit_of(guess))
                if board.has_clauses:
                    self.follower.forget()
        if self.narrating:
            self.out.end()
        return min(effort, _SURVIVES)

    @cython.cfunc
    def place_naked_single(self, board: Board, cell: Cell) -> Bool:
        if not board.candidates[cell].is_single():
            return False
        board.place(cell, board.candidates[cell].first())
        self.narrate_cell(cell)
        return True

    @cython.cfunc
    def place_hidden_single(self, board: Board) -> Bool:
        for house in self.layout.houses:
            if board.lone[house]:
                digit = board.lone[house].first()
                board.place(self.layout.cell_at[house][board.places[house][digit].first()], digit)
                self.narrate_house(house, digit)
                return True
        return False

    @cython.cfunc
    def is_stuck(self, board: Board) -> Bool:
        """Whether some cell or digit has nowhere to go; the proof is told of all that might be the one."""
        if not board.is_broken():
            return False
        if self.narrating:
            for cell in self.layout.cells:
                if not board.digits[cell] and not board.candidates[cell]:
                    self.narrate_cell(cell)
            for house in self.layout.houses:
                for digit in board.missing[house]:
                    if not board.places[house][digit]:
                        self.narrate_house(house, digit)
        return True

    @cython.cfunc
    def narrate_cell(self, cell: Cell) -> cython.void:
        if self.narrating:
            self.out.truth_cell(cell)
            self.out.by_counting()

    @cython.cfunc
    def narrate_house(self, house: House, digit: Digit) -> cython.void:
        if self.narrating:
            self.out.truth_house(house, digit)
            self.out.by_counting()


@cython.cfunc
def narrowest(board: Board) -> Cell:
    best, fewest = board.layout.cells[0], board.size + 1
    for cell in board.layout.cells:
        if board.candidates[cell] and board.candidates[cell].size() < fewest:
            best, fewest = cell, board.candidates[cell].size()
    return best


@cython.cfunc
def best_guess(board: Board, cell: Cell) -> Candidate:
    """A candidate of the narrowest cell, unless some digit has fewer places in a house, as in a sukaku."""
    best, fewest = candidate_at(cell, board.candidates[cell].first()), board.candidates[cell].size()
    if fewest > 2:
        for house in board.layout.houses:
            for digit in board.missing[house]:
                places = board.places[house][digit]
                if 0 < places.size() < fewest:
                    best = candidate_at(board.layout.cell_at[house][places.first()], digit)
                    fewest = places.size()
    return best


@cython.cfunc
def options_with(board: Board, candidate: Candidate) -> Int:
    """The fewest options that the candidate is one of, in its cell or in a house."""
    fewest = board.candidates[cell_of(candidate)].size()
    for house in board.layout.houses_of[cell_of(candidate)]:
        fewest = min(fewest, board.places[house][digit_of(candidate)].size())
    return fewest


def techniques() -> list[Technique]:
    return [Search("clue-forcing-chain", "forcing", guesses=False), Search(SEARCH, "search", guesses=True)]
