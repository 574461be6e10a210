"""Scenes and their SVG."""

import re
import runpy
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import sudokit
from sudokit.core.geometry import SYMBOLS, Candidate, Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.reports.pictures import shapes
from sudokit.reports.pictures.drawing import MARKS, Drawing
from sudokit.reports.pictures.legend import symbols_in
from sudokit.reports.pictures.scene import TONES, scenes
from sudokit.reports.style import PRINT, SCREEN, board_css
from sudokit.reports.svg import board_svg, hint_svg, puzzle_svg, step_svgs
from sudokit.techniques import catalogue
from support import ROOT
from support.learner import PUZZLE, STUCK, entered, marked
from support.showcase import example

BUILT_IN = [technique.id for technique in catalogue.techniques()]
JIGSAW = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]


def read(svg, colour, large=False):
    """The digits drawn in a colour, each with the cell that it stands in."""
    found = set()
    for group in ElementTree.fromstring(svg).findall("{*}g"):
        if group.get("class") == f"f-{colour}" and (float(group.get("font-size")) > 30) == large:
            for text in group:
                x, y = int(text.get("x")), int(text.get("y"))
                if min(x, y) > 0 and float(group.get("font-size")) > 11:
                    found.add(Candidate(y // 60 + 1, x // 60 + 1, SYMBOLS.index(text.text) + 1))
    return found


def all_candidates(at):
    return {member for cell in at.geometry.cells for member in at.in_cell(cell).members}


@pytest.mark.parametrize("technique", BUILT_IN)
def test_the_picture_shows_the_conclusions_and_the_pattern_alone_does_not(technique):
    at, step = example(technique)
    for svg in step_svgs(at, step):
        ElementTree.fromstring(svg)
    svg = board_svg(at, step)
    assert read(svg, "paper") | read(svg, "placed", large=True) == {*step.placements, *step.eliminations}
    bare = board_svg(at, step, result=False)
    assert not read(bare, "paper") and "f-placed" not in bare and 'f-removed"' not in bare
    assert "-tint" in bare


def test_a_supposition_of_falsity_is_not_drawn_on_a_large_digit():
    at, step = example("nishio")
    (trial,) = step.proof
    # Its moves are too many for arrows, which would keep the digit small by themselves.
    denial = replace(trial, holds=False, lines=(trial,) * 20 + trial.lines[-1:])
    (scene,) = scenes(at, replace(step, proof=(denial,), placements=(trial.candidate,), eliminations=()))
    assert scene.labels[trial.candidate.cell] == "if not" and "if not" in symbols_in(scene)
    assert not scene.arrows and not Drawing(at, scene, SCREEN).written


def test_every_digit_and_candidate_is_drawn_once_in_its_cell():
    at, step = example("swordfish")
    svg = board_svg(at, step)
    kinds = [read(svg, colour) for colour in ("pencil", "ink", "paper")]
    assert set.union(*kinds) == all_candidates(at) and sum(map(len, kinds)) == len(all_candidates(at))
    filled = {Candidate(*cell, at.digit(cell)) for cell in at.geometry.cells if at.digit(cell)}
    assert read(svg, "ink", large=True) == {each for each in filled if at.is_given(each.cell)}
    assert read(svg, "entry", large=True) == {each for each in filled if not at.is_given(each.cell)}


@pytest.mark.parametrize("size", [3, 4, 6, 7, 9, 12, 16])
def test_pencil_marks_fit_their_cells_at_every_size(size):
    at = Position.of(Puzzle(geometry(size), bytes(size * size)))
    assert read(board_svg(at), "pencil") == all_candidates(at)


def test_every_shape_of_grid_looks_different():
    shapes_ = [geometry(4), geometry(4, variant="diagonal"), geometry(4, variant="windoku")]
    shapes_ += [geometry(4, regions=JIGSAW), geometry(6), geometry(6, (3, 2))]
    assert len({puzzle_svg(Puzzle(shape, bytes(shape.size**2))) for shape in shapes_}) == len(shapes_)


def test_the_outline_of_a_bent_region():
    edges = shapes.outline([Cell(1, 1), Cell(1, 2), Cell(2, 1)], inset=2).split("M")[1:]
    corners = [tuple(edge.split()[at : at + 2]) for edge in edges for at in (0, 2)]
    expected = [("2", "2"), ("118", "2"), ("118", "58"), ("58", "58"), ("58", "118"), ("2", "118")]
    assert sorted(corners) == sorted(expected * 2)


def test_a_puzzle_shows_only_the_players_own_marks():
    assert not read(puzzle_svg(PUZZLE), "pencil")
    gone = Candidate(4, 5, 6)
    assert read(puzzle_svg(marked(STUCK, gone)), "pencil") == all_candidates(Position.of(STUCK)) - {gone}


def test_a_chain_has_alternating_arrows():
    at, step = example("aic")
    (scene,) = scenes(at, step)
    links = step.chains[0].links
    assert [arrow[:2] for arrow in scene.arrows if arrow.strong] == [(link.start, link.end) for link in links]
    assert [arrow.end for arrow in scene.arrows if not arrow.strong] == [link.start for link in links[1:]]


def test_each_case_of_a_forcing_chain_has_a_view():
    at, step = example("cell-forcing-chain")
    _, *views = scenes(at, step)
    cases = step.proof[-1].branches
    assert len(views) == len(cases) > 1
    for view, case in zip(views, cases, strict=True):
        assert view.marks[case.candidate] == "on" and view.arrows


def test_tones_differ_in_shape_too():
    assert len({MARKS[tone][0] for tone in TONES}) == len(TONES)
    assert MARKS["on"][0] != MARKS["off"][0]


def test_print_is_grey_and_stands_alone():
    svg = board_svg(*example("als-aic"), style=PRINT)
    for colour in re.findall(r'"#(\w+)"', svg):
        third = len(colour) // 3
        assert colour == colour[:third] * 3
    assert not re.search(r"var\(|<style|<script| id=|href", svg)


def test_the_style_sheet_covers_every_class():
    classes = re.findall(
        r"\b[fs]-[a-z-]+", " ".join(re.findall('class="(.*?)"', board_svg(*example("als-aic"))))
    )
    assert classes and all(f".{name}{{" in board_css() for name in classes)


def test_a_plug_ins_name_stays_text():
    at, step = example("x-wing")
    svg = board_svg(at, replace(step, technique="plug-in", name='"><b>'))
    assert ElementTree.fromstring(svg).get("aria-label").startswith('"><b>')


def test_a_hints_picture_follows_its_detail():
    hint = sudokit.hint(STUCK)
    where, _, pattern, result = (hint_svg(hint, detail) for detail in (1, 2, 3, 4))
    assert "first-tint" in where and not read(where, "ink")
    assert len(read(pattern, "ink")) == 4 and not read(pattern, "paper")
    assert Candidate(6, 6, 3) in read(result, "paper")
    assert "s-removed" in hint_svg(sudokit.hint(entered(STUCK, (4, 5, 8))))


def test_the_docs_show_every_technique():
    page, diagrams = runpy.run_path(str(ROOT / "docs" / "make_techniques.py"))["build"]()
    for text in (page, (ROOT / "docs" / "techniques.md").read_text(encoding="utf-8")):
        assert sorted(re.findall('<a id="(.*?)"', text)) == sorted(BUILT_IN)
        assert all((ROOT / "docs" / file).is_file() for file in re.findall('src="(.*?)"', text))
    assert all(f"{technique}.svg" in diagrams for technique in BUILT_IN)


def test_a_link_bows_round_a_mark_in_its_way():
    start, end = 100 + 270j, 400 + 270j

    def midpoint(obstacles):
        tail, control, tip = shapes.link(start, end, 9, obstacles, 540)
        return (tail + 2 * control + tip) / 4

    assert abs(midpoint([midpoint([])]) - midpoint([])) > 12
