"""Simple Colouring, Multi-Colouring and 3D Medusa.

Exactly one end of a strong link is true, so in a cluster that alternates between two colours, one colour is
true throughout. A *trap* removes what both colours deny. A *wrap* removes a colour that contradicts itself;
that colour is named first.

        c1  c5  c6
    r1  A   B   .      Conjugate pairs on 5 run along row 1, across box 2 and down column 6.
    r3  .   .   A      Either r1c1 is 5, with the other A, or r7c6 is, with the other B.
    r7  x   .   B      x sees both, and loses 5.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.colouring.cluster import Cluster
    from sudokit.techniques.houses import conjugate_houses
    from sudokit.techniques.single_digit.digitwise import Digitwise


@cython.cclass
class SimpleColouring(Digitwise):
    """One cluster of conjugate pairs."""

    cluster: Cluster

    def prepare(self) -> None:
        Digitwise.prepare(self)
        self.cluster = Cluster(self.board)

    @cython.cfunc
    def search(self) -> Bool:
        houses = conjugate_houses(self.board, self.digit)
        while houses:
            houses = self.paint_next(self.cluster, houses)
            if self.conclude(houses):
                return True
        return False

    @cython.cfunc
    def paint_next(self, cluster: Cluster, houses: Houses) -> Houses:
        """Colour the cluster of the first of `houses`, and give the houses outside it."""
        cluster.paint(self.places(houses.first()).first(), self.digit, False)
        return houses - cluster.houses[self.digit]

    @cython.cfunc
    def conclude(self, unpainted: Houses) -> Bool:
        return wrap(self.out, self.cluster) or trap(self.out, self.cluster)


@cython.final
@cython.cclass
class MultiColouring(SimpleColouring):
    """Two clusters of one digit, where a colour of one sees a *shade*: a colour of the other."""

    second: Cluster

    def prepare(self) -> None:
        SimpleColouring.prepare(self)
        self.second = Cluster(self.board)

    @cython.cfunc
    def conclude(self, unpainted: Houses) -> Bool:
        one, two = self.cluster, self.second
        while unpainted:
            unpainted = self.paint_next(two, unpainted)
            if self.wrap(one, two) or self.wrap(two, one) or self.trap(one, two):
                return True
        return False

    @cython.cfunc
    def sees(self, one: Cluster, colour: Bool, two: Cluster, shade: Bool) -> Bool:
        return (one.denied[colour][self.digit] & two.cells[shade][self.digit]).any()

    @cython.cfunc
    def wrap(self, one: Cluster, two: Cluster) -> Bool:
        """A colour that sees both shades is false."""
        for colour in (False, True):
            if self.sees(one, colour, two, False) and self.sees(one, colour, two, True):
                reject(self.out, one, colour)
                if self.prove(one, colour, two, False):
                    return True
        return False

    @cython.cfunc
    def trap(self, one: Cluster, two: Cluster) -> Bool:
        """A colour and a shade that see each other can't both be true, so one of their opposites is."""
        self.out.begin()
        named_colour, named_shade = False, False
        for colour in (False, True):
            for shade in (False, True):
                victims = one.denied[not colour][self.digit] & two.denied[not shade][self.digit]
                if self.sees(one, colour, two, shade) and self.out.eliminate_from(victims, self.digit):
                    named_colour, named_shade = colour, shade
        return self.out.any() and self.prove(one, named_colour, two, named_shade)

    @cython.cfunc
    def prove(self, one: Cluster, colour: Bool, two: Cluster, shade: Bool) -> Bool:
        one.state(self.out, colour, "colour a", "colour b")
        two.state(self.out, shade, "colour c", "colour d")
        self.out.by_cases()
        return self.out.emit()


