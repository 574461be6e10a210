"""A puzzle keeps its own symbols, and any SVG reader draws each in its place."""

import re
from dataclasses import replace
from functools import cache
from io import BytesIO
from xml.etree import ElementTree

import font_source_sans_pro
import pytest
import resvg_py
from PIL import Image

import sudokit
from sudokit.core.geometry import Candidate
from sudokit.core.model.alphabets import ALPHABETS, spelled
from sudokit.messages.technique_names import NAMES
from sudokit.reports.pictures.lettering import mark_at
from sudokit.reports.reading.grounds import local_of
from sudokit.reports.reading.sums import Equation
from sudokit.reports.style import Style
from sudokit.reports.svg import board_svg, hint_svg, puzzle_svg, step_svgs
from sudokit.reports.terminal import walkthrough_text
from sudokit.reports.walkthrough import walkthrough_html
from sudokit.reports.wording import describe, explanation
from support.languages import shown
from support.showcase import example

SCALE = 3


@cache
def large(alphabet):
    return replace(sudokit.generate(size=16, seed=1, level="beginner")[0], alphabet=alphabet)


def written(svg):
    """The texts inside the grid, in the order drawn."""
    texts = ElementTree.fromstring(svg).findall(".//{*}text")
    return [text.text for text in texts if min(int(text.get("x")), int(text.get("y"))) > 0]


@pytest.mark.parametrize("technique", NAMES)
def test_a_step_in_letters_names_no_digit(technique):
    at, step = example(technique)
    lettered = replace(at, alphabet="A-P")
    houses = r"(?i)(row|column|box)e?s? \d((,| and| or) \d\b)*"
    others = r"r\d+c\d+|Case \d+|\d+ (more )?deductions?|\d+ (empty )?cells|\d+ digits for"
    # Arithmetic is in numbers whatever the symbols, so of a sum only the result is in letters.
    is_sum = (local := local_of(step)) and Equation.of(local.grounds[0])
    text = explanation(lettered, step).result if is_sum else describe(lettered, step)
    assert not re.search(r"\d", re.sub(f"{houses}|{others}", "", text))
    for usual, own in zip(step_svgs(at, step), step_svgs(lettered, step), strict=True):
        assert usual != own and len(usual) == len(own)
    sums = {str(clue.value) for clue in at.geometry.constraints}
    assert set(written(board_svg(lettered))) <= {*"ABCDEFGHI", *sums}


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_all_help_is_in_the_puzzles_own_symbols(alphabet):
    puzzle = large(alphabet)

    def placing(step):
        (placed,) = step.placements
        return f"{puzzle.symbols[placed.digit - 1]} in {placed.cell}"

    hint, walkthrough = sudokit.hint(puzzle), sudokit.explain(puzzle)
    assert hint.text.endswith(f"Place {placing(hint.steps[-1])}.")
    opened = sudokit.steps(puzzle, technique="hidden-single")
    assert all(f"Place {placing(step)}." in step.text for step in (*opened, *walkthrough.steps))
    text, page = walkthrough_text(walkthrough), shown(walkthrough_html(walkthrough))
    assert all(placing(step) in text and placing(step) in page for step in walkthrough.steps)
    signs = spelled(puzzle.givens, alphabet)
    assert text.splitlines()[4].replace("|", "").split()[1:] == signs[:16]
    givens = [sign for sign in signs if sign != "."]
    assert written(puzzle_svg(puzzle)) == givens == written(hint_svg(hint, 1))[: len(givens)]


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_a_mistake_is_told_in_the_puzzles_own_symbols(alphabet):
    puzzle = large(alphabet)
    (right,) = sudokit.hint(puzzle).steps[-1].placements
    digit, entries = right.digit % 16 + 1, bytearray(256)
    entries[puzzle.geometry.index(right.cell)] = digit
    played, sign = replace(puzzle, entries=bytes(entries)), puzzle.symbols[digit - 1]
    assert f"the {sign} in {right.cell} is wrong" in sudokit.hint(played).text
    assert sudokit.hint(played, check=right.cell).text == f"No, {right.cell} is not {sign}."


def test_a_renderer_that_is_no_browser_inks_each_digit_and_mark_in_its_place():
    at, _ = example("swordfish")
    svg = board_svg(at, labels=False, style=Style(font="Source Sans Pro"))
    fonts = [font_source_sans_pro.SourceSansPro]
    drawn = resvg_py.svg_to_bytes(svg_string=svg, zoom=SCALE, font_files=fonts, skip_system_fonts=True)
    picture = Image.open(BytesIO(bytes(drawn))).convert("L")
    margin = -int(ElementTree.fromstring(svg).get("viewBox").split()[0])

    def inked(point, reach):
        x, y = point.real + margin, point.imag + margin
        patch = picture.crop([round(SCALE * side) for side in (x - reach, y - reach, x + reach, y + reach)])
        return patch.getextrema()[0] < 180

    for cell in at.geometry.cells:
        places = {digit: mark_at(Candidate(*cell, digit), 9) for digit in range(1, 10)}
        found = tuple(digit for digit, point in places.items() if inked(point, 4))
        if at.digit(cell):
            assert inked(places[5], 8) and not {1, 3, 4, 6, 7, 9}.intersection(found)
        else:
            assert found == at.candidates(cell)
    # Simpler renderers heed only an element's first position.
    assert all(text.get("x").isdigit() for text in ElementTree.fromstring(svg).findall(".//{*}text"))
