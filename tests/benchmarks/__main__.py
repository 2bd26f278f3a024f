"""Times each feature beside its peers, on inputs generated afresh: `python -m tests.benchmarks [PART...]`.

With CONFUSION_EARLIER set to another version's `confusion-report`, that is timed on the same files.
"""

import compileall
import os
import random
import statistics
import sys
import time

from tests.benchmarks.files import FILES, MILLION, SEED, awkward, extras, files, generated, polars, spots
from tests.benchmarks.runs import COMMAND, costs, duration, goal, heading, median_of, module, probe, row

FRAME = 0.016
INSTANT = 0.1
FIRST_FILE = 0.21 / 4  # a quarter of what it took with nothing prepared
ARRAY_RATIOS = {
    1000: {("labels", "scikit-learn"): 2, ("scores", "scikit-learn"): 2},
    10**7: {("labels", "rapidstats"): 1, ("labels", "scikit-learn"): 40, ("scores", "rapidstats"): 3},
}


def start():
    heading("Start", "Until", "Ours", "With pandas and matplotlib first", "Theirs", "Ratio", "Target")
    peers = {"eager": "this window", "bare": "a bare window"}
    runs = [{side: probe("startup", side, time.time()) for side in ("ours", *peers)} for _ in range(11)]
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
    cells = ("--tp", "20", "--fn", "10", "--fp", "180", "--tn", "1820")
    ours, peer = (own.seconds for own in costs((*COMMAND, *cells), module("peers", "pycm")))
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


def explore():
    heading("Scored rows in the window", "File", "Rows", "Threshold step", "Drag", "First page of Rows", "Target")
    kinds = ("scores", "scores+weight", "scores+patient")
    for kind, rows in (("scores", 1000), *((kind, 10 * MILLION) for kind in kinds)):
        with generated(kind, rows) as paths:
            step, drag, page = probe("window", "explore", *paths).values()
        goals = (goal("16 ms", max(step, drag) <= FRAME), goal("1 s", page <= 1))
        row(kind, f"{rows:,}", *map(duration, (step, drag, page)), "; ".join(goals))


def switching():
    heading("Changing what is on show, with the file gone", "Of a million rows, another", "Ours")
    for name, kind, picker in (("split", "scores+split", "form_split"), ("run", "runs", "form_model")):
        with generated(kind, MILLION) as paths:
            row(name, duration(probe("window", "switch", picker, *paths)))


def lessons():
    heading("In a lesson", "Work", "Ours", "Target")
    for work, ours in probe("window", "lessons").items():
        row(work, duration(ours), goal("100 ms", ours <= INSTANT))


def long_use():
    heading("The window's peak memory in long use", "Actions", "MiB")
    for actions, mib in probe("window", "long_use").items():
        row(actions, round(mib))


def first_file():
    heading("A thousand rows, dropped on an idle window", "File", "Until", "Ours", "Target")
    for kind in ("labels", "scores"):
        with generated(kind, 1000) as paths:
            times = median_of(5, "window", "after_idle", *paths)
        for moment, ours in times.items():
            row(kind, moment, duration(ours), goal(duration(FIRST_FILE), ours <= FIRST_FILE) * (moment == "the result"))


def stalls():
    heading("The longest that the window stands still", "File", "During", "Ours", "Target")
    for kind, rows in (("models", 10**7), ("classes", 10**6)):
        with generated(kind, rows) as paths:
            for work, ours in probe("window", "stalls", *paths).items():
                row(f"{kind}, {rows:,} rows", work, duration(ours), goal("100 ms", ours <= INSTANT))


def exports():
    heading("Exporting a million scored rows from the window", "Format", "Ours", "Target")
    with generated("scores", MILLION) as paths:
        for kind, ours in probe("window", "exports", *paths).items():
            limit = 1.5 if kind in (".html", ".pdf") else 0.05
            row(kind, duration(ours), goal(duration(limit), ours <= limit))


PARTS = (start, keystrokes, counts, arrays, probabilities, spots, published, explore, first_file, switching, stalls)
PARTS += (exports, lessons, long_use, polars, extras, awkward)


def main(parts):
    others = {each.__name__: each for each in PARTS}
    if unknown := set(parts) - {*others, *FILES}:
        sys.exit(f"No part is called {unknown.pop()}. Choose from: {', '.join([*others, *FILES])}.")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for folder in ("confusion_gui", "tests"):
        compileall.compile_dir(folder, quiet=1)
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores, seed {SEED}")
    for name, part in others.items():
        if name in parts or not parts:
            part()
    if names := [name for name in FILES if name in parts or not parts]:
        files(names)


main(sys.argv[1:])
