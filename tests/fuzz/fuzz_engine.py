"""Fuzzing of the engine on positions of every shape and constraint. Needs atheris; pytest skips it.

    python tests/fuzz/fuzz_engine.py NEW_CORPUS -max_total_time=600 -timeout=600 -rss_limit_mb=8192

Compiled code checks no bounds, so run it on a sanitized build too, in a fresh clone and environment:

    FLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all"
    CFLAGS="$FLAGS -fno-wrapv" LDFLAGS="$FLAGS" pip install .
    FUZZER=$(python -c "import atheris; print(atheris.path())")/ubsan_with_fuzzer.so
    export PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0
    LD_PRELOAD="$FUZZER $(gcc -print-file-name=libasan.so)" python tests/fuzz/fuzz_engine.py ...

The fuzzer goes first, or libasan takes over its coverage hooks. fuzz_readers.py runs in the same way.

The rows of a `Table` share one block, so the sanitizer misses a run from one row into the next. An install
with SUDOKIT_UNCOMPILED=1 sees that, though not a negative index; it is slow, and gets only the small grids.
"""

import signal
import sys
from contextlib import suppress
from pathlib import Path

import atheris

ROOT = Path(__file__).parents[2]
sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "benchmarks")]

with atheris.instrument_imports(include=["sudokit"]):
    from sudokit.core.engine import board
    from support.engine import SIZES, check_any_position

MOST_SECONDS = 5
IS_UNCOMPILED = board.__file__.endswith(".py")


def check_for_a_while(data):
    """One extreme puzzle could take the whole run. This counts CPU time: the fuzzer has the wall clock."""
    with suppress(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
        try:
            check_any_position(data, [size for size in SIZES if size <= 7 or not IS_UNCOMPILED])
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


if __name__ == "__main__":
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    atheris.Setup(sys.argv, check_for_a_while)
    atheris.Fuzz()
