"""Running whole processes, and printing what they took as rows of a Markdown table."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

COMMAND = (sys.executable, "-c", "import sys; from confusion_gui.cli import main; sys.exit(main())")
_MOST_REPEATS = 11


class Cost(NamedTuple):
    seconds: float
    mib: float


def module(name, *arguments):
    return (sys.executable, "-m", f"tests.benchmarks.{name}", *map(str, arguments))


def output_of(command):
    with tempfile.TemporaryDirectory() as settings:  # so that no window continues where another left off
        environment = os.environ | {"XDG_CONFIG_HOME": settings}
        run = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    if run.returncode:
        sys.exit(f"{command} failed:\n{run.stderr}")
    return run.stdout


def probe(name, *arguments):
    return json.loads(output_of(module(name, *arguments)))


def median_of(times, name, *arguments):
    """The median of each figure over several probes."""
    runs = [probe(name, *arguments) for _ in range(times)]
    return {key: statistics.median(run[key] for run in runs) for key in runs[0]}


def mib_of(usage):
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _once(command, expected):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL if expected else None)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != expected:
        sys.exit(f"{command} ended with status {process.returncode}")
    return Cost(time.perf_counter() - start, mib_of(usage))


def costs(*commands, seconds=2.5, status=0):
    """Each command's median time and peak memory. They take turns until one of them has had so many seconds."""
    runs = [[_once(command, status)] for command in commands]
    while max(sum(run.seconds for run in own) for own in runs) < seconds and len(runs[0]) < _MOST_REPEATS:
        for own, command in zip(runs, commands, strict=True):
            own.append(_once(command, status))
    return [Cost(statistics.median(run.seconds for run in own), max(run.mib for run in own)) for own in runs]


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