@cython.final
@cython.cclass
class Medusa(Technique):
    """A cluster that changes digit in cells with two candidates."""

    cluster: Cluster

    def prepare(self) -> None:
        self.cluster = Cluster(self.board)

    @cython.cfunc
    def find(self) -> Bool:
        unpainted = self.board.cells_with(2, 2)
        while unpainted:
            cell = unpainted.first()
            self.cluster.paint(cell, self.board.candidates[cell].first(), True)
            unpainted -= self.cluster.pairs
            if self.cluster.members.size() > 2 and self.conclude():
                return True
        return False

    @cython.cfunc
    def conclude(self) -> Bool:
        out, cluster = self.out, self.cluster
        return wrap(out, cluster) or trap(out, cluster) or self.empties(False) or self.empties(True)

    @cython.cfunc
    def empties(self, colour: Bool) -> Bool:
        """A colour that would leave a cell no digit, or a house no place for one, is false."""
        out, cluster = self.out, self.cluster
        cells = self.emptied_cells(colour)
        if cells:
            reject(out, cluster, colour)
            out.truth_cell(cells.first())
            out.part("emptied", Cells.of(cells.first()), self.board.candidates[cells.first()])
            return prove(out, cluster, colour)
        for digit in cluster.digits:
            houses = self.emptied_houses(colour, digit)
            if houses:
                reject(out, cluster, colour)
                out.truth_house(houses.first(), digit)
                out.part("emptied", self.layout.cells_of[houses.first()], Digits.of(digit))
                out.part_house("emptied house", houses.first())
                return prove(out, cluster, colour)
        return False

    @cython.cfunc
    def emptied_cells(self, colour: Bool) -> Cells:
        unfilled, spared = Cells(), Cells()
        for digit in self.layout.digits:
            unfilled |= self.board.where[digit]
            spared |= self.board.where[digit] - self.cluster.denied[colour][digit]
        return unfilled - spared

    @cython.cfunc
    def emptied_houses(self, colour: Bool, digit: Digit) -> Houses:
        places, denied = self.board.where[digit], self.cluster.denied[colour][digit]
        houses = Houses()
        for cell in places & denied:
            houses |= self.layout.houses_of[cell]
        for cell in places - denied:
            if not houses:
                break
            houses -= self.layout.houses_of[cell]
        return houses


@cython.cfunc
def wrap(out: Findings, cluster: Cluster) -> Bool:
    """A colour that is twice in a house or a cell is false."""
    for colour in (False, True):
        for digit in cluster.digits:
            clashing = cluster.cells[colour][digit] & cluster.denied[colour][digit]
            if clashing:
                reject(out, cluster, colour)
                name_clash(out, cluster, colour, clashing.first(), digit)
                if prove(out, cluster, colour):
                    return True
                break
    return False


@cython.cfunc
def name_clash(out: Findings, cluster: Cluster, colour: Bool, cell: Cell, digit: Digit) -> cython.void:
    rivals = cluster.cells[colour][digit] & out.board.layout.peers[cell]
    if rivals:
        out.part("clash", Cells.of(cell, rivals.first()), Digits.of(digit))
        return
    digits = Digits()
    for other in cluster.digits:
        if cluster.cells[colour][other].has(cell):
            digits += other
    out.part("clash", Cells.of(cell), digits)


@cython.cfunc
def trap(out: Findings, cluster: Cluster) -> Bool:
    out.begin()
    for digit in cluster.digits:
        out.eliminate_from(cluster.denied[False][digit] & cluster.denied[True][digit], digit)
    return out.any() and prove(out, cluster, False)


@cython.cfunc
def reject(out: Findings, cluster: Cluster, colour: Bool) -> cython.void:
    out.begin()
    for digit in cluster.digits:
        out.eliminate_from(cluster.cells[colour][digit], digit)


@cython.cfunc
def prove(out: Findings, cluster: Cluster, colour: Bool) -> Bool:
    cluster.state(out, colour, "colour a", "colour b")
    out.by_cases()
    return out.emit()


def techniques() -> list[Technique]:
    return [
        SimpleColouring("simple-colouring", "colouring", hodoku=("0500", "0501")),
        MultiColouring("multi-colouring", "colouring", hodoku=("0502", "0503")),
        Medusa("3d-medusa", "colouring"),
    ]
