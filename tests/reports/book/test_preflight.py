"""The preflight, on small PDFs that each break one rule."""

from io import BytesIO

import pypdfium2
import pytest
import typst

from sudokit import SudokitError
from sudokit.reports.book.model import Design
from sudokit.reports.book.preflight import PreflightError, preflight
from sudokit.reports.book.printer import TRIMS, gutter, wrap

FONTS = typst.Fonts(include_system_fonts=False)
HELVETICA = b"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 432 648]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 34>> stream
BT /F 12 Tf 99 300 Td (Hi) Tj ET
endstream endobj
trailer <</Root 1 0 R>>"""


def pdf(source):
    return typst.compile(source.encode(), font_paths=FONTS, format="pdf")


def interior(second_page="", pages=24, width="6in", inside="0.4in"):
    setup = f"#set page(width: {width}, height: 9in, margin: (inside: {inside}, rest: 0.3in))\n"
    return pdf(f"{setup}A #pagebreak() {second_page} #for _ in range({pages - 2}) {{ pagebreak() }}")


def cover(content="", pages=24):
    return pdf(f"#set page(width: {12.25 + pages * 0.002252}in, height: 9.25in, margin: 0pt)\n{content}")


def test_a_book_at_the_limits_passes():
    content = "#text(7pt)[a] #line(length: 100% - 2pt, stroke: 0.9pt) #square(fill: luma(228))"
    preflight(interior(content), cover("#place(dx: 7in, dy: 1in)[Title]"), Design())
    preflight(interior(pages=150), cover("#place(center + horizon)[a]", 150), Design())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"pages": 22}, "has 22 pages"),
        ({"pages": 25}, "has 25 pages, and needs an even number"),
        ({"width": "5.9in"}, "page 1 is 5.9 x 9 in, not 6 x 9 in"),
        ({"inside": "0.3in"}, "page 1 has 0.30 in of inside margin, under 0.375 in"),
        ({"pages": 152}, "inside margin, under 0.5 in"),
        ({"second_page": "#place(right, dx: 0.1in)[a]"}, "page 2 has 0.3. in of inside margin"),
        ({"second_page": "#place(dx: -0.1in)[a]"}, "page 2 has 0.2. in of outside margin"),
        ({"second_page": "#place(bottom, dy: 0.1in, square(fill: black))"}, "bottom margin"),
        ({"second_page": "#text(6.9pt)[a]"}, "page 2 has 6.9 pt type, under 7 pt"),
        ({"second_page": "#scale(50%)[a]"}, "5.5 pt type"),
        ({"second_page": "#line(stroke: 0.75pt)"}, "0.75 pt line"),
        ({"second_page": "#scale(50%, line(stroke: 1pt))"}, "0.5 pt line"),
        ({"second_page": "#square(fill: luma(95%))"}, "5% grey fill"),
        ({"second_page": '#link("https://example.com")[a]'}, "annotations"),
    ],
)
def test_a_bad_interior_fails_with_the_cause(changes, cause):
    with pytest.raises(PreflightError, match=cause):
        preflight(interior(**changes), cover(pages=changes.get("pages", 24)), Design())


@pytest.mark.parametrize(
    ("content", "pages", "cause"),
    [
        ("", 30, "the cover is 12.3176 x 9.25 in, not 12.304 x 9.25 in"),
        ("#place(dx: 7in, dy: 0.2in)[a]", 24, "within 0.25 in of the trim"),
        ("#place(center + horizon)[a]", 24, "at the spine, which takes 80 pages"),
        ("#place(dx: 5in, dy: 8.5in)[a]", 24, "barcode"),
        ("#pagebreak()", 24, "the cover has 2 pages"),
    ],
)
def test_a_bad_cover_fails_with_the_cause(content, pages, cause):
    with pytest.raises(PreflightError, match=cause):
        preflight(interior(), cover(content, pages), Design())


def test_spine_text_must_clear_the_folds():
    with pytest.raises(PreflightError, match="folds of the spine"):
        preflight(interior(pages=100), cover("#place(center + horizon)[wide]", 100), Design())


def test_a_font_that_is_not_embedded_fails():
    document, saved = pypdfium2.PdfDocument(interior(pages=23)), BytesIO()
    document.import_pages(pypdfium2.PdfDocument(HELVETICA))
    document.save(saved)
    with pytest.raises(PreflightError, match="page 24 uses the font Helvetica, which is not embedded"):
        preflight(saved.getvalue(), cover(), Design())


def test_large_print_is_held_to_18_pt_sans():
    with pytest.raises(PreflightError, match=r"11 pt type, under 18 pt.*serif font Libertinus"):
        preflight(interior(), cover(), Design(large_print=True))


def test_what_is_no_pdf_is_refused():
    with pytest.raises(SudokitError, match="not a readable PDF"):
        preflight(b"text", cover(), Design())


def test_the_printers_worked_example():
    sheet = wrap(TRIMS["8.5x11"], "white", 240)
    inches = [length / 72 for length in (gutter(240), sheet.spine, sheet.width, sheet.height)]
    assert inches == pytest.approx([0.5, 0.5405, 17.7905, 11.25], abs=1e-4)


@pytest.mark.parametrize(
    ("trims", "white", "cream"),
    [("5x8 6x9 8x10 a5", 828, 776), ("8.27x11.69 a4", 780, 730), ("8.5x8.5 8.5x11 letter", 590, 550)],
)
def test_the_page_limit_goes_by_trim_and_paper(trims, white, cream):
    for name in trims.split():
        assert (TRIMS[name].most_pages("white"), TRIMS[name].most_pages("cream")) == (white, cream)


def test_570_letter_pages_are_too_many_on_cream_paper():
    pages = pdf("#set page(width: 8.5in, height: 11in)\n#for _ in range(569) { pagebreak() }")

    def check(paper):
        sheet = wrap(TRIMS["8.5x11"], paper, 570)
        outside = pdf(f"#set page(width: {sheet.width}pt, height: {sheet.height}pt)")
        preflight(pages, outside, Design(trim=TRIMS["8.5x11"], paper=paper))

    check("white")
    with pytest.raises(PreflightError, match=r"570 pages.* to 550 on cream"):
        check("cream")
