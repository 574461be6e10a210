"""Why a picture was not read, and what is said of one that was."""

from collections.abc import Sequence

from sudokit.core.geometry import Cell
from sudokit.core.words import _, by_count, listed, message, ngettext


@message
def needs_extra() -> str:
    return _('reading a picture needs the extra photo: in a clone, pip install ".[photo]"')


@message
def too_many_bytes(megabytes: int) -> str:
    return by_count("the picture is larger than the limit of {count} MB", megabytes)


@message
def too_many_pixels(millions: int) -> str:
    return by_count("the picture is larger than the limit of {count} million pixels", millions)


@message
def out_of_memory() -> str:
    return _("there is not enough memory to read this picture: try a smaller copy")


@message
def not_a_picture() -> str:
    return _("the file is not a picture: use JPEG, PNG, HEIC, WebP, AVIF, GIF, BMP or TIFF")


@message
def damaged() -> str:
    return _("the picture is damaged or incomplete")


@message
def no_grid() -> str:
    return _("no Sudoku grid was found in the picture: show the whole grid, large and in focus")


@message
def cut_off() -> str:
    return _("part of the grid is outside the picture")


@message
def other_size() -> str:
    return _("the picture shows no whole grid of 9x9, 6x6 or 4x4 cells, and other sizes are not read")


@message
def too_few_givens(count: int) -> str:
    return ngettext(
        "the grid in the picture has {count} printed digit, too few for a classic Sudoku; "
        "cages and other rules are not read from pictures",
        "the grid in the picture has {count} printed digits, too few for a classic Sudoku; "
        "cages and other rules are not read from pictures",
        count,
    )


@message
def has_cages() -> str:
    return _("the grid in the picture has cages, as a killer does, and cages are not read from pictures")


@message
def unclear_regions() -> str:
    return _("the grid in the picture looks like a jigsaw, and its regions could not be made out")


@message
def illegible() -> str:
    return _("the digits in the picture could not be made out: try a sharper or closer one")


@message
def was_read() -> str:
    return _("Read from the picture:")


@message
def regions_read() -> str:
    return _("It is a jigsaw with these regions:")


@message
def entries_key() -> str:
    return _("Your own digits have a + before them.")


@message
def marks_read(count: int) -> str:
    return ngettext(
        "Pencil marks were read in {count} cell.", "Pencil marks were read in {count} cells.", count
    )


@message
def check_cells(cells: Sequence[Cell]) -> str:
    return ngettext(
        "Check the cell marked ?, which is doubtful: {cells}.",
        "Check the cells marked ?, which are doubtful: {cells}.",
        len(cells),
        cells=listed(cells),
    )
