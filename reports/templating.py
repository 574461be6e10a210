"""The Jinja environment. A template is compiled when it is first needed, since start-up time counts."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sudokit.core import words
from sudokit.core.inflection import in_every_form
from sudokit.core.model.results import LEVELS
from sudokit.messages import phrases, variants
from sudokit.reports.style import board_css

if TYPE_CHECKING:
    from jinja2 import Environment, Template

TEMPLATES = Path(__file__).parent / "templates"
_FILTERS: tuple[Callable[..., object], ...] = (
    *(words.listed, words.number, phrases.house, phrases.number_word, phrases.level_name),
    *(phrases.a_puzzle_of, phrases.duration, phrases.sentence, phrases.paragraph),
    *(variants.kind_of, variants.rules_of),
)


def install_wording(environment: "Environment") -> None:
    """Gives templates the calls of `core.words`. In HTML a text may hold markup; its values are escaped."""
    from jinja2 import pass_eval_context
    from markupsafe import Markup, escape

    def in_template(translate: Callable[..., str]) -> Callable[..., str]:
        @pass_eval_context
        def call(context: Any, /, *texts: object, **values: object) -> str:
            if not context.autoescape:
                return translate(*texts, **values)
            safe = {name: in_every_form(escape, words.worded(value)) for name, value in values.items()}
            return Markup(translate(*texts, **safe))

        return call

    environment.add_extension("jinja2.ext.i18n")
    calls = (words.ngettext, words.pgettext, words.by_count)
    environment.globals |= {each.__name__: in_template(each) for each in calls}
    environment.globals |= {"gettext": in_template(words._), "language_code": words.language_code}
    environment.filters |= {each.__name__: each for each in _FILTERS}


@cache
def _environment() -> "Environment":
    from jinja2 import (
        Environment,
        FileSystemBytecodeCache,
        FileSystemLoader,
        StrictUndefined,
        select_autoescape,
    )

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        auto_reload=False,
        optimized=False,
    )
    # Compiling is half the work of a page, so Jinja keeps the results in the user's own temporary folder.
    with suppress(OSError, RuntimeError):
        environment.bytecode_cache = FileSystemBytecodeCache(pattern="sudokit-%s.cache")
    install_wording(environment)
    return environment


def template(name: str) -> "Template":
    environment = _environment()
    try:
        return environment.get_template(name)
    except OSError:  # such as a full disk, which must not cost the user their result
        environment.bytecode_cache = None
        return environment.get_template(name)


def page(name: str, **values: object) -> str:
    """The HTML page of that name, with its style sheet and script inside it."""
    css, own_css, script = (
        (TEMPLATES / "pages" / file).read_text(encoding="utf-8")
        for file in ("page.css", f"{name}.css", f"{name}.js")
    )
    styles = board_css() + css + own_css
    return template(f"pages/{name}.html").render(values, css=styles, script=script, levels=LEVELS)
