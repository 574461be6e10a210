"""Coverage-guided fuzzing of the readers. Needs atheris; pytest does not collect it.

python tests/fuzz/fuzz_readers.py NEW_CORPUS tests/fixtures/{inputs,killers} -max_total_time=120 -timeout=10
"""

import sys
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parent.parent))

with atheris.instrument_imports(include=["sudokit.formats"]):
    # These would be loaded late, and so not be instrumented.
    from sudokit.formats.apps import json_data, links, solo, xml_data  # noqa: F401
    from sudokit.formats.killers import grids, lines  # noqa: F401
    from support.formats import check_any_input

if __name__ == "__main__":
    atheris.Setup(sys.argv, check_any_input)
    atheris.Fuzz()
