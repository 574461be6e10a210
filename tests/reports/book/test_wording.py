"""What a book says to whom, and that other languages will fit."""

import re
from gettext import NullTranslations
from itertools import combinations

import pytest

import sudokit
from sudokit.core.words import in_language
from sudokit.publishing import run
from sudokit.reports.book.measure import measured
from support.books import grids, small_book, texts
from support.languages import leaks, pseudo_language, shown

CHAPTERS = [
    {"technique": "pointing", "per-page": 2},
    {"level": "beginner", "variant": "windoku", "per-page": 4},
    {"size": 5, "per-page": 6},
]


class Wordy(NullTranslations):
    """Every word is 40% longer."""

    def gettext(self, text):
        def longer(match):
            word = match[1]
            return word + word.lower()[: round(0.4 * len(word))] if word else match[0]

        return re.sub(r"{\w+}|<[^>]*>|([A-Za-z]+)", longer, text)

    def pgettext(self, context, text):
        return self.gettext(text)

    def ngettext(self, singular, plural, count):
        return self.gettext(super().ngettext(singular, plural, count))


def collisions(path):
    def collide(a, b):
        wide, high = min(a.right, b.right) - max(a.left, b.left), min(a.top, b.top) - max(a.bottom, b.bottom)
        return high > 1 and wide > high / 3  # an italic may lean over a space

    pages = enumerate(measured(path.read_bytes()), 1)
    return [number for number, page in pages if any(collide(*pair) for pair in combinations(page.texts, 2))]


@pytest.mark.parametrize("audience", ["adults", "children"])
def test_every_word_of_a_book_can_be_translated(tmp_path, monkeypatch, audience):
    monkeypatch.setattr(run, "preflight", lambda *_: None)  # the pseudo-language is wider than any real one
    own = dict.fromkeys(("title", "volume", "author", "publisher", "isbn", "introduction"), "1")
    own |= {"first_date": "2027-01-01", "audience": audience, "trim": "a4"}
    with pseudo_language():
        made = sudokit.book(output=tmp_path, n=3, seed=1, chapters=CHAPTERS, **own)
    assert leaks(" ".join(texts(made.interior) + texts(made.cover))) == []


@pytest.mark.parametrize(
    ("cover", "settings"),
    [
        ("tiles", {"chapters": CHAPTERS, "trim": "5x8", "first_date": "2027-09-21"}),
        ("classic", {"levels": "beginner,medium", "large_print": True, "per_page": 2}),
        ("bold", {"levels": "beginner,medium", "per_page": 4, "qr": "https://example.com"}),
        ("playful", {"size": 4, "audience": "children", "trim": "5x8", "symbols": "pictures"}),
    ],
)
def test_longer_words_keep_within_the_margins_and_apart(tmp_path, cover, settings):
    with in_language(Wordy()):
        made = sudokit.book(output=tmp_path, n=4, seed=1, cover=cover, volume=2, author="Ann", **settings)
    assert "Contentscon" in texts(made.interior)[2]
    assert collisions(made.interior) == []


def test_every_technique_that_a_hint_names_is_in_the_glossary(tmp_path):
    pages = " ".join(texts(small_book(tmp_path, n=12, levels="hard,expert", hints=True).interior))
    hints, glossary = re.split("These are the techniques", pages[pages.index("Each line is for") :])
    names = {
        each.name
        for each in sudokit.list_techniques()
        if re.search(rf"(:|,|then) {re.escape(each.name)} \(", hints)
    }
    assert len(names) > 8
    assert [name for name in names if f"{name}." not in glossary] == []


def test_stock_sentences_are_true_of_this_book(tmp_path):
    def words(name, **settings):
        made = small_book(tmp_path / name, n=12, levels="easy,hard", **settings)
        return " ".join(texts(made.interior) + texts(made.cover)).replace("\ufffe", "")

    rising, mixed = words("rising"), words("mixed", order="given", omit="answers")
    for claim in ("get harder as you go", "The challenge grows", "The answers start", "answers at the back"):
        assert (claim in rising, claim in mixed) == (True, False)


def test_a_variants_chapter_opens_with_its_rule_and_a_picture(tmp_path):
    pages = texts(small_book(tmp_path, variant="diagonal").interior)
    opener = next(page for page in pages if page.replace(" ", "").startswith("CHAPTER1"))
    assert "1 2 3 4 5 6 7 8 9 Diagonal. Each marked diagonal" in opener


@pytest.mark.parametrize(("symbols", "printed"), [("letters", "ABCD"), ("pictures", "●▲■★")])
def test_a_childrens_book_speaks_to_children_in_their_symbols(tmp_path, symbols, printed):
    made = small_book(tmp_path, size=4, audience="children", symbols=symbols, hints=True, html=True)
    lines, whole = made.puzzles.read_text().split(), " ".join(texts(made.interior))
    found = [grid.digits for grid in grids(made.interior, 4)][:2]
    assert found == [line.translate(str.maketrans("1234", printed)) for line in lines]
    assert "Can you fill in all the empty squares?" in whole
    assert not re.search(r"digit|candidate|Single|\bmin\b", whole)
    page = (made.html.parent / "1.html").read_text("utf-8")
    assert f"Place {printed[0]} in" in page
    assert f"<code>{lines[0]}" in page


def test_a_puzzles_page_leads_back_and_keeps_its_secret_and_its_times(tmp_path):
    made = small_book(tmp_path, levels="hard", html=True, times=False)
    page = (made.html.parent / "2.html").read_text("utf-8")
    arrival = shown(page[page.index('id="summary"') :].partition("</section>")[0])
    assert 'href="index.html#puzzle-2"' in page
    assert "Key step" in arrival
    assert not re.search(r"minute|\d (in|from) r\dc\d", arrival)
