"""The Jinja environment. A template is compiled when it is first needed, since start-up time counts."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from sudokit.core.model.results import LEVELS
from sudokit.reports.phrases import FILTERS
from sudokit.reports.style import board_css

if TYPE_CHECKING:
    from jinja2 import Environment, Template

TEMPLATES = Path(__file__).parent / "templates"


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
    environment.filters.update(FILTERS)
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
