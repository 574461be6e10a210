"""The README and the manual: their examples run, their links lead somewhere, and they name everything."""

import re
import shlex
import shutil
import sys
from functools import cache
from types import ModuleType

import click
import pytest
from markdown_it import MarkdownIt
from PIL import Image

import sudokit
from sudokit import records
from sudokit.cli import COMMANDS, cli
from sudokit.core.constraints import registry
from sudokit.core.geometry import _shared
from sudokit.formats import writer
from sudokit.grader.rules import load_rules
from sudokit.publishing.book_file import BookKeys, read_book_file
from support import ROOT, pictures
from support.commands import call
from support.learner import GIVENS, STATE
from support.plugins import put_on_path

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# Their Python is an excerpt, and their commands are benchmarks.
WITHOUT_EXAMPLES = ("architecture.md", "figures.md")
EXAMPLE_PAGES = [page for page in PAGES if page.name not in WITHOUT_EXAMPLES]
# These need a server, a font, an installed plug-in or solving times, or take long. They are only parsed.
NOT_RUN = re.compile(
    r"^(serve|calibrate|dailies)|--cluster|--language zh|m-wing|entropic-line|my-rules|examples/books"
)
MOST_PUZZLES = 4
GUIDES = {
    "generate": "generating",
    "book": "publishing",
    "worksheet": "assets",
    "dailies": "assets",
    "assets": "assets",
    "serve": "site",
    "calibrate": "grades",
}


def over(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page, language):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info == language]


def anchors(page):
    """Those that GitHub makes of the headings, and those set by hand."""
    found = tokens(page)
    headings = [found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open"]
    made = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return made | set(re.findall(r'<a (?:id|name)="([^"]+)"', page.read_text(encoding="utf-8")))


def links(page):
    for token in tokens(page):
        for part in [token, *(token.children or ())]:
            yield from filter(None, (part.attrGet("href"), part.attrGet("src")))
            if part.type.startswith("html"):
                yield from re.findall(r'(?:src|href)="([^"]+)"', part.content)


def commands(page):
    """The arguments of each `sudokit` in a page's shell blocks, with the page's variables filled in."""
    variables = {}
    for line in "".join(blocks(page, "sh")).splitlines():
        if setting := re.fullmatch(r"([A-Z]+)=(\S+)", line):
            variables[f"${setting[1]}"] = setting[2]
        elif command := re.search(r"(?:^|&& )(?:\.venv/bin/)?sudokit ([^&]*)", line):
            yield [variables.get(word, word) for word in shlex.split(command[1], comments=True)]


def code_words(*names):
    """Every name and option that these pages set as code."""
    text = "".join((ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in names)
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`+([^`]+)`+", text))))


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """A folder with the files that the examples take the reader to have."""
    folder = tmp_path_factory.mktemp("originals")
    other = GIVENS[::-1]
    saved_game = writer("sdk").piece(sudokit.hint(GIVENS, STATE).puzzle).decode()
    files = {
        "puzzle.txt puzzle.ss puzzle.sdk": GIVENS,
        "puzzles.txt million.txt": f"{GIVENS}\n{other}\n",
        "my-puzzles.txt": f"{GIVENS}\n{sudokit.generate(seed=1)[0].line}\n",
        "puzzles.csv": f"puzzle\n{GIVENS}\n{other}\n",
        "so-far.txt": STATE,
        "givens.txt": pictures.GIVENS,
        "saved-game.sdk": saved_game,
        "pencil-marks.txt": writer("pencilmarks").piece(sudokit.Puzzle(saved_game)).decode(),
        "input.txt": call("generate", "-m", 8, "--box", "4x2", "-n", 5, "--seed", 1, "-f", "rows").stdout,
        "house-style.yaml": blocks(ROOT / "docs" / "rules.md", "yaml")[0],
    }
    for names, text in files.items():
        for name in names.split():
            (folder / name).write_text(text)
    shutil.copy(pictures.PRINTED, folder / "photo.jpg")
    Image.open(pictures.PRINTED).save(folder / "screenshot.png", compress_level=0)
    return folder


@pytest.fixture
def readers_files(originals, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(originals, tmp_path / "work"))


@over(PAGES)
def test_links_lead_somewhere(page):
    dead = []
    for link in links(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if "://" not in link and not (target.exists() and (not anchor or anchor in anchors(target))):
            dead.append(link)
    assert not dead


@over([page for page in EXAMPLE_PAGES if any(commands(page))])
def test_commands_run(page, readers_files):
    for name, *arguments in commands(page):
        if NOT_RUN.search(" ".join([name, *arguments])):
            command = cli.get_command(None, name)
            command.make_parser(click.Context(command)).parse_args(arguments)
        else:
            if "-n" in arguments:
                count = arguments.index("-n") + 1
                arguments[count] = min(int(arguments[count]), MOST_PUZZLES)
            result = call(name, *arguments)
            assert result.exit_code == 0, (name, arguments, result.stderr)


@over([page for page in EXAMPLE_PAGES if blocks(page, "python")])
def test_python_runs(page, readers_files, tmp_path, monkeypatch, request):
    """A page's blocks run in turn as `my_module`, and so does each test that they define."""
    module = ModuleType("my_module")
    vars(module).update(sudokit=sudokit, puzzle=GIVENS, state=STATE)
    monkeypatch.setitem(sys.modules, module.__name__, module)
    for block in blocks(page, "python"):
        exec(block, vars(module))
        if "class ParityLine" in block:
            put_on_path(monkeypatch, tmp_path, registry.GROUP, {"parity-line": "my_module:ParityLine"})
            registry.kinds.cache_clear()
            request.addfinalizer(registry.kinds.cache_clear)
            request.addfinalizer(_shared.cache_clear)
        if test := vars(module).pop("test_sound", None):
            test()


@pytest.mark.parametrize(
    ("name", "read"), [("rules", load_rules), ("grades", load_rules), ("publishing", read_book_file)]
)
def test_settings_files_are_accepted(name, read, tmp_path):
    for block in blocks(ROOT / "docs" / f"{name}.md", "yaml"):
        (tmp_path / "settings.yaml").write_text(block)
        assert read(tmp_path / "settings.yaml")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_described(name):
    words = code_words("commands", GUIDES.get(name, "commands"))
    if name == "book":
        words |= {f"--{key}" for key in words}
    options = [each for each in cli.get_command(None, name).params if isinstance(each, click.Option)]
    assert name in code_words("commands")
    assert not [option.opts for option in options if words.isdisjoint(option.opts)]


def test_every_key_and_public_name_is_described():
    keys = {
        key for name, kind in vars(records).items() if name.endswith("Keys") for key in kind.__annotations__
    }
    assert keys <= code_words("commands")
    assert {key.replace("_", "-") for key in BookKeys.__annotations__} <= code_words("publishing")
    assert set(sudokit.__all__) <= code_words("python")
