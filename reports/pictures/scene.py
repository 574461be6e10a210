"""What to show for a step, in no medium's terms.

It is read from the proof and from the roles of the step's parts, never from the technique's id. The roles
named here have a look of their own, which any technique gets by giving a part that role.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from string import ascii_uppercase

from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.model.position import Position
from sudokit.core.model.step import Arrow, Chain, Part, Step
from sudokit.core.proof.lines import CandidateSet, Count, Deadly, Local, Sum
from sudokit.core.words import pgettext
from sudokit.reports.reading.branches import Branch, branches, split_of, truths_in
from sudokit.reports.reading.colours import Colouring
from sudokit.reports.reading.cross_hatching import Single, single_of
from sudokit.reports.reading.grounds import local_of
from sudokit.reports.reading.links import branch_arrows, chain_arrows, spokes

TONES = ("first", "second", "third", "fourth")
# Roles of parts that are drawn in a way of their own. Any other role takes the next tone.
EXCEPTIONS = ("fin", "endo fin", "twin fin", "extra", "guardian")
SETS = ("als", "set", "petal")
TROUBLE = ("clash", "emptied")
COVERS = ("cover", "twin cover", "kraken cover")
# Behind a step's suppositions, these only tint their cells.
BACKDROPS = ("tridagon",)
# Drawn well enough by the proof itself.
IMPLIED = ("floor", "roof", "cannibal", "restricted-common", "link", "end", "cleared", "emptied house")
# Past these, arrows and shading hide more than they show.
MOST_ARROWS = 28
MOST_HOUSES = 14
MOST_DEADLY = 24
MOST_SIGHTS = 3

Node = tuple[Candidate, ...]


@dataclass(slots=True)
class Scene:
    """One picture. A mark is a tone, `exception`, `on` or `off`; on a filled cell it rings the digit.

    `roles` says what marks stand for. `ties` join two candidates of which just one is true, `sights` a
    chain's ends to what they remove, and `rays` a placed digit to the `blocked` cells in its line.
    """

    bases: list[House] = field(default_factory=list)
    covers: list[House] = field(default_factory=list)
    cells: dict[Cell, str] = field(default_factory=dict)
    sets: list[tuple[tuple[Cell, ...], str]] = field(default_factory=list)
    marks: dict[Candidate, str] = field(default_factory=dict)
    roles: dict[str, str] = field(default_factory=dict)
    arrows: list[Arrow] = field(default_factory=list)
    ties: list[Node] = field(default_factory=list)
    sights: list[tuple[Node, Candidate]] = field(default_factory=list)
    rays: list[tuple[Cell, Cell]] = field(default_factory=list)
    blocked: list[Cell] = field(default_factory=list)
    labels: dict[Cell, str] = field(default_factory=dict)
    trouble: tuple[Cell, ...] = ()
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()


def scenes(position: Position, step: Step, result: bool = True) -> tuple[Scene, ...]:
    """The step's picture, then one for each branch if it has several. Without `result`, the pattern alone."""
    paths = branches(position, step)
    if single := single_of(position, step):
        scene = _single(single)
    elif local := local_of(step):
        scene = _local(position, local)
        _add_parts(scene, step)
    elif len(paths) == 1 and result:
        scene = _branch(position, step, paths[0])
    elif paths:
        scene = _fork(step, paths, result)
    else:
        scene = _pattern(position, step)
    if not result:
        return (scene,)
    scene.placements, scene.eliminations = step.placements, step.eliminations
    if len(step.chains) == 1 and len(step.eliminations) <= MOST_SIGHTS:
        scene.sights = _sights(position, step.chains[0], step.eliminations)
    elif step.family == "constraints" and len(step.eliminations) == 1:
        seers = (member for truth in truths_in(step.proof) for member in truth.members)
        scene.sights = [((member,), step.eliminations[0]) for member in seers]
    elif step.parts and len(clashes := Colouring(position, step).clashes()) <= 2 * MOST_SIGHTS:
        scene.sights = [((one,), other) for one, other in clashes if one.cell != other.cell]
    if len(paths) < 2:
        return (scene,)
    return (scene, *(_branch(position, step, path) for path in paths))


def run_scene(steps: Iterable[tuple[int, Step]]) -> Scene:
    """Several numbered steps that each place a digit, in one picture."""
    placed = {candidate: number for number, step in steps for candidate in step.placements}
    return Scene(labels={each.cell: str(number) for each, number in placed.items()}, placements=tuple(placed))


def supposed(holds: bool) -> str:
    """The label of a cell where a candidate is supposed to be true, or else false."""
    if holds:
        return pgettext("marks a supposition in a picture; two or three letters", "if")
    return pgettext("marks a supposition in a picture; up to seven letters", "if not")


