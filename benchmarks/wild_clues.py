"""Random clues in f-puzzles' JSON, in forms that the generator never makes: crossing and forking lines,
pills, numbered dots, cages with gaps between them or with no sum."""

from collections.abc import Iterable
from itertools import product
from random import Random

from oracle import (
    CLUES,
    DOTS,
    LINES,
    MARKS,
    RULES,
    SIDES,
    SLANTS,
    Grid,
    Json,
    Referee,
    Spot,
    name,
    spot,
    walk,
)

from sudokit.core.constraints.interchange import from_json
from sudokit.core.geometry import Geometry

# Each negative rule, and the dots that make it true of any grid.
NEGATIVES = {"nonconsecutive": "difference", "negative ratio": "ratio", "negative xv": "xv"}
NAMES = tuple(dict.fromkeys((*CLUES, *RULES, *NEGATIVES)))
TRIES = 60


def drawn(names: Iterable[str], grid: Grid, random: Random, most: int = 3) -> Json:
    """Those rules, with up to so many clues of each. The grid meets the clues, and may break a rule."""
    data: Json = {}
    for rule in names:
        if rule in CLUES:
            add_clues(data, rule, grid, random, random.randint(1, most))
        elif rule in RULES:
            data[rule] = True
        else:
            data.setdefault("negative", []).append(NEGATIVES[rule])
        if rule in NEGATIVES:
            add_all_dots(data, NEGATIVES[rule], grid)
    return data


def with_wild_clues(shape: Geometry, solution: bytes, random: Random) -> Geometry:
    """With one or two more rules, which the solution meets."""
    grid: Grid = dict(zip(shape.cells, solution, strict=True))
    while True:
        data = drawn(random.sample([*CLUES, *NEGATIVES], random.randint(1, 2)), grid, random, 2 * shape.size)
        # Each full region is a house, and there is room for only so many.
        data["extraregion"] = data.get("extraregion", [])[:4]
        if Referee(data, grid, shape.box).is_met():
            return shape.with_constraints([*shape.constraints, *from_json(data, shape.size)])


def add_clues(data: Json, key: str, grid: Grid, random: Random, most: int) -> None:
    """Up to so many that are true of the grid."""
    referee, entries = Referee(data, grid, None), data.setdefault(key, [])
    for _ in range(TRIES * most):
        if len(entries) >= most:
            break
        entry = any_entry(key, referee.size, random)
        caged = {cell for cage in entries for cell in cage["cells"]} if key == "killercage" else set()
        if key == "killercage" and "value" in entry:
            entry["value"] = str(sum(referee.at(entry["cells"])))
        if caged.isdisjoint(entry.get("cells", ())) and getattr(referee, key)(entry):
            entries.append(entry)


def add_all_dots(data: Json, key: str, grid: Grid) -> None:
    """As a negative rule needs."""
    referee = Referee(data, grid, None)
    for (row, column), (down, across) in product(grid, SIDES[:2]):
        if (other := (row + down, column + across)) in grid:
            for value in "XV" if key == "xv" else [None]:
                entry = {"cells": [name((row, column)), name(other)], "value": value}
                if getattr(referee, key)(entry):
                    data.setdefault(key, []).append(entry)


def any_entry(key: str, size: int, random: Random) -> Json:
    def number(least: int, most: int, share: float = 1) -> Json:
        return {"value": str(random.randint(least, most))} if random.random() < share else {}

    def line(least: int, most: int, start: Spot | None = None, slants: bool = True) -> list[str]:
        steps = [*SIDES, *SLANTS.values()] if slants else SIDES
        while True:
            cells = [start or (random.randint(1, size), random.randint(1, size))]
            for _ in range(random.randint(least, min(most, size)) - 1):
                onward = [
                    cell for step in steps for cell in walk(cells[-1], step, size)[:1] if cell not in cells
                ]
                cells += random.sample(onward, min(1, len(onward)))
            if len(cells) >= least:
                return [name(cell) for cell in cells]

    if key in MARKS:
        return {"cell": line(1, 1)[0]}
    if key in DOTS:
        value = {"value": random.choice("XV")} if key == "xv" else number(2, 3, 0.1)
        return {"cells": line(2, 2, slants=False), **value}
    if key in LINES:
        lines = [line(2 + (key in ("palindrome", "betweenline")), 6)]
        lines += [line(3, 3, spot(lines[0][0]))] * (random.random() < 0.2)
        return {"lines": lines, **number(2, 3, 0.3 * (key == "whispers"))}
    match key:
        case "killercage":
            return {"cells": line(1, 6, slants=random.random() < 0.2), **number(1, 1, 0.9)}
        case "extraregion":
            return {"cells": line(random.choice((2, size)), size)}
        case "arrow":
            shaft = line(2, 5)
            pill = line(2, 2, spot(shaft[0]), slants=False) if size <= 9 and random.random() < 0.3 else []
            circle = shaft[:1] if set(pill[1:]) <= set(shaft) else sorted(pill, key=spot)
            return {"cells": circle, "lines": [shaft]}
        case "quadruple":
            row, column = random.randint(1, size - 1), random.randint(1, size - 1)
            cells = [name((row + down, column + across)) for down in (0, 1) for across in (0, 1)]
            return {"cells": cells, "values": random.choices(range(1, size + 1), k=random.randint(1, 4))}
        case "clone":
            cells = random.sample([name(cell) for cell in product(range(1, size + 1), repeat=2)], 4)
            pairs = random.randint(1, 2)
            return {"cells": cells[:pairs], "cloneCells": cells[-pairs:]}
    edge, place = random.choice((0, size + 1)), random.randint(1, size)
    margin = random.choice(((edge, place), (place, edge)))
    if key == "sandwichsum":
        return {"cell": name(margin), **number(0, size * (size - 1) // 2 - 1)}
    direction = random.choice([way for way, step in SLANTS.items() if walk(margin, step, size)])
    cells = [name(cell) for cell in walk(margin, SLANTS[direction], size)]
    return {
        "cell": name(margin),
        "direction": direction,
        "cells": cells,
        **number(len(cells), len(cells) * size),
    }
