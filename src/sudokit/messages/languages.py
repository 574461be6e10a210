"""The catalogues that exist: `locale/CODE/LC_MESSAGES/sudokit.mo`, here or in the folder SUDOKIT_LOCALE."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
_OWN = Path(__file__).parent.parent / "locale"


@cache
def _files() -> dict[str, Path]:
    folders = [_OWN, *map(Path, filter(None, [os.environ.get("SUDOKIT_LOCALE")]))]
    return {file.parts[-3]: file for folder in folders for file in folder.glob("*/LC_MESSAGES/sudokit.mo")}


def languages() -> list[str]:
    """Codes such as `de` and `pt_BR`, English first."""
    return [ENGLISH, *sorted(_files())]


@cache
def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with _files()[code].open("rb") as file:
        return GNUTranslations(file)
