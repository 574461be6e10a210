"""Maps the root folders into one package and compiles every module that imports `cython`."""

import ast
import multiprocessing
import os
import platform
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from Cython.Compiler.ExprNodes import BinopNode
from Cython.Compiler.PyrexTypes import CppClassType
from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

FOLDERS = {
    "sudokit": "src/sudokit",
    "sudokit.techniques": "techniques",
    "sudokit.grader": "grader",
    "sudokit.reports": "reports",
}
STAGE = Path("build/engine")
VOCABULARY = "sudokit.core.engine.vocabulary"
DIRECTIVES = {
    "language_level": 3,
    "binding": False,
    "auto_pickle": False,
    "cdivision": True,
    "infer_types": True,
    # Engine functions never call Python, so the few that can raise say so themselves.
    "legacy_implicit_noexcept": True,
}
FLAGS = ["/O2", "/std:c++17"] if os.name == "nt" else ["-O3", "-g0", "-std=c++17"]
if os.name != "nt" and platform.machine() in ("x86_64", "amd64"):
    # Counting bits is a library call otherwise. Every x86-64 processor since 2008 has the instruction.
    FLAGS.append("-mpopcnt")


def modules(pattern: str) -> dict[str, Path]:
    """Dotted name to file, for the files of the package that match."""
    return {
        ".".join([package, *path.relative_to(folder).with_suffix("").parts]): path
        for package, folder in FOLDERS.items()
        for path in sorted(Path(folder).rglob(pattern))
    }


def is_compiled(source: str) -> bool:
    return re.search(r"^import cython$", source, re.MULTILINE) is not None


def cimports(source: str) -> str:
    """What a module imports under `if not cython.compiled`, it takes from C headers when it is compiled."""
    statements = ast.parse(source).body
    if is_compiled(source):
        guards = [each for each in statements if isinstance(each, ast.If)]
        statements = [
            s for each in guards if ast.unparse(each.test) == "not cython.compiled" for s in each.body
        ]
    imports = [each for each in statements if isinstance(each, ast.ImportFrom)]
    return "".join(
        f"from {each.module} cimport {', '.join(n.name for n in each.names)}\n" for each in imports
    )


def stage() -> None:
    """Lay the engine out by dotted name, as Cython finds it, and begin each header with its imports."""
    sources = {name: path.read_text("utf-8") for name, path in modules("*.py").items()}
    staged = {(name, ".py"): "" for name in modules("__init__.py")}
    for suffix in (".pxd", ".h"):
        staged |= {(name, suffix): path.read_text("utf-8") for name, path in modules(f"*{suffix}").items()}
    staged[VOCABULARY, ".pxd"] = cimports(sources[VOCABULARY])
    for name, source in sources.items():
        if is_compiled(source):
            staged[name, ".py"] = source
            staged[name, ".pxd"] = f"cimport cython\n{cimports(source)}{staged.get((name, '.pxd'), '')}"
    for (name, suffix), text in staged.items():
        copy = staged_path(name, suffix)
        if not copy.exists() or copy.read_text("utf-8") != text:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text, "utf-8")


def staged_path(name: str, suffix: str) -> Path:
    return STAGE.joinpath(*name.split(".")).with_suffix(suffix)


def engine() -> list[Extension]:
    """None at all when the install is to run uncompiled."""
    if os.environ.get("SUDOKIT_UNCOMPILED"):
        return []
    return [
        Extension(name, [path.as_posix()], [str(STAGE)], extra_compile_args=FLAGS, language="c++")
        for name, path in modules("*.py").items()
        if is_compiled(path.read_text("utf-8"))
    ]


def infer_types_of_sets() -> None:
    """Two things that C++ knows of the engine's sets, and Cython has to be told."""
    usual_result, usual_template = BinopNode.result_type, CppClassType.specialize_here

    def result_type(node: BinopNode, left: Any, right: Any, scope: Any) -> Any:
        """`these & those` has the type of `these`."""
        return left if left.is_cpp_class else usual_result(node, left, right, scope)

    def specialize_here(template: CppClassType, where: Any, scope: Any, arguments: list[Any]) -> Any:
        """`Range[Slot]` is `Range[int]`, whatever `int` is called."""
        return usual_template(template, where, scope, [argument.resolve() for argument in arguments])

    BinopNode.result_type, CppClassType.specialize_here = result_type, specialize_here


class BuildEngine(build_ext):
    """Compiles the whole engine, or none of it where there is no C++ compiler."""

    def build_extensions(self) -> None:
        if not self.has_compiler():
            self.extensions.clear()
            return
        self.parallel = os.cpu_count() or 1
        for extension, source in zip(self.extensions, self.translate(), strict=True):
            extension.sources, extension.depends = source.sources, source.depends
        super().build_extensions()

    def translate(self) -> list[Extension]:
        stage()
        infer_types_of_sets()
        # Workers that are not forked would re-run this file, which pip does not allow.
        forks = sys.platform == "linux"
        if forks:
            multiprocessing.set_start_method("fork", force=True)
        return cythonize(
            [
                Extension(e.name, [staged_path(e.name, ".py").as_posix()], language="c++")
                for e in self.extensions
            ],
            include_path=[str(STAGE)],
            compiler_directives=DIRECTIVES,
            nthreads=self.parallel if forks else 0,
        )

    def has_compiler(self) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.cpp")
            probe.write_text("#include <Python.h>\n#include <new>\n")
            try:
                self.compiler.compile([str(probe)], output_dir=folder, extra_postargs=FLAGS)
            except (CCompilerError, ExecError, PlatformError):
                return False
        return True


class BuildPackage(build):
    """Leaves out what earlier builds made, and puts rules.yaml beside `grader`, as in the repository."""

    def run(self) -> None:
        super().run()
        commands = map(self.get_finalized_command, ("build_py", "build_ext"))
        made = {Path(output) for command in commands for output in command.get_outputs()}
        for stale in {path for path in Path(self.build_lib).rglob("*") if path.is_file()} - made:
            stale.unlink()
        self.copy_file("rules.yaml", str(Path(self.build_lib, "sudokit", "rules.yaml")))


if __name__ == "__main__":
    packages = [name.removesuffix(".__init__") for name in modules("__init__.py")]
    setup(
        package_dir=FOLDERS,
        packages=packages,
        package_data={
            "": [
                "py.typed",
                "templates/**/*",
                "static/**/*",
                "fonts/*",
                "*.onnx",
                "migrations/**/*",
                "locale/*.po",
            ]
        },
        include_package_data=False,
        ext_modules=engine(),
        cmdclass={"build_ext": BuildEngine, "build": BuildPackage},
    )
