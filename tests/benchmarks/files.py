"""Files through the whole command, beside what users would run instead."""

import os
import random
import tempfile
from contextlib import contextmanager
from typing import NamedTuple

from tests.benchmarks.runs import COMMAND, costs, duration, goal, heading, median_of, module, output_of, probe, row

SEED = random.randrange(10**6)
MILLION = 10**6
ENDS = (1000, 10 * MILLION)
SMALL_FILE_RATIO = 3
EARLIER = os.environ.get("CONFUSION_EARLIER")  # another version's `confusion-report`, to time beside this one


class Work(NamedTuple):
    kind: str  # a maker in `inputs`, and the file's extension
    sizes: tuple[int, ...]
    peer: str
    peer_up_to: int = 10 * MILLION  # rows; past these it takes from twenty seconds to four minutes
    flags: tuple[str, ...] = ()
    ratio: float | None = None  # wanted at the largest size
    mib: float | None = None


FILES = {
    "labels": Work("labels", (1000, MILLION, 10 * MILLION), "sklearn_labels", ratio=10, mib=200),
    "scores": Work("scores", (1000, MILLION, 10 * MILLION), "sklearn_scores", ratio=8, mib=350),
    "text": Work("text", (10**5, 10 * MILLION), "sklearn_labels", 10**5),
    "gzip": Work("labels.csv.gz", (MILLION,), "sklearn_labels"),
    "parquet": Work("labels.parquet", ENDS, "sklearn_labels"),
    "json-lines": Work("labels.jsonl", (MILLION,), "sklearn_labels"),
    "wide": Work("wide", (20000,), "sklearn_labels"),
    "workbook": Work("labels.xlsx", (10**5,), "sklearn_labels"),
    "join": Work("join", (5 * MILLION,), "sklearn_join", ratio=3),
    "classes": Work("classes", (10**4, MILLION), "sklearn_labels", 10**4),
    "groups": Work("groups", (MILLION,), "sklearn_groups", flags=("--group", "site")),
}

# Inputs whose cost could grow far faster than their size: the maker, its rows, the flags, and the exit status.
AWKWARD = {
    "1 MB of JSON Lines whose nested keys vary by row": ("varying_keys", 8000, (), 0),
    "a workbook with one far cell, refused": ("far_cell", 1, (), 2),
    "an ODS past the limit of cells, refused": ("repeated_cells", 999_999, (), 2),
    "Parquet in 10,000 row groups": ("row_groups", MILLION, (), 0),
    "a gzip of 1 GB of blank lines, refused": ("blank_lines", 2**30, (), 2),
    "--cell over a million rows": ("rare", MILLION, ("--cell", "tn", "--format", "csv"), 0),
    "20 models of labels, a million rows": ("twenty_models", MILLION, (), 0),
    "two models, ten million scores": ("models", 10 * MILLION, (), 0),
    "five runs in long form, ten million rows": ("runs", 10 * MILLION, (), 0),
    "JSON for 1,000 classes": ("classes", 10**5, ("--format", "json"), 0),
    "JSON for 1,000 groups": ("many_groups", 10**5, ("--group", "site", "--format", "json"), 0),
}


@contextmanager
def generated(kind, rows):
    with tempfile.TemporaryDirectory() as folder:
        yield output_of(module("inputs", kind, rows, SEED, folder)).splitlines()


def _both(cost):
    return duration(cost.seconds), round(cost.mib)


def files(names):
    columns = ("Command", "MiB", "Window", "pandas + scikit-learn", "MiB", "Ratio", "Target")
    heading("Files", "File", "Rows", *columns, *["Earlier version", "MiB"] * bool(EARLIER))
    for name in names:
        work = FILES[name]
        for rows in work.sizes:
            with generated(work.kind, rows) as paths:
                commands = [(*own, *paths, *work.flags) for own in (COMMAND, *[[EARLIER]] * bool(EARLIER))]
                ours, *earlier = costs(*commands)
                peers = costs(module("peers", work.peer, *paths), seconds=0) if rows <= work.peer_up_to else ()
                window = duration(probe("window", "load", *paths)["load"])
            theirs, goals, is_largest = ("", "", ""), [], rows == work.sizes[-1]
            for peer in peers:
                ratio = peer.seconds / ours.seconds
                wanted = work.ratio if is_largest else SMALL_FILE_RATIO if rows == 1000 else None
                theirs = (*_both(peer), f"{ratio:.1f}x")
                goals += [goal(f"{wanted}x", ratio >= wanted)] if wanted else []
            goals += [goal(f"{work.mib} MiB", ours.mib <= work.mib)] if work.mib and is_largest else []
            before = (each for own in earlier for each in _both(own))
            row(name, f"{rows:,}", *_both(ours), window, *theirs, "; ".join(goals), *before)


def polars():
    heading("Ten million rows with an id column", "File", "From", "Ours", "polars' bare tally", "Ratio", "Target")
    for kind, wanted in (("labels", 0.8), ("scores", 1)):
        with generated(f"{kind}+ids", 10 * MILLION) as paths:
            ours, peer = costs((*COMMAND, *paths), module("peers", f"polars_{kind}", *paths), seconds=5)
            times = {"the command's launch": (ours.seconds, wanted)}
            if kind == "labels":
                times["the drop on an idle window"] = (median_of(3, "window", "after_idle", *paths)["the result"], 1)
        for start, (seconds, least) in times.items():
            ratio = peer.seconds / seconds
            row(
                kind, start, *map(duration, (seconds, peer.seconds)), f"{ratio:.2f}x", goal(f"{least}x", ratio >= least)
            )


def extras():
    heading("What a column adds to ten million rows", "File", "With", "Command", "MiB", "Without", "Adds", "Target")
    for kind in ("labels", "scores"):
        with generated(kind, 10 * MILLION) as plain:
            for extra, flags in (("split", ()), ("site", ("--where", "site!=site 0")), ("weight", ())):
                with generated(f"{kind}+{extra}", 10 * MILLION) as paths:
                    ours, without = costs((*COMMAND, *paths, *flags), (*COMMAND, *plain))
                added = ours.seconds / without.seconds - 1
                name = "a filter" if flags else f"a {extra}"
                row(kind, name, *_both(ours), duration(without.seconds), f"{added:.0%}", goal("50%", added <= 0.5))


def awkward():
    heading("Awkward inputs", "Input", "Command", "MiB")
    for name, (kind, rows, flags, status) in AWKWARD.items():
        with generated(kind, rows) as paths:
            [ours] = costs((*COMMAND, *paths, *flags), seconds=1, status=status)
        row(name, *_both(ours))


def spots():
    heading("Weak spots in 20 columns", "Rows", "The whole command", "MiB", "SliceLine's fit", "Target")
    with generated("features", MILLION // 10) as paths:
        [ours], peer = costs((*COMMAND, *paths, "--weak-spots")), probe("peers", "sliceline", *paths)
    ratio = peer / ours.seconds
    row("100,000", *_both(ours), duration(peer), f"{ratio:.1f}x; {goal('10x', ratio >= 10)}")
    with generated("features", MILLION) as paths:
        [large] = costs((*COMMAND, *paths, "--weak-spots"))
    row("1,000,000", *_both(large), "", goal("at most ten times that", large.seconds <= 10 * ours.seconds))
