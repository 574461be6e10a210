"""Writes docs/techniques.md, its diagrams and the lessons' examples: `python docs/make_techniques.py`."""

import json
import sys
from itertools import groupby
from pathlib import Path

from sudokit.api import list_techniques
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import TechniqueInfo
from sudokit.lessons import EXAMPLES
from sudokit.records import position_record
from sudokit.reports.svg import step_svgs
from sudokit.reports.wording import explanation, lesson
from sudokit.techniques import catalogue

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from support.showcase import example  # noqa: E402

FAMILY_TITLES = {
    "als": "Almost locked sets",
    "single-digit": "Single-digit patterns",
    "aligned": "Aligned exclusion",
}
INTRODUCTION = """\
# Techniques

Every built-in technique, with an example in the words and pictures of a walkthrough. `sudokit techniques`
prints the registry, `sudokit techniques ID` one lesson, and
`sudokit steps PUZZLE --technique ID` finds one technique's steps, even if it is off by default.
[reports.md](reports.md#reading-a-diagram) explains the symbols.
`python docs/make_techniques.py` writes this page.
"""


def title(family: str) -> str:
    return FAMILY_TITLES.get(family, family.capitalize())


def families() -> dict[str, list[TechniqueInfo]]:
    """The built-ins in the order tried, with each family where its first technique stands."""
    built_in = {technique.id for technique in catalogue.techniques()}
    listed = [technique for technique in list_techniques() if technique.id in built_in]
    order = list(dict.fromkeys(technique.family for technique in listed))
    listed.sort(key=lambda technique: order.index(technique.family))
    return {family: list(group) for family, group in groupby(listed, lambda technique: technique.family)}


def section(technique: TechniqueInfo, diagrams: dict[str, str]) -> list[str]:
    """Its paragraphs. The diagrams that they show are added to `diagrams`, by file name."""
    position, step = example(technique.id)
    words, images = explanation(position, step), []
    for view, svg in enumerate(step_svgs(position, step)):
        name = f"{technique.id}-case-{view}.svg" if view else f"{technique.id}.svg"
        diagrams[name] = svg + "\n"
        alt = f"Case {view}" if view else technique.name
        images.append(f'<img src="techniques/{name}" alt="{alt}" width="400">')
    facts = [f"`{technique.id}`", f"level {technique.level}", f"cost {technique.cost}"]
    facts += [f"HoDoKu {', '.join(technique.hodoku)}"] * bool(technique.hodoku)
    facts += ["off by default"] * (not technique.enabled)
    passages = [
        "\n".join([passage.heading, "", *(f"1. {line}" for _, line in passage.lines)])
        for passage in words.passages
    ]
    ending = f"{words.reason} **{words.result}**"
    return [
        f'<a id="{technique.id}"></a>',
        f"### {technique.name}",
        " · ".join(facts),
        lesson(technique.id, technique.family),
        "\n".join(images),
        *([words.pattern, *passages, ending] if passages else [f"{words.pattern} {ending}"]),
        *(f"`{chain}`" for chain in words.notation),
    ]


def build() -> tuple[str, dict[str, str]]:
    """The page, and its diagrams by file name."""
    diagrams: dict[str, str] = {}
    contents, paragraphs = ["| Family | Techniques |", "|---|---|"], []
    for family, techniques in families().items():
        links = ", ".join(f"[{technique.name}](#{technique.id})" for technique in techniques)
        contents.append(f"| {title(family)} | {links} |")
        paragraphs.append(f"## {title(family)}")
        for technique in techniques:
            paragraphs += section(technique, diagrams)
    return "\n\n".join([INTRODUCTION.strip(), "\n".join(contents), *paragraphs]) + "\n", diagrams


def examples() -> bytes:
    """The position of each example, for `sudokit techniques ID`."""
    lines = []
    for technique in catalogue.techniques():
        at, _ = example(technique.id)
        entries = bytes(digit - given for digit, given in zip(at.digits, at.givens, strict=True))
        record = position_record(Puzzle(at.geometry, at.givens, entries, at.masks), "unique")
        lines.append(json.dumps({"technique": technique.id} | record, separators=(",", ":")) + "\n")
    return "".join(lines).encode()


def main() -> None:
    page, diagrams = build()
    folder = DOCS / "techniques"
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.svg"):
        old.unlink()
    for name, svg in diagrams.items():
        (folder / name).write_text(svg, encoding="utf-8")
    (DOCS / "techniques.md").write_text(page, encoding="utf-8")
    (DOCS.parent / "reports" / EXAMPLES).write_bytes(examples())


if __name__ == "__main__":
    main()
