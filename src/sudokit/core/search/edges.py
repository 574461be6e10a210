"""A long clause as a list of its graph's edges, cell by cell. Two passes sift it, and neither has a branch.

An edge is a Word: the node that it leaves, the node that it reaches, its cell's place and its digit.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.vocabulary import *


def write_edges(sieve: Sieve, root: Int, places: Int, pool: Words, start: Int, most: Int) -> Int:
    """List those within the sieve's `options`, and count them; 0 if there are over `most`."""
    sieve.clock += 1
    end = _write_from(sieve, root, 0, pool, start)
    at: Int = start
    while at < end:
        node, place = _head(pool[at]), _place(pool[at]) + 1
        if place < places and sieve.visited[node] != sieve.clock:
            if end + sieve.size > start + most:
                return 0
            sieve.visited[node] = sieve.clock
            end = _write_from(sieve, node, place, pool, end)
        at += 1
    return end - start


@cython.cfunc
def _write_from(sieve: Sieve, node: Int, place: Int, pool: Words, end: Int) -> Int:
    tail: Word = node
    for digit in sieve.moves[node] & sieve.options[place]:
        pool[end] = (tail << 26 | sieve.following[node][digit]) << 10 | place << DIGIT_BITS | digit
        end += 1
    return end


def sift_edges(sieve: Sieve, places: Int, pool: Words, start: Int, length: Int, target: Int) -> Int:
    """As `Sieve.sift` does. Copy the edges that are still on a way to `target`, and count them."""
    sieve.clock += 1
    clock, visited, certain = sieve.clock, sieve.visited, sieve.certain
    options, kept = sieve.options, sieve.kept
    root, goal = _tail(pool[start]), _head(pool[start + length - 1])
    visited[root] = clock
    end: Long = target
    for at in range(start, start + length):
        edge = pool[at]
        is_open: Long = (visited[_tail(edge)] == clock) & options[_place(edge)].has(_digit(edge))
        # A closed edge marks node 0, which no edge leaves.
        visited[_head(edge) * is_open] = clock
        # Every digit is certain where no way leads on.
        certain[_head(edge)] = Digits(-1)
        pool[end] = edge
        end += is_open
    certain[root], certain[goal] = Digits(-1), Digits()
    kept.clear(places)
    first: Long = end
    for back in range(end - 1, target - 1, -1):
        edge = pool[back]
        onward = certain[_head(edge)]
        leads_on: Bool = onward != Digits(-1)
        certain[_tail(edge)] &= onward + _digit(edge)
        kept[_place(edge)] |= Digits(leads_on << _digit(edge))
        pool[first - 1] = edge
        first -= leads_on
    sieve.needed = certain[root]
    for at in range(end - first):
        pool[target + at] = pool[first + at]
    return end - first


@cython.cfunc
@cython.inline
def _tail(edge: Word) -> Int:
    return edge >> 36


@cython.cfunc
@cython.inline
def _head(edge: Word) -> Int:
    return edge >> 10 & (1 << 26) - 1


@cython.cfunc
@cython.inline
def _place(edge: Word) -> Int:
    return edge >> DIGIT_BITS & 63


@cython.cfunc
@cython.inline
def _digit(edge: Word) -> Digit:
    return cython.cast(Digit, edge & MOST_DIGITS - 1)
