"""Maps the root folders into one package and compiles every module that imports `cython`."""

import os
import re
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

FOLDERS = {
    "sudokit": "src/sudokit",
    "sudokit.techniques": "techniques",
    "sudokit.grader": "grader",
    "sudokit.reports": "reports",
}
HEADERS = Path("build/headers")
DIRECTIVES = {
    "language_level": 3,
    "binding": False,
    "auto_pickle": False,
    "cdivision": True,
    "infer_types": True,
    # Engine functions never call Python, so the few that can raise say so themselves.
    "legacy_implicit_noexcept": True,
}
OPTIMISE = ["/O2"] if os.name == "nt" else ["-O3", "-g0"]


def modules(pattern: str) -> dict[str, Path]:
    """Dotted name to file, for the files of the package that match."""
    return {
        ".".join([package, *path.relative_to(folder).with_suffix("").parts]): path
        for package, folder in FOLDERS.items()
        for path in sorted(Path(folder).rglob(pattern))
    }


def gather_headers() -> None:
    """Cython finds a header by its dotted name, which the root folders don't spell."""
    for name, path in (modules("*.pxd") | modules("__init__.py")).items():
        copy = HEADERS.joinpath(*name.split(".")).with_suffix(path.suffix)
        content = path.read_bytes() if path.suffix == ".pxd" else b""
        if not copy.exists() or copy.read_bytes() != content:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)


def engine() -> list[Extension]:
    return [
        Extension(name, [path.as_posix()], extra_compile_args=OPTIMISE)
        for name, path in modules("*.py").items()
        if re.search(r"^import cython$", path.read_text(encoding="utf-8"), re.MULTILINE)
    ]


def translate(extensions: list[Extension], threads: int) -> list[Extension]:
    gather_headers()
    return cythonize(
        extensions,
        build_dir="build/c",
        include_path=[str(HEADERS)],
        compiler_directives=DIRECTIVES,
        nthreads=threads,
    )


class BuildEngine(build_ext):
    """Compiles the whole engine, or none of it where there is no C compiler."""

    def build_extensions(self) -> None:
        if os.environ.get("SUDOKIT_UNCOMPILED") or not self.has_compiler():
            self.extensions.clear()
            return
        self.parallel = os.cpu_count() or 1
        # Windows and macOS start workers by re-running this file, which pip does not allow.
        threads = self.parallel if os.name == "posix" and os.uname().sysname == "Linux" else 0
        sources = {module.name: module.sources for module in translate(engine(), threads)}
        for extension in self.extensions:
            extension.sources = sources[extension.name]
        super().build_extensions()

    def has_compiler(self) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            try:
                self.compiler.compile([str(probe)], output_dir=folder)
            except (CCompilerError, ExecError, PlatformError):
                return False
        return True


class BuildWithRules(build_py):
    """Puts rules.yaml beside `grader`, where it stands in the repository too."""

    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            self.copy_file("rules.yaml", str(Path(self.build_lib, "sudokit", "rules.yaml")))


if __name__ == "__main__":
    packages = [name.removesuffix(".__init__") for name in modules("__init__.py")]
    setup(
        package_dir=FOLDERS,
        packages=packages,
        package_data={"": ["py.typed", "templates/**/*", "static/**/*", "fonts/*", "migrations/**/*"]},
        include_package_data=False,
        ext_modules=engine(),
        cmdclass={"build_ext": BuildEngine, "build_py": BuildWithRules},
    )
