"""Reads the publisher's images and pages, and refuses those that would print badly, before any other work."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sudokit.core.errors import SudokitError
from sudokit.publishing.book_file import PageKeys
from sudokit.publishing.settings import Settings
from sudokit.reports.book import images
from sudokit.reports.book.layout import frame_of
from sudokit.reports.book.measure import measured
from sudokit.reports.book.model import Design, OwnMatter, OwnPage
from sudokit.reports.book.preflight import page_faults
from sudokit.reports.book.printer import BLEED, INCH, MOST_PAGES

MOST_BYTES = 200 << 20
LOGO = 1.25 * INCH, 0.55 * INCH
# A picture on a page is printed smaller if its pixels are few, down to this.
LEAST_PICTURE = INCH, INCH


def files_of(settings: Settings) -> list[Path]:
    pages = (*settings.front_pages, *settings.back_pages)
    named = [
        settings.cover_image,
        settings.logo,
        *(each for page in pages for each in (page.get("image"), page.get("pdf"))),
    ]
    return [each for each in named if each]


def own_matter(settings: Settings) -> OwnMatter:
    design, cover_image, logo, grey_logo = settings.design, None, None, None
    if settings.cover_image:
        with _reading("cover image", settings.cover_image) as content:
            cover_image = images.filling(content, design.trim.width + BLEED, design.trim.height + 2 * BLEED)
    if settings.logo:
        with _reading("logo", settings.logo) as content:
            logo, grey_logo = (images.within(content, LOGO, LOGO, grey) for grey in (False, True))
    front, back = (
        tuple(_page(keys, design) for keys in pages) for pages in (settings.front_pages, settings.back_pages)
    )
    return OwnMatter(cover_image, logo, grey_logo, front, back)


def _page(keys: PageKeys, design: Design) -> OwnPage:
    title, text, picture = keys.get("title", ""), keys.get("text", ""), None
    if "pdf" in keys:
        with _reading("PDF", keys["pdf"]) as content:
            pages = measured(content)
            for number, page in enumerate(pages, 1):
                for _rule, cause in page_faults(page, design):
                    raise SudokitError(f"its page {number} {cause}")
        return OwnPage(title, pdf=content, pages=len(pages))
    if "image" in keys:
        frame = frame_of(design, max(MOST_PAGES.values()))
        room = frame.width, frame.height * (0.5 if text else 0.7 if title else 1)
        with _reading("image", keys["image"]) as content:
            picture = images.within(content, LEAST_PICTURE, room, grey=True)
    return OwnPage(title, text, picture)


@contextmanager
def _reading(what: str, path: Path) -> Iterator[bytes]:
    """Whatever is wrong in the block is said of this file."""
    try:
        if not path.is_file():
            raise SudokitError("it is not a file" if path.exists() else "no such file")
        if path.stat().st_size > MOST_BYTES:
            raise SudokitError(f"it is over {MOST_BYTES >> 20} MB")
        yield path.read_bytes()
    except (SudokitError, OSError) as error:
        raise SudokitError(f"can't use the {what} {path}: {getattr(error, 'strerror', error)}") from error