def _single(single: Single) -> Scene:
    placed = [*single.blockers, *(each for _clue, each in single.clued if each)]
    scene = Scene(marks=dict.fromkeys(placed, "first"), roles={"first": "blocker"})
    if not single.house:
        return replace(scene, cells={single.placed.cell: "first"})
    scene.bases = [single.house]
    scene.blocked = [rival.cell for rivals in single.clued.values() for rival in rivals]
    for blocker, rivals in single.blockers.items():
        scene.blocked += [rival.cell for rival in rivals]
        for axis in (0, 1):
            if in_line := [rival.cell for rival in rivals if rival[axis] == blocker[axis]]:
                far = max(in_line, key=lambda cell: abs(cell[1 - axis] - blocker[1 - axis]))
                scene.rays.append((blocker.cell, far))
    return scene


def _local(position: Position, line: Local) -> Scene:
    scene = Scene()
    for ground, tone in zip(line.grounds, cycle(("first", "fourth"))):
        if isinstance(ground, CandidateSet):
            scene.covers += [ground.house] if ground.house else []
            scene.marks |= dict.fromkeys(ground.members, "fourth")
            scene.roles["fourth"] = "case"
        elif isinstance(ground, Sum):
            scene.bases += ground.houses
            for cell, weight in ground.weights.items():
                shade, role = ("third", "innie") if weight > 0 else ("second", "outie")
                scene.cells[cell], scene.roles[shade] = shade, role
        else:
            tone = "fourth" if any(isinstance(each, Sum) for each in line.grounds) else tone
            scene.cells = dict.fromkeys(ground.cells, tone) | scene.cells
            scene.roles[tone] = "other clue" if tone == "fourth" else "clue"
    # What goes from other cells does so for the digit's places in the clue.
    outside = {gone.digit for gone in line.eliminations if gone.cell not in line.cells}
    places = (Candidate(*cell, digit) for cell in line.cells for digit in sorted(outside))
    if len(line.grounds) == 1 and (marks := [each for each in places if position.has(each)]):
        scene.marks, scene.roles["first"] = dict.fromkeys(marks, "first"), "needed"
    return scene


def _pattern(position: Position, step: Step) -> Scene:
    scene = Scene()
    counts = [line for line in step.proof if isinstance(line, Count)]
    deadly = [line for line in step.proof if isinstance(line, Deadly)]
    if not step.parts and not step.chains:
        truths = truths_in(step.proof)
        _add_truths(scene, truths)
        if not counts and len(truths) <= MOST_HOUSES:
            scene.ties = [truth.members for truth in truths if truth.house and len(truth.members) == 2]
    elif counts and not step.chains and not deadly and len(counts) == len(step.proof):
        _add_truths(scene, counts[0].truths)
        scene.arrows = spokes(counts[0])
    if not step.chains and not any(part.house for part in step.parts):
        scene.covers = _houses(link for line in counts for link in line.links)
    for line in deadly:
        drawn = line.pattern if len(line.pattern) <= MOST_DEADLY else ()
        scene.cells |= {candidate.cell: "first" for candidate in drawn or line.escapes}
        scene.marks |= {c: "first" for c in drawn if position.has(c) or _is_placed(position, c)}
        scene.marks |= dict.fromkeys(line.escapes, "exception")
        scene.roles |= {"first": "deadly", "exception": "extra"}
    _add_parts(scene, step)
    if (colouring := Colouring(position, step)).letters:
        scene.ties = [tie[:2] for tie in colouring.ties() if tie.house]
    # Chains through the same sets differ only in their end digit, so the first stands for all.
    for chain in step.chains[: 1 if scene.sets else None]:
        _add_chain(scene, chain)
        if not step.parts:
            scene.labels[chain.links[0].start[0].cell] = supposed(False)
            scene.cells = {each.cell: "first" for each in scene.marks} | scene.cells
    return scene


def _sights(position: Position, chain: Chain, removed: Iterable[Candidate]) -> list[tuple[Node, Candidate]]:
    ends = () if chain.loop else (chain.links[0].start, chain.links[-1].end)
    seen = (gone for gone in removed if all(position.conflicts(end[0], gone) for end in ends))
    return [(end, gone) for gone in seen for end in ends if end[0].cell != gone.cell]


def _is_placed(position: Position, candidate: Candidate) -> bool:
    return position.digit(candidate.cell) == candidate.digit


def _houses(sets: Iterable[CandidateSet]) -> list[House]:
    houses = list(dict.fromkeys(each.house for each in sets if each.house))
    return houses if len(houses) <= MOST_HOUSES else []


