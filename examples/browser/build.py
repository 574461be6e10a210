"""Packs Sudokit, with what it needs under Pyodide, into sudokit.zip beside this file."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# PyYAML, MarkupSafe and Cython all run without their native modules.
NATIVE = (".so", ".pyd")


def needed_under_pyodide() -> list[Requirement]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = map(Requirement, project["dependencies"])
    return [
        each for each in wanted if not each.marker or each.marker.evaluate({"sys_platform": "emscripten"})
    ]


def pack(archive: Path) -> None:
    with TemporaryDirectory() as folder, ZipFile(archive, "w", ZIP_DEFLATED) as packed:
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", folder]
        subprocess.run(
            [*install, "--no-deps", ROOT], env=os.environ | {"SUDOKIT_UNCOMPILED": "1"}, check=True
        )
        subprocess.run([*install, "--upgrade", *map(str, needed_under_pyodide())], check=True)
        for file in sorted(Path(folder).rglob("*")):
            name = file.relative_to(folder)
            if file.is_file() and file.suffix not in NATIVE and "tests" not in name.parts:
                packed.write(file, name)


if __name__ == "__main__":
    pack(HERE / "sudokit.zip")
