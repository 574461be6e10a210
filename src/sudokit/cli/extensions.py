"""An output whose extension names a format gets that format, or the call is refused."""

from collections.abc import Collection
from pathlib import Path

from sudokit.core.errors import SudokitError
from sudokit.core.words import listed

# Other extensions, such as .txt, take any format. A command offers a format by naming it to `format_for`.
_NAMESAKES = (
    "csv", "html", "json", "jsonl", "opensudoku", "pdf", "png", "sdk", "ss", "svg", "yaml",
    # No command writes these.
    "bmp", "eps", "gif", "jpeg", "jpg", "ps", "tif", "tiff", "webp",
    "doc", "docx", "epub", "ods", "odt", "rtf", "tex", "tsv", "xls", "xlsx",
    "7z", "bz2", "gz", "tar", "xz", "zip", "zst", "hsol", "parquet", "sdx", "sqlite",
)  # fmt: skip
EXTENSIONS = {f".{name}": name for name in _NAMESAKES} | {
    ".htm": "html",
    ".ndjson": "jsonl",
    ".sdm": "line",
    ".xml": "opensudoku",
    ".yml": "yaml",
}


def format_for(path: str | None, offered: Collection[str], asked: str | None = None) -> str | None:
    """The format that an option has `asked` for, or else the one that the path names, if either does."""
    extension = Path(path or "").suffix.lower()
    named = EXTENSIONS.get(extension)
    # Lines of JSON are often kept in a .json file.
    if named is None or named == asked or (named, asked) == ("json", "jsonl"):
        return asked
    if named not in offered:
        choices = listed([f".{name}" for name in offered if name in (*_NAMESAKES, "txt")], "or")
        raise SudokitError(f"can't write {path}: this output can't be a {extension} file; try {choices}")
    if asked:
        option = "--json" if asked == "jsonl" else f"--format {asked}"
        raise SudokitError(f"can't write {path}: {extension} and {option} ask for different output")
    return named
