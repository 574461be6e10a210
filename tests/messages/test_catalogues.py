"""Each catalogue is whole, and nothing that a reader sees in its language is English."""

import json
import re
import tomllib
from functools import cache

import pytest
from update_catalogues import NOTES

import sudokit
from sudokit.core.inflection import PLAIN, forms_in, pieces
from sudokit.messages.catalogues import faults, read, texts
from sudokit.messages.languages import FOLDER
from sudokit.messages.technique_names import NAMES
from sudokit.reports.book.pdfium import opened
from sudokit.reports.terminal import walkthrough_text
from sudokit.reports.tutor import hint_sheet
from sudokit.reports.walkthrough import walkthrough_html
from sudokit.reports.wording import describe, lesson
from support.languages import extracted, shown
from support.learner import PUZZLE, STUCK, entered
from support.showcase import example

each_language = pytest.mark.parametrize("code", sorted(file.stem for file in FOLDER.glob("*.po")))
_NOT_WORDS = re.compile(r"{[^}]*}|<[^>]*>|\br\d+c\d+| \| \w+=")


@cache
def messages(code):
    return [each for each in read(FOLDER / f"{code}.po") if each.id]


def latin_words(text):
    return set(re.findall(r"[a-zà-ž]{2,}", _NOT_WORDS.sub(" ", text).lower()))


def translations(code):
    return [text for each in messages(code) for text in texts(each.string)]


@cache
def vocabulary(code):
    return latin_words(" ".join(translations(code)))


def foreign(text, code):
    """The words that the catalogue never uses, other than capitals and compounds such as `{many}mal`."""
    known = vocabulary(code)
    endings = "|".join(re.findall(r"}([^\W\d]+)", " ".join(translations(code))))
    unknown = latin_words(re.sub(r"\b[A-Z]+\b", "", text)) - known
    return {word for word in unknown if re.sub(f"({endings})$", "", word) not in known}


def test_every_note_is_on_a_message():
    english = {texts(each.id)[0] for each in extracted()}
    assert tomllib.loads(NOTES.read_text("utf-8")).keys() - english == set()


@each_language
def test_no_message_is_missing(code):
    done = {(each.context, each.id) for each in messages(code) if all(texts(each.string)) and not each.fuzzy}
    assert {(each.context, each.id) for each in extracted() if each.id} - done == set()


@each_language
def test_placeholders_are_kept(code):
    assert [fault for each in messages(code) for fault in faults(each)] == []


@each_language
def test_every_form_that_is_asked_for_is_supplied(code):
    forms = [forms_in(text) for each in messages(code) for text in texts(each.string)]
    asked = {wish for each in forms for text in each.values() for _, _, wish in pieces(text)}
    assert asked - {PLAIN}.union(*forms) == set()


@each_language
def test_no_sentence_is_copied(code):
    pairs = (
        pair for each in messages(code) for pair in zip(texts(each.id), texts(each.string), strict=False)
    )
    same = [english for english, own in pairs if english == own and english not in NAMES.values()]
    assert [text for text in same if len(latin_words(text)) > 3] == []


@each_language
def test_no_english_leaks_into_a_step(code):
    with sudokit.speaking(code):
        told = [describe(*example(id)) + " " + lesson(id, example(id)[1].family) for id in NAMES]
    assert foreign(" ".join(told), code) == set()
    assert foreign(describe(*example("x-wing")), code)


@each_language
def test_no_english_leaks_into_a_walkthrough_or_a_hint(code):
    with sudokit.speaking(code):
        walkthrough = sudokit.explain(PUZZLE)
        told = [shown(walkthrough_html(walkthrough)), walkthrough_text(walkthrough)]
        for puzzle in (STUCK, entered(STUCK, (4, 5, 8))):
            told += [hint_sheet(sudokit.hint(puzzle, detail=detail), detail) for detail in (1, 2, 3, 4)]
    assert foreign(" ".join(told).replace(walkthrough.rating.rules, ""), code) == set()


@each_language
def test_no_english_leaks_into_a_book(code, tmp_path):
    variants = [{"variant": name, "level": "easy"} for name in ("killer", "samurai")]
    chapters = [{"level": "easy"}, {"technique": "pointing"}, *variants]
    file = tmp_path / "book.yaml"
    file.write_text(json.dumps({"language": code, "chapters": chapters, "first-date": "2027-03-01"}))
    made = sudokit.book(file, tmp_path, n=4, seed=1)
    sheet = sudokit.worksheet(tmp_path / "sheet.pdf", n=1, seed=1, language=code)
    printed = ""
    for path in (made.interior, made.cover, *sheet.files):
        with opened(path.read_bytes()) as document:
            printed += " ".join(page.get_textpage().get_text_range() for page in document)
    english = latin_words(" ".join(text for each in extracted() if each.id for text in texts(each.id)))
    words = latin_words(re.sub("[\x02\xad\ufffe]\\s*", "", printed))
    assert len(printed) > 1500
    assert {word for word in words & english if len(word) > 2} - vocabulary(code) == set()
