"""The publisher's own cover, images, pages and captions."""

import re

import pypdfium2
import pytest
import typst
from PIL import Image

import sudokit
from sudokit.reports.book.measure import measured
from sudokit.reports.book.model import COVERS, STOCK
from support.books import contents_of, small_book, texts
from support.commands import call

RED, BLUE = (200, 30, 30), (30, 30, 200)
SMALL = {"trim": "4x6", "size": 4, "levels": ["beginner"]}


def is_near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 12


def own_pdf(path, content, size="width: 4in, height: 6in"):
    path.write_bytes(typst.compile(f"#set page({size}, margin: 0.8in)\n{content}".encode()))
    return path


def test_the_designs_differ_and_each_has_the_volume(tmp_path):
    fronts = set()
    for design in COVERS:
        made = small_book(tmp_path / design, cover=design, volume=12, **SMALL)
        assert "VOLUME12" in texts(made.cover)[0].replace(" ", "")
        assert "Volume 12" in texts(made.interior)[0]
        with Image.open(made.front_cover) as front:
            assert (front.height, front.width / front.height) == (
                pytest.approx(2560, abs=1),
                pytest.approx(4 / 6, abs=0.001),
            )
            fronts.add(tuple(value // 64 for value in front.resize((2, 4)).tobytes()))
    assert len(fronts) == len(COVERS)


def test_a_cover_image_fills_the_front_upright_and_a_logo_goes_on_the_back_and_the_title_page(tmp_path):
    lying, turned = Image.new("RGB", (1875, 1238), RED), Image.Exif()
    lying.paste(BLUE, (0, 0, 900, 1238))
    turned[0x0112] = 6  # as a camera held upright saves it
    lying.save(tmp_path / "art.jpg", exif=turned)
    Image.new("RGBA", (400, 100), (0, 0, 0, 0)).save(tmp_path / "logo.png")
    own = {"cover_image": tmp_path / "art.jpg", "logo": tmp_path / "logo.png"}
    made = small_book(tmp_path / "out", omit="front-text", title="Mine", **own, **SMALL)
    with Image.open(made.front_cover) as front:
        assert is_near(front.getpixel((3, 3)), BLUE)
        assert is_near(front.getpixel((front.width - 3, front.height - 3)), RED)
    assert "Mine" not in texts(made.cover)[0]
    for path, count in ((made.cover, 2), (made.interior, 1)):
        page = pypdfium2.PdfDocument(path)[0]
        images = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        assert len(images) == count
        assert b"/SMask" not in path.read_bytes()


@pytest.mark.parametrize(
    ("key", "name", "cause"),
    [
        ("cover-image: {}", "absent.png", "no such file"),
        ("cover-image: {}", "small.png", "300 x 100 pixels would print at 16 dpi.*1238 wide and 1875 high"),
        ("logo: {}", "small.png", "at 240 dpi, under 300"),
        ("logo: {}", "words.png", "not a PNG, JPEG"),
        ("logo: {}", "cut.png", "damaged"),
        ("front-pages: [{{image: {}}}]", "out", "not a file"),
        ("front-pages: [{{pdf: {}}}]", "words.png", "not a readable PDF"),
        ("back-pages: [{{pdf: {}}}]", "a4.pdf", "its page 1 is 8.26772 x 11.6929 in, not 4 x 6 in"),
    ],
)
def test_an_unusable_file_is_named_and_changes_nothing(tmp_path, key, name, cause):
    Image.effect_noise((300, 100), 50).save(tmp_path / "small.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "small.png").read_bytes()[:999])
    (tmp_path / "words.png").write_text("words")
    (tmp_path / "out").mkdir()
    own_pdf(tmp_path / "a4.pdf", "a", 'paper: "a4"')
    (tmp_path / "book.yaml").write_text("trim: 4x6\nledger: series.json\n" + key.format(name))
    before, result = contents_of(tmp_path), call("book", tmp_path / "book.yaml", "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert re.search(f"{re.escape(str(tmp_path / name))}: .*{cause}", result.stderr)
    assert contents_of(tmp_path) == before


def test_a_book_never_replaces_its_own_cover_image(tmp_path):
    made = small_book(tmp_path, **SMALL)
    with pytest.raises(sudokit.SudokitError, match="also uses that file"):
        small_book(tmp_path, cover_image=made.front_cover, **SMALL)


def test_own_pages_stand_in_their_places_and_in_the_contents(tmp_path):
    Image.new("L", (400, 400)).save(tmp_path / "me.png")
    foreword = own_pdf(tmp_path / "foreword.pdf", "First #pagebreak() Second")
    made = small_book(
        tmp_path / "out",
        front_pages=[{"text": "For *Ann*"}, {"title": "Foreword", "pdf": foreword}],
        back_pages=[{"title": "About", "text": "Who I am", "image": tmp_path / "me.png"}],
        **SMALL,
    )
    pages = texts(made.interior)
    assert pages[2:5] == ["For *Ann*", "First", "Second"]
    about = int(re.fullmatch(r"Contents Foreword 4 .* Answers \d+ About (\d+) 6", pages[5])[1])
    assert pages[about - 1] == f"About Who I am {about}"
    assert pages[about - 2].startswith("Answers 1–2")


def test_every_stock_page_and_the_credit_can_be_left_out(tmp_path):
    bare = small_book(tmp_path / "bare", omit=[*STOCK, "hints"], hints=None, times=False, **SMALL)
    pages = texts(bare.interior)
    assert [re.sub(r"[\d\s]|Sudoku|Beginner|×", "", page) for page in pages] == [""] * 24
    assert pages[0]
    assert texts(bare.cover) == [""]
    some = small_book(tmp_path / "some", omit="credit,glossary,openers", hints=True, html=True, **SMALL)
    whole = " ".join(texts(some.interior))
    assert "Copyright" in whole
    assert not re.search("Sudokit|techniques", whole)
    assert "Sudokit" not in (some.html.parent / "1.html").read_text("utf-8")


@pytest.mark.parametrize("per_page", [2, 4])
def test_dates_and_captions_go_with_the_puzzles(tmp_path, per_page):
    own = {"first_date": "2027-01-01", "every": "weekday", "captions": ["<b>Hi", ""]}
    made = small_book(tmp_path, per_page=per_page, html=True, **own)
    assert re.search(r"1 January 2027: <b>Hi.* 4 January 2027 ", " ".join(texts(made.interior)))
    assert "1 January 2027: &lt;b&gt;Hi" in made.html.read_text("utf-8")


@pytest.mark.parametrize(
    ("trim", "size", "is_odd"), [("legal", (612, 1008), True), ("15.24 x 22.86 cm", (432, 648), False)]
)
def test_a_run_takes_any_trim_and_gives_the_covers_size(tmp_path, trim, size, is_odd):
    result = call("book", "-n", 1, "--levels", "easy", "--trim", trim, "-o", tmp_path)
    page, (cover,) = (
        measured((tmp_path / "interior.pdf").read_bytes())[0],
        measured((tmp_path / "cover.pdf").read_bytes()),
    )
    assert (page.width, page.height) == pytest.approx(size)
    assert f"The cover is {cover.width / 72:.3f} x {cover.height / 72:.3f} in" in result.stderr
    assert "The spine has no text: that takes 80 pages." in result.stderr
    assert ("not a standard paperback size" in result.stderr) == is_odd
