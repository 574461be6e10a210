"""Imports point one way."""

import re

import pytest

from support import ROOT

FOLDERS = {
    "": ROOT / "src" / "sudokit",
    **{name: ROOT / name for name in ("techniques", "grader", "reports")},
}
# Each part, with all that it may import besides itself. The rest may import anything but the front ends.
MAY_IMPORT = {
    "core": set(),
    "checker": {"core"},
    "constraints": {"core"},
    "formats": {"core", "constraints"},
    "messages": {"core"},
    "photo": {"core", "formats", "messages"},
    "reports": {"core", "formats", "messages"},
    "techniques": {"core", "checker"},
    "grader": {"core", "checker", "messages", "techniques"},
    "generator": {"core", "checker", "constraints", "formats", "techniques", "grader"},
}
STATEMENT = re.compile(
    r"^\s*(?:from|c?import) (?:cython\.cimports\.)?sudokit(?:\.(\w+)| import (\w+))?", re.M
)


def imported_by(source):
    """The parts of the package, by imports at any depth and by C imports. Its root is `sudokit`."""
    return {dotted or named or "sudokit" for dotted, named in STATEMENT.findall(source)}


def modules():
    for prefix, folder in FOLDERS.items():
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.pxd")]):
            yield prefix or path.relative_to(folder).parts[0].split(".")[0], path


def test_every_form_of_import_is_seen():
    source = "import sudokit.a\n  from sudokit.b.c cimport *\nfrom cython.cimports.sudokit.d import *\n"
    assert imported_by(source + "from sudokit import e\nimport sudokit\n") == {*"abde", "sudokit"}


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(part):
    sources = {path: path.read_text("utf-8") for owner, path in modules() if owner == part}
    imports = {path: imported_by(source) for path, source in sources.items()}
    assert imports
    assert {
        path: upward for path, used in imports.items() if (upward := used - MAY_IMPORT[part] - {part})
    } == {}


def test_only_a_front_end_imports_a_front_end():
    for part, path in modules():
        if part not in ("cli", "web", "__main__"):
            assert not imported_by(path.read_text("utf-8")) & {"cli", "web"}, path


def test_the_checker_shares_no_table_with_the_finders():
    source = "".join(path.read_text("utf-8") for owner, path in modules() if owner == "checker")
    assert not re.search(r"\.(peers|conflicts|rivals|after|in_cell|in_house)\b", source)
    used = set(re.findall(r"from sudokit\.core\.([\w.]+)", source))
    assert used == {
        "constraints.clauses",
        "errors",
        "geometry",
        "model.position",
        "model.step",
        "proof.lines",
    }


def test_no_import_is_relative():
    assert [path for _, path in modules() if re.search(r"^\s*from \.", path.read_text("utf-8"), re.M)] == []
