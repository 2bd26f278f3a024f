"""Times each feature beside its peers, on inputs generated afresh: `python -m tests.benchmarks [PART...]`."""

import compileall
import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from typing import NamedTuple

from tests.benchmarks.runs import COMMAND, cost, duration, goal, heading, module, output_of, probe, row

FRAME = 0.016
FIRST_FILE = 0.21 / 4  # a quarter of what it took with nothing prepared
SEED = random.randrange(10**6)


class Work(NamedTuple):
    kind: str  # a maker in `inputs`, and the file's extension
    sizes: tuple[int, ...]  # small, usual, tenfold
    peer: str
    flags: tuple[str, ...] = ()
    polars: str | None = None
    ratio: float | None = None  # wanted at the largest size
    mib: float | None = None


MILLIONS = (1000, 10**6, 10**7)
FILES = {
    "labels": Work("labels", MILLIONS, "sklearn_labels", polars="polars_labels", ratio=10, mib=200),
    "scores": Work("scores", MILLIONS, "sklearn_scores", polars="polars_scores", ratio=8, mib=350),
    "text": Work("text", MILLIONS, "sklearn_labels", polars="polars_labels"),
    "gzip": Work("labels.csv.gz", MILLIONS, "sklearn_labels"),
    "parquet": Work("labels.parquet", MILLIONS, "sklearn_labels"),
    "wide": Work("wide", (100, 2000, 20000), "sklearn_labels"),
    "workbook": Work("labels.xlsx", (1000, 10**4, 10**5), "sklearn_labels"),
    "join": Work("join", (1000, 500_000, 5 * 10**6), "sklearn_join", ratio=3),
    "classes": Work("classes", (10**4, 10**5, 10**6), "sklearn_labels"),
    "groups": Work("groups", MILLIONS, "sklearn_groups", flags=("--group", "site")),
    "weighted-labels": Work("weighted_labels", MILLIONS, "sklearn_weighted"),
    "weighted-scores": Work("weighted_scores", MILLIONS, "sklearn_weighted"),
    "models": Work("models", MILLIONS, "sklearn_scores"),
}
SMALL_FILE_RATIO = 3
ARRAY_RATIOS = {
    1000: {("labels", "scikit-learn"): 2, ("scores", "scikit-learn"): 2},
    10**7: {("labels", "rapidstats"): 1, ("labels", "scikit-learn"): 40, ("scores", "rapidstats"): 3},
}


@contextmanager
def generated(kind, rows):
    with tempfile.TemporaryDirectory() as folder:
        yield output_of(module("inputs", kind, rows, SEED, folder)).splitlines()


def start():
    heading("Start", "Until", "Ours", "With pandas and matplotlib first", "Theirs", "Ratio", "Target")
    peers = {"eager": "this window", "bare": "a bare window"}
    runs = [{side: probe("startup", side, time.time()) for side in ("ours", *peers)} for _ in range(15)]
    for moment, name, wanted in (("typing", "typing works", 3), ("heatmap", "the heatmap is there", 1)):
        for peer, description in peers.items():
            ours, theirs = (statistics.median(run[side][moment] for run in runs) for side in ("ours", peer))
            verdict = goal(f"{wanted}x", theirs / ours >= wanted)
            row(name, duration(ours), description, duration(theirs), f"{theirs / ours:.2f}x", verdict)


def keystrokes():
    heading("A keystroke", "Tab", "English", "Bengali", "Rebuilding ConfusionMatrixDisplay", "Ratio", "Target")
    english, bengali = probe("window", "keystrokes", "en"), probe("window", "keystrokes", "bn")
    peer = english.pop("peer")
    for tab, ours in english.items():
        goals = (goal("4x", peer / ours >= 4), goal("16 ms", max(ours, bengali[tab]) <= FRAME))
        row(tab, duration(ours), duration(bengali[tab]), duration(peer), f"{peer / ours:.1f}x", "; ".join(goals))
    for size, ours in probe("window", "huge_keystrokes").items():
        row(size, duration(ours), "", "", "", goal("16 ms", ours <= FRAME))


def counts():
    from confusion_gui.core import Counts, Options, analyse

    heading("Typed counts", "Work", "Ours", "PyCM", "Ratio", "Target")
    ours = cost((*COMMAND, "--tp", "20", "--fn", "10", "--fp", "180", "--tn", "1820")).seconds
    peer = cost(module("peers", "pycm")).seconds
    row("the command", duration(ours), duration(peer), f"{peer / ours:.1f}x", goal("1x", ours <= peer))
    for family in ("score", "classic"):
        worst = 0
        for _ in range(300):
            cells = {cell: random.randrange(10 ** random.randint(0, 12) + 1) for cell in ("tp", "fn", "fp", "tn")}
            began = time.thread_time()
            analysis = analyse(Counts(**cells), Options(intervals=family, prevalence=0.01))
            assert [estimate.interval for estimate in analysis.scorecard.values()]
            worst = max(worst, time.thread_time() - began)
        row(f"all measures, {family}, worst of 300", duration(worst), "", "", goal("5 ms", worst < 0.005))


