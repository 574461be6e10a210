"""Runs Typst on a template, which reads its data as `book`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from sudokit.core.errors import SudokitError
from sudokit.reports.book.fonts import Typefaces

if TYPE_CHECKING:
    from typst import Compiler

Data = dict[str, Any]
_REPORTS = Path(__file__).parents[1]
_OVERFLOW = "overflow: "
_MARKS = "query(metadata).map(mark => (mark.value, mark.location().page()))"


class Press(NamedTuple):
    """It makes `what` from the templates of `folder`, each of which is given the `basics` too."""

    what: str
    folder: str
    faces: Typefaces
    basics: Data

    def pdf(self, template: str, data: Data) -> bytes:
        return self._compiled(self._compiler(template, data))

    def marked(self, template: str, data: Data) -> tuple[bytes, dict[str, int]]:
        """With the page of each of its marks."""
        compiler = self._compiler(template, data)
        return self._compiled(compiler), dict(json.loads(compiler.eval(_MARKS)))

    def _compiler(self, template: str, data: Data) -> "Compiler":
        from typst import Compiler

        file = _REPORTS / self.folder / "templates" / f"{template}.typ"
        return Compiler(file, _REPORTS, self.faces.fonts, sys_inputs={"book": json.dumps(self.basics | data)})

    def _compiled(self, compiler: "Compiler") -> bytes:
        from typst import TypstError

        try:
            pdf = compiler.compile(format="pdf", pdf_tags=False)
        except TypstError as error:
            raise SudokitError(self._complaint(error.message.removeprefix("assertion failed: "))) from error
        assert isinstance(pdf, bytes)
        return pdf

    def _complaint(self, cause: str) -> str:
        if what := cause.partition(_OVERFLOW)[2]:
            trim, least = self.basics["trim"]["name"], self.basics["least"]
            return f"the {what} is too long for the trim {trim}, even at {least:g} pt"
        return f"can't typeset the {self.what}: {cause}"
