"""`confusion-report`: the same analysis as the window's, printed."""

import atexit
import gc
import os
from collections.abc import Sequence


def tune_process() -> None:
    """Call before the heavy imports. Together these take a fifth off the time of a small file."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start threads for algebra that is never done
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # Arrow's own keeps tens of MB for each thread
    gc.set_threshold(100_000)  # importing makes many objects and no garbage
    atexit.register(gc.freeze)  # nor is there any use in collecting at exit


def main(argv: Sequence[str] | None = None) -> int:
    tune_process()
    try:
        from confusion_gui.cli.command import run  # here, so that Ctrl-C is quiet during the imports too

        return run(argv)
    except KeyboardInterrupt:
        return 130
