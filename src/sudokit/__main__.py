"""Sets the process up for the `sudokit` command, before the command's own imports."""

import gc
import io
import signal
import sys


def main() -> None:
    # Python's own handler would wait for a compiled call to return, which can take a minute.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Imports make many objects and no garbage. Full sweeps must still come, for a batch's old geometries.
    gc.set_threshold(50_000, 1, 1)
    # Once it has freed so large a block, glibc reuses a batch's buffers instead of mapping each afresh.
    bytes(8 << 20)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    from sudokit.cli import run

    try:
        run()
    finally:
        gc.freeze()  # spares the collector's last sweep


if __name__ == "__main__":
    main()
