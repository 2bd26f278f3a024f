"""Running whole processes, and printing what they took as rows of a Markdown table."""

import json
import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

COMMAND = (sys.executable, "-c", "import sys; from confusion_gui.cli import main; sys.exit(main())")
_SECONDS_OF_REPEATS = 3


class Cost(NamedTuple):
    seconds: float
    mib: float


def module(name, *arguments):
    return (sys.executable, "-m", f"tests.benchmarks.{name}", *map(str, arguments))


def output_of(command):
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    if run.returncode:
        sys.exit(f"{command} failed:\n{run.stderr}")
    return run.stdout


def probe(name, *arguments):
    return json.loads(output_of(module(name, *arguments)))


def _once(command):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"{command} failed")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def cost(command):
    """The median of as many runs as fit in a few seconds, and the peak memory."""
    runs = [_once(command)]
    while sum(run.seconds for run in runs) < _SECONDS_OF_REPEATS and len(runs) < 9:
        runs.append(_once(command))
    return Cost(statistics.median(run.seconds for run in runs), max(run.mib for run in runs))


def duration(seconds):
    return f"{1000 * seconds:.1f} ms" if seconds < 0.1 else f"{seconds:.2f} s"


def goal(name, is_met):
    return f"{name}: {'met' if is_met else 'MISSED'}"


def heading(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
