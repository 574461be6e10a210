"""Pages from templates, and the policy on what a page may load."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from typing import Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.responses import HTMLResponse

from sudokit import __version__
from sudokit.core.model.results import LEVELS
from sudokit.messages.languages import spoken
from sudokit.messages.technique_names import technique_name
from sudokit.reports.style import board_css, colour_variables
from sudokit.reports.templating import install_wording
from sudokit.web import settings
from sudokit.web.kinds import KINDS
from sudokit.web.language import script_words
from sudokit.web.security import names

HERE = Path(__file__).parent.parent


def clock(seconds: int) -> str:
    minutes, hours = seconds // 60 % 60, seconds // 3600
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


_templates = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
install_wording(_templates)
_templates.filters.update(clock=clock, technique_name=technique_name)
_templates.globals.update(names=names, script_words=lambda: script_words(spoken()))
_templates.globals.update(levels=LEVELS, kinds=KINDS, version=__version__, limits=settings)


def rendered(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)


def page(template: str, status: int = HTTPStatus.OK, **values: object) -> HTMLResponse:
    return HTMLResponse(rendered(template, **values), status)


def content_policy(script: str = "", style: str = "") -> str:
    """Only the site's own files, and the one inline script and style sheet that are named."""
    return (
        f"default-src 'none'; script-src 'self'{_hash(script)}; style-src 'self'{_hash(style)}; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    )


def walkthrough_response(html: str, back: str, origin: Literal["game", "puzzle", "exercise"]) -> HTMLResponse:
    """The page that `sudokit explain` writes, in the visitor's theme and with a way back."""
    style = html[html.index("<style>") + len("<style>") : html.index("</style>")]
    script = html[html.rindex("<script>") + len("<script>") : html.rindex("</script>")]
    parts = _templates.get_template("walkthrough.html").make_module({"back": back, "origin": origin})
    for tag, addition in (("</style>", "head"), ("<main>", "way_back")):
        html = html.replace(tag, f"{tag}{getattr(parts, addition)}", 1)
    # Its chart gives each bar a height in an attribute.
    policy = f"{content_policy(script, style)}; style-src-attr 'unsafe-inline'"
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})


@cache
def board_colours() -> str:
    """The renderer's colours, which follow the system's scheme unless the visitor has chosen one."""
    chosen = (f":root[data-theme={name}]{{{colour_variables(name == 'dark')}}}" for name in ("light", "dark"))
    return f"{board_css()}@media screen{{{''.join(chosen)}}}"


def _hash(source: str) -> str:
    return f" 'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'" if source else ""
