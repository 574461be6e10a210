"""Whole books, read back out of their PDFs."""

import re
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
import zxingcpp

import sudokit
from sudokit.core.canonical.form import canonical_form
from sudokit.reports.book import fonts
from sudokit.reports.book.layout import Extent, lay_out
from sudokit.reports.book.measure import measured
from sudokit.reports.book.model import Design
from support import ROOT
from support.books import contents_of, grids, small_book, texts
from support.commands import call, records

EXAMPLES = ROOT / "examples" / "books"
MARKUP = r"""#panic("x") *a* _b_ $c$ `d` <e> @f \ // ~ -- 'g' "h" ]} & <b>"""


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return sudokit.book(EXAMPLES / "graded.yaml", tmp_path_factory.mktemp("graded"), hints=False)


def test_200_puzzles_and_their_answers_read_back_with_their_page_references(graded):
    lines, found = graded.puzzles.read_text().split(), list(grids(graded.interior))
    puzzles, answers = found[:200], found[200:]
    assert [grid.digits for grid in puzzles] == lines
    assert len({canonical_form(sudokit.parse(line)) for line in lines}) == 200
    ratings = [sudokit.rate(line) for line in lines]
    assert [each.level for each in ratings] == [level for level in sudokit.LEVELS[1:5] for _ in range(50)]
    assert [each.difficulty for each in ratings] == sorted(each.difficulty for each in ratings)
    for number, (puzzle, answer, rating) in enumerate(zip(puzzles, answers, ratings, strict=True), 1):
        solved, level = sudokit.solve(puzzle.digits), rating.level.title()
        assert (solved.status, solved.solution) == ("unique", answer.digits)
        assert puzzle.caption.startswith(f"{number} {level} About {round(rating.minutes)} min")
        assert puzzle.caption.endswith(f"Answer p. {answer.page}")
        assert answer.caption == f"{number} page {puzzle.page} {level}"


def test_the_contents_lead_to_right_hand_openers(graded):
    pages = texts(graded.interior)
    rows = re.findall(r"\d (\w+) Puzzles (\d+–\d+) (\d+)", pages[2])
    assert [title for title, _, _ in rows] == ["Easy", "Medium", "Hard", "Expert"]
    for title, numbers, page in rows:
        assert int(page) % 2 == 1
        assert title in pages[int(page) - 1]
        assert numbers in pages[int(page) - 1]


def test_fonts_are_embedded_and_the_cover_is_sized_from_the_pages(graded):
    pages, (cover,) = list(measured(graded.interior.read_bytes())), measured(graded.cover.read_bytes())
    assert {font.embedded for page in (*pages, cover) for font in page.fonts.values()} == {True}
    assert {(page.width, page.height) for page in pages} == {(432, 648)}
    assert len(pages) == graded.pages
    assert (cover.width / 72, cover.height / 72) == pytest.approx((12.25 + len(pages) * 0.002252, 9.25))
    assert texts(graded.cover)[0].count("The Sudoku Ladder") == 2


def test_large_print_has_nothing_small_or_serif(tmp_path):
    made = sudokit.book(EXAMPLES / "large-print.yaml", tmp_path, n=6)
    pages = [*measured(made.interior.read_bytes()), *measured(made.cover.read_bytes())]
    assert min(page.least_type for page in pages) == pytest.approx(18)
    assert all("SourceSans" in font.name for page in pages for font in page.fonts.values())


def test_the_childrens_book_has_both_sizes(tmp_path):
    made = sudokit.book(EXAMPLES / "children.yaml", tmp_path)
    assert [puzzle.size for puzzle in sudokit.read(made.puzzles)] == [4] * 32 + [6] * 32


@pytest.mark.parametrize(
    ("trim", "per_page", "shape"),
    [
        ("5x8", 6, {"size": 4}),
        ("a5", 4, {"variant": "jigsaw"}),
        ("8.5x8.5", 2, {"variant": "windoku"}),
        ("letter", 6, {"variant": "diagonal"}),
        ("7x10", 4, {"size": 8, "box": "4x2"}),
        ("a4", 1, {"size": 16}),
    ],
)
def test_every_layout_and_shape_reads_back(tmp_path, trim, per_page, shape):
    made = small_book(tmp_path, n=per_page + 1, trim=trim, per_page=per_page, **shape)
    puzzles = sudokit.read(made.puzzles)
    found = list(grids(made.interior, puzzles[0].size))
    wanted = [each.line for each in puzzles] + [sudokit.solve(each).solution for each in puzzles]
    assert [grid.digits for grid in found] == wanted
    assert [grid.page - found[0].page for grid in found[: per_page + 1]] == [0] * per_page + [1]


def test_a_puzzle_keeps_its_own_symbols(tmp_path):
    (usual,) = sudokit.generate(size=16, level="easy", seed=1)
    in_hex = str.maketrans("123456789ABCDEFG", "0123456789ABCDEF")
    (tmp_path / "own.txt").write_text(usual.line.translate(in_hex))
    made = small_book(tmp_path / "out", file=tmp_path / "own.txt", levels=None, n=None, trim="a4")
    wanted = [usual.line.translate(in_hex), sudokit.solve(usual).solution.translate(in_hex)]
    assert [grid.digits for grid in grids(made.interior, 16)] == wanted
    assert any("each of 0 to 9 and A to F exactly once" in page for page in texts(made.interior))


def test_a_long_hint_runs_on_over_small_pages(tmp_path):
    settings = {"levels": "extreme", "n": 4, "trim": "6x9", "large_print": True, "hints": True}
    made = small_book(tmp_path, **settings)
    assert max(len(str(entry.hint.lines)) for entry in made.chapters[0].entries) > 400
    assert all(
        f"{entry.hint.lines[0][0]} " in " ".join(texts(made.interior)) for entry in made.chapters[0].entries
    )


