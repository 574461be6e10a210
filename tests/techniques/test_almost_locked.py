"""The finders on almost locked sets miss nothing that a plain search over Python sets turns up."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from sudokit.core.geometry import Candidate
from support import position, steps_of

POSITIONS = [
    position("+5.+2+3.4+678+467..8.+2+3.+83+6+7+25.+43+7..812.+62..7.6+8.9+6.842...7+7.5+2+6.4+8+1...8..76+282+61+4+7..+5"),
    position(".+7+4...89+56.+1+5+89.74+958+7....+6+712..+3+4+5+8+4+958+276..+8+6+3...72+9..+7..+896.14+93+7+6+5+82.86....+4+7"),
]  # fmt: skip


class PlainSets:
    """`seeing[cells][digit]` has the cells with that digit that see all of it in the set."""

    def __init__(self, at):
        self.at, self.seeing, self.holders = at, {}, {}
        for house in at.geometry.houses:
            empty = [cell for cell in house.cells if at.candidates(cell)]
            for cells in (c for size in range(1, len(empty)) for c in combinations(empty, size)):
                digits = {digit for cell in cells for digit in at.candidates(cell)}
                if len(digits) == len(cells) + 1:
                    self.holders[cells] = {d: {c for c in cells if d in at.candidates(c)} for d in digits}
                    self.seeing[cells] = {d: self.seers(self.holders[cells][d], d) for d in digits}
        self.links = {
            one: [
                (digit, other)
                for other, holders in self.holders.items()
                for digit in holders.keys() & seeing.keys()
                if holders[digit] <= seeing[digit]
            ]
            for one, seeing in self.seeing.items()
        }

    def seers(self, cells, digit):
        common = set.intersection(*(set(self.at.geometry.peers[cell]) for cell in cells))
        return {cell for cell in common if digit in self.at.candidates(cell)}

    def caught(self, sets, spared):
        digits = set.intersection(*(set(self.seeing[cells]) for cells in sets)) - set(spared)
        return frozenset(
            Candidate(*cell, digit)
            for digit in digits
            for cell in set.intersection(*(self.seeing[cells][digit] for cells in sets))
        )

    def random_chain(self, length, chance):
        """What a random chain of that many different sets removes; nothing if it runs into a dead end."""
        sets, digits = [chance.choice(list(self.links))], []
        while len(sets) < length:
            onward = [
                (d, other) for d, other in self.links[sets[-1]] if [d] != digits[-1:] and other not in sets
            ]
            if not onward:
                return frozenset()
            digit, other = chance.choice(onward)
            sets.append(other)
            digits.append(digit)
        return self.caught([sets[0], sets[-1]], [digits[0], digits[-1]])

    def singly_linked(self):
        for one, links in self.links.items():
            times = Counter(other for _, other in links)
            yield from (self.caught([one, other], [digit]) for digit, other in links if times[other] == 1)

    def blossoms(self):
        for stem in self.at.geometry.cells:
            if len(digits := self.at.candidates(stem)) in (2, 3):
                petals = [
                    [s for s, seeing in self.seeing.items() if stem in seeing.get(d, ())] for d in digits
                ]
                yield from (self.caught(chosen, digits) for chosen in product(*petals))


def assert_all_found(technique, at, expected):
    expected = set(filter(None, expected))
    assert expected
    assert expected <= {frozenset(step.eliminations) for step in steps_of(technique, at)}


@pytest.fixture(scope="module", params=POSITIONS)
def plain(request):
    return PlainSets(request.param)


def test_every_singly_linked_pair_is_found(plain):
    assert_all_found("als-xz", plain.at, plain.singly_linked())


@pytest.mark.parametrize(("technique", "lengths"), [("als-xy-wing", [3]), ("als-chain", [4, 5, 6, 9])])
def test_random_chains_are_found(plain, technique, lengths):
    chance = Random(0)
    chains = (plain.random_chain(chance.choice(lengths), chance) for _ in range(3000))
    assert_all_found(technique, plain.at, chains)


def test_every_blossom_is_found(plain):
    assert_all_found("death-blossom", plain.at, plain.blossoms())
