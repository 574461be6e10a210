"""How anything gets put into words: the reader's language, the puzzle's symbols, and messages.

The words themselves are in `sudokit.messages` and `sudokit.reports`. Each is a whole sentence, clause or name
with `{named}` placeholders, which `pybabel extract` finds by the names of the functions here.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import wraps
from gettext import NullTranslations
from typing import Any, Literal, ParamSpec, TypeVar

from sudokit.core.inflection import filled, joined

UNTRANSLATED = NullTranslations()
_language: ContextVar[NullTranslations] = ContextVar("language", default=UNTRANSLATED)
_symbols: ContextVar[Sequence[str]] = ContextVar("symbols", default=())
Data = ParamSpec("Data")
Value = TypeVar("Value")
Conjunction = Literal["and", "or", "nor", "and then"]


@contextmanager
def _setting(variable: ContextVar[Value], value: Value) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def in_language(catalogue: NullTranslations) -> AbstractContextManager[None]:
    """Within it, this thread or task takes its words from that gettext catalogue."""
    return _setting(_language, catalogue)


def language_code() -> str:
    """Such as `pt`, from the catalogue's `Language: pt_BR`."""
    return _language.get().info().get("language", "en").partition("_")[0]


def in_symbols(symbols: Sequence[str]) -> AbstractContextManager[None]:
    """Within it, digits are written with a puzzle's own symbols, such as 0 to F."""
    return _setting(_symbols, symbols)


def own_symbols() -> Sequence[str]:
    """Empty where digits are written the usual way."""
    return _symbols.get()


def worded(value: object) -> str:
    """As `str`, but a phrase keeps its forms."""
    if isinstance(value, Message):
        return value.words()
    return value if isinstance(value, str) else str(value)


def _said(translation: str, english: str, values: Mapping[str, object]) -> str:
    if _language.get() is UNTRANSLATED:
        return translation.format_map(values)
    return filled(translation, english, {name: worded(value) for name, value in values.items()})


def _(text: str, /, **values: object) -> str:
    if _language.get() is UNTRANSLATED:
        return text.format_map(values)
    return _said(_language.get().gettext(text), text, values)


def pgettext(context: str, text: str, /, **values: object) -> str:
    """`context` tells a translator what a short text means."""
    return _said(_language.get().pgettext(context, text), text, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The text may use `{count}`."""
    values["count"] = count if count < 1000 else number(count)
    return _said(_language.get().ngettext(singular, plural, count), plural, values)


def by_count(text: str, count: int, /, **values: object) -> str:
    """For a text that has one form in English, but may agree with `count` in another language."""
    return ngettext(text, text, count, **values)


def N_(text: str) -> str:
    """Marks a text in a table, which `_` translates when it is used."""
    return text


def number(value: float, decimals: int | None = 0) -> str:
    """Such as `1,234.5`. With None, it has the decimals that it came with."""
    written = f"{value:,}" if decimals is None else f"{value:,.{decimals}f}"
    marks = {",": pgettext("between thousands", ","), ".": pgettext("before decimals", ".")}
    return written.translate(str.maketrans(marks))


_LAST_TWO = {
    "and": N_("{others} and {last}"),
    "or": N_("{others} or {last}"),
    "nor": N_("{others} nor {last}"),
    "and then": N_("{others} and then {last}"),
}


def listed(items: Iterable[object], word: Conjunction = "and") -> str:
    """`a, b and c`."""
    names = list(map(worded, items))
    if len(names) < 2:
        return names[0] if names else ""
    return _(_LAST_TWO[word], others=with_commas(names[:-1]), last=names[-1])


def with_commas(items: Iterable[str]) -> str:
    return joined(pgettext("between the items of a list", ", "), items)


@dataclass(frozen=True, slots=True)
class Message:
    """What a result has to say, as a code and data. `str` words it, in the language of that moment."""

    maker: Any
    arguments: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...] = ()
    symbols: Sequence[str] = ()

    @property
    def code(self) -> str:
        return str(self.maker.__name__)

    @property
    def data(self) -> Mapping[str, Any]:
        names = self.maker.__wrapped__.__code__.co_varnames
        return dict([*zip(names, self.arguments, strict=False), *self.keywords])

    def with_symbols(self, symbols: Sequence[str]) -> "Message":
        """Names digits with a puzzle's own symbols, as do the messages inside it."""
        return replace(self, symbols=symbols)

    def words(self) -> str:
        if self.symbols:
            with in_symbols(self.symbols):
                return self.with_symbols(()).words()
        return worded(self.maker.__wrapped__(*self.arguments, **dict(self.keywords)))

    def __str__(self) -> str:
        return str(self.words())

    def __repr__(self) -> str:
        return repr(str(self))


def message(wording: Callable[Data, str]) -> Callable[Data, Message]:
    """Makes a function from data to words give a `Message` instead, whose code is the function's name."""

    @wraps(wording)
    def maker(*arguments: Data.args, **keywords: Data.kwargs) -> Message:
        return Message(maker, arguments, tuple(keywords.items()))

    return maker
