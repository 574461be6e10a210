"""A geometry's clauses as the look-up tables that the engine reads. It is loaded afresh for each puzzle."""

from contextlib import suppress

import cython

from sudokit.core.constraints.admission import LONGEST_CLAUSE, MOST_CLAUSES, MOST_CLAUSES_ON_A_CELL
from sudokit.core.constraints.clauses import Distinct, Rule, Total
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.cages import Cages
    from sudokit.core.engine.layout import Layout
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.reasons import Reasons
    from sudokit.core.engine.sets import *
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.terms import *

# Graphs are kept for the next puzzle until they have so many nodes.
_MOST_NODES_KEPT = cython.declare(Int, 300_000)
# A sum of more cells than this seldom rules anything out, unless they share a house.
_LONGEST_IMPLIED = cython.declare(Int, 5)
_LONGEST_RUN = cython.declare(Int, 3)


class Clauses:
    """The first `stated_count` are the puzzle's own. The rest, up to `count`, follow by the rule of 45.

    cells[clause]            as its graph, from `roots[clause]`, reads them; `members` as a set
    distinct[clause]         whether its cells never repeat a digit
    totals[clause]           if it is a cage, its sum; `cages_by_size` lists the stated ones, smallest first
    of_cell[cell]            the clauses on it; `constrained` is the cells under any of the puzzle's
    allowed[cell]            what the clauses on it alone leave
    ties[cell]               the cells with which it has a weak link that no house gives
    forbidden[table][digit]  what that digit rules out across a tie; table 0 is the digit itself
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.cages = Cages(layout)
        most = self.capacity = MOST_CLAUSES + 3 * self.cages.region_count
        self.most_on_a_cell = 2 * MOST_CLAUSES_ON_A_CELL
        self.memory: list[bytes] = []
        self.cells = Stacks[Int, Cell](self.memory, most, LONGEST_CLAUSE)
        self.roots = Ints(self.memory, most)
        self.distinct = Ints(self.memory, most)
        self.members = Array[Int, Cells](self.memory, most)
        self.totals = Ints(self.memory, most)
        self.cages_by_size = Stack[Int](self.memory, most)
        self.equations = Array[Int, Equation](self.memory, most)
        self.of_cell = Stacks[Cell, Int](self.memory, layout.cell_count, self.most_on_a_cell)
        self.allowed = Array[Cell, Digits](self.memory, layout.cell_count)
        self.apart = Array[Cell, Cells](self.memory, layout.cell_count)
        self.ties = Stacks[Cell, Tie](
            self.memory, layout.cell_count, layout.cell_count + MOST_CLAUSES_ON_A_CELL
        )
        self.forbidden = Table[Int, Digit, Digits](self.memory, 4 * MOST_CLAUSES + 1, layout.size)
        for digit in layout.digits:
            self.forbidden[0][digit] = Digits.of(digit)
        self._forget_rules()

    def _forget_rules(self) -> None:
        self.sieve = Sieve(self.layout.size)
        self.known_roots: dict[object, int] = {}
        self.known_tables: dict[int, int] = {}

    def load(self, geometry: Geometry) -> None:
        if self.sieve.node_count > _MOST_NODES_KEPT or len(self.known_tables) > MOST_CLAUSES:
            self._forget_rules()
        self.stated = []
        self.count, self.constrained, self.has_long = 0, Cells(), False
        for cell in self.layout.cells:
            self.of_cell[cell].clear()
            self.ties[cell].clear()
            self.allowed[cell] = self.layout.all_digits
            self.apart[cell] = self.layout.peers[cell]
        for clause in geometry.clauses:
            cells = self.cells[self.count]
            cells.clear()
            for named in clause.cells:
                cells.push(self.layout.number_of(named))
                self.constrained += cells.top()
            if self._take(clause.rule):
                self.stated.append(clause)
        self.stated_count = self.count
        self.cages_by_size.clear()
        for length in range(1, self.layout.size + 1):
            for stated in range(self.count):
                self.cages_by_size.push_if(
                    stated, self.is_cage(stated) and self.cells[stated].size() == length
                )
        self.cages.clear()
        for stated in range(self.count):
            if self.is_cage(stated):
                self.cages.add(self.stated[stated], self.members[stated], self.totals[stated])
        self.cages.survey()
        for region in range(self.cages.region_count if self.cages.count else 0):
            self._imply(self.cages.innies[region])
            self._imply(self.cages.outies[region])
            self._imply(self.cages.fewest(region, self.layout.all_cells))

    def _take(self, rule: Rule) -> Bool:
        """False if ties say all that the rule does."""
        cells = self.cells[self.count]
        distinct: Bool = rule.distinct
        if distinct:
            self._keep_apart(cells)
            if isinstance(rule, Distinct):
                return False
        root = self._graph(rule, cells.size())
        if cells.size() == 1:
            self.allowed[cells[0]] &= self.sieve.moves[root]
        elif cells.size() == 2:
            table: Int = self._tables_for(root)
            self.ties[cells[0]].push(Tie(cells[1], table))
            self.ties[cells[1]].push(Tie(cells[0], table + 1))
        else:
            self.has_long = True
        self._add(root, distinct, rule.total if isinstance(rule, Total) and not rule.weights else 0)
        return True

    def _graph(self, rule: Rule, length: Int) -> int:
        if type(rule) is Total and not rule.weights:
            return self.root_of_sum(rule.total, length, length, rule.distinct)
        root = self.known_roots.get((rule, length))
        if root is None:
            root = self.known_roots[rule, length] = self.sieve.add(rule, length)
        return self._without_repeats(root, length, 0) if rule.distinct else root

    def _without_repeats(self, root: Int, length: Int, fresh: Word) -> Int:
        copy = self.known_roots.get((root, fresh))
        if copy is None:
            copy = self.known_roots[root, fresh] = self.sieve.without_repeats(root, length, fresh)
        return copy

    def sharpen(self, sharp_roots: Ints) -> object:
        """For a long search: graphs that also know of repeats, among cells in a row that see each other."""
        for clause in range(self.count):
            cells, root = self.cells[clause], self.roots[clause]
            run, fresh = Cells(), cython.cast(Word, 0)
            for place in range(cells.size()):
                if run.size() == _LONGEST_RUN or not run <= self.apart[cells[place]]:
                    run, fresh = Cells(), fresh | word_bit(place)
                run += cells[place]
            has_run = count(fresh) < cells.size() - 1
            # A whole line, as of a sandwich, would gain little for a much larger graph.
            is_line = cells.size() > _LONGEST_RUN and self.are_apart(self.members[clause])
            if has_run and cells.size() > 2 and not is_line and not self.distinct[clause]:
                if (root, fresh) not in self.known_roots:
                    self.known_roots[root, fresh] = root
                    with suppress(PuzzleError):
                        self.known_roots[root, fresh] = self.sieve.without_repeats(root, cells.size(), fresh)
                sharp_roots[clause] = self.known_roots[root, fresh]
        return None

    def _keep_apart(self, cells: Stack[Cell]) -> cython.void:
        for cell in cells:
            for other in cells:
                if other != cell and not self.apart[cell].has(other):
                    self.apart[cell] += other
                    self.ties[cell].push(Tie(other, 0))

    def _tables_for(self, root: Int) -> int:
        """The table from the first cell to the second. The reverse follows it."""
        if root not in self.known_tables:
            table: Int = 1 + 2 * len(self.known_tables)
            self.known_tables[root] = table
            sieve, every = self.sieve, self.layout.all_digits
            for side in range(2):
                for digit in self.layout.digits:
                    sieve.options[side], sieve.options[1 - side] = Digits.of(digit), every
                    sieve.sift(root, 2)
                    self.forbidden[table + side][digit] = every - sieve.kept[1 - side]
        return self.known_tables[root]

    def _add(self, root: Int, distinct: Bool, total: Int) -> cython.void:
        self.roots[self.count], self.distinct[self.count] = root, distinct
        self.members[self.count], self.totals[self.count] = Cells(), total * distinct
        for cell in self.cells[self.count]:
            self.members[self.count] += cell
            self.of_cell[cell].push(self.count)
        self.count += 1

    def _imply(self, it: Equation) -> object:
        """Add the equation as a clause, if it is new and short enough to help."""
        both = it.plus | it.minus
        length = both.size()
        if not 0 < length < self.layout.size - 1:
            return None
        distinct = (not it.plus or not it.minus) and self.are_apart(both)
        if (length > _LONGEST_IMPLIED and not distinct) or not self._has_room_for(both):
            return None
        first = it.plus if it.plus else it.minus
        total = it.total if it.plus else -it.total
        cells = self.cells[self.count]
        cells.clear()
        for cell in first:
            cells.push(cell)
        for cell in both - first:
            cells.push(cell)
        self.equations[self.count] = it
        self._add(self.root_of_sum(total, first.size(), length, distinct), distinct, total)
        return None

    def root_of_sum(self, total: Int, added: Int, length: Int, distinct: Bool) -> Int:
        """Of the graph for so many cells, of which the first are added and the rest taken away."""
        root = self.sieve.sum_of(total, added, length)
        return self._without_repeats(root, length, 0) if distinct else root

    def _has_room_for(self, cells: Cells) -> Bool:
        for clause in self.of_cell[cells.first()]:
            if self.members[clause] == cells and (clause >= self.stated_count or self.is_cage(clause)):
                return False
        for cell in cells:
            if self.of_cell[cell].size() == self.most_on_a_cell:
                return False
        return True

    def are_apart(self, cells: Cells) -> Bool:
        """Whether no two of them can hold the same digit. `apart[cell]` is all that can't with that one."""
        for cell in cells:
            if not cells - cell <= self.apart[cell]:
                return False
        return True

    def is_cage(self, clause: Int) -> Bool:
        return self.totals[clause] > 0

    def seeing(self, clause: Int, digit: Digit) -> Cells:
        """Once the clause is sifted, the cells that see every place that it keeps for the digit."""
        cells, seeing = self.cells[clause], self.layout.all_cells
        for place in range(cells.size()):
            if self.sieve.kept[place].has(digit):
                seeing &= self.apart[cells[place]]
        return seeing

    def state(self, clause: Int, out: Reasons) -> cython.void:
        """Tell a proof of the clause."""
        if clause < self.stated_count:
            out.clause(self.stated[clause])
        else:
            self.cages.state(self.equations[clause], out)
