"""All that players read comes from the catalogue."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from string import Formatter

import pytest

import sudokit
from sudokit.core.geometry import Candidate
from sudokit.core.model.results import Failure, Hint
from sudokit.messages.technique_names import NAMES
from sudokit.reports.collection import collection_html
from sudokit.reports.hints import hint_text
from sudokit.reports.pictures.legend import meaning, symbols_in
from sudokit.reports.pictures.scene import scenes
from sudokit.reports.svg import step_svgs
from sudokit.reports.terminal import walkthrough_text
from sudokit.reports.walkthrough import walkthrough_html
from sudokit.reports.wording import describe, lesson, summary
from sudokit.techniques import catalogue
from sudokit.web.workers.stages import stages
from support.languages import extracted, leaks, pseudo_language, shown
from support.learner import PUZZLE, STUCK, entered, marked
from support.showcase import example


def test_english_is_seen_as_a_leak():
    assert leaks("Ｒｏｗ 1: a 5 in r1c23 ＡＮＤ B") == ["a", "in"]
    assert "Place" in leaks(describe(*example("hidden-single")))


def test_every_built_in_has_a_name():
    assert set(NAMES) == {technique.id for technique in catalogue.techniques()}


def test_placeholders_are_plain_names():
    texts = [text for each in extracted() for text in (each.id if each.pluralizable else [each.id])]
    fields = [field for text in texts for field in Formatter().parse(text) if field[1] is not None]
    assert len(texts) > 400
    assert [name for _, name, spec, _ in fields if spec or not name.isidentifier()] == []


@pytest.mark.parametrize("technique", NAMES)
def test_no_english_leaks_into_a_step(technique):
    at, step = example(technique)
    hint = Hint(None, "step", (), (step,), position=at)
    with pseudo_language():
        texts = [summary(step), lesson(technique, step.family)]
        texts += [hint_text(hint, detail) for detail in (1, 2, 3, 4)]
        texts += [describe(at, replace(step, technique="plug-in", parts=()))]
        texts += [meaning(role) for scene in scenes(at, step) for role in symbols_in(scene).values()]
        texts += map(shown, step_svgs(at, step))
    assert leaks(" ".join(texts)) == []


@pytest.mark.parametrize("wishes", [{}, {"size": 6, "variant": "jigsaw"}, {"variant": "windoku"}])
def test_no_english_leaks_into_a_page(wishes):
    walkthrough = sudokit.explain(sudokit.generate(seed=1, **wishes)[0] if wishes else PUZZLE)
    with pseudo_language():
        report = collection_html([walkthrough.rating, Failure(None, "multiple", "")])
        text = shown(walkthrough_html(walkthrough) + report) + walkthrough_text(walkthrough)
    assert leaks(text.replace(walkthrough.rating.rules, "")) == []


@pytest.mark.parametrize("puzzle", [STUCK, entered(STUCK, (4, 5, 8)), marked(STUCK, Candidate(4, 5, 6))])
def test_no_english_leaks_into_a_hint(puzzle):
    with pseudo_language():
        texts = [sudokit.hint(puzzle, detail=detail).text for detail in (1, 2, 3, 4)]
        texts += [stage[key] for stage in stages(sudokit.hint(puzzle)) for key in ("title", "text")]
        texts += [sudokit.hint(entered(STUCK, (4, 5, digit)), check="r4c5").text for digit in (6, 8)]
    assert all(texts) and leaks(" ".join(texts)) == []


def test_no_english_leaks_into_a_diagnosis():
    line = sudokit.Puzzle(str(PUZZLE)).line
    clues = [place for place, sign in enumerate(line) if sign != "."][:8]
    causes = set()
    for typed in [
        "." * 81,
        *(line[:clue] + sign + line[clue + 1 :] for clue in clues for sign in ".123456789"),
    ]:
        try:
            sudokit.rate(typed)
        except sudokit.PuzzleError as error:
            causes.add(error.status)
            with pseudo_language():
                assert leaks(str(error)) == []
    assert causes == {"invalid", "unsolvable", "multiple"}


def test_a_result_carries_data_and_is_worded_when_read():
    rating = pickle.loads(pickle.dumps(sudokit.rate(PUZZLE)))
    bottleneck = rating.grounds.data["bottleneck"]
    assert (bottleneck.code, bottleneck.data["technique"]) == ("bottleneck", "x-wing")
    assert rating == sudokit.rate(PUZZLE)
    with pseudo_language(), ThreadPoolExecutor(1) as other_reader:
        assert leaks(rating.reason) == []
        assert other_reader.submit(lambda: rating.reason).result().startswith("The bottleneck is X-Wing")


def test_english_needs_no_babel():
    program = f"import sys, sudokit; sudokit.hint({str(PUZZLE)!r}); assert 'babel' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)