def arrays():
    heading("Arrays in memory", "Work", "Cases", "evaluate", "Peer", "Theirs", "Ratio", "Target")
    for rows, targets in ARRAY_RATIOS.items():
        for work, times in probe("in_memory", rows, SEED).items():
            ours = times.pop("ours")
            for peer, theirs in times.items():
                wanted = targets.get((work, peer))
                verdict = goal(f"{wanted}x", theirs / ours >= wanted) if wanted else ""
                row(work, f"{rows:,}", duration(ours), peer, duration(theirs), f"{theirs / ours:.1f}x", verdict)


def spots():
    print(output_of(module("weak_spots")), end="")


def probabilities():
    heading("Probabilities", "Work", "Cases", "evaluate", "Peer", "Theirs", "Ratio", "Target")
    for rows in (1000, 10**6):
        for work, times in probe("probabilities", rows, SEED).items():
            ours, (peer, theirs) = times.pop("ours"), times.popitem()
            verdict = goal("10x", theirs / ours >= 10) if rows > 1000 else ""
            row(work, f"{rows:,}", duration(ours), peer, duration(theirs), f"{theirs / ours:.1f}x", verdict)


def published():
    heading("Tables from published rates", "Cases", "Rates", "Keystroke to answer", "Longest pause", "Target")
    for cases, rates, answer, pause in probe("published"):
        verdict = goal("16 ms", answer <= FRAME) if cases <= 1000 else goal("1 s", answer <= 1)
        row(f"{cases:,}", rates, duration(answer), duration(pause), verdict)


def files(names):
    columns = ("Command", "MiB", "Window", "pandas + scikit-learn", "MiB", "Ratio", "polars", "Target")
    heading("Files", "File", "Rows", *columns)
    for name in names:
        work = FILES[name]
        for rows in work.sizes:
            with generated(work.kind, rows) as paths:
                ours, peer = cost((*COMMAND, *paths, *work.flags)), cost(module("peers", work.peer, *paths))
                polars = duration(cost(module("peers", work.polars, *paths)).seconds) if work.polars else ""
                window = duration(probe("window", "load", *paths)["load"])
            ratio, is_largest = peer.seconds / ours.seconds, rows == work.sizes[-1]
            wanted = work.ratio if is_largest else SMALL_FILE_RATIO if rows == 1000 else None
            goals = [goal(f"{wanted}x", ratio >= wanted)] if wanted else []
            goals += [goal(f"{work.mib} MiB", ours.mib <= work.mib)] if work.mib and is_largest else []
            figures = (duration(ours.seconds), round(ours.mib), window, duration(peer.seconds), round(peer.mib))
            row(name, f"{rows:,}", *figures, f"{ratio:.1f}x", polars, "; ".join(goals))


def _over_sizes(title, name, limits):
    heading(title, "Work", *(f"{rows:,} rows" for rows in MILLIONS), "Target")
    by_size = []
    for rows in MILLIONS:
        with generated("scores", rows) as paths:
            by_size.append(probe("window", name, *paths))
    for work in by_size[0]:
        times, limit = [each[work] for each in by_size], limits(work)
        row(work, *map(duration, times), goal(duration(limit), max(times) <= limit) if limit else "")


def explore():
    _over_sizes(
        "Scored rows in the window",
        "explore",
        {"threshold step": FRAME, "threshold drag": FRAME, "first page of Rows": 1}.get,
    )


def first_file():
    heading("A thousand rows, dropped on an idle window", "File", "Until", "Ours", "Target")
    for kind in ("labels", "scores"):
        with generated(kind, 1000) as paths:
            runs = [probe("window", "after_idle", *paths) for _ in range(7)]
        for moment in runs[0]:
            ours = statistics.median(run[moment] for run in runs)
            row(kind, moment, duration(ours), goal(duration(FIRST_FILE), ours <= FIRST_FILE) * (moment == "the result"))


def stalls():
    heading("The longest that the window stands still", "File", "During", "Ours", "Target")
    for kind, rows in (("models", 10**7), ("classes", 10**6)):
        with generated(kind, rows) as paths:
            for work, ours in probe("window", "stalls", *paths).items():
                row(f"{kind}, {rows:,} rows", work, duration(ours), goal("100 ms", ours <= 0.1))


def exports():
    _over_sizes("Exporting from the window", "exports", lambda kind: 1.5 if kind in (".html", ".pdf") else 0.05)


def main(parts):
    others = {
        each.__name__: each
        for each in (
            start,
            keystrokes,
            counts,
            arrays,
            probabilities,
            spots,
            published,
            explore,
            first_file,
            stalls,
            exports,
        )
    }
    if unknown := set(parts) - {*others, *FILES}:
        sys.exit(f"No part is called {unknown.pop()}. Choose from: {', '.join([*others, *FILES])}.")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for folder in ("confusion_gui", "tests"):
        compileall.compile_dir(folder, quiet=1)
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores, seed {SEED}")
    with tempfile.TemporaryDirectory() as settings:
        os.environ["XDG_CONFIG_HOME"] = settings
        for name, part in others.items():
            if name in parts or not parts:
                part()
        if names := [name for name in FILES if name in parts or not parts]:
            files(names)


main(sys.argv[1:])
