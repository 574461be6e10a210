"""Fuzzing of the picture input. Needs atheris; pytest does not collect it.

python tests/fuzz/fuzz_pictures.py NEW_CORPUS tests/fixtures/photos -max_total_time=600 -timeout=60
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["sudokit.photo"]):
    from sudokit.core.errors import SudokitError
    from sudokit.photo import reading, sight  # noqa: F401


def check_any_picture(data):
    """Any bytes give a grid or a clear error."""
    with suppress(SudokitError):
        sight(data)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check_any_picture)
    atheris.Fuzz()
