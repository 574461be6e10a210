"""The reader's language. Each has one catalogue: `locale/CODE.po`, here or in the folder SUDOKIT_LOCALE."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from gettext import NullTranslations
from pathlib import Path
from typing import TypeVar

from sudokit.core.errors import SudokitError
from sudokit.core.words import UNTRANSLATED, in_language

ENGLISH = "en"
FOLDER = Path(__file__).parent.parent / "locale"
_spoken = ContextVar("spoken", default=ENGLISH)
Work = TypeVar("Work")
Result = TypeVar("Result")


@cache
def _files() -> dict[str, Path]:
    folders = [FOLDER, *map(Path, filter(None, [os.environ.get("SUDOKIT_LOCALE")]))]
    return {file.stem: file for folder in folders for file in folder.glob("[!.]*.po")}


def languages() -> list[str]:
    """Codes such as `de` and `pt_BR`, English first."""
    return [ENGLISH, *sorted(_files().keys() - {ENGLISH})]


def nearest(tag: str) -> str | None:
    """The language that serves for that tag: `de-AT` takes `de`, and `pt` takes `pt_BR`."""
    wanted = tag.strip().lower().replace("-", "_")
    alike = [code for code in languages() if code.partition("_")[0] == wanted.partition("_")[0]]
    return min(alike, key=lambda code: code.lower() != wanted, default=None)


def checked_language(tag: object) -> str:
    if not (code := nearest(str(tag))):
        raise ValueError(f"can't be {tag!r:.40}; choose from {', '.join(languages())}")
    return code


@cache
def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return UNTRANSLATED
    from sudokit.messages.catalogues import loaded

    return loaded(_files()[code])


def letters() -> str:
    """What a font needs in order to print the current language's own sentences."""
    return getattr(catalogue(spoken()), "letters", "")


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Within it, this thread or task words everything in that language. None keeps the current one."""
    if language is None:
        yield
        return
    try:
        code = checked_language(language)
    except ValueError as error:
        raise SudokitError(f"language {error}") from None
    token = _spoken.set(code)
    try:
        with in_language(catalogue(code)):
            yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    return _spoken.get()


def in_this_language(job: Callable[[Work], Result]) -> Callable[[Work], Result]:
    """The job for a worker, which would otherwise start in English."""
    return job if spoken() == ENGLISH else partial(_done_in, spoken(), job)


def _done_in(code: str, job: Callable[[Work], Result], work: Work) -> Result:
    with speaking(code):
        return job(work)
