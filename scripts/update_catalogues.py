"""Brings every catalogue in line with the source: `python scripts/update_catalogues.py [NEW_CODE ...]`."""

import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po, write_po

from sudokit.messages.catalogues import read, texts
from sudokit.messages.languages import FOLDER

ROOT = Path(__file__).resolve().parent.parent
NOTES = ROOT / "scripts" / "translator_notes.toml"
HEADER = "# Sudokit in {language}. Model-made, and not reviewed by native speakers. See docs/translating.md."


def template() -> Catalog:
    """Every message in the source, in the order of its files, with the notes for translators."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "sudokit.pot")
        options = ["-F", ROOT / "babel.toml", "-o", file, ROOT / "src", ROOT / "reports"]
        CommandLineInterface().run(["pybabel", "-qq", "extract", *map(str, options)])  # type: ignore[no-untyped-call]
        with file.open("rb") as lines:
            found = read_po(lines)
    notes = tomllib.loads(NOTES.read_text("utf-8"))
    for each in found:
        files = {
            Path(file).resolve().relative_to(ROOT.resolve()).as_posix() for file, _line in each.locations
        }
        each.locations = [(file, None) for file in sorted(files)]
        each.auto_comments = [notes[text] for text in texts(each.id)[:1] if text in notes]
        each.flags.clear()  # Babel takes a % for a format, and gettext's checks don't know the forms
    return found


def updated(source: Catalog, code: str) -> Catalog:
    """That language's translations of the messages that exist now."""
    file = FOLDER / f"{code}.po"
    old = read(file) if file.exists() else Catalog(locale=code)
    new = Catalog(
        locale=code, project="Sudokit", version="", last_translator="", language_team="", fuzzy=False,
        msgid_bugs_address=" ", creation_date=old.creation_date, revision_date=old.creation_date,
    )  # fmt: skip
    new.header_comment = old.header_comment if file.exists() else HEADER.format(language=_name(new))
    for each in source:
        if each.id:
            entry, known = each.clone(), old.get(each.id, each.context)
            entry.string = ("",) * new.num_plurals if each.pluralizable else ""
            if known and known.id == each.id:
                entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags = {"fuzzy"} & (known.flags if known else set())
            new[entry.id] = entry
    return new


def _name(catalogue: Catalog) -> str | None:
    return catalogue.locale.english_name if catalogue.locale else None


def save(catalogue: Catalog, code: str) -> None:
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=110, include_lineno=False)


def main(new_codes: list[str]) -> None:
    source = template()
    for code in sorted({file.stem for file in FOLDER.glob("*.po")} | set(new_codes)):
        save(catalogue := updated(source, code), code)
        missing = sum(not all(texts(each.string)) for each in catalogue if each.id)
        print(f"{code}: {missing} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