def _add_truths(scene: Scene, truths: Sequence[CandidateSet]) -> None:
    scene.bases += _houses(truths)
    scene.cells |= {truth.cell: "first" for truth in truths if truth.cell}
    scene.marks |= {member: "first" for truth in truths for member in truth.members}


def _add_parts(scene: Scene, step: Step) -> None:
    tones = cycle(TONES[1:] if "deadly" in scene.roles.values() else TONES)
    by_role: dict[str, str] = {}
    for part in step.parts:
        if part.role in IMPLIED:
            continue
        if part.house:
            houses = scene.covers if part.role in COVERS else scene.bases
            houses += [part.house] * (part.house not in houses)
        elif part.role in TROUBLE:
            scene.trouble += part.cells
        elif part.role in EXCEPTIONS:
            scene.marks |= dict.fromkeys(part.candidates, "exception")
            scene.roles.setdefault("exception", part.role.removeprefix("twin "))
        elif step.chains and part.role in SETS:
            _add_set(scene, part.cells)
        elif part.candidates:
            if part.role not in by_role or part.role in SETS:
                by_role[part.role] = "fourth" if step.chains else next(tones)
            _add_part(scene, part, by_role[part.role])


def _add_part(scene: Scene, part: Part, tone: str) -> None:
    scene.marks |= dict.fromkeys(part.candidates, tone)
    scene.roles.setdefault(tone, part.role)
    if part.role in SETS:
        _add_set(scene, part.cells, tone)
    elif not part.role.startswith("colour"):
        scene.cells |= dict.fromkeys(part.cells, tone)


def _add_set(scene: Scene, cells: tuple[Cell, ...], tone: str = "") -> None:
    """Sets are lettered in the order of the parts, as the wording letters them."""
    if cells and all(cells != known for known, _ in scene.sets):
        tone = tone or TONES[(len(scene.sets) + 2) % len(TONES)]
        for row, column in cells:
            if (row - 1, column) not in cells and (row, column - 1) not in cells:
                letter = ascii_uppercase[len(scene.sets) % 26]
                scene.labels[Cell(row, column)] = scene.labels.get(Cell(row, column), "") + letter
        scene.sets.append((cells, tone))
        scene.cells |= dict.fromkeys(cells, tone)


def _add_chain(scene: Scene, chain: Chain) -> None:
    for link in chain.links:
        scene.marks |= dict.fromkeys(link.start, "off") | dict.fromkeys(link.end, "on")
        if len(link.cells) > 1:
            _add_set(scene, link.cells)
    scene.arrows += chain_arrows(chain)


def _fork(step: Step, paths: tuple[Branch, ...], result: bool) -> Scene:
    """Where the branches start. A refuted candidate is the result, so without that only its cell shows."""
    scene = Scene()
    split = split_of(step)
    if split and split.truth:
        _add_truths(scene, [split.truth])
        scene.roles["first"] = "case"
    else:
        scene.cells = {path.candidate.cell: "first" for path in paths}
        scene.marks = {path.candidate: "first" for path in paths if split or result}
    _add_parts(scene, replace(step, parts=tuple(part for part in step.parts if part.role not in BACKDROPS)))
    _tint_backdrop(scene, step)
    return scene


def _branch(position: Position, step: Step, branch: Branch) -> Scene:
    start = branch.candidate
    scene = Scene(cells={start.cell: "first"}, labels={start.cell: supposed(branch.holds)})
    true, false = branch.true, branch.false
    for number, move in enumerate(branch.moves, 1):
        for outcome in move.placements or move.eliminations[:1]:
            scene.labels.setdefault(outcome.cell, str(number))
            scene.cells.setdefault(outcome.cell, "first" if move.placements else "second")
        if move.kind == "stuck":
            scene.trouble = tuple(cell for truth in move.truths for cell in _extent(truth))
            false += [lost for lost, _rival in move.lost if lost not in true]
    if not branch.fails:
        scene.placements, scene.eliminations = step.placements, step.eliminations
    arrows = branch_arrows(position, step, branch)
    # A nested trial has no arrows of its own, so it counts for those that the picture would lack.
    if len(arrows) + sum(move.trial.size for move in branch.moves if move.trial) <= MOST_ARROWS:
        scene.arrows = arrows
        false += [arrow.end[0] for arrow in arrows if not arrow.strong]
    scene.marks = dict.fromkeys(false, "off") | dict.fromkeys(true, "on")
    _tint_backdrop(scene, step)
    return scene


def _tint_backdrop(scene: Scene, step: Step) -> None:
    for part in step.parts:
        if part.role in BACKDROPS:
            scene.cells |= dict.fromkeys(part.cells, "third")
            scene.roles["third"] = part.role


def _extent(truth: CandidateSet) -> Iterable[Cell]:
    return truth.house.cells if truth.house else dict.fromkeys(member.cell for member in truth.members)