def test_a_tiny_book_is_made_up_to_24_pages(tmp_path):
    pages = texts(small_book(tmp_path, n=1).interior)
    assert len(pages) == 24
    assert sum(not page for page in pages) <= 2
    assert pages[-1] == "Notes 24"


def test_a_long_book_gets_denser_and_its_gutter_wider():
    short, long = (lay_out(Design(), [Extent(count, 9)]) for count in (100, 2000))
    assert [each.puzzles[0].pages(4) for each in (short, long)] == [2, 1]
    assert long.frame.inside - short.frame.inside == pytest.approx(0.5 * 72)


def test_the_same_seed_gives_the_same_files_on_any_number_of_cores(tmp_path):
    def files(name, **settings):
        small_book(tmp_path / name, n=10, hints=True, **settings)
        return {path.name: content for path, content in contents_of(tmp_path / name).items()}

    assert files("a") == files("b", jobs=2)
    assert small_book(tmp_path / "c", seed=None).chapters != small_book(tmp_path / "d", seed=None).chapters


@pytest.mark.parametrize("title", [MARKUP, "Příliš žluťoučký kůň", "Teka-teki Nombor Jilid 1"])
def test_a_title_prints_as_typed(tmp_path, title):
    made = small_book(tmp_path, levels=None, n=None, title=title, chapters=[{"title": title, "count": 1}])
    pages = texts(made.interior)
    for page in (pages[0], pages[2], texts(made.cover)[0]):
        assert title.replace(" ", "") in page.replace(" ", "").replace("\ufffe", "-")


@pytest.mark.parametrize(
    "title",
    [
        "Morning\xa0Sudoku",
        "Morning\u202fSudoku\u2007Two",
        "« Extraordinairement ! ! ! »",
        "Thin\u2009and\u3000wide",
    ],
)
def test_a_title_shrinks_until_what_cannot_be_broken_fits(tmp_path, title):
    made = small_book(tmp_path, title=title)
    assert "".join(title.split()) in texts(made.cover)[0].replace(" ", "")


def test_books_on_four_threads_are_the_same_as_one_alone(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(small_book, [tmp_path / name for name in "abcd"]))
    assert {each.interior.read_bytes() for each in made} == {small_book(tmp_path / "e").interior.read_bytes()}


def test_chinese_prints_in_a_font_that_has_it(tmp_path):
    if not any("CJK" in family for family in fonts._fonts(system=True).families()):
        pytest.skip("no CJK font is installed")
    made = small_book(tmp_path, title="数独大全")
    (cover,) = measured(made.cover.read_bytes())
    assert "数独大全" in texts(made.cover)[0]
    assert any("CJK" in font.name and font.embedded for font in cover.fonts.values())


def test_chinese_without_its_font_is_refused_by_name(tmp_path, monkeypatch):
    own = fonts._fonts(system=False)
    monkeypatch.setattr(fonts, "_fonts", lambda system: own)
    with pytest.raises(sudokit.SudokitError, match=r"U\+6570.*Noto Sans CJK SC"):
        small_book(tmp_path, title="Sudoku 数")


def test_a_teaching_book_with_qr_codes_and_its_html_edition(tmp_path):
    address = "https://example.com/one"
    made = sudokit.book(
        output=tmp_path, n=4, techniques="x-wing,pointing", qr=address + "/", title="<i>&", seed=1, trim="5x8"
    )
    puzzles, pages = sudokit.read(made.puzzles), texts(made.interior)
    assert [sudokit.rate(each).hardest for each in puzzles] == ["pointing"] * 2 + ["x-wing"] * 2
    assert not {each.givens for each in puzzles} & {each.example.position.givens for each in made.chapters}
    diagram = next(index for index, page in enumerate(pages) if "X-Wing: a worked example" in page)
    assert diagram % 2 == 0  # a right-hand page
    assert re.search("X-Wing How it works .* How to spot it Take one digit.* Remove", pages[diagram - 1])
    number = next(index for index, page in enumerate(pages) if "Answer p." in page)
    hints = pages[int(re.search(r"Hint p\. (\d+)", pages[number])[1]) - 1]
    assert re.search(r"1 For r\dc\d: Pointing \(.* 4 For r\dc\d: .*X-Wing \(", hints)
    picture = pypdfium2.PdfDocument(made.interior)[number].render(scale=3).to_pil()
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [f"{address}/1.html"]
    index = made.html.read_text("utf-8")
    assert "<h1>&lt;i&gt;&amp;</h1>" in index
    assert re.findall(r'href="(\d+\.html)"', index) == ["1.html", "2.html", "3.html", "4.html"]
    last = (made.html.parent / "4.html").read_text("utf-8")
    assert "X-Wing" in last
    assert "<title>&lt;i&gt;&amp;, puzzle 4:" in last


def test_the_command_overrides_its_file(tmp_path):
    options = ["-n", 3, "--levels", "hard,easy", "--trim", "A5", "--title", "Other", "--no-hints", "--json"]
    result = call("book", EXAMPLES / "graded.yaml", "-o", tmp_path, *options)
    assert result.exit_code == 0
    assert [(each["number"], each["level"]) for each in records(result)] == [
        (1, "easy"),
        (2, "easy"),
        (3, "hard"),
    ]
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == [
        "cover.pdf",
        "front-cover.jpg",
        "interior.pdf",
        "puzzles.txt",
    ]
    assert texts(tmp_path / "interior.pdf")[0].startswith("Other Climb")
